from concurrent.futures import Future

import pygame
import pytest

from doodlebox.config.settings import Display as DisplaySettings
from doodlebox.game.round import Outcome
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.input.pad import MAX_POINTS, Pad
from doodlebox.kiosk.input.touch import Contact, Stage, Touch
from doodlebox.kiosk.ui.display import Display
from doodlebox.sketch.doodles import doodle
from doodlebox.sketch.readers import Drawing
from playing import robot

DOWN, MOVE, UP = Stage


def after(*steps):
    pad = Pad(Box(0, 0, 400, 400), 0)
    for now, stage, who, at in steps:
        pad.touch(Contact(stage, who, at), now)
    return pad


def test_a_palm_that_lands_first_neither_draws_nor_blocks():
    pad = after(
        (0, DOWN, "palm", 300j),
        (0.1, DOWN, "pen", 10),
        (0.2, MOVE, "palm", 302j),
        (0.3, MOVE, "pen", 90),
    )
    assert pad.lines == [[10, 90]]


def test_a_siblings_finger_does_not_take_a_moving_pen():
    pad = after(
        (0, DOWN, 1, 0),
        (0.1, MOVE, 1, 50),
        (0.1, DOWN, 2, 200j),
        (0.2, MOVE, 2, 300j),
        (0.2, UP, 1, 99),
    )
    assert pad.lines == [[0, 50, 99]]


def test_a_panel_that_sends_only_downs_and_ups_still_draws_a_line():
    pad = after(*((n * 0.02, stage, n, n * 10) for n in range(5) for stage in (DOWN, UP)))
    assert pad.lines == [[0, 10, 20, 30, 40]]


def test_deliberate_dots_stay_apart():
    assert len(after((0, DOWN, 1, 0), (0, UP, 1, 0), (0.3, DOWN, 1, 9), (0.3, UP, 1, 9)).lines) == 2


def test_ink_starts_and_stays_on_the_canvas():
    pad = after((0, DOWN, 1, -5), (0, MOVE, 1, 50), (1, DOWN, 2, 390), (1, MOVE, 2, 900))
    assert pad.lines == [[390, 400]]


def test_undo_takes_back_a_stroke_or_a_clear():
    pad = after((0, DOWN, 1, 0), (0, UP, 1, 50), (1, DOWN, 1, 200), (1, UP, 1, 250))
    pad.undo(2)
    pad.clear(3)
    pad.clear(3)
    assert pad.lines == []
    pad.undo(4)
    assert pad.lines == [[0, 50]]


def test_the_pen_does_not_run_dry_and_the_drawing_keeps_its_shape():
    pad = after((0, DOWN, 1, 0), (0, MOVE, 1, 390), (0, UP, 1, 390 + 390j), (1, DOWN, 1, 200j))
    for step in range(3 * MAX_POINTS):
        pad.touch(Contact(MOVE, 1, at := 200 + 200j + 100 * 1j ** (step / 20)), 1)
    assert (pad.lines[0], pad.lines[1][-1]) == ([0, 390, 390 + 390j], at)
    assert len(pad.sketch().points) <= MAX_POINTS


def test_the_newest_points_lead_on_from_the_old_and_lines_stay_apart():
    pad = after(
        (0, DOWN, 1, 0), (0, MOVE, 1, 50), (0, UP, 1, 99), (1, DOWN, 1, 200), (1, UP, 1, 250)
    )
    newest = [[line.tolist() for line in pad.newest(count).lines()] for count in (1, 2, 3)]
    assert newest == [[[200, 250]], [[200, 250]], [[50, 99], [200, 250]]]


def finger(kind, x, y):
    return pygame.Event(kind, touch_id=1, finger_id=7, x=x, y=y)


def mouse(kind, touch=False, button=1):
    return pygame.Event(kind, pos=(400, 120), button=button, touch=touch)


@pytest.mark.parametrize(
    "events",
    [
        [finger(pygame.FINGERDOWN, 0.5, 0.25)],
        [
            mouse(pygame.MOUSEMOTION),
            mouse(pygame.MOUSEBUTTONDOWN),
            mouse(pygame.MOUSEBUTTONDOWN, button=4),
        ],
        [finger(pygame.FINGERDOWN, 0.5, 0.25), mouse(pygame.MOUSEBUTTONDOWN, touch=True)],
    ],
)
def test_finger_mouse_or_both_give_one_contact(events):
    contacts = filter(None, map(Touch((800, 480)).contact, events))
    assert [(c.stage, c.at) for c in contacts] == [(DOWN, 400 + 120j)]


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_picture_and_touch_turn_together(rotation):
    display = Display(DisplaySettings(size=(800, 480), rotation=rotation), "test")
    spot = display.picture.fill("red", (100, 50, 2, 2))
    display.present([spot])
    panel = pygame.display.get_surface()
    x, y = pygame.mask.from_threshold(panel, "red", (1, 1, 1)).get_bounding_rects()[0].center
    touch = Touch(display.size, rotation)
    contact = touch.contact(finger(pygame.FINGERDOWN, x / panel.width, y / panel.height))
    pygame.display.quit()
    assert contact.at == pytest.approx(101 + 51j)


class SlowWorker:
    def __init__(self):
        self.jobs = []

    def submit(self, job, *arguments):
        self.jobs.append((Future(), job, arguments))
        return self.jobs[-1][0]

    def finish(self):
        future, job, arguments = self.jobs.pop()
        future.set_result(job(*arguments))


def test_the_pen_never_waits_and_erased_ink_never_wins():
    player = robot()
    player.kiosk.services.model_worker = model_worker = SlowWorker()
    screen = player.ask("cat")
    player.draw(Drawing(doodle("cat")))
    assert (len(screen.pad.lines), len(model_worker.jobs)) == (12, 1)
    model_worker.finish()
    player.frame()  # now it is asked about the whole cat
    player.tap("clear")
    model_worker.finish()
    player.wait(2)
    assert screen.round.outcome is Outcome.OPEN


@pytest.mark.parametrize(
    ("prompt", "drawn"), [("cat", "cat"), ("sun", "sun"), ("wheel", "bicycle")]
)
def test_a_replay_judges_as_the_watched_kiosk_does(prompt, drawn):
    verdicts = []
    for watched in (True, False):
        player = robot(doodles_only=False)
        player.kiosk.services.watched = watched
        played = player.ask(prompt).round
        player.draw(Drawing(doodle(drawn)))
        player.wait(2)
        verdicts.append((played.outcome, played.ended_at, played.points))
    assert verdicts[0] == verdicts[1]


def test_dots_are_drawn_while_a_palm_rests():
    pad = after(
        (0, DOWN, "palm", 300j), (1, DOWN, 1, 10), (1, UP, 1, 10), (2, DOWN, 2, 90), (2, UP, 2, 90)
    )
    assert pad.lines == [[10], [90]]


def test_a_stray_touch_after_a_clear_does_not_make_it_final():
    pad = after((0, DOWN, 1, 0), (0, UP, 1, 50))
    pad.clear(1)
    pad.touch(Contact(DOWN, 1, 200), 2)
    pad.undo(3)
    pad.undo(4)
    assert pad.lines == [[0, 50]]
