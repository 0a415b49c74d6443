"""The one reader: streams drawings from any file, folder or pipe that a command is given."""

import logging
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import IO

from doodlebox.errors import DoodleboxError
from doodlebox.formats.files import SAVE_AS_UTF8
from doodlebox.sketch import binary
from doodlebox.sketch.drawing import Drawing
from doodlebox.sketch.files import text
from doodlebox.sketch.files.records import drawings_of
from doodlebox.sketch.files.source import JSON, ONE_DRAWING, Source, sources_in
from doodlebox.sketch.layout import Layout
from doodlebox.sketch.strokes import BadDrawingError, Sketch

__all__ = ["Drawing", "read_all", "read_drawings", "read_source"]

log = logging.getLogger(__name__)


def read_all(
    paths: Sequence[Path], *, need_words: bool = False, layout: Layout | None = None
) -> Iterator[Drawing]:
    for source in sources_in(paths):
        yield from read_source(source, need_words=need_words, layout=layout)


def read_drawings(path: Path) -> Iterator[Drawing]:
    return read_all([path])


def read_source(
    source: Source, *, need_words: bool = False, layout: Layout | None = None
) -> Iterator[Drawing]:
    """A picture has no word of its own, so it takes its source's only if one is needed."""
    number = 0
    try:
        with source.opened() as (kind, file):
            for number, drawing in enumerate(_drawings(source, kind, file, layout), 1):
                if need_words and kind in ONE_DRAWING:
                    drawing = replace(drawing, word=source.word)
                if need_words and not drawing.word:
                    raise DoodleboxError(f'{source}: drawing {number}: it has no "word"')
                yield drawing
    except BadDrawingError as error:
        place = f"{source}: drawing {number + 1}" if number else source
        raise DoodleboxError(f"{place}: {error}") from None
    except (OSError, EOFError, zlib.error) as error:
        raise DoodleboxError(f"{source}: {getattr(error, 'strerror', None) or error}") from None
    except UnicodeDecodeError:
        raise DoodleboxError(f"{source}: not UTF-8 text; {SAVE_AS_UTF8}") from None
    if not number:
        log.warning("%s: no drawings in it", source)


def _drawings(
    source: Source, kind: str, file: IO[bytes], layout: Layout | None
) -> Iterator[Drawing]:
    if kind in JSON:
        return drawings_of(text.json_records(source, file), layout)
    if kind == ".csv":
        return drawings_of(text.csv_records(source, file), layout)
    name = str(source)
    if kind in ONE_DRAWING:
        return iter([Drawing(_picture(kind, file), place=name)])
    word = source.word or None
    return (
        Drawing(sketch, word, place=f"{name}: drawing {number}")
        for number, sketch in enumerate(_sketches(kind, file, name), 1)
    )


def _sketches(kind: str, file: IO[bytes], name: str) -> Iterable[Sketch]:
    if kind == ".bin":
        return map(binary.decode, binary.records(file, name))
    from doodlebox.sketch.files import arrays

    return arrays.npz_sketches(file) if kind == ".npz" else arrays.npy_sketches(file)


def _picture(kind: str, file: IO[bytes]) -> Sketch:
    """Their libraries are loaded only now, so that the kiosk's start does not pay for them."""
    if kind == ".svg":
        from doodlebox.sketch.files.vectors import svg_sketch

        return svg_sketch(file)
    from doodlebox.sketch.files.pictures import picture_sketch

    return picture_sketch(file)
