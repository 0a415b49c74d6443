"""The languages and word packs that ship with the box, which settings call by name."""

import os
from pathlib import Path

from doodlebox.errors import DoodleboxError
from doodlebox.formats.labels import plain_word
from doodlebox.storage.home import DATA


def shipped(kind: str) -> dict[str, Path]:
    """`kind` is "languages" or "packs"."""
    return {path.stem: path for path in sorted((DATA / kind).glob("*.yaml"))}


def is_shipped(kind: str, name: str) -> bool:
    return plain_word(name) in shipped(kind)


def data_file(kind: str, name: str, folder: Path) -> Path:
    """A shipped language or pack by its name, or else the venue's file, relative to `folder`."""
    names = shipped(kind)
    path = names.get(plain_word(name), folder / name)
    if not os.path.isfile(path):  # unlike Path's, false for a name that is too long
        raise DoodleboxError(
            f"{kind}: {path.name} is neither one of {', '.join(names)} nor a file in {path.parent}"
        )
    return path
