"""The box's own drawings."""

import math
import random
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from doodlebox.cli.console import print_json
from doodlebox.cli.options import AsJson, Config, Model, StrokeLayout
from doodlebox.errors import DoodleboxError
from doodlebox.storage.home import Home

if TYPE_CHECKING:
    from doodlebox.sketch.strokes import Sketch

app = typer.Typer()

MAX_COUNT = 10_000
TRIES = 3  # seeds for each drawing, as a visitor might ask again
INK, ADDED_INK = "#1d2433", "#e8590c"


@app.command()
def draw(
    word: Annotated[str, Argument(help="One of the game's prompts, in English.")],
    count: Annotated[int, Option(min=1, max=MAX_COUNT, help="How many to draw.")] = 1,
    seed: Annotated[int | None, Option(help="The same seed gives the same drawings.")] = None,
    begun: Annotated[
        Path | None, Option("--continue", help="Finish each drawing in this file.")
    ] = None,
    out: Annotated[Path | None, Option(help="A folder for SVG files, in place of JSON.")] = None,
    layout: StrokeLayout = None,
    config: Config = None,
    model: Model = None,
    as_json: AsJson = False,
) -> None:
    """Draw a word as the kiosk would: a line of JSON for each drawing, which `guess` reads."""
    from doodlebox.artist.choosing import artist_of, drawable
    from doodlebox.kiosk.loading import load_venue
    from doodlebox.sketch.readers import read_all
    from doodlebox.sketch.strokes import Sketch
    from doodlebox.sketch.svg import svg
    from doodlebox.system.durable import write_durably

    if as_json and out:
        raise DoodleboxError("give --json or --out, not both")
    venue = load_venue(Home.find(config), model)
    artist = artist_of(venue.recognizer, venue.vocabulary)
    word, seeds = drawable(word, artist, venue.vocabulary, "draw"), random.Random(seed)
    blank = [Sketch.from_lines([])]
    beginnings = (d.sketch for d in read_all([begun], layout=layout)) if begun else blank
    made = missed = 0
    for number, given in enumerate(beginnings, 1):
        for _ in range(count):
            tries = (seeds.getrandbits(32) for _ in range(TRIES))
            attempts = (
                artist.draw(word, n) if given.is_blank else artist.finish(word, given, n)
                for n in tries
            )
            if not (added := next(filter(None, attempts), None)):
                place = f"{begun}: drawing {number}: " if begun else ""
                print(f"doodlebox: {place}no try made a good {word}", file=sys.stderr)
                missed += 1
                continue
            whole, made = given.followed_by(_rounded(added)), made + 1
            if out:
                path = out / f"{word.lower().replace(' ', '-')}-{made}.svg"
                colours = [INK] * len(given.starts)
                colours += [INK if given.is_blank else ADDED_INK] * len(added.starts)
                write_durably(path, svg(word, whole, colours).encode())
                print(path)
            else:
                print_json({"word": word, "drawing": whole.strokes()})
    if missed or not made:
        raise typer.Exit(1)


def _rounded(sketch: "Sketch") -> "Sketch":
    """To four digits or so of its size, which keeps the JSON short."""
    return sketch.moved_to(sketch.points.round(3 - math.floor(math.log10(sketch.side or 1))))
