"""A venue's logo and its packs' pictures, each decoded once in a child process and kept small."""

import io
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from doodlebox.config.attachments import picture_paths, read_values
from doodlebox.errors import DoodleboxError
from doodlebox.system.child import Child, ChildError

DECODER = "doodlebox.formats.picture_files:decoder_in_child"
MAX_BYTES = 20_000_000
TIMEOUT_S = 15

_kept: dict[Path, bytes] = {}


def prepare(paths: Iterable[Path], on_each: Callable[[], None] = lambda: None) -> dict[Path, str]:
    """Returns those that cannot be shown, each with a message. A missing file raises."""
    refused: dict[Path, str] = {}
    child: Child | None = None
    try:
        for path in dict.fromkeys(paths):
            _require_small_file(path)
            try:
                child = child or Child(DECODER, timeout_s=TIMEOUT_S)
                decoded: bytes | str = child.call(path, timeout_s=TIMEOUT_S)
            except ChildError as error:
                child, decoded = None, f"the decoder failed ({error}); save it as a plain PNG"
            if isinstance(decoded, bytes):
                _kept[path] = decoded
            else:
                refused[path] = f"{path}: {decoded}"
            on_each()
    finally:
        if child:
            child.close()
    return refused


def require_showable(paths: Iterable[Path]) -> None:
    if refused := prepare(paths):
        raise DoodleboxError("; ".join(refused.values()))


def check_pictures(settings: Path) -> None:
    """For new settings. Stored ones are taken as they are, less any picture that is refused."""
    values = read_values(settings)
    try:
        paths = picture_paths(values)
        if sys.platform != "win32":  # no child runs there, and each box checks them anyway
            require_showable(paths)
    except DoodleboxError as error:
        raise DoodleboxError(f"{settings}: {error}") from None


def as_png(path: Path) -> bytes:
    """Upright, and no larger than a screen needs."""
    if path not in _kept:
        require_showable([path])
    return _kept[path]


def fitted_rgba(path: Path, w: int, h: int) -> tuple[bytes, tuple[int, int]]:
    """The pixels and their size. Pillow, unlike pygame, leaves no dark fringe on clear edges."""
    from PIL import Image  # most boxes have no picture of their own

    image = Image.open(io.BytesIO(as_png(path)), formats=["PNG"])
    scale = min(w / image.width, h / image.height)
    size = max(round(image.width * scale), 1), max(round(image.height * scale), 1)
    return image.resize(size).tobytes(), size


def _require_small_file(path: Path) -> None:
    try:
        size = path.stat().st_size
    except OSError as error:
        raise DoodleboxError(f"{path}: not a usable picture: {error.strerror}") from None
    if size > MAX_BYTES:
        raise DoodleboxError(f"{path}: over the limit of {MAX_BYTES:,} bytes")
