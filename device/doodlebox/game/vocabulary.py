"""The model's labels as the game uses them: what may be asked, shown and accepted."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

import numpy as np

from doodlebox.formats.files import StrictModel
from doodlebox.game.classifier import Probabilities
from doodlebox.game.judging import Reading

FEWEST_POINTS, MOST_POINTS = 20, 70  # a triangle and a lion

Motion = Literal["hops", "swims", "drives", "flies"]


class WordLists(StrictModel):
    blocked: frozenset[str] = frozenset()
    never_asked: frozenset[str] = frozenset()
    little_ones: frozenset[str] = frozenset()
    little_ones_first: frozenset[str] = frozenset()
    plain_shapes: frozenset[str] = frozenset()
    same: tuple[frozenset[str], ...] = ()
    kinds: dict[str, frozenset[str]] = {}  # noqa: RUF012 - pydantic copies defaults
    motions: dict[Motion, frozenset[str]] = {}  # noqa: RUF012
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
        usual_points: Mapping[str, float] | None = None,
        usual_ink: Mapping[str, float] | None = None,
    ) -> None:
        """`score_deciles` has every label, in the model's order, with its players' scores."""
        self.labels = list(score_deciles)
        self.lists = lists
        self._deciles, self._askable = score_deciles, askable
        self._index = {label: index for index, label in enumerate(self.labels)}
        self._usual_points, self._usual_ink = usual_points or {}, usual_ink or {}
        self._artist_words = frozenset[str]()
        self._shapes = [self._index[word] for word in lists.plain_shapes if word in self._index]
        # A row for each Little Ones word, blocked or not, so that a ban changes no judgement.
        little = sorted(lists.little_ones.intersection(self.labels))
        self._little_rows = np.zeros((max(len(little), 1), len(self.labels)), np.float32)
        for row, word in zip(self._little_rows, little, strict=False):
            row[self.accepted(word)] = 1
        self.ban(())

    def ban(self, words: Collection[str]) -> None:
        """Block these as well as the lists' own, in place of any earlier bans."""
        self.blocked = self.lists.blocked.union(words)
        self._visible = np.array([label not in self.blocked for label in self.labels])
        self.barred = barred = self.blocked | self.lists.never_asked
        asked = [word for word in self.labels if word in self._askable and word not in barred]
        self.prompts = sorted(asked, key=self.difficulty)
        self.drawable = [word for word in self.prompts if word in self._artist_words]
        little = [word for word in self.prompts if word in self.lists.little_ones]
        self.little_prompts = sorted(little, key=lambda w: w not in self.lists.little_ones_first)

    def let_draw(self, artist_words: Collection[str]) -> None:
        """The robot draws those of the prompts that its artist knows."""
        self._artist_words = frozenset(artist_words)
        self.ban(self.blocked)

    def index(self, word: str) -> int:
        return self._index[word]

    def difficulty(self, word: str) -> float:
        """From 0 to 1: half for the ink that players need, and half for the model's doubt."""
        middle = self._deciles[word][1:-1]
        effort = (self._usual_points.get(word, 0) - FEWEST_POINTS) / (MOST_POINTS - FEWEST_POINTS)
        return (min(max(effort, 0), 1) + 1 - sum(middle) / len(middle)) / 2

    def accepted(self, word: str) -> list[int]:
        """The labels that win for `word`. Groups do not chain."""
        groups = [group for group in self.lists.same if word in group]
        words = {word}.union(self.lists.kinds.get(word, ()), *groups)
        return sorted(self._index[w] for w in words if w in self._index)

    def read(self, p: Probabilities, accepted: list[int], ink: float = math.inf) -> Reading:
        """What `p` says of the word that has these `accepted` labels, drawn with this much ink."""
        shares = p[accepted]
        belief, nearest = float(shares.sum()), self.labels[accepted[shares.argmax()]]
        deciles, usual_ink = self._deciles[nearest], self._usual_ink.get(nearest, 0)
        rivals = float(np.sqrt(self._little_rows @ p).mean())
        return Reading(
            belief=belief,
            focus=float(p.max()),
            shape=max((float(p[n]) for n in self._shapes if n not in accepted), default=0),
            lead=belief**0.5 / rivals if rivals else 0,
            quality=float(np.interp(shares.max(), deciles, np.linspace(0, 1, len(deciles)))),
            fullness=min(ink / usual_ink, 1) if usual_ink else None,
        )

    def shown(self, p: Probabilities, count: int, without: Sequence[int] = ()) -> list[Shown]:
        """The likeliest words that a visitor may see."""
        allowed = np.where(self._visible, p, -1)
        allowed[list(without)] = -1
        best = (-allowed).argsort()[:count].tolist()
        return [Shown(self.labels[i], float(p[i])) for i in best if allowed[i] >= 0]
