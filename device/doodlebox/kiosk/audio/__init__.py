"""The voice and the chimes."""
