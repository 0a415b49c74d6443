"""Teach me: the things that a visitor shows the box, and what it then makes of a drawing."""

from collections.abc import Sequence
from typing import NamedTuple

from doodlebox.game.commentary import Remark
from doodlebox.sketch.strokes import Sketch

CREATURE = "creature"
THINGS = ("dinosaur", "rocket", "robot", "ghost", "unicorn", "volcano")
OFFERED, MOST_THINGS = 5, 3
FIRST_EXAMPLES, MOST_EXAMPLES = 3, 5
SURE = 0.45
SHOW_TEXTS = ("teach_show_1", "teach_show_2", "teach_show_3")


class Match(NamedTuple):
    """How like one thing a drawing is, from 0 to 1, by the nearest of its examples."""

    thing: str
    example: int
    share: float
    share_if_turned: float  # if the drawing faced the other way


def can_begin(picked: Sequence[str]) -> bool:
    return len(picked) > 1 or CREATURE in picked


def toggled(picked: Sequence[str], thing: str) -> list[str]:
    """One too many takes the place of the first."""
    if thing in picked:
        return [other for other in picked if other != thing]
    return [*picked, thing][-MOST_THINGS:]


class Classroom:
    """A remark's word is a thing, which the screen must name."""

    def __init__(self, things: Sequence[str]) -> None:
        self.examples: dict[str, list[Sketch]] = {thing: [] for thing in things}
        self.matches: list[Match] = []
        self.remark = self._invitation()
        self._tests = 0

    @property
    def wanted(self) -> str | None:
        """The thing to be drawn next. None once it is time to test."""
        return next((t for t, shown in self.examples.items() if len(shown) < FIRST_EXAMPLES), None)

    @property
    def guess(self) -> Match | None:
        best = max(self.matches, key=lambda match: match.share, default=None)
        return best if best and best.share >= SURE else None

    def show(self, thing: str, sketch: Sketch) -> None:
        """Past the limit, the newest example takes the place of the oldest."""
        is_correction = not self.wanted
        self.examples[thing] = [*self.examples[thing], sketch][-MOST_EXAMPLES:]
        self.matches = []
        self.remark = Remark("teach_added", thing) if is_correction else self._invitation()

    def conclude(self) -> None:
        """The pen has come to rest on a test."""
        if guess := self.guess:
            self.remark = Remark("teach_guess", guess.thing)
        elif any(match.share_if_turned >= SURE for match in self.matches):
            self.remark = Remark("teach_turned")
        elif self.matches:
            self.remark = Remark("teach_unsure")

    def next_test(self) -> None:
        """After each one that it knew, it dares the visitor to try the other way round."""
        self._tests += 1
        is_dare = self.guess and self._tests % 2
        self.matches, self.remark = [], Remark("teach_dare") if is_dare else self._invitation()

    def _invitation(self) -> Remark:
        thing = self.wanted
        return (
            Remark(SHOW_TEXTS[len(self.examples[thing])], thing) if thing else Remark("teach_test")
        )
