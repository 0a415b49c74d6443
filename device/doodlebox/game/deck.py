"""Deals a visit's words: harder ones at higher levels, and none twice."""

from collections.abc import Iterable, Sequence
from random import Random

BANDS = 6


class Deck:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._dealt: set[str] = set()

    def has_any(self, words: Sequence[str]) -> bool:
        return not self._dealt.issuperset(words)

    def reshuffle(self, keeping_out: Iterable[str]) -> None:
        self._dealt = set(keeping_out)

    def deal(self, easy_to_hard: Sequence[str], band: int) -> str:
        """A word from this band of difficulty (0 is easiest), or from the nearest that has one."""
        gaps = {
            word: abs(place * BANDS // len(easy_to_hard) - band)
            for place, word in enumerate(easy_to_hard)
            if word not in self._dealt
        }
        nearest = min(gaps.values())
        word = self._random.choice([word for word, gap in gaps.items() if gap == nearest])
        self._dealt.add(word)
        return word
