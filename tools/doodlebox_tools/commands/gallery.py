"""Picture indexes: building one, and measuring search."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from doodlebox.cli.console import print_json
from doodlebox.cli.options import AsJson, Model

if TYPE_CHECKING:
    from doodlebox_tools.gallery.analysis import Analyst

app = typer.Typer()

SIGLIP = "google/siglip-base-patch16-224"
STAMPS = Path("/usr/share/tuxpaint/stamps")

Out = Annotated[Path, Option(help="The index's folder. An index found there is replaced.")]
ImageTextModel = Annotated[str, Option(help="A SigLIP model: its Hugging Face name, or a folder.")]
CacheFile = Annotated[
    Path | None, Option(help="Work already done.", show_default="~/.cache/doodlebox/gallery.db")
]


@app.command()
def index(
    pictures: Annotated[Path, Argument(help="A folder of JPEG, PNG and WebP files.")],
    out: Out,
    captions: Annotated[Path | None, Option(help="CSV: file, title, room, keywords.")] = None,
    language: Annotated[str, Option(help="The captions' language: its code, or its file.")] = "en",
    encoding: Annotated[str, Option(help="The captions' text encoding.")] = "utf-8-sig",
    model: Model = None,
    image_text_model: ImageTextModel = SIGLIP,
    cache: CacheFile = None,
) -> None:
    """Index a folder of pictures for search by sketch. Only what changed is redone."""
    from doodlebox.languages.language import load_language
    from doodlebox_tools.gallery.builder import build_index
    from doodlebox_tools.gallery.captions import read_captions
    from doodlebox_tools.gallery.pictures import find_pictures

    paths = find_pictures(pictures, _warn)
    notes = read_captions(captions, paths, _warn, encoding) if captions else {}
    with _analyst(model, image_text_model, cache) as analyst:
        spoken = load_language(language, Path(), analyst.recognizer.labels)
        manifest = build_index(analyst, pictures, paths, out, notes, spoken, _warn)
    print(
        f"{out}: {manifest.pictures:,} pictures ({analyst.pictures_read:,} new or changed, "
        f"{len(paths) - manifest.pictures:,} unreadable), {len(notes):,} captions, "
        f"{manifest.tables.size + manifest.cards.size:,} bytes, for {manifest.model}"
    )


@app.command()
def demo_gallery(
    out: Out,
    model: Model = None,
    image_text_model: ImageTextModel = SIGLIP,
    cache: CacheFile = None,
) -> None:
    """Index the game's own word pictures as a pretend museum."""
    from doodlebox.recognition.recognizer import Recognizer
    from doodlebox_tools.gallery.demo import write_collection

    with TemporaryDirectory(prefix="doodlebox-") as folder:
        captions = write_collection(Path(folder), Recognizer.untaught(model).labels)
        index(
            Path(folder), out, captions, model=model, image_text_model=image_text_model, cache=cache
        )


@app.command()
def evaluate_gallery(
    drawings: Annotated[list[Path], Argument(help="Folders or files of drawings.")],
    validation: Annotated[
        bool, Option("--validation", help="Only the drawings that training holds out, for tuning.")
    ] = False,
    stamps: Annotated[Path, Option(help="From Debian's tuxpaint-stamps-default.")] = STAMPS,
    sheet: Annotated[Path | None, Option(help="Save sample results as this picture.")] = None,
    model: Model = None,
    image_text_model: ImageTextModel = SIGLIP,
    cache: CacheFile = None,
    as_json: AsJson = False,
) -> None:
    """Measure search on Tux Paint's stamps, and at 100,000 pictures. Fails on a missed target."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the time is for one core, as on a box
    from doodlebox_tools.gallery.evaluation import report, study

    with _analyst(model, image_text_model, cache) as analyst:
        results = study.run(analyst, stamps, drawings, validation, sheet, _warn)
    targets = report.targets(results)
    print_json({"results": results, "targets": targets}) if as_json else report.show(results)
    if not all(target.met for target in targets):
        raise typer.Exit(1)


@contextmanager
def _analyst(model: Path | None, image_text_model: str, cache: Path | None) -> Iterator["Analyst"]:
    from doodlebox.recognition.recognizer import Recognizer
    from doodlebox_tools.gallery.analysis import Analyst
    from doodlebox_tools.gallery.cache import open_cache
    from doodlebox_tools.gallery.image_text import Siglip

    recognizer = Recognizer.untaught(model)
    caches = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    with open_cache(cache or caches / "doodlebox/gallery.db") as opened:
        yield Analyst(opened, Siglip(image_text_model), recognizer)


def _warn(message: str) -> None:
    print(message, file=sys.stderr)
