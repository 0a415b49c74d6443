"""Watches the kiosk's pulse, and kills it when that stops. Whoever started it starts it again."""

import logging
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from doodlebox import locks
from doodlebox.protocol import Beat

SILENCE_S = 4.0
LONGEST_SILENCE_S = 64.0
log = logging.getLogger(__name__)


def _kill(pid: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.kill(pid, signal.SIGKILL)


class Minder:
    def __init__(self, lock: Path, now: float, kill: Callable[[int], None] = _kill) -> None:
        self.pid: int | None = None
        self.beat: Beat | None = None
        self.restarts = 0  # that nobody asked for
        self.renewing = False
        self.beating_since = self._alive_at = now
        self._lock, self._kill, self._touched_ns = lock, kill, 0
        self._start_silence_s = SILENCE_S
        self._killed: int | None = None

    def hear(self, beat: Beat, now: float) -> None:
        if not self.beat:
            self.beating_since = now
        self.beat, self._alive_at = beat, now

    def is_healthy(self, now: float) -> bool:
        beating = self.beat and self.pid and now - self._alive_at < SILENCE_S / 2
        return bool(beating and self.beat and "display" not in self.beat.faults)

    def watch(self, now: float) -> None:
        if (pid := locks.holder(self._lock)) != self.pid:
            if self.pid:
                self.restarts += not self.renewing or self._killed == self.pid
                self.beat, self.renewing = None, False
            self.pid, self._alive_at = pid, now
        if not self.beat:
            # Before its first frame the kiosk shows life by touching its lock file.
            with suppress(OSError):
                if (touched_ns := self._lock.stat().st_mtime_ns) != self._touched_ns:
                    self._touched_ns, self._alive_at = touched_ns, now
        allowed_s = SILENCE_S if self.beat else self._start_silence_s
        if pid and pid != self._killed and now - self._alive_at > allowed_s:
            log.warning("the kiosk was silent for %g s; killing process %d", allowed_s, pid)
            self._kill(pid)
            self._killed = pid
            # If starts keep stalling, this machine may just be slow.
            self._start_silence_s = (
                SILENCE_S if self.beat else min(2 * allowed_s, LONGEST_SILENCE_S)
            )
