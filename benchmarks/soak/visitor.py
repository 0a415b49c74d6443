"""The public, at random: they mostly play, and also mash, press buttons and walk away."""

from collections.abc import Callable
from random import Random

from doodlebox.config.settings import Action
from doodlebox.game.round import Outcome
from doodlebox.kiosk import screens
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.input.touch import Stage
from doodlebox.kiosk.screens.base import DEAF_S
from doodlebox.kiosk.screens.canvas import CanvasScreen
from doodlebox.sketch import doodles
from doodlebox.sketch.readers import Drawing

# How keenly each button is tapped, against 1 for any other.
KEENNESS = {"next": 40, "skip": 8, "normal": 3, "done": 4, "back": 3, "shut_down": 0, "lock": 0}
ARCADE_BUTTONS = [action for action in Action if action is not Action.STAFF]
AWAY_S = 60
SETTLE_S = 2 * DEAF_S


class Visitor:
    def __init__(self, robot: Robot, random: Random, press: Callable[[Action], object]) -> None:
        self._robot, self._kiosk, self._random, self._press = robot, robot.kiosk, random, press
        self._deeds = {
            self._play: 900,
            self._mash: 40,
            self._press_a_button: 50,
            self._walk_away: 7,
            self._turn_the_staff_key: 3,
        }

    def act(self) -> None:
        self._robot.wait(SETTLE_S)
        if isinstance(self._kiosk.screen, screens.StaffScreen):
            self._tap()  # mashing here could shut the box down
        else:
            self._random.choices(list(self._deeds), list(self._deeds.values()))[0]()

    def _play(self) -> None:
        screen = self._kiosk.screen
        if isinstance(screen, CanvasScreen) and not screen.pad.lines:
            self._draw(screen)
        self._tap()

    def _draw(self, screen: CanvasScreen) -> None:
        random, played = self._random, getattr(screen, "round", None)
        word = played.word if played and played.word in doodles.WORDS else None
        sketch = doodles.doodle(word or random.choice(doodles.WORDS))
        sketch = sketch.first_share(min(random.uniform(0.3, 1.3), 1))
        tilted = sketch.moved_to(sketch.points * complex(1, random.gauss(0, 0.15)))
        self._robot.draw(Drawing(tilted))
        if played:
            patience_s = 20 if random.random() < 0.05 else 2
            self._robot.wait(patience_s, until=lambda: played.outcome is not Outcome.OPEN)
        self._robot.wait(SETTLE_S)

    def _tap(self) -> None:
        hotspots = self._kiosk.screen.hotspots()
        if hotspots:
            keenness = [KEENNESS.get(hotspot.name, 1) for hotspot in hotspots]
            self._robot.tap_at(self._random.choices(hotspots, keenness)[0].box.centre)

    def _mash(self) -> None:
        random, layout = self._random, self._kiosk.layout
        hands = {
            finger: complex(random.uniform(0, layout.width), random.uniform(0, layout.height))
            for finger in range(1, random.randint(2, 6))
        }
        for stage in (Stage.DOWN, Stage.MOVE, Stage.MOVE, Stage.UP):
            for finger in hands:
                hands[finger] += complex(random.gauss(0, 30), random.gauss(0, 30))
                self._robot.finger(stage, hands[finger], finger)
            self._robot.frame()

    def _press_a_button(self) -> None:
        self._press(self._random.choice(ARCADE_BUTTONS))

    def _turn_the_staff_key(self) -> None:
        self._press(Action.STAFF)

    def _walk_away(self) -> None:
        kiosk = self._kiosk
        self._robot.wait(AWAY_S, until=lambda: isinstance(kiosk.screen, screens.AttractScreen))
