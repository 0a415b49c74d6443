"""The installer against a scratch root, where it writes files and only prints the other steps."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from gpiozero.pins.mock import MockFactory

from doodlebox.config.settings import Settings
from doodlebox.formats.files import read_yaml

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs bash 4 and GNU tools")
PROJECT = Path(__file__).parents[1]
CONFIG, SETTINGS = "boot/firmware/config.txt", "var/lib/doodlebox/doodlebox.yaml"
FULL_USB_CURRENT = "usb_max_current_enable=1"
OWNERS_CONFIG = "dtoverlay=vc4-kms-v3d\n[cm4]\notg_mode=1\n"


@pytest.fixture
def root(tmp_path):
    root = tmp_path / "a root"
    for name, text in {
        CONFIG: OWNERS_CONFIG,
        "etc/os-release": "VERSION_CODENAME=trixie\n",
    }.items():
        (root / name).parent.mkdir(parents=True)
        (root / name).write_text(text)
    return root


@pytest.fixture
def install(root):
    def run(*options, refused=False):
        command = [PROJECT / "firmware_cfg/install.sh", "--root", root, *options]
        done = subprocess.run(command, capture_output=True, text=True)
        assert bool(done.returncode) is refused, done.stderr
        return done.stderr if refused else done.stdout

    return run


def files(root):
    return {str(p.relative_to(root)): p.read_text() for p in root.rglob("*") if p.is_file()}


def test_a_dry_run_shows_every_step_and_changes_nothing(root, install):
    before = files(root)
    plan = install("--dry-run", "--coral", "--voices", "--operator", "ann")
    for step in ("apt-get install", "[voice]", "release install", "systemctl enable", " ann"):
        assert step in plan
    assert files(root) == before
    install()
    before = files(root)
    install("--dry-run", "--uninstall")
    assert files(root) == before


@pytest.mark.parametrize(
    ("display", "line", "rotation"),
    [
        ("touch1", "display_auto_detect=1", 0),
        ("touch2", "display_auto_detect=1", 90),
        ("touch2-5inch", "display_auto_detect=1", 90),
        ("touch2-10inch", "display_auto_detect=1", 90),
        ("hdmi", "disable_overscan=1", 0),
    ],
)
def test_each_display_gets_its_fragment_and_good_settings(root, install, display, line, rotation):
    install(f"--display={display}", "--languages", "fr,en")
    assert line in files(root)["boot/firmware/doodlebox-display.txt"].splitlines()
    assert "dtoverlay" not in files(root)["boot/firmware/doodlebox-display.txt"]  # one socket only
    assert "[all]\ninclude doodlebox-display.txt\n" in files(root)[CONFIG]
    settings = read_yaml(root / SETTINGS, Settings)
    assert (settings.display.rotation, settings.languages) == (rotation, ("fr", "en"))
    assert settings.gpio.buttons


def test_a_second_run_changes_nothing_and_keeps_earlier_choices(root, install):
    install("--display", "touch2", "--coral")
    (root / SETTINGS).write_text("sound: {volume: 5}")
    before, config = files(root), (root / CONFIG).stat().st_ino
    install("--languages", "de")
    assert (files(root), (root / CONFIG).stat().st_ino) == (before, config)
    assert before[CONFIG].splitlines().count(FULL_USB_CURRENT) == 1


def test_the_corals_current_moves_from_an_included_file_into_config_txt(root, install):
    block = "# doodlebox: begin\n[all]\ninclude doodlebox-display.txt\n{}\n# doodlebox: end\n"
    (root / CONFIG).write_text(OWNERS_CONFIG + block.format("include doodlebox-coral.txt"))
    (included := root / "boot/firmware/doodlebox-coral.txt").write_text(FULL_USB_CURRENT)
    install()
    assert files(root)[CONFIG] == OWNERS_CONFIG + block.format(FULL_USB_CURRENT)
    assert not included.exists()


def test_without_a_coral_the_usb_current_is_the_owners_choice(root, install):
    install()
    assert FULL_USB_CURRENT not in files(root)[CONFIG]


def test_a_panel_that_is_newer_than_the_system_is_refused(root, install):
    (overlays := root / "boot/firmware/overlays").mkdir()
    assert "apt full-upgrade" in install("--display", "touch2-10inch", refused=True)
    (overlays / "vc4-kms-dsi-ili79600-10-1inch.dtbo").touch()
    install("--display", "touch2-10inch")


def test_uninstall_leaves_only_what_is_the_owners(root, install):
    before = files(root)
    install("--coral")
    settings = files(root)[SETTINGS]
    for _ in range(2):
        install("--uninstall")
        assert files(root) == before | {SETTINGS: settings}
        assert not list(root.glob("usr/**/*doodlebox*"))


@pytest.mark.parametrize("options", [[], ["--uninstall"]])
def test_a_failed_read_of_config_txt_leaves_it_whole(root, install, tmp_path, monkeypatch, options):
    (tmp_path / "awk").symlink_to(shutil.which("false"))
    monkeypatch.setenv("PATH", str(tmp_path), os.pathsep)
    install(*options, refused=True)
    assert files(root)[CONFIG] == OWNERS_CONFIG


def test_a_line_added_after_the_block_still_applies_to_every_board(root, install):
    install()
    (root / CONFIG).write_text(files(root)[CONFIG] + "dtoverlay=i2c-rtc,ds3231\n")
    install()
    install("--uninstall")
    assert files(root)[CONFIG] == OWNERS_CONFIG + "[all]\ndtoverlay=i2c-rtc,ds3231\n"


@pytest.mark.parametrize(
    ("codename", "version", "runtime"), [("bookworm", "2.17.1", True), ("trixie", "2.19.1", False)]
)
def test_the_corals_library_and_runtime_come_as_a_pair(root, install, codename, version, runtime):
    (root / "etc/os-release").write_text(f"VERSION_CODENAME={codename}\n")
    plan = install("--coral")
    assert f"16.0TF{version}-1/libedgetpu1-std_16.0tf{version}-1.{codename}_arm64.deb" in plan
    assert (f"tflite_runtime-{version}-cp311" in plan) is runtime
    assert plan.rindex("+ curl") < plan.index("-delete")  # so a failed download spoils nothing


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        (["--display", "crt"], "use auto, touch1"),
        (["--display"], "needs a value"),
        (["--languages", "en,xx"], "xx is not shipped"),
        (["--wheels", "nowhere"], "no doodlebox wheel"),
        (["--colour"], "no such option"),
    ],
)
def test_a_mistake_is_refused_before_any_change(root, install, options, remedy):
    before = files(root)
    assert remedy in install(*options, refused=True)
    assert files(root) == before


@pytest.mark.parametrize(
    ("name", "text", "remedy"),
    [
        ("etc/os-release", "VERSION_CODENAME=bullseye", "Bookworm or Trixie"),
        ("boot/firmware/cmdline.txt", "overlayroot=tmpfs rootwait", "read-only"),
        ("etc/systemd/system/display-manager.service", "", "Raspberry Pi OS Lite"),
    ],
)
def test_an_unsuitable_system_is_refused(root, install, name, text, remedy):
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    (root / name).write_text(text)
    assert remedy in install(refused=True)
    assert remedy in install("--dry-run")


def test_only_the_missing_voices_of_the_chosen_languages_are_fetched(home, tmp_path):
    piper = home.root / "release/versions/1/site/piper"
    piper.mkdir(parents=True)
    (home.root / "release/good").symlink_to("versions/1")
    (piper / "__init__.py").touch()
    (piper / "download_voices.py").write_text(
        "import sys\nfor end in ('.onnx', '.onnx.json'): open('/'.join(sys.argv[2:]) + end, 'w')"
    )
    home.settings.write_text("languages: [en, de]")
    home.voices.mkdir()
    (home.voices / "en_US-ljspeech-medium.onnx").write_text("here already")
    script = "source steps.sh; source extras.sh; install_voices"
    names = {"DATA": home.root, "PYTHON": sys.executable, "scratch": tmp_path}
    environment = {"PATH": os.environ["PATH"], **names}
    folder = PROJECT / "firmware_cfg/install"
    subprocess.run(["bash", "-ec", script], cwd=folder, env=environment, check=True)
    assert files(home.voices) == {
        "en_US-ljspeech-medium.onnx": "here already",
        "de_DE-thorsten-medium.onnx": "",
        "de_DE-thorsten-medium.onnx.json": "",
    }


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_accepts_the_units(root, install):
    install()
    for program in ("release/current/doodlebox", "release/good/doodlebox"):
        (path := root / "var/lib/doodlebox" / program).parent.mkdir(parents=True)
        path.touch(0o755)
    units = sorted((root / "etc/systemd/system").iterdir())
    assert {unit.name for unit in units} == {path.name for path in (PROJECT / "systemd").iterdir()}
    for unit in units:  # it checks that each program exists
        text = unit.read_text()
        unit.write_text(text.replace("ExecStart=/var", f'ExecStart="{root}"/var'))
    command = ["systemd-analyze", "verify", "--man=no", *(f"./{unit.name}" for unit in units)]
    done = subprocess.run(command, cwd=units[0].parent, capture_output=True, text=True)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


@pytest.mark.skipif(not shutil.which("shellcheck"), reason="needs shellcheck")
def test_shellcheck_finds_nothing():
    scripts = [*PROJECT.glob("firmware_cfg/**/*.sh"), *PROJECT.glob("tests/box/*.sh")]
    command = ["shellcheck", "-x", PROJECT / "firmware_cfg/system/doodlebox", *scripts]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_the_manual_gives_the_shipped_wiring_in_both_numberings():
    pins = read_yaml(PROJECT / "firmware_cfg/wiring.yaml", Settings).gpio
    manual = (PROJECT / "docs/building.md").read_text()
    picture = (PROJECT / "docs/pictures/wiring.svg").read_text()
    with MockFactory(revision="c03114") as pi_4:
        for name, number in (*pins.buttons.items(), *pins.leds.items()):
            assert f"| {name} | {number} | {pi_4.pin(number).info.number} |" in manual
            label = re.search(f'id="pin-{pi_4.pin(number).info.number}".*>(.+)<', picture)[1]
            assert label.lower().startswith(name.replace("staff", "key"))


@pytest.mark.parametrize(
    ("disks", "mounted"),
    [
        (["/dev/sda1 vfat block:scsi:usb:pci MY\\x20STICK "], "-t vfat .*,utf8 /dev/sda1"),
        (["/dev/sda1 vfat block:usb EFI ", "/dev/sda2 exfat block:usb  "], "-t exfat .* /dev/sda2"),
        (["/dev/sda1 vfat block:usb bootfs /boot/firmware", "/dev/sdb1 ext4 block:usb  "], None),
        (["/dev/nvme0n1p1 vfat block:nvme:pci bootfs ", "/dev/sda  block:usb  "], None),
    ],
)
def test_only_a_free_fat_stick_is_mounted(tmp_path, monkeypatch, disks, mounted):
    (tmp_path / "disks").write_text("\n".join(disks) + "\n")
    for name, line in {"lsblk": "cat disks", "id": "echo 99", "mount": 'echo "$@"'}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{line}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), os.pathsep)
    command = ["sh", PROJECT / "firmware_cfg/system/mount-stick.sh", "usb"]
    said = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert re.fullmatch(f"{mounted} usb\n" if mounted else "", said)
    assert (tmp_path / "usb").exists() is bool(mounted)
