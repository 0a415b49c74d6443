"""A round of You Guess: the box draws the word, and the visitor picks it from four."""

from random import Random

from doodlebox.game.classifier import Probabilities
from doodlebox.game.round import Outcome, Round
from doodlebox.game.vocabulary import Vocabulary

CHOICES = 4
LOOK_ALIKE_P = 0.05  # a word that the drawing looks this much like would be an unfair choice
FAR_PLACE = 100  # at level 1, wrong choices come from this far down the model's ranking
NEARER_A_LEVEL = 0.4
FULL_MARKS_SHARE = 0.3  # of the robot's drawing time; from here the points fall


class QuizRound(Round):
    """It has no clock, and ends only with the right picture. Only a first pick earns points."""

    def __init__(self, vocabulary: Vocabulary, word: str, level: int, worth: int) -> None:
        super().__init__(vocabulary, word, level, worth, None)
        self.choices: list[str] = []
        self.wrong_picks: set[str] = set()
        self._drawing_s = 1.0

    @property
    def prompt(self) -> str:
        return "what_is_it"

    @property
    def example_of(self) -> None:
        """The drawing is the robot's."""

    def begin(self, p: Probabilities, drawing_s: float, now: float, random: Random) -> None:
        """`p` is what the model makes of the robot's drawing, which takes `drawing_s`."""
        assert self.word
        vocabulary, self._drawing_s = self._vocabulary, drawing_s
        is_little = not self.level
        words = vocabulary.little_prompts if is_little else vocabulary.prompts
        words = words if len(words) >= 2 * CHOICES else vocabulary.prompts
        nearest_first = sorted(words, key=lambda word: -p[vocabulary.index(word)])
        fair = [word for word in nearest_first if p[vocabulary.index(word)] < LOOK_ALIKE_P]
        start = int(min(FAR_PLACE * NEARER_A_LEVEL ** (self.level - 1), len(fair) // 2))
        self.choices = [self.word]
        for word in sorted(fair, key=lambda w: abs(fair.index(w) - start * random.uniform(1, 2))):
            if len(self.choices) < CHOICES and not self._is_synonym_of_a_choice(word):
                self.choices.append(word)
        random.shuffle(self.choices)
        self.start(now)

    def pick(self, word: str, now: float) -> None:
        if word == self.word:
            late = self.seconds(now) / self._drawing_s - FULL_MARKS_SHARE
            self.quality = 0 if self.wrong_picks else min(max(1 - late, 0), 1)
            self.end(Outcome.WON, now)
        else:
            self.wrong_picks.add(word)
            self.is_helped = True  # one choice fewer is help

    def grade(self) -> None:
        """The drawing is the robot's, so only the time of the pick counts."""

    def _is_synonym_of_a_choice(self, word: str) -> bool:
        accepted = self._vocabulary.accepted
        return any(set(accepted(word)) & set(accepted(other)) for other in self.choices)
