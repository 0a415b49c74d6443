"""Show me, tracing, You Guess and Finish my drawing, through touches alone."""

import pytest

from doodlebox.game.modes import ARCADE
from doodlebox.game.round import Outcome
from doodlebox.kiosk.automation.tour_artist import trace
from doodlebox.kiosk.ui.elements import Ink, Overlay, Sprite
from doodlebox.sketch.doodles import WORDS
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.scores import Board
from playing import buttons, draw, robot, screen, texts


def begin(mode, *taps, **settings):
    player = robot(**settings)
    for name in ("start", *taps):
        player.tap(name)
    player.choose(mode)
    return player


def inks(player):
    return sum(isinstance(element, Ink) for element in player.kiosk.elements())


def board(player, mode, little=False):
    return player.kiosk.services.scores.top(Board(mode, little), 9)


def test_an_adult_is_offered_help_and_a_helped_round_stays_off_the_boards():
    player = begin("normal")
    player.wait(20)
    assert ("Shall I show you how?" in texts(player), inks(player)) == (True, 0)
    player.tap("show_me")
    player.wait(1)
    assert (inks(player), "trace" in buttons(player)) == (1, False)
    draw(player)
    player.wait(1)
    assert "We did it together!" in texts(player)
    player.tap("home")
    assert (screen(player), board(player, "normal")) == ("ResultsScreen", [])


def test_help_is_no_way_to_play_arcade_for_ever():
    player = robot()
    player.ask("sun", mode=ARCADE)
    player.tap("show_me")
    draw(player)
    player.tap("next")
    assert screen(player) == "ResultsScreen"


def test_a_little_one_who_does_nothing_is_shown_then_given_a_line_and_ends_with_a_cheer():
    player = begin("normal", "little_ones")
    play = player.kiosk.screen
    player.wait(38)
    tracing = play.show_me.tracing
    for count, line in enumerate(tracing.model.lines()):
        assert tracing.done == count
        trace(player, Sketch.from_lines([line + 6 + 6j]))
    assert (tracing.is_finished, play.round.is_praised, play.game.points) == (True, True, 0)


def test_help_never_wipes_a_childs_drawing_unasked_and_other_lines_trace_nothing():
    player = begin("normal", "little_ones", game={"idle_seconds": 300})
    play = player.kiosk.screen
    dash = Sketch.from_lines([[play.pad.box.corner + 5 + 5j, play.pad.box.corner + 20 + 5j]])
    trace(player, dash)
    player.wait(60)
    assert (play.show_me.tracing, len(play.pad.lines)) == (None, 1)
    player.tap("trace")
    for _ in range(15):
        trace(player, dash)
    assert (play.show_me.tracing.done, play.round.outcome) == (0, Outcome.OPEN)


def test_the_line_to_trace_outlasts_an_early_win_and_goes_when_colouring_begins():
    player = begin("normal", "little_ones")
    play = player.kiosk.screen
    player.tap("show_me")
    player.wait(1)
    player.tap("trace")
    player.frame()
    trace(player, Sketch.from_lines(play.show_me.tracing.model.lines()[:1]))
    play.round.end(Outcome.WON, player.kiosk.now)
    player.wait(0.3)
    has_guide = any(isinstance(element, Overlay) for element in player.kiosk.elements())
    player.wait(3)
    player.tap("crayon red")
    assert has_guide
    assert not any(isinstance(element, Overlay) for element in player.kiosk.elements())


def test_you_guess_pays_more_for_sooner_and_nothing_after_a_wrong_pick():
    player, points = begin("you-guess"), []
    for wait_s, is_wrong in ((0, False), (20, False), (0, True)):
        played = player.kiosk.screen.round
        player.wait(wait_s + 0.1)
        assert len(set(played.choices)) == 4
        if is_wrong:
            wrong = next(word for word in played.choices if word != played.word)
            player.tap(f"pick {wrong}")
            assert f"pick {wrong}" not in buttons(player)
        player.tap(f"pick {played.word}")
        points.append((played.points / played.worth, played.stars))
        player.tap("next")
    assert points == [(1, 3), (pytest.approx(1 / 3, abs=0.02), 1), (0, 1)]
    player.tap("home")
    assert (screen(player), len(board(player, "you-guess"))) == ("ResultsScreen", 1)


def test_you_guess_never_speaks_its_word_and_its_wrong_choices_close_in():
    player, ranks = begin("you-guess", doodles_only=False), []
    venue = player.kiosk.venue
    for _ in range(6):
        player.wait(0.5)
        played = player.kiosk.screen.round
        assert player.kiosk.services.sound.heard[-1] == "What am I drawing?"
        p = venue.recognizer.probabilities(venue.artist.draw(played.word, 0))
        ranks.append(sum((p > p[venue.vocabulary.index(word)]).sum() for word in played.choices))
        player.tap(f"pick {played.word}")
        player.tap("next")
    assert ranks[0] > 4 * ranks[-1]


def test_you_guess_takes_another_word_where_the_artist_fails_and_gives_up_in_the_end():
    player = robot(doodles_only=False)
    vocabulary = player.kiosk.venue.vocabulary
    for known, ends_on in ((["zebra", "lion", "sun"], "YouGuessScreen"), (["lion"], "MenuScreen")):
        vocabulary.let_draw(known)
        player.tap("start" if player.finds("start") else "home")
        player.tap("you-guess")
        player.wait(1)
        assert screen(player) == ends_on


def test_the_robot_finishes_a_free_drawing_in_its_own_ink_which_the_model_never_sees():
    player = begin("free")
    draw(player, "sun")
    pad = player.kiosk.screen.pad
    before = pad.changes
    for name in ("finish_mine", "finish_again"):
        player.tap(name)
        player.wait(1)
        assert (inks(player), pad.changes) == (2, before)
    player.wait(10)
    assert player.kiosk.services.sound.heard[-1].startswith("I'll draw")
    player.tap("clear")
    assert inks(player) == 0


def test_the_wall_shows_the_word_and_says_who_drew_it():
    player = begin("free")
    draw(player, "house")
    for name in ("explain", "ways_tab"):
        player.tap(name)
    player.wait(1)
    assert sum(isinstance(element, Sprite) for element in player.kiosk.elements()) == 8
    assert any(text.startswith("I drew these myself") for text in texts(player))


def test_the_attract_screen_draws_new_things_and_no_banned_one():
    player, asked = robot(), []
    venue = player.kiosk.venue
    venue.vocabulary.ban(set(venue.vocabulary.labels) - set(WORDS[:3]))
    venue.artist.draw = lambda word, seed: asked.append((word, seed))
    player.wait(90)
    assert len(set(asked)) > 4
    assert {word for word, _ in asked} <= set(WORDS[:3])
