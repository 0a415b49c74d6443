"""What decides the artist's training, and how far it has come."""

from typing import Any, ClassVar, Literal

import torch
from pydantic import BaseModel, Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt
from torch import Tensor

from doodlebox.artist.weights import Shape
from doodlebox.formats.files import StrictModel
from doodlebox_tools.artist.network import ArtistNet
from doodlebox_tools.training.checkpoint import Saved
from doodlebox_tools.training.recipe import Share


class ArtistRecipe(StrictModel):
    """The defaults made the shipped artist."""

    shape: Shape = Shape()
    tried: PositiveInt = 3600  # drawings of each word that the recogniser looks at
    kept: Share = 0.55  # the best of those
    minutes: PositiveFloat = 120
    batch_points: PositiveInt = 1536
    batches_a_step: PositiveInt = 4
    muon_rate: PositiveFloat = 0.008
    adam_rate: PositiveFloat = 0.004
    weight_decay: NonNegativeFloat = 0.03
    seed: NonNegativeInt = 0


class Milestone(BaseModel):
    minutes: float
    drawings: int
    loss: float  # nats a point

    def __str__(self) -> str:
        return f"{self.minutes:6.1f} min  {self.drawings:>11,} drawings  loss {self.loss:.3f}"


class ArtistCheckpoint(Saved):
    MADE_BY: ClassVar[str] = "artist train"

    format: Literal[1] = 1
    recipe: ArtistRecipe
    words: list[str]
    weights: dict[str, Tensor]
    optimiser: list[dict[str, Any]] | None = None
    steps: int = 0
    seen: int = 0  # drawings
    elapsed_s: float = 0
    cpu_s: float = 0
    curve: list[Milestone] = Field(default_factory=list)

    @property
    def progress(self) -> float:
        return self.elapsed_s / (self.recipe.minutes * 60)

    def network(self) -> ArtistNet:
        network = ArtistNet(self.recipe.shape, len(self.words))
        network.load_state_dict(self.weights)
        return network

    def for_words(self, words: list[str], recipe: ArtistRecipe) -> "ArtistCheckpoint":
        """The start of a new run with these layers. A new word starts as the mean of the old."""
        known = dict(zip(self.words, self.weights["word.weight"], strict=True))
        mean = self.weights["word.weight"].mean(0)
        return ArtistCheckpoint(
            recipe=recipe.model_copy(update={"shape": self.recipe.shape}),
            words=words,
            weights=self.weights
            | {"word.weight": torch.stack([known.get(w, mean) for w in words])},
            steps=self.steps,  # so that it gets new batches
        )
