"""Strokes, the files that hold them, and the rasteriser."""
