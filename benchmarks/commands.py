"""Times the commands as a user runs them, and prints a Markdown table.

    python benchmarks/commands.py quickdraw/train [--gallery] [--million] [--only TEXT]...

CPU time (user + system) and peak memory are the child's own, so other work on the machine changes
them little. Everything is written to a temporary folder.
"""

import argparse
import json
import math
import os
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import TYPE_CHECKING, NamedTuple, TypeVar

if TYPE_CHECKING:
    from doodlebox.sketch.strokes import Sketch

Item = TypeVar("Item")

DISTINCT_DRAWINGS = 10_000  # larger files repeat them
COUNTS = (10, 1_000, 10_000)
LARGE_COUNTS = (100_000, 1_000_000)
STROKE_POINTS = (10_000, 100_000, 1_000_000)
PHOTO_PX = (2000, 1500)
ALBUMS = {"first": range(10), "ten": range(10, 20), "hundred": range(20, 120)}
PHONE_PX = (4032, 3024)
PHONE_PHOTOS = 10
FEW, SOME, MANY = 10, 200, 10_000  # 200 is the most that a word is taught from
CURVES = (100, 50_000)
PYTHON_CALLS = {"guess": "map(box.guess, drawings)", "guess_many": "box.guess_many(drawings)"}
SCRIPT = """import json, sys
from doodlebox import Recognizer
box, drawings = Recognizer(), (json.loads(line)["drawing"] for line in open(sys.argv[1]))
for guesses in {call}:
    pass
"""

QUICK = (
    "doodlebox --version",
    "doodlebox --help",
    "doodlebox config check",
    "doodlebox config show",
    "doodlebox teach --list",
    "doodlebox learned",
    "doodlebox scores list",
    "doodlebox stats",
    "doodlebox ban",
    "doodlebox model list",
    "doodlebox backup backup.zip",
    "doodlebox-tools --help",
    "doodlebox-tools cost",
)
# These load all that they need, and then stop at a missing input or service.
REFUSED = (
    "doodlebox status",
    "doodlebox mode normal",
    "doodlebox run --config gone",
    "doodlebox replay gone.bin",
    "doodlebox find gone.bin --index gone",
    "doodlebox screenshots --out out --config gone",
    "doodlebox model install gone",
    "doodlebox restore gone",
    "doodlebox-tools train gone --out out",
    "doodlebox-tools quantize gone gone --out out",
    "doodlebox-tools evaluate gone",
    "doodlebox-tools fairness gone",
    "doodlebox-tools stats gone",
    "doodlebox-tools sweep gone",
    "doodlebox-tools check gone",
    "doodlebox-tools compile gone",
    "doodlebox-tools fleet status --inventory gone",
    "doodlebox-tools card . --project gone",
    "doodlebox-tools index gone --out out",
)


class Job(NamedTuple):
    command: str
    note: str = ""
    exit_code: int = 0


def jobs(*, gallery: bool, million: bool) -> Iterator[Job]:
    yield from map(Job, QUICK)
    yield from (Job(command, "start-up only", exit_code=1) for command in REFUSED)
    for count in COUNTS:
        yield Job(f"doodlebox guess {count}.ndjson --json", f"{count:,} drawings")
    for count in COUNTS:
        yield Job(f"doodlebox-tools stats {count}.ndjson --json", f"{count:,} drawings")
    for points in STROKE_POINTS:
        yield Job(f"doodlebox guess stroke-{points}.ndjson", f"one stroke of {points:,} points")
    yield from jobs_of_other_kinds()
    if gallery:
        for album, note in (
            ("first", "10 photos, and every word for the first time"),
            ("ten", "10 new photos"),
            ("hundred", "100 new photos"),
            ("hundred", "100 unchanged photos"),
        ):
            yield Job(f"doodlebox-tools index {album} --out index --cache cache.db", note)
        for count in COUNTS:
            yield Job(f"doodlebox find {count}.ndjson --index index", f"{count:,} drawings")
    for count in LARGE_COUNTS if million else ():
        yield Job(f"doodlebox guess {count}.bin --json", f"{count:,} drawings")
    # Last, because the box keeps what it is taught.
    for count in (FEW, SOME):
        yield Job(f"doodlebox teach word{count} {count}-words.ndjson", f"{count} drawings")
    yield Job("doodlebox teach photographed phone", f"{PHONE_PHOTOS} photos of 12 megapixels")


