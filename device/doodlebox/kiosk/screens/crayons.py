"""The crayons beside the paper, and how a round's panels make room for them."""

from functools import partial

from doodlebox.kiosk.geometry import Box, Layout
from doodlebox.kiosk.screens.canvas import RoundScreen
from doodlebox.kiosk.screens.panels import Places, places
from doodlebox.kiosk.ui import art
from doodlebox.kiosk.ui.elements import Card, Hotspot, Picture
from doodlebox.kiosk.ui.page import Page

# The same in every theme, since grass is green in any museum.
CRAYONS = {
    "red": "#f0524a",
    "orange": "#ff9a2e",
    "yellow": "#ffd83b",
    "green": "#58c25c",
    "blue": "#4cb1f2",
    "pink": "#f78fc8",
    "brown": "#b07a4e",
}


def free_places(layout: Layout) -> Places:
    """Free Draw needs little of a prompt, and has its souvenir button for a `status`."""
    at, gap = places(layout), layout.gap * 0.8
    if layout.portrait:
        low, rest = layout.body.bottom(126 * layout.unit, layout.gap)
        top, paper = rest.top(low.h, layout.gap)
        talk, guesses = top.left(top.w * 0.5, layout.gap)
        crayons, rest = low.left(low.w * 0.6, layout.gap)
        prompt, souvenir = rest.grid(1, 2, gap * 0.5)
        at = at._replace(paper=paper, tray=crayons)
        return at._replace(prompt=prompt, status=souvenir, talk=talk, guesses=guesses)
    top, rest = at.prompt._replace(h=at.guesses.y - at.prompt.y).top(at.status.h, gap)
    talk, rest = rest.top(at.talk.h, gap)
    souvenir, prompt = top.right(64 * layout.unit, gap)
    return at._replace(prompt=prompt, status=souvenir, talk=talk, guesses=rest.top(rest.h - gap)[0])


def tray(page: Page, box: Box, screen: RoundScreen) -> None:
    """The pen and the crayons. They are pale until there is something to colour."""
    u, face = page.unit, page.panel(box).inset(4 * page.unit)
    grid = (8, 1) if box.w > 4 * box.h else (4, 2)
    targets, tools = box.inset(-4 * u).grid(*grid), [("pen", None), *CRAYONS.items()]
    for target, cell, (name, crayon) in zip(targets, face.grid(*grid), tools, strict=True):
        is_in_hand = crayon == screen.pane.colouring.crayon
        if is_in_hand:
            page.add(Card(cell, page.theme.ink, 14 * u))
            page.add(Card(cell.inset(3 * u), page.theme.paper, 11 * u))
        if screen.can_colour:
            page.add(Hotspot(target, f"crayon {name}", partial(screen.pick, crayon)))
        picture = cell.inset(5 * u).square()
        if crayon:
            _crayon(page, picture, crayon if screen.can_colour else page.pale(crayon, 0.7))
        else:
            page.icon(picture, "pen")


def crayon_button(page: Page, box: Box, screen: RoundScreen) -> None:
    """Where no tray fits, one button takes each crayon in turn, and then the pen again."""
    crayon, order = screen.pane.colouring.crayon, [None, *CRAYONS.values(), None]
    face = page.tappable(box, "crayon", partial(screen.pick, order[order.index(crayon) + 1]))
    picture = face.inset(2 * page.unit).square()
    if crayon:
        _crayon(page, picture, crayon)
    else:
        page.icon(picture, "palette")


def _crayon(page: Page, box: Box, colour: str) -> None:
    page.add(Picture(box, art.icon("crayon-wax"), colour))
    page.add(Picture(box, art.icon("crayon-lines")))
