"""Plays the kiosk through its own touch handling, on a virtual clock and with no window."""

from collections.abc import Callable

import pygame

from doodlebox.game.modes import Mode
from doodlebox.kiosk.app import DEAF_S, Kiosk
from doodlebox.kiosk.elements import Hotspot
from doodlebox.kiosk.performance import performance
from doodlebox.kiosk.screens import PlayScreen
from doodlebox.kiosk.screens.canvas import CanvasScreen
from doodlebox.kiosk.touch import FINGER_STAGES, Stage
from doodlebox.sketch.readers import Drawing

FRAME_S = 1 / 60
EVENT_TYPES = {stage: kind for kind, stage in FINGER_STAGES.items()}


class Robot:
    def __init__(self, kiosk: Kiosk, after_frame: Callable[[], object] = lambda: None) -> None:
        self.kiosk, self.after_frame = kiosk, after_frame

    def frame(self) -> None:
        self.kiosk.update(self.kiosk.now + FRAME_S)
        self.after_frame()

    def wait(self, seconds: float, until: Callable[[], bool] = lambda: False) -> None:
        for _ in range(round(seconds / FRAME_S)):
            if until():
                return
            self.frame()

    def finger(self, stage: Stage, at: complex, finger: int = 0) -> None:
        x, y = at.real / self.kiosk.layout.width, at.imag / self.kiosk.layout.height
        self.kiosk.handle(pygame.Event(EVENT_TYPES[stage], touch_id=0, finger_id=finger, x=x, y=y))

    def tap(self, name: str) -> None:
        self.wait(2 * DEAF_S)
        hotspots = {e.name: e for e in self.kiosk.elements() if isinstance(e, Hotspot)}
        for stage in (Stage.DOWN, Stage.UP):
            self.finger(stage, hotspots[name].box.centre)
            self.frame()

    def ask(self, word: str, level: int = 1, mode: Mode = Mode.NORMAL) -> PlayScreen:
        """Start a game whose first round is this word."""
        kiosk = self.kiosk
        kiosk.end_visit()
        kiosk.touched_at = kiosk.now
        game = kiosk.new_game(mode)
        screen = PlayScreen(kiosk, game, game.ask(word, level, kiosk.now))
        kiosk.show(screen)
        return screen

    def draw(self, drawing: Drawing, until: Callable[[], bool] = lambda: False) -> None:
        screen, began_at = self.kiosk.screen, self.kiosk.now
        assert isinstance(screen, CanvasScreen)
        script = performance(drawing, screen.pad.box)
        while script and self.kiosk.screen is screen and not until():
            while script and script[0][0] <= self.kiosk.now - began_at:
                contact = script.popleft()[1]
                self.finger(contact.stage, contact.at)
            self.frame()
        if script and screen.pad.pen_is_down:
            self.finger(Stage.UP, screen.pad.lines[-1][-1])
