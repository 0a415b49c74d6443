"""Updates to a box whose kiosk and watchdog are really running."""

from doodlebox.kiosk.keeping_words import keep_words
from doodlebox.recognition.lessons import lesson
from doodlebox.sketch.doodles import stranger
from doodlebox.storage.home import Home
from doodlebox.storage.slots import Kind
from doodlebox.storage.word_book import as_kept
from fleet.services import playing, running_services
from playing import recognizer
from updating import specimens
from waiting import until

CRASHES_ON_SCREEN = {"kiosk/process.py": "KioskProcess.run = lambda self: 1 / 0"}


def test_a_release_is_tried_then_undone_or_confirmed_and_can_be_rolled_back(museum, tmp_path):
    home = museum.add("foyer")
    scores = specimens.all_scores(home)
    specimens.put(home, Kind.RELEASE, specimens.release(tmp_path / "first", "1.0"))
    with running_services(home):
        playing(home)
        bad = specimens.release(tmp_path / "bad", "2.0", CRASHES_ON_SCREEN)
        ran = museum.run("fleet", "update", bad)
        assert "was undone: the kiosk kept stopping; release 1.0-" in ran.line("foyer")
        assert (ran.code, playing(home)["version"]) == (1, "1.0")

        ran = museum.run("fleet", "update", specimens.release(tmp_path / "good", "3.0"))
        assert ran.code == 0, ran.text
        until(lambda: playing(home)["version"] == "3.0")

        assert museum.run("fleet", "rollback", "release").code == 0
        until(lambda: playing(home)["version"] == "1.0")
    assert specimens.all_scores(home) == scores


def test_the_playing_box_is_the_canary_and_confirms_a_model(museum, new, doodlebox, home):
    stopped = museum.add("store room")
    museum.add("foyer", home=home.root)
    with running_services(home):
        playing(home)
        ran = museum.run("fleet", "update", new)
        assert ran.code == 0, ran.text
        assert ran.line("foyer").endswith("is active (canary)")
        before = playing(home)
        assert before["model"].startswith("new-")
        assert museum.model_of(home) == museum.model_of(stopped) == "new"

        ran = museum.run("fleet", "status")
        assert ran.line("foyer").startswith("ok ")
        assert ran.line("store room").startswith("NOT WORKING ")

        assert doodlebox("ban", "cat").stdout == "banned: cat\n"
        assert doodlebox("scores", "remove", "3").returncode == 0
        listed = doodlebox("scores", "list").stdout.splitlines()
        assert [line.split()[0] for line in listed] == ["2", "1"]
        assert playing(home)["kiosk"]["pid"] == before["kiosk"]["pid"]
        metrics = (home.run / "doodlebox.prom").read_text()
        assert 'doodlebox_rounds_total{mode="normal"} 3\n' in metrics


def test_a_flashed_card_is_tried_and_confirmed_when_its_box_starts(museum, new, tmp_path):
    home = museum.add("foyer", home=tmp_path / "rootfs/var/lib/doodlebox")
    assert museum.run("flash", new, tmp_path / "rootfs").code == 0
    assert home.slot(Kind.MODEL).on_trial  # just as a power cut in a trial leaves it
    moved = Home(home.root.rename(tmp_path / "booted"))
    with running_services(moved):
        assert playing(moved)["model"].startswith("new-")
    assert moved.slot(Kind.MODEL).named("good").startswith("new-")


def test_a_word_from_the_staff_screen_is_tried_and_confirmed(home):
    examples = [as_kept(stranger("rocket", turn)) for turn in range(3)]
    with running_services(home):
        before = playing(home)
        assert keep_words(home, lesson(recognizer(), "rocket", {}, examples)[0]) is None
        assert playing(home)["kiosk"]["pid"] != before["kiosk"]["pid"]
    assert home.slot(Kind.WORDS).named("good").startswith("words-")
