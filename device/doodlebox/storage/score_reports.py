"""The scores database as ops see it, while the kiosk goes on writing to it."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from doodlebox.errors import DoodleboxError
from doodlebox.game.modes import SCORED_MODES
from doodlebox.storage.scores import NO_WORD, Board, best_first, is_damage, stored_format

SUMS = "sum(rounds) AS rounds, sum(wins) AS wins FROM words"

Rows = list[dict[str, Any]]


class DamagedError(DoodleboxError):
    pass


def plays(path: Path) -> Rows:
    return _rows(path, "SELECT * FROM plays")


def words(path: Path) -> Rows:
    return _rows(path, f"SELECT word, {SUMS} WHERE word != ? GROUP BY word", NO_WORD)


def best_scores(path: Path, limit: int, day: str | None) -> Rows:
    """The top of each board."""
    columns = "id, day, mode, little, mascot, number, score"
    boards = [Board(mode, little) for mode in sorted(SCORED_MODES) for little in (False, True)]
    queries = [best_first(columns, board, limit, day) for board in boards]
    return [row for query, values in queries for row in _rows(path, query, *values)]


def remove_score(path: Path, score_id: int) -> None:
    if not _rows(
        path, "UPDATE scores SET hidden = 1 WHERE id = ? AND NOT hidden RETURNING id", score_id
    ):
        raise DoodleboxError(
            f"{path}: no score {score_id} on the boards; see `doodlebox scores list`"
        )


def unhide_scores(path: Path) -> int:
    return len(_rows(path, "UPDATE scores SET hidden = 0 WHERE hidden RETURNING id"))


def totals(path: Path) -> dict[str, tuple[int, int]]:
    """Rounds and wins by mode; nothing if the file cannot be read just now."""
    with suppress(DoodleboxError):
        rows = _rows(path, f"SELECT mode, {SUMS} GROUP BY mode")
        plain = [row for row in rows if re.fullmatch("[a-z-]+", str(row["mode"]))]  # safe as labels
        return {row["mode"]: (row["rounds"], row["wins"]) for row in plain}
    return {}


def last_play(path: Path) -> str | None:
    with suppress(DoodleboxError):
        for row in _rows(path, "SELECT day, hour FROM plays ORDER BY day DESC, hour DESC LIMIT 1"):
            return f"{row['day']}T{row['hour']:02}:00:00"
    return None


def snapshot(path: Path) -> bytes:
    """A consistent copy, made in memory so that a full disk does not matter."""
    with _opened(path) as db, closing(sqlite3.connect(":memory:")) as copy:
        db.backup(copy)
        if (verdict := copy.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise DamagedError(f"{path}: damaged: {verdict}")
        return copy.serialize()


def overwrite(source: Path, target: Path) -> None:
    """In one transaction, so that a kiosk which has `target` open carries on with it."""
    target.touch()  # SQLite would make it read-only to the group
    with _opened(source) as old, _opened(target) as new:
        old.backup(new)


def exists(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _rows(path: Path, query: str, *values: object) -> Rows:
    if not exists(path):
        return []
    with _opened(path) as db, db:
        db.row_factory = sqlite3.Row
        return [dict(row) for row in db.execute(query, values)]


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(path, timeout=2)) as db:
            stored_format(db)
            yield db
    except (sqlite3.Error, OSError, OverflowError) as error:
        if is_damage(error):
            raise DamagedError(f"{path}: damaged: {error}") from None
        raise DoodleboxError(f"{path}: {error}") from None
