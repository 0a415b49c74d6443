"""Sketches as an SVG picture."""

from collections.abc import Sequence
from html import escape

import numpy as np

from doodlebox.sketch.strokes import Points, Sketch

SIDE_PX, MARGIN_PX, BRUSH_PX = 512, 32, 8


def svg(title: str, sketch: Sketch, colours: Sequence[str], brush_px: int = BRUSH_PX) -> str:
    """Fitted to the picture, with a colour for each stroke."""
    lines = sketch.fitted(SIDE_PX / 2 * (1 + 1j), SIDE_PX - 2 * MARGIN_PX).lines()
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{SIDE_PX}" height="{SIDE_PX}" '
        f'viewBox="0 0 {SIDE_PX} {SIDE_PX}" fill="none" stroke-width="{brush_px}" '
        'stroke-linecap="round" stroke-linejoin="round">',
        f"<title>{escape(title)}</title>",
        *(_path(line, colour) for line, colour in zip(lines, colours, strict=True)),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _path(line: Points, colour: str) -> str:
    points = np.resize(line, max(len(line), 2)).tolist()  # a dot needs two ends to show
    steps = " L".join(f"{point.real:.1f} {point.imag:.1f}" for point in points)
    return f'<path stroke="{escape(colour)}" d="M{steps}"/>'
