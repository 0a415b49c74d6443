"""How much top-1 a drawing loses when it comes as a picture, as a Markdown table.

    PYTHONPATH=tests python benchmarks/pictures.py quickdraw/test [--each N] [--photos N]

It takes the first drawings of each file, which in a training folder are the held-out ones.
"""

import argparse
import io
import os
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np
from PIL import ImageOps

from doodlebox.cli.progress import track
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.sketch.files.pictures import bitmap_sketch, picture_sketch
from doodlebox.sketch.readers import read_source
from doodlebox.system.cores import on_processes
from doodlebox_tools.data.corpus import drawing_files
from doodlebox_tools.measuring.samples import evenly
from picturing import inked, photo, saved


def as_png(sketch, rng):
    return picture_sketch(io.BytesIO(saved(ImageOps.invert(inked(sketch, 256, 4)))))


def as_bitmap(sketch, rng):
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # it would land in the table
    from doodlebox_tools.measuring.race import bitmap

    return bitmap_sketch(bitmap(sketch.strokes(), 28))


def as_photo(sketch, rng):
    return picture_sketch(io.BytesIO(saved(photo(sketch, rng), "JPEG")))


FORMS = {
    "Strokes without their order": lambda sketch, rng: replace(sketch, ordered=False),
    "256 px PNG, with a 4 px line": as_png,
    "28 px bitmap, by Google's recipe": as_bitmap,
    "Simulated photo of crayon on paper": as_photo,
}


def top1(recognizer, drawings, form):
    """As strokes, and in this form."""

    def rights(number):
        drawing = drawings[number]
        both = (drawing.sketch, form(drawing.sketch, np.random.default_rng(number)))
        return [[g.label for g in recognizer.guess(s, 1)] == [drawing.word] for s in both]

    found = on_processes(rights, range(len(drawings)))
    return 100 * np.mean(list(track(found, "Tracing", len(drawings))), axis=0)


def main():
    parser = argparse.ArgumentParser(description="Measure what pictures lose.")
    parser.add_argument("drawings", type=Path, help="a folder of drawings, a file a word")
    parser.add_argument("--each", type=int, default=10, help="drawings from each file")
    parser.add_argument("--photos", type=int, default=200, help="at most this many; they are slow")
    parser.add_argument("--model", type=Path)
    options = parser.parse_args()
    recognizer, files = Recognizer.untaught(options.model), drawing_files([options.drawings])
    drawings = [d for file in files for d in islice(read_source(file), options.each)]
    print("| Form | Drawings | Top-1 as strokes | In this form | Lost |\n|---|--:|--:|--:|--:|")
    for name, form in FORMS.items():
        if some := evenly(drawings, options.photos) if form is as_photo else drawings:
            before, after = top1(recognizer, some, form)
            figures = f"{len(some):,} | {before:.1f} | {after:.1f} | {before - after:.1f}"
            print(f"| {name} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
