"""One person in a visit: their name, their game, and the round on their canvas."""

from collections.abc import Iterator

from doodlebox.game.commentary import Commentary, Remark
from doodlebox.game.effects import Chime, CountPlay, Effect, KeepDrawing, RecordScore, Say
from doodlebox.game.events import Canvas
from doodlebox.game.game import Game
from doodlebox.game.names import Name
from doodlebox.game.round import Outcome, Round

CHIMES = {Outcome.WON: "win", Outcome.MISSED: "miss"}
MOVE_ON_AFTER_S = 1.2


class Player:
    def __init__(self, name: Name, *, little: bool) -> None:
        self.name, self.little = name, little
        self.game: Game | None = None
        self.canvas = Canvas()
        self.remark = Remark("ready")  # the last thing that the robot said to them
        self.has_results = self._is_on_board = False
        self._commentary: Commentary | None = None
        self._chime: str | None = None

    def begin_game(self, game: Game) -> None:
        self.game, self.has_results, self._is_on_board = game, False, False

    def begin_round(self, played: Round, now: float) -> Iterator[Effect]:
        self._commentary, self._chime = Commentary(played, now), None
        self.clear(now)
        yield Say(played.prompt, played.word)

    def clear(self, now: float) -> None:
        self.canvas = self.canvas._replace(has_ink=False, changed_at=now)
        self.remark = Remark("ready")

    def draw(self, canvas: Canvas, now: float) -> Iterator[Effect]:
        """Judge the canvas as it stands, and comment on it."""
        assert self.game
        assert self._commentary
        before, self.canvas, played = self.canvas, canvas, self.game.rounds[-1]
        if canvas.holds_erased_ink:
            played.see(None)
        elif canvas.newest is not before.newest:
            played.show_guesses(canvas.newest)
            played.see(canvas.newest)
        if canvas.has_line:
            played.start(now)
        rested_s = now - canvas.changed_at
        played.judge(now, rested_s if canvas.is_current else 0, pen_is_down=canvas.pen_is_down)
        chime = CHIMES.get(played.outcome, "hurry" if self.game.is_hurried(now) else None)
        if chime and chime != self._chime:
            yield Chime(chime)
        self._chime = chime
        if remark := self._commentary.next_remark(now, rested_s, blank=not canvas.has_ink):
            self.remark = remark
            yield Say(*remark, urgent=played.outcome is not Outcome.OPEN)

    def is_ready_to_move_on(self, now: float, touched_at: float) -> bool:
        """Against the game's clock, a finished word moves on by itself once the hand is still."""
        assert self.game
        played = self.game.rounds[-1]
        if not self.game.game_seconds or played.ended_at is None:
            return False
        won = played.outcome is Outcome.WON
        # After the bell strokes leave no ink, but they would land on the results as taps.
        still_since = max(self.canvas.changed_at if won else touched_at, played.ended_at)
        return now - still_since > MOVE_ON_AFTER_S or (won and self.game.left_s(now) == 0)

    def end_round(self, *, keep_drawing: bool) -> Iterator[Effect]:
        """A round that was never tried is not counted."""
        assert self.game
        played = self.game.rounds[-1]
        played.grade()
        if self.canvas.has_ink or played.outcome is not Outcome.OPEN:
            yield CountPlay(self.game.mode.name, played.word, played.outcome is Outcome.WON)
            if played.word and keep_drawing and (self.canvas.has_ink or played.points):
                self.has_results = True
                yield KeepDrawing(played)

    def record_score(self) -> Iterator[Effect]:
        game = self.game
        if game and game.mode.has_board and game.points and not self._is_on_board:
            self._is_on_board, score = True, game.mode.score(game.progress)
            yield RecordScore(game.mode.name, game.little, self.name, score, game.points)