def jobs_of_other_kinds() -> Iterator[Job]:
    for count in (FEW, MANY):
        for name in (f"{count}-points.ndjson", f"{count}-objects.ndjson", f"{count}.npz"):
            yield Job(f"doodlebox guess {name}", f"{count:,} drawings")
        for call in PYTHON_CALLS:
            yield Job(
                f"python {call}.py {count}.ndjson", f"`Recognizer.{call}`, {count:,} drawings"
            )
    for count in (FEW, SOME):
        for name in (f"{count}-svg", f"{count}-png", f"{count}.npy"):
            yield Job(f"doodlebox guess {name}", f"{count} pictures")
        yield Job(f"doodlebox replay {count}-words.ndjson", f"{count} drawings")
    for curves in CURVES:
        yield Job(f"doodlebox guess curves-{curves}.svg", f"one drawing of {curves:,} curves")
    yield Job("doodlebox guess phone", f"{PHONE_PHOTOS} photos of 12 megapixels")
    for count in (1, 50):
        yield Job(f"doodlebox draw cat --seed 0 --count {count}", f"{count} drawn")
    yield Job("doodlebox draw cat --seed 0 --continue cats.ndjson", f"{FEW} halves finished")


def write_inputs(source: Path, folder: Path, gallery: bool, million: bool) -> None:
    from doodlebox.sketch import binary
    from doodlebox.sketch.readers import read_drawings
    from doodlebox_tools.data.corpus import drawing_files

    files = [found.path for found in drawing_files([source])]
    each = math.ceil(DISTINCT_DRAWINGS / len(files))
    drawings = [drawing for path in files for drawing in islice(read_drawings(path), each)]
    sketches = [drawing.sketch for drawing in drawings]
    lines = [json.dumps({"word": "cat", "drawing": sketch.strokes()}) + "\n" for sketch in sketches]
    for count in COUNTS:
        (folder / f"{count}.ndjson").write_text("".join(spread(lines, count)))
    for count in (FEW, SOME):
        records = ({"word": d.word, "drawing": d.sketch.strokes()} for d in spread(drawings, count))
        write_lines(folder / f"{count}-words.ndjson", records)
    cats = [drawing.sketch for drawing in drawings if drawing.word == "cat"] or sketches
    write_lines(folder / "cats.ndjson", (s.first_share(0.5).strokes() for s in spread(cats, FEW)))
    for name, call in PYTHON_CALLS.items():
        (folder / f"{name}.py").write_text(SCRIPT.format(call=call))
    write_layouts(sketches, folder)
    write_pictures(sketches, folder)
    for points in STROKE_POINTS:
        xs, ys = ([round(500 * math.sin(n / turn), 2) for n in range(points)] for turn in (53, 71))
        (folder / f"stroke-{points}.ndjson").write_text(json.dumps({"drawing": [[xs, ys]]}))
    for count in LARGE_COUNTS if million else ():
        with (folder / f"{count}.bin").open("wb") as file:
            file.writelines(islice(cycle(map(binary.encode, sketches)), count))
    for album, numbers in ALBUMS.items() if gallery else ():
        (folder / album).mkdir()
        for number in numbers:
            write_photo(
                sketches[number % len(sketches)], PHOTO_PX, folder / album / f"{number}.jpg"
            )


def write_layouts(sketches: Sequence["Sketch"], folder: Path) -> None:
    import numpy as np

    for count in (FEW, MANY):
        chosen, offsets = spread(sketches, count), np.empty(count, object)
        points = [[list(zip(*line, strict=True)) for line in s.strokes()] for s in chosen]
        objects = ([[{"x": x, "y": y} for x, y in line] for line in one] for one in points)
        write_lines(folder / f"{count}-points.ndjson", points)
        write_lines(folder / f"{count}-objects.ndjson", objects)
        for number, sketch in enumerate(chosen):
            steps, lifts = np.diff(sketch.points, prepend=0), np.zeros(len(sketch.points))
            lifts[sketch.ends] = 1
            offsets[number] = np.stack((steps.real, steps.imag, lifts), 1).astype(np.int16)
        np.savez_compressed(folder / f"{count}.npz", train=offsets)


