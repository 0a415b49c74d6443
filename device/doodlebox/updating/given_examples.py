"""A taught word's examples, from the files that are named on the command line."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path

from doodlebox.errors import DoodleboxError
from doodlebox.sketch.files.source import ENDINGS, Source
from doodlebox.sketch.layout import Layout
from doodlebox.sketch.readers import read_all
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.word_book import as_kept, examples_file

log = logging.getLogger(__name__)


class GivenExamples:
    """Notes where each came from, so that a warning can name the photo to take again."""

    def __init__(self, files: Sequence[Path], layout: Layout | None) -> None:
        self._drawings = read_all(files, layout=layout)
        self._places: dict[bytes, str] = {}

    def __iter__(self) -> Iterator[Sketch]:
        for drawing in self._drawings:
            if drawing.sketch.is_blank:
                log.warning("%s: no lines found in it, so it is left out", drawing.place)
                continue
            self._places.setdefault(examples_file([as_kept(drawing.sketch)]), drawing.place)
            yield drawing.sketch

    def place_of(self, kept: Sketch) -> str:
        return self._places.get(examples_file([kept]), "what it was taught before")


def check_word_and_files(word: str, files: Sequence[Path]) -> None:
    """The shell hands over a file as the word if that is left out, and half a word as a file."""
    if Source(Path(word)).ending in ENDINGS or (Path(word).name != word and Path(word).exists()):
        raise DoodleboxError(f"{word}: name the word first, as in: doodlebox teach rocket {word}")
    if len(files) > 1 and str(files[0]).isalpha() and not files[0].exists():
        remedy = f'put a word that has spaces in quotes, as "{word} {files[0]}"'
        raise DoodleboxError(f"{files[0]}: no such file; {remedy}")
