"""The real processes, under `doodlebox run`."""

import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from doodlebox.config.settings import Action
from doodlebox.ipc.protocol import Press, ShutDown
from doodlebox.system import locks
from doodlebox.watchdog import client
from waiting import until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
SETTINGS = "display: {size: 480x320}\nlanguages: [en]\nsound: {speech: no}\n"


@contextmanager
def started(home, command="run"):
    home.settings.write_text(SETTINGS)
    process = subprocess.Popen([sys.executable, "-m", "doodlebox", command], process_group=0)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def status_once(home, wanted=lambda status: status["healthy"]):
    return until(
        lambda: wanted(status := client.status(home).known()) and status,
        or_say=lambda: client.status(home),
    )


def replaced(home, service, pid):
    return status_once(home, lambda status: status["healthy"] and status[service]["pid"] != pid)


def test_a_kiosk_frozen_in_start_up_then_killed_then_frozen_comes_back_each_time(home):
    with started(home):
        pid = until(lambda: locks.holder(home.kiosk_lock), poll_s=0.001)
        for harm in (signal.SIGSTOP, signal.SIGKILL, signal.SIGSTOP):
            os.kill(pid, harm)
            status = replaced(home, "kiosk", pid)
            pid = status["kiosk"]["pid"]
    assert status["restarts"] >= 3


def test_a_round_outlives_the_watchdog_and_commands_reach_the_pair(home, doodlebox):
    def press_start(status):
        client.ask(home, Press(action=Action.START))
        return status["kiosk"]["phase"] == "drawing"

    with started(home) as pair:
        status_once(home)
        before = status_once(home, press_start)
        os.kill(before["watchdog"]["pid"], signal.SIGKILL)
        assert replaced(home, "watchdog", before["watchdog"]["pid"])["kiosk"] == before["kiosk"]

        assert doodlebox("mode", "arcade").returncode == 0
        answer = doodlebox("status", "--json")
        status = json.loads(answer.stdout)
        assert (answer.returncode, status["mode"], status["backend"]) == (0, "arcade", "cpu")
        assert status["video_driver"] == "dummy"  # named in SDL_VIDEODRIVER, so no fault
        for service in ("kiosk", "watchdog"):
            assert not network_sockets(status[service]["pid"])

        client.ask(home, ShutDown())
        assert pair.wait(60) == 0
    answer = doodlebox("status", "--json")
    assert (answer.returncode, json.loads(answer.stdout)["kiosk"]["healthy"]) == (1, False)


def network_sockets(pid):
    tables = [path for kind in ("tcp", "udp") for path in Path(f"/proc/{pid}/net").glob(f"{kind}*")]
    rows = [row.split() for table in tables for row in table.read_text().splitlines()[1:]]
    held = set()
    for descriptor in Path(f"/proc/{pid}/fd").iterdir():
        with suppress(FileNotFoundError):
            held.add(os.readlink(descriptor))
    return held & {f"socket:[{row[9]}]" for row in rows}


def test_a_running_box_stays_on_its_last_good_settings_until_they_are_mended(home):
    def save(text):
        (home.root / "draft").write_text(text)
        (home.root / "draft").replace(home.settings)

    with started(home):
        status_once(home)
        save(SETTINGS + "game: {modes: [arcade]}")
        good = status_once(home, lambda status: status["healthy"] and status["mode"] == "arcade")
        until(lambda: "arcade" in home.last_good_settings.read_text())
        save(SETTINGS + "game: {modez: [free]}")
        status = status_once(
            home,
            lambda now: (
                "settings" in now["faults"]
                and now["kiosk"]["healthy"]
                and now["kiosk"]["pid"] != good["kiosk"]["pid"]
            ),
        )
        assert "did you mean modes?" in status["faults"]["settings"]
        assert status["mode"] == "arcade"
        save(SETTINGS + "game: {modes: [free]}")
        status_once(home, lambda status: status["healthy"] and status["mode"] == "free")


@pytest.mark.skipif(Path("/dev/dri").exists(), reason="SDL would find this machine's screen")
def test_a_video_driver_that_sdl_fell_back_to_is_a_fault_and_the_kiosk_waits(home, monkeypatch):
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"):
        monkeypatch.delenv(name, raising=False)
    with started(home):
        status = status_once(home, lambda status: "display" in status["faults"])
        assert "fell back" in status["faults"]["display"]
        assert not status["healthy"]
        assert not status["kiosk"]["healthy"]
        home.settings.touch()  # new settings may be the cure, so it takes them up
        status_once(home, lambda now: now["kiosk"]["pid"] not in (None, status["kiosk"]["pid"]))


def test_the_watchdog_keeps_systemd_informed(home, monkeypatch):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind("")  # the kernel picks an abstract address
        systemd.settimeout(60)
        monkeypatch.setenv("NOTIFY_SOCKET", "@" + systemd.getsockname()[1:].decode())
        with started(home, "watchdog") as watchdog:
            assert [systemd.recv(99) for _ in range(3)] == [b"READY=1", *[b"WATCHDOG=1"] * 2]
            watchdog.terminate()
            assert watchdog.wait(60) == 0
