"""What screens are made of. Elements are values, so two frames can be compared."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pygame import SRCALPHA, Rect, Surface, transform

from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.ui import art
from doodlebox.kiosk.ui.ink import InkLayer
from doodlebox.kiosk.ui.lettering import Lettering, lettering
from doodlebox.kiosk.ui.typefaces import Typeface


class Card(NamedTuple):
    box: Box
    colour: str
    radius: float = 0

    def paint(self, surface: Surface) -> None:
        x, y, w, h = self.box
        r = min(round(self.radius), w // 2, h // 2)
        clip = surface.get_clip()
        for part in (
            (x, y + r, w, h - 2 * r),
            (x + r, y, w - 2 * r, r),
            (x + r, y + h - r, w - 2 * r, r),
        ):
            if area := clip.clip(part):  # fill() mishandles a rectangle that starts off the surface
                surface.fill(self.colour, area)
        if r > 0:
            disc = art.disc(r, self.colour)
            for i, j in ((0, 0), (1, 0), (0, 1), (1, 1)):
                surface.blit(disc, (x + i * (w - r), y + j * (h - r)), (i * r, j * r, r, r))


class Text(NamedTuple):
    box: Box
    text: str
    typeface: Typeface
    size_px: int
    colour: str
    align: float  # 0 is left, 1 is right

    def placed(self) -> tuple[Lettering, Rect]:
        box = self.box
        set_text = lettering(
            self.text, self.typeface, self.size_px, self.colour, box.w, box.h, self.align
        )
        w, h = set_text.surface.get_size()
        return set_text, Rect(
            box.x + round((box.w - w) * self.align), box.y + (box.h - h) // 2, w, h
        )

    def paint(self, surface: Surface) -> None:
        set_text, place = self.placed()
        surface.blit(set_text.surface, place)


class Picture(NamedTuple):
    box: Box
    path: Path
    tint: str | None = None
    halo: bool = False  # for a dark ground
    flipped: bool = False  # for an arrow on a mirrored page

    def paint(self, surface: Surface) -> None:
        box, path, *look = self
        Sprite(box, art.picture(path, box.w, box.h, *look)).paint(surface)


class Sprite(NamedTuple):
    box: Box
    image: Surface

    def paint(self, surface: Surface) -> None:
        surface.blit(self.image, self.image.get_rect(center=Rect(self.box).center))


class Overlay(Sprite):
    """A picture that is already in the screen's pixels, as ink is."""


class Ink(NamedTuple):
    box: Box
    layer: InkLayer

    def paint(self, surface: Surface) -> None:
        surface.blit(self.layer.surface, self.box)


class Turned(NamedTuple):
    """Another element, laid out at the origin, and shown turned clockwise."""

    box: Box
    inner: "Element"
    rotation: int

    def paint(self, surface: Surface) -> None:
        image = Surface(self.inner.box[2:], SRCALPHA)
        self.inner.paint(image)
        surface.blit(transform.rotate(image, -self.rotation), self.box)


@dataclass(frozen=True)
class Hotspot:
    """An invisible place to tap."""

    box: Box
    name: str
    action: Callable[[], object] = field(compare=False)

    def paint(self, surface: Surface) -> None:
        pass


Element = Card | Text | Picture | Sprite | Ink | Turned | Hotspot
