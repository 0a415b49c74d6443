"""The ten digits, for a PIN."""

from collections.abc import Callable
from functools import partial

from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.ui.page import Button, Page


def keypad(page: Page, room: Box, type_digit: Callable[[str], None]) -> None:
    keys = room.centred(420 * page.unit, 420 * page.unit).grid(3, 4, page.gap)
    for box, digit in zip([*keys[:9], keys[10]], "1234567890", strict=True):
        page.button(box, Button(digit, None, partial(type_digit, digit), label=digit))
