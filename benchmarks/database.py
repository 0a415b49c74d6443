"""Times the scores database after years of play, and prints a Markdown table.

    python benchmarks/database.py [YEARS ...]

Each figure is the median of five calls, in milliseconds of CPU time, so waiting for the disk does
not count. One made-up day is stored as the kiosk would store it, and the others are copies of it.
"""

import argparse
import shutil
import time
from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from doodlebox.game.modes import MODES
from doodlebox.game.names import Name
from doodlebox.languages.language import load_language
from doodlebox.storage import score_database, score_reports
from doodlebox.storage.scores import Board, Entry, Scores

SCORES_A_DAY = 250
ROUNDS_A_SCORE = 4
CALLS = 5
FIRST_DAY = datetime(2027, 1, 1)
LANGUAGES = ("English", "English", "English", "Español", "Français", "Deutsch")
BOARD, ENTRY = Board("normal", little=False), Entry(Name("cat", 1), 150, 150)

Job = Callable[[Scores, Path], object]
JOBS: dict[str, Job] = {
    "A board": lambda scores, _: scores.top(BOARD, 10),
    "A score's rank": lambda scores, _: scores.rank(BOARD, ENTRY, FIRST_DAY),
    "`scores list`": lambda _, path: score_reports.best_scores(path, 10, None),
    "`doodlebox stats`": lambda _, path: score_reports.counts(path, None, None),
    "The check on opening": lambda _, path: score_database.open_for_play(path, thorough=False),
    "A backup's snapshot": lambda _, path: score_database.snapshot(path),
    "Resetting the boards": lambda scores, _: scores.reset_boards(),
}


def store_a_day(path: Path) -> None:
    random, words = Random(1), list(load_language("en", Path()).words)
    modes = [mode.name for mode in MODES if mode.has_board]
    with closing(Scores(path)) as scores:
        for _ in range(SCORES_A_DAY):
            when = FIRST_DAY.replace(hour=random.randrange(9, 17))
            mode, language = random.choice(modes), random.choice(LANGUAGES)
            little, points = random.random() < 0.25, random.randint(1, 300)
            for word in random.sample(words, ROUNDS_A_SCORE):
                scores.count(mode, language, word, random.random() < 0.8, when, little)
            name = Name(random.choice(words), random.randint(1, 99))
            scores.add(Board(mode, little), Entry(name, points, points), when)
            scores.count_visit(random.randint(30, 600), when)


def repeat_the_day(path: Path, days: int) -> None:
    with score_database.opened(path) as db, db:
        for table in ("scores", "plays", "visits", "dated_words"):
            names = [name for _, name, *_ in db.execute(f"PRAGMA table_info({table})")]
            others = ", ".join(name for name in names if name not in ("id", "day"))
            db.execute(f"CREATE TEMP TABLE first AS SELECT * FROM {table}")
            copy = f"INSERT INTO {table} (day, {others}) SELECT date(day, ?), {others} FROM first"
            db.executemany(copy, ([f"+{day} days"] for day in range(1, days)))
            db.execute("DROP TABLE first")


def measure_ms(job: Job, original: Path) -> float:
    """On a copy, which is open already, as the kiosk's is."""
    path, times_s = original.with_name("copy.db"), []
    shutil.copy(original, path)
    with closing(Scores(path)) as scores:
        for _ in range(CALLS):
            score_reports.unhide_scores(path)
            scores.top(BOARD, 1)
            began_s = time.process_time()
            job(scores, path)
            times_s.append(time.process_time() - began_s)
            if scores.fault:
                raise SystemExit(scores.fault)
    return 1000 * median(times_s)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the scores database.")
    parser.add_argument(
        "years", type=float, nargs="*", default=[1, 10], help="by default, 1 and 10"
    )
    headings, columns = [], []
    with TemporaryDirectory(prefix="doodlebox-") as scratch:
        day, path = Path(scratch, "day.db"), Path(scratch, "scores.db")
        ages = parser.parse_args().years
        store_a_day(day)
        for years in ages:
            shutil.copy(day, path)
            repeat_the_day(path, round(365 * years))
            size_mb = path.stat().st_size / 1e6
            headings.append(f"{years:g} {'year' if years == 1 else 'years'} ({size_mb:.0f} MB)")
            columns.append([measure_ms(job, path) for job in JOBS.values()])
    print(f"| | {' | '.join(headings)} |\n|---|{'---|' * len(headings)}")
    for name, *times_ms in zip(JOBS, *columns, strict=True):
        cells = (f"{ms:,.0f}" if ms >= 10 else f"{ms:.2g}" for ms in times_ms)
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
