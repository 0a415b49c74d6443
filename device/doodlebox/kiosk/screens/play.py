"""A round: the word, the canvas, the guesses and the reward."""

from concurrent.futures import Future

from doodlebox.config.settings import Action
from doodlebox.gallery.search import Hit
from doodlebox.game.classroom import CREATURE
from doodlebox.game.commentary import Remark
from doodlebox.game.events import Canvas, Choice, StartGame
from doodlebox.game.free_remarks import CHEERS
from doodlebox.game.modes import TEACH_ME
from doodlebox.game.places import Place
from doodlebox.game.round import SHOWN_GUESSES, Outcome
from doodlebox.ipc.protocol import Phase
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.screens.base import Context
from doodlebox.kiosk.screens.canvas import RoundScreen
from doodlebox.kiosk.screens.crayons import free_places, tray
from doodlebox.kiosk.screens.explain import ExplainScreen
from doodlebox.kiosk.screens.explore import match_card
from doodlebox.kiosk.screens.finishing import Finishing
from doodlebox.kiosk.screens.panels import places, reward, standing
from doodlebox.kiosk.screens.seats import player_colour
from doodlebox.kiosk.screens.show_me import ShowMe
from doodlebox.kiosk.screens.souvenir import open_souvenir
from doodlebox.kiosk.screens.teach_me import TeachMeScreen
from doodlebox.kiosk.ui import mascot
from doodlebox.kiosk.ui.confetti import DURATION_S, confetti
from doodlebox.kiosk.ui.elements import Card, Hotspot
from doodlebox.kiosk.ui.page import Button, Page, ease
from doodlebox.kiosk.ui.viewport import Viewport

MATCH_AFTER_S = 1.5  # the match covers part of the canvas, so it waits for the pen to rest
PHASES = {Outcome.WON: Phase.WON, Outcome.MISSED: Phase.CHOOSING}


