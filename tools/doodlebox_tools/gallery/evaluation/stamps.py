"""Tux Paint's stamps as a test collection: real pictures, with captions that say what they show."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from doodlebox.errors import DoodleboxError
from doodlebox.gallery.spotter import words_of
from doodlebox_tools.gallery.pictures import find_pictures

LEFT_OUT = "symbols/"
# Captions that end on a class without showing it (model-labelled). Their pictures have no class.
FALSE_ENDINGS = (
    "cemetery marker",
    "closest to the sun",
    "grave marker",
    "hospital",  # a road sign
    "jack o lantern",
    "sea lion",
    "trophy cup",
)


class Stamp(NamedTuple):
    path: str
    caption: str
    word: str | None


def read_stamps(folder: Path, labels: Sequence[str]) -> list[Stamp]:
    if not folder.is_dir():
        raise DoodleboxError(f"{folder}: no such folder; install tuxpaint-stamps-default")
    stamps = []
    for path in find_pictures(folder, lambda _: None):
        if path.endswith(".png") and not path.startswith(LEFT_OUT):
            notes = (folder / path).with_suffix(".txt")
            text = notes.read_text(encoding="utf-8") if notes.exists() else ""
            caption = text.partition("\n")[0].strip()
            stamps.append(Stamp(path, caption, class_of(caption, labels)))
    if not any(stamp.word for stamp in stamps):
        raise DoodleboxError(f"{folder}: no stamp's caption ends on a word that the model knows")
    return stamps


def class_of(caption: str, labels: Sequence[str]) -> str | None:
    """The longest label that the caption ends on."""
    text = " ".join(["", *words_of(caption)])
    if text.endswith(FALSE_ENDINGS):
        return None
    endings = [label for label in labels if text.endswith(" ".join(["", *words_of(label)]))]
    return max(endings, key=len, default=None)
