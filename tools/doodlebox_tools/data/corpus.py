"""Folders of drawings, read in place: memory holds four bytes a drawing, whatever their size."""

import hashlib
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from doodlebox.errors import DoodleboxError
from doodlebox.formats.labels import label_for, plain_word
from doodlebox.sketch import binary
from doodlebox.sketch.files.source import STDIN, STROKE_FILES, Source, sources_in
from doodlebox.sketch.layout import Layout
from doodlebox.sketch.readers import read_source
from doodlebox.sketch.strokes import Sketch
from doodlebox_tools.progress import console, track

# The first drawings of each word are never trained on.
VALIDATION_PER_WORD = 60
MIN_PER_WORD = 5


@dataclass(frozen=True)
class Shelf:
    """One word's drawings in one .bin file."""

    path: Path
    offsets: NDArray[np.uint32]
    ordered: bool  # False for traced pictures

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, index: int) -> Sketch:
        start, end = self.offsets[index : index + 2].tolist()
        with self.path.open("rb", buffering=0) as file:
            file.seek(start)
            sketch = binary.decode(file.read(end - start))
        return sketch if self.ordered else replace(sketch, ordered=False)


class Corpus:
    def __init__(
        self, sources: Sequence[Path], words: Sequence[str] = (), layout: Layout | None = None
    ) -> None:
        """All the words in `sources`, or only `words`."""
        self._source, self._held_out, self._most_trained = (
            sources[0],
            VALIDATION_PER_WORD,
            sys.maxsize,
        )
        self._packed = tempfile.TemporaryDirectory(prefix="doodlebox-")
        shelves: dict[str, list[Shelf]] = {}
        # Another case or a hyphen is the same word, spelled as the first file has it.
        wanted, spellings = {plain_word(word): word for word in words}, dict[str, str]()
        for word, path, ordered in self._bin_files(
            track(drawing_files(sources), "Reading"), layout
        ):
            if not words or plain_word(word) in wanted:
                label = spellings.setdefault(plain_word(word), word)
                shelves.setdefault(label, []).append(_shelve(path, ordered))
        if missing := sorted(wanted[key] for key in wanted.keys() - spellings.keys()):
            raise DoodleboxError(f"{sources[0]}: no drawings of {', '.join(missing)}")
        self.labels = sorted(shelves)
        self._shelves = [shelves[word] for word in self.labels]
        self.counts = [sum(map(len, group)) for group in self._shelves]
        for count, word in zip(self.counts, self.labels, strict=True):
            if count < MIN_PER_WORD:
                cause = f"{count} drawings of {word}; at least {MIN_PER_WORD} are needed"
                raise DoodleboxError(f"{sources[0]}: {cause}")

    def part(self, words: Sequence[str], held_out: int, most_trained: int) -> Self:
        """Some of the words. The two limits count drawings a word."""
        part = copy(self)
        part.labels = sorted(
            {label_for(w, self.labels, str(self._source), "this data") for w in words}
        )
        chosen = [self.labels.index(label) for label in part.labels]
        part._shelves, part.counts = (
            [self._shelves[n] for n in chosen],
            [self.counts[n] for n in chosen],
        )
        part._held_out, part._most_trained = held_out, most_trained
        return part

    def fingerprint(self) -> str:
        """Changes with the words, the split, or the number or sizes of the drawings."""
        digest = hashlib.sha256()
        for label, word in enumerate(self.labels):
            digest.update(f"{word} {self.held_out(label)} {self.trained(label)}".encode())
            for shelf in self._shelves[label]:
                digest.update(shelf.offsets.tobytes())
        return digest.hexdigest()

    def held_out(self, label: int) -> int:
        return min(self._held_out, self.counts[label] // MIN_PER_WORD)

    def trained(self, label: int) -> int:
        return min(self._most_trained, self.counts[label] - self.held_out(label))

    def drawing(self, label: int, index: int) -> Sketch:
        for shelf in self._shelves[label]:
            if index < len(shelf):
                return shelf[index]
            index -= len(shelf)
        raise IndexError(index)

    def training_drawing(self, label: int, turn: int) -> Sketch:
        """The word's training drawings in turn, round and round."""
        return self.drawing(label, self.held_out(label) + turn % self.trained(label))

    def validation(self, per_word: int = sys.maxsize) -> Iterator[tuple[Sketch, int]]:
        for label in range(len(self.labels)):
            for index in range(min(per_word, self.held_out(label))):
                yield self.drawing(label, index), label

    def _bin_files(
        self, sources: Iterable[Source], layout: Layout | None
    ) -> Iterator[tuple[str, Path, bool]]:
        """Other formats are packed into .bin files by word, so that all are read the same way."""
        packed: dict[tuple[str, bool], Path] = {}
        for source in sources:
            if source.path.suffix.lower() == ".bin":
                yield source.word, source.path, True
                continue
            for drawing in read_source(source, need_words=not source.word, layout=layout):
                if not drawing.sketch.is_blank:
                    key = (drawing.word or source.word, drawing.ordered)
                    target = packed.setdefault(key, Path(self._packed.name, str(len(packed))))
                    with target.open("ab") as file:
                        file.write(binary.encode(drawing.sketch))
        yield from ((word, path, ordered) for (word, ordered), path in packed.items())


def drawing_files(paths: Iterable[Path]) -> list[Source]:
    """Beside a folder's strokes, arrays and pictures tend to be the same drawings again."""
    chosen = []
    for path in paths:
        if path != STDIN and not path.exists():
            raise DoodleboxError(f"{path}: no such file or folder")
        found = sources_in([path])
        strokes = [source for source in found if source.path.suffix.lower() in STROKE_FILES]
        if strokes and (others := [source for source in found if source not in strokes]):
            which = f"{len(others):,} files of other kinds, such as {others[0].path.name}"
            console.print(f"{path}: left out {which}; name them to use them")
        chosen += strokes or found
    return chosen


def _shelve(path: Path, ordered: bool) -> Shelf:
    if path.stat().st_size >= 2**32:
        raise DoodleboxError(f"{path}: over the limit of 4 GB for one file")
    with path.open("rb") as file:
        sizes = np.fromiter(chain((0,), map(len, binary.records(file, str(path)))), np.uint32)
    return Shelf(path, sizes.cumsum(dtype=np.uint32), ordered)
