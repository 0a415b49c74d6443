"""python -m benchmarks.soak.hour: both processes in real time, under visitors, kills and updates.

The middle third has only visitors, since a restart would hide a leak.
"""

import os
import re
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count, cycle
from pathlib import Path
from random import Random
from signal import SIGKILL, SIGSTOP, SIGTERM, Signals
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from benchmarks.soak import exhibit
from benchmarks.soak.checks import MEMORY, Checks, private_mb, size_mb, written_mb
from benchmarks.soak.witness import audit
from tests.updating import specimens
from tests.waiting import until

from doodlebox.ipc.status import Status
from doodlebox.storage.home import Home
from doodlebox.storage.slots import BUILT_IN, Kind
from doodlebox.system import locks
from doodlebox.watchdog import client

SERVICES = ("kiosk", "watchdog")
HARMS = [(name, how) for name in SERVICES for how in (SIGKILL, SIGTERM, SIGSTOP)]
COMMANDS = {Kind.MODEL: "model", Kind.SETTINGS: "config", Kind.GALLERY: "gallery"}
MEAN_GAP_S = 20
SAMPLE_S = 2
MOST_MB = 20  # four versions of each thing that can be installed
CRASH = re.compile("Traceback|Fatal Python error")


def damaged_index(folder: Path) -> Path:
    specimens.flip_a_byte(next(exhibit.picture_index(folder).glob("tables-*")))
    return folder


UPDATES: list[tuple[Kind, bool, Callable[[Path], Path]]] = [  # and whether it is good
    (Kind.MODEL, True, specimens.bundle),
    (Kind.MODEL, False, specimens.nonsense_bundle),
    (Kind.SETTINGS, True, lambda folder: exhibit.settings(folder, theme={"title": folder.name})),
    (Kind.SETTINGS, False, lambda folder: exhibit.settings(folder, words={"block": ["no such"]})),
    (Kind.GALLERY, True, exhibit.picture_index),
    (Kind.GALLERY, False, damaged_index),
]


class Ordeal:
    def __init__(self, home: Home, random: Random) -> None:
        self._home, self._random, self._numbers = home, random, count(1)
        self._harms = cycle(random.sample(HARMS, len(HARMS)))
        self._updates = cycle(random.sample(UPDATES, len(UPDATES)))
        self.killed_at: dict[int, float] = {}
        self.recoveries_s: dict[tuple[str, Signals], list[float]] = {}
        self.updates, self.misjudged = Counter[bool](), list[str]()
        self.confirmed: set[str] = set()
        self.sizes_mb: list[float] = []

    def storm(self, seconds: float) -> None:
        ends_at = time.monotonic() + seconds
        while (left_s := ends_at - time.monotonic()) > 0:
            self._random.choice((self._harm, self._update))()
            time.sleep(min(self._random.expovariate(1 / MEAN_GAP_S), left_s))
            self._note_versions()

    def settle(self) -> dict[str, int]:
        """Waits until every update is decided and taken up. Returns the services' processes."""
        home = self._home
        until(lambda: not any(home.slot(kind).on_trial for kind in Kind), 600, 1)
        time.sleep(5)  # the watchdog follows the kiosk onto new settings
        self._note_versions()
        status = self._healthy(lambda _: True)
        return {name: getattr(status, name).pid for name in SERVICES}

    def _note_versions(self) -> None:
        self.confirmed |= {self._home.slot(kind).named("good") for kind in Kind} - {BUILT_IN}

    def _healthy(self, wanted: Callable[[Status], bool]) -> Status:
        def look() -> Status | None:
            status = client.status(self._home)
            return status if status.healthy and wanted(status) else None

        status: Status = until(look, poll_s=0.1, or_say=lambda: client.status(self._home))
        return status

    def _harm(self) -> None:
        name, how = next(self._harms)
        lock = self._home.kiosk_lock if name == "kiosk" else self._home.watchdog_lock
        pid, began_at = until(lambda: locks.holder(lock)), time.time()
        os.kill(pid, how)
        if how is not SIGTERM:
            self.killed_at[pid] = began_at
        self._healthy(lambda status: getattr(status, name).pid != pid)
        self.recoveries_s.setdefault((name, how), []).append(time.time() - began_at)

    def _update(self) -> None:
        kind, is_good, make = next(self._updates)
        with TemporaryDirectory(dir=MEMORY) as folder:
            source = make(Path(folder, f"update-{next(self._numbers)}"))
            command = ["-m", "doodlebox", COMMANDS[kind], "install", str(source), "--wait", "0"]
            done = subprocess.run([sys.executable, *command], capture_output=True, text=True)
        self.updates[is_good] += 1
        if is_good != (done.returncode == 0) or CRASH.search(done.stderr):
            self.misjudged.append(f"{kind}: {done.stdout}{done.stderr}")
        self.sizes_mb.append(size_mb(self._home.root))


