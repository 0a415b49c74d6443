"""Pictures and rounded corners as surfaces, each made once."""

import cmath
import io
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from doodlebox.config import contrast
from doodlebox.config.pictures import fitted_rgba
from doodlebox.storage.home import DATA

HALO_SHARE = 1 / 32  # of a picture's side

mix = lru_cache(maxsize=256)(contrast.mix)


@lru_cache(maxsize=64)
def icon(name: str) -> Path:
    return DATA / "icons" / f"{name}.svg"


@lru_cache(maxsize=96)
def picture(
    path: Path, w: int, h: int, tint: str | None = None, halo: bool = False, flipped: bool = False
) -> Surface:
    """Fitted within `w` x `h`. A tint recolours a black icon."""
    if DATA in path.parents:  # our own SVG is plain enough for SDL, which is quicker
        surface = _native(pygame.image.load_sized_svg(path, (w, h)))
    else:
        surface = _native(pygame.image.frombytes(*fitted_rgba(path, w, h), "RGBA"))
    if tint:
        surface.fill(tint, special_flags=pygame.BLEND_RGB_MAX)
    surface = _with_halo(surface) if halo else surface
    return pygame.transform.flip(surface, True, False) if flipped else surface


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


def _with_halo(image: Surface) -> Surface:
    """A white edge, like a sticker's, which keeps black outlines visible on a dark ground."""
    white, edged = image.copy(), Surface(image.get_size(), pygame.SRCALPHA)
    white.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    reach = max(min(image.get_size()) * HALO_SHARE, 1)
    for turn in range(12):
        shift = cmath.rect(reach, turn * cmath.tau / 12)
        edged.blit(white, (round(shift.real), round(shift.imag)), None, pygame.BLEND_RGBA_MAX)
    edged.blit(image)
    return edged


def _native(source: Surface) -> Surface:
    """In the display's own byte order, which blits fastest."""
    surface = Surface(source.get_size(), pygame.SRCALPHA)
    surface.blit(source, (0, 0))
    return surface


def _fitted(source: Surface, w: int, h: int) -> Surface:
    return pygame.transform.smoothscale(_native(source), source.get_rect().fit(0, 0, w, h).size)
