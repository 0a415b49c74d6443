"""Standings as a table, plots and JSON."""

import json
from collections.abc import Callable
from dataclasses import asdict
from operator import attrgetter
from pathlib import Path
from statistics import fmean
from typing import Any
from urllib.parse import quote

from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter

from doodlebox.system.durable import write_durably
from doodlebox_tools.lab.standings import Entry, Standings
from doodlebox_tools.measuring.tables import Section, plot_text, table

HEADS = (
    "",
    "Top-1",
    "Beaten by",
    "Top-3",
    "Million multiply-adds",
    "Training, s",
    "Float ms",
    "Float MB",
)
INT8_HEADS = ("int8 top-1", "int8 ms", "int8 MB")
COSTS = {
    "float latency, ms": "exact.ms",
    "float size, MB": "exact.megabytes",
    "training, s": "training_s",
}
MARKERS = "osD^vP*Xph<>"


def markdown(standings: Standings) -> str:
    scales = dict.fromkeys(
        f"{len(e.words)} words, {e.trained:,} drawings to learn from, {e.held_out:,} held out"
        for e in standings.entries
    )
    seeds = len(standings.entries[0].trials)
    method = f"{'; '.join(scales)}. Each run's budget is {standings.budget}. Seeds: {seeds}."
    if standings.margin is None:
        method += " Nothing is ranked: that takes two seeds, and the same words for all."
    else:
        method += f" A lead of under {standings.margin:.1f} points is noise, and beats nothing."
    return f"{method}\n\n{table((*HEADS, *INT8_HEADS), map(_row, standings.entries))}"


def as_json(standings: Standings) -> Any:
    return json.loads(json.dumps(asdict(standings), default=lambda trial: trial.model_dump()))


def write_report(standings: Standings, folder: Path, section: Section | None) -> None:
    name, figure = standings.name, _plots(standings)

    def illustrated(page_folder: Path, picture: str) -> str:
        (page_folder / picture).parent.mkdir(parents=True, exist_ok=True)
        figure.savefig(page_folder / picture, dpi=80)
        return f"{markdown(standings)}\n\n![Top-1 against each cost]({quote(picture)})"

    write_durably(folder / f"{name}.md", f"{illustrated(folder, f'{name}.png')}\n".encode())
    write_durably(folder / f"{name}.json", json.dumps(as_json(standings), indent=1).encode())
    if section:
        section.rewrite(illustrated(section.page.parent, f"pictures/lab-{name}.png"))


def _mean_of(entry: Entry) -> Callable[[str], float]:
    return lambda field: fmean(map(attrgetter(field), entry.trials))


def _row(entry: Entry) -> list[object]:
    mean = _mean_of(entry)
    spread = f" ± {(max(entry.top1s) - min(entry.top1s)) / 2:.1f}" if len(entry.trials) > 1 else ""
    row = [entry.name, f"{mean('exact.top1'):.1f}{spread}", entry.beaten_by, mean("exact.top3")]
    row += [mean("multiply_adds") / 1e6, round(mean("training_s"))]
    row += [f"{mean('exact.ms'):.2f}", f"{mean('exact.megabytes'):.2f}"]
    if not entry.trials[0].int8:
        return [*row, None, None, None]
    return [*row, mean("int8.top1"), f"{mean('int8.ms'):.2f}", f"{mean('int8.megabytes'):.2f}"]


def _plots(standings: Standings) -> Figure:
    figure = Figure(figsize=(13, 3.8), layout="constrained")
    plots = figure.subplots(1, len(COSTS), sharey=True)
    for plot, (title, field) in zip(plots, COSTS.items(), strict=True):
        for index, entry in enumerate(standings.entries):
            top1, style = fmean(entry.top1s), MARKERS[index % len(MARKERS)]
            reach = [[max(top1 - min(entry.top1s), 0)], [max(max(entry.top1s) - top1, 0)]]
            plot.errorbar(_mean_of(entry)(field), top1, reach, fmt=style, capsize=3)
        low, high = plot.get_xlim()
        if high > 10 * min(_mean_of(entry)(field) for entry in standings.entries):
            plot.set_xscale("log")
            plot.xaxis.set(major_locator=LogLocator(subs=(1, 3)), minor_formatter=NullFormatter())
            plot.xaxis.set_major_formatter("{x:g}")
        else:
            plot.set_xlim(0, 1.1 * max(low, high))
        plot.set_xlabel(title)
        plot.grid(alpha=0.3)
    plots[0].set_ylabel("top-1, %")
    names = [plot_text(entry.name) for entry in standings.entries]
    figure.legend(plots[0].containers, names, loc="outside right center", frameon=False)
    return figure
