"""Words as people type them, against labels as the model spells them."""

import difflib
import unicodedata
from collections.abc import Collection

from doodlebox.errors import DoodleboxError


def label_for(
    word: str, labels: Collection[str], place: str, owner: str = "the model", remedy: str = ""
) -> str:
    """The label as the model spells it, whatever its case, hyphens or underscores."""
    known = {plain_word(label): label for label in labels}
    if label := known.get(plain_word(word)):
        return label
    close = difflib.get_close_matches(plain_word(word), known, 1)
    hint = f"; did you mean {known[close[0]]}?" if close else ""
    if remedy:
        hint += f" If not, {remedy}" if close else f"; {remedy}"
    raise DoodleboxError(f"{place}: {owner} does not know {word!r}{hint}")


def plain_word(word: str) -> str:
    return " ".join(caseless(word).replace("-", " ").replace("_", " ").split())


def caseless(text: str) -> str:
    """The same for any letter case, and however a keyboard writes accents and spaces."""
    return unicodedata.normalize("NFKC", text).casefold()
