"""The staff screen and the ways to it: the key switch, or a held corner and then the PIN."""

from functools import partial

from doodlebox.game.events import Choice
from doodlebox.ipc.protocol import SetVolume, ShutDown
from doodlebox.kiosk.input.touch import Contact, Stage
from doodlebox.kiosk.screens.base import Backstage, Context, Notice
from doodlebox.kiosk.screens.box.this_box import ThisBoxScreen
from doodlebox.kiosk.screens.confirming import Confirming
from doodlebox.kiosk.screens.hardware import TestScreen
from doodlebox.kiosk.screens.keypad import keypad
from doodlebox.kiosk.screens.learned import LearnedScreen
from doodlebox.kiosk.screens.teach_name import TeachNameScreen
from doodlebox.kiosk.ui.page import Button, Page

HOLD_S = 4
CORNER = 90
PIN_TRIES = 3
PIN_LOCKOUT_S = 120
VOLUME_STEP = 10


class StaffDoor:
    """Between visits, one finger held in the top left corner opens the PIN pad."""

    def __init__(self) -> None:
        self._held_at: float | None = None
        self._misses, self._locked_until = 0, -1.0

    def touch(self, contact: Contact, context: Context, contacts_down: int) -> None:
        in_corner = max(contact.at.real, contact.at.imag) < CORNER * context.layout.unit
        if not in_corner or contacts_down != 1:
            self._held_at = None
        elif contact.stage is Stage.DOWN:
            self._held_at = context.now

    def update(self, context: Context, *, is_waiting: bool) -> None:
        if not is_waiting:
            self._held_at = None
        held = self._held_at is not None and context.now - self._held_at > HOLD_S
        if held and context.venue.settings.staff.pin and context.now > self._locked_until:
            context.show(PinScreen(context, self))

    def try_pin(self, typed: str, context: Context) -> None:
        is_right = typed == context.venue.settings.staff.pin
        self._misses = 0 if is_right else self._misses + 1
        if is_right:
            context.show(StaffScreen(context))
        elif self._misses % PIN_TRIES == 0:
            self._locked_until = context.now + PIN_LOCKOUT_S
            context.send(Choice.LEAVE)


class PinScreen(Backstage):
    mirrors = False  # a keypad is the same the world over

    def __init__(self, context: Context, door: StaffDoor) -> None:
        super().__init__(context)
        self._door, self._typed = door, ""

    def build(self, page: Page) -> None:
        room = page.heading("•" * len(self._typed) or "PIN", 40)
        keypad(page, room, self._type)
        page.controls(Button("back", "back", self.sending(Choice.LEAVE)))

    def _type(self, digit: str) -> None:
        self._typed += digit
        if len(self._typed) >= len(self.context.venue.settings.staff.pin or ""):
            typed, self._typed = self._typed, ""
            self._door.try_pin(typed, self.context)


class StaffScreen(Backstage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._confirming = Confirming(context)

    def build(self, page: Page) -> None:
        context, u, text = self.context, page.unit, page.language.text
        volume, rest = page.heading(text("staff")).top(76 * u, page.gap)
        less, volume = volume.left(96 * u, page.gap)
        more, volume = volume.right(96 * u, page.gap)
        page.button(less, Button("less", "less", partial(self._turn, -VOLUME_STEP), label=""))
        page.button(more, Button("more", "more", partial(self._turn, VOLUME_STEP), label=""))
        label, bar = page.panel(volume).inset(16 * u, 10 * u).top(36 * u)
        page.text(label, f"{text('volume')} {context.orders.volume}%", 22)
        page.bar(bar, context.orders.volume / 100, page.theme.accent)
        learned = Button("learned", "learned", lambda: context.show(LearnedScreen(context)))
        buttons = (
            Button("teach_word", "teach", lambda: context.show(TeachNameScreen(context))),
            *([learned] if context.venue.learner else []),
            Button("lock", "clear", lambda: context.show(CleaningScreen(context))),
            Button("test", "tools", lambda: context.show(TestScreen(context))),
            self._confirming.button(page, "reset_boards", "trophy", self._reset_boards),
            self._confirming.button(page, "shut_down", "sleep", self._shut_down),
        )
        for box, button in zip(rest.tiles(len(buttons), page.gap, 1.5), buttons, strict=True):
            page.button(box, button)
        page.controls(
            Button(
                "settings", "settings", lambda: context.show(ThisBoxScreen(context, StaffScreen))
            ),
            Button("done", "done", self.sending(Choice.LEAVE), primary=True),
        )

    def _turn(self, step: int) -> None:
        context = self.context
        volume = min(max(context.orders.volume + step, 0), 100)
        context.orders = context.orders.model_copy(update={"volume": volume})
        context.services.sound.volume = volume
        context.services.tell_watchdog(SetVolume(volume=volume))

    def _reset_boards(self) -> None:
        self.context.services.disk_worker.submit(self.context.services.scores.reset_boards)

    def _shut_down(self) -> None:
        self.context.services.tell_watchdog(ShutDown())


class CleaningScreen(Notice):
    icon, text, lasts_s = "lock", "cleaning", 60
    shows_countdown = True
