"""Where two players sit at one screen, and what tells them apart."""

from doodlebox.config.settings import Theme
from doodlebox.game.names import Name
from doodlebox.kiosk.geometry import Box, Layout
from doodlebox.kiosk.ui.page import Page
from doodlebox.kiosk.ui.viewport import Viewport
from doodlebox.languages.language import Language, capitalised

LEAST_LONG_SIDE_PX = 800


def seats(layout: Layout, *, lies_flat: bool) -> list[Viewport]:
    """Head to head on a screen that lies flat, or else side by side. None where two do not fit."""
    if max(layout.width, layout.height) < LEAST_LONG_SIDE_PX or (layout.portrait and not lies_flat):
        return []
    halves = layout.screen.grid(1, 2)[::-1] if layout.portrait else layout.screen.grid(2, 1)
    rotations = ((0, 180) if layout.portrait else (90, 270)) if lies_flat else (0, 0)
    return [
        Viewport(half, rotation, unit=layout.unit)
        for half, rotation in zip(halves, rotations, strict=True)
    ]


def player_colour(theme: Theme, player: int) -> str:
    return (theme.accent, theme.warning, theme.success, theme.ink)[player]


def display_name(name: Name, language: Language) -> str:
    return f"{capitalised(language.noun(name.mascot))} {name.number}"


def badge(page: Page, box: Box, name: Name, size: float, colour: str) -> None:
    """A player's animal and name, so that colour is never the only cue."""
    label = display_name(name, page.language)
    page.labelled(box, label, size, colour, lambda at: page.word_picture(at, name.mascot))
