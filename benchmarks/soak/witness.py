"""A count of rounds and scores made by watching the screen, to hold against the database."""

import json
import os
import sqlite3
import time
from collections import Counter
from collections.abc import Mapping
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import IO, NamedTuple

from doodlebox.game.places import Place
from doodlebox.game.round import Outcome
from doodlebox.game.visit import IN_ROUND
from doodlebox.kiosk.app import Kiosk

SAVING_S = 1.0  # what ended this long before a kill must be on the disk
STORED = """
SELECT 1, 'score', mode, little, mascot, number, score, points FROM scores;
SELECT wins, 'round', mode, word, 1 FROM words WHERE word != '';
SELECT rounds - wins, 'round', mode, word, 0 FROM words WHERE word != ''
"""

Row = tuple[object, ...]  # as STORED gives it, without the count; empty if nothing is due


class Audit(NamedTuple):
    """Each counts rounds under "round", and places on the boards under "score"."""

    seen: Counter[object]
    lost: Counter[object]
    invented: Counter[object]
    cut_short: Counter[object]  # in hand when the kiosk was killed, and so not stored


class Witness:
    """Writes a line at every change, so that its count outlives a kill."""

    def __init__(self, kiosk: Kiosk, log: IO[str]) -> None:
        self._kiosk, self._log = kiosk, log
        self._shown, self._games, self._ids = {}, {}, count()
        self._open: dict[object, tuple[int, Row]] = {}
        self.rounds = 0

    def look(self) -> None:
        """Call it after every frame."""
        screen, shown = self._kiosk.screen.underlying, {}
        for each in getattr(screen, "seats", [screen]):
            if (played := getattr(each, "round", None)) and played.word:
                shown[played] = each
        for played, was in self._shown.items():
            is_quiz, is_over = not hasattr(was, "pad"), played not in shown
            tried = (not is_quiz and bool(was.pad.lines)) or played.outcome is not Outcome.OPEN
            outcome = (was.game.mode.name, played.word, played.is_own_win)
            row = outcome if tried and not is_quiz else ()
            self._note(played, "round", row, is_over=is_over)
            self.rounds += tried and is_over
        visit = self._kiosk.context.visit
        is_in_game = visit.place in (*IN_ROUND, Place.HANDOVER)
        games = {player.game: player.name for player in visit.players if is_in_game}
        for game, name in self._games.items():
            score = game.mode.score(game.progress)
            entry = (game.mode.name, game.little, *name, score, game.points)
            self._note(game, "score", entry if score else (), is_over=game not in games)
        self._shown, self._games = shown, games

    def _note(self, key: object, kind: str, row: Row, *, is_over: bool) -> None:
        number, before = self._open.pop(key) if key in self._open else (next(self._ids), ())
        if is_over or row != before:
            line = (os.getpid(), number, row and (kind, *row), time.time() if is_over else None)
            print(json.dumps(line), file=self._log, flush=True)
        if not is_over:
            self._open[key] = (number, row)


def audit(log: Path, scores: Path, killed_at: Mapping[int, float]) -> Audit:
    """`killed_at` has each kiosk process that was given no chance to finish."""
    with log.open() as lines:
        last = {(pid, n): (tuple(row), at) for pid, n, row, at in map(json.loads, lines)}
    owed, excused, stored = Counter[Row](), Counter[Row](), Counter[Row]()
    for (pid, _), (row, over_at) in last.items():
        is_excused = pid in killed_at and (not over_at or over_at > killed_at[pid] - SAVING_S)
        (excused if is_excused else owed)[row] += bool(row)
    with closing(sqlite3.connect(scores)) as db:
        for query in STORED.split(";"):
            for times, *values in db.execute(query):
                stored[tuple(values)] += times
    seen, lost = owed + excused, owed - stored
    tallies = (seen, lost, stored - seen, seen - stored - lost)
    return Audit(*(Counter(row[0] for row in rows.elements()) for rows in tallies))
