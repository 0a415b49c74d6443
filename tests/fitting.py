"""Whether what the kiosk shows can be read and touched."""

from dataclasses import replace
from itertools import combinations

import pygame

from doodlebox.config.settings import Settings
from doodlebox.kiosk.ui.elements import Hotspot, Picture, Text
from doodlebox.kiosk.ui.typefaces import font_for, missing
from doodlebox.languages.fonts import SYSTEM
from playing import venue

SIZES = [(800, 480), (1280, 720), (720, 1280), (1920, 1080), (480, 800), (1024, 768)]
LANGUAGES = venue(languages=Settings().languages).languages
OTHER_SCRIPTS = venue(languages=["zh", "ja", "ko", "ar", "hi"]).languages
SMALLEST_TEXT, SMALLEST_TARGET = 11, 56  # in layout units: pixels on an 800 x 480 panel


def faults(kiosk):
    """Text that is clipped, too small, short of a glyph, or over other text or a picture.

    And targets that are too small.
    """
    unit, window = kiosk.layout.unit, pygame.Rect(kiosk.layout.screen)
    elements = kiosk.elements()
    inked = []
    for text in (e for e in elements if isinstance(e, Text) and e.text):
        lettering, place = text.placed()
        ink = lettering.surface.get_bounding_rect(32).move(place.topleft)
        inked.append((text.text, ink))
        if not (pygame.Rect(text.box).contains(ink) and window.contains(ink)):
            yield f"clipped: {text.text}"
        if lettering.size_px < SMALLEST_TEXT * unit:
            yield f"too small: {text.text}"
        fonts = (font_for(letter, text.typeface) for letter in text.text)
        if lacking := missing(text.text, text.typeface):
            yield f"no glyph for {lacking}: {text.text}"
        elif any(SYSTEM in file.path.parents for file in fonts if file):
            yield f"needs a font that does not ship: {text.text}"
    pictures = [pygame.Rect(e.box) for e in elements if isinstance(e, Picture)]
    yield from (f"over a picture: {text}" for text, ink in inked if ink.collidelist(pictures) >= 0)
    yield from (
        f"overlap: {a} / {b}" for (a, r), (b, s) in combinations(inked, 2) if r.colliderect(s)
    )
    targets = [e for e in elements if isinstance(e, Hotspot)]
    yield from (
        f"small target: {e.name}" for e in targets if min(e.box[2:]) < SMALLEST_TARGET * unit
    )


def out_of_reach(kiosk):
    """The buttons that have no finger-sized part, nor a copy, in the lower part of the screen."""
    layout, top = kiosk.layout, kiosk.layout.within_reach[0].y
    targets = [e for e in kiosk.elements() if isinstance(e, Hotspot)]
    low = {e.name for e in targets if e.box.y + e.box.h - top >= SMALLEST_TARGET * layout.unit}
    return {e.name for e in targets} - low


def faults_in_any_language(kiosk, languages=LANGUAGES):
    own = kiosk.venue
    for language in languages:
        kiosk.context.venue, kiosk.context.language = (
            replace(own, languages=[language, *languages[1:]]),
            language,
        )
        yield from (f"{language.name}: {fault}" for fault in faults(kiosk))
