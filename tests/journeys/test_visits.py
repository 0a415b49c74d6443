"""Whole visits, through touches alone, with the real model."""

import gc
import weakref
from types import SimpleNamespace

import pytest

from doodlebox.config.settings import Action
from doodlebox.game.commentary import LEAST_P
from doodlebox.game.events import Choice
from doodlebox.kiosk import screens
from doodlebox.kiosk.heartbeat import Heartbeat
from doodlebox.kiosk.input.touch import Stage
from doodlebox.sketch.doodles import doodle
from doodlebox.sketch.readers import Drawing
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage import score_reports
from doodlebox.storage.scores import Board, Scores
from playing import buttons, draw, robot, screen, texts


def begin(mode, *taps, **settings):
    player = robot(**settings)
    for name in ("start", *taps):
        player.tap(name)
    player.choose(mode)
    return player


def board(player, mode, little=False):
    return player.kiosk.services.scores.top(Board(mode, little), 9)


def test_a_normal_game_reaches_the_results_and_the_board():
    player, words = begin("normal"), []
    for _ in range(6):
        words.append(player.kiosk.screen.round.word)
        draw(player)
        player.tap("next")
    points, heard = (
        player.kiosk.context.visit.players[0].game.points,
        player.kiosk.services.sound.heard,
    )
    player.wait(2)
    assert {"Well drawn!", "No. 1 today", str(points), *words} <= set(texts(player))
    assert len(set(words)) == sum(text.startswith("Yes! You drew") for text in heard) == 6
    assert all(any(text.startswith("Draw") and word in text for text in heard) for word in words)
    player.tap("scores")
    assert texts(player).count(str(points)) == 2
    player.tap("back")
    player.tap("home")
    player.wait(60)
    assert [entry.score for entry in board(player, "normal")] == [points]


def test_arcade_ends_at_the_first_miss():
    player = begin("arcade")
    draw(player)
    player.tap("next")
    draw(player, "umbrella" if player.kiosk.screen.round.word == "fish" else "fish")
    player.wait(20)
    assert "Time's up! That one was tricky." in texts(player)
    player.tap("next")
    assert screen(player) == "ResultsScreen"
    assert 10 <= board(player, "arcade")[0].score <= 30


def test_in_time_moves_on_by_itself_and_counts_words():
    player = begin("in-time", game={"in_time_seconds": 30})
    for _ in range(2):
        before = player.kiosk.screen
        draw(player)
        player.wait(3, until=lambda before=before: player.kiosk.screen is not before)
    player.wait(1)
    player.tap("skip")
    player.wait(30)
    assert screen(player) == "ResultsScreen"
    assert board(player, "in-time")[0].score == 2


def test_free_draw_guesses_explains_and_keeps_no_score():
    player = begin("free")
    draw(player, "bicycle")
    player.wait(30)
    assert "bicycle" in texts(player)
    player.tap("explain")
    player.tap("steps_tab")
    player.wait(1)
    assert "bicycle" in texts(player)
    player.tap("back")
    player.tap("clear")
    assert "bicycle" not in texts(player)
    player.tap("home")
    assert (screen(player), board(player, "free")) == ("MenuScreen", [])


def test_little_ones_have_no_clock_and_their_own_board():
    player = begin("normal", "little_ones", game={"idle_seconds": 300})
    player.kiosk.screen.player.help.watch = lambda *_: (
        None
    )  # or help would come, and cost the board
    draw(player, "umbrella" if player.kiosk.screen.round.word == "fish" else "fish")
    player.wait(120)
    player.tap("clear")
    draw(player)
    player.tap("home")
    assert (len(board(player, "normal", little=True)), board(player, "normal")) == (1, [])


def test_walking_away_warns_then_wipes_ink_and_language_but_keeps_the_score():
    player = begin("normal", "language", "Español")
    draw(player)
    player.wait(46)
    assert "¿Sigues ahí?" in texts(player)
    player.tap("touch_to_stay")
    assert player.kiosk.screen.pad.lines
    player.wait(56)
    assert screen(player) == "AttractScreen"
    player.tap("start")
    assert "Pick a game" in texts(player)
    assert (player.kiosk.context.drawings, len(board(player, "normal"))) == ([], 1)


def test_a_capped_visit_ends_after_the_round_in_hand():
    player = begin("normal", game={"visit_minutes": 0.1})
    player.wait(7)
    draw(player)
    player.tap("next")
    assert "play_again" not in buttons(player)
    player.wait(1)
    player.kiosk.press(Action.START)
    assert screen(player) == "GoodbyeScreen"
    player.wait(6)
    assert screen(player) == "AttractScreen"


def test_a_cap_ends_even_a_game_with_no_clock():
    player = begin("free", game={"visit_minutes": 0.1})
    player.wait(38)
    assert screen(player) == "GoodbyeScreen"


