"""A visit, from the first touch to the last: where the visitors are, and where they go next."""

from collections.abc import Iterator
from random import Random

from doodlebox.game.deck import Deck
from doodlebox.game.effects import CountPlay, Effect, GoTo, Place, Say
from doodlebox.game.events import Ask, Canvas, Choice, Cleared, Drew, Event, StartGame
from doodlebox.game.game import Game
from doodlebox.game.modes import FREE, Mode
from doodlebox.game.names import new_name
from doodlebox.game.player import Player
from doodlebox.game.round import Outcome
from doodlebox.game.rules import Rules
from doodlebox.game.vocabulary import Vocabulary

IDLE_WARNING_S = 10
OVERTIME_S = 30  # past a visit's cap, to finish the drawing in hand
LAST_LOOK_S = 15  # at the results, once the visit is past its cap
SKIP_AFTER_S = 1.0  # Skip stands where Next stood, and a double tap must not cost a round

Effects = Iterator[Effect]


class Visit:
    def __init__(
        self, rules: Rules, vocabulary: Vocabulary, random: Random, players: int = 1
    ) -> None:
        self.players = [
            Player(new_name(vocabulary, random), little=rules.little_ones) for _ in range(players)
        ]
        self.place = Place.WAITING
        self.touched_at = 0.0  # the kiosk sets this at every touch and press
        self.warned_at: float | None = None
        self._rules, self._vocabulary, self._deck = rules, vocabulary, Deck(random)
        self._began_at: float | None = None
        self._now = self._arrived_at = 0.0

    def handle(self, event: Event, now: float) -> list[Effect]:
        self._now = now
        return list(self._answer(event))

    def tick(self, now: float) -> list[Effect]:
        """What the passing of time brings: the idle warning, and the visit's cap."""
        self._now = now
        if self.place in (Place.WAITING, Place.GOODBYE):
            return []
        if self.warned_at is not None:
            return self.handle(Choice.LEAVE, now) if self.warning_left_s(now) <= 0 else []
        if self.overtime_s(now) > OVERTIME_S:
            is_looking = self.place is Place.RESULTS and now - self._arrived_at <= LAST_LOOK_S
            return [] if is_looking else list(self._quit())
        if now - self.touched_at > self._rules.idle_seconds:
            self.warned_at = now
            return [GoTo(Place.IDLE_WARNING), Say("still_there")]
        return []

    def warning_left_s(self, now: float) -> float:
        """A touch that misses the warning's buttons starts its count again."""
        warned_at = now if self.warned_at is None else self.warned_at
        return IDLE_WARNING_S - (now - max(warned_at, self.touched_at))

    def overtime_s(self, now: float) -> float:
        """How far the visit is past the venue's cap; negative within it."""
        cap_s = self._rules.visit_minutes * 60
        return now - self._began_at - cap_s if cap_s and self._began_at is not None else -1

    def _answer(self, event: Event) -> Effects:
        match event:
            case Drew(canvas, player):
                yield from self._draw(self.players[player], canvas)
            case Cleared(player):
                yield from self._clear(self.players[player])
            case StartGame(mode) if self.overtime_s(self._now) < 0:
                # Bans can leave nothing to ask for.
                self._new_games(mode if self._vocabulary.prompts else FREE)
                yield from self._next_round()
            case StartGame() | Choice.MENU:
                yield from self._open_menu()
            case Ask(mode=mode):
                yield from self._end_play(keep_drawing=True)
                if mode:
                    self._new_games(mode)
                yield from self._begin_round(event)
            case Choice.LITTLE_ONES:
                self.players[0].little ^= True
                if self.players[0].little:
                    yield Say("little_ones")
            case Choice.EXPLORE:
                yield from self._go_to(Place.EXPLORE, Say("explore_prompt"))
            case Choice.NEXT:
                yield from self._move_on()
            case Choice.SKIP if self._now - self._arrived_at >= SKIP_AFTER_S:
                yield from self._move_on()
            case Choice.QUIT:
                yield from self._quit()
            case Choice.STAY:
                self.warned_at = None
                yield GoTo(Place.BACK)
            case Choice.LEAVE:  # however a visit ends, the round and the game in hand are counted
                yield from self._end_play(keep_drawing=False)
                yield from self._record_scores()
                yield from self._go_to(Place.WAITING)

    def _draw(self, player: Player, canvas: Canvas) -> Effects:
        if self.place is Place.EXPLORE:
            player.canvas = canvas
            return
        yield from player.draw(canvas, self._now)
        if all(each.is_ready_to_move_on(self._now, self.touched_at) for each in self.players):
            yield from self._move_on()

    def _clear(self, player: Player) -> Effects:
        """Where no word is asked, each canvas counts as a play."""
        if self.place is Place.EXPLORE or not (player.game and player.game.mode.asks_words):
            yield from self._end_play_of(player, keep_drawing=False)
        player.clear(self._now)

    def _new_games(self, mode: Mode) -> None:
        for player in self.players:
            game = Game(mode, self._rules, self._vocabulary, self._deck, little=player.little)
            player.begin_game(game)

    def _move_on(self) -> Effects:
        for game in self._games:
            game.rounds[-1].end(Outcome.MISSED, self._now)
        yield from self._end_play(keep_drawing=True)
        yield from self._next_round()

    def _next_round(self) -> Effects:
        if self.overtime_s(self._now) >= 0 or any(g.is_over(self._now) for g in self._games):
            return self._finish_game()
        return self._begin_round()

    def _begin_round(self, ask: Ask | None = None) -> Effects:
        now = self._now
        for player, game in zip(self.players, self._games, strict=True):
            played = game.ask(ask.word, ask.level, now) if ask else game.next_round(now)
            yield from player.begin_round(played, now)
        yield from self._go_to(Place.ROUND)

    def _quit(self) -> Effects:
        yield from self._end_play(keep_drawing=True)
        yield from self._finish_game() if self.place is Place.ROUND else self._open_menu()

    def _finish_game(self) -> Effects:
        yield from self._record_scores()
        if any(player.has_results for player in self.players):
            best = max(self._games, key=lambda game: game.points)
            yield from self._go_to(Place.RESULTS, Say(best.praise))
        else:
            yield from self._open_menu()

    def _open_menu(self) -> Effects:
        if self.overtime_s(self._now) >= 0:
            return self._go_to(Place.GOODBYE, Say("goodbye"))
        return self._go_to(Place.MENU, Say("choose_game"))

    def _end_play(self, *, keep_drawing: bool) -> Effects:
        for player in self.players:
            yield from self._end_play_of(player, keep_drawing=keep_drawing)

    def _end_play_of(self, player: Player, *, keep_drawing: bool) -> Effects:
        if self.place is Place.ROUND:
            yield from player.end_round(keep_drawing=keep_drawing)
        elif self.place is Place.EXPLORE and player.canvas.has_ink:
            yield CountPlay("explore", None, won=False)

    def _record_scores(self) -> Effects:
        for player in self.players:
            yield from player.record_score()

    def _go_to(self, place: Place, *remarks: Say) -> Effects:
        if self._began_at is None:
            self._began_at = self._now
        self.place, self._arrived_at = place, self._now
        for player in self.players:
            player.canvas = Canvas(changed_at=self._now)
        yield GoTo(place)
        yield from remarks

    @property
    def _games(self) -> list[Game]:
        return [player.game for player in self.players if player.game]
