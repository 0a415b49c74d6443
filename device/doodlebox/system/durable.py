"""Writes that survive a power cut: afterwards a file is the old one or the new one, whole."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import reduce
from operator import and_
from pathlib import Path
from typing import IO

from doodlebox.errors import DoodleboxError


def write_durably(path: Path, content: bytes, mode: int = 0o666) -> None:
    with replacing(path, mode) as file:
        file.write(content)


def narrowest_mode(originals: Iterable[Path]) -> int:
    """For a copy that is open to nobody whom any of the originals shuts out."""
    return reduce(and_, (path.stat().st_mode for path in originals), 0o666)


@contextmanager
def replacing(path: Path, mode: int = 0o666) -> Iterator[IO[bytes]]:
    """What is written takes the file's place only if the block ends well."""
    if path.is_dir():
        raise DoodleboxError(f"{path}: is a folder; name a file")
    partial = _beside(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(partial, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        rename_durably(partial, path)
    except OSError as error:
        raise DoodleboxError(f"{path}: cannot write: {error.strerror}") from None
    finally:
        with suppress(OSError):
            partial.unlink()


@contextmanager
def folder_lock(folder: Path, *, wait: bool) -> Iterator[None]:
    """Writes nothing, so it works on a full disk. Raises BlockingIOError rather than wait."""
    import fcntl  # a Windows host loads this module, and takes no lock

    folder.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        yield
    finally:
        os.close(descriptor)


def link_durably(link: Path, target: str) -> None:
    partial = _beside(link)
    partial.unlink(missing_ok=True)
    partial.symlink_to(target)
    rename_durably(partial, link)


def rename_durably(source: Path, target: Path) -> None:
    source.replace(target)
    if sys.platform != "win32":  # which cannot open a folder
        sync(target.parent)


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _beside(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.partial")
