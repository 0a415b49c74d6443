"""Times `fleet stats` on 20 boxes with a busy year each: `PYTHONPATH=tests python -m fleet.year`.

Each box prints a made-up answer through a real sshd, as one with its own processor would.
"""

import os
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from random import Random

import orjson

from doodlebox.game.modes import mode_names
from doodlebox.recognition.bundle import Bundle
from doodlebox.storage.home import SHIPPED_MODEL
from fleet.museum import Museum
from fleet.sshd import running_sshd

# A child's `ru_maxrss` would count this process's memory too.
WITH_PEAK = """
import atexit, re
atexit.register(lambda: print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]))
from doodlebox_tools.__main__ import main
main()
"""
BOXES, RUNS, ROWS_AN_HOUR = 20, 3, 14


def busy_year(random):
    def tally(most):
        return {"rounds": (rounds := random.randint(1, most)), "wins": random.randint(0, rounds)}

    days = [date(2026, 1, 1) + timedelta(n) for n in range(365)]
    kinds = list(product(mode_names(), ("English", "Español", "Français", "Deutsch", "Italiano")))
    labels = Bundle.open(SHIPPED_MODEL).manifest.labels
    return {
        "format": 1,
        "plays": [
            {"day": day, "hour": hour, "mode": mode, "language": language} | tally(9)
            for day, hour in product(days, range(10, 18))
            for mode, language in sorted(random.sample(kinds, ROWS_AN_HOUR))
        ],
        "words": [{"word": word} | tally(900) for word in labels],
        "little_words": [{"word": word} | tally(90) for word in labels],
        "visits": [
            {"day": day, "minutes": m, "visits": (n := 30 // (m + 1)), "seconds": n * (60 * m + 30)}
            for day, m in product(days, range(12))
        ],
    }


def main():
    with tempfile.TemporaryDirectory() as scratch, running_sshd(Path(scratch)) as sshd:
        museum, answer = Museum(sshd.folder, sshd), sshd.folder / "year.json"
        for number in range(BOXES):
            museum.add(f"box {number}")
        answer.write_bytes(orjson.dumps(busy_year(Random(0))) + b"\n")
        (sshd.folder / "doodlebox").write_text(f"#!/bin/sh\nexec cat {answer}\n")
        command = [sys.executable, "-c", WITH_PEAK, "fleet", "stats", *sys.argv[1:]]
        command += ["--ssh-config", museum.ssh_config]
        for _ in range(RUNS):
            began, cpu_before_s = time.monotonic(), sum(os.times()[2:4])
            peak_kib = int(subprocess.check_output(command, cwd=sshd.folder).split()[-1])
            cpu_s, clock_s = sum(os.times()[2:4]) - cpu_before_s, time.monotonic() - began
            print(f"{cpu_s:.1f} s of CPU, {clock_s:.1f} s in all, {peak_kib * 1024 / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
