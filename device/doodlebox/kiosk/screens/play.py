"""A round: the word, the canvas, the guesses and the verdict."""

import math
from concurrent.futures import Future
from typing import TYPE_CHECKING

from doodlebox.config.settings import Action
from doodlebox.gallery.search import Hit
from doodlebox.game import judging
from doodlebox.game.commentary import Commentary, Remark
from doodlebox.game.game import Game
from doodlebox.game.modes import Mode
from doodlebox.game.round import SHOWN_GUESSES, Outcome, Round
from doodlebox.ipc.protocol import Phase
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.input.touch import Contact
from doodlebox.kiosk.screens.canvas import CanvasScreen
from doodlebox.kiosk.screens.explain import ExplainScreen
from doodlebox.kiosk.screens.explore import match_card
from doodlebox.kiosk.screens.panels import HURRY_S, places, reward, standing
from doodlebox.kiosk.ui import mascot
from doodlebox.kiosk.ui.confetti import confetti
from doodlebox.kiosk.ui.elements import Card, Hotspot
from doodlebox.kiosk.ui.page import Button, Page, ease
from doodlebox.kiosk.visit import Drawn

if TYPE_CHECKING:
    from doodlebox.kiosk.app import Kiosk

IN_TIME_PAUSE_S = 1.2  # against the clock, a finished word moves on by itself
KEPT_SIDE = 220
SKIP_AFTER_S = 1.0  # Skip stands where Next stood, and a double tap must not cost a round
MATCH_AFTER_S = 1.5  # the match covers part of the canvas, so it waits for the pen to rest


