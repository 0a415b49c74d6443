"""Cuts a line into runs, each of one font, script and direction, in order from the left."""

import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame

from doodlebox.kiosk.ui.typefaces import Typeface, font_for, sized
from doodlebox.languages.fonts import FontFile
from doodlebox.languages.scripts import JOINERS, is_invisible, runs_leftwards, script_of


class Run(NamedTuple):
    text: str  # in the order of reading
    file: FontFile
    script: str
    leftwards: bool

    def font(self, size_px: int) -> pygame.font.Font:
        """Set up for HarfBuzz to shape this run."""
        font = sized(self.file, size_px)
        font.set_script(self.script)
        font.set_direction(pygame.DIRECTION_RTL if self.leftwards else pygame.DIRECTION_LTR)
        return font


@lru_cache(maxsize=512)
def runs(line: str, typeface: Typeface) -> tuple[Run, ...]:
    if not any(map(runs_leftwards, line)):
        return tuple(_by_font(line, typeface, leftwards=False))
    from bidi import get_display

    shown = str(get_display(line, base_dir="R" if typeface.right_to_left else "L"))
    found: list[Run] = []
    for leftwards, group in groupby(_clusters(shown), _joins_leftwards):
        step = -1 if leftwards else 1  # HarfBuzz joins letters in the order of reading
        found += _by_font("".join(list(group)[::step]), typeface, leftwards=leftwards)[::step]
    return tuple(found)


def _clusters(text: str) -> list[str]:
    """Each letter with its marks, which follow it whichever way the text runs."""
    clusters: list[str] = []
    for letter in text:
        if clusters and _is_mark(letter):
            clusters[-1] += letter
        else:
            clusters.append(letter)
    return clusters


def _joins_leftwards(cluster: str) -> bool:
    return runs_leftwards(cluster[0]) or cluster[0] in JOINERS


def _is_mark(letter: str) -> bool:
    return unicodedata.category(letter).startswith("M")


def _by_font(text: str, typeface: Typeface, *, leftwards: bool) -> list[Run]:
    found: list[Run] = []
    for letter in text:
        if is_invisible(letter) and not (found and letter in JOINERS):
            continue
        file = font_for(letter, typeface)
        if letter.isspace() and not file:
            letter = " "
        run = Run(letter, file or typeface.main_font, script_of(letter), leftwards)
        is_attached = letter == " " or letter in JOINERS or _is_mark(letter)
        if found and (is_attached or run[1:] == found[-1][1:]):
            found[-1] = found[-1]._replace(text=found[-1].text + letter)
        else:
            found.append(run)
    return found
