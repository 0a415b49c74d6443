"""Spare copies of the box's state, and the warnings that stay when one had to be used."""

import logging
from contextlib import AbstractContextManager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from doodlebox.errors import DoodleboxError
from doodlebox.storage.home import Home
from doodlebox.system.durable import folder_lock, replacing, write_durably

WARNING = ".warning"
log = logging.getLogger(__name__)


class DamagedError(DoodleboxError):
    """The file is lost, or no release could read it."""


class NewerFormatError(DoodleboxError):
    """A later release wrote the file, so this one must leave it where it is."""


def state_lock(root: Path, *, wait: bool = True) -> AbstractContextManager[None]:
    """Held briefly by whoever replaces a state file. An update holds `root` itself, for long."""
    return folder_lock(Home(root).run, wait=wait)


def spare_of(path: Path) -> Path:
    return _beside(path, ".spare")


def was_stored(path: Path) -> bool:
    """True also of a file that has gone missing."""
    return path.exists() or spare_of(path).exists()


def replace_damaged(path: Path, damage: DamagedError, spare: bytes | None, blank: bytes) -> None:
    """Keeps the damaged file, and leaves a warning. The caller holds the state lock."""
    names = (_beside(path, f".corrupt-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    parts = [str(damage), "there was no good copy, so it starts empty"]
    if spare:
        made = datetime.fromtimestamp(spare_of(path).stat().st_mtime)
        parts[-1] = f"the copy of {made:%F %R} took its place"
    if path.exists():
        parts.append(f"the damaged file is {aside.name}")
    with replacing(path) as file:
        file.write(spare or blank)
        file.flush()  # on a full disk, fail before anything has moved
        write_durably(_beside(path, WARNING), "; ".join(parts).encode())
        move_aside(path, aside)
    log.warning("%s", "; ".join(parts))


def move_aside(path: Path, aside: Path) -> None:
    """SQLite's journal goes too, or it would be played into the next file of that name."""
    for suffix in ("-journal", ""):
        with suppress(FileNotFoundError):
            _beside(path, suffix).rename(_beside(aside, suffix))


def warnings(root: Path) -> dict[str, str]:
    """By the name of the file that was replaced: `scores`, `bans` and so on."""
    found = {}
    for note in root.glob(f"*{WARNING}"):
        with suppress(OSError):
            text = note.read_text(errors="replace")
            found[note.name.partition(".")[0]] = f"{text}; check it, then run `doodlebox dismiss`"
    return found


def dismiss_warning(path: Path) -> None:
    _beside(path, WARNING).unlink(missing_ok=True)


def dismiss_warnings(root: Path) -> int:
    notes = list(root.glob(f"*{WARNING}"))
    for note in notes:
        note.unlink(missing_ok=True)
    return len(notes)


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)