def write_pictures(sketches: Sequence["Sketch"], folder: Path) -> None:
    import numpy as np

    from doodlebox.sketch.svg import svg
    from doodlebox_tools.data.pictures import inked

    for count in (FEW, SOME):
        chosen = spread(sketches, count)
        np.save(folder / f"{count}.npy", [np.asarray(inked(s, 28, 1.5)).ravel() for s in chosen])
        for kind in ("svg", "png"):
            (folder / f"{count}-{kind}").mkdir()
        for number, sketch in enumerate(chosen):
            markup = svg("", sketch, ["black"] * len(sketch.starts))
            (folder / f"{count}-svg/{number}.svg").write_text(markup)
            inked(sketch, 512, 6).save(folder / f"{count}-png/{number}.png")
    for curves in CURVES:
        steps = np.random.default_rng(0).normal(0, 3, (curves // 100, 600)).round(2)
        paths = "".join(f'<path d="M0 0c{" ".join(map(str, row))}"/>' for row in steps)
        (folder / f"curves-{curves}.svg").write_text(f'<svg stroke="black">{paths}</svg>')
    (folder / "phone").mkdir()
    for number, sketch in enumerate(spread(sketches, PHONE_PHOTOS)):
        write_photo(sketch, PHONE_PX, folder / f"phone/{number}.jpg")


def write_photo(sketch: "Sketch", size_px: tuple[int, int], path: Path) -> None:
    from PIL import Image, ImageDraw

    photo = Image.new("RGB", size_px, "linen")
    for line in sketch.fitted(complex(*size_px) / 2, 0.8 * size_px[1]).lines():
        ImageDraw.Draw(photo).line([(p.real, p.imag) for p in line], "navy", 30)
    photo.save(path)


def write_lines(path: Path, values: Iterable[object]) -> None:
    path.write_text("".join(json.dumps(value) + "\n" for value in values))


def spread(items: Sequence[Item], count: int) -> list[Item]:
    """From all through `items`, which repeat if they are too few."""
    return list(islice(cycle(items[:: max(1, len(items) // count)]), count))


def measure(job: Job, folder: Path) -> tuple[float, float]:
    """CPU seconds, and peak resident megabytes."""
    program, *arguments = job.command.split()
    module = [] if program == "python" else ["-m", program.replace("-", "_")]
    with TemporaryFile("w+") as errors:
        child = subprocess.Popen(
            [sys.executable, *module, *arguments],
            cwd=folder,
            env=os.environ | {"DOODLEBOX_HOME": str(folder / "home")},
            stdout=subprocess.DEVNULL,
            stderr=errors,
        )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        message = errors.read()
    if child.returncode != job.exit_code or "Traceback" in message:
        sys.exit(f"{job.command}: exit code {child.returncode}\n{message}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the commands.")
    parser.add_argument("drawings", type=Path, help="a folder or file of drawings")
    parser.add_argument("--gallery", action="store_true", help="add index and find; loads SigLIP")
    parser.add_argument("--million", action="store_true", help="add a million guesses; minutes")
    parser.add_argument("--only", action="append", metavar="TEXT", help="commands that hold it")
    options = parser.parse_args()
    with TemporaryDirectory(prefix="doodlebox-") as scratch:
        folder = Path(scratch)
        # In another process, because a child's peak memory starts from its parent's.
        with ProcessPoolExecutor(1) as pool:
            sizes = (options.gallery, options.million)
            pool.submit(write_inputs, options.drawings, folder, *sizes).result()
        print("| Command | Job | CPU, s | Peak RSS, MB |\n|---|---|--:|--:|")
        for job in jobs(gallery=options.gallery, million=options.million):
            if any(text in job.command for text in options.only or [""]):
                cpu_s, peak_mb = measure(job, folder)
                print(f"| `{job.command}` | {job.note} | {cpu_s:.2f} | {peak_mb:.0f} |", flush=True)


if __name__ == "__main__":
    main()
