"""Google's .npy bitmaps and sketch-rnn's .npz offsets. An array's shape tells which it holds."""

import io
import math
import zipfile
from collections.abc import Iterator
from tokenize import TokenError
from typing import IO, Any

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from doodlebox.sketch.files import pickled
from doodlebox.sketch.files.pictures import bitmap_sketch
from doodlebox.sketch.nested import from_offsets
from doodlebox.sketch.strokes import BadDrawingError, Sketch

BITMAP = (28, 28)
OFFSET_WIDTHS = (3, 5)
LEAST_SIDE_PX = 8
MAX_HELD_BYTES = 500_000_000  # of an array that cannot be read a drawing at a time
MAX_DRAWING_BYTES = 50_000_000
SHAPES_READ = "grey bitmaps are (n, 784) or (n, height, width), and stroke-3 is (n, points, 3)"


def npz_sketches(file: IO[bytes]) -> Iterator[Sketch]:
    """Its arrays in the order stored; sketch-rnn's are train, valid and test."""
    seekable = file if isinstance(file, io.BufferedReader) and file.seekable() else _held(file)
    try:
        with zipfile.ZipFile(seekable) as archive:
            for member in archive.infolist():
                with archive.open(member) as array:
                    _header(array)  # a stray array is refused before any answer
            for member in archive.infolist():
                with archive.open(member) as array:
                    yield from npy_sketches(array)
    except (zipfile.BadZipFile, NotImplementedError, RuntimeError, UnicodeError) as error:
        raise BadDrawingError(f"not a usable .npz file: {error}") from None


def npy_sketches(file: IO[bytes]) -> Iterator[Sketch]:
    count, shape, is_fortran, kind = _header(file)
    if kind.hasobject:
        for item in pickled.unpickled_items(_held(file)):
            yield from_offsets(pickled.array_of(item))
        return
    if is_fortran:
        rows = _numbers(_held(file), kind, count * math.prod(shape))
        file = io.BytesIO(rows.reshape((count, *shape), order="F").tobytes())
    for _ in range(count):
        array = _numbers(file, kind, math.prod(shape)).reshape(shape)
        if shape[-1] in OFFSET_WIDTHS:
            yield from_offsets(array)
        else:
            yield bitmap_sketch(array if len(shape) == 2 else array.reshape(BITMAP))


def _header(file: IO[bytes]) -> tuple[int, tuple[int, ...], bool, np.dtype[Any]]:
    """How many drawings, the shape of one, whether they are stored by column, and their type."""
    try:
        is_first_version = npy.read_magic(file) == (1, 0)
        read = npy.read_array_header_1_0 if is_first_version else npy.read_array_header_2_0
        whole, is_fortran, kind = read(file)
    except (ValueError, SyntaxError, TokenError, TypeError):
        raise BadDrawingError("not a NumPy array") from None
    if kind.hasobject:
        return 0, (), is_fortran, kind
    shape = (*whole[:1], *(side for side in whole[1:] if side != 1))  # a channel of its own
    is_stack = len(shape) == 3 or shape[1:] == (math.prod(BITMAP),)
    count, one = (shape[0], shape[1:]) if is_stack else (1, shape)
    # Offsets go both ways, so a last side of three that has no sign is a picture's colours.
    widths = OFFSET_WIDTHS if kind.kind in "if" else ()
    is_grid = len(one) == 2 and one[0] > 0 and (one[1] in widths or min(one) >= LEAST_SIDE_PX)
    if kind.kind not in "biuf" or count < 0 or not (is_grid or one == (math.prod(BITMAP),)):
        raise BadDrawingError(f"an array of {kind} in the shape {whole}; {SHAPES_READ}")
    if math.prod(one) * kind.itemsize > MAX_DRAWING_BYTES:
        raise BadDrawingError(f"over the limit of {MAX_DRAWING_BYTES:,} bytes for one drawing")
    return count, one, is_fortran, kind


def _numbers(file: IO[bytes], kind: np.dtype[Any], count: int) -> NDArray[Any]:
    size = count * kind.itemsize
    if len(content := file.read(min(size, MAX_HELD_BYTES))) < size:
        raise BadDrawingError("the file ends inside it: cut short")
    return np.frombuffer(content, kind)


def _held(file: IO[bytes]) -> IO[bytes]:
    held = io.BytesIO()
    while chunk := file.read(1 << 20):
        if held.tell() + len(chunk) > MAX_HELD_BYTES:
            raise BadDrawingError(f"an array is over the limit of {MAX_HELD_BYTES:,} bytes")
        held.write(chunk)
    held.seek(0)
    return held
