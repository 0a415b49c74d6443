"""Screens that only say one thing."""

import math

from doodlebox.config.settings import Action
from doodlebox.game.events import Choice
from doodlebox.ipc.protocol import Phase
from doodlebox.kiosk.screens.base import Detour, Notice, Screen
from doodlebox.kiosk.ui.elements import Hotspot
from doodlebox.kiosk.ui.page import Button, Page


class IdleScreen(Detour):
    """Whoever touches it may be a newcomer, so only Keep playing shows the ink again."""

    def press(self, action: Action) -> None:
        if action is Action.START:
            self._begin_anew()

    def build(self, page: Page) -> None:
        left_s = self.context.visit.warning_left_s(self.context.now)
        page.notice("wave", "still_there", str(math.ceil(left_s)))
        page.controls(
            Button("new_player", "people", self._begin_anew, primary=True),
            Button("touch_to_stay", "free", self.sending(Choice.STAY), primary=True),
        )

    def _begin_anew(self) -> None:
        self.context.send(Choice.LEAVE)
        self.context.send(Choice.MENU)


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
