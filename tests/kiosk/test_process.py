import signal
import sqlite3
from datetime import datetime
from types import SimpleNamespace

import pygame
import pytest

from doodlebox.kiosk import process
from doodlebox.kiosk.heartbeat import Heartbeat
from doodlebox.storage import score_reports
from doodlebox.storage.scores import Scores
from playing import venue


def test_counts_that_the_disk_refused_are_saved_before_a_restart(home, monkeypatch):
    class Briefly(process.KioskProcess):
        def play(self, kiosk, frames):
            with monkeypatch.context() as patch:
                patch.setattr(sqlite3, "connect", lambda *_, **__: home.root.read_bytes())
                kiosk.services.scores.count("normal", "English", "cat", True, datetime.now())
            assert kiosk.services.scores.fault

    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setenv("SDL_NO_SIGNAL_HANDLERS", "1")
    Briefly(home, laptop=True).run()
    pygame.display.quit()
    assert score_reports.totals(home.scores) == {"normal": (1, 1)}


@pytest.mark.parametrize(
    ("wanted", "coral", "backend", "is_fault"),
    [
        ("auto", None, "cpu", False),
        ("coral", None, "cpu", True),
        ("coral", SimpleNamespace(why_not=None, failed=False), "coral", False),
        ("coral", SimpleNamespace(why_not="unplugged", failed=True), "cpu", True),
        ("auto", SimpleNamespace(why_not="unplugged", failed=True), "cpu", False),
    ],
)
def test_a_missing_coral_is_a_fault_only_where_it_is_required(wanted, coral, backend, is_fault):
    sent = []
    link = SimpleNamespace(send=sent.append)
    Heartbeat(link, venue(model={"backend": wanted}), Scores(None), coral, {}, {}).beat(None)
    (beat,) = sent
    assert (beat.details["backend"], "coral" in beat.faults) == (backend, is_fault)
    assert bool(beat.details["backend_note"]) == (backend == "cpu")
