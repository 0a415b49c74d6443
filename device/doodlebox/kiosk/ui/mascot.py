"""The box's face, which watches the pen, and its speech bubble."""

from doodlebox.config.contrast import BLACK, contrast
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.ui.elements import Card
from doodlebox.kiosk.ui.page import Page


def face(page: Page, box: Box, looking_at: complex | None = None, *, happy: bool = False) -> None:
    theme, box = page.theme, box.square()
    dark, light = sorted((theme.ink, theme.paper), key=lambda colour: contrast(colour, BLACK))

    def part(x: float, y: float, w: float, h: float, colour: str, radius: float = 1) -> None:
        """Placed by its middle, in shares of the face's size."""
        s = box.w
        place = Box(
            box.x + round((x - w / 2) * s),
            box.y + round((y - h / 2) * s),
            round(w * s),
            round(h * s),
        )
        page.add(Card(place, colour, radius * s))

    part(0.5, 0.16, 0.05, 0.16, theme.ink)
    part(0.5, 0.08, 0.15, 0.15, theme.highlight)
    part(0.5, 0.58, 1, 0.22, theme.highlight, 0.05)
    part(0.5, 0.59, 0.86, 0.78, theme.accent, 0.2)
    if happy:
        part(0.5, 0.71, 0.34, 0.34, light)
        part(0.5, 0.62, 0.4, 0.19, theme.accent, 0)
    else:
        part(0.5, 0.72, 0.3, 0.24, light)
        part(0.5, 0.67, 0.36, 0.24, theme.accent, 0.12)
    towards = 0j if looking_at is None else looking_at - box.centre
    glance = towards / (abs(towards) + 1) * 0.055
    for x in (0.33, 0.67):
        part(x, 0.48, 0.27, 0.27, light)
        part(x + glance.real, 0.48 + glance.imag, 0.13, 0.13, dark)


def speaking(
    page: Page, box: Box, text: str, size: float, looking_at: complex | None, *, happy: bool = False
) -> None:
    u, theme = page.unit, page.theme
    head, bubble = box.left(min(box.h * 0.85, box.w * 0.27), 12 * u)
    face(page, head, looking_at, happy=happy)
    fill, colour = (
        (theme.success, theme.paper) if happy else (page.pale(theme.accent, 0.85), theme.ink)
    )
    dot = round(9 * u)
    page.add(
        Card(Box(bubble.x - dot - round(u), round(bubble.centre.imag) + dot, dot, dot), fill, dot)
    )
    page.add(Card(bubble, fill, 22 * u))
    page.text(bubble.inset(9 * u, 4 * u), text, size, colour)
