"""Buttons that act only on a second touch, and then close the staff's screens."""

from collections.abc import Callable

from doodlebox.game.events import Choice
from doodlebox.kiosk.screens.base import Context
from doodlebox.kiosk.ui.page import Button, Page

CONFIRM_AFTER_S = 0.6  # so that a double tap is not a confirmation


class Confirming:
    def __init__(self, context: Context) -> None:
        self._context, self._asked, self._asked_at = context, "", 0.0

    def button(self, page: Page, name: str, icon: str, action: Callable[[], None]) -> Button:
        def tap() -> None:
            if self._asked != name:
                self._asked, self._asked_at = name, self._context.now
            elif self._context.now - self._asked_at > CONFIRM_AFTER_S:
                action()
                self._context.send(Choice.LEAVE)

        asked = self._asked == name
        return Button(name, icon, tap, asked, page.language.text("confirm" if asked else name))
