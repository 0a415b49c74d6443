"""Fingers and the mouse as one kind of contact, in the picture's own pixels."""

from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

import pygame

MOUSE = "mouse"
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
    def __init__(self, size: tuple[int, int], rotation: int = 0) -> None:
        """`size` is the picture's, as the visitor sees it."""
        self._size, self._unturn = size, UNTURN[rotation]
        self._panel = size[::-1] if rotation % 180 else size
        self.down: set[Hashable] = set()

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
        elif who not in self.down:
            return None
        elif stage is Stage.UP:
            self.down.remove(who)
        at = complex(x - 0.5, y - 0.5) * self._unturn + 0.5 + 0.5j
        return Contact(stage, who, complex(at.real * self._size[0], at.imag * self._size[1]))


def _is_noise(event: pygame.Event) -> bool:
    """In a window SDL repeats each finger as a mouse; and only the left button draws."""
    other_button = getattr(event, "button", pygame.BUTTON_LEFT) != pygame.BUTTON_LEFT
    return other_button or getattr(event, "touch", False)
