"""Which sound card to play through."""

import re
from pathlib import Path


def best_sound_card(root: Path = Path("/")) -> str | None:
    """Its ALSA name. A card that someone fitted beats the Pi's own, which may lead nowhere."""
    try:
        listed = (root / "proc/asound/cards").read_text(errors="replace")
    except OSError:
        return None
    names: list[str] = re.findall(r"^\s*\d+ \[([^\s\]]+)", listed, re.MULTILINE)
    return min(names, key=lambda n: (n.startswith("vc4hdmi"), n == "Headphones"), default=None)
