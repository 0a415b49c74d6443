"""Draws people in: the robot draws new things all day, while the real model guesses."""

import math
from concurrent.futures import Future
from functools import partial

from doodlebox.config.settings import Action
from doodlebox.game.events import Choice, StartGame
from doodlebox.game.vocabulary import Shown
from doodlebox.ipc.protocol import Phase
from doodlebox.kiosk.live_guesses import LiveGuesses
from doodlebox.kiosk.robot_pen import RobotPen, ask_artist, laid_on
from doodlebox.kiosk.screens.base import Context, Screen
from doodlebox.kiosk.ui import mascot
from doodlebox.kiosk.ui.elements import Hotspot
from doodlebox.kiosk.ui.page import Button, Page
from doodlebox.languages.language import Language, capitalised
from doodlebox.sketch import doodles
from doodlebox.sketch.strokes import Sketch

ADMIRE_S = 2.5
SURE_P = 0.5
PACE = 1.5


class AttractScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._intro, self._paper = context.layout.halves(context.layout.body, 0.44)
        self._turn = -1
        self._best: Shown | None = None
        self._next: Future[Sketch | None] | None = None

    @property
    def phase(self) -> Phase:
        return Phase.ATTRACT

    def press(self, action: Action) -> None:
        context = self.context
        context.send(StartGame(context.chosen_mode) if action is Action.START else Choice.MENU)

    def update(self) -> None:
        context, now = self.context, self.context.now
        if not context.orders.is_open:
            context.send(Choice.LEAVE)
            return
        if self._turn < 0 or (self._pen.is_finished and now - self._pen.pad.changed_at > ADMIRE_S):
            self._begin_drawing()
        self._pen.update(now)
        seen = self._guesses.newest
        self._guesses.update(now)
        if (p := self._guesses.newest) is not seen and p is not None:
            (self._best,) = context.venue.vocabulary.shown(p, 1)
        if self._pen.is_finished and not self._next and context.venue.vocabulary.drawable:
            word = context.services.random.choice(context.venue.vocabulary.drawable)
            self._next = ask_artist(context.venue, context.services, lambda a, n: a.draw(word, n))

    def build(self, page: Page) -> None:
        u, theme, (own, *others) = page.unit, page.theme, self.context.venue.languages
        page.add(Hotspot(page.layout.screen, "start", self.sending(Choice.MENU)))
        talk, words = self._intro.inset(8 * u).bottom(110 * u, page.gap)
        words = page.logo_above(words, words.h * 0.36 / u)
        title, invitation = words.centred(words.w, 170 * u).top(min(words.h, 170 * u) * 0.55)
        page.text(title, theme.title_in(own.locale), 62, theme.accent)
        page.text(invitation, own.text("invitation"), 28)
        page.panel(self._paper)
        if self._turn >= 0:
            self._pen.build(page)
            said, is_sure = self._comment(own)
            mascot.speaking(page, talk, said, 26, self._pen.tip_on_page, happy=is_sure)

        bar = page.layout.controls
        if others:  # each in turn, so that tourists see that they can play
            guest = others[max(self._turn, 0) % len(others)]
            corner, bar = bar.right(bar.w * 0.36, page.gap)
            label, action = guest.text("touch_to_start"), partial(self._start_in, guest)
            button = Button("start_in_another", "language", action, label=label)
            page.in_language(guest).button(corner, button)
        face, bob = page.panel(bar, theme.highlight, "start"), 3 * u * math.sin(self.age_s * 4)
        label = own.text("touch_to_start")
        page.labelled(
            face.inset(4 * u), label, 30, theme.ink, lambda b: page.icon(b.moved(0, bob), "point")
        )

    def _comment(self, language: Language) -> tuple[str, bool]:
        if not (best := self._best):
            return "…", False
        is_sure = self._pen.is_finished and best.p > SURE_P
        said = language.noun(best.word) + "!" if is_sure else language.text("see_1", best.word)
        return capitalised(said), is_sure

    def _start_in(self, language: Language) -> None:
        self.context.language = language
        self.context.send(Choice.MENU)

    def _begin_drawing(self) -> None:
        """The artist's next, if it is ready, or else one of our own doodles."""
        context, viewport, self._turn = self.context, self.viewport, self._turn + 1
        blocked, sketch = context.venue.vocabulary.blocked, None
        if self._next and self._next.done():
            sketch, self._next = self._next.result(), None
        words = [word for word in doodles.WORDS if word not in blocked] or doodles.WORDS
        paper, ink = self._paper.inset(20 * context.layout.unit), context.venue.settings.theme.ink
        sketch = laid_on(sketch or _doodle(words[self._turn % len(words)]), paper, viewport)
        self._pen: RobotPen = RobotPen(
            sketch, viewport.box_on_screen(paper), viewport, ink, context.now, PACE
        )
        self._best = None
        self._guesses = LiveGuesses(self._pen.pad, context.venue.classifier, context.services)


def _doodle(word: str) -> Sketch:
    """With points close enough for the pen to glide."""
    sketch = doodles.doodle(word)
    return sketch.resampled(sketch.side / 60)
