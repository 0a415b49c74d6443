"""Learns from visits: sifts their rounds, tries each new correction, and keeps the good ones."""

import copy
import logging
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np

from doodlebox.errors import DoodleboxError
from doodlebox.recognition.correction import Correction
from doodlebox.recognition.recognizer import Recognizer, softmax
from doodlebox.recognition.self_test import check_model
from doodlebox.recognition.sifting import Seen, Sieve, passes
from doodlebox.sketch.strokes import Sketch
from doodlebox.system.durable import folder_lock

MORE_WRONG = 0.0025  # the share of wrong words that may pass on top of those that the model passes
MOST_LOST = 0.03  # of the rounds, by a correction that is young or cautious
HURDLES = np.linspace(-0.4, 1, 63).tolist()
HALF_TRUSTED_SAMPLE = 150
log = logging.getLogger(__name__)


class Learner:
    """Gives the recogniser its correction, and keeps it up. For one thread at a time."""

    def __init__(self, recognizer: Recognizer, folder: Path) -> None:
        self._recognizer, self._folder = recognizer, folder
        self._labels = {label: n for n, label in enumerate(recognizer.bundle.manifest.labels)}
        self._shape = (len(self._labels), recognizer.likeness.projection.shape[1])
        # A correction fits one model only. That of another waits for a rollback.
        self._path = folder / f"{recognizer.bundle.fingerprint}.npz"
        self._start_afresh()
        self._load()

    def hear(self, visit: Iterable[tuple[str, Sketch]]) -> None:
        """Each round's word and drawing. Taught words have their examples, and are left out."""
        rounds = [(word, sketch) for word, sketch in visit if word in self._labels]
        self.take([self.see(word, sketch) for word, sketch in rounds if not sketch.is_blank])

    def see(self, word: str, sketch: Sketch) -> Seen:
        logits, embedding = self._recognizer.outputs(sketch)
        place = self._recognizer.likeness.place(embedding)
        return Seen(np.array(self._labels[word]), softmax(logits), place)

    def take(self, visit: list[Seen]) -> None:
        if self._changed_ns() != self._loaded_ns:  # by `learned --undo`, or `replay --learn`
            self._start_afresh()
            self._load()
        if visit and (correction := self._recognizer.correction):
            rounds = Seen.stacked(visit)
            likenesses = correction.likenesses(rounds.place, self._recognizer.likeness)
            own = np.arange(len(visit)), rounds.label
            self._tally += (
                len(visit),
                passes(correction.applied(rounds.p, likenesses))[own].sum(),
                passes(rounds.p)[own].sum(),
            )
        self._sieve.take(visit)
        if batch := self._sieve.batch():
            with folder_lock(self._folder, wait=True):
                self._load()
                self._learn(batch).save(self._path)
                self._tally[:] = 0
                self._load()

    def undo(self) -> None:
        forget_visitors(self._folder)
        self._start_afresh()
        self._load()

    def _learn(self, batch: Seen) -> Correction:
        before, (played, won, won_without) = self.kept, self._tally.tolist()
        before = replace(
            before,
            played=before.played + played,
            won=before.won + won,
            won_without=before.won_without + won_without,
        )
        sums, counts = before.sums.copy(), before.counts.copy()
        np.add.at(sums, batch.label, batch.place)
        np.add.at(counts, batch.label, 1)
        try:
            return self._tried(replace(before, sums=sums, counts=counts))
        except DoodleboxError as error:
            log.warning("a correction is dropped: %s", error)
            return replace(before, dropped=before.dropped + 1)

    def _tried(self, new: Correction) -> Correction:
        """With the lowest hurdle that keeps wrong words out. Raises DoodleboxError if it fails."""
        sample = Seen.stacked(self._sieve.sample)
        likenesses = new.likenesses(sample.place, self._recognizer.likeness)
        is_wrong = sample.label[:, None] != new.words

        def wins(p: np.ndarray) -> tuple[int, int]:
            """How many rounds' own words pass, and how many learned words pass wrongly."""
            passed = passes(p)
            own = passed[np.arange(len(p)), sample.label]
            return own.sum(), passed[:, new.words][is_wrong].sum()

        def wins_at(hurdle: float) -> tuple[int, int]:
            return wins(replace(new, hurdle=hurdle).applied(sample.p, likenesses))

        right, wrong = wins(sample.p)
        allowed = wrong + MORE_WRONG * is_wrong.sum()
        step = bisect_left(HURDLES, True, key=lambda hurdle: wins_at(hurdle)[1] <= allowed)
        if step == len(HURDLES):
            raise DoodleboxError("it lets wrong words win")
        # A small sample, as after a restart, may raise the hurdle at once but lower it only a bit.
        trust = len(sample.p) / (len(sample.p) + HALF_TRUSTED_SAMPLE)
        hurdle = max(HURDLES[step], trust * HURDLES[step] + (1 - trust) * new.hurdle)
        if wins_at(hurdle)[0] < right - MOST_LOST * len(sample.p):
            raise DoodleboxError("it loses rounds that the model wins")
        trial = copy.copy(self._recognizer)
        trial.correction = replace(new, hurdle=hurdle)
        check_model(trial)
        return trial.correction

    def _start_afresh(self) -> None:
        self._sieve, self._tally = Sieve(self._recognizer.likeness), np.zeros(3, np.intp)

    def _load(self) -> None:
        nothing = Correction(np.zeros(self._shape, np.float32), np.zeros(self._shape[0], np.intp))
        self._loaded_ns = self._changed_ns()
        self.kept = Correction.read(self._path, self._shape) or nothing
        self._recognizer.correction = self.kept if len(self.kept.words) else None

    def _changed_ns(self) -> int | None:
        return self._path.stat().st_mtime_ns if self._path.exists() else None


def forget_visitors(folder: Path) -> None:
    """What every model has learned."""
    with folder_lock(folder, wait=True):
        for path in folder.iterdir():
            path.unlink()
