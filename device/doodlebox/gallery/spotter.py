"""Finding the model's words in a caption."""

import re
from collections.abc import Sequence

from doodlebox.formats.labels import caseless
from doodlebox.languages.language import Language

ARTICLE = "the"


def words_of(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", caseless(text)))


class Spotter:
    def __init__(self, labels: Sequence[str], language: Language) -> None:
        nouns = [words_of(language.noun(label)) for label in labels]
        nouns = [noun[1:] if noun[:1] == (ARTICLE,) else noun for noun in nouns]
        self._labels: dict[tuple[str, ...], set[int]] = {}
        for label, noun in enumerate(nouns):
            for form in (noun, *_plurals(noun)) if noun else ():
                self._labels.setdefault(form, set()).add(label)
        self._longest = max(map(len, nouns))
        self._names = {words_of(label): {n} for n, label in enumerate(labels)} | self._labels

    def labels_named(self, text: str) -> set[int]:
        """The labels that the whole text is a name for, in the language or as the model has it."""
        return self._names.get(words_of(text), set())

    def labels_in(self, text: str) -> set[int]:
        """The longest phrase wins, so a hot dog is not also a dog."""
        words, found, at = words_of(text), set(), 0
        while at < len(words):
            phrases = (words[at : at + length] for length in range(self._longest, 0, -1))
            phrase = next((phrase for phrase in phrases if phrase in self._labels), ())
            found |= self._labels.get(phrase, set())
            at += len(phrase) or 1
        return found


def _plurals(noun: tuple[str, ...]) -> list[tuple[str, ...]]:
    """Only the regular forms in -s."""
    last = noun[-1]
    forms = [last + ("es" if last.endswith(("s", "x", "ch", "sh")) else "s")]
    forms += [last[:-1] + "ies"] if last.endswith("y") else []
    return [(*noun[:-1], form) for form in forms]
