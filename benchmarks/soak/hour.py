"""python -m benchmarks.soak.hour: both processes in real time, under visitors, kills and updates.

In the middle third nothing restarts, and staff keep no word that they try, since a restart would
hide a leak.
"""

import os
import re
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count, cycle
from pathlib import Path
from random import Random
from signal import SIGKILL, SIGSTOP, SIGTERM, Signals
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from benchmarks.soak import exhibit
from benchmarks.soak.checks import Checks, print_activities, private_mb, size_mb, written_mb
from benchmarks.soak.sightings import Sightings
from benchmarks.soak.visited_box import CALM
from tests.updating import specimens
from tests.waiting import until

from doodlebox.ipc.status import Status
from doodlebox.storage.home import SHIPPED_MODEL, Home
from doodlebox.storage.slots import BUILT_IN, Kind
from doodlebox.system import locks
from doodlebox.system.durable import folder_lock
from doodlebox.watchdog import client

SERVICES = ("kiosk", "watchdog")
HARMS = [(name, how) for name in SERVICES for how in (SIGKILL, SIGTERM, SIGSTOP)]
MEAN_GAP_S = 20
SAMPLE_S = 2
MOST_MB = 4 * size_mb(SHIPPED_MODEL) + 2  # four versions of each thing that can be installed
# The calm is too short for every font and picture to have loaded. The month finds a slower leak.
KIOSK_GROWTH_MB = 15
BUSY = "another update is running"  # the staff are keeping a word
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
        with folder_lock(home.root, wait=True):  # a killed kiosk's word may still be on its way
            until(lambda: not any(home.slot(kind).on_trial for kind in Kind), 600, 1)
        time.sleep(5)  # the watchdog follows the kiosk onto new settings
        self._note_versions()
        status = self._healthy(lambda _: True)
        return {name: getattr(status, name).pid for name in SERVICES}

    def _note_versions(self) -> None:
        self.confirmed |= {self._home.slot(kind).named("good") for kind, *_ in UPDATES} - {BUILT_IN}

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
        with TemporaryDirectory(dir=exhibit.MEMORY) as folder:
            source = make(Path(folder, f"update-{next(self._numbers)}"))
            command = ["-m", "doodlebox", kind.command, "install", str(source), "--wait", "0"]
            run = partial(
                subprocess.run, [sys.executable, *command], capture_output=True, text=True
            )
            while BUSY in (done := run()).stderr:
                time.sleep(SAMPLE_S)
        self.updates[is_good] += 1
        if is_good != (done.returncode == 0) or CRASH.search(done.stderr):
            self.misjudged.append(f"{kind}: {done.stdout}{done.stderr}")
        self.sizes_mb.append(size_mb(self._home.root))


@contextmanager
def running_box(log: Path) -> Iterator[subprocess.Popen[bytes]]:
    command = [sys.executable, "-m", "benchmarks.soak.visited_box"]
    with log.open("a") as said, subprocess.Popen(command, stderr=said) as box:
        try:
            yield box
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
    checks.flat_memory("kiosk", memory_mb["kiosk"], KIOSK_GROWTH_MB)
    checks.flat_memory("watchdog", memory_mb["watchdog"])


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
    with exhibit.new_box() as home:
        checks, third_s, log = Checks(), 20 * minutes, home.run / "log"
        ordeal, sightings = Ordeal(home, Random(seed)), Sightings(home)
        no_lessons = partial(folder_lock, home.run / CALM, wait=True)
        try:
            with running_box(log) as box:
                ordeal.storm(third_s)
                try:
                    with no_lessons():
                        calm(ordeal.settle(), third_s, checks)
                except OSError as error:
                    checks.check("no restart in the calm", False, str(error))
                ordeal.storm(third_s)
                with no_lessons():
                    ordeal.settle()
                    box.terminate()
                    box.wait()
        finally:
            print(log.read_text(), file=sys.stderr)
        judge(ordeal, log.read_text(), checks)
        checks.what_is_stored(home, sightings, log.read_text(), ordeal.killed_at)
        print_activities(home, sightings)
    raise typer.Exit(checks.failed)


if __name__ == "__main__":
    typer.run(main)
