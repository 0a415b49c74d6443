"""Larger text, high contrast and more time; and contrast in any theme."""

from random import Random
from statistics import median

import pygame
import pytest

from doodlebox.config.contrast import AA_SHAPES, AA_TEXT, AAA_TEXT, contrast
from doodlebox.config.settings import Theme
from doodlebox.config.themes import HIGH_CONTRAST, legible, readable, weak_pairs
from doodlebox.game.access import Access
from doodlebox.game.events import Choice, StartGame
from doodlebox.game.modes import IN_TIME, NORMAL
from doodlebox.game.places import Place
from doodlebox.kiosk.automation.tour import tour
from doodlebox.kiosk.loading import load_any_venue
from doodlebox.kiosk.ui import art
from doodlebox.kiosk.ui.elements import Card, Picture, Text
from doodlebox.kiosk.ui.painter import Painter
from doodlebox.storage.scores import Board
from doodlebox.storage.slots import Kind
from doodlebox.updating.self_test import run_self_test
from fitting import LANGUAGES, OTHER_SCRIPTS, faults_in_any_language, out_of_reach
from playing import buttons, draw, robot, screen

DARK = {"background": "#14142b", "ink": "#ffffff"}
MURKY = dict.fromkeys(HIGH_CONTRAST, "#777777")


def choosing(*names, **settings):
    player = robot(**settings)
    player.kiosk.send(Choice.MENU)
    for name in ("access", *names, "back"):
        player.tap(name)
    return player


def text_sizes(kiosk):
    return [(e.text, e.placed()[0].size_px) for e in kiosk.elements() if isinstance(e, Text)]


def weak_texts(kiosk, least):
    """Measured against the pixel that is painted under each text."""
    frame, elements = pygame.Surface(kiosk.layout.screen[2:]), kiosk.elements()
    frame.fill(kiosk.settings.theme.background)
    for element in elements:
        if isinstance(element, Card):
            element.paint(frame)
        elif isinstance(element, Text) and element.text:
            behind = frame.get_at(element.placed()[1].center).hex[:7]
            if contrast(element.colour, behind) < least:
                yield f"{element.text}: {element.colour} on {behind}"


def test_contrast_is_wcags():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#777777", "#ffffff") < AA_TEXT < contrast("#767676", "#ffffff")
    assert contrast("#0000ff", "#ffffff") == pytest.approx(8.59, abs=0.01)


def test_any_theme_is_made_readable_and_the_usual_one_is_left_alone():
    assert (readable(Theme()), weak_pairs(Theme())) == (Theme(), [])
    random = Random(0)
    for _ in range(200):
        theme = readable(Theme(**{key: f"#{random.getrandbits(24):06x}" for key in HIGH_CONTRAST}))
        assert contrast(theme.ink, theme.paper) >= AA_TEXT
        assert contrast(theme.accent, theme.paper) >= AA_SHAPES
        text = legible(theme.accent, theme.highlight, theme.ink, theme.paper, AA_TEXT)
        assert contrast(text, theme.highlight) >= AA_TEXT


@pytest.mark.parametrize("theme", [DARK, MURKY], ids=["dark", "murky"])
def test_every_text_of_every_screen_meets_aa_and_aaa_in_high_contrast(theme):
    player = robot(doodles_only=False, theme=theme)
    for name in tour(player):
        assert not list(weak_texts(player.kiosk, AA_TEXT)), name
        if theme is DARK:
            player.kiosk.context.set_access(Access(high_contrast=True))
            assert not list(weak_texts(player.kiosk, AAA_TEXT)), name
            player.kiosk.context.set_access(Access())


def test_ink_and_word_pictures_show_on_dark_paper():
    player = robot(theme=DARK)
    player.ask("cat")
    draw(player)
    kiosk, theme = player.kiosk, player.kiosk.settings.theme
    assert (theme.ink, contrast(theme.paper, "#000000") < 2) == ("#ffffff", True)
    path = kiosk.venue.pictures["cat"]
    (cat,) = [e for e in kiosk.elements() if isinstance(e, Picture) and e.path == path]
    glasses = art.picture(kiosk.venue.pictures["eyeglasses"], 72, 72, None, cat.halo)
    frame = pygame.Surface((72, 72))
    frame.blit(glasses)
    assert (pygame.surfarray.array3d(frame).min(axis=2) > 200).sum() > 400


def test_a_weak_theme_starts_and_updates_and_check_names_the_pair(home, doodlebox):
    home.settings.write_text('theme: {background: "#14142b", ink: "#ffffff", titles: {jp: x}}')
    faults = {}
    assert (load_any_venue(home, faults).settings.theme.background, faults) == ("#14142b", {})
    run_self_test(home, Kind.MODEL, None)
    checked = doodlebox("config", "check")
    assert checked.returncode == 0
    assert "ink #ffffff on paper #ffffff has a contrast of 1.0, and needs 4.5" in checked.stderr
    assert "theme.titles.jp is never shown" in checked.stderr


