"""Forty rounds of the month's soak, so that it keeps up with the kiosk and its checks can fail."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
STORED = ("no lost score", "no lost round", "no lost taught word", "no visitor's ink")


def soak(*program, days="0.04"):
    command = [sys.executable, *program, "--days", days]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600)
    verdicts = {what: v for v, what in re.findall(r"^(ok|FAILED) +([^:]+)", done.stdout, re.M)}
    return done, verdicts


def test_a_sound_kiosk_loses_nothing_and_stores_no_ink():
    """So short a run only fills the caches, and says nothing of memory."""
    done, verdicts = soak("-m", "benchmarks.soak.month")
    assert [verdicts.get(check) for check in STORED] == ["ok"] * 4, done.stdout + done.stderr
    assert re.search(r"[1-9]\d* staff kept a word", done.stdout)


def test_each_fault_is_found():
    done, verdicts = soak("-m", "tests.soak.faulty_month", days="1")
    assert (done.returncode, verdicts.get("no lost round")) == (1, "ok"), done.stdout + done.stderr
    for check in {*STORED, "flat memory, kiosk", "every activity reached"} - {"no lost round"}:
        assert verdicts[check] == "FAILED"
    for finding in (
        "1 lost, 1 invented",
        "passing.txt was written",
        "last.png is unknown",
        "the log has",
        "dated_words has more than names and counts",
        "has a sum of too few drawings",
        "has a drawing that staff did not keep",
    ):
        assert finding in done.stdout


def test_a_crash_ends_it():
    program = "import typer; from benchmarks.soak import month; month.Scores.count = None"
    done, _ = soak("-c", f"{program}; typer.run(month.main)")
    assert (done.returncode, "is not callable" in done.stderr) == (1, True)
