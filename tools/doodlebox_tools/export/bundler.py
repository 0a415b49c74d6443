"""Builds a bundle from a checkpoint: calibrate probabilities, quantize, measure the words."""

from functools import partial
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from doodlebox.errors import DoodleboxError
from doodlebox.recognition import bundle
from doodlebox.recognition.bundle import Bundle, Manifest, RasterSettings, WordStats
from doodlebox.recognition.likeness import Likeness
from doodlebox.recognition.recognizer import softmax
from doodlebox.recognition.runtime import LiteModel, Vector, cpu_model
from doodlebox.recognition.usual_ink import UsualInk, ink_of
from doodlebox.sketch.raster import RASTER_VERSION, rasterise
from doodlebox.sketch.strokes import Sketch
from doodlebox.system.cores import on_processes
from doodlebox_tools.data.corpus import Corpus
from doodlebox_tools.export.averages import average_drawing, averages_png
from doodlebox_tools.export.quantizer import can_quantize, quantize
from doodlebox_tools.export.word_stats import Tally
from doodlebox_tools.networks.architecture import RasterArchitecture
from doodlebox_tools.progress import console, track
from doodlebox_tools.training.batches import Batches
from doodlebox_tools.training.checkpoint import Checkpoint
from doodlebox_tools.training.ensemble import Member
from doodlebox_tools.training.recipe import Recipe

CALIBRATION_DRAWINGS = 2048
CALIBRATION_PIXELS = 4_000_000  # bounds the memory that large rasters take
TEMPERATURE_DRAWINGS_A_WORD = 20
LEAST_SCORED = 10
LIKENESS_DRAWINGS = 10_000


def build_bundle(checkpoint: Checkpoint, corpus: Corpus, folder: Path, averaged: int) -> Bundle:
    architecture, network = checkpoint.recipe.architecture, checkpoint.network()
    if not (isinstance(architecture, RasterArchitecture) and can_quantize(network)):
        cause = "has no int8 form; let it teach one that has, with `train --teacher`"
        raise DoodleboxError(f"{architecture.network} {cause}")
    size_px = architecture.size_px
    _fold_in_temperature(Member(architecture, network), corpus)
    with console.status("Rounding the network to int8"):
        content = quantize(network, calibration_rasters(corpus, checkpoint.recipe))

    model, count = cpu_model(content), len(corpus.labels)
    measured = on_processes(partial(_measure_word, model, size_px, corpus, averaged), range(count))
    stats, tiles, inks = zip(*track(measured, "Measuring words", count), strict=True)
    words = dict(zip(corpus.labels, stats, strict=True))

    files = {bundle.MODEL_FILE: content, bundle.AVERAGES_FILE: averages_png(tiles)}
    usual_ink = UsualInk(words=dict(zip(corpus.labels, inks, strict=True)))
    files[bundle.INK_FILE] = usual_ink.model_dump_json().encode() + b"\n"
    with console.status("Measuring likeness"):
        files[bundle.LIKENESS_FILE] = measure_likeness(model, size_px, corpus).as_bytes()
    manifest = Manifest(
        format=bundle.FORMAT,
        name=folder.resolve().name,
        raster=RasterSettings(version=RASTER_VERSION, size_px=size_px),
        labels=tuple(corpus.labels),
        words=words,
        sha256=bundle.checksums(files),
    )
    return Bundle(folder, manifest, files)


def _measure_word(
    model: LiteModel, size_px: int, corpus: Corpus, averaged: int, label: int
) -> tuple[WordStats, NDArray[np.uint8], float]:
    # The held-out drawings come first; a word with few of those is topped up from the rest.
    scored = max(corpus.held_out(label), LEAST_SCORED)
    count = min(max(averaged, scored), corpus.counts[label])
    drawings, tally = [corpus.drawing(label, n) for n in range(count)], Tally()
    for sketch in drawings[:scored]:
        tally.add(sketch, softmax(model.run(rasterise(sketch, size_px)).logits)[label])
    ink = round(float(np.median([ink_of(sketch) for sketch in drawings[:scored]])), 2)
    return tally.for_bundle(len(drawings[:averaged])), average_drawing(drawings[:averaged]), ink


def measure_likeness(model: LiteModel, size_px: int, corpus: Corpus) -> Likeness:
    def embed(sketch: Sketch, ordered: bool) -> Vector:
        return model.run(rasterise(sketch, size_px, ordered=ordered)).embedding

    each = LIKENESS_DRAWINGS // len(corpus.labels) + 1
    words = [
        [corpus.drawing(label, n) for n in range(min(each, corpus.counts[label]))]
        for label in range(len(corpus.labels))
    ]
    return Likeness.measure(embed, words)


def calibration_rasters(
    corpus: Corpus, recipe: Recipe, count: int = CALIBRATION_DRAWINGS
) -> Tensor:
    """From the training mix, so that unfinished and messy drawings are in range too."""
    assert isinstance(recipe.architecture, RasterArchitecture)
    batch = min(count, CALIBRATION_PIXELS // recipe.architecture.size_px**2)
    (rasters,), _ = Batches(corpus, recipe.model_copy(update={"batch": batch}))[0]
    return torch.from_numpy(rasters)


@torch.no_grad()
def _fold_in_temperature(learner: Member, corpus: Corpus) -> None:
    """Scale the classifier so that p = 0.8 is right 80% of the time on validation drawings."""
    sketches, labels = zip(*corpus.validation(TEMPERATURE_DRAWINGS_A_WORD), strict=True)
    beliefs = np.array(list(learner.probabilities(track(sketches, "Calibrating"), exact=True)))
    logits = torch.from_numpy(beliefs).clamp(min=1e-30).log()
    targets = torch.tensor(labels)

    def surprise(factor: Tensor) -> float:
        return float(nn.functional.cross_entropy(logits * factor, targets))

    factor = min(torch.linspace(0.7, 1.4, 36), key=surprise)
    for parameter in learner.network.classifier.parameters():
        # Softmax ignores what all logits share; taking it out centres them on the int8 grid.
        parameter.sub_(parameter.mean(0)).mul_(factor)
