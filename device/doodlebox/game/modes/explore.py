"""Drawing to search the museum's own pictures."""

from doodlebox.game.modes.mode import MenuCard, Mode
from doodlebox.game.places import Place


class Explore(Mode):
    name = "explore"
    card = MenuCard("explore", "mode_explore", "hint_explore", "ink")
    place, greeting = Place.EXPLORE, "explore_prompt"
    needs = "gallery"
    asks_words = has_board = False


EXPLORE = Explore()
