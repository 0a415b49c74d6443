"""The one folder that holds all of a box's state."""

import hashlib
import os
import stat
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from doodlebox.storage.slots import Kind, Slot

DATA = Path(__file__).parents[1] / "data"
SHIPPED_MODEL = Path(__file__).parents[1] / "recognition/model"
BOX_HOME = Path("/var/lib/doodlebox")
MACHINE_ID = Path("/etc/machine-id")
SETTINGS_FILE = "doodlebox.yaml"
SENT_LAYER, INVENTORY_LAYER = Path("sent", SETTINGS_FILE), Path("inventory", SETTINGS_FILE)


def has_layers(version: Path) -> bool:
    """False for a version of the settings that 1.0 installed."""
    return os.path.isfile(version / SENT_LAYER)


@dataclass(frozen=True)
class Home:
    root: Path
    config: Path | None = None  # settings named on the command line
    candidate: Path | None = None  # settings to try in place of those installed; `root` for none
    candidate_words: Path | None = None  # likewise for taught words

    @classmethod
    def find(cls, config: Path | None = None) -> Self:
        usual = BOX_HOME if BOX_HOME.is_dir() else Path.home() / ".local/share/doodlebox"
        root = Path(os.environ.get("DOODLEBOX_HOME") or usual)
        return cls(root.expanduser().absolute(), config and config.absolute())

    @property
    def box_id(self) -> str:
        """Tells boxes apart, even those on copies of one card, without storing anything."""
        machine = MACHINE_ID.read_text() if MACHINE_ID.exists() else ""
        marks = (machine, os.uname().nodename, self.root.resolve())
        return hashlib.sha256(repr(tuple(map(str, marks))).encode()).hexdigest()[:12]

    def slot(self, kind: Kind) -> Slot:
        return Slot(self.root / kind)

    @property
    def installed_settings(self) -> Path | None:
        folder = self.candidate or self.slot(Kind.SETTINGS).folder()
        return None if folder == self.root else folder

    @property
    def own_settings(self) -> Path:
        return self.root / SETTINGS_FILE

    @property
    def uses_own_settings(self) -> bool:
        folder = self.installed_settings
        return not self.config and (not folder or has_layers(folder))

    @property
    def settings(self) -> Path:
        """The one file that holds all the settings in force. For layers, it is their flat copy."""
        return self.config or (self.installed_settings or self.root) / SETTINGS_FILE

    @property
    def settings_edited_ns(self) -> int | None:
        """When the file that people edit was last changed."""
        paths = [self.settings]
        if self.uses_own_settings and (folder := self.installed_settings):
            paths = [self.own_settings, folder / SENT_LAYER]
        for path in paths:
            with suppress(OSError):
                return path.stat().st_mtime_ns
        return None

    @property
    def private_mode(self) -> int:
        """For a file that holds the PIN. On a box, services and operators share a group."""
        return 0o660 if self.root.stat().st_mode & stat.S_ISGID else 0o600

    @property
    def model(self) -> Path:
        return self.slot(Kind.MODEL).folder() or SHIPPED_MODEL

    @property
    def words(self) -> Path | None:
        """The folder of taught words, if there are any."""
        folder = self.candidate_words or self.slot(Kind.WORDS).folder()
        return None if folder == self.root else folder

    @property
    def words_cache(self) -> Path:
        return self.root / "words-cache.npz"

    @property
    def learned(self) -> Path:
        """The folder of corrections from visitors' rounds."""
        return self.root / "learned"

    def versions(self) -> dict[str, str]:
        """What a kiosk started now would load. A kiosk that loaded anything else is out of date."""
        versions = {kind.value: self.slot(kind).named("current") for kind in Kind}
        edited_ns = self.settings_edited_ns
        return versions if edited_ns is None else versions | {"edited": str(edited_ns)}

    @property
    def last_good_settings(self) -> Path:
        return self.root / "last-good.yaml"

    @property
    def last_good_own_settings(self) -> Path:
        return self.root / "last-good-own.yaml"

    @property
    def scores(self) -> Path:
        return self.root / "scores.db"

    @property
    def choices(self) -> Path:
        return self.root / "choices.json"

    @property
    def newer_choices(self) -> Path:
        return self.root / "newer-choices.json"

    @property
    def bans(self) -> Path:
        return self.root / "bans.json"

    @property
    def voices(self) -> Path:
        return self.root / "voices"

    @property
    def coral_packages(self) -> Path:
        """The runtime that matches libedgetpu, seen only by the Coral's process."""
        return self.root / "coral"

    @property
    def kiosk_lock(self) -> Path:
        return self.run / "kiosk.pid"

    @property
    def watchdog_lock(self) -> Path:
        return self.run / "watchdog.pid"

    @property
    def run(self) -> Path:
        """Sockets and locks. On a box it links to /run, so a full disk does not matter."""
        return self.root / "run"
