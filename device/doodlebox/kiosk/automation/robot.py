"""Plays the kiosk through its own touch handling, on a virtual clock and with no window."""

import math
from collections.abc import Callable
from dataclasses import replace

import pygame

from doodlebox.game.events import Ask, Choice
from doodlebox.game.modes import NORMAL, Mode
from doodlebox.kiosk.app import Kiosk
from doodlebox.kiosk.input.pen_script import Script, pen_script
from doodlebox.kiosk.input.touch import FINGER_STAGES, Stage
from doodlebox.kiosk.screens import PlayScreen
from doodlebox.kiosk.screens.base import DEAF_S
from doodlebox.kiosk.screens.canvas import CanvasScreen
from doodlebox.kiosk.venue import Venue
from doodlebox.sketch.readers import Drawing

EVENT_TYPES = {stage: kind for kind, stage in FINGER_STAGES.items()}


def unhurried(venue: Venue, **rules: object) -> Venue:
    """With no idle warning or cap on a visit to interrupt the robot, and any other `rules`."""
    game = venue.settings.game.model_copy(
        update={"idle_seconds": math.inf, "visit_minutes": 0} | rules
    )
    return replace(venue, settings=venue.settings.model_copy(update={"game": game}))


class Robot:
    frame_s = 1 / 60

    def __init__(self, kiosk: Kiosk, after_frame: Callable[[], object] = lambda: None) -> None:
        self.kiosk, self.after_frame = kiosk, after_frame

    def frame(self) -> None:
        self.kiosk.update(self.kiosk.now + self.frame_s)
        self.after_frame()

    def wait(self, seconds: float, until: Callable[[], bool] = lambda: False) -> None:
        for _ in range(round(seconds / self.frame_s)):
            if until():
                return
            self.frame()

    def send(self, event: pygame.Event) -> None:
        self.kiosk.handle(event)

    def finger(self, stage: Stage, at: complex, finger: int = 0) -> None:
        x, y = at.real / self.kiosk.layout.width, at.imag / self.kiosk.layout.height
        self.send(pygame.Event(EVENT_TYPES[stage], touch_id=0, finger_id=finger, x=x, y=y))

    def tap(self, name: str) -> None:
        if not self.try_to_tap(name):
            raise KeyError(name)

    def try_to_tap(self, name: str) -> bool:
        """False if the screen has no such button."""
        self.wait(2 * DEAF_S)
        places = {hotspot.name: hotspot.box.centre for hotspot in self.kiosk.screen.hotspots()}
        if name in places:
            self.tap_at(places[name])
        return name in places

    def finds(self, name: str) -> bool:
        return any(hotspot.name == name for hotspot in self.kiosk.screen.hotspots())

    def choose(self, name: str) -> None:
        """A card of the menu, on whichever page it is."""
        if not self.finds(name):
            self.tap("more")
        self.tap(name)

    def tap_at(self, at: complex, finger: int = 0) -> None:
        for stage in (Stage.DOWN, Stage.UP):
            self.finger(stage, at, finger)
            self.frame()

    def ask(self, word: str, level: int = 1, mode: Mode = NORMAL) -> PlayScreen:
        """Start a game whose first round is this word."""
        kiosk = self.kiosk
        kiosk.send(Choice.LEAVE)
        kiosk.context.visit.touched_at = kiosk.now
        kiosk.send(Ask(word, level, mode))
        assert isinstance(kiosk.screen, PlayScreen)
        return kiosk.screen

    def draw(self, drawing: Drawing, until: Callable[[], bool] = lambda: False) -> None:
        screen = self.kiosk.screen
        assert isinstance(screen, CanvasScreen)
        self.perform([pen_script(drawing, screen.pad.box)], until)

    def perform(self, scripts: list[Script], until: Callable[[], bool] = lambda: False) -> None:
        """Each script with a finger of its own, all at once."""
        screen, began_at, down = self.kiosk.screen, self.kiosk.now, dict[int, complex]()
        while any(scripts) and self.kiosk.screen is screen and not until():
            for finger, script in enumerate(scripts):
                while script and script[0][0] <= self.kiosk.now - began_at:
                    stage, _, down[finger] = script.popleft()[1]
                    self.finger(stage, down[finger], finger)
                    if stage is Stage.UP:
                        del down[finger]
            self.frame()
        for finger, at in down.items():  # cut short in mid-stroke
            self.finger(Stage.UP, at, finger)
