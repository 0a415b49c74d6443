"""When a drawing wins, and what it is worth. docs/playing.md gives the rules in words."""

from typing import NamedTuple

MAX_LEVEL = 10
LITTLE_ONES_LEVEL = 0

# A line passes through many shapes, so a drawing is judged only when the pen pauses.
PAUSE_S = 0.1
PAUSE_ON_PAPER_S = 1.0
# At a pause the word needs this share of the model's belief.
PAUSE_THRESHOLD = 0.12
PAUSE_THRESHOLD_STEP = 0.0867
# Any less may mean only "the start of it", so it counts as far as the drawing is full.
FIRM_BELIEF = 0.33
# As the pen rests the drawing is likelier to be finished, and the share falls to these.
SETTLE_S = 2.0
FIRST_THRESHOLD = 0.004
LAST_THRESHOLD = 0.6
LITTLE_ONES_THRESHOLD = 0.03
LITTLE_ONES_LEAD = 2.1  # a finished drawing of theirs also wins with this `Reading.lead`

LEAST_FOCUS = 0.16  # a scribble spreads belief thinly; some word must stand out
LEAST_OVER_SHAPE = 0.25  # a bare ring is the start of twenty things, and is none of them

# After a win, the best quality stands while the belief stays within this share of its best.
KEPT_SHARE = 0.25
LOST_BELIEF = 0.0002  # below this, it is a drawing of something else
LEAST_SHARE = 1 / 3  # of a word's worth, for the poorest drawing that wins


class Reading(NamedTuple):
    """What the model makes of a drawing, as far as one word goes."""

    belief: float = 0  # in the word, with its synonyms
    focus: float = 0  # belief in the likeliest word of all
    shape: float = 0  # belief in the likeliest plain shape that is not the word
    lead: float = 0  # how many times as likely as the average Little Ones word, in square roots
    quality: float = 0  # the share of other players' drawings of it that the model is less sure of
    fullness: float | None = None  # its share of the word's usual ink, up to 1, if that is known


def threshold(level: int, rested_s: float, *, ink_is_weighed: bool = True) -> float:
    """Falls from the threshold at a pause to the resting one, late, since most pauses are short."""
    resting = FIRST_THRESHOLD * (LAST_THRESHOLD / FIRST_THRESHOLD) ** (
        (level - 1) / (MAX_LEVEL - 1)
    )
    at_pause = PAUSE_THRESHOLD + PAUSE_THRESHOLD_STEP * (level - 1)
    if level == LITTLE_ONES_LEVEL or not ink_is_weighed:
        at_pause = max(at_pause, FIRM_BELIEF)
    if level == LITTLE_ONES_LEVEL:
        resting = LITTLE_ONES_THRESHOLD
    settled = min(max(rested_s - PAUSE_S, 0) / (SETTLE_S - PAUSE_S), 1)
    return float(at_pause * (resting / at_pause) ** (settled**4))


def nearness(level: int, reading: Reading, rested_s: float) -> float:
    """The belief that counts, as a share of what it needs."""
    belief, fullness = reading.belief, reading.fullness
    if fullness is not None and level != LITTLE_ONES_LEVEL and belief < FIRM_BELIEF:
        belief *= fullness**2
    return belief / threshold(level, rested_s, ink_is_weighed=fullness is not None)


def is_pause(rested_s: float, *, pen_is_down: bool) -> bool:
    return rested_s >= (PAUSE_ON_PAPER_S if pen_is_down else PAUSE_S)


def wins(level: int, reading: Reading, rested_s: float) -> bool:
    is_enough = nearness(level, reading, rested_s) >= 1
    if level == LITTLE_ONES_LEVEL:
        return is_enough or (rested_s >= SETTLE_S and reading.lead >= LITTLE_ONES_LEAD)
    is_something = max(reading.focus, reading.belief) >= LEAST_FOCUS
    return is_enough and is_something and reading.belief >= LEAST_OVER_SHAPE * reading.shape


def is_something_else(level: int, reading: Reading) -> bool:
    """Of a drawing that has won, and has been drawn on since."""
    return reading.belief < LOST_BELIEF and not wins(level, reading, SETTLE_S)


def points(worth: int, quality: float) -> int:
    return round(worth * (LEAST_SHARE + (1 - LEAST_SHARE) * quality))


def stars(quality: float) -> int:
    return 1 + (quality >= 0.3) + (quality >= 0.7)
