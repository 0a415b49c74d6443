import gc
import weakref

import numpy as np
import pygame
import pytest

from doodlebox.game.events import Ask, Choice, StartGame
from doodlebox.game.modes import DUEL, FREE, IN_TIME, NORMAL
from doodlebox.game.motion import motion_of
from doodlebox.game.round import Outcome, Round
from doodlebox.kiosk.automation.tour_duel import race
from doodlebox.kiosk.automation.tour_souvenir import colour_in
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.input.touch import Stage
from doodlebox.kiosk.screens.crayons import CRAYONS
from doodlebox.kiosk.ui.alive import DURATION_S, Figure
from doodlebox.kiosk.ui.filling import shape_around
from doodlebox.kiosk.ui.marks import paint
from doodlebox.kiosk.ui.painter import Painter
from doodlebox.sketch.artwork import Mark, Tool
from doodlebox.sketch.strokes import Sketch
from playing import buttons, draw, robot, venue

PAPER = Box(0, 0, 480, 360)


def colours(surface):
    """The crayons that cover more than a speck of it."""
    near = (6, 6, 6, 255)
    return {
        name
        for name, colour in CRAYONS.items()
        if pygame.mask.from_threshold(surface, pygame.Color(colour), near).count() > 40
    }


def on_paper(player, screen=None):
    painter = Painter(pygame.Surface(player.kiosk.layout.screen[2:]), "white")
    painter.paint(player.kiosk.elements())
    return colours(painter.surface.subsurface((screen or player.kiosk.screen).pad.box))


def stroke(player, start, end, finger=0):
    player.finger(Stage.DOWN, start, finger)
    for share in np.linspace(0, 1, 8):
        player.finger(Stage.MOVE, start + (end - start) * share, finger)
        player.frame()
    player.finger(Stage.UP, end, finger)
    player.wait(0.2)


def won(word, mode=NORMAL):
    player = robot()
    screen = player.ask(word, mode=mode)
    draw(player)
    player.wait(2.5 if mode is NORMAL else 0.6)
    assert screen.round.is_praised
    return player, screen


def free_fish():
    player = robot()
    player.kiosk.send(StartGame(FREE))
    draw(player, "fish")
    return player, player.kiosk.screen


def comes_alive(player, screen):
    player.wait(6, until=lambda: screen.pane.sheet.is_alive)
    return screen.pane.sheet.is_alive


def filled(tap, *lines):
    shape = shape_around(tap, Sketch.from_lines(lines), PAPER, 1)
    surface = paint(pygame.Surface(PAPER[2:], pygame.SRCALPHA), [Mark(Tool.FILL, "red", shape)])
    return pygame.surfarray.array_alpha(surface) > 0


def ring(centre, radius, gap=0, turn=0):
    angles = turn + np.linspace(gap / radius, 2 * np.pi, 90)
    return centre + radius * np.exp(1j * angles)


@pytest.mark.parametrize("gap", [0, 6, 20, 45])
@pytest.mark.parametrize("turn", [0, 0.7, 2])
def test_a_fill_stays_within_an_outline_that_has_a_gap(gap, turn):
    cells = filled(240 + 90j, ring(240 + 180j, 100, gap, turn))
    x, y = np.indices(cells.shape)
    radius = np.hypot(x - 240, y - 180)
    assert cells[radius < 80].all()
    assert cells[radius < 97].mean() > 0.99
    assert not cells[radius > 115].any()


def test_a_fill_passes_a_neck_but_leaves_what_is_enclosed():
    eyes = [ring(240 + 180j + down, 44) for down in (-50j, 50j)]
    cells = filled(170 + 180j, ring(240 + 180j, 105), *eyes)
    assert (cells[310, 180], cells[240, 130], cells[240, 230]) == (True, False, False)


def test_a_fill_does_not_leak_into_the_next_shape():
    cells = filled(190 + 180j, ring(240 + 180j, 100), [240 + 80j, 240 + 262j])
    assert (cells[230, 180], cells[250, 180]) == (True, False)


def test_a_tap_in_the_open_floods_nothing():
    assert shape_around(20 + 20j, Sketch.from_lines([ring(240 + 180j, 100)]), PAPER, 1) is None


def test_any_tap_on_any_scribble_is_safe():
    random = np.random.default_rng(1)
    for count in (1, 2, 5, 20, 200) * 4:
        tap, *line = random.uniform(0, 480, count + 1) + 1j * random.uniform(0, 360, count + 1)
        if shape := shape_around(tap, Sketch.from_lines([line]), PAPER, 1):
            assert filled(tap, line).any()
            assert all(PAPER.inset(-3).holds(point) for point in shape.points)


def test_colour_shows_and_never_reaches_the_model():
    player, screen = won("house")
    seen, points, lines = screen.pane.guesses.newest, screen.round.points, len(screen.pad.lines)
    colour_in(player, "house")
    player.tap("crayon green")
    stroke(player, screen.pad.box.corner + 20 + 20j, screen.pad.box.centre)
    assert on_paper(player) == {"red", "yellow", "blue", "green"}
    assert screen.pane.guesses.newest is seen
    assert (screen.round.points, len(screen.pane.sketch().starts)) == (points, lines)
    player.tap("home")
    assert colours(player.kiosk.context.drawings[0].picture) == {"red", "yellow", "blue", "green"}


