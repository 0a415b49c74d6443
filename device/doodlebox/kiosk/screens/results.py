"""The visitor's drawings, their points and their place."""

from functools import partial

from doodlebox.config.settings import Action
from doodlebox.game.events import Choice, StartGame
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.screens.base import Context, Drawn, Screen
from doodlebox.kiosk.screens.boards import BoardsScreen
from doodlebox.kiosk.screens.explain import ExplainScreen
from doodlebox.kiosk.screens.seats import badge
from doodlebox.kiosk.screens.souvenir import keepsakes, open_souvenir
from doodlebox.kiosk.ui.page import Button, Page, ease
from doodlebox.kiosk.ui.thumbnails import Thumbnails

PAGE_OF = 8
APPEARS_S = 0.08
FIRST_LOOK_S = 1  # Play again stands where Next stood, and a double tap must not skip the results


class AfterGame(Screen):
    """The ways on from a game's results."""

    def __init__(self, context: Context, again: StartGame) -> None:
        super().__init__(context)
        self._again, self._opened_at = again, context.now

    @property
    def takes_taps(self) -> bool:
        return self._was_seen and super().takes_taps

    def press(self, action: Action) -> None:
        if action is Action.START and self._was_seen:
            self.context.send(self._again)

    def controls(self, page: Page, *extras: Button) -> None:
        context, menu = self.context, self.sending(Choice.MENU)
        buttons = [
            Button("home", "home", menu),
            Button("scores", "trophy", lambda: context.show(BoardsScreen(self, self._again.mode))),
            *extras,
        ]
        if context.visit.overtime_s(context.now) >= 0:
            page.controls(*buttons, Button("done", "done", menu, primary=True))
        else:
            again = Button("play_again", "again", self.sending(self._again), primary=True)
            page.controls(*buttons, Button("done", "wave", self.sending(Choice.LEAVE)), again)

    @property
    def _was_seen(self) -> bool:
        return self.context.now - self._opened_at >= FIRST_LOOK_S


class ResultsScreen(AfterGame):
    def __init__(self, context: Context) -> None:
        self._player = context.visit.players[0]
        self._game, self._drawings = self._player.game, context.drawings
        super().__init__(context, StartGame(self._game.mode))
        self._first, self._turned_at = 0, context.now
        self._thumbnails = Thumbnails()

    def build(self, page: Page) -> None:
        context = self.context
        summary, room = page.layout.body.top(76 * page.unit, page.gap)
        if page.layout.portrait:
            room, summary = page.layout.within_reach
        self._summary(page, summary)
        shown = self._drawings[self._first : self._first + PAGE_OF]
        appeared = 1 + int((context.now - self._turned_at) / APPEARS_S)
        has_pages = len(self._drawings) > PAGE_OF
        cells = room.tiles(PAGE_OF + 1 if has_pages else len(shown), page.gap, 1.2)
        for index, cell in enumerate(cells[: min(appeared, len(shown))], self._first):
            self._drawing(page, cell, index)
        pages = f"{self._first // PAGE_OF + 1} / {-(-len(self._drawings) // PAGE_OF)}"
        if has_pages:
            page.button(cells[-1], Button("turn", "skip", self._turn, label=pages))
        take_home = partial(open_souvenir, self, self._player, self._drawings)
        souvenir = Button("souvenir", "souvenir", take_home)
        self.controls(page, *([souvenir] if keepsakes(self._drawings) else []))

    def _summary(self, page: Page, box: Box) -> None:
        u, game, ranking = page.unit, self._game, self.context.rank
        face = page.panel(box, page.theme.highlight).inset(14 * u, 6 * u)
        face = face.centred(face.w, 180 * u)
        headline, total, who = (
            face.grid(1, 3) if page.layout.portrait else face.grid(3, 1, page.gap)
        )
        page.text(headline, page.language.text(game.praise), 32)
        points = str(round(game.points * ease(self.context.now - self._opened_at, 1.0)))
        if game.mode.scores_wins:
            wins, total = total.left(total.w * 0.42)
            page.labelled(
                wins,
                str(game.wins),
                30,
                page.theme.ink,
                lambda b: page.icon(b.inset(8 * u), "done"),
            )
        page.labelled(total, points, 38, page.theme.ink, lambda b: page.icon(b, "trophy"))
        if ranking and ranking.done() and (rank := ranking.result()):
            who, place = who.top(who.h * 0.58)
            page.text(place, page.language.text("rank_today", number=rank), 17)
        badge(page, who, self._player.name, 22, page.theme.ink)

    def _drawing(self, page: Page, cell: Box, index: int) -> None:
        u, drawn = page.unit, self._drawings[index]
        word = drawn.round.word or ""
        face = page.tappable(cell, f"drawing {index}", partial(self._explain, drawn)).inset(
            8 * u, 4 * u
        )
        caption, image = face.bottom(34 * u)
        self._thumbnails.build_scaled(page, image, drawn.picture)
        page.word_picture(image.top(30 * u)[0].left(30 * u)[0], word)
        stars, name = caption.right(60 * u, 2 * u)
        page.text(name, page.language.noun(word), 18, align=0)
        page.stars(stars.centred(stars.w, 20 * u), drawn.stars)

    def _explain(self, drawn: Drawn) -> None:
        self.context.show(ExplainScreen(self, drawn.sketch, drawn.round))

    def _turn(self) -> None:
        following = self._first + PAGE_OF
        self._first = following if following < len(self._drawings) else 0
        self._turned_at, self._thumbnails = self.context.now, Thumbnails()
