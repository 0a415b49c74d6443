"""How surely each picture shows each of the model's words."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from doodlebox.gallery.index import CLASSES_A_PICTURE
from doodlebox.gallery.shapes import unit
from doodlebox.gallery.spotter import Spotter
from doodlebox.recognition.runtime import Vector
from doodlebox_tools.gallery.captions import Caption

PROMPTS = ("a photo of a {}.", "{}")
# In SigLIP's cosines. "None of these" competes with the words, so a picture of something that
# the model has no word for is not forced into the nearest one.
SHARPNESS = 100.0
NONE_OF_THESE = 0.115
# A word in a title may be a false friend ("grave marker"), so alone it makes no sure match.
MENTION_FLOOR = 0.2
MENTION_FACTOR = 8.0
KEYWORD_FLOOR = 0.7  # a keyword that is just the word is the curator's say


def prompts(label: str) -> list[str]:
    return [prompt.format(label.lower()) for prompt in PROMPTS]


def seen_affinities(pictures: Vector, words: Vector) -> Vector:
    """Picture x label, from their image-text embeddings."""
    odds = np.exp(SHARPNESS * (unit(pictures) @ unit(words).T - NONE_OF_THESE).astype(np.float64))
    return np.asarray(odds / (1 + odds.sum(axis=1, keepdims=True)), np.float32)


def add_captions(affinities: Vector, captions: Sequence[Caption], spotter: Spotter) -> None:
    for row, caption in zip(affinities, captions, strict=True):
        texts = (caption.title, *caption.keywords)
        for label in set().union(*map(spotter.labels_in, texts)):
            row[label] = np.clip(row[label] * MENTION_FACTOR, MENTION_FLOOR, 1)
        for label in set().union(*map(spotter.labels_named, caption.keywords)):
            row[label] = max(row[label], KEYWORD_FLOOR)


def strongest(affinities: Vector) -> tuple[NDArray[np.uint16], Vector]:
    """Each picture's best labels and their affinities, as rank x picture."""
    classes = np.zeros((len(affinities), CLASSES_A_PICTURE), np.uint16)
    kept = np.zeros(classes.shape, np.float32)
    best = (-affinities).argsort(axis=1, kind="stable")[:, :CLASSES_A_PICTURE]
    classes[:, : best.shape[1]] = best  # a model may have fewer labels than there are ranks
    kept[:, : best.shape[1]] = np.take_along_axis(affinities, best, axis=1)
    return classes.T, kept.T
