"""Names for a word that no language file has, with articles found in the language's own words."""

from collections import Counter
from pathlib import Path

from doodlebox.formats.labels import plain_word
from doodlebox.languages.language import Language

LEAST_USES = 5
VOWELS = tuple("aeiou")


def language_key(name: str) -> str:
    """What `doodlebox teach --name` calls an entry of `languages`: "es", or "cy" for cy.yaml."""
    return plain_word(Path(name).stem)


def articles(language: Language) -> list[str]:
    """The commonest first, each with the space that follows it."""
    forms = language.words.values()
    uses = Counter(thing.removesuffix(noun) for noun, thing in forms if thing.endswith(noun))
    return [article for article, count in uses.most_common() if article and count >= LEAST_USES]


def forms_of(typed: str, language: Language) -> tuple[str, str]:
    """Alone and with its article, from "un dinosaurio" or "dinosaurio, un dinosaurio"."""
    noun, comma, thing = (" ".join(part.split()) for part in typed.partition(","))
    if comma:
        return noun, thing
    known = articles(language)
    for article in sorted(known, key=len, reverse=True):
        if noun.lower().startswith(article) and noun[len(article) :]:
            return noun[len(article) :], noun
    # Only in English does the spelling tell the article. A capital marks a name, which has none.
    is_english = {"a ", "an "} <= set(known) and language.locale in (None, "en")
    if is_english and noun[:1].islower():
        return noun, ("an " if noun.startswith(VOWELS) else "a ") + noun
    return noun, noun
