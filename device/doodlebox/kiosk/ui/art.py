"""Text, pictures and rounded corners as surfaces, each made once."""

import io
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Color, Surface

from doodlebox.config.pictures import fitted_rgba
from doodlebox.errors import DoodleboxError
from doodlebox.storage.home import DATA

FONT = DATA / "fonts/Nunito-ExtraBold.ttf"
LINE_HEIGHT = 1.18


class Lettering(NamedTuple):
    surface: Surface
    size_px: int


@lru_cache(maxsize=64)
def icon(name: str) -> Path:
    return DATA / "icons" / f"{name}.svg"


@lru_cache(maxsize=256)
def mix(colour: str, other: str, share: float) -> str:
    return Color(colour).lerp(other, share).hex[:7]


@lru_cache(maxsize=192)
def lettering(
    text: str, font: Path, size_px: int, colour: str, w: int, h: int, align: float
) -> Lettering:
    """Wrapped into even lines, and made smaller until it fits `w` x `h`."""
    while True:
        face = typeface(font, size_px)
        lines = _wrapped(text, face, w)
        width, pitch = max(face.size(line)[0] for line in lines), round(size_px * LINE_HEIGHT)
        if size_px <= 4 or (width <= w and pitch * len(lines) <= h):
            break
        size_px = int(size_px * 0.92)
    while 1 < len(lines) == len(evener := _wrapped(text, face, width - 1)):
        if (narrower := max(face.size(line)[0] for line in evener)) >= width:
            break
        lines, width = evener, narrower
    surface = Surface((width, pitch * (len(lines) - 1) + face.get_height()), pygame.SRCALPHA)
    for row, line in enumerate(lines):
        image = face.render(line, True, colour)
        place = (round((width - image.get_width()) * align), row * pitch)
        surface.blit(image, place, special_flags=pygame.BLEND_RGBA_MAX)
    return Lettering(surface, size_px)


@lru_cache(maxsize=48)
def typeface(font: Path, size_px: int) -> pygame.font.Font:
    pygame.font.init()
    try:
        face = pygame.font.Font(font, size_px)
        face.size("A")  # a file that is no font fails only when used
    except (OSError, pygame.error) as error:
        raise DoodleboxError(f"{font}: not a usable TrueType font: {error}") from None
    return face


@lru_cache(maxsize=96)
def picture(path: Path, w: int, h: int, tint: str | None = None) -> Surface:
    """Fitted within `w` x `h`. A tint recolours a black icon."""
    if DATA in path.parents:  # our own SVG is plain enough for SDL, which is quicker
        surface = _native(pygame.image.load_sized_svg(path, (w, h)))
    else:
        surface = _native(pygame.image.frombytes(*fitted_rgba(path, w, h), "RGBA"))
    if tint:
        surface.fill(tint, special_flags=pygame.BLEND_RGB_MAX)
    return surface


@lru_cache(maxsize=24)
def photo(jpeg: bytes, w: int, h: int) -> Surface:
    return _fitted(pygame.image.load(io.BytesIO(jpeg)), w, h)


@lru_cache(maxsize=128)
def disc(radius: int, colour: str) -> Surface:
    surface = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    surface.fill(colour)
    surface.blit(_disc_mask(radius), (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return surface


@lru_cache(maxsize=64)
def _disc_mask(radius: int) -> Surface:
    large = Surface((8 * radius, 8 * radius), pygame.SRCALPHA)
    large.fill((255, 255, 255, 0))
    pygame.draw.circle(large, "white", (4 * radius, 4 * radius), 4 * radius)
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))


def _native(source: Surface) -> Surface:
    """In the display's own byte order, which blits fastest."""
    surface = Surface(source.get_size(), pygame.SRCALPHA)
    surface.blit(source, (0, 0))
    return surface


def _fitted(source: Surface, w: int, h: int) -> Surface:
    return pygame.transform.smoothscale(_native(source), source.get_rect().fit(0, 0, w, h).size)


def _wrapped(text: str, face: pygame.font.Font, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.replace("\n", " ").split(" "):
        if lines and face.size(f"{lines[-1]} {word}")[0] <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
