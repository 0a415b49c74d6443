"""The zip files that updates travel in and backups are kept in."""

import shutil
import stat
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import IO

from doodlebox.errors import DoodleboxError

FORMAT = 1
RESERVE_BYTES = 10_000_000  # an update leaves this much free, for the scores
# zipfile has no one exception for a damaged file.
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)


def pack(what: str, files: Mapping[str, Path | bytes], out: IO[bytes]) -> None:
    """`what` is a kind of update, or "backup". `out` may be a pipe."""
    with zipfile.ZipFile(out, "w", strict_timestamps=False) as archive:
        archive.comment = _mark(what)
        for name, content in files.items():
            if isinstance(content, bytes):
                archive.writestr(name, content, zipfile.ZIP_DEFLATED)
            else:  # wheels, thumbnails and weights hardly shrink
                archive.write(content, name)


def unpack(what: str, source: Path, folder: Path) -> None:
    """Checks every name before it writes any file."""
    with _opened(source, what) as archive:
        for member in archive.infolist():
            name = PurePosixPath(member.filename)
            if name.is_absolute() or ".." in name.parts or stat.S_ISLNK(member.external_attr >> 16):
                raise DoodleboxError(f"{source}: {member.filename!r} leads outside its folder")
        folder.mkdir()
        require_room(folder, sum(member.file_size for member in archive.infolist()))
        archive.extractall(folder)


def verify(path: Path, what: str | None = None) -> None:
    """With no `what`, any whole zip file will do."""
    with _opened(path, what) as archive:
        if name := archive.testzip():
            raise zipfile.BadZipFile(f"{name} does not match its checksum")


def unpacked_bytes(path: Path) -> int:
    with _opened(path) as archive:
        return sum(member.file_size for member in archive.infolist())


def require_room(folder: Path, size_bytes: int) -> None:
    free, needed = shutil.disk_usage(folder).free, size_bytes + RESERVE_BYTES
    if free < needed:
        cause = f"{free // 1_000_000} MB are free, and this needs {needed // 1_000_000 + 1}"
        raise DoodleboxError(f"the disk is too full: {cause}")


def _mark(what: str) -> bytes:
    return f"doodlebox {what} {FORMAT}".encode()


@contextmanager
def _opened(path: Path, what: str | None = None) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            if what and not archive.comment:
                remedy = "if it was unpacked and zipped again, use the file as it was first saved"
                raise DoodleboxError(f"{path}: not a {what} that Doodlebox wrote; {remedy}")
            if what and archive.comment != _mark(what):
                raise DoodleboxError(f"{path}: not a {what} in a format that this release can read")
            if any(member.header_offset < 0 for member in archive.infolist()):
                raise zipfile.BadZipFile("its table of contents points outside it")
            yield archive
    except DAMAGE as error:
        raise DoodleboxError(f"{path}: cut short or damaged: {error}") from None
