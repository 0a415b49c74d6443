"""The scores database as ops see it, while the kiosk goes on writing to it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from doodlebox.errors import DoodleboxError
from doodlebox.game.modes import Mode

Rows = list[dict[str, Any]]


def plays(path: Path) -> Rows:
    return _rows(path, "SELECT * FROM plays")


def words(path: Path) -> Rows:
    return _rows(path, "SELECT * FROM words")


def best_scores(path: Path, limit: int, day: str | None) -> Rows:
    """The top of each board."""
    columns = "id, day, mode, little, mascot, number, score"
    place = "row_number() OVER (PARTITION BY mode, little ORDER BY score DESC, points DESC, id)"
    ranked = f"SELECT *, {place} AS place FROM scores WHERE NOT hidden AND day = coalesce(?, day)"
    return _rows(path, f"SELECT {columns} FROM ({ranked}) WHERE place <= ?", day, limit)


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
        rows = _rows(path, "SELECT mode, sum(rounds) AS r, sum(wins) AS w FROM plays GROUP BY mode")
        return {row["mode"]: (row["r"], row["w"]) for row in rows if row["mode"] in tuple(Mode)}
    return {}


def last_play(path: Path) -> str | None:
    with suppress(DoodleboxError):
        for row in _rows(path, "SELECT day, hour FROM plays ORDER BY day DESC, hour DESC LIMIT 1"):
            return f"{row['day']}T{row['hour']:02}:00:00"
    return None


def copy(source: Path, target: Path) -> None:
    """A consistent copy, safe while either end is in use."""
    target.touch()
    with _opened(source) as old, _opened(target) as new:
        if (verdict := old.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise DoodleboxError(f"{source}: damaged: {verdict}")
        old.backup(new)


def _rows(path: Path, query: str, *values: object) -> Rows:
    if not path.exists() or not path.stat().st_size:
        return []
    with _opened(path) as db, db:
        db.row_factory = sqlite3.Row
        return [dict(row) for row in db.execute(query, values)]


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(path, timeout=2)) as db:
            yield db
    except (sqlite3.Error, OverflowError) as error:
        raise DoodleboxError(f"{path}: {error}") from None
