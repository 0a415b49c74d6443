"""No word and no clock: the box guesses whatever is drawn."""

from doodlebox.game.modes.mode import MenuCard, Mode


class FreeDraw(Mode):
    name = "free"
    card = MenuCard("free", "mode_free", "hint_free", "success", is_front=True)
    asks_words = has_board = False


FREE = FreeDraw()
