"""The ways to play. A new mode is a file here, and a place in MODES."""

from doodlebox.game.modes.arcade import ARCADE
from doodlebox.game.modes.duel import DUEL
from doodlebox.game.modes.explore import EXPLORE
from doodlebox.game.modes.free import FREE
from doodlebox.game.modes.in_time import IN_TIME
from doodlebox.game.modes.mode import Mode
from doodlebox.game.modes.normal import NORMAL
from doodlebox.game.modes.teach_me import TEACH_ME
from doodlebox.game.modes.you_guess import YOU_GUESS

__all__ = [
    "ARCADE",
    "DUEL",
    "EXPLORE",
    "FREE",
    "IN_TIME",
    "MODES",
    "NORMAL",
    "TEACH_ME",
    "YOU_GUESS",
    "Mode",
    "mode_named",
    "mode_names",
]

# In the order of the menu, the mode button and the LED's blinks.
MODES = [NORMAL, ARCADE, IN_TIME, FREE, DUEL, YOU_GUESS, TEACH_ME, EXPLORE]


def mode_names() -> tuple[str, ...]:
    return tuple(mode.name for mode in MODES)


def mode_named(typed: str) -> Mode:
    """Takes a name as it stands on screen or as people type it: In-Time, in_time, Free Draw."""
    letters = "".join(filter(str.isalpha, typed.lower())).removesuffix("draw")
    for mode in MODES:
        if mode.name.replace("-", "") == letters:
            return mode
    *others, last = map(repr, mode_names())
    raise ValueError(f"Input should be {', '.join(others)} or {last}")
