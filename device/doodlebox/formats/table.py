"""CSV as spreadsheets save it: any usual delimiter, title rows, blank rows, loose column names."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice, product
from pathlib import Path
from typing import NamedTuple

from doodlebox.errors import DoodleboxError

DELIMITERS = ",;\t|"
MAX_TITLE_ROWS = 10
MAX_HEADER_CHARS = 100_000
MAX_CELL_CHARS = 64_000_000

Columns = Mapping[str, Sequence[str]]  # each with the names that it goes by, likeliest first


class _Header(NamedTuple):
    line: int
    delimiter: str
    names: list[str]
    places: dict[str, int]


def read_rows(
    path: Path, lines: Iterator[str], columns: Columns, *, least: int = 1
) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row's first line, and its cells by column.

    The file must have `least` of the columns, and the first among them.
    """
    csv.field_size_limit(MAX_CELL_CHARS)
    head = list(islice(lines, MAX_TITLE_ROWS + 1))
    header = _find_header(path, head, columns, least)
    delimiter, width = header.delimiter, len(header.names)
    # Strict quoting catches a quote left open, but would also refuse a space after a closing one.
    padding = re.compile(rf'" +(?={re.escape(delimiter)}|\r?$)')
    body = (padding.sub('"', text) for text in chain(head[header.line :], lines))
    rows = csv.reader(body, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = header.line + 1
    try:
        for row in rows:
            cells = [cell.strip() for cell in row] + [""] * (width - len(row))
            if any(cells[width:]):
                remedy = f"put quotes around text that holds {delimiter!r}"
                cause = f"{len(row)} cells under {width} column names; {remedy}"
                raise DoodleboxError(f"{path}: line {line}: {cause}")
            if any(cells) and not _is_header_again(cells, header):
                yield line, {column: cells[place] for column, place in header.places.items()}
            line = header.line + rows.line_num + 1
    except csv.Error as error:
        raise DoodleboxError(f"{path}: line {line}: {error}; check its quotes") from None


def _find_header(path: Path, head: list[str], columns: Columns, least: int) -> _Header:
    """The column names lie below any title rows, and show which delimiter is in use."""
    needed, *others = columns
    headers = []
    for (line, text), delimiter in product(enumerate(head, 1), DELIMITERS):
        cells = csv.reader([text[:MAX_HEADER_CHARS]], delimiter=delimiter, skipinitialspace=True)
        names = [_name(cell) for cell in next(cells, [])]
        present = {c: [name for name in known if name in names] for c, known in columns.items()}
        places = {column: names.index(found[0]) for column, found in present.items() if found}
        if needed in places and len(places) >= least:
            headers.append(_Header(line, delimiter, names, places))
    if not headers:
        also = f", and any of {', '.join(others)}" if least > 1 else ""
        cause = f'no row of column names in the first lines; it needs "{needed}"{also}'
        raise DoodleboxError(f"{path}: {cause}")
    header = max(headers, key=lambda found: (len(found.places), sum(map(bool, found.names))))
    for name in (header.names[place] for place in header.places.values()):
        if header.names.count(name) > 1:
            raise DoodleboxError(f"{path}: line {header.line}: two columns are named {name}")
    return header


def _is_header_again(cells: list[str], header: _Header) -> bool:
    """As where two files were joined."""
    return all(_name(cell) == name for cell, name in zip(cells, header.names, strict=False))


def _name(cell: str) -> str:
    return re.sub(r"[\W_]+", "", cell[:60].lower())
