"""How people draw each word, and how the model takes it."""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from doodlebox.errors import DoodleboxError
from doodlebox.formats.labels import plain_word
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.sketch.files.source import Source
from doodlebox.sketch.layout import Layout
from doodlebox.sketch.readers import read_source
from doodlebox.sketch.strokes import Sketch
from doodlebox_tools.export.word_stats import Tally, spread

DEVIATIONS = (1, 2, 3, 4, 5)
SHOWN = 5


class Found(NamedTuple):
    word: str
    file: Path
    number: int  # in its file, from 1
    sketch: Sketch


@dataclass(order=True, frozen=True)
class Ranked:
    merit: float
    earliness: int
    found: Found = field(compare=False)


class WordCensus:
    def __init__(self) -> None:
        self.tally = Tally()
        self._best: list[Ranked] = []
        self._worst: list[Ranked] = []

    def add(self, found: Found, score: float | None) -> None:
        self.tally.add(found.sketch, score)
        if score is not None:
            for heap, merit in ((self._best, score), (self._worst, -score)):
                keep = heapq.heappush if len(heap) < SHOWN else heapq.heappushpop
                keep(heap, Ranked(merit, -len(self.tally.scores), found))

    def extremes(self) -> dict[str, list[tuple[float, Found]]]:
        return {
            name: [(abs(ranked.merit), ranked.found) for ranked in sorted(heap, reverse=True)]
            for name, heap in (("best", self._best), ("worst", self._worst))
        }

    def figures(self) -> dict[str, Any]:
        tally = self.tally
        sizes = {"strokes": tally.strokes, "points": tally.points}
        figures: dict[str, Any] = {"drawings": len(tally.points), "score": None}
        figures |= {name: spread(values).model_dump() for name, values in sizes.items()}
        if not tally.scores:
            return figures
        scores = np.array(tally.scores, float)
        gaps, sd = scores - scores.mean(), scores.std()
        figures["score"] = spread(scores).model_dump()
        figures["beyond"] = {
            f"{sign * z:+}": int((sign * gaps > z * sd + 1e-9).sum())
            for sign, z in [*((-1, z) for z in DEVIATIONS[::-1]), *((1, z) for z in DEVIATIONS)]
        }
        figures["correlation"] = {name: _correlation(scores, v) for name, v in sizes.items()}
        for name, drawings in self.extremes().items():
            figures[name] = [
                {"score": round(score, 4), "file": str(found.file), "drawing": found.number}
                for score, found in drawings
            ]
        return figures


def take_census(recognizer: Recognizer, drawings: Iterable[Found]) -> dict[str, WordCensus]:
    """A word that the model lacks has sizes but no score."""
    columns = {plain_word(label): column for column, label in enumerate(recognizer.labels)}
    spellings = {plain_word(label): label for label in recognizer.labels}
    census: dict[str, WordCensus] = {}
    for found in drawings:
        column = columns.get(key := plain_word(found.word))
        score = None if column is None else float(recognizer.probabilities(found.sketch)[column])
        if (word := spellings.setdefault(key, found.word)) not in census:
            census[word] = WordCensus()
        census[word].add(found, score)
    return dict(sorted(census.items()))


def drawings_in(
    sources: Sequence[Source], words: Sequence[str], layout: Layout | None = None
) -> Iterator[Found]:
    """Those that are not blank: of `words`, or of any. One that has no word has its file's name."""
    wanted, met = {plain_word(word): word for word in words}, set[str]()
    for source in sources:
        if wanted and source.ending == ".bin" and plain_word(source.word) not in wanted:
            continue
        drawings = read_source(source, need_words=not source.word, layout=layout)
        for number, drawing in enumerate(drawings, 1):
            word = drawing.word or source.word
            if not drawing.sketch.is_blank and (not wanted or plain_word(word) in wanted):
                met.add(word)
                yield Found(word, source.path, number, drawing.sketch)
    missing = [wanted[key] for key in sorted(wanted.keys() - set(map(plain_word, met)))]
    if missing or not met:
        place = sources[0] if len(sources) == 1 else sources[0].path.parent
        raise DoodleboxError(f"{place}: no drawings of {', '.join(missing) or 'any word'}")


def _correlation(scores: Any, sizes: Any) -> float | None:
    if not (np.ptp(scores) and np.ptp(sizes)):
        return None
    return round(float(np.corrcoef(scores, sizes)[0, 1]), 3)
