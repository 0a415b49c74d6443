"""The tour's leg past the screens on which the robot draws."""

from collections.abc import Iterator

from doodlebox.game.events import Ask, Choice, StartGame, SwitchLittle
from doodlebox.game.judging import LITTLE_ONES_LEVEL
from doodlebox.game.modes import FREE, NORMAL, YOU_GUESS
from doodlebox.kiosk import screens
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.input.pen_script import timed_script
from doodlebox.sketch.doodles import doodle
from doodlebox.sketch.readers import Drawing
from doodlebox.sketch.strokes import Sketch

TRACING_SIDES_A_SECOND = 0.8


def tour(robot: Robot) -> Iterator[str]:
    if drawable := robot.kiosk.venue.vocabulary.drawable:
        yield from _show_me(robot, "house" if "house" in drawable else drawable[0])
        yield from _you_guess(robot)
        robot.kiosk.send(StartGame(FREE))
        robot.draw(Drawing(Sketch.from_lines(doodle("sun").lines()[:1])))
        robot.tap("finish_mine")
        robot.wait(6)
        yield "finish-my-drawing"


def trace(robot: Robot, line: Sketch) -> None:
    """Draws one line where it lies on the screen."""
    side = min(robot.kiosk.layout.screen[2:])
    robot.perform([timed_script(line, line.ink_so_far() / side / TRACING_SIDES_A_SECOND)])
    robot.wait(0.3)


def _show_me(robot: Robot, word: str) -> Iterator[str]:
    kiosk = robot.kiosk
    kiosk.send(Choice.LEAVE)
    kiosk.send(SwitchLittle())
    kiosk.send(Ask(word, LITTLE_ONES_LEVEL, NORMAL))
    robot.wait(9)
    yield "show-me-offer"
    robot.try_to_tap("show_me")  # after a long look at the offer, it has begun by itself
    robot.wait(6)
    yield "show-me"
    robot.tap("trace")
    screen = kiosk.screen
    if isinstance(screen, screens.PlayScreen) and screen.show_me and screen.show_me.tracing:
        first, *rest = screen.show_me.tracing.model.lines()
        if rest:
            trace(robot, Sketch.from_lines([first]))
        yield "show-me-trace"
        for line in rest or [first]:
            trace(robot, Sketch.from_lines([line]))
        robot.wait(2.5)
        yield "show-me-won"


def _you_guess(robot: Robot) -> Iterator[str]:
    kiosk = robot.kiosk
    kiosk.send(Choice.LEAVE)
    kiosk.send(StartGame(YOU_GUESS))
    robot.wait(4)
    if isinstance(screen := kiosk.screen, screens.YouGuessScreen):
        yield "you-guess"
        robot.tap(f"pick {screen.round.word}")
        robot.wait(2.5)
        yield "you-guess-right"
        robot.tap("home")
        robot.wait(1.5)
        yield "you-guess-results"
