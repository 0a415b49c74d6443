"""Versions of one thing, and three links that say which is in use.

`current` is what the kiosk loads, `good` the last that was confirmed healthy, and `previous` the
good one before that. While `current` differs from `good` it is on trial. Each step moves one link,
so a power cut at any moment leaves a state that the watchdog can finish.
"""

import os
import shutil
from collections.abc import Collection
from contextlib import AbstractContextManager
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Literal

from doodlebox.system.durable import folder_lock, link_durably

BUILT_IN = "built-in"  # no version at all: the shipped model, the hand-kept settings, no gallery
Link = Literal["current", "good", "previous"]
LINKS: tuple[Link, ...] = ("current", "good", "previous")


class Kind(StrEnum):
    MODEL = "model"
    SETTINGS = "settings"
    GALLERY = "gallery"
    WORDS = "words"
    RELEASE = "release"

    @property
    def command(self) -> str:
        """Its name on the command line, as in `doodlebox config install`."""
        return "config" if self is Kind.SETTINGS else self.value


@dataclass(frozen=True)
class Slot:
    root: Path

    @property
    def store(self) -> Path:
        return self.root / "versions"

    @property
    def on_trial(self) -> bool:
        return self.named("current") != self.named("good")

    @property
    def has_lost_current(self) -> bool:
        return not os.path.lexists(self.root / "current") and os.path.islink(self.root / "good")

    def named(self, link: Link) -> str:
        """`good` stands in for a `current` that is missing."""
        try:
            return Path(os.readlink(self.root / link)).name
        except OSError:
            return self.named("good") if link == "current" else BUILT_IN

    def folder(self, link: Link = "current") -> Path | None:
        return self.folder_of(self.named(link))

    def folder_of(self, version: str) -> Path | None:
        return None if version == BUILT_IN else self.store / version

    def version_at(self, path: Path) -> str | None:
        """The version whose folder holds `path`, if any does."""
        store = self.store.resolve()
        return next((p.name for p in path.resolve().parents if p.parent == store), None)

    def switch(self, version: str) -> None:
        with self._held():
            self._point("current", version)
            if version == self.named("previous"):  # installed anew, which is no rollback
                self._point("previous", self.named("good"))

    def switch_to_previous(self) -> None:
        """Once this is confirmed there is no previous, so a repeated rollback changes nothing."""
        with self._held():
            self._point("current", self.named("previous"))

    def confirm(self, version: str) -> None:
        """Does nothing unless `version` is still the one on trial; nor does `go_back`."""
        with self._held():
            if self.on_trial and version == self.named("current"):
                if version != self.named("previous"):
                    self._point("previous", self.named("good"))
                self._point("good", version)

    def go_back(self, version: str) -> None:
        with self._held():
            if version == self.named("current"):
                self._point("current", self.named("good"))

    def mend(self) -> None:
        """Puts back a missing `current`."""
        if self.has_lost_current:
            with self._held():
                self._point("current", self.named("current"))

    def prune(self, spare: Collection[str] = ()) -> None:
        """Keep only what a link names, so that updates cannot fill the disk."""
        kept = {*spare, *(self.named(link) for link in LINKS)}
        for folder in self.store.glob("*"):
            if folder.name not in kept:
                shutil.rmtree(folder, ignore_errors=True)

    def _held(self) -> AbstractContextManager[None]:
        """An update and the watchdog both move the links."""
        return folder_lock(self.root, wait=True)

    def _point(self, link: Link, version: str) -> None:
        link_durably(self.root / link, f"{self.store.name}/{version}")
