"""python -m benchmarks.soak.month: museum days on the virtual clock.

The kiosk restarts to take up a taught word, which would hide a leak. So staff keep their words only
in the first eighth of the run, and after that they just try them.
"""

import logging
import os
import time
from contextlib import AbstractContextManager, nullcontext
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated

import pygame
import typer
from benchmarks.soak import exhibit
from benchmarks.soak.checks import Checks, print_activities, private_mb, size_mb, written_mb
from benchmarks.soak.ink import watch_writes
from benchmarks.soak.sightings import Sightings
from benchmarks.soak.visitor import Visitor
from benchmarks.soak.witness import Witness
from tests.updating import specimens

from doodlebox.kiosk.app import Kiosk
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.desk import BoxDesk
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.keeping_words import keep_words
from doodlebox.kiosk.loading import load_venue, with_gallery, with_learner
from doodlebox.kiosk.services import Services
from doodlebox.kiosk.ui.painter import Painter
from doodlebox.storage.home import Home
from doodlebox.storage.scores import Scores
from doodlebox.storage.slots import Kind

ROUNDS_A_DAY = 1000
SAMPLES = 400  # of memory and disk, over the whole run
FRAME_S = 0.75
PAINTED_SHARE = 0.1
DAY_S = 24 * 3600
FIRST_MORNING = datetime(2027, 3, 1, 9)
MOST_MB_A_DAY = 0.1


class Museum:
    def __init__(self, home: Home, sightings: Sightings, random: Random) -> None:
        self._home, self._sightings, self._random = home, sightings, random
        self._scores = Scores(home.scores)
        self.rounds, self.keeps_words = 0, True
        self._start_kiosk(now=0)

    def play_until(self, rounds: float) -> None:
        while self.rounds < rounds:
            before = self._witness.rounds
            self._visitor.act()
            days = self.rounds // ROUNDS_A_DAY
            self.rounds += self._witness.rounds - before
            if self.rounds // ROUNDS_A_DAY > days:
                self.close_for_the_night()
            if self._home.words != self._words and self._kiosk.is_between_visits:
                self._start_kiosk(self._kiosk.now)

    def close_for_the_night(self) -> None:
        kiosk = self._kiosk
        kiosk.obey(kiosk.context.orders.model_copy(update={"is_open": False}))
        self._robot.wait(240)  # the last visitor leaves in mid-game
        kiosk.update(kiosk.now + -kiosk.now % DAY_S)
        kiosk.obey(kiosk.context.orders.model_copy(update={"is_open": True}))

    def _start_kiosk(self, now: float) -> None:
        home, random = self._home, self._random
        venue, self._words = with_gallery(with_learner(load_venue(home), home), home), home.words
        assert venue.learner
        size = venue.settings.display.size
        services = Services(
            scores=self._scores,
            wall_clock=lambda: FIRST_MORNING + timedelta(seconds=self._kiosk.now),
            random=random,
            desk=BoxDesk(home),
            has_multitouch=True,
            hear_visit=venue.learner.hear,
            keep_words=partial(keep_words, home),
        )
        self._kiosk = kiosk = Kiosk(venue, Layout(*size), services)
        kiosk.update(now)
        self._painter = Painter(pygame.Surface(size), venue.settings.theme.background)
        self._witness, self._robot = (
            Witness(kiosk, self._sightings),
            Robot(kiosk, self._after_frame),
        )
        self._robot.frame_s = FRAME_S
        self._visitor = Visitor(self._robot, random, kiosk.press, self._permit)

    def _permit(self) -> AbstractContextManager[None]:
        if not self.keeps_words:
            raise BlockingIOError
        return nullcontext()

    def _after_frame(self) -> None:
        self._witness.look()
        if self._random.random() < PAINTED_SHARE:
            self._painter.paint(self._kiosk.elements())


def main(days: Annotated[float, typer.Option(min=0.02)] = 30, seed: int = 1) -> None:
    """Plays 1,000 rounds a day. A crash ends the run with its traceback."""
    with exhibit.new_box() as home:
        checks, sightings, log, pid = Checks(), Sightings(home), home.run / "log", os.getpid()
        logging.basicConfig(
            level=logging.INFO, handlers=[logging.FileHandler(log), logging.StreamHandler()]
        )
        with TemporaryDirectory() as folder:
            specimens.put(home, Kind.GALLERY, exhibit.picture_index(Path(folder, "pictures")))
        watch_writes(home.root.parent, sightings)
        museum, samples = Museum(home, sightings, Random(seed)), []
        for sample in range(1, SAMPLES + 1):
            museum.keeps_words = sample <= SAMPLES / 8
            museum.play_until(days * ROUNDS_A_DAY * sample / SAMPLES)
            samples.append(
                (private_mb(pid), size_mb(home.root), written_mb(pid), time.process_time())
            )
        museum.close_for_the_night()
        checks.what_is_stored(home, sightings, log.read_text(), killed_at={})
        missed = print_activities(home, sightings)
    if days >= 1:
        checks.check("every activity reached", not missed, ", ".join(missed) or "see above")
    checks.flat_memory("kiosk", [memory_mb for memory_mb, *_ in samples])
    _, growth_mb, writes_mb, processor_s = (
        (late - early) / (0.75 * days)
        for early, late in zip(samples[SAMPLES // 4 - 1], samples[-1], strict=True)
    )
    is_bounded = growth_mb * days <= MOST_MB_A_DAY * max(days, 1)
    checks.check("bounded disk", is_bounded, f"{1000 * growth_mb:.1f} kB more a day")
    print(
        f"a day of {ROUNDS_A_DAY:,} rounds: {writes_mb:.1f} MB written, {processor_s:.0f} s of CPU"
    )
    raise typer.Exit(checks.failed)


if __name__ == "__main__":
    typer.run(main)
