"""From the panel's events to strokes."""
