"""`doodlebox run`, with a visitor and a witness between the kiosk's frames. The hour starts it."""

import faulthandler
import logging
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from random import Random

import pygame
from benchmarks.soak.ink import watch_writes
from benchmarks.soak.sightings import Sightings
from benchmarks.soak.visitor import Visitor
from benchmarks.soak.witness import Witness

from doodlebox.commands.services import run_pair
from doodlebox.config.settings import Action
from doodlebox.kiosk import process
from doodlebox.kiosk.app import Kiosk
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.storage.home import Home
from doodlebox.system.durable import folder_lock

KEY_OF = {action: key for key, action in process.KEYS.items()}
CALM = "calm"  # a folder in `run`, which the hour locks while the kiosk must not restart


class StoppedError(Exception):
    """The process has no more frames."""


class LiveRobot(Robot):
    """Its frames are the process's own, and its events go through SDL's queue."""

    def __init__(self, kiosk: Kiosk, frames: Iterator[None], witness: Witness) -> None:
        super().__init__(kiosk, witness.look)
        self._frames = frames

    def frame(self) -> None:
        if next(self._frames, StoppedError) is StoppedError:
            raise StoppedError
        self.after_frame()

    def send(self, event: pygame.Event) -> None:
        pygame.event.post(event)

    def press(self, action: Action) -> None:
        """As a key, which goes by way of the watchdog."""
        self.send(pygame.Event(pygame.KEYDOWN, key=KEY_OF[action]))


class VisitedProcess(process.KioskProcess):
    def play(self, kiosk: Kiosk, frames: Iterator[None]) -> None:
        logging.info("arrived %d", os.getpid())
        home = Home.find()
        sightings = Sightings(home)
        watch_writes(home.root.parent, sightings)
        robot = LiveRobot(kiosk, frames, Witness(kiosk, sightings))
        permit = partial(folder_lock, home.run / CALM, wait=False)
        visitor = Visitor(robot, Random(), robot.press, permit)
        with suppress(StoppedError):
            while True:
                visitor.act()
        logging.info("left %d", os.getpid())


if __name__ == "__main__":
    faulthandler.enable()
    process.KioskProcess = VisitedProcess  # type: ignore[misc]
    run_pair(Home.find())
