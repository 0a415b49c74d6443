"""Lock files that name a live process. The kernel frees them at its death, so none goes stale."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import IO

from doodlebox.errors import DoodleboxError

PATIENCE_S = 1.0  # `holder` takes the lock for an instant


def hold(path: Path, what: str) -> IO[str]:
    """Held until the returned file is closed. Raises OSError if the disk will not have it."""
    path.parent.mkdir(mode=0o770, parents=True, exist_ok=True)
    file, deadline = path.open("a+"), time.monotonic() + PATIENCE_S
    while not _lock(file, shared=False):
        if time.monotonic() > deadline:
            file.close()
            raise DoodleboxError(f"{path}: {what} is already running, as process {holder(path)}")
        time.sleep(0.01)
    file.truncate(0)
    print(os.getpid(), file=file, flush=True)
    return file


def holder(path: Path) -> int | None:
    try:
        with path.open() as file:
            return None if _lock(file, shared=True) else int(file.read())
    except (OSError, ValueError):
        return None


def touch(path: Path) -> None:
    """A sign of life from the holder."""
    with suppress(OSError):
        os.utime(path)


def _lock(file: IO[str], *, shared: bool) -> bool:
    import fcntl  # a Windows host loads this module, and takes no lock

    try:
        fcntl.flock(file, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
