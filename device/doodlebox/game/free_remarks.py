"""What the box makes of a free drawing, once the pen rests: sure, torn or lost."""

from collections.abc import Sequence

from doodlebox.game.vocabulary import Shown

SURE_P, LOST_P = 0.8, 0.3
SURE = ("sure_1", "sure_2", "sure_3", "sure_4")
TORN = ("torn_1", "torn_2", "torn_3")
LOST = ("lost_1", "lost_2", "lost_3")
JOKES = {
    "joke_food": {"pizza", "ice cream", "cake", "birthday cake", "donut", "cookie", "hamburger"},
    "joke_beast": {"shark", "lion", "tiger", "dragon", "crocodile", "spider", "snake"},
    "joke_pet": {"cat", "dog", "rabbit", "fish", "horse"},
    "joke_machine": {"computer", "laptop", "calculator", "television", "cell phone", "toaster"},
    "joke_wet": {"rain", "ocean", "bathtub", "river", "pool"},
    "joke_shape": {"circle", "square", "triangle", "line", "hexagon"},
}
CHEERS = {*SURE, *JOKES}


def verdict(guesses: Sequence[Shown], turn: int) -> tuple[str, str | None]:
    """A text and its word. `turn` counts the verdicts so far, so that they vary."""
    word, p = guesses[0] if guesses else (None, 0)
    if p >= SURE_P:
        joke = next((text for text, words in JOKES.items() if word in words), None)
        return joke if joke and turn % 2 == 0 else SURE[turn % len(SURE)], word
    return (TORN[turn % len(TORN)], word) if p >= LOST_P else (LOST[turn % len(LOST)], None)
