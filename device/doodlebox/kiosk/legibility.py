"""Which of a venue's texts hold a character that no font has."""

from collections.abc import Iterable, Iterator

from doodlebox.config.settings import Theme
from doodlebox.gallery.index import Index
from doodlebox.kiosk.taught_words import taught_by_label
from doodlebox.kiosk.ui.typefaces import Typeface, missing
from doodlebox.kiosk.venue import Venue
from doodlebox.languages.language import MOST_LISTED
from doodlebox.storage.shipped import is_shipped

REMEDY = "install fonts-noto-core and fonts-noto-cjk, or name a font that has them in theme.font"


def undrawable_settings(venue: Venue) -> str | None:
    """In the title, taught words and the venue's own languages. Tests vouch for the rest."""
    settings, theme = venue.settings, venue.settings.theme
    texts = {"theme.title": theme.title}
    texts |= {f"theme.titles.{code}": title for code, title in theme.titles.items()}
    for name, language in zip(settings.languages, venue.languages, strict=True):
        if not is_shipped("languages", name):
            texts[f"languages: {name}"] = language.letters()
    for word in taught_by_label(venue.recognizer):
        names = (name for each in venue.languages for name in each.words.get(word, (word,)))
        texts[f"the taught word {word}"] = "".join(names)
    return _named(texts.items(), theme)


def undrawable_captions(index: Index, theme: Theme) -> str | None:
    cards = map(index.card, range(len(index)))
    return _named(
        ((f"the caption of {card.path}", card.title + card.room) for card in cards), theme
    )


def unused_titles(venue: Venue) -> Iterator[str]:
    locales = {language.locale for language in venue.languages}
    for code in venue.settings.theme.titles.keys() - locales:
        yield f"theme.titles.{code} is never shown, since no language has that locale"


def _named(texts: Iterable[tuple[str, str]], theme: Theme) -> str | None:
    found = [
        f"{place}: no font has {_listed([f'{c} (U+{ord(c):04X})' for c in letters], ', ')}"
        for place, text in texts
        if not text.isascii() and (letters := missing(text, Typeface(theme.font)))
    ]
    return f"{_listed(found, '; ')}; {REMEDY}" if found else None


def _listed(items: list[str], between: str) -> str:
    more = f" and {len(items) - MOST_LISTED} more" if items[MOST_LISTED:] else ""
    return between.join(items[:MOST_LISTED]) + more
