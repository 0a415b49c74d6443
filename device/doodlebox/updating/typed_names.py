"""A taught word's names, as they are typed on the command line."""

import unicodedata
from collections.abc import Sequence

from doodlebox.config.loading import read_settings
from doodlebox.errors import DoodleboxError
from doodlebox.formats.labels import label_for
from doodlebox.languages.language import Language, load_language
from doodlebox.languages.naming import forms_of, language_key
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.storage.home import Home
from doodlebox.storage.shipped import shipped
from doodlebox.storage.word_book import checked_name

Names = dict[str, tuple[str, str]]


def read_names(
    home: Home, recognizer: Recognizer, word: str, options: Sequence[str]
) -> tuple[str, Names]:
    """The word's label, and its names by language. `word` is in the box's first language."""
    own = read_settings(home).languages
    entries = {language_key(name): name for name in (*shipped("languages"), *own)}

    def forms(key: str, text: str) -> tuple[str, str]:
        try:
            language = load_language(entries[key], home.root, recognizer.labels, lambda _: None)
        except DoodleboxError:  # its file may name the very word that is still to be taught
            language = Language(name="unread")
        try:
            noun, thing = forms_of(unicodedata.normalize("NFC", text), language)
            return checked_name(noun), checked_name(thing)
        except ValueError as error:
            raise DoodleboxError(f"{text!r}: {error}") from None

    first = language_key(own[0])
    label, thing = forms(first, word)
    is_new_form = not recognizer.book.find(label) or word.strip() == thing != label
    names = {first: (label, thing)} if is_new_form else {}
    for option in options:
        key, sign, text = option.partition("=")
        if not sign:
            raise DoodleboxError(f'--name {option}: write it as es="un cohete"')
        remedy = f"use one of {', '.join(entries)}"
        key = label_for(key, entries, "--name", "the list of languages", remedy)
        names[key] = forms(key, text)
    return label, names
