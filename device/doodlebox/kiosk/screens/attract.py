"""Draws people in: our own doodles appear stroke by stroke while the real model guesses."""

import math
from typing import TYPE_CHECKING

from doodlebox.config.settings import Action
from doodlebox.game.round import Round
from doodlebox.ipc.protocol import Phase
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.input.pad import Pad
from doodlebox.kiosk.input.pen_script import pen_script
from doodlebox.kiosk.screens.staff import WaitingScreen
from doodlebox.kiosk.ui import mascot
from doodlebox.kiosk.ui.elements import Hotspot, Ink, Picture
from doodlebox.kiosk.ui.ink import InkLayer
from doodlebox.kiosk.ui.page import Page
from doodlebox.sketch import doodles
from doodlebox.sketch.readers import Drawing

if TYPE_CHECKING:
    from doodlebox.kiosk.app import Kiosk

ADMIRE_S = 2.5
SURE_P = 0.5


class AttractScreen(WaitingScreen):
    def __init__(self, kiosk: "Kiosk") -> None:
        super().__init__(kiosk)
        layout, vocabulary = kiosk.layout, kiosk.venue.vocabulary
        self._intro, self._paper = layout.halves(layout.body, 0.44)
        self._words = [w for w in doodles.WORDS if w not in vocabulary.blocked] or doodles.WORDS
        self._turn = -1
        self._begin_doodle()

    @property
    def phase(self) -> Phase:
        return Phase.ATTRACT

    def press(self, action: Action) -> None:
        if action is Action.START:
            self.kiosk.start_game(self.kiosk.orders.mode)
        else:
            self.kiosk.open_menu()

    def update(self) -> None:
        now = self.kiosk.now
        while self._script and self._script[0][0] <= now - self._began_at:
            self._easel.pad.touch(self._script.popleft()[1], now)
        self._easel.update(now)
        if not self.kiosk.orders.is_open:
            self.kiosk.reset()
        elif not self._script and now - self._easel.pad.changed_at > ADMIRE_S:
            self._begin_doodle()
        super().update()

    def build(self, page: Page) -> None:
        u, theme, languages = page.unit, page.theme, self.kiosk.venue.languages
        # Every other doodle speaks a visitor's language, so that tourists see that they can play.
        language = languages[(self._turn + 1) // 2 % len(languages) if self._turn % 2 else 0]
        pad, guesses = self._easel.pad, self._easel.round.guesses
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
        page.add(Hotspot(page.layout.screen, "start", self.kiosk.open_menu))

    def _begin_doodle(self) -> None:
        kiosk, self._turn, self._began_at = self.kiosk, self._turn + 1, self.kiosk.now
        pad = Pad(self._paper.inset(20 * kiosk.layout.unit), kiosk.now)
        word = self._words[self._turn % len(self._words)]
        self._script = pen_script(Drawing(doodles.doodle(word)), pad.box)
        guessing = Round(kiosk.venue.vocabulary, None, 1, 0, None)
        self._easel = kiosk.easel(pad, guessing)
        self._ink = InkLayer(pad, kiosk.settings.theme.ink, 3.2 * kiosk.layout.unit)
