"""One run that gives every published figure for search."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from doodlebox.errors import DoodleboxError
from doodlebox.gallery.index import Index
from doodlebox.gallery.search import Gallery
from doodlebox.languages.language import load_language
from doodlebox.sketch.strokes import Sketch
from doodlebox_tools.data.corpus import Corpus
from doodlebox_tools.gallery.analysis import Analyst
from doodlebox_tools.gallery.builder import build_index
from doodlebox_tools.gallery.captions import Caption
from doodlebox_tools.gallery.evaluation import hog, retrieval, scale
from doodlebox_tools.gallery.evaluation.retrieval import Feedback, Scores
from doodlebox_tools.gallery.evaluation.sheet import save_sheet
from doodlebox_tools.gallery.evaluation.stamps import Stamp, read_stamps
from doodlebox_tools.gallery.evaluation.tracing import traced
from doodlebox_tools.gallery.pictures import Warn, read_picture
from doodlebox_tools.progress import track

TIMED_QUERIES = 300
SHEET_SKETCHES = 33
TUNING_SEED, FINAL_SEED = 1, 2


@dataclass(frozen=True)
class Matches:
    """Sure matches for a won round, asked for with every label."""

    words: int
    same_class: int
    others: dict[str, str]  # word: the caption of its match, for a person to judge


@dataclass(frozen=True)
class Results:
    model: str
    pictures: int
    pictures_with_a_class: int
    classes: int
    queries: int
    drawings: dict[str, Scores]
    feedback: Feedback | None
    tracings: dict[str, Scores]
    matches: Matches
    scale: scale.Scale


def run(
    analyst: Analyst,
    folder: Path,
    sources: Sequence[Path],
    validation: bool,
    sheet: Path | None,
    warn: Warn,
) -> Results:
    stamps = read_stamps(folder, analyst.recognizer.labels)
    words = sorted({stamp.word for stamp in stamps if stamp.word})
    drawings = _drawings(Corpus(sources, words), validation)
    pictures = [read_picture(folder / stamp.path) for stamp in stamps]
    rng = np.random.default_rng(TUNING_SEED if validation else FINAL_SEED)
    tracings = [traced(picture, rng) for picture in pictures]
    sketches = [sketch for sketch, _ in drawings]

    with TemporaryDirectory(prefix="doodlebox-") as scratch:
        captions = {stamp.path: Caption(stamp.caption) for stamp in stamps}
        plain = _gallery(analyst, folder, stamps, Path(scratch, "plain"), {}, warn)
        captioned = _gallery(analyst, folder, stamps, Path(scratch, "captioned"), captions, warn)
        if sheet:
            save_sheet(plain, _some(sketches, SHEET_SKETCHES) + _some(tracings, 6), sheet)
        ways = retrieval.methods(plain, captioned, np.array(list(map(hog.of_picture, pictures))))
        right = {word: np.array([stamp.word == word for stamp in stamps]) for word in words}
        asked = [(s, plain.query(s), right[word]) for s, word in track(drawings, "Recognising")]
        itself = np.eye(len(stamps), dtype=np.bool_)
        outlined = [(s, plain.query(s), itself[number]) for number, s in enumerate(tracings)]
        timed = _some(sketches, TIMED_QUERIES)
        return Results(
            model=analyst.recognizer.bundle.version,
            pictures=len(stamps),
            pictures_with_a_class=sum(stamp.word is not None for stamp in stamps),
            classes=len(words),
            queries=len(drawings),
            drawings=retrieval.compare(ways, asked),
            feedback=retrieval.feedback(plain, asked),
            tracings=retrieval.compare(ways, outlined),
            matches=_matches(plain, stamps),
            scale=scale.measure(plain, timed, Path(scratch, "large"), scale.PICTURES),
        )


def _drawings(corpus: Corpus, validation: bool) -> list[tuple[Sketch, str]]:
    if validation:
        return [(sketch, corpus.labels[label]) for sketch, label in corpus.validation()]
    return [
        (corpus.drawing(label, number), word)
        for label, word in enumerate(corpus.labels)
        for number in range(corpus.counts[label])
    ]


def _gallery(
    analyst: Analyst,
    folder: Path,
    stamps: Sequence[Stamp],
    out: Path,
    captions: dict[str, Caption],
    warn: Warn,
) -> Gallery:
    paths, english = [stamp.path for stamp in stamps], load_language("en", folder)
    if build_index(analyst, folder, paths, out, captions, english, warn).pictures != len(paths):
        raise DoodleboxError(f"{folder}: some stamps cannot be read; install them again")
    return Gallery(analyst.recognizer, Index.open(out))


def _matches(gallery: Gallery, stamps: Sequence[Stamp]) -> Matches:
    labels = gallery.recognizer.labels
    found = {word: stamps[hit.number] for word in labels if (hit := gallery.match(word))}
    others = {word: stamp.caption for word, stamp in found.items() if stamp.word != word}
    return Matches(len(labels), len(found) - len(others), others)


def _some(sketches: list[Sketch], count: int) -> list[Sketch]:
    return sketches[:: max(1, len(sketches) // count)][:count]
