"""Cuts the shipped fonts out of Debian's fonts-noto-cjk and fonts-noto-core. Run `make fonts`."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from doodlebox.languages.fonts import NOTO
from doodlebox.languages.language import load_language


def rows(encoding: str, *spans: range) -> str:
    """The characters in these rows of a national standard, which lists the common ones first."""
    found = ""
    for row in (row for span in spans for row in span):
        for cell in range(1, 95):
            with suppress(UnicodeDecodeError):
                found += bytes([0xA0 + row, 0xA0 + cell]).decode(encoding)
    return found


def block(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


PUNCTUATION = block(0x3000, 0x301F) + block(0xFF01, 0xFF5E)
JOINERS = " \u200c\u200d\u25cc"  # the dotted circle carries a mark that has no letter
# Beside a language's own letters, so that most of a venue's text needs no full font.
EVERYDAY = {
    "zh": PUNCTUATION + rows("gb2312", range(16, 56)),
    "ja": PUNCTUATION + block(0x3041, 0x30FF) + rows("euc_jp", range(16, 48)),
    "ko": PUNCTUATION + rows("euc_kr", range(16, 41)),
    "ar": JOINERS + block(0x600, 0x6FF),
    "hi": JOINERS + block(0x900, 0x97F),
}


def cut(code: str, letters: Iterable[str]) -> Path:
    shipped, full = NOTO[code]
    # The CJK fonts' features are for upright lines and for the other countries' forms.
    features = ["kern", "ccmp"] if full.path.suffix == ".ttc" else ["*"]
    options = subset.Options(layout_features=features, hinting=False, name_IDs=["*"])
    font = TTFont(full.path, fontNumber=full.face, recalcTimestamp=False)
    cutter = subset.Subsetter(options)
    cutter.populate(text=" " + "".join(letters))
    cutter.subset(font)
    font.save(shipped.path)
    return shipped.path


if __name__ == "__main__":
    for code, everyday in EVERYDAY.items():
        own = load_language(code, Path()).letters()
        path = cut(code, {*everyday, *(letter for letter in own if not letter.isascii())})
        print(f"{path.name}: {path.stat().st_size:,} bytes")
