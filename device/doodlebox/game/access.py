"""What a visitor can ask for, for one visit, so as to see and keep up."""

from typing import NamedTuple

MORE_TIME = 2  # times the usual, on every clock


class Access(NamedTuple):
    large_text: bool = False
    high_contrast: bool = False
    more_time: bool = False

    @property
    def time_factor(self) -> int:
        return MORE_TIME if self.more_time else 1


NO_ACCESS = Access()
