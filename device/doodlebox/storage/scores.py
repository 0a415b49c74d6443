"""Boards and play counts in SQLite. No drawing is ever stored, and no fault here stops play."""

import logging
import sqlite3
from collections.abc import Callable
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from doodlebox.game.names import Name
from doodlebox.storage import score_database

COUNT_UP = "ON CONFLICT DO UPDATE SET rounds = rounds + 1, wins = wins + excluded.wins"
NO_WORD = ""  # a round with no word; counting it in `words` too keeps the totals quick
BOARD = "FROM scores WHERE mode = ? AND little = ? AND NOT hidden"

Statement = tuple[str, tuple[object, ...]]
Result = TypeVar("Result")
log = logging.getLogger(__name__)


class Board(NamedTuple):
    mode: str
    little: bool  # Little Ones are judged more kindly, so they have boards of their own


class Entry(NamedTuple):
    name: Name
    score: int  # words drawn in In-Time, points in the other modes
    points: int


def best_first(columns: str, board: Board, limit: int, day: str | None) -> Statement:
    """Reads only the top of an index, however many scores there are."""
    that_day, values = ("AND day = ?", [day]) if day else ("", [])
    query = f"SELECT {columns} {BOARD} {that_day} ORDER BY score DESC, points DESC, id LIMIT ?"
    return query, (*board, *values, limit)


class Scores:
    """Used from one thread at a time. While the disk fails, writes wait in memory for it."""

    def __init__(self, path: Path | None) -> None:
        self.fault: str | None = None
        self.warning: str | None = None
        self._path = path
        self._db: sqlite3.Connection | None = None
        self._unsaved: list[Statement] = []

    def add(self, board: Board, entry: Entry, when: datetime) -> None:
        columns = "day, mode, little, mascot, number, score, points"
        row = (f"{when:%F}", *board, *entry.name, entry.score, entry.points)
        self._write((f"INSERT INTO scores ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?)", row))

    def count(self, mode: str, language: str, word: str | None, won: bool, when: datetime) -> None:
        play = (f"{when:%F}", when.hour, mode, language, won)
        self._write(
            (f"INSERT INTO plays VALUES (?, ?, ?, ?, 1, ?) {COUNT_UP}", play),
            (f"INSERT INTO words VALUES (?, ?, 1, ?) {COUNT_UP}", (word or NO_WORD, mode, won)),
        )

    def reset_boards(self) -> None:
        """Hides rather than deletes, so that a slip of the finger can be undone."""
        self._write(("UPDATE scores SET hidden = 1 WHERE NOT hidden", ()))

    def top(self, board: Board, limit: int, day: datetime | None = None) -> list[Entry]:
        columns, that_day = "mascot, number, score, points", f"{day:%F}" if day else None
        query = best_first(columns, board, limit, that_day)
        rows = self._use(lambda db: db.execute(*query).fetchall())
        return [Entry(Name(mascot, number), *rest) for mascot, number, *rest in rows or []]

    def rank(self, board: Board, entry: Entry, day: datetime) -> int | None:
        query = f"SELECT count(*) + 1 {BOARD} AND day = ? AND (score, points) > (?, ?)"
        values = (*board, f"{day:%F}", entry.score, entry.points)
        return self._use(lambda db: int(db.execute(query, values).fetchone()[0]))

    def check(self) -> None:
        """Opens the file, to find damage before a game ends, and retries unsaved writes."""
        self._write()

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def _write(self, *writes: Statement) -> None:
        def flush(db: sqlite3.Connection) -> None:
            with db:
                for statement, values in self._unsaved:
                    db.execute(statement, values)
            self._unsaved.clear()
            self.fault = None

        self._unsaved += writes
        self._use(flush)

    def _use(self, job: Callable[[sqlite3.Connection], Result]) -> Result | None:
        try:
            try:
                return job(self._connection())
            except sqlite3.DatabaseError as error:
                if not score_database.is_damage(error):
                    raise
                self._set_aside(error)
                return job(self._connection())
        except (sqlite3.Error, OSError) as error:
            self.close()
            self._report(f"cannot use {self._path}: {error}")
            return None

    def _connection(self) -> sqlite3.Connection:
        self._db = self._db or score_database.open_or_create(self._path)
        return self._db

    def _set_aside(self, error: Exception) -> None:
        self.close()
        assert self._path
        names = (self._path.with_name(f"{self._path.name}.corrupt-{n}") for n in count(1))
        aside = next(name for name in names if not name.exists())
        self._path.rename(aside)
        self.warning = f"{self._path} was damaged ({error}) and is now {aside.name}"
        log.warning("scores: %s", self.warning)

    def _report(self, fault: str) -> None:
        if fault != self.fault:
            log.warning("scores: %s", fault)
        self.fault = fault
