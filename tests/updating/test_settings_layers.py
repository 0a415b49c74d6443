"""Sending settings to one box, which keeps its own."""

import json
import shutil
import stat
from dataclasses import replace

import pytest
import yaml
from typer.testing import CliRunner

from doodlebox.__main__ import app
from doodlebox.config.loading import read_settings
from doodlebox.config.own_changes import change_own_settings
from doodlebox.config.settings import Settings
from doodlebox.errors import DoodleboxError
from doodlebox.kiosk.loading import load_any_venue, load_venue
from doodlebox.storage.home import DATA
from doodlebox.storage.slots import Kind
from doodlebox.watchdog.machine import Machine
from doodlebox.watchdog.status import machine_status
from updating import specimens

pytestmark = pytest.mark.usefixtures("no_self_test")
OWN = """# Foyer
languages: [fr, en]
display: {rotation: 90}
gpio: {buttons: {start: 17}}
hours: {monday: closed}
staff: {pin: 4821}
words: {block: [snake]}
"""


def run(*arguments):
    done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


@pytest.fixture
def send(tmp_path):
    def install(text, *options):
        (tmp_path / "sent.yaml").write_text(text)
        return run("config", "install", tmp_path / "sent.yaml", *options)

    return install


@pytest.fixture
def box(home):
    home.own_settings.write_text(OWN)
    return home


def as_1_0_reads(home):
    """One file, and what it names from its own folder."""
    return load_venue(replace(home, config=home.slot(Kind.SETTINGS).folder() / "doodlebox.yaml"))


def test_a_box_keeps_whatever_the_sent_file_does_not_name(box, send):
    expected = read_settings(box).model_dump()
    send("words: {block: [spider]}\nhours: {sunday: closed}\ndisplay: {brightness: 50}\nstaff:")
    expected["words"]["block"] = ("snake", "spider")
    expected["hours"]["sunday"] = "closed"
    expected["display"]["brightness"] = 50
    assert read_settings(box).model_dump() == expected
    assert box.own_settings.read_text() == OWN


def test_the_boxs_own_file_stays_in_use_under_what_was_sent(box, send):
    send("sound: {volume: 10}")
    before = box.versions()
    box.own_settings.write_text("sound: {volume: 20, speech: no}")
    assert read_settings(box) == Settings(sound={"volume": 10, "speech": False})
    assert box.versions() != before
    assert "settings" not in machine_status(box, Machine()).warnings


def test_a_higher_layer_unblocks_and_blocks(box, send):
    box.own_settings.write_text("words: {block: [Snake, cat], unblock: [sword]}")
    send("words: {block: [sword], unblock: [snake]}")
    assert {"snake", "cat", "sword"} & set(load_venue(box).vocabulary.blocked) == {"cat", "sword"}


def test_dropping_what_was_sent_earlier_takes_an_option(box, send):
    send("theme: {title: Ours}\nwords: {block: [spider]}\nlanguages: [fr, en]")
    before = read_settings(box)
    gone = r"\(theme.title: Ours -> Doodlebox; words.block: spider\): .*--add.*--drop"
    with pytest.raises(DoodleboxError, match=gone):
        send("words: {block: [cat]}")
    assert read_settings(box) == before
    send("words: {block: [cat]}", "--add")
    added = read_settings(box)
    assert (added.theme.title, added.words.block) == ("Ours", ("snake", "spider", "cat"))
    send("words: {block: [cat]}", "--drop")
    dropped = read_settings(box)
    assert (dropped.theme.title, dropped.words.block) == ("Doodlebox", ("snake", "cat"))
    run("config", "rollback")
    assert read_settings(box) == added


def test_changing_or_unblocking_what_was_sent_earlier_takes_none(box, send):
    send("theme: {title: Ours}\nwords: {block: [spider]}")
    send("theme: {title: Yours}\nwords: {unblock: [spider]}")
    assert read_settings(box).words.block == ("snake",)


def test_another_boxs_hardware_takes_an_option(box, send):
    other = "display: {rotation: 270}\ngpio: {buttons: {start: 17, skip: 5}}"
    named = "display.rotation: 90 -> 270; gpio.buttons.skip: not set -> 5.*--hardware"
    with pytest.raises(DoodleboxError, match=named):
        send(other)
    assert read_settings(box).display.rotation == 90
    send(OWN)
    send(other, "--hardware")
    assert read_settings(box).display.rotation == 270


