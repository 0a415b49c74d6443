"""What Doodlebox 1.1 stored must open, whole, in every later release.

Never change a file under 1.1/. When a test here fails, teach the reader the old format. The samples
bring a tiny model of ten words, so nothing here rests on the shipped one.
"""

import shutil
from contextlib import closing
from datetime import datetime, time
from pathlib import Path

import numpy as np
import pygame
import pytest
from playwright.sync_api import sync_playwright

from doodlebox.artist.sampling import surprise_at
from doodlebox.artist.weights import unpack
from doodlebox.config.layers import Source, deciding, read_layers
from doodlebox.config.loading import read_settings
from doodlebox.formats.files import read_yaml
from doodlebox.kiosk.desk import BoxDesk
from doodlebox.kiosk.loading import load_any_venue
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.recognition.usual_ink import UsualInk
from doodlebox.sketch.readers import read_all
from doodlebox.storage import pending_restore, recovery, score_reports
from doodlebox.storage.home import DATA
from doodlebox.storage.scores import Board, Scores
from doodlebox.storage.slots import Kind
from doodlebox.storage.staff_choices import Bans
from doodlebox.updating import backup, installer, restoring, self_test
from doodlebox.updating.self_test import run_self_test
from doodlebox.watchdog.preferences import Preferences
from doodlebox_tools.artist import runs
from doodlebox_tools.artist.checkpoint import ArtistCheckpoint, ArtistRecipe
from doodlebox_tools.artist.export import artist_files, left_out
from doodlebox_tools.artist.lessons import Lessons
from doodlebox_tools.fleet.inventory import choose
from doodlebox_tools.training.optimiser import Optimiser

STORED = Path(__file__).with_name("1.1")
RUN = STORED / "artist-run"
ROCKET, DINOSAUR, HOUSE, CAT = (d.sketch for d in read_all([STORED / "drawings.ndjson"]))
DUEL = Board("duel", little=False)


def copied(name, home):
    shutil.copytree(STORED / name, home.root, symlinks=True, dirs_exist_ok=True)
    return home


def loaded(home):
    venue = load_any_venue(home, faults := {})
    assert faults == {}
    return venue


def best(home, board):
    with closing(Scores(home.scores)) as scores:
        return scores.top(board, 9)


@pytest.fixture(params=["a box's folder", "its backup"])
def box(request, home, monkeypatch):
    if request.param == "a box's folder":
        return copied("home", home)
    monkeypatch.setattr(self_test, "self_test_in_child", lambda *_: None)
    with installer.exclusive_installer(home, 0, print) as update:
        restoring.restore(update, STORED / "backup.zip")
    return home


@pytest.fixture
def venue(box):
    return loaded(box)


def test_the_same_versions_are_active_and_pass_the_self_test(box):
    for kind in (Kind.MODEL, Kind.WORDS, Kind.SETTINGS):
        slot, stored = box.slot(kind), STORED / "home" / kind / "good"
        assert (slot.named("good"), slot.on_trial) == (stored.readlink().name, False)
    run_self_test(box, Kind.MODEL, box.model)


def test_the_backups_notes():
    notes = backup.read_notes(STORED / "backup.zip")
    assert (notes.host, notes.box_id, notes.gaps) == ("foyer", "a5e256b9817d", {})


def test_each_layer_of_the_settings(box):
    settings, layers = read_settings(box), read_layers(box)
    assert [layer.source for layer in layers] == [Source.OWN, Source.SENT, Source.INVENTORY]
    assert (settings.display.rotation, settings.display.lies_flat) == (90, True)
    assert settings.game.modes == ("normal", "duel", "you-guess", "teach-me")
    assert settings.hours == {
        "monday": (time(10), time(12), time(14), time(17)),
        "friday": (time(10), time(1)),
    }
    assert (settings.staff.pin, settings.words.block) == ("0170", ("spider", "snake"))
    assert (settings.theme.title, settings.theme.titles) == ("Museum", {"ja": "はくぶつかん"})
    assert settings.souvenir.page == "https://museum.example/souvenir.html"
    assert settings.learning.from_visitors
    assert (settings.sound.volume, settings.game.round_seconds) == (25, 30)
    assert deciding(layers, "sound.volume") == layers[-1:]


