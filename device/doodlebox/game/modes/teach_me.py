"""The visitor teaches the box a few new things, and tests it."""

from doodlebox.game.modes.mode import MenuCard, Mode
from doodlebox.game.places import Place


class TeachMe(Mode):
    name = "teach-me"
    card = MenuCard("teach", "mode_teach_me", "hint_teach_me", "success")
    place, greeting = Place.CLASSROOM, "teach_pick"
    asks_words = has_board = False


TEACH_ME = TeachMe()
