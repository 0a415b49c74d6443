"""Whole visits as events and effects, with no screen and no model."""

import subprocess
import sys
from random import Random

import numpy as np

from doodlebox.game.effects import Chime, CountPlay, CountVisit, GoTo, KeepDrawing, RecordScore, Say
from doodlebox.game.events import (
    Canvas,
    Choice,
    Cleared,
    Drew,
    PlayTogether,
    Ready,
    RobotDrew,
    SetPlayers,
    StartGame,
    SwitchLittle,
)
from doodlebox.game.modes import ARCADE, DUEL, EXPLORE, FREE, IN_TIME, NORMAL, YOU_GUESS
from doodlebox.game.places import Place
from doodlebox.game.rules import Rules
from doodlebox.game.visit import MOST_FAILED_DRAWINGS, Visit
from doodlebox.game.vocabulary import Vocabulary, WordLists

LABELS = [f"w{n}" for n in range(20)]
VOCABULARY = Vocabulary(dict.fromkeys(LABELS, np.linspace(0, 1, 11)), WordLists(), LABELS)


def new_visit(**rules):
    return Visit(Rules(**rules), VOCABULARY, Random(0))


def word_of(visit, player=0):
    return visit.players[player].game.rounds[-1].word


def draw(visit, word, now, player=0):
    """A finished drawing that the model is sure is `word`."""
    p = np.array([label == word for label in LABELS], np.float32)
    visit.touched_at = now
    return visit.handle(Drew(Canvas(True, True, now - 1, newest=p), player), now)


def of_kind(kind, effects):
    return [effect for effect in effects if isinstance(effect, kind)]


def test_a_game_from_the_menu_to_the_board():
    visit = new_visit(normal_rounds=2)
    assert visit.handle(Choice.MENU, 0) == [GoTo(Place.MENU), Say("choose_game")]
    effects = visit.handle(StartGame(NORMAL), 1)
    first, game = word_of(visit), visit.players[0].game
    assert effects == [Say("draw", first), GoTo(Place.ROUND)]
    assert draw(visit, first, 3) == [Chime("win"), Say("won", first)]
    assert visit.handle(Choice.NEXT, 4)[:2] == [
        CountPlay("normal", first, won=True),
        KeepDrawing(game.rounds[0]),
    ]
    assert visit.handle(Choice.SKIP, 4.5) == []
    assert visit.handle(Choice.SKIP, 6) == [
        CountPlay("normal", game.rounds[1].word, won=False),
        RecordScore("normal", False, visit.players[0].name, 32, 32),
        GoTo(Place.RESULTS),
        Say("results"),
    ]
    visit.touched_at = 8
    assert visit.handle(Choice.LEAVE, 9) == [CountVisit(8), GoTo(Place.WAITING)]


def test_walking_away_warns_and_then_records_the_game_in_hand():
    visit = new_visit()
    visit.handle(StartGame(IN_TIME), 0)
    draw(visit, word_of(visit), 1)
    assert visit.tick(46) == []
    assert visit.tick(47) == [GoTo(Place.IDLE_WARNING), Say("still_there")]
    assert visit.tick(56) == []
    assert [type(effect) for effect in visit.tick(57)] == [CountPlay, RecordScore, CountVisit, GoTo]
    assert (visit.place, visit.tick(500)) == (Place.WAITING, [])


def test_a_cap_lets_the_round_finish_and_the_results_be_seen():
    visit = new_visit(visit_minutes=1, idle_seconds=3600)
    visit.handle(StartGame(NORMAL), 0)
    draw(visit, word_of(visit), 59)
    went = [of_kind(GoTo, visit.tick(now)) for now in (90, 91, 106, 107)]
    assert went == [[], [GoTo(Place.RESULTS)], [], [GoTo(Place.GOODBYE)]]


def test_each_canvas_of_free_draw_and_explore_counts_once():
    for start, name in ((StartGame(FREE), "free"), (StartGame(EXPLORE), "explore")):
        visit = new_visit()
        effects = visit.handle(start, 0) + draw(visit, "w1", 1)
        for event in (Cleared(), Cleared(), Choice.QUIT, Choice.LEAVE):
            effects += visit.handle(event, 2)
        assert of_kind(CountPlay, effects) == [CountPlay(name, None, won=False)]


