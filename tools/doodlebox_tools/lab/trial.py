"""What is measured of one finished run, on drawings that it never saw."""

import time
from collections.abc import Callable, Sequence
from typing import Literal

import numpy as np
import torch
from pydantic import BaseModel

from doodlebox.recognition.recognizer import softmax
from doodlebox.recognition.runtime import cpu_model
from doodlebox.sketch.raster import FULL_SCALE
from doodlebox.sketch.strokes import Sketch
from doodlebox_tools.data.answers import Answers
from doodlebox_tools.data.corpus import Corpus
from doodlebox_tools.export.bundler import calibration_rasters
from doodlebox_tools.export.onnx_form import one_thread_session, onnx_model
from doodlebox_tools.export.quantizer import can_quantize, quantize
from doodlebox_tools.lab.cost import network_cost
from doodlebox_tools.training.checkpoint import Checkpoint
from doodlebox_tools.training.ensemble import Member, together

TIMED_DRAWINGS = 200
CALIBRATION_DRAWINGS = 256


class Form(BaseModel):
    """The network as one runtime has it."""

    top1: float
    top3: float
    ms: float
    megabytes: float


class Trial(BaseModel):
    format: Literal[1] = 1
    folder: str = ""
    multiply_adds: int
    training_s: float
    exact: Form
    int8: Form | None = None


def measure_run(state: Checkpoint, corpus: Corpus) -> Trial:
    sketches, labels = zip(*corpus.validation(), strict=True)
    architecture, network = state.recipe.architecture, state.network()

    def scaled(sketch: Sketch) -> object:
        return np.divide(architecture.encode(sketch)[None], FULL_SCALE, dtype=np.float32)

    def form(answers: Answers, guess: Callable[[Sketch], object], content: bytes) -> Form:
        accuracy = answers.accuracy()
        ms, megabytes = _median_ms(guess, sketches), len(content) / 1e6
        return Form(top1=accuracy["top1"], top3=accuracy["top3"], ms=ms, megabytes=megabytes)

    onnx = onnx_model(network, torch.tensor(scaled(sketches[0])))
    session = one_thread_session(onnx)
    name = session.get_inputs()[0].name
    trial = Trial(
        multiply_adds=network_cost(architecture, len(corpus.labels)).multiply_adds,
        training_s=state.busy_s,
        exact=form(
            Answers.of(Member(architecture, network).probabilities(sketches), labels),
            lambda sketch: session.run(None, {name: scaled(sketch)}),
            onnx,
        ),
    )
    if can_quantize(network):
        content = quantize(network, calibration_rasters(corpus, state.recipe, CALIBRATION_DRAWINGS))
        model = cpu_model(content)
        beliefs = (softmax(model.run(architecture.encode(s)).logits) for s in sketches)
        trial.int8 = form(
            Answers.of(beliefs, labels), lambda s: model.run(architecture.encode(s)), content
        )
    return trial


def measure_ensemble(members: Sequence[Member], parts: Sequence[Trial], corpus: Corpus) -> Trial:
    """It costs what its members do together."""
    sketches, labels = zip(*corpus.validation(), strict=True)
    beliefs = together(member.probabilities(sketches) for member in members)
    accuracy = Answers.of(beliefs, labels).accuracy()
    return Trial(
        multiply_adds=sum(part.multiply_adds for part in parts),
        training_s=sum(part.training_s for part in parts),
        exact=Form(
            top1=accuracy["top1"],
            top3=accuracy["top3"],
            ms=sum(part.exact.ms for part in parts),
            megabytes=sum(part.exact.megabytes for part in parts),
        ),
    )


def _median_ms(guess: Callable[[Sketch], object], sketches: Sequence[Sketch]) -> float:
    """In processor time, which other programs disturb less than they do the clock."""
    seconds = []
    for sketch in sketches[:: max(len(sketches) // TIMED_DRAWINGS, 1)]:
        began = time.thread_time()
        guess(sketch)
        seconds.append(time.thread_time() - began)
    return 1000 * float(np.median(seconds))
