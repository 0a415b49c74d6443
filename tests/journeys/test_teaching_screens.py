import gc
import weakref
from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from doodlebox import Recognizer
from doodlebox.config.settings import Action
from doodlebox.game.commentary import Commentary, Remark
from doodlebox.game.events import Choice, StartGame
from doodlebox.game.modes import FREE, TEACH_ME
from doodlebox.game.round import Round
from doodlebox.game.vocabulary import Shown
from doodlebox.kiosk.app import Kiosk
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.automation.tour_teach import draw
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.keeping_words import keep_words
from doodlebox.kiosk.loading import load_any_venue
from doodlebox.kiosk.services import Services
from doodlebox.kiosk.ui.elements import Ink
from doodlebox.sketch.doodles import WORDS, doodle, stranger
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.word_book import WordBook
from doodlebox.system.durable import folder_lock
from fitting import LANGUAGES, OTHER_SCRIPTS, faults, faults_in_any_language
from playing import recognizer, robot, screen, texts


def said(player):
    return player.kiosk.services.sound.heard[-1]


def turned(sketch):
    return sketch.moved_to(-sketch.points.conj())


def taught_two():
    player = robot()
    player.tap("start")
    player.choose("teach-me")
    player.tap("dinosaur")
    player.tap("next")
    assert screen(player) == "TeachPickScreen"  # one thing is no test
    player.tap("rocket")
    player.tap("next")
    player.tap("done")  # a blank page is no example
    for thing in ("dinosaur", "rocket"):
        for turn in range(3):
            assert thing in said(player)
            draw(player, stranger(thing, turn))
            player.tap("done")
    return player


def guess_of(player, sketch):
    player.tap("next")
    draw(player, sketch)
    player.wait(1.5)
    return player.kiosk.screen.room.guess


def test_a_visitor_teaches_two_things_and_sees_which_example_a_guess_leaned_on():
    player = taught_two()
    assert guess_of(player, stranger("rocket", 7)).thing == "rocket"
    assert "I see a rocket" in said(player)
    assert guess_of(player, stranger("dinosaur", 1))[:2] == ("dinosaur", 1)
    assert guess_of(player, doodle("sun")) is None
    assert "never showed me" in said(player)


def test_a_dot_is_no_example_even_after_a_real_one():
    player = robot()
    player.kiosk.send(StartGame(TEACH_ME))
    player.tap("creature")
    player.tap("next")
    draw(player, stranger("creature"))
    player.tap("done")
    player.tap_at(player.kiosk.screen.pad.box.centre)
    player.tap("done")
    assert len(player.kiosk.screen.room.examples["creature"]) == 1


def test_it_knows_only_the_way_that_it_was_shown_until_the_visitor_adds_the_other():
    player = taught_two()
    assert guess_of(player, turned(stranger("dinosaur", 4))) is None
    assert "faces the other way" in said(player)
    player.tap("dinosaur")
    assert guess_of(player, turned(stranger("dinosaur", 5)))[:2] == ("dinosaur", 3)


def test_what_a_visitor_taught_is_gone_with_the_visit(home):
    player = taught_two()
    guess_of(player, stranger("rocket"))
    example = weakref.ref(player.kiosk.screen.room.examples["rocket"][0].points)
    gc.disable()
    try:
        player.kiosk.send(Choice.LEAVE)
        assert example() is None
    finally:
        gc.enable()
    assert not list(home.root.iterdir())
    assert player.kiosk.venue.recognizer.labels == recognizer().bundle.manifest.labels


@pytest.mark.parametrize("modes", [["free", "teach-me"], ["free"]])
def test_free_draw_admits_its_limits_and_offers_to_learn_where_it_can(modes):
    player = robot(game={"modes": modes}, doodles_only=False)
    player.kiosk.send(StartGame(FREE))
    scrawl = np.random.default_rng(1).uniform(0, 100, 24).view(complex)
    draw(player, stranger("creature").followed_by(Sketch.from_lines([scrawl])))
    player.wait(9)
    assert said(player).startswith(f"I only know {len(recognizer().labels)} things")
    assert player.finds("mode_teach_me") == ("teach-me" in modes)
    if "teach-me" in modes:
        player.tap("mode_teach_me")
        assert len(player.kiosk.screen.room.examples["creature"]) == 1


def test_free_draw_gives_one_verdict_for_each_opinion_and_varies_them():
    played = Round(robot().kiosk.venue.vocabulary, None, 1, 0, None)
    commentary, remarks = Commentary(played, 0, Remark("only_know")), []
    opinions = [("pizza", 0.9), ("house", 0.9), ("cat", 0.5), ("cat", 0.1)]
    for turn, opinion in enumerate(opinions):
        played.guesses = [Shown(*opinion)]
        remarks += [commentary.next_remark(10 * turn + s, s, blank=False) for s in range(3, 10)]
    assert [remark.text for remark in remarks if remark] == [
        *("joke_food", "sure_2", "torn_3", "only_know", "lost_1", "only_know")
    ]


