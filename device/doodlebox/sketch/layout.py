"""The names of the layouts, apart from their reading, so that `--help` needs no numpy."""

from enum import StrEnum


class Layout(StrEnum):
    COLUMNS = "xs-ys"  # a stroke is [xs, ys] or [xs, ys, ms], as Quick, Draw! has it
    POINTS = "points"  # a stroke is [[x, y], ...]
    OFFSETS = "stroke-3"  # a drawing is [[dx, dy, lift], ...], as sketch-rnn has it
