"""The public, at random: they mostly play, and also mash, press buttons and walk away."""

from collections.abc import Callable
from random import Random

from benchmarks.soak.drawings import TAUGHT, attempt
from benchmarks.soak.staff import Permit, Staff

from doodlebox.config.settings import Action
from doodlebox.game.round import Outcome
from doodlebox.kiosk import screens
from doodlebox.kiosk.automation import tour_artist, tour_teach
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.input.pen_script import pen_script
from doodlebox.kiosk.input.touch import Stage
from doodlebox.kiosk.screens.base import DEAF_S
from doodlebox.kiosk.screens.canvas import CanvasScreen, RoundScreen
from doodlebox.kiosk.ui.confetti import DURATION_S
from doodlebox.sketch.readers import Drawing
from doodlebox.sketch.strokes import Sketch

# How keenly each button is tapped, by the first word of its name, against 1 for any other.
KEENNESS = {"next": 40, "skip": 8, "done": 4, "back": 3, "race": 3, "go": 9, "pick": 6}
KEENNESS |= {"normal": 3, "duel": 2, "more": 4, "free": 2, "teach-me": 2, "explore": 2}
KEENNESS |= {"finish_mine": 3, "crayon": 0.1}
ARCADE_BUTTONS = [action for action in Action if action is not Action.STAFF]
AWAY_S = 60
SETTLE_S = 2 * DEAF_S


class Visitor:
    def __init__(
        self, robot: Robot, random: Random, press: Callable[[Action], object], permit: Permit
    ) -> None:
        self._robot, self._kiosk, self._random, self._press = robot, robot.kiosk, random, press
        self._staff = Staff(robot, random, press, permit)
        self._is_untaught = not robot.kiosk.venue.recognizer.book.words
        self._deeds = {
            self._play: 900,
            self._mash: 40,
            self._press_a_button: 50,
            self._walk_away: 7,
            self._staff.turn_the_key: 3,
            self._staff.teach: 2,
        }

    def act(self) -> None:
        self._robot.wait(SETTLE_S)
        if self._staff.are_in:
            self._staff.look_round()  # mashing here could shut the box down
        elif self._is_untaught:
            self._is_untaught = False
            self._staff.teach()
        else:
            self._random.choices(list(self._deeds), list(self._deeds.values()))[0]()

    def _play(self) -> None:
        match screen := self._kiosk.screen:
            case screens.RaceScreen():
                self._round(screen.seats)
            case screens.PlayScreen():
                self._ask_for_help(screen)
                if self._kiosk.screen is screen:
                    self._round([screen])
            case screens.YouGuessScreen() if not screen.round.is_praised:
                self._robot.wait(self._random.uniform(1, 4))
                if self._random.random() < 0.7:
                    self._robot.try_to_tap(f"pick {screen.round.word}")
                    self._robot.wait(SETTLE_S)
            case screens.TeachMeScreen():
                self._teach(screen)
            case CanvasScreen() if not screen.pad.lines:
                self._robot.draw(Drawing(attempt(None, self._random)))
        if not self._staff.are_in:
            self._tap()

    def _round(self, seats: list[RoundScreen]) -> None:
        robot, random = self._robot, self._random
        if blank := [seat for seat in seats if not seat.pad.lines]:
            robot.perform(
                [pen_script(Drawing(attempt(s.round.word, random)), s.pad.box) for s in blank]
            )
            patience_s = 20 if random.random() < 0.05 else 2
            robot.wait(patience_s, lambda: all(s.round.outcome is not Outcome.OPEN for s in seats))
            robot.wait(SETTLE_S)
        if (seat := random.choice(seats)).can_colour and random.random() < 0.15:
            self._colour(seat)

    def _ask_for_help(self, screen: screens.PlayScreen) -> None:
        robot = self._robot
        if screen.player.help.next_step != "show_me" or self._random.random() > 0.15:
            return
        robot.try_to_tap("show_me")
        robot.wait(4)
        robot.try_to_tap("trace")
        robot.wait(SETTLE_S)
        if screen.show_me and (tracing := screen.show_me.tracing):
            for line in tracing.model.lines():
                if self._kiosk.screen is screen:
                    tour_artist.trace(robot, Sketch.from_lines([line]))
                    robot.wait(SETTLE_S)

    def _colour(self, seat: RoundScreen) -> None:
        """Fills, and sometimes a scribble."""
        robot, random, screen = self._robot, self._random, self._kiosk.screen
        robot.wait(DURATION_S + SETTLE_S)
        for _ in range(random.randint(1, 3)):
            crayons = [spot for spot in seat.hotspots() if spot.name.startswith("crayon")]
            if self._kiosk.screen is not screen or not crayons:
                return
            robot.tap_at(random.choice(crayons).box.centre)
            if random.random() < 0.3:
                robot.perform(
                    [
                        pen_script(
                            Drawing(attempt(None, self._random).first_share(0.3)), seat.pad.box
                        )
                    ]
                )
            else:
                robot.tap_at(
                    seat.pad.box.centre + complex(random.gauss(0, 40), random.gauss(0, 40))
                )
            robot.wait(SETTLE_S)

    def _teach(self, screen: screens.TeachMeScreen) -> None:
        """Some leave before they have shown it everything."""
        robot, random = self._robot, self._random
        while self._kiosk.screen is screen and random.random() < 0.95:
            is_test = not screen.room.wanted
            tour_teach.draw(robot, attempt(random.choice(list(TAUGHT)), random))
            robot.wait(2 if is_test else SETTLE_S)
            robot.try_to_tap("next" if is_test else "done")
            if is_test and random.random() < 0.5:
                robot.try_to_tap("home")

    def _tap(self) -> None:
        if hotspots := self._kiosk.screen.hotspots():
            keenness = [KEENNESS.get(spot.name.split()[0], 1) for spot in hotspots]
            self._robot.tap_at(self._random.choices(hotspots, keenness)[0].box.centre)

    def _mash(self) -> None:
        random, layout = self._random, self._kiosk.layout
        hands = {
            finger: complex(random.uniform(0, layout.width), random.uniform(0, layout.height))
            for finger in range(1, random.randint(2, 6))
        }
        for stage in (Stage.DOWN, Stage.MOVE, Stage.MOVE, Stage.UP):
            for finger in hands:
                hands[finger] += complex(random.gauss(0, 30), random.gauss(0, 30))
                self._robot.finger(stage, hands[finger], finger)
            self._robot.frame()

    def _press_a_button(self) -> None:
        self._press(self._random.choice(ARCADE_BUTTONS))

    def _walk_away(self) -> None:
        kiosk = self._kiosk
        self._robot.wait(AWAY_S, until=lambda: isinstance(kiosk.screen, screens.AttractScreen))
