"""Draws people in: our own doodles appear stroke by stroke while the real model guesses."""

import math
from functools import lru_cache

from doodlebox.config.settings import Action
from doodlebox.game.events import Choice, StartGame
from doodlebox.game.modes import mode_named
from doodlebox.ipc.protocol import Phase
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.input.pad import Pad
from doodlebox.kiosk.input.pen_script import Script, pen_script
from doodlebox.kiosk.live_guesses import LiveGuesses
from doodlebox.kiosk.screens.base import Context, Screen
from doodlebox.kiosk.ui import mascot
from doodlebox.kiosk.ui.elements import Hotspot, Ink, Picture
from doodlebox.kiosk.ui.ink import InkLayer
from doodlebox.kiosk.ui.page import Page
from doodlebox.sketch import doodles
from doodlebox.sketch.readers import Drawing

ADMIRE_S = 2.5
SURE_P = 0.5


class AttractScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        layout, vocabulary = context.layout, context.venue.vocabulary
        self._intro, self._paper = layout.halves(layout.body, 0.44)
        self._words = [w for w in doodles.WORDS if w not in vocabulary.blocked] or doodles.WORDS
        self._turn = -1
        self._begin_doodle()

    @property
    def phase(self) -> Phase:
        return Phase.ATTRACT

    def press(self, action: Action) -> None:
        if action is Action.START:
            self.context.send(StartGame(mode_named(self.context.orders.mode)))
        else:
            self.context.send(Choice.MENU)

    def update(self) -> None:
        now = self.context.now
        while self._script and self._script[0][0] <= now - self._began_at:
            self._pad.touch(self._script.popleft()[1], now)
        self._guesses.update(now)
        if not self.context.orders.is_open:
            self.context.send(Choice.LEAVE)
        elif not self._script and now - self._pad.changed_at > ADMIRE_S:
            self._begin_doodle()

    def build(self, page: Page) -> None:
        u, theme, languages = page.unit, page.theme, self.context.venue.languages
        # Every other doodle speaks a visitor's language, so that tourists see that they can play.
        language = languages[(self._turn + 1) // 2 % len(languages) if self._turn % 2 else 0]
        pad, p = self._pad, self._guesses.newest
        guesses = [] if p is None else self.context.venue.vocabulary.shown(p, 1)
        talk, words = self._intro.inset(8 * u).bottom(110 * u, page.gap)
        if theme.logo:
            logo, words = words.top(words.h * 0.36)
            page.add(Picture(logo, theme.logo))
        title, invitation = words.centred(words.w, 170 * u).top(min(words.h, 170 * u) * 0.55)
        page.text(title, theme.title, 62, theme.accent)
        page.text(invitation, language.text("invitation"), 28)

        finished = not self._script and bool(guesses) and guesses[0].p > SURE_P
        said = language.text("see_1", guesses[0].word) if guesses else "…"
        said = language.noun(guesses[0].word) + "!" if finished else said
        pen = pad.tip
        mascot.speaking(page, talk, said[0].upper() + said[1:], 26, pen, happy=finished)
        page.panel(self._paper)
        page.add(Ink(self._ink.box, self._ink))
        if pen is not None and self._script:
            side = round(64 * u)
            page.icon(
                Box(round(pen.real - 0.15 * side), round(pen.imag - 0.85 * side), side, side),
                "free",
            )

        face = page.panel(page.layout.controls, theme.highlight, "start")
        bob = 3 * u * math.sin(self.age_s * 4)
        label = language.text("touch_to_start")
        page.labelled(
            face.inset(4 * u), label, 30, theme.ink, lambda b: page.icon(b.moved(0, bob), "point")
        )
        page.add(Hotspot(page.layout.screen, "start", self.sending(Choice.MENU)))

    def _begin_doodle(self) -> None:
        context, self._turn, self._began_at = self.context, self._turn + 1, self.context.now
        pad = Pad(self._paper.inset(20 * context.layout.unit), context.now)
        word = self._words[self._turn % len(self._words)]
        self._script = _doodle_script(word, pad.box).copy()
        self._pad, self._guesses = pad, LiveGuesses(pad, context.venue.classifier, context.services)
        self._ink = InkLayer(pad, context.venue.settings.theme.ink, 3.2 * context.layout.unit)


@lru_cache(maxsize=1)  # every visit ends here, on the same first doodle
def _doodle_script(word: str, canvas: Box) -> Script:
    return pen_script(Drawing(doodles.doodle(word)), canvas)
