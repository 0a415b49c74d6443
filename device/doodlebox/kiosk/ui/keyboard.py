"""An on-screen keyboard of a language's own letters, in the order of its alphabet."""

import string
import unicodedata
from collections import Counter
from collections.abc import Callable
from functools import partial

from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.ui.page import Button, Page
from doodlebox.languages.language import Language

KEYS_A_PAGE = 44
# Kana and Devanagari, first to last. A name may need one that no text happens to use.
WHOLE_RUNS = (
    ("ぁ", "ん"),
    ("ァ", "ヴ"),
    ("\u0901", "\u0903"),
    ("अ", "ऋ"),
    ("क", "न"),
    ("\u093e", "\u0943"),
)


def letters_of(language: Language) -> list[str]:
    """Those of its words and texts. A Latin keyboard has all of a to z, accented ones last."""
    words = "".join(thing for _, thing in language.words.values()).lower()
    found = Counter(c for c in language.printed(words) if unicodedata.category(c)[0] in "LM")
    is_latin = found.most_common(1)[0][0] in string.ascii_lowercase
    others = {c for c in language.printed(language.letters().lower()) if not c.isascii()}
    for first, last in WHOLE_RUNS:
        if others & (run := set(map(chr, range(ord(first), ord(last) + 1)))):
            others |= run
    alphabet = sorted(c for c in others if unicodedata.category(c)[0] in "LM")
    return [*string.ascii_lowercase * is_latin, *alphabet, *"-'" * is_latin]


class Keyboard:
    def __init__(self, language: Language) -> None:
        self._letters, self._page, self._is_shifted = letters_of(language), 0, False

    def build(self, page: Page, box: Box, typed: Callable[[str], None]) -> None:
        first = self._page * KEYS_A_PAGE
        letters = self._letters[first : first + KEYS_A_PAGE]
        keys = []
        for letter in letters:
            shown = letter.upper() if self._is_shifted and len(letter.upper()) == 1 else letter
            keys.append(
                Button(f"key {letter}", None, partial(self._type, typed, shown), label=shown)
            )
        if any(letter != letter.upper() for letter in letters):
            keys.append(Button("shift", None, self._shift, self._is_shifted, "Aa"))
        if len(self._letters) > KEYS_A_PAGE:
            keys.append(Button("more keys", "next", self._turn, label=""))
        keys.append(Button("space", "space", partial(typed, " "), label=""))
        across = 7 if page.layout.portrait else 12 if len(keys) > 40 else 10
        down, gap = -(-len(keys) // across), 6 * page.unit
        cells = box.centred(box.w, down * 78 * page.unit).grid(across, down, gap)
        for cell, key in zip(cells, keys, strict=False):
            page.button(cell, key)

    def _type(self, typed: Callable[[str], None], letter: str) -> None:
        self._is_shifted = False
        typed(letter)

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted

    def _turn(self) -> None:
        self._page = (self._page + 1) % -(-len(self._letters) // KEYS_A_PAGE)
