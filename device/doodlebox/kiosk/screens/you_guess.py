"""You Guess: the robot draws, and the visitor touches one of four pictures."""

from doodlebox.artist.artist import Artist
from doodlebox.config.settings import Action
from doodlebox.game.classifier import Probabilities
from doodlebox.game.events import Choice, Picked, RobotDrew
from doodlebox.game.quiz import QuizRound
from doodlebox.game.round import Outcome, Round
from doodlebox.ipc.protocol import Phase
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.robot_pen import RobotPen, ask_artist, laid_on
from doodlebox.kiosk.screens.base import Context, Drawn, Screen
from doodlebox.kiosk.screens.panels import standing
from doodlebox.kiosk.ui import diagrams, mascot
from doodlebox.kiosk.ui.confetti import confetti
from doodlebox.kiosk.ui.page import Button, Page
from doodlebox.sketch.strokes import Sketch

PACE = 0.6
HURRY_S = 0.08  # added to each frame once the word is found, so that the drawing is seen whole


class YouGuessScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._player, layout = context.visit.players[0], context.layout
        self.game, played = self._player.game, self._player.round
        assert isinstance(played, QuizRound)
        self.round, word, classifier = played, played.word or "", context.venue.classifier
        first, second = layout.halves(layout.body)
        self._paper, self._side = (first, second) if layout.portrait else (second, first)
        self._pen: RobotPen | None = None

        def draw(artist: Artist, seed: int) -> tuple[Sketch, Probabilities] | None:
            sketch = artist.draw(word, seed)
            return (sketch, classifier.probabilities(sketch)) if sketch else None

        self._job = ask_artist(context.venue, context.services, draw)

    @property
    def phase(self) -> Phase:
        return Phase.WON if self.round.is_praised else Phase.DRAWING

    def press(self, action: Action) -> None:
        if action is Action.START and self.round.is_praised:
            self.context.send(Choice.NEXT)
        elif action is Action.SKIP:
            self.context.send(Choice.SKIP)

    def drawn(self, played: Round, side_px: int) -> Drawn | None:
        made, ink = self._job.result(), self.context.venue.settings.theme.accent
        return made and Drawn(played, made[0], diagrams.thumbnail(made[0], ink, side_px))

    def update(self) -> None:
        context, viewport = self.context, self.viewport
        if self._pen:
            self._pen.hurry(HURRY_S * self.round.is_praised)
            self._pen.update(context.now)
        elif self._job.done() and (made := self._job.result()):
            sketch = laid_on(made[0], self._paper, viewport)
            box = viewport.box_on_screen(self._paper)
            colour = context.venue.settings.theme.accent
            self._pen = RobotPen(sketch, box, viewport, colour, context.now, PACE)
            context.send(RobotDrew(made[1], self._pen.seconds))
        elif self._job.done():
            context.send(RobotDrew(None, 0))

    def build(self, page: Page) -> None:
        u, played, won = page.unit, self.round, self.round.outcome is Outcome.WON
        talk, wall = self._side.top(72 * u, page.gap)
        said, pen = page.language.text(*self._player.remark), self._pen
        mascot.speaking(page, talk, said, 21, pen.tip_on_page if pen else None, happy=won)
        for cell, word in zip(wall.grid(2, 2, page.gap), played.choices, strict=False):
            self._choice(page, cell, word)
        page.panel(self._paper)
        if pen:
            pen.build(page)
        home, status, onward = page.layout.controls.grid(3, 1, page.gap)
        page.button(home, Button("home", "home", self.sending(Choice.QUIT)))
        standing(page, page.panel(status).inset(12 * u, 5 * u), self.game, self.context.now)
        if won and played.ended_at is not None:
            page.button(onward, Button("next", "next", self.sending(Choice.NEXT), primary=True))
            page.stars(self._paper.inset(10 * u).top(34 * u)[0].right(102 * u)[0], played.stars)
            confetti(page, self._paper, self.context.now - played.ended_at)

    def _choice(self, page: Page, cell: Box, word: str) -> None:
        played, u = self.round, page.unit
        is_answer = played.is_praised and word == played.word
        is_out = word in played.wrong_picks or (played.is_praised and not is_answer)
        if is_out or is_answer:
            face = page.panel(cell, page.theme.highlight if is_answer else page.theme.background)
        else:
            face = page.tappable(cell, f"pick {word}", self.sending(Picked(word)))
        name, picture = face.inset(6 * u).bottom(26 * u)
        page.word_picture(picture.inset(picture.h * 0.28) if is_out else picture, word)
        page.text(name, page.language.noun(word), 19)
