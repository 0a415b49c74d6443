"""One frame being put together, and the widgets that give every screen the same look."""

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import NamedTuple, Self

from doodlebox.config.contrast import AA_SHAPES, AA_TEXT, AAA_TEXT, BLACK, contrast
from doodlebox.config.settings import Theme
from doodlebox.config.themes import legible
from doodlebox.game.access import NO_ACCESS, Access
from doodlebox.game.vocabulary import Shown
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.ui import art
from doodlebox.kiosk.ui.elements import Card, Element, Hotspot, Picture, Text
from doodlebox.kiosk.ui.lettering import LINE_HEIGHT, unwrapped_width
from doodlebox.kiosk.ui.typefaces import Typeface
from doodlebox.kiosk.ui.viewport import Viewport
from doodlebox.languages.language import Language

LINE_ICONS = {"undo", "skip", "next", "again", "back", "done", "more", "less"}
LINE_ICONS |= {"large-text", "contrast", "rub-out", "space"}
ARROWS = {"undo", "skip", "next", "again", "back"}  # which turn round on a mirrored page
RADIUS = 18
LARGE_TEXT = 1.35


class Button(NamedTuple):
    name: str  # also the key of its text, unless it has a `label`
    icon: str | None
    action: Callable[[], object]
    primary: bool = False
    label: str | None = None


