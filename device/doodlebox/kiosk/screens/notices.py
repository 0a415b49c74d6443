"""Screens that only say one thing."""

import math
from typing import TYPE_CHECKING

from doodlebox.config.settings import Action
from doodlebox.ipc.protocol import Phase
from doodlebox.kiosk.input.touch import Contact
from doodlebox.kiosk.screens.base import Detour, Notice, Screen
from doodlebox.kiosk.screens.staff import WaitingScreen
from doodlebox.kiosk.ui.elements import Hotspot
from doodlebox.kiosk.ui.page import Button, Page

if TYPE_CHECKING:
    from doodlebox.kiosk.app import Kiosk


class IdleScreen(Detour):
    in_visit = False

    def __init__(self, kiosk: "Kiosk", origin: Screen, warning_s: float) -> None:
        super().__init__(kiosk, origin)
        self._warning_s = warning_s
        kiosk.say("still_there")

    def touch(self, contact: Contact) -> None:
        self.back()

    def press(self, action: Action) -> None:
        self.back()

    def update(self) -> None:
        if self.age_s >= self._warning_s:
            self.kiosk.reset()

    def build(self, page: Page) -> None:
        page.notice("wave", "still_there", str(math.ceil(self._warning_s - self.age_s)))
        page.controls(Button("touch_to_stay", "point", self.back, primary=True))


class GoodbyeScreen(Notice):
    """Gives the next in the queue time to step up."""

    icon, text, lasts_s = "party", "goodbye", 5

    def __init__(self, kiosk: "Kiosk") -> None:
        super().__init__(kiosk)
        kiosk.say(self.text)


class FaultScreen(Notice):
    icon, text, lasts_s = "tools", "fault", 2


class ClosedScreen(WaitingScreen):
    """A touch still starts a game: the clock may be wrong, and whoever is here may as well play."""

    @property
    def phase(self) -> Phase:
        return Phase.CLOSED

    def press(self, action: Action) -> None:
        self.kiosk.open_menu()

    def update(self) -> None:
        if self.kiosk.orders.is_open:
            self.kiosk.reset()
        super().update()

    def build(self, page: Page) -> None:
        page.notice("sleep", "closed")
        page.add(Hotspot(page.layout.screen, "start", self.kiosk.open_menu))
