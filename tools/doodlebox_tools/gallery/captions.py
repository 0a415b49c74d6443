"""Titles, rooms and keywords from a spreadsheet's CSV file."""

import io
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from doodlebox.errors import DoodleboxError
from doodlebox.formats.files import read_text
from doodlebox.formats.labels import caseless
from doodlebox.formats.table import read_rows
from doodlebox_tools.gallery.pictures import Warn

MAX_BYTES = 100_000_000
MAX_SHOWN_CHARS = 500
MAX_PATH_CHARS = 4096
COLUMNS = {
    "file": ("file", "filename", "filepath", "path", "picture", "image", "photo"),
    "title": ("title", "caption"),
    "room": ("room", "location", "gallery"),
    "keywords": ("keywords", "keyword", "tags"),
}


class Caption(NamedTuple):
    title: str = ""
    room: str = ""
    keywords: tuple[str, ...] = ()


class BadRowError(ValueError):
    pass


def read_captions(
    path: Path, pictures: Sequence[str], warn: Warn, encoding: str = "utf-8-sig"
) -> dict[str, Caption]:
    """By picture. A row for a picture that is not there is named and passed over."""
    captions: dict[str, Caption] = {}
    lines: dict[str, int] = {}
    finder, strays = _Finder(pictures), []
    text = io.StringIO(_text(path, encoding), newline="")
    for line, cells in read_rows(path, text, COLUMNS, least=2):
        try:
            caption, picture = _caption(cells), finder.find(cells["file"])
            if picture is None:
                strays.append(f"{path}: line {line}: no picture named {cells['file']!r}")
            elif captions.setdefault(picture, caption) != caption:
                raise BadRowError(f"{picture} has another caption on line {lines[picture]}")
            else:
                lines[picture] = line
        except BadRowError as error:
            raise DoodleboxError(f"{path}: line {line}: {error}") from None
    if not strays and not captions:
        warn(f"{path}: no rows below the column names")
    if strays and not captions:
        raise DoodleboxError(
            f"{strays[0]}, and no other row names one; write them as {pictures[0]}"
        )
    for stray in strays:
        warn(f"{stray}; row skipped")
    return captions


def _caption(cells: dict[str, str]) -> Caption:
    title, room = (_one_line(cells.get(column, "")) for column in ("title", "room"))
    if max(len(title), len(room)) > MAX_SHOWN_CHARS:
        raise BadRowError(f"a title or room is over the limit of {MAX_SHOWN_CHARS} characters")
    keywords = (keyword.strip() for keyword in re.split(r"[,;|\r\n]", cells.get("keywords", "")))
    return Caption(title, room, tuple(filter(None, keywords)))


def _one_line(text: str) -> str:
    """Without control characters, which the screen's font cannot draw."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", unicodedata.normalize("NFC", text)).split())


def _text(path: Path, encoding: str) -> str:
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise DoodleboxError(f'{path}: not a CSV file; save it as "CSV UTF-8"')
    remedy = 'save it as "CSV UTF-8", or name its --encoding, such as cp1252 or utf-16'
    try:
        return read_text(path, MAX_BYTES, encoding, remedy)
    except LookupError:
        raise DoodleboxError(f"--encoding {encoding}: no such text encoding") from None


class _Finder:
    """Matches a cell to a picture: by its path, or else loosely, where only one picture fits."""

    def __init__(self, pictures: Sequence[str]) -> None:
        self._exact = set(pictures)
        self._whole: dict[str, list[str]] = {}
        self._short: dict[str, list[str]] = {}
        for picture in pictures:
            path = _loose(picture)
            self._whole.setdefault(str(path), []).append(picture)
            for name in {path.name, path.stem, str(path.with_suffix(""))}:
                self._short.setdefault(name, []).append(picture)

    def find(self, cell: str) -> str | None:
        if cell in self._exact:
            return cell
        if len(cell) > MAX_PATH_CHARS:
            raise BadRowError(f"a file's name is over the limit of {MAX_PATH_CHARS:,} characters")
        path = _loose(cell)
        # A full path from another computer ends on the picture's.
        endings = ("/".join(path.parts[start:]) for start in range(len(path.parts)))
        fits = next(filter(None, map(self._whole.get, endings)), self._short.get(str(path), []))
        if len(fits) > 1:
            raise BadRowError(f"{cell!r} could be {fits[0]} or {fits[1]}; write its whole path")
        return fits[0] if fits else None


def _loose(path: str) -> PurePosixPath:
    return PurePosixPath(caseless(path).replace("\\", "/"))
