"""Text as a surface: wrapped into even lines, at the largest size that fits its box."""

from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from doodlebox.kiosk.ui.runs import runs
from doodlebox.kiosk.ui.typefaces import Typeface, sized
from doodlebox.languages.scripts import runs_leftwards, scripts_in

LINE_HEIGHT = 1.18  # in sizes; a line with tall letters or stacked marks takes more
SMALLEST_PX = 4
UNSPACED = {"Hani", "Kana", "Hang"}  # scripts in which a line may end without a space
WHOLE_WORDS_SHARE = 0.75  # such a text shrinks this far before it is broken between spaces


class Lettering(NamedTuple):
    surface: Surface
    size_px: int


@lru_cache(maxsize=192)
def lettering(
    text: str, typeface: Typeface, size_px: int, colour: str, w: int, h: int, align: float
) -> Lettering:
    typeface = _suited(typeface, text)
    pieces, size_px = _fitted(text, typeface, size_px, w, h)
    while True:
        lines = _evenly_wrapped(pieces, typeface, size_px, w)
        images = [_line_image(line, typeface, size_px, colour) for line in lines]
        height = sum(image.get_height() for image in images)
        if height <= h or size_px <= SMALLEST_PX:
            break
        size_px = max(min(size_px - 1, size_px * h // height + 1), SMALLEST_PX)
    width, top = max(image.get_width() for image in images), 0
    surface = Surface((width, height), pygame.SRCALPHA)
    for image in images:
        place = (round((width - image.get_width()) * align), top)
        surface.blit(image, place, special_flags=pygame.BLEND_RGBA_MAX)
        top += image.get_height()
    return Lettering(surface, size_px)


@lru_cache(maxsize=128)
def unwrapped_width(text: str, typeface: Typeface, size_px: int) -> int:
    return _width(text, _suited(typeface, text), size_px)


def _suited(typeface: Typeface, text: str) -> Typeface:
    """A caption or a name need not be in the page's language."""
    first_letter = next(filter(str.isalpha, text), " ")
    return typeface._replace(
        language="ja" if "Kana" in scripts_in(text) else typeface.language,
        right_to_left=typeface.right_to_left or runs_leftwards(first_letter),
    )


def _fitted(text: str, typeface: Typeface, size_px: int, w: int, h: int) -> tuple[list[str], int]:
    """The pieces that lines may be made of, each with the space after it, and their size."""

    def largest_for(pieces: list[str]) -> int:
        def fits(size: int) -> bool:
            lines = _wrapped(pieces, typeface, size, w)
            is_low_enough = round(size * LINE_HEIGHT) * len(lines) <= h
            return is_low_enough and all(_width(line, typeface, size) <= w for line in lines)

        return _largest(min(size_px, int((h + 0.5) / LINE_HEIGHT)), fits)

    text = text.replace("\n", " ")
    words = [f"{word} " for word in text.split(" ")]
    size = largest_for(words)
    if size < size_px * WHOLE_WORDS_SHARE and UNSPACED & scripts_in(text):
        from unicode_segmentation_rs import line_break_units

        units = line_break_units(text)
        if (larger := largest_for(units)) * WHOLE_WORDS_SHARE > size or len(words) == 1:
            return units, larger
    return words, size


def _largest(size_px: int, fits: Callable[[int], bool]) -> int:
    sizes = range(size_px, SMALLEST_PX, -1)
    if sizes and fits(size_px):
        return size_px
    return max(size_px - bisect_left(sizes, True, key=fits), SMALLEST_PX)


def _evenly_wrapped(pieces: list[str], typeface: Typeface, size_px: int, w: int) -> list[str]:
    def widest(lines: list[str]) -> int:
        return max(_width(line, typeface, size_px) for line in lines)

    lines = _wrapped(pieces, typeface, size_px, w)
    while len(lines) > 1:
        evener = _wrapped(pieces, typeface, size_px, widest(lines) - 1)
        if len(evener) > len(lines) or widest(evener) >= widest(lines):
            break
        lines = evener
    return lines


def _wrapped(pieces: list[str], typeface: Typeface, size_px: int, w: int) -> list[str]:
    lines: list[str] = []
    for piece in pieces:
        if lines and _width((lines[-1] + piece).rstrip(" "), typeface, size_px) <= w:
            lines[-1] += piece
        else:
            lines.append(piece)
    return [line.rstrip(" ") for line in lines]


@lru_cache(maxsize=256)
def _width(line: str, typeface: Typeface, size_px: int) -> int:
    return sum(run.font(size_px).size(run.text)[0] for run in runs(line, typeface))


def _line_image(line: str, typeface: Typeface, size_px: int, colour: str) -> Surface:
    """Every run stands on the main font's baseline."""
    main, pitch = sized(typeface.main_font, size_px), round(size_px * LINE_HEIGHT)
    margin = size_px  # for ink beyond the usual height
    baseline = margin + main.get_ascent() - (main.get_height() - pitch) // 2
    image, left = Surface((_width(line, typeface, size_px), pitch + 2 * margin), pygame.SRCALPHA), 0
    for run in runs(line, typeface):
        font = run.font(size_px)
        if font.size(run.text)[0]:  # SDL refuses to draw what has no width
            drawn = font.render(run.text, True, colour)
            place = (left, baseline - font.get_ascent())
            image.blit(drawn, place, special_flags=pygame.BLEND_RGBA_MAX)
            left += drawn.get_width()
    usual, ink = pygame.Rect(0, margin, image.get_width(), pitch), image.get_bounding_rect(32)
    return image.subsurface(usual.union(ink) if ink else usual)
