"""The guest's disks: the bare system, which is built once, and layers on top of it."""

import hashlib
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from box.guest import Guest

PROJECT = Path(__file__).parents[2]
BUILD = PROJECT / "build/box"
SYSTEM = BUILD / "os"


def build_system():
    """Unless it is there, and was made from today's recipe."""
    assert os.geteuid() == 0, "building the guest needs root, to give its files their owners"
    here = Path(__file__).parent
    script = here / "build-guest.sh"
    wanted = digest([script, here / "first-boot.sh", PROJECT / "firmware_cfg/packages.txt"])
    if not is_made_from(SYSTEM, wanted):
        subprocess.run([script, SYSTEM], env=os.environ | {"PYTHON": sys.executable}, check=True)
        for stale in BUILD.glob("installed*.from"):
            stale.unlink()
        SYSTEM.with_suffix(".from").write_text(wanted)


@contextmanager
def switched_off(below, kind="qcow2"):
    """A guest whose writes are thrown away afterwards."""
    with tempfile.TemporaryDirectory() as scratch:  # a short path, for its sockets
        disk = layer(BUILD / f"run-{Path(scratch).name}.qcow2", below, kind)
        guest = Guest(SYSTEM, disk, Path(scratch))
        try:
            yield guest
        finally:
            guest.cut_power()
            disk.unlink()


def layer(disk, below, kind):
    disk.with_suffix(".from").unlink(missing_ok=True)
    subprocess.run(
        ["qemu-img", "create", "-qf", "qcow2", "-b", below, "-F", kind, disk], check=True
    )
    return disk


def digest(paths):
    contents = (path.read_bytes() for path in sorted(paths) if path.is_file())
    return hashlib.sha256(b"".join(contents)).hexdigest()


def is_made_from(thing, source):
    note = thing.with_suffix(".from")
    if note.exists() and note.read_text() != source:
        note.unlink()
    return note.exists()
