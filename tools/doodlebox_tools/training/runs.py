"""Starts or resumes a run, and reports on it."""

import ctypes
import sys
from collections.abc import Sequence
from pathlib import Path

import torch

from doodlebox.errors import DoodleboxError
from doodlebox_tools.data.corpus import Corpus
from doodlebox_tools.training.checkpoint import Checkpoint, untrained
from doodlebox_tools.training.ensemble import Member
from doodlebox_tools.training.recipe import Recipe
from doodlebox_tools.training.reporting import reporting
from doodlebox_tools.training.trainer import RANK, STATE_FILE, Trainer

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3


def starting_state(
    recipe: Recipe, labels: Sequence[str], out: Path, start_from: Path | None
) -> Checkpoint:
    path = out / STATE_FILE
    if not path.exists():
        if start_from:
            return Checkpoint.load(start_from).for_words(list(labels), recipe)
        return untrained(recipe, list(labels))
    state = Checkpoint.load(path)
    if start_from:
        recipe = recipe.continuing(state.recipe)
    if state.labels != labels or state.recipe.architecture != recipe.architecture:
        raise DoodleboxError(f"{path}: a run with other words or another network; change --out")
    state.batches, state.recipe = state.batches_under(recipe), recipe
    return state


def train(
    state: Checkpoint,
    corpus: Corpus,
    out: Path,
    device: torch.device,
    workers: int,
    teachers: Sequence[Member] = (),
) -> None:
    keep_freed_memory()
    with reporting(state, with_bar=not RANK) as report:
        Trainer(state, corpus, out, device, teachers).run(workers, report)


def keep_freed_memory() -> None:
    """By default glibc hands each large tensor back to the kernel, and faults it in again."""
    if sys.platform == "linux":
        libc = ctypes.CDLL(None)
        libc.mallopt(M_MMAP_THRESHOLD, 32 << 20)
        libc.mallopt(M_TRIM_THRESHOLD, 1 << 30)
