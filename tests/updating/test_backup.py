import io
import sqlite3
from contextlib import closing

import pytest

from doodlebox.errors import DoodleboxError
from doodlebox.storage import score_reports
from doodlebox.storage.home import Home
from doodlebox.storage.scores import Board, Scores
from doodlebox.storage.slots import BUILT_IN, Kind
from doodlebox.storage.staff_choices import Bans
from doodlebox.updating import archive, backup, installer
from doodlebox.updating.installer import exclusive_installer
from doodlebox.updating.self_test import run_self_test
from updating import specimens

pytestmark = pytest.mark.usefixtures("no_self_test")


@pytest.fixture
def saved(tmp_path):
    """A backup of another box, which has five scores and nothing else."""
    specimens.add_scores(other := Home(tmp_path / "other"), 5)
    with (tmp_path / "backup.zip").open("wb") as out:
        backup.save(other, out)
    return tmp_path / "backup.zip"


def restore(home, file):
    with exclusive_installer(home, 0, print) as update:
        return backup.restore(update, file)


def test_the_commands_carry_settings_that_were_kept_by_hand(home, doodlebox, tmp_path):
    (home.root / "doodlebox.yaml").write_text("theme:\n  title: Ours\n")
    assert doodlebox("backup", tmp_path / "b.zip").returncode == 0
    (home.root / "doodlebox.yaml").unlink()
    assert doodlebox("restore", tmp_path / "b.zip").returncode == 0
    assert "title: Ours" in home.settings.read_text()


def test_a_running_kiosk_sees_the_restored_scores_and_its_own_are_kept(home, saved):
    specimens.add_scores(home, 2)
    board = Board("normal", False)
    with closing(Scores(home.scores)) as kiosk:
        assert len(kiosk.top(board, 10)) == 2
        restore(home, saved)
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
    monkeypatch.setattr(installer, "self_test_in_child", run_self_test)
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
        ("backup", {"../scores.db": b""}, "leads outside"),
    ],
    ids=["an update", "damaged scores", "newer scores", "damaged model", "path"],
)
def test_a_bad_backup_changes_nothing(home, tmp_path, what, files, cause):
    specimens.add_scores(home)
    before = specimens.all_scores(home)
    with (tmp_path / "b.zip").open("wb") as out:
        archive.pack(what, files | {"bans.json": b"{}"}, out)
    with pytest.raises(DoodleboxError, match=cause):
        restore(home, tmp_path / "b.zip")
    assert (specimens.all_scores(home), list(home.root.iterdir())) == (before, [home.scores])


def test_no_damaged_byte_gets_a_traceback_or_a_wrong_file(tmp_path):
    archive.pack("backup", {"a/b": b"text " * 40}, whole := io.BytesIO())
    refused = 0
    for place in range(len(whole.getvalue())):
        damaged = bytearray(whole.getvalue())
        damaged[place] ^= 0xFF
        (tmp_path / "z").write_bytes(damaged)
        try:
            archive.unpack("backup", tmp_path / "z", out := tmp_path / str(place))
            assert (out / "a/b").read_bytes() == b"text " * 40
        except DoodleboxError:
            refused += 1
    assert refused > 50