def together(players=2, *, by_turns=False, little=()):
    visit = new_visit()
    for event in (StartGame(DUEL), SetPlayers(players), *map(SwitchLittle, little)):
        visit.handle(event, 0)
    visit.handle(PlayTogether(by_turns), 0)
    return visit


def test_a_race_pays_the_first_a_bonus_and_waits_for_both():
    visit = together()
    word, (one, two) = word_of(visit), visit.players
    assert (visit.place, word_of(visit, 1)) == (Place.RACE, word)
    assert of_kind(Say, draw(visit, word, 2, player=1)) == [Say("race_first", two.name.mascot)]
    assert visit.handle(Ready(1, to_quit=True), 3) == []
    assert of_kind(Say, draw(visit, word, 4)) == [Say("race_both")]
    scores = of_kind(RecordScore, visit.handle(Ready(0), 5))
    assert [(s.name, s.score) for s in scores] == [(one.name, 30), (two.name, 40)]
    assert (visit.place, one.name != two.name) == (Place.PODIUM, True)


def test_a_little_one_is_paid_in_full_for_a_drawing_that_would_not_win_for_a_parent():
    visit = together(little=[1])
    p = np.array([0.05 if label == word_of(visit) else 0 for label in LABELS], np.float32)
    for player in (0, 1):
        visit.handle(Drew(Canvas(True, True, 0, newest=p), player), 3)
    assert [player.game.points for player in visit.players] == [0, 40]


def test_a_parent_who_got_the_little_ones_words_stays_off_the_board():
    visit = together(little=[1])
    for player in (0, 1):
        draw(visit, word_of(visit), 2, player)
    scores = of_kind(RecordScore, visit.handle(Choice.QUIT, 3))
    assert all(player.game.points for player in visit.players)
    assert [(s.name, s.little) for s in scores] == [(visit.players[1].name, True)]


def test_four_players_take_turns_on_the_same_three_words():
    visit, turns = together(4), []
    while visit.place is Place.HANDOVER:
        now, turn = 10 * len(turns), visit.party.turn
        visit.handle(Choice.NEXT, now)
        turns.append((turn, word_of(visit, turn)))
        draw(visit, turns[-1][1] if turn == 2 else "none", now + 2, turn)
        effects = visit.handle(Choice.NEXT, now + 3)
    words = list(dict.fromkeys(word for _, word in turns))
    assert (len(words), turns) == (3, [(turn, word) for word in words for turn in range(4)])
    assert effects[-2:] == [GoTo(Place.PODIUM), Say("duel_won", visit.players[2].name.mascot)]


def test_play_again_brings_a_new_name_to_the_board():
    visit, names = new_visit(), set()
    for _ in range(2):
        visit.handle(StartGame(NORMAL), 0)
        draw(visit, word_of(visit), 1)
        names |= {score.name for score in of_kind(RecordScore, visit.handle(Choice.QUIT, 2))}
    assert len(names) == 2


def test_arcades_skip_warns_before_it_ends_the_game():
    visit = new_visit()
    visit.handle(StartGame(ARCADE), 0)
    assert visit.handle(Choice.SKIP, 2) == [Say("skip_ends_game")]
    assert visit.handle(Choice.SKIP, 2.2) == []
    assert GoTo(Place.MENU) in visit.handle(Choice.SKIP, 4)


def test_each_quiz_gives_a_failing_artist_all_its_tries():
    vocabulary = Vocabulary(dict.fromkeys(LABELS, np.linspace(0, 1, 11)), WordLists(), LABELS)
    vocabulary.let_draw(LABELS)
    visit = Visit(Rules(), vocabulary, Random(0))
    for _ in range(2):
        visit.handle(StartGame(YOU_GUESS), 0)
        for _ in range(MOST_FAILED_DRAWINGS):
            assert visit.place is Place.QUIZ
            visit.handle(RobotDrew(None, 0), 0)
        assert visit.place is Place.MENU


def test_the_core_loads_no_pygame():
    code = "import sys, doodlebox.game.visit; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
