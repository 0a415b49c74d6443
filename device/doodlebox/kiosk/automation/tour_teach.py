"""The tour's leg past the screens that teach the box, and those on which it explains itself."""

from collections.abc import Iterator

from doodlebox.config.settings import Action
from doodlebox.game.classroom import CREATURE, FIRST_EXAMPLES
from doodlebox.game.events import Choice, StartGame
from doodlebox.game.modes import FREE, TEACH_ME
from doodlebox.kiosk import screens
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.sketch.doodles import stranger
from doodlebox.sketch.readers import Drawing
from doodlebox.sketch.strokes import Sketch

STROKE_MS_A_UNIT = 1.5  # far quicker than a hand, since there are many to draw


def tour(robot: Robot) -> Iterator[str]:
    for leg in (_about(robot), _teach_me(robot), _staff(robot)):
        yield from leg
    robot.kiosk.send(Choice.LEAVE)


def draw(robot: Robot, sketch: Sketch) -> None:
    robot.draw(Drawing(sketch, times_ms=sketch.ink_so_far() * STROKE_MS_A_UNIT))


def _about(robot: Robot) -> Iterator[str]:
    kiosk = robot.kiosk
    kiosk.send(Choice.MENU)
    kiosk.show(about := screens.AboutScreen(kiosk.screen))
    for topic in about.topics:
        robot.wait(1.2)
        yield f"about-{topic}"
        kiosk.press(Action.START)


def _teach_me(robot: Robot) -> Iterator[str]:
    kiosk = robot.kiosk
    kiosk.send(StartGame(FREE))
    draw(robot, stranger(CREATURE))
    robot.wait(8)
    yield "teach-offer"
    kiosk.send(StartGame(TEACH_ME))
    things = [thing for thing in ("dinosaur", "rocket", CREATURE) if robot.finds(thing)]
    for thing in things:
        robot.tap(thing)
    yield "teach-me-pick"
    robot.tap("next")
    for thing in things:
        for turn in range(FIRST_EXAMPLES):
            draw(robot, stranger(thing, turn))
            if (thing, turn) == (things[-1], 1):
                yield "teach-me-show"
            robot.tap("done")
    test = stranger(things[0], FIRST_EXAMPLES)
    for name, sketch in (("test", test), ("turned", test.moved_to(-test.points.conj()))):
        draw(robot, sketch)
        robot.wait(1.5)
        yield f"teach-me-{name}"
        robot.tap("next")


def _staff(robot: Robot) -> Iterator[str]:
    kiosk = robot.kiosk
    kiosk.press(Action.STAFF)
    if robot.finds("learned"):
        robot.tap("learned")
        yield "teach-learned"
        kiosk.press(Action.STAFF)
    robot.tap("teach_word")
    keys = [hotspot.name for hotspot in kiosk.screen.hotspots() if hotspot.name.startswith("key ")]
    spelled = [f"key {letter}" for letter in "diplodocus"]
    for key in spelled if set(spelled) <= set(keys) else keys[:5]:
        robot.tap(key)
    yield "teach-name"
    robot.tap("next")
    for turn in range(5):
        draw(robot, stranger("dinosaur", turn))
        if turn == 4:
            yield "teach-draw"
        robot.tap("word_add")
    robot.tap("word_try")
    draw(robot, stranger("dinosaur", 5))
    robot.wait(0.5)
    yield "teach-try"
    if robot.finds("word_keep"):
        robot.tap("word_keep")
        yield "teach-kept"
