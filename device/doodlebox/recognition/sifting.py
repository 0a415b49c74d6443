"""Which of the visitors' rounds may teach the box. Nothing here ever reaches the disk."""

from collections import defaultdict, deque
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import numpy as np

from doodlebox.game.judging import FIRST_THRESHOLD, LEAST_FOCUS
from doodlebox.recognition.correction import SURE_P
from doodlebox.recognition.likeness import Likeness
from doodlebox.recognition.runtime import Vector
from doodlebox.sketch.strokes import Indices

ROUNDS_A_VISIT = 6
ROUNDS_A_BATCH = 50
VISITS_A_WORD = 4  # in one batch, so that no row on the disk changes by a single drawing
LEAST_P = FIRST_THRESHOLD / 5  # only what the model itself nearly passes is plausible
# The same design drawn again. Drawings that the model is sure of are more alike to begin with.
REPEAT_LIKENESS, SURE_REPEAT_LIKENESS = 2.8, 3.8
RECENT_ROUNDS = 100  # of each word
SAMPLE_ROUNDS = 2000


class Seen(NamedTuple):
    """A round, or stacked, many."""

    label: Indices  # that was asked for
    p: Vector  # the model's own beliefs
    place: Vector

    @classmethod
    def stacked(cls, rounds: Iterable["Seen"]) -> "Seen":
        return cls(*map(np.array, zip(*rounds, strict=True)))


def passes(p: Vector) -> np.ndarray:
    """For each word, whether a finished drawing would pass level 1, leaving synonyms aside."""
    return np.asarray((p >= FIRST_THRESHOLD) & (p.max(axis=-1, keepdims=True) >= LEAST_FOCUS))


class Sieve:
    def __init__(self, likeness: Likeness) -> None:
        self.sample: list[Seen] = []  # an even one of all rounds, to try a correction on
        self._likeness, self._random, self._count = likeness, Random(0), 0
        self._recent: dict[int, deque[Vector]] = defaultdict(lambda: deque(maxlen=RECENT_ROUNDS))
        self._waiting: dict[int, list[Seen]] = defaultdict(list)

    def take(self, visit: Iterable[Seen]) -> None:
        """A visit gives a few rounds, and one at most of each word."""
        by_word = {int(seen.label): seen for seen in visit}
        for label, seen in list(by_word.items())[:ROUNDS_A_VISIT]:
            recent = self._recent[label]
            nearest = self._likeness.between(seen.place, np.array(recent)).max() if recent else 0
            recent.append(seen.place)
            if nearest < (SURE_REPEAT_LIKENESS if seen.p[label] >= SURE_P else REPEAT_LIKENESS):
                self._add_to_sample(seen)
                if seen.p[label] >= LEAST_P:
                    self._waiting[label].append(seen)

    def batch(self) -> Seen | None:
        """Once there are enough rounds of words that several visits have drawn."""
        ready = [label for label, rounds in self._waiting.items() if len(rounds) >= VISITS_A_WORD]
        if sum(len(self._waiting[label]) for label in ready) < ROUNDS_A_BATCH:
            return None
        return Seen.stacked([seen for label in ready for seen in self._waiting.pop(label)])

    def _add_to_sample(self, seen: Seen) -> None:
        self._count += 1
        if len(self.sample) < SAMPLE_ROUNDS:
            self.sample.append(seen)
        elif (slot := self._random.randrange(self._count)) < SAMPLE_ROUNDS:
            self.sample[slot] = seen
