"""The scores file: its schema, and the only code that opens or copies it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from doodlebox.errors import DoodleboxError

FORMAT = 1
SCHEMA = f"""
BEGIN;
CREATE TABLE scores (
    id INTEGER PRIMARY KEY AUTOINCREMENT, day TEXT NOT NULL, mode TEXT NOT NULL,
    little INTEGER NOT NULL, mascot TEXT NOT NULL, number INTEGER NOT NULL,
    score INTEGER NOT NULL, points INTEGER NOT NULL, hidden INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX best_ever ON scores (mode, little, score DESC, points DESC) WHERE NOT hidden;
CREATE INDEX best_of_day ON scores (mode, little, day, score DESC, points DESC) WHERE NOT hidden;
CREATE TABLE plays (
    day TEXT, hour INTEGER, mode TEXT, language TEXT,
    rounds INTEGER NOT NULL, wins INTEGER NOT NULL,
    PRIMARY KEY (day, hour, mode, language)
) WITHOUT ROWID;
CREATE TABLE words (
    word TEXT, mode TEXT, rounds INTEGER NOT NULL, wins INTEGER NOT NULL,
    PRIMARY KEY (word, mode)
) WITHOUT ROWID;
PRAGMA user_version = {FORMAT};
COMMIT;
"""
DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class DamagedError(DoodleboxError):
    pass


def open_or_create(path: Path | None) -> sqlite3.Connection:
    if path and not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()  # SQLite would make it read-only to the group, and so to ops
    db = _connect(path)
    if (verdict := db.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
        damage = sqlite3.DatabaseError(verdict)
        damage.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
        raise damage
    if not db.execute("PRAGMA user_version").fetchone()[0]:
        db.executescript(SCHEMA)
    return db


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(_connect(path)) as db:
            yield db
    except (sqlite3.Error, OSError, OverflowError) as error:
        if is_damage(error):
            raise DamagedError(f"{path}: damaged: {error}") from None
        raise DoodleboxError(f"{path}: {error}") from None


def is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in DAMAGED


def snapshot(path: Path) -> bytes:
    """A consistent copy, made in memory so that a full disk does not matter."""
    with opened(path) as db, closing(sqlite3.connect(":memory:")) as copy:
        db.backup(copy)
        if (verdict := copy.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise DamagedError(f"{path}: damaged: {verdict}")
        return copy.serialize()


def overwrite(source: Path, target: Path) -> None:
    """In one transaction, so that a kiosk which has `target` open carries on with it."""
    target.touch()  # SQLite would make it read-only to the group
    with opened(source) as old, opened(target) as new:
        old.backup(new)


def exists(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _connect(path: Path | None) -> sqlite3.Connection:
    db = sqlite3.connect(path or ":memory:", timeout=2, check_same_thread=False)
    db.execute("PRAGMA synchronous = EXTRA")  # a commit outlives a power cut
    if (version := db.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
        raise OSError(f"format {version} needs a newer Doodlebox")
    return db
