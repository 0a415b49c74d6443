"""Starting the two services: one at a time under systemd, or as a pair on a laptop."""

import logging
import math
import multiprocessing
import signal
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from ctypes import c_double
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Event

from doodlebox.errors import DoodleboxError
from doodlebox.storage.home import Home
from doodlebox.system import locks
from doodlebox.system.notify import Notify, notify_systemd

RESTART_GAP_S, LONGEST_GAP_S = 1.0, 5.0
STOP_TIMEOUT_S = 3.0
KIOSK_START_S, WATCHDOG_SILENCE_S = 5.0, 15.0  # as in the units

Main = Callable[[Home, bool, Notify], None]


class _TouchAtEachImport:
    """Touches the lock file at each import, so that a slow start is not taken for a frozen one."""

    def __init__(self, lock: Path) -> None:
        self._lock = lock

    def find_spec(self, *_: object) -> None:
        locks.touch(self._lock)


def kiosk(home: Home, laptop: bool = False, notify: Notify = notify_systemd) -> None:
    _start_logging("kiosk")
    with ExitStack() as stack:
        with suppress(OSError):  # a read-only disk never stops play
            stack.enter_context(locks.hold(home.kiosk_lock, "the kiosk"))
        notify("READY=1")  # from here on the watchdog minds it
        sys.meta_path.insert(0, toucher := _TouchAtEachImport(home.kiosk_lock))
        from doodlebox.kiosk.process import KioskProcess

        process = KioskProcess(home, laptop=laptop)
        sys.meta_path.remove(toucher)
        sys.exit(int(process.run()))


def watchdog(home: Home, laptop: bool = False, notify: Notify = notify_systemd) -> None:
    _start_logging("watchdog")
    from doodlebox.watchdog.process import run_watchdog

    run_watchdog(home, notify, laptop=laptop)


def run_pair(home: Home) -> None:
    """Does systemd's job: restarts either service, until the window is closed."""
    from doodlebox.ipc.protocol import POWER_OFF_FILE
    from doodlebox.kiosk.loading import load_venue
    from doodlebox.watchdog.kiosk_monitor import restarts_file, stoppages_file

    load_venue(home)  # a person is watching, so refuse bad settings instead of falling back
    if pid := locks.holder(home.kiosk_lock):
        raise DoodleboxError(f"{home.root}: the kiosk is already running, as process {pid}")
    power_off, stop = home.run / POWER_OFF_FILE, Event()
    for leftover in (power_off, restarts_file(home.kiosk_lock), stoppages_file(home.kiosk_lock)):
        with suppress(OSError):  # a boot would clear them
            leftover.unlink()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: stop.set())
    screen = Service(kiosk, home, KIOSK_START_S, math.inf)
    watcher = Service(watchdog, home, WATCHDOG_SILENCE_S, WATCHDOG_SILENCE_S)
    try:
        while not stop.is_set() and screen.process.exitcode != 0 and not power_off.exists():
            for service in (screen, watcher):
                service.revive()
            wait([s.process.sentinel for s in (screen, watcher) if s.process.is_alive()], 0.1)
    finally:
        watcher.stop()
        screen.stop()


class Service:
    """Frozen unless it notifies within `start_s` of its start, and then every `silence_s`."""

    def __init__(self, main: Main, home: Home, start_s: float, silence_s: float) -> None:
        self._main, self._start_s, self._gap_s = main, start_s, RESTART_GAP_S
        self._deadline = multiprocessing.RawValue(c_double)
        self._arguments = (main, home, self._deadline, silence_s)
        self.process = self._start()

    def revive(self) -> None:
        ended = self.process.exitcode
        if ended is None:
            if time.monotonic() > self._deadline.value:
                self.process.kill()
        elif ended or self._main is not kiosk:
            age_s = time.monotonic() - self._started_at
            if age_s > self._gap_s:
                # Exit code 1 is a fault that it has explained; do not repeat that every second.
                self._gap_s = LONGEST_GAP_S if ended == 1 else RESTART_GAP_S
                self.process = self._start()

    def stop(self) -> None:
        self.process.terminate()
        self.process.join(STOP_TIMEOUT_S)
        self.process.kill()

    def _start(self) -> BaseProcess:
        # Forking shares the imports already made, which halves the time to the first frame.
        context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
        process: BaseProcess = context.Process(target=_run_child, args=self._arguments)  # type: ignore[attr-defined]
        self._started_at = time.monotonic()
        self._deadline.value = self._started_at + self._start_s
        process.start()
        return process


def _run_child(main: Main, home: Home, deadline: c_double, silence_s: float) -> None:
    def notify(_: str) -> None:
        deadline.value = time.monotonic() + silence_s

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    try:
        main(home, True, notify)
    except DoodleboxError as error:
        sys.exit(f"doodlebox: {error}")


def _start_logging(name: str) -> None:
    logging.basicConfig(level=logging.INFO, format=f"{name}: %(message)s")
