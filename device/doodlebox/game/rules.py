"""The parts of the rules that a venue may change."""

from typing import Annotated

from pydantic import Field

from doodlebox.formats.files import StrictModel
from doodlebox.game.judging import MAX_LEVEL


class Rules(StrictModel):
    round_seconds: Annotated[float, Field(ge=5, le=600)] = 20
    normal_rounds: Annotated[int, Field(ge=1, le=MAX_LEVEL)] = 6
    in_time_seconds: Annotated[float, Field(ge=10, le=3600)] = 180
    little_ones_seconds: Annotated[float, Field(ge=0, le=600)] = 0  # 0 is no clock
    little_ones: bool = False
    idle_seconds: Annotated[float, Field(ge=10, le=3600)] = 45
    visit_minutes: Annotated[float, Field(ge=0, le=240)] = 0  # 0 is no cap

    @property
    def can_be_taught(self) -> bool:
        """Whether Teach me is on the menu."""
        return True
