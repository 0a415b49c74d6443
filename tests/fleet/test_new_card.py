"""From a boot partition to an installed box, with stand-ins for the Pi's own programs."""

import lzma
import os
import re
import shutil
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from typer.testing import CliRunner

from doodlebox_tools.__main__ import app

PROJECT = Path(__file__).parents[2]
GENERATORS = Path("/lib/systemd/system-generators")
COMMON = "console=tty1 root=PARTUUID=067e19d7-02 rootfstype=ext4 fsck.repair=yes rootwait"
IMAGERS = (
    " systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot"
    " systemd.unit=kernel-command-line.target"
)
BOOKWORM = f"{COMMON} quiet init=/usr/lib/raspberrypi-sys-mods/firstboot"
TRIXIE = f"{COMMON} resize cfg80211.ieee80211_regdom=GB ds=nocloud;i=rpi-imager-1"
LITE = {
    "cmdline.txt": TRIXIE + "\n",
    "config.txt": "dtoverlay=vc4-kms-v3d\n",
    "issue.txt": "Raspberry Pi reference 2025-11-24\nGenerated using pi-gen, abc, stage2\n",
    "user-data": "#cloud-config\nhostname: foyer\n",
}
STAND_IN = """#!/bin/sh
printf '%s\\n' "${{0##*/}} $*" >>{root}/calls
[ "$(wc -l <{root}/calls)" != "${{CUT_AT:-}}" ] || kill -KILL 0
{then}
"""
# apt reaches the network on its third try.
THEN = {
    "apt-get": '[ "$(grep -c ^apt-get "$CALLS")" -gt 2 ]',
    "id": "echo ann",
    "python3": "echo Python 3.13.5",
    "systemctl": 'case $1 in enable) touch "$CALLS.on" ;; disable) rm "$CALLS.on" ;; esac',
    "sleep": '[ "$1" != 60 ] || kill -KILL 0',
    **dict.fromkeys(("cloud-init", "dpkg", "dpkg-query", "sync"), ""),
}
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs bash 4 and GNU tools")


def toy_release(folder):
    folder.mkdir(exist_ok=True)
    with zipfile.ZipFile(folder / "doodlebox-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr("doodlebox/__init__.py", bytes(range(256)) * 400)
    return folder


@pytest.fixture
def card(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "doodlebox_tools.fleet.wheels.build", lambda project, out, *_: toy_release(out)
    )

    def run(path, *options):
        done = CliRunner().invoke(app, ["card", *map(str, [path, "--project", PROJECT, *options])])
        return str(done.exception) if done.exit_code else None

    return run


class Pi:
    def __init__(self, root):
        self.root, self.boot = root, root / "boot/firmware"
        files = {f"boot/firmware/{name}": text for name, text in LITE.items()}
        files |= {f"bin/{n}": STAND_IN.format(root=root, then=then) for n, then in THEN.items()}
        for name, text in (files | {"etc/os-release": "VERSION_CODENAME=trixie\n"}).items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text)
            (root / name).chmod(0o755)

    def switch_on(self, cut_at=""):
        """Runs what systemd would, and returns what the screen showed."""
        shown = self.run("hook.sh", cut_at) if "hook.sh" in self.cmdline else ""
        is_cut = cut_at and len(self.calls) >= cut_at
        is_enabled = (self.root / "calls.on").exists()
        return shown + self.run("first-boot.sh", cut_at) if is_enabled and not is_cut else shown

    def run(self, script, cut_at=""):
        path = f"{self.root}/bin{os.pathsep}{os.environ['PATH']}"
        return subprocess.run(
            ["bash", self.boot / "doodlebox/firmware_cfg/card" / script],
            env={"PATH": path, "CALLS": self.root / "calls", "CUT_AT": str(cut_at)},
            start_new_session=True,  # a power cut ends this session's processes, and no others
            capture_output=True,
            text=True,
        ).stdout

    @property
    def cmdline(self):
        return (self.boot / "cmdline.txt").read_text()

    @property
    def calls(self):
        return (self.root / "calls").read_text().splitlines()

    @property
    def is_installed(self):
        is_asking = (self.root / "var/lib/doodlebox/first-run").exists()
        return is_asking and self.cmdline == TRIXIE + "\n" and not (self.root / "calls.on").exists()


@pytest.fixture
def pi(tmp_path):
    return Pi(tmp_path / "pi")


def test_a_card_installs_itself_and_says_when_it_needs_a_network(pi, card):
    assert card(pi.boot) is card(pi.boot, "--display=hdmi") is None
    assert pi.cmdline.count("hook.sh") == 1
    shown = pi.switch_on()
    assert "".join(dict.fromkeys(re.findall(r"step (\d) of 5", shown))) == "12345"
    assert "Plug in a network cable" in shown
    assert (pi.is_installed, pi.calls[-1]) == (True, "systemctl reboot")
    assert pi.calls.index("cloud-init status --wait") < pi.calls.index("id -nu 1000")
    log = (pi.root / "var/log/doodlebox-first-boot.log").read_text()
    assert re.search(r"usermod .* ann\n(?s:.*)release install \S+/wheels-3.13\n", log)
    assert "display_auto_detect=0" in (pi.boot / "doodlebox-display.txt").read_text()
    assert (pi.boot / "user-data").read_text() == LITE["user-data"]
    assert not list(pi.boot.rglob("*.whl"))


