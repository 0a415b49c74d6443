import os
import stat
import subprocess

import pytest

from doodlebox.errors import DoodleboxError
from doodlebox.recognition.bundle import Bundle
from doodlebox.storage.home import Home
from doodlebox.storage.slots import BUILT_IN, Kind
from doodlebox.system import locks
from doodlebox.updating import receiving
from doodlebox.updating.installer import exclusive_installer
from doodlebox.updating.self_test import run_self_test
from updating import specimens

pytestmark = pytest.mark.usefixtures("no_self_test")


def install(home, source, kind=Kind.MODEL):
    with exclusive_installer(home, 0, print) as installer:
        return installer.install(kind, source)


def test_with_no_service_running_the_self_test_decides(doodlebox, tmp_path):
    new = specimens.bundle(tmp_path / "new")
    version = doodlebox("model", "install", new).stdout.split()[1]
    again = doodlebox("model", "install", new)
    assert (again.returncode, again.stdout) == (0, f"model {version} is already active\n")
    assert doodlebox("model", "list").stdout.split() == ["active", version, "previous", BUILT_IN]
    assert doodlebox("model", "rollback").stdout == "model built-in is active\n"


def test_a_fault_found_by_the_self_test_names_the_users_own_file(doodlebox, tmp_path):
    (file := tmp_path / "my venue.yaml").write_text("words:\n  block: [catt]\n")
    done = doodlebox("config", "install", file)
    assert done.returncode == 1
    assert done.stderr.startswith(f"doodlebox: {file}: words.block: ")
    assert done.stderr.endswith("; settings built-in stays active\n")


def test_installing_again_repairs_a_damaged_copy(home, tmp_path):
    install(home, new := specimens.bundle(tmp_path / "new"))
    specimens.flip_a_byte(home.model / "model.tflite")
    assert install(home, new).text.endswith("+ is active")
    assert Bundle.open(home.model).manifest.name == "new"
    assert install(home, new).text.endswith("+ is already active")


def test_installing_again_repairs_a_damaged_release_and_leaves_a_sound_one(home, tmp_path):
    install(home, wheels := specimens.release(tmp_path / "wheels", "2.0"), Kind.RELEASE)
    slot = home.slot(Kind.RELEASE)
    subprocess.run([slot.folder() / "doodlebox", "--version"], check=True)
    assert install(home, wheels, Kind.RELEASE).text.endswith(" is already active")
    specimens.flip_a_byte(slot.folder() / "site/doodlebox/errors.py")
    assert install(home, wheels, Kind.RELEASE).text.endswith("+ is active")
    mended = slot.folder() / "site/doodlebox/errors.py"
    assert mended.read_bytes() == (specimens.PACKAGE / "errors.py").read_bytes()


@pytest.mark.parametrize("kind", [Kind.MODEL, Kind.SETTINGS, Kind.GALLERY])
def test_a_part_that_is_broken_already_does_not_bar_the_repair_of_another(home, tmp_path, kind):
    specimens.put(home, Kind.MODEL, specimens.bundle(tmp_path / "old"))
    specimens.flip_a_byte(home.model / "model.tflite")
    home.settings.write_text("display: {rotation: 45}")
    good = {
        Kind.MODEL: specimens.bundle(tmp_path / "new"),
        Kind.SETTINGS: specimens.settings(tmp_path / "venue", "Ours"),
        Kind.GALLERY: specimens.picture_index(tmp_path / "index"),
    }
    specimens.put(other := Home(tmp_path / "other"), kind, good[kind])
    run_self_test(home, kind, other.slot(kind).folder())
    with pytest.raises(DoodleboxError, match="rotation"):
        run_self_test(home, Kind.SETTINGS, None)


def test_a_model_that_would_break_good_settings_is_refused(home, tmp_path):
    specimens.put(home, Kind.MODEL, specimens.bundle_with_a_word(tmp_path / "ours", "dodo"))
    home.settings.write_text("words: {block: [dodo]}")
    with pytest.raises(DoodleboxError, match="dodo"):
        run_self_test(home, Kind.MODEL, specimens.bundle(tmp_path / "plain"))


def test_installing_the_previous_version_can_itself_be_rolled_back(home, tmp_path):
    for name in ("a", "b", "a"):
        install(home, specimens.bundle(tmp_path / name))
    with exclusive_installer(home, 0, print) as installer:
        assert installer.rollback(Kind.MODEL).text.startswith("model b-")


def test_old_versions_go_but_not_one_that_a_visitor_may_be_playing_on(home, tmp_path):
    def kept():
        return sorted(path.name[0] for path in home.slot(Kind.MODEL).store.iterdir())

    for name in "abcd":
        install(home, specimens.bundle(tmp_path / name))
    assert kept() == ["c", "d"]
    with locks.hold(home.kiosk_lock, "the kiosk"):
        assert all(install(home, specimens.bundle(tmp_path / name)).waiting for name in "ef")
    assert kept() == ["c", "d", "e", "f"]


def test_a_damaged_picture_index_or_wheel_is_refused(home, tmp_path):
    index, wheels = specimens.picture_index(tmp_path / "i"), specimens.release(tmp_path / "w", "2")
    specimens.flip_a_byte(index / "cards.bin")
    specimens.flip_a_byte(next(wheels.iterdir()))
    with pytest.raises(DoodleboxError, match=r"cards\.bin: does not match its checksum"):
        install(home, index, Kind.GALLERY)
    with pytest.raises(DoodleboxError, match=r"\.whl: cut short or damaged"):
        install(home, wheels, Kind.RELEASE)


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root, to give the folder another group")
def test_a_release_belongs_to_the_boxs_group_so_that_any_operator_can_remove_it(
    home, tmp_path, doodlebox
):
    os.chown(home.root, 0, 4321)
    home.root.chmod(0o2775)
    done = doodlebox("release", "install", specimens.release(tmp_path / "wheels", "2.0"))
    assert done.returncode == 0, done.stderr
    folders = [path.stat() for path in home.root.rglob("*") if path.is_dir()]
    assert {(folder.st_gid, folder.st_mode & stat.S_IRWXG) for folder in folders} == {(4321, 0o70)}


def test_a_sender_that_falls_silent_is_given_up_on(home, monkeypatch):
    monkeypatch.setattr(receiving, "STALL_S", 0.01)
    source, sender = os.pipe()
    os.write(sender, b"PK")
    with (
        pytest.raises(DoodleboxError, match="after 2 of 9 bytes"),
        exclusive_installer(home, 0, print) as update,
    ):
        receiving.receive(update, "model", source, 9)
    os.close(source)
    os.close(sender)
