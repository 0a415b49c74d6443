from itertools import pairwise
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from doodlebox.game import judging
from doodlebox.game.commentary import Commentary, Remark
from doodlebox.game.deck import Deck
from doodlebox.game.game import Game
from doodlebox.game.modes import ARCADE, IN_TIME, NORMAL, mode_named
from doodlebox.game.round import Outcome, Round
from doodlebox.game.rules import Rules
from doodlebox.game.vocabulary import Vocabulary, WordLists

LABELS = ["truck", "pickup truck", "firetruck", "knife", *(f"w{n}" for n in range(60))]
LISTS = WordLists(
    blocked={"knife"},
    little_ones={f"w{n}" for n in range(8)},
    little_ones_first={"w7"},
    plain_shapes={"w59"},
    same=[{"truck", "pickup truck"}],
    kinds={"truck": {"firetruck"}},
)
# Each label is harder than the one before.
DECILES = {label: np.linspace(0, 1 - n / 100, 11).tolist() for n, label in enumerate(LABELS)}
VOCABULARY = Vocabulary(DECILES, LISTS, LABELS)


def belief(shares):
    return np.array([shares.get(label, 0) for label in LABELS], np.float32)


def new_game(mode, seed=0, **options):
    return Game(mode, Rules(), VOCABULARY, Deck(Random(seed)), **options)


def play(game, now, p=1.0):
    played = game.next_round(now)
    played.start(now)
    played.see(belief({played.word: p}))
    played.judge(now + 1, rested_s=9)
    played.end(Outcome.MISSED, now + 1)
    return played


def test_normal_runs_from_easy_to_hard_and_sums():
    game = new_game(NORMAL)
    rounds = []
    for turn in range(6):
        assert not (rounds and game.is_over(turn))
        rounds.append(play(game, turn, p=0 if turn == 2 else 1))
    assert game.is_over(6)
    assert [r.level for r in rounds] == [1, 2, 3, 4, 5, 6]
    for easier, harder in pairwise(rounds):
        assert VOCABULARY.difficulty(easier.word) < VOCABULARY.difficulty(harder.word)
        assert easier.worth < harder.worth
    assert game.points == sum(r.worth for r in rounds) - rounds[2].worth


def test_arcade_pays_at_most_thirty_and_ends_at_the_first_miss():
    game = new_game(ARCADE)
    assert 10 <= play(game, 0, p=0.2).points < 30
    assert [play(game, turn).points for turn in range(1, 5)] == [30] * 4
    assert (game.level, game.is_over(5)) == (3, False)
    play(game, 5, p=0)
    assert game.is_over(6)


def test_in_time_has_one_three_minute_clock_from_the_first_ink():
    game = new_game(IN_TIME)
    game.next_round(0).end(Outcome.MISSED, 0)
    assert game.left_s(500) == 180
    play(game, 500)
    last = game.next_round(600)
    assert (game.left_s(650), last.left_s(650), game.is_over(679)) == (30, 30, False)
    last.judge(680, 0)
    assert (last.outcome, game.is_over(680)) == (Outcome.MISSED, True)


def test_the_clock_waits_for_the_first_stroke():
    played = new_game(NORMAL).next_round(0)
    played.judge(100, 100)
    played.start(100)
    played.judge(119.9, 0)
    assert played.outcome is Outcome.OPEN
    played.judge(120, 0)
    assert played.outcome is Outcome.MISSED


@given(st.floats(0, 5))
def test_the_threshold_rises_with_every_level(rested_s):
    thresholds = [judging.threshold(level, rested_s) for level in range(1, judging.MAX_LEVEL + 1)]
    assert all(0 < low < high < 1 for low, high in pairwise(thresholds))


def test_a_doubtful_drawing_wins_only_once_the_pen_rests():
    played = Round(VOCABULARY, "w1", 1, 30, 20)
    played.see(belief({"w1": 0.05, "w2": 0.95}))
    played.judge(0, rested_s=0.5)
    assert played.outcome is Outcome.OPEN
    played.judge(2, rested_s=2)
    assert played.outcome is Outcome.WON


@pytest.mark.parametrize(
    ("p", "ink", "won"),
    [(0.2, 8, True), (0.2, 4, False), (0.4, 1, True), (0.05, 99, False)],
)
def test_a_doubtful_start_wins_no_sooner_than_a_full_drawing(p, ink, won):
    played = Round(Vocabulary(DECILES, LISTS, LABELS, usual_ink={"w1": 8}), "w1", 1, 30, 20)
    played.see(belief({"w1": p, "w2": 1 - p}), ink)
    played.judge(0, rested_s=0.3)
    assert (played.outcome is Outcome.WON) == won


def test_a_word_of_unknown_ink_needs_a_firm_belief_at_a_pause():
    readings = (judging.Reading(belief=0.2, focus=0.8, fullness=each) for each in (1, None))
    assert [judging.wins(1, reading, 0.3) for reading in readings] == [True, False]


def test_little_ones_need_no_more_ink_than_they_like():
    meagre = judging.Reading(belief=0.04, focus=0.9, fullness=0.1)
    assert [judging.wins(level, meagre, 9) for level in (0, 1)] == [True, False]


