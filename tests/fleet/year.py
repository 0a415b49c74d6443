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
        command = [sys.executable, "-m", "doodlebox_tools", "fleet", "stats", *sys.argv[1:]]
        command += ["--ssh-config", museum.ssh_config]
        for _ in range(RUNS):
            began = time.monotonic()
            with subprocess.Popen(command, cwd=sshd.folder, stdout=subprocess.DEVNULL) as tools:
                _, status, used = os.wait4(tools.pid, 0)
            assert not status
            cpu_s, clock_s = used.ru_utime + used.ru_stime, time.monotonic() - began
            print(f"{cpu_s:.1f} s of CPU, {clock_s:.1f} s in all, {used.ru_maxrss / 1000:.0f} MB")


if __name__ == "__main__":
    main()
