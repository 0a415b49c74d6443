"""A run of rounds in one mode: which comes next, and when it is over."""

from doodlebox.game import judging
from doodlebox.game.deck import BANDS, Deck
from doodlebox.game.modes import Mode
from doodlebox.game.round import Outcome, Round
from doodlebox.game.rules import Rules
from doodlebox.game.vocabulary import Vocabulary

WINS_A_LEVEL = 2


class Game:
    def __init__(
        self, mode: Mode, rules: Rules, vocabulary: Vocabulary, deck: Deck, *, little: bool = False
    ) -> None:
        self.mode, self.rules, self.little = mode, rules, little
        self.vocabulary = vocabulary
        self.rounds: list[Round] = []
        self._deck = deck

    @property
    def points(self) -> int:
        return sum(played.points for played in self.rounds)

    @property
    def wins(self) -> int:
        return sum(played.outcome is Outcome.WON for played in self.rounds)

    @property
    def level(self) -> int:
        """Of the next round."""
        steps = len(self.rounds) if self.mode is Mode.NORMAL else self.wins // WINS_A_LEVEL
        return min(1 + steps, judging.MAX_LEVEL)

    def next_round(self, now: float) -> Round:
        if self.mode is Mode.FREE:
            self.rounds = [Round(self.vocabulary, None, 1, 0, None)]
            return self.rounds[0]
        deck, prompts, easy = self._deck, self.vocabulary.prompts, self.vocabulary.little_prompts
        if not deck.has_any(prompts):  # only a visit that has had every word sees one again
            deck.reshuffle(keeping_out=self._asked)
        if self.little:
            word = deck.deal_any(easy) if deck.has_any(easy) else deck.deal(prompts, band=0)
            return self.ask(word, judging.LITTLE_ONES_LEVEL, now)
        # However long a Normal game is, it runs from the easiest words to the hardest.
        steps = max(self.rules.normal_rounds, 2) if self.mode is Mode.NORMAL else BANDS
        band = round((self.level - 1) * (BANDS - 1) / (steps - 1))
        return self.ask(deck.deal(prompts, band), self.level, now)

    def ask(self, word: str, level: int, now: float) -> Round:
        worth = judging.worth(self.mode, level, self.vocabulary.difficulty(word))
        seconds = self.rules.little_ones_seconds if self.little else self.rules.round_seconds
        limit_s = self.left_s(now) if self.mode is Mode.IN_TIME else seconds or None
        asked = Round(self.vocabulary, word, level, worth, limit_s)
        if self.mode is Mode.IN_TIME and self._started_at is not None:
            asked.start(now)
        self.rounds.append(asked)
        return asked

    def left_s(self, now: float) -> float | None:
        """On the clock that the player sees: In-Time has one for the whole game."""
        if self.mode is not Mode.IN_TIME:
            return self.rounds[-1].left_s(now)
        started_at = now if self._started_at is None else self._started_at
        return max(self.rules.in_time_seconds - (now - started_at), 0)

    def is_over(self, now: float) -> bool:
        """Whether the round in hand is the last."""
        match self.mode:
            case Mode.FREE:
                return False
            case Mode.NORMAL:
                spent = len(self.rounds) >= self.rules.normal_rounds
            case Mode.ARCADE:
                spent = self.rounds[-1].outcome is Outcome.MISSED
            case Mode.IN_TIME:
                spent = self.left_s(now) == 0
        return spent or self._asked.issuperset(self.vocabulary.prompts)

    @property
    def _asked(self) -> set[str]:
        return {played.word for played in self.rounds if played.word}

    @property
    def _started_at(self) -> float | None:
        return next((r.started_at for r in self.rounds if r.started_at is not None), None)
