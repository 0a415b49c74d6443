"""Looks for visitors' ink on the disk.

A drawing can be encoded in any way, so the search is the other way round: every file must be one
that is known, and those that grow in play must hold only what they are known to hold.
"""

import hashlib
import os
import re
import sqlite3
import sys
import tempfile
from collections.abc import Collection, Iterator
from contextlib import closing
from pathlib import Path

import numpy as np
from benchmarks.soak.sightings import Sightings

from doodlebox.recognition.sifting import VISITS_A_WORD
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.score_schema import table_names
from doodlebox.storage.word_book import BOOK_FILE, MOST_LETTERS, WordBook, examples_file

BOOK = r"(words\.json|[0-9a-f]{16}\.(json|svg))"
KNOWN_FILES = (  # within the exhibit's folder
    r"home/(doodlebox|pack|last-good|last-good-own)\.yaml",
    r"home/(scores\.db|choices\.json|newer-choices\.json)(\.spare|-journal)?",
    r"home/words-cache\.npz",
    r"home/learned/[0-9a-f]{64}\.npz",
    r"home/model/versions/[^/]+/((manifest|artist|ink)\.json|(likeness|artist)\.npz)",
    r"home/model/versions/[^/]+/(model(_edgetpu)?\.tflite|averages\.png)",
    r"home/gallery/versions/[^/]+/(index\.json|cards-\w+\.bin|tables-\w+\.npz)",
    r"home/settings/versions/.+/(doodlebox|pack)\.yaml",
    rf"(home/words/versions|tmp)/[^/]+/{BOOK}",
)
NOT_THE_CARD = re.compile(r"/dev/.*|/proc/.*|.*/home/run/.*|.*/__pycache__/.*")
TABLES = {"scores", "plays", "words", "visits", "dated_words", "migrations", "sqlite_sequence"}
LEARNED_NUMBERS = {"format", "hurdle", "played", "won", "won_without", "dropped"}
MANY_NUMBERS = re.compile(r"(\d[\d.]*[-+j,()\[\] ]+){12}")


def mark_of(example: Sketch) -> str:
    return hashlib.sha256(examples_file([example])).hexdigest()[:16]


def watch_writes(folder: Path, sightings: Sightings) -> None:
    """Notes any unknown file that this process's Python writes, even one that it then deletes."""

    def hear(event: str, details: tuple[object, ...]) -> None:
        if event == "open" and not isinstance(details[0], int) and details[2] & os.O_ACCMODE:
            path = os.path.abspath(os.fsdecode(details[0]))
            if not (NOT_THE_CARD.fullmatch(path) or _is_known(Path(path), folder)):
                sightings.note("write", path)

    tempfile.gettempdir()  # which writes a file to try the folder, the first time
    sys.addaudithook(hear)


def suspects(folder: Path, sightings: Sightings, log: str) -> Iterator[str]:
    """Whatever could be a visitor's ink. `log` is what a box's journal would hold."""
    staffs = {mark for _, marks, _ in sightings.of("lesson") for mark in marks}
    yield from sorted({f"{path} was written" for (path,) in sightings.of("write")})
    if found := MANY_NUMBERS.search(log):
        yield f"the log has {found[0]}"
    for path in filter(Path.is_file, folder.rglob("*")):
        if not _is_known(path, folder):
            yield f"{path} is unknown"
        elif path.name in ("scores.db", "scores.db.spare"):
            yield from _in_scores(path)
        elif path.parent.name == "learned" and path.suffix == ".npz":
            yield from _in_correction(path)
        elif path.name == BOOK_FILE:
            yield from _in_book(path.parent, staffs)


def _is_known(path: Path, folder: Path) -> bool:
    whole = path.with_name(re.sub(r"^\.(.+)\.\d+\.partial$", r"\1", path.name))
    return any(re.fullmatch(known, os.path.relpath(whole, folder)) for known in KNOWN_FILES)


def _in_scores(path: Path) -> Iterator[str]:
    def is_plain(value: object) -> bool:
        return isinstance(value, int) or (isinstance(value, str) and len(value) <= MOST_LETTERS)

    with closing(sqlite3.connect(path)) as db:
        for table in table_names(db):
            values = (value for row in db.execute(f"SELECT * FROM {table}") for value in row)
            if table not in TABLES or not all(map(is_plain, values)):
                yield f"{path}: {table} has more than names and counts"


def _in_correction(path: Path) -> Iterator[str]:
    with np.load(path) as stored:
        numbers = {name for name in LEARNED_NUMBERS if stored[name].size == 1}
        counts = stored["counts"]
        if set(stored) - numbers != {"sums", "counts"} or len(stored["sums"]) != len(counts):
            yield f"{path} has more than a sum for each word"
        elif stored["sums"][counts < VISITS_A_WORD].any():
            yield f"{path} has a sum of too few drawings"


def _in_book(folder: Path, staffs: Collection[str]) -> Iterator[str]:
    book = WordBook.open(folder)
    for taught in book.words:
        if any(mark_of(example) not in staffs for example in book.examples_of(taught)):
            yield f"{folder}: {taught.word} has a drawing that staff did not keep"
    named = {BOOK_FILE, *book.files}
    yield from (f"{path} is unknown" for path in folder.iterdir() if path.name not in named)
