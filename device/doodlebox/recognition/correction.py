"""What a box has learned from its visitors, and how that shifts the model's beliefs.

It holds, for each word, the sum of its rounds' places. So the order of the rounds does not matter,
and a run of one word cannot push the others out.
"""

import io
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from typing import Self
from zipfile import BadZipFile

import numpy as np

from doodlebox.errors import DoodleboxError
from doodlebox.game.judging import FIRST_THRESHOLD
from doodlebox.recognition.likeness import Likeness, unit
from doodlebox.recognition.runtime import Vector
from doodlebox.sketch.strokes import Indices
from doodlebox.system.durable import write_durably

FORMAT = 1
STEEPNESS = 2.6  # in log-odds for each unit of likeness
RIVALRY = 2.0  # the same, for each unit by which another learned word is nearer
MODEL_SHARE = 0.5  # of its own log-odds, since it is often sure and wrong about a child's drawing
HALF_TRUSTED_ROUNDS = 10
SURE_P = 0.5  # a belief above this is never lowered
LEAST_CEILING, CEILING_BY_DOUBT = 0.5, 8.0  # so a word passes the model's choice only in doubt
FIRST_HURDLE = 0.3


@dataclass(frozen=True)
class Correction:
    sums: Vector  # a row for each of the model's labels
    counts: Indices
    hurdle: float = FIRST_HURDLE  # the likeness at which a word starts to gain
    # Rounds played on a correction, and of those, how many pass level 1 with it and without.
    played: int = 0
    won: int = 0
    won_without: int = 0
    dropped: int = 0  # corrections that failed their checks

    @cached_property
    def words(self) -> Indices:
        return np.flatnonzero(self.counts)

    def likenesses(self, places: Vector, likeness: Likeness) -> Vector:
        """To each learned word, leaving out what all of this box's drawings have in common."""
        common, directions = self._directions
        cosines = (places - common) @ directions.T
        return np.asarray(cosines / (likeness.rare - likeness.usual), np.float32)

    def applied(self, p: Vector, likenesses: Vector) -> Vector:
        before, counts = p[..., self.words] + 1e-20, self.counts[self.words]
        trust = (counts / (counts + HALF_TRUSTED_ROUNDS)).astype(np.float32)
        doubted = (1 - MODEL_SHARE) * np.log(FIRST_THRESHOLD / before)
        behind = likenesses.max(axis=-1, keepdims=True) - likenesses
        steps = doubted + STEEPNESS * (likenesses - self.hurdle) - RIVALRY * behind
        after = before * np.exp(trust * steps)
        ceiling = LEAST_CEILING + CEILING_BY_DOUBT * (1 - p.max(axis=-1, keepdims=True)) ** 2
        odds = p.copy()
        odds[..., self.words] = after.clip(
            before * np.minimum(before / SURE_P, 1), np.maximum(before, ceiling)
        )
        shares: Vector = odds / odds.sum(axis=-1, keepdims=True)
        return shares

    @classmethod
    def read(cls, path: Path, shape: tuple[int, int]) -> Self | None:
        """None if there is no such file."""
        try:
            with np.load(path) as stored:
                if stored["format"] == FORMAT:
                    sums, counts, *numbers = (stored[field.name] for field in fields(cls))
                    if (sums.shape, counts.shape) == (shape, shape[:1]):
                        return cls(sums, counts, *(number.item() for number in numbers))
        except FileNotFoundError:
            return None
        except (BadZipFile, EOFError, KeyError, OSError, ValueError):
            pass
        raise DoodleboxError(f"{path}: damaged or newer; `doodlebox learned --undo` starts afresh")

    def save(self, path: Path) -> None:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        np.savez_compressed(out := io.BytesIO(), format=FORMAT, **values)
        write_durably(path, out.getvalue())

    @cached_property
    def _directions(self) -> tuple[Vector, Vector]:
        means = (self.sums[self.words] / self.counts[self.words, None]).astype(np.float32)
        common = means.sum(axis=0) / (len(means) + 2)  # with few words, little is known of it
        return common, unit(means - common)
