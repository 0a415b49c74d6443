"""What Doodlebox 1.0 stored must open, whole, in every later release.

Never change a file under 1.0/. When a test here fails, teach the reader the old format.
"""

import io
import json
import shutil
from contextlib import closing
from datetime import datetime, time
from pathlib import Path

import pygame
import pytest

from doodlebox.config.themes import readable
from doodlebox.formats.files import read_yaml
from doodlebox.kiosk.loading import load_any_venue, settings_in_force
from doodlebox.recognition.bundle import AVERAGES_FILE
from doodlebox.sketch.readers import read_all
from doodlebox.storage import recovery, score_reports
from doodlebox.storage.scores import Board, Scores
from doodlebox.storage.slots import Kind
from doodlebox.updating import backup, installer, restoring, self_test
from doodlebox.updating.self_test import run_self_test
from doodlebox.watchdog.preferences import Preferences
from doodlebox_tools.fleet.inventory import choose
from doodlebox_tools.gallery.captions import read_captions
from doodlebox_tools.lab.trial import Trial
from doodlebox_tools.training import runs
from doodlebox_tools.training.ensemble import Member
from doodlebox_tools.training.optimiser import Optimiser
from doodlebox_tools.training.recipe import Recipe

STORED = Path(__file__).with_name("1.0")
WORDS = ["bicycle", "cat", "house", "sun"]
SKETCHES = [drawing.sketch for drawing in read_all([STORED / "drawings.ndjson"])]


@pytest.fixture(params=["a box's folder", "its backup"])
def box(request, home, monkeypatch):
    if request.param == "its backup":
        monkeypatch.setattr(self_test, "self_test_in_child", lambda *_: None)
        with installer.exclusive_installer(home, 0, print) as update:
            restoring.restore(update, STORED / "backup.zip")
    else:
        shutil.copytree(STORED / "home", home.root, symlinks=True, dirs_exist_ok=True)
    return home


@pytest.fixture
def venue(box):
    venue = load_any_venue(box, faults := {})
    assert faults == {}
    return venue


def test_the_same_versions_are_active_and_pass_the_self_test(box):
    for kind in set(backup.KINDS) - {Kind.WORDS}:  # which 1.0 does not have
        slot, stored = box.slot(kind), STORED / "home" / kind / "good"
        assert (slot.named("good"), slot.on_trial) == (stored.readlink().name, False)
    run_self_test(box, Kind.GALLERY, box.slot(Kind.GALLERY).folder())


def test_the_model(venue):
    recognizer, bundle = venue.recognizer, venue.recognizer.bundle
    best = [recognizer.guess(sketch)[0] for sketch in SKETCHES]
    assert best == [(word, pytest.approx(0.999, abs=0.005)) for word in WORDS]
    one_wheel = recognizer.guess(SKETCHES[0].strokes()[:1])[0]  # less sure, so a change shows
    assert one_wheel == ("sun", pytest.approx(0.93, abs=0.05))
    cat = bundle.manifest.words["cat"]
    assert (cat.strokes.mean, cat.score.mean, cat.score_deciles[0]) == (12, 0.9992, 0.9981)
    assert pygame.image.load(io.BytesIO(bundle.files[AVERAGES_FILE])).get_size() == (960, 48)


def test_the_settings(venue, box):
    settings, _, fault = settings_in_force(box)
    assert (venue.settings.theme, fault) == (readable(settings.theme), None)  # its theme is weak
    expected = {
        "display": {
            "size": (800, 480),
            "fullscreen": True,
            "rotation": 270,
            "brightness": 90,
            "idle_brightness": 30,
        },
        "theme": {
            "title": "Musée",
            "logo": venue.source.with_name("logo.svg"),
            "font": None,
            "background": "#101010",
            "paper": "#202020",
            "ink": "#303030",
            "accent": "#404040",
            "highlight": "#505050",
            "success": "#606060",
            "warning": "#707070",
        },
        "game": {
            "modes": ("normal", "arcade", "in-time"),
            "default_mode": "arcade",
            "little_ones": True,
            "little_ones_seconds": 90,
            "round_seconds": 30,
            "normal_rounds": 4,
            "in_time_seconds": 120,
            "idle_seconds": 60,
            "visit_minutes": 5,
        },
        "words": {"block": ("spider",), "unblock": ("sword",)},
        "sound": {"volume": 55, "speech": False},
        "model": {"backend": "cpu"},
        "gpio": {
            "buttons": {"start": 17, "mode": 27, "clear": 22, "skip": 23, "staff": 24},
            "leds": {"start": 5, "mode": 6, "confidence": 12, "time": 13, "fault": 16},
        },
        "staff": {"pin": "0170"},
    }
    for section, values in expected.items():
        assert {key: getattr(getattr(settings, section), key) for key in values} == values
    assert settings.hours == {"monday": "closed", "tuesday": (time(9, 30), time(17))}


