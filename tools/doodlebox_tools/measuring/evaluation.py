"""Everything that `evaluate` measures, on the int8 file through the box's own Recognizer."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from doodlebox.errors import DoodleboxError
from doodlebox.recognition.bundle import MODEL_FILE
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.recognition.runtime import Vector
from doodlebox.sketch.batches import in_batches
from doodlebox.sketch.readers import Drawing
from doodlebox.sketch.strokes import Sketch
from doodlebox.system.cores import on_processes
from doodlebox_tools.data import distortions
from doodlebox_tools.data.answers import Answers, percent
from doodlebox_tools.data.scribbles import scribble
from doodlebox_tools.measuring.samples import evenly, truths
from doodlebox_tools.progress import track

INK_SHARES = (0.1, 0.25, 0.5, 0.75, 0.9, 1.0)
CONFIDENT_P = 0.5
TRIALS = {
    "moved and scaled": distortions.move_and_scale,
    "resampled": distortions.resample,
    "smoothed and snapped to pixels": distortions.digitise,
    "stray tap far away": distortions.stray_tap,
} | distortions.HANDS

Figures = dict[str, Any]


def evaluate(
    recognizer: Recognizer,
    sets: Mapping[str, Sequence[Drawing]],
    sample: int,
    checkpoint: Path | None,
) -> Figures:
    """Accuracy on every set. The first is studied in depth, partly on `sample` of its drawings."""
    labels, first = recognizer.labels, next(iter(sets))
    exact = _float_answers(recognizer, sets[first], checkpoint).accuracy() if checkpoint else None
    answers = {name: _answers(recognizer, drawings, name) for name, drawings in sets.items()}
    few = evenly(sets[first], sample)
    half = _answers(recognizer, sets[first], "Half the ink", partial(Sketch.first_share, share=0.5))
    return {
        "model": recognizer.bundle.version,
        "bytes": len(recognizer.bundle.files[MODEL_FILE]),
        "sets": {name: {"drawings": len(sets[name])} | answers[name].accuracy() for name in sets},
        "ages": {name: _by_age(sets[name], answers[name]) for name in sets},
        "studied": first,
        "float": exact,
        "half_ink": half.accuracy(),
        "calibration": answers[first].calibration(),
        "worst_words": answers[first].worst_words(labels),
        "confusions": answers[first].confusions(labels),
        "sample": len(few),
        "ink": {
            f"{share:.0%}": _answers(
                recognizer, few, "Ink", partial(Sketch.first_share, share=share)
            ).accuracy()
            for share in INK_SHARES
        },
        "robustness": _robustness(recognizer, few),
        "scribbles": _scribbles(recognizer, len(few)),
    }


def _answers(
    recognizer: Recognizer,
    drawings: Sequence[Drawing],
    title: str,
    change: Callable[[Sketch], Sketch] = lambda sketch: sketch,
    *,
    ordered: bool = True,
) -> Answers:
    sketches = (replace(change(d.sketch), ordered=ordered and d.ordered) for d in drawings)
    beliefs = track(_beliefs(recognizer, sketches), title, len(drawings))
    return Answers.of(beliefs, truths(drawings, recognizer.labels))


def _beliefs(recognizer: Recognizer, sketches: Iterable[Sketch]) -> Iterator[Vector]:
    """The sketches are made here, in turn, so that a seed gives the same on any number of cores."""

    def believe(batch: Sequence[Sketch]) -> Vector:
        return np.array([recognizer.beliefs(output) for output in recognizer.batch_outputs(batch)])

    return chain.from_iterable(on_processes(believe, in_batches(sketches)))


def _by_age(drawings: Sequence[Drawing], answers: Answers) -> Figures:
    ages = np.array([drawing.age for drawing in drawings])
    return {
        str(age): {"drawings": int(np.sum(ages == age))} | answers.accuracy(ages == age)
        for age in sorted({drawing.age for drawing in drawings if drawing.age is not None})
    }


def _robustness(recognizer: Recognizer, drawings: Sequence[Drawing]) -> Figures:
    drawings = [Drawing(d.sketch.fitted(0j, distortions.SIDE), d.word) for d in drawings]
    table = {"as drawn": _answers(recognizer, drawings, "As drawn")}
    for name, distort in TRIALS.items():
        rng = np.random.default_rng(0)
        table[name] = _answers(recognizer, drawings, name, lambda s, f=distort, r=rng: f(s, r))  # type: ignore[misc]
    table["no stroke order, as an edge map"] = _answers(
        recognizer, drawings, "Unordered", ordered=False
    )
    return {name: answers.accuracy() for name, answers in table.items()}


def _scribbles(recognizer: Recognizer, count: int) -> Figures:
    rng = np.random.default_rng(0)
    beliefs = _beliefs(recognizer, (scribble(rng) for _ in range(count)))
    best = np.array([p.max() for p in track(beliefs, "Scribbles", count)])
    return {"confident": percent(best >= CONFIDENT_P), "median_p": percent(np.median(best))}


def _float_answers(recognizer: Recognizer, drawings: Sequence[Drawing], path: Path) -> Answers:
    from doodlebox_tools.training.ensemble import Member

    member = Member.load(path, recognizer.labels)
    if member.network.classifier.out_features != len(recognizer.labels) or (
        member.architecture.encode(drawings[0].sketch).shape
        != recognizer.raster(drawings[0].sketch).shape
    ):
        raise DoodleboxError(f"{path}: not the checkpoint of {recognizer.bundle.folder}")
    sketches = (drawing.sketch for drawing in track(drawings, "Float"))
    return Answers.of(
        member.probabilities(sketches, exact=True), truths(drawings, recognizer.labels)
    )
