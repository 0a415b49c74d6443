"""The parts that networks are built from. The exporter knows these, and the Edge TPU maps them."""

from collections.abc import Sequence
from typing import cast

import torch
from torch import Tensor, nn

from doodlebox.sketch.raster import CHANNELS


class ConvUnit(nn.Module):
    """Convolution, batch norm and optionally ReLU: one operator once exported."""

    def __init__(
        self,
        inputs: int,
        outputs: int,
        kernel: int = 1,
        stride: int = 1,
        *,
        depthwise: bool = False,
        relu: bool = True,
    ) -> None:
        super().__init__()
        padding = (kernel - stride + 1) // 2
        groups = inputs if depthwise else 1
        self.conv = nn.Conv2d(inputs, outputs, kernel, stride, padding, groups=groups, bias=False)
        self.norm = nn.BatchNorm2d(outputs)
        self.relu = relu

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = self.norm(self._convolve(x))
        return y.relu_() if self.relu else y

    def _convolve(self, x: Tensor) -> Tensor:
        awkward = self.conv.groups > 1 and (self.conv.stride[0] > 1 or x.shape[-1] < 3)
        if awkward and self.training and x.is_cpu:
            # oneDNN's bfloat16 gradients of these are up to a hundred times slower than float32.
            with torch.autocast("cpu", enabled=False):
                return self.conv.forward(x.float()).to(x.dtype)
        return cast(Tensor, self.conv(x))


class Residual(nn.Module):
    def __init__(self, *units: ConvUnit) -> None:
        super().__init__()
        nn.init.constant_(units[-1].norm.weight, 0.3)  # start close to the identity
        self.branch = nn.Sequential(*units)

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = x + self.branch(x)
        return y

    def silence(self) -> None:
        """Make an untrained block the identity."""
        nn.init.zeros_(cast(ConvUnit, self.branch[-1]).norm.weight)


class Inks(nn.Module):
    """Takes some of the rasteriser's channels, and puts them first as PyTorch wants."""

    def __init__(self, channels: Sequence[int]) -> None:
        super().__init__()
        self.channels = list(channels)

    def forward(self, rasters: Tensor) -> Tensor:
        chosen = rasters if len(self.channels) == CHANNELS else rasters[..., self.channels]
        return chosen.permute(0, 3, 1, 2)


class SketchNet(nn.Module):
    """Every network: read the input, find features, average them over all places, classify."""

    def __init__(
        self, reader: nn.Module, layers: Sequence[nn.Module], embedding: int, classes: int
    ) -> None:
        super().__init__()
        self.reader = reader
        self.features = nn.Sequential(*layers)
        self.classifier = nn.Linear(embedding, classes)

    def forward(self, inputs: Tensor) -> Tensor:
        features = self.features(self.reader(inputs))
        # Averaged with channels last, or the gradient comes back in a layout that is slow to use.
        logits: Tensor = self.classifier(features.movedim(1, -1).flatten(1, -2).mean(1))
        return logits
