"""Adds up the boxes' counts, and writes them as CSV."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from doodlebox.game.modes import MODES
from doodlebox.system.durable import write_durably
from doodlebox_tools.fleet.answers import Counts, Plays, Tally

FORMULA_SIGNS = ("=", "+", "-", "@")
PROMPTED_MODES = {mode.name for mode in MODES if mode.asks_words}
# Each file's name, and the columns that it is split by. Every one is also split by box.
TABLES = {
    "plays": ("day", "hour", "mode", "language"),
    **{f"by-{column}": (column,) for column in ("day", "hour", "mode", "language", "word")},
}


class Row(NamedTuple):
    key: tuple[Any, ...]
    rounds: int
    prompted: int  # the rounds that could be won; Free and Explore ask for no word
    wins: int

    @property
    def success(self) -> float:
        return self.wins / self.prompted if self.prompted else 0.0


def tally(counts: Mapping[str, Counts], *columns: str) -> list[Row]:
    """Rounds and wins for each value of `columns`, in order. "box" is a column too."""
    rounds: Counter[tuple[Any, ...]] = Counter()
    prompted: Counter[tuple[Any, ...]] = Counter()
    wins: Counter[tuple[Any, ...]] = Counter()
    for box, answer in counts.items():
        entries: Iterable[Tally] = answer.words if "word" in columns else answer.plays
        for entry in entries:
            key = tuple(box if column == "box" else getattr(entry, column) for column in columns)
            rounds[key] += entry.rounds
            if not (isinstance(entry, Plays) and entry.mode not in PROMPTED_MODES):
                prompted[key] += entry.rounds
                wins[key] += entry.wins
    return [Row(key, rounds[key], prompted[key], wins[key]) for key in sorted(rounds)]


def write_tables(counts: Mapping[str, Counts], folder: Path) -> None:
    for name, columns in TABLES.items():
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(["box", *columns, "rounds", "prompted", "wins", "success"])
        for row in tally(counts, "box", *columns):
            success = f"{row.success:.3f}" if row.prompted else ""
            writer.writerow([*map(_inert, row.key), row.rounds, row.prompted, row.wins, success])
        # Excel takes a file without the byte order mark for its local code page.
        write_durably(folder / f"{name}.csv", text.getvalue().encode("utf-8-sig"))


def _inert(cell: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, quoted or not."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(FORMULA_SIGNS) else cell
