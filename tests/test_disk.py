import os

import pytest

from doodlebox.errors import DoodleboxError
from doodlebox.storage import disk
from doodlebox.updating.installer import exclusive_installer
from doodlebox.watchdog import client


@pytest.fixture
def mount(home, tmp_path, monkeypatch):
    """Call it with the kinds of file system at / and, one over the other, at the home folder."""

    def lay(root_kind, *home_kinds):
        rows = [f"a / {root_kind} rw 0 0", f"b {home.root}-too tmpfs rw 0 0"]
        rows += [f"c {home.root} {kind} rw 0 0" for kind in home_kinds]
        (tmp_path / "mounts").write_text("\n".join(rows))
        monkeypatch.setattr(disk, "MOUNTS", tmp_path / "mounts")

    return lay


@pytest.mark.parametrize("kinds", [["overlay"], ["ext4", "tmpfs"], ["overlay", "ext4", "overlay"]])
def test_a_box_that_would_forget_has_a_fault_and_takes_no_update(home, mount, monkeypatch, kinds):
    mount(*kinds)
    assert "disk" not in client.status(home).faults  # a laptop's or a container's home
    monkeypatch.setattr(disk, "BOX_HOME", home.root)
    assert "vanish at each boot" in client.status(home).faults["disk"]
    with (
        pytest.raises(DoodleboxError, match=f"on {kinds[-1]}"),
        exclusive_installer(home, 0, print),
    ):
        pass


@pytest.mark.parametrize("kinds", [["ext4"], ["overlay", "ext4"]])
def test_a_home_on_the_card_is_sound_even_under_an_overlay_root(home, mount, monkeypatch, kinds):
    mount(*kinds)
    monkeypatch.setattr(disk, "BOX_HOME", home.root)
    assert "disk" not in client.status(home).faults


def test_a_read_only_home_is_a_fault(home, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # root ignores a folder's mode
    assert "read-only" in client.status(home).faults["disk"]
