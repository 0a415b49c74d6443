"""A run's state on disk: tensors and plain data only, so that loading one runs no code."""

import io
import pickle
from pathlib import Path
from typing import Any, ClassVar, Literal, Self

import torch
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from torch import Tensor

from doodlebox.errors import DoodleboxError
from doodlebox.formats.files import explain, read_bytes
from doodlebox.system.durable import write_durably
from doodlebox_tools.networks.units import SketchNet
from doodlebox_tools.training.recipe import Recipe

CLASSIFIER = ("classifier.weight", "classifier.bias")  # a row for each word


class Milestone(BaseModel):
    """One point of the learning curve."""

    minutes: float
    drawings: int
    loss: float
    top1: float
    top3: float

    def __str__(self) -> str:
        return (
            f"{self.minutes:6.1f} min  {self.drawings:>11,} drawings  "
            f"loss {self.loss:.3f}  validation {self.top1:.1f} / {self.top3:.1f}"
        )


class Saved(BaseModel):
    model_config = ConfigDict(arbitrary_types_allowed=True)
    MADE_BY: ClassVar[str] = "train"

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            saved = torch.load(io.BytesIO(read_bytes(path)), "cpu", weights_only=True)
            return cls.model_validate(saved)
        except ValidationError as error:
            raise DoodleboxError(f"{path}: {explain(error, cls)}") from None
        except (pickle.UnpicklingError, RuntimeError, EOFError, LookupError, ValueError):
            cause = f"not a checkpoint from `{cls.MADE_BY}`, or cut short"
            raise DoodleboxError(f"{path}: {cause}") from None

    def save(self, path: Path) -> None:
        buffer = io.BytesIO()
        torch.save(self.model_dump(), buffer)
        write_durably(path, buffer.getvalue())


class Checkpoint(Saved):
    format: Literal[1] = 1
    recipe: Recipe
    labels: list[str]
    weights: dict[str, Tensor]
    optimiser: list[dict[str, Any]] | None = None
    batches: int = 0  # the next batch to train on; carries over into a run that starts from here
    elapsed_s: float = 0
    busy_s: float = 0  # elapsed, less the time that other programs had the processor
    seen: int = 0  # drawings, in this run
    curve: list[Milestone] = Field(default_factory=list)

    @property
    def progress(self) -> float:
        """The share of the budget that is spent."""
        if self.recipe.drawings:
            return self.seen / self.recipe.drawings
        return self.elapsed_s / (self.recipe.minutes * 60)

    def network(self) -> SketchNet:
        network = self.recipe.architecture.build(len(self.labels))
        network.load_state_dict(self.weights)
        return network.eval().to(memory_format=torch.channels_last)

    def for_words(self, labels: list[str], recipe: Recipe) -> "Checkpoint":
        """The start of a new run: known words keep their classifier rows, new ones start blank."""
        weights, rows = dict(self.weights), {label: row for row, label in enumerate(self.labels)}
        for name in CLASSIFIER:
            old = weights[name]
            weights[name] = torch.stack(
                [old[rows[w]] if w in rows else old.mean(0) for w in labels]
            )
        recipe = recipe.continuing(self.recipe)
        batches = self.batches_under(recipe)
        return Checkpoint(recipe=recipe, labels=labels, weights=weights, batches=batches)

    def averaged_with(self, earlier: "Checkpoint", share: float) -> "Checkpoint":
        """With the run that this one started from. Words that it lacks keep our rows whole."""
        theirs = earlier.for_words(self.labels, self.recipe).weights
        new = [row for row, word in enumerate(self.labels) if word not in earlier.labels]
        for name in CLASSIFIER:
            theirs[name][new] = self.weights[name][new]
        weights = {
            name: ours.lerp(theirs[name], share) if ours.is_floating_point() else ours
            for name, ours in self.weights.items()
        }
        return self.model_copy(update={"weights": weights, "optimiser": None})

    def batches_under(self, recipe: Recipe) -> int:
        """The same place in the data, counted in another recipe's batches."""
        return self.batches * self.recipe.batch // recipe.batch


def untrained(recipe: Recipe, labels: list[str]) -> Checkpoint:
    torch.manual_seed(recipe.seed)
    weights = recipe.architecture.build(len(labels)).state_dict()
    return Checkpoint(recipe=recipe, labels=labels, weights=weights)
