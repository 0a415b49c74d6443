"""The installed box boots into the game, and is played by touch and by button."""

import json

import numpy as np

from box import visit
from box.visit import BUTTONS, DATA, LAYOUT, LEDS, PAPER, THEME, in_phase, share
from doodlebox.kiosk.input.touch import Stage
from playing import robot
from waiting import until


def test_it_boots_into_the_game_on_kmsdrm(guest):
    status = guest.wait_for(in_phase("attract"))
    assert status["video_driver"] == "kmsdrm"
    picture = guest.screen("attract")
    assert share(picture, THEME.background) > 0.2
    assert share(picture, THEME.highlight, LAYOUT.controls) > 0.5


def test_a_round_is_won_by_touch_and_the_leds_follow(guest, finger):
    visit.configure(guest, visit.ONLY_HOUSES, "attract")
    guest.settle()
    for stage in (Stage.DOWN, Stage.UP):
        finger(stage, LAYOUT.controls.centre)
    guest.wait_for(in_phase("choosing"))
    assert guest.led(LEDS["start"]) == {1}
    guest.press(BUTTONS["mode"])
    guest.wait_for(lambda status: status["mode"] == "arcade")
    guest.settle()
    guest.screen("menu")

    guest.press(BUTTONS["start"])
    guest.wait_for(in_phase("drawing"))
    assert guest.led(LEDS["start"]) == guest.led(LEDS["confidence"]) == {0}
    assert share(guest.screen("blank"), THEME.ink, PAPER.inset(20)) < 0.002
    wins = visit.rounds_won(guest)
    visit.draw_house(finger)
    guest.wait_for(in_phase("won"))
    assert guest.led(LEDS["start"]) == {1}
    assert guest.led(LEDS["confidence"]) == {0, 1}
    assert guest.led(LEDS["fault"]) == {0}
    picture = guest.screen("won")
    assert share(picture, THEME.ink, PAPER.inset(20)) > 0.01
    assert share(picture, THEME.success, PAPER.top(4)[0]) > 0.8

    guest.press(BUTTONS["skip"])
    until(lambda: visit.rounds_won(guest) == wins + 1, 120)
    heard = np.fromfile(guest.speaker, np.int16, offset=44)
    assert np.abs(heard.astype(int)).max() > 1000


def test_two_fingers_race_a_duel(guest, finger):
    duel = visit.ONLY_HOUSES | {"game": visit.ONLY_HOUSES["game"] | {"default_mode": "duel"}}
    visit.configure(guest, duel, "attract")
    wins = visit.rounds_won(guest)
    for phase in ("choosing", "drawing"):
        guest.press(BUTTONS["start"])
        guest.wait_for(in_phase(phase))
        guest.settle()
    twin = robot((LAYOUT.width, LAYOUT.height))  # knows where each seat has its paper and buttons
    for name in ("start", "duel", "race"):
        twin.tap(name)
    seats = twin.kiosk.screen.seats
    visit.draw_house(finger, [seat.pad.box for seat in seats])
    guest.wait_for(in_phase("won"))
    guest.settle()
    picture = guest.screen("duel")
    for slot, (seat, colour) in enumerate(zip(seats, (THEME.accent, THEME.warning), strict=True)):
        assert share(picture, colour, seat.pad.box) > 0.01
        for stage in (Stage.DOWN, Stage.UP):
            finger(stage, seat.hotspots()[-1].box.centre, slot)
    until(lambda: visit.rounds_won(guest) == wins + 2, 120)


def test_an_operator_needs_no_sudo(guest, finger):
    visit.configure(guest, visit.CLOSED, "closed")
    status = json.loads(guest.run("doodlebox status --json", host="box"))
    assert status["kiosk"]["healthy"]
    assert guest.run("doodlebox mode free", host="box") == "mode: free\n"
    assert guest.wait_for()["mode"] == "free"
    guest.run("doodlebox mode normal", host="box")
    report = guest.run("doodlebox doctor", host="box")
    print(report)
    good = {line.split()[1] for line in report.splitlines() if line.startswith("ok")}
    assert good >= {"services", "display", "touch", "gpio", "storage", "model"}


def test_the_services_are_confined(guest):
    visit.configure(guest, visit.CLOSED, "closed")
    assert set(guest.run("ps -o user= -C python3").split()) == {"doodlebox"}
    assert "python" not in guest.run("ss --listening --tcp --udp --processes")
    assert guest.run("stat -c '%a %G' /run/doodlebox/watchdog.sock") == "660 doodlebox\n"
    outsider = guest.run("runuser -u nobody -- /usr/local/bin/doodlebox status", check=False)
    assert "join the doodlebox group" in outsider
    for service in visit.SERVICES:
        pid = guest.wait_for()[service]["pid"]
        inside = f"nsenter -m -t {pid} setpriv --reuid doodlebox --regid doodlebox --clear-groups"
        guest.run(f"{inside} test -w {DATA}")
        for code in ("release/versions", "release/good/doodlebox", "release/good/site", "coral"):
            guest.run(f"{inside} test -e {DATA}/{code} -a ! -w {DATA}/{code}")
        guest.run(f"{inside} mountpoint {DATA}/release")  # so it cannot be swapped for another
    assert guest.run("systemd-analyze verify /etc/systemd/system/doodlebox-*", check=False) == ""


def test_a_stuck_button_is_reported_and_blinked(guest):
    visit.configure(guest, visit.CLOSED, "closed")
    pull = f"/sys/bus/gpio/devices/gpiochip0/sim_gpio{BUTTONS['clear']}/pull"
    guest.run(f"echo pull-down >{pull}")
    try:
        guest.wait_for(lambda status: status["faults"].get("buttons") == "stuck: clear")
        assert guest.led(LEDS["fault"], 3) == {0, 1}
    finally:
        guest.run(f"echo pull-up >{pull}")
    guest.wait_for()