def test_a_power_cut_at_any_step_is_made_up_at_the_next_boot(pi, card):
    card(pi.boot)
    quick = f"apt-get install; mkdir -p {pi.root}/var/lib/doodlebox; touch $_/first-run"
    (pi.boot / "doodlebox/firmware_cfg/install.sh").write_text(f"test -d $3 || exit; {quick}")
    blank = shutil.copytree(pi.root, pi.root.with_name("blank"))
    pi.switch_on()
    for cut_at, call in enumerate(pi.calls, 1):
        if not call.startswith("sleep"):
            shutil.rmtree(pi.root)
            shutil.copytree(blank, pi.root)
            pi.switch_on(cut_at)
            assert len(pi.calls) == cut_at
            pi.switch_on()
            assert pi.is_installed, call


def test_a_refusal_is_shown_and_left_on_the_card(pi, card):
    card(pi.boot)
    (pi.root / "etc/os-release").write_text("VERSION_CODENAME=forky\n")
    assert "not Raspberry Pi OS Bookworm or Trixie" in pi.switch_on()
    assert "Bookworm or Trixie" in (pi.boot / "doodlebox/problem.txt").read_text()
    assert (pi.root / "calls.on").exists()


@pytest.mark.skipif(not GENERATORS.is_dir(), reason="needs systemd")
@pytest.mark.parametrize("imager", ["never", "before", "after"])
def test_systemd_runs_the_hook_and_then_imagers_own_script(pi, card, tmp_path, imager):
    theirs = "" if imager == "never" else IMAGERS
    (pi.boot / "cmdline.txt").write_text(BOOKWORM + (theirs if imager == "before" else "") + "\r\n")
    card(pi.boot)
    line = pi.cmdline.strip() + (theirs if imager == "after" else "")
    if theirs:  # as the initramfs does
        line, theirs = (text.replace("/boot/", "/boot/firmware/") for text in (line, theirs))
    (pi.boot / "cmdline.txt").write_text(line)
    (units := tmp_path / "units").mkdir()
    for name in ("run", "debug"):
        command = [GENERATORS / f"systemd-{name}-generator", *[units] * 3]
        subprocess.run(command, env={"SYSTEMD_PROC_CMDLINE": line}, check=True)
    unit = (units / "kernel-command-line.service").read_text().replace("\\x2f", "/")
    ours = "/boot/firmware/doodlebox/firmware_cfg/card/hook.sh"
    assert re.findall("ExecStart=(.*)", unit) == [
        ours,
        *["/boot/firmware/firstrun.sh"] * bool(theirs),
    ]
    assert re.findall("Action=(.*)", unit) == ["reboot"] * bool(theirs)
    assert (units / "multi-user.target.wants").exists() is (not theirs)
    pi.run("hook.sh")
    assert pi.cmdline == f"{BOOKWORM}{theirs}\n"
    assert any(call.startswith("systemctl start") for call in pi.calls) is (not theirs)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("cmdline.txt", None, "not a Pi's boot partition"),
        ("kernel7l.img", "", "32-bit"),
        ("issue.txt", "Raspberry Pi reference 2025-11-24\npi-gen, abc, stage4\n", "desktop"),
        ("issue.txt", "Raspberry Pi reference 2023-05-03\npi-gen, abc, stage2\n", "older"),
    ],
)
def test_the_wrong_drive_is_refused_and_left_alone(pi, card, name, text, cause):
    (pi.boot / name).unlink() if text is None else (pi.boot / name).write_text(text)
    assert cause in card(pi.boot)
    assert not (pi.boot / "doodlebox").exists()


def test_a_folder_of_the_owners_is_not_replaced(pi, card):
    (pi.boot / "doodlebox").mkdir()
    (notes := pi.boot / "doodlebox/notes.txt").touch()
    assert ("rename it" in card(pi.boot), notes.exists()) == (True, True)


@pytest.mark.skipif(not all(map(shutil.which, ("mkfs.vfat", "mcopy"))), reason="needs FAT tools")
def test_an_image_gets_the_same_files_on_a_sound_file_system(pi, card, tmp_path):
    fat, start = tmp_path / "fat", 2**20
    subprocess.run(["mkfs.vfat", "-F32", "-C", fat, "40000"], check=True)
    subprocess.run(["mcopy", "-i", fat, *pi.boot.iterdir(), "::"], check=True)
    entry = struct.pack("<4xB3xII", 0x0C, start // 512, fat.stat().st_size // 512)
    table = (bytes(446) + entry + bytes(48) + b"\x55\xaa").ljust(start, b"\0")
    (packed := tmp_path / "os.img.xz").write_bytes(
        lzma.compress(table + fat.read_bytes(), preset=0)
    )
    assert card(packed) is card(pi.boot) is None
    ready = tmp_path / "os-doodlebox.img"
    assert "has Doodlebox already" in card(ready)
    fat.write_bytes(ready.read_bytes()[start:])
    subprocess.run(["fsck.vfat", "-n", fat], check=True)
    (copied := tmp_path / "copied").mkdir()
    subprocess.run(["mcopy", "-s", "-i", fat, "::*", copied], check=True)
    subprocess.run(["diff", "-r", copied, pi.boot], check=True)

    assert "is there already" in card(packed)
    for name, content in (("a.img", b""), ("b.img", bytes(9999)), ("c.img", table), ("d.xz", b"x")):
        (tmp_path / name).write_bytes(content)
        assert "not a whole Raspberry Pi OS image" in card(tmp_path / name), name
    subprocess.run(["mdel", "-i", fat, "::config.txt"], check=True)
    (tmp_path / "e.img").write_bytes(table + fat.read_bytes())
    assert "not a Pi's boot partition" in card(tmp_path / "e.img")
    assert len(list(tmp_path.glob("*-doodlebox.img"))) == 1
