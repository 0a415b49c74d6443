"""An update cut off at any step leaves the old model or the new one, and blocks no later update."""

import itertools
import os
import signal
import subprocess
from contextlib import suppress

import pytest

from doodlebox.errors import DoodleboxError
from doodlebox.storage.slots import Kind
from doodlebox.system.durable import folder_lock
from doodlebox.updating import installer
from fleet.museum import leftovers
from updating import specimens
from waiting import until


@pytest.fixture
def add_box(museum, tmp_path):
    older, old = (specimens.bundle(tmp_path / name) for name in ("older", "old"))

    def add(name, **options):
        home = museum.add(name, **options)
        for source in (older, old):
            specimens.put(home, Kind.MODEL, source)
        return home

    return add


@pytest.fixture
def outcome(museum, new, monkeypatch):
    """The model that an interrupted box was left with, once trying again is seen to work."""
    monkeypatch.setattr(installer, "self_test_in_child", lambda *_: None)  # here, not over SSH

    def find(home):
        until(lambda: is_idle(home))
        left_with = museum.model_of(home)
        for _ in range(2):
            with installer.exclusive_installer(home, 0, print) as again:
                again.install(Kind.MODEL, new)
        assert (museum.model_of(home), leftovers(home)) == ("new", set())
        assert home.slot(Kind.MODEL).named("previous").startswith("old-")
        return left_with

    return find


def is_idle(home):
    with suppress(BlockingIOError), folder_lock(home.root, wait=False):
        return True
    return False


def test_the_process_killed_before_each_change_it_makes(museum, add_box, new, outcome):
    parcel, left_with = museum.parcel(new), []
    for step in itertools.count():
        home = add_box(str(step), env=f"DOODLEBOX_DIE_AT={step}")
        try:
            museum.remote(str(step)).send("model", parcel, 0)
            break
        except DoodleboxError as error:
            message = str(error)
        assert "keeps the old version or finishes by itself" in message
        left_with.append(outcome(home))
    switch = left_with.index("new")
    assert left_with == ["old"] * switch + ["new"] * (step - switch)
    assert switch >= 10  # the upload, each file twice, the rename, the self-test and the link


class HangUpError(Exception):
    pass


@pytest.mark.parametrize("last", ["receiving", "checking", "staging", "self-testing", "trying"])
def test_the_connection_killed_at_each_step(museum, add_box, new, outcome, last):
    def hang_up(step):
        if step.startswith(last):
            raise HangUpError  # which kills ssh

    home = add_box("foyer")
    with pytest.raises(HangUpError):
        museum.remote("foyer", hang_up).send("model", museum.parcel(new), 0)
    # Once it has all arrived, the box finishes alone.
    assert outcome(home) in (("old", "new") if last == "receiving" else ("new",))


@pytest.fixture
def half_sent(museum, add_box, new):
    """A box, and an ssh that has sent it half an update; and the other half."""
    home, content = add_box("foyer"), museum.parcel(new).read_bytes()
    command = ["ssh", "-F", museum.ssh_config, "box0", "doodlebox", "receive", "model"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*command, f"--size={len(content)}"], **pipes) as ssh:
        ssh.stdin.write(content[: len(content) // 2])
        ssh.stdin.flush()
        assert b"receiving" in ssh.stdout.readline()
        yield home, ssh, content[len(content) // 2 :]


def test_the_connection_killed_in_the_middle_of_the_upload(half_sent, outcome):
    home, ssh, _ = half_sent
    os.kill(ssh.pid, signal.SIGKILL)
    assert outcome(home) == "old"


def test_of_two_updates_at_once_the_second_is_refused(museum, half_sent, tmp_path):
    home, first, rest = half_sent
    second = museum.run("flash", specimens.bundle(tmp_path / "second"), "foyer")
    assert (second.code, "another update is running" in second.text) == (1, True)
    assert b"is active" in first.communicate(rest)[0]
    assert museum.model_of(home) == "new"
