from random import Random

import pygame
import pytest

from doodlebox.config.settings import Action
from doodlebox.game.events import StartGame
from doodlebox.game.modes import DUEL
from doodlebox.kiosk.input.touch import Stage
from doodlebox.kiosk.ui.painter import Painter
from playing import buttons, draw, robot, screen

BACKSTAGE = {"StaffScreen", "TestScreen", "CleaningScreen", "PinScreen"}
ARCADE_BUTTONS = [action for action in Action if action is not Action.STAFF]


@pytest.mark.parametrize(("seed", "size"), [(1, (800, 480)), (2, (480, 800)), (3, (800, 480))])
def test_fingers_palms_and_buttons_never_crash_it_or_reach_staff(seed, size):
    random = Random(seed)
    game = {
        "visit_minutes": 2 * (seed == 3),
        "round_seconds": 8,
        "in_time_seconds": 40,
        "idle_seconds": 20,
    }
    player = robot(size, staff={"pin": "2468"}, game=game)
    kiosk, fingers, seen = player.kiosk, {}, set()
    painter = Painter(pygame.Surface(size), "white")
    for step in range(5000):
        roll, finger = random.random(), random.randrange(6)
        if roll < 0.02:
            kiosk.press(random.choice(ARCADE_BUTTONS))
        elif roll < 0.022:
            kiosk.update(kiosk.now + random.uniform(0, 40))
        elif roll < 0.026 and screen(player) == "PlayScreen":
            draw(player, kiosk.screen.round.word or "cat")
        elif finger not in fingers:
            places = [box.centre for box in buttons(player).values()]
            anywhere = complex(random.uniform(0, size[0]), random.uniform(0, size[1]))
            fingers[finger] = random.choice(places) if places and roll < 0.3 else anywhere
            player.finger(Stage.DOWN, fingers[finger], finger)
        elif roll < 0.25:
            player.finger(Stage.UP, fingers.pop(finger), finger)
        else:
            tremor = 1 if finger < 2 else 25  # two of them are palms
            fingers[finger] += complex(random.gauss(0, tremor), random.gauss(0, tremor))
            player.finger(Stage.MOVE, fingers[finger], finger)
        kiosk.update(kiosk.now + random.uniform(0, 0.08))
        if step % 5 == 0:
            painter.paint(kiosk.elements())
        seen.add(screen(player))
    assert not seen & BACKSTAGE
    assert seen > {"MenuScreen", "PlayScreen", "ResultsScreen", "ExplainScreen", "IdleScreen"}


@pytest.mark.parametrize(("seed", "size"), [(4, (800, 480)), (5, (480, 800))])
def test_ten_fingers_on_a_duel_never_put_ink_on_the_wrong_paper(seed, size):
    random, fingers, seen = Random(seed), {}, set()
    player = robot(size, display={"lies_flat": size[0] < size[1]}, game={"round_seconds": 5})
    kiosk, painter = player.kiosk, Painter(pygame.Surface(size), "white")
    for step in range(3000):
        if screen(player) in ("AttractScreen", "MenuScreen"):
            kiosk.send(StartGame(DUEL))
        finger, places = random.randrange(10), list(buttons(player).values())
        if finger not in fingers:
            anywhere = complex(random.uniform(0, size[0]), random.uniform(0, size[1]))
            on_button = places and random.random() < 0.3
            fingers[finger] = places[-random.randint(0, 1)].centre if on_button else anywhere
            player.finger(Stage.DOWN, fingers[finger], finger)
        elif random.random() < 0.3:
            player.finger(Stage.UP, fingers.pop(finger), finger)
        else:
            fingers[finger] += complex(random.gauss(0, 12), random.gauss(0, 12))
            player.finger(Stage.MOVE, fingers[finger], finger)
        kiosk.update(kiosk.now + random.uniform(0, 0.1))
        if step % 10 == 0:
            painter.paint(kiosk.elements())
            for seat in getattr(kiosk.screen, "seats", ()):
                assert all(map(seat.viewport.box.holds, seat.pad.sketch().points))
        seen.add(screen(player))
    assert seen >= {"LobbyScreen", "RaceScreen", "PodiumScreen"}
