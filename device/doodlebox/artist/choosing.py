"""The artist and its words as a command asks for them: what is missing gets a message."""

from doodlebox.artist.artist import Artist
from doodlebox.errors import DoodleboxError
from doodlebox.formats.labels import label_for, plain_word
from doodlebox.game.vocabulary import Vocabulary
from doodlebox.recognition.recognizer import Recognizer


def artist_of(recognizer: Recognizer, vocabulary: Vocabulary) -> Artist:
    if artist := Artist.of(recognizer, vocabulary):
        return artist
    remedy = "add one with `doodlebox-tools artist export`"
    raise DoodleboxError(f"{recognizer.bundle.folder}: this bundle has no artist; {remedy}")


def drawable(word: str, artist: Artist, vocabulary: Vocabulary, place: str) -> str:
    """The word as the artist spells it. A suggestion is always one that it may draw."""
    plain = plain_word(word)
    if plain in map(plain_word, vocabulary.barred):
        blocked = plain in map(plain_word, vocabulary.blocked)
        cause = "blocked or banned" if blocked else "never asked for"
        raise DoodleboxError(f"{place}: {word!r} is {cause} on this box, so it is never drawn")
    if plain in set(map(plain_word, vocabulary.labels)) - set(map(plain_word, artist.words)):
        raise DoodleboxError(
            f"{place}: the box can guess {word!r}, but the artist does not draw it"
        )
    return label_for(word, artist.words, place, "the artist")
