"""Kills the kiosk when its heartbeat stops. Whoever started the kiosk starts it again."""

import logging
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from doodlebox.ipc.protocol import Beat
from doodlebox.system import locks
from doodlebox.watchdog.stoppages import Stoppages

SILENCE_S = 4.0
LONGEST_SILENCE_S = 64.0
log = logging.getLogger(__name__)


def _kill(pid: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.kill(pid, signal.SIGKILL)


def restarts_file(lock: Path) -> Path:
    """It lies in /run, so the count survives a new watchdog and is reset by a boot."""
    return lock.with_suffix(".restarts")


def stoppages_file(lock: Path) -> Path:
    return lock.with_suffix(".stoppages")


class KioskMonitor:
    def __init__(self, lock: Path, now: float, kill: Callable[[int], None] = _kill) -> None:
        self.pid: int | None = None
        self.beat: Beat | None = None
        self.restarts = 0  # crashes and freezes, not restarts for an update
        with suppress(OSError, ValueError):
            self.restarts = int(restarts_file(lock).read_text())
        self.stoppages = Stoppages(stoppages_file(lock))
        self.renewing = False
        self.is_asked_to_restart = False
        self.beating_since = self._alive_at = self._watched_at = now
        self._lock, self._kill, self._touched_ns = lock, kill, 0
        self._start_silence_s, self._longest_pause_s = SILENCE_S, 0.0
        self._killed: int | None = None

    def hear(self, beat: Beat, now: float) -> None:
        if not self.beat:
            self.beating_since = now
            self._note_life(now)
            # Allow later starts twice the longest pause of this one, which succeeded.
            self._start_silence_s = max(SILENCE_S, 2 * self._longest_pause_s)
        self.beat, self._alive_at = beat, now

    def is_healthy(self, now: float) -> bool:
        beating = self.beat and self.pid and now - self._alive_at < SILENCE_S / 2
        return bool(beating and self.beat and "display" not in self.beat.faults)

    def watch(self, now: float) -> None:
        away_s, self._watched_at = now - self._watched_at, now
        if away_s > SILENCE_S / 2:  # the watchdog itself stalled, which is not the kiosk's fault
            self._alive_at = min(self._alive_at + away_s, now)
        if (pid := locks.holder(self._lock)) != self.pid:
            if self.pid and (not self.renewing or self._killed == self.pid):
                self._count_restart()
                self.stoppages.add("froze" if self._killed == self.pid else "crashed", now)
            self.is_asked_to_restart = False
            self.pid, self.beat, self.renewing = pid, None, False
            self._alive_at, self._longest_pause_s = now, 0
        if not self.beat:
            # Before its first frame the kiosk shows life by touching its lock file.
            with suppress(OSError):
                if (touched_ns := self._lock.stat().st_mtime_ns) != self._touched_ns:
                    self._touched_ns = touched_ns
                    self._note_life(now)
        allowed_s = SILENCE_S if self.beat else self._start_silence_s
        if pid and pid != self._killed and now - self._alive_at > allowed_s:
            log.warning("the kiosk was silent for %.0f s; killing process %d", allowed_s, pid)
            self._kill(pid)
            self._killed = pid
            if not self.beat:  # if starts keep stalling, this machine may just be slow
                self._start_silence_s = min(2 * allowed_s, LONGEST_SILENCE_S)

    def _note_life(self, now: float) -> None:
        self._longest_pause_s = max(self._longest_pause_s, now - self._alive_at)
        self._alive_at = now

    def _count_restart(self) -> None:
        self.restarts += 1
        with suppress(OSError):
            restarts_file(self._lock).write_text(str(self.restarts))
