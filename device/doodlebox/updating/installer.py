"""Puts a version in place, and sees it confirmed or undone."""

import hashlib
import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from doodlebox import locks
from doodlebox.durable import rename_durably, sync
from doodlebox.errors import DoodleboxError
from doodlebox.home import Home
from doodlebox.slots import LINKS, Kind, Slot
from doodlebox.updating import releases
from doodlebox.updating.contents import Contents, contents
from doodlebox.updating.rehearsal import rehearse_in_child
from doodlebox.watchdog import client

POLL_S = 0.25


def install(home: Home, kind: Kind, source: Path, wait_s: float) -> str:
    """Returns a line on the outcome. On any fault the box stays as it was."""
    found, slot = contents(kind, source), home.slot(kind)
    with _alone(home, slot):
        version = _intact_copy(kind, slot, found) or _stage(kind, slot, found)
        if version == slot.named("good") == slot.named("current"):
            return f"{kind} {version} is already active"
        try:
            return _activate(home, kind, version, wait_s)
        except DoodleboxError as error:  # name the user's own file, not our copy of it
            given = source if source.is_dir() else source.parent
            text = str(error).replace(str(slot.store / version), str(given))
            raise DoodleboxError(f"{text}; {kind} {slot.named('good')} stays active") from None


def rollback(home: Home, kind: Kind, wait_s: float) -> str:
    slot = home.slot(kind)
    with _alone(home, slot):
        if slot.on_trial:
            slot.go_back()
            return f"{kind} {slot.named('good')} stays active"
        if slot.named("previous") == slot.named("good"):
            raise DoodleboxError(f"{slot.root}: there is no earlier {kind} to go back to")
        return _activate(home, kind, slot.named("previous"), wait_s)


def _activate(home: Home, kind: Kind, version: str, wait_s: float) -> str:
    slot = home.slot(kind)
    rehearse_in_child(home, kind, slot.folder_of(version))
    slot.switch(version)
    if not any(map(locks.holder, (home.watchdog_lock, home.kiosk_lock))):
        slot.confirm()  # with no service to try it on, the self-test decides
    deadline = time.monotonic() + wait_s
    while slot.on_trial:
        if time.monotonic() > deadline:
            return f"{kind} {version} is waiting: the box will try it between games"
        time.sleep(POLL_S)
    if slot.named("good") != version:
        why = client.status(home)["warnings"].get(f"{kind} update")
        raise DoodleboxError(why or f"{version} was undone")
    return f"{kind} {version} is active"


@contextmanager
def _alone(home: Home, slot: Slot) -> Iterator[None]:
    with locks.hold(home.root / "update.pid", "another update"):
        try:
            yield
        finally:
            slot.prune()


def _version_name(found: Contents) -> str:
    digest = hashlib.sha256()
    for name, path in sorted(found.files.items()):
        with path.open("rb") as file:
            digest.update(name.encode() + hashlib.file_digest(file, "sha256").digest())
    return (
        f"{re.sub(r'[^A-Za-z0-9.]+', '-', found.name).strip('.-')[:40]}-{digest.hexdigest()[:10]}"
    )


def _intact_copy(kind: Kind, slot: Slot, found: Contents) -> str | None:
    """A version here with the same contents, unless it has since been edited or damaged."""
    wanted = _version_name(found)
    for version in (slot.named(link) for link in LINKS if slot.named(link).startswith(wanted)):
        try:
            folder = slot.store / version
            if kind is Kind.RELEASE or _version_name(contents(kind, folder)) == wanted:
                return version
        except DoodleboxError:
            continue
    return None


def _stage(kind: Kind, slot: Slot, found: Contents) -> str:
    slot.prune()
    version, staging = _version_name(found), slot.store / "staging"
    while (slot.store / version).exists():
        version += "+"
    for name, path in found.files.items():
        (staging / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, staging / name)
    if kind is Kind.RELEASE:
        releases.unpack(staging)
        os.sync()  # thousands of files
    else:
        for path in (*staging.rglob("*"), staging):
            sync(path)
    rename_durably(staging, slot.store / version)
    return version
