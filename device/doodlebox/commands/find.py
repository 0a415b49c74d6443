"""Searching a picture index from files of drawings."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from doodlebox.cli.console import print_json
from doodlebox.cli.options import AsJson, Files, Model, StrokeLayout
from doodlebox.cli.progress import track_answers
from doodlebox.errors import DoodleboxError
from doodlebox.storage.home import Home
from doodlebox.storage.slots import Kind

app = typer.Typer()


@app.command()
def find(
    files: Files,
    index: Annotated[
        Path | None, Option(help="An index's folder, in place of the installed one.")
    ] = None,
    top: Annotated[int, Option(min=1, help="Pictures for each drawing.")] = 5,
    layout: StrokeLayout = None,
    model: Model = None,
    as_json: AsJson = False,
) -> None:
    """Find the pictures most like each drawing, a line each, in order."""
    from doodlebox.gallery.index import Index
    from doodlebox.gallery.search import Gallery
    from doodlebox.recognition.recognizer import Recognizer
    from doodlebox.sketch.readers import read_all

    folder = index or Home.find().slot(Kind.GALLERY).folder()
    if folder is None:
        raise DoodleboxError("no picture index is installed; name one with --index")
    gallery = Gallery(Recognizer(model), Index.open(folder))
    gallery.titles.wait()
    if gallery.note:
        print(f"{folder}: {gallery.note}", file=sys.stderr)
    for drawing in track_answers(read_all(files, layout=layout), "Searching"):
        hits = gallery.search(drawing.sketch, top)
        if as_json:
            print_json({"pictures": [{"path": h.path, "score": round(h.score, 4)} for h in hits]})
        else:
            print(", ".join(f"{hit.path} {hit.score:.1f}" for hit in hits) or "(blank)")
