"""Titles, rooms and keywords from a spreadsheet's CSV file."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from doodlebox.errors import DoodleboxError
from doodlebox.files import read_bytes
from doodlebox_tools.gallery.pictures import Warn

MAX_BYTES = 100_000_000
MAX_TITLE_ROWS = 10
MAX_SHOWN_CHARS = 500
COLUMNS = {  # each with its other names, likeliest first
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
    for line, cells in _rows(path, encoding):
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
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", text).split())


def _rows(path: Path, encoding: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row's first line, and its cells by column."""
    lines = io.StringIO(_text(path, encoding), newline="")
    header_line, delimiter, names = _header(path, lines)
    columns = _columns(names)
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = header_line + 1
    try:
        for row in rows:
            cells = [cell.strip() for cell in row]
            if any(cells[len(names) :]):
                cause = f"put quotes around text that holds {delimiter!r}"
                raise BadRowError(f"{len(cells)} cells under {len(names)} column names; {cause}")
            if any(cells) and _names(cells) != names:
                cells += [""] * len(names)
                yield line, {column: cells[place] for column, place in columns.items()}
            line = header_line + rows.line_num + 1
    except BadRowError as error:
        raise DoodleboxError(f"{path}: line {line}: {error}") from None
    except csv.Error as error:
        raise DoodleboxError(f"{path}: line {line}: {error}; check its quotes") from None


def _text(path: Path, encoding: str) -> str:
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise DoodleboxError(f'{path}: not a CSV file; save it as "CSV UTF-8"')
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        raise DoodleboxError(f"{path}: over the limit of {MAX_BYTES:,} bytes")
    try:
        return read_bytes(path).decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        remedy = 'save it as "CSV UTF-8", or name its --encoding, such as cp1252 or utf-16'
        raise DoodleboxError(f"{path}: line {line}: not {error.encoding} text; {remedy}") from None
    except LookupError:
        raise DoodleboxError(f"--encoding {encoding}: no such text encoding") from None


def _header(path: Path, lines: Iterator[str]) -> tuple[int, str, list[str]]:
    """The column names lie below any title rows, and show which delimiter is in use."""
    for number, line in zip(range(1, MAX_TITLE_ROWS + 2), lines, strict=False):
        for delimiter in ",;\t|":
            start = line[: csv.field_size_limit()]
            names = _names(
                next(csv.reader([start], delimiter=delimiter, skipinitialspace=True), [])
            )
            columns = _columns(names)
            if "file" in columns and len(columns) > 1:
                if twice := [names[at] for at in columns.values() if names.count(names[at]) > 1]:
                    raise DoodleboxError(f"{path}: line {number}: two columns are named {twice[0]}")
                return number, delimiter, names
    wanted = '"file", and any of "title", "room" and "keywords"'
    raise DoodleboxError(f"{path}: no row of column names in the first lines; it needs {wanted}")


def _names(cells: Sequence[str]) -> list[str]:
    return [re.sub(r"[\W_]", "", cell.lower()) for cell in cells]


def _columns(names: list[str]) -> dict[str, int]:
    found = {column: [n for n in known if n in names] for column, known in COLUMNS.items()}
    return {column: names.index(present[0]) for column, present in found.items() if present}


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
        path = _loose(cell)
        # A full path from another computer ends on the picture's.
        endings = ("/".join(path.parts[start:]) for start in range(len(path.parts)))
        fits = next(filter(None, map(self._whole.get, endings)), self._short.get(str(path), []))
        if len(fits) > 1:
            raise BadRowError(f"{cell!r} could be {fits[0]} or {fits[1]}; write its whole path")
        return fits[0] if fits else None


def _loose(path: str) -> PurePosixPath:
    return PurePosixPath(unicodedata.normalize("NFC", path).casefold().replace("\\", "/"))
