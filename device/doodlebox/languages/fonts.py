"""The fonts that ship, the full ones that a box has, and the order in which they are tried."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from doodlebox.languages.scripts import SCRIPTS, script_of
from doodlebox.storage.home import DATA


class FontFile(NamedTuple):
    path: Path
    face: int = 0  # in a collection


SHIPPED, SYSTEM = DATA / "fonts", Path("/usr/share/fonts")
NUNITO = FontFile(SHIPPED / "Nunito-ExtraBold.ttf")
FULL_CJK = SYSTEM / "opentype/noto/NotoSansCJK-Bold.ttc"


def _full(script_name: str) -> FontFile:
    return FontFile(SYSTEM / f"truetype/noto/NotoSans{script_name.title()}-Bold.ttf")


# For each language, its shipped subset and the font that it was cut from.
NOTO = {
    "zh": (FontFile(SHIPPED / "NotoSansSC-Bold.subset.otf"), FontFile(FULL_CJK, 2)),
    "ja": (FontFile(SHIPPED / "NotoSansJP-Bold.subset.otf"), FontFile(FULL_CJK, 0)),
    "ko": (FontFile(SHIPPED / "NotoSansKR-Bold.subset.otf"), FontFile(FULL_CJK, 1)),
    "ar": (FontFile(SHIPPED / "NotoSansArabic-Bold.subset.ttf"), _full("Arabic")),
    "hi": (FontFile(SHIPPED / "NotoSansDevanagari-Bold.subset.ttf"), _full("Devanagari")),
}
WRITTEN_IN = {"Kana": "ja", "Hang": "ko", "Arab": "ar", "Deva": "hi"}
SCRIPT_NAMES = {code: name for name, code in SCRIPTS.items()}


def fallbacks(character: str, language: str) -> Iterator[FontFile]:
    """Where to look for a character, best first. Some of these files may not be installed.

    Chinese, Japanese and Korean share characters and draw them differently, hence `language`.
    """
    script = script_of(character)
    yield NUNITO
    yield from NOTO.get(WRITTEN_IN.get(script, language), ())
    yield from (subset for subset, _ in NOTO.values())
    yield _full(SCRIPT_NAMES.get(script, ""))
    yield NOTO["zh"][1]
