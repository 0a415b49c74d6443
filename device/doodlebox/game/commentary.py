"""What the box says during a round. It never repeats a guess, nor talks over itself."""

from typing import NamedTuple

from doodlebox.game import free_remarks
from doodlebox.game.round import Outcome, Round

GAP_S = 2.2
NUDGE_AFTER_S = 7.0
VERDICT_AFTER_S, ADMISSION_AFTER_S = 1.5, 4.5  # of rest, in Free Draw
LEAST_P = 0.12
GUESS_TEXTS = ("see_1", "see_2", "see_3")


class Remark(NamedTuple):
    text: str  # a key of the language's texts
    word: str | None = None
    number: int | None = None


class Commentary:
    def __init__(self, played: Round, now: float, admission: Remark | None = None) -> None:
        """`admission` is what it says of a free drawing that it cannot name."""
        self._admission, self._verdicts = admission, 0
        self._concluded: tuple[bool, str | None] | None = None
        self._is_unsure = False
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
            self._concluded, self._is_unsure = None, False
        elif not played.word and played.guesses and rested_s >= VERDICT_AFTER_S:
            return self._conclude(rested_s)
        for word, p in () if blank else played.guesses:  # those may be of ink that was just wiped
            if p >= LEAST_P and word not in self._named:
                self._named.add(word)
                return Remark(GUESS_TEXTS[(len(self._named) - 1) % len(GUESS_TEXTS)], word)
        was_nudged, self._nudged = self._nudged, rested_s >= NUDGE_AFTER_S
        if self._nudged and not was_nudged and (blank or played.word):
            return Remark("nudge" if blank else "unsure")
        return None

    def _conclude(self, rested_s: float) -> Remark | None:
        """One verdict for each new opinion. If it stays unsure, it then admits its limits."""
        guesses = self._round.guesses
        text, word = free_remarks.verdict(guesses, self._verdicts)
        is_sure = text in free_remarks.CHEERS
        if (is_sure, word) != self._concluded:
            self._concluded, self._is_unsure = (is_sure, word), not is_sure
            self._verdicts += 1
            self._named.add(guesses[0].word)
            return Remark(text, word)
        if self._is_unsure and rested_s >= ADMISSION_AFTER_S:
            self._is_unsure = False
            return self._admission
        return None
