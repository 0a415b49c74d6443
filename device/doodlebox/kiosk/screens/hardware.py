"""The live test of panel, buttons and LEDs; and LEDs on screen, for a laptop."""

from collections.abc import Mapping

from doodlebox.config.settings import Action, Light, Theme
from doodlebox.game.events import Choice
from doodlebox.ipc.protocol import Phase
from doodlebox.kiosk.geometry import Box, Layout
from doodlebox.kiosk.input.touch import Contact
from doodlebox.kiosk.screens.base import Backstage, Context
from doodlebox.kiosk.ui import art
from doodlebox.kiosk.ui.elements import Card, Element
from doodlebox.kiosk.ui.page import Button, Page


class TestScreen(Backstage):
    """Meanwhile the watchdog lights each LED in turn."""

    __test__ = False
    mirrors = False  # its squares stand for places on the panel
    left_alone_s = 60

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        across, down = (5, 8) if context.layout.portrait else (8, 5)
        self._cells = context.layout.screen.grid(across, down)
        self.touched: set[Box] = set()
        self.pressed: set[Action] = set()

    @property
    def phase(self) -> Phase:
        return Phase.TESTING

    def touch(self, contact: Contact) -> None:
        self.touched.update(cell for cell in self._cells if cell.holds(contact.at))

    def press(self, action: Action) -> None:
        self.pressed.add(action)
        self.context.services.sound.chime("win")

    def _sound(self) -> None:
        self.context.services.sound.chime("win")
        self.context.say("test_text")

    def build(self, page: Page) -> None:
        u, theme = page.unit, page.theme
        for cell in self._cells:
            colour = theme.success if cell in self.touched else page.pale(theme.ink, 0.75)
            page.add(Card(cell.inset(2 * u), colour, (40 if cell in self.touched else 6) * u))
        hint, rest = (
            page.panel(page.layout.screen.centred(440 * u, 230 * u)).inset(12 * u).top(62 * u)
        )
        page.text(hint, page.language.text("test_text"), 21)
        done, buttons = rest.bottom(62 * u, page.gap)
        for box, action in zip(buttons.grid(len(Action), 1), Action, strict=True):
            mark, name = box.top(40 * u)
            page.icon(mark, "done" if action in self.pressed else "less")
            page.text(name, page.language.text(action), 15)
        sound, done = done.grid(2, 1, page.gap)
        page.button(sound, Button("sound_test", "sound", self._sound))
        page.button(done, Button("done", "done", self.sending(Choice.LEAVE), primary=True))


def led_dots(layout: Layout, theme: Theme, levels: Mapping[Light, float]) -> list[Element]:
    side, dots = round(8 * layout.unit), list[Element]()
    colours = (theme.success, theme.accent, theme.highlight, theme.warning, theme.warning)
    for index, (light, colour) in enumerate(zip(Light, colours, strict=True)):
        if light in levels:
            box = Box(layout.width - 2 * side * (len(Light) + 1 - index), side // 4, side, side)
            off = art.mix(theme.background, theme.ink, 0.12)
            dots.append(Card(box, art.mix(off, colour, round(levels[light], 1)), side))
    return dots
