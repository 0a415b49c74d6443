"""Times `fleet update` on 3 boxes and on 20: `PYTHONPATH=tests python -m fleet.race`.

The real boxes all do their work on this machine's processors. The replayed ones print a real
box's answers after a pause, as boxes with processors of their own would, which times the host.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from fleet.museum import Museum
from fleet.sshd import running_sshd
from updating import specimens

RUNS, PAUSE_S = 3, 8
REPLAY = """#!/bin/sh
[ "$1" = status ] && exec cat {status}
cat >/dev/null; sleep {pause_s}; echo '{{"format": 1, "text": "replayed", "waiting": false}}'
"""


def update_s(sshd, boxes):
    with tempfile.TemporaryDirectory() as scratch:
        museum = Museum(Path(scratch), sshd)
        for number in range(boxes):
            museum.add(str(number))
        command = [sys.executable, "-m", "doodlebox_tools", "fleet", "update"]
        command += [specimens.bundle(museum.folder / "new"), "--ssh-config", museum.ssh_config]
        began = time.monotonic()
        subprocess.run(command, cwd=scratch, check=True, stdout=subprocess.DEVNULL)
        return time.monotonic() - began


def race(sshd, title):
    for boxes in (3, 20):
        times = sorted(update_s(sshd, boxes) for _ in range(RUNS))
        print(
            f"{title}, {boxes:2} boxes: {median(times):.1f} s ({times[0]:.1f} to {times[-1]:.1f})"
        )


def main():
    with tempfile.TemporaryDirectory() as scratch, running_sshd(Path(scratch)) as sshd:
        race(sshd, "real")
        museum, status = Museum(sshd.folder, sshd), sshd.folder / "status.json"
        museum.add("any")
        status.write_text(museum.remote("any").status().model_dump_json() + "\n")
        (sshd.folder / "doodlebox").write_text(REPLAY.format(status=status, pause_s=PAUSE_S))
        race(sshd, "replayed")


if __name__ == "__main__":
    main()
