"""Rounds until the first miss, all worth the same."""

from doodlebox.game.modes.mode import MenuCard, Mode

WORTH = 30


class Arcade(Mode):
    name = "arcade"
    card = MenuCard("arcade", "mode_arcade", "hint_arcade", "warning")
    ends_at_a_miss = True

    def worth(self, level: int, difficulty: float) -> int:
        return WORTH


ARCADE = Arcade()
