import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from doodlebox import DoodleboxError, Recognizer
from doodlebox.__main__ import app
from doodlebox.game import judging
from doodlebox.game.round import Outcome
from doodlebox.ipc.compatibility import safe_for_1_0
from doodlebox.ipc.protocol import Beat
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.automation.tour import tour_kiosk
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.loading import load_any_venue, load_venue
from doodlebox.languages.language import load_language
from doodlebox.languages.naming import forms_of
from doodlebox.recognition.bundle import LIKENESS_FILE, Bundle, checksums
from doodlebox.recognition.lessons import lesson
from doodlebox.sketch.doodles import WORDS, doodle
from doodlebox.sketch.readers import Drawing
from doodlebox.storage.home import DATA, SHIPPED_MODEL, Home
from doodlebox.storage.slots import Kind
from doodlebox.storage.word_book import WordBook, as_kept
from doodlebox.updating import installer, self_test
from picturing import inked
from playing import recognizer, texts
from teaching import creature, creatures_file, drawings_file


@pytest.fixture
def run(monkeypatch):
    """The command, with its self-tests in this process."""
    for module in (installer, self_test):
        monkeypatch.setattr(module, "self_test_in_child", self_test.run_self_test)
    return lambda *words: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def taught(run, tmp_path):
    return run("teach", "boatcycle", creatures_file(tmp_path, "boatcycle"))


def listed(run):
    return {w["word"]: w for w in json.loads(run("teach", "--list", "--json").stdout)["words"]}


def test_the_real_command_teaches_and_guess_replay_and_the_library_know_it(doodlebox, tmp_path):
    done = doodlebox("teach", "boatcycle", creatures_file(tmp_path, "boatcycle"))
    assert (done.returncode, done.stderr) == (0, "")
    unseen = creatures_file(tmp_path, "boatcycle", [50])
    assert doodlebox("guess", unseen).stdout.startswith("boatcycle")
    assert "won" in doodlebox("replay", unseen).stdout
    assert Recognizer().guess(creature("boatcycle", 51))[0].label == "boatcycle"
    assert "boatcycle" not in Recognizer(SHIPPED_MODEL).labels


def test_guess_many_agrees_with_guess_on_a_taught_word(taught):
    box, drawings = Recognizer(), [creature("boatcycle", seed) for seed in range(50, 70)]
    assert list(box.guess_many(drawings)) == [box.guess(drawing) for drawing in drawings]


def test_a_folder_of_pictures_teaches_a_word(run, tmp_path):
    (folder := tmp_path / "photos").mkdir()
    for seed in range(10):
        inked(creature("boatcycle", seed), 256, 4).save(folder / f"{seed}.png")
    run("teach", "boatcycle", folder)
    assert Recognizer().guess(creature("boatcycle", 51))[0].label == "boatcycle"


def test_other_drawings_keep_their_words_and_do_not_win_it(taught):
    box = Recognizer()
    for word in WORDS:
        assert box.guess(doodle(word))[0].label == recognizer().guess(doodle(word))[0].label
    beliefs = [box.probabilities(doodle(w))[-1] for w in WORDS if w not in ("sailboat", "bicycle")]
    assert max(beliefs) < judging.FIRST_THRESHOLD


def test_it_is_asked_spoken_and_explained(taught, home):
    venue = load_venue(home)
    assert "boatcycle" in venue.vocabulary.prompts
    assert venue.pictures["boatcycle"].read_text().startswith("<svg")
    player = Robot(tour_kiosk(venue, Layout(800, 480)))
    played = player.ask("boatcycle").round
    assert "Draw a boatcycle!" in texts(player)
    player.draw(Drawing(creature("boatcycle", 60)))
    player.wait(2.5)
    assert played.outcome is Outcome.WON
    player.tap("explain")
    player.tap("average_tab")
    assert any("10 of them" in text for text in texts(player))


def test_teaching_again_adds_examples_and_names_and_check_lists_the_rest(taught, run, tmp_path):
    more = creatures_file(tmp_path, "boatcycle", range(8, 12))
    run("teach", "Boatcycle", more, "--name", "ES=un barcociclo")
    word = listed(run)["boatcycle"]
    assert (word["examples"], word["names"]["es"]) == (12, ["barcociclo", "un barcociclo"])
    warning = run("config", "check").stderr
    assert "--name fr=" in warning
    assert "--name es=" not in warning
    run("teach", "boatcycle", more, "--afresh")
    assert listed(run)["boatcycle"] == word | {"examples": 4}


