"""Which sound cards lead to a speaker."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

LISTED_CARD = re.compile(r"^\s*(\d+) \[([^\s\]]+)", re.MULTILINE)
HDMI_PORTS = {"vc4hdmi": "HDMI-A-1", "vc4hdmi0": "HDMI-A-1", "vc4hdmi1": "HDMI-A-2"}
JACK = "Headphones"


class SoundCard(NamedTuple):
    name: str  # ALSA's
    changed_ns: int  # moves when it is plugged in again, and when udev lets us use it


def sound_cards(root: Path = Path("/")) -> list[SoundCard]:
    """Best first. A card that someone fitted beats the Pi's own, which may lead nowhere."""
    try:
        listed = (root / "proc/asound/cards").read_text(errors="replace")
    except OSError:
        return []
    ranked = []
    for number, name in LISTED_CARD.findall(listed):
        with suppress(OSError):  # a microphone or a camera has no playback device
            card = SoundCard(name, (root / f"dev/snd/pcmC{number}D0p").stat().st_ctime_ns)
            # Some microphones can play too, through a socket for headphones.
            records = (root / f"dev/snd/pcmC{number}D0c").exists()
            if name not in HDMI_PORTS or _is_connected(HDMI_PORTS[name], root):
                ranked.append((name in HDMI_PORTS, name == JACK, records, int(number), card))
    return [entry[-1] for entry in sorted(ranked)]


def _is_connected(port: str, root: Path) -> bool:
    states = root.glob(f"sys/class/drm/card*-{port}/status")
    return any(state.read_text().strip() == "connected" for state in states)
