"""Builds a release: this project's wheel and all that it needs, for a box with no network."""

import subprocess
import sys
import tempfile
from pathlib import Path

from doodlebox.errors import DoodleboxError
from doodlebox.storage.slots import Kind
from doodlebox.updating.contents import contents
from doodlebox.updating.releases import pip_fault

LOCK_FILE = "requirements.lock"
# pip takes only the tags that it is given. Bookworm, the oldest OS a box runs, has glibc 2.36.
MANYLINUX = ("manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, 37)))


def build(project: Path, out: Path, python: str, machine: str, *, voices: bool = False) -> str:
    lock = project / LOCK_FILE
    if not lock.is_file():
        raise DoodleboxError(f"{lock}: not found; name Doodlebox's source folder with --project")
    if out.exists() and any(out.iterdir()):
        raise DoodleboxError(f"{out}: not empty; give each release a folder of its own")
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent) as scratch:
        ours, wheels = Path(scratch, "ours"), Path(scratch, "wheels")
        _pip("wheel", "--no-deps", f"--wheel-dir={ours}", str(project.absolute()))
        wanted = f"{next(ours.absolute().glob('*.whl'))}{'[voice]' if voices else ''}"
        _pip(
            *("download", "--only-binary=:all:", f"--python-version={python}"),
            *(f"--platform={tag}_{machine}" for tag in MANYLINUX),
            *(f"--constraint={lock}", f"--dest={wheels}", wanted),
        )
        found = contents(Kind.RELEASE, wheels)
        version, size = found.version(), sum(path.stat().st_size for path in found.files.values())
        wheels.replace(out)
    return (
        f"{out}: release {version} for Python {python} on {machine}; "
        f"{len(found.files)} wheels, {size / 1e6:.0f} MB"
    )


def _pip(command: str, *arguments: str) -> None:
    pip = [sys.executable, "-m", "pip", command, *arguments]
    done = subprocess.run(pip, capture_output=True, errors="replace", check=False)
    if done.returncode:
        # Which package has no wheel for the box, pip says only on its standard output.
        conflict = done.stdout.partition("The conflict is caused by:")[2].partition("To fix")[0]
        raise DoodleboxError(
            f"pip {command} failed: {' '.join(conflict.split()) or pip_fault(done.stderr)}"
        )
