"""When a drawing wins, and what it is worth. docs/playing.md gives the rules in words."""

MAX_LEVEL = 10
LITTLE_ONES_LEVEL = 0

# The share of belief that the word needs once the pen has stopped.
FIRST_THRESHOLD = 0.025
LAST_THRESHOLD = 0.6
LITTLE_ONES_THRESHOLD = 0.01
# A drawing in progress passes through many shapes, so it must be surer to win.
MOVING_THRESHOLD = 0.6
MOVING_THRESHOLD_STEP = 0.035
SETTLE_S = 2.0
# A scribble spreads belief thinly over many words. Some word must stand out, if not the one asked.
LEAST_FOCUS = 0.16

LEAST_SHARE = 1 / 3  # of a word's worth, for the poorest drawing that wins


def threshold(level: int, rested_s: float) -> float:
    """Falls from the moving to the resting threshold while the pen rests."""
    resting = FIRST_THRESHOLD * (LAST_THRESHOLD / FIRST_THRESHOLD) ** (
        (level - 1) / (MAX_LEVEL - 1)
    )
    if level == LITTLE_ONES_LEVEL:
        resting = LITTLE_ONES_THRESHOLD
    moving = MOVING_THRESHOLD + MOVING_THRESHOLD_STEP * (level - 1)
    return float(moving * (resting / moving) ** min(rested_s / SETTLE_S, 1))


def wins(level: int, belief: float, focus: float, rested_s: float) -> bool:
    """`belief` is in the word with its synonyms, `focus` in the likeliest word of all."""
    is_something = level == LITTLE_ONES_LEVEL or max(focus, belief) >= LEAST_FOCUS
    return is_something and belief >= threshold(level, rested_s)


def points(worth: int, quality: float) -> int:
    return round(worth * (LEAST_SHARE + (1 - LEAST_SHARE) * quality))


def stars(quality: float) -> int:
    return 1 + (quality >= 0.3) + (quality >= 0.7)
