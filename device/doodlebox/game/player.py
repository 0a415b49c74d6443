"""One person in a visit: their name, their game, and the round on their canvas."""

from collections.abc import Iterator

from doodlebox.game.commentary import Commentary, Remark
from doodlebox.game.effects import Chime, CountPlay, Effect, KeepDrawing, RecordScore, Say
from doodlebox.game.events import Canvas
from doodlebox.game.free_remarks import CHEERS
from doodlebox.game.game import Game
from doodlebox.game.help import Help
from doodlebox.game.names import Name
from doodlebox.game.quiz import QuizRound
from doodlebox.game.round import Outcome, Round

CHIMES = {Outcome.WON: "win", Outcome.MISSED: "miss"}
MOVE_ON_AFTER_S = 1.2
FOR_BLANK_PAPER = ("ready", "nudge")


class Player:
    game: Game  # from their first game on, as are the next two from their first round
    help: Help
    _commentary: Commentary

    def __init__(self, name: Name, *, little: bool) -> None:
        self.name, self.little = name, little
        self.canvas = Canvas()
        self.remark = Remark("ready")  # the last thing that the robot said to them
        self.is_playing = self.has_results = self.is_on_board = False
        self.is_ready = self.wants_to_quit = False  # in a race, each waits for the other
        self.cheered_at: float | None = None  # when the robot was last sure of a free drawing
        self._chime: str | None = None
        self._quiet_canvas: float | None = None  # by the time of its last change

    @property
    def round(self) -> Round:
        return self.game.rounds[-1]

    def begin_game(self, game: Game) -> None:
        self.game, self.is_playing = game, True
        self.has_results = self.is_on_board = self.wants_to_quit = False

    def begin_round(self, now: float) -> None:
        played, game = self.round, self.game
        text = "teach_offer" if game.rules.can_be_taught else "only_know"
        self._commentary = Commentary(played, now, Remark(text, None, len(game.vocabulary.labels)))
        self._chime, self.is_ready = None, False
        can_help = played.word in game.vocabulary.drawable and not game.mode.is_together
        self.help = Help(played, little=game.little, is_possible=can_help, now=now)
        self.clear(now)
        if isinstance(played, QuizRound):
            self.remark = Remark(played.prompt)

    def clear(self, now: float) -> None:
        self.canvas = self.canvas._replace(has_ink=False, changed_at=now)
        self.remark = Remark("ready")

    def tell(self, remark: Remark | None, *, urgent: bool = True) -> Iterator[Effect]:
        if remark:
            self.remark = remark
            yield Say(*remark, urgent=urgent)

    def interrupt(self, remark: Remark) -> Iterator[Effect]:
        """It stands until the canvas changes: a guess would talk over it."""
        self._quiet_canvas = self.canvas.changed_at
        return self.tell(remark)

    def draw(self, canvas: Canvas, now: float) -> Iterator[Effect]:
        """Judge the canvas as it stands, and comment on it."""
        before, self.canvas, played = self.canvas, canvas, self.round
        if canvas.holds_erased_ink:
            played.see(None)
        elif canvas.newest is not before.newest:
            played.show_guesses(canvas.newest)
            played.see(canvas.newest, canvas.newest_ink)
        if canvas.has_line:
            played.start(now)
        if canvas.is_traced and canvas.is_current:
            played.end(Outcome.WON, now)
        rested_s = now - canvas.changed_at
        played.judge(now, rested_s if canvas.is_current else 0, pen_is_down=canvas.pen_is_down)
        chime = CHIMES.get(played.outcome, "hurry" if self.game.is_hurried(now) else None)
        if chime and chime != self._chime:
            yield Chime(chime)
        self._chime = chime
        self._drop_stale_remark(had_ink=before.has_ink)
        if offer := self.help.watch(canvas, now):
            yield from self.tell(offer)
        elif remark := self._commentary.next_remark(now, rested_s, blank=not canvas.has_ink):
            is_open = played.outcome is Outcome.OPEN
            if remark.text in CHEERS:
                self.cheered_at = now
                yield Chime("win")
            is_quiet = played.is_helped or canvas.changed_at == self._quiet_canvas
            if not (is_open and is_quiet):
                yield from self.tell(remark, urgent=not is_open)

    def _drop_stale_remark(self, *, had_ink: bool) -> None:
        """Silently, so that the robot's words suit the paper even while it has nothing to say."""
        played, has_ink = self.round, self.canvas.has_ink
        if played.outcome is not Outcome.OPEN:
            return
        if has_ink and self.canvas.has_line and self.remark.text in FOR_BLANK_PAPER:
            self.remark = Remark("unsure")
        elif had_ink and not has_ink and not played.is_helped:
            self.remark = Remark("ready")

    def ask_for_help(self, now: float) -> Iterator[Effect]:
        if remark := self.help.give(now):
            if not self.game.game_seconds:
                self.round.limit_s = None
            yield from self.tell(remark)

    def pick(self, word: str, now: float) -> Iterator[Effect]:
        played = self.round
        if isinstance(played, QuizRound) and played.outcome is Outcome.OPEN:
            played.pick(word, now)
            yield Chime("win" if played.is_praised else "miss")
            yield from self.tell(
                Remark("picked_right" if played.is_praised else "picked_wrong", word)
            )

    def is_ready_to_move_on(self, now: float, touched_at: float) -> bool:
        """Against the game's clock, a finished word moves on by itself once the hand is still."""
        played = self.round
        if not self.game.game_seconds or played.ended_at is None:
            return False
        won = played.outcome is Outcome.WON
        # After the bell strokes leave no ink, but they would land on the results as taps.
        still_since = max(self.canvas.changed_at if won else touched_at, played.ended_at)
        return now - still_since > MOVE_ON_AFTER_S or (won and self.game.left_s(now) == 0)

    def end_round(self, *, keep_drawing: bool) -> Iterator[Effect]:
        """A round that was never tried is not counted."""
        played = self.round
        played.grade()
        if self.canvas.has_ink or played.outcome is not Outcome.OPEN:
            # The counts say which words are hard to draw, and a quiz has no say in that.
            word = None if isinstance(played, QuizRound) else played.word
            yield CountPlay(self.game.mode.name, word, played.is_own_win, self.game.little)
            if (
                played.word
                and keep_drawing
                and (self.canvas.has_ink or played.outcome is Outcome.WON)
            ):
                self.has_results = True
                yield KeepDrawing(played)

    def record_score(self) -> Iterator[Effect]:
        game = self.game if self.is_playing else None
        if game and game.counts_for_board and game.points and not self.is_on_board:
            self.is_on_board, score = True, game.mode.score(game.progress)
            yield RecordScore(game.mode.name, game.little, self.name, score, game.points)
