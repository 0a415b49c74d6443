"""Three disks, each on top of the last: the bare system, the installed box, and this run's."""

import hashlib
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from box.guest import HEIGHT, WIDTH, Guest
from doodlebox_tools.fleet import wheels
from waiting import until

PROJECT = Path(__file__).parents[2]
BUILD = PROJECT / "build/box"
INSTALLER = ["firmware_cfg", "systemd", "device/doodlebox/data/languages"]
RELEASE_1_0 = "026cc5d"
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
def system(figures, pytestconfig):
    assert os.geteuid() == 0, "building the guest needs root, to give its files their owners"
    here, folder = Path(__file__).parent, BUILD / "os"
    if pytestconfig.getoption("--keep-install") and folder.with_suffix(".from").exists():
        return folder
    recipe = [
        here / "build-guest.sh",
        here / "first-boot.sh",
        PROJECT / "firmware_cfg/packages.txt",
    ]
    if not _is_made_from(folder, wanted := _digest(recipe)):
        began = time.monotonic()
        subprocess.run([recipe[0], folder], env=os.environ | {"PYTHON": sys.executable}, check=True)
        for stale in BUILD.glob("installed*.from"):
            stale.unlink()
        folder.with_suffix(".from").write_text(wanted)
        figures["build the guest, by the host's clock"] = time.monotonic() - began
    return folder


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """This source's wheels."""
    folder = tmp_path_factory.mktemp("release") / "wheels"
    wheels.build(PROJECT, folder, "3.11", "aarch64")
    return folder


@pytest.fixture(scope="session")
def installed(system, figures, request):
    disk = BUILD / "installed.qcow2"
    if request.config.getoption("--keep-install") and disk.with_suffix(".from").exists():
        return disk
    release = request.getfixturevalue("release")
    sources = [file for name in INSTALLER for file in (PROJECT / name).rglob("*")]
    if not _is_made_from(disk, wanted := _digest([*sources, *release.iterdir()])):
        figures["run the installer"] = _install(system, disk, PROJECT, release)
        disk.with_suffix(".from").write_text(wanted)
    return disk


@pytest.fixture(scope="session")
def installed_1_0(system, tmp_path_factory):
    """A box that release 1.0's own installer made, from its own wheels."""
    disk = BUILD / "installed-first-release.qcow2"
    if not _is_made_from(disk, RELEASE_1_0):
        source, release = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("wheels")
        packed = subprocess.check_output(["git", "archive", RELEASE_1_0], cwd=PROJECT)
        subprocess.run(["tar", "-x", "-C", source], input=packed, check=True)
        wheels.build(source, release, "3.11", "aarch64")
        _install(system, disk, source, release)
        disk.with_suffix(".from").write_text(RELEASE_1_0)
    return disk


@pytest.fixture(scope="session")
def running(system, installed, figures):
    with _switched_off(system, installed) as guest:
        figures["power on to a healthy game"] = guest.boot_to_game()
        yield guest


@pytest.fixture
def guest_1_0(system, installed_1_0):
    with _switched_off(system, installed_1_0) as guest:
        guest.boot_to_game()
        yield guest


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

        def touch(stage, at, slot=0):
            print(stage.name, round(at.real), round(at.imag), slot, file=panel.stdin, flush=True)

        yield touch


def _install(system, disk, source, release):
    """Returns the seconds that the installer took."""
    with tempfile.TemporaryDirectory() as scratch:
        guest = Guest(system, _layer(disk, system / "os.img", "raw"), Path(scratch))
        guest.power_on()
        try:
            guest.connect()
            guest.send(source, INSTALLER, "/root/checkout")
            guest.send(release, ["."], "/root/wheels")
            began = guest.clock_s()
            options = "--display touch1 --languages en,fr --operator ops --wheels /root/wheels"
            said = guest.run(f"/root/checkout/firmware_cfg/install.sh {options} 2>&1")
            took_s = guest.clock_s() - began
            disk.with_suffix(".log").write_text(said)
            guest.run("systemctl poweroff", check=False)
            guest.qemu.wait(300)
        finally:
            guest.cut_power()
    return took_s


@contextmanager
def _switched_off(system, installed):
    """A guest whose writes are thrown away afterwards."""
    with tempfile.TemporaryDirectory() as scratch:  # a short path, for its sockets
        disk = _layer(BUILD / f"run-{Path(scratch).name}.qcow2", installed, "qcow2")
        guest = Guest(system, disk, Path(scratch))
        try:
            yield guest
        finally:
            guest.cut_power()
            disk.unlink()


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
