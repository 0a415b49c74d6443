"""Where drawings come from: a file, a gzipped one, a folder's files, or standard input."""

import gzip
import io
import logging
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, cast

from doodlebox.errors import DoodleboxError
from doodlebox.sketch.binary import GOOGLES_HEADER

log = logging.getLogger(__name__)

STDIN = Path("-")
JSON = (".ndjson", ".jsonl", ".json")
STROKE_FILES = (".bin", *JSON, ".csv")
ARRAYS = (".npz", ".npy")
PICTURES = (".png", ".jpg", ".jpeg")
ONE_DRAWING = (".svg", *PICTURES)
ENDINGS = (*STROKE_FILES, *ARRAYS, *ONE_DRAWING)
EXPECTED = f"expected {', '.join(ENDINGS)}, or one of them with .gz"
# What else phones, scanners and paint programs save.
OTHER_PICTURES = (".heic", ".heif", ".avif", ".webp", ".gif", ".bmp", ".tif", ".tiff")
SAVE_AS_JPEG = "save such pictures as JPEG or PNG"
# What Google's downloads have around the word, as a browser names them.
AROUND_WORD = re.compile(r"^(full_binary_|full_numpy_bitmap_|sketchrnn_)|\.full$")
GZIP_START = b"\x1f\x8b\x08"
STARTS = {
    ".png": rb"\x89PNG",
    ".jpg": rb"\xff\xd8\xff",
    ".npy": rb"\x93NUMPY",
    ".npz": rb"PK\x03\x04",
    ".bin": GOOGLES_HEADER.pattern,
    ".svg": rb"(\xef\xbb\xbf)?\s*<",
    ".json": rb"(\xef\xbb\xbf)?\s*([\[{]|$)",
    ".csv": rb"",
}


@dataclass(frozen=True)
class Source:
    path: Path
    in_folder: bool = False  # found there, and not named itself

    def __str__(self) -> str:
        return "standard input" if self.path == STDIN else str(self.path)

    @property
    def is_gzipped(self) -> bool:
        return self.path.suffix.lower() == ".gz"

    @property
    def ending(self) -> str:
        return self._unzipped.suffix.lower()

    @property
    def word(self) -> str:
        """For drawings that have none. A camera names a picture, but a person names its folder."""
        if self.in_folder and self.ending in ONE_DRAWING:
            return self.path.parent.resolve().name
        return "" if self.path == STDIN else AROUND_WORD.sub("", self._unzipped.stem)

    @contextmanager
    def opened(self) -> Iterator[tuple[str, IO[bytes]]]:
        """Its kind, as an ending, and its bytes. Standard input has no name, so its start tells."""
        with ExitStack() as stack:
            is_stdin = self.path == STDIN
            file = sys.stdin.buffer if is_stdin else stack.enter_context(self.path.open("rb"))
            if self.is_gzipped or (is_stdin and _start_of(file).startswith(GZIP_START)):
                file = cast(IO[bytes], stack.enter_context(gzip.open(file)))
            if is_stdin:
                start = _start_of(file)
                yield next(kind for kind, sign in STARTS.items() if re.match(sign, start)), file
            else:
                yield self.ending, file

    @property
    def _unzipped(self) -> Path:
        return self.path.with_suffix("") if self.is_gzipped else self.path


def sources_in(paths: Iterable[Path]) -> list[Source]:
    """All are looked at now, so that a mistyped name is refused before the long work."""
    found = []
    for path in paths:
        try:
            if path != STDIN and path.is_dir():
                found += _in_folder(path)
                continue
            if path != STDIN and path.stat() and (ending := Source(path).ending) not in ENDINGS:
                if ending in OTHER_PICTURES:
                    raise DoodleboxError(f"{path}: {ending} is not read; {SAVE_AS_JPEG}")
                raise DoodleboxError(f"{path}: not a drawing file; {EXPECTED}")
        except OSError as error:
            raise DoodleboxError(f"{error.filename}: {error.strerror}") from None
        found.append(Source(path))
    return found


def _in_folder(folder: Path) -> list[Source]:
    """Only pictures are taken from its subfolders: a data set keeps its test files in one."""
    own, below = (
        [Source(path, in_folder=True) for path in sorted(folder.glob(pattern)) if path.is_file()]
        for pattern in ("[!.]*", "[!.]*/[!.]*")
    )
    found = [source for source in own if source.ending in ENDINGS]
    found += [source for source in below if source.ending in ONE_DRAWING]
    if unread := [source.path for source in (*own, *below) if source.ending in OTHER_PICTURES]:
        more = f" and {len(unread) - 1:,} more" if len(unread) > 1 else ""
        log.warning("%s: left out %s%s; %s", folder, unread[0].name, more, SAVE_AS_JPEG)
    if not found:
        raise DoodleboxError(f"{folder}: no drawing files in this folder; {EXPECTED}")
    return found


def _start_of(file: IO[bytes]) -> bytes:
    return cast(io.BufferedReader, file).peek(64)[:64]
