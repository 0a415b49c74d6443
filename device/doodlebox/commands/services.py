"""Starting the two services: one at a time under systemd, or as a pair on a laptop."""

import logging
import multiprocessing
import signal
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Event

from doodlebox import locks
from doodlebox.errors import DoodleboxError
from doodlebox.home import Home
from doodlebox.notify import notify_systemd

RESTART_GAP_S, LONGEST_GAP_S = 1.0, 5.0
STOP_TIMEOUT_S = 3.0


class _ImportPulse:
    """Touches the lock file at each import, so that a slow start is not taken for a frozen one."""

    def __init__(self, lock: Path) -> None:
        self._lock = lock

    def find_spec(self, *_: object) -> None:
        locks.touch(self._lock)


def kiosk(home: Home, laptop: bool = False) -> None:
    _start_logging("kiosk")
    with ExitStack() as stack:
        with suppress(OSError):  # a read-only disk never stops play
            stack.enter_context(locks.hold(home.kiosk_lock, "the kiosk"))
        notify_systemd("READY=1")  # from here on the watchdog minds it
        sys.meta_path.insert(0, pulse := _ImportPulse(home.kiosk_lock))
        from doodlebox.kiosk.process import KioskProcess

        process = KioskProcess(home, laptop=laptop)
        sys.meta_path.remove(pulse)
        sys.exit(int(process.run()))


def watchdog(home: Home, laptop: bool = False) -> None:
    _start_logging("watchdog")
    from doodlebox.watchdog.process import run_watchdog

    run_watchdog(home, laptop=laptop)


def run_pair(home: Home) -> None:
    """Does systemd's job: restarts either service, until the window is closed."""
    from doodlebox.kiosk.loading import load_venue
    from doodlebox.protocol import POWER_OFF_FILE
    from doodlebox.watchdog.minder import restarts_file

    load_venue(home)  # a person is watching, so refuse bad settings instead of falling back
    if pid := locks.holder(home.kiosk_lock):
        raise DoodleboxError(f"{home.root}: the kiosk is already running, as process {pid}")
    power_off, stop = home.run / POWER_OFF_FILE, Event()
    for leftover in (power_off, restarts_file(home.kiosk_lock)):  # a boot would clear them
        with suppress(OSError):
            leftover.unlink()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: stop.set())
    screen, minder = _Service(kiosk, home), _Service(watchdog, home)
    try:
        while not stop.is_set() and screen.process.exitcode != 0 and not power_off.exists():
            for service in (screen, minder):
                service.revive()
            wait([s.process.sentinel for s in (screen, minder) if s.process.is_alive()], 0.1)
    finally:
        minder.stop()
        screen.stop()


class _Service:
    def __init__(self, main: Callable[[Home, bool], None], home: Home) -> None:
        self._main, self._home, self._gap_s = main, home, RESTART_GAP_S
        self.process = self._start()

    def revive(self) -> None:
        ended = self.process.exitcode
        if ended is not None and (ended or self._main is not kiosk):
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
        process: BaseProcess = context.Process(target=_run_child, args=(self._main, self._home))  # type: ignore[attr-defined]
        process.start()
        self._started_at = time.monotonic()
        return process


def _run_child(main: Callable[[Home, bool], None], home: Home) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    try:
        main(home, True)
    except DoodleboxError as error:
        sys.exit(f"doodlebox: {error}")


def _start_logging(name: str) -> None:
    logging.basicConfig(level=logging.INFO, format=f"{name}: %(message)s")
