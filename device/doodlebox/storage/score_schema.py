"""The tables of the scores file, and the migrations that bring an older file up to date.

To change the schema, add a migration to the end of MIGRATIONS; never edit one that was released.
A box may roll back, so a migration should only add: tables, indexes, or columns of `scores` that
have defaults. Release 1.0 fills `plays` and `words` by position, so they can gain no column.
A migration that earlier releases cannot live with must set `PRAGMA user_version`, and raise FORMAT.
"""

import sqlite3

FORMAT = 1  # a file whose `user_version` is higher is left alone
TABLES = ("scores", "plays", "words")
FIRST_SCHEMA = """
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
PRAGMA user_version = 1;
"""
VISITS = """
CREATE TABLE visits (
    day TEXT, minutes INTEGER, visits INTEGER NOT NULL, seconds INTEGER NOT NULL,
    PRIMARY KEY (day, minutes)
) WITHOUT ROWID
"""
DATED_WORDS = """
CREATE TABLE dated_words (
    day TEXT, word TEXT, little INTEGER, rounds INTEGER NOT NULL, wins INTEGER NOT NULL,
    PRIMARY KEY (day, word, little)
) WITHOUT ROWID
"""
MIGRATIONS: list[tuple[str, ...]] = [(VISITS, DATED_WORDS)]  # the statements of each


def table_names(db: sqlite3.Connection) -> set[str]:
    return {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}


def migrate(db: sqlite3.Connection) -> None:
    """In one transaction. A file that a later release has added to is used as it is."""
    if _migrations_done(db) >= len(MIGRATIONS):
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        db.execute("CREATE TABLE IF NOT EXISTS migrations (number INTEGER PRIMARY KEY)")
        for index in range(_migrations_done(db), len(MIGRATIONS)):  # another process may be ahead
            for statement in MIGRATIONS[index]:
                db.execute(statement)
            db.execute("INSERT INTO migrations VALUES (?)", [index + 1])


def _migrations_done(db: sqlite3.Connection) -> int:
    if "migrations" not in table_names(db):
        return 0
    return int(db.execute("SELECT count(*) FROM migrations").fetchone()[0])
