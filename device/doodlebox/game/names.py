"""Names for the boards: an animal and a number, so nobody types and every language can read it."""

from random import Random
from typing import NamedTuple

from doodlebox.game.vocabulary import Vocabulary

# Leaves out numbers that are slang, insults or extremist codes in our languages.
NUMBERS = sorted(set(range(2, 100)) - {13, 14, 17, 18, 24, 28, 41, 69, 88})


class Name(NamedTuple):
    mascot: str
    number: int


def new_name(vocabulary: Vocabulary, random: Random) -> Name:
    mascots = [word for word in vocabulary.lists.mascots if word not in vocabulary.blocked]
    return Name(random.choice(mascots or [""]), random.choice(NUMBERS))
