"""Ink thinned to its middle, and followed as a pen might have gone."""

from collections import defaultdict
from itertools import combinations

import numpy as np
from scipy import ndimage
from skimage.morphology import skeletonize

from doodlebox.sketch.simplify import simplified
from doodlebox.sketch.strokes import BadDrawingError, Sketch
from doodlebox.sketch.tracing.paper import Mask

Line = list[complex]

# In half widths of the picture's usual line.
FILLED = 1.3  # ink deeper than this is an area, or two lines that touch, and gets an outline
SPUR = 1.5  # a dead end shorter than this comes from a rough edge
SMOOTHING = 0.3
HEADING_PX = 8
MAX_BRANCHES = 5_000
SIDES = (1, -1, 1j, -1j)
CORNERS = ((1, 1j), (1, -1j), (-1, 1j), (-1, -1j))


def centre_lines(ink: Mask) -> Sketch:
    """Longest first, which is only so that a replay has somewhere to begin."""
    if not ink.any():
        return Sketch(np.zeros(0, np.complex128), np.zeros(0, np.intp), ordered=False)
    ink = np.pad(ink[ndimage.find_objects(ink.view(np.uint8))[0]], 1)
    depths, middle = ndimage.distance_transform_edt(ink), skeletonize(ink)
    half_px = min(float(np.median(depths[middle])), max(ink.shape) / 24 + 1)
    if (filled := depths > FILLED * half_px + 1).any():
        middle = skeletonize(ink & ~filled)
    branches = _branches(middle)
    if len(branches) > MAX_BRANCHES:
        raise BadDrawingError(f"it is no line drawing: it has over {MAX_BRANCHES:,} lines")
    lines = sorted(_joined(_without_spurs(branches, SPUR * half_px)), key=len, reverse=True)
    sketch = simplified(Sketch.from_lines(lines), max(SMOOTHING * half_px, 1))
    return Sketch(sketch.points, sketch.starts, ordered=False)


def _branches(middle: Mask) -> list[Line]:
    """Runs of pixels from an end or a fork to the next; then rings, which have neither."""
    rows, columns = middle.nonzero()
    pixels = dict.fromkeys((columns + 1j * rows).tolist())
    links = {
        p: [p + step for step in SIDES if p + step in pixels]
        + [
            p + x + y
            for x, y in CORNERS
            if p + x + y in pixels and p + x not in pixels and p + y not in pixels
        ]
        for p in pixels
    }
    stops = dict.fromkeys(p for p in pixels if len(links[p]) != 2)
    branches = [[p] for p in stops if not links[p]]
    for start in (*stops, *pixels):
        while links[start]:
            line = [start]
            while links[here := line[-1]] and (len(line) == 1 or here not in stops):
                line.append(links[here].pop())
                links[line[-1]].remove(here)
            branches.append(line)
    return branches


def _ends_at(branches: list[Line]) -> dict[complex, list[tuple[int, int]]]:
    """For each pixel, the branches that end there, and which of their ends: 0 or -1."""
    ends = defaultdict(list)
    for number, line in enumerate(branches):
        for end in (0, -1):
            ends[line[end]].append((number, end))
    return ends


def _without_spurs(branches: list[Line], least_px: float) -> list[Line]:
    ends = _ends_at(branches)

    def is_spur(line: Line) -> bool:
        meeting = sorted((len(ends[line[0]]), len(ends[line[-1]])))
        return len(line) < least_px and meeting[0] == 1 and meeting[1] > 2

    return [line for line in branches if not is_spur(line)] or branches


def _joined(branches: list[Line]) -> list[Line]:
    """At a fork, the two branches that run straightest through it are one stroke."""

    def heading(number: int, end: int) -> complex:
        line = branches[number]
        away = (line[:HEADING_PX][-1] if end == 0 else line[-HEADING_PX:][0]) - line[end]
        return away / (abs(away) or 1)

    onward = {}
    for meeting in _ends_at(branches).values():
        pairs = combinations(meeting, 2)
        for a, b in sorted(pairs, key=lambda pair: abs(heading(*pair[0]) + heading(*pair[1]))):
            if a not in onward and b not in onward:
                onward[a], onward[b] = b, a

    lines, taken = [], set()
    every_end = [(number, end) for number in range(len(branches)) for end in (0, -1)]
    for first in sorted(every_end, key=onward.__contains__):  # loose ends, and then rings
        line: Line = []
        entry: tuple[int, int] | None = first
        while entry and entry[0] not in taken:
            number, end = entry
            taken.add(number)
            line += branches[number][:: 1 if end == 0 else -1][bool(line) :]
            entry = onward.get((number, -1 - end))
        lines += [line] if line else []
    return lines