class PlayScreen(CanvasScreen):
    def __init__(self, kiosk: "Kiosk", game: Game, played: Round) -> None:
        self.game, self.round, self._places = game, played, places(kiosk.layout)
        super().__init__(kiosk, self._places.paper)
        self.easel = kiosk.easel(self.pad, played)
        self._match: Future[Hit | None] | None = None
        self._commentary = Commentary(played, kiosk.now)
        self._remark = Remark("ready")
        self._phase = Phase.DRAWING
        self._say_prompt()

    @property
    def phase(self) -> Phase:
        return self._phase

    @property
    def confidence(self) -> float:
        """How near the drawing is to winning; in Free Draw, how sure the best guess is."""
        played = self.round
        if not played.word:
            return min(played.guesses[0].p, 1) if played.guesses else 0
        near = math.sqrt(played.belief / judging.threshold(played.level, 0))
        return 1 if played.outcome is Outcome.WON else min(near, 0.95)

    def takes_tap_at(self, at: complex, deaf_s: float) -> bool:
        ended_at = self.round.ended_at  # the buttons change then
        settled = ended_at is None or self.kiosk.now - ended_at >= deaf_s
        return super().takes_tap_at(at, deaf_s) and settled

    def touch(self, contact: Contact) -> None:
        if self.round.outcome is not Outcome.MISSED:
            super().touch(contact)

    def press(self, action: Action) -> None:
        is_open = self.round.outcome is Outcome.OPEN
        if action is Action.CLEAR and is_open:
            self._clear()
        elif action in (Action.SKIP, Action.START) and not is_open:
            self._next()
        elif action is Action.SKIP:
            self._skip()

    def time_out(self) -> None:
        self._quit()

    def leave(self) -> None:
        if self._was_tried:
            played = self.round
            self.kiosk.count_play(self.game.mode, played.word, won=played.outcome is Outcome.WON)

    def keep(self) -> None:
        """Count the round, and keep its drawing for the results."""
        self.leave()
        if self.round.word and self._was_tried:
            picture = self.ink.snapshot(round(KEPT_SIDE * self.kiosk.layout.unit))
            self.kiosk.visit.drawings.append(Drawn(self.round, self.pad.sketch(), picture))

    def update(self) -> None:
        now, played = self.kiosk.now, self.round
        self.easel.update(now)
        rested_s = now - self.pad.changed_at
        self._change_phase(self.game.left_s(now))
        if remark := self._commentary.next_remark(now, rested_s, blank=not self.pad.lines):
            self._remark = remark
            self.kiosk.say(*remark, urgent=played.outcome is not Outcome.OPEN)
        if self.game.mode is Mode.IN_TIME and played.ended_at is not None:
            # After the bell strokes leave no ink, but they would land on the results as taps.
            still_s = rested_s if played.outcome is Outcome.WON else now - self.kiosk.touched_at
            paused = min(still_s, now - played.ended_at) > IN_TIME_PAUSE_S
            if paused or (played.outcome is Outcome.WON and self.game.left_s(now) == 0):
                self._next()

    def build(self, page: Page) -> None:
        at, played, won = self._places, self.round, self.round.outcome is Outcome.WON
        self._prompt(page, at.prompt)
        status = page.panel(at.status).inset(12 * page.unit, 5 * page.unit)
        standing(page, status, self.game, self.kiosk.now)
        said = page.language.text(*self._remark)
        mascot.speaking(page, at.talk, said, 19, self.pad.tip, happy=won)
        notes = page.panel(at.guesses).inset(10 * page.unit, 6 * page.unit)
        if won:
            reward(page, notes, played)
        elif played.guesses:
            page.guesses(notes, played.guesses, SHOWN_GUESSES)
        else:
            page.text(notes, "? ? ?", 30, page.pale(page.theme.ink))
        self.build_paper(page, played.outcome)
        resting = self.kiosk.now - self.pad.changed_at > MATCH_AFTER_S
        if resting and self._match and self._match.done() and (hit := self._match.result()):
            match_card(page, self.emptiest_corner(140, 186), hit)
        page.controls(*self._buttons())
        if won and played.ended_at is not None:
            confetti(page, at.paper, self.kiosk.now - played.ended_at)

    @property
    def _was_tried(self) -> bool:
        return bool(self.pad.lines) or self.round.outcome is not Outcome.OPEN

    def _prompt(self, page: Page, box: Box) -> None:
        u, word = page.unit, self.round.word
        box = box.moved(0, -12 * u * (1 - ease(self.kiosk.now - self.shown_at, 0.25)))
        page.add(Hotspot(box, "prompt", self._say_prompt))
        face = page.panel(box, page.theme.highlight, "prompt").inset(8 * u)
        picture, words = face.left(min(face.h, face.w * 0.38), 8 * u)
        page.add(Card(picture.square(), page.theme.paper, 12 * u))
        if word:
            page.word_picture(picture.inset(2 * u), word)
            meter, words = words.bottom(9 * u, 3 * u)
            page.bar(meter, round(self.confidence, 2), page.theme.success)
        else:
            page.icon(picture, Mode.FREE)
        page.text(words, page.language.text("draw" if word else "draw_anything", word), 28)

    def _buttons(self) -> list[Button | None]:
        undo = self.undo_button
        home, clear = Button("home", "home", self._quit), Button("clear", "clear", self._clear)
        explain = Button("explain", "explain", self._explain)
        if not self.round.word:
            return [home, undo, clear, explain]
        if self.round.outcome is Outcome.OPEN:
            return [home, undo, clear, Button("skip", "skip", self._skip)]
        # In-Time's clock does not stop; its drawings are explained from the results.
        can_explain = self.game.mode is not Mode.IN_TIME and self.pad.lines
        onward = Button("next", "next", self._next, primary=True)
        won = self.round.outcome is Outcome.WON
        return [home, undo if won else None, explain if can_explain else None, onward]

    def _change_phase(self, left_s: float | None) -> None:
        phase = Phase.HURRY if left_s is not None and left_s <= HURRY_S else Phase.DRAWING
        phase = {Outcome.WON: Phase.WON, Outcome.MISSED: Phase.CHOOSING}.get(
            self.round.outcome, phase
        )
        chime = {Phase.WON: "win", Phase.CHOOSING: "miss", Phase.HURRY: "hurry"}.get(phase)
        if phase is not self._phase and chime:
            self.kiosk.services.sound.chime(chime)
        self._phase = phase
        if phase is Phase.WON and not self._match and (gallery := self.kiosk.venue.gallery):
            asked = (self.round.word or "", self.pad.sketch(), self.game.vocabulary.blocked)
            self._match = self.kiosk.services.model_worker.submit(gallery.match, *asked)

    def _say_prompt(self) -> None:
        self.kiosk.say("draw" if self.round.word else "draw_anything", self.round.word)

    def _clear(self) -> None:
        if not self.round.word:
            self.leave()  # in Free Draw, each canvas counts as a play
        self.pad.clear(self.kiosk.now)
        self._remark = Remark("ready")

    def _explain(self) -> None:
        if self.pad.lines:
            self.kiosk.show(ExplainScreen(self.kiosk, self, self.pad.sketch(), self.round.word))

    def _skip(self) -> None:
        if self.age_s >= SKIP_AFTER_S:
            self._next()

    def _next(self) -> None:
        self.round.end(Outcome.MISSED, self.kiosk.now)
        self.keep()
        self.kiosk.next_round()

    def _quit(self) -> None:
        self.keep()
        self.kiosk.finish_game()
