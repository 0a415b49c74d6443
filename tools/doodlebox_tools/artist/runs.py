"""Starts or resumes the artist's training, and reports on it."""

from pathlib import Path

import torch

from doodlebox.errors import DoodleboxError
from doodlebox.recognition.recognizer import Recognizer
from doodlebox_tools.artist.checkpoint import ArtistCheckpoint, ArtistRecipe
from doodlebox_tools.artist.lessons import Lessons, choose_lessons
from doodlebox_tools.artist.network import ArtistNet
from doodlebox_tools.artist.trainer import Trainer
from doodlebox_tools.data.corpus import Corpus
from doodlebox_tools.progress import console
from doodlebox_tools.training.reporting import reporting
from doodlebox_tools.training.runs import keep_freed_memory
from doodlebox_tools.training.trainer import STATE_FILE

LESSONS_FILE = "lessons.npz"


def starting_state(
    recipe: ArtistRecipe, words: list[str], out: Path, start_from: Path | None
) -> ArtistCheckpoint:
    path = out / STATE_FILE
    if path.exists():
        state = ArtistCheckpoint.load(path)
        if start_from:
            recipe = recipe.model_copy(update={"shape": state.recipe.shape})
        if state.words != words or state.recipe.shape != recipe.shape:
            raise DoodleboxError(f"{path}: a run with other words or another network; change --out")
        return state.model_copy(update={"recipe": recipe})
    if start_from:
        return ArtistCheckpoint.load(start_from).for_words(words, recipe)
    torch.manual_seed(recipe.seed)
    weights = ArtistNet(recipe.shape, len(words)).state_dict()
    return ArtistCheckpoint(recipe=recipe, words=words, weights=weights)


def lessons_for(
    state: ArtistCheckpoint, corpus: Corpus, recognizer: Recognizer, out: Path
) -> Lessons:
    """Choosing takes minutes, so a run that is resumed keeps the lessons that it began with."""
    path = out / LESSONS_FILE
    if not (path.exists() and (out / STATE_FILE).exists()):
        choose_lessons(corpus, recognizer, state.recipe).save(path)
    lessons = Lessons.load(path)
    console.print(f"Lessons: {len(lessons.labels):,} drawings of {len(lessons.words)} words")
    return lessons


def train(state: ArtistCheckpoint, lessons: Lessons, out: Path, device: torch.device) -> None:
    keep_freed_memory()
    with reporting(state) as report:
        Trainer(state, lessons, out, device).run(report)
