"""Judges stored drawings exactly as the kiosk would judge a visitor's."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, NamedTuple

from doodlebox.formats.labels import plain_word
from doodlebox.game.judging import LITTLE_ONES_LEVEL, PAUSE_S, SETTLE_S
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
    def __init__(self, venue: Venue, level: int, *, learns: bool = False) -> None:
        """At LITTLE_ONES_LEVEL it has their words and their clock."""
        little, vocabulary = level == LITTLE_ONES_LEVEL, venue.vocabulary
        services = Services(disk_worker=Never(), watched=False)
        kiosk = Kiosk(unhurried(venue, little_ones=little), Layout(1280, 720), services)
        self.prompts = (little and vocabulary.little_prompts) or vocabulary.prompts
        self._robot, self._level, self._services = Robot(kiosk), level, services
        self._learner = venue.learner if learns else None
        self._spellings = {plain_word(word): word for word in self.prompts}

    def play(self, drawing: Drawing, word: str) -> RoundResult | None:
        """None if `word` is never a prompt."""
        prompt, robot = self._spellings.get(plain_word(word)), self._robot
        if prompt is None:
            return None
        self._services.knows_order = drawing.ordered
        played = robot.ask(prompt, self._level).round
        robot.draw(drawing, until=lambda: played.outcome is Outcome.MISSED)
        robot.wait(PAUSE_S + 0.1)
        # Once the pen has settled, nothing can change before the bell.
        robot.wait(SETTLE_S, until=lambda: played.outcome is not Outcome.OPEN)
        won, played_s = played.outcome is Outcome.WON, played.seconds(robot.kiosk.now)
        seconds = played_s if won else played.limit_s or played_s
        if self._learner:
            self._learner.hear([(prompt, drawing.sketch)])
        return RoundResult(won, round(seconds, 2), played.points)
