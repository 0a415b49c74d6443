"""Seeing and steering boxes through a real sshd."""

import os
import signal

import pygame
import pytest

from doodlebox.storage.staff_choices import Bans
from doodlebox_tools.fleet.watch import Standing
from fleet.services import playing, running_services
from fleet.sshd import free_port
from waiting import until


def test_words_are_banned_on_the_named_boxes_and_a_slip_bans_nothing(museum):
    foyer, attic = museum.add("foyer"), museum.add("attic")
    assert (
        museum.run("fleet", "ban", "Spider, hot dog").line("attic") == "ok banned: hot dog, spider"
    )
    assert museum.run("fleet", "unban", "spider", "foyer").code == 0
    ran = museum.run("fleet", "ban", "cat, snaek", "foyer")
    assert (ran.code, ran.text.endswith("did you mean snake?\n")) == (1, True)
    assert Bans.load(foyer.bans).words == ("hot dog",)
    assert Bans.load(attic.bans).words == ("hot dog", "spider")


def test_a_playing_box_is_seen_steered_and_owns_up_to_a_freeze(museum, tmp_path):
    home = museum.add("foyer")
    home.settings.write_text('theme: {background: "#102030"}\ndisplay: {size: 800x480}')
    assert "watchdog is not running" in museum.run("fleet", "screen", "--out", tmp_path).text
    assert museum.run("fleet", "doctor").line("foyer").startswith("NOT WORKING")
    with running_services(home):
        first = playing(home)["kiosk"]["pid"]
        assert museum.run("fleet", "screen", "--out", tmp_path).code == 0
        picture = pygame.image.load(tmp_path / "foyer.png")
        assert (picture.size, picture.get_at((0, 0))) == ((800, 480), pygame.Color("#102030"))
        assert museum.run("fleet", "mode", "arcade").line("foyer") == "ok mode: arcade"

        assert museum.run("fleet", "restart").line("foyer") == "ok the kiosk has restarted"
        second = (state := playing(home))["kiosk"]["pid"]
        assert (second != first, state["restarts"], state["mode"]) == (True, 0, "arcade")

        os.kill(second, signal.SIGSTOP)
        until(lambda: playing(home)["kiosk"]["pid"] != second, 120)
        line = museum.run("fleet", "status").line("foyer")
        assert "warning: restarts: the kiosk froze 0 min ago" in line
        assert "its own settings" in line


@pytest.mark.parametrize(
    ("checks", "states"),
    [
        ("x.x.x.xx..", "uuuuuuuuuu"),
        ("xxx.x.x...", "uudddddddu"),
        ("xx.xx.xx", "uuuudddd"),  # mostly down, though never three times running
    ],
)
def test_a_state_changes_only_on_steady_evidence(checks, states):
    standing, seen = Standing(patience=3), ""
    for check in checks:
        standing.note(check == ".")
        seen += standing.state[0]
    assert seen == states


def test_watch_tells_of_a_box_once_and_again_only_if_the_command_failed(museum, tmp_path):
    museum.add("$(echo attic)", ssh=f"Port {free_port()}")
    told = tmp_path / "told"
    command = f'echo "$DOODLEBOX_BOX $DOODLEBOX_STATE" >>{told}; test $(wc -l <{told}) -gt 1'
    ran = museum.run("fleet", "watch", "--every=0", "--checks=6", "--run", command)
    assert told.read_text() == "$(echo attic) down\n" * 2
    assert (ran.text.count("is down: "), ran.text.count("exited with 1")) == (1, 1)
    assert "UNREACHABLE" in ran.text
