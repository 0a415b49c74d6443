"""Everything that decides a training run, apart from its data."""

from typing import Annotated

from pydantic import (
    BeforeValidator,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    SerializeAsAny,
    model_validator,
)

from doodlebox.formats.files import StrictModel
from doodlebox_tools.networks.architecture import Architecture, RasterArchitecture
from doodlebox_tools.networks.catalogue import architecture_from
from doodlebox_tools.networks.doodlenet import DoodleNet

Share = Annotated[float, Field(ge=0, le=1)]


class Mix(StrictModel):
    """The share of training drawings that get each treatment."""

    unfinished: Share = 0.26
    real_hands: Share = 0.22
    digitised: Share = 0.2
    stretched: Share = 0.75
    mirrored: Share = 0.15
    left_out: Share = 0.12
    doodled: Share = 0.07
    unordered: Share = 0.03
    traced: Share = 0
    scribbles: Share = 0.012

    @model_validator(mode="before")
    @classmethod
    def _none_is_all_zero(cls, fields: object) -> object:
        return dict.fromkeys(cls.model_fields, 0) if str(fields).lower() == "none" else fields


class Recipe(StrictModel):
    architecture: Annotated[SerializeAsAny[Architecture], BeforeValidator(architecture_from)] = (
        DoodleNet()
    )
    mix: Mix = Mix()
    minutes: PositiveFloat = 60
    drawings: PositiveInt | None = None  # a budget of drawings to see, in place of minutes
    batch: PositiveInt = 128  # drawings a forward pass, on each process
    batches_a_step: PositiveInt = 4
    muon_rate: PositiveFloat = 0.02
    adam_rate: PositiveFloat = 0.003
    weight_decay: NonNegativeFloat = 0.01
    teacher_share: Share = 0.7  # of the target that teachers set, where there are any
    seed: NonNegativeInt = 0

    def continuing(self, earlier: "Recipe") -> "Recipe":
        """With the earlier run's layers. Their weights fit any raster size, so ours is kept."""
        ours, theirs = self.architecture, earlier.architecture
        if isinstance(ours, RasterArchitecture) and ours.network == theirs.network:
            theirs = theirs.model_copy(update=ours.model_dump(include={"raster_px", "resolution"}))
        return self.model_copy(update={"architecture": theirs})
