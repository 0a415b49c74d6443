"""The fleet's counts as one HTML page, which needs no network and runs no script."""

import base64
import io
import warnings
from collections.abc import Mapping
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import jinja2
import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from doodlebox.system.durable import write_durably
from doodlebox_tools.fleet.answers import Counts
from doodlebox_tools.fleet.results import printable
from doodlebox_tools.fleet.tallies import Row, tally, write_tables

PLAYED, WON = "#b9b4f0", "#5246d9"
RANKED_WORDS, FEWEST_ROUNDS = 10, 5  # a word asked for once says nothing about its difficulty
MOST_DATES = 7
STYLE: dict[Any, Any] = {
    "text.parse_math": False,  # a $ in a name is a $
    "svg.fonttype": "none",  # the browser has fonts for every script
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
}


def write_report(answers: Mapping[str, Counts | None], folder: Path) -> Path:
    """Writes the CSV files too. A box that did not answer is named on the page."""
    counts = {box: answer for box, answer in answers.items() if answer}
    write_tables(counts, folder)
    days, words = tally(counts, "day"), sorted(tally(counts, "word"), key=lambda row: row.success)
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    templates = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
    with matplotlib.rc_context(STYLE):
        page = templates.get_template("report.html").render(
            today=date.today(),
            missing=[box for box in answers if box not in counts],
            days=days,
            total=tally(counts),
            boxes=tally(counts, "box"),
            words=words,
            charts=_charts(counts, days, words) if days else {},
        )
    write_durably(folder / "report.html", page.encode())
    return folder / "report.html"


def _charts(counts: Mapping[str, Counts], days: list[Row], words: list[Row]) -> dict[str, str]:
    by_day, by_hour = _columns(days, (10, 2.8)), _columns(tally(counts, "hour"), (10, 2.4))
    first, last = days[0].key[0], days[-1].key[0]
    apart = (last - first).days // MOST_DATES + 1
    dates = [first + timedelta(n) for n in range(0, (last - first).days + 1, apart)]
    by_day.set_xticks(dates, [day.isoformat() for day in dates])
    by_hour.set(xticks=range(24), xlim=(-0.6, 23.6))
    charts = {"Rounds by day": by_day, "Rounds by hour": by_hour}
    charts |= {f"Rounds by {name}": _bars(tally(counts, name)) for name in ("mode", "language")}
    if ranked := [row for row in words if row.rounds >= FEWEST_ROUNDS]:
        shown = min(RANKED_WORDS, (len(ranked) + 1) // 2)
        charts["Hardest words"] = _shares(ranked[:shown])
        charts["Easiest words"] = _shares(ranked[::-1][:shown])
    return {title: _data_url(axes) for title, axes in charts.items()}


def _columns(rows: list[Row], inches: tuple[float, float]) -> Axes:
    axes, places = _axes(inches), [row.key[0] for row in rows]
    axes.bar(places, [row.rounds for row in rows], color=PLAYED, label="played")
    axes.bar(places, [row.wins for row in rows], color=WON, label="won")
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=2)
    return axes


def _bars(rows: list[Row]) -> Axes:
    rows = sorted(rows, key=lambda row: -row.rounds)
    axes = _labelled(rows)
    played = axes.barh(range(len(rows)), [row.rounds for row in rows], color=PLAYED)
    axes.barh(range(len(rows)), [row.wins for row in rows], color=WON)
    axes.bar_label(played, [f"{row.rounds:,}" for row in rows], padding=3)
    axes.xaxis.set_major_locator(MaxNLocator(4, integer=True))
    return axes


def _shares(rows: list[Row]) -> Axes:
    axes = _labelled(rows)
    won = axes.barh(range(len(rows)), [row.success for row in rows], color=WON)
    axes.bar_label(won, [f"{row.wins:,} of {row.rounds:,}" for row in rows], padding=3)
    axes.set_xlim(0, 1)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    return axes


def _labelled(rows: list[Row]) -> Axes:
    axes = _axes((4.9, 2.8))
    axes.set_yticks(range(len(rows)), [printable(row.key[0])[:24] for row in rows])
    axes.invert_yaxis()
    return axes


def _axes(inches: tuple[float, float]) -> Axes:
    return Figure(inches, layout="constrained").add_subplot()


def _data_url(axes: Axes) -> str:
    picture = io.BytesIO()
    assert isinstance(axes.figure, Figure)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # its own font only measures the text
        axes.figure.savefig(picture, format="svg", metadata={"Date": None})
    return f"data:image/svg+xml;base64,{base64.b64encode(picture.getvalue()).decode()}"
