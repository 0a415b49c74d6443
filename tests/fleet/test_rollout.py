import gzip
import json
import os
import shutil
import socket
from pathlib import Path
from threading import Barrier

import pytest

from doodlebox.ipc.status import Status
from doodlebox.kiosk.loading import load_venue
from doodlebox.storage.slots import Kind
from doodlebox.system import locks
from doodlebox_tools.fleet import ssh
from doodlebox_tools.fleet.inventory import ListedBox
from doodlebox_tools.fleet.remote import Remote
from doodlebox_tools.fleet.results import Board, Result, Verdict
from doodlebox_tools.fleet.rollout import Fleet
from fleet.sshd import free_port
from updating import specimens


@pytest.fixture
def silent_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


def test_the_canary_goes_first_and_unreachable_boxes_stop_nobody(museum, new, silent_port):
    museum.add("silent", ssh=f"Port {silent_port}", canary=True)
    museum.add("off", ssh=f"Port {free_port()}")
    homes = [museum.add("attic", ssh="ProxyJump box3"), museum.add("foyer", canary=True)]
    ran = museum.run("fleet", "update", new, "--timeout", 4)
    assert ran.text.startswith("foyer"), ran.text
    assert ran.line("foyer").endswith("is active (canary)")
    assert ran.line("attic").endswith("is active")
    assert ran.line("off").startswith("UNREACHABLE connect to host 127.0.0.1")
    assert ran.line("silent").startswith("UNREACHABLE")
    assert (ran.code, ran.text.splitlines()[-1]) == (1, "2 ok, 2 unreachable")
    assert [museum.model_of(home) for home in homes] == ["new", "new"]


def test_after_the_canary_twenty_boxes_are_all_at_work_together(museum, monkeypatch):
    museum.add("any")
    status = museum.remote("any").status()
    monkeypatch.setattr(Remote, "status", lambda _: Status.model_copy(status))
    boxes = [ListedBox.model_validate(f"box{number}") for number in range(20)]
    board, everyone_else = Board(boxes), Barrier(19, timeout=60)

    def job(remote, _):
        if remote.box != boxes[0]:
            assert boxes[0] in board.results
            everyone_else.wait()
        return Result(Verdict.OK, "")

    Fleet(boxes, ssh.Ssh(), board, 50).canary_first(job)
    assert (len(board.results), board.all_ok) == (20, True)


def test_a_canary_with_a_visitor_holds_the_rest_back(museum, new):
    busy, other = museum.add("foyer"), museum.add("attic")
    with locks.hold(busy.kiosk_lock, "the kiosk"):
        ran = museum.run("fleet", "update", new, "--wait", 0)
    assert (ran.code, ran.text.splitlines()[-1]) == (1, "1 waiting, 1 held back")
    assert (busy.slot(Kind.MODEL).on_trial, other.slot(Kind.MODEL).folder()) == (True, None)


def test_a_dry_run_says_what_would_change_and_writes_nothing(museum, new):
    home, done = museum.add("foyer"), museum.add("attic")
    version = specimens.put(done, Kind.MODEL, new)
    ran = museum.run("flash", new, "foyer", "attic", "--dry-run")
    assert ran.line("foyer") == f"ok would change model built-in to {version} (canary)"
    assert ran.line("attic") == f"ok model {version} is already active"
    assert [path.name for path in home.root.rglob("*") if path != home.run] == ["scores.db"]


def test_settings_reach_one_group_with_their_files_and_their_text(museum, tmp_path):
    up, down = museum.add("attic", groups=["upstairs"]), museum.add("foyer")
    title = '$(touch x); "Zoë" <b>'
    ran = museum.run("fleet", "config", specimens.settings(tmp_path / "venue", title), "upstairs")
    assert ran.code == 0, ran.text
    theme = load_venue(up).settings.theme
    assert (theme.title, theme.logo.exists()) == (title, True)
    assert load_venue(down).settings.theme.title != title


def test_rollback_spares_a_box_that_missed_the_update_and_never_goes_forward(museum, new, tmp_path):
    updated, missed = museum.add("foyer"), museum.add("attic")
    for home in (updated, missed):
        specimens.put(home, Kind.MODEL, specimens.bundle(tmp_path / "old"))
    version = specimens.put(updated, Kind.MODEL, new)
    ran = museum.run("fleet", "rollback", "model")
    assert (ran.code, f"--from\n  {version}: foyer" in ran.text) == (1, True)
    assert museum.run("fleet", "rollback", "model", "--from", version).code == 0
    assert "no earlier model" in museum.run("fleet", "rollback", "model", "foyer").text
    assert museum.model_of(updated) == museum.model_of(missed) == "old"


def test_host_keys_and_user_keys_are_checked_as_ssh_always_does(museum):
    museum.add("stranger", ssh="UserKnownHostsFile /dev/null")
    museum.add("locked", ssh="PubkeyAuthentication no")
    museum.add("foyer")
    ran = museum.run("fleet", "status")
    assert "Host key verification failed; run `ssh box0` once" in ran.line("stranger")
    assert "ssh-copy-id box1" in ran.line("locked")
    boxes = json.loads(museum.run("fleet", "status", "--json").text)["boxes"]
    assert (boxes["stranger"], boxes["foyer"]["healthy"]) == (None, False)


