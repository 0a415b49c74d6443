"""From drawings to a bundle."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from doodlebox.cli.options import StrokeLayout
from doodlebox.errors import DoodleboxError

app = typer.Typer()

Data = Annotated[list[Path], Argument(help="Folders or files of drawings.")]
Words = Annotated[list[str] | None, Option("--word", help="Only this word; may be repeated.")]
QUICKDRAW_URL = "https://storage.googleapis.com/quickdraw_dataset/full"
RECIPE = Path(__file__).parents[1] / "recipe.yaml"
FINE_TUNING = {"minutes": 3, "batch": 128, "batches_a_step": 1, "muon_rate": 0.001}


class Device(StrEnum):
    AUTO = "auto"
    CPU = "cpu"
    CUDA = "cuda"


class Form(StrEnum):
    BINARY = "binary"
    SIMPLIFIED = "simplified"
    RAW = "raw"


@app.command()
def download(
    out: Annotated[Path, Option(help="The folder for the files.")] = Path("quickdraw/train"),
    words: Words = None,
    first: Annotated[int | None, Option(min=1, help="Only this many drawings of each.")] = None,
    form: Annotated[Form, Option("--format")] = Form.BINARY,
    base_url: Annotated[str, Option(help="Google's bucket, or a mirror of it.")] = QUICKDRAW_URL,
) -> None:
    """Get Google's Quick, Draw! drawings (CC BY 4.0). The same command resumes."""
    from doodlebox.formats.labels import label_for
    from doodlebox.languages.language import load_language
    from doodlebox_tools.data.download import Download

    official = load_language("en", Path()).words
    chosen = sorted({label_for(w, official, "--word", "the data set") for w in words or official})
    drawings = Download(base_url, form, out, first).run(chosen)
    print(f"{out}: {drawings:,} drawings of {len(chosen)} words")


@app.command()
def train(
    data: Data,
    out: Annotated[Path, Option(help="The run's folder. A run found there is resumed.")],
    recipe: Annotated[Path | None, Option(help="Network and schedule, in YAML.")] = None,
    minutes: Annotated[float | None, Option(min=0.001, help="The whole run's budget.")] = None,
    start_from: Annotated[Path | None, Option(help="Fine-tune this checkpoint.")] = None,
    teachers: Annotated[
        list[Path] | None, Option("--teacher", help="Learn from this checkpoint; may be repeated.")
    ] = None,
    words: Words = None,
    layout: StrokeLayout = None,
    device: Device = Device.AUTO,
    workers: Annotated[int | None, Option(min=0, help="Processes that rasterise.")] = None,
) -> None:
    """Train a float network. Ctrl-C saves the run; the same command resumes it."""
    from doodlebox.formats.files import read_yaml
    from doodlebox_tools.data.corpus import Corpus
    from doodlebox_tools.training import runs
    from doodlebox_tools.training.checkpoint import Checkpoint
    from doodlebox_tools.training.devices import choose_device, default_workers
    from doodlebox_tools.training.ensemble import Member
    from doodlebox_tools.training.recipe import Recipe
    from doodlebox_tools.training.trainer import STATE_FILE

    plan = read_yaml(recipe or RECIPE, Recipe)
    if start_from and not recipe:
        architecture = Checkpoint.load(start_from).recipe.architecture
        plan = plan.model_copy(update=FINE_TUNING | {"architecture": architecture})
    elif not recipe and (out / STATE_FILE).exists():
        # The run may have begun in a release that shipped another network.
        own = Checkpoint.load(out / STATE_FILE).recipe
        plan = plan if own.architecture == plan.architecture else own
    plan = plan.model_copy(update={"minutes": minutes, "drawings": None} if minutes else {})
    processor, corpus = choose_device(device), Corpus(data, words or (), layout)
    if len(corpus.labels) < 2:
        raise DoodleboxError(f"{data[0]}: training needs drawings of at least two words")
    state = runs.starting_state(plan, corpus.labels, out, start_from)
    workers = default_workers(processor) if workers is None else workers
    staff = [Member.load(path, corpus.labels) for path in teachers or ()]
    runs.train(state, corpus, out, processor, workers, staff)


@app.command()
def average(
    checkpoint: Annotated[Path, Argument(help="A float.pt from `train --start-from`.")],
    earlier: Annotated[Path, Argument(help="The checkpoint that it started from.")],
    out: Annotated[Path, Option(help="The new checkpoint.")],
    share: Annotated[float, Option(min=0, max=1, help="The earlier one's share.")] = 0.4,
    data: Annotated[
        list[Path] | None, Option(help="Training data, to measure batch norm on; may be repeated.")
    ] = None,
    layout: StrokeLayout = None,
) -> None:
    """Average a run's weights with those that it started from, which often beats both."""
    from doodlebox_tools.data.corpus import Corpus
    from doodlebox_tools.training.checkpoint import Checkpoint
    from doodlebox_tools.training.settling import settled

    ours, theirs = Checkpoint.load(checkpoint), Checkpoint.load(earlier)
    if ours.recipe.architecture != theirs.recipe.architecture:
        raise DoodleboxError(f"{earlier}: another network than {checkpoint}")
    mean = ours.averaged_with(theirs, share)
    (settled(mean, Corpus(data, mean.labels, layout)) if data else mean).save(out)
    print(f"{out}: {len(ours.labels)} words")


@app.command()
def deepen(
    checkpoint: Annotated[Path, Argument(help="A float.pt from `train`.")],
    out: Annotated[Path, Option(help="The new checkpoint.")],
    blocks: Annotated[int, Option(min=1, help="Blocks to add to the last stage.")] = 1,
) -> None:
    """Add blocks that change no answer until `train --start-from` teaches them."""
    from doodlebox_tools.training.checkpoint import Checkpoint
    from doodlebox_tools.training.deepening import deepened

    deep = deepened(Checkpoint.load(checkpoint), blocks)
    deep.save(out)
    print(f"{out}: {sum(p.numel() for p in deep.network().parameters()):,} parameters")


@app.command()
def quantize(
    checkpoint: Annotated[Path, Argument(help="A float.pt from `train`.")],
    data: Data,
    out: Annotated[Path, Option(help="The bundle's folder.")],
    averaged: Annotated[int, Option(min=1, help="Drawings in each word's average.")] = 2000,
    layout: StrokeLayout = None,
    artist: Annotated[
        bool, Option(help="Keep the folder's artist, or add the shipped one.")
    ] = True,
) -> None:
    """Make a full-integer bundle, calibrated on the training data."""
    from doodlebox.recognition.bundle import MODEL_FILE
    from doodlebox_tools.artist.export import artist_for
    from doodlebox_tools.data.corpus import Corpus
    from doodlebox_tools.export.bundler import build_bundle
    from doodlebox_tools.training.checkpoint import Checkpoint

    state = Checkpoint.load(checkpoint)
    corpus = Corpus(data, state.labels, layout)
    if corpus.labels != state.labels:
        raise DoodleboxError(
            f"{data[0]}: give the data in the order that {checkpoint} was trained on"
        )
    bundle = build_bundle(state, corpus, out, averaged).with_files(
        artist_for(out) if artist else {}
    )
    bundle.save()
    print(f"{out}: {len(state.labels)} words, {len(bundle.files[MODEL_FILE]):,} bytes")
