"""A language: every text on screen, and every word with its article."""

import logging
from collections.abc import Callable, Collection
from pathlib import Path
from string import Formatter
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from doodlebox.errors import DoodleboxError
from doodlebox.formats.fields import Composed, Version1, as_list
from doodlebox.formats.files import StrictModel, read_yaml
from doodlebox.formats.labels import label_for, plain_word
from doodlebox.storage.home import DATA
from doodlebox.storage.shipped import data_file, shipped

MOST_LISTED = 8
log = logging.getLogger(__name__)


def _two_forms(value: Any) -> Any:
    forms = as_list(value)
    if len(forms) != 2:
        raise ValueError("give two forms, alone and with its article: [cat, a cat]")
    return forms


Text = Annotated[str, Field(min_length=1, max_length=200), Composed]
Forms = Annotated[tuple[Text, Text], BeforeValidator(_two_forms)]
Voice = Annotated[str, Field(pattern=r"^\w[\w+.-]*$")]


class Language(StrictModel):
    format: Version1 = 1
    name: Annotated[str, Field(min_length=1, max_length=24), Composed]
    based_on: str | None = None  # a shipped language, which fills in whatever this one leaves out
    espeak_voice: Voice | None = None
    piper_voice: Voice | None = None
    texts: dict[str, Text] = Field(default_factory=dict)
    words: dict[str, Forms] = Field(default_factory=dict)

    def noun(self, word: str) -> str:
        return self.words.get(word, (word, word))[0]

    def text(self, key: str, word: str | None = None, number: int | None = None) -> str:
        thing = self.words.get(word, (word, word))[1] if word else ""
        name = self.noun(word) if word else ""  # a player goes by their animal
        return self.texts[key].format(thing=thing, number=number, name=name[:1].upper() + name[1:])


def load_language(
    name: str,
    folder: Path,
    own_labels: Collection[str] = (),
    warn: Callable[[str], None] = log.warning,
) -> Language:
    """`own_labels` are the model's, which may go beyond the words that ship.

    English fills any gap, as a file that was whole when written lacks what later releases add.
    """
    path = data_file("languages", name, folder)
    language = read_yaml(path, Language)
    if path.is_relative_to(DATA):
        return language
    english = load_language("en", folder)
    labels = {plain_word(label): label for label in (*english.words, *own_labels)}
    words = {
        labels.get(plain_word(word)) or label_for(word, labels.values(), f"{path}: words"): forms
        for word, forms in language.words.items()
    }
    texts = {plain_word(key).replace(" ", "_"): text for key, text in language.texts.items()}
    language = language.model_copy(update={"texts": texts, "words": words})
    if cause := wrong_text(language, english):
        raise DoodleboxError(f"{path}: {cause}")
    if language.based_on:
        base = _base(language.based_on, path)
        language = _filled(language, base)
        if not (language.espeak_voice or language.piper_voice):  # else it is another tongue
            voices = {"espeak_voice": base.espeak_voice, "piper_voice": base.piper_voice}
            language = language.model_copy(update=voices)
    if missing := gaps(language, english):
        warn(f"{path}: {missing} will show in English; add them, or set `based_on`")
    return _filled(language, english)


def gaps(language: Language, english: Language) -> str:
    """What `language` lacks, as "2 of the texts (clear, skip)". Empty if it is whole."""
    found = []
    for section in ("texts", "words"):
        missing = sorted(getattr(english, section).keys() - getattr(language, section).keys())
        if missing:
            listed = ", ".join(missing[:MOST_LISTED]) + (", ..." if missing[MOST_LISTED:] else "")
            found.append(f"{len(missing)} of the {section} ({listed})")
    return " and ".join(found)


def wrong_text(language: Language, english: Language) -> str | None:
    for key, text in language.texts.items():
        if key not in english.texts:
            return f"texts.{key}: unknown key; the shipped en.yaml lists them all"
        if _slots(text) != _slots(english.texts[key]):
            return f"texts.{key}: its {{slots}} must be those of: {english.texts[key]}"
    return None


def _filled(language: Language, base: Language) -> Language:
    whole = {"texts": base.texts | language.texts, "words": base.words | language.words}
    return language.model_copy(update=whole)


def _base(code: str, named_in: Path) -> Language:
    paths = shipped("languages")
    if plain_word(code) not in paths:
        raise DoodleboxError(f"{named_in}: based_on: {code} is not one of {', '.join(paths)}")
    return read_yaml(paths[plain_word(code)], Language)


def _slots(text: str) -> set[tuple[str | None, ...]] | None:
    try:
        return {part[1:] for part in Formatter().parse(text) if part[1] is not None}
    except ValueError:
        return None
