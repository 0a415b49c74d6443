import os

import pytest

from doodlebox.ipc.protocol import Beat, Phase
from doodlebox.system import locks
from doodlebox.watchdog.kiosk_monitor import SILENCE_S, KioskMonitor

BEAT = Beat(phase=Phase.ATTRACT)
STEP_S = 0.25


class Ward:
    """A monitor on a virtual clock, and a kiosk that is only a held lock file."""

    def __init__(self, path):
        self.path, self.now, self.kills, self._pid = path, 0.0, [], 100
        self.monitor, self.lock = KioskMonitor(path, 0, self.kills.append), None
        self.start()

    def start(self):
        if self.lock:
            self.lock.close()
        self.lock, self._pid = locks.hold(self.path, "the kiosk"), self._pid + 1
        self.path.write_text(str(self._pid))
        self.monitor.watch(self.now)

    def wait(self, seconds, *, beating=False, touching=False):
        for _ in range(round(seconds / STEP_S)):
            self.now += STEP_S
            if touching:
                os.utime(self.path, (self.now, self.now))
            self.monitor.watch(self.now)
            if beating:
                self.monitor.hear(BEAT, self.now)

    def seconds_to_kill(self):
        began, kills = self.now, len(self.kills)
        while len(self.kills) == kills and self.now - began < 100:
            self.wait(STEP_S)
        return self.now - began - STEP_S


@pytest.fixture
def ward(home):
    ward = Ward(home.kiosk_lock)
    yield ward
    ward.lock.close()


def test_a_kiosk_is_killed_once_and_only_when_its_heartbeat_stops(ward):
    ward.wait(60, beating=True)
    assert ward.monitor.is_healthy(ward.now)
    assert ward.seconds_to_kill() == SILENCE_S
    ward.wait(30)
    assert ward.kills == [101]
    assert not ward.monitor.is_healthy(ward.now)


def test_a_slow_start_is_not_a_frozen_one(ward):
    ward.wait(60, touching=True)
    assert not ward.monitor.is_healthy(ward.now)
    assert ward.seconds_to_kill() == SILENCE_S


def test_starts_that_keep_stalling_get_longer_until_one_gets_through(ward):
    waits = []
    for _ in range(3):
        waits.append(ward.seconds_to_kill())
        ward.start()
    assert waits == [SILENCE_S, 2 * SILENCE_S, 4 * SILENCE_S]
    ward.wait(1, beating=True)
    ward.start()
    assert ward.seconds_to_kill() == SILENCE_S


def test_a_slow_machine_is_killed_for_it_only_once(ward):
    ward.seconds_to_kill()
    for _ in range(3):
        ward.start()
        ward.wait(SILENCE_S + 2)
        ward.wait(1, beating=True)
    assert len(ward.kills) == 1


def test_the_watchdogs_own_stall_is_not_held_against_the_kiosk(ward):
    ward.wait(1, beating=True)
    ward.now += 10
    ward.wait(1, beating=True)
    assert ward.kills == []


def test_the_last_beat_of_a_dead_kiosk_does_not_vouch_for_the_next(ward):
    ward.lock.close()
    ward.wait(STEP_S, beating=True)
    ward.start()
    assert not ward.monitor.is_healthy(ward.now)


def test_only_unasked_restarts_count_and_the_count_outlives_the_watchdog(ward):
    ward.start()
    ward.monitor.renewing = True
    ward.start()
    assert ward.monitor.restarts == KioskMonitor(ward.path, 0).restarts == 1
