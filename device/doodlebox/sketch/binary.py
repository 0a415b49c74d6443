"""Google's .bin records: a header, then each stroke as a count, its xs and its ys."""

import re
import struct
from collections.abc import Iterator
from itertools import pairwise
from typing import IO

import numpy as np

from doodlebox.errors import DoodleboxError
from doodlebox.sketch.strokes import MAX_POINTS, Sketch

HEADER = struct.Struct("<Q2sbIH")  # key, country, recognised, time, strokes
MAX_COUNT = 0xFFFF
MAX_RECORD_BYTES = HEADER.size + 2 * MAX_COUNT + 2 * MAX_POINTS
CHUNK_BYTES = 1 << 18
GOOGLES_HEADER = re.compile(rb"(?s).{8}[A-Z]{2}[\0\1]")

Buffer = bytes | bytearray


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


def records(file: IO[bytes], name: str) -> Iterator[bytes]:
    data, count = b"", 0
    while len(data) <= MAX_RECORD_BYTES and (chunk := file.read(CHUNK_BYTES)):
        data, start = data + chunk, 0
        if not count and not _could_be_records(data, is_all=len(chunk) < CHUNK_BYTES):
            raise DoodleboxError(f"{name}: not a Quick, Draw! .bin (save bitmaps as .npy or .png)")
        for end in record_ends(data):
            if end - start > MAX_RECORD_BYTES:
                break
            yield data[start:end]
            start, count = end, count + 1
        data = data[start:]
    if data:
        is_huge = len(data) > MAX_RECORD_BYTES
        cause = f"over {MAX_POINTS:,} points" if is_huge else "the file ends inside it: cut short"
        raise DoodleboxError(f"{name}: drawing {count + 1}: {cause}, or not a Quick, Draw! .bin")


def _could_be_records(start: bytes, *, is_all: bool) -> bool:
    """Other programs may leave the header empty, but so does a bitmap: the strokes must tell."""
    if GOOGLES_HEADER.match(start):
        return True
    ends = [0, *record_ends(start)]
    if is_all and ends[-1] != len(start):
        return False
    drawn = [
        len(decode(start[a:b]).starts) == HEADER.unpack_from(start, a)[-1] > 0
        for a, b in pairwise(ends)
    ]
    return 2 * sum(drawn) >= len(drawn)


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
