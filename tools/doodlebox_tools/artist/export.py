"""From the artist's checkpoint to its files in a bundle."""

from collections.abc import Collection
from pathlib import Path

import numpy as np

from doodlebox.artist.weights import CARD_FILE, FORMAT, WEIGHTS_FILE, Card, pack
from doodlebox.errors import DoodleboxError
from doodlebox.formats.fields import Names
from doodlebox.formats.files import StrictModel, read_bytes, read_yaml
from doodlebox.formats.labels import label_for
from doodlebox.storage.home import SHIPPED_MODEL
from doodlebox_tools.artist.checkpoint import ArtistCheckpoint


class LeftOut(StrictModel):
    words: Names = ()


def left_out(path: Path, words: Collection[str]) -> set[str]:
    listed = read_yaml(path, LeftOut).words
    return {label_for(word, words, f"{path}: words", "the artist") for word in listed}


def artist_files(state: ArtistCheckpoint, without: Collection[str] = ()) -> dict[str, bytes]:
    rows = [row for row, word in enumerate(state.words) if word not in without]
    if not rows:
        raise DoodleboxError("no word is left for the artist; leave out fewer")
    weights = {
        name.removesuffix(".weight"): weight.float().numpy()
        for name, weight in state.weights.items()
    }
    weights["word"] = np.vstack((weights["word"][rows], weights["word"].mean(axis=0)))  # ANY_WORD
    card = Card(format=FORMAT, shape=state.recipe.shape, words=tuple(state.words[n] for n in rows))
    return {CARD_FILE: card.model_dump_json().encode() + b"\n", WEIGHTS_FILE: pack(weights)}


def artist_for(bundle: Path) -> dict[str, bytes]:
    """The artist's files that a new recogniser in this folder keeps, or else the shipped ones."""
    for folder in (bundle, SHIPPED_MODEL):
        if (folder / CARD_FILE).exists():
            return {name: read_bytes(folder / name) for name in (CARD_FILE, WEIGHTS_FILE)}
    return {}
