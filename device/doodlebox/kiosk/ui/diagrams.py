"""The pictures of "How did it guess?". Each is a square, `side` pixels across."""

import io
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, pairwise, product

import numpy as np
import pygame
from pygame import Surface

from doodlebox.kiosk.ui import art, ink
from doodlebox.recognition import bundle
from doodlebox.sketch import raster
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.word_book import TaughtWord, WordBook

# Fixed, since the text names them; and told apart with any colour blindness.
FIRST_INK, LAST_INK = (32, 96, 223), (245, 130, 13)
LAYERS = (4, 6, 6, 3)  # dots in the picture of a network


def pixels(seen: raster.Raster, paper: str, side: int) -> Surface:
    """The network's input, enlarged, with its progress channel as colour."""
    cover = seen[..., raster.INK, None] / raster.FULL_SCALE
    late = (seen[..., raster.PROGRESS, None] / np.maximum(seen[..., raster.INK, None], 1) + 1) / 2
    colour = np.multiply(FIRST_INK, 1 - late.clip(0, 1)) + np.multiply(LAST_INK, late.clip(0, 1))
    blank = np.array(pygame.Color(art.mix(paper, "#888888", 0.1))[:3])
    small = pygame.surfarray.make_surface(
        (blank + (colour - blank) * cover).swapaxes(0, 1).astype(np.uint8)
    )
    cell = max(side // len(seen), 1)
    image = pygame.transform.scale_by(small, cell)
    for line in range(0, image.get_width(), cell):
        image.fill(paper, (line, 0, 1, side))
        image.fill(paper, (0, line, side, 1))
    return image


def thumbnail(
    sketch: Sketch, colour: str, side: int, share: float = 1, boldness: float = 1
) -> Surface:
    """The first `share` of the ink, placed as it lies within the whole drawing."""
    image = Surface((side, side), pygame.SRCALPHA)
    ink.stamp(
        image,
        _fitted(sketch, side).first_share(share),
        colour,
        max(side / 110, min(boldness * side / 110, 2.0), 1.0),
    )
    return image


def key_lines(
    sketch: Sketch, parts: Sequence[tuple[int, float]], faint: str, strong: str, side: int
) -> Surface:
    """`parts` has each run of lines, as their count, with its weight from 0 to 1."""
    image, layer = (Surface((side, side), pygame.SRCALPHA) for _ in range(2))
    lines = _fitted(sketch, side).lines()
    for count, weight in parts:
        part, lines, weight = Sketch.from_lines(lines[:count]), lines[count:], round(weight, 1)
        radius = side / 280 * (1.2 + 5 * weight)
        area = ink.stamp(layer, part, art.mix(faint, strong, weight), radius).clip(layer.get_rect())
        image.blit(layer, area, area)  # by way of a layer, since stamps of two colours would mix
        layer.fill(0, area)
    return image


def average(model: bundle.Bundle, label: int, colour: str, side: int) -> Surface:
    sheet = pygame.image.load(io.BytesIO(model.files[bundle.AVERAGES_FILE]))
    tile_px = sheet.get_width() // bundle.AVERAGES_ACROSS
    row, column = divmod(label, bundle.AVERAGES_ACROSS)
    tile = sheet.subsurface(column * tile_px, row * tile_px, tile_px, tile_px)
    image = Surface(tile.get_size(), pygame.SRCALPHA)
    image.fill(colour)
    # Squared, so that the lines most people share stand out of the haze.
    pygame.surfarray.pixels_alpha(image)[:] = (pygame.surfarray.array_red(tile) / 255) ** 2 * 255
    return pygame.transform.smoothscale(image, (side, side))


def examples(book: WordBook, taught: TaughtWord, colour: str, side: int) -> Surface:
    """A taught word's examples, one on top of another."""
    image = Surface((side, side), pygame.SRCALPHA)
    for example in book.examples_of(taught):
        layer = thumbnail(example, colour, side)
        layer.set_alpha(max(round(255 / taught.count**0.5), 1))
        image.blit(layer, (0, 0))
    return image


@lru_cache(maxsize=8)
def network(
    w: int, h: int, lit: int, colours: tuple[str, str, str], downwards: bool, mirrored: bool
) -> Surface:
    """Layers of dots, each wired to the next. Of the first `lit` layers, some dots are alight."""
    wire, dot, light = colours
    along, across = (h, w) if downwards else (w, h)
    radius = round(min(along / 22, across / 16))
    layers = [
        along * (index + 0.5) / len(LAYERS)
        + 1j * (across / 2 + (np.arange(count) - (count - 1) / 2) * across / max(LAYERS))
        for index, count in enumerate(LAYERS)
    ]
    layers = [1j * layer.conj() if downwards else layer for layer in layers]
    image = Surface((w, h), pygame.SRCALPHA)
    image.fill((*pygame.Color(wire).rgb, 0))  # or the smoothing would blend the wires with black
    for tail, head in chain.from_iterable(product(*pair) for pair in pairwise(layers)):
        pygame.draw.aaline(image, wire, (tail.real, tail.imag), (head.real, head.imag))
    for index, layer in enumerate(layers):
        for number, at in enumerate(layer):
            is_lit = index < lit and (number + index) % 3 == 1
            for size, colour in ((radius, dot), (round(radius * 0.7), light if is_lit else wire)):
                image.blit(art.disc(size, colour), (round(at.real) - size, round(at.imag) - size))
    return pygame.transform.flip(image, mirrored, False)


def _fitted(sketch: Sketch, side: int) -> Sketch:
    return sketch.fitted(complex(side, side) / 2, side * 0.88)