def test_the_inventorys_settings_for_a_group_and_a_box():
    foyer, attic, annex = (listed.settings for listed in choose(STORED / "fleet.yaml", []))
    assert (foyer.sound.volume, foyer.game.round_seconds) == (25, 30)
    assert (attic.sound.volume, annex) == (10, None)


def test_a_languages_plurals(venue):
    polish = venue.languages[1]
    said = [polish.text("in_minutes", number=number) for number in (1, 3, 5, 22)]
    assert (polish.locale, said) == ("pl", ["minuta", "3 minuty", "5 minut", "22 minuty"])


def test_a_pack_of_pictures_limits_no_prompts(venue):
    assert 'fill="gold"' in venue.pictures["sun"].read_text()
    assert {"sun", "cat", "house"} < set(venue.vocabulary.prompts)


def test_the_bans_and_the_choice_of_a_newer_mode(box, venue):
    chosen = Preferences(box, venue.settings)
    assert (chosen.mode, chosen.volume) == ("duel", 30)
    assert "bicycle" in venue.vocabulary.blocked


def test_the_measure_of_likeness(venue):
    recognizer, likeness = venue.recognizer, venue.recognizer.likeness
    assert (likeness.usual, likeness.rare) == pytest.approx((-0.0996, 0.5071), abs=1e-4)
    rocket, *others = (likeness.place(recognizer.embed(s, True)) for s in (ROCKET, HOUSE, CAT))
    assert likeness.between(rocket, np.array(others)) == pytest.approx([0.26, -0.27], abs=0.05)


def test_the_usual_ink(venue):
    bundle = venue.recognizer.bundle.with_files({"ink.json": (STORED / "ink.json").read_bytes()})
    assert UsualInk.of(bundle).words == {"cat": 5.25, "sun": 4.5}


def test_the_taught_words(venue):
    book, (english, polish, japanese) = venue.recognizer.book, venue.languages
    found = [(w.word, len(book.examples_of(w)), w.points, w.picture_is_given) for w in book.words]
    assert found == [("dinosaur", 4, 33.25, False), ("rocket", 3, 35, True)]
    assert {"dinosaur", "rocket"} < set(venue.vocabulary.prompts)
    assert english.words["rocket"] == ("rocket", "a rocket")
    assert (polish.noun("rocket"), japanese.noun("rocket")) == ("rakieta", "ロケット")
    rocket = pygame.image.load(venue.pictures["rocket"])
    assert rocket.get_at(rocket.get_rect().center) == pygame.Color("red")
    assert venue.pictures["dinosaur"].read_text().count("<svg") == 1
    uncorrected = Recognizer(venue.recognizer.bundle.folder, book)
    assert [uncorrected.guess(sketch)[0].label for sketch in (HOUSE, CAT)] == ["house", "cat"]
    beliefs = [dict(uncorrected.guess(sketch, 12))["dinosaur"] for sketch in (DINOSAUR, HOUSE)]
    assert beliefs[0] > 100 * beliefs[1]


def test_the_earlier_taught_words_can_be_gone_back_to(home):
    slot = copied("home", home).slot(Kind.WORDS)
    slot.switch_to_previous()
    assert [taught.word for taught in loaded(home).recognizer.new_words] == ["rocket"]


def test_what_was_learned_from_visitors(home):
    recognizer = loaded(copied("home", home)).recognizer
    kept, likeness = recognizer.correction, recognizer.likeness
    assert kept.counts.tolist() == [43, 27, 29, 29, 23, 34, 33, 26, 27, 34]
    assert (kept.played, kept.won, kept.won_without, kept.dropped) == (306, 287, 298, 1)
    assert kept.hurdle == pytest.approx(-0.3926, abs=1e-4)
    likenesses = kept.likenesses(likeness.place(recognizer.embed(CAT, True)), likeness)
    assert likenesses[recognizer.labels.index("cat")] == pytest.approx(1.36, abs=0.05)


def test_the_artist(venue):
    artist, corner = venue.artist, np.array([[[0, 10, 10], [0, 80, 10], [1, 80, 80], [0, 10, 80]]])
    assert artist.known_words == ("house", "sun")
    surprises = [surprise_at(artist.load(), word, corner).sum() for word in range(3)]
    assert surprises == pytest.approx([71.74, 77.64, 73.63], abs=0.02)  # the last is any word
    assert not artist.draw("sun", 1).is_blank


