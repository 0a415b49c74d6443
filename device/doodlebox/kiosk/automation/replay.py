"""Judges stored drawings exactly as the kiosk would judge a visitor's."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, NamedTuple

from doodlebox.formats.labels import plain_word
from doodlebox.game.judging import SETTLE_S
from doodlebox.game.round import Outcome
from doodlebox.kiosk.app import Kiosk
from doodlebox.kiosk.automation.robot import Robot, unhurried
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.services import Services
from doodlebox.kiosk.venue import Venue
from doodlebox.sketch.readers import Drawing


class RoundResult(NamedTuple):
    won: bool
    seconds: float  # from the first ink to the win, or to the bell
    points: int


class Never(Executor):
    """In the disk_worker's place, or a long replay would fill the memory with scores."""

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        return Future()


class Referee:
    def __init__(self, venue: Venue, level: int) -> None:
        services = Services(disk_worker=Never(), watched=False)
        self._robot = Robot(Kiosk(unhurried(venue, little_ones=False), Layout(1280, 720), services))
        self._prompts = {plain_word(word): word for word in venue.vocabulary.prompts}
        self._level = level

    def play(self, drawing: Drawing, word: str) -> RoundResult | None:
        """None if `word` is never a prompt."""
        prompt, robot = self._prompts.get(plain_word(word)), self._robot
        if prompt is None:
            return None
        screen = robot.ask(prompt, self._level)
        played = screen.round
        robot.draw(drawing, until=lambda: played.outcome is Outcome.MISSED)
        # Once the pen has settled, nothing can change before the bell.
        robot.wait(
            SETTLE_S + 0.1,
            lambda: played.outcome is not Outcome.OPEN and screen.pane.guesses.is_judged,
        )
        won = played.outcome is Outcome.WON
        seconds = played.seconds(robot.kiosk.now) if won else played.limit_s or 0
        return RoundResult(won, round(seconds, 2), played.points)
