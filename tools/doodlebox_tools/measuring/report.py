"""An evaluation as Markdown, plots and JSON."""

import json
from pathlib import Path

from doodlebox.system.durable import write_durably
from doodlebox_tools.measuring.evaluation import CONFIDENT_P, Figures
from doodlebox_tools.measuring.tables import Section, plot_text, table

PLOTS_FILE = "evaluation.png"
ACCURACY = ("top1", "top3", "top5", "map3")


def markdown(figures: Figures) -> str:
    studied, sets, trials = figures["studied"], figures["sets"], figures["robustness"]
    rows = {}
    for name, row in sets.items():
        rows[name] = (row["drawings"], row)
        for age, part in figures["ages"][name].items():
            rows[f"{name}, age {age}"] = (part["drawings"], part)
    rows[f"{studied}, first half of the ink"] = (sets[studied]["drawings"], figures["half_ink"])
    loss = ""
    if figures["float"]:
        rows[f"{studied}, float checkpoint"] = (sets[studied]["drawings"], figures["float"])
        points = figures["float"]["top1"] - sets[studied]["top1"]
        loss = f"Top-1 lost to int8: {points:.2f} points. "
    clean, scribbles = trials["as drawn"]["top1"], figures["scribbles"]
    confusions = (
        f"{c['drawn']} as {c['guessed']} ({c['share']:.0f}%)" for c in figures["confusions"]
    )
    sections = [
        f"`{figures['model']}`, {figures['bytes']:,} bytes. Figures are percentages.",
        table(
            ("Drawings", "Count", "Top-1", "Top-3", "Top-5", "MAP@3"),
            (
                (name, f"{count:,}", *(row[key] for key in ACCURACY))
                for name, (count, row) in rows.items()
            ),
        ),
        f"{loss}Expected calibration error: {figures['calibration']['error']:.1f} points. "
        f"Random scribbles with a guess of p ≥ {CONFIDENT_P}: {scribbles['confident']:.1f}%.",
        f"Robustness, on {figures['sample']:,} drawings of {studied}:",
        table(
            ("Change", "Top-1", "Top-3", "Top-1 change"),
            (
                (name, row["top1"], row["top3"], f"{row['top1'] - clean:+.1f}")
                for name, row in trials.items()
            ),
        ),
        "Worst words, by top-1: "
        + ", ".join(f"{w} ({top1:.0f})" for w, top1 in figures["worst_words"].items())
        + ".",
        f"Commonest confusions: {', '.join(confusions)}.",
    ]
    return "\n\n".join(sections)


def write_report(figures: Figures, folder: Path) -> None:
    write_durably(folder / "evaluation.json", json.dumps(figures, indent=1).encode())
    write_durably(
        folder / "evaluation.md", f"# Evaluation\n\n{_illustrated(figures, folder)}\n".encode()
    )


def write_card(figures: Figures, card: Section) -> None:
    card.rewrite(_illustrated(figures, card.page.parent))


def _illustrated(figures: Figures, folder: Path) -> str:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(12, 3.8), layout="constrained")
    ink, calibration, worst = figure.subplots(1, 3)
    shares = [float(share.rstrip("%")) for share in figures["ink"]]
    for key in ("top3", "top1"):
        ink.plot(
            shares, [row[key] for row in figures["ink"].values()], "o-", label=f"top-{key[-1]}"
        )
    ink.set(
        title="Accuracy by share of ink", xlabel="ink drawn, %", ylabel="right, %", ylim=(0, 100)
    )
    ink.legend()
    bins = figures["calibration"]["bins"]
    calibration.plot((0, 100), (0, 100), ":", color="grey")
    calibration.plot([b["p"] for b in bins], [b["right"] for b in bins], "o-")
    calibration.set(title="Calibration", xlabel="p of the first guess, %", ylabel="right, %")
    words = [plot_text(word) for word in figures["worst_words"]]
    worst.barh(words, list(figures["worst_words"].values()))
    worst.set(title="Worst words", xlabel="top-1, %")
    worst.invert_yaxis()
    folder.mkdir(parents=True, exist_ok=True)
    figure.savefig(folder / PLOTS_FILE, dpi=90)
    return f"{markdown(figures)}\n\n![Ink, calibration and worst words]({PLOTS_FILE})"
