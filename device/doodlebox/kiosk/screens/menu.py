"""Picking a game by its picture, and a language by its own name."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from doodlebox.config.settings import Action
from doodlebox.game.modes import SCORED_MODES, Mode
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.screens.base import Detour, Screen
from doodlebox.kiosk.screens.boards import BoardsScreen
from doodlebox.kiosk.screens.explore import ExploreScreen
from doodlebox.kiosk.ui import mascot
from doodlebox.kiosk.ui.elements import Card
from doodlebox.kiosk.ui.page import Button, Page, ease
from doodlebox.languages.language import Language


class Choice(NamedTuple):
    name: str
    tint: str
    action: Callable[[], None]


class MenuScreen(Screen):
    def press(self, action: Action) -> None:
        if action is Action.START:
            self.kiosk.start_game(self.kiosk.orders.mode)

    def build(self, page: Page) -> None:
        kiosk, modes = self.kiosk, self.kiosk.settings.game.modes
        room = self._heading(page).inset(0, 6 * page.unit)
        theme = page.theme
        tints = dict(
            zip(Mode, (theme.highlight, theme.warning, theme.accent, theme.success), strict=True)
        )
        cards = [Choice(mode, tints[mode], partial(kiosk.start_game, mode)) for mode in modes]
        if gallery := kiosk.venue.gallery:
            cards.append(
                Choice("explore", theme.ink, lambda: kiosk.show(ExploreScreen(kiosk, gallery)))
            )
        for index, (box, card) in enumerate(
            zip(room.tiles(len(cards), page.gap, 0.7), cards, strict=True)
        ):
            rise = 14 * page.unit * (1 - ease(self.age_s - 0.04 * index, 0.2))
            self._card(page, box.centred(300 * page.unit, box.h).moved(0, rise), card)

        little = kiosk.visit.little
        buttons = [
            Button("little_ones", "done" if little else "little", self._toggle_little, little)
        ]
        if len(kiosk.venue.languages) > 1:
            choose = partial(kiosk.show, LanguageScreen(kiosk, self))
            buttons.insert(0, Button("language", "language", choose, label=page.language.name))
        if scored := [mode for mode in modes if mode in SCORED_MODES]:
            buttons.append(
                Button("scores", "trophy", lambda: kiosk.show(BoardsScreen(kiosk, self, scored[0])))
            )
        page.controls(*buttons, Button("done", "wave", kiosk.reset))

    def _heading(self, page: Page) -> Box:
        text = page.language.text("choose_game")
        if not page.layout.portrait:
            return page.heading(text, 36)
        # The top of an upright screen is out of a child's reach.
        top, room = page.layout.body.top(page.layout.body.h * 0.27, page.gap)
        mascot.speaking(page, top.centred(top.w, 120 * page.unit), text, 34, room.centre)
        return room

    def _card(self, page: Page, box: Box, card: Choice) -> None:
        u, theme, key = page.unit, page.theme, card.name.replace("-", "_")
        if card.name == self.kiosk.orders.mode:  # the one that the start button plays
            page.add(Card(box.inset(-4 * u), theme.accent, 22 * u))
        face = page.tappable(box, card.name, card.action).inset(8 * u)
        words, picture = face.bottom(min(104 * u, face.h * 0.42), 4 * u)
        page.add(Card(picture, page.pale(card.tint, 0.72), 12 * u))
        page.icon(picture.centred(150 * u, 150 * u), card.name)
        title, hint = words.top(words.h * 0.45)
        page.text(title, page.language.text(f"mode_{key}"), 27)
        page.text(hint, page.language.text(f"hint_{key}"), 17, page.pale(theme.ink, 0.28))

    def _toggle_little(self) -> None:
        self.kiosk.visit.little = not self.kiosk.visit.little
        if self.kiosk.visit.little:
            self.kiosk.say("little_ones")


class LanguageScreen(Detour):
    def build(self, page: Page) -> None:
        languages, u = self.kiosk.venue.languages, page.unit
        choices, globe = page.layout.body.bottom(min(page.layout.body.h * 0.72, 420 * u), page.gap)
        page.icon(globe.centred(150 * u, 150 * u), "language")
        for box, language in zip(
            choices.tiles(len(languages), page.gap, 2), languages, strict=True
        ):
            chosen = language is page.language
            page.button(
                box,
                Button(language.name, None, partial(self._choose, language), chosen, language.name),
            )
        page.controls(Button("back", "back", self.back))

    def _choose(self, language: Language) -> None:
        self.kiosk.visit.language = language
        self.kiosk.open_menu()
