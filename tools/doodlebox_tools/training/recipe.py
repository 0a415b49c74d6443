"""Everything that decides a training run, apart from its data."""

from typing import Annotated

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from doodlebox.files import StrictModel
from doodlebox_tools.training.network import Architecture

Share = Annotated[float, Field(ge=0, le=1)]


class Mix(StrictModel):
    """The share of training drawings that get each treatment."""

    unfinished: Share = 0.3
    real_hands: Share = 0.25
    digitised: Share = 0.2
    stretched: Share = 0.5
    unordered: Share = 0.03
    scribbles: Share = 0.01


class Recipe(StrictModel):
    architecture: Architecture
    mix: Mix = Mix()
    minutes: PositiveFloat = 60
    batch: PositiveInt = 128  # drawings a forward pass, on each process
    batches_a_step: PositiveInt = 4
    muon_rate: PositiveFloat = 0.02
    adam_rate: PositiveFloat = 0.003
    weight_decay: NonNegativeFloat = 0.01
    seed: int = 0
