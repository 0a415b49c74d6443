"""Catches a model that loads but does not see: wrong labels, wrong input, broken weights."""

from doodlebox.errors import DoodleboxError
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.sketch import doodles


def check_model(recognizer: Recognizer) -> str:
    """Returns a line on how it did."""
    answers = {word: recognizer.guess(doodles.doodle(word)) for word in doodles.WORDS}
    known = [word for word in doodles.WORDS if word in recognizer.labels]
    # With few words, being among three guesses would prove nothing.
    top = 3 if len(recognizer.labels) > 30 else 1
    missed = [word for word in known if word not in [guess.label for guess in answers[word][:top]]]
    place = recognizer.bundle.folder
    if len({tuple(guesses) for guesses in answers.values()}) == 1:
        raise DoodleboxError(f"{place}: self-test failed: it gives every drawing the same answer")
    if len(missed) > len(known) / 2:
        raise DoodleboxError(
            f"{place}: self-test failed: it does not recognise {', '.join(missed)}"
        )
    seen = len(known) - len(missed)
    return f"{recognizer.bundle.version} recognises {seen} of {len(known)} test doodles"
