"""Our text, checked by programs that we did not write: Tesseract reads it, and Pango draws it."""

import os
import shutil
import subprocess
import unicodedata
from difflib import SequenceMatcher

import numpy as np
import pygame
import pytest

from doodlebox.game.events import Choice
from doodlebox.kiosk.ui.elements import Text
from doodlebox.kiosk.ui.lettering import lettering
from doodlebox.kiosk.ui.painter import Painter
from doodlebox.kiosk.ui.typefaces import Typeface
from doodlebox.languages import fonts
from doodlebox.languages.language import load_language
from doodlebox.storage.home import DATA
from playing import robot

SIZE = (1280, 720)
TESSERACT_NAMES = {"zh": "chi_sim", "ja": "jpn", "ko": "kor", "ar": "ara", "hi": "hin"}
LEAST_READ, LEAST_OVERLAP = 0.9, 0.8
PANGO_PX = 60


def letters(text):
    return "".join(c for c in text if c.isalpha() or unicodedata.category(c) == "Mc")


def main_screens(player):
    yield
    player.kiosk.send(Choice.MENU)
    yield
    player.tap("access")
    yield
    player.ask("cat")
    yield


def cut_out_texts(player):
    """Each text in the language's own script, and its part of the screen as dark on white."""
    for _ in main_screens(player):
        player.wait(0.6)
        frame, elements = pygame.Surface(SIZE), player.kiosk.elements()
        Painter(frame, player.kiosk.settings.theme.background).paint(elements)
        for text in (e for e in elements if isinstance(e, Text) and not letters(e.text).isascii()):
            grey = pygame.surfarray.array3d(frame.subsurface(text.placed()[1])).mean(axis=2)
            ink = abs(grey - np.median(grey))
            yield text.text, np.pad(255 - 255 * ink / ink.max(), 16, constant_values=255)


@pytest.mark.skipif(not shutil.which("tesseract"), reason="needs tesseract-ocr")
@pytest.mark.parametrize(("code", "name"), TESSERACT_NAMES.items())
def test_tesseract_reads_the_main_screens(tmp_path, code, name):
    shown = dict(cut_out_texts(robot(SIZE, languages=code)))
    width = max(len(image) for image in shown.values())
    rows = [np.pad(i, ((0, width - len(i)), (0, 0)), constant_values=255) for i in shown.values()]
    sheet = np.hstack(rows).astype(np.uint8)[..., None].repeat(3, axis=2)
    pygame.image.save(pygame.surfarray.make_surface(sheet), tmp_path / "sheet.png")
    command = ["tesseract", tmp_path / "sheet.png", "-", "-l", name, "--psm", "6"]
    one_thread = os.environ | {"OMP_THREAD_LIMIT": "1"}
    read = subprocess.run(
        command, env=one_thread, capture_output=True, text=True, check=True
    ).stdout
    meant = letters("".join(shown))
    share = SequenceMatcher(None, meant, letters(read), autojunk=False).ratio()
    print(f"{code}: {share:.1%} of {len(meant)} letters in {len(shown)} texts")
    assert len(shown) > 15
    assert share > LEAST_READ, read


def ink_of(surface):
    white = pygame.Surface(surface.get_size())
    white.fill("white")
    white.blit(surface)
    ink = pygame.surfarray.array_red(white) < 128
    xs, ys = np.nonzero(ink)
    return ink[xs.min() : xs.max() + 1, ys.min() : ys.max() + 1]


def overlap_with_pango(surface, word, family, folder):
    font = f"{family} Bold {PANGO_PX}px"
    command = ["pango-view", "-q", "--hinting=none", "--font", font, "-t", word, "-o", "p.png"]
    subprocess.run(command, cwd=folder, check=True)
    inks = ink_of(surface), ink_of(pygame.image.load(folder / "p.png"))
    shape = np.maximum(*(ink.shape for ink in inks))
    ours, theirs = (np.pad(ink, [(0, more) for more in shape - ink.shape]) for ink in inks)
    return (ours & theirs).sum() / (ours | theirs).sum()


@pytest.mark.skipif(
    not (shutil.which("pango-view") and fonts.NOTO["ar"][1].path.exists()),
    reason="needs pango1.0-tools and fonts-noto-core",
)
@pytest.mark.parametrize(
    ("code", "family", "words"),
    [
        ("ar", "Noto Sans Arabic", ["السلام", "قِطَّةً", "مستشفى"]),
        ("hi", "Noto Sans Devanagari", ["लिए", "मुश्किल", "कर्मचारी", "त्रिभुज"]),
    ],
)
def test_pango_draws_the_same_shapes(tmp_path, code, family, words):
    typeface = Typeface(None, code, load_language(code, DATA).right_to_left)
    unshaped = pygame.font.init() or pygame.Font(fonts.NOTO[code][0].path, PANGO_PX)
    for word in words:
        ours = lettering(word, typeface, PANGO_PX, "#000000", 2000, 200, 0).surface
        assert overlap_with_pango(ours, word, family, tmp_path) > LEAST_OVERLAP, word
    naive = unshaped.render(words[0], True, "black")
    assert overlap_with_pango(naive, words[0], family, tmp_path) < LEAST_OVERLAP
