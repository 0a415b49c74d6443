"""From a FAT partition that `card` prepared to a won round, with a power cut on the way."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from box import visit
from box.guest import PATIENCE_S
from box.visit import DATA, LAYOUT, PAPER, THEME, in_phase, share
from doodlebox.kiosk.app import Kiosk
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.automation.tour import tour_services
from doodlebox.kiosk.desk import FIRST_RUN_FILE, BoxDesk
from doodlebox.kiosk.input.touch import Stage
from doodlebox.kiosk.loading import load_any_venue
from waiting import until

CMDLINE = "root=PARTUUID=00000000-02 rootfstype=ext4 fsck.repair=yes rootwait\n"
# The taps that answer each question, and whether the kiosk then restarts to take the answer up.
ANSWERS = [
    (["turn 0"], False),
    (["fr", "en", "save"], True),
    ([*"2580", "next", *"2580", "next"], True),
    (["done"], False),
]


@pytest.fixture
def card(release, tmp_path, pytestconfig):
    (boot := tmp_path / "bootfs").mkdir()
    (boot / "cmdline.txt").write_text(CMDLINE)
    (boot / "config.txt").write_text("dtoverlay=vc4-kms-v3d\n")
    image = tmp_path / "bootfs.img"
    for command in (
        [sys.executable, "-m", "doodlebox_tools", "card", boot, "--wheels", release],
        ["mkfs.vfat", "-F32", "-n", "bootfs", "-C", image, "524288"],
        ["mcopy", "-s", "-i", image, *(boot / n for n in ("cmdline.txt", "config.txt")), "::"],
        ["mcopy", "-s", "-i", image, boot / "doodlebox", "::"],
    ):
        subprocess.run(command, cwd=pytestconfig.rootpath, check=True)
    return image


def wait_for_words(guest, words):
    """On the console that is in front."""

    def shown():
        return guest.run("cat /dev/vcs", check=False)

    until(lambda: words in shown(), PATIENCE_S, 2, or_say=lambda: shown() + guest.journal())


def answer_the_questions(guest, finger, home):
    """A twin of the kiosk runs here, which knows where each button is."""
    home.settings.write_text("format: 1")
    (home.root / FIRST_RUN_FILE).touch()
    for number, (names, restarts) in enumerate(ANSWERS):
        services = replace(tour_services(), desk=BoxDesk(home))
        twin = Robot(Kiosk(load_any_venue(home, {}), LAYOUT, services))
        twin.wait(1)
        before = guest.wait_for()["kiosk"]["pid"]
        guest.settle(3)
        guest.screen(f"card-question-{number}")
        for name in names:
            spot = next(spot for spot in twin.kiosk.screen.hotspots() if spot.name == name)
            for stage in (Stage.DOWN, Stage.UP):
                finger(stage, spot.box.centre)
            twin.tap(name)
            twin.wait(0.1)
            guest.settle(0.6)
        if restarts:
            guest.wait_for(lambda now, old=before: now["healthy"] and now["kiosk"]["pid"] != old)


def test_a_prepared_card_installs_itself_and_plays(card, bare_guest, home, figures):
    guest = bare_guest
    guest.power_on(card)
    guest.connect()
    wait_for_words(guest, "step 4 of 5")
    assert 0.9 < share(guest.screen("card-installing"), "black") < 1
    guest.cut_power()

    guest.power_on(card)
    guest.connect()
    assert "systemd.run" not in guest.run("cat /proc/cmdline")
    guest.qemu.wait(3 * PATIENCE_S)
    guest.cut_power()

    figures["power on a card that has installed itself"] = guest.boot_to_game(card)
    assert guest.run("cat /boot/firmware/cmdline.txt") == CMDLINE
    assert "wheels" not in guest.run("ls /boot/firmware/doodlebox")
    with guest.touchscreen() as finger:
        answer_the_questions(guest, finger, home)
        guest.wait_for(in_phase("attract"))
        settings = json.loads(guest.run("doodlebox config show --json", host="box"))
        assert (settings["languages"], settings["staff"]["pin"]) == (["fr", "en"], "set")
        assert FIRST_RUN_FILE not in guest.run(f"ls {DATA}")

        visit.start_round(guest)
        guest.settle()
        visit.draw_house(finger)
        guest.wait_for(in_phase("won"))
        guest.settle()
        assert share(guest.screen("card-won"), THEME.success, PAPER.top(4)[0]) > 0.8
