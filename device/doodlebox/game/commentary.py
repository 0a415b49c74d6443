"""What the box says during a round. It never repeats a guess, nor talks over itself."""

from typing import NamedTuple

from doodlebox.game.round import Outcome, Round

GAP_S = 2.2
NUDGE_AFTER_S = 7.0
LEAST_P = 0.12
GUESS_TEXTS = ("see_1", "see_2", "see_3")


class Remark(NamedTuple):
    text: str  # a key of the language's texts
    word: str | None = None


class Commentary:
    def __init__(self, played: Round, now: float) -> None:
        self._round, self._said_at = played, now
        self._named: set[str] = set()
        self._nudged = False
        self._standing = (Outcome.OPEN, False)

    def next_remark(self, now: float, rested_s: float, *, blank: bool) -> Remark | None:
        remark = self._choose(now, rested_s, blank)
        if remark:
            self._said_at = now
        return remark

    def _choose(self, now: float, rested_s: float, blank: bool) -> Remark | None:
        played = self._round
        if (standing := (played.outcome, played.is_drawn_over)) != self._standing:
            self._standing = standing
            if played.is_praised:
                return Remark("won", played.word)
            return Remark("changed" if played.is_drawn_over else "time_up")
        if played.outcome is not Outcome.OPEN or now - self._said_at < GAP_S:
            return None
        if blank and not played.word:
            self._named.clear()  # in Free Draw a clean canvas is a new drawing
        for word, p in played.guesses:
            if p >= LEAST_P and word not in self._named:
                self._named.add(word)
                return Remark(GUESS_TEXTS[(len(self._named) - 1) % len(GUESS_TEXTS)], word)
        was_nudged, self._nudged = self._nudged, rested_s >= NUDGE_AFTER_S
        if self._nudged and not was_nudged and (blank or played.word):
            return Remark("nudge" if blank else "unsure")
        return None
