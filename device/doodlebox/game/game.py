"""A run of rounds in one mode: which comes next, and when it is over."""

from doodlebox.game import judging
from doodlebox.game.deck import BANDS, Deck
from doodlebox.game.modes.mode import Mode, Progress
from doodlebox.game.places import Place
from doodlebox.game.quiz import QuizRound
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
        self.round_count = wanted and min(wanted, len(self.words))
        self.time_factor = 1  # above 1 for a visitor who has asked for more time
        self.has_little_words = little  # also for a parent who plays with a Little One
        self.rounds: list[Round] = []
        self._deck = deck

    @property
    def game_seconds(self) -> float | None:
        seconds = self.mode.game_seconds(self.rules)
        return seconds and seconds * self.time_factor

    @property
    def counts_for_board(self) -> bool:
        """Not if it had more time against one clock, or easier words, than its board's others."""
        has_longer_clock = self.game_seconds and self.time_factor > 1
        return self.mode.has_board and not has_longer_clock and self.has_little_words == self.little

    @property
    def points(self) -> int:
        return sum(played.points for played in self.rounds)

    @property
    def wins(self) -> int:
        return sum(played.is_own_win for played in self.rounds)

    @property
    def praise(self) -> str:
        """The key of the text above its results."""
        is_good = any(played.is_praised for played in self.rounds)
        return self.mode.praise if is_good else "results_no_wins"

    @property
    def progress(self) -> Progress:
        return Progress(len(self.rounds), self.wins, self.points)

    @property
    def level(self) -> int:
        """Of the next round."""
        return min(self.mode.level(self.progress), judging.MAX_LEVEL)

    @property
    def judging_level(self) -> int:
        return judging.LITTLE_ONES_LEVEL if self.little else self.level

    def next_round(self, now: float) -> Round:
        if not self.mode.asks_words:
            self.rounds = [Round(self.vocabulary, None, 1, 0, None)]
            return self.rounds[0]
        return self.ask(self._deal(), self.judging_level, now)

    def ask(self, word: str, level: int, now: float) -> Round:
        worth = self.mode.worth(level, self.vocabulary.difficulty(word))
        if self.mode.place is Place.QUIZ:
            self.rounds.append(QuizRound(self.vocabulary, word, level, worth))
            return self.rounds[-1]
        seconds = self.rules.little_ones_seconds if self.little else self.rules.round_seconds
        limit_s = self.left_s(now) if self.game_seconds else seconds * self.time_factor or None
        asked = Round(self.vocabulary, word, level, worth, limit_s)
        asked.is_paid_in_full = self.little and self.mode.is_together  # a child can beat a parent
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
            or (self.mode.ends_at_a_miss and self._has_missed)
            or (bool(self.game_seconds) and self.left_s(now) == 0)
            or self._asked.issuperset(self.words)
        )

    def _deal(self) -> str:
        deck, words = self._deck, self.words
        if not deck.has_any(words):  # only a visit that has had every word sees one again
            deck.reshuffle(keeping_out=self._asked)
        if self.has_little_words:
            little = [word for word in self.vocabulary.little_prompts if word in words]
            band = min(len(self.rounds) // LITTLE_ROUNDS_A_BAND, BANDS - 1)
            return deck.deal(little, band) if deck.has_any(little) else deck.deal(words, band=0)
        # A game of a set length runs from the easiest words to the hardest, however long it is.
        steps = max(self.round_count or BANDS, 2)
        return deck.deal(words, round((self.level - 1) * (BANDS - 1) / (steps - 1)))

    @property
    def words(self) -> list[str]:
        """All that it may ask for."""
        is_quiz = self.mode.place is Place.QUIZ
        return self.vocabulary.drawable if is_quiz else self.vocabulary.prompts

    @property
    def _has_missed(self) -> bool:
        """Help counts as a miss, or it would be a way to play on for ever."""
        return self.rounds[-1].outcome is not Outcome.OPEN and not self.rounds[-1].is_own_win

    @property
    def _asked(self) -> set[str]:
        return {played.word for played in self.rounds if played.word}

    @property
    def _started_at(self) -> float | None:
        return next((r.started_at for r in self.rounds if r.started_at is not None), None)
