"""Whether a finished drawing comes alive, when, and how it moves."""

from doodlebox.game.round import Round
from doodlebox.game.vocabulary import Motion, WordLists

SURE_GUESS = 0.5  # in Free Draw, which has no win to go by
AFTER_WIN_S = 0.4
# A drawing must not run from under a hand that has only stopped to think, or to change crayons.
REST_S, LONG_REST_S = 1.5, 3.0


def motion_of(played: Round, lists: WordLists) -> Motion | None:
    """A word of no other kind hops."""
    if played.word:
        word = played.word if played.is_praised else None
    else:
        sure = (word for word, p in played.guesses if p >= SURE_GUESS)
        word = next((word for word in sure if word not in lists.plain_shapes), None)
    if word is None:
        return None
    return next((motion for motion, words in lists.motions.items() if word in words), "hops")


def alive_at(played: Round, changed_at: float, *, is_colouring: bool) -> float:
    if played.ended_at is None or is_colouring:
        return changed_at + LONG_REST_S
    return max(changed_at + REST_S, played.ended_at + AFTER_WIN_S)
