"""The box's end of an update that arrives over SSH: one archive, on standard input."""

import os
import select
from pathlib import Path

from doodlebox.errors import DoodleboxError
from doodlebox.storage.slots import Kind
from doodlebox.updating import archive, backup
from doodlebox.updating.installer import Installer, Outcome, naming
from doodlebox.updating.restoring import restore

CHUNK_BYTES = 1 << 16
STALL_S = 120.0  # a laptop that went to sleep must not lock others out


def receive(
    installer: Installer, what: str, source: int, size_bytes: int, *, replace_scores: bool = False
) -> Outcome:
    """`what` is a kind of update, or "backup"; `source` is a file descriptor."""
    if what not in (*Kind, backup.BACKUP):
        raise DoodleboxError(f"this release cannot take a {what}; update the software first")
    parcel, folder = installer.incoming / "upload.zip", installer.incoming / "unpacked"
    installer.incoming.mkdir(exist_ok=True)
    archive.require_room(installer.incoming, size_bytes)
    with naming({parcel: Path("the upload"), folder: Path(what)}):
        _save(installer, source, size_bytes, parcel)
        if what == backup.BACKUP:
            return restore(installer, parcel, replace_scores=replace_scores)
        archive.unpack(what, parcel, folder)
        parcel.unlink()
        return installer.install(Kind(what), folder)


def _save(installer: Installer, source: int, size_bytes: int, parcel: Path) -> None:
    told = None
    with parcel.open("wb") as file:
        while (got := file.tell()) < size_bytes:
            if (step := f"receiving, {10 * got // size_bytes * 10}%") != told:
                installer.tell(told := step)
            is_ready = select.select([source], [], [], STALL_S)[0]
            if not (chunk := is_ready and os.read(source, min(CHUNK_BYTES, size_bytes - got))):
                raise DoodleboxError(f"{parcel}: stopped after {got:,} of {size_bytes:,} bytes")
            file.write(chunk)
