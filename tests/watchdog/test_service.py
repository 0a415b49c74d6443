import os
import stat
import time
from datetime import datetime

import pytest

from doodlebox.config.settings import Action
from doodlebox.errors import DoodleboxError
from doodlebox.ipc.protocol import (
    AskStatus,
    Line,
    Phase,
    Press,
    SetMode,
    SetVolume,
    ShutDown,
    StartTest,
)
from doodlebox.storage import staff_choices
from doodlebox.watchdog import panel, server
from doodlebox.watchdog.machine import EARLIEST_TIME
from doodlebox.watchdog.service import SURVEY_S
from watchdog.rig import WIRING, lay

BUTTONS = {Action.START: 17, Action.MODE: 27, Action.CLEAR: 22, Action.SKIP: 23, Action.STAFF: 24}
CONFIDENCE_LED, FAULT_LED = 12, 16
RTC = "sys/class/rtc/rtc0/since_epoch"


def presses(box):
    return [message.action for message in box.heard if isinstance(message, Press)]


def test_each_button_reaches_the_kiosk_once(rig):
    box = rig(WIRING)
    for pin in BUTTONS.values():
        box.press(pin)
    assert presses(box) == list(BUTTONS)
    assert box.status["healthy"]


def test_the_mode_button_cycles_the_enabled_modes_in_the_menu_alone(rig):
    box = rig(WIRING + "game: {modes: [free, arcade], default_mode: arcade}")
    modes = []
    for phase in (Phase.ATTRACT, *[Phase.CHOOSING] * 3, Phase.DRAWING):
        box.run(phase=phase)
        box.press(BUTTONS[Action.MODE])
        modes.append(box.orders.mode)
    assert modes == ["arcade", "free", "arcade", "free", "free"]
    box.run(phase=Phase.ATTRACT)
    assert box.orders.mode == "arcade"


def test_the_mode_button_changes_nothing_unseen_behind_another_screen(rig):
    box = rig(WIRING)
    box.run(phase=Phase.CHOOSING, on_menu=False)
    box.press(BUTTONS[Action.MODE])
    assert (box.orders.mode, presses(box)) == ("normal", [Action.MODE])


def test_an_led_dims_with_confidence(rig):
    box = rig(WIRING)
    box.run(phase=Phase.DRAWING, confidence=0.4)
    assert box.pin(CONFIDENCE_LED).state == 0.4


def test_a_stuck_button_is_reported_but_a_turned_key_is_not(rig):
    box = rig(WIRING)
    for action in (Action.SKIP, Action.STAFF):
        box.pin(BUTTONS[action]).drive_low()
    box.run(panel.STUCK_S - 2)
    assert box.status["faults"] == {}
    box.run(6)
    assert box.status["faults"] == {"buttons": "stuck: skip"}
    assert 1 in [change.state for change in box.pin(FAULT_LED).states]
    box.pin(BUTTONS[Action.SKIP]).drive_high()
    box.run()
    assert box.status["healthy"]


def test_play_goes_on_without_gpio_and_the_pins_are_taken_up_when_they_come(rig, monkeypatch):
    def no_header():
        raise OSError("no header")

    with monkeypatch.context() as broken:
        broken.setattr(panel, "pin_factory", no_header)
        box = rig(WIRING)
        box.run(2)
    assert box.status["faults"] == {"gpio": "GPIO: no header"}
    assert box.status["kiosk"]["healthy"]
    assert box.orders.is_open
    box.run(SURVEY_S)
    box.press(BUTTONS[Action.START])
    assert presses(box) == [Action.START]
    assert box.status["healthy"]


def test_one_pin_in_use_leaves_the_others_working(rig, monkeypatch):
    from gpiozero import LED

    factory = panel.pin_factory()
    monkeypatch.setattr(panel, "pin_factory", lambda: factory)
    with LED(BUTTONS[Action.START], pin_factory=factory):
        box = rig(WIRING)
        box.press(BUTTONS[Action.SKIP])
        assert "start button on GPIO 17" in box.status["faults"]["gpio"]
    assert presses(box) == [Action.SKIP]


def test_a_chosen_mode_and_volume_hold_until_their_settings_change(rig):
    box = rig("game: {modes: [normal, arcade, free]}")
    assert "enables only" in box.ask(SetMode(mode="in-time")).error
    box.ask(SetMode(mode="free"))
    box.ask(SetVolume(volume=30))
    box.restart()
    assert (box.orders.mode, box.orders.volume) == ("free", 30)
    box.home.settings.write_text("game: {default_mode: arcade}\nsound: {volume: 55}")
    box.restart()
    assert (box.orders.mode, box.orders.volume) == ("arcade", 55)


