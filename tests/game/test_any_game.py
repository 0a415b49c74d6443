"""What holds for every game, whatever the settings, the words and the drawings."""

from random import Random

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from doodlebox.game import judging
from doodlebox.game.deck import Deck
from doodlebox.game.game import Game
from doodlebox.game.modes import ARCADE, IN_TIME, NORMAL
from doodlebox.game.round import Outcome
from doodlebox.game.rules import Rules
from doodlebox.game.vocabulary import Vocabulary, WordLists

LABELS = ["knife", *(f"w{n}" for n in range(15))]
DECILES = {label: np.linspace(0, 1 - n / 20, 11).tolist() for n, label in enumerate(LABELS)}
LISTS = WordLists(blocked={"knife"}, little_ones={"w0", "w1"}, same=[{"w2", "w3"}])

shares = st.floats(0, 1)
levels = st.integers(judging.LITTLE_ONES_LEVEL, judging.MAX_LEVEL)
rules = st.builds(
    Rules,
    round_seconds=st.integers(5, 60),
    normal_rounds=st.integers(1, judging.MAX_LEVEL),
    in_time_seconds=st.integers(10, 200),
    little_ones_seconds=st.sampled_from([0, 30]),
)


@given(
    st.sampled_from([NORMAL, ARCADE, IN_TIME]),
    rules,
    st.sets(st.sampled_from(LABELS[1:]), min_size=1),
    st.booleans(),
    st.integers(0, 1000),
)
def test_every_game_ends_and_adds_up(mode, rules, words, little, seed):
    vocabulary, rng = Vocabulary(DECILES, LISTS, {"knife", *words}), np.random.default_rng(seed)
    game, now = Game(mode, rules, vocabulary, Deck(Random(seed)), little=little), 0.0
    while not game.is_over(now):
        played = game.next_round(now)
        played.start(now)
        for _ in range(rng.integers(1, 6)):
            now += rng.uniform(0, 9)
            was_won, p = (
                played.outcome is Outcome.WON,
                rng.dirichlet([0.2] * len(LABELS)).astype(np.float32),
            )
            played.see(p)
            played.show_guesses(p)
            played.judge(now, rested_s=rng.uniform(0, 3))
            assert was_won <= played.points <= played.worth
            assert not {"knife", played.word} & {guess.word for guess in played.guesses}
        played.end(Outcome.MISSED, now)
        assert (played.stars > 0) <= (played.points > 0) == (played.outcome is Outcome.WON)
        assert len(game.rounds) <= len(words)
    asked = [played.word for played in game.rounds]
    assert len(set(asked) & words) == len(asked)
    if mode is NORMAL:
        assert len(asked) == min(rules.normal_rounds, len(words))


@given(levels, shares, shares, st.floats(0, 5), shares, st.floats(0, 5), shares)
def test_more_belief_or_more_rest_never_takes_a_win_away(
    level, belief, focus, rest_s, more, longer, full
):
    before, after = (
        judging.Reading(each, focus, fullness=full) for each in (belief, max(belief, more))
    )
    assert judging.wins(level, before, rest_s) <= judging.wins(level, after, rest_s + longer)