class Page:
    """Sizes given to its methods are in layout units; boxes are in pixels."""

    def __init__(
        self,
        viewport: Viewport,
        theme: Theme,
        language: Language,
        pictures: Mapping[str, Path],
        pressed: Collection[str],
        access: Access = NO_ACCESS,
    ) -> None:
        self._viewport, layout = viewport, viewport.layout
        self.layout, self.theme, self.language = layout, theme, language
        self.unit, self.gap = layout.unit, layout.gap
        self._elements: list[Element] = []
        self.add = self._elements.append
        self._pictures, self._pressed, self.access = pictures, pressed, access
        self._text_unit = self.unit * (LARGE_TEXT if access.large_text else 1)

    def placed(self) -> list[Element]:
        """What has been added, where it lies on the screen."""
        viewport = self._viewport
        return self._elements if viewport.is_plain else list(map(viewport.place, self._elements))

    def in_language(self, language: Language) -> Self:
        """The same page, for adding a text in another language."""
        page = copy(self)
        page.language = language
        return page

    def pale(self, colour: str, share: float = 0.8) -> str:
        return art.mix(colour, self.theme.paper, share)

    def text(
        self, box: Box, text: str, size: float, colour: str | None = None, align: float = 0.5
    ) -> None:
        """The colour gives way if it would be hard to read on what lies behind it."""
        size_px, colour = round(size * self._text_unit), self._legible(colour, box)
        self.add(Text(box, self.language.printed(text), self._typeface, size_px, colour, align))

    def icon(self, box: Box, name: str, colour: str | None = None) -> None:
        if name in LINE_ICONS:
            flipped = self._viewport.mirrored and name in ARROWS
            self.add(
                Picture(box.square(), art.icon(name), self._legible(colour, box), flipped=flipped)
            )
        else:
            self.picture(box.square(), art.icon(name))

    def picture(self, box: Box, path: Path) -> None:
        """One with black outlines, which get a white edge on a dark ground."""
        self.add(Picture(box, path, halo=self._is_dark(box)))

    def word_picture(self, box: Box, word: str) -> None:
        self.picture(box.square(), self._pictures.get(word) or art.icon("unknown"))

    def panel(self, box: Box, colour: str | None = None, name: str = "") -> Box:
        """A raised card, which sinks while `name` is pressed. Returns its face."""
        colour, depth = colour or self.theme.paper, round(4 * self.unit)
        edge = art.mix(
            self.theme.background if colour == self.theme.paper else colour, "#000000", 0.16
        )
        face = box._replace(h=box.h - depth)
        if self.access.high_contrast:
            edge = self.theme.highlight if self._is_dark(box) else self.theme.ink
            self.add(Card(box.inset(-2 * self.unit), edge, (RADIUS + 2) * self.unit))
        else:
            self.add(Card(face.moved(0, depth), edge, RADIUS * self.unit))
        face = face.moved(0, depth) if name in self._pressed else face
        self.add(Card(face, colour, RADIUS * self.unit))
        return face

    def tappable(
        self, box: Box, name: str, action: Callable[[], object], colour: str | None = None
    ) -> Box:
        self.add(Hotspot(box, name, action))
        return self.panel(box, colour, name)

    def button(self, box: Box, button: Button) -> None:
        theme, u = self.theme, self.unit
        fill, colour = (theme.accent, theme.paper) if button.primary else (theme.paper, theme.ink)
        face = self.tappable(box, button.name, button.action, fill).inset(6 * u, 4 * u)
        label = self.language.text(button.name) if button.label is None else button.label
        if not button.icon:
            self.text(face, label, 26, colour)
        elif not label:
            self.icon(face, button.icon, colour)
        elif face.w < 135 * u or face.h > 80 * u:
            face = face.centred(face.w, 170 * u)
            image, caption = face.top(face.h * (0.44 if self.access.large_text else 0.54))
            self.icon(image, button.icon, colour)
            self.text(caption, label, 16 if face.h < 80 * u else 20, colour)
        else:
            self.labelled(
                face, label, 21, colour, lambda at: self.icon(at, button.icon or "", colour)
            )

    def labelled(
        self, box: Box, label: str, size: float, colour: str, picture: Callable[[Box], None]
    ) -> None:
        """A picture and its label, centred as one."""
        side, gap = min(box.h, 2.1 * size * self.unit), 6 * self.unit
        printed, size_px = self.language.printed(label), round(size * self._text_unit)
        width = unwrapped_width(printed, self._typeface, size_px)
        image, caption = box.centred(side + gap + width + 2, box.h).left(side, gap)
        picture(image)
        self.text(caption, label, size, colour, align=0)

    def controls(self, *buttons: Button | None) -> None:
        """None leaves a gap, so that the other buttons keep their places."""
        bar = self.layout.controls.centred(400 * self.unit * len(buttons), self.layout.controls.h)
        for box, button in zip(bar.grid(len(buttons), 1, self.gap), buttons, strict=True):
            if button:
                self.button(box, button)

    def heading(self, text: str, size: float = 32, *, logo: bool = False) -> Box:
        """Returns the room left under it."""
        height = (96 if self.layout.portrait else 52) * self.unit
        line, rest = self.layout.body.top(height, self.gap)
        if logo and self.theme.logo:
            self.add(Picture(line.left(150 * self.unit)[0], self.theme.logo))
            line = line.inset(160 * self.unit, 0)
        self.text(line, text, size)
        return rest

    def heading_above_reach(self, text: str, size: float = 32) -> Box:
        """For a room full of buttons: on an upright screen, the heading takes what is too high."""
        if not self.layout.portrait:
            return self.heading(text, size)
        room, line = self.layout.within_reach
        self.text(line, text, size * 1.2)
        return room

    def logo_above(self, box: Box, height: float) -> Box:
        """The venue's logo, if it has one. Returns the room left under it."""
        if not self.theme.logo:
            return box
        logo, rest = box.top(height * self.unit)
        self.add(Picture(logo, self.theme.logo))
        return rest

    def notice(self, icon: str, text_key: str, figure: str = "") -> None:
        picture, rest = (
            self.layout.page.centred(640 * self.unit, 310 * self.unit)
            .moved(0, (-30 if figure else 10) * self.unit)
            .top(150 * self.unit)
        )
        words, count = rest.top(100 * self.unit)
        self.icon(picture, icon)
        self.text(words, self.language.text(text_key), 38)
        if figure:
            self.text(count, figure, 48, self.theme.accent)

    def bar(self, box: Box, share: float, colour: str) -> None:
        self.add(Card(box, self.pale(self.theme.ink, 0.9), box.h))
        if share > 0.005:
            width = max(round(box.w * min(share, 1)), box.h)
            self.add(Card(box._replace(w=width), colour, box.h))

    def stars(self, box: Box, count: int) -> None:
        for index, cell in enumerate(box.centred(box.h * 3, box.h).grid(3, 1)):
            self.icon(cell, "star" if index < count else "star-empty")

    def guesses(
        self, box: Box, guesses: Sequence[Shown], rows: int, *, figures: bool = False
    ) -> None:
        """A picture, a name and a confidence bar for each."""
        rows -= self.access.large_text and rows > 2  # the others need its room
        for row, (word, p) in zip(box.grid(1, rows), guesses, strict=False):
            image, rest = row.left(row.h, 6 * self.unit)
            self.word_picture(image, word)
            name, under = rest.top(rest.h * 0.68)
            size = min(name.h / self.unit / LINE_HEIGHT - 0.5, 22)
            if figures:
                figure, name = name.right(62 * self.unit, 4 * self.unit)
                self.text(figure, f"{p:.0%}", size, self.theme.accent, align=1)
            self.text(name, self.language.noun(word), size, align=0)
            self.bar(under.top(under.h * 0.6)[0], round(p, 2), self.theme.accent)

    @property
    def _typeface(self) -> Typeface:
        return Typeface(self.theme.font, self.language.locale or "", self.language.right_to_left)

    def _legible(self, colour: str | None, box: Box) -> str:
        theme, least = self.theme, AAA_TEXT if self.access.high_contrast else AA_TEXT
        return legible(colour or theme.ink, self._behind(box), theme.ink, theme.paper, least)

    def _is_dark(self, box: Box) -> bool:
        return contrast(self._behind(box), BLACK) < AA_SHAPES

    def _behind(self, box: Box) -> str:
        centre = box.centre
        for element in reversed(self._elements):
            if isinstance(element, Card) and element.box.holds(centre):
                return element.colour
        return self.theme.background


def ease(seconds: float, duration_s: float) -> float:
    """From 0 to 1, fast and then settling."""
    return 1 - (1 - min(max(seconds / duration_s, 0), 1)) ** 3
