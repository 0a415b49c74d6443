"""Decides an update on trial: confirmed once the kiosk runs well on it, or else undone."""

import logging
from dataclasses import dataclass

from doodlebox.storage.home import Home
from doodlebox.storage.slots import Kind
from doodlebox.watchdog.kiosk_monitor import KioskMonitor

HEALTHY_S = 5.0
MOST_RESTARTS = 2
ABSENCE_S = 15.0  # with no kiosk process at all: time for systemd to try twice
PATIENCE_S = 90.0  # some panels take a minute to come up
log = logging.getLogger(__name__)


@dataclass
class Trial:
    version: str
    restarts: int
    waiting_since: float
    kiosk_seen_at: float


class Trials:
    def __init__(self, home: Home, monitor: KioskMonitor) -> None:
        self.undone: dict[Kind, str] = {}  # and why
        self._home, self._monitor = home, monitor
        self._open: dict[Kind, Trial] = {}

    def judge(self, now: float) -> None:
        self._home.slot(Kind.RELEASE).mend()  # no service or command can start without that link
        for kind in Kind:
            slot = self._home.slot(kind)
            version = slot.named("current")
            if not slot.on_trial:
                self._open.pop(kind, None)
                continue
            if kind not in self._open or self._open[kind].version != version:
                self._open[kind] = Trial(version, self._monitor.restarts, now, now)
                self.undone.pop(kind, None)
            if why := self._failure(kind, self._open[kind], now):
                self.undone[kind] = f"{version} was undone: {why}"
                log.warning("%s %s", kind, self.undone[kind])
                slot.go_back(version)
                del self._open[kind]
            elif self._has_passed(kind, version, now):
                log.info("%s %s is confirmed", kind, version)
                slot.confirm(version)

    def _failure(self, kind: Kind, trial: Trial, now: float) -> str | None:
        beat = self._monitor.beat
        if beat and beat.versions.get(kind) != trial.version:
            trial.waiting_since = now  # a visitor is still playing on the old one
        elif beat and kind in beat.faults:
            return beat.faults[kind]
        if kind is Kind.WORDS:
            # They may be the only copy, and staff were told that they were kept. The self-test has
            # played the game with them, so a kiosk that stops or has no screen is not their doing.
            return None
        if self._monitor.pid:
            trial.kiosk_seen_at = now
        elif not beat and now - trial.kiosk_seen_at > ABSENCE_S:
            return "the kiosk did not start"
        if self._monitor.restarts - trial.restarts >= MOST_RESTARTS:
            return "the kiosk kept stopping"
        return "the kiosk did not come up" if now - trial.waiting_since > PATIENCE_S else None

    def _has_passed(self, kind: Kind, version: str, now: float) -> bool:
        monitor = self._monitor
        running_it = monitor.beat is not None and monitor.beat.versions.get(kind) == version
        return running_it and monitor.is_healthy(now) and now - monitor.beating_since >= HEALTHY_S
