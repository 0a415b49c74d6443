"""Contrast as WCAG 2 measures it, and the nearest colour that has enough."""

from functools import lru_cache

BLACK, WHITE = "#000000", "#ffffff"
AA_SHAPES, AA_TEXT, AAA_TEXT = 3.0, 4.5, 7.0
STEPS = 50


@lru_cache(maxsize=256)
def contrast(colour: str, other: str) -> float:
    """From 1, for none, to 21."""
    darker, lighter = sorted((_luminance(colour), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


@lru_cache(maxsize=256)
def standing_out(colour: str, behind: str, least: float) -> str:
    """Made just dark or light enough. Black or white reaches AA_TEXT on any colour."""
    end = max(BLACK, WHITE, key=lambda end: contrast(end, behind))
    shades = (mix(colour, end, step / STEPS) for step in range(STEPS))
    return next((shade for shade in shades if contrast(shade, behind) >= least), end)


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in _channels(colour))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
