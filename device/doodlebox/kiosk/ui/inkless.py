"""A picture of the screen that may leave the box, since it shows nothing that a visitor drew."""

import io
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Surface

from doodlebox.errors import DoodleboxError
from doodlebox.kiosk.ui.elements import Card, Element, Hotspot, Picture, Text, Turned
from doodlebox.kiosk.ui.painter import Painter
from doodlebox.system.durable import write_durably

# Only these come from files and texts. Any other kind, a future one too, may be made of ink.
SHOWN = (Card, Text, Picture, Hotspot)
LEFT_OUT, RADIUS_PX = "#d9d9e0", 12


def picture(elements: Sequence[Element], size: tuple[int, int], background: str) -> Surface:
    """A grey card stands in for each part that is left out."""
    surface = Surface(size)
    safe = [e if _is_shown(e) else Card(e.box, LEFT_OUT, RADIUS_PX) for e in elements]
    Painter(surface, background).paint(safe)
    return surface


def save(surface: Surface, path: Path) -> None:
    pygame.image.save(surface, png := io.BytesIO(), "png")
    with suppress(DoodleboxError):  # whoever asked says that none came
        write_durably(path, png.getvalue())


def _is_shown(element: Element) -> bool:
    return _is_shown(element.inner) if isinstance(element, Turned) else type(element) in SHOWN
