"""Staff at the touchscreen: a first run, the everyday settings and a USB stick."""

import errno
import shutil
from dataclasses import replace
from unittest.mock import Mock

import pytest

from doodlebox.config.loading import read_settings
from doodlebox.config.preview import Intent
from doodlebox.config.settings import Action
from doodlebox.ipc.stick import JOB_FILE, REQUEST_FILE
from doodlebox.kiosk.app import Kiosk
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.automation.tour import tour_services
from doodlebox.kiosk.desk import FIRST_RUN_FILE, BoxDesk
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.loading import load_any_venue
from doodlebox.storage.slots import Kind
from doodlebox.updating.backup import read_notes
from doodlebox.updating.installer import exclusive_installer
from doodlebox.updating.sent_settings import Delivery, install_settings
from fitting import faults
from playing import Ears, buttons, screen, texts
from updating import specimens

TYPED = "# the foyer's box\nlanguages: [en, de]\ngpio: {buttons: {start: 17}}\n"


def started(home):
    services = replace(tour_services(), desk=BoxDesk(home), sound=Ears())
    return Robot(Kiosk(load_any_venue(home, {}), Layout(800, 480), services))


def tap(robot, *names):
    for name in names:
        robot.tap(name)
        robot.wait(0.1)
    return robot


def at_page(home, name):
    (robot := started(home)).kiosk.press(Action.STAFF)
    return tap(robot, "settings", name)


def test_a_first_run_asks_each_thing_once_across_restarts(home):
    (home.root / FIRST_RUN_FILE).touch()
    home.settings.write_text(TYPED + "display: {rotation: 90}")
    robot = started(home)
    robot.wait(100)
    assert (screen(robot), robot.kiosk.is_between_visits) == ("RotationScreen", True)
    tap(robot, "turn 180")
    robot = started(home)
    assert "save" not in buttons(robot)
    tap(robot, "fr", "en", "save")
    robot = tap(started(home), *"123", "next", "4", "next", *"1243", "next")
    assert "Ils diffèrent. Recommencez." in texts(robot)
    tap(robot, *"0123", "next", *"0123", "next")
    robot = tap(started(home), "sound_test")
    assert robot.kiosk.services.sound.heard
    assert screen(tap(robot, "done")) == screen(started(home)) == "AttractScreen"
    found = read_settings(home)
    assert (found.display.rotation, found.languages, found.staff.pin) == (270, ("fr", "en"), "0123")
    assert found.gpio.buttons == {"start": 17}
    assert [path.read_text()[:18] for path in home.root.glob("*.before-*")] == [TYPED[:18]]


def test_a_first_run_that_cannot_save_says_so_and_still_ends(home, monkeypatch):
    (home.root / FIRST_RUN_FILE).touch()
    monkeypatch.setattr("os.fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space")))
    robot = tap(started(home), "turn 90")
    assert "This cannot be saved." in texts(robot)
    tap(robot, "next", "en", "save", "next", *"1111", "next", *"1111", "next", "next", "done")
    assert screen(robot) == "AttractScreen"


def test_staff_change_their_own_settings_but_not_those_that_were_sent(home, tmp_path):
    home.settings.write_text(TYPED)
    (sent := tmp_path / "sent.yaml").write_text("game: {idle_seconds: 50}\nstaff: {pin: 9999}")
    with exclusive_installer(home, 0, print) as installer:
        install_settings(installer, Delivery.read(sent, Intent()))
    before, robot = home.versions(), at_page(home, "everyday")
    assert "more game.idle_seconds" not in buttons(robot)
    tap(robot, "more game.round_seconds", "less sound.speech", "save").wait(1)
    tap(robot, "everyday", "more game.round_seconds", "back", "staff_pin")
    assert list(buttons(robot)) == ["back"]
    game, sound = (found := read_settings(home)).game, found.sound
    assert (game.round_seconds, game.idle_seconds, sound.speech) == (30, 50, False)
    assert home.versions() != before  # which is what makes the watchdog renew the kiosk
    assert "idle_seconds" not in home.own_settings.read_text()
    robot.wait(61)
    assert screen(robot) == "AttractScreen"


def test_a_broken_file_is_named_and_left_alone(home):
    home.settings.write_text("gaem: {}")
    assert any("gaem" in text for text in texts(at_page(home, "everyday")))
    assert home.settings.read_text() == "gaem: {}"


@pytest.fixture
def stick(tmp_path):
    (stick := tmp_path / "stick").mkdir()
    return stick


@pytest.fixture
def serve(home, stick, doodlebox):
    """Does doodlebox-stick.service's job, less the mounting."""

    def run(robot):
        (home.run / REQUEST_FILE).rename(job := home.run / JOB_FILE)
        robot.wait(15)
        assert "Working. Leave the stick in." in texts(robot)
        assert doodlebox("stick", stick).stderr == ""
        job.unlink()
        robot.wait(0.1)
        assert not list(faults(robot.kiosk))
        return robot

    return run


def test_a_stick_gives_what_staff_choose_and_takes_a_backup(home, stick, serve):
    home.settings.write_text(TYPED + "display: {rotation: 90}")
    notepad = "\ufeffwords: {block: [spider]}\r\ndisplay: {rotation: 0}\r\n"
    (stick / "Doodlebox.yaml.txt").write_text(notepad)
    specimens.bundle(stick / "new model")
    (stick / "holiday").mkdir()
    robot = serve(at_page(home, "stick"))
    assert list(buttons(robot)) == ["Doodlebox.yaml.txt", "new model", "back", "back_up"]
    serve(tap(robot, "Doodlebox.yaml.txt", "install"))
    found = read_settings(home)
    assert (found.words.block, found.display.rotation) == (("spider",), 90)
    assert not home.slot(Kind.MODEL).folder()

    serve(tap(serve(tap(robot, "look_again")), "back_up"))
    assert read_notes(next(stick.glob("*.zip"))).box_id == home.box_id


def test_a_bad_file_or_a_pulled_stick_changes_nothing(home, stick, serve):
    (stick / "doodlebox.yaml").write_text("wrods: {block: [spider]}")
    robot = serve(tap(serve(at_page(home, "stick")), "doodlebox.yaml", "install"))
    assert any(text.startswith("USB/doodlebox.yaml: line 1: wrods") for text in texts(robot))
    assert not home.slot(Kind.SETTINGS).folder()
    shutil.rmtree(stick)
    assert any(text.startswith("Plug in") for text in texts(serve(tap(robot, "look_again"))))


def test_a_box_without_the_service_says_so_and_forgets_the_request(home):
    (robot := at_page(home, "stick")).wait(11)
    assert any("installer" in text for text in texts(robot))
    assert not (home.run / REQUEST_FILE).exists()


def test_the_settings_open_on_a_machine_with_no_hostname_command(home, monkeypatch):
    (robot := started(home)).kiosk.press(Action.STAFF)
    monkeypatch.setenv("PATH", str(home.root))
    assert robot.kiosk.context.language.text("no_network") in texts(tap(robot, "settings"))
