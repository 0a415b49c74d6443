"""Updates from a USB stick, and backups to one, for a box with no network."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from doodlebox.config.preview import Intent, is_hardware
from doodlebox.errors import DoodleboxError
from doodlebox.ipc.stick import Answer, Item, Request
from doodlebox.storage.home import SETTINGS_FILE, Home
from doodlebox.storage.slots import Kind
from doodlebox.storage.word_book import WordBook
from doodlebox.system.durable import replacing
from doodlebox.updating import backup
from doodlebox.updating.contents import kind_of
from doodlebox.updating.installer import Installer, Outcome, exclusive_installer, naming
from doodlebox.updating.sent_settings import Delivery, install_settings
from doodlebox.updating.teaching import add_words

# As people save it: Notepad adds an ending that Windows then hides.
SETTINGS_NAMES = (SETTINGS_FILE, f"{SETTINGS_FILE}.txt", "doodlebox.yml")


def serve(home: Home, request: Request, stick: Path) -> Answer:
    if not stick.is_dir():
        return Answer(text="stick_none")
    try:
        with naming({stick: Path("USB")}):
            if request.job == "backup":
                return _back_up(home, stick)
            items = _items_on(stick)
            if request.job == "look":
                return Answer(text="stick_found" if items else "stick_empty", items=tuple(items))
            for item in (item for item in items if item.name == request.name):
                return _install(home, item.kind, stick / item.name)
            raise DoodleboxError(f"{request.name} is no longer on the stick")
    except (DoodleboxError, OSError) as error:
        return Answer(text="stick_failed", detail=str(error))


def _items_on(stick: Path) -> list[Item]:
    items = []
    for path in sorted(stick.glob("[!.]*")):
        if path.name.lower() in SETTINGS_NAMES or (path / SETTINGS_FILE).is_file():
            items.append(Item(kind=Kind.SETTINGS, name=path.name))
        elif path.is_dir():
            with suppress(DoodleboxError):
                items.append(Item(kind=kind_of(path), name=path.name))
    return items


def _back_up(home: Home, stick: Path) -> Answer:
    name = f"{os.uname().nodename}-{datetime.now():%Y%m%d-%H%M%S}.zip"
    with replacing(stick / name, backup.PRIVATE) as out:
        gaps = backup.save(home, out).gaps.values()
    return Answer(text="stick_failed" if gaps else "stick_saved", detail="; ".join([name, *gaps]))


def _install(home: Home, kind: Kind, source: Path) -> Answer:
    # No waiting: the trial begins only once staff have left the screen.
    with exclusive_installer(home, 0, lambda _: None) as installer:
        if kind is Kind.WORDS:
            outcome = add_words(installer, WordBook.open(source))
        elif kind is Kind.SETTINGS:
            outcome = _add_settings(installer, source)
        else:
            outcome = installer.install(kind, source)
    if outcome.waiting:
        return Answer(text="stick_waiting")
    return Answer(text="stick_done", detail=outcome.text)


def _add_settings(installer: Installer, source: Path) -> Outcome:
    """One stick goes from box to box, so each keeps its own rotation and wiring."""
    layers, intent = Delivery.read(source, Intent(add=True))
    portable = [
        layer._replace(values={k: v for k, v in layer.values.items() if not is_hardware(k)})
        for layer in layers
    ]
    return install_settings(installer, Delivery(portable, intent))
