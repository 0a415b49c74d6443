"""The settings that staff change from day to day, each with a minus and a plus."""

from functools import partial
from typing import NamedTuple

from doodlebox.config.values import Values
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.screens.base import Context
from doodlebox.kiosk.screens.box.question import Origin, Question
from doodlebox.kiosk.ui.page import Button, Page


class Dial(NamedTuple):
    title: str  # a key of the language's texts, as is `unit`
    stops: tuple[float, ...] = (False, True)
    unit: str = "switched_on"


DIALS = {
    "game.round_seconds": Dial("round_time", (10, 15, 20, 30, 45, 60), "in_seconds"),
    "game.visit_minutes": Dial("visit_time", (0, 2, 3, 5, 10, 15, 30), "in_minutes"),
    "game.idle_seconds": Dial("idle_time", (20, 30, 45, 60, 90, 120), "in_seconds"),
    "display.brightness": Dial("brightness", (20, 40, 60, 80, 100), "in_percent"),
    "game.little_ones": Dial("little_ones"),
    "sound.speech": Dial("speech"),
}


class EverydayScreen(Question):
    keys = tuple(DIALS)

    def __init__(self, context: Context, origin: Origin | None = None) -> None:
        super().__init__(context, origin)
        self._wanted: Values = {}

    def ask(self, page: Page, values: Values) -> None:
        room = page.heading(page.language.text("everyday"))
        across = 1 if page.layout.portrait else 2
        for box, key in zip(room.grid(across, len(DIALS) // across, page.gap), DIALS, strict=True):
            margin = 10 * page.unit * (across - 1)  # or a plus would touch the next minus
            self._dial(page, box.inset(margin, 0), key, (values | self._wanted)[key])
        self.controls(page, Button("save", "done", partial(self.save, self._wanted), primary=True))

    def _dial(self, page: Page, box: Box, key: str, value: float) -> None:
        dial, u, text = DIALS[key], page.unit, page.language.text
        less, box = box.left(68 * u, 6 * u)
        more, box = box.right(68 * u, 6 * u)
        face = page.panel(box).inset(8 * u, 6 * u)
        title, figure = face.top(face.h * 0.5)
        page.text(title, text(dial.title), 18)
        reading = text(dial.unit if value else "switched_off", number=round(value))
        page.text(figure, reading, 26, page.theme.accent)
        if self.is_fixed(key):
            page.icon(more.inset(10 * u), "lock")
            return
        lower = max((stop for stop in dial.stops if stop < value), default=value)
        higher = min((stop for stop in dial.stops if stop > value), default=value)
        for place, icon, stop in ((less, "less", lower), (more, "more", higher)):
            turn = partial(self._wanted.__setitem__, key, stop)
            page.button(place, Button(f"{icon} {key}", icon, turn, label=""))