def test_an_artists_training_run():
    words, recipe = ["bicycle", "house", "sun"], read_yaml(RUN / "recipe.yaml", ArtistRecipe)
    state = runs.starting_state(recipe, words, RUN, None)
    assert (state.steps, state.seen, state.curve[-1].drawings) == (703, 2392, 2392)
    network = state.network()
    optimiser = Optimiser(network, recipe, network.hidden_matrices())
    optimiser.restore(state.optimiser)
    assert optimiser.state()[1]["state"][0]["step"] == 703
    lessons = Lessons.load(RUN / runs.LESSONS_FILE)
    assert (lessons.words.tolist(), np.bincount(lessons.labels).tolist()) == (words, [11] * 3)
    assert (lessons.lengths.sum(), len(lessons.xy), lessons.lifts.sum()) == (1214, 1214, 242)


def test_an_artists_checkpoint_is_exported_as_it_was():
    state = ArtistCheckpoint.load(RUN / "float.pt")
    files = artist_files(state, left_out(RUN / "without.yaml", state.words))
    now, then = (
        unpack(content)
        for content in (files["artist.npz"], (STORED / "home/model/good/artist.npz").read_bytes())
    )
    assert now.keys() == then.keys()
    assert all(np.allclose(now[name], then[name], atol=0.02) for name in then)


def test_the_visits_and_dated_words_are_read_and_added_to(box):
    assert best(box, DUEL) == [(("owl", 42), 70, 70)]
    assert best(box, Board("you-guess", little=True)) == [(("fish", 5), 55, 55)]
    with closing(Scores(box.scores)) as scores:
        scores.count_visit(80, datetime(2027, 2, 1))
        scores.count("duel", "English", "house", True, datetime(2027, 2, 1, 10), little=True)
        assert (scores.fault, recovery.warnings(box.root)) == (None, {})
    counts = score_reports.counts(box.scores, datetime(2027, 2, 1).date(), None)
    assert {table: [tuple(row.values()) for row in rows] for table, rows in counts.items()} == {
        "plays": [
            ("2027-02-01", 10, "duel", "English", 3, 2),
            ("2027-02-02", 15, "normal", "Polski", 1, 1),
            ("2027-02-02", 15, "you-guess", "Polski", 1, 1),
        ],
        "words": [("house", 3, 2), ("rocket", 1, 1)],
        "little_words": [("house", 2, 1), ("rocket", 1, 1)],
        "visits": [("2027-02-01", 1, 3, 250), ("2027-02-02", 3, 1, 200)],
    }


def test_the_spare_copies_stand_in(home):
    copied("home", home)
    for path in (home.scores, home.bans, home.choices, home.newer_choices):
        path.unlink()
    chosen = Preferences(home, read_settings(home))
    assert (chosen.mode, chosen.volume, Bans.load(home.bans).words) == ("duel", 30, ("bicycle",))
    assert best(home, DUEL) == [(("owl", 42), 70, 70)]


def test_the_first_runs_next_question(home):
    assert BoxDesk(copied("home", home)).first_run_step == "languages"


@pytest.mark.parametrize("passes", [True, False])
def test_a_restore_in_progress_is_finished_or_undone(home, passes):
    slot = copied("home-in-restore", home).slot(Kind.SETTINGS)
    (slot.confirm if passes else slot.go_back)(slot.named("current"))
    pending_restore.settle(home)
    settings = read_settings(home)
    found = (settings.theme.title, settings.sound.volume, Bans.load(home.bans).words)
    assert found == (("Restored", 15, ("cat",)) if passes else ("Doodlebox", 95, ()))
    assert (len(best(home, DUEL)), pending_restore.is_pending(home)) == (passes, False)


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")
def test_a_souvenir_link_still_shows_its_drawing():
    digits = (STORED / "souvenir.txt").read_text().strip().partition("#")[2]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        page.goto(f"{(DATA / 'souvenir.html').as_uri()}#{digits}")
        marks = ("fill='#fffaf0'", "fill='#ffd83b'", "stroke='#58c25c'", "stroke='#25234a'")
        assert [page.locator(f"#picture [{mark}]").count() for mark in marks] == [1, 1, 1, 5]
        assert page.inner_text("h1") == "Maison, 家"
        fill = page.locator("#picture [fill='#ffd83b']").bounding_box()
        assert fill["width"] / fill["height"] == pytest.approx(60 / 45, abs=0.02)