@pytest.mark.parametrize("clock", ["none", "reset", "drifted", "kept", "network"])
def test_opening_hours_apply_only_on_a_clock_that_can_be_trusted(rig, monkeypatch, clock):
    now = EARLIEST_TIME + 5_000_000
    box = rig("hours: {monday: 9:00-11:00}")
    files = {
        "reset": {RTC: 40},
        "drifted": {RTC: now + 86_400},
        "kept": {RTC: now},
        "network": {"run/systemd/timesync/synchronized": ""},
    }
    lay(box.root, files.get(clock, {}))
    monkeypatch.setattr(time, "time", lambda: now)
    box.run()
    trusted = clock in ("kept", "network")
    assert box.orders.is_open is not trusted
    assert ("clock" in box.status["warnings"]) is not trusted
    box.today = datetime(2027, 3, 1, 10)
    box.run()
    assert box.orders.is_open


def test_the_backlight_follows_the_game_even_if_it_appears_late(rig):
    box = rig("display: {brightness: 80, idle_brightness: 40}")
    lay(box.root, {"sys/class/backlight/11-0045/max_brightness": 200})
    levels = []
    for phase in (Phase.ATTRACT, Phase.DRAWING, Phase.CLOSED):
        box.run(2, phase=phase)
        levels.append((box.root / "sys/class/backlight/11-0045/brightness").read_text())
    assert levels == ["80", "160", "10"]


def test_settings_that_only_the_kiosk_can_fault_are_dropped_by_the_watchdog_too(rig, home):
    home.last_good_settings.write_text(WIRING + "game: {modes: [arcade]}")
    box = rig("game: {modes: [free]}\nwords: {packs: [lost.yaml]}")
    box.run(faults={"settings": "lost.yaml is not a file"})
    box.press(BUTTONS[Action.START])
    assert (box.orders.mode, presses(box)) == ("arcade", [Action.START])


def test_an_old_kiosks_complaint_does_not_undo_mended_settings(rig, home):
    home.last_good_settings.write_text("game: {modes: [arcade]}")
    box = rig("game: {modes: [free]}")
    box.run(faults={"settings": "bad"}, versions=home.versions() | {"edited": "earlier"})
    assert (box.orders.mode, box.orders.renew) == ("free", True)


@pytest.mark.parametrize(
    ("flags", "faults", "warnings"), [("0x0", 0, 0), ("0x50000", 0, 1), ("0x50005", 1, 0)]
)
def test_status_reports_power_and_heat(rig, monkeypatch, tmp_path, flags, faults, warnings):
    lay(tmp_path, {"bin/vcgencmd": f"#!/bin/sh\necho throttled={flags}"})
    (tmp_path / "bin/vcgencmd").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), os.pathsep)
    box = rig()
    lay(box.root, {"sys/class/thermal/thermal_zone0/temp": 61_540})
    status = box.ask(AskStatus()).status
    assert status["temperature_c"] == 61.5
    assert ("power" in status["faults"], "power" in status["warnings"]) == (faults, warnings)
    assert status["healthy"] is not bool(faults)


def test_requests_for_shutdown_and_the_test_screen_are_passed_on(rig):
    box = rig()
    box.ask(ShutDown())
    box.ask(StartTest())
    assert (box.home.run / "poweroff").exists()
    assert StartTest() in box.heard


def test_the_socket_is_for_its_group_alone_whatever_the_umask(rig):
    umask = os.umask(0)
    try:
        box = rig()
    finally:
        os.umask(umask)
    assert stat.S_IMODE((box.home.run / "watchdog.sock").stat().st_mode) == 0o660


def test_forgotten_connections_and_rubbish_do_not_crowd_out_the_kiosk(rig):
    box, lines = rig(), []
    for _ in range(2 * server.MOST_LINES):
        lines.append(Line.dial(box.home.run))
        lines[-1].socket.send(b'\xff{"kind": "set_volume", "volume": 999}\n{"kind"')
        box.run(0.05)
    assert box.ask(AskStatus()).status["healthy"]
    assert box.orders.volume == 80
    for line in lines:
        line.socket.close()


def test_on_a_read_only_home_a_mode_is_refused_and_the_volume_waits(rig, monkeypatch):
    def refuse(path, _):
        raise DoodleboxError(f"{path}: cannot write: Read-only file system")

    box = rig()
    with monkeypatch.context() as read_only:
        read_only.setattr(staff_choices, "write_durably", refuse)
        assert "the mode stays normal" in box.ask(SetMode(mode="free")).error
        box.ask(SetVolume(volume=30))
        box.run(2)
    assert (box.orders.mode, box.orders.volume) == ("normal", 30)
    assert "Read-only" in box.status["warnings"]["volume"]
    box.run(SURVEY_S)
    assert (box.status["warnings"], staff_choices.load_choices(box.home).volume) == ({}, (80, 30))


def test_the_watchdog_mends_emptied_bans_and_warns_through_a_restart(rig, home):
    home.bans.write_text('{"format": 1, "words": ["cat"]}')
    box = rig()
    box.run(2)
    home.bans.write_text("")
    box.run(SURVEY_S)
    box.restart()
    assert staff_choices.Bans.read(home.bans).words == ("cat",)
    assert "bans.json: empty" in box.status["warnings"]["bans"]
