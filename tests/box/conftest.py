"""Three disks, each on top of the last: the bare system, the installed box, and this run's."""

import hashlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from box.guest import HEIGHT, WIDTH, Guest
from doodlebox_tools.fleet import wheels
from waiting import until

PROJECT = Path(__file__).parents[2]
BUILD = PROJECT / "build/box"
INSTALLER = ["firmware_cfg", "systemd", "device/doodlebox/data/languages"]
FIGURES = {}


def pytest_addoption(parser):
    parser.addoption(
        "--keep-install", action="store_true", help="Use the installed guest even if it is stale."
    )


def pytest_terminal_summary(terminalreporter):
    for name, seconds in FIGURES.items():
        terminalreporter.write_line(f"{seconds:7.1f} s  {name}")


@pytest.fixture(scope="session")
def figures():
    """Seconds that things took, by the guest's clock. They are reported, never asserted."""
    return FIGURES


@pytest.fixture(scope="session")
def system(figures):
    assert os.geteuid() == 0, "building the guest needs root, to give its files their owners"
    here, folder = Path(__file__).parent, BUILD / "os"
    recipe = [
        here / "build-guest.sh",
        here / "first-boot.sh",
        PROJECT / "firmware_cfg/packages.txt",
    ]
    if not _is_made_from(folder, wanted := _digest(recipe)):
        began = time.monotonic()
        subprocess.run([recipe[0], folder], env=os.environ | {"PYTHON": sys.executable}, check=True)
        (BUILD / "installed.from").unlink(missing_ok=True)
        folder.with_suffix(".from").write_text(wanted)
        figures["build the guest, by the host's clock"] = time.monotonic() - began
    return folder


@pytest.fixture(scope="session")
def installed(system, figures, tmp_path_factory, pytestconfig):
    disk = BUILD / "installed.qcow2"
    if pytestconfig.getoption("--keep-install") and disk.with_suffix(".from").exists():
        return disk
    release = tmp_path_factory.mktemp("release") / "wheels"
    wheels.build(PROJECT, release, "3.11", "aarch64")
    sources = [file for name in INSTALLER for file in (PROJECT / name).rglob("*")]
    if _is_made_from(disk, wanted := _digest([*sources, *release.iterdir()])):
        return disk
    with tempfile.TemporaryDirectory() as scratch:
        guest = Guest(system, _layer(disk, system / "os.img", "raw"), Path(scratch))
        guest.power_on()
        try:
            guest.connect()
            guest.send(PROJECT, INSTALLER, "/root/checkout")
            guest.send(release, ["."], "/root/wheels")
            began = guest.clock_s()
            options = "--display touch1 --languages en,fr --operator ops --wheels /root/wheels"
            said = guest.run(f"/root/checkout/firmware_cfg/install.sh {options} 2>&1")
            figures["run the installer"] = guest.clock_s() - began
            (BUILD / "installer.log").write_text(said)
            guest.run("systemctl poweroff", check=False)
            guest.qemu.wait(300)
        finally:
            guest.cut_power()
    disk.with_suffix(".from").write_text(wanted)
    return disk


@pytest.fixture(scope="session")
def running(system, installed, figures):
    with tempfile.TemporaryDirectory() as scratch:  # a short path, for its sockets
        disk = _layer(BUILD / f"run-{os.getpid()}.qcow2", installed, "qcow2")
        guest = Guest(system, disk, Path(scratch))
        try:
            figures["power on to a healthy game"] = guest.boot_to_game()
            yield guest
        finally:
            guest.cut_power()
            disk.unlink()


@pytest.fixture
def guest(running):
    """One box serves every test, since a boot takes minutes."""
    if running.qemu.poll() is not None:
        running.cut_power()
        running.boot_to_game()
    return running


@pytest.fixture
def finger(guest):
    guest.send(Path(__file__).parent, ["finger.py"], "/run")
    command = f"python3 /run/finger.py {WIDTH} {HEIGHT}"
    with guest.start(command, stdin=subprocess.PIPE, text=True) as panel:
        events = "/sys/devices/virtual/input/*/event*"
        in_use = f"ls -l /proc/$(cat /run/doodlebox/kiosk.pid)/fd | grep $(basename {events})"
        until(lambda: "/dev/input/" in guest.run(in_use, check=False), 120, 1)

        def touch(stage, at):
            print(stage.name, round(at.real), round(at.imag), file=panel.stdin, flush=True)

        yield touch


def _layer(disk, below, kind):
    disk.with_suffix(".from").unlink(missing_ok=True)
    subprocess.run(
        ["qemu-img", "create", "-qf", "qcow2", "-b", below, "-F", kind, disk], check=True
    )
    return disk


def _digest(paths):
    contents = (path.read_bytes() for path in sorted(paths) if path.is_file())
    return hashlib.sha256(b"".join(contents)).hexdigest()


def _is_made_from(thing, digest):
    note = thing.with_suffix(".from")
    if note.exists() and note.read_text() != digest:
        note.unlink()
    return note.exists()
