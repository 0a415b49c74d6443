"""Builds a bundle from a checkpoint: calibrate probabilities, quantize, measure the words."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from doodlebox.recognition import bundle
from doodlebox.recognition.bundle import Bundle, Manifest, RasterSettings
from doodlebox.recognition.recognizer import softmax
from doodlebox.recognition.runtime import cpu_model
from doodlebox.sketch.raster import FULL_SCALE, RASTER_VERSION, rasterise
from doodlebox_tools.data.corpus import Corpus
from doodlebox_tools.export.quantizer import quantize
from doodlebox_tools.export.word_stats import average_drawing, averages_png, word_stats
from doodlebox_tools.progress import track
from doodlebox_tools.training.batches import Batches
from doodlebox_tools.training.checkpoint import Checkpoint
from doodlebox_tools.training.network import SketchNet

CALIBRATION_DRAWINGS = 2048
TEMPERATURE_DRAWINGS_A_WORD = 20
LEAST_SCORED = 10


def build_bundle(checkpoint: Checkpoint, corpus: Corpus, folder: Path, averaged: int) -> Bundle:
    size_px, network = checkpoint.recipe.architecture.raster_px, checkpoint.network()
    _fold_in_temperature(network, corpus, size_px)
    # Calibrate on the training mix, so that unfinished and messy drawings are in range too.
    recipe = checkpoint.recipe.model_copy(update={"batch": CALIBRATION_DRAWINGS})
    content = quantize(network, torch.from_numpy(Batches(corpus, recipe)[0][0]))

    model, words, tiles = cpu_model(content), {}, []
    for label, word in enumerate(track(corpus.labels, "Measuring words")):
        # The held-out drawings come first; a word with few of those is topped up from the rest.
        scored = max(corpus.held_out(label), LEAST_SCORED)
        drawings = [
            corpus.drawing(label, n)
            for n in range(min(max(averaged, scored), corpus.counts[label]))
        ]
        scores = [
            softmax(model.run(rasterise(s, size_px)).logits)[label] for s in drawings[:scored]
        ]
        words[word] = word_stats(drawings[:scored], scores, len(drawings[:averaged]))
        tiles.append(average_drawing(drawings[:averaged]))

    files = {bundle.MODEL_FILE: content, bundle.AVERAGES_FILE: averages_png(tiles)}
    manifest = Manifest(
        format=bundle.FORMAT,
        name=folder.resolve().name,
        raster=RasterSettings(version=RASTER_VERSION, size_px=size_px),
        labels=tuple(corpus.labels),
        words=words,
        sha256=bundle.checksums(files),
    )
    return Bundle(folder, manifest, files)


@torch.no_grad()
def _fold_in_temperature(network: SketchNet, corpus: Corpus, size_px: int) -> None:
    """Scale the classifier so that p = 0.8 is right 80% of the time on validation drawings."""
    sketches, labels = zip(*corpus.validation(TEMPERATURE_DRAWINGS_A_WORD), strict=True)
    rasters = torch.from_numpy(np.stack([rasterise(sketch, size_px) for sketch in sketches]))
    logits = torch.cat([network(chunk / FULL_SCALE) for chunk in torch.split(rasters, 256)])
    targets = torch.tensor(labels)

    def surprise(factor: Tensor) -> float:
        return float(nn.functional.cross_entropy(logits * factor, targets))

    factor = min(torch.linspace(0.7, 1.4, 36), key=surprise)
    for parameter in network.classifier.parameters():
        # Softmax ignores what all logits share; taking it out centres them on the int8 grid.
        parameter.sub_(parameter.mean(0)).mul_(factor)
