"""The picture of the screen that ops may fetch."""

import pygame

import playing
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.automation.tour import tour, tour_kiosk
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.ui import inkless
from doodlebox.kiosk.ui.elements import Ink, Sprite, Turned
from doodlebox.kiosk.ui.painter import Painter

SIZE, DYE = (800, 480), "#ff00fe"


def dyed(element):
    """Every picture that is made while the game runs becomes one that can be looked for."""
    if isinstance(element, Turned):
        return element._replace(inner=dyed(element.inner))
    if isinstance(element, Ink):
        element.layer.catch_up()
        element.layer.surface.fill(DYE)
    if isinstance(element, Sprite):
        image = pygame.Surface(element.image.size)
        image.fill(DYE)
        return element._replace(image=image)
    return element


def has_dye(surface):
    return bool(pygame.mask.from_threshold(surface, DYE, (1, 1, 1, 255)).count())


def test_no_screen_shows_ink_or_a_picture_made_from_it():
    robot, with_ink = Robot(tour_kiosk(playing.venue(), Layout(*SIZE))), set()
    for name in tour(robot):
        elements, plain = [dyed(each) for each in robot.kiosk.elements()], pygame.Surface(SIZE)
        Painter(plain, "#ffffff").paint(elements)
        with_ink |= {name} if has_dye(plain) else set()
        assert not has_dye(inkless.picture(elements, SIZE, "#ffffff")), name
    assert with_ink >= {"round-won", "results", "explain-saw", "explain-steps", "free-draw"}
    assert any(name.startswith("souvenir") for name in with_ink)


def test_two_drawings_give_the_same_picture_of_the_paper():
    papers = []
    for word in ("cat", "sun"):
        player = playing.robot()
        box = player.ask("house").pad.box
        playing.draw(player, word)
        shown = inkless.picture(player.kiosk.elements(), SIZE, "#ffffff")
        papers.append(pygame.image.tobytes(shown.subsurface(box), "RGB"))
    assert papers[0] == papers[1]