class PlayScreen(RoundScreen):
    def __init__(self, context: Context, viewport: Viewport | None = None) -> None:
        viewport, party = viewport or Viewport(context.layout.screen), context.visit.party
        theme, self._is_free = context.venue.settings.theme, not party.drawing[0].round.word
        self._places = (free_places if self._is_free else places)(viewport.layout)
        colour = player_colour(theme, party.turn) if party.takes_turns else None
        super().__init__(context, viewport, self._places.paper, party.turn, colour)
        self.show_me: ShowMe | None = None
        can_finish = self._is_free and self.game.vocabulary.drawable
        self._finishing = Finishing(context, self.pane) if can_finish else None
        self._match: Future[Hit | None] | None = None

    @property
    def phase(self) -> Phase:
        drawing = Phase.HURRY if self.game.is_hurried(self.context.now) else Phase.DRAWING
        return drawing if self.round.is_drawn_over else PHASES.get(self.round.outcome, drawing)

    @property
    def confidence(self) -> float:
        return self.round.confidence

    def press(self, action: Action) -> None:
        is_open = self.round.outcome is Outcome.OPEN
        if action is Action.CLEAR and is_open:
            self.clear()
        elif action in (Action.SKIP, Action.START) and not is_open:
            self.context.send(Choice.NEXT)
        elif action is Action.SKIP:
            self.context.send(Choice.SKIP)

    def canvas(self) -> Canvas:
        tracing = self.show_me and self.show_me.tracing
        return super().canvas()._replace(is_traced=bool(tracing and tracing.is_finished))

    def pick(self, crayon: str | None) -> None:
        if crayon and not self.pane.colouring.crayon:
            self.context.say("how_to_colour")
        super().pick(crayon)

    def update(self) -> None:
        context, played, gallery = self.context, self.round, self.context.venue.gallery
        if played.is_helped and played.word:
            paper = self._places.robot_paper
            self.show_me = self.show_me or ShowMe(context, self.pane, paper, played.word)
            self.show_me.update(self.player.help.stage)
        if self._finishing:
            self._finishing.update()
        super().update()
        if gallery and self.winning_sketch and not self._match:
            asked = (played.word or "", self.winning_sketch, self.game.vocabulary.blocked)
            self._match = context.services.model_worker.submit(gallery.match, *asked)

    def build(self, page: Page) -> None:
        at, played, now = self._places, self.round, self.context.now
        won = played.is_praised
        is_showing = self.show_me and played.outcome is Outcome.OPEN
        if self._is_free and self.player.remark.text == "teach_offer" and self.pad.lines:
            page.button(at.prompt, Button("mode_teach_me", "teach", self._teach, True))
        else:
            self._prompt(page, at.robot_prompt if is_showing else at.prompt)
        remark = Remark("how_to_colour") if self.pane.colouring.crayon else self.player.remark
        is_cheer = remark.text in CHEERS
        said = page.language.text(*remark)
        talk = at.robot_talk if is_showing else at.talk
        mascot.speaking(page, talk, said, 19, self.pane.pen_on_page, happy=won or is_cheer)
        if self.show_me and is_showing:
            self.show_me.build(page)
            if page.layout.portrait:  # there the robot's paper leaves its place free
                self._standing(page)
        else:
            self._notes(page)
        is_tracing = self.show_me and self.show_me.tracing and not self.pane.colouring.crayon
        self.build_paper(page, self.show_me.build_guide if self.show_me and is_tracing else None)
        if self._finishing:
            self._finishing.build(page)
        resting = (
            now - self.pane.sheet.changed_at > MATCH_AFTER_S and not self.pane.colouring.crayon
        )
        if won and resting and self._match and self._match.done() and (hit := self._match.result()):
            match_card(page, self.pane.emptiest_corner(140, 186), hit)
        page.controls(*self._buttons())
        if won and played.ended_at is not None:
            confetti(page, at.paper, now - played.ended_at)
        elif is_cheer and self.player.cheered_at is not None:
            confetti(page, at.paper, now - self.player.cheered_at)

    def _notes(self, page: Page) -> None:
        at, played, u = self._places, self.round, page.unit
        now, notes = self.context.now, at.guesses
        if self._is_free:
            tray(page, at.tray, self)
            face = page.tappable(at.status, "souvenir", self._souvenir)
            page.icon(face.inset(4 * u), "souvenir")
        elif self.offers_crayons and now - (played.ended_at or now) >= DURATION_S:
            tray(page, at.tray, self)  # once the confetti has fallen
            notes = at.reward
        else:
            self._standing(page)
        notes = page.panel(notes).inset(10 * u, 6 * u)
        if played.is_praised:
            reward(page, notes, played)
        elif played.guesses:
            page.guesses(notes, played.guesses, SHOWN_GUESSES)
        else:
            page.text(notes, "? ? ?", 30, page.pale(page.theme.ink))

    def _standing(self, page: Page) -> None:
        face = page.panel(self._places.status).inset(12 * page.unit, 5 * page.unit)
        standing(page, face, self.game, self.context.now)

    def _prompt(self, page: Page, box: Box) -> None:
        u, played = page.unit, self.round
        box = box.moved(0, -12 * u * (1 - ease(self.age_s, 0.25)))
        page.add(Hotspot(box, "prompt", lambda: self.context.say(played.prompt, played.word)))
        face = page.panel(box, page.theme.highlight, "prompt").inset(8 * u)
        picture, words = face.left(min(face.h, face.w * 0.38), 8 * u)
        page.add(Card(picture.square(), page.theme.paper, 12 * u))
        if played.word:
            page.word_picture(picture.inset(2 * u), played.word)
            meter, words = words.bottom(24 * u)
            star, meter = meter.right(meter.h, 2 * u)  # the bar fills towards the star to be won
            page.bar(meter.centred(meter.w, 9 * u), round(played.confidence, 2), page.theme.success)
            page.icon(star, "star" if played.is_praised else "star-empty")
        else:
            page.icon(picture, self.game.mode.card.icon)
        page.text(words, page.language.text(played.prompt, played.word), 28)

    def _buttons(self) -> list[Button | None]:
        undo, clear = self.undo_button, Button("clear", "clear", self.clear)
        home = Button("home", "home", self.sending(Choice.QUIT))
        explain = Button("explain", "explain", self._explain)
        if not self.round.word:
            return [
                home,
                undo,
                clear,
                *([self._finishing.button] if self._finishing else []),
                explain,
            ]
        if self.round.outcome is Outcome.OPEN:
            return [
                home,
                undo,
                clear,
                *self._help_button(),
                Button("skip", "skip", self.sending(Choice.SKIP)),
            ]
        # A game's clock does not stop, so its drawings are explained from the results.
        can_explain = not self.game.game_seconds and self.pad.lines
        onward = Button("next", "next", self.sending(Choice.NEXT), primary=True)
        won = self.round.outcome is Outcome.WON
        return [home, undo if won else None, explain if can_explain else None, onward]

    def _help_button(self) -> list[Button | None]:
        """Once used it leaves a gap, so that Skip does not move under the finger."""
        offer, step = self.player.help, self.player.help.next_step
        if step:
            return [
                Button(step, step.replace("_", "-"), self.sending(Choice.HELP), offer.is_offered)
            ]
        return [None] if self.round.is_helped else []

    def _souvenir(self) -> None:
        if self.pad.lines:
            open_souvenir(self, self.player, [self.drawn(self.round, 1)])

    def _teach(self) -> None:
        context, sketch = self.context, self.pane.sketch()
        context.send(Choice.QUIT)
        context.send(StartGame(TEACH_ME))
        if context.visit.place is Place.CLASSROOM:  # else the visit's time is up
            context.show(TeachMeScreen(context, [CREATURE], sketch))

    def _explain(self) -> None:
        if self.pad.lines:
            self.context.show(ExplainScreen(self, self.pane.sketch(), self.round))
