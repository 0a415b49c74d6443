"""The folder, the settings and the picture index that a soak plays on."""

import io
import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from tests.updating import specimens

from doodlebox.gallery.cards import Card
from doodlebox.gallery.index import Index
from doodlebox.kiosk.ui import art
from doodlebox.sketch import doodles
from doodlebox.storage.home import DATA, Home
from doodlebox_tools.gallery.writer import Origin, write_index

# The visitors can draw only our doodles, so they miss these.
OTHER_WORDS = ("bear", "guitar", "hot air balloon", "octopus", "The Eiffel Tower")
MEMORY = Path("/dev/shm")  # for files that must not count as writes to the card
USUAL = {
    "languages": ["en", "es", "de", "ja", "ar", "hi"],
    "display": {"size": "800x480"},
    "game": {"visit_minutes": 5, "in_time_seconds": 60, "idle_seconds": 25},
    "words": {"packs": ["pack.yaml"]},
    "learning": {"from_visitors": True},
    "souvenir": {"page": "https://museum.example/souvenir.html"},
}


@contextmanager
def new_box() -> Iterator[Home]:
    """Its temporary files lie beside its home, and `run` is in memory, as on a box."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory(dir=MEMORY) as run:
        home, temporary = Home(Path(folder, "home")), Path(folder, "tmp")
        settings(home.root)
        home.run.symlink_to(run)
        temporary.mkdir()
        os.environ.update(DOODLEBOX_HOME=str(home.root), TMPDIR=str(temporary))
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        tempfile.tempdir = str(temporary)
        yield home


def settings(folder: Path, **more: object) -> Path:
    folder.mkdir(exist_ok=True)
    (folder / "pack.yaml").write_text(json.dumps({"words": [*doodles.WORDS, *OTHER_WORDS]}))
    (folder / "doodlebox.yaml").write_text(json.dumps(USUAL | more))
    return folder / "doodlebox.yaml"


def picture_index(folder: Path) -> Path:
    """The tests' index, with a picture that can be shown, under the folder's name."""
    index, jpeg = Index.open(specimens.picture_index(folder)), io.BytesIO()
    pygame.image.save(art.picture(DATA / "pictures/cat.svg", 256, 256), jpeg, "jpg")
    origin = Origin(index.manifest.model, "none", index.manifest.labels)
    card = Card("cat.jpg", folder.name, "Hall", jpeg.getvalue())
    write_index(folder, origin, index.tables, [card])
    return folder
