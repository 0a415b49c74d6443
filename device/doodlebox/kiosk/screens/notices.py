"""Screens that only say one thing."""

import math

from doodlebox.config.settings import Action
from doodlebox.game.events import Choice
from doodlebox.game.visit import IDLE_WARNING_S
from doodlebox.ipc.protocol import Phase
from doodlebox.kiosk.input.touch import Contact
from doodlebox.kiosk.screens.base import Detour, Notice, Screen
from doodlebox.kiosk.ui.elements import Hotspot
from doodlebox.kiosk.ui.page import Button, Page


class IdleScreen(Detour):
    def touch(self, contact: Contact) -> None:
        self.context.send(Choice.STAY)

    def press(self, action: Action) -> None:
        self.context.send(Choice.STAY)

    def build(self, page: Page) -> None:
        page.notice("wave", "still_there", str(math.ceil(IDLE_WARNING_S - self.age_s)))
        page.controls(Button("touch_to_stay", "point", self.sending(Choice.STAY), primary=True))


class GoodbyeScreen(Notice):
    """Gives the next in the queue time to step up."""

    icon, text, lasts_s = "party", "goodbye", 5


class FaultScreen(Notice):
    icon, text, lasts_s = "tools", "fault", 2


class ClosedScreen(Screen):
    """A touch still starts a game: the clock may be wrong, and whoever is here may as well play."""

    @property
    def phase(self) -> Phase:
        return Phase.CLOSED

    def press(self, action: Action) -> None:
        self.context.send(Choice.MENU)

    def update(self) -> None:
        if self.context.orders.is_open:
            self.context.send(Choice.LEAVE)

    def build(self, page: Page) -> None:
        page.notice("sleep", "closed")
        page.add(Hotspot(page.layout.screen, "start", self.sending(Choice.MENU)))
