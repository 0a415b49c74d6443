"""A visit, from the first touch to the last: where the visitors are, and where they go next."""

from collections.abc import Iterator
from random import Random

from doodlebox.game import events
from doodlebox.game.access import Access
from doodlebox.game.commentary import Remark
from doodlebox.game.effects import CountPlay, CountVisit, Effect, GoTo, Say
from doodlebox.game.events import Canvas, Choice, Event
from doodlebox.game.modes import FREE, Mode
from doodlebox.game.party import Party
from doodlebox.game.places import Place
from doodlebox.game.player import Player
from doodlebox.game.quiz import QuizRound
from doodlebox.game.round import Outcome
from doodlebox.game.rules import Rules
from doodlebox.game.vocabulary import Vocabulary

IDLE_WARNING_S = 10
OVERTIME_S = 30  # past a visit's cap, to finish the drawing in hand
LAST_LOOK_S = 15  # at the results, once the visit is past its cap
SKIP_AFTER_S = 1.0  # Skip stands where Next stood, and a double tap must not cost a round
MOST_FAILED_DRAWINGS = 8
IN_ROUND = (Place.ROUND, Place.RACE, Place.QUIZ)
AT_RESULTS = (Place.RESULTS, Place.PODIUM)

Effects = Iterator[Effect]


