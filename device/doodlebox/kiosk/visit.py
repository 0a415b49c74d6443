"""All that belongs to one visitor. Dropping it wipes their ink and their language."""

from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Surface

from doodlebox.game.deck import Deck
from doodlebox.game.game import Game
from doodlebox.game.names import Name
from doodlebox.game.round import Round
from doodlebox.languages.language import Language
from doodlebox.sketch.strokes import Sketch


class Drawn(NamedTuple):
    round: Round
    sketch: Sketch
    picture: Surface


@dataclass
class Visit:
    language: Language
    little: bool
    name: Name
    deck: Deck
    began_at: float | None = None  # None until somebody touches the box
    game: Game | None = None
    drawings: list[Drawn] = field(default_factory=list)  # of the game in hand
    rank: Future[int | None] | None = None  # set once the game is on the board
