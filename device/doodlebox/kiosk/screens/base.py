"""What a screen is, what it may use, and the kinds that several share."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from pygame import Surface

from doodlebox.config.settings import Action
from doodlebox.config.themes import in_high_contrast
from doodlebox.game.access import Access
from doodlebox.game.events import Choice, Event, SetAccess
from doodlebox.game.modes import Mode
from doodlebox.game.round import Round
from doodlebox.game.visit import Visit
from doodlebox.ipc.protocol import Orders, Phase
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.input.touch import Contact, Touch
from doodlebox.kiosk.presses import Presses
from doodlebox.kiosk.services import Services
from doodlebox.kiosk.ui.elements import Element, Hotspot
from doodlebox.kiosk.ui.page import Page
from doodlebox.kiosk.ui.viewport import Viewport
from doodlebox.kiosk.venue import Venue
from doodlebox.languages.language import Language
from doodlebox.sketch.artwork import Artwork
from doodlebox.sketch.strokes import Sketch

DEAF_S = 0.25  # a tap meant for one screen must not land on the next


class Drawn(NamedTuple):
    round: Round
    sketch: Sketch
    picture: Surface
    artwork: Artwork = ()  # to take home; none where the robot drew

    @property
    def stars(self) -> int:
        """Of a winner that was drawn over, this is the part that won."""
        return 1 if self.round.is_drawn_over else self.round.stars


@dataclass
class Context:
    """All that a screen may use. Each visit has its own, so dropping it wipes ink and language."""

    venue: Venue
    layout: Layout
    services: Services
    touch: Touch
    orders: Orders
    now: float
    visit: Visit
    language: Language
    send: Callable[[Event], None]  # to the visit, which decides what follows
    show: Callable[["Screen"], None]  # for a screen that the rules have no say in
    drawings: list[Drawn] = field(default_factory=list)  # of the game in hand
    examples: list[tuple[str, Sketch]] = field(default_factory=list)  # if the box learns
    rank: Future[int | None] | None = None  # of that game, once it is on the board

    def __post_init__(self) -> None:
        self._usual_theme = self.venue.settings.theme

    @property
    def chosen_mode(self) -> Mode:
        """The one that the start button plays."""
        modes = self.venue.modes
        return next((mode for mode in modes if mode.name == self.orders.mode), modes[0])

    def set_access(self, access: Access) -> None:
        """This visit's venue takes on the colours, so whatever paints from its theme follows."""
        self.send(SetAccess(access))
        theme = in_high_contrast(self._usual_theme) if access.high_contrast else self._usual_theme
        settings = self.venue.settings.model_copy(update={"theme": theme})
        self.venue = replace(self.venue, settings=settings)

    def for_reader(self, viewport: Viewport) -> Viewport:
        """Mirrored, for a language that runs from right to left."""
        if viewport.mirrored or not self.language.right_to_left:
            return viewport
        box = Viewport(self.layout.screen, mirrored=True).box_on_screen(viewport.box)
        return replace(viewport, box=viewport.box if viewport.rotation else box, mirrored=True)

    def say(self, text: str, word: str | None = None, number: int | None = None) -> None:
        self.services.sound.say(self.language.text(text, word, number), self.language)


class Screen(ABC):
    mirrors = True  # in a language that runs from right to left

    def __init__(self, context: Context) -> None:
        self.context, self.shown_at = context, context.now
        whole = Viewport(context.layout.screen)
        self.viewport = context.for_reader(whole) if self.mirrors else whole
        self.presses = Presses(context.layout.gap)

    @property
    def age_s(self) -> float:
        return self.context.now - self.shown_at

    @property
    def phase(self) -> Phase:
        return Phase.CHOOSING

    @property
    def confidence(self) -> float:
        return 0

    @property
    def takes_taps(self) -> bool:
        return self.age_s >= DEAF_S

    @property
    def underlying(self) -> "Screen":
        """Itself, or the screen that a detour will come back to."""
        return self

    @abstractmethod
    def build(self, page: Page) -> None: ...

    def elements(self) -> list[Element]:
        venue, language = self.context.venue, self.context.language
        theme, pressed = venue.settings.theme, self.presses.names
        access = self.context.visit.access
        page = Page(self.viewport, theme, language, venue.pictures, pressed, access)
        self.build(page)
        return page.placed()

    def hotspots(self) -> list[Hotspot]:
        return [element for element in self.elements() if isinstance(element, Hotspot)]

    def sending(self, event: Event) -> Callable[[], None]:
        """As a button's action."""
        return partial(self.context.send, event)

    def pressed_by(self, contact: Contact) -> Hotspot | None:
        now = self.context.now
        return self.presses.touch(contact, now, self.hotspots, may_land=self.takes_taps)

    def drawn(self, played: Round, side_px: int) -> Drawn | None:
        """The drawing of this round, for the results."""
        return None

    def hide(self) -> None:
        """Another screen is taking over, perhaps only for a while."""
        self.presses.cancel()

    def update(self) -> None:
        return

    def touch(self, contact: Contact) -> None:
        return

    def press(self, action: Action) -> None:
        """An arcade button."""
        return


class Detour(Screen):
    """A screen that goes back to the one it came from."""

    def __init__(self, origin: Screen) -> None:
        super().__init__(origin.context)
        self.origin = origin

    @property
    def underlying(self) -> Screen:
        return self.origin.underlying

    def back(self) -> None:
        self.context.show(self.origin)

    def press(self, action: Action) -> None:
        if action is Action.START:
            self.back()


class Notice(Screen):
    """Says one thing and takes no touches; then the box waits for the next visitor."""

    shows_countdown = False
    icon: str
    text: str
    lasts_s: float

    def update(self) -> None:
        if self.age_s >= self.lasts_s:
            self.context.send(Choice.LEAVE)

    def build(self, page: Page) -> None:
        left = str(math.ceil(self.lasts_s - self.age_s)) if self.shows_countdown else ""
        page.notice(self.icon, self.text, left)


class Backstage(Screen):
    """Closes by itself, so that it is never left open for a visitor to find."""

    left_alone_s = 30

    def update(self) -> None:
        context = self.context
        if min(self.age_s, context.now - context.visit.touched_at) > self.left_alone_s:
            context.send(Choice.LEAVE)
