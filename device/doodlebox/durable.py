"""Writes that survive a power cut: afterwards a file is the old one or the new one, whole."""

import os
from contextlib import suppress
from pathlib import Path

from doodlebox.errors import DoodleboxError


def write_durably(path: Path, content: bytes) -> None:
    partial = _beside(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(content)
        sync(partial)
        rename_durably(partial, path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise DoodleboxError(f"{path}: cannot write: {error.strerror}") from None


def link_durably(link: Path, target: str) -> None:
    partial = _beside(link)
    partial.unlink(missing_ok=True)
    partial.symlink_to(target)
    rename_durably(partial, link)


def rename_durably(source: Path, target: Path) -> None:
    source.replace(target)
    sync(target.parent)


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _beside(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.partial")
