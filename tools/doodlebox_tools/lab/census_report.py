"""A census as tables and pictures."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from doodlebox.system.durable import write_durably
from doodlebox_tools.lab.census import SHOWN, WordCensus
from doodlebox_tools.measuring.tables import plot_text, table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

WORDS_A_PICTURE = 10
SIZE_BANDS = 10
Census = Mapping[str, WordCensus]


def markdown(figures: Mapping[str, Any]) -> str:
    def spread(values: Any, digits: int = 2) -> str | None:
        return values and f"{values['mean']:.{digits}f} ± {values['sd']:.{digits}f}"

    def correlations(word: Any) -> list[str | None]:
        both = word.get("correlation", {"strokes": None, "points": None}).values()
        return [None if r is None else f"{r:+.2f}" for r in both]

    heads = ("Word", "Drawings", "Score", "Strokes", "Points", "r with strokes", "r with points")
    rows = [
        (
            name,
            w["drawings"],
            spread(w["score"], 3),
            spread(w["strokes"]),
            spread(w["points"]),
            *correlations(w),
        )
        for name, w in figures.items()
    ]
    sections = [table(heads, rows)]
    if scored := {name: word["beyond"] for name, word in figures.items() if word["score"]}:
        deviations = list(next(iter(scored.values())))
        counts = [(name, *beyond.values()) for name, beyond in scored.items()]
        sections += ["Scores beyond so many deviations:", table(("Word", *deviations), counts)]
    if len(scored) < len(figures):
        sections.append("A word that the model does not know has no score.")
    return "\n\n".join(sections)


def write_report(census: Census, figures: Mapping[str, Any], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    sections, words = ["# How people draw", markdown(figures)], list(census)
    for page, first in enumerate(range(0, len(words), WORDS_A_PICTURE), 1):
        some = {word: census[word] for word in words[first : first + WORDS_A_PICTURE]}
        pictures = {f"spread-{page}.png": _spreads(some)}
        if scored := {word: one for word, one in some.items() if one.tally.scores}:
            pictures[f"best-and-worst-{page}.png"] = _extremes(scored)
        for name, picture in pictures.items():
            picture.savefig(folder / name, dpi=90)
            sections.append(f"![]({name})")
    write_durably(folder / "stats.md", ("\n\n".join(sections) + "\n").encode())


def _spreads(census: Census) -> "Figure":
    from matplotlib.figure import Figure

    figure = Figure(figsize=(12, 6.5), layout="constrained")
    axes = figure.subplot_mosaic(
        [["score", "strokes", "points"], ["key", "by strokes", "by points"]]
    )
    tallies = {plot_text(word): one.tally for word, one in census.items()}
    for title, field in (("score", "scores"), ("strokes", "strokes"), ("points", "points")):
        columns = [np.asarray(getattr(tally, field)) for tally in tallies.values()]
        axes[title].boxplot(columns, tick_labels=list(tallies), showfliers=False)
        axes[title].set_title(f"{title.capitalize()}, without outliers")
        axes[title].tick_params("x", labelrotation=60 if len(tallies) > 4 else 0)
    scored = {word: tally for word, tally in tallies.items() if tally.scores}
    for size in ("strokes", "points"):
        plot = axes[f"by {size}"]
        for tally in scored.values():
            plot.plot(*_banded(np.asarray(getattr(tally, size)), np.asarray(tally.scores)), "o-")
        plot.set(xlabel=size, ylabel="mean score", ylim=(0, 1.02))
    axes["key"].legend(axes["by points"].lines, list(scored), loc="center", frameon=False)
    axes["key"].set_axis_off()
    return figure


def _banded(sizes: Any, scores: Any) -> tuple[Any, Any]:
    """Mean size and mean score, in bands of about as many drawings each."""
    edges = np.quantile(sizes, np.linspace(0, 1, SIZE_BANDS + 1))
    bands = np.unique(edges[:-1].searchsorted(sizes, "right"), return_inverse=True)[1]
    counts = np.bincount(bands)
    return np.bincount(bands, sizes) / counts, np.bincount(bands, scores) / counts


def _extremes(census: Census) -> "Figure":
    """One plot for all, as a plot for each drawing takes ten times as long."""
    from matplotlib.collections import LineCollection
    from matplotlib.figure import Figure

    figure = Figure(figsize=(12, 0.5 + 1.1 * len(census)), layout="constrained")
    plot, lines = figure.subplots(), []
    for row, one in enumerate(census.values()):
        for first, drawings in zip((0, SHOWN + 0.5), one.extremes().values(), strict=True):
            for column, (score, found) in enumerate(drawings):
                lines += found.sketch.fitted(complex(first + column, row), 0.7).lines()
                plot.text(first + column, row + 0.5, f"{score:.3f}", ha="center", size=8)
    # The first point goes in twice, so that a dot shows.
    paths = [np.append(line[0] + 1e-3, line).view(float).reshape(-1, 2) for line in lines]
    plot.add_collection(LineCollection(paths, color="black", linewidth=1, capstyle="round"))
    plot.set(xlim=(-0.6, 2 * SHOWN + 0.1), ylim=(len(census) - 0.4, -0.5), aspect="equal")
    plot.set_xticks(((SHOWN - 1) / 2, 1.5 * SHOWN), ("Best", "Worst"))
    plot.set_yticks(range(len(census)), [plot_text(word) for word in census])
    return figure
