"""What each LED and the backlight show. Nothing flashes more than three times a second."""

import math

from doodlebox.config.settings import Display, Light
from doodlebox.game.modes import mode_names
from doodlebox.ipc.protocol import Phase

# The fault LED blinks this many times, then pauses. docs/staff-card.md lists the same codes.
FAULT_CODES = {
    "kiosk": 1,
    "display": 2,
    "settings": 3,
    "model": 3,
    "gallery": 3,
    "words": 3,
    "learning": 3,
    "buttons": 4,
    "gpio": 4,
    "coral": 5,
    "power": 6,
}
OTHER_FAULT_CODE = 7
BLINK_S, PAUSE_S = 0.5, 2.0
CLOSED_BRIGHTNESS = 5


def fault_code(faults: dict[str, str]) -> int:
    return min((FAULT_CODES.get(name, OTHER_FAULT_CODE) for name in faults), default=0)


def levels(phase: Phase, mode: str, confidence: float, code: int, now: float) -> dict[Light, float]:
    """Brightness from 0 to 1."""
    lit = dict.fromkeys(Light, 0.0)
    flash = float(now % BLINK_S < BLINK_S / 2)
    if phase is Phase.TESTING:
        return lit | {list(Light)[int(now) % len(Light)]: 1.0}
    if phase is Phase.WON:
        lit |= {Light.START: 1.0, Light.MODE: flash, Light.CONFIDENCE: flash}
    elif phase is Phase.ATTRACT:
        lit[Light.START] = (1 - math.cos(now * 2)) / 2
    elif phase is Phase.CHOOSING:
        lit[Light.START] = 1.0
    elif phase in (Phase.DRAWING, Phase.HURRY):
        lit |= {Light.CONFIDENCE: confidence, Light.TIME: flash * (phase is Phase.HURRY)}
    if phase not in (Phase.WON, Phase.CLOSED, Phase.STARTING):
        lit[Light.MODE] = _blinks(mode_names().index(mode) + 1, now)
    lit[Light.FAULT] = _blinks(code, now)
    return lit


def backlight(phase: Phase, display: Display) -> int:
    """In percent."""
    if phase is Phase.ATTRACT:
        return min(display.idle_brightness, display.brightness)
    return CLOSED_BRIGHTNESS if phase is Phase.CLOSED else display.brightness


def _blinks(count: int, now: float) -> float:
    moment = now % (count * BLINK_S + PAUSE_S)
    return float(moment < count * BLINK_S and moment % BLINK_S < BLINK_S / 2)
