"""A pane plays the same wherever it lies, and a new mode needs nothing but its object."""

import pygame
import pytest

from doodlebox.game import modes
from doodlebox.game.modes.mode import MenuCard, Mode
from doodlebox.game.round import Outcome
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.input.pen_script import pen_script
from doodlebox.kiosk.input.touch import Stage
from doodlebox.kiosk.screens import PlayScreen
from doodlebox.kiosk.ui.painter import Painter
from doodlebox.kiosk.ui.viewport import Viewport
from doodlebox.sketch.doodles import doodle
from doodlebox.sketch.readers import Drawing
from doodlebox.storage.scores import Board
from playing import buttons, draw, robot, screen


def placed(viewport):
    player = robot((1200, 1000))
    player.ask("house")
    player.kiosk.show(PlayScreen(player.kiosk.context, viewport))
    player.wait(1)
    return player


def picture(player):
    painter = Painter(pygame.Surface((1200, 1000)), "white")
    painter.paint(player.kiosk.elements())
    return painter.surface.subsurface(player.kiosk.screen.viewport.box)


def viewport_at(rotation, mirrored=False):
    size = (480, 800) if rotation % 180 else (800, 480)
    return Viewport(Box(300, 100, *size), rotation, mirrored)


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_a_pane_takes_a_drawing_the_way_up_that_its_player_sits(rotation, mirrored):
    player = placed(viewport_at(rotation, mirrored))
    play, house = player.kiosk.screen, doodle("house")
    as_drawn = house.moved_to(house.points * 1j ** (rotation // 90))
    for _, contact in pen_script(Drawing(as_drawn), play.pad.box):
        player.finger(contact.stage, contact.at)
    player.wait(3)
    assert play.round.outcome is Outcome.WON
    seen, meant = (sketch.fitted(0, 1).points[0] for sketch in (play.pane.sketch(), house))
    assert seen == pytest.approx(meant, abs=0.02)
    home, onward = (
        play.viewport.point_on_page(buttons(player)[n].centre) for n in ("home", "next")
    )
    assert (home.real < 400 < onward.real, home.imag > 400) == (True, True)
    player.tap("home")
    assert screen(player) == "ResultsScreen"


@pytest.mark.parametrize("rotation", [90, 180, 270])
def test_a_turned_pane_looks_the_same_from_its_players_seat(rotation):
    upright = pygame.surfarray.array3d(picture(placed(viewport_at(0))))
    turned = pygame.transform.rotate(picture(placed(viewport_at(rotation))), rotation)
    assert abs(pygame.surfarray.array3d(turned).astype(int) - upright).mean() < 0.1


def test_a_mirrored_pane_swaps_its_buttons_and_ignores_touches_outside():
    player = placed(viewport_at(0, mirrored=True))
    assert buttons(player)["home"].x > buttons(player)["skip"].x
    player.finger(Stage.DOWN, 50 + 50j)
    player.finger(Stage.UP, player.kiosk.screen.pad.box.centre)
    assert player.kiosk.screen.pad.lines == []


def test_a_fifth_mode_is_offered_played_and_ranked(monkeypatch):
    class Single(Mode):
        name, card = "single", MenuCard("star", "today", "hint_normal", "ink")

        def round_count(self, rules):
            return 1

    monkeypatch.setattr(modes, "MODES", [*modes.MODES, Single()])
    player = robot(game={"modes": "free, single"})
    for name in ("start", "single"):
        player.tap(name)
    draw(player)
    player.tap("next")
    player.wait(1)
    player.tap("scores")
    assert len(player.kiosk.services.scores.top(Board("single", False), 9)) == 1
    assert "today" in buttons(player)
