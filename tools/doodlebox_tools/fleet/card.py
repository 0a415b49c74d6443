"""Writes an update onto a box's SD card, mounted here. The box tries it when it next starts."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from doodlebox.errors import DoodleboxError
from doodlebox.storage.home import BOX_HOME, Home
from doodlebox.storage.slots import Kind
from doodlebox.updating.contents import contents
from doodlebox.updating.installer import exclusive_installer


def is_card(target: str) -> bool:
    return bool({"/", os.sep} & set(target)) and not target.startswith("ssh://")


def find_home(mount: Path) -> Home:
    if sys.platform != "linux":
        raise DoodleboxError(f"{mount}: only Linux can write to a card's root partition")
    home = Home(mount.absolute() / BOX_HOME.relative_to("/"))
    if not home.root.parent.is_dir() or not os.path.lexists(home.root):
        cause = "name the mounted root partition (rootfs, not bootfs) of a box that is installed"
        raise DoodleboxError(f"{mount}: no {BOX_HOME} on it; {cause}")
    if not home.root.resolve().is_relative_to(mount.resolve()):
        raise DoodleboxError(f"{home.root}: a link that leads off the card")
    if _has_own_partition(mount) and not home.root.is_mount():
        raise DoodleboxError(f"{home.root}: the box keeps this on a partition; mount that here too")
    if not os.access(home.root, os.R_OK | os.W_OK):
        raise DoodleboxError(f"{home.root}: not writable; mount it read-write, and use sudo")
    return home


def _has_own_partition(mount: Path) -> bool:
    """What is written to the bare mount point would be hidden from the box."""
    fstab = mount / "etc/fstab"
    listed = fstab.read_text(errors="replace") if fstab.exists() else ""
    return bool(re.search(rf"^\s*[^#\s]\S*\s+{BOX_HOME}/?\s", listed, re.MULTILINE))


def flash(home: Home, kind: Kind, source: Path, *, dry_run: bool) -> str:
    if dry_run:
        version = contents(kind, source).version()
        return f"would change {kind} {home.slot(kind).named('good')} to {version}"
    with _as_the_box(home, kind), exclusive_installer(home, 0, lambda _: None) as installer:
        version, is_new = installer.put_on_trial(kind, source)
    os.sync()
    if not is_new:
        return f"{kind} {version} is already active"
    return f"{kind} {version} is written; unmount the card, and the box will try it as it starts"


@contextmanager
def _as_the_box(home: Home, kind: Kind) -> Iterator[None]:
    """The watchdog and ops must be able to move these links and remove these files later."""
    umask, owner, root = os.umask(0o002), home.root.stat(), home.slot(kind).root
    try:
        yield
    finally:
        os.umask(umask)
        if os.geteuid() == 0 and root.exists():
            for path in (root, *root.rglob("*")):
                os.lchown(path, owner.st_uid, owner.st_gid)
