"""How well taught words play: `python benchmarks/teaching.py NEW_WORDS QUICKDRAW_TEST`.

NEW_WORDS has a file of drawings for each word that the model lacks. Each word is taught from ten,
in a home of its own, and the rest are judged as finished drawings at level 1.
"""

import argparse
import tempfile
import time
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np

from doodlebox.game import judging
from doodlebox.kiosk.automation.replay import Referee
from doodlebox.kiosk.loading import load_venue
from doodlebox.kiosk.venue import Venue
from doodlebox.recognition.lessons import lesson
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.recognition.runtime import Outputs
from doodlebox.sketch.readers import Drawing, read_all
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.home import Home
from doodlebox.storage.word_book import WordBook, as_kept
from doodlebox_tools.data.distortions import stretch

EXAMPLES = 10
JUDGED_OLD = 3400
Lessons = dict[str, list[Sketch]]


def book_of(model: Recognizer, lessons: Lessons) -> WordBook:
    book = WordBook()
    for word, sketches in lessons.items():
        examples = [as_kept(sketch) for sketch in sketches]
        book = book.joined_by(lesson(model, word, {}, examples)[0])
    return book


def by_one_hand(sketch: Sketch, rng: np.random.Generator) -> list[Sketch]:
    """A stand-in: one person's design ten times over, stretched and with its strokes misplaced."""

    def again() -> Sketch:
        off = rng.normal(0, 0.02 * sketch.side, (len(sketch.starts), 2)) @ np.array([1, 1j])
        lines = [line + by for line, by in zip(sketch.lines(), off, strict=True)]
        return stretch(Sketch.from_lines(lines), rng)

    return [again() for _ in range(EXAMPLES)]


def outputs_of(model: Recognizer, drawings: Sequence[Drawing]) -> Outputs:
    each = [model.outputs(drawing.sketch) for drawing in drawings]
    return Outputs(*map(np.array, zip(*each, strict=True)))


class Study:
    def __init__(self, bundle: Path, new: dict[str, list[Drawing]], old: list[Drawing]) -> None:
        self.bundle, self.model = bundle, Recognizer(bundle)
        self.new = [drawing for drawings in new.values() for drawing in drawings[EXAMPLES:]]
        self.old = old
        self._new, self._old = outputs_of(self.model, self.new), outputs_of(self.model, old)

    def venue(self, lessons: Lessons, scratch: Path) -> Venue:
        book_of(self.model, lessons).save(scratch / "words")
        return load_venue(Home(scratch, candidate_words=scratch / "words"), self.bundle)

    def finished(self, lessons: Lessons) -> list[float]:
        """Wins by own, other new and old drawings; own first guesses; old top-1 lost."""
        with tempfile.TemporaryDirectory() as scratch:
            venue = self.venue(lessons, Path(scratch))
        recognizer, vocabulary = venue.recognizer, venue.vocabulary
        accepted = [vocabulary.accepted(word) for word in lessons]

        def wins(beliefs: np.ndarray) -> np.ndarray:
            readings = ([vocabulary.read(p, labels) for labels in accepted] for p in beliefs)
            return np.array(
                [[judging.wins(1, r, judging.SETTLE_S) for r in row] for row in readings]
            )

        def named(beliefs: np.ndarray, drawings: Sequence[Drawing]) -> np.ndarray:
            return np.array(recognizer.labels)[beliefs.argmax(1)] == [d.word for d in drawings]

        new, old = recognizer.beliefs(self._new), recognizer.beliefs(self._old)
        is_own = np.array([[drawing.word == word for word in lessons] for drawing in self.new])
        won, first = wins(new), named(new, self.new)[is_own.any(1)]
        lost = named(self._old.logits, self.old).mean() - named(old, self.old).mean()
        old_won = wins(old[:: len(old) // JUDGED_OLD + 1])
        return [won[is_own].mean(), won[~is_own].mean(), old_won.mean(), first.mean(), lost]

    def replayed(self, lessons: Lessons, rounds: int) -> list[float]:
        random, words = Random(1), list(lessons)
        with tempfile.TemporaryDirectory() as scratch:
            referee = Referee(self.venue(lessons, Path(scratch)), 1)

        def share(drawings: Sequence[Drawing], prompt: Callable[[str], str]) -> float:
            chosen = random.sample(drawings, min(rounds, len(drawings)))
            results = (referee.play(drawing, prompt(drawing.word or "")) for drawing in chosen)
            return sum(bool(result and result.won) for result in results) / len(chosen)

        def another(word: str) -> str:
            return random.choice([other for other in words if other != word])

        return [share(self.new, str), share(self.new, another), share(self.old, another)]


def timings(study: Study, lessons: Lessons) -> str:
    def least_s(job: Callable[[], object]) -> float:
        def once() -> float:
            began = time.process_time()
            job()
            return time.process_time() - began

        return min(once() for _ in range(5))

    word, sketches = next(iter(lessons.items()))
    learn_s = least_s(lambda: book_of(Recognizer(study.bundle), {word: sketches}))
    many = {f"word {n}": [d.sketch for d in study.old[n::100][:3]] for n in range(100)}
    taught = Recognizer(study.bundle, book_of(study.model, many))
    strokes = [drawing.sketch.strokes() for drawing in study.old[:: len(study.old) // 300]]
    before, after = (
        1000 * least_s(lambda r=r: [r.guess(one) for one in strokes]) / len(strokes)  # type: ignore[misc]
        for r in (study.model, taught)
    )
    return (
        f"Loading the model and learning a word: {learn_s:.2f} s. A guess: {before:.3f} ms, "
        f"and {after:.3f} ms with 100 taught words ({after / before:.2f} times)."
    )


def row(name: str, shares: Sequence[float]) -> None:
    print(f"| {name} |", *(f"{share:.1%} |" for share in shares), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new_words", type=Path)
    parser.add_argument("old_words", type=Path)
    parser.add_argument("--model", type=Path, default=Home.find().model)
    parser.add_argument("--replay", type=int, default=0, help="also replay so many of each kind")
    given = parser.parse_args()
    files = sorted(path for path in given.new_words.iterdir() if path.suffix != ".md")
    new = {path.stem: list(read_all([path])) for path in files}
    old = [d for path in sorted(given.old_words.iterdir()) for d in islice(read_all([path]), 100)]
    study, rng = Study(given.model, new, old), np.random.default_rng(1)
    lessons = {word: [d.sketch for d in drawings[:EXAMPLES]] for word, drawings in new.items()}
    print(f"{len(study.new):,} drawings of {len(new)} new words, and {len(old):,} of old ones")
    print("| Taught | Own wins | Other new words' | Old words' | First guess | Top-1 lost |")
    row("All, by ten hands", study.finished(lessons))
    hands = [{w: by_one_hand(lessons[w][n], rng) for w in lessons} for n in range(3)]
    row("All, by one hand", np.mean([study.finished(hand) for hand in hands], axis=0))
    row("One at a time", np.mean([study.finished({w: lessons[w]}) for w in lessons], axis=0))
    if given.replay:
        row("All, replayed through the kiosk", study.replayed(lessons, given.replay))
    print(timings(study, lessons))


if __name__ == "__main__":
    main()