def test_nothing_wins_when_no_word_stands_out():
    played = Round(VOCABULARY, "w1", 1, 30, 20)
    played.see(belief({f"w{n}": 0.1 for n in range(10)}))
    played.judge(9, rested_s=9)
    assert played.outcome is Outcome.OPEN


def test_a_passing_shape_never_wins_however_sure_the_model_is():
    played = Round(VOCABULARY, "w1", 1, 30, 20)
    played.see(belief({"w1": 1}))
    for rested_s, pen_is_down in ((0, True), (0.06, False), (0.9, True)):
        played.judge(0, rested_s, pen_is_down=pen_is_down)
        assert played.outcome is Outcome.OPEN
    played.judge(0, rested_s=0.2)
    assert played.outcome is Outcome.WON


@pytest.mark.parametrize(("rival", "outcome"), [("w59", Outcome.OPEN), ("w58", Outcome.WON)])
def test_a_plain_shape_wins_no_word_that_only_begins_with_it(rival, outcome):
    played = Round(VOCABULARY, "w1", 1, 30, 20)
    played.see(belief({"w1": 0.1, rival: 0.9}))
    played.judge(9, rested_s=9)
    assert played.outcome is outcome


def test_stars_follow_the_drawing_but_a_win_is_never_taken_back():
    played, standings = Round(VOCABULARY, "truck", 1, 30, 20), []
    for p in (0.5, 1.0, 0.4, 0.1, 1e-6, 1.0):
        played.see(belief({"truck": p}))
        played.judge(0, rested_s=9)
        standings.append((played.points, played.stars))
        assert played.outcome is Outcome.WON
    assert standings == [(20, 2), (30, 3), (30, 3), (12, 1), (10, 0), (30, 3)]


def test_a_word_that_takes_much_ink_is_asked_later():
    vocabulary = Vocabulary(DECILES, LISTS, LABELS, {"truck": 70})
    assert (VOCABULARY.prompts[0], vocabulary.prompts[-1]) == ("truck", "truck")


def test_synonyms_do_not_chain_and_kinds_go_one_way():
    assert [VOCABULARY.accepted(word) for word in LABELS[:3]] == [[0, 1, 2], [0, 1], [2]]


def test_little_ones_get_easy_words_no_clock_and_kinder_judging():
    game = new_game(NORMAL, little=True)
    rounds = [play(game, turn, p=0.001) for turn in range(6)]
    assert all(r.word in LISTS.little_ones and r.limit_s is None and r.points for r in rounds)
    assert rounds[0].word in ("w7", "w0")
    assert not play(new_game(NORMAL), 0, p=0.001).points


def test_little_ones_do_not_win_with_another_of_their_words_or_a_scribble():
    for shares in ({"w1": 0.001, "w2": 0.999}, dict.fromkeys(LABELS, 1 / len(LABELS))):
        played = Round(VOCABULARY, "w1", judging.LITTLE_ONES_LEVEL, 30, None)
        played.see(belief(shares))
        played.judge(9, rested_s=9)
        assert played.outcome is Outcome.OPEN


@given(
    st.lists(st.sampled_from([NORMAL, ARCADE, IN_TIME]), min_size=1, max_size=5),
    st.randoms(use_true_random=True),
)
def test_no_word_is_blocked_or_asked_twice_in_a_visit(modes, random):
    deck, words = Deck(random), []
    for mode in modes:
        game = Game(mode, Rules(), VOCABULARY, deck)
        while not game.is_over(20 * len(words)) and len(words) < 60:
            words.append(play(game, 20 * len(words), p=random.random() < 0.8).word)
    assert len(set(words)) == len(words)
    assert "knife" not in words


def test_a_game_ends_when_the_words_run_out_and_the_next_one_starts_over():
    deck = Deck(Random(0))
    for _ in range(2):
        game = Game(ARCADE, Rules(), VOCABULARY, deck)
        while not game.is_over(0):
            play(game, 0)
        assert game.wins == len(VOCABULARY.prompts)


def test_the_box_repeats_no_guess_and_never_names_the_word_or_a_blocked_one():
    played = Round(VOCABULARY, "truck", 9, 30, None)
    commentary = Commentary(played, 0)
    played.show_guesses(
        belief({"knife": 0.35, "w2": 0.2, "firetruck": 0.15, "truck": 0.15, "w3": 0.15})
    )
    remarks = [commentary.next_remark(now, rested_s=now, blank=False) for now in range(20)]
    assert [r for r in remarks if r] == [
        Remark("see_1", "w2"),
        Remark("see_2", "w3"),
        Remark("unsure"),
    ]


@pytest.mark.parametrize(
    ("typed", "mode"), [("In-Time", "in-time"), ("in_time", "in-time"), ("Free Draw", "free")]
)
def test_modes_as_people_type_them(typed, mode):
    assert mode_named(typed).name == mode


@pytest.mark.parametrize("little", [False, True])
def test_a_small_pack_still_fills_every_game(little):
    pack, deck = Vocabulary(DECILES, LISTS, [f"w{n}" for n in range(5, 14)]), Deck(Random(0))
    words = []
    for _ in range(3):
        game = Game(NORMAL, Rules(), pack, deck, little=little)
        while not game.is_over(0):
            words.append(play(game, 0).word)
        assert len({played.word for played in game.rounds}) == 6
    assert len(set(words[:9])) == 9
