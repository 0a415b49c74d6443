"""A walk past every screen, for screenshots, layout tests and the frame benchmark."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial
from random import Random

from doodlebox.config.settings import Action
from doodlebox.game.events import Ask, StartGame
from doodlebox.game.modes import ARCADE, EXPLORE, FREE, IN_TIME, NORMAL
from doodlebox.game.names import new_name
from doodlebox.game.round import Outcome
from doodlebox.game.rules import Rules
from doodlebox.kiosk import screens
from doodlebox.kiosk.app import Kiosk
from doodlebox.kiosk.automation import tour_artist, tour_box, tour_duel, tour_souvenir, tour_teach
from doodlebox.kiosk.automation.robot import Robot, unhurried
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.input.touch import Stage
from doodlebox.kiosk.screens.explain import TABS
from doodlebox.kiosk.screens.staff import StaffDoor
from doodlebox.kiosk.services import Services
from doodlebox.kiosk.venue import Venue
from doodlebox.sketch import doodles
from doodlebox.sketch.readers import Drawing
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.scores import Board, Entry


def tour_services() -> Services:
    """The same every time, and nowhere near the real scores."""
    return Services(
        has_multitouch=True, random=Random(3), wall_clock=lambda: datetime(2027, 1, 1, 12)
    )


def tour_kiosk(venue: Venue, layout: Layout) -> Kiosk:
    """The venue's look and words, with the usual clocks, so that every screen can be reached."""
    return Kiosk(
        unhurried(venue, **Rules().model_dump(exclude={"idle_seconds"})), layout, tour_services()
    )


def tour(robot: Robot, ink_times: int = 1) -> Iterator[str]:
    """Yields each screen's name while it is up. `ink_times` goes over each doodle that often."""
    for leg in (
        _welcome(robot),
        _game(robot, ink_times),
        tour_artist.tour(robot),
        tour_duel.tour(robot),
        tour_souvenir.tour(robot),
        tour_teach.tour(robot),
        _other_games(robot, ink_times),
        tour_box.tour(robot),
        _backstage(robot),
    ):
        yield from leg


def short_tour(robot: Robot) -> Iterator[str]:
    """Enough to show that the game can be played."""
    yield "attract"
    robot.tap("start")
    yield "menu"
    robot.kiosk.send(StartGame(NORMAL))
    robot.draw(_doodle("house", 1))
    yield "round"
    robot.tap("home")
    robot.wait(0.2)
    yield "results"


def _doodle(word: str, ink_times: int) -> Drawing:
    lines = doodles.doodle(word).lines()
    drawing = Sketch.from_lines(
        [line + n * (0.1 + 0.1j) for n in range(ink_times) for line in lines]
    )
    # Over in the time that one doodle takes, so that the round's clock does not run out.
    return Drawing(drawing, word, drawing.ink_so_far() * 8 / ink_times if ink_times > 1 else None)


def _welcome(robot: Robot) -> Iterator[str]:
    robot.wait(6.2)
    yield "attract"
    robot.tap("start")
    robot.wait(1)
    yield "menu"
    if robot.finds("more"):
        robot.tap("more")
        robot.wait(1)
        yield "menu-more"
    robot.kiosk.show(screens.LanguageScreen(robot.kiosk.screen))
    robot.wait(0.5)
    yield "language"
    robot.tap("back")
    robot.tap("access")
    robot.wait(0.5)
    yield "access"


