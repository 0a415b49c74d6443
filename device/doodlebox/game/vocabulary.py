"""The model's labels as the game uses them: what may be asked, shown and accepted."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from doodlebox.formats.files import StrictModel
from doodlebox.game.classifier import Probabilities


class WordLists(StrictModel):
    blocked: frozenset[str] = frozenset()
    never_asked: frozenset[str] = frozenset()
    little_ones: frozenset[str] = frozenset()
    same: tuple[frozenset[str], ...] = ()
    kinds: dict[str, frozenset[str]] = {}  # noqa: RUF012 - pydantic copies defaults
    mascots: tuple[str, ...] = ()


class Shown(NamedTuple):
    word: str
    p: float


class Vocabulary:
    def __init__(
        self,
        score_deciles: Mapping[str, Sequence[float]],
        lists: WordLists,
        askable: Collection[str],
    ) -> None:
        """`score_deciles` has every label, in the model's order, with its players' scores."""
        self.labels = list(score_deciles)
        self.lists = lists
        self._deciles, self._askable = score_deciles, askable
        self._index = {label: index for index, label in enumerate(self.labels)}
        self.ban(())

    def ban(self, words: Collection[str]) -> None:
        """Block these as well as the lists' own, in place of any earlier bans."""
        self.blocked = self.lists.blocked.union(words)
        self._visible = np.array([label not in self.blocked for label in self.labels])
        self.barred = barred = self.blocked | self.lists.never_asked
        asked = [word for word in self.labels if word in self._askable and word not in barred]
        self.prompts = sorted(asked, key=self.difficulty)
        self.little_prompts = [word for word in self.prompts if word in self.lists.little_ones]

    def index(self, word: str) -> int:
        return self._index[word]

    def difficulty(self, word: str) -> float:
        """0 if the model is sure of every player's drawing of it, 1 if it knows none."""
        middle = self._deciles[word][1:-1]
        return 1 - sum(middle) / len(middle)

    def accepted(self, word: str) -> list[int]:
        """The labels that win for `word`. Groups do not chain."""
        groups = [group for group in self.lists.same if word in group]
        words = {word}.union(self.lists.kinds.get(word, ()), *groups)
        return sorted(self._index[w] for w in words if w in self._index)

    def quality(self, label: int, p: float) -> float:
        """The share of players' drawings of this label that score below `p`."""
        deciles = self._deciles[self.labels[label]]
        return float(np.interp(p, deciles, np.linspace(0, 1, len(deciles))))

    def shown(self, p: Probabilities, count: int, without: Sequence[int] = ()) -> list[Shown]:
        """The likeliest words that a visitor may see."""
        allowed = np.where(self._visible, p, -1)
        allowed[list(without)] = -1
        best = (-allowed).argsort()[:count].tolist()
        return [Shown(self.labels[i], float(p[i])) for i in best if allowed[i] >= 0]
