"""Updates from a workstation, as the operator; then shutdown, a second install and an uninstall."""

import json
import re
import shutil
from pathlib import Path

import pytest

from box import visit
from box.visit import BUTTONS, DATA, LAYOUT, in_phase
from doodlebox.config.settings import Action
from doodlebox.kiosk.app import Kiosk
from doodlebox.kiosk.automation.tour import tour_services
from doodlebox.kiosk.input.touch import Stage
from doodlebox.kiosk.loading import load_venue
from doodlebox.kiosk.ui.elements import Hotspot
from doodlebox.storage.home import SHIPPED_MODEL, Home
from doodlebox_tools.fleet import wheels

PROJECT = Path(__file__).parents[2]
INSTALLER = "/root/checkout/firmware_cfg/install.sh"


@pytest.fixture
def ops(guest):
    visit.configure(guest, visit.CLOSED, "closed")

    def run(*arguments):
        began = guest.clock_s()
        guest.operate(*arguments)
        return guest.clock_s() - began

    return run


def test_a_model_is_flashed(guest, ops, figures, tmp_path):
    bundle = shutil.copytree(SHIPPED_MODEL, tmp_path / "bundle")
    manifest = json.loads((bundle / "manifest.json").read_text())
    (bundle / "manifest.json").write_text(json.dumps(manifest | {"name": "second"}))
    figures["flash a model"] = ops("flash", bundle, "box")
    assert guest.wait_for()["model"].startswith("second-")


def test_software_is_updated_and_rolled_back(guest, ops, figures, tmp_path):
    litter = shutil.ignore_patterns(".*", "__pycache__", "build", "quickdraw", "runs", "tests")
    source = shutil.copytree(PROJECT, tmp_path / "source", ignore=litter)
    project = source / "pyproject.toml"
    project.write_text(re.sub(r'(?m)^version = ".*"', 'version = "99.0"', project.read_text()))
    wheels.build(source, tmp_path / "wheels", "3.11", "aarch64")
    old = guest.wait_for()["version"]

    def runs(version):
        status = guest.wait_for(lambda status: status["healthy"] and status["version"] == version)
        kiosk = guest.run(f"cat /proc/{status['kiosk']['pid']}/environ")
        return f"versions/{version}-" in kiosk

    figures["update the software"] = ops("fleet", "update", tmp_path / "wheels")
    assert runs("99.0")
    figures["roll the software back"] = ops("fleet", "rollback", "release")
    assert runs(old)


def test_a_release_that_cannot_start_undoes_itself(guest, figures):
    good = visit.configure(guest, visit.CLOSED, "closed")["installed"]["release"]["good"]
    launcher = f"{DATA}/release/versions/broken/doodlebox"
    guest.run(f"install -D /bin/false {launcher}; ln -sfn versions/broken {DATA}/release/current")
    began = guest.clock_s()
    after = guest.wait_for(lambda s: s["healthy"] and "release update" in s["warnings"])
    figures["a release that cannot start, to the old one healthy"] = guest.clock_s() - began
    assert after["installed"]["release"]["current"] == good


def test_the_key_switch_and_the_staff_screen_shut_it_down(guest, finger):
    visit.configure(guest, visit.CLOSED, "closed")
    twin = Kiosk(load_venue(Home.find()), LAYOUT, tour_services())
    twin.press(Action.STAFF)
    (button,) = (e for e in twin.elements() if isinstance(e, Hotspot) and e.name == "shut_down")
    guest.press(BUTTONS["staff"])
    guest.wait_for(in_phase("choosing"))
    for _ in ("ask", "confirm"):
        guest.settle(1)
        guest.screen("staff")
        for stage in (Stage.DOWN, Stage.UP):
            finger(stage, button.box.centre)
    assert guest.qemu.wait(300) == 0


def test_a_second_install_and_an_uninstall_keep_what_is_the_owners(guest, figures):
    visit.configure(guest, visit.CLOSED, "closed")
    guest.send(PROJECT, ["firmware_cfg", "systemd"], "/root/checkout")
    owners = f"cat {DATA}/doodlebox.yaml; ls {DATA}/scores.db"
    boot = "cat /boot/firmware/*.txt"
    before, booting, began = guest.run(owners), guest.run(boot), guest.clock_s()
    guest.run(f"{INSTALLER} --wheels /root/wheels")
    figures["run the installer again"] = guest.clock_s() - began
    guest.wait_for(in_phase("closed"))
    assert (guest.run(owners), guest.run(boot)) == (before, booting)

    guest.run(f"{INSTALLER} --uninstall")
    assert guest.run(owners) == before
    assert guest.run("find /etc /usr/local /boot -name '*doodlebox*'") == ""
    assert "doodlebox" not in guest.run(boot)
    assert guest.run("pgrep -u doodlebox", check=False) == ""
