"""The tour's leg past the screens for playing together."""

from collections.abc import Iterator

from doodlebox.game.events import Ask, Choice, PlayTogether, Ready, SetPlayers, StartGame
from doodlebox.game.modes import DUEL
from doodlebox.kiosk import screens
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.input.pen_script import pen_script
from doodlebox.sketch.doodles import doodle
from doodlebox.sketch.readers import Drawing


def tour(robot: Robot) -> Iterator[str]:
    kiosk = robot.kiosk
    vocabulary = kiosk.venue.vocabulary
    word = "house" if "house" in vocabulary.prompts else vocabulary.prompts[0]
    kiosk.send(Choice.LEAVE)
    kiosk.send(StartGame(DUEL))
    robot.tap("little 1")
    robot.wait(0.5)
    yield "duel-players"
    if robot.finds("race"):
        kiosk.send(Ask(word, 1, DUEL))
        race(robot, "house", "fish")
        robot.wait(2.5)
        yield "duel"
        for player in (0, 1):
            kiosk.send(Ready(player, to_quit=True))
        robot.wait(2.5)
        yield "duel-results"
        kiosk.send(StartGame(DUEL))
    kiosk.send(SetPlayers(4))
    robot.wait(0.5)
    yield "duel-four-players"
    kiosk.send(PlayTogether(by_turns=True))
    robot.wait(0.5)
    yield "duel-handover"
    for drawn in ("house", "sun", "house", "fish"):
        kiosk.send(Ask(word, 1))
        robot.draw(Drawing(doodle(drawn)))
        robot.wait(0.5)
        kiosk.send(Choice.NEXT)
    if not isinstance(kiosk.screen, screens.PodiumScreen):  # a pack of one word ends by itself
        kiosk.send(Choice.QUIT)
    robot.wait(2.5)
    yield "duel-turns-results"
    robot.tap("souvenir 1")
    robot.wait(0.3)
    yield "souvenir-duel"
    kiosk.send(Choice.LEAVE)


def race(robot: Robot, *words: str) -> None:
    """Each seat draws one of our doodles, the way up that its player sits."""
    screen, scripts = robot.kiosk.screen, []
    assert isinstance(screen, screens.RaceScreen)
    for seat, sketch in zip(screen.seats, map(doodle, words), strict=True):
        turned = sketch.moved_to(sketch.points / seat.viewport.upright)
        scripts.append(pen_script(Drawing(turned), seat.pad.box))
    robot.perform(scripts)
