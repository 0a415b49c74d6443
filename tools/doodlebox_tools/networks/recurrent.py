"""Networks that follow a drawing through time."""

from typing import Annotated

import numpy as np
import torch
from pydantic import Field, PositiveInt
from torch import Tensor, nn

from doodlebox.sketch.raster import FULL_SCALE, INK, PROGRESS, rasterise
from doodlebox.sketch.strays import without_strays
from doodlebox.sketch.strokes import Sketch
from doodlebox_tools.networks.architecture import MAX_PX, Architecture, Inputs
from doodlebox_tools.networks.doodlenet import DoodleNet
from doodlebox_tools.networks.units import ConvUnit, SketchNet

X, Y, HEADING_X, HEADING_Y, PEN_DOWN = range(5)
PATH_CHANNELS = 5
# Filters, kernel and stride.
STROKE_CONVOLUTIONS = ((48, 5, 1), (64, 5, 2), (96, 3, 1))


class PathArchitecture(Architecture):
    """A network that reads the pen's path at even steps, so that sampling rate does not matter."""

    points: Annotated[int, Field(ge=8, le=4096)] = 128

    def encode(self, sketch: Sketch, *, ordered: bool = True) -> Inputs:
        if sketch.is_blank:
            return np.zeros((PATH_CHANNELS, self.points), np.int8)
        sketch = without_strays(sketch).fitted(0j, 2)
        along = np.abs(np.diff(sketch.points, prepend=sketch.points[0])).cumsum()
        at = np.linspace(0, along[-1], self.points)
        places = np.interp(at, along, sketch.points)
        headings = np.gradient(places) / (at[1] + 1e-9)
        # On the way to a stroke's first point, the pen is in the air.
        down = ~np.isin(along.searchsorted(at), sketch.starts[1:])
        rows = np.stack((places.real, places.imag, headings.real, headings.imag, down))
        return np.asarray(np.rint(rows * FULL_SCALE), np.int8)


class StrokeLstm(PathArchitecture):
    """Three 1-D convolutions, then three LSTM layers in each direction."""

    network: str = "stroke-lstm"
    hidden: PositiveInt = 128
    depth: PositiveInt = 3

    def build(self, classes: int) -> SketchNet:
        layers: list[nn.Module] = []
        channels = PATH_CHANNELS
        for filters, kernel, stride in STROKE_CONVOLUTIONS:
            conv = nn.Conv1d(channels, filters, kernel, stride, kernel // 2, bias=False)
            layers.append(nn.Sequential(conv, nn.BatchNorm1d(filters), nn.ReLU()))
            channels = filters
        layers.append(TwoWayLstm(channels, self.hidden, self.depth))
        return SketchNet(nn.Identity(), layers, 2 * self.hidden, classes)


class Hybrid(PathArchitecture):
    """An LSTM colours each point of the path, and the shipped network looks at the picture."""

    network: str = "rnn-cnn"
    hidden: PositiveInt = 32
    grid_px: Annotated[int, Field(ge=4, le=MAX_PX)] = 20

    def build(self, classes: int) -> SketchNet:
        # The grid is as coarse as that network's own stem would make it.
        layers, embedding = DoodleNet(stem_stride=1).layers(Painter.COLOURS)
        return SketchNet(Painter(self.hidden, self.grid_px), layers, embedding, classes)


class ConvLstm(Architecture):
    """Watches the picture grow in stages."""

    network: str = "conv-lstm"
    raster_px: Annotated[int, Field(ge=8, le=MAX_PX)] = 32
    stages: Annotated[int, Field(ge=1, le=64)] = 4
    hidden: PositiveInt = 48

    def encode(self, sketch: Sketch, *, ordered: bool = True) -> Inputs:
        raster = rasterise(sketch, self.raster_px, ordered=ordered)
        # PROGRESS runs from -ink to ink, so one raster tells when each pixel was drawn.
        drawn_at = (raster[..., PROGRESS] / np.maximum(raster[..., INK], 1)).clip(-1, 1)
        moments = np.linspace(-1, 1, self.stages + 1)[1:, None, None]
        return np.asarray(raster[..., INK] * (drawn_at <= moments), np.int8)

    def build(self, classes: int) -> SketchNet:
        head = [ConvUnit(self.hidden, 128, 3, 2), ConvUnit(128, 256, 3)]
        return SketchNet(StageWatcher(self.hidden), head, 256, classes)


class TwoWayLstm(nn.Module):
    """Takes and gives batch x channels x steps, as convolutions do."""

    def __init__(self, inputs: int, hidden: int, depth: int = 1) -> None:
        super().__init__()
        self.lstm = nn.LSTM(inputs, hidden, depth, bidirectional=True)
        self.norm = nn.BatchNorm1d(2 * hidden)

    def forward(self, x: Tensor) -> Tensor:
        # Whatever type is asked for, cuDNN's autocast takes float16, where small gradients vanish.
        with torch.autocast("cuda", enabled=False):
            steps = self.lstm(x.float().permute(2, 0, 1))[0]
        y: Tensor = self.norm(steps.permute(1, 2, 0))
        return y


class Painter(nn.Module):
    COLOURS = 16

    def __init__(self, hidden: int, grid_px: int) -> None:
        super().__init__()
        self.lstm = TwoWayLstm(PATH_CHANNELS, hidden)
        self.palette = nn.Conv1d(2 * hidden + PATH_CHANNELS, self.COLOURS, 1)
        self.splat = Splat(grid_px)

    def forward(self, paths: Tensor) -> Tensor:
        colours = self.palette(torch.cat((self.lstm(paths), paths), 1))
        picture: Tensor = self.splat(paths[:, [X, Y]], colours * paths[:, PEN_DOWN, None])
        return picture


class Splat(nn.Module):
    """Shares each point's colours among four pixels, in a way that gradients pass through."""

    def __init__(self, grid_px: int) -> None:
        super().__init__()
        self._grid_px = grid_px

    def forward(self, places: Tensor, colours: Tensor) -> Tensor:
        pixels = torch.arange(self._grid_px, device=places.device)[:, None]
        gaps = (places[:, :, None].float() + 1) * (self._grid_px - 1) / 2 - pixels
        across, down = (1 - gaps.abs()).relu().to(colours.dtype).unbind(1)
        rows = (colours[:, :, None] * down[:, None]).flatten(1, 2) @ across.transpose(1, 2)
        return rows.reshape(-1, colours.shape[1], self._grid_px, self._grid_px)


class StageWatcher(nn.Module):
    """An LSTM whose gates are convolutions. It gives its last output."""

    def __init__(self, hidden: int) -> None:
        super().__init__()
        self.stem = nn.Sequential(ConvUnit(1, 16, 3, 2), ConvUnit(16, 32, 3, 2))
        self.seen = ConvUnit(32, 4 * hidden, 3, relu=False)
        self.recalled = nn.Conv2d(hidden, 4 * hidden, 3, padding=1, bias=False)

    def forward(self, stages: Tensor) -> Tensor:
        _, count, height, width = stages.shape
        seen = self.seen(self.stem(stages.reshape(-1, 1, height, width)))
        steps = seen.reshape(-1, count, *seen.shape[1:]).unbind(1)
        output = cell = torch.zeros_like(steps[0].chunk(4, 1)[0])
        for step in steps:
            enter, keep, show, news = (step + self.recalled(output)).chunk(4, 1)
            cell = keep.sigmoid() * cell + enter.sigmoid() * news.tanh()
            output = show.sigmoid() * cell.tanh()
        return output