def test_the_languages(venue):
    dutch, _, whole = venue.languages
    assert (dutch.name, dutch.espeak_voice, dutch.piper_voice) == (
        "Nederlands",
        "nl",
        "nl_NL-pim-medium",
    )
    assert (dutch.text("draw", "cat"), dutch.noun("cat")) == ("Teken een kat!", "kat")
    assert (whole.text("draw", "cat"), whole.noun("zigzag")) == ("DRAW A CAT!", "ZIGZAG")


def test_the_word_pack_less_the_bans(venue):
    assert sorted(venue.vocabulary.prompts) == ["cat", "sun"]
    assert "house" in venue.vocabulary.blocked
    assert venue.pictures["sun"] == venue.source.with_name("sun.svg")


def test_the_staffs_choices(box, venue):
    chosen = Preferences(box, venue.settings)
    assert (chosen.mode, chosen.volume) == ("in-time", 30)


def test_the_picture_index(venue):
    hits = [venue.gallery.search(sketch, 1)[0] for sketch in SKETCHES]
    assert [hit.path for hit in hits] == [f"hall/{word}.png" for word in WORDS]
    assert (hits[1].title, hits[1].room, venue.gallery.note) == ("Chat, été", "Room 12", None)
    assert pygame.image.load(io.BytesIO(hits[1].thumbnail)).get_size() == (63, 77)


def test_the_scores_and_counts_are_read_and_added_to(box):
    normal, little = Board("normal", False), Board("in-time", True)
    with closing(Scores(box.scores)) as scores:
        assert scores.top(normal, 9) == [(("owl", 42), 150, 150), (("cat", 7), 120, 120)]
        assert scores.top(little, 9, datetime(2027, 1, 3)) == [(("fish", 5), 9, 210)]
        assert score_reports.unhide_scores(box.scores) == 1
        assert scores.top(normal, 1) == [(("dog", 3), 999, 999)]
        scores.count("normal", "English", "house", True, datetime(2027, 1, 2, 10))
        assert (scores.fault, recovery.warnings(box.root)) == (None, {})
    columns = ("day", "hour", "mode", "language", "rounds", "wins")
    assert [tuple(row[name] for name in columns) for row in score_reports.plays(box.scores)] == [
        ("2027-01-02", 10, "normal", "English", 3, 2),
        ("2027-01-03", 15, "in-time", "Français", 1, 1),
        ("2027-01-03", 16, "free", "English", 1, 0),
    ]
    assert score_reports.words(box.scores) == [{"word": "house", "rounds": 4, "wins": 3}]
    assert score_reports.totals(box.scores) == {"normal": (3, 2), "in-time": (1, 1), "free": (1, 0)}


def test_the_inventory():
    assert [(b.name, b.host, b.groups, b.canary) for b in choose(STORED / "fleet.yaml", [])] == [
        ("foyer", "ops@foyer.example", ("ground",), True),
        ("attic", "ssh://ops@attic.example:2222", ("upstairs", "dinosaurs"), False),
        ("annex", "annex", (), False),
    ]


def test_the_captions():
    captions = read_captions(STORED / "captions.csv", ["hall/cat.png", "hall/sun.png"], pytest.fail)
    assert {path: (c.title, c.room, c.keywords) for path, c in captions.items()} == {
        "hall/cat.png": ("Chat, été", "Room 12", ("cat", "pet")),
        "hall/sun.png": ("The sun", "Roof", ()),
    }


def test_a_training_run_with_its_recipe():
    recipe = read_yaml(STORED / "run/recipe.yaml", Recipe)
    state = runs.starting_state(recipe, WORDS, STORED / "run", None)
    assert (state.seen, state.progress, state.curve[-1].drawings) == (3200, 1, 3200)
    optimiser = Optimiser(state.network(), recipe)
    optimiser.restore(state.optimiser)
    assert optimiser.state()[1]["state"][0]["step"] == 100
    beliefs = Member.load(STORED / "run/state.pt", WORDS).probabilities(SKETCHES, exact=True)
    assert [WORDS[p.argmax()] for p in beliefs] == WORDS


def test_a_sweeps_result():
    text = (STORED / "run/trial.json").read_text()
    assert Trial.model_validate_json(text).model_dump(exclude_unset=True) == json.loads(text)
