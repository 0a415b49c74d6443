import random
import resource
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from datetime import datetime

import pytest

from doodlebox.game.names import Name
from doodlebox.storage import score_reports
from doodlebox.storage.scores import Board, Entry, Scores

BOARD = Board("normal", little=False)
TODAY, YESTERDAY = datetime(2027, 3, 2, 11), datetime(2027, 3, 1, 15)
WRITER = """
import sys, datetime, pathlib
from doodlebox.storage.scores import Scores

scores = Scores(pathlib.Path(sys.argv[1]))
while not scores.fault:
    scores.count("normal", "English", "cat", True, datetime.datetime.now())
    print(scores.fault or "saved", flush=True)
"""


def entry(points):
    return Entry(Name("cat", 7), points, points)


def best(scores, day=None):
    return [found.score for found in scores.top(BOARD, 10, day)]


@pytest.fixture
def scores(home):
    with closing(Scores(home.scores)) as scores:
        scores.add(BOARD, entry(50), YESTERDAY)
        yield scores


def test_boards_are_kept_apart_by_day_mode_and_age(scores):
    for points in (10, 30):
        scores.add(BOARD, entry(points), TODAY)
    scores.add(Board("normal", little=True), entry(98), TODAY)
    scores.add(Board("arcade", little=False), entry(99), TODAY)
    assert (best(scores), best(scores, TODAY)) == ([50, 30, 10], [30, 10])
    assert scores.rank(BOARD, entry(10), TODAY) == 2


def test_counts_add_up_by_mode_and_by_word(scores, home):
    for mode, word, won in (
        ("normal", "cat", True),
        ("arcade", "cat", False),
        ("free", None, False),
    ):
        scores.count(mode, "English", word, won, TODAY)
    assert score_reports.totals(home.scores) == {"normal": (1, 1), "arcade": (1, 0), "free": (1, 0)}
    assert score_reports.words(home.scores) == [{"word": "cat", "rounds": 2, "wins": 1}]


def test_boards_and_totals_take_no_more_work_after_years_of_play(scores, home, monkeypatch):
    connect, steps = sqlite3.connect, []

    def counting(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_progress_handler(lambda: steps.append(1), 1)
        return db

    def work_after(days):
        with closing(connect(home.scores)) as db, db:
            for day in days:
                db.execute("INSERT INTO plays VALUES (?, 9, 'normal', 'English', 1, 1)", [day])
                db.execute(
                    "INSERT INTO scores VALUES (NULL, ?, 'normal', 0, '', 2, 1, 1, 0)", [day]
                )
        steps.clear()
        score_reports.totals(home.scores)
        score_reports.last_play(home.scores)
        for day in (None, f"{YESTERDAY:%F}"):
            score_reports.best_scores(home.scores, 5, day)
        return len(steps)

    monkeypatch.setattr(sqlite3, "connect", counting)
    assert work_after(range(10)) == work_after(range(10, 3650)) > 0


def test_a_board_reset_can_be_undone(scores, home):
    scores.reset_boards()
    assert best(scores) == []
    score_reports.unhide_scores(home.scores)
    assert best(scores) == [50]


DAMAGE = {
    "noise": lambda good: random.Random(1).randbytes(len(good)),
    "cut short": lambda good: good[: len(good) // 2],
    "a torn page": lambda good: good[:4096] + b"\xff" * 4096 + good[8192:],
    "a lost table": lambda good: good.replace(b"scores", b"sc0res"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_corrupt_database_is_set_aside_and_the_next_score_is_kept(scores, home, damage):
    for number in (1, 2):
        scores.close()
        home.scores.write_bytes(damaged := DAMAGE[damage](home.scores.read_bytes()))
        scores.add(BOARD, entry(20), TODAY)
        assert (best(scores), scores.fault) == ([20], None)
        assert f"corrupt-{number}" in scores.warning
        assert (home.root / f"scores.db.corrupt-{number}").read_bytes() == damaged


@contextmanager
def full_disk(scores, path):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only_disk(scores, path):
    """Through SQLite, since root ignores a file's mode."""
    connect = sqlite3.connect
    scores.close()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            sqlite3, "connect", lambda *_, **__: connect(f"file:{path}?mode=ro", uri=True)
        )
        yield


@pytest.mark.parametrize("disk", [full_disk, read_only_disk])
def test_scores_wait_in_memory_for_a_bad_disk(scores, home, disk):
    with disk(scores, home.scores):
        scores.add(BOARD, entry(20), TODAY)
        scores.count("normal", "English", "cat", True, TODAY)
        meanwhile, fault = best(scores), scores.fault
    assert meanwhile == [50]
    assert str(home.scores) in fault
    scores.check()
    scores.check()
    assert (best(scores), scores.fault, scores.warning) == ([50, 20], None, None)
    assert score_reports.words(home.scores) == [{"word": "cat", "rounds": 1, "wins": 1}]


def test_a_newer_releases_database_is_left_alone(scores, home):
    scores.close()
    with closing(sqlite3.connect(home.scores)) as db:
        db.execute("PRAGMA user_version = 99")
    before = home.scores.read_bytes()
    scores.add(BOARD, entry(20), TODAY)
    assert "newer Doodlebox" in scores.fault
    assert home.scores.read_bytes() == before


def test_a_writer_killed_at_any_moment_loses_nothing_that_it_had_saved(home):
    chance, saved = random.Random(2), 0
    for _ in range(4):
        command = [sys.executable, "-c", WRITER, home.scores]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as writer:
            assert writer.stdout.readline() == "saved\n"
            time.sleep(chance.uniform(0, 0.1))
            writer.kill()
            saved += 1 + writer.stdout.read().count("saved")
        rounds = sum(row["rounds"] for row in score_reports.plays(home.scores))
        assert rounds == score_reports.words(home.scores)[0]["rounds"] >= saved
    assert not list(home.root.glob("*corrupt*"))
