"""Pictures that are made beside the frame loop, since their cost grows with the ink."""

from collections.abc import Callable, Hashable
from concurrent.futures import Executor, Future

from pygame import Surface

from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.ui.elements import Sprite
from doodlebox.kiosk.ui.page import Page


class WorkerPictures:
    def __init__(self, worker: Executor) -> None:
        self._worker = worker
        self._made: dict[Hashable, Future[Surface]] = {}

    def build(self, page: Page, box: Box, name: Hashable, make: Callable[[int], Surface]) -> None:
        """`make` gets the square's side, once for each `name`. Nothing shows until it is done."""
        box = box.square()
        if (key := (name, box.w)) not in self._made:
            self._made[key] = self._worker.submit(make, box.w)
        if self._made[key].done():
            page.add(Sprite(box, self._made[key].result()))
