"""What a recipe says about a network: how it sees a drawing, and how it is built."""

from abc import abstractmethod
from typing import Annotated, ClassVar, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import BeforeValidator, Field, model_validator
from torch import nn

from doodlebox.formats.files import StrictModel
from doodlebox.sketch import raster
from doodlebox.sketch.strokes import Sketch
from doodlebox_tools.networks.units import Inks, SketchNet

Inputs = NDArray[np.int8]  # FULL_SCALE stands for 1
AnyCase = BeforeValidator(lambda value: str(value).lower())
Ink = Annotated[Literal["plain", "order", "full"], AnyCase]
MAX_PX = 512
INKS = {
    "plain": (raster.INK,),
    "order": (raster.INK, raster.PROGRESS, raster.STROKE_NUMBER),
    "full": tuple(range(raster.CHANNELS)),
}


class Architecture(StrictModel):
    network: str

    @abstractmethod
    def encode(self, sketch: Sketch, *, ordered: bool = True) -> Inputs: ...

    @abstractmethod
    def build(self, classes: int) -> SketchNet: ...


class RasterArchitecture(Architecture):
    """A network that looks at the rasteriser's picture."""

    LEAST_PX: ClassVar[int] = 8

    raster_px: Annotated[int, Field(gt=0)] = 64
    resolution: Annotated[float, Field(gt=0)] = 1  # MobileNet's multiplier on raster_px
    ink: Ink = "order"

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if not self.LEAST_PX <= self.size_px <= MAX_PX:
            limits = f"{self.LEAST_PX} to {MAX_PX}"
            raise ValueError(f"a raster of {self.size_px} px; {self.network} takes {limits}")
        return self

    @property
    def size_px(self) -> int:
        return round(self.raster_px * self.resolution)

    def encode(self, sketch: Sketch, *, ordered: bool = True) -> Inputs:
        return raster.rasterise(sketch, self.size_px, ordered=ordered)

    def build(self, classes: int) -> SketchNet:
        channels = INKS[self.ink]
        return SketchNet(Inks(channels), *self.layers(len(channels)), classes)

    @abstractmethod
    def layers(self, channels: int) -> tuple[list[nn.Module], int]:
        """The layers for an input of this many channels, and the channels that they end with."""
