"""Fingers and the mouse as one kind of contact, in the picture's own pixels."""

import struct
from collections.abc import Hashable
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

import pygame

MOUSE = "mouse"
DIRECT_INPUT, CONTACT_SLOTS = 1 << 1, 1 << 0x2F  # INPUT_PROP_DIRECT and ABS_MT_SLOT
# Finger places run from 0 to 1; these undo a clockwise turn of the picture about the middle.
UNTURN = {0: 1, 90: -1j, 180: -1, 270: 1j}


class Stage(Enum):
    DOWN = auto()
    MOVE = auto()
    UP = auto()


FINGER_STAGES = {
    pygame.FINGERDOWN: Stage.DOWN,
    pygame.FINGERMOTION: Stage.MOVE,
    pygame.FINGERUP: Stage.UP,
}
MOUSE_STAGES = {
    pygame.MOUSEBUTTONDOWN: Stage.DOWN,
    pygame.MOUSEMOTION: Stage.MOVE,
    pygame.MOUSEBUTTONUP: Stage.UP,
}


class Contact(NamedTuple):
    stage: Stage
    who: Hashable
    at: complex


class Touch:
    def __init__(
        self, size: tuple[int, int], rotation: int = 0, *, multitouch: bool = False
    ) -> None:
        """`size` is the picture's, as the visitor sees it."""
        self._size, self._unturn = size, UNTURN[rotation]
        self._panel = size[::-1] if rotation % 180 else size
        self.down: set[Hashable] = set()
        self._is_multitouch, self._is_mouse = multitouch, False

    @property
    def takes_two_hands(self) -> bool:
        return self._is_multitouch and not self._is_mouse

    def contact(self, event: pygame.Event) -> Contact | None:
        who: Hashable
        if stage := FINGER_STAGES.get(event.type):
            who, x, y = (event.touch_id, event.finger_id), event.x, event.y
        elif (stage := MOUSE_STAGES.get(event.type)) and not _is_noise(event):
            who, x, y = MOUSE, event.pos[0] / self._panel[0], event.pos[1] / self._panel[1]
        else:
            return None
        if stage is Stage.DOWN:
            self.down.add(who)
            self._is_mouse = who == MOUSE
            self._is_multitouch |= len(self.down - {MOUSE}) > 1
        elif who not in self.down:
            return None
        elif stage is Stage.UP:
            self.down.remove(who)
        at = complex(x - 0.5, y - 0.5) * self._unturn + 0.5 + 0.5j
        return Contact(stage, who, complex(at.real * self._size[0], at.imag * self._size[1]))


def has_multitouch_panel(root: Path = Path("/")) -> bool:
    """SDL does not say how many contacts a panel takes, but Linux does."""
    for device in root.glob("sys/class/input/input*"):
        with suppress(OSError, ValueError):
            properties, axes = (_bits(device / name) for name in ("properties", "capabilities/abs"))
            if properties & DIRECT_INPUT and axes & CONTACT_SLOTS:
                return True
    return False


def _bits(path: Path) -> int:
    """The kernel writes a bitmap as machine words in hexadecimal, the highest first."""
    digits = 2 * struct.calcsize("L")
    return int("".join(word.zfill(digits) for word in path.read_text().split()), 16)


def _is_noise(event: pygame.Event) -> bool:
    """In a window SDL repeats each finger as a mouse; and only the left button draws."""
    other_button = getattr(event, "button", pygame.BUTTON_LEFT) != pygame.BUTTON_LEFT
    return other_button or getattr(event, "touch", False)
