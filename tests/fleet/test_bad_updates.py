"""Whatever arrives over SSH, the box keeps its model and its scores."""

import os
import shutil
import stat
import subprocess
import zipfile
from contextlib import suppress

import pytest

from doodlebox.errors import DoodleboxError
from doodlebox.recognition.bundle import RasterSettings
from doodlebox.storage.slots import BUILT_IN, Kind
from fleet.museum import leftovers
from updating import specimens


@pytest.fixture
def box(museum, tmp_path):
    home = museum.add("foyer")
    specimens.put(home, Kind.MODEL, specimens.bundle(tmp_path / "old"))
    yield home
    assert museum.model_of(home) == "old"
    assert not leftovers(home)


def cut_short(path):
    os.truncate(path, path.stat().st_size // 2)


def other_rasteriser(path):
    specimens.bundle(path.parent, raster=RasterSettings.model_construct(version=99, size_px=64))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (specimens.flip_a_byte, "model.tflite: does not match its checksum"),
        (cut_short, "model.tflite: does not match its checksum"),
        (os.unlink, "model.tflite: No such file"),
        (lambda path: specimens.bundle(path.parent, format=2), "needs a newer Doodlebox"),
        (other_rasteriser, "made for rasteriser 99"),
    ],
    ids=["corrupt", "truncated", "incomplete", "newer", "incompatible"],
)
def test_a_bad_bundle_is_refused_by_the_host_and_by_the_box(museum, box, new, spoil, cause):
    spoil(new / "model.tflite")
    ran = museum.run("flash", new, "foyer")
    assert (ran.code, cause in ran.text) == (1, True)
    with pytest.raises(DoodleboxError, match=f"^model/.*{cause}.*; model old-.* stays active"):
        museum.remote("foyer").send("model", museum.parcel(new), 0)


@pytest.mark.parametrize("spoil", [specimens.flip_a_byte, cut_short])
def test_an_archive_damaged_on_the_way_is_refused(museum, box, new, spoil):
    spoil(parcel := museum.parcel(new))
    with pytest.raises(DoodleboxError, match=r"^the upload: cut short or damaged"):
        museum.remote("foyer").send("model", parcel, 0)


@pytest.mark.parametrize("kind", ["climbing", "absolute", "link"])
def test_an_archive_with_a_path_that_leads_outside_is_refused(museum, box, new, tmp_path, kind):
    outside, parcel = tmp_path / "outside", museum.parcel(new)
    names = {"climbing": "a/../../../../outside", "absolute": str(outside), "link": "link"}
    member = zipfile.ZipInfo(names[kind])
    member.external_attr = (stat.S_IFLNK if kind == "link" else stat.S_IFREG) << 16
    with zipfile.ZipFile(parcel, "a") as archive:
        archive.writestr(member, str(outside))
    with pytest.raises(DoodleboxError, match="leads outside its folder"):
        museum.remote("foyer").send("model", parcel, 0)
    assert not list(tmp_path.rglob("outside"))


def test_a_model_that_loads_but_guesses_nonsense_stops_at_the_canary(museum, box, tmp_path):
    other = museum.add("attic")
    ran = museum.run("fleet", "update", specimens.nonsense_bundle(tmp_path / "nonsense"))
    assert ran.code == 1
    assert ran.line("foyer").startswith("FAILED model: self-test failed: it does not recognise")
    assert ran.line("attic").startswith("held back")
    assert not other.slot(Kind.MODEL).root.exists()


@pytest.mark.parametrize(
    ("flaw", "cause"),
    [
        ({"appended": {"__main__.py": "\n("}}, "the self-test died: SyntaxError"),
        ({"appended": {"watchdog/service.py": "Watchdog.tick = None"}}, "died: TypeError"),
        ({"tag": "cp27-cp27m-win32"}, "not a supported wheel on this platform"),
    ],
    ids=["does not start", "its watchdog does not start", "another platform"],
)
def test_a_release_that_cannot_run_is_never_switched_to(museum, box, tmp_path, flaw, cause):
    ran = museum.run("fleet", "update", specimens.release(tmp_path / "wheels", "9.0", **flaw))
    assert (ran.code, cause in ran.line("foyer")) == (1, True), ran.text
    assert box.slot(Kind.RELEASE).named("current") == BUILT_IN


@pytest.fixture
def small_disk(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=32m,nr_inodes=200", "test-disk", disk]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("needs to mount a small tmpfs: run as root")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


def fill_blocks(disk):
    with suppress(OSError):
        (disk / "filler").write_bytes(bytes(40_000_000))


def fill_inodes(disk):
    """The disk then seems to have room, and fails in the middle of staging."""
    for number in range(os.statvfs(disk).f_ffree - 7):
        (disk / f"filler{number}").touch()


@pytest.mark.parametrize(
    ("fill", "cause"), [(fill_blocks, "the disk is too full"), (fill_inodes, "No space left")]
)
def test_a_full_disk_refuses_updates_but_not_backup_or_rollback(
    museum, new, small_disk, tmp_path, fill, cause
):
    home = museum.add("foyer", home=small_disk / "home")
    for name in ("older", "old"):
        specimens.put(home, Kind.MODEL, specimens.bundle(tmp_path / name))
    fill(small_disk)
    ran = museum.run("flash", new, "foyer")
    assert (ran.code, cause in ran.line("foyer")) == (1, True), ran.text
    assert (museum.model_of(home), leftovers(home)) == ("old", set())
    assert museum.run("fleet", "backup", "--out", tmp_path / "backups").code == 0
    assert museum.run("fleet", "rollback", "model").code == 0
    assert museum.model_of(home) == "older"