@pytest.mark.parametrize("size", [(800, 480), (480, 800)], ids=str)
def test_larger_text_is_larger_and_fits_on_every_screen(size):
    player, found, growth = robot(size, doodles_only=False), set(), []
    kiosk, some = player.kiosk, [LANGUAGES[3], OTHER_SCRIPTS[3 if size[0] > size[1] else 1]]
    for name in tour(player):
        usual = dict(text_sizes(kiosk))
        kiosk.context.set_access(Access(large_text=True))
        growth += [size_px / usual[text] for text, size_px in dict(text_sizes(kiosk)).items()]
        found |= {f"{name}, {fault}" for fault in faults_in_any_language(kiosk, some)}
        kiosk.context.venue, kiosk.context.language = kiosk.venue, kiosk.venue.languages[0]
        kiosk.context.set_access(Access())
    assert not found, "\n".join(sorted(found))
    print(f"median {median(growth):.2f}; {sum(g <= 1 for g in growth)} of {len(growth)} no larger")
    assert median(growth) > 1.25
    assert min(growth) >= 1


def test_high_contrast_lasts_for_one_visit():
    player = choosing("high_contrast", "large_text", "more_time", theme=MURKY)
    kiosk = player.kiosk
    painter = Painter(pygame.Surface((800, 480)), kiosk.settings.theme.background)
    kiosk.send(StartGame(NORMAL))
    painter.paint(kiosk.elements())
    assert (painter.surface.get_at((1, 1)).hex[:7], kiosk.screen.game.little) == ("#000000", False)
    kiosk.send(Choice.LEAVE)
    painter.paint(kiosk.elements())
    assert painter.surface.get_at((1, 1)).hex[:7] == MURKY["background"]
    assert kiosk.context.visit.access == Access()


def test_the_chosen_game_stands_out_in_high_contrast():
    player = choosing("high_contrast")
    player.wait(1)
    painter, cards = Painter(pygame.Surface((800, 480)), "#000000"), buttons(player)
    painter.paint(player.kiosk.elements())
    chosen, other = (
        painter.surface.get_at((int(box.centre.real), box.y - 4)).hex[:7]
        for box in (cards["normal"], cards["duel"])
    )
    assert contrast(chosen, other) >= AAA_TEXT


def test_more_time_doubles_every_clock():
    player = choosing("more_time", game={"idle_seconds": 10, "visit_minutes": 0.3})
    player.kiosk.send(StartGame(NORMAL))
    assert player.kiosk.screen.round.limit_s == 40
    for seconds, expected in ((19, "PlayScreen"), (20, "IdleScreen"), (2, "AttractScreen")):
        player.wait(seconds)
        assert screen(player) == expected
        assert (
            expected != "PlayScreen" or player.kiosk.context.visit.overtime_s(player.kiosk.now) < 0
        )


@pytest.mark.parametrize(("mode", "seconds", "rows"), [(NORMAL, None, 1), (IN_TIME, 360, 0)])
def test_more_time_keeps_off_the_board_only_where_time_is_points(mode, seconds, rows):
    player = choosing("more_time")
    player.kiosk.send(StartGame(mode))
    game = player.kiosk.screen.game
    draw(player)
    player.wait(1)
    player.kiosk.send(Choice.QUIT)
    assert (game.points > 0, game.game_seconds) == (True, seconds)
    assert len(player.kiosk.services.scores.top(Board(mode.name, little=False), 5, None)) == rows


@pytest.mark.parametrize("choice", ["access", "language"])
def test_the_choices_are_low_on_an_upright_screen(choice):
    player = robot((720, 1280), languages="en, es, fr, de, pt, it, zh, ja, ko, ar, hi")
    player.kiosk.send(Choice.MENU)
    assert buttons(player)[choice].y > 1280 * 0.8
    player.tap(choice)
    assert min(box.y for box in buttons(player).values()) > 1280 * 0.28


@pytest.mark.parametrize("size", [(480, 800), (720, 1280)], ids=str)
def test_a_child_can_reach_every_visitors_button_on_an_upright_screen(size):
    player, too_high = robot(size, doodles_only=False), {}
    for name in tour(player):
        is_for_staff = player.kiosk.context.visit.place is Place.WAITING and name != "attract"
        # A tap on the prompt only says it again.
        if not is_for_staff and (found := out_of_reach(player.kiosk) - {"prompt"}):
            too_high[name] = found
    assert not too_high
