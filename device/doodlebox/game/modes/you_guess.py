"""The box draws, and the visitor picks the right one of four pictures."""

from doodlebox.game.modes.mode import MenuCard
from doodlebox.game.modes.normal import Normal
from doodlebox.game.places import Place


class YouGuess(Normal):
    name = "you-guess"
    card = MenuCard("you-guess", "mode_you_guess", "hint_you_guess", "accent", is_front=True)
    place, praise = Place.QUIZ, "results_guessed"
    needs = "artist"


YOU_GUESS = YouGuess()
