"""What each kind of update is made of. The host sends these files, and the box stages them."""

import hashlib
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from doodlebox.config.attachments import attachments, read_values
from doodlebox.errors import DoodleboxError
from doodlebox.gallery import index
from doodlebox.recognition.bundle import MANIFEST_FILE, Bundle
from doodlebox.storage.home import DATA, INVENTORY_LAYER, SENT_LAYER, SETTINGS_FILE, has_layers
from doodlebox.storage.slots import Kind
from doodlebox.storage.word_book import BOOK_FILE, WordBook
from doodlebox.updating import archive

SIGNS = {
    BOOK_FILE: Kind.WORDS,
    "*.whl": Kind.RELEASE,
    MANIFEST_FILE: Kind.MODEL,
    index.MANIFEST_FILE: Kind.GALLERY,
}


class Contents(NamedTuple):
    name: str
    files: dict[str, Path]  # by their place in the version's folder

    def version(self) -> str:
        """The same on the host and on every box."""
        digest = hashlib.sha256()
        for name, path in sorted(self.files.items()):
            with path.open("rb") as file:
                digest.update(name.encode() + hashlib.file_digest(file, "sha256").digest())
        plain = re.sub(r"[^A-Za-z0-9.]+", "-", self.name).strip(".-")[:40] or "unnamed"
        return f"{plain}-{digest.hexdigest()[:10]}"


def kind_of(folder: Path) -> Kind:
    for sign, kind in SIGNS.items():
        if any(folder.glob(sign)):
            return kind
    if not folder.exists():
        raise DoodleboxError(f"{folder}: no such folder")
    hint = "; send settings with `fleet config`" if folder.suffix in (".yaml", ".yml") else ""
    raise DoodleboxError(
        f"{folder}: not a folder of wheels, a bundle, a picture index or taught words{hint}"
    )


def contents(kind: Kind, source: Path) -> Contents:
    """Raises DoodleboxError if `source` is not a whole thing of this kind."""
    return _READERS[kind](source)


def _model(folder: Path) -> Contents:
    bundle = Bundle.open(folder)
    return Contents(bundle.manifest.name, {n: folder / n for n in (MANIFEST_FILE, *bundle.files)})


def _settings(source: Path) -> Contents:
    """A folder of layers; or else one file that holds all the settings, as 1.0 kept them."""
    if not has_layers(source):
        path = source / SETTINGS_FILE if source.is_dir() else source
        return Contents("settings", _with_attachments(path))

    def layer(place: Path) -> dict[str, Path]:
        return {
            f"{place.parent}/{n}": path for n, path in _with_attachments(source / place).items()
        }

    sent = Contents("settings", layer(SENT_LAYER))
    if not (source / INVENTORY_LAYER).exists():
        return sent
    return Contents(sent.version(), sent.files | layer(INVENTORY_LAYER))


def _with_attachments(path: Path) -> dict[str, Path]:
    values, folder, files = read_values(path), path.parent.absolute(), {SETTINGS_FILE: path}
    try:
        needed = attachments(values)
    except DoodleboxError as error:
        raise DoodleboxError(f"{path}: {error}") from None
    for file in (file for file in needed if DATA not in file.parents):
        if not file.is_relative_to(folder) or ".." in file.relative_to(folder).parts:
            raise DoodleboxError(f"{path}: {file} must be a file in this one's folder, or below it")
        files[file.relative_to(folder).as_posix()] = file
    return files


def _gallery(folder: Path) -> Contents:
    return Contents("pictures", {name: folder / name for name in index.index_files(folder)})


def _words(folder: Path) -> Contents:
    book = WordBook.open(folder)
    return Contents("words", {name: folder / name for name in (BOOK_FILE, *book.files)})


def _release(folder: Path) -> Contents:
    ours = list(folder.glob("doodlebox-*.whl"))
    if len(ours) != 1:
        raise DoodleboxError(f"{folder}: expected one doodlebox wheel here, and found {len(ours)}")
    wheels = sorted(folder.glob("[!.]*.whl"))  # a Mac leaves a ._NAME beside each file on a stick
    for wheel in wheels:
        archive.verify(wheel)
    return Contents(ours[0].name.split("-")[1], {wheel.name: wheel for wheel in wheels})


_READERS: dict[Kind, Callable[[Path], Contents]] = {
    Kind.MODEL: _model,
    Kind.SETTINGS: _settings,
    Kind.GALLERY: _gallery,
    Kind.WORDS: _words,
    Kind.RELEASE: _release,
}
