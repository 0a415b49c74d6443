"""Strokes in, guesses out."""

from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from doodlebox.errors import DoodleboxError
from doodlebox.formats.labels import plain_word
from doodlebox.recognition.bundle import MODEL_FILE, Bundle
from doodlebox.recognition.correction import Correction
from doodlebox.recognition.likeness import Likeness
from doodlebox.recognition.new_words import means_of, with_new_words
from doodlebox.recognition.runtime import Backend, LiteModel, Outputs, Vector, cpu_model
from doodlebox.sketch.raster import CHANNELS, Raster, rasterise
from doodlebox.sketch.strokes import Sketch, Strokes
from doodlebox.storage.home import Home
from doodlebox.storage.word_book import WordBook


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
        self.correction: Correction | None = None  # a `Learner` sets it
        self.book = book or (WordBook.of(Home.find()) if model is None else WordBook())
        # Once a later model knows a taught word, the model's own judgement is the better.
        known = {plain_word(label) for label in self.labels} if self.book.words else set()
        self.new_words = [new for new in self.book.words if plain_word(new.word) not in known]
        self.labels += tuple(new.word for new in self.new_words)
        if self.new_words:
            self._means = means_of(
                self.new_words, self.book, self.bundle, self.embed, self.likeness
            )

    @classmethod
    def untaught(cls, model: str | PathLike[str] | None) -> Self:
        """A model alone, for measuring it or building on it."""
        return cls(model, WordBook())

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

    def guess(self, strokes: Strokes | Sketch, top: int = 3) -> list[Guess]:
        """The `top` likeliest words for `[[xs, ys], ...]`, best first; none for a blank drawing."""
        if top < 1:
            raise ValueError(f"top must be at least 1, not {top}")
        sketch = strokes if isinstance(strokes, Sketch) else Sketch.from_strokes(strokes)
        return [] if sketch.is_blank else self.best(self.probabilities(sketch), top)

    def best(self, probabilities: Vector, top: int) -> list[Guess]:
        order = (-probabilities).argsort(kind="stable")[:top].tolist()
        return [Guess(self.labels[index], float(probabilities[index])) for index in order]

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


def softmax(logits: Vector) -> Vector:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    shares: Vector = odds / odds.sum(axis=-1, keepdims=True)
    return shares