def test_the_about_pages_are_spoken_and_lead_back_to_where_they_were_opened():
    player = robot()
    player.tap("start")
    player.choose("about")
    assert "neural network" in said(player)
    for _ in range(3):
        player.tap("next")
    assert str(len(recognizer().labels)) in said(player)
    player.tap("done")
    assert screen(player) == "MenuScreen"
    player.kiosk.send(StartGame(FREE))
    draw(player, doodle("cat"))
    for name in ("explain", "about", "back"):
        player.tap(name)
    assert screen(player) == "ExplainScreen"


def naming(player, *names):
    player.kiosk.press(Action.STAFF)
    player.tap("teach_word")
    for name in names:
        for letter in name:
            player.tap("space" if letter == " " else f"key {letter}")
        player.tap("language")
    player.tap("next")


def drawing(player, sketches):
    for sketch in sketches:
        draw(player, sketch)
        assert any(isinstance(element, Ink) for element in player.kiosk.elements())
        player.tap("word_add")
    player.tap("word_try")


def test_staff_name_draw_try_and_keep_a_word(home):
    player = robot()
    player.kiosk.services.keep_words = partial(keep_words, home)
    naming(player, "dino", "un dino")
    drawing(player, [stranger("dinosaur", turn) for turn in range(4)])
    with folder_lock(home.root, wait=True):
        player.tap("word_keep")
    assert any("another update is running" in text for text in texts(player))
    player.tap("back")
    player.tap("word_keep")
    assert any("recognise a dino!" in text for text in texts(player))
    assert WordBook.of(home).words[0].names == {"en": ("dino", "a dino"), "es": ("dino", "un dino")}
    assert Recognizer().guess(stranger("dinosaur", 9))[0].label == "dino"


def test_staff_are_told_of_a_known_word_and_of_drawings_that_disagree():
    player = robot()
    naming(player, "", "un gato")
    assert "I can already recognise a cat." in texts(player)
    naming(player, "thing")
    drawing(player, map(doodle, WORDS[:4]))
    assert any("disagree" in text for text in texts(player))
    player.tap("back")
    assert player.kiosk.screen.odd
    player.tap("example 0")
    assert len(player.kiosk.screen.examples) == 3
    player.kiosk.update(player.kiosk.now + 200)
    assert screen(player) == "AttractScreen"


@pytest.mark.parametrize("size", [(800, 480), (480, 800)], ids=str)
def test_the_odd_examples_are_marked_and_explained_when_some_were_added_twice(size):
    player, sun = robot(size), doodle("sun")
    dinosaurs = [stranger("dinosaur", turn) for turn in range(6)]
    naming(player, "dino")
    drawing(player, [sun, dinosaurs[0], *dinosaurs, sun, dinosaurs[5]])
    player.tap("back")
    shelf = player.kiosk.screen
    assert [n for n, one in enumerate(shelf.examples) if any(one is o for o in shelf.odd)] == [0, 8]
    assert texts(player).count("?") == 2
    assert any("marked" in text for text in texts(player))
    assert not list(faults_in_any_language(player.kiosk, LANGUAGES + OTHER_SCRIPTS))
    player.kiosk.context.language = LANGUAGES[0]
    for name in ("example 8", "example 0"):
        player.tap(name)
    assert not any("marked" in text for text in texts(player))


def test_staff_are_told_why_nothing_has_been_learned_yet(home):
    home.own_settings.write_text("learning: {from_visitors: yes}")
    player = Robot(Kiosk(load_any_venue(home, {}), Layout(480, 800), Services()))
    player.kiosk.press(Action.STAFF)
    player.tap("learned")
    assert any("only after many rounds" in text for text in texts(player))
    assert not list(faults_in_any_language(player.kiosk, LANGUAGES + OTHER_SCRIPTS))


@pytest.mark.parametrize("size", [(800, 480), (480, 800)], ids=str)
def test_every_languages_keyboard_fits(size):
    player = robot(size)
    for language in LANGUAGES + OTHER_SCRIPTS:
        player.kiosk.press(Action.STAFF)
        player.kiosk.context.language = language
        player.tap("teach_word")
        assert not list(faults(player.kiosk)), language.name


@pytest.mark.parametrize("size", [(800, 480), (480, 800)], ids=str)
def test_staff_see_what_it_has_gained_from_visitors_and_undo_it(home, size):
    home.own_settings.write_text("learning: {from_visitors: yes}")
    learner = load_any_venue(home, {}).learner
    gains = {"counts": learner.kept.counts + 1, "played": 100, "won": 78, "won_without": 70}
    kept = replace(learner.kept, **gains)
    kept.save(home.learned / f"{recognizer().bundle.fingerprint}.npz")
    player = Robot(Kiosk(load_any_venue(home, {}), Layout(*size), Services()))
    player.kiosk.press(Action.STAFF)
    player.tap("learned")
    assert {"70%", "78%"} <= set(texts(player))
    assert not list(faults_in_any_language(player.kiosk))
    player.tap("learned_undo")
    player.wait(1)
    player.tap("learned_undo")
    assert not list(home.learned.iterdir())
    assert player.kiosk.venue.recognizer.correction is None
