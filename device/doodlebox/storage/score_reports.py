"""The scores database as ops see it, while the kiosk goes on writing to it."""

import re
import sqlite3
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from doodlebox.errors import DoodleboxError
from doodlebox.game.modes import MODES
from doodlebox.storage.recovery import was_stored
from doodlebox.storage.score_database import opened
from doodlebox.storage.scores import NO_WORD, Board, best_first

SUMS = "sum(rounds) AS rounds, sum(wins) AS wins FROM words"

Rows = list[dict[str, Any]]


def plays(path: Path) -> Rows:
    return _rows(path, "SELECT * FROM plays")


def words(path: Path) -> Rows:
    return _rows(path, f"SELECT word, {SUMS} WHERE word != ? GROUP BY word", NO_WORD)


def counts(path: Path, since: date | None, until: date | None) -> dict[str, Rows]:
    """Release 1.0 gave words no dates, so a period has only those that were counted since."""
    within, days = "WHERE day BETWEEN ? AND ?", (str(since or date.min), str(until or date.max))
    dated = f"SELECT word, sum(rounds) AS rounds, sum(wins) AS wins FROM dated_words {within}"
    return {
        "plays": _rows(path, f"SELECT * FROM plays {within}", *days),
        "words": _rows(path, f"{dated} GROUP BY word", *days) if since or until else words(path),
        "little_words": _rows(path, f"{dated} AND little GROUP BY word", *days),
        "visits": _rows(path, f"SELECT * FROM visits {within}", *days),
    }


def best_scores(path: Path, limit: int, day: str | None) -> Rows:
    """The top of each board."""
    columns = "id, day, mode, little, mascot, number, score"
    modes = sorted(mode.name for mode in MODES if mode.has_board)
    boards = [Board(mode, little) for mode in modes for little in (False, True)]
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


def history(path: Path) -> tuple[set[object], set[object]]:
    """Every score, hidden or not, and every hour's counts, to compare two files by."""
    scores = _rows(path, "SELECT id, day, mode, mascot, number, score, points FROM scores")
    return {tuple(row.values()) for row in scores}, {tuple(row.values()) for row in plays(path)}


def _rows(path: Path, query: str, *values: object) -> Rows:
    if not was_stored(path):
        return []
    with opened(path) as db, db:
        db.row_factory = sqlite3.Row
        return [dict(row) for row in db.execute(query, values)]
