"""Changes to a box's taught words. Each makes a new book, and installs it as any update is."""

from doodlebox.formats.labels import label_for
from doodlebox.storage.slots import Kind
from doodlebox.storage.word_book import WordBook, listed_in
from doodlebox.updating.installer import Installer, Outcome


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
