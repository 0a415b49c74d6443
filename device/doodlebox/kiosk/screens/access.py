"""Larger text, high contrast and more time, each of which takes effect as it is touched."""

from functools import partial

from doodlebox.game.access import Access
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.screens.base import Detour, Screen
from doodlebox.kiosk.ui.elements import Card
from doodlebox.kiosk.ui.page import Button, Page

ICONS = {"large_text": "large-text", "high_contrast": "contrast", "more_time": "more-time"}


class AccessScreen(Detour):
    def __init__(self, origin: Screen) -> None:
        super().__init__(origin)
        self.context.say("access_question")

    def build(self, page: Page) -> None:
        choices, heading = page.layout.within_reach
        page.text(heading, page.language.text("access_question"), 34)
        across, down = (1, len(ICONS)) if page.layout.portrait else (len(ICONS), 1)
        for box, name in zip(choices.grid(across, down, page.gap), Access._fields, strict=True):
            self._switch(page, box, name)
        page.controls(Button("back", "back", self.back, primary=True))

    def _switch(self, page: Page, box: Box, name: str) -> None:
        u, theme, is_on = page.unit, page.theme, getattr(self.context.visit.access, name)
        fill = theme.highlight if is_on else theme.paper
        face = page.tappable(box, name, partial(self._toggle, name), fill).inset(12 * u)
        if page.layout.portrait:
            picture, rest = face.left(face.h, page.gap)
            tick, words = rest.right(56 * u, page.gap)
        else:
            picture, rest = face.top(face.h * 0.44)
            tick, words = rest.bottom(48 * u, 4 * u)
        page.icon(picture, ICONS[name])
        page.text(words, page.language.text(name), 26)
        tick = tick.centred(46 * u, 46 * u)  # so that colour is not the only sign
        page.add(Card(tick, theme.ink, 12 * u))
        page.add(Card(tick.inset(3 * u), theme.paper, 9 * u))
        if is_on:
            page.icon(tick.inset(5 * u), "done")

    def _toggle(self, name: str) -> None:
        access = self.context.visit.access
        is_on = not getattr(access, name)
        self.context.set_access(access._replace(**{name: is_on}))
        if is_on:
            self.context.say(name)
