"""The staff: they look round their screens, and teach the box words."""

from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from random import Random

from benchmarks.soak.drawings import TAUGHT, attempt

from doodlebox.config.settings import Action
from doodlebox.kiosk import screens
from doodlebox.kiosk.automation import tour_teach
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.screens.base import Backstage
from doodlebox.kiosk.screens.canvas import CanvasScreen
from doodlebox.recognition.lessons import FEWEST_EXAMPLES

# These change no setting, which would restart the kiosk.
HARMLESS = {"back", "done", "less", "more", "test", "reset_boards", "learned", "learned_undo"}
HARMLESS |= {"settings", "everyday", "language", "rotation", "staff_pin"}
KEY_S, KEEPING_S, RESTART_S = 5, 180, 5

# Held while a word is kept, which restarts the kiosk. It raises BlockingIOError to refuse.
Permit = Callable[[], AbstractContextManager[object]]


class Staff:
    def __init__(
        self, robot: Robot, random: Random, press: Callable[[Action], object], permit: Permit
    ) -> None:
        self._robot, self._kiosk, self._random = robot, robot.kiosk, random
        self._press, self._permit = press, permit

    @property
    def are_in(self) -> bool:
        return isinstance(self._kiosk.screen, Backstage)

    def turn_the_key(self) -> None:
        self._press(Action.STAFF)
        self._robot.wait(KEY_S, until=lambda: isinstance(self._kiosk.screen, screens.StaffScreen))

    def look_round(self) -> None:
        found = [hotspot for hotspot in self._kiosk.screen.hotspots() if hotspot.name in HARMLESS]
        if found:
            self._robot.tap_at(self._random.choice(found).box.centre)

    def teach(self) -> None:
        """A word that the box has already gains examples. They give up if a button is missing."""
        robot, word = self._robot, self._random.choice(list(TAUGHT))
        self.turn_the_key()
        if not all(map(robot.try_to_tap, ("teach_word", *(f"key {c}" for c in word), "next"))):
            return
        for _ in range(FEWEST_EXAMPLES):
            self._draw(word)
            robot.try_to_tap("word_add")
        if robot.try_to_tap("word_try"):
            self._draw(word)
            self._keep()

    def _draw(self, word: str) -> None:
        if isinstance(self._kiosk.screen, CanvasScreen):
            tour_teach.draw(self._robot, attempt(word, self._random))

    def _keep(self) -> None:
        robot = self._robot
        robot.wait(KEY_S, until=lambda: robot.finds("word_keep"))
        with ExitStack() as stack:
            try:
                stack.enter_context(self._permit())
            except BlockingIOError:
                self.turn_the_key()
                return
            if robot.try_to_tap("word_keep"):
                robot.wait(KEEPING_S, until=lambda: robot.finds("done") or robot.finds("back"))
        if robot.try_to_tap("done"):
            robot.wait(RESTART_S)
        else:  # another update was running
            self.turn_the_key()
