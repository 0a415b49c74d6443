"""The words that a box was taught: a folder with words.json, and each word's examples and picture.

Those files are named by their content, which shows damage and lets two books be merged.
"""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Self

import numpy as np
import orjson
from pydantic import AfterValidator, Field, model_validator

from doodlebox.errors import DoodleboxError
from doodlebox.formats.fields import Version1
from doodlebox.formats.files import StrictModel, read_bytes, read_json
from doodlebox.formats.labels import plain_word
from doodlebox.sketch.simplify import simplified
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.home import Home
from doodlebox.system.durable import write_durably

BOOK_FILE = "words.json"
MOST_WORDS, MOST_LETTERS = 200, 40
MAX_FILE_BYTES = 20_000_000
SIDE, TOLERANCE = 1000, 2.0


def checked_name(text: str) -> str:
    if not (plain_word(text) and text.isprintable() and len(text) <= MOST_LETTERS):
        raise ValueError(f"a name has 1 to {MOST_LETTERS} letters, on one line")
    return text


Name = Annotated[str, AfterValidator(checked_name)]
FileName = Annotated[str, Field(pattern=r"^[0-9a-f]{16}\.[a-z]{3,4}$")]


class TaughtWord(StrictModel):
    word: Name
    names: dict[str, tuple[Name, Name]]  # by language: alone, and with its article
    examples: FileName
    count: Annotated[int, Field(ge=1)]
    points: float  # the mean over its examples, as Quick, Draw! counts them
    picture: FileName
    picture_is_given: bool = False  # else it is the best example


class Contents(StrictModel):
    format: Version1 = 1
    words: Annotated[tuple[TaughtWord, ...], Field(max_length=MOST_WORDS)]

    @model_validator(mode="after")
    def _each_once(self) -> Self:
        if len({plain_word(taught.word) for taught in self.words}) < len(self.words):
            raise ValueError("a word is listed twice")
        return self


@dataclass(frozen=True)
class WordBook:
    """Holds the files' bytes, so an update on disk cannot change a book in use."""

    words: tuple[TaughtWord, ...] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    folder: Path = Path()
    cache: Path | None = None  # where what is worked out from the examples may be kept

    @classmethod
    def of(cls, home: Home) -> Self:
        folder = home.words
        return replace(cls.open(folder), cache=home.words_cache) if folder else cls()

    @classmethod
    def open(cls, folder: Path, less: Sequence[TaughtWord] = ()) -> Self:
        """Words left out are not read, so a damaged one can be replaced or forgotten."""
        unwanted = {plain_word(taught.word) for taught in less}
        words = tuple(t for t in listed_in(folder) if plain_word(t.word) not in unwanted)
        files = {}
        for taught in words:
            for name in _files_of([taught]):
                files[name] = read_bytes(folder / name, MAX_FILE_BYTES)
                if name != file_name(files[name], Path(name).suffix):
                    remedy = f"install {taught.word} again, forget it, or restore a backup"
                    raise DoodleboxError(f"{folder / name}: damaged; {remedy}")
        return cls(words, files, folder)

    def find(self, word: str) -> TaughtWord | None:
        return next((t for t in self.words if plain_word(t.word) == plain_word(word)), None)

    def examples_of(self, taught: TaughtWord) -> list[Sketch]:
        try:
            records = orjson.loads(self.files[taught.examples])
            found = [
                replace(Sketch.from_strokes(r["drawing"]), ordered=r["ordered"]) for r in records
            ]
            if len(found) == taught.count and not any(one.is_blank for one in found):
                return found
        except (KeyError, TypeError, ValueError):
            pass
        cause = f"not the {taught.count} examples of {taught.word}; teach it again"
        raise DoodleboxError(f"{self.folder / taught.examples}: {cause}")

    def joined_by(self, other: "WordBook") -> Self:
        """Of a word that both have, the other's version."""
        by_word = {plain_word(taught.word): taught for taught in (*self.words, *other.words)}
        if len(by_word) > MOST_WORDS:
            raise DoodleboxError(f"a box holds {MOST_WORDS} taught words at most; forget some")
        words = tuple(by_word[word] for word in sorted(by_word))
        return replace(self, words=words, files={**self.files, **other.files})

    def save(self, folder: Path) -> None:
        for name in _files_of(self.words):
            write_durably(folder / name, self.files[name])
        listing = Contents(words=self.words).model_dump_json(indent=1)
        write_durably(folder / BOOK_FILE, listing.encode() + b"\n")


def as_kept(sketch: Sketch) -> Sketch:
    """In whole numbers from 0 to SIDE, with no more points than its shape needs."""
    plain = simplified(sketch.fitted(SIDE / 2 * (1 + 1j), SIDE), TOLERANCE)
    return replace(plain, points=np.rint(plain.points), ordered=sketch.ordered)


def listed_in(folder: Path) -> tuple[TaughtWord, ...]:
    return read_json(folder / BOOK_FILE, Contents).words


def examples_file(examples: Sequence[Sketch]) -> bytes:
    """In the layout of Quick, Draw!, so that `doodlebox guess` and `teach` read it."""
    return orjson.dumps(
        [
            {"drawing": [[list(map(int, axis)) for axis in line] for line in sketch.strokes()]}
            | {"ordered": sketch.ordered}
            for sketch in examples
        ]
    )


def file_name(content: bytes, suffix: str) -> str:
    return hashlib.sha256(content).hexdigest()[:16] + suffix


def _files_of(words: Sequence[TaughtWord]) -> list[str]:
    return [name for taught in words for name in (taught.examples, taught.picture)]
