"""A count of rounds, scores and lessons made by watching the screen, to hold against the disk."""

import os
import sqlite3
import time
from collections import Counter, deque
from collections.abc import Mapping
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import NamedTuple

from benchmarks.soak import activities
from benchmarks.soak.ink import mark_of
from benchmarks.soak.sightings import Sightings

from doodlebox.game.places import Place
from doodlebox.game.round import Outcome
from doodlebox.game.visit import IN_ROUND
from doodlebox.kiosk import screens
from doodlebox.kiosk.app import Kiosk
from doodlebox.storage.word_book import as_kept

RECENT = 8  # more activities than can go on at once
SAVING_S = 1.0  # what ended this long before a kill must be on the disk
STORED = """
SELECT 1, 'score', mode, little, mascot, number, score, points FROM scores;
SELECT wins, 'round', mode, word, 1 FROM words WHERE word != '' OR mode = 'you-guess';
SELECT rounds - wins, 'round', mode, word, 0 FROM words WHERE word != '' OR mode = 'you-guess'
"""

Row = tuple[object, ...]  # as STORED gives it, without the count; empty if nothing is due


class Audit(NamedTuple):
    """Each counts rounds under "round", and places on the boards under "score"."""

    seen: Counter[object]
    lost: Counter[object]
    invented: Counter[object]
    cut_short: Counter[object]  # in hand when the kiosk was killed, and so not stored


class Witness:
    """Notes every change, since the kiosk may be killed before the next."""

    _ids = count()

    def __init__(self, kiosk: Kiosk, sightings: Sightings) -> None:
        self._kiosk, self._sightings = kiosk, sightings
        self._shown, self._games, self._word, self._examples = {}, {}, "", []
        self._reached = deque(activities.happening(kiosk), RECENT)
        self._lesson: Row = ()
        self._open: dict[object, tuple[int, Row]] = {}
        self.rounds = 0

    def look(self) -> None:
        """Call it after every frame."""
        self._look_at_rounds()
        self._look_at_games()
        self._look_at_lessons()
        for activity in activities.happening(self._kiosk):
            if activity in self._reached:
                self._reached.remove(activity)
            else:
                self._sightings.note("activity", activity[0])
            self._reached.append(activity)

    def _look_at_rounds(self) -> None:
        screen, shown = self._kiosk.screen.underlying, {}
        for each in getattr(screen, "seats", [screen]):
            if (played := getattr(each, "round", None)) and played.word:
                shown[played] = each
        for played, was in self._shown.items():
            is_quiz, is_over = not hasattr(was, "pad"), played not in shown
            tried = (not is_quiz and bool(was.pad.lines)) or played.outcome is not Outcome.OPEN
            outcome = (was.game.mode.name, "" if is_quiz else played.word, played.is_own_win)
            self._note(played, "round", outcome if tried else (), is_over=is_over)
            self.rounds += tried and is_over
        self._shown = shown

    def _look_at_games(self) -> None:
        visit = self._kiosk.context.visit
        is_in_game = visit.place in (*IN_ROUND, Place.HANDOVER)
        games = {player.game: player.name for player in visit.players if is_in_game}
        for game, name in self._games.items():
            score = game.mode.score(game.progress)
            entry = (game.mode.name, game.little, *name, score, game.points)
            is_due = score and game.counts_for_board
            self._note(game, "score", entry if is_due else (), is_over=game not in games)
        self._games = games

    def _look_at_lessons(self) -> None:
        """From Keep on, the staff's drawings may be stored. Once it says so, they must be."""
        screen = self._kiosk.screen
        if isinstance(screen, screens.TeachDrawScreen):
            self._word, self._examples = screen.naming.word, screen.examples
        elif isinstance(screen, screens.TeachKeptScreen):
            is_kept = activities.says_kept(screen)
            if self._lesson != (screen, is_kept):
                self._lesson = (screen, is_kept)
                marks = [mark_of(as_kept(example)) for example in self._examples]
                self._sightings.note("lesson", self._word, marks, is_kept)

    def _note(self, key: object, kind: str, row: Row, *, is_over: bool) -> None:
        number, before = self._open.pop(key) if key in self._open else (next(self._ids), ())
        if is_over or row != before:
            line = (os.getpid(), number, row and (kind, *row), time.time() if is_over else None)
            self._sightings.note("play", *line)
        if not is_over:
            self._open[key] = (number, row)


def audit(sightings: Sightings, scores: Path, killed_at: Mapping[int, float]) -> Audit:
    """`killed_at` has each kiosk process that was given no chance to finish."""
    last = {(pid, n): (tuple(row), at) for pid, n, row, at in sightings.of("play")}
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
