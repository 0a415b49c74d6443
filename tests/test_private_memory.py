"""Ink reaches the disk through neither a core dump nor swap."""

import resource
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from doodlebox.kiosk import process
from doodlebox.system import private_memory
from doodlebox.system.child import Child
from watchdog.rig import lay

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
UNIT = Path(__file__).parents[1] / "systemd/doodlebox-kiosk.service"
KIOSK_AND_CHILD = """
import os, resource
from doodlebox.kiosk.process import KioskProcess
from doodlebox.storage.home import Home
resource.setrlimit(resource.RLIMIT_CORE, (resource.getrlimit(resource.RLIMIT_CORE)[1],) * 2)
KioskProcess(Home.find(), laptop=True)
os.system("ulimit -Hc; cat /proc/self/coredump_filter")
"""
CHILD_WITH_NO_LIMIT = """
import resource
resource.getrlimit = lambda _: (resource.RLIM_INFINITY,) * 2
"""


def test_the_kiosk_and_its_children_dump_no_memory_under_any_unit():
    said = subprocess.check_output([sys.executable, "-u", "-c", KIOSK_AND_CHILD], text=True)
    assert said.split()[-2:] == ["0", "00000000"]


def test_the_unit_closes_both_and_lets_the_kiosk_lock_its_memory():
    wanted = {"LimitCORE=0", "CoredumpFilter=0", "MemorySwapMax=0", "LimitMEMLOCK=infinity"}
    assert wanted <= set(UNIT.read_text().splitlines())


def test_a_child_locks_all_that_it_maps(tmp_path):
    can_lock = "import ctypes; exit(ctypes.CDLL(None).mlockall(1 | 4))"
    lifted = f"import numpy; {can_lock}"  # far more than the usual limit of 8 MB
    if subprocess.run([sys.executable, "-c", lifted]).returncode:
        pytest.skip("needs the right to lock memory")
    (tmp_path / "sitecustomize.py").write_text(CHILD_WITH_NO_LIMIT)
    (tmp_path / "probe.py").write_text(
        "def start():\n    ink = bytearray(64 << 20)\n"
        "    return lambda: ink and open('/proc/self/status').read().split('VmLck:')[1].split()[0]"
    )
    child = Child("probe:start", timeout_s=60, packages=tmp_path)
    locked_kb = int(child.call(timeout_s=60))
    child.close()
    assert locked_kb > 64 << 10


@pytest.mark.parametrize(
    ("limit", "swap", "warned"),
    [(8 << 20, True, True), (8 << 20, False, False), (resource.RLIM_INFINITY, True, False)],
)
def test_a_box_with_an_old_unit_and_swap_is_warned(home, monkeypatch, limit, swap, warned):
    monkeypatch.setattr(resource, "getrlimit", lambda _: (limit, limit))
    libc = SimpleNamespace(CDLL=lambda _: SimpleNamespace(mlockall=lambda _: 0))
    monkeypatch.setattr(private_memory, "ctypes", libc)
    monkeypatch.setattr(private_memory, "has_swap", lambda: swap)
    beats = []
    monkeypatch.setattr(process.Link, "send", lambda _, beat: beats.append(beat))
    process.KioskProcess(home, laptop=False)._heartbeat.beat(None)
    assert ("privacy" in beats[0].warnings) is warned


@pytest.mark.parametrize(("listed", "found"), [("", False), ("/dev/zram0 partition 9 0 1\n", True)])
def test_any_swap_counts_since_zram_is_written_back_to_the_card(tmp_path, listed, found):
    lay(tmp_path, {"proc/swaps": f"Filename Type Size Used Priority\n{listed}"})
    assert private_memory.has_swap(tmp_path) is found
