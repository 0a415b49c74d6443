import os
import sqlite3
import zipfile
from contextlib import closing, suppress
from datetime import datetime
from itertools import count

import pytest

from doodlebox.errors import DoodleboxError
from doodlebox.game.names import Name
from doodlebox.storage import pending_restore, recovery, score_reports
from doodlebox.storage.home import Home
from doodlebox.storage.scores import Board, Entry, Scores
from doodlebox.storage.slots import BUILT_IN, Kind
from doodlebox.storage.staff_choices import Bans, Choices, load_choices
from doodlebox.system import waiting
from doodlebox.updating import archive, backup, self_test
from doodlebox.updating.self_test import run_self_test
from doodlebox.watchdog import client
from updating import specimens
from updating.specimens import backup_of, restore
from watchdog.rig import Rig

pytestmark = pytest.mark.usefixtures("no_self_test")


class PowerCut(BaseException):
    pass


@pytest.fixture
def other(tmp_path):
    specimens.add_scores(other := Home(tmp_path / "other"), 5)
    return other


@pytest.fixture
def saved(other, tmp_path):
    """A backup of another box, which has five scores and nothing else."""
    return backup_of(other, tmp_path / "backup.zip")


@pytest.fixture
def whole(other, tmp_path):
    """A backup of another box, which has a model, settings, bans and choices too."""
    specimens.put(other, Kind.MODEL, specimens.bundle(tmp_path / "theirs"))
    other.own_settings.write_text("display: {rotation: 90}")
    specimens.put(other, Kind.SETTINGS, specimens.settings(tmp_path / "venue", "Theirs"))
    Bans(words=("dog",)).save(other.bans)
    Choices(mode=("normal", "free"), volume=(80, 30)).save(other.choices)
    return backup_of(other, tmp_path / "whole.zip")


@pytest.fixture
def lived_in(home):
    """The state of a box that has scores and a ban of its own."""
    specimens.add_scores(home, 2)
    Bans(words=("cat",)).save(home.bans)
    return state(home)


