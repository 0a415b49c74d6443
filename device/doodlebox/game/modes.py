from enum import StrEnum


class Mode(StrEnum):
    NORMAL = "normal"
    ARCADE = "arcade"
    IN_TIME = "in-time"
    FREE = "free"

    @classmethod
    def _missing_(cls, value: object) -> "Mode | None":
        """Take a name as it stands on screen or as people type it: In-Time, in_time, Free Draw."""
        letters = "".join(filter(str.isalpha, str(value).lower())).removesuffix("draw")
        return next((mode for mode in cls if mode.replace("-", "") == letters), None)


SCORED_MODES = (Mode.NORMAL, Mode.ARCADE, Mode.IN_TIME)