def test_a_box_without_hardware_settings_takes_its_first(home, send):
    send("display: {rotation: 270}")
    assert read_settings(home).display.rotation == 270


def test_a_clash_or_a_fault_names_the_files_that_it_comes_from(box, send):
    with pytest.raises(DoodleboxError, match=r"doodlebox.yaml with \S+sent.yaml: gpio: GPIO 17"):
        send("gpio: {leds: {fault: 17}}", "--hardware")
    send("sound: {volume: 10}")
    box.own_settings.write_text("theme: {logo: gone.png}")
    with pytest.raises(DoodleboxError, match=f"^{box.own_settings}: .*gone.png"):
        load_venue(box)


def test_a_dry_run_shows_the_difference_but_no_pin_and_writes_nothing(box, send):
    said = send("staff: {pin: 9999}\nlanguages: de\ndisplay: {rotation: 90}", "--dry-run")
    assert said.splitlines() == ["languages: [fr, en] -> [de]", "staff.pin: set -> another"]
    assert list(box.root.iterdir()) == [box.own_settings]


def test_a_file_differs_by_its_content_not_its_place(home, tmp_path):
    run("config", "install", file := specimens.settings(tmp_path / "venue", "Ours"))
    assert run("config", "install", file, "--dry-run") == "no setting would change\n"
    assert run("config", "install", file).endswith("is already active\n")
    shutil.copy(DATA / "pictures/dog.svg", file.with_name("our logo.svg"))
    assert run("config", "install", file, "--dry-run").startswith("theme.logo: our logo.svg (")


def test_show_says_where_each_value_comes_from_and_hides_the_pin(box, send):
    send("words: {block: [spider]}\nhours: {friday: 10-12, 14-17}")
    plain, as_json = run("config", "show"), run("config", "show", "--json")
    lines = {" ".join(line.split()) for line in plain.splitlines()}
    assert lines >= {
        f"# own: {box.own_settings}",
        "rotation: 90 # own",
        "friday: 10:00-12:00, 14:00-17:00 # sent",
        "block: [snake, spider] # own and sent",
        "volume: 80 # default",
        "pin: set # own",
    }
    tree = json.loads(as_json)
    assert (tree["gpio"]["buttons"], tree.pop("staff")) == ({"start": 17}, {"pin": "set"})
    assert Settings(**tree, staff={"pin": "4821"}) == read_settings(box)
    assert "4821" not in (plain + as_json).replace(str(box.root), "")


def test_what_1_0_installed_stays_in_force_alone_until_the_next_send(box, send, tmp_path):
    (tmp_path / "old.yaml").write_text("theme: {title: Ours}")
    specimens.put(box, Kind.SETTINGS, tmp_path / "old.yaml")
    assert read_settings(box) == Settings(theme={"title": "Ours"})
    with pytest.raises(DoodleboxError, match=r"theme.title: Ours -> Doodlebox"):
        send("sound: {volume: 10}")
    assert "own file counts again, and sets languages, display.rotation" in send(
        "format: 1", "--add"
    )
    assert (read_settings(box).theme.title, read_settings(box).display.rotation) == ("Ours", 90)


def test_1_0_finds_every_layer_in_the_one_file_that_it_reads(box, send, tmp_path):
    send("words: {block: [spider]}")
    assert as_1_0_reads(box).settings == read_settings(box)
    shutil.copy(DATA / "pictures/cat.svg", logo := tmp_path / "logo.svg")
    box.own_settings.write_text(f"{OWN}theme: {{logo: {logo}}}")
    load_any_venue(box, {})
    logo.unlink()
    assert as_1_0_reads(box).settings.theme.logo.is_relative_to(box.installed_settings)
    assert box.versions()["edited"] == str(box.settings.stat().st_mtime_ns)  # as 1.0 has it


def test_that_file_leaves_out_the_languages_and_titles_which_1_0_would_refuse(box, send):
    send("{languages: [AR, fr], theme: {title: Ours, titles: {ar: Sanduq}}}")
    assert read_settings(box).theme.titles == {"ar": "Sanduq"}
    flat = box.settings.read_text()
    assert [word in flat for word in ("fr", "Ours", "AR", "titles")] == [True, True, False, False]


