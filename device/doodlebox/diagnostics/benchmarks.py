"""`doodlebox bench`: how long the visitor waits, measured on this machine."""

import gc
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from doodlebox.config.settings import Display as DisplaySettings
from doodlebox.diagnostics.artist_costs import artist_costs
from doodlebox.diagnostics.lateness import frames_late
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.automation.tour import tour, tour_kiosk
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.loading import load_venue, with_gallery
from doodlebox.kiosk.ui.display import Display
from doodlebox.kiosk.ui.painter import Painter
from doodlebox.kiosk.venue import Venue
from doodlebox.recognition.bundle import EDGE_TPU_FILE
from doodlebox.recognition.coral import Coral
from doodlebox.recognition.recognizer import Recognizer, softmax
from doodlebox.recognition.runtime import Backend
from doodlebox.sketch import doodles
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.home import Home
from doodlebox.system.child import ChildError
from doodlebox.watchdog import client

LARGE_POINTS = 100_000
ARTIST_WORDS = 12
DWELL_S = 3  # on each screen, so that its first frame is not its whole p99
Timing = dict[str, float]


def run_all(home: Home, model: Path | None) -> dict[str, Any]:
    os.environ["SDL_VIDEODRIVER"] = "dummy"  # the real screen belongs to the running kiosk
    venue = with_gallery(load_venue(home, model), home)
    gc.freeze()  # as the kiosk does
    return {
        "guess_ms": _guesses(venue.recognizer, home),
        "frame_ms": {"usual ink": _frames(venue, 1), "ten times the ink": _frames(venue, 10)},
        "frames_late": frames_late(venue, pens=1),
        "frames_late_two_pens": frames_late(venue, pens=2),
        "artist": artist_costs(venue, ARTIST_WORDS),
        "start": _start(),
    }


def show(results: dict[str, Any]) -> None:
    for title in ("guess_ms", "frame_ms"):
        for group, rows in results[title].items():
            columns = "".join(f"{f'{key} ms':>9}" for key in next(iter(rows.values())))
            print(f"\n{title.removesuffix('_ms') + ', ' + group:<44}{columns}")
            for name, timing in rows.items():
                print(f"  {name:<42}" + "".join(f"{ms:>9.3f}" for ms in timing.values()))
    if "explore" not in results["frame_ms"]["usual ink"]:
        print("\nExplore was not timed, since no picture index is installed")
    if artist := results["artist"]:
        times = (f"{name} {ms['p50']:.0f} / {ms['p99']:.0f}" for name, ms in artist["ms"].items())
        print(f"\nthe artist, p50 / p99 ms: {', '.join(times)}; {artist['memory_mb']:.0f} MB")
    start, late = results["start"], results["frames_late"]
    print(f"\nframes after a touch's own, at worst: ink {late['ink']}, guess {late['guess']}")
    late = results["frames_late_two_pens"]
    print(f"with two pens: ink {late['ink']}, guess {late['guess']}")
    print(f"start to first frame: {start['first_frame_s']:.2f} s")
    print(f"kiosk resident: {start['resident_mb']} MB")


def percentiles(seconds: Sequence[float]) -> Timing:
    p50, p99 = (np.percentile(seconds, (50, 99)) * 1000).round(4).tolist()
    return {"p50": p50, "p99": p99}


def timed(job: Callable[[Any], object], inputs: Iterable[Any]) -> list[float]:
    seconds = []
    for item in inputs:
        began = time.perf_counter()
        job(item)
        seconds.append(time.perf_counter() - began)
    return seconds


def _guesses(recognizer: Recognizer, home: Home) -> dict[str, dict[str, Timing]]:
    backends: dict[str, Backend] = {"cpu": recognizer.backend}
    if EDGE_TPU_FILE in recognizer.bundle.files:
        try:
            backends["coral"] = Coral(recognizer.bundle.folder / EDGE_TPU_FILE, home.coral_packages)
        except ChildError as error:
            print(f"no Coral: {error}", file=sys.stderr)
    small = [doodles.doodle(word) for word in doodles.WORDS]
    large = [s.resampled(s.ink_so_far()[-1] / LARGE_POINTS) for s in small]
    results = {}
    for name, backend in reversed(backends.items()):
        recognizer.backend = backend
        for size, sketches, repeats in (
            ("a doodle", small, 100),
            (f"{LARGE_POINTS:,} points", large, 5),
        ):
            strokes = [sketch.strokes() for sketch in sketches]
            rasters = [recognizer.raster(sketch) for sketch in sketches]
            stages: dict[str, tuple[Callable[[Any], object], list[Any]]] = {
                "read the strokes": (Sketch.from_strokes, strokes),
                "rasterise": (recognizer.raster, sketches),
                "model": (backend.run, rasters),
                "rank": (
                    lambda out: recognizer.best(softmax(out.logits), 3),
                    [backend.run(r) for r in rasters],
                ),
                "strokes to guesses": (recognizer.guess, strokes),
            }
            results[f"{name}, {size}"] = {
                stage: percentiles(timed(job, inputs * repeats))
                for stage, (job, inputs) in stages.items()
            }
    return results


def _frames(venue: Venue, ink_times: int) -> dict[str, Timing]:
    """CPU time for touch, rules and painting at 1280 x 720, and for the worker threads' jobs."""
    display = Display(DisplaySettings(), "bench")
    kiosk = tour_kiosk(venue, Layout(*display.size))
    painter = Painter(display.picture, venue.settings.theme.background)
    seconds: dict[str, list[float]] = {}
    ended = time.process_time()

    def after_frame() -> None:
        nonlocal ended
        display.present(painter.paint(kiosk.elements()))
        began, ended = ended, time.process_time()
        name = type(kiosk.screen).__name__.removesuffix("Screen").lower()
        seconds.setdefault(name, []).append(ended - began)

    robot = Robot(kiosk, after_frame)
    for _ in tour(robot, ink_times):
        robot.wait(DWELL_S, until=partial(lambda screen: kiosk.screen is not screen, kiosk.screen))
    return {
        name: percentiles(values) | {"max": round(1000 * max(values), 4)}
        for name, values in seconds.items()
    }


def _start() -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        home, began = Home(Path(folder)), time.monotonic()
        command = [sys.executable, "-m", "doodlebox", "run"]
        with subprocess.Popen(
            command, env=os.environ | {"DOODLEBOX_HOME": folder}, stderr=subprocess.DEVNULL
        ) as game:
            try:
                # A kiosk is healthy once it has shown a frame and said so.
                while (
                    not (kiosk := client.status(home).kiosk).healthy
                    and time.monotonic() - began < 60
                ):
                    time.sleep(0.01)
                first_frame_s = time.monotonic() - began
                time.sleep(DWELL_S)
                status = Path(f"/proc/{kiosk.pid}/status")
                fields = status.read_text().split() if status.exists() else []
                resident_mb = (
                    int(fields[fields.index("VmRSS:") + 1]) * 1024 // 10**6 if fields else None
                )
            finally:
                game.terminate()
    return {"first_frame_s": round(first_frame_s, 3), "resident_mb": resident_mb}
