"""Makes a card with Raspberry Pi OS on it install Doodlebox at its first boot.

Only the FAT boot partition is written, which any laptop can do without root.
"""

import lzma
import mmap
import re
import shutil
import struct
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from nobodd.disk import DiskImage
from nobodd.fs import FatFileSystem

from doodlebox.errors import DoodleboxError
from doodlebox.storage.slots import Kind
from doodlebox.system.durable import write_durably
from doodlebox.updating.contents import contents
from doodlebox_tools.fleet import wheels

FOLDER, DISPLAY_FILE = "doodlebox", "display"
PYTHONS = ("3.11", "3.13")  # Bookworm's and Trixie's; a boot partition does not say which it is
# Its path has `\x2f` for a slash. Where Imager has left a script, Raspberry Pi OS turns each
# `/boot/` on the line into `/boot/firmware/`, and systemd reads the escape only after that.
HOOK = "firmware_cfg/card/cmdline.txt"
SECTOR = 512
USE_LITE = "write Raspberry Pi OS Lite (64-bit) to it with Raspberry Pi Imager"

Files = dict[str, Path | bytes]  # by their place in FOLDER
Volume = Any  # a Path, or nobodd's stand-in for one within an image


@contextmanager
def payload(project: Path, built: Path | None, display: str) -> Iterator[Callable[[], Files]]:
    """The files are gathered only when asked for, so that a wrong card is refused at once."""
    if not (project / HOOK).is_file():
        raise DoodleboxError(f"{project / HOOK}: not found; name the source folder with --project")

    def gather() -> Files:
        files: Files = {DISPLAY_FILE: display.encode()}
        for path in (*project.glob("firmware_cfg/**/[!.]*"), *project.glob("systemd/[!.]*")):
            if path.is_file():
                text = path.read_bytes().replace(b"\r\n", b"\n")
                files[path.relative_to(project).as_posix()] = text
        releases = {"wheels": built} if built else {}
        for python in () if built else PYTHONS:
            releases[f"wheels-{python}"] = folder = Path(scratch, python)
            wheels.build(project, folder, python, "aarch64")
        for place, folder in releases.items():
            files |= {f"{place}/{n}": at for n, at in contents(Kind.RELEASE, folder).files.items()}
        return files

    with tempfile.TemporaryDirectory() as scratch:
        yield gather


def prepare_volume(boot: Path, gather: Callable[[], Files]) -> None:
    _require_lite(boot, boot)
    if (boot / FOLDER).exists() and not (boot / FOLDER / DISPLAY_FILE).exists():
        raise DoodleboxError(f"{boot / FOLDER}: this command did not make that folder; rename it")
    _fill(boot, gather(), write_durably)


def prepare_image(image: Path, out: Path, gather: Callable[[], Files]) -> None:
    """`image` may still be packed as it was downloaded, and is left as it is."""
    if out.exists():
        raise DoodleboxError(f"{out}: is there already; remove it, or name another with --out")
    with tempfile.TemporaryDirectory(dir=out.parent) as scratch:
        copy = Path(scratch, out.name)
        try:
            with (
                lzma.open(image) if image.suffix.lower() == ".xz" else image.open("rb") as source,
                copy.open("wb") as target,
            ):
                shutil.copyfileobj(source, target, 2**20)
            _require_whole(copy)
            with (
                DiskImage(copy, access=mmap.ACCESS_WRITE) as disk,
                disk.partitions[1] as partition,
                FatFileSystem(partition.data) as volume,
            ):
                _require_lite(volume.root, image)
                if (volume.root / FOLDER).exists():  # nobodd loses the space of what it replaces
                    raise DoodleboxError(
                        f"{image}: has Doodlebox already; start from a fresh image"
                    )
                _fill(volume.root, gather(), _write_in_image)
        except (lzma.LZMAError, EOFError, ValueError, KeyError, BufferError) as error:
            raise DoodleboxError(f"{image}: not a whole Raspberry Pi OS image: {error}") from None
        copy.replace(out)


def with_hook(cmdline: str, hook: str) -> str:
    """Before Imager's own `systemd.` words: of two, the later decides, and Imager's must reboot."""
    words = " ".join(cmdline.split()).replace(f" {hook}", "").split()
    at = next((n for n, word in enumerate(words) if word.startswith("systemd.run")), len(words))
    return " ".join([*words[:at], hook, *words[at:]]) + "\n"


def _require_whole(image: Path) -> None:
    """Or a download that was cut short would fail only on the Pi."""
    with image.open("rb") as file:
        table = file.read(SECTOR)
    if table[510:] != b"\x55\xaa":
        raise ValueError("it has no partition table")
    for first, count in struct.iter_unpack("<8xII", table[446:510]):
        if (first + count) * SECTOR > image.stat().st_size:
            raise ValueError("it is cut short")


def _require_lite(boot: Volume, name: Path) -> None:
    if not all((boot / file).exists() for file in ("cmdline.txt", "config.txt")):
        cause = f"not a Pi's boot partition; {USE_LITE}, and name the drive called bootfs"
        raise DoodleboxError(f"{name}: {cause}")
    if any((boot / kernel).exists() for kernel in ("kernel.img", "kernel7.img", "kernel7l.img")):
        raise DoodleboxError(f"{name}: this is the 32-bit system; {USE_LITE}")
    issue = (boot / "issue.txt").read_bytes() if (boot / "issue.txt").exists() else b""
    if re.search(rb"stage[3-5]\s*$", issue):
        raise DoodleboxError(f"{name}: this system has a desktop; {USE_LITE}")
    if re.search(rb"reference 20(1\d|2[0-2]|23-0)", issue):
        raise DoodleboxError(f"{name}: this system is older than Bookworm; {USE_LITE}")


def _fill(boot: Volume, files: Files, write: Callable[[Volume, bytes], None]) -> None:
    """The hook comes out first and goes in last, so a card that is pulled early still boots."""
    hook_file, cmdline = files[HOOK], boot / "cmdline.txt"
    assert isinstance(hook_file, bytes)
    hook, before = hook_file.decode().strip(), cmdline.read_bytes().decode("utf-8-sig")
    if hook in before:
        write(cmdline, before.replace(f" {hook}", "").encode())
    if (boot / FOLDER).exists():
        shutil.rmtree(boot / FOLDER)
    for place, content in files.items():
        write(
            boot / FOLDER / place, content if isinstance(content, bytes) else content.read_bytes()
        )
    write(cmdline, with_hook(before, hook).encode())


def _write_in_image(path: Volume, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
