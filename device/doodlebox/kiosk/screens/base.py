"""What a screen is, and the kinds that several share."""

import math
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from doodlebox.config.settings import Action
from doodlebox.ipc.protocol import Phase
from doodlebox.kiosk.input.touch import Contact
from doodlebox.kiosk.ui.page import Page

if TYPE_CHECKING:
    from doodlebox.kiosk.app import Kiosk


class Screen(ABC):
    in_visit = True  # so the idle warning and the visit's cap apply

    def __init__(self, kiosk: "Kiosk") -> None:
        self.kiosk, self.shown_at = kiosk, kiosk.now

    @property
    def age_s(self) -> float:
        return self.kiosk.now - self.shown_at

    @property
    def phase(self) -> Phase:
        return Phase.CHOOSING

    @property
    def confidence(self) -> float:
        return 0

    @abstractmethod
    def build(self, page: Page) -> None: ...

    def takes_tap_at(self, at: complex, deaf_s: float) -> bool:
        return self.age_s >= deaf_s

    def time_out(self) -> None:
        """The visit has run past its cap."""
        self.kiosk.open_menu()

    def hide(self) -> None:
        """Another screen is taking over, perhaps only for a while."""
        return

    def leave(self) -> None:
        """Count the play in hand, if there is one."""
        return

    def update(self) -> None:
        return

    def touch(self, contact: Contact) -> None:
        return

    def press(self, action: Action) -> None:
        return


class Detour(Screen):
    """A screen that goes back to the one it came from."""

    def __init__(self, kiosk: "Kiosk", origin: Screen) -> None:
        super().__init__(kiosk)
        self.origin = origin

    def back(self) -> None:
        self.kiosk.show(self.origin)

    def time_out(self) -> None:
        self.origin.time_out()

    def leave(self) -> None:
        self.origin.leave()

    def press(self, action: Action) -> None:
        if action is Action.START:
            self.back()


class Notice(Screen):
    """Says one thing and takes no touches; then the box waits for the next visitor."""

    in_visit = shows_countdown = False
    icon: str
    text: str
    lasts_s: float

    def update(self) -> None:
        if self.age_s >= self.lasts_s:
            self.kiosk.reset()

    def build(self, page: Page) -> None:
        left = str(math.ceil(self.lasts_s - self.age_s)) if self.shows_countdown else ""
        page.notice(self.icon, self.text, left)


class Backstage(Screen):
    """Closes by itself, so that it is never left open for a visitor to find."""

    in_visit = False
    left_alone_s = 30

    def update(self) -> None:
        if min(self.age_s, self.kiosk.now - self.kiosk.touched_at) > self.left_alone_s:
            self.kiosk.reset()
