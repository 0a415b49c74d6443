"""The box's name and address, and the way to each of its settings."""

from functools import partial

from doodlebox.kiosk.screens.base import Context
from doodlebox.kiosk.screens.box.basics import LanguagesScreen, NewPinScreen, RotationScreen
from doodlebox.kiosk.screens.box.everyday import EverydayScreen
from doodlebox.kiosk.screens.box.question import BoxPage, Origin
from doodlebox.kiosk.screens.box.stick import StickScreen
from doodlebox.kiosk.ui.page import Button, Page

PAGES = {
    "everyday": ("settings", EverydayScreen),
    "language": ("language", LanguagesScreen),
    "rotation": ("upright", RotationScreen),
    "staff_pin": ("key", NewPinScreen),
    "stick": ("stick", StickScreen),
}


class ThisBoxScreen(BoxPage):
    def __init__(self, context: Context, origin: Origin) -> None:
        super().__init__(context, origin)
        services = context.services
        self._facts = services.disk_worker.submit(services.desk.facts, context.venue.settings)

    def build(self, page: Page) -> None:
        u, text = page.unit, page.language.text
        plate, rest = page.layout.body.top((150 if page.layout.portrait else 110) * u, page.gap)
        if self._facts.done():
            facts = self._facts.result()
            name, details = plate.top(plate.h * 0.44)
            address, software = details.grid(1, 2)
            page.text(name, facts.name, 34)
            addresses = " · ".join(facts.addresses[:2]) or text("no_network")
            page.text(address, addresses, 22, page.theme.accent)
            page.text(software, f"{text('software')} {facts.software}", 17)
        for box, key in zip(rest.tiles(len(PAGES), page.gap, 1.3), PAGES, strict=True):
            page.button(box, Button(key, PAGES[key][0], partial(self._open, key)))
        page.controls(Button("back", "back", self.back))

    def _open(self, key: str) -> None:
        assert self.origin
        self.context.show(PAGES[key][1](self.context, partial(ThisBoxScreen, origin=self.origin)))