@contextmanager
def running_box(sightings: Path, log: Path) -> Iterator[None]:
    command = [sys.executable, "-m", "benchmarks.soak.visited_box", str(sightings)]
    with log.open("a") as said, subprocess.Popen(command, stderr=said) as box:
        try:
            yield
        finally:
            box.terminate()


def calm(pids: dict[str, int], seconds: float, checks: Checks) -> None:
    """Raises OSError if a service restarts meanwhile, since its /proc has gone."""
    memory_mb: dict[str, list[float]] = {name: [] for name in pids}
    began_at, before_mb = time.monotonic(), sum(map(written_mb, pids.values()))
    while (hours := (time.monotonic() - began_at) / 3600) < seconds / 3600:
        time.sleep(SAMPLE_S)
        for name, pid in pids.items():
            memory_mb[name].append(private_mb(pid))
    hourly_mb = (sum(map(written_mb, pids.values())) - before_mb) / hours
    print(f"written: {hourly_mb:.1f} MB an hour of play, so {8 * hourly_mb:.0f} MB in eight")
    for name, samples in memory_mb.items():
        checks.flat_memory(name, samples)


def judge(ordeal: Ordeal, log: str, checks: Checks) -> None:
    arrived, left = (set(map(int, re.findall(rf"{w} (\d+)", log))) for w in ("arrived", "left"))
    crashes = len(CRASH.findall(log)) or len(arrived - left - set(ordeal.killed_at))
    checks.check("no crash", not crashes, f"{crashes} in {len(arrived)} starts of the kiosk")
    for (name, how), seconds in sorted(ordeal.recoveries_s.items()):
        print(f"{name}, {how.name}: {len(seconds)} times, back within {max(seconds):.1f} s")
    good, bad = ordeal.updates[True], ordeal.updates[False]
    figures = f"{good} good, {bad} bad, {len(ordeal.confirmed)} seen active"
    as_they_should = not ordeal.misjudged and bool(good) == bool(ordeal.confirmed)
    checks.check("updates", as_they_should, "\n".join([figures, *ordeal.misjudged]))
    largest_mb = max(ordeal.sizes_mb, default=0)
    checks.check("bounded disk", largest_mb <= MOST_MB, f"{largest_mb:.1f} MB at most")


def main(minutes: Annotated[float, typer.Option(min=1)] = 60, seed: int = 1) -> None:
    """The seed chooses the kills and updates. The services' log is printed at the end."""
    with TemporaryDirectory() as folder, TemporaryDirectory(dir=MEMORY) as memory:
        home, checks, third_s = Home(Path(folder)), Checks(), 20 * minutes
        sightings, log = Path(memory, "sightings"), Path(memory, "log")
        home.run.symlink_to(memory)  # as on a box
        exhibit.settings(home.root)
        os.environ.update(DOODLEBOX_HOME=folder, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        ordeal = Ordeal(home, Random(seed))
        try:
            with running_box(sightings, log):
                ordeal.storm(third_s)
                try:
                    calm(ordeal.settle(), third_s, checks)
                except OSError as error:
                    checks.check("no restart in the calm", False, str(error))
                ordeal.storm(third_s)
                ordeal.settle()
        finally:
            print(log.read_text(), file=sys.stderr)
        judge(ordeal, log.read_text(), checks)
        checks.nothing_lost(audit(sightings, home.scores, ordeal.killed_at))
    raise typer.Exit(checks.failed)


if __name__ == "__main__":
    typer.run(main)
