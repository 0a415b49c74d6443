"""The files that settings name: logo, font, language files, packs, and the packs' pictures."""

import hashlib
from collections.abc import Callable
from pathlib import Path

from pydantic import Field

from doodlebox.config.settings import Settings
from doodlebox.config.values import Values, as_yaml, named_values
from doodlebox.errors import DoodleboxError
from doodlebox.formats.fields import Names, Version1
from doodlebox.formats.files import StrictModel, read_bytes, read_yaml, yaml_bytes
from doodlebox.storage.home import SETTINGS_FILE
from doodlebox.storage.shipped import data_file, is_shipped
from doodlebox.system.durable import write_durably

PACKS = "words.packs"
FILE_KEYS = ("theme.logo", "theme.font")
LIST_KEYS = {"languages": "languages", PACKS: "packs"}  # each item a file, or a shipped one's name
COPIES_FOLDER = "files"
MAX_FILE_BYTES = 100_000_000

Files = dict[str, bytes]  # by their place in a folder


class Pack(StrictModel):
    format: Version1 = 1
    words: Names = ()  # if any pack lists some, only those are asked for, and taught words
    pictures: dict[str, Path] = Field(default_factory=dict)  # for words that ship without one


def anchored(values: Values, folder: Path) -> Values:
    """With each path starting from `folder`, so that values from several files can be mixed."""
    return _with_paths(values, lambda _, path: folder.absolute() / path)


def read_values(path: Path) -> Values:
    """What a settings file names, anchored to its folder."""
    return anchored(named_values(read_yaml(path, Settings)), path.parent)


def attachments(values: Values) -> list[Path]:
    """Raises DoodleboxError if one is missing."""
    found: list[Path] = []

    def note(key: str, path: Path) -> Path:
        found.append(_existing(key, path))
        found.extend(_pictures(key, path).values())
        return path

    _with_paths(values, note)
    return found


def picture_paths(values: Values) -> list[Path]:
    """The logo and the packs' pictures."""
    found: list[Path] = []

    def note(key: str, path: Path) -> Path:
        _existing(key, path)
        found.extend([path] if key == "theme.logo" else _pictures(key, path).values())
        return path

    _with_paths(values, note)
    return found


def with_copies(values: Values) -> tuple[Values, Files]:
    """The values with their paths leading to copies, and those copies.

    A copy's place comes from its content, so it is alike on every box and overwrites no other.
    """
    files: Files = {}

    def copy(key: str, path: Path) -> Path:
        content, beside = read_bytes(_existing(key, path), MAX_FILE_BYTES), {}
        if pictures := _pictures(key, path):
            places = {}
            for word, picture in pictures.items():
                drawn = read_bytes(picture, MAX_FILE_BYTES)
                places[word] = f"{_digest(drawn)}/{picture.name}"
                beside[places[word]] = drawn
            content = yaml_bytes(
                read_yaml(path, Pack).model_dump(mode="json") | {"pictures": places}
            )
        folder = Path(COPIES_FOLDER, _digest(content))
        files.update(
            {(folder / n).as_posix(): data for n, data in {path.name: content, **beside}.items()}
        )
        return folder / path.name

    return _with_paths(values, copy), files


def portable(values: Values) -> Files:
    """A settings file and all that it names, wherever that lies, as one folder."""
    moved, files = with_copies(values)
    return files | {SETTINGS_FILE: as_yaml(moved)}


def write_files(folder: Path, files: Files) -> None:
    for name, content in files.items():
        write_durably(folder / name, content)


def _with_paths(values: Values, change: Callable[[str, Path], Path]) -> Values:
    changed = {
        key: change(key, Path(values[key])).as_posix() for key in FILE_KEYS if values.get(key)
    }
    lists = {
        key: [
            name if is_shipped(kind, name) else change(key, Path(name)).as_posix()
            for name in values[key]
        ]
        for key, kind in LIST_KEYS.items()
        if key in values
    }
    return values | changed | lists


def _pictures(key: str, path: Path) -> dict[str, Path]:
    pictures = read_yaml(path, Pack).pictures if key == PACKS else {}
    return {w: _existing(f"{path}: pictures", path.parent / file) for w, file in pictures.items()}


def _existing(key: str, path: Path) -> Path:
    if key in LIST_KEYS:
        return data_file(LIST_KEYS[key], str(path), Path())
    if not path.is_file():
        raise DoodleboxError(f"{key}: there is no file {path}")
    return path


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]
