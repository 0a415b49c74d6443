"""Freezes, crashes, bad disks and power cuts."""

import random
import subprocess
import time

import pytest

from box import visit
from box.visit import BUTTONS, DATA, LAYOUT, THEME, in_phase, share
from waiting import until

POWER_CUTS = 3
# Counts rounds as fast as the kiosk's own code can, and says when each is safe.
SCRIBE = """
from datetime import datetime
from pathlib import Path
from doodlebox.storage.scores import Scores

scores = Scores(Path("/var/lib/doodlebox/scores.db"))
while not scores.fault:
    scores.count("normal", "English", "house", True, datetime.now())
    print(scores.fault or "saved", flush=True)
"""


@pytest.mark.parametrize(("signal", "event"), [("STOP", "freeze"), ("SEGV", "crash")])
def test_the_kiosk_comes_back(guest, figures, signal, event):
    before = visit.configure(guest, visit.ONLY_HOUSES, "attract")
    began = guest.clock_s()
    guest.run(f"kill -{signal} {before['kiosk']['pid']}")
    guest.wait_for(lambda status: status["kiosk"]["pid"] != before["kiosk"]["pid"])
    figures[f"kiosk {event} to its process gone"] = guest.clock_s() - began
    after = guest.wait_for(in_phase("attract"))
    figures[f"kiosk {event} to a healthy game"] = guest.clock_s() - began
    assert after["restarts"] > before["restarts"]
    assert share(guest.screen(f"after-{event}"), THEME.highlight, LAYOUT.controls) > 0.5


def test_ink_can_reach_neither_swap_nor_a_core_dump(guest):
    kiosk = f"/proc/{guest.wait_for()['kiosk']['pid']}"
    assert int(guest.run(f"grep VmLck {kiosk}/status").split()[1]) > 50_000  # kB
    assert int(guest.run(f"cat {kiosk}/coredump_filter"), 16) == 0


def test_systemd_replaces_a_frozen_watchdog_while_the_round_goes_on(guest, figures):
    before = visit.start_round(guest)
    began = guest.clock_s()
    guest.run(f"kill -STOP {before['watchdog']['pid']}")
    after = guest.wait_for(lambda s: s["healthy"] and s["watchdog"] != before["watchdog"])
    figures["watchdog freeze to a healthy box"] = guest.clock_s() - began
    assert after["kiosk"] == before["kiosk"]


def test_play_starts_and_goes_on_with_a_full_disk(guest, finger):
    visit.configure(guest, visit.ONLY_HOUSES, "attract")
    wins = visit.rounds_won(guest)
    guest.run("fallocate -l 10G /filler; cat /dev/zero >/crumbs", check=False)
    try:
        guest.run("systemctl restart doodlebox-watchdog doodlebox-kiosk")
        guest.wait_for(lambda status: status["kiosk"]["healthy"] and "disk" in status["faults"])
        guest.press(BUTTONS["start"])
        guest.wait_for(lambda status: status["kiosk"]["phase"] == "drawing")
        visit.draw_house(finger)
        guest.wait_for(lambda status: status["kiosk"]["phase"] == "won")
        guest.press(BUTTONS["skip"])
        guest.wait_for(lambda status: "scores" in status["faults"])
    finally:
        guest.run("rm /filler /crumbs")
    guest.wait_for()
    assert visit.rounds_won(guest) == wins + 1


def test_every_saved_count_survives_repeated_power_cuts(guest, figures):
    visit.configure(guest, visit.CLOSED, "closed")
    guest.run("sync")
    chance, wins = random.Random(5), visit.rounds_won(guest)
    python = f"runuser -u doodlebox -- env PYTHONPATH={DATA}/release/good/site python3 -P"
    for cut in range(1, POWER_CUTS + 1):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with guest.start(python, **pipes) as scribe:
            scribe.stdin.write(SCRIBE)
            scribe.stdin.close()
            assert scribe.stdout.readline() == "saved\n"
            time.sleep(chance.uniform(1, 3))
            guest.cut_power()
            saved = 1 + scribe.stdout.read().count("saved")
        if cut == 1:  # and again, while the file system is being mended
            guest.power_on()
            time.sleep(15)
            guest.cut_power()
        figures[f"power cut {cut}, after {saved} saves, to a healthy game"] = guest.boot_to_game()
        before, wins = wins, visit.rounds_won(guest)
        assert wins >= before + saved
        assert "corrupt" not in guest.run(f"ls {DATA}")
    assert share(guest.screen("after-power-cuts"), THEME.background) > 0.2


def test_the_game_plays_on_a_card_that_has_turned_read_only(guest):
    visit.configure(guest, visit.ONLY_HOUSES, "attract")
    guest.run("sync; echo u >/proc/sysrq-trigger")  # as the kernel does after a disk error
    try:
        until(lambda: "Read-only" in guest.run(f"touch {DATA}/probe", check=False))
        guest.run("systemctl restart doodlebox-watchdog doodlebox-kiosk")
        guest.wait_for(lambda status: status["kiosk"]["healthy"])
        guest.press(BUTTONS["start"])
        guest.wait_for(lambda status: status["kiosk"]["phase"] == "drawing")
    finally:
        guest.cut_power()
