"""Two players at one screen, and the front door, through touches alone."""

from dataclasses import replace

import pygame
import pytest

from doodlebox.game.round import Outcome
from doodlebox.kiosk.automation.tour_duel import race
from doodlebox.kiosk.input.touch import Stage, Touch, has_multitouch_panel
from doodlebox.kiosk.ui.elements import Hotspot
from playing import buttons, draw, robot, screen, texts


def lobby(size=(800, 480), **settings):
    player = robot(size, **settings)
    for name in ("start", "duel"):
        player.tap(name)
    return player


def tap(player, seat, name):
    player.wait(1)
    player.tap_at(next(h.box.centre for h in seat.hotspots() if h.name == name))


@pytest.mark.parametrize(
    ("size", "flat"), [((800, 480), False), ((1280, 720), True), ((720, 1280), True)]
)
def test_both_draw_at_once_and_each_is_judged_alone(size, flat):
    player = lobby(size, display={"lies_flat": flat})
    player.tap("race")
    one, two = player.kiosk.screen.seats
    word = one.round.word
    race(player, "umbrella" if word == "fish" else "fish", word)
    player.wait(1)
    assert (one.round.outcome, two.round.outcome) == (Outcome.OPEN, Outcome.WON)
    tap(player, two, "home")
    assert screen(player) == "RaceScreen"
    tap(player, one, "skip")
    assert screen(player) == "PodiumScreen"
    assert f"{two.player.name.mascot.capitalize()} wins!" in texts(player)


def test_one_players_palm_ink_and_buttons_leave_the_other_alone():
    player = lobby()
    player.tap("race")
    one, two = player.kiosk.screen.seats
    player.wait(1)
    player.finger(Stage.DOWN, two.pad.box.centre, finger=8)  # a palm
    clear = next(h.box.centre for h in two.hotspots() if h.name == "clear")
    player.finger(Stage.DOWN, clear, finger=9)
    player.finger(Stage.DOWN, one.pad.box.centre)
    player.finger(Stage.UP, two.pad.box.centre + 50)  # a line that runs off its own paper
    player.finger(Stage.UP, clear, finger=9)
    assert (len(one.pad.lines), two.pad.lines) == (1, [])
    assert one.pad.tip.real <= one.pad.box.x + one.pad.box.w


def test_a_mouse_one_contact_or_a_narrow_screen_mean_turns():
    small, upright, single, mouse = lobby((640, 480)), lobby((480, 800)), lobby(), lobby()
    single.kiosk.context.touch = Touch((800, 480))
    mouse.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=1))
    for player in (small, upright, single, mouse):
        assert ("race" in buttons(player), "take_turns" in buttons(player)) == (False, True)


def test_turns_hide_the_last_players_ink_and_keep_the_word():
    player = lobby()
    for name in ("take_turns", "start"):
        player.tap(name)
    word = player.kiosk.screen.round.word
    draw(player)
    for name in ("next", "start"):
        player.tap(name)
    assert (player.kiosk.screen.round.word, player.kiosk.screen.pad.lines) == (word, [])


@pytest.mark.parametrize(
    ("taps", "is_won"),
    [([], False), (["next"], False), (["next", "start"], False), (["next", "start", "skip"], True)],
)
def test_nobody_wins_by_quitting_before_the_others_have_had_their_turn(taps, is_won):
    player = lobby()
    for name in ("take_turns", "start"):
        player.tap(name)
    draw(player)
    for name in (*taps, "home"):
        player.wait(1)
        player.tap(name)
    assert screen(player) == "PodiumScreen"
    assert any(text.endswith("wins!") for text in texts(player)) == is_won


@pytest.mark.parametrize(("axes", "found"), [("260800000000003", True), ("1000003", False)])
def test_linux_says_whether_a_panel_takes_several_contacts(tmp_path, axes, found):
    device = tmp_path / "sys/class/input/input3"
    (device / "capabilities").mkdir(parents=True)
    (device / "properties").write_text("2\n")
    (device / "capabilities/abs").write_text(axes + "\n")
    assert has_multitouch_panel(tmp_path) == found


def cards(player):
    bar = player.kiosk.layout.controls
    return [e.name for e in player.kiosk.elements() if isinstance(e, Hotspot) and e.box.y < bar.y]


def test_the_menu_has_at_most_five_choices_and_the_mode_button_finds_the_rest():
    player = robot()
    player.tap("start")
    assert cards(player) == ["normal", "free", "duel", "you-guess", "more"]
    player.kiosk.obey(player.kiosk.context.orders.model_copy(update={"mode": "arcade"}))
    player.frame()
    assert cards(player)[0] == "arcade"
    for name in ("back", "done", "start"):
        player.tap(name)
    assert {"arcade", "more"} < set(cards(player))


def test_the_menu_offers_only_what_the_venue_chose_and_the_box_has():
    player = robot(game={"modes": "arcade, you-guess"})
    player.kiosk.context.venue = replace(player.kiosk.venue, artist=None)
    player.tap("start")
    assert cards(player)[0] == "arcade"
    assert not {"normal", "you-guess", "explore"} & set(cards(player))


def test_an_invitation_in_another_language_opens_the_menu_in_it():
    player = robot()
    player.wait(1)
    assert {"Touch to play", "Toca para jugar"} <= set(texts(player))
    player.tap("start_in_another")
    assert (screen(player), player.kiosk.context.language.name) == ("MenuScreen", "Español")
