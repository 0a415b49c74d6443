"""Google's .bin records: a header, then each stroke as a count, its xs and its ys."""

import mmap
import struct
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from doodlebox.errors import DoodleboxError
from doodlebox.sketch.strokes import Sketch

HEADER = struct.Struct("<Q2sbIH")  # key, country, recognised, time, strokes
MAX_COUNT = 0xFFFF

Buffer = bytes | bytearray | mmap.mmap


def word_of(path: Path) -> str:
    return path.stem.removeprefix("full_binary_")  # how a browser names Google's downloads


def record_ends(data: Buffer) -> Iterator[int]:
    """The offset past each whole record; stops before one that is cut short."""
    at = 0
    try:
        while True:
            at += HEADER.size
            for _ in range(data[at - 2] | data[at - 1] << 8):
                at += 2 + 2 * (data[at] | data[at + 1] << 8)
            if at > len(data):
                return
            yield at
    except IndexError:
        return


def records(path: Path) -> Iterator[bytes]:
    if not path.stat().st_size:
        return
    start = count = 0
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        for end in record_ends(data):
            yield data[start:end]
            start, count = end, count + 1
        if start < len(data):
            cause = "the file ends inside it: cut short, or not a Quick, Draw! .bin file"
            raise DoodleboxError(f"{path}: drawing {count + 1}: {cause}")


def decode(record: bytes) -> Sketch:
    xs, ys, starts, at = bytearray(), bytearray(), [], HEADER.size
    while at < len(record):
        count = record[at] | record[at + 1] << 8
        middle = at + 2 + count
        if count:
            starts.append(len(xs))
            xs += record[at + 2 : middle]
            ys += record[middle : middle + count]
        at = middle + count
    points = np.empty(len(xs), np.complex128)
    points.real, points.imag = np.frombuffer(xs, np.uint8), np.frombuffer(ys, np.uint8)
    return Sketch(points, np.array(starts, np.intp))


def encode(sketch: Sketch) -> bytes:
    lines = sketch.fitted(127.5 + 127.5j, 255).lines()[:MAX_COUNT]
    parts = [HEADER.pack(0, b"ZZ", 1, 0, len(lines))]
    for line in lines:
        points = line[:: len(line) // MAX_COUNT + 1].round()
        xy = np.array((points.real, points.imag), np.uint8)
        parts += [len(points).to_bytes(2, "little"), xy.tobytes()]
    return b"".join(parts)
