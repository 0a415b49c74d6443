"""The staff screen and the ways to it: the key switch, or a held corner and then the PIN."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from doodlebox.ipc.protocol import SetVolume, ShutDown
from doodlebox.kiosk.input.touch import Contact, Stage
from doodlebox.kiosk.screens.base import Backstage, Notice, Screen
from doodlebox.kiosk.screens.hardware import TestScreen
from doodlebox.kiosk.ui.page import Button, Page

if TYPE_CHECKING:
    from doodlebox.kiosk.app import Kiosk

HOLD_S = 4
CORNER = 90
PIN_TRIES = 3
PIN_LOCKOUT_S = 120
CONFIRM_AFTER_S = 0.6  # so that a double tap is not a confirmation
VOLUME_STEP = 10


@dataclass
class PinGuard:
    misses: int = 0
    locked_until: float = -1


class WaitingScreen(Screen):
    """Between visits. One finger held in the top left corner opens the PIN pad."""

    in_visit = False
    _held_at: float | None = None

    def touch(self, contact: Contact) -> None:
        kiosk = self.kiosk
        in_corner = max(contact.at.real, contact.at.imag) < CORNER * kiosk.layout.unit
        if not in_corner or len(kiosk.touch.down) != 1:
            self._held_at = None
        elif contact.stage is Stage.DOWN:
            self._held_at = kiosk.now

    def update(self) -> None:
        kiosk = self.kiosk
        held = self._held_at is not None and kiosk.now - self._held_at > HOLD_S
        if held and kiosk.settings.staff.pin and kiosk.now > kiosk.pin_guard.locked_until:
            kiosk.touched_at = kiosk.now
            kiosk.show(PinScreen(kiosk))


class PinScreen(Backstage):
    _typed = ""

    def build(self, page: Page) -> None:
        room = page.heading("•" * len(self._typed) or "PIN", 40)
        keys = room.centred(420 * page.unit, 420 * page.unit).grid(3, 4, page.gap)
        for box, digit in zip([*keys[:9], keys[10]], "1234567890", strict=True):
            page.button(box, Button(digit, None, partial(self._type, digit), label=digit))
        page.controls(Button("back", "back", self.kiosk.reset))

    def _type(self, digit: str) -> None:
        kiosk, guard = self.kiosk, self.kiosk.pin_guard
        self._typed += digit
        if self._typed == kiosk.settings.staff.pin:
            guard.misses = 0
            kiosk.open_staff()
        elif len(self._typed) >= len(kiosk.settings.staff.pin or ""):
            self._typed, guard.misses = "", guard.misses + 1
            if guard.misses % PIN_TRIES == 0:
                guard.locked_until = kiosk.now + PIN_LOCKOUT_S
                kiosk.reset()


class StaffScreen(Backstage):
    def __init__(self, kiosk: "Kiosk") -> None:
        super().__init__(kiosk)
        self._asked, self._asked_at = "", 0.0

    def build(self, page: Page) -> None:
        kiosk, u, text = self.kiosk, page.unit, page.language.text
        volume, rest = page.heading(text("staff")).top(76 * u, page.gap)
        less, volume = volume.left(96 * u, page.gap)
        more, volume = volume.right(96 * u, page.gap)
        page.button(less, Button("less", "less", partial(self._turn, -VOLUME_STEP), label=""))
        page.button(more, Button("more", "more", partial(self._turn, VOLUME_STEP), label=""))
        label, bar = page.panel(volume).inset(16 * u, 10 * u).top(36 * u)
        page.text(label, f"{text('volume')} {kiosk.orders.volume}%", 22)
        page.bar(bar, kiosk.orders.volume / 100, page.theme.accent)
        buttons = (
            Button("lock", "clear", lambda: kiosk.show(CleaningScreen(kiosk))),
            Button("test", "tools", lambda: kiosk.show(TestScreen(kiosk))),
            self._with_confirmation(page, "reset_boards", "trophy", self._reset_boards),
            self._with_confirmation(page, "shut_down", "sleep", self._shut_down),
        )
        for box, button in zip(rest.tiles(len(buttons), page.gap), buttons, strict=True):
            page.button(box, button)
        page.controls(Button("done", "done", kiosk.reset, primary=True))

    def _with_confirmation(
        self, page: Page, name: str, icon: str, action: Callable[[], None]
    ) -> Button:
        def tap() -> None:
            if self._asked != name:
                self._asked, self._asked_at = name, self.kiosk.now
            elif self.kiosk.now - self._asked_at > CONFIRM_AFTER_S:
                action()
                self.kiosk.reset()

        asked = self._asked == name
        return Button(name, icon, tap, asked, page.language.text("confirm" if asked else name))

    def _turn(self, step: int) -> None:
        kiosk = self.kiosk
        volume = min(max(kiosk.orders.volume + step, 0), 100)
        kiosk.obey(kiosk.orders.model_copy(update={"volume": volume}))
        kiosk.services.tell_watchdog(SetVolume(volume=volume))

    def _reset_boards(self) -> None:
        self.kiosk.services.disk_worker.submit(self.kiosk.services.scores.reset_boards)

    def _shut_down(self) -> None:
        self.kiosk.services.tell_watchdog(ShutDown())


class CleaningScreen(Notice):
    icon, text, lasts_s = "lock", "cleaning", 60
    shows_countdown = True