def test_a_name_that_no_font_can_draw_is_reported(taught, run, home):
    run("teach", "boatcycle", "--name", "es=船车")
    assert load_venue(home).undrawable is None
    run("teach", "boatcycle", "--name", "es=船\U00013000")
    assert "taught word boatcycle: no font has \U00013000" in load_venue(home).undrawable


def test_a_given_picture_stays_when_examples_are_added(taught, run, home, tmp_path):
    run("teach", "boatcycle", "--picture", DATA / "pictures/cat.svg")
    run("teach", "boatcycle", creatures_file(tmp_path, "boatcycle", [20]))
    assert load_venue(home).pictures["boatcycle"].read_bytes().startswith(b"\x89PNG")


def test_forgetting_can_be_rolled_back(taught, run):
    assert run("teach", "--forget", "boatcycle").stdout.startswith("boatcycle is forgotten; ")
    assert not listed(run)
    run("words", "rollback")
    assert set(listed(run)) == {"boatcycle"}


def test_it_warns_of_examples_that_disagree_or_look_like_a_known_word(run, tmp_path):
    mixed = drawings_file(tmp_path / "mixed.ndjson", map(doodle, WORDS))
    assert f"disagree; the least alike are {mixed}: line " in run("teach", "thing", mixed).stderr
    cat = doodle("cat")
    cats = [cat.moved_to(cat.points + cat.points.real * n / 20) for n in range(10)]
    assert "look like cat" in run("teach", "lynx", drawings_file(mixed, cats)).stderr


@pytest.mark.parametrize(
    ("word", "seeds", "options", "cause"),
    [
        ("Cat", range(3), [], "knows cat already"),
        ("x", [1, 1, 1], [], "1 different drawing;"),
        ("x", range(201), [], "over 200 different drawings; give 3 to 200"),
        ("IMG_1.JPG", range(3), [], "name the word first"),
        ("/", range(3), [], "name the word first"),
        ("x" * 41, range(3), [], "1 to 40 letters"),
        ("x", range(3), ["--name", "xx=y"], "does not know 'xx'; use one of .*es, "),
        ("x", range(3), ["--name", "y"], "write it as"),
    ],
)
def test_bad_lessons_are_refused(run, tmp_path, word, seeds, options, cause):
    with pytest.raises(DoodleboxError, match=cause):
        run("teach", word, creatures_file(tmp_path, "boatcycle", seeds), *options)
    assert not listed(run)


def test_a_word_that_the_shell_split_is_named(run, tmp_path):
    with pytest.raises(DoodleboxError, match='in quotes, as "space shuttle"'):
        run("teach", "space", "shuttle", tmp_path)
    with pytest.raises(DoodleboxError, match='put "hot dog" in quotes'):
        run("ban", "cat", "hot", "dog")


def test_a_blank_example_is_named(run, tmp_path, caplog):
    (blank := tmp_path / "blank.json").write_text('{"drawing": []}')
    run("teach", "boatcycle", blank, creatures_file(tmp_path, "boatcycle", range(3)))
    assert f"{blank}: line 1: no lines found in it, so it is left out" in caplog.messages
    assert listed(run)["boatcycle"]["examples"] == 3


def test_a_pack_points_to_teaching_and_then_keeps_its_word_from_being_forgotten(
    run, home, tmp_path
):
    (home.root / "pack.yaml").write_text("words: [boatcycle, cat]")
    home.own_settings.write_text("words: {packs: pack.yaml}")
    with pytest.raises(DoodleboxError, match="doodlebox teach"):
        load_venue(home)
    for word in ("boatcycle", "fishflower"):
        run("teach", word, creatures_file(tmp_path, word))
    assert set(load_venue(home).vocabulary.prompts) == {"boatcycle", "cat", "fishflower"}
    with pytest.raises(DoodleboxError, match="does not know 'boatcycle'"):
        run("teach", "--forget", "boatcycle")


