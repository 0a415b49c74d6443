"""Plays a round in the kiosk, on the virtual clock, and saves it as the README's looping GIF."""

import sys
from pathlib import Path
from typing import Annotated

import pygame
import typer
from PIL import Image

from doodlebox.config.settings import Settings
from doodlebox.game.events import Ask, Choice
from doodlebox.game.modes import NORMAL, YOU_GUESS
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.automation.tour import tour_kiosk
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.screens import YouGuessScreen
from doodlebox.kiosk.ui.painter import Painter
from doodlebox.kiosk.venue import Venue
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.sketch.doodles import doodle
from doodlebox.sketch.readers import Drawing
from doodlebox.storage.home import SHIPPED_MODEL

OUT = Path(__file__).parents[1] / "docs/pictures/game.gif"
SIZE = (800, 480)
FRAME_MS = 80
SPEED = 1.5  # times that of play
COLOURS = 255
MOST_BYTES = 700_000


class Camera:
    def __init__(self, robot: Robot) -> None:
        self.frames: list[Image.Image] = []
        self._kiosk, self._due_at = robot.kiosk, robot.kiosk.now
        self._painter = Painter(pygame.Surface(SIZE), robot.kiosk.settings.theme.background)
        robot.after_frame = self._shoot

    def _shoot(self) -> None:
        if self._kiosk.now >= self._due_at:
            self._due_at += SPEED * FRAME_MS / 1000
            self._painter.paint(self._kiosk.elements())
            pixels = pygame.image.tobytes(self._painter.surface, "RGB")
            self.frames.append(Image.frombytes("RGB", SIZE, pixels))


def play_a_round(robot: Robot, word: str) -> None:
    robot.wait(1)
    robot.tap("start")
    robot.wait(1.5)
    played = robot.ask(word, 1, NORMAL).round
    robot.wait(0.6)
    robot.draw(Drawing(doodle(word)))
    robot.wait(2)
    if not played.is_praised:
        sys.exit(f"the model did not know our {word}; choose another --word")


def watch_the_robot(robot: Robot, word: str) -> None:
    kiosk = robot.kiosk
    kiosk.send(Choice.LEAVE)
    kiosk.send(Ask(word, 1, YOU_GUESS))
    robot.wait(4)
    screen = kiosk.screen
    if not isinstance(screen, YouGuessScreen) or screen.round.word != word:
        sys.exit(f"the artist made no good {word}; choose another --robot-word or --seed")
    robot.tap(f"pick {word}")
    robot.wait(1.5)


def save(frames: list[Image.Image], out: Path) -> None:
    """With one palette and no dither, only what moves is stored again."""
    some = frames[::8]
    strip = Image.new("RGB", (SIZE[0], SIZE[1] * len(some)))
    for row, frame in enumerate(some):
        strip.paste(frame, (0, row * SIZE[1]))
    palette = strip.quantize(COLOURS, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(out, save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


def main(
    out: Path = OUT,
    model: Path = SHIPPED_MODEL,
    word: Annotated[str, typer.Option(help="One of our own doodles.")] = "sailboat",
    robot_word: Annotated[str, typer.Option(help="For the artist, if there is one.")] = "house",
    seed: Annotated[int, typer.Option(help="Gives another drawing by the artist.")] = 1,
) -> None:
    venue = Venue.load(Settings(), Path("doodlebox.yaml"), Recognizer(model))
    robot = Robot(tour_kiosk(venue, Layout(*SIZE)))
    robot.kiosk.services.random.seed(seed)
    robot.wait(3.5)  # so that the attract screen has ink in the first frame
    camera = Camera(robot)
    play_a_round(robot, word)
    if venue.artist:
        watch_the_robot(robot, robot_word)
    save(camera.frames, out)
    size, seconds = out.stat().st_size, len(camera.frames) * FRAME_MS / 1000
    print(f"{out}: {seconds:.1f} s, {size:,} bytes")
    if size > MOST_BYTES:
        sys.exit(f"{out}: over {MOST_BYTES:,} bytes; lower COLOURS, or raise FRAME_MS")


if __name__ == "__main__":
    typer.run(main)