class Visit:
    def __init__(self, rules: Rules, vocabulary: Vocabulary, random: Random) -> None:
        self.party = Party(rules, vocabulary, random)
        self.players = self.party.players
        self.place = Place.WAITING
        self.mode: Mode | None = None  # that was chosen last
        self.touched_at = 0.0  # the kiosk sets this at every touch and press
        self.warned_at: float | None = None
        self._rules, self._vocabulary, self._random = rules, vocabulary, random
        self._began_at: float | None = None
        self._skip_warned_at: float | None = None
        self._now = self._arrived_at = 0.0
        self._failed_drawings = 0
        self._has_played = False

    @property
    def access(self) -> Access:
        return self.party.access

    @property
    def is_between_games(self) -> bool:
        """Not at the idle warning, where whoever presses may be a newcomer."""
        return self.place in (Place.MENU, Place.LOBBY, *AT_RESULTS) and self.warned_at is None

    def handle(self, event: Event, now: float) -> list[Effect]:
        self._now = now
        return list(self._choose(event) if isinstance(event, Choice) else self._answer(event))

    def tick(self, now: float) -> list[Effect]:
        """What the passing of time brings: the idle warning, and the visit's cap."""
        self._now = now
        if self.place in (Place.WAITING, Place.GOODBYE):
            return []
        if self.warned_at is not None:
            return self.handle(Choice.LEAVE, now) if self.warning_left_s(now) <= 0 else []
        if self.overtime_s(now) > OVERTIME_S:
            is_looking = self.place in AT_RESULTS and now - self._arrived_at <= LAST_LOOK_S
            return [] if is_looking else list(self._quit())
        if now - self.touched_at > self._rules.idle_seconds * self.access.time_factor:
            self.warned_at = now
            return [GoTo(Place.IDLE_WARNING), Say("still_there")]
        return []

    def warning_left_s(self, now: float) -> float:
        """A touch that misses the warning's buttons starts its count again."""
        warned_at = now if self.warned_at is None else self.warned_at
        return IDLE_WARNING_S * self.access.time_factor - (now - max(warned_at, self.touched_at))

    def overtime_s(self, now: float) -> float:
        """How far the visit is past the venue's cap; negative within it."""
        cap_s = self._rules.visit_minutes * 60 * self.access.time_factor
        return now - self._began_at - cap_s if cap_s and self._began_at is not None else -1

    def _choose(self, choice: Choice) -> Effects:
        match choice:
            case Choice.MENU:
                yield from self._open_menu()
            case Choice.NEXT if self.place is Place.HANDOVER:
                yield from self._begin_round()
            case Choice.NEXT:
                yield from self._move_on()
            case Choice.SKIP:
                yield from self._skip()
            case Choice.HELP:
                yield from self.players[0].ask_for_help(self._now)
            case Choice.QUIT:
                yield from self._quit()
            case Choice.STAY:
                self.warned_at = None
                yield GoTo(Place.BACK)
            case Choice.LEAVE:  # however a visit ends, the round and the game in hand are counted
                yield from self._end_play(keep_drawing=False)
                yield from self._record_scores()
                if self._has_played:  # a passer-by who only opens the menu makes no visit
                    yield CountVisit(max(round(self.touched_at - (self._began_at or 0)), 0))
                yield from self._go_to(Place.WAITING)

    def _answer(self, event: Event) -> Effects:
        players, now = self.players, self._now
        match event:
            case events.Drew(canvas, player):
                yield from self._draw(players[player], canvas)
            case events.Cleared(player):
                if not (self.mode and self.mode.asks_words):  # then each canvas counts as a play
                    yield from self._end_play(keep_drawing=False)
                players[player].clear(now)
            case events.StartGame() | events.PlayTogether() if self.overtime_s(now) >= 0:
                yield from self._open_menu()
            case events.StartGame(mode):
                yield from self._start(mode)
            case events.PlayTogether(by_turns) if self.mode:
                self.party.new_games(self.mode, by_turns=by_turns)
                yield from self._next_round()
            case events.Ask(mode=mode):
                yield from self._end_play(keep_drawing=True)
                if mode:
                    self.mode = mode
                    self.party.new_games(mode)
                yield from self._begin_round(event)
            case events.SwitchLittle(player):
                players[player].little ^= True
                if players[player].little:
                    yield Say("little_ones")
            case events.SetAccess(access):
                self.party.access = access
            case events.SetPlayers(count):
                self.party.resize(count)
            case events.Ready(player, to_quit) if now - self._arrived_at >= SKIP_AFTER_S:
                yield from self._wait_for_the_other(players[player], to_quit)
            case events.Picked(word):
                yield from players[0].pick(word, now)
            case events.RobotDrew():
                yield from self._begin_quiz(event)
            case events.Remarked(remark):
                yield from players[0].interrupt(remark)

    def _start(self, mode: Mode) -> Effects:
        words = self._vocabulary.drawable if mode.place is Place.QUIZ else self._vocabulary.prompts
        self.mode = mode = FREE if mode.asks_words and not words else mode  # bans can leave none
        self.party.resize(max(len(self.players), 2) if mode.is_together else 1)
        if mode.greeting:
            return self._go_to(mode.place, Say(mode.greeting))
        self.party.new_games(mode)
        return self._next_round()

    def _draw(self, player: Player, canvas: Canvas) -> Effects:
        if self.place not in IN_ROUND:
            player.canvas = canvas
            return
        yield from self.party.draw(player, canvas, self._now)
        if player.is_ready_to_move_on(self._now, self.touched_at):
            yield from self._move_on()

    def _begin_quiz(self, drawn: events.RobotDrew) -> Effects:
        """Where the robot has made no drawing good enough to show, it takes another word."""
        game, played = self.players[0].game, self.players[0].round
        assert isinstance(played, QuizRound)
        self._failed_drawings = self._failed_drawings + 1 if drawn.p is None else 0
        if drawn.p is not None:
            played.begin(drawn.p, drawn.seconds, self._now, self._random)
        elif self._failed_drawings >= MOST_FAILED_DRAWINGS:
            self._failed_drawings = 0  # the next game gets as many tries
            yield from self._finish_game()
        else:
            game.rounds.pop()
            yield from self._begin_round()

    def _skip(self) -> Effects:
        """Where a skip ends the game, the first one only says so."""
        player, warned_at = self.party.drawing[0], self._skip_warned_at
        if self._now - (self._arrived_at if warned_at is None else warned_at) < SKIP_AFTER_S:
            return
        if player.game.mode.ends_at_a_miss and warned_at is None:
            self._skip_warned_at = self._now
            yield from player.tell(Remark("skip_ends_game"))
        else:
            yield from self._move_on()

    def _wait_for_the_other(self, player: Player, to_quit: bool) -> Effects:
        player.is_ready, player.wants_to_quit = True, to_quit
        player.round.end(Outcome.MISSED, self._now)
        if all(each.is_ready for each in self.players):
            is_over = any(each.wants_to_quit for each in self.players)
            yield from self._quit() if is_over else self._move_on()

    def _move_on(self) -> Effects:
        for player in self.party.drawing:
            player.round.end(Outcome.MISSED, self._now)
        yield from self._end_play(keep_drawing=True)
        is_late, first = self.overtime_s(self._now) >= 0, self.players[0]
        if self.party.is_between_words and (is_late or first.game.is_over(self._now)):
            yield from self._finish_game()
        else:
            self.party.pass_turn()
            yield from self._next_round()

    def _next_round(self) -> Effects:
        if self.party.takes_turns:
            return self._go_to(Place.HANDOVER, Say("your_turn", self.party.drawing[0].name.mascot))
        return self._begin_round()

    def _begin_round(self, ask: events.Ask | None = None) -> Effects:
        assert self.mode
        if self.mode.asks_words and not self.players[0].game.words:  # banned since the game began
            yield from self._finish_game()
            return
        yield from self.party.begin_round(self._now, ask)
        alone = Place.ROUND if self.mode.is_together else self.mode.place
        yield from self._go_to(Place.RACE if self.party.is_racing else alone)

    def _quit(self) -> Effects:
        is_in_game = self.place in (*IN_ROUND, Place.HANDOVER)
        yield from self._end_play(keep_drawing=True)
        yield from self._finish_game() if is_in_game else self._open_menu()

    def _finish_game(self) -> Effects:
        yield from self._record_scores()
        if not any(player.has_results for player in self.players):
            yield from self._open_menu()
        elif len(self.players) == 1:
            yield from self._go_to(Place.RESULTS, Say(self.players[0].game.praise))
        else:
            yield from self._go_to(Place.PODIUM, Say(*self.party.verdict))

    def _open_menu(self) -> Effects:
        if self.overtime_s(self._now) >= 0:
            return self._go_to(Place.GOODBYE, Say("goodbye"))
        return self._go_to(Place.MENU, Say("choose_game"))

    def _end_play(self, *, keep_drawing: bool) -> Effects:
        for player in self.party.drawing:
            if self.place in IN_ROUND:
                ended = list(player.end_round(keep_drawing=keep_drawing))
            elif self.mode and player.canvas.has_ink:
                ended = [CountPlay(self.mode.name, None, won=False)]
            else:
                continue
            self._has_played |= bool(ended)
            yield from ended

    def _record_scores(self) -> Effects:
        for player in self.players:
            yield from player.record_score()

    def _go_to(self, place: Place, *remarks: Say) -> Effects:
        if self._began_at is None:
            self._began_at = self._now
        self.place, self._arrived_at, self._skip_warned_at = place, self._now, None
        for player in self.players:
            player.canvas = Canvas(changed_at=self._now)
        yield GoTo(place)
        yield from remarks