def _game(robot: Robot, ink_times: int) -> Iterator[str]:
    kiosk = robot.kiosk
    vocabulary = kiosk.venue.vocabulary
    # A pack may hold no word that we have a doodle of. Then it shows in the first round alone.
    known = [w for w in doodles.WORDS if w in vocabulary.labels and w not in vocabulary.blocked]
    words = [w for w in known if w in vocabulary.prompts] or known or vocabulary.prompts
    words = words[: min(kiosk.settings.game.normal_rounds, len(vocabulary.prompts))]
    drawings = [_doodle(w if w in doodles.WORDS else "cat", ink_times) for w in words]
    robot.ask(words[0] if words[0] in vocabulary.prompts else vocabulary.prompts[0])
    robot.wait(2.5)
    yield "round-start"
    robot.draw(Drawing(Sketch.from_lines(drawings[0].sketch.lines()[:1])))
    robot.wait(0.3)
    yield "round-drawing"
    played = robot.ask(words[0]).round
    robot.draw(drawings[0], until=lambda: kiosk.now - (played.ended_at or kiosk.now) > 0.5)
    yield "round-celebration"
    played = robot.ask(words[0]).round
    robot.draw(drawings[0])
    robot.wait(2.5)
    played.end(Outcome.MISSED, kiosk.now)  # in case a venue's own model does not know the doodle
    yield "round-won"
    robot.tap("explain")
    for tab in (tab for tab in TABS if robot.finds(f"{tab}_tab")):
        robot.tap(f"{tab}_tab")
        robot.wait(1.2)
        yield f"explain-{tab}"
    robot.tap("back")
    for level, (word, drawing) in enumerate(zip(words[1:], drawings[1:], strict=True), 2):
        kiosk.send(Ask(word, level))
        robot.draw(drawing)
        robot.wait(0.5)
    _fill_boards(robot)
    robot.tap("home")
    robot.wait(1.5)
    yield "results"
    robot.tap("scores")
    robot.wait(0.5)
    yield "boards"


def _other_games(robot: Robot, ink_times: int) -> Iterator[str]:
    kiosk = robot.kiosk
    hardest = kiosk.venue.vocabulary.prompts[-1]
    screen = robot.ask(hardest, 3, ARCADE)
    robot.draw(_doodle("umbrella", ink_times))
    robot.wait(screen.round.left_s(kiosk.now) or 0)
    robot.wait(0.5)
    yield "arcade-missed"
    robot.ask(hardest, 2, IN_TIME)
    robot.draw(_doodle("fish", ink_times))
    yield "in-time"
    kiosk.send(StartGame(FREE))
    robot.draw(_doodle("bicycle", ink_times))
    robot.wait(2.5)
    yield "free-draw"
    robot.tap("undo")  # which repaints all the ink
    if kiosk.venue.gallery:
        kiosk.send(StartGame(EXPLORE))
        robot.wait(0.5)
        yield "explore-start"
        robot.draw(_doodle("fish", ink_times))
        robot.wait(0.5)
        for hotspot in [h for h in kiosk.screen.hotspots() if h.name.startswith("picture")][:1]:
            robot.tap(hotspot.name)
        robot.wait(0.5)
        yield "explore"
    kiosk.context.visit.players[0].little = True
    kiosk.send(StartGame(NORMAL))
    robot.wait(0.5)
    yield "little-ones"
    kiosk.show(screens.IdleScreen(kiosk.screen))
    robot.wait(1.5)
    yield "idle"


def _backstage(robot: Robot) -> Iterator[str]:
    kiosk = robot.kiosk
    for name, screen in (
        ("goodbye", screens.GoodbyeScreen),
        ("fault", screens.FaultScreen),
        ("closed", screens.ClosedScreen),
        ("pin", partial(screens.PinScreen, door=StaffDoor())),
        ("cleaning", screens.CleaningScreen),
    ):
        kiosk.obey(kiosk.context.orders.model_copy(update={"is_open": False}))
        kiosk.interrupt(screen)
        robot.wait(1)
        yield name
    kiosk.press(Action.STAFF)
    robot.tap("shut_down")
    yield "staff"
    robot.tap("test")
    robot.wait(0.5)
    for stage in (Stage.DOWN, Stage.UP):
        robot.finger(stage, 1 + 1j)
    kiosk.press(Action.START)
    robot.wait(0.5)
    yield "test"


def _fill_boards(robot: Robot) -> None:
    services, vocabulary = robot.kiosk.services, robot.kiosk.venue.vocabulary
    for points in (312, 240, 188, 95):
        entry = Entry(new_name(vocabulary, services.random), points, points)
        services.scores.add(Board(NORMAL.name, little=False), entry, services.wall_clock())