def test_a_blocked_word_is_never_shown_or_spoken():
    player = begin("free", words={"block": ["Cat"]})
    draw(player, "cat")
    shown = texts(player)
    player.tap("explain")
    for tab in ("saw", "steps", "strokes", "average"):
        player.tap(f"{tab}_tab")
        player.wait(1)
        shown += texts(player)
    assert not any(
        "cat" in text.strip("…?!").split() for text in shown + player.kiosk.services.sound.heard
    )


def test_the_heel_of_a_drawing_hand_presses_no_button():
    player = begin("free")
    player.wait(1)
    heel = buttons(player)["clear"].centre
    player.finger(Stage.DOWN, heel, finger=5)
    draw(player, "sun")
    player.finger(Stage.UP, heel, finger=5)
    assert player.kiosk.screen.pad.lines


def test_arcade_buttons_alone_start_clear_and_skip():
    player = robot()
    player.wait(1)
    player.kiosk.press(Action.START)
    first = player.kiosk.screen
    draw(player, "umbrella" if first.round.word == "fish" else "fish")
    player.kiosk.press(Action.CLEAR)
    player.kiosk.press(Action.SKIP)
    assert (first.pad.lines, player.kiosk.screen.round.level) == ([], 2)


def open_pin_pad(player):
    player.finger(Stage.DOWN, 20 + 20j)
    player.wait(4.5)
    player.finger(Stage.UP, 20 + 20j)


def test_staff_get_in_by_pin_and_must_confirm_a_reset():
    player = begin("normal", staff={"pin": "0172"})
    draw(player)
    player.wait(60)
    open_pin_pad(player)
    for name in (*"0172", "reset_boards"):
        player.tap(name)
    assert board(player, "normal")
    player.wait(1)
    player.tap("reset_boards")
    assert board(player, "normal") == []


def test_three_wrong_pins_lock_the_pad():
    player = robot(staff={"pin": "0172"})
    open_pin_pad(player)
    for digit in "1111" * 3:
        player.tap(digit)
    open_pin_pad(player)
    assert screen(player) != "PinScreen"


def test_the_cleaning_lock_ignores_everything_for_a_minute():
    player = robot()
    player.kiosk.press(Action.STAFF)
    player.tap("lock")
    player.wait(59)
    player.kiosk.press(Action.START)
    assert (screen(player), buttons(player)) == ("CleaningScreen", {})
    player.wait(2)
    assert screen(player) == "AttractScreen"


def test_done_wipes_the_visit_at_once():
    player = begin("normal", "language", "Español")
    draw(player)
    player.tap("home")
    player.wait(1)
    player.tap("done")
    assert (screen(player), player.kiosk.context.language.name) == ("AttractScreen", "English")


@pytest.mark.parametrize("detour", [False, True])
@pytest.mark.parametrize(
    "ending",
    [
        lambda player: player.kiosk.press(Action.STAFF),
        lambda player: player.kiosk.interrupt(screens.FaultScreen),
        lambda player: player.wait(60),
    ],
    ids=["staff key", "fault", "walking away"],
)
def test_however_a_visit_ends_its_round_and_score_count_once_and_its_ink_goes(home, ending, detour):
    player = begin("normal")
    player.kiosk.services.scores = Scores(home.scores)
    draw(player)
    pad = weakref.ref(player.kiosk.screen.pad)
    gc.disable()  # the ink must not wait for a collection
    try:
        if detour:
            player.tap("explain")
        ending(player)
        assert pad() is None
    finally:
        gc.enable()
    player.kiosk.send(Choice.LEAVE)
    assert (score_reports.totals(home.scores), len(board(player, "normal"))) == (
        {"normal": (1, 1)},
        1,
    )


def test_a_stuck_contact_does_not_hold_up_an_update_for_ever():
    player = robot()
    player.finger(Stage.DOWN, 400 + 200j)
    assert not player.kiosk.is_between_visits
    player.wait(11)
    assert player.kiosk.is_between_visits


def test_a_drawing_of_one_line_is_explained_aloud_and_step_by_step():
    player = begin("free")
    player.draw(Drawing(Sketch.from_lines(doodle("fish").lines()[:1])))
    player.tap("explain")
    assert player.kiosk.services.sound.heard[-1] in texts(player)
    player.tap("steps_tab")
    player.wait(1)
    assert set("123456") < set(texts(player))


def test_double_taps_neither_start_the_clock_nor_skip_a_round():
    player = begin("arcade")
    player.tap_at(player.kiosk.screen.pad.box.centre)
    player.wait(30)
    draw(player)
    player.tap("next")
    player.tap("skip")
    assert (screen(player), player.kiosk.context.visit.players[0].game.wins) == ("PlayScreen", 1)


def test_a_double_tap_on_the_last_next_does_not_skip_the_results():
    player = begin("normal", game={"normal_rounds": 1})
    draw(player)
    player.tap("next")
    player.tap("play_again")
    player.kiosk.press(Action.START)
    assert screen(player) == "ResultsScreen"
    player.tap("play_again")
    assert screen(player) == "PlayScreen"


