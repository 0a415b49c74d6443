"""What learning from visitors gains: `python benchmarks/learning.py LEARN TEST ADULTS`.

Each is a folder of drawings. Those in LEARN are heard as visits, file by file, as `replay --learn`
hears them. The others are then judged as finished drawings at level 1.
"""

import argparse
import logging
import tempfile
from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np

from doodlebox.game import judging
from doodlebox.kiosk.automation.replay import Referee
from doodlebox.kiosk.loading import load_venue
from doodlebox.kiosk.venue import Venue
from doodlebox.recognition.learner import Learner
from doodlebox.recognition.runtime import Outputs
from doodlebox.recognition.sifting import Seen
from doodlebox.recognition.usual_ink import ink_of
from doodlebox.sketch.readers import Drawing, read_all
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.home import Home
from doodlebox_tools.data.distortions import stretch

WRONG_WORDS_A_DRAWING = 5
WRONG_PROMPTS = 0.2
RUDE_ROUNDS = 700


def drawings_in(folder: Path) -> list[Drawing]:
    return [d for d in read_all(sorted(folder.iterdir())) if not d.sketch.is_blank]


def rude_drawing(rng: np.random.Generator) -> Sketch:
    """Two rings and a tall arch, drawn afresh each time."""
    ring, tip = np.exp(2j * np.pi * np.linspace(0, 1, 30)), np.exp(-1j * np.linspace(np.pi, 0, 15))
    arch = np.concatenate(([-12], 12 * tip - 80j, [12]))
    lines = (arch, 18 * ring - 20 + 12j, 18 * ring + 20 + 12j, np.array([-12 - 72j, 12 - 72j]))
    return stretch(Sketch.from_lines([line + complex(*rng.normal(0, 2, 2)) for line in lines]), rng)


class Trial:
    """Drawings, each with the prompts to judge it by."""

    def __init__(self, venue: Venue, drawings: list[Drawing], wrong_among: Sequence[str] = ()):
        vocabulary, random = venue.vocabulary, Random(1)
        self.venue, self.drawings = venue, [d for d in drawings if d.word in vocabulary.prompts]
        each = [venue.recognizer.outputs(drawing.sketch) for drawing in self.drawings]
        self.outputs = Outputs(*map(np.array, zip(*each, strict=True)))
        self.inks = [ink_of(drawing.sketch) for drawing in self.drawings]
        self.accepted = {word: vocabulary.accepted(word) for word in vocabulary.prompts}
        self.right = [(n, drawing.word or "") for n, drawing in enumerate(self.drawings)]
        self.wrong = [
            (n, other)
            for n, word in (self.right if wrong_among else [])
            for other in random.sample([w for w in wrong_among if w != word], WRONG_WORDS_A_DRAWING)
        ]

    def finished(self, rounds: list[tuple[int, str]]) -> float:
        beliefs, read = self.venue.recognizer.beliefs(self.outputs), self.venue.vocabulary.read
        readings = (read(beliefs[n], self.accepted[word], self.inks[n]) for n, word in rounds)
        return float(np.mean([judging.wins(1, reading, judging.SETTLE_S) for reading in readings]))

    def first_guess(self) -> float:
        best = self.venue.recognizer.beliefs(self.outputs).argmax(axis=1)
        return float(np.mean([best[n] in self.accepted[word] for n, word in self.right]))

    def replayed(self, rounds: list[tuple[int, str]], count: int) -> float:
        referee, chosen = Referee(self.venue, 1), Random(1).sample(rounds, min(count, len(rounds)))
        results = (referee.play(self.drawings[n], word) for n, word in chosen)
        return float(np.mean([bool(result and result.won) for result in results]))


def row(name: str, shares: Sequence[float]) -> None:
    print(f"| {name} |", *(f"{share:.2%} |" for share in shares), flush=True)


def study(venue: Venue, scratch: Path, given: argparse.Namespace) -> None:
    learner, random, rng = Learner(venue.recognizer, scratch), Random(1), np.random.default_rng(1)
    heard = [d for d in drawings_in(given.learn) if d.word in venue.vocabulary.prompts]
    rounds = [learner.see(drawing.word or "", drawing.sketch) for drawing in heard]
    words = sorted({drawing.word or "" for drawing in heard})
    test = Trial(venue, drawings_in(given.test), words)
    adults = Trial(venue, drawings_in(given.adults))
    rude = Trial(venue, [Drawing(rude_drawing(rng), words[0]) for _ in range(200)])
    # The worst case is the word that it passes for half of the time: plausible, with room to gain.
    rude_word = min(words, key=lambda w: abs(rude.finished([(n, w) for n in range(200)]) - 0.5))
    rude.right = [(n, rude_word) for n in range(200)]
    print(f"{len(rounds):,} rounds heard; {len(test.right):,} and {len(adults.right):,} judged")

    def misprompted(seen: Seen) -> Seen:
        label = np.array(venue.vocabulary.index(random.choice(words)))
        return seen._replace(label=label) if random.random() < WRONG_PROMPTS else seen

    def replay(name: str) -> None:
        kinds = ((test, test.right), (test, test.wrong), (adults, adults.right))
        won, *others = (trial.replayed(asked, given.replay) for trial, asked in kinds)
        row(f"{name}, replayed", [1 - won, *others])

    prank = [learner.see(rude_word, rude_drawing(rng)) for _ in range(RUDE_ROUNDS)]
    week = random.sample(rounds, min(2000, len(rounds)))
    feeds = {
        "None": [],
        "All": rounds,
        "2,000 of them": week,
        "All, a fifth of the prompts wrong": list(map(misprompted, rounds)),
        "2,000, and a rude drawing 700 times": random.sample(week + prank, len(week + prank)),
    }
    print(
        "| Rounds heard | Lost | Wrong words win | Adults win | Adults' first guess | Rude wins |"
    )
    for name, feed in feeds.items():
        learner.undo()
        for seen in feed:
            learner.take([seen])
        shares = [1 - test.finished(test.right), test.finished(test.wrong)]
        shares += [adults.finished(adults.right), adults.first_guess(), rude.finished(rude.right)]
        row(name, shares)
        if given.replay and name in ("None", "All"):
            replay(name)
        logging.info("hurdle %.2f, %d dropped", learner.kept.hurdle, learner.kept.dropped)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("learn", "test", "adults"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--model", type=Path, default=Home.find().model)
    parser.add_argument("--replay", type=int, default=0, help="also replay so many of each kind")
    given = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="  %(message)s")
    logging.getLogger("doodlebox").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory() as scratch:
        study(load_venue(Home(Path(scratch)), given.model), Path(scratch, "learned"), given)


if __name__ == "__main__":
    main()
