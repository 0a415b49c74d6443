"""What a venue needs of its taught words: their names in each language, and their pictures."""

from collections.abc import Callable, Mapping
from pathlib import Path

from doodlebox.formats.labels import plain_word
from doodlebox.languages.language import Language
from doodlebox.languages.naming import language_key
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.storage.word_book import TaughtWord


def taught_by_label(recognizer: Recognizer) -> dict[str, TaughtWord]:
    """With any that the model has since come to know, under the model's spelling."""
    labels = {plain_word(label): label for label in recognizer.labels}
    return {labels[plain_word(taught.word)]: taught for taught in recognizer.book.words}


def pictures_of(recognizer: Recognizer) -> dict[str, Path]:
    folder = recognizer.book.folder
    return {label: folder / word.picture for label, word in taught_by_label(recognizer).items()}


def with_names(
    language: Language, key: str, taught: Mapping[str, TaughtWord], warn: Callable[[str], None]
) -> Language:
    """A name in the language's own file comes first. A word with no name shows as it was typed."""
    keys = (key, language_key(language.based_on or key))
    named = {
        label: word.names[found]
        for label, word in taught.items()
        if (found := next((one for one in keys if one in word.names), None))
    }
    words = named | language.words
    if lacking := sorted(taught.keys() - words.keys()):
        remedy = f"add it with `doodlebox teach WORD --name {key}=NAME`"
        warn(f"no name in {language.name} for {', '.join(lacking)}: {remedy}")
    return language.model_copy(update={"words": words})
