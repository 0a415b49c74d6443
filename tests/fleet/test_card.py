import os
import stat

import pytest

from doodlebox.errors import DoodleboxError
from doodlebox.storage.slots import Kind
from doodlebox_tools.fleet import card


def test_the_wrong_partition_is_refused_and_left_empty(tmp_path, new, tools):
    (bootfs := tmp_path / "bootfs").mkdir()
    done = tools("flash", new, bootfs)
    assert (done.returncode, "rootfs, not bootfs" in done.stderr) == (1, True)
    assert not list(bootfs.iterdir())


def test_a_link_on_the_card_is_not_followed_onto_this_machine(tmp_path, home):
    (tmp_path / "rootfs/var/lib").mkdir(parents=True)
    (tmp_path / "rootfs/var/lib/doodlebox").symlink_to(home.root)
    with pytest.raises(DoodleboxError, match="leads off the card"):
        card.find_home(tmp_path / "rootfs")


def test_a_card_whose_data_is_on_a_partition_that_is_not_mounted_is_refused(tmp_path):
    for folder in ("var/lib/doodlebox", "etc"):
        (tmp_path / folder).mkdir(parents=True)
    line = "PARTUUID=1-03  /var/lib/doodlebox  ext4  defaults  0  2\n"
    (tmp_path / "etc/fstab").write_text(f"# {line}")
    assert card.find_home(tmp_path).root == tmp_path / "var/lib/doodlebox"
    (tmp_path / "etc/fstab").write_text(f"proc /proc proc defaults 0 0\n{line}")
    with pytest.raises(DoodleboxError, match="mount that here too"):
        card.find_home(tmp_path)


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root, to give the card another owner")
def test_what_root_writes_belongs_to_the_boxs_own_user(tmp_path, new):
    (root := tmp_path / "rootfs/var/lib/doodlebox").mkdir(parents=True)
    os.chown(root, 1234, 4321)
    card.flash(card.find_home(tmp_path / "rootfs"), Kind.MODEL, new, dry_run=False)
    found = [path.lstat() for path in root.rglob("*")]
    assert {(f.st_uid, f.st_gid, f.st_mode & stat.S_IWGRP) for f in found} == {(1234, 4321, 0o20)}
