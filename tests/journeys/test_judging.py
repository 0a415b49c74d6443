"""Praise goes to the drawing that was asked for, through touches alone, with the real model."""

import numpy as np
import pytest

from doodlebox.game.judging import LITTLE_ONES_LEVEL
from doodlebox.kiosk.automation.replay import Referee
from doodlebox.kiosk.input.touch import Stage
from doodlebox.sketch.doodles import doodle
from doodlebox.sketch.readers import Drawing
from doodlebox.sketch.strokes import Sketch
from playing import buttons, draw, robot, screen, texts, venue


def ring(start):
    return Drawing(Sketch.from_lines([np.exp(1j * np.linspace(start, start + 2 * np.pi, 64))]))


@pytest.mark.parametrize("start", [0, 1.5, 3, 4.5])
def test_a_ring_wins_circle_and_next_to_nothing_else(start):
    referee = Referee(venue(), 1)
    won = {word for word in referee.prompts if referee.play(ring(start), word).won}
    assert "circle" in won
    assert "banana" not in won
    assert len(won) <= 4


def test_the_round_knows_how_much_of_the_usual_ink_is_drawn():
    player = robot(doodles_only=False)
    played = player.ask("zebra").round
    player.draw(ring(0))
    player.wait(1)
    usual = venue().recognizer.usual_ink["zebra"]
    assert played.reading.fullness == pytest.approx(np.pi / usual, rel=0.05)


def test_little_ones_are_replayed_on_their_own_words_alone():
    referee, sun = Referee(venue(), LITTLE_ONES_LEVEL), Drawing(doodle("sun"))
    assert [referee.play(sun, word).won for word in ("sun", "car")] == [True, False]
    assert referee.play(sun, "kangaroo") is None


def test_a_winner_that_is_drawn_over_loses_its_praise_and_stays_out_of_the_results():
    player = robot(doodles_only=False)
    play = player.ask("umbrella")
    draw(player)
    player.wait(1)
    winner = len(play.pad.lines)
    assert "Yes! You drew an umbrella!" in texts(player)
    for word in ("bicycle", "bicycle", "house", "cat"):
        draw(player, word)
    player.wait(1)
    assert (play.round.stars, play.game.wins) == (0, 1)
    assert "Hmm, that looks like something else now." in texts(player)
    player.tap("home")
    (kept,) = player.kiosk.context.drawings
    assert len(kept.sketch.starts) <= winner
    assert "Well drawn!" not in texts(player)


def test_after_a_miss_the_key_lines_are_of_what_it_saw():
    player = robot(doodles_only=False)
    player.ask("zebra")
    draw(player, "umbrella")
    player.wait(21)
    for name in ("explain", "strokes_tab"):
        player.tap(name)
    assert "I took it for an umbrella. The thick lines made me think so." in texts(player)
    assert "zebra" not in texts(player)


@pytest.mark.parametrize(("word", "kept"), [("circle", 1), ("kangaroo", 0)])
def test_undo_and_home_in_one_frame_leave_no_blank_drawing_in_the_results(word, kept):
    player = robot(doodles_only=False)
    player.ask(word)
    player.draw(ring(0))
    player.wait(3)
    places = [buttons(player)[name].centre for name in ("undo", "home")]
    for stage in (Stage.DOWN, Stage.UP):
        for finger, at in enumerate(places):
            player.finger(stage, at, finger)
    assert screen(player) != "PlayScreen"
    assert [drawn.sketch.is_blank for drawn in player.kiosk.context.drawings] == [False] * kept