@pytest.fixture
def live(home, tmp_path, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    with closing(Rig(home, tmp_path / "machine", "")) as rig:
        yield rig


def state(home):
    links = [home.slot(kind).named(link) for kind in Kind for link in ("current", "good")]
    own = home.own_settings.read_text() if home.own_settings.exists() else None
    return specimens.all_scores(home), Bans.load(home.bans), load_choices(home), links, own


def as_made_by_1_0(file):
    with zipfile.ZipFile(file) as new:
        files = {name: new.read(name) for name in new.namelist() if name != backup.NOTES_FILE}
    with file.open("wb") as out:
        archive.pack("backup", files, out)
    return file


def test_a_running_kiosk_sees_the_restored_scores_and_its_own_are_kept(home, saved):
    specimens.add_scores(home, 2)
    board = Board("normal", False)
    with closing(Scores(home.scores)) as kiosk:
        assert len(kiosk.top(board, 10)) == 2
        restore(home, saved, replace_scores=True)
        assert len(kiosk.top(board, 10)) == 5
    (aside,) = home.root.glob("scores.db.before-*")
    assert len(score_reports.best_scores(aside, 10, None)) == 2


def test_damaged_scores_are_replaced(home, saved):
    home.scores.write_bytes(b"rubbish" * 999)
    restore(home, saved)
    assert len(score_reports.best_scores(home.scores, 10, None)) == 5


def test_what_the_backup_lacks_returns_to_the_built_in(home, saved, tmp_path):
    specimens.put(home, Kind.MODEL, specimens.bundle(tmp_path / "stray"))
    Bans(words=("cat",)).save(home.bans)
    restore(home, saved)
    assert (home.slot(Kind.MODEL).named("good"), Bans.load(home.bans).words) == (BUILT_IN, ())


def test_a_box_whose_settings_need_its_own_model_can_be_restored(
    home, saved, tmp_path, monkeypatch
):
    monkeypatch.setattr(self_test, "self_test_in_child", run_self_test)
    specimens.put(home, Kind.MODEL, specimens.bundle_with_a_word(tmp_path / "ours", "dodo"))
    (tmp_path / "venue.yaml").write_text("words: {block: [dodo]}")
    specimens.put(home, Kind.SETTINGS, tmp_path / "venue.yaml")
    restore(home, saved)
    assert {home.slot(kind).named("good") for kind in Kind} == {BUILT_IN}


def newer_scores():
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("PRAGMA user_version = 2")
        return db.serialize()


@pytest.mark.parametrize(
    ("what", "files", "cause"),
    [
        ("model", {}, "not a backup"),
        ("backup", {"scores.db": b"rubbish" * 999}, r"b\.zip/scores\.db: damaged"),
        ("backup", {"scores.db": newer_scores()}, "needs a newer Doodlebox"),
        ("backup", {"model/manifest.json": b"{}"}, r"b\.zip/model/manifest\.json"),
        ("backup", {"bans.json": b""}, r"b\.zip/bans\.json: empty"),
        ("backup", {"choices.json": b'{"format": 2}'}, "needs a newer Doodlebox"),
        ("backup", {"../scores.db": b""}, "leads outside"),
    ],
    ids=["an update", "damaged scores", "newer scores", "damaged model", "bans", "choices", "path"],
)
def test_a_bad_backup_changes_nothing(home, tmp_path, what, files, cause):
    specimens.add_scores(home)
    before = state(home)
    with (tmp_path / "b.zip").open("wb") as out:
        archive.pack(what, {"bans.json": b"{}"} | files, out)
    with pytest.raises(DoodleboxError, match=cause):
        restore(home, tmp_path / "b.zip")
    assert state(home) == before


def test_a_backup_that_was_zipped_again_is_told_from_a_newer_one(home, tmp_path):
    with zipfile.ZipFile(tmp_path / "b.zip", "w") as again:
        again.writestr("bans.json", "{}")
    with pytest.raises(DoodleboxError, match="unpacked and zipped again"):
        restore(home, tmp_path / "b.zip")


def test_settings_that_fail_the_self_test_leave_all_as_it_was(
    home, lived_in, other, tmp_path, monkeypatch
):
    monkeypatch.setattr(self_test, "self_test_in_child", run_self_test)
    specimens.put(other, Kind.MODEL, specimens.bundle(tmp_path / "theirs"))
    other.settings.write_text("words: {block: [spidr]}")
    with pytest.raises(DoodleboxError, match=r"b\.zip/own-settings/.*spidr.*nothing was restored"):
        restore(home, backup_of(other, tmp_path / "b.zip"), replace_scores=True)
    assert state(home) == lived_in


def test_a_waiting_restore_is_finished_by_the_watchdog_and_is_live(
    home, lived_in, live, whole, other
):
    assert restore(home, whole, replace_scores=True).waiting
    live.run(6)  # a visitor is still playing
    assert state(home)[:3] == lived_in[:3]
    assert "rotation: 90" in home.own_settings.read_text()  # a broken one must not fail the trial
    live.run(6, versions=home.versions())
    assert state(home) == state(other)
    assert (live.orders.mode, live.orders.volume) == ("free", 30)


def test_choices_alone_are_live_at_once(home, live, other, tmp_path):
    Choices(volume=(80, 30)).save(other.choices)
    assert not restore(home, backup_of(other, tmp_path / "b.zip")).waiting
    live.run()
    assert live.orders.volume == 30


def test_one_part_that_fails_its_trial_undoes_all(home, live, lived_in, whole, monkeypatch):
    def try_it(_):
        live.run(versions=home.versions(), faults={"model": "it is slow"})

    monkeypatch.setattr(waiting.time, "sleep", try_it)
    monkeypatch.setattr(client, "status", lambda _: live.watchdog.status(live.now))
    assert restore(home, whole, replace_scores=True).waiting  # and is run again
    with pytest.raises(DoodleboxError, match="was undone: it is slow; nothing was restored"):
        restore(home, whole, wait_s=60, replace_scores=True)
    assert state(home) == lived_in


def test_scores_that_are_locked_undo_the_confirmed_parts(home, lived_in, whole):
    with closing(sqlite3.connect(home.scores)) as reader:
        reader.executescript("BEGIN; SELECT * FROM scores")
        with pytest.raises(DoodleboxError, match="locked; nothing was restored"):
            restore(home, whole, replace_scores=True)
    assert state(home) == lived_in


def test_a_power_cut_at_any_rename_leaves_all_or_nothing(whole, other, tmp_path, monkeypatch):
    replace, restored = os.replace, []

    def failing(*paths):
        if next(renames) >= cut:
            raise PowerCut
        replace(*paths)

    for cut in count():
        specimens.add_scores(box := Home(tmp_path / str(cut)), 2)
        Bans(words=("cat",)).save(box.bans)
        box.own_settings.write_text("staff: {pin: 1234}")
        before, renames = state(box), count()
        with monkeypatch.context() as mains, suppress(PowerCut):
            mains.setattr(os, "replace", failing)
            restore(box, whole, replace_scores=True)
            break
        pending_restore.settle(box)  # as the watchdog does after the boot
        for slot in map(box.slot, Kind):
            slot.confirm(slot.named("current"))
        pending_restore.settle(box)
        assert state(box) in (before, state(other))
        restored.append(state(box) != before)
    assert restored == sorted(restored)
    assert set(restored) == {False, True}


@pytest.mark.parametrize("made_by", [lambda file: file, as_made_by_1_0], ids=["now", "1.0"])
def test_only_another_boxs_scores_need_consent(home, lived_in, saved, other, made_by):
    with pytest.raises(DoodleboxError, match=r"another box.*add --replace-scores"):
        restore(home, made_by(saved))
    assert state(home) == lived_in
    restore(home, saved, replace_scores=True)
    restore(home, saved)  # again, which loses nothing
    with closing(Scores(other.scores)) as later:
        later.add(Board("normal", False), Entry(Name("owl", 1), 9, 9), datetime(2027, 2, 1))
    restore(other, saved)
    assert state(other) == state(home)


def test_a_part_that_the_backup_had_to_leave_out_stays_as_it_is(home, lived_in, other, tmp_path):
    ours = specimens.put(home, Kind.MODEL, specimens.bundle(tmp_path / "ours"))
    specimens.put(other, Kind.MODEL, specimens.bundle(tmp_path / "theirs"))
    specimens.flip_a_byte(other.model / "model.tflite")
    other.bans.write_text("")
    done = restore(home, backup_of(other, tmp_path / "b.zip"), replace_scores=True)
    assert (home.slot(Kind.MODEL).named("good"), Bans.load(home.bans).words) == (ours, ("cat",))
    assert "the backup lacks bans.json; the backup lacks model" in done.text


@pytest.mark.parametrize(
    ("name", "content"),
    [("scores.db", newer_scores()), ("bans.json", b'{"format": 2}')],
    ids=["scores", "bans"],
)
def test_a_newer_format_on_the_box_is_not_replaced(home, saved, name, content):
    (home.root / name).write_bytes(content)
    with pytest.raises(DoodleboxError, match="needs a newer Doodlebox"):
        restore(home, saved, replace_scores=True)
    assert (home.root / name).read_bytes() == content


def test_a_restore_clears_the_warning_about_lost_scores(home, saved):
    home.scores.write_bytes(b"")
    with closing(Scores(home.scores)) as kiosk:
        kiosk.check()
    assert "scores" in recovery.warnings(home.root)
    restore(home, saved)
    assert recovery.warnings(home.root) == {}
