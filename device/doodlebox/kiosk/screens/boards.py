"""Today's and all-time boards for each mode."""

from functools import partial

from doodlebox.game.modes import Mode
from doodlebox.game.names import Name
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.screens.base import Detour, Screen
from doodlebox.kiosk.screens.seats import display_name
from doodlebox.kiosk.ui.elements import Card
from doodlebox.kiosk.ui.page import Button, Page
from doodlebox.storage.scores import Board, Entry

ROWS = 5
MOST_LABELLED = 3  # upright, more tabs have room for their pictures alone


class BoardsScreen(Detour):
    def __init__(self, origin: Screen, mode: Mode) -> None:
        super().__init__(origin)
        self._player = self.context.visit.players[0]
        self._open(mode)

    def build(self, page: Page) -> None:
        text, u = page.language.text, page.unit
        names = [self._mode.card.title, *(["little_ones"] if self._player.little else [])]
        title = f"{text('scores')}: {', '.join(map(text, names))}"
        for half, (key, entries) in zip(
            page.layout.halves(page.heading(title)), self._boards.items(), strict=True
        ):
            heading, rows = page.panel(half).inset(12 * u, 8 * u).top(40 * u)
            page.text(heading, text(key), 24, page.theme.accent)
            if entries.done() and not entries.result():
                page.text(rows, text("no_scores"), 20, page.pale(page.theme.ink, 0.35))
            for index, entry in enumerate(entries.result() if entries.done() else ()):
                self._row(page, rows.grid(1, ROWS)[index], index + 1, entry)
        modes = [mode for mode in self.context.venue.modes if mode.has_board]
        label = "" if page.layout.portrait and len(modes) > MOST_LABELLED else None
        tabs = [
            Button(m.card.title, m.card.icon, partial(self._open, m), m is self._mode, label)
            for m in modes
        ]
        page.controls(Button("back", "back", self.back), *tabs)

    def _row(self, page: Page, row: Box, place: int, entry: Entry) -> None:
        u, name = page.unit, entry.name
        if name == self._player.name:
            page.add(Card(row, page.pale(page.theme.highlight, 0.4), 12 * u))
        if name.mascot in self.context.venue.vocabulary.blocked:  # blocked since it was scored
            name = Name("", name.number)
        number, rest = row.inset(8 * u, 2 * u).left(26 * u)
        picture, rest = rest.left(rest.h, 8 * u)
        score, who = rest.right(76 * u)
        page.text(number, str(place), 22, align=0)
        page.word_picture(picture, name.mascot)
        page.text(who, display_name(name, page.language), 21, align=0)
        page.text(score, str(entry.score), 24, page.theme.accent, align=1)

    def _open(self, mode: Mode) -> None:
        services, board = self.context.services, Board(mode.name, self._player.little)
        self._mode = mode
        self._boards = {
            key: services.disk_worker.submit(services.scores.top, board, ROWS, day)
            for key, day in (("today", services.wall_clock()), ("all_time", None))
        }
