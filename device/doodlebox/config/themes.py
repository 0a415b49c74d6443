"""Holds a theme to WCAG AA by deriving colours, so that no theme is refused."""

from functools import lru_cache

from doodlebox.config.contrast import AA_SHAPES, AA_TEXT, BLACK, WHITE, contrast, mix, standing_out
from doodlebox.config.settings import Theme

# What is drawn straight onto paper: the pen, bars and borders. Text is seen to by `legible`.
LEAST_ON_PAPER = {"ink": AA_TEXT, "accent": AA_SHAPES, "success": AA_SHAPES, "warning": AA_SHAPES}
HIGH_CONTRAST = {
    "background": BLACK,
    "paper": WHITE,
    "ink": BLACK,
    "accent": "#0a3fe0",
    "highlight": "#ffe600",
    "success": "#00632f",
    "warning": "#b00010",
}


def readable(theme: Theme) -> Theme:
    paper = theme.paper
    is_lost = contrast(theme.ink, paper) < AA_TEXT <= contrast(theme.ink, theme.background)
    if is_lost and paper == Theme().paper:  # a dark theme that forgot its paper
        paper = standing_out(mix(theme.background, theme.ink, 0.12), theme.ink, AA_TEXT)
    derived = {
        key: standing_out(getattr(theme, key), paper, least)
        for key, least in LEAST_ON_PAPER.items()
    }
    return theme.model_copy(update={"paper": paper} | derived)


def weak_pairs(theme: Theme) -> list[str]:
    """What `readable` changes, and why."""
    shown = readable(theme)
    found = []
    if shown.paper != theme.paper:
        found.append(f"{_too_weak(theme, 'ink', theme.paper)}, so paper shows as {shown.paper}")
    for key in LEAST_ON_PAPER:
        if (colour := getattr(shown, key)) != getattr(theme, key):
            found.append(f"{_too_weak(theme, key, shown.paper)}, so {key} shows as {colour}")
    return found


def in_high_contrast(theme: Theme) -> Theme:
    return theme.model_copy(update=HIGH_CONTRAST)


@lru_cache(maxsize=256)
def legible(colour: str, behind: str, ink: str, paper: str, least: float) -> str:
    """A text's colour on whatever is behind it. Ink and paper swap; others are shaded."""
    if colour in (ink, paper) and contrast(colour, behind) < least:
        colour = max(ink, paper, key=lambda each: contrast(each, behind))
    return standing_out(colour, behind, least)


def _too_weak(theme: Theme, key: str, paper: str) -> str:
    colour = getattr(theme, key)
    ratio = int(contrast(colour, paper) * 10) / 10
    return (
        f"theme: {key} {colour} on paper {paper} has a contrast of {ratio}, "
        f"and needs {LEAST_ON_PAPER[key]}"
    )
