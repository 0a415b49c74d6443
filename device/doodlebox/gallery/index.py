"""A picture index as it ships: search tables, cards, and a manifest with their checksums."""

import hashlib
import os
import weakref
from pathlib import Path
from typing import Annotated, NamedTuple, Self
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from doodlebox.errors import DoodleboxError
from doodlebox.formats.files import StrictModel, known_format, read_json
from doodlebox.gallery.cards import Card
from doodlebox.gallery.shapes import CODE_LENGTH, HASH_WORDS, VIEWS, Bits, Codes
from doodlebox.recognition.bundle import FileName
from doodlebox.recognition.runtime import Vector

FORMAT = 1
MANIFEST_FILE = "index.json"
MAX_PICTURES = 250_000
CLASSES_A_PICTURE = 8
LOOK_WORDS = 4
REMEDY = "copy or build the index again"


class Part(StrictModel):
    file: FileName
    size: int
    sha256: str


class Manifest(StrictModel):
    format: Annotated[int, known_format(FORMAT)]
    model: str  # the version of the bundle whose embeddings the shapes are
    image_text_model: str
    labels: Annotated[tuple[str, ...], Field(min_length=1)]
    pictures: Annotated[int, Field(ge=1, le=MAX_PICTURES)]
    tables: Part
    cards: Part


class Tables(NamedTuple):
    """All that a search holds in memory. What is scanned whole has the pictures last."""

    classes: NDArray[np.uint16]  # rank x picture: its likeliest labels, best first
    affinities: Vector  # rank x picture: how surely it shows each of those
    looks: Bits  # word x picture: a hash of its image-text embedding, for "more like this"
    bits: Bits  # view x word x picture: a hash of `codes`
    codes: Codes  # picture x view x length
    centre: Vector  # with `projection`, turns an embedding into a code
    projection: Vector
    card_offsets: NDArray[np.int64]

    def fits(self, manifest: Manifest) -> bool:
        count, width = manifest.pictures, self.centre.size
        layout: list[tuple[object, object]] = [
            ((CLASSES_A_PICTURE, count), np.uint16),
            ((CLASSES_A_PICTURE, count), np.float32),
            ((LOOK_WORDS, count), np.uint64),
            ((VIEWS, HASH_WORDS, count), np.uint64),
            ((count, VIEWS, CODE_LENGTH), np.int8),
            ((width,), np.float32),
            ((width, CODE_LENGTH), np.float32),
            ((count + 1,), np.int64),
        ]
        found = [(table.shape, table.dtype) for table in self]
        return (
            found == layout
            and int(self.classes.max()) < len(manifest.labels)
            and 0 <= self.card_offsets.min() <= self.card_offsets.max() <= manifest.cards.size
        )


class Index:
    """Keeps its cards file open, so an update on disk cannot change an index in use."""

    def __init__(self, folder: Path, manifest: Manifest, tables: Tables) -> None:
        self.folder, self.manifest, self.tables = folder, manifest, tables
        self._cards = os.open(folder / manifest.cards.file, os.O_RDONLY)
        weakref.finalize(self, os.close, self._cards)

    @classmethod
    def open(cls, folder: Path) -> Self:
        """Checks the tables now. Cards can fill gigabytes, so each is checked when it is read."""
        manifest = _read_manifest(folder)
        try:
            _check(folder, manifest.tables)
            _check(folder, manifest.cards, size_only=True)
            return cls(folder, manifest, _read_tables(folder, manifest))
        except OSError as error:
            raise DoodleboxError(f"{error.filename or folder}: {error.strerror}") from None

    def __len__(self) -> int:
        return self.manifest.pictures

    def card(self, number: int) -> Card:
        start, end = self.tables.card_offsets[number : number + 2].tolist()
        try:
            return Card.unpack(os.pread(self._cards, end - start, start))
        except (OSError, ValueError) as error:
            path = self.folder / self.manifest.cards.file
            raise DoodleboxError(f"{path}: picture {number}: {error}; {REMEDY}") from None


def index_files(folder: Path) -> list[str]:
    """The names of the files that make up the index, after checking every byte of them."""
    manifest = Index.open(folder).manifest
    _check(folder, manifest.cards)
    return [MANIFEST_FILE, manifest.tables.file, manifest.cards.file]


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST_FILE
    if os.path.isdir(folder) and not os.path.lexists(path):
        raise DoodleboxError(f"{folder}: no {MANIFEST_FILE}; build one with doodlebox-tools index")
    return read_json(path, Manifest)


def _check(folder: Path, part: Part, *, size_only: bool = False) -> None:
    path = folder / part.file
    if path.stat().st_size != part.size or not (size_only or sha256_of(path) == part.sha256):
        raise DoodleboxError(f"{path}: does not match its checksum in {MANIFEST_FILE}; {REMEDY}")


def _read_tables(folder: Path, manifest: Manifest) -> Tables:
    path = folder / manifest.tables.file
    try:
        with np.load(path, allow_pickle=False) as arrays:
            tables = Tables(*(arrays[name] for name in Tables._fields))
        if tables.fits(manifest):
            return tables
    except (BadZipFile, EOFError, KeyError, TypeError, ValueError):
        pass
    raise DoodleboxError(f"{path}: not the tables that {MANIFEST_FILE} describes; {REMEDY}")
