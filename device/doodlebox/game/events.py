"""What can happen in a visit. `Visit.handle` takes one of these, and answers with effects."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from doodlebox.game.access import Access
from doodlebox.game.classifier import Probabilities
from doodlebox.game.commentary import Remark
from doodlebox.game.modes import Mode


class Canvas(NamedTuple):
    """What the rules know of a player's canvas."""

    has_ink: bool = False
    has_line: bool = False  # there has been more than dots, so the clock runs
    changed_at: float = 0
    pen_is_down: bool = False
    newest: Probabilities | None = None  # the model's latest view
    newest_ink: float = math.inf  # in the drawing that it saw, counted in that drawing's sides
    is_current: bool = True  # `newest` is of the drawing as it stands
    holds_erased_ink: bool = False  # `newest` is of ink that has gone since
    is_traced: bool = False  # the player has followed all of the robot's line


class Choice(Enum):
    """What a visitor can ask for with a button."""

    MENU = auto()
    NEXT = auto()
    SKIP = auto()
    HELP = auto()
    QUIT = auto()  # the game or activity in hand
    STAY = auto()  # at the idle warning
    LEAVE = auto()


@dataclass(frozen=True)
class StartGame:
    mode: Mode


@dataclass(frozen=True)
class Ask:
    """A round of this word, whatever the deck holds. With a `mode`, it begins a new game."""

    word: str
    level: int
    mode: Mode | None = None


@dataclass(frozen=True)
class Drew:
    """Sent on every frame in which a canvas is on screen."""

    canvas: Canvas
    player: int = 0


@dataclass(frozen=True)
class Cleared:
    player: int = 0


@dataclass(frozen=True)
class SwitchLittle:
    player: int = 0


@dataclass(frozen=True)
class SetAccess:
    access: Access


@dataclass(frozen=True)
class SetPlayers:
    count: int


@dataclass(frozen=True)
class PlayTogether:
    by_turns: bool


@dataclass(frozen=True)
class Ready:
    """One of two racers is done with the word. It moves on, or ends, once both are."""

    player: int
    to_quit: bool = False


@dataclass(frozen=True)
class RobotDrew:
    """For a quiz: what the model makes of the drawing, or None if the artist made none."""

    p: Probabilities | None
    seconds: float


@dataclass(frozen=True)
class Picked:
    word: str


@dataclass(frozen=True)
class Remarked:
    """The robot says something in the first player's round."""

    remark: Remark


Event = (
    Choice
    | StartGame
    | Ask
    | Drew
    | Cleared
    | SwitchLittle
    | SetAccess
    | SetPlayers
    | PlayTogether
    | Ready
    | RobotDrew
    | Picked
    | Remarked
)
