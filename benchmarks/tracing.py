"""How often a shaky hand wins in Little Ones by tracing the robot's line.

python benchmarks/tracing.py [ROUNDS_A_WORD] [MODEL]
"""

import sys
from pathlib import Path

import numpy as np

from doodlebox.game.events import Choice
from doodlebox.game.judging import LITTLE_ONES_LEVEL
from doodlebox.kiosk.app import Kiosk
from doodlebox.kiosk.automation.robot import Robot, unhurried
from doodlebox.kiosk.automation.tour_artist import trace
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.loading import load_venue
from doodlebox.kiosk.services import Services
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.home import Home

# In shares of the paper's side: each stroke is off its place, and the hand shakes along it.
MISS, SHAKE, WAVE = 0.02, 0.02, 0.06


def shaky(line, side, rng):
    points = Sketch.from_lines([line]).resampled(side / 100)
    along = points.ink_so_far() / (WAVE * side)
    knots = rng.normal(0, SHAKE * side, 2 * int(along[-1] + 2)).view(complex)
    miss = complex(*rng.normal(0, MISS * side, 2))
    return points.moved_to(points.points + miss + np.interp(along, np.arange(len(knots)), knots))


def is_won(robot, word, rng):
    """The child goes over each stroke once, and stops."""
    screen = robot.ask(word, LITTLE_ONES_LEVEL)
    for _ in ("show me", "trace it"):
        robot.kiosk.send(Choice.HELP)
        robot.wait(1.2)
    for line in screen.show_me.tracing.model.lines() if screen.show_me.tracing else ():
        trace(robot, shaky(line, screen.pad.side, rng))
    robot.wait(2.2)
    return screen.round.is_praised


def main(rounds="4", model=None):
    venue = unhurried(load_venue(Home.find(), model and Path(model)), little_ones=True)
    services, rng = Services(watched=False), np.random.default_rng(0)
    services.random.seed(0)
    robot, vocabulary = Robot(Kiosk(venue, Layout(800, 480), services)), venue.vocabulary
    words = [word for word in vocabulary.little_prompts if word in vocabulary.drawable]
    lost = [word for word in words * int(rounds) if not is_won(robot, word, rng)]
    played = len(words) * int(rounds)
    print(f"{played - len(lost)} of {played} rounds won, over {len(words)} words. Lost: {lost}")


if __name__ == "__main__":
    main(*sys.argv[1:])