def test_a_pack_of_pictures_alone_adds_to_the_prompts(home):
    usual = set(load_venue(home).vocabulary.prompts)
    shutil.copy(DATA / "pictures/cat.svg", home.root / "anvil.svg")
    (home.root / "pack.yaml").write_text("pictures: {anvil: anvil.svg}")
    home.own_settings.write_text("words: {packs: pack.yaml}")
    assert set(load_venue(home).vocabulary.prompts) == usual | {"anvil"}


def test_words_travel_in_backups_and_join_another_boxs_own(taught, run, tmp_path, monkeypatch):
    run("backup", tmp_path / "backup.zip")
    run("words", "export", tmp_path / "exported")
    monkeypatch.setenv("DOODLEBOX_HOME", str(tmp_path / "second"))
    run("teach", "fishflower", creatures_file(tmp_path, "fishflower"))
    run("words", "install", tmp_path / "exported")
    assert set(listed(run)) == {"boatcycle", "fishflower"}
    run("restore", tmp_path / "backup.zip")
    assert set(listed(run)) == {"boatcycle"}


def test_words_survive_an_update_to_a_model_that_was_never_measured(taught, run, tmp_path):
    shipped = Bundle.open(SHIPPED_MODEL)
    files = {name: content for name, content in shipped.files.items() if name != LIKENESS_FILE}
    manifest = shipped.manifest.model_copy(update={"sha256": checksums(files)})
    Bundle(tmp_path / "old", manifest, files).save()
    run("model", "install", tmp_path / "old")
    box = Recognizer()
    assert box.guess(creature("boatcycle", 70))[0].label == "boatcycle"
    assert box.probabilities(doodle("cat"))[-1] < judging.FIRST_THRESHOLD


def test_a_model_that_comes_to_know_the_word_judges_it_and_keeps_its_picture(home):
    examples = [as_kept(creature("boatcycle", seed)) for seed in range(3)]
    lesson(recognizer(), "Anvil", {}, examples)[0].save(home.root / "book")
    venue = load_venue(Home(home.root, candidate_words=home.root / "book"))
    assert venue.recognizer.labels == recognizer().labels
    assert "anvil" in venue.vocabulary.prompts


def test_damage_costs_only_the_taught_words_and_can_be_forgotten(taught, run, home):
    home.words_cache.write_bytes(b"PK\x03\x04 torn")
    assert "boatcycle" in Recognizer().labels
    (home.words / WordBook.of(home).words[0].examples).write_text("[]")
    assert "cat" in load_any_venue(home, faults := {}).vocabulary.prompts
    assert "damaged" in faults["words"]
    self_test.run_self_test(home, Kind.MODEL, None)
    run("teach", "--forget", "boatcycle")
    assert Recognizer().labels == recognizer().labels


def test_a_watchdog_of_1_0_hears_only_the_versions_that_it_knows(home):
    sent = safe_for_1_0(Beat(phase="attract", versions=home.versions()).model_dump(mode="json"))
    assert set(sent["versions"]) == {"model", "settings", "gallery", "release"}
    assert Beat.model_validate_json(json.dumps(sent)).versions == home.versions()


@pytest.mark.parametrize(
    ("code", "typed", "forms"),
    [
        ("en", "rocket", ("rocket", "a rocket")),
        ("en", " an  ammonite", ("ammonite", "an ammonite")),
        ("en", "Saturn", ("Saturn", "Saturn")),
        ("en", "UFO, a UFO", ("UFO", "a UFO")),
        ("de", "einen Dinosaurier", ("Dinosaurier", "einen Dinosaurier")),
        ("es", "unicornio", ("unicornio", "unicornio")),
    ],
)
def test_names_are_read_as_people_type_them(code, typed, forms):
    assert forms_of(typed, load_language(code, Path())) == forms


def test_a_language_that_english_fills_in_gives_a_name_no_english_article(tmp_path):
    (tmp_path / "pl.yaml").write_text("{name: Polski, based_on: en, locale: pl}")
    assert forms_of("rakieta", load_language("pl.yaml", tmp_path)) == ("rakieta", "rakieta")


def test_a_taught_word_can_be_banned_and_let_back_in(run, taught):
    assert run("ban", "Boatcycle").stdout == "banned: boatcycle\n"
    assert "boatcycle" not in load_venue(Home.find()).vocabulary.prompts
    assert run("unban", "boatcycle").stdout == "banned: nothing\n"
