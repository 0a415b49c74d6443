"""Strokes in, guesses out."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import cached_property
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from doodlebox.errors import DoodleboxError
from doodlebox.formats.labels import plain_word
from doodlebox.recognition.batch_model import RASTERS_A_RUN, BatchModel
from doodlebox.recognition.bundle import MODEL_FILE, Bundle
from doodlebox.recognition.correction import Correction
from doodlebox.recognition.likeness import Likeness
from doodlebox.recognition.new_words import means_of, with_new_words
from doodlebox.recognition.runtime import Backend, LiteModel, Outputs, Vector, cpu_model
from doodlebox.recognition.usual_ink import UsualInk
from doodlebox.sketch.batches import in_batches
from doodlebox.sketch.nested import sketch_of
from doodlebox.sketch.raster import CHANNELS, Raster, rasterise, rasterise_many
from doodlebox.sketch.strokes import Sketch, Strokes
from doodlebox.storage.home import Home
from doodlebox.storage.word_book import WordBook
from doodlebox.system.cores import on_threads

NETWORK_THREADS = 4  # one rasteriser cannot feed more


class Guess(NamedTuple):
    label: str
    p: float


class Recognizer:
    """Guesses with the bundle in the folder `model`, and any words in `book`. Thread-safe.

    With neither, it has the box's active model and the words that the box was taught.
    """

    def __init__(
        self, model: str | PathLike[str] | None = None, book: WordBook | None = None
    ) -> None:
        self.bundle = Bundle.open(Home.find().model if model is None else Path(model))
        self.labels = self.bundle.manifest.labels
        self._size_px = self.bundle.manifest.raster.size_px
        self.backend: Backend = self._load()
        self._batch_model = BatchModel(self.bundle.files[MODEL_FILE])
        self.correction: Correction | None = None  # a `Learner` sets it
        self._take_up(book or (WordBook.of(Home.find()) if model is None else WordBook()))

    @classmethod
    def untaught(cls, model: str | PathLike[str] | None) -> Self:
        """A model alone, for measuring it or building on it."""
        return cls(model, WordBook())

    def with_book(self, book: WordBook) -> Self:
        """The same model, with these taught words in place of its own."""
        other = copy(self)
        other._take_up(book)
        return other

    @cached_property
    def likeness(self) -> Likeness:
        return Likeness.of(self.bundle, self.embed)

    @property
    def score_deciles(self) -> dict[str, tuple[float, ...]]:
        """A taught word has no players' scores, so it has those of a middling word."""
        own = {label: stats.score_deciles for label, stats in self.bundle.manifest.words.items()}
        middling = tuple(np.median(list(own.values()), axis=0).tolist())
        return {label: own.get(label, middling) for label in self.labels}

    @property
    def usual_points(self) -> dict[str, float]:
        own = {label: stats.points.mean for label, stats in self.bundle.manifest.words.items()}
        return own | {new.word: new.points for new in self.new_words}

    @property
    def usual_ink(self) -> dict[str, float]:
        return UsualInk.of(self.bundle).words

    def guess(
        self, strokes: Strokes | Sketch, top: int = 3, *, layout: str | None = None
    ) -> list[Guess]:
        """The `top` likeliest words for a list of strokes, best first; none for a blank drawing."""
        _check_top(top)
        sketch = sketch_of(strokes, layout)
        return [] if sketch.is_blank else self.best(self.probabilities(sketch), top)

    def guess_many(
        self, drawings: Iterable[Strokes | Sketch], top: int = 3, *, layout: str | None = None
    ) -> Iterator[list[Guess]]:
        """What `guess` gives for each, in order, faster, and with only a few held at a time."""
        _check_top(top)
        batches = in_batches(sketch_of(strokes, layout) for strokes in drawings)
        # Only the network runs beside Python, so the rasteriser stays on the caller's thread.
        jobs = ((batch, rasterise_many(batch, self._size_px)) for batch in batches)
        ran = on_threads(lambda job: (job[0], self._run_many(job[1])), jobs, NETWORK_THREADS)
        return chain.from_iterable(self._guesses(batch, outputs, top) for batch, outputs in ran)

    def guess_batch(self, sketches: Sequence[Sketch], top: int) -> list[list[Guess]]:
        """On this thread alone."""
        return self._guesses(sketches, self.batch_outputs(sketches), top)

    def batch_outputs(self, sketches: Sequence[Sketch], *, ordered: bool = True) -> list[Outputs]:
        return self._run_many(rasterise_many(sketches, self._size_px, ordered=ordered))

    def best(self, probabilities: Vector, top: int) -> list[Guess]:
        """Of two that tie, the earlier label comes first."""
        left, guesses = probabilities.copy(), []
        for _ in range(min(top, len(left))):  # for a few, quicker than sorting all
            index = left.argmax()
            guesses.append(Guess(self.labels[index], left.item(index)))
            left[index] = -1
        return guesses

    def probabilities(self, sketch: Sketch) -> Vector:
        return self.beliefs(self.outputs(sketch))

    def beliefs(self, outputs: Outputs) -> Vector:
        """A probability for each label. The outputs may be of one drawing, or stacked."""
        p = softmax(outputs.logits)
        if not (correction := self.correction) and not self.new_words:
            return p
        place = self.likeness.place(outputs.embedding)
        if correction:
            p = correction.applied(p, correction.likenesses(place, self.likeness))
        return with_new_words(p, self.likeness.between(place, self._means)) if self.new_words else p

    def embed(self, sketch: Sketch, ordered: bool) -> Vector:
        return self.outputs(sketch, ordered=ordered).embedding

    def outputs(self, sketch: Sketch, *, ordered: bool = True) -> Outputs:
        return self.backend.run(self.raster(sketch, ordered=ordered))

    def raster(self, sketch: Sketch, *, ordered: bool = True) -> Raster:
        return rasterise(sketch, self._size_px, ordered=ordered)

    def _run_many(self, rasters: Raster) -> list[Outputs]:
        is_few = len(rasters) < RASTERS_A_RUN
        return list(map(self.backend.run, rasters) if is_few else self._batch_model.run(rasters))

    def _guesses(
        self, sketches: Sequence[Sketch], outputs: Sequence[Outputs], top: int
    ) -> list[list[Guess]]:
        return [
            [] if sketch.is_blank else self.best(self.beliefs(output), top)
            for sketch, output in zip(sketches, outputs, strict=True)
        ]

    def _take_up(self, book: WordBook) -> None:
        self.book, self.labels = book, self.bundle.manifest.labels
        # Once a later model knows a taught word, the model's own judgement is the better.
        known = {plain_word(label) for label in self.labels} if self.book.words else set()
        self.new_words = [new for new in self.book.words if plain_word(new.word) not in known]
        self.labels += tuple(new.word for new in self.new_words)
        if self.new_words:
            self._means = means_of(
                self.new_words, self.book, self.bundle, self.embed, self.likeness
            )

    def _load(self) -> LiteModel:
        path = self.bundle.folder / MODEL_FILE
        try:
            model = cpu_model(self.bundle.files[MODEL_FILE])
        except (ValueError, RuntimeError) as error:
            raise DoodleboxError(f"{path}: cannot be run: {error}") from None
        found = (model.input_shape, model.classes)
        wanted = ((self._size_px, self._size_px, CHANNELS), len(self.labels))
        if found != wanted:
            raise DoodleboxError(
                f"{path}: input and classes are {found}; the manifest has {wanted}"
            )
        return model


def _check_top(top: int) -> None:
    if top < 1:
        raise ValueError(f"top must be at least 1, not {top}")


def softmax(logits: Vector) -> Vector:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    shares: Vector = odds / odds.sum(axis=-1, keepdims=True)
    return shares
