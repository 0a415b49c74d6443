"""Three disks, each on top of the last: the bare system, the installed box, and this run's."""

import subprocess
import tempfile
from pathlib import Path

import pytest

from box.disks import (
    BUILD,
    PROJECT,
    SYSTEM,
    build_system,
    digest,
    is_made_from,
    layer,
    switched_off,
)
from box.guest import Guest
from doodlebox_tools.fleet import wheels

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
def system(pytestconfig):
    if not (pytestconfig.getoption("--keep-install") and SYSTEM.with_suffix(".from").exists()):
        build_system()
    return SYSTEM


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
    if not is_made_from(disk, wanted := digest([*sources, *release.iterdir()])):
        figures["run the installer"] = _install(system, disk, PROJECT, release)
        disk.with_suffix(".from").write_text(wanted)
    return disk


@pytest.fixture(scope="session")
def installed_1_0(system, tmp_path_factory):
    """A box that release 1.0's own installer made, from its own wheels."""
    disk = BUILD / "installed-first-release.qcow2"
    if not is_made_from(disk, RELEASE_1_0):
        source, release = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("wheels")
        packed = subprocess.check_output(["git", "archive", RELEASE_1_0], cwd=PROJECT)
        subprocess.run(["tar", "-x", "-C", source], input=packed, check=True)
        wheels.build(source, release, "3.11", "aarch64")
        _install(system, disk, source, release)
        disk.with_suffix(".from").write_text(RELEASE_1_0)
    return disk


@pytest.fixture(scope="session")
def running(installed, figures):
    with switched_off(installed) as guest:
        figures["power on to a healthy game"] = guest.boot_to_game()
        yield guest


@pytest.fixture
def guest_1_0(installed_1_0):
    with switched_off(installed_1_0) as guest:
        guest.boot_to_game()
        yield guest


@pytest.fixture
def bare_guest(system):
    """Off, with nothing installed. Like a Pi, it mounts a FAT partition as /boot/firmware."""
    disk = BUILD / "bare.img"
    subprocess.run(["cp", "--sparse=always", system / "os.img", disk], check=True)
    with tempfile.NamedTemporaryFile("w") as fstab:
        print("/dev/vda / ext4 defaults,noatime 0 0", file=fstab)
        print("LABEL=bootfs /boot/firmware vfat defaults 0 0", file=fstab, flush=True)
        orders = f"cd /etc\nrm fstab\nwrite {fstab.name} fstab\n"
        subprocess.run(["debugfs", "-w", "-f", "-", disk], input=orders, text=True, check=True)
    with switched_off(disk, "raw") as guest:
        yield guest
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
    with guest.touchscreen() as touch:
        yield touch


def _install(system, disk, source, release):
    """Returns the seconds that the installer took."""
    with tempfile.TemporaryDirectory() as scratch:
        guest = Guest(system, layer(disk, system / "os.img", "raw"), Path(scratch))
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
