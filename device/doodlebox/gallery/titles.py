"""Finds taught words in the pictures' titles, since an index knows only its model's words."""

from collections.abc import Sequence
from contextlib import suppress
from threading import Thread

import numpy as np

from doodlebox.errors import DoodleboxError
from doodlebox.gallery.index import Index
from doodlebox.gallery.spotter import Spotter
from doodlebox.languages.language import Language
from doodlebox.recognition.runtime import Vector
from doodlebox.storage.word_book import TaughtWord

AFFINITY = 0.5
PATIENCE_S = 2.0  # a large collection is read while the box plays


class Titles:
    def __init__(self, index: Index, words: Sequence[TaughtWord]) -> None:
        self._index, self._words = index, words
        self._numbers: list[list[int]] = [[] for _ in words]
        self._reader = Thread(target=self._read, name="titles", daemon=True)
        self._reader.start()
        self._reader.join(PATIENCE_S)

    def wait(self) -> None:
        self._reader.join()

    def affinity(self, weights: Sequence[float] | Vector) -> Vector:
        """For each picture, from a weight for each taught word."""
        total = np.zeros(len(self._index), np.float32)
        for numbers, weight in zip(self._numbers, weights, strict=True):
            total[numbers[:]] += AFFINITY * weight
        return total

    def _read(self) -> None:
        names = [
            (owner, noun)
            for owner, taught in enumerate(self._words)
            for noun in {taught.word, *(noun for noun, _ in taught.names.values())}
        ]
        if not names:
            return
        spotter = Spotter([noun for _, noun in names], Language(name="any"))
        for number in range(len(self._index)):
            with suppress(DoodleboxError):  # a search that reaches a damaged card reports it
                title = self._index.card(number).title
                for owner in {names[found][0] for found in spotter.labels_in(title)}:
                    self._numbers[owner].append(number)
