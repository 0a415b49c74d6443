"""The pygame kiosk: touch in, screens and sound out."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
