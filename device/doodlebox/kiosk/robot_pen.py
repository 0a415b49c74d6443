"""The robot's hand on the screen: it draws a sketch at a hand's pace, with a crayon at its tip."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from doodlebox.artist.artist import Artist
from doodlebox.artist.hand import pen_times
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.input.pad import Pad
from doodlebox.kiosk.input.pen_script import FILL, timed_script
from doodlebox.kiosk.services import Services
from doodlebox.kiosk.ui.elements import Ink
from doodlebox.kiosk.ui.ink import InkLayer
from doodlebox.kiosk.ui.page import Page
from doodlebox.kiosk.ui.viewport import Viewport
from doodlebox.kiosk.venue import Venue
from doodlebox.sketch.strokes import Sketch

Made = TypeVar("Made")


def ask_artist(
    venue: Venue, services: Services, job: Callable[[Artist, int], Made]
) -> Future[Made]:
    """`job` gets the artist and a new seed, on a thread of its own so that no guess waits."""
    assert venue.artist
    return services.artist_worker.submit(job, venue.artist, services.random.getrandbits(32))


def laid_on(sketch: Sketch, paper: Box, viewport: Viewport) -> Sketch:
    """Filling `paper`, the right way up for the viewport's reader, in the screen's pixels."""
    box, turned = viewport.box_on_screen(paper), sketch.moved_to(sketch.points / viewport.upright)
    return turned.fitted(box.centre, FILL * min(box.w, box.h))


class RobotPen:
    def __init__(
        self, sketch: Sketch, box: Box, viewport: Viewport, colour: str, now: float, pace: float = 1
    ) -> None:
        """`sketch` and `box` are in the screen's pixels. A `pace` of 1 is a brisk hand's."""
        times = pen_times(sketch, FILL * min(box.w, box.h)) / pace
        self.seconds, self.pad = float(times[-1]), Pad(box, now)
        self._script, self._began_at, self._viewport = timed_script(sketch, times), now, viewport
        self.ink = InkLayer(self.pad, colour, 3 * viewport.layout.unit)

    @property
    def is_finished(self) -> bool:
        return not self._script

    @property
    def tip_on_page(self) -> complex | None:
        return None if self.pad.tip is None else self._viewport.point_on_page(self.pad.tip)

    def update(self, now: float) -> None:
        while self._script and (second := self._began_at + self._script[0][0]) <= now:
            self.pad.touch(self._script.popleft()[1], second)

    def hurry(self, seconds: float) -> None:
        self._began_at -= seconds

    def build(self, page: Page) -> None:
        page.add(Ink(self.ink.box, self.ink))
        if (tip := self.tip_on_page) is not None and not self.is_finished:
            side = round(min(64 * page.unit, self.pad.side / 4))
            corner = tip - complex(0.85 if self._viewport.mirrored else 0.15, 0.85) * side
            page.icon(Box(round(corner.real), round(corner.imag), side, side), "free")
