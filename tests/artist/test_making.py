import io
import json
import sys
import zipfile
from types import SimpleNamespace

import numpy as np
import pytest
from typer.testing import CliRunner

from doodlebox.artist.artist import Artist
from doodlebox.artist.weights import CARD_FILE, WEIGHTS_FILE
from doodlebox.errors import DoodleboxError
from doodlebox.kiosk.loading import load_venue
from doodlebox.recognition.bundle import MANIFEST_FILE, Bundle
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.sketch import binary
from doodlebox.sketch.doodles import doodle
from doodlebox.storage.slots import Kind
from doodlebox.updating import backup
from doodlebox.updating.contents import contents
from doodlebox.updating.staging import stage
from doodlebox_tools.__main__ import app
from doodlebox_tools.artist import copies, evaluation
from doodlebox_tools.artist.checkpoint import ArtistCheckpoint, ArtistRecipe
from doodlebox_tools.artist.export import artist_for
from doodlebox_tools.artist.lessons import choose_lessons
from doodlebox_tools.data.corpus import Corpus


def tool(*arguments):
    done = CliRunner().invoke(app, ["artist", *map(str, arguments)], catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


def shelve(folder, word, *doodles):
    folder.mkdir(exist_ok=True)
    (folder / f"{word}.bin").write_bytes(b"".join(binary.encode(doodle(d)) for d in doodles))


def test_lessons_hold_no_drawing_of_something_else_and_none_held_out(tmp_path):
    shelve(tmp_path, "house", *["house"] * 2, *["house", "sun"] * 4)
    lessons = choose_lessons(Corpus([tmp_path]), Recognizer(), ArtistRecipe(kept=1))
    assert len(lessons.labels) == 4
    assert lessons.lifts.sum() == 4 * len(doodle("house").starts)


def test_a_word_with_no_good_drawing_is_named(tmp_path):
    shelve(tmp_path, "giraffe", *["sun"] * 5)
    with pytest.raises(DoodleboxError, match="no drawing of giraffe is both well recognised"):
        choose_lessons(Corpus([tmp_path]), Recognizer(), ArtistRecipe())


def test_a_run_learns_only_prompts_resumes_and_can_be_trained_on_from(data, tmp_path):
    more, run, recipe = tmp_path / "more", tmp_path / "run", tmp_path / "recipe.yaml"
    for word in ("rifle", "hot dog", "cat"):
        shelve(more, word, *["cat"] * 5)
    recipe.write_text("shape: {layers: 1, width: 16, heads: 1, hidden: 16}\nbatch_points: 64")
    tool("train", data, "--out", run, "--recipe", recipe, "--minutes", 0.001)
    first = ArtistCheckpoint.load(run / "float.pt")
    longer = first.elapsed_s / 60 + 0.002
    tool("train", data, "--out", run, "--recipe", recipe, "--minutes", longer)
    assert ArtistCheckpoint.load(run / "float.pt").steps > first.steps > 0
    with pytest.raises(DoodleboxError, match="a run with other words"):
        tool("train", data, more, "--out", run, "--recipe", recipe)
    with pytest.raises(DoodleboxError, match="the list of prompts does not know 'rifle'"):
        tool("train", more, "--out", tmp_path / "x", "--word", "rifle")

    start = ("--start-from", run / "float.pt", "--minutes", 0.001)
    tool("train", data, more, "--out", tmp_path / "next", *start)
    later = ArtistCheckpoint.load(tmp_path / "next/float.pt")
    assert (later.words, later.recipe.shape) == (["cat", "house", "sun"], first.recipe.shape)


def test_export_changes_only_the_checksums_and_can_leave_words_out(home, checkpoint, plain):
    saved, without = plain.parent / "float.pt", plain.parent / "left-out.yaml"
    checkpoint.save(saved)
    without.write_text("words: [House]")
    before = json.loads((plain / MANIFEST_FILE).read_text())
    tool("export", saved, plain, "--without", without)
    after = json.loads((plain / MANIFEST_FILE).read_text())
    assert after["sha256"].keys() - before["sha256"].keys() == {CARD_FILE, WEIGHTS_FILE}
    assert after | {"sha256": None} == before | {"sha256": None}
    venue = load_venue(home, plain)
    artist = Artist.of(venue.recognizer, venue.vocabulary)
    assert artist.words == ["sun"]
    assert venue.recognizer.guess(artist.draw("sun", 0))[0].label == "sun"

    tool("export", saved, plain, "--without", without)
    assert json.loads((plain / MANIFEST_FILE).read_text()) == after


def test_a_new_recogniser_keeps_its_folders_artist(bundle):
    files = Bundle.open(bundle).files
    assert artist_for(bundle) == {name: files[name] for name in (CARD_FILE, WEIGHTS_FILE)}


def test_it_travels_with_an_update_and_a_backup(home, bundle):
    slot = home.slot(Kind.MODEL)
    version = stage(Kind.MODEL, slot, contents(Kind.MODEL, bundle))
    (slot.root / "good").symlink_to(slot.store / version)
    backup.save(home, saved := io.BytesIO())
    with zipfile.ZipFile(saved) as archive:
        for name in (CARD_FILE, WEIGHTS_FILE):
            assert archive.read(f"model/{name}") == (bundle / name).read_bytes()


def test_a_copy_is_found_at_any_size(data):
    corpus = Corpus([data])
    drawn = {"sun": [corpus.training_drawing(1, 7).fitted(5j, 3).resampled(0.01), doodle("cat")]}
    copy, other = copies.nearest_distances(drawn, corpus)[copies.ARTIST]
    assert copy < 0.5 < 10 < other


def test_giving_nothing_counts_as_a_miss():
    tile = (doodle("sun"), 0)
    attempts = {"a": [tile, None], "c": [tile], "d": [tile]}
    figures = evaluation.judged(attempts, lambda _: ["a", "b", "c"])
    assert [figures[key] for key in ("attempts", "none", "top1", "top3")] == [4, 25, 25, 50]


def test_measuring_fills_the_card_and_the_sheets(data, bundle, tmp_path, monkeypatch):
    race = SimpleNamespace(peer_ranker=lambda *_: lambda _: ["sun", "cat", "house"])
    monkeypatch.setitem(sys.modules, "doodlebox_tools.measuring.race", race)
    card, out = tmp_path / "card.md", tmp_path / "sheets"
    places = ("--peer", tmp_path, "--trained-on", data, "--out", out, "--card", card)
    text = tool("measure", data, "--validation", "--count", 2, "--model", bundle, *places, "--json")
    figures = json.loads(text)
    assert figures["named"][evaluation.DRAWN]["top1"] == 50
    assert np.isfinite(figures["costs"]["memory_mb"])
    assert "| drawn from the word | 4 | 0.0 | 50.0 | 100.0 |" in card.read_text()
    assert {path.name for path in out.iterdir()} == {"drawn-1.png", "finished-1.png"}
