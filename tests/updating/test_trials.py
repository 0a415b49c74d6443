"""The watchdog's verdict on an update, in virtual time."""

import pytest

from doodlebox.ipc.protocol import Beat, Phase
from doodlebox.storage.slots import Kind
from doodlebox.watchdog.kiosk_monitor import KioskMonitor
from doodlebox.watchdog.trials import ABSENCE_S, HEALTHY_S, MOST_RESTARTS, PATIENCE_S, Trials


class Bench:
    def __init__(self, home, kind=Kind.MODEL):
        self.kind, self.slot, self.now = kind, home.slot(kind), 0
        self.monitor = KioskMonitor(home.kiosk_lock, 0)
        self.monitor.pid = 1
        self.trials = Trials(home, self.monitor)
        for version in ("older", "old"):
            self.slot.switch(version)
            self.slot.confirm(version)
        self.slot.switch("new")

    def run(self, seconds, version=None, **faults):
        """A kiosk that has just started on `version`, or none."""
        self.monitor.beat = None
        for _ in range(int(seconds)):
            if version:
                beat = Beat(phase=Phase.ATTRACT, versions={self.kind: version}, faults=faults)
                self.monitor.hear(beat, self.now)
            self.trials.judge(self.now)
            self.now += 1

    @property
    def links(self):
        return [self.slot.named(link) for link in ("current", "good", "previous")]


@pytest.fixture
def bench(home):
    return Bench(home)


def test_it_waits_out_any_visit_and_confirms_after_a_healthy_spell(bench):
    bench.run(10 * PATIENCE_S, "old")
    bench.run(HEALTHY_S - 1, "new")
    assert bench.links == ["new", "old", "older"]
    bench.run(HEALTHY_S + 1, "new")
    assert bench.links == ["new", "new", "old"]


@pytest.mark.parametrize(
    ("seconds", "kiosk", "why"),
    [
        (1, {"version": "new", "model": "it is damaged"}, "it is damaged"),
        (PATIENCE_S + 2, {}, "the kiosk did not come up"),
        (PATIENCE_S + 2, {"version": "new", "display": "none"}, "the kiosk did not come up"),
    ],
)
def test_it_goes_back_and_says_why(bench, seconds, kiosk, why):
    bench.run(seconds, **kiosk)
    assert bench.links == ["old", "old", "older"]
    assert bench.trials.undone == {Kind.MODEL: f"new was undone: {why}"}


def test_a_kiosk_that_dies_before_it_takes_its_lock_is_not_waited_for_as_a_slow_one(bench):
    bench.run(2 * ABSENCE_S)
    bench.monitor.pid = None
    bench.run(ABSENCE_S - 1)
    assert bench.links == ["new", "old", "older"]
    bench.run(2)
    assert bench.trials.undone == {Kind.MODEL: "new was undone: the kiosk did not start"}


def test_a_model_is_undone_if_the_kiosk_keeps_stopping(bench):
    bench.run(1, "new")
    bench.monitor.restarts += MOST_RESTARTS
    bench.run(1, "new")
    assert bench.trials.undone == {Kind.MODEL: "new was undone: the kiosk kept stopping"}


def test_taught_words_outlast_kills_a_stopped_kiosk_and_a_missing_screen(home):
    bench = Bench(home, Kind.WORDS)
    for _ in range(3 * MOST_RESTARTS):
        bench.run(1, "new")
        bench.monitor.restarts += 1
    bench.monitor.pid = None
    bench.run(2 * PATIENCE_S)
    bench.monitor.pid = 2
    bench.run(2 * PATIENCE_S, "new", display="none")
    assert bench.links == ["new", "old", "older"]
    bench.run(HEALTHY_S + 1, "new")
    assert (bench.links, bench.trials.undone) == (["new", "new", "old"], {})


def test_taught_words_that_the_kiosk_cannot_load_are_undone(home):
    bench = Bench(home, Kind.WORDS)
    bench.run(1, "new", words="it is damaged")
    assert bench.links == ["old", "old", "older"]


def test_a_verdict_on_one_version_does_not_fall_on_the_next(bench):
    bench.slot.switch("newer")
    bench.slot.confirm("new")
    bench.slot.go_back("new")
    assert bench.links == ["newer", "old", "older"]


def test_a_process_can_tell_which_version_it_runs_from(bench, tmp_path):
    assert bench.slot.version_at(bench.slot.root / "good/site/a.py") == "old"
    assert bench.slot.version_at(tmp_path / "a.py") is None


def test_a_lost_current_link_confirms_nothing_and_the_releases_is_put_back(bench, home):
    (release := home.slot(Kind.RELEASE)).switch("2.0")
    release.confirm("2.0")
    for slot in (bench.slot, release):
        (slot.root / "current").unlink()
    bench.run(2 * HEALTHY_S, "built-in")
    assert bench.links == ["old", "old", "older"]
    assert (release.root / "current").readlink().name == "2.0"
