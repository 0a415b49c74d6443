"""The model lab."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from doodlebox.cli.console import print_json
from doodlebox.cli.options import AsJson, Model, StrokeLayout
from doodlebox.errors import DoodleboxError
from doodlebox_tools.commands.measure import Source, Validation
from doodlebox_tools.commands.model import Data, Device, Words

app = typer.Typer()


@app.command()
def cost(
    network: Annotated[str, Argument(help="A network's name, or a recipe file.")] = "doodlenet",
    width: Annotated[float | None, Option(help="MobileNet's width multiplier.")] = None,
    resolution: Annotated[float | None, Option(help="A multiplier on the raster's side.")] = None,
    classes: Annotated[int, Option(min=1, max=10**6)] = 345,
    layer: Annotated[
        tuple[int, int, int, int] | None,
        Option(metavar="SIDE CHANNELS KERNEL FILTERS", help="One separable layer, not a network."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Multiply-adds and parameters, layer by layer, standard against separable."""
    from doodlebox.formats.files import read_yaml
    from doodlebox_tools.lab import cost
    from doodlebox_tools.networks.catalogue import architecture_from
    from doodlebox_tools.training.recipe import Recipe

    if layer and not 1 <= min(layer) <= max(layer) <= 10_000:
        raise DoodleboxError("--layer: each number must be from 1 to 10,000")
    fields: dict[str, object] = {"network": network}
    if Path(network).suffix:
        fields = read_yaml(Path(network), Recipe).architecture.model_dump()
    changes = {"width": width, "resolution": resolution}
    try:
        architecture = architecture_from(
            fields | {k: v for k, v in changes.items() if v is not None}
        )
    except ValueError as error:
        raise DoodleboxError(f"{network}: {error}") from None
    figures = cost.layer_cost(*layer) if layer else cost.network_cost(architecture, classes)
    print_json(figures) if as_json else print(cost.markdown(figures))


@app.command()
def sweep(
    recipe: Annotated[Path, Argument(help="The sweep, in YAML.")],
    data: Annotated[
        list[Path] | None, Argument(help="Drawings; by default quickdraw/train.")
    ] = None,
    out: Annotated[Path, Option(help="For runs and reports; sweeps can share it.")] = Path(
        "runs/lab"
    ),
    page: Annotated[Path | None, Option(help="A page whose marked section to rewrite.")] = None,
    device: Device = Device.AUTO,
    as_json: AsJson = False,
) -> None:
    """Train variants of a recipe at an equal budget, and compare them. The same command resumes."""
    from doodlebox_tools.lab import sweep_report
    from doodlebox_tools.lab.plan import Plan
    from doodlebox_tools.lab.standings import standings
    from doodlebox_tools.lab.sweep import Sweep
    from doodlebox_tools.measuring.tables import Section
    from doodlebox_tools.training.devices import choose_device

    plan = Plan.read(recipe)
    section = Section(page, plan.name) if page else None
    runs = Sweep(plan, data or [Path("quickdraw/train")], out, choose_device(device))
    result = standings(plan, runs.run(), runs.corpora)
    sweep_report.write_report(result, out, section)
    print_json(sweep_report.as_json(result)) if as_json else print(sweep_report.markdown(result))


@app.command()
def ensemble(
    source: Source,
    checkpoints: Annotated[list[Path], Argument(help="Files from `train` or `sweep`.")],
    validation: Validation = False,
    layout: StrokeLayout = None,
    as_json: AsJson = False,
) -> None:
    """Accuracy of checkpoints of any networks, alone and together, on the first one's words."""
    from doodlebox_tools.data.answers import Answers
    from doodlebox_tools.measuring import samples
    from doodlebox_tools.measuring.tables import table
    from doodlebox_tools.training.checkpoint import Checkpoint
    from doodlebox_tools.training.ensemble import Member, together

    labels = Checkpoint.load(checkpoints[0]).labels
    members = {str(path): Member.load(path, labels) for path in checkpoints}
    drawings = samples.labelled(source, labels, validation=validation, layout=layout)
    truths = samples.truths(drawings, labels)
    beliefs = {
        name: list(member.probabilities(drawing.sketch for drawing in drawings))
        for name, member in members.items()
    }
    beliefs["together"] = list(together(beliefs.values()))
    figures = {name: Answers.of(p, truths).accuracy() for name, p in beliefs.items()}
    heads = (f"{len(drawings):,} drawings", "Top-1", "Top-3", "Top-5", "MAP@3")
    rows = ((name, *row.values()) for name, row in figures.items())
    print_json(figures) if as_json else print(table(heads, rows))


@app.command()
def stats(
    data: Data,
    words: Words = None,
    layout: StrokeLayout = None,
    model: Model = None,
    out: Annotated[Path | None, Option(help="A folder for the report and its pictures.")] = None,
    as_json: AsJson = False,
) -> None:
    """Score, strokes and points of each word's drawings; with --out, plots and the extremes."""
    from doodlebox.recognition.recognizer import Recognizer
    from doodlebox_tools.data.corpus import drawing_files
    from doodlebox_tools.lab import census_report
    from doodlebox_tools.lab.census import drawings_in, take_census
    from doodlebox_tools.progress import track

    drawings = track(drawings_in(drawing_files(data), words or (), layout), "Scoring")
    census = take_census(Recognizer.untaught(model), drawings)
    figures = {word: one.figures() for word, one in census.items()}
    print_json(figures) if as_json else print(census_report.markdown(figures))
    if out:
        census_report.write_report(census, figures, out)
