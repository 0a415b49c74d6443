"""What a visit asks of the world. The kiosk carries these out."""

from typing import NamedTuple

from doodlebox.game.names import Name
from doodlebox.game.places import Place
from doodlebox.game.round import Round


class GoTo(NamedTuple):
    place: Place


class Say(NamedTuple):
    text: str  # a key of the language's texts
    word: str | None = None
    number: int | None = None
    urgent: bool = True  # it cuts off whatever is being said


class Chime(NamedTuple):
    name: str


class CountPlay(NamedTuple):
    activity: str  # a mode's name
    word: str | None
    won: bool
    little: bool = False


class CountVisit(NamedTuple):
    seconds: int  # from its first touch to its last


class RecordScore(NamedTuple):
    mode: str
    little: bool
    name: Name
    score: int
    points: int


class KeepDrawing(NamedTuple):
    """For the results."""

    round: Round


Effect = GoTo | Say | Chime | CountPlay | CountVisit | RecordScore | KeepDrawing
