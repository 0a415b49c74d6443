"""Adds up the boxes' counts. They are kept as arrays, since a fleet's year has a million rows."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from operator import itemgetter
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from doodlebox.game.modes import MODES
from doodlebox_tools.fleet.answers import Counts, Visits

PROMPTED_MODES = {mode.name for mode in MODES if mode.asks_words}
PLAY_COLUMNS = ("day", "hour", "mode", "language")


class Period(NamedTuple):
    """Both days are within it."""

    since: date | None = None
    until: date | None = None

    def holds(self, day: date) -> bool:
        return (self.since or date.min) <= day <= (self.until or date.max)


class Row(NamedTuple):
    key: Any
    rounds: int
    prompted: int  # the rounds that could be won; Free and Explore ask for no word
    wins: int

    @property
    def success(self) -> float:
        return self.wins / self.prompted if self.prompted else 0.0


class Column(NamedTuple):
    values: list[Any]  # each once, in order
    places: NDArray[np.int32]  # of each row's value among them

    @classmethod
    def of(cls, cells: list[Any]) -> Self:
        place = {value: index for index, value in enumerate(sorted(set(cells)))}
        return cls(list(place), np.fromiter(map(place.__getitem__, cells), np.int32, len(cells)))


class Table:
    def __init__(self, rows: Sequence[Mapping[str, Any]], names: Sequence[str]) -> None:
        self.columns = {name: Column.of(list(map(itemgetter(name), rows))) for name in names}
        rounds, wins = (np.fromiter(map(itemgetter(n), rows), np.int32) for n in ("rounds", "wins"))
        asks: Any = True
        if mode := self.columns.get("mode"):
            asks = np.array([name in PROMPTED_MODES for name in mode.values], bool)[mode.places]
        self.sums = (rounds, rounds * asks, wins * asks)

    def by(self, name: str) -> list[Row]:
        values, places = self.columns[name]
        sums = (np.bincount(places, each, len(values)).astype(int).tolist() for each in self.sums)
        return list(map(Row, values, *sums))


class VisitSums:
    def __init__(self, rows: Sequence[Visits]) -> None:
        self.by_day, self.seconds_by_day = Counter[date](), Counter[date]()
        self.by_minutes = Counter[int]()
        for row in rows:
            self.by_day[row["day"]] += row["visits"]
            self.seconds_by_day[row["day"]] += row["seconds"]
            self.by_minutes[row["minutes"]] += row["visits"]


class BoxCounts(NamedTuple):
    plays: Table
    words: Table
    little_words: Table
    visits: VisitSums
    runs_1_0: bool

    @classmethod
    def of(cls, answer: Counts) -> Self:
        words, little_words = Table(answer.words, ["word"]), Table(answer.little_words, ["word"])
        plays, visits = Table(answer.plays, PLAY_COLUMNS), VisitSums(answer.visits or ())
        return cls(plays, words, little_words, visits, answer.visits is None)


def merged(rows: Iterable[Row]) -> list[Row]:
    """One row for each key, in order."""
    alike = defaultdict(list)
    for row in rows:
        alike[row.key].append(row)
    return [total(alike[key], key) for key in sorted(alike)]


def total(rows: Sequence[Row], key: object = None) -> Row:
    rounds, prompted = sum(row.rounds for row in rows), sum(row.prompted for row in rows)
    return Row(key, rounds, prompted, sum(row.wins for row in rows))
