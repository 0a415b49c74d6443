"""The window or panel. The picture is turned here, since KMSDRM cannot turn it."""

import os
from collections.abc import Sequence

import pygame
from pygame import Rect

from doodlebox.config.settings import Display as DisplaySettings

INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
KMSDRM_HINTS = {
    "SDL_RENDER_VSYNC": "1",  # or SDL asks for asynchronous flips, which garble a Pi's screen
    "SDL_VIDEO_DOUBLE_BUFFER": "1",  # or a frame queues behind the last, and the pen lags by one
}


class NoDisplayError(Exception):
    pass


class Display:
    def __init__(self, settings: DisplaySettings, title: str) -> None:
        self._rotation = settings.rotation
        try:
            pygame.display.init()
            self.driver = pygame.display.get_driver().lower()
            named = os.environ.get("SDL_VIDEODRIVER", "").lower().split(",")
            if self.driver in INVISIBLE_DRIVERS and self.driver not in named:
                raise pygame.error(
                    f"SDL found no screen, and fell back to its {self.driver} driver"
                )
            if self.driver == "kmsdrm":
                os.environ.update(KMSDRM_HINTS)
            full = settings.fullscreen or self.driver == "kmsdrm"
            size = self._turned(settings.size)
            self._screen = pygame.display.set_mode(
                (0, 0) if full else size, full * pygame.FULLSCREEN
            )
        except pygame.error as error:
            pygame.display.quit()
            raise NoDisplayError(str(error)) from None
        pygame.display.set_caption(title)
        pygame.mouse.set_visible(not full)
        self.size = self._turned(self._screen.get_size())
        self.picture = pygame.Surface(self.size) if self._rotation else self._screen

    def present(self, areas: Sequence[Rect]) -> None:
        if self._rotation:
            areas = [self._copy_turned(area) for area in areas]
        if areas:
            pygame.display.update(list(areas))  # given a list, it lets threads run while it waits

    def _turned(self, size: tuple[int, int]) -> tuple[int, int]:
        return (size[1], size[0]) if self._rotation % 180 else size

    def _copy_turned(self, area: Rect) -> Rect:
        width, height = self.size
        corner = {
            90: (height - area.bottom, area.x),
            180: (width - area.right, height - area.bottom),
            270: (area.y, width - area.right),
        }[self._rotation]
        turned = pygame.transform.rotate(self.picture.subsurface(area), -self._rotation)
        return self._screen.blit(turned, corner)
