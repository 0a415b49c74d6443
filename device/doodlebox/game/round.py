"""One word: its clock, the outcome and the points."""

import math
from enum import Enum, auto

from doodlebox.game import judging
from doodlebox.game.classifier import Probabilities
from doodlebox.game.judging import Reading
from doodlebox.game.vocabulary import Shown, Vocabulary

SHOWN_GUESSES = 3


class Outcome(Enum):
    OPEN = auto()
    WON = auto()
    MISSED = auto()


class Round:
    """Without a `word` it is Free Draw: there are guesses, but nothing to win."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        word: str | None,
        level: int,
        worth: int,
        limit_s: float | None,
    ) -> None:
        self.word, self.level, self.worth, self.limit_s = word, level, worth, limit_s
        self.outcome = Outcome.OPEN
        self.guesses: list[Shown] = []  # never the word itself: naming it would be a win
        self.reading = Reading()
        self.quality = 0.0
        self.is_drawn_over = False  # it won, but has since become a drawing of something else
        self.is_helped = False  # then it earns a cheer, but nothing for the boards
        self.is_paid_in_full = False  # whatever the quality
        self.bonus = 0
        self.started_at: float | None = None
        self.ended_at: float | None = None
        self._vocabulary = vocabulary
        self._accepted = vocabulary.accepted(word) if word else []
        self._best = Reading()

    @property
    def prompt(self) -> str:
        """The key of the text that asks for it."""
        return "draw" if self.word else "draw_anything"

    @property
    def confidence(self) -> float:
        """How near the drawing is to winning; in Free Draw, how sure the best guess is."""
        if not self.word:
            return min(self.guesses[0].p, 1) if self.guesses else 0
        near = math.sqrt(judging.nearness(self.level, self.reading, 0))
        return 1 if self.is_praised else min(near, 0.95)

    @property
    def points(self) -> int:
        quality = 1 if self.is_paid_in_full and not self.is_drawn_over else self.quality
        return judging.points(self.worth, quality) + self.bonus if self.is_own_win else 0

    @property
    def is_own_win(self) -> bool:
        return self.outcome is Outcome.WON and not self.is_helped

    @property
    def example_of(self) -> str | None:
        """The word that its drawing can teach: none if it was helped, or became something else."""
        return None if self.is_helped or self.is_drawn_over else self.word

    @property
    def is_praised(self) -> bool:
        return self.outcome is Outcome.WON and not self.is_drawn_over

    @property
    def stars(self) -> int:
        return judging.stars(self.quality) if self.is_praised else 0

    def seconds(self, now: float) -> float:
        if self.started_at is None:
            return 0.0
        return (now if self.ended_at is None else self.ended_at) - self.started_at

    def left_s(self, now: float) -> float | None:
        return None if self.limit_s is None else max(self.limit_s - self.seconds(now), 0)

    def start(self, now: float) -> None:
        """The clock starts with the first ink, so slow readers lose no time."""
        if self.started_at is None:
            self.started_at = now

    def show_guesses(self, p: Probabilities | None) -> None:
        shown = self._vocabulary.shown
        self.guesses = [] if p is None else shown(p, SHOWN_GUESSES, without=self._accepted)

    def see(self, p: Probabilities | None, ink: float = math.inf) -> None:
        """Take the model's view of the drawing as it stands; None for a blank canvas."""
        self.reading = Reading()
        if p is not None and self._accepted:
            self.reading = self._vocabulary.read(p, self._accepted, ink)

    def judge(self, now: float, rested_s: float, *, pen_is_down: bool = False) -> None:
        if self.outcome is Outcome.OPEN and self.left_s(now) == 0:
            # At the bell the drawing counts as finished.
            won = judging.wins(self.level, self.reading, judging.SETTLE_S)
            self.end(Outcome.WON if won else Outcome.MISSED, now)
        elif judging.is_pause(rested_s, pen_is_down=pen_is_down):
            if self.outcome is Outcome.OPEN and judging.wins(self.level, self.reading, rested_s):
                self.end(Outcome.WON, now)
            self.grade()

    def grade(self) -> None:
        """A win is never taken back, but its stars follow the drawing as it stands."""
        if self.outcome is Outcome.WON:
            reading = self.reading
            self._best = best = max(self._best, reading, key=lambda seen: seen.quality)
            # A detail that only dents the model's belief costs nothing.
            is_kept = reading.belief >= judging.KEPT_SHARE * best.belief
            self.is_drawn_over = judging.is_something_else(self.level, reading)
            self.quality = 0 if self.is_drawn_over else (best if is_kept else reading).quality

    def end(self, outcome: Outcome, now: float) -> None:
        if self.outcome is Outcome.OPEN:
            self.outcome, self.ended_at = outcome, now
        self.grade()
