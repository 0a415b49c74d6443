"""The scores file: the only code that opens, checks, copies or replaces it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from doodlebox.errors import DoodleboxError
from doodlebox.storage import recovery, score_schema
from doodlebox.storage.recovery import DamagedError, NewerFormatError
from doodlebox.system.durable import rename_durably, write_durably

DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def open_for_play(path: Path | None, *, thorough: bool) -> sqlite3.Connection:
    """Makes a missing file, and replaces a damaged one with its spare. None is in memory."""
    if path is None:
        return _blank()
    with suppress(DamagedError):
        return _ready(path, "integrity_check" if thorough else "quick_check")
    with recovery.state_lock(path.parent):
        try:
            if not recovery.was_stored(path):  # made whole, so that an empty file means damage
                write_durably(path, _blank_bytes())
            return _ready(path, "integrity_check")
        except DamagedError as damage:
            spare = None
            with suppress(DamagedError):
                spare = snapshot(recovery.spare_of(path))
            recovery.replace_damaged(path, damage, spare, _blank_bytes())
    return _ready(path)


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    with plain_errors(path), closing(_ready(path)) as db:
        yield db


@contextmanager
def plain_errors(path: Path | None) -> Iterator[None]:
    """Only what SQLite calls corrupt is damage. A bad statement or a bad disk is not."""
    try:
        yield
    except (sqlite3.Error, OSError, OverflowError, UnicodeDecodeError) as error:
        # SQLite quotes a damaged schema in its message, which Python then cannot decode.
        is_garbled = isinstance(error, UnicodeDecodeError)
        if is_garbled or getattr(error, "sqlite_errorcode", 0) & 0xFF in DAMAGED:
            raise DamagedError(f"{path}: damaged: {error}") from None
        raise DoodleboxError(f"{path}: {error}") from None


def require_present(path: Path) -> None:
    """SQLite would take an empty or missing file for a new database."""
    if not path.exists():
        raise DamagedError(f"{path}: missing")
    if not path.stat().st_size:
        raise DamagedError(f"{path}: empty")


def snapshot(path: Path) -> bytes:
    """A checked copy of a file of any format, made in memory, which works on a full disk."""
    with (
        plain_errors(path),
        closing(_connect(path)) as db,
        closing(sqlite3.connect(":memory:")) as copy,
    ):
        db.backup(copy)
        _require_whole(copy, path, "integrity_check")
        return copy.serialize()


def refresh_spare(path: Path) -> int:
    """Returns the bytes written. The spare bears the time of the file that it is a copy of."""
    spare, changed_ns = recovery.spare_of(path), path.stat().st_mtime_ns
    if spare.exists() and spare.stat().st_mtime_ns == changed_ns:
        return 0
    write_durably(spare, copy := snapshot(path))
    os.utime(spare, ns=(changed_ns, changed_ns))
    return len(copy)


def swap_in(new: Path, path: Path, aside: Path) -> None:
    """Moves `new` to `path`, whose file stays as `aside`. The caller holds the state lock."""
    with suppress(DamagedError), plain_errors(path), closing(_connect(path)) as db:
        db.execute("BEGIN EXCLUSIVE")  # so that the kiosk is not in the middle of a write
        if not aside.exists():
            aside.hardlink_to(path)
        recovery.spare_of(path).unlink(missing_ok=True)
        rename_durably(new, path)
    if new.exists():
        recovery.move_aside(path, aside)
        with suppress(FileNotFoundError):
            recovery.spare_of(path).rename(recovery.spare_of(aside))
        rename_durably(new, path)


def _ready(path: Path, check: str | None = None) -> sqlite3.Connection:
    with plain_errors(path):
        db = _connect(path)
        try:
            if (version := _format(db)) > score_schema.FORMAT:
                raise NewerFormatError(f"{path}: format {version} needs a newer Doodlebox")
            _require_whole(db, path, check)
            score_schema.migrate(db)
        except BaseException:
            db.close()
            raise
    return db


def _connect(path: Path) -> sqlite3.Connection:
    require_present(path)
    db = sqlite3.connect(path, timeout=2, check_same_thread=False)
    db.execute("PRAGMA synchronous = EXTRA")  # a commit outlives a power cut
    return db


def _format(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _require_whole(db: sqlite3.Connection, path: Path, check: str | None) -> None:
    if check and (verdict := db.execute(f"PRAGMA {check}(1)").fetchone()[0]) != "ok":
        raise DamagedError(f"{path}: damaged: {verdict}")
    lost = set(score_schema.TABLES) - score_schema.table_names(db)
    if lost and _format(db) <= score_schema.FORMAT:
        raise DamagedError(f"{path}: damaged: it has no table {min(lost)}")


def _blank() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", check_same_thread=False)
    db.executescript(score_schema.FIRST_SCHEMA)
    score_schema.migrate(db)
    return db


def _blank_bytes() -> bytes:
    with closing(_blank()) as db:
        return db.serialize()