def test_a_stuttering_panel_or_two_fingers_press_a_button_once():
    player = begin("free")
    draw(player, "house")
    player.wait(1)
    undo = buttons(player)["undo"].centre
    for _ in range(6):
        player.tap_at(undo)
    player.wait(1)
    for stage in (Stage.DOWN, Stage.UP):
        player.finger(stage, undo - 30, finger=1)
        player.finger(stage, undo + 30, finger=2)
    assert len(player.kiosk.screen.pad.lines) == 3


def test_a_pen_lifted_on_another_screen_draws_nothing_on_return():
    player = begin("free")
    draw(player, "sun")
    pad = player.kiosk.screen.pad
    player.finger(Stage.DOWN, pad.box.centre, finger=7)
    player.tap("explain")
    player.finger(Stage.UP, pad.box.centre, finger=7)
    player.wait(1)
    ink = pad.ink
    player.tap_at(buttons(player)["back"].centre, finger=7)
    assert (screen(player), pad.ink, pad.pen_is_down) == ("PlayScreen", ink, False)


def test_only_keep_playing_brings_the_last_visitors_ink_back():
    player = begin("free", "language", "Español")
    draw(player, "sun")
    player.wait(50)
    player.tap_at(400 + 200j)
    player.kiosk.press(Action.CLEAR)
    player.wait(9)
    assert screen(player) == "IdleScreen"
    assert buttons(player)["new_player"][2:] == buttons(player)["touch_to_stay"][2:]
    pad = weakref.ref(player.kiosk.screen.underlying.pad)
    player.tap("new_player")
    assert (pad(), "Pick a game" in texts(player)) == (None, True)


def test_a_pack_of_two_words_counts_two_rounds():
    player = robot()
    player.kiosk.venue.vocabulary.ban(set(player.kiosk.venue.vocabulary.labels) - {"cat", "sun"})
    player.tap("start")
    player.tap("normal")
    assert "Level 1 / 2" in texts(player)


def test_results_have_no_tile_for_a_word_skipped_without_ink():
    player = begin("in-time")
    for _ in range(3):
        player.wait(1)
        player.tap("skip")
    draw(player)
    player.wait(3)
    player.tap("home")
    player.wait(1)
    assert [name for name in buttons(player) if name.startswith("drawing")] == ["drawing 0"]


def test_in_time_shows_its_results_only_once_the_hand_has_stopped():
    player = begin("in-time", game={"in_time_seconds": 10})
    wrong = "umbrella" if player.kiosk.screen.round.word == "fish" else "fish"
    for _ in range(6):
        draw(player, wrong)
    assert (
        screen(player),
        player.kiosk.context.visit.players[0].game.left_s(player.kiosk.now),
    ) == ("PlayScreen", 0)
    player.wait(2)
    assert screen(player) == "ResultsScreen"


@pytest.mark.parametrize("wipe", ["clear", "undo"])
def test_the_robot_names_nothing_on_paper_that_was_just_wiped(wipe):
    player = begin("free", doodles_only=False)
    player.draw(Drawing(Sketch.from_lines([[0, 100, 50 - 85j, 0]])))
    player.wait(7)
    play, heard = player.kiosk.screen, player.kiosk.services.sound.heard
    assert play.round.guesses[0].p >= LEAST_P  # enough to be named
    said = len(heard)
    player.tap(wipe)
    player.wait(3)
    assert (play.pad.lines, play.player.remark.text, heard[said:]) == ([], "ready", [])


def test_the_robot_stops_saying_that_it_is_ready_once_there_is_ink():
    player = robot()
    play = player.ask("cat")
    assert "Ready when you are!" in texts(player)
    player.finger(Stage.DOWN, play.pad.box.centre)
    player.finger(Stage.MOVE, play.pad.box.centre + 80)
    player.wait(0.2)
    assert "Hmm, keep going!" in texts(player)


@pytest.mark.parametrize("choice", ["access", "language", "duel", "about"])
def test_the_mode_button_opens_the_menu_and_the_watchdog_hears_when_it_is_there(choice):
    player, beats = begin(choice), []
    kiosk, link = player.kiosk, SimpleNamespace(send=beats.append)
    heartbeat = Heartbeat(link, kiosk.venue, kiosk.services.scores, None, {}, {})
    player.wait(1)
    heartbeat.beat(kiosk)
    kiosk.press(Action.MODE)
    heartbeat.beat(kiosk)
    assert (screen(player), [beat.on_menu for beat in beats]) == ("MenuScreen", [False, True])


def test_the_mode_button_ends_no_game():
    player = begin("normal")
    draw(player)
    player.wait(1)
    player.tap("explain")
    player.wait(1)
    player.kiosk.press(Action.MODE)
    assert screen(player) == "ExplainScreen"
