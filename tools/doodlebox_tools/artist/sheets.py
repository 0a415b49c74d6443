"""Contact sheets: a recogniser passes drawings that a child would not name, so one must look."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from doodlebox.sketch.strokes import Sketch

TILE_PX, TITLE_PX, GAP_PX, SUPERSAMPLE = 96, 18, 24, 3
EACH, ACROSS, DOWN = 4, 4, 11  # drawings of a word; words on a sheet
INK, GIVEN_INK = "#1d2433", "#e8590c"

# A drawing, and how many of its strokes the artist was given.
Tile = tuple[Sketch, int]


def save_sheets(tiles: Mapping[str, Sequence[Tile]], folder: Path, name: str) -> None:
    words, cell = list(tiles), (EACH * TILE_PX + GAP_PX, TILE_PX + TITLE_PX)
    folder.mkdir(parents=True, exist_ok=True)
    for page, first in enumerate(range(0, len(words), ACROSS * DOWN), 1):
        shown = words[first : first + ACROSS * DOWN]
        sheet = Image.new("RGB", (ACROSS * cell[0], -(-len(shown) // ACROSS) * cell[1]), "white")
        for place, word in enumerate(shown):
            left, top = place % ACROSS * cell[0], place // ACROSS * cell[1]
            ImageDraw.Draw(sheet).text(
                (left + 6, top + 2), word, "#1864ab", ImageFont.load_default(14)
            )
            for column, tile in enumerate(tiles[word][:EACH]):
                sheet.paste(_picture(*tile), (left + column * TILE_PX, top + TITLE_PX))
        sheet.save(folder / f"{name}-{page}.png")


def _picture(sketch: Sketch, given: int) -> Image.Image:
    side = TILE_PX * SUPERSAMPLE
    picture = Image.new("RGB", (side, side), "white")
    pen, width = ImageDraw.Draw(picture), 2 * SUPERSAMPLE
    for number, line in enumerate(sketch.fitted(side / 2 * (1 + 1j), side * 0.88).lines()):
        points = [(point.real, point.imag) for point in line.tolist()]
        colour = GIVEN_INK if number < given else INK
        pen.line(points, colour, width, "curve")
        for end in (points[0], points[-1]):
            pen.circle(end, width / 2, colour)
    return picture.reduce(SUPERSAMPLE)
