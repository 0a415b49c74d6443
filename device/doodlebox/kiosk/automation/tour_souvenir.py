"""The tour's leg past the crayons and the souvenir card."""

from collections.abc import Iterator

from doodlebox.game.events import Ask, Choice, StartGame
from doodlebox.game.modes import FREE
from doodlebox.game.motion import LONG_REST_S
from doodlebox.game.round import Outcome
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.screens.canvas import RoundScreen
from doodlebox.sketch.doodles import doodle
from doodlebox.sketch.readers import Drawing

# Where each crayon taps, in the doodle's own measures.
TAPS = {
    "house": {"red": [50 + 30j], "yellow": [30 + 80j], "blue": [31 + 59j, 69 + 59j]},
    "fish": {"orange": [52 + 50j], "yellow": [88 + 50j]},
}


def tour(robot: Robot) -> Iterator[str]:
    kiosk = robot.kiosk
    prompts = kiosk.venue.vocabulary.prompts
    house, fish = (word if word in prompts else prompts[0] for word in ("house", "fish"))
    played = robot.ask(house).round
    robot.draw(Drawing(doodle("house")))
    played.end(Outcome.WON, kiosk.now)  # in case a venue's own model does not know the doodle
    robot.wait(2.5)
    colour_in(robot, "house")
    yield "colour-won"
    kiosk.send(Ask(fish, 2))
    robot.draw(Drawing(doodle("fish")))
    robot.wait(0.5)
    robot.tap("home")
    robot.wait(1)
    yield "colour-results"
    robot.tap("souvenir")
    robot.wait(0.3)
    yield "souvenir"
    kiosk.send(StartGame(FREE))
    robot.draw(Drawing(doodle("fish")))
    colour_in(robot, "fish")
    yield "colour-free-draw"
    robot.wait(LONG_REST_S + 0.3)
    yield "colour-alive"
    robot.tap("souvenir")
    robot.wait(0.3)
    yield "souvenir-free-draw"
    kiosk.send(Choice.LEAVE)


def colour_in(robot: Robot, word: str) -> None:
    """One of our doodles, which is on the paper."""
    screen, own = robot.kiosk.screen, doodle(word)
    assert isinstance(screen, RoundScreen)
    drawn = screen.pad.sketch()
    for crayon, places in TAPS[word].items() if screen.can_colour else ():
        robot.tap(f"crayon {crayon}")
        for place in places:
            robot.tap_at((place - own.bounds()[0]) * drawn.side / own.side + drawn.bounds()[0])
            robot.wait(0.2)
