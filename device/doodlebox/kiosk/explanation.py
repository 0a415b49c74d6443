"""Works out why the model guessed as it did, by asking it about parts of the drawing."""

from typing import NamedTuple

import numpy as np

from doodlebox.game.round import Round
from doodlebox.game.vocabulary import Shown, Vocabulary
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.sketch.raster import Raster
from doodlebox.sketch.strokes import Sketch

GUESSES = 5
STEPS = 6
MAX_PARTS = 24


class Explanation(NamedTuple):
    word: str  # that was asked for, or else the best guess
    taken_for: str  # the word that `parts` is about
    raster: Raster
    guesses: list[Shown]
    steps: list[tuple[float, Shown]]  # by share of the ink, since many drawings are one line
    parts: list[tuple[int, float]]  # runs of so many lines, and how much each matters, 0 to 1


def explain(
    sketch: Sketch, played: Round, recognizer: Recognizer, vocabulary: Vocabulary
) -> Explanation:
    """The key lines are those of the word if the drawing won, or else of the best guess."""
    p = recognizer.probabilities(sketch)
    guesses = vocabulary.shown(p, GUESSES)
    word = played.word or guesses[0].word
    is_word = played.is_praised or vocabulary.index(guesses[0].word) in vocabulary.accepted(word)
    taken_for = word if is_word else guesses[0].word
    accepted = vocabulary.accepted(taken_for)
    lines = sketch.lines()

    def best_guess(part: Sketch) -> Shown:
        return vocabulary.shown(recognizer.probabilities(part), 1)[0]

    def belief_without(hidden: set[int]) -> float:
        rest = Sketch.from_lines([line for i, line in enumerate(lines) if i not in hidden])
        return 0.0 if rest.is_blank else float(recognizer.probabilities(rest)[accepted].sum())

    groups = np.array_split(np.arange(len(lines)), min(len(lines), MAX_PARTS))
    # In log-odds, since hiding one line barely moves a probability that is near 1.
    beliefs = [float(p[accepted].sum()), *(belief_without(set(group.tolist())) for group in groups)]
    clipped = np.clip(beliefs, 1e-6, 1 - 1e-6)
    odds = np.log(clipped / (1 - clipped))
    losses = (odds[0] - odds[1:]).clip(0)
    weights = (losses / max(losses.max(), 1e-6)).tolist()
    parts = list(zip(map(len, groups), weights, strict=True))
    shares = [step / STEPS for step in range(1, STEPS + 1)]
    steps = [(share, best_guess(sketch.first_share(share))) for share in shares]
    return Explanation(word, taken_for, recognizer.raster(sketch), guesses, steps, parts)
