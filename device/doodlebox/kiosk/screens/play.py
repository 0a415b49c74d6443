"""A round: the word, the canvas, the guesses and the reward."""

from concurrent.futures import Future

from doodlebox.config.settings import Action
from doodlebox.gallery.search import Hit
from doodlebox.game.events import Choice, Drew
from doodlebox.game.round import SHOWN_GUESSES, Outcome
from doodlebox.ipc.protocol import Phase
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.input.touch import Contact
from doodlebox.kiosk.screens.base import DEAF_S, Context, Drawn
from doodlebox.kiosk.screens.canvas import CanvasScreen
from doodlebox.kiosk.screens.explain import ExplainScreen
from doodlebox.kiosk.screens.explore import match_card
from doodlebox.kiosk.screens.panels import places, reward, standing
from doodlebox.kiosk.ui import diagrams, mascot
from doodlebox.kiosk.ui.confetti import confetti
from doodlebox.kiosk.ui.elements import Card, Hotspot
from doodlebox.kiosk.ui.page import Button, Page, ease
from doodlebox.kiosk.ui.viewport import Viewport
from doodlebox.sketch.strokes import Sketch

KEPT_SIDE = 220
MATCH_AFTER_S = 1.5  # the match covers part of the canvas, so it waits for the pen to rest
PHASES = {Outcome.WON: Phase.WON, Outcome.MISSED: Phase.CHOOSING}


class PlayScreen(CanvasScreen):
    def __init__(self, context: Context, viewport: Viewport | None = None, player: int = 0) -> None:
        viewport = viewport or Viewport(context.layout.screen)
        self._places, self._player = places(viewport.layout), context.visit.players[player]
        super().__init__(context, viewport, self._places.paper, player)
        assert self._player.game
        self.game, self.round = self._player.game, self._player.game.rounds[-1]
        self._winning_sketch: Sketch | None = None
        self._match: Future[Hit | None] | None = None

    @property
    def phase(self) -> Phase:
        drawing = Phase.HURRY if self.game.is_hurried(self.context.now) else Phase.DRAWING
        return drawing if self.round.is_drawn_over else PHASES.get(self.round.outcome, drawing)

    @property
    def confidence(self) -> float:
        return self.round.confidence

    @property
    def takes_taps(self) -> bool:
        ended_at = self.round.ended_at  # the buttons change then
        return super().takes_taps and (ended_at is None or self.context.now - ended_at >= DEAF_S)

    def touch(self, contact: Contact) -> None:
        if self.round.outcome is not Outcome.MISSED:
            super().touch(contact)

    def press(self, action: Action) -> None:
        is_open = self.round.outcome is Outcome.OPEN
        if action is Action.CLEAR and is_open:
            self.clear()
        elif action in (Action.SKIP, Action.START) and not is_open:
            self.context.send(Choice.NEXT)
        elif action is Action.SKIP:
            self.context.send(Choice.SKIP)

    def drawn(self) -> Drawn:
        """Of a drawing that has become something else, only what won is kept."""
        side = round(KEPT_SIDE * self.viewport.layout.unit)
        if self.round.is_drawn_over and (sketch := self._winning_sketch):
            ink = self.context.venue.settings.theme.ink
            return Drawn(self.round, sketch, diagrams.thumbnail(sketch, ink, side))
        picture = self.pane.ink.snapshot(side, self.viewport.rotation)
        return Drawn(self.round, self.pane.sketch(), picture)

    def update(self) -> None:
        context, played = self.context, self.round
        self.pane.guesses.update(context.now, at_the_bell=played.left_s(context.now) == 0)
        context.send(Drew(self.pane.canvas(), self.player_number))
        if played.outcome is Outcome.WON and not self._winning_sketch:
            self._winning_sketch, gallery = self.pane.sketch(), context.venue.gallery
            if gallery:
                asked = (played.word or "", self._winning_sketch, self.game.vocabulary.blocked)
                self._match = context.services.model_worker.submit(gallery.match, *asked)

    def build(self, page: Page) -> None:
        at, played, now = self._places, self.round, self.context.now
        won = played.is_praised
        self._prompt(page, at.prompt)
        status = page.panel(at.status).inset(12 * page.unit, 5 * page.unit)
        standing(page, status, self.game, now)
        said = page.language.text(*self._player.remark)
        mascot.speaking(page, at.talk, said, 19, self.pane.pen_on_page, happy=won)
        notes = page.panel(at.guesses).inset(10 * page.unit, 6 * page.unit)
        if won:
            reward(page, notes, played)
        elif played.guesses:
            page.guesses(notes, played.guesses, SHOWN_GUESSES)
        else:
            page.text(notes, "? ? ?", 30, page.pale(page.theme.ink))
        self.pane.build_paper(page, Outcome.OPEN if played.is_drawn_over else played.outcome)
        resting = now - self.pad.changed_at > MATCH_AFTER_S
        if won and resting and self._match and self._match.done() and (hit := self._match.result()):
            match_card(page, self.pane.emptiest_corner(140, 186), hit)
        page.controls(*self._buttons())
        if won and played.ended_at is not None:
            confetti(page, at.paper, now - played.ended_at)

    def _prompt(self, page: Page, box: Box) -> None:
        u, played = page.unit, self.round
        box = box.moved(0, -12 * u * (1 - ease(self.age_s, 0.25)))
        page.add(Hotspot(box, "prompt", lambda: self.context.say(played.prompt, played.word)))
        face = page.panel(box, page.theme.highlight, "prompt").inset(8 * u)
        picture, words = face.left(min(face.h, face.w * 0.38), 8 * u)
        page.add(Card(picture.square(), page.theme.paper, 12 * u))
        if played.word:
            page.word_picture(picture.inset(2 * u), played.word)
            meter, words = words.bottom(9 * u, 3 * u)
            page.bar(meter, round(played.confidence, 2), page.theme.success)
        else:
            page.icon(picture, self.game.mode.card.icon)
        page.text(words, page.language.text(played.prompt, played.word), 28)

    def _buttons(self) -> list[Button | None]:
        undo, clear = self.undo_button, Button("clear", "clear", self.clear)
        home = Button("home", "home", self.sending(Choice.QUIT))
        explain = Button("explain", "explain", self._explain)
        if not self.round.word:
            return [home, undo, clear, explain]
        if self.round.outcome is Outcome.OPEN:
            return [home, undo, clear, Button("skip", "skip", self.sending(Choice.SKIP))]
        # A game's clock does not stop, so its drawings are explained from the results.
        can_explain = not self.game.game_seconds and self.pad.lines
        onward = Button("next", "next", self.sending(Choice.NEXT), primary=True)
        won = self.round.outcome is Outcome.WON
        return [home, undo if won else None, explain if can_explain else None, onward]

    def _explain(self) -> None:
        if self.pad.lines:
            self.context.show(ExplainScreen(self, self.pane.sketch(), self.round))
