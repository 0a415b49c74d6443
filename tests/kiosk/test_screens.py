import pygame
import pytest

from doodlebox.config.settings import Settings
from doodlebox.game.events import StartGame
from doodlebox.game.modes import FREE, MODES
from doodlebox.game.round import Outcome
from doodlebox.game.vocabulary import Shown
from doodlebox.kiosk import screens
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.automation.tour import tour, tour_kiosk
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.input.touch import Stage
from doodlebox.kiosk.ui.art import icon
from doodlebox.kiosk.ui.diagrams import thumbnail
from doodlebox.kiosk.ui.lettering import lettering
from doodlebox.kiosk.ui.painter import Painter
from doodlebox.kiosk.ui.typefaces import Typeface
from doodlebox.sketch.strokes import Sketch
from fitting import LANGUAGES, OTHER_SCRIPTS, SIZES, faults, faults_in_any_language
from playing import draw, robot, venue


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_screen_fits_in_every_language(size):
    player, found, visited = robot(size, doodles_only=False), set(), set()
    for name in tour(player):
        visited.add(type(player.kiosk.screen).__name__)
        found |= {f"{name}, {fault}" for fault in faults_in_any_language(player.kiosk)}
    assert not found, "\n".join(sorted(found))
    absent = {"ExploreScreen"} | ({"RaceScreen"} if size[0] < size[1] else set())
    assert visited == set(screens.__all__) - absent  # that needs a gallery


@pytest.mark.parametrize("size", SIZES[:4], ids=str)
def test_the_longest_words_fit(size):
    player, found = robot(size, doodles_only=False), set()
    kiosk, vocabulary = player.kiosk, player.kiosk.venue.vocabulary
    for language in LANGUAGES + (OTHER_SCRIPTS if size == SIZES[0] else []):
        for length in (len, lambda text: max(map(len, text.split()))):
            key = {word: length(language.words[word][1]) for word in vocabulary.labels}.get
            guesses = sorted(vocabulary.labels, key=key)[-6:]
            for word, guess in zip(sorted(vocabulary.prompts, key=key)[-6:], guesses, strict=True):
                played = player.ask(word).round
                kiosk.context.language, played.guesses = language, [Shown(guess, 0.9)]
                player.wait(2.3)
                found |= set(faults(kiosk))
                played.end(Outcome.WON, kiosk.now)
                player.frame()
                found |= set(faults(kiosk))
                player.tap("home")
                found |= set(faults(kiosk))
    assert not found, "\n".join(sorted(found))


@pytest.mark.parametrize("size", [(800, 480), (480, 800)], ids=str)
@pytest.mark.parametrize("mode", [mode for mode in MODES if mode.needs != "gallery"])
def test_little_ones_rounds_fit_in_every_mode(size, mode):
    kiosk = robot(size, game={"little_ones": True}).kiosk
    kiosk.send(StartGame(mode))
    kiosk.context.now += 1
    assert not list(faults_in_any_language(kiosk))


def test_the_check_notices_text_that_does_not_fit():
    kiosk = robot(theme={"title": "W" * 40}).kiosk
    assert any("WWW" in fault for fault in faults(kiosk))


def test_the_check_notices_a_missing_glyph():
    kiosk = robot(theme={"title": "Draw \ue123"}).kiosk
    assert list(faults(kiosk)) == ["no glyph for \ue123: Draw \ue123"]


def painter_for(kiosk):
    return Painter(pygame.Surface(kiosk.layout.screen[2:]), kiosk.settings.theme.background)


def test_painting_only_changes_gives_the_same_picture_as_painting_afresh():
    player = robot(doodles_only=False)
    kiosk, painter = player.kiosk, painter_for(player.kiosk)
    player.after_frame = lambda: painter.paint(kiosk.elements())
    for name in tour(player):
        painter.paint(kiosk.elements())
        fresh = painter_for(kiosk)
        fresh.paint(kiosk.elements())
        assert painter.surface.get_buffer().raw == fresh.surface.get_buffer().raw, name


def test_nothing_is_redrawn_when_nothing_changed():
    player = robot()
    painter = painter_for(player.kiosk)
    player.kiosk.send(StartGame(FREE))
    draw(player, "sun")
    player.wait(10)
    assert painter.paint(player.kiosk.elements())
    player.wait(1)
    assert painter.paint(player.kiosk.elements()) == []


def test_ink_shows_in_the_frame_of_its_touch_and_the_guess_within_two_more():
    player = robot()
    painter, screen = painter_for(player.kiosk), player.ask("cat")
    start = screen.pad.box.centre + 100j
    for stage, at in ((Stage.DOWN, start), (Stage.MOVE, start + 90)):
        player.finger(stage, at)
        player.frame()
        painter.paint(player.kiosk.elements())
        assert painter.surface.get_at((int(at.real), int(at.imag))) == pygame.Color(
            Settings().theme.ink
        )
    player.frame()
    assert screen.round.guesses


def test_the_bell_shows_as_a_picture_where_it_hides_no_ink():
    player = robot()
    screen = player.ask("cat")
    x, y, w, h = screen.pad.box
    for stage, at in (
        (Stage.DOWN, complex(x + 20, y + 20)),
        (Stage.UP, complex(x + w - 20, y + 20)),
    ):
        player.finger(stage, at)
    player.wait(21)
    (watch,) = [e for e in player.kiosk.elements() if getattr(e, "path", "") == icon("in-time")]
    assert watch.box.y > y + h / 2


def test_wrapped_lines_are_even():
    sizes = [
        lettering("Closed for now. See you soon!", Typeface(), 38, "black", w, 200, 0.5)
        for w in (350, 480)
    ]
    assert sizes[0].surface.get_size() == sizes[1].surface.get_size()


def test_a_very_long_scribble_is_still_drawn_whole():
    zigzag = Sketch.from_lines([[n / 10 + 100j * (n % 2) for n in range(1000)]])
    assert pygame.mask.from_surface(thumbnail(zigzag, "black", 100)).count() > 85**2


@pytest.mark.parametrize(
    "game",
    [{}, {"visit_minutes": 0.01, "idle_seconds": 10, "round_seconds": 5, "little_ones": True}],
)
def test_the_tour_reaches_every_screen_whatever_the_words_and_clocks(game):
    usual = list(tour(robot(doodles_only=False)))
    place = venue(game=game | {"modes": "free"}, languages="en")
    place.vocabulary.ban(set(place.vocabulary.prompts) - {"castle"})
    names = list(tour(Robot(tour_kiosk(place, Layout(800, 480)))))
    needs_more = ("show-me", "you-guess", "finish", "explain-ways", "menu-more")
    assert names == [name for name in usual if not name.startswith(needs_more)]
