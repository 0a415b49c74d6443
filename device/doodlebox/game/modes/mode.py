"""What a mode decides. Each overrides only the rules in which it differs from these."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from doodlebox.game.places import Place

if TYPE_CHECKING:  # so that listing the modes does not load pydantic
    from doodlebox.game.rules import Rules

WINS_A_LEVEL = 2


class MenuCard(NamedTuple):
    icon: str
    title: str  # a key of the language's texts, as is `hint`
    hint: str
    tint: Literal["highlight", "warning", "accent", "success", "ink"]  # a colour of the theme
    is_front: bool = False  # it comes before the others to the menu's first page


class Progress(NamedTuple):
    """A game so far."""

    rounds: int
    wins: int
    points: int


class Mode:
    name: str  # in settings, commands and the scores
    card: MenuCard
    place = Place.ROUND  # where it begins
    greeting: str | None = None  # said there, if that is not a round
    needs: Literal["gallery", "artist"] | None = None  # it is offered only where that is installed
    praise = "results"  # the text above good results
    is_together = False
    asks_words = True
    has_board = True
    ends_at_a_miss = False
    scores_wins = False  # the board ranks by words drawn, and only then by points

    def level(self, progress: Progress) -> int:
        return 1 + progress.wins // WINS_A_LEVEL

    def round_count(self, rules: "Rules") -> int | None:
        """None if something else ends the game."""
        return None

    def game_seconds(self, rules: "Rules") -> float | None:
        """One clock for the whole game, in place of one for each round."""
        return None

    def worth(self, level: int, difficulty: float) -> int:
        """The points for a perfect drawing; `difficulty` runs from 0 to 1."""
        return 20 + 5 * max(level, 1) + round(30 * difficulty)

    def score(self, progress: Progress) -> int:
        return progress.wins if self.scores_wins else progress.points
