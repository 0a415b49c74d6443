"""Everybody in a visit, and whose turn it is. They all get the same words."""

from collections.abc import Iterator
from random import Random

from doodlebox.game.access import NO_ACCESS
from doodlebox.game.commentary import Remark
from doodlebox.game.deck import Deck
from doodlebox.game.effects import Effect, Say
from doodlebox.game.events import Ask, Canvas
from doodlebox.game.game import Game
from doodlebox.game.modes import Mode
from doodlebox.game.names import Name, new_name
from doodlebox.game.player import Player
from doodlebox.game.quiz import QuizRound
from doodlebox.game.race import Race
from doodlebox.game.round import Outcome
from doodlebox.game.rules import Rules
from doodlebox.game.vocabulary import Vocabulary

MOST_PLAYERS = 4
MOST_WORDS_BY_TURNS = 3  # or the others would wait too long
NAME_TRIES = 20


class Party:
    def __init__(self, rules: Rules, vocabulary: Vocabulary, random: Random) -> None:
        self._rules, self._vocabulary, self._random = rules, vocabulary, random
        self._deck = Deck(random)
        self._race: Race | None = None
        self.access = NO_ACCESS
        self.players: list[Player] = []
        self.takes_turns, self.turn = False, 0
        self.resize(1)

    @property
    def drawing(self) -> list[Player]:
        """Those who have a canvas now."""
        return [self.players[self.turn]] if self.takes_turns else self.players

    @property
    def is_racing(self) -> bool:
        return len(self.drawing) > 1

    @property
    def is_between_words(self) -> bool:
        """Whether everybody has had the word in hand."""
        return not self.takes_turns or self.turn == len(self.players) - 1

    @property
    def leaders(self) -> list[Player]:
        """Nobody while some have had a turn more than others, or quitting would win."""
        rounds = (player.game.rounds for player in self.players)
        turns = {sum(played.outcome is not Outcome.OPEN for played in each) for each in rounds}
        if self.takes_turns and len(turns) > 1:
            return []
        best = max(player.game.points for player in self.players)
        return [player for player in self.players if player.game.points == best]

    @property
    def verdict(self) -> Remark:
        if not self.leaders:
            return Remark("results")
        best, *tied = self.leaders
        return Remark("duel_tied") if tied else Remark("duel_won", best.name.mascot)

    def resize(self, count: int) -> None:
        self.takes_turns, self.turn = False, 0
        del self.players[count:]
        while len(self.players) < min(count, MOST_PLAYERS):
            self.players.append(Player(self._new_name(), little=self._rules.little_ones))

    def new_games(self, mode: Mode, *, by_turns: bool = False) -> None:
        self.takes_turns, self.turn = by_turns or len(self.players) > 2, 0
        for player in self.players:
            if player.is_on_board and not mode.is_together:  # it may be somebody else's go
                player.name = self._new_name()
            game = Game(mode, self._rules, self._vocabulary, self._deck, little=player.little)
            game.time_factor = self.access.time_factor
            game.has_little_words = any(each.little for each in self.players)
            if self.takes_turns and game.round_count:
                game.round_count = min(game.round_count, MOST_WORDS_BY_TURNS)
            player.begin_game(game)

    def pass_turn(self) -> None:
        self.turn = 0 if self.is_between_words else self.turn + 1

    def begin_round(self, now: float, ask: Ask | None = None) -> Iterator[Effect]:
        first = self.players[0]
        for player in self.drawing:
            game = player.game
            if ask:
                game.ask(ask.word, ask.level, now)
            elif player is first:
                game.next_round(now)
            else:
                game.ask(first.round.word or "", game.judging_level, now)
            player.begin_round(now)
        self._race = Race(self.players, now) if self.is_racing else None
        yield Say(
            first.round.prompt, None if isinstance(first.round, QuizRound) else first.round.word
        )

    def draw(self, player: Player, canvas: Canvas, now: float) -> Iterator[Effect]:
        """In a race each player reads their own guesses, and only the race is spoken of."""
        effects = player.draw(canvas, now)
        yield from (effect for effect in effects if not (self._race and isinstance(effect, Say)))
        if self._race and (remark := self._race.watch(now)):
            for each in self.players:
                each.remark = remark
            yield Say(*remark)

    def _new_name(self) -> Name:
        taken = {player.name.mascot for player in self.players}
        names = (new_name(self._vocabulary, self._random) for _ in range(NAME_TRIES))
        unused = next((name for name in names if name.mascot not in taken), None)
        return unused or new_name(self._vocabulary, self._random)
