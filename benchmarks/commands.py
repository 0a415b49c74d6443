"""Times the commands as a user runs them, and prints a Markdown table.

    python benchmarks/commands.py quickdraw/train [--gallery] [--million] [--only TEXT]

CPU time (user + system) and peak memory are the child's own, so other work on the machine changes
them little. Everything is written to a temporary folder.
"""

import argparse
import json
import math
import os
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

DISTINCT_DRAWINGS = 10_000  # larger files repeat them
COUNTS = (10, 1_000, 10_000)
LARGE_COUNTS = (100_000, 1_000_000)
STROKE_POINTS = (10_000, 100_000, 1_000_000)
PHOTO_PX = (2000, 1500)
ALBUMS = {"first": range(10), "ten": range(10, 20), "hundred": range(20, 120)}

QUICK = (
    "doodlebox --version",
    "doodlebox --help",
    "doodlebox config check",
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


def write_inputs(source: Path, folder: Path, gallery: bool, million: bool) -> None:
    from PIL import Image, ImageDraw

    from doodlebox.sketch import binary
    from doodlebox.sketch.readers import read_drawings
    from doodlebox_tools.data.corpus import drawing_files

    files = [found.path for found in drawing_files([source])]
    each = math.ceil(DISTINCT_DRAWINGS / len(files))
    sketches = [drawing.sketch for path in files for drawing in islice(read_drawings(path), each)]
    lines = [json.dumps({"word": "cat", "drawing": sketch.strokes()}) + "\n" for sketch in sketches]
    for count in COUNTS:
        spread = lines[:: max(1, len(lines) // count)]
        (folder / f"{count}.ndjson").write_text("".join(islice(cycle(spread), count)))
    for points in STROKE_POINTS:
        xs, ys = ([round(500 * math.sin(n / turn), 2) for n in range(points)] for turn in (53, 71))
        (folder / f"stroke-{points}.ndjson").write_text(json.dumps({"drawing": [[xs, ys]]}))
    for count in LARGE_COUNTS if million else ():
        with (folder / f"{count}.bin").open("wb") as file:
            file.writelines(islice(cycle(map(binary.encode, sketches)), count))
    for album, numbers in ALBUMS.items() if gallery else ():
        (folder / album).mkdir()
        for number in numbers:
            photo = Image.new("RGB", PHOTO_PX, "linen")
            for line in sketches[number % len(sketches)].fitted(1000 + 750j, 1200).lines():
                ImageDraw.Draw(photo).line([(p.real, p.imag) for p in line], "navy", 30)
            photo.save(folder / album / f"{number}.jpg")


def measure(job: Job, folder: Path) -> tuple[float, float]:
    """CPU seconds, and peak resident megabytes."""
    program, *arguments = job.command.split()
    with TemporaryFile("w+") as errors:
        child = subprocess.Popen(
            [sys.executable, "-m", program.replace("-", "_"), *arguments],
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
    parser.add_argument("--only", default="", metavar="TEXT", help="commands that hold this text")
    options = parser.parse_args()
    with TemporaryDirectory(prefix="doodlebox-") as scratch:
        folder = Path(scratch)
        # In another process, because a child's peak memory starts from its parent's.
        with ProcessPoolExecutor(1) as pool:
            sizes = (options.gallery, options.million)
            pool.submit(write_inputs, options.drawings, folder, *sizes).result()
        print("| Command | Job | CPU, s | Peak RSS, MB |\n|---|---|--:|--:|")
        for job in jobs(gallery=options.gallery, million=options.million):
            if options.only in job.command:
                cpu_s, peak_mb = measure(job, folder)
                print(f"| `{job.command}` | {job.note} | {cpu_s:.2f} | {peak_mb:.0f} |", flush=True)


if __name__ == "__main__":
    main()