def test_a_connection_that_is_turned_away_once_is_tried_again(museum, tmp_path, monkeypatch):
    monkeypatch.setattr(ssh, "RETRY_S", 0)
    (gate := tmp_path / "gate").write_text(
        f"[ -e {tmp_path}/knocked ] || exec touch {tmp_path}/knocked\n"
        f"exec ssh -F {museum.ssh_config} -W 127.0.0.1:{museum.sshd.port} box1"
    )
    museum.add("foyer", ssh=f"ProxyCommand sh {gate}")
    assert "watchdog" in museum.remote("foyer").status().faults
    assert (tmp_path / "knocked").exists()


def test_a_newer_clients_words_for_being_turned_away_are_known_too(monkeypatch):
    tries = iter([ssh.Done(255, ["Connection closed by UNKNOWN port 65535"]), ssh.Done(0, [])])
    monkeypatch.setattr(ssh, "RETRY_S", 0)
    monkeypatch.setattr(ssh.Ssh, "_run_once", lambda *_: next(tries))
    assert ssh.Ssh().run("box0", ["true"], print, 1).code == 0


def test_a_jump_host_never_prompts_and_its_own_fault_is_named(museum, tmp_path, monkeypatch):
    (tmp_path / "ask").write_text(f"#!/bin/sh\ntouch {tmp_path}/asked")
    (tmp_path / "ask").chmod(0o755)
    monkeypatch.setenv("SSH_ASKPASS", str(tmp_path / "ask"))
    monkeypatch.setenv("SSH_ASKPASS_REQUIRE", "force")
    monkeypatch.setattr(ssh, "ATTEMPTS", 1)
    museum.add("gate", ssh="UserKnownHostsFile /dev/null\nStrictHostKeyChecking ask")
    museum.add("foyer", ssh="ProxyJump box0")
    assert "Host key verification failed" in museum.run("fleet", "status", "foyer").line("foyer")
    assert not (tmp_path / "asked").exists()


def test_settings_for_a_persons_login_do_not_get_in_the_way(museum):
    taken = f"LocalForward 127.0.0.1:{museum.sshd.port} 127.0.0.1:{museum.sshd.port}"
    museum.add("foyer", ssh=f"RemoteCommand true\nExitOnForwardFailure yes\n{taken}")
    assert "watchdog" in museum.remote("foyer").status().faults


def test_a_box_that_is_not_playing_is_sent_its_picture_index_again(museum, tmp_path):
    home, index = museum.add("foyer"), specimens.picture_index(tmp_path / "index")
    specimens.put(home, Kind.GALLERY, index)
    specimens.flip_a_byte(home.slot(Kind.GALLERY).folder() / "tables.npz")
    assert museum.run("fleet", "update", index).line("foyer").endswith("+ is active")


def test_a_command_that_hangs_is_given_up_on(museum):
    museum.add("foyer")
    read, write = os.pipe()
    with pytest.raises(ssh.UnreachableError, match="did not finish"):
        ssh.Ssh(museum.ssh_config).run("box0", ["cat"], print, 0.5, Path(f"/dev/fd/{read}"))
    os.close(read)
    os.close(write)


def test_logs_take_their_options_as_text_and_cannot_drive_the_terminal(museum, tmp_path):
    foyer, attic = museum.add("../foyer"), museum.add("attic")
    (foyer.root / "journal.sh").write_text('printf "%s\\n" "$@"; printf "\\033[2J"')
    (attic.root / "journal.sh").write_text("echo Keine Berechtigung >&2; exit 1")
    since = f"1 hour ago'; touch {tmp_path}/ran; $(id)"
    ran = museum.run("fleet", "logs", "--since", since)
    assert f"--unit=doodlebox-watchdog\n    --since={since}\n    \\x1b[2J" in ran.text
    assert "may not read the journal" in ran.line("attic")
    assert not (tmp_path / "ran").exists()
    museum.run("fleet", "logs", "../foyer", "--out", tmp_path / "logs")
    assert "--lines=50" in (tmp_path / "logs/%2E%2E%2Ffoyer.log").read_text()


@pytest.mark.skipif(not shutil.which("journalctl"), reason="needs systemd")
@pytest.mark.parametrize("since", [[], ["--since", "2026-12-25"]])
def test_logs_are_the_last_lines_of_both_services(museum, since):
    """The journal has six lines of the kiosk's, one of sshd's and one of the watchdog's."""
    root, packed = museum.add("foyer").root, Path(__file__).with_name("box.journal.gz")
    (root / "box.journal").write_bytes(gzip.decompress(packed.read_bytes()))
    (root / "journal.sh").write_text(
        f'exec {shutil.which("journalctl")} --file {root}/box.journal "$@"'
    )
    lines = museum.run("fleet", "logs", "--lines", 5, *since).text.splitlines()[1:]
    assert [line.partition(" box doodlebox: ")[2] for line in lines] == [
        *(f"kiosk: line {number}" for number in (3, 4, 5, 6)),
        "watchdog: the kiosk was silent for 4 s; killing process 412",
    ]
