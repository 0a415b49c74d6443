"""A pretend museum to try search on: the game's own word pictures, with titles and rooms."""

import csv
from collections.abc import Sequence
from pathlib import Path

import pygame

from doodlebox.config.attachments import Pack
from doodlebox.formats.files import read_yaml
from doodlebox.kiosk.venue import shipped_pictures
from doodlebox.storage.home import DATA
from doodlebox_tools.gallery.pictures import WORKING_PX

ROOMS = {"animals": "Animal Hall", "food": "Kitchen", "transport": "Transport Hall"}  # by pack
OTHER_ROOM = "Main Hall"


def write_collection(folder: Path, labels: Sequence[str]) -> Path:
    """Fills `folder` with PNG files, and returns the path of their captions."""
    packs = {room: read_yaml(DATA / "packs" / f"{pack}.yaml", Pack) for pack, room in ROOMS.items()}
    rooms = {word: room for room, pack in packs.items() for word in pack.words}
    captions = folder / "captions.csv"
    with captions.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(("file", "title", "room", "keywords"))
        for word, source in shipped_pictures(labels).items():
            name = f"{source.stem}.png"
            pygame.image.save(pygame.image.load_sized_svg(source, (WORKING_PX,) * 2), folder / name)
            rows.writerow((name, word[0].upper() + word[1:], rooms.get(word, OTHER_ROOM), word))
    return captions
