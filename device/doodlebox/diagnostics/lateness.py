"""How many frames the ink and the guess come after a touch, in real time."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from pygame import Clock, Color, Surface

from doodlebox.game.events import Ask, StartGame
from doodlebox.game.judging import MAX_LEVEL
from doodlebox.game.modes import DUEL, NORMAL
from doodlebox.kiosk.app import Kiosk
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.automation.tour import tour_services
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.input.pen_script import pen_script
from doodlebox.kiosk.screens.canvas import RoundScreen
from doodlebox.kiosk.ui.painter import Painter
from doodlebox.kiosk.venue import Venue
from doodlebox.sketch.doodles import doodle
from doodlebox.sketch.readers import Drawing


def frames_late(venue: Venue, pens: int) -> dict[str, int]:
    """At worst. The model is on its own thread, as the kiosk runs it."""
    with ThreadPoolExecutor(1) as model_worker:
        kiosk = Kiosk(venue, Layout(1280, 720), replace(tour_services(), model_worker=model_worker))
        painter = Painter(Surface((1280, 720)), venue.settings.theme.background)
        mode, clock, paper = DUEL if pens > 1 else NORMAL, Clock(), venue.settings.theme.paper
        for event in (StartGame(mode), Ask(venue.vocabulary.prompts[0], MAX_LEVEL, mode)):
            kiosk.send(event)
        seats: list[RoundScreen] = getattr(kiosk.screen, "seats", [kiosk.screen])
        # Each holds one entry for each frame whose touch has not shown yet.
        unpainted: list[list[complex]] = [[] for _ in seats]
        unguessed: list[list[int]] = [[] for _ in seats]
        worst = {"ink": 0, "guess": 0}

        def is_blank(at: complex) -> bool:
            return painter.surface.get_at((int(at.real), int(at.imag))) == Color(paper)

        def after_frame() -> None:
            painter.paint(kiosk.elements())
            for seat, ink, guess in zip(seats, unpainted, unguessed, strict=True):
                if seat.pad.tip is not None:
                    seen = seat.pane.guesses.seen.changes
                    ink[:] = filter(is_blank, [*ink, seat.pad.tip])
                    guess[:] = (change for change in [*guess, seat.pad.changes] if change > seen)
                    worst.update(
                        ink=max(worst["ink"], len(ink)), guess=max(worst["guess"], len(guess))
                    )
            clock.tick(60)

        scripts = [pen_script(Drawing(doodle("bicycle")), seat.pad.box) for seat in seats]
        Robot(kiosk, after_frame).perform(scripts)
    return worst
