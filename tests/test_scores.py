import os
import random
import resource
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from datetime import datetime

import pytest

from doodlebox.errors import DoodleboxError
from doodlebox.game.names import Name
from doodlebox.storage import recovery, score_database, score_reports, score_schema
from doodlebox.storage.scores import COUNT_UP, Board, Entry, Scores
from doodlebox.watchdog import client

BOARD = Board("normal", little=False)
TODAY, YESTERDAY = datetime(2027, 3, 2, 11), datetime(2027, 3, 1, 15)
WRITER = """
import sys, datetime, pathlib
from doodlebox.storage.scores import COUNT_UP, Scores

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
    "emptied": lambda good: b"",
    "a lost table": lambda good: good.replace(b"scores", b"sc0res"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_corrupt_database_is_set_aside_and_the_next_score_is_kept(scores, home, damage):
    for number in (1, 2):
        scores.close()
        home.scores.write_bytes(damaged := DAMAGE[damage](home.scores.read_bytes()))
        scores.add(BOARD, entry(20), TODAY)
        assert (best(scores), scores.fault) == ([20], None)
        assert "no good copy" in recovery.warnings(home.root)["scores"]
        assert (home.root / f"scores.db.corrupt-{number}").read_bytes() == damaged


@pytest.mark.parametrize(
    ("damage", "is_open"),
    [
        *((damage, False) for damage in (*DAMAGE, "deleted")),
        *((damage, True) for damage in ("noise", "a torn page", "emptied", "deleted")),
    ],
)
def test_the_spare_takes_over_and_the_warning_stays(scores, home, damage, is_open):
    scores.keep_spare()
    if not is_open:
        scores.close()
    if damage == "deleted":
        home.scores.unlink()
    else:  # SQLite trusts its cache until the change counter in the header moves
        good = home.scores.read_bytes()
        home.scores.write_bytes(DAMAGE[damage](good[:24] + b"\x7f" + good[25:]))
    scores.add(BOARD, entry(20), TODAY)
    assert (best(scores), scores.fault) == ([50, 20], None)
    with closing(Scores(home.scores)) as after_a_restart:
        assert best(after_a_restart) == [50, 20]
    assert "took its place" in client.status(home).warnings["scores"]


def test_an_emptied_file_is_not_taken_for_empty_boards(scores, home):
    home.scores.write_bytes(b"")
    assert client.status(home).warnings == {"scores": f"{home.scores}: empty"}
    with pytest.raises(DoodleboxError, match="empty"):
        score_reports.best_scores(home.scores, 5, None)


def test_the_spare_follows_the_file_at_a_pace_that_its_size_sets(scores, home, monkeypatch):
    def spared():
        scores.keep_spare()
        return len(score_reports.best_scores(recovery.spare_of(home.scores), 10, None))

    monkeypatch.setattr(time, "monotonic", lambda: 1000.0)
    assert spared() == 1
    scores.add(BOARD, entry(20), TODAY)
    os.utime(home.scores, (5, 5))  # two writes may fall in one tick of the file system's clock
    assert spared() == 1
    monkeypatch.setattr(time, "monotonic", lambda: 1010.0)
    assert spared() == 2


def change(path, statement):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(statement)


def test_a_rejected_statement_is_no_damage_and_holds_up_nothing(scores, home):
    change(home.scores, "ALTER TABLE words RENAME wins TO victories")
    scores.count("normal", "English", "cat", True, TODAY)
    scores.add(BOARD, entry(20), TODAY)
    scores.check()
    assert (best(scores), list(home.root.glob("*corrupt*"))) == ([50, 20], [])
    assert "no such column" in scores.fault
    change(home.scores, "ALTER TABLE words RENAME victories TO wins")
    scores.check()
    assert (scores.fault, score_reports.totals(home.scores)) == (None, {"normal": (1, 1)})
    assert [row["rounds"] for row in score_reports.plays(home.scores)] == [1]


ADD_TEAMS = ("ALTER TABLE scores ADD team TEXT DEFAULT 'none'", "CREATE TABLE duels (winner)")


def test_each_migration_runs_once_and_an_earlier_release_carries_on(scores, home, monkeypatch):
    with monkeypatch.context() as later_release:
        later_release.setattr(score_schema, "MIGRATIONS", [*score_schema.MIGRATIONS, ADD_TEAMS])
        for _ in range(2):
            with score_database.opened(home.scores) as db:
                assert db.execute("SELECT score, team FROM scores").fetchall() == [(50, "none")]
    scores.close()
    scores.add(BOARD, entry(20), TODAY)
    assert (best(scores), scores.fault) == ([50, 20], None)


def test_a_migration_that_fails_changes_nothing(scores, home, monkeypatch):
    scores.close()
    before = home.scores.read_bytes()
    monkeypatch.setattr(
        score_schema,
        "MIGRATIONS",
        [*score_schema.MIGRATIONS, ADD_TEAMS, ("DROP TABLE nothing_here",)],
    )
    scores.check()
    assert "no such table" in scores.fault
    assert (home.scores.read_bytes(), recovery.warnings(home.root)) == (before, {})


def test_release_1_0_can_still_use_the_file(scores, home):
    """Its own check and its own writes. A new migration must keep this true."""
    scores.add(Board("a-later-mode", little=False), entry(20), TODAY)
    with closing(sqlite3.connect(home.scores)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (1,)
        db.execute("INSERT INTO plays VALUES ('2027-01-02', 9, 'normal', 'English', 1, 1)")
        db.execute("INSERT INTO words VALUES ('cat', 'normal', 1, 1)")
        columns = "day, mode, little, mascot, number, score, points"
        db.execute(f"INSERT INTO scores ({columns}) VALUES ('', 'normal', 0, 'cat', 1, 1, 1)")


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
    assert (best(scores), scores.fault, recovery.warnings(home.root)) == ([50, 20], None, {})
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


def test_a_1_0_file_gains_visits_and_keeps_what_1_0_adds_after_a_rollback(home):
    def play_as_1_0():
        with closing(sqlite3.connect(home.scores)) as db, db:
            assert db.execute("PRAGMA user_version").fetchone() == (1,)
            db.execute(f"INSERT INTO words VALUES ('cat', 'normal', 1, 1) {COUNT_UP}")

    with closing(sqlite3.connect(home.scores)) as db:
        db.executescript(score_schema.FIRST_SCHEMA)
    for _ in range(2):
        play_as_1_0()
        with closing(Scores(home.scores)) as scores:
            scores.count("normal", "English", "cat", False, TODAY, little=True)
            scores.count_visit(70, TODAY)
    counts = score_reports.counts(home.scores, None, None)
    assert counts["words"] == [{"word": "cat", "rounds": 4, "wins": 2}]
    assert counts["little_words"] == [{"word": "cat", "rounds": 2, "wins": 0}]
    assert counts["visits"] == [{"day": f"{TODAY:%F}", "minutes": 1, "visits": 2, "seconds": 140}]
