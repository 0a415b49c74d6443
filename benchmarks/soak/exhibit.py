"""The settings and the picture index that a soak plays on."""

import io
import json
from pathlib import Path

import pygame
from tests.updating import specimens

from doodlebox.gallery.cards import Card
from doodlebox.gallery.index import Index
from doodlebox.kiosk.ui import art
from doodlebox.sketch import doodles
from doodlebox.storage.home import DATA
from doodlebox_tools.gallery.writer import Origin, write_index

# The visitors can draw only our doodles, so they miss these.
OTHER_WORDS = ("bear", "guitar", "hot air balloon", "octopus", "The Eiffel Tower")


def settings(folder: Path, **more: object) -> Path:
    folder.mkdir(exist_ok=True)
    (folder / "pack.yaml").write_text(json.dumps({"words": [*doodles.WORDS, *OTHER_WORDS]}))
    game = {"visit_minutes": 5, "in_time_seconds": 60, "idle_seconds": 25}
    usual = {"display": {"size": "800x480"}, "game": game, "words": {"packs": ["pack.yaml"]}}
    (folder / "doodlebox.yaml").write_text(json.dumps(usual | more))
    return folder / "doodlebox.yaml"


def picture_index(folder: Path) -> Path:
    """The tests' index, with a picture that can be shown, under the folder's name."""
    index, jpeg = Index.open(specimens.picture_index(folder)), io.BytesIO()
    pygame.image.save(art.picture(DATA / "pictures/cat.svg", 256, 256), jpeg, "jpg")
    origin = Origin(index.manifest.model, "none", index.manifest.labels)
    card = Card("cat.jpg", folder.name, "Hall", jpeg.getvalue())
    write_index(folder, origin, index.tables, [card])
    return folder
