"""Help for a stuck player: the robot offers it, draws the word, then lays a line to trace."""

from enum import Enum, auto

from doodlebox.game.commentary import Remark
from doodlebox.game.events import Canvas
from doodlebox.game.round import Outcome, Round

STUCK_S = 8.0
SHOW_AFTER_OFFER_S = 4.0  # a small child may not find the button
TRACE_AFTER_S = 1.0  # Trace stands where Show me stood, and a double tap must not wipe the paper
WATCHING_S = 12.0  # while the robot draws, stillness is no sign of being stuck


class Stage(Enum):
    NONE = auto()
    OFFERED = auto()
    SHOWN = auto()
    TRACE_OFFERED = auto()
    TRACING = auto()


class Help:
    def __init__(self, played: Round, *, little: bool, is_possible: bool, now: float) -> None:
        self.stage = Stage.NONE
        self._round, self._little, self._is_possible = played, little, is_possible
        self._quiet_until = self._shown_at = now

    @property
    def next_step(self) -> str | None:
        """What asking would bring, as the name of its button."""
        if not self._is_possible or self._round.outcome is not Outcome.OPEN:
            return None
        if self.stage in (Stage.NONE, Stage.OFFERED):
            return "show_me"
        return "trace" if self._little and self.stage is not Stage.TRACING else None

    @property
    def is_offered(self) -> bool:
        return self.stage in (Stage.OFFERED, Stage.TRACE_OFFERED)

    def give(self, now: float) -> Remark | None:
        if self.next_step == "show_me":
            self._round.is_helped = True
            self.stage, self._shown_at, self._quiet_until = Stage.SHOWN, now, now + WATCHING_S
            return Remark("watch_me", self._round.word)
        if self.next_step == "trace" and now - self._shown_at >= TRACE_AFTER_S:
            self.stage = Stage.TRACING
            return Remark("follow_line")
        return None

    def watch(self, canvas: Canvas, now: float) -> Remark | None:
        """Anybody gets an offer. Little Ones then get the help, unless it would wipe their ink."""
        still_s, step = now - max(canvas.changed_at, self._quiet_until), self.next_step
        if not step or canvas.pen_is_down or still_s < STUCK_S:
            return None
        if not self.is_offered:
            self.stage = Stage.OFFERED if step == "show_me" else Stage.TRACE_OFFERED
            return Remark(f"offer_{step}")
        is_harmless = step == "show_me" or not canvas.has_ink
        if self._little and is_harmless and still_s >= STUCK_S + SHOW_AFTER_OFFER_S:
            return self.give(now)
        return None
