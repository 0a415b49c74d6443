"""A language: every text on screen, and every word with its article."""

import logging
from collections.abc import Callable, Collection
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from doodlebox.errors import DoodleboxError
from doodlebox.formats.fields import Composed, Locale, Version1, as_list
from doodlebox.formats.files import StrictModel, read_yaml
from doodlebox.formats.labels import label_for, plain_word
from doodlebox.languages.scripts import ARABIC_VOWELS, runs_leftwards
from doodlebox.storage.home import DATA
from doodlebox.storage.shipped import data_file, shipped

MOST_LISTED = 8
NUMBER_SLOT = ("number", "", None)
WITHOUT_VOWELS = dict.fromkeys(map(ord, ARABIC_VOWELS))
log = logging.getLogger(__name__)


def _two_forms(value: Any) -> Any:
    forms = as_list(value)
    if len(forms) != 2:
        raise ValueError("give two forms, alone and with its article: [cat, a cat]")
    return forms


Text = Annotated[str, Field(min_length=1, max_length=200), Composed]
Forms = Annotated[tuple[Text, Text], BeforeValidator(_two_forms)]
Plurals = dict[Literal["zero", "one", "two", "few", "many"], Text]
Voice = Annotated[str, Field(pattern=r"^\w[\w+.-]*$")]


class Language(StrictModel):
    format: Version1 = 1
    name: Annotated[str, Field(min_length=1, max_length=24), Composed]
    based_on: str | None = None  # a shipped language, which fills in whatever this one leaves out
    locale: Locale | None = None  # picks its plural rules, its font and its title
    hide_vowels: bool = False  # Arabic vowel marks are for the voice, and not for the screen
    espeak_voice: Voice | None = None
    piper_voice: Voice | None = None
    texts: dict[str, Text] = Field(default_factory=dict)
    plurals: dict[str, Plurals] = Field(default_factory=dict)  # forms of a text, by its number
    words: dict[str, Forms] = Field(default_factory=dict)

    @property
    def right_to_left(self) -> bool:
        return _runs_leftwards(self.texts["draw"])

    def noun(self, word: str) -> str:
        return self.words.get(word, (word, word))[0]

    def text(self, key: str, word: str | None = None, number: int | None = None) -> str:
        thing = self.words.get(word, (word, word))[1] if word else ""
        text = self.texts[key]
        if key in self.plurals and number is not None:
            text = self.plurals[key].get(_plural_rule(self.locale)(number), text)
        name = self.noun(word) if word else ""  # a player goes by their animal
        return text.format(thing=thing, number=number, name=capitalised(name))

    def printed(self, text: str) -> str:
        return text.translate(WITHOUT_VOWELS) if self.hide_vowels else text

    def letters(self) -> str:
        """Every character that it may show."""
        plurals = (forms.values() for forms in self.plurals.values())
        groups = ([self.name], self.texts.values(), *self.words.values(), *plurals)
        return "".join(sorted({letter for group in groups for text in group for letter in text}))


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves "The Eiffel Tower" its other capitals."""
    return text[:1].upper() + text[1:]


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
    if path.is_relative_to(DATA):
        return _whole_shipped(path)
    language, english = read_yaml(path, Language), load_language("en", folder)
    labels = {plain_word(label): label for label in (*english.words, *own_labels)}
    words = {
        labels.get(plain_word(word)) or label_for(word, labels.values(), f"{path}: words"): forms
        for word, forms in language.words.items()
    }
    texts = {_text_key(key): text for key, text in language.texts.items()}
    plurals = {_text_key(key): forms for key, forms in language.plurals.items()}
    language = language.model_copy(update={"texts": texts, "plurals": plurals, "words": words})
    if cause := wrong_text(language, english):
        raise DoodleboxError(f"{path}: {cause}")
    if language.based_on:
        base = _base(language.based_on, path)
        kept = {key: forms for key, forms in base.plurals.items() if key not in language.texts}
        language = _filled(language, base).model_copy(update={"plurals": kept | language.plurals})
        if not (language.espeak_voice or language.piper_voice):  # else it is another tongue
            voices = {"espeak_voice": base.espeak_voice, "piper_voice": base.piper_voice}
            language = language.model_copy(update=voices)
        unset = {"locale", "hide_vowels"} - language.model_fields_set
        language = language.model_copy(update={key: getattr(base, key) for key in unset})
    if language.plurals:
        try:
            _plural_rule(language.locale)
        except DoodleboxError as error:
            raise DoodleboxError(f"{path}: {error}") from None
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
    for key, forms in language.plurals.items():
        if NUMBER_SLOT not in (allowed := _slots(english.texts.get(key, "")) or set()):
            return f"plurals.{key}: only a text that holds {{number}} has plurals"
        for form, text in forms.items():  # "two cats" may be one word, with no figure
            if _slots(text) not in (allowed, allowed - {NUMBER_SLOT}):
                return f"plurals.{key}.{form}: its {{slots}} must be those of: {english.texts[key]}"
    return None


def _filled(language: Language, base: Language) -> Language:
    whole = {"texts": base.texts | language.texts, "words": base.words | language.words}
    return language.model_copy(update=whole)


@cache
def _whole_shipped(path: Path) -> Language:
    language = read_yaml(path, Language).model_copy(update={"locale": path.stem})
    return language if path.stem == "en" else _filled(language, load_language("en", DATA))


def _text_key(typed: str) -> str:
    return plain_word(typed).replace(" ", "_")


@cache
def _runs_leftwards(text: str) -> bool:
    return any(map(runs_leftwards, text))


@cache
def _plural_rule(locale: str | None) -> Callable[[int], Any]:
    import babel.localedata

    if not (locale and babel.localedata.exists(locale)):
        raise DoodleboxError("locale: plurals need a language's code here, such as pl")
    return babel.Locale(locale).plural_form


def _base(code: str, named_in: Path) -> Language:
    paths = shipped("languages")
    if plain_word(code) not in paths:
        raise DoodleboxError(f"{named_in}: based_on: {code} is not one of {', '.join(paths)}")
    return _whole_shipped(paths[plain_word(code)])


def _slots(text: str) -> set[tuple[str | None, ...]] | None:
    try:
        return {part[1:] for part in Formatter().parse(text) if part[1] is not None}
    except ValueError:
        return None
