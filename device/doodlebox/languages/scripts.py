"""Which script a character is of, and which way it runs."""

import unicodedata
from functools import lru_cache

# By the first word of a character's Unicode name: its ISO 15924 code. Others need no shaping.
SCRIPTS = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "KANNADA": "Knda",
    "MALAYALAM": "Mlym",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
    "CJK": "Hani",
    "HIRAGANA": "Kana",
    "KATAKANA": "Kana",
    "HANGUL": "Hang",
}
UNSHAPED = "Zyyy"
JOINERS = "\u200c\u200d"
# All but the tanwin fath, which is printed even in text that shows no other vowel.
ARABIC_VOWELS = frozenset(map(chr, range(0x64C, 0x653)))


@lru_cache(maxsize=1024)
def script_of(character: str) -> str:
    first_word = unicodedata.name(character, "").replace("-", " ").partition(" ")[0]
    return SCRIPTS.get(first_word, UNSHAPED)


def scripts_in(text: str) -> set[str]:
    return set() if text.isascii() else set(map(script_of, text)) - {UNSHAPED}


def runs_leftwards(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL")


def is_invisible(character: str) -> bool:
    """Marks of direction, joiners, soft hyphens and the like, for which no font needs a glyph."""
    is_selector = "\ufe00" <= character <= "\ufe0f"
    return is_selector or unicodedata.category(character) in ("Cf", "Cc")