def test_crayons_wait_for_a_win_or_for_a_line_and_never_stop_a_clock():
    player = robot()
    player.ask("cat")
    draw(player, "fish")
    assert "crayon red" not in buttons(player)
    player.kiosk.send(StartGame(FREE))
    assert "crayon red" not in buttons(player)
    assert not won("house", IN_TIME)[1].can_colour


def test_undo_takes_back_colour_lines_and_a_clear_in_order():
    player, screen = free_fish()
    lines, corner = len(screen.pad.lines), screen.pad.box.corner
    colour_in(player, "fish")
    player.tap("crayon pen")
    stroke(player, corner + 20 + 20j, corner + 90 + 20j)
    player.tap("crayon red")
    player.tap("clear")
    assert (on_paper(player), screen.pane.colouring.crayon) == (set(), None)
    for expected in (
        ({"orange", "yellow"}, lines + 1),
        ({"orange", "yellow"}, lines),
        ({"orange"}, lines),
        (set(), lines),
        (set(), lines - 1),
    ):
        player.tap("undo")
        assert (on_paper(player), len(screen.pad.lines)) == expected


def test_a_winner_comes_alive_for_a_moment_and_a_touch_stills_it():
    player, screen = won("fish")
    assert comes_alive(player, screen)
    player.wait(DURATION_S)
    assert not comes_alive(player, screen)
    colour_in(player, "fish")
    assert comes_alive(player, screen)
    assert on_paper(player) == {"orange", "yellow"}
    player.finger(Stage.DOWN, screen.pad.box.centre)
    player.frame()
    assert not screen.pane.sheet.is_alive


def test_a_winner_that_was_drawn_over_stays_still_and_only_what_won_goes_home():
    player, screen = won("sun")
    player.tap("crayon red")
    player.tap_at(screen.pad.box.centre)
    player.tap("crayon pen")
    for word in ("house", "bicycle", "cat"):
        if not screen.round.is_drawn_over:
            draw(player, word)
            player.wait(1)
    assert screen.round.is_drawn_over
    assert not comes_alive(player, screen)
    assert "crayon red" not in buttons(player)
    player.tap("home")
    (mark,) = player.kiosk.context.drawings[0].artwork
    assert mark.sketch is screen.winning_sketch


def test_each_word_moves_by_its_kind():
    vocabulary = venue().vocabulary
    kinds = {"whale": "swims", "bus": "drives", "owl": "flies", "rabbit": "hops"}
    for word, motion in kinds.items():
        played = Round(vocabulary, word, 1, 30, None)
        assert motion_of(played, vocabulary.lists) is None
        played.outcome = Outcome.WON
        assert motion_of(played, vocabulary.lists) == motion
    listed = [word for words in vocabulary.lists.motions.values() for word in words]
    assert sorted(listed) == sorted(set(listed) & set(vocabulary.labels))


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("motion", ["hops", "swims", "drives", "flies"])
def test_a_figure_moves_its_players_way_up_and_comes_home(motion, rotation):
    upright = pygame.Surface((300, 200), pygame.SRCALPHA)
    home = upright.fill("red", (60, 90, 70, 50))
    picture = pygame.transform.rotate(upright, -rotation)
    figure = Figure(picture, picture.get_bounding_rect(), rotation)
    start, under_way, end = (
        pygame.transform.rotate(figure.frame(motion, share * DURATION_S), rotation)
        for share in (0, 0.3, 1)
    )
    assert start.get_bounding_rect() == end.get_bounding_rect() == home
    moved = under_way.get_bounding_rect()
    assert moved.top < home.top if motion == "hops" else moved.left > home.left


@pytest.mark.parametrize("lies_flat", [False, True])
def test_one_racer_colours_while_the_other_draws(lies_flat):
    player = robot(display={"lies_flat": lies_flat})
    player.kiosk.send(StartGame(DUEL))
    player.kiosk.send(Ask("sun", 1, DUEL))
    race(player, "sun", "fish")
    player.wait(1)
    first, second = player.kiosk.screen.seats
    for _ in range(3):
        player.tap("crayon")
    lines = len(second.pad.lines)
    player.tap_at(sum(first.pad.sketch().bounds()) / 2)
    stroke(player, second.pad.box.centre, second.pad.box.centre + 60, finger=1)
    assert (on_paper(player, first), on_paper(player, second)) == ({"yellow"}, set())
    assert len(second.pad.lines) == lines + 1


def test_no_colour_or_card_outlives_the_visit():
    player, screen = free_fish()
    colour_in(player, "fish")
    player.tap("souvenir")
    card = [e.image for e in player.kiosk.elements() if hasattr(e, "image")]
    kept = [weakref.ref(each) for each in (screen.pad, screen.pane.colouring.picture, *card)]
    assert card
    del screen, card
    gc.disable()
    try:
        player.kiosk.send(Choice.LEAVE)
        assert not any(each() for each in kept)
    finally:
        gc.enable()
