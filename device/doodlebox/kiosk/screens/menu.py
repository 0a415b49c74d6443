"""The front door: at most five big choices, with the rest behind More."""

from collections.abc import Callable
from functools import partial

from doodlebox.config.settings import Action
from doodlebox.game.events import Choice, StartGame, SwitchLittle
from doodlebox.game.modes import Mode
from doodlebox.game.modes.mode import MenuCard
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.screens.about import AboutScreen
from doodlebox.kiosk.screens.access import AccessScreen
from doodlebox.kiosk.screens.base import Context, Screen
from doodlebox.kiosk.screens.boards import BoardsScreen
from doodlebox.kiosk.screens.chooser import LanguageScreen
from doodlebox.kiosk.ui import mascot
from doodlebox.kiosk.ui.elements import Card
from doodlebox.kiosk.ui.page import Button, Page, ease

FRONT_GAMES = 4
MORE = MenuCard("more-games", "more_games", "hint_more", "ink")
ABOUT = MenuCard("about", "about", "hint_about", "warning")
SCORES = MenuCard("trophy", "scores", "hint_scores", "highlight")

Entry = tuple[str, MenuCard, Callable[[], None]]


class MenuScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        modes, chosen = context.venue.modes, context.chosen_mode
        ranked = sorted(modes, key=lambda mode: (mode is not chosen, not mode.card.is_front))
        self._front = [mode for mode in modes if mode in ranked[:FRONT_GAMES]]
        self._back = [mode for mode in modes if mode not in self._front]
        self._chosen, self._is_front = chosen, True

    def press(self, action: Action) -> None:
        if action is Action.START:
            self.context.send(StartGame(self.context.chosen_mode))

    def update(self) -> None:
        if (chosen := self.context.chosen_mode) is not self._chosen:  # by the mode button
            self._chosen, self._is_front = chosen, chosen in self._front

    def build(self, page: Page) -> None:
        context, u, entries = self.context, page.unit, self._entries()
        room = self._heading(page).inset(0, 6 * u)
        cells = room.tiles(len(entries), page.gap, 0.45 if not page.layout.portrait else 0.9)
        for index, (box, entry) in enumerate(zip(cells, entries, strict=True)):
            rise = 14 * u * (1 - ease(self.age_s - 0.04 * index, 0.2))
            self._card(page, box.centred(300 * u, box.h).moved(0, rise), *entry)

        little, switch = context.visit.players[0].little, self.sending(SwitchLittle())
        buttons = [Button("little_ones", "done" if little else "little", switch, little)]
        buttons.append(Button("access", "access", lambda: context.show(AccessScreen(self))))
        if len(context.venue.languages) > 1:
            choose = partial(context.show, LanguageScreen(self))
            buttons.insert(0, Button("language", "language", choose, label=page.language.name))
        if self._is_front:
            page.controls(*buttons, Button("done", "wave", self.sending(Choice.LEAVE)))
        else:
            page.controls(*buttons, Button("back", "back", self._turn))

    def _entries(self) -> list[Entry]:
        others = [*map(self._entry, self._back), *self._extras()]
        if not self._is_front:
            return others
        front = [self._entry(mode) for mode in self._front]
        fits = len(front) + len(others) <= FRONT_GAMES + 1
        return front + (others if fits else [("more", MORE, self._turn)])

    def _entry(self, mode: Mode) -> Entry:
        return mode.name, mode.card, self.sending(StartGame(mode))

    def _extras(self) -> list[Entry]:
        """What is on the menu besides the modes."""
        context, extras = self.context, list[Entry]()
        if scored := [mode for mode in context.venue.modes if mode.has_board]:
            extras.append(("scores", SCORES, lambda: context.show(BoardsScreen(self, scored[0]))))
        return [*extras, ("about", ABOUT, lambda: context.show(AboutScreen(self)))]

    def _turn(self) -> None:
        self._is_front, self.shown_at = not self._is_front, self.context.now

    def _heading(self, page: Page) -> Box:
        text = page.language.text("choose_game")
        if not page.layout.portrait:
            return page.heading(text, 36, logo=True)
        # The top of an upright screen is out of a child's reach.
        top, room = page.layout.body.top(page.layout.body.h * 0.27, page.gap)
        top = page.logo_above(top, 56)
        mascot.speaking(page, top.centred(top.w, 120 * page.unit), text, 34, room.centre)
        return room

    def _card(
        self, page: Page, box: Box, name: str, card: MenuCard, action: Callable[[], None]
    ) -> None:
        u, theme = page.unit, page.theme
        if name == self._chosen.name:  # the one that the start button plays
            # In high contrast the accent is lost on black, and every card has an edge.
            colour, rim = (theme.paper, 7) if page.access.high_contrast else (theme.accent, 4)
            page.add(Card(box.inset(-rim * u), colour, (18 + rim) * u))
        face = page.tappable(box, name, action).inset(7 * u)
        words, picture = face.bottom(min(116 * u, face.h * 0.46), 4 * u)
        page.add(Card(picture, page.pale(getattr(theme, card.tint), 0.72), 12 * u))
        page.icon(picture.centred(150 * u, 150 * u), card.icon)
        title, hint = words.top(words.h * 0.52)
        page.text(title, page.language.text(card.title), 24)
        page.text(hint, page.language.text(card.hint), 16, page.pale(theme.ink, 0.28))
