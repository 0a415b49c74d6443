"""Two to four players draw the same words, at once or by turns."""

from doodlebox.game.modes.mode import MenuCard
from doodlebox.game.modes.normal import Normal
from doodlebox.game.places import Place

WORTH = 30


class Duel(Normal):
    name = "duel"
    card = MenuCard("duel", "mode_duel", "hint_duel", "warning", is_front=True)
    place, greeting = Place.LOBBY, "who_plays"
    is_together = True

    def worth(self, level: int, difficulty: float) -> int:
        return WORTH


DUEL = Duel()
