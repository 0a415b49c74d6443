"""Strokes to guesses on one thread: ours beside the peer, and beside MobileNet 1.0 at 224 px."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import cairocffi as cairo
import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from doodlebox.diagnostics.benchmarks import percentiles
from doodlebox.formats.files import read_bytes
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.sketch.readers import Drawing
from doodlebox.sketch.strokes import Strokes
from doodlebox_tools.data.answers import percent
from doodlebox_tools.export.onnx_form import one_thread_session, onnx_model
from doodlebox_tools.networks.mobilenets import MobileNetV1
from doodlebox_tools.progress import track

# Google's bitmap recipe, which the peer was trained on.
FIELD, SIDE, BRUSH = 304, 255, 16
PEER_PX, MOBILENET_PX = 28, 224
TURN = 50  # drawings in a row for one runner, so that all meet the same load on the machine

Ranker = Callable[[Strokes], list[str]]  # the three likeliest words


def race(recognizer: Recognizer, peer: Path, drawings: Sequence[Drawing]) -> dict[str, Any]:
    labels = recognizer.labels
    rank, mobilenet = peer_ranker(peer, labels), _mobilenet(len(labels))
    rank_224 = _onnx_ranker(mobilenet, labels, labels, MOBILENET_PX, 3)
    runners: dict[str, Ranker] = {
        "doodlebox": lambda strokes: [guess.label for guess in recognizer.guess(strokes, 3)],
        "peer": rank,
        "mobilenet-224": rank_224,
    }
    inputs = [drawing.sketch.strokes() for drawing in drawings]
    seconds: dict[str, list[float]] = {name: [] for name in runners}
    answers: dict[str, list[list[str]]] = {name: [] for name in runners}
    for start in track(range(0, len(inputs), TURN), "Racing"):
        for name, run in runners.items():
            for strokes in inputs[start : start + TURN]:
                began = time.perf_counter()
                answers[name].append(run(strokes))
                seconds[name].append(time.perf_counter() - began)
    return {
        name: percentiles(seconds[name])
        | {
            "times_ours": round(
                float(np.median(seconds[name]) / np.median(seconds["doodlebox"])), 1
            ),
            "top1": percent([a[0] == d.word for a, d in zip(answers[name], drawings, strict=True)]),
            "top3": percent([d.word in a for a, d in zip(answers[name], drawings, strict=True)]),
        }
        for name in runners
    }


def peer_ranker(peer: Path, ours: Sequence[str]) -> Ranker:
    labels = read_bytes(peer / "labels.txt").decode().splitlines()
    return _onnx_ranker(read_bytes(peer / "resnet.onnx"), labels, ours, PEER_PX, 1)


def _onnx_ranker(
    model: bytes, labels: Sequence[str], ours: Sequence[str], size_px: int, channels: int
) -> Ranker:
    session = one_thread_session(model)
    name, absent = session.get_inputs()[0].name, ~np.isin(labels, ours)

    def run(strokes: Strokes) -> list[str]:
        image = bitmap(strokes, size_px)[None, None].repeat(channels, axis=1)
        p = session.run(None, {name: image})[0][0]
        p[absent] = -np.inf  # words that our data lacks are no fair mistake
        return [labels[index] for index in (-p).argsort()[:3].tolist()]

    return run


def bitmap(strokes: Strokes, size_px: int) -> NDArray[np.float32]:
    left, right = min(min(s[0]) for s in strokes), max(max(s[0]) for s in strokes)
    top, bottom = min(min(s[1]) for s in strokes), max(max(s[1]) for s in strokes)
    scale = SIDE / (max(right - left, bottom - top) or 1)
    surface = cairo.ImageSurface(cairo.FORMAT_A8, size_px, size_px)
    pen = cairo.Context(surface)
    pen.translate(size_px / 2, size_px / 2)
    pen.scale(scale * size_px / FIELD)
    pen.translate(-(left + right) / 2, -(top + bottom) / 2)
    pen.set_line_width(BRUSH / scale)
    pen.set_line_cap(cairo.LINE_CAP_ROUND)
    pen.set_line_join(cairo.LINE_JOIN_ROUND)
    for xs, ys in strokes:
        pen.move_to(xs[0], ys[0])
        for x, y in zip(xs, ys, strict=True):
            pen.line_to(x, y)
        pen.stroke()
    pixels = np.frombuffer(surface.get_data(), np.uint8).reshape(size_px, size_px)
    return np.divide(pixels, 255, dtype=np.float32)


def _mobilenet(classes: int) -> bytes:
    """Untrained, since weights do not change the time."""
    network = MobileNetV1().build(classes)
    network.reader = nn.Identity()  # it gets Cairo's picture, not our raster
    return onnx_model(network, torch.zeros(1, 3, MOBILENET_PX, MOBILENET_PX))
