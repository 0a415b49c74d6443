"""Copies a version into its slot's store, where it appears whole or not at all."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from doodlebox.errors import DoodleboxError
from doodlebox.storage.home import Home
from doodlebox.storage.slots import LINKS, Kind, Slot
from doodlebox.system.durable import rename_durably, sync
from doodlebox.updating import archive, releases
from doodlebox.updating.contents import Contents, contents

RELEASE_GROWTH = 2  # the wheels stay until they are unpacked, and Python compiles what they hold
SEAL_FILE = "seal"  # a release's wheels are gone once it is staged, so this vouches for its files


def stage(kind: Kind, slot: Slot, found: Contents) -> str:
    """Returns the version's name. One that is here already, and intact, is used as it is."""
    version = found.version()
    for name in map(slot.named, LINKS):
        if name.rstrip("+") == version and _is_intact(kind, slot.store / name, version):
            return name
    slot.store.mkdir(parents=True, exist_ok=True)
    archive.require_room(slot.store, sum(_room_for(kind, path) for path in found.files.values()))
    while (slot.store / version).exists():
        version += "+"
    # A name of its own, since the pip of a killed update may still be writing to the last one.
    staging = slot.store / f"staging-{os.getpid()}"
    mode = Home(slot.root.parent).private_mode if kind is Kind.SETTINGS else 0o666
    for name, path in found.files.items():
        (staging / name).parent.mkdir(parents=True, exist_ok=True)
        (staging / name).touch(mode)
        shutil.copyfile(path, staging / name)
    if kind is Kind.RELEASE:
        releases.unpack(staging)
        (staging / SEAL_FILE).write_bytes(_seal(staging))
        os.sync()  # thousands of files
    else:
        for path in (*staging.rglob("*"), staging, slot.root, slot.root.parent):
            sync(path)
    rename_durably(staging, slot.store / version)
    return version


def _room_for(kind: Kind, path: Path) -> int:
    if kind is Kind.RELEASE:
        return RELEASE_GROWTH * archive.unpacked_bytes(path)
    return path.stat().st_size


def _is_intact(kind: Kind, folder: Path, version: str) -> bool:
    with suppress(DoodleboxError, OSError):
        if kind is Kind.RELEASE:
            return (folder / SEAL_FILE).read_bytes() == _seal(folder)
        return contents(kind, folder).version() == version
    return False


def _seal(release: Path) -> bytes:
    paths = (path for path in release.rglob("*") if path.is_file() and path != release / SEAL_FILE)
    files = {path.relative_to(release).as_posix(): path for path in paths}
    return Contents(SEAL_FILE, files).version().encode()
