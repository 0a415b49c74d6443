"""Boards and play counts in SQLite. No drawing is ever stored, and no fault here stops play."""

import logging
import sqlite3
import time
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, TypeVar

from doodlebox.errors import DoodleboxError
from doodlebox.game.names import Name
from doodlebox.storage import score_database
from doodlebox.storage.recovery import DamagedError

COUNT_UP = "ON CONFLICT DO UPDATE SET rounds = rounds + 1, wins = wins + excluded.wins"
NO_WORD = ""  # a round with no word; counting it in `words` too keeps the totals quick
BOARD = "FROM scores WHERE mode = ? AND little = ? AND NOT hidden"
SPARE_BYTES_A_SECOND = 10_000  # on average, which spares the SD card
SPARE_RETRY_S = 600.0
# What SQLite says of one statement, as against the file or the disk.
REJECTED = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH)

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
        self._path = path
        self._db: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._unsaved: list[tuple[Statement, ...]] = []
        self._spare_at = 0.0

    def add(self, board: Board, entry: Entry, when: datetime) -> None:
        columns = "day, mode, little, mascot, number, score, points"
        row = (f"{when:%F}", *board, *entry.name, entry.score, entry.points)
        self._write((f"INSERT INTO scores ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?)", row))

    def count(
        self,
        mode: str,
        language: str,
        word: str | None,
        won: bool,
        when: datetime,
        little: bool = False,
    ) -> None:
        play = (f"{when:%F}", when.hour, mode, language, won)
        dated = f"INSERT INTO dated_words VALUES (?, ?, ?, 1, ?) {COUNT_UP}"
        self._write(
            (f"INSERT INTO plays VALUES (?, ?, ?, ?, 1, ?) {COUNT_UP}", play),
            (f"INSERT INTO words VALUES (?, ?, 1, ?) {COUNT_UP}", (word or NO_WORD, mode, won)),
            *([(dated, (f"{when:%F}", word, little, won))] if word else []),
        )

    def count_visit(self, seconds: int, when: datetime) -> None:
        """Only sums are kept, with no time of day."""
        add = "ON CONFLICT DO UPDATE SET visits = visits + 1, seconds = seconds + excluded.seconds"
        row = (f"{when:%F}", seconds // 60, seconds)
        self._write((f"INSERT INTO visits VALUES (?, ?, 1, ?) {add}", row))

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

    def keep_spare(self) -> None:
        """Copies the file if it has changed: the larger it is, the less often."""

        def copy(_: sqlite3.Connection) -> None:
            assert self._path
            try:
                size = score_database.refresh_spare(self._path)
                self._spare_at = time.monotonic() + size / SPARE_BYTES_A_SECOND
            except DamagedError:
                raise
            except DoodleboxError as error:
                self._spare_at = time.monotonic() + SPARE_RETRY_S
                log.warning("scores: no spare copy: %s", error)

        if self._path and not self.fault and time.monotonic() >= self._spare_at:
            self._use(copy)

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def _write(self, *statements: Statement) -> None:
        if statements:
            self._unsaved.append(statements)
        self._use(self._flush)

    def _flush(self, db: sqlite3.Connection) -> None:
        """A write that SQLite rejects waits like any other, but does not hold up the rest."""
        rejection = None
        for write in list(self._unsaved):
            try:
                with db:
                    for statement, values in write:
                        db.execute(statement, values)
                self._unsaved.remove(write)
            except sqlite3.Error as error:
                if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF not in REJECTED:
                    raise
                rejection = error
        if rejection:
            raise rejection
        self.fault = None

    def _use(self, job: Callable[[sqlite3.Connection], Result]) -> Result | None:
        """Tries twice, since opening the file again is what finds and mends damage."""
        failure = None
        for _ in range(2):
            try:
                with score_database.plain_errors(self._path):
                    return job(self._connection(thorough=isinstance(failure, DamagedError)))
            except DoodleboxError as error:
                self.close()
                failure = error
        if str(failure) != self.fault:
            log.warning("scores: %s", failure)
        self.fault = str(failure)
        return None

    def _connection(self, *, thorough: bool) -> sqlite3.Connection:
        if not self._db or self._inode != self._inode_now():
            self.close()
            self._inode, self._spare_at = self._inode_now(), 0.0
            self._db = score_database.open_for_play(self._path, thorough=thorough)
        return self._db

    def _inode_now(self) -> int | None:
        """It changes when the file is restored, deleted or emptied under an open connection."""
        found = self._path.stat() if self._path and self._path.exists() else None
        return found.st_ino if found and found.st_size else None
