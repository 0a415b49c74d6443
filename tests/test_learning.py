import json

import numpy as np
import pytest

from doodlebox import DoodleboxError, Recognizer
from doodlebox.game.events import Choice
from doodlebox.game.judging import FIRST_THRESHOLD
from doodlebox.kiosk.app import Kiosk
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.loading import load_any_venue
from doodlebox.kiosk.services import Services
from doodlebox.recognition import learner as learning
from doodlebox.recognition.correction import Correction
from doodlebox.recognition.learner import Learner, forget_visitors
from doodlebox.recognition.likeness import unit
from doodlebox.recognition.sifting import ROUNDS_A_VISIT, VISITS_A_WORD, Seen, Sieve, passes
from doodlebox.sketch.readers import read_all
from playing import draw, recognizer
from teaching import drawings_file

ON = "learning: {from_visitors: yes}"


@pytest.fixture
def learner(home):
    return Learner(Recognizer(), home.learned)


def rounds(count, labels=range(5), p=0.6 * FIRST_THRESHOLD, seed=0):
    """Each word has a look of its own, and the model just fails to pass it."""
    rng, width = np.random.default_rng(seed), recognizer().likeness.projection.shape[1]
    looks = unit(np.random.default_rng(99).normal(size=(len(recognizer().labels), width)))
    for label in np.resize(labels, count):
        beliefs = np.full(len(looks), 1e-6, np.float32)
        beliefs[[label, -1]] = p, 1 - p
        place = unit(0.5 * looks[label] + unit(rng.normal(size=width)))
        yield Seen(np.array(label), beliefs, place.astype(np.float32))


def feed(learner, heard):
    for seen in heard:
        learner.take([seen])


def test_it_wins_rounds_that_the_model_lost_and_lets_no_wrong_word_win(learner, home):
    feed(learner, rounds(200))
    kept, new = Learner(Recognizer(), home.learned).kept, Seen.stacked(rounds(50, seed=1))
    passed = passes(kept.applied(new.p, kept.likenesses(new.place, recognizer().likeness)))
    is_own = new.label[:, None] == np.arange(5)
    assert passed[:, :5][is_own].mean() > 0.9
    assert not passed[:, :5][~is_own].any()
    assert (kept.played, kept.won_without) == (150, 0)
    assert kept.won > 120


def test_nothing_is_written_before_fifty_rounds_nor_of_a_word_that_few_have_drawn(learner, home):
    feed(learner, [*rounds(VISITS_A_WORD - 1, [7], seed=1), *rounds(49)])
    assert not home.learned.exists()
    feed(learner, rounds(1, seed=2))
    assert learner.kept.words.tolist() == [0, 1, 2, 3, 4]
    assert not learner.kept.sums[7].any()


def test_one_visit_one_design_and_implausible_drawings_teach_next_to_nothing():
    def waiting(visits):
        sieve = Sieve(recognizer().likeness)
        for visit in visits:
            sieve.take(visit)
        return sum(map(len, sieve._waiting.values()))

    assert waiting([rounds(500, range(100))]) == ROUNDS_A_VISIT
    assert waiting([rounds(500, [3])]) == 1
    assert waiting([list(rounds(1))] * 500) == 1
    assert waiting([seen] for seen in rounds(100, p=1e-5)) == 0


def test_a_correction_that_lets_wrong_words_win_is_dropped(learner, monkeypatch):
    monkeypatch.setattr(Correction, "applied", lambda self, p, likenesses: p + 0.01)
    feed(learner, rounds(50))
    assert (learner.kept.dropped, learner.kept.counts.sum()) == (1, 0)


def test_a_correction_that_fails_the_self_test_is_dropped(learner, monkeypatch):
    def check_model(trial):
        raise DoodleboxError(f"{len(trial.correction.words)} words fail")

    monkeypatch.setattr(learning, "check_model", check_model)
    feed(learner, rounds(50))
    assert (learner.kept.dropped, learner.kept.counts.sum()) == (1, 0)


def test_an_undo_from_outside_reaches_a_running_box(home):
    learner = Learner(model := Recognizer(), home.learned)
    feed(learner, rounds(90))
    forget_visitors(home.learned)
    feed(learner, rounds(20, seed=1))
    assert model.correction is None


def test_another_model_starts_afresh_and_the_first_keeps_its_own(learner, home):
    feed(learner, rounds(50))
    other = Recognizer()
    other.bundle = other.bundle.with_files({"model.tflite": b"another"})
    assert not Learner(other, home.learned).kept.counts.any()
    assert Learner(Recognizer(), home.learned).kept.counts.any()


def test_it_is_off_by_default_and_a_damaged_correction_costs_only_itself(learner, home):
    feed(learner, rounds(50))
    assert load_any_venue(home, {}).recognizer.correction is None
    home.own_settings.write_text(ON)
    assert load_any_venue(home, {}).recognizer.correction
    next(home.learned.iterdir()).write_bytes(b"PK\x03\x04")
    assert load_any_venue(home, faults := {}).learner is None
    assert "--undo" in faults["learning"]


def test_the_kiosk_hands_over_a_visits_own_drawings_when_it_ends(home):
    home.own_settings.write_text(ON)
    heard, venue = [], load_any_venue(home, {})
    player = Robot(Kiosk(venue, Layout(800, 480), Services(hear_visit=heard.extend)))
    for word, is_helped in (("cat", False), ("fish", True)):
        played = player.ask(word).round
        draw(player, word)
        played.is_helped = is_helped
        player.kiosk.send(Choice.NEXT)
    player.kiosk.send(Choice.LEAVE)
    assert [word for word, _ in heard] == ["cat"]
    assert venue.recognizer.guess(heard[0][1])[0].label == "cat"


def test_replay_learns_only_when_asked_and_allowed(doodlebox, home, tmp_path, quickdraw):
    drawings = tmp_path / "house.ndjson"

    houses = [drawing.sketch for drawing in read_all([quickdraw / "test/house.bin"])]
    drawings_file(drawings, houses, "house")
    assert "from_visitors" in doodlebox("replay", drawings, "--learn").stderr
    home.own_settings.write_text(ON)
    doodlebox("replay", drawings)
    assert not home.learned.exists()
    doodlebox("replay", drawings, "--learn")
    assert json.loads(doodlebox("learned", "--json").stdout)["rounds"] == 50
    assert json.loads(doodlebox("learned", "--undo", "--json").stdout)["rounds"] == 0
