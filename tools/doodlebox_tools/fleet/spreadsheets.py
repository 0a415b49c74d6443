"""The boxes' counts as CSV files."""

import codecs
import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from doodlebox.system.durable import replacing
from doodlebox_tools.fleet.tallies import PLAY_COLUMNS, BoxCounts, Table

FORMULA_SIGNS = ("=", "+", "-", "@")
SUMS = ("rounds", "prompted", "wins", "success")
# Each file's name, with the table and the column that it is split by.
SPLITS = {
    **{f"by-{column}": ("plays", column) for column in PLAY_COLUMNS},
    "by-word": ("words", "word"),
    "by-word-little-ones": ("little_words", "word"),
}


def write_tables(counts: Mapping[str, BoxCounts], folder: Path) -> None:
    boxes = sorted(counts.items())
    plays = (_every_row(box, found.plays) for box, found in boxes)
    _write(folder / "plays.csv", [*PLAY_COLUMNS, *SUMS], plays)
    for name, (table, column) in SPLITS.items():
        lines = (
            f"{_cell(box)},{_cell(key)},{_sums(*sums)}"
            for box, found in boxes
            for key, *sums in getattr(found, table).by(column)
        )
        _write(folder / f"{name}.csv", [column, *SUMS], lines)
    visits = (
        f"{_cell(box)},{day},{count},{found.visits.seconds_by_day[day]}\r\n"
        for box, found in boxes
        for day, count in found.visits.by_day.items()
    )
    _write(folder / "visits.csv", ["day", "visits", "seconds"], visits)


def _write(path: Path, columns: Sequence[str], texts: Iterable[str]) -> None:
    with replacing(path) as file:
        # Excel takes a file without the byte order mark for its local code page.
        file.write(codecs.BOM_UTF8 + f"box,{','.join(columns)}\r\n".encode())
        file.writelines(map(str.encode, texts))


def _every_row(box: str, plays: Table) -> str:
    columns = list(plays.columns.values())
    order = np.lexsort([column.places for column in reversed(columns)])
    cells = [np.array(list(map(_cell, values)), object)[at[order]] for values, at in columns]
    sums = map(_sums, *(each[order].tolist() for each in plays.sums))
    return "".join(map(",".join, zip([_cell(box)] * len(order), *cells, sums, strict=True)))


@cache
def _sums(rounds: int, prompted: int, wins: int) -> str:
    return f"{rounds},{prompted},{wins},{f'{wins / prompted:.3f}' if prompted else ''}\r\n"


@cache
def _cell(value: object) -> str:
    """A spreadsheet runs a cell that starts like a formula, quoted or not."""
    is_formula = isinstance(value, str) and value.lstrip().startswith(FORMULA_SIGNS)
    csv.writer(text := io.StringIO()).writerow([f"'{value}" if is_formula else value])
    return text.getvalue().removesuffix("\r\n")
