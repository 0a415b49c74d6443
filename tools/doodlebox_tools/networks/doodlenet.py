"""The shipped network: a MobileNet cut to size for sketches."""

from typing import Annotated, Literal

from pydantic import NonNegativeInt, PositiveInt
from torch import nn

from doodlebox.formats.files import StrictModel
from doodlebox_tools.networks.architecture import AnyCase, Ink, RasterArchitecture
from doodlebox_tools.networks.units import ConvUnit, Residual


class Stage(StrictModel):
    """Halves the picture, then refines it with residual blocks."""

    channels: PositiveInt
    blocks: NonNegativeInt
    expansion: PositiveInt = 2
    # "fused" is MobileNet's early-stage block: one full 3x3 in place of depthwise plus 1x1.
    kind: Annotated[Literal["separable", "fused"], AnyCase] = "separable"

    def layers(self, inputs: int) -> list[nn.Module]:
        return [ConvUnit(inputs, self.channels, 3, 2), *(self._block() for _ in range(self.blocks))]

    def _block(self) -> Residual:
        narrow, wide = self.channels, self.channels * self.expansion
        if self.kind == "fused":
            expand = [ConvUnit(narrow, wide, 3)]
        else:
            mix = ConvUnit(narrow, narrow, 3, depthwise=True, relu=False)
            expand = [mix, ConvUnit(narrow, wide)]
        return Residual(*expand, ConvUnit(wide, narrow, relu=False))


class DoodleNet(RasterArchitecture):
    network: str = "doodlenet"
    raster_px: PositiveInt = 40
    ink: Ink = "full"
    stem_stride: PositiveInt = 2
    stem_channels: PositiveInt = 32
    stages: tuple[Stage, ...] = (
        Stage(channels=64, blocks=2, kind="fused"),
        Stage(channels=192, blocks=5),
    )
    embedding: PositiveInt = 768

    def layers(self, channels: int) -> tuple[list[nn.Module], int]:
        stem = ConvUnit(channels, self.stem_channels, self.stem_stride + 2, self.stem_stride)
        layers: list[nn.Module] = [stem]
        channels = self.stem_channels
        for stage in self.stages:
            layers += stage.layers(channels)
            channels = stage.channels
        return [*layers, ConvUnit(channels, self.embedding)], self.embedding
