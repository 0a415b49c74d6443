"""The box's end of an update that arrives over SSH: one archive, on standard input."""

import os
import select
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from doodlebox.config.preview import Intent, Preview
from doodlebox.errors import DoodleboxError
from doodlebox.storage.home import INVENTORY_LAYER, SENT_LAYER, Home
from doodlebox.storage.slots import Kind
from doodlebox.storage.word_book import WordBook
from doodlebox.updating import archive, backup
from doodlebox.updating.contents import contents
from doodlebox.updating.installer import Installer, Outcome, Tell, naming
from doodlebox.updating.restoring import restore
from doodlebox.updating.sent_settings import Delivery, install_settings, preview_settings
from doodlebox.updating.teaching import add_words

CHUNK_BYTES = 1 << 16
STALL_S = 120.0  # a laptop that went to sleep must not lock others out


def receive(
    installer: Installer,
    what: str,
    source: int,
    size_bytes: int,
    intent: Intent | None = None,
    *,
    replace_scores: bool = False,
) -> Outcome:
    """`what` is a kind of update, or "backup"; `source` is a file descriptor."""
    if what not in (*Kind, backup.BACKUP):
        raise DoodleboxError(f"this release cannot take a {what}; update the software first")
    installer.make_incoming()
    with _received(installer.incoming, what, source, size_bytes, installer.tell) as path:
        if what == backup.BACKUP:
            return restore(installer, path, replace_scores=replace_scores)
        if what == Kind.SETTINGS:
            return install_settings(installer, _delivery(path, intent or Intent()))
        if what == Kind.WORDS:
            return add_words(installer, WordBook.open(path))
        return installer.install(Kind(what), path)


def preview(home: Home, source: int, size_bytes: int, intent: Intent) -> Preview:
    """What these settings would change. Writes nothing in the box's folder."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        _received(Path(scratch), Kind.SETTINGS, source, size_bytes, lambda _: None) as folder,
    ):
        return preview_settings(home, _delivery(folder, intent))


def _delivery(folder: Path, intent: Intent) -> Delivery:
    contents(Kind.SETTINGS, folder)  # refuses an upload that names files outside itself
    return Delivery.read(folder, intent)


@contextmanager
def _received(room: Path, what: str, source: int, size_bytes: int, tell: Tell) -> Iterator[Path]:
    """A backup as its archive, and anything else unpacked."""
    parcel, folder = room / "upload.zip", room / "unpacked"
    archive.require_room(room, size_bytes)
    names = {
        parcel: Path("the upload"),
        folder / SENT_LAYER: Path("the sent file"),
        folder / INVENTORY_LAYER: Path("the inventory"),
        folder: Path(what),
    }
    with naming(names):
        _save(tell, source, size_bytes, parcel)
        if what != backup.BACKUP:
            archive.unpack(what, parcel, folder)
            parcel.unlink()
        yield parcel if what == backup.BACKUP else folder


def _save(tell: Tell, source: int, size_bytes: int, parcel: Path) -> None:
    told = None
    with parcel.open("wb") as file:
        while (got := file.tell()) < size_bytes:
            if (step := f"receiving, {10 * got // size_bytes * 10}%") != told:
                tell(told := step)
            is_ready = select.select([source], [], [], STALL_S)[0]
            if not (chunk := is_ready and os.read(source, min(CHUNK_BYTES, size_bytes - got))):
                raise DoodleboxError(f"{parcel}: stopped after {got:,} of {size_bytes:,} bytes")
            file.write(chunk)
