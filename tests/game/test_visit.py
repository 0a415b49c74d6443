"""Whole visits as events and effects, with no screen and no model."""

import subprocess
import sys
from random import Random

import numpy as np

from doodlebox.game.effects import Chime, CountPlay, GoTo, KeepDrawing, Place, RecordScore, Say
from doodlebox.game.events import Canvas, Choice, Cleared, Drew, StartGame
from doodlebox.game.modes import FREE, IN_TIME, NORMAL
from doodlebox.game.rules import Rules
from doodlebox.game.visit import Visit
from doodlebox.game.vocabulary import Vocabulary, WordLists

LABELS = [f"w{n}" for n in range(20)]
VOCABULARY = Vocabulary(dict.fromkeys(LABELS, np.linspace(0, 1, 11)), WordLists(), LABELS)


def new_visit(players=1, **rules):
    return Visit(Rules(**rules), VOCABULARY, Random(0), players)


def word_of(visit, player=0):
    return visit.players[player].game.rounds[-1].word


def draw(visit, word, now, player=0):
    """A finished drawing that the model is sure is `word`."""
    p = np.array([label == word for label in LABELS], np.float32)
    visit.touched_at = now
    return visit.handle(Drew(Canvas(True, True, now - 1, newest=p), player), now)


def of_kind(kind, effects):
    return [effect for effect in effects if isinstance(effect, kind)]


def test_a_game_from_the_menu_to_the_board():
    visit = new_visit(normal_rounds=2)
    assert visit.handle(Choice.MENU, 0) == [GoTo(Place.MENU), Say("choose_game")]
    effects = visit.handle(StartGame(NORMAL), 1)
    first, game = word_of(visit), visit.players[0].game
    assert effects == [Say("draw", first), GoTo(Place.ROUND)]
    assert draw(visit, first, 3) == [Chime("win"), Say("won", first)]
    assert visit.handle(Choice.NEXT, 4)[:2] == [
        CountPlay("normal", first, won=True),
        KeepDrawing(game.rounds[0]),
    ]
    assert visit.handle(Choice.SKIP, 4.5) == []
    assert visit.handle(Choice.SKIP, 6) == [
        CountPlay("normal", game.rounds[1].word, won=False),
        RecordScore("normal", False, visit.players[0].name, 32, 32),
        GoTo(Place.RESULTS),
        Say("results"),
    ]
    assert visit.handle(Choice.LEAVE, 9) == [GoTo(Place.WAITING)]


def test_walking_away_warns_and_then_records_the_game_in_hand():
    visit = new_visit()
    visit.handle(StartGame(IN_TIME), 0)
    draw(visit, word_of(visit), 1)
    assert visit.tick(46) == []
    assert visit.tick(47) == [GoTo(Place.IDLE_WARNING), Say("still_there")]
    assert visit.tick(56) == []
    assert [type(effect) for effect in visit.tick(57)] == [CountPlay, RecordScore, GoTo]
    assert (visit.place, visit.tick(500)) == (Place.WAITING, [])


def test_a_cap_lets_the_round_finish_and_the_results_be_seen():
    visit = new_visit(visit_minutes=1, idle_seconds=3600)
    visit.handle(StartGame(NORMAL), 0)
    draw(visit, word_of(visit), 59)
    went = [of_kind(GoTo, visit.tick(now)) for now in (90, 91, 106, 107)]
    assert went == [[], [GoTo(Place.RESULTS)], [], [GoTo(Place.GOODBYE)]]


def test_each_canvas_of_free_draw_and_explore_counts_once():
    for start, name in ((StartGame(FREE), "free"), (Choice.EXPLORE, "explore")):
        visit = new_visit()
        effects = visit.handle(start, 0) + draw(visit, "w1", 1)
        for event in (Cleared(), Cleared(), Choice.QUIT, Choice.LEAVE):
            effects += visit.handle(event, 2)
        assert of_kind(CountPlay, effects) == [CountPlay(name, None, won=False)]


def test_each_player_has_a_round_and_a_score_of_their_own():
    visit = new_visit(players=2)
    visit.handle(StartGame(NORMAL), 0)
    draw(visit, word_of(visit, 1), 2, player=1)
    assert [player.game.wins for player in visit.players] == [0, 1]
    (score,) = of_kind(RecordScore, visit.handle(Choice.QUIT, 3))
    assert score.name == visit.players[1].name != visit.players[0].name


def test_the_core_loads_no_pygame():
    code = "import sys, doodlebox.game.visit; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
