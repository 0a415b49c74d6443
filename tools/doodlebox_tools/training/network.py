"""The MobileNet, built from the few units that the exporter knows and the Edge TPU maps."""

from typing import Literal

from pydantic import PositiveInt
from torch import Tensor, nn

from doodlebox.files import StrictModel
from doodlebox.sketch.raster import CHANNELS


class Stage(StrictModel):
    """Halves the picture, then refines it with residual blocks."""

    channels: PositiveInt
    blocks: int
    expansion: PositiveInt = 2
    # "fused" is MobileNet's early-stage block: one full 3x3 in place of depthwise plus 1x1.
    kind: Literal["separable", "fused"] = "separable"


class Architecture(StrictModel):
    raster_px: PositiveInt
    stem_stride: PositiveInt
    stem_channels: PositiveInt
    stages: tuple[Stage, ...]
    embedding: PositiveInt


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
        y: Tensor = self.norm(self.conv(x))
        return y.relu() if self.relu else y


class Residual(nn.Module):
    def __init__(self, stage: Stage) -> None:
        super().__init__()
        narrow, wide = stage.channels, stage.channels * stage.expansion
        if stage.kind == "fused":
            expand = [ConvUnit(narrow, wide, 3)]
        else:
            mix = ConvUnit(narrow, narrow, 3, depthwise=True, relu=False)
            expand = [mix, ConvUnit(narrow, wide)]
        project = ConvUnit(wide, narrow, relu=False)
        nn.init.constant_(project.norm.weight, 0.3)  # start close to the identity
        self.branch = nn.Sequential(*expand, project)

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = x + self.branch(x)
        return y


class SketchNet(nn.Module):
    def __init__(self, architecture: Architecture, classes: int) -> None:
        super().__init__()
        stride, channels = architecture.stem_stride, architecture.stem_channels
        layers: list[nn.Module] = [ConvUnit(CHANNELS, channels, stride + 2, stride)]
        for stage in architecture.stages:
            layers.append(ConvUnit(channels, stage.channels, 3, 2))
            layers += [Residual(stage) for _ in range(stage.blocks)]
            channels = stage.channels
        layers.append(ConvUnit(channels, architecture.embedding))
        self.features = nn.Sequential(*layers)
        self.classifier = nn.Linear(architecture.embedding, classes)

    def forward(self, rasters: Tensor) -> Tensor:
        """Logits for a batch of rasters, channels last, as the rasteriser makes them."""
        pooled = self.features(rasters.permute(0, 3, 1, 2)).mean((2, 3))
        logits: Tensor = self.classifier(pooled)
        return logits
