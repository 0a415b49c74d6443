"""Unpacks a release's wheels into a folder that runs on the system's Python, with no network."""

import shlex
import subprocess
import sys
from pathlib import Path

from doodlebox.errors import DoodleboxError

LAUNCHER = "doodlebox"
# The real path, so that a running process keeps its own release when the link moves.
SCRIPT = """#!/bin/sh
PYTHONPATH="$(dirname "$(readlink -f "$0")")/site" exec {python} -P -s -m doodlebox "$@"
"""


def unpack(folder: Path) -> None:
    wheels = sorted(folder.glob("*.whl"))
    options = [
        "--quiet",
        "--no-index",
        "--no-deps",
        "--no-cache-dir",
        "--target",
        str(folder / "site"),
    ]
    pip = [sys.executable, "-m", "pip", "install", *options, *map(str, wheels)]
    done = subprocess.run(pip, capture_output=True, text=True, check=False)
    if done.returncode:
        cause = (done.stderr.strip().splitlines() or ["pip failed"])[-1]
        raise DoodleboxError(f"the release's wheels cannot be unpacked here: {cause}")
    for wheel in wheels:
        wheel.unlink()
    (folder / LAUNCHER).write_text(SCRIPT.format(python=shlex.quote(sys.executable)))
    (folder / LAUNCHER).chmod(0o775)
