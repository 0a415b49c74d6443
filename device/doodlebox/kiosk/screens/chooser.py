"""Picking a language by its own name."""

from functools import partial

from doodlebox.game.events import Choice
from doodlebox.kiosk.screens.base import Detour
from doodlebox.kiosk.ui.page import Button, Page
from doodlebox.languages.language import Language


class LanguageScreen(Detour):
    def build(self, page: Page) -> None:
        languages, u = self.context.venue.languages, page.unit
        choices, globe = page.layout.within_reach
        page.icon(globe.centred(150 * u, 150 * u), "language")
        cells = choices.tiles(len(languages), page.gap, 2)
        for box, language in zip(cells, languages, strict=True):
            name, choose = language.name, partial(self._choose, language)
            button = Button(name, None, choose, language is page.language, name)
            page.in_language(language).button(box, button)
        page.controls(Button("back", "back", self.back))

    def _choose(self, language: Language) -> None:
        self.context.language = language
        self.context.send(Choice.MENU)
