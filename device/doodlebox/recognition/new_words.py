"""Words that the network was never trained on. Each is the mean of its examples' places."""

import hashlib
import io
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from doodlebox.errors import DoodleboxError
from doodlebox.game.judging import FIRST_THRESHOLD
from doodlebox.recognition.bundle import Bundle
from doodlebox.recognition.likeness import Embed, Likeness, unit, views
from doodlebox.recognition.runtime import Vector
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.word_book import TaughtWord, WordBook
from doodlebox.system.durable import write_durably

METHOD = "1"  # raise it when a mean is worked out differently, so that cached ones are dropped
JUST_WINS = 0.77  # the likeness that passes level 1, when the model is half sure of something else
STEEPNESS = 6.3  # in log-odds for each unit of likeness
RIVALRY = 4.0  # the same, for each unit by which another taught word is nearer
LEAST_DOUBT = 0.02


def with_new_words(p: Vector, likenesses: Vector) -> Vector:
    """The model's probabilities and then the new words'. These gain where the model is in doubt."""
    behind = likenesses.max(axis=-1, keepdims=True) - likenesses
    doubt = 2 * (1 + LEAST_DOUBT - p.max(axis=-1, keepdims=True))
    steps = np.minimum(STEEPNESS * (likenesses - JUST_WINS), 30) - RIVALRY * behind
    odds = np.concatenate((p, FIRST_THRESHOLD * doubt * np.exp(steps)), axis=-1)
    shares: Vector = odds / odds.sum(axis=-1, keepdims=True)
    return shares


def places_of(examples: Sequence[Sketch], embed: Embed, likeness: Likeness) -> Vector:
    seen = (views(embed, example) for example in examples)
    return unit(np.array([likeness.place(embeddings).sum(0) for embeddings in seen]))


def means_of(
    words: Sequence[TaughtWord], book: WordBook, bundle: Bundle, embed: Embed, likeness: Likeness
) -> Vector:
    """A row for each word. They are cached, as a hundred words take thousands of model runs."""
    model = METHOD + bundle.fingerprint
    keys = [hashlib.sha256((model + word.examples).encode()).hexdigest() for word in words]
    means = _cached(book.cache) if book.cache else {}
    missing = {key: word for key, word in zip(keys, words, strict=True) if key not in means}
    for key, word in missing.items():
        means[key] = unit(places_of(book.examples_of(word), embed, likeness).sum(0))
    rows = np.array([means[key] for key in keys])
    if missing and book.cache:
        np.savez(out := io.BytesIO(), keys=keys, means=rows)
        with suppress(DoodleboxError):  # a full or read-only disk costs only time
            write_durably(book.cache, out.getvalue())
    return rows


def _cached(path: Path) -> dict[str, Vector]:
    try:
        with np.load(path) as stored:
            return dict(zip(stored["keys"].tolist(), stored["means"], strict=True))
    except (BadZipFile, EOFError, KeyError, OSError, ValueError):
        return {}
