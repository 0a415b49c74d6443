"""Whether the home folder keeps what is written to it."""

import os
from pathlib import Path

from doodlebox.errors import DoodleboxError
from doodlebox.storage.home import BOX_HOME, Home

MOUNTS = Path("/proc/self/mounts")
FORGETFUL = ("overlay", "tmpfs", "ramfs")


def require_lasting(home: Home) -> None:
    """Only a box's own home is judged: a laptop's or a container's may be temporary on purpose."""
    root = home.root.resolve()
    if root == BOX_HOME.resolve() and (kind := _file_system(root)) in FORGETFUL:
        raise DoodleboxError(
            f"{home.root}: on {kind}, so scores and updates vanish at each boot; "
            "turn the overlay off, or give this folder a partition of its own"
        )


def disk_fault(home: Home) -> str | None:
    if home.root.exists() and not os.access(home.root, os.W_OK):
        return f"{home.root}: read-only, so nothing is saved"
    try:
        require_lasting(home)
    except DoodleboxError as error:
        return str(error)
    return None


def _file_system(folder: Path) -> str | None:
    rows = (line.split() for line in MOUNTS.read_text(errors="replace").splitlines())
    kinds = {Path(row[1]): row[2] for row in rows}  # a later mount covers an earlier one
    return next((kinds[path] for path in (folder, *folder.parents) if path in kinds), None)