def test_that_file_leaves_out_such_a_language_that_staff_chose(box, send):
    change_own_settings(box, {"languages": ["zh", "fr"]})
    send("format: 1")
    assert as_1_0_reads(box).settings.languages == ("fr",)
    change_own_settings(box, {"languages": ["ar"]})
    load_any_venue(box, {})
    assert read_settings(box).languages == ("ar",)
    older = as_1_0_reads(box).settings
    assert (older.languages, older.display.rotation) == (Settings().languages, 90)


def test_that_file_leaves_out_the_modes_which_1_0_would_refuse(box, send):
    send("game: {modes: [Duel, Arcade, you guess, Free Draw], default_mode: duel}")
    assert read_settings(box).game.first_mode == "duel"
    game = yaml.safe_load(box.settings.read_text())["game"]
    assert (game["modes"], "default_mode" in game) == (["arcade", "free"], False)


def test_that_file_leaves_out_the_souvenir_page_which_1_0_would_refuse(box, send):
    send("{souvenir: {page: museum.example/a.html}, words: {block: [spider]}}")
    assert read_settings(box).souvenir.page
    assert ("spider" in box.settings.read_text(), "souvenir" in box.settings.read_text()) == (
        True,
        False,
    )


def test_that_file_is_brought_up_to_date_before_a_release_is_tried(box, send, tmp_path):
    slot = box.slot(Kind.RELEASE)
    for version in ("1.0.0", "2.0.0"):
        slot.switch(version)
        slot.confirm(version)
    send("words: {block: [spider]}")
    box.own_settings.write_text("display: {rotation: 180}")
    run("release", "rollback")
    assert as_1_0_reads(box).settings.display.rotation == 180


@pytest.mark.parametrize("is_sent", [False, True])
@pytest.mark.parametrize("left", ["", "\n", "# Foyer\n", "\0\0", None])
def test_an_emptied_or_deleted_file_loses_nothing_and_is_a_fault(box, send, left, is_sent):
    if is_sent:
        send("sound: {volume: 10}")
    good = load_any_venue(box, {}).settings
    box.own_settings.unlink() if left is None else box.own_settings.write_text(left)
    for _ in range(2):
        assert load_any_venue(box, faults := {}).settings == good
        assert faults["settings"].startswith(str(box.own_settings))
    assert box.last_good_own_settings.read_text() == OWN
    box.own_settings.write_text("format: 1")
    assert (load_any_venue(box, faults := {}).settings.display.rotation, faults) == (0, {})


def test_an_emptied_sent_file_is_a_fault_that_sending_again_repairs(home, send):
    send("sound: {volume: 10}")
    load_any_venue(home, {})
    (home.installed_settings / "sent/doodlebox.yaml").write_text("")
    assert load_any_venue(home, faults := {}).settings.sound.volume == 10
    assert "is empty" in faults["settings"]
    assert send("sound: {volume: 10}").endswith("+ is active\n")


def test_show_gives_the_last_good_settings_while_the_box_runs_on_them(box):
    load_any_venue(box, {})
    box.own_settings.write_text("words: {block: [spidr]}")
    done = CliRunner().invoke(app, ["config", "show", "--json"])
    assert json.loads(done.stdout)["display"]["rotation"] == 90
    assert "spidr" in str(done.exception)


def test_without_its_current_link_a_box_stays_on_good_and_says_so(box, send):
    send("sound: {volume: 10}")
    slot = box.slot(Kind.SETTINGS)
    (slot.root / "current").unlink()
    assert (slot.on_trial, read_settings(box).sound.volume) == (False, 10)
    assert "is missing" in machine_status(box, Machine()).warnings["settings link"]
    assert send("sound: {volume: 10}").endswith("is already active\n")
    assert "settings link" not in machine_status(box, Machine()).warnings


def modes_of_files_with(pin, folder):
    found = (path for path in folder.rglob("*.yaml") if pin in path.read_text())
    return [stat.S_IMODE(path.stat().st_mode) for path in found]


def test_no_copy_of_the_pin_is_more_open_than_the_original(box, send):
    load_any_venue(box, {})
    box.own_settings.chmod(0o600)
    send("sound: {volume: 10}")
    load_any_venue(box, {})
    assert modes_of_files_with("4821", box.root) == [0o600] * 4
    send("staff: {pin: 9999}", "--add")
    assert modes_of_files_with("9999", box.root) == [0o600] * 2


def test_on_a_box_the_services_can_read_a_private_file_that_was_sent(home, send):
    home.root.chmod(0o2770)
    send("staff: {pin: 9999}")
    assert {mode & 0o047 for mode in modes_of_files_with("9999", home.root)} == {0o040}
