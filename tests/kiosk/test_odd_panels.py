"""Panels that break a line into separate touches, and the real lifts that must stay lifts."""

import pytest

from doodlebox.game.round import Outcome
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.input.pad import Pad
from doodlebox.kiosk.input.touch import Contact, Stage
from doodlebox.sketch.doodles import doodle
from playing import robot

DOWN, MOVE, UP = Stage
SIDE = 400


def lines(steps):
    pad = Pad(Box(0, 0, SIDE, SIDE), 0)
    for now, stage, who, at in steps:
        pad.touch(Contact(stage, who, at), now)
    return pad.lines


def taps(places, apart_s, held_s=0.0, start=0.0):
    return [
        (start + n * apart_s + after, stage, (start, n), at)
        for n, at in enumerate(places)
        for stage, after in ((DOWN, 0), (UP, held_s))
    ]


@pytest.mark.parametrize("hertz", [15, 30, 60])
@pytest.mark.parametrize("sides_a_second", [0.3, 2, 4])
@pytest.mark.parametrize("held_share", [0, 0.5, 1])
def test_a_run_of_touches_is_one_line_at_any_speed(hertz, sides_a_second, held_share):
    places = [n * sides_a_second * SIDE / hertz for n in range(4)]
    assert lines(taps(places, 1 / hertz, held_share / hertz)) == [places]


def test_a_lift_between_two_runs_is_kept():
    first, second = [0, 30, 60], [60 + 20j, 90 + 20j, 120 + 20j]
    assert lines(taps(first, 1 / 30) + taps(second, 1 / 30, start=0.2)) == [first, second]


@pytest.mark.parametrize(
    ("places", "apart_s", "held_s"),
    [([100, 140], 1 / 30, 1 / 60), ([100, 140], 0.08, 0.08), ([100, 130, 160, 190], 0.13, 0.06)],
)
def test_two_eyes_and_quick_taps_stay_dots(places, apart_s, held_s):
    assert lines(taps(places, apart_s, held_s)) == [[at] for at in places]


def test_a_run_does_not_go_on_from_ink_that_was_undone():
    pad = Pad(Box(0, 0, SIDE, SIDE), 0)
    for now, stage, who, at in taps([0, 30, 60, 90, 120], 1 / 30):
        pad.touch(Contact(stage, who, at), now)
        if (stage, at) == (UP, 30):
            pad.undo(now)
    assert pad.lines == [[0], [60, 90, 120]]


def test_a_repeated_down_does_not_cut_the_line():
    steps = [(0, DOWN, 1, 0), (0.03, DOWN, 1, 60), (0.06, MOVE, 1, 90), (2, DOWN, 1, 92)]
    assert lines([*steps, (2.1, UP, 1, 150)]) == [[0, 60, 90, 92, 150]]


def test_nor_does_the_lift_that_sdl_invents_before_it():
    steps = [(0, DOWN, 1, 0), (1, UP, 1, 60), (1, DOWN, 1, 60), (2, UP, 1, 150)]
    assert lines(steps) == [[0, 60, 150]]


def test_a_down_elsewhere_after_a_lost_lift_starts_a_new_line():
    steps = [(0, DOWN, 1, 0), (0.1, MOVE, 1, 50), (1, DOWN, 1, 120), (1.1, UP, 1, 150)]
    assert lines(steps) == [[0, 50], [120, 150]]


@pytest.mark.parametrize("stages", [(DOWN, UP), (DOWN,)], ids=["downs and ups", "repeated downs"])
def test_a_fast_house_at_30_hertz_wins(stages):
    player = robot()
    screen = player.ask("house")
    pad, played = screen.pad, screen.round
    house = doodle("house").fitted(pad.box.centre, 0.8 * pad.side).resampled(2 * pad.side / 30)
    counts = []
    for line in house.lines():
        player.wait(0.25)
        for at in line.tolist():
            for stage in stages:
                player.finger(stage, at)
            player.wait(1 / 30)
        player.finger(UP, at)
        counts.append(len(pad.lines))
    player.wait(2, lambda: played.outcome is not Outcome.OPEN)
    assert counts == list(range(1, len(counts) + 1))
    assert played.outcome is Outcome.WON
