"""python -m benchmarks.soak.month: museum days on the virtual clock, with no restart."""

import os
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import NamedTemporaryFile, TemporaryDirectory
from typing import IO, Annotated

import pygame
import typer
from benchmarks.soak import exhibit
from benchmarks.soak.checks import MEMORY, Checks, private_mb, size_mb, written_mb
from benchmarks.soak.visitor import Visitor
from benchmarks.soak.witness import Witness, audit
from tests.updating import specimens

from doodlebox.kiosk.app import Kiosk
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.loading import load_venue, with_gallery
from doodlebox.kiosk.services import Services
from doodlebox.kiosk.ui.painter import Painter
from doodlebox.storage.home import Home
from doodlebox.storage.scores import Scores
from doodlebox.storage.slots import Kind

ROUNDS_A_DAY = 1000
ROUNDS_A_SAMPLE = 50
FRAME_S = 0.75
PAINTED_SHARE = 0.1
DAY_S = 24 * 3600
FIRST_MORNING = datetime(2027, 3, 1, 9)
MOST_MB_A_DAY = 0.1


class Museum:
    def __init__(self, home: Home, log: IO[str], random: Random) -> None:
        venue, self._random = with_gallery(load_venue(home), home), random
        size = venue.settings.display.size
        services = Services(scores=Scores(home.scores), wall_clock=self._today, random=random)
        self._kiosk = kiosk = Kiosk(venue, Layout(*size), services)
        self._painter = Painter(pygame.Surface(size), venue.settings.theme.background)
        self._witness, self._robot = Witness(kiosk, log), Robot(kiosk, self._after_frame)
        self._robot.frame_s = FRAME_S
        self._visitor = Visitor(self._robot, random, kiosk.press)
        self.memory_mb: list[float] = []

    def day(self) -> None:
        kiosk, rounds = self._kiosk, self._witness.rounds
        for goal in range(ROUNDS_A_SAMPLE, ROUNDS_A_DAY + 1, ROUNDS_A_SAMPLE):
            while self._witness.rounds < rounds + goal:
                self._visitor.act()
            self.memory_mb.append(private_mb(os.getpid()))
        kiosk.obey(kiosk.context.orders.model_copy(update={"is_open": False}))
        self._robot.wait(120)  # the last visitor leaves in mid-game
        kiosk.update(kiosk.now + -kiosk.now % DAY_S)
        kiosk.obey(kiosk.context.orders.model_copy(update={"is_open": True}))

    def _today(self) -> datetime:
        return FIRST_MORNING + timedelta(seconds=self._kiosk.now)

    def _after_frame(self) -> None:
        self._witness.look()
        if self._random.random() < PAINTED_SHARE:
            self._painter.paint(self._kiosk.elements())


def main(days: Annotated[int, typer.Option(min=1)] = 30, seed: int = 1) -> None:
    """Plays 1,000 rounds a day. A crash ends the run with its traceback."""
    with TemporaryDirectory() as folder, NamedTemporaryFile("w", dir=MEMORY) as log:
        home, checks = Home(Path(folder, "home")), Checks()
        exhibit.settings(home.root)
        specimens.put(home, Kind.GALLERY, exhibit.picture_index(Path(folder, "pictures")))
        museum = Museum(home, log.file, Random(seed))
        size_before_mb, written_before_mb = size_mb(home.root), written_mb(os.getpid())
        for _ in range(days):
            museum.day()
        daily_writes_mb = (written_mb(os.getpid()) - written_before_mb) / days
        daily_growth_mb = (size_mb(home.root) - size_before_mb) / days
        checks.nothing_lost(audit(Path(log.name), home.scores, killed_at={}))
    checks.flat_memory("kiosk", museum.memory_mb)
    growth = f"{1000 * daily_growth_mb:.1f} kB more a day"
    checks.check("bounded disk", daily_growth_mb <= MOST_MB_A_DAY, growth)
    print(f"written: {daily_writes_mb:.1f} MB a day of {ROUNDS_A_DAY:,} rounds")
    raise typer.Exit(checks.failed)


if __name__ == "__main__":
    typer.run(main)
