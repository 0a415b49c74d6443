"""A run of rounds in one mode: which comes next, and when it is over."""

from doodlebox.game import judging
from doodlebox.game.deck import BANDS, Deck
from doodlebox.game.modes.mode import Mode, Progress
from doodlebox.game.round import Outcome, Round
from doodlebox.game.rules import Rules
from doodlebox.game.vocabulary import Vocabulary

HURRY_S = 5
LITTLE_ROUNDS_A_BAND = 2


class Game:
    def __init__(
        self, mode: Mode, rules: Rules, vocabulary: Vocabulary, deck: Deck, *, little: bool = False
    ) -> None:
        self.mode, self.rules, self.little = mode, rules, little
        self.vocabulary = vocabulary
        wanted = mode.round_count(rules)
        self.round_count = wanted and min(wanted, len(vocabulary.prompts))
        self.game_seconds = mode.game_seconds(rules)
        self.rounds: list[Round] = []
        self._deck = deck

    @property
    def points(self) -> int:
        return sum(played.points for played in self.rounds)

    @property
    def wins(self) -> int:
        return sum(played.outcome is Outcome.WON for played in self.rounds)

    @property
    def praise(self) -> str:
        """The key of the text above its results."""
        return "results" if any(played.is_praised for played in self.rounds) else "results_no_wins"

    @property
    def progress(self) -> Progress:
        return Progress(len(self.rounds), self.wins, self.points)

    @property
    def level(self) -> int:
        """Of the next round."""
        return min(self.mode.level(self.progress), judging.MAX_LEVEL)

    def next_round(self, now: float) -> Round:
        if not self.mode.asks_words:
            self.rounds = [Round(self.vocabulary, None, 1, 0, None)]
            return self.rounds[0]
        deck, prompts, easy = self._deck, self.vocabulary.prompts, self.vocabulary.little_prompts
        if not deck.has_any(prompts):  # only a visit that has had every word sees one again
            deck.reshuffle(keeping_out=self._asked)
        if self.little:
            band = min(len(self.rounds) // LITTLE_ROUNDS_A_BAND, BANDS - 1)
            word = deck.deal(easy, band) if deck.has_any(easy) else deck.deal(prompts, band=0)
            return self.ask(word, judging.LITTLE_ONES_LEVEL, now)
        # A game of a set length runs from the easiest words to the hardest, however long it is.
        steps = max(self.round_count or BANDS, 2)
        band = round((self.level - 1) * (BANDS - 1) / (steps - 1))
        return self.ask(deck.deal(prompts, band), self.level, now)

    def ask(self, word: str, level: int, now: float) -> Round:
        worth = self.mode.worth(level, self.vocabulary.difficulty(word))
        seconds = self.rules.little_ones_seconds if self.little else self.rules.round_seconds
        limit_s = self.left_s(now) if self.game_seconds else seconds or None
        asked = Round(self.vocabulary, word, level, worth, limit_s)
        if self.game_seconds and self._started_at is not None:
            asked.start(now)
        self.rounds.append(asked)
        return asked

    def left_s(self, now: float) -> float | None:
        """On the clock that the player sees: the game's if it has one, or else the round's."""
        if not self.game_seconds:
            return self.rounds[-1].left_s(now)
        started_at = now if self._started_at is None else self._started_at
        return max(self.game_seconds - (now - started_at), 0)

    def is_hurried(self, now: float) -> bool:
        left_s = self.left_s(now)
        return left_s is not None and left_s <= HURRY_S

    def is_over(self, now: float) -> bool:
        """Whether the round in hand is the last."""
        if not (self.rounds and self.mode.asks_words):
            return False
        return (
            len(self.rounds) == self.round_count
            or (self.mode.ends_at_a_miss and self.rounds[-1].outcome is Outcome.MISSED)
            or (bool(self.game_seconds) and self.left_s(now) == 0)
            or self._asked.issuperset(self.vocabulary.prompts)
        )

    @property
    def _asked(self) -> set[str]:
        return {played.word for played in self.rounds if played.word}

    @property
    def _started_at(self) -> float | None:
        return next((r.started_at for r in self.rounds if r.started_at is not None), None)
