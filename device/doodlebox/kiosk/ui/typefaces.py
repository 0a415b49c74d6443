"""Opens fonts, and finds the one that has a character."""

import mmap
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import IO, NamedTuple, cast

import pygame
import pygame.freetype

from doodlebox.errors import DoodleboxError
from doodlebox.languages import fonts
from doodlebox.languages.fonts import FontFile
from doodlebox.languages.scripts import is_invisible

FACE_OFFSETS_AT = 12  # in a font collection's header, four bytes each


class Typeface(NamedTuple):
    """How one language is set at one venue."""

    font: Path | None = None  # the venue's, which is tried first
    language: str = ""
    right_to_left: bool = False

    @property
    def main_font(self) -> FontFile:
        return FontFile(self.font) if self.font else fonts.NUNITO


@lru_cache(maxsize=4096)
def font_for(character: str, typeface: Typeface) -> FontFile | None:
    for file in (typeface.main_font, *fonts.fallbacks(character, typeface.language)):
        if file.path.is_file() and _glyph_table(file).get_metrics(character)[0]:
            return file
    return None


def missing(letters: Iterable[str], typeface: Typeface) -> str:
    """Those that would be drawn as empty boxes."""
    visible = (letter for letter in set(letters) if not (letter.isspace() or is_invisible(letter)))
    return "".join(sorted(letter for letter in visible if not font_for(letter, typeface)))


def sized(file: FontFile, size_px: int) -> pygame.font.Font:
    """Good until the next call: a file is opened once, since a CJK font is large."""
    font = _opened(file)
    if font.point_size != size_px:
        font.point_size = size_px
    return font


@cache
def _opened(file: FontFile) -> pygame.font.Font:
    pygame.font.init()
    try:
        font = pygame.font.Font(_with_face_first(file) if file.face else file.path, 16)
        font.size("A")  # a file that is no font fails only when used
    except (OSError, pygame.error) as error:
        raise DoodleboxError(f"{file.path}: not a usable TrueType font: {error}") from None
    return font


def _with_face_first(file: FontFile) -> IO[bytes]:
    """pygame.font opens only a collection's first face."""
    with file.path.open("rb") as opened:
        view = mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_COPY)
    wanted = FACE_OFFSETS_AT + 4 * file.face
    view[FACE_OFFSETS_AT : FACE_OFFSETS_AT + 4] = view[wanted : wanted + 4]
    return cast(IO[bytes], view)


@cache
def _glyph_table(file: FontFile) -> pygame.freetype.Font:
    """pygame.font cannot tell a missing glyph: it measures the empty box."""
    pygame.freetype.init()
    return pygame.freetype.Font(file.path, 16, file.face)
