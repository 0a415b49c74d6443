"""A sketch in, pictures out."""

import logging
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from doodlebox.errors import DoodleboxError
from doodlebox.gallery import shapes
from doodlebox.gallery.index import Index
from doodlebox.gallery.ranking import Query, Ranking, affinity, rank
from doodlebox.gallery.titles import Titles
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.recognition.runtime import Vector
from doodlebox.sketch.strokes import Sketch

SURE_AFFINITY = 0.3  # enough to tell a visitor "here is one of ours"
UNWANTED_AFFINITY = 0.04  # enough to hide a picture that may show a word left out

log = logging.getLogger(__name__)


class Hit(NamedTuple):
    number: int  # what `liked` takes
    path: str
    title: str  # empty without a caption, as is the room
    room: str
    score: float  # higher is better; comparable within one search only
    thumbnail: bytes  # a JPEG file


class Gallery:
    """Searches an index with the box's model. Thread-safe."""

    def __init__(self, recognizer: Recognizer, index: Index) -> None:
        self.recognizer, self.index = recognizer, index
        self._labels = {label: number for number, label in enumerate(index.manifest.labels)}
        shared = [
            (n, self._labels[w]) for n, w in enumerate(recognizer.labels) if w in self._labels
        ]
        self._in_model, self._in_index = np.array(shared, np.intp).reshape(-1, 2).T
        self._last_allowed = (frozenset[str](), np.ones(len(index), np.bool_))
        self.titles = Titles(index, recognizer.new_words)
        self.note = model_note(index, recognizer.bundle.version)

    def search(
        self, sketch: Sketch, top: int, liked: Sequence[int] = (), without: Collection[str] = ()
    ) -> list[Hit]:
        """The best pictures, best first; none for a blank sketch with nothing liked.

        `liked` holds the numbers of hits to find more like. Pictures that may show a word in
        `without` are left out.
        """
        if top < 1:
            raise ValueError(f"top must be at least 1, not {top}")
        if not all(0 <= number < len(self.index) for number in liked):
            raise ValueError(f"liked must be picture numbers below {len(self.index)}: {liked}")
        if sketch.is_blank and not liked:
            return []
        query = self.query(sketch)._replace(liked=liked)
        return self._hits(rank(self.index.tables, query, top, self._allowed(without)))

    def match(
        self, word: str, sketch: Sketch | None = None, without: Collection[str] = ()
    ) -> Hit | None:
        """A picture that surely shows `word`, or None. Of several, the sketch's shape chooses."""
        among = (self._showing([word]) >= SURE_AFFINITY) & self._allowed(without)
        query = Query(self._marking([word]), self.query(sketch).code if sketch else None)
        return next(iter(self._hits(rank(self.index.tables, query, 1, among))), None)

    def query(self, sketch: Sketch) -> Query:
        if sketch.is_blank:
            return Query()
        probabilities = np.zeros(len(self._labels), np.float32)
        p, taught = self.recognizer.probabilities(sketch), len(self.recognizer.new_words)
        probabilities[self._in_index] = p[self._in_model]
        query = Query(probabilities, by_title=self.titles.affinity(p[-taught:]) if taught else 0)
        if self.note:
            return query
        # Without its stroke order, since the pictures' edges have none.
        embedding = self.recognizer.outputs(sketch, ordered=False).embedding
        tables = self.index.tables
        return query._replace(code=shapes.encode(embedding, tables.centre, tables.projection))

    def _allowed(self, without: Collection[str]) -> NDArray[np.bool_]:
        words, allowed = self._last_allowed
        if words != frozenset(without):
            allowed = self._showing(without) < UNWANTED_AFFINITY
            self._last_allowed = (frozenset(without), allowed)
        return allowed

    def _showing(self, words: Collection[str]) -> Vector:
        taught = self.titles.affinity([new.word in words for new in self.recognizer.new_words])
        return affinity(self.index.tables, self._marking(words)) + taught

    def _marking(self, words: Collection[str]) -> Vector:
        marks = np.zeros(len(self._labels), np.float32)
        marks[[self._labels[word] for word in words if word in self._labels]] = 1
        return marks

    def _hits(self, ranking: Ranking) -> list[Hit]:
        hits = []
        for number, score in zip(ranking.numbers.tolist(), ranking.scores.tolist(), strict=True):
            try:
                path, title, room, thumbnail = self.index.card(number)
            except DoodleboxError as error:
                log.warning("%s", error)  # one bad sector must not end a visit
            else:
                hits.append(Hit(number, path, title, room, score, thumbnail))
        return hits


def model_note(index: Index, model_version: str) -> str | None:
    """For status: what is lost because the index was built with another model."""
    if index.manifest.model == model_version:
        return None
    return (
        f"the picture index was built with {index.manifest.model}, not {model_version}, "
        "so search goes by class alone; build it again with this model"
    )
