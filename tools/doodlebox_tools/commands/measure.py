"""Measuring a model."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from doodlebox.cli.console import print_json
from doodlebox.cli.options import AsJson, Config, Model, StrokeLayout
from doodlebox.errors import DoodleboxError
from doodlebox.game.judging import LITTLE_ONES_LEVEL, MAX_LEVEL
from doodlebox.storage.home import Home
from doodlebox_tools.measuring.tables import Section, table

app = typer.Typer()

Source = Annotated[Path, Argument(help="A folder or file of drawings with their words.")]
Sample = Annotated[int, Option(min=1, help="At most this many drawings, evenly spread.")]
Peer = Annotated[Path, Option(help="A folder with the peer's resnet.onnx and labels.txt.")]
Validation = Annotated[bool, Option(help="This is training data: use its held-out drawings.")]


@app.command()
def evaluate(
    sets: Annotated[list[Path], Argument(help="Folders or files; the first is studied in depth.")],
    model: Model = None,
    checkpoint: Annotated[Path | None, Option(help="The float.pt to compare with.")] = None,
    validation: Validation = False,
    sample: Annotated[
        int, Option(min=1, help="Drawings for the robustness and ink tables.")
    ] = 10_000,
    out: Annotated[Path | None, Option(help="A folder for the report, plots and JSON.")] = None,
    card: Annotated[Path | None, Option(help="A model card whose figures to rewrite.")] = None,
    layout: StrokeLayout = None,
    as_json: AsJson = False,
) -> None:
    """Accuracy, calibration, confusions and robustness of the int8 model."""
    from doodlebox.recognition.recognizer import Recognizer
    from doodlebox_tools.measuring import evaluation, report, samples

    recognizer = Recognizer.untaught(model)
    section = Section(card, "figures") if card else None
    names = [path.resolve().name for path in sets]
    names = names if len(set(names)) == len(names) else list(map(str, sets))
    drawings = [
        samples.labelled(path, recognizer.labels, validation=validation, layout=layout)
        for path in sets
    ]
    figures = evaluation.evaluate(
        recognizer, dict(zip(names, drawings, strict=True)), sample, checkpoint
    )
    print_json(figures) if as_json else print(report.markdown(figures))
    if out:
        report.write_report(figures, out)
    if section:
        report.write_card(figures, section)


@app.command()
def fairness(
    source: Source,
    levels: Annotated[
        list[int] | None, Option("--level", min=1, max=MAX_LEVEL, help="May be repeated.")
    ] = None,
    little_ones: Annotated[bool, Option("--little-ones", help="Judge as Little Ones.")] = False,
    validation: Validation = False,
    sample: Sample = 10_000,
    layout: StrokeLayout = None,
    config: Config = None,
    model: Model = None,
    as_json: AsJson = False,
) -> None:
    """Replay drawings against their own word and against another, and replay scribbles."""
    from doodlebox.kiosk.loading import load_venue
    from doodlebox_tools.measuring import fairness, samples

    venue = load_venue(Home.find(config), model)
    drawings = samples.labelled(
        source, venue.recognizer.labels, validation=validation, layout=layout
    )
    if little_ones and levels:
        raise DoodleboxError("--little-ones has no levels; leave out --level")
    levels = [LITTLE_ONES_LEVEL] if little_ones else levels or [1]
    figures = fairness.fairness(venue, drawings, levels, sample)
    rows = {
        "honest" if little_ones else f"honest, level {n}": row
        for n, row in figures["levels"].items()
    }
    rows |= {f"age {age}, {row['rounds']:,} rounds": row for age, row in figures["ages"].items()}
    rows |= {"another word's prompt": figures["another_word"], "scribbles": figures["scribbles"]}
    heads = (f"{figures['rounds']:,} rounds each", "Won, %", "Median time to a win, s")
    text = table(heads, ((name, row["won"], row["median_s"] or "-") for name, row in rows.items()))
    text += f"\n\nA plain ring wins: {', '.join(figures['ring']) or 'nothing'}"
    print_json(figures) if as_json else print(text)


@app.command()
def race(
    source: Source,
    peer: Peer,
    sample: Sample = 2_000,
    layout: StrokeLayout = None,
    model: Model = None,
    as_json: AsJson = False,
) -> None:
    """Time strokes to guesses beside the peer and MobileNet 1.0 at 224 px, in one run."""
    from doodlebox.recognition.recognizer import Recognizer
    from doodlebox_tools.measuring import race, samples

    recognizer = Recognizer.untaught(model)
    found = samples.labelled(source, recognizer.labels, validation=False, layout=layout)
    drawings = samples.evenly(found, sample)
    figures = race.race(recognizer, peer, drawings)
    heads = (f"{len(drawings):,} drawings", "p50 ms", "p99 ms", "Times ours", "Top-1", "Top-3")
    rows = (
        (n, f"{r['p50']:.2f}", f"{r['p99']:.2f}", r["times_ours"], r["top1"], r["top3"])
        for n, r in figures.items()
    )
    print_json(figures) if as_json else print(table(heads, rows))
