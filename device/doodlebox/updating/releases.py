"""Unpacks a release's wheels into a folder that runs on the system's Python, with no network."""

import os
import platform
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
PIP_OPTIONS = ("--isolated", "--quiet", "--no-index", "--no-deps", "--no-cache-dir")


def unpack(folder: Path) -> None:
    wheels = sorted(folder.glob("*.whl"))
    pip = [sys.executable, "-P", "-m", "pip", "install", *PIP_OPTIONS, "--target", "site"]
    done = subprocess.run(
        [*pip, *(f"./{wheel.name}" for wheel in wheels)],
        cwd=folder,
        # pip moves files in from its scratch folder. Made here, they get the box's group.
        env=os.environ | {"TMPDIR": str(folder)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
        check=False,
    )
    if done.returncode:
        here = f"Python {sys.version_info.major}.{sys.version_info.minor} on {platform.machine()}"
        raise DoodleboxError(f"the wheels cannot be unpacked for {here}: {pip_fault(done.stderr)}")
    for wheel in wheels:
        wheel.unlink()
    (folder / LAUNCHER).write_text(SCRIPT.format(python=shlex.quote(sys.executable)))
    (folder / LAUNCHER).chmod(0o775)


def pip_fault(stderr: str) -> str:
    lines = stderr.strip().splitlines() or ["pip failed"]
    errors = [line.removeprefix("ERROR: ") for line in lines if line.startswith("ERROR: ")]
    return ("; ".join(errors) or lines[-1]).rstrip(".")
