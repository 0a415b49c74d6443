"""One word's examples on their way into a word book: what is doubtful, and which is best."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from doodlebox.errors import DoodleboxError
from doodlebox.formats.labels import plain_word
from doodlebox.recognition.likeness import unit
from doodlebox.recognition.new_words import places_of
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.recognition.runtime import Vector
from doodlebox.sketch.simplify import simplified
from doodlebox.sketch.strokes import Sketch
from doodlebox.sketch.svg import svg
from doodlebox.storage.word_book import (
    SIDE,
    TaughtWord,
    WordBook,
    as_kept,
    examples_file,
    file_name,
)

FEWEST_EXAMPLES, ENOUGH_EXAMPLES, MOST_EXAMPLES = 3, 10, 200
MOST_POINTS = 2000  # in one example, as it is kept
LEAST_AGREEMENT = 0.2  # the likeness that two thirds of all pairs of examples must reach
ODD_LIKENESS = 0.5  # of one example to the mean of the others
KNOWN_P = 0.5
QUICK_DRAW_TOLERANCE = 2 * SIDE / 255
PICTURE_INK, PICTURE_BRUSH_PX = "#25234a", 16


class Review(NamedTuple):
    mean: Vector
    best: int  # the example that is most like the others
    odd: list[int]
    disagree: bool
    resembles: str | None  # another word that the box knows


class Picture(NamedTuple):
    content: bytes
    suffix: str


def review(recognizer: Recognizer, word: str, examples: Sequence[Sketch]) -> Review:
    likeness = recognizer.likeness
    places = places_of(examples, recognizer.embed, likeness)
    to_others = likeness.between(places, unit(places.sum(0) - places)).diagonal()
    pairs = likeness.between(places, places)[np.triu_indices(len(places), 1)]
    label, p = recognizer.best(np.mean(list(map(recognizer.probabilities, examples)), axis=0), 1)[0]
    return Review(
        mean=unit(places.sum(0)),
        best=int(to_others.argmax()),
        odd=np.flatnonzero(to_others < ODD_LIKENESS).tolist(),
        disagree=bool(np.quantile(pairs, 1 / 3) < LEAST_AGREEMENT),
        resembles=label if p >= KNOWN_P and plain_word(label) != plain_word(word) else None,
    )


def known_already(recognizer: Recognizer, word: str) -> str | None:
    """The model's own label for this word, if it has one."""
    labels = recognizer.bundle.manifest.labels
    return next((label for label in labels if plain_word(label) == plain_word(word)), None)


def prepare(
    recognizer: Recognizer,
    word: str,
    names: Mapping[str, tuple[str, str]],
    examples: Iterable[Sketch],
    picture: Picture | None,
    *,
    afresh: bool,
) -> tuple[WordBook, Review]:
    """A book of this word, with what the box has of it. `afresh` leaves out its old examples."""
    book, kept = recognizer.book, []
    if before := book.find(word):
        word, names = before.word, before.names | dict(names)
        kept = [] if afresh else book.examples_of(before)
        if before.picture_is_given and not picture:
            picture = Picture(book.files[before.picture], Path(before.picture).suffix)
    elif label := known_already(recognizer, word):
        remedy = "to have it asked for, give it a picture in a pack"
        raise DoodleboxError(f"the model knows {label} already; {remedy}")
    new = (as_kept(example) for example in examples if not example.is_blank)
    # One past the limit is enough to refuse a file of any length.
    chosen = list(islice(_each_once(kept, new), MOST_EXAMPLES + 1))
    return lesson(recognizer, word, names, chosen, picture)


def lesson(
    recognizer: Recognizer,
    word: str,
    names: Mapping[str, tuple[str, str]],
    examples: Sequence[Sketch],
    picture: Picture | None = None,
) -> tuple[WordBook, Review]:
    """A book of this one word. The examples are as they are kept."""
    if not FEWEST_EXAMPLES <= len(examples) <= MOST_EXAMPLES:
        wanted = f"{FEWEST_EXAMPLES} to {MOST_EXAMPLES}, and about {ENOUGH_EXAMPLES} is enough"
        count = f"over {MOST_EXAMPLES}" if len(examples) > MOST_EXAMPLES else len(examples)
        given = f"{count} different drawing{'' if count == 1 else 's'}"
        raise DoodleboxError(f"{word}: {given}; give {wanted}")
    if (points := max(len(example.points) for example in examples)) > MOST_POINTS:
        raise DoodleboxError(
            f"{word}: a drawing has {points:,} bends; the limit is {MOST_POINTS:,}"
        )
    found = review(recognizer, word, examples)
    best = examples[found.best]
    drawn = svg(word, best, [PICTURE_INK] * len(best.starts), PICTURE_BRUSH_PX)
    shown, kept = picture or Picture(drawn.encode(), ".svg"), examples_file(examples)
    plain = (simplified(example, QUICK_DRAW_TOLERANCE) for example in examples)
    taught = TaughtWord(
        word=word,
        names=dict(names),
        examples=file_name(kept, ".json"),
        count=len(examples),
        points=sum(len(sketch.points) for sketch in plain) / len(examples),
        picture=file_name(*shown),
        picture_is_given=picture is not None,
    )
    return WordBook((taught,), {taught.examples: kept, taught.picture: shown.content}), found


def _each_once(*groups: Iterable[Sketch]) -> Iterator[Sketch]:
    seen = set()
    for group in groups:
        for example in group:
            if (mark := hashlib.sha256(examples_file([example])).digest()) not in seen:
                seen.add(mark)
                yield example
