"""Picking a game by its picture, and a language by its own name."""

from collections.abc import Callable
from functools import partial

from doodlebox.config.settings import Action
from doodlebox.game.events import Choice, StartGame
from doodlebox.game.modes import mode_named
from doodlebox.game.modes.mode import MenuCard
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.screens.base import Detour, Screen
from doodlebox.kiosk.screens.boards import BoardsScreen
from doodlebox.kiosk.ui import mascot
from doodlebox.kiosk.ui.elements import Card
from doodlebox.kiosk.ui.page import Button, Page, ease
from doodlebox.languages.language import Language

EXPLORE_CARD = MenuCard("explore", "mode_explore", "hint_explore", "ink")


class MenuScreen(Screen):
    def press(self, action: Action) -> None:
        if action is Action.START:
            self.context.send(StartGame(mode_named(self.context.orders.mode)))

    def build(self, page: Page) -> None:
        context, venue = self.context, self.context.venue
        modes = [mode_named(name) for name in venue.settings.game.modes]
        room = self._heading(page).inset(0, 6 * page.unit)
        cards = [(mode.name, mode.card, self.sending(StartGame(mode))) for mode in modes]
        if venue.gallery:
            cards.append(("explore", EXPLORE_CARD, self.sending(Choice.EXPLORE)))
        for index, (box, card) in enumerate(
            zip(room.tiles(len(cards), page.gap, 0.7), cards, strict=True)
        ):
            rise = 14 * page.unit * (1 - ease(self.age_s - 0.04 * index, 0.2))
            self._card(page, box.centred(300 * page.unit, box.h).moved(0, rise), *card)

        little, toggle = context.visit.players[0].little, self.sending(Choice.LITTLE_ONES)
        buttons = [Button("little_ones", "done" if little else "little", toggle, little)]
        if len(venue.languages) > 1:
            choose = partial(context.show, LanguageScreen(self))
            buttons.insert(0, Button("language", "language", choose, label=page.language.name))
        if scored := [mode for mode in modes if mode.has_board]:
            buttons.append(
                Button("scores", "trophy", lambda: context.show(BoardsScreen(self, scored[0])))
            )
        page.controls(*buttons, Button("done", "wave", self.sending(Choice.LEAVE)))

    def _heading(self, page: Page) -> Box:
        text = page.language.text("choose_game")
        if not page.layout.portrait:
            return page.heading(text, 36)
        # The top of an upright screen is out of a child's reach.
        top, room = page.layout.body.top(page.layout.body.h * 0.27, page.gap)
        mascot.speaking(page, top.centred(top.w, 120 * page.unit), text, 34, room.centre)
        return room

    def _card(
        self, page: Page, box: Box, name: str, card: MenuCard, action: Callable[[], None]
    ) -> None:
        u, theme = page.unit, page.theme
        if name == self.context.orders.mode:  # the one that the start button plays
            page.add(Card(box.inset(-4 * u), theme.accent, 22 * u))
        face = page.tappable(box, name, action).inset(8 * u)
        words, picture = face.bottom(min(104 * u, face.h * 0.42), 4 * u)
        page.add(Card(picture, page.pale(getattr(theme, card.tint), 0.72), 12 * u))
        page.icon(picture.centred(150 * u, 150 * u), card.icon)
        title, hint = words.top(words.h * 0.45)
        page.text(title, page.language.text(card.title), 27)
        page.text(hint, page.language.text(card.hint), 17, page.pale(theme.ink, 0.28))


class LanguageScreen(Detour):
    def build(self, page: Page) -> None:
        languages, u = self.context.venue.languages, page.unit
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
        self.context.language = language
        self.context.send(Choice.MENU)
