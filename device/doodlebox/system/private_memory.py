"""Keeps a process's memory, which holds a visitor's ink, off the disk."""

import ctypes
import resource
import sys
from contextlib import suppress
from pathlib import Path

MCL_CURRENT, MCL_FUTURE, MCL_ONFAULT = 1, 2, 4


def forbid_core_dumps() -> None:
    """Child processes inherit this."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # A dump that is piped to a program ignores that limit, so leave it no memory to hold.
    with suppress(OSError):  # only Linux has the file
        Path("/proc/self/coredump_filter").write_text("0")


def stay_out_of_swap() -> bool:
    """Whether it worked. Each process must ask for itself."""
    # Under any limit, locked memory would one day refuse to grow. The kiosk's unit lifts it.
    unlimited = resource.getrlimit(resource.RLIMIT_MEMLOCK)[0] == resource.RLIM_INFINITY
    pages = MCL_CURRENT | MCL_FUTURE | MCL_ONFAULT
    return sys.platform == "linux" and unlimited and not ctypes.CDLL(None).mlockall(pages)


def has_swap(root: Path = Path("/")) -> bool:
    try:
        return len((root / "proc/swaps").read_text().splitlines()) > 1  # one is the heading
    except OSError:
        return False
