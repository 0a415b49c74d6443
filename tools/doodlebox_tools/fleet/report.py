"""The fleet's counts as one HTML page, which needs no network and runs no script."""

from collections import Counter
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import jinja2

from doodlebox.system.durable import write_durably
from doodlebox_tools.fleet.spreadsheets import write_tables
from doodlebox_tools.fleet.tallies import PLAY_COLUMNS, BoxCounts, Period, Row, merged, total

RANKED_WORDS, FEWEST_ROUNDS = 10, 5  # a word asked for once says nothing about its difficulty
STRAY_DAYS = 366  # a date this far from the rest is from a clock that was not set
MOST_COLUMNS = 110
LENGTHS = {0: "Under 1", 1: "1 to 2", 2: "2 to 3", 3: "3 to 5", 5: "5 to 10", 10: "Over 10"}
# What a column of the calendar may stand for, and the first day of the one that a day is in.
SPANS: dict[str, Callable[[date], date]] = {
    "day": lambda day: day,
    "week": lambda day: day - timedelta(day.weekday()),
    "month": lambda day: day.replace(day=1),
}


class Calendar(NamedTuple):
    span: str
    columns: list[Row]
    days: list[Row]
    strays: list[Row]  # the days that are left off the chart


class Footfall(NamedTuple):
    visits: int
    seconds: int
    by_length: dict[str, int]


def write_report(answers: Mapping[str, BoxCounts | None], period: Period, folder: Path) -> Path:
    """Writes the CSV files too. A box that did not answer is named on the page."""
    counts = {box: answer for box, answer in answers.items() if answer}
    write_tables(counts, folder)
    boxes = counts.values()
    by = {name: merged(row for box in boxes for row in box.plays.by(name)) for name in PLAY_COLUMNS}
    words = merged(row for box in boxes for row in box.words.by("word"))
    little_words = merged(row for box in boxes for row in box.little_words.by("word"))
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    templates = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
    page = templates.get_template("report.html").render(
        today=date.today(),
        period=period,
        missing=[box for box in answers if box not in counts],
        on_1_0=[name for name, box in counts.items() if box.runs_1_0],
        total=total(by["day"]),
        footfall=_footfall(list(boxes)),
        calendar=_calendar(by["day"]) if by["day"] else None,
        hours=merged([*by["hour"], *(Row(hour, 0, 0, 0) for hour in range(24))]),
        modes=by["mode"],
        languages=by["language"],
        boxes=[(total(b.plays.by("mode"), name), _footfall([b])) for name, b in counts.items()],
        words=sorted(words, key=lambda row: row.success),
        hardest=_most_lost(words),
        little_hardest=_most_lost(little_words),
        fewest_rounds=FEWEST_ROUNDS,
    )
    write_durably(folder / "report.html", page.encode())
    return folder / "report.html"


def _calendar(days: list[Row]) -> Calendar:
    runs = [days[:1]]
    for before, row in pairwise(days):
        if (row.key - before.key).days > STRAY_DAYS:
            runs.append([])
        runs[-1].append(row)
    shown = max(reversed(runs), key=lambda run: total(run).rounds)
    strays = [row for run in runs if run is not shown for row in run]
    first, last = shown[0].key, shown[-1].key
    blanks = [Row(first + timedelta(n), 0, 0, 0) for n in range((last - first).days + 1)]
    for span, start in SPANS.items():  # noqa: B007
        columns = merged(row._replace(key=start(row.key)) for row in (*shown, *blanks))
        if len(columns) <= MOST_COLUMNS:
            break
    return Calendar(span, columns, shown, strays)


def _footfall(boxes: list[BoxCounts]) -> Footfall:
    by_minutes = sum((box.visits.by_minutes for box in boxes), Counter[int]())
    seconds = sum(box.visits.seconds_by_day.total() for box in boxes)
    by_length = dict.fromkeys(LENGTHS.values(), 0)
    for minutes, visits in by_minutes.items():
        by_length[LENGTHS[max(least for least in LENGTHS if least <= minutes)]] += visits
    return Footfall(by_minutes.total(), seconds, by_length)


def _most_lost(words: list[Row]) -> list[Row]:
    lost = [row for row in words if row.rounds >= FEWEST_ROUNDS and row.wins < row.rounds]
    return sorted(lost, key=lambda row: (row.success, -row.rounds))[:RANKED_WORDS]
