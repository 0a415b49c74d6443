"""Labelled drawings to measure on."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from doodlebox.errors import DoodleboxError
from doodlebox.formats.labels import plain_word
from doodlebox.sketch.layout import Layout
from doodlebox.sketch.readers import Drawing, read_source
from doodlebox_tools.data.corpus import Corpus, drawing_files
from doodlebox_tools.progress import console, track


def labelled(
    source: Path, labels: Sequence[str], *, validation: bool, layout: Layout | None = None
) -> list[Drawing]:
    """Those of `source` whose word is among `labels`. With `validation`, its held-out ones only."""
    if validation:
        corpus = Corpus([source], layout=layout)
        found = (Drawing(sketch, corpus.labels[label]) for sketch, label in corpus.validation())
    else:
        files = track(drawing_files([source]), "Reading")
        found = (d for file in files for d in read_source(file, need_words=True, layout=layout))
    known, drawings, others = {plain_word(label): label for label in labels}, [], 0
    for drawing in found:
        if (label := known.get(plain_word(drawing.word or ""))) and not drawing.sketch.is_blank:
            drawings.append(replace(drawing, word=label))
        else:
            others += 1
    if not drawings:
        raise DoodleboxError(f"{source}: no drawing is of a word that the model knows")
    if others:
        console.print(f"{source}: left out {others} drawings that are blank, or of other words")
    return drawings


def truths(drawings: Sequence[Drawing], labels: Sequence[str]) -> list[int]:
    index = {label: number for number, label in enumerate(labels)}
    return [index[drawing.word or ""] for drawing in drawings]


def evenly(drawings: Sequence[Drawing], count: int) -> list[Drawing]:
    picks = np.linspace(0, len(drawings) - 1, min(count, len(drawings))).round().astype(int)
    return [drawings[index] for index in picks]
