"""Changes to a box's taught words. Each makes a new book, and installs it as any update is."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path

from doodlebox.errors import DoodleboxError
from doodlebox.formats.labels import label_for
from doodlebox.recognition import lessons
from doodlebox.recognition.lessons import Picture, Review
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.slots import Kind
from doodlebox.storage.word_book import WordBook, as_kept, examples_file, listed_in
from doodlebox.updating.installer import Installer, Outcome


def prepare(
    recognizer: Recognizer,
    word: str,
    names: Mapping[str, tuple[str, str]],
    examples: Iterable[Sketch],
    picture: Picture | None,
    *,
    afresh: bool,
) -> tuple[WordBook, Review]:
    """A book of this word, with what the box has of it. `afresh` leaves out its old examples."""
    book, kept = recognizer.book, []
    if before := book.find(word):
        word, names = before.word, before.names | dict(names)
        kept = [] if afresh else book.examples_of(before)
        if before.picture_is_given and not picture:
            picture = Picture(book.files[before.picture], Path(before.picture).suffix)
    elif label := lessons.known_already(recognizer, word):
        remedy = "to have it asked for, give it a picture in a pack"
        raise DoodleboxError(f"the model knows {label} already; {remedy}")
    new = (as_kept(example) for example in examples if not example.is_blank)
    # One past the limit is enough to refuse a file of any length.
    chosen = list(islice(_each_once(kept, new), lessons.MOST_EXAMPLES + 1))
    return lessons.lesson(recognizer, word, names, chosen, picture)


def add_words(installer: Installer, words: WordBook) -> Outcome:
    """The box keeps the words that only it has, since staff may have taught it some."""
    folder = installer.home.words
    own = WordBook.open(folder, less=words.words) if folder else WordBook()
    return _install(installer, own.joined_by(words))


def forget(installer: Installer, word: str) -> Outcome:
    folder = installer.home.words
    listed = {taught.word: taught for taught in listed_in(folder)} if folder else {}
    gone = listed[label_for(word, listed, "--forget", "the list of taught words")]
    assert folder
    return _install(installer, WordBook.open(folder, less=[gone]))


def _install(installer: Installer, book: WordBook) -> Outcome:
    if not book.words:
        return installer.install(Kind.WORDS, None)
    installer.make_incoming()
    book.save(folder := installer.incoming / Kind.WORDS)
    return installer.install(Kind.WORDS, folder)


def _each_once(*groups: Iterable[Sketch]) -> Iterator[Sketch]:
    seen = set()
    for group in groups:
        for example in group:
            if (mark := hashlib.sha256(examples_file([example])).digest()) not in seen:
                seen.add(mark)
                yield example
