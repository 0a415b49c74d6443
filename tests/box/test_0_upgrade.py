"""A box that release 1.0 installed is updated over SSH, and rolled back, in one boot.

It keeps 1.0's systemd units throughout, as a real box does.
"""

import json

import yaml

from box.visit import CLOSED, DATA, in_phase, share

BACKGROUND = "#d0e8ff"
OWN = CLOSED | {"staff": {"pin": "0170"}, "theme": {"background": BACKGROUND}}
SENT_BY_1_0 = {"words": {"block": ["spider"]}, "sound": {"volume": 55}}
SCORES_OF_1_0, SCORES = "doodlebox.scores", "doodlebox.storage.scores"
PLAY = """
from datetime import datetime
from doodlebox.game.names import Name
from {module} import Board, Entry, Scores
import pathlib, sys

scores, mode, points = Scores(pathlib.Path(sys.argv[1])), sys.argv[2], int(sys.argv[3])
scores.add(Board(mode, False), Entry(Name("owl", 7), points, points), datetime.now())
scores.count(mode, "English", "house", True, datetime.now())
sys.exit(scores.fault)
"""
SETTINGS_OF_1_0 = """
from doodlebox.home import Home
from doodlebox.startup import read_settings

print(read_settings(Home.find()).model_dump_json(exclude={"format"}))
"""


def python(guest, script, arguments=""):
    """Runs on the release in use, as the services' user."""
    command = f"runuser -u doodlebox -- env PYTHONPATH={DATA}/release/good/site python3 -P -"
    return guest.run(f"umask 002; {command} {arguments}", given=script.encode())


def play(guest, module, mode, points):
    python(guest, PLAY.format(module=module), f"{DATA}/scores.db {mode} {points}")


def as_ops(guest, command, **options):
    return guest.run(command, host="box", **options)


def as_file(settings):
    return json.dumps(settings).encode()


def kept(guest):
    """What an operator sees of the boards, the counts and the bans."""
    *boards, counts, bans = as_ops(
        guest, "doodlebox scores list && doodlebox stats && doodlebox ban"
    ).splitlines()
    plays = json.loads(counts)["plays"]
    return [int(line.split()[3]) for line in boards], sum(row["rounds"] for row in plays), bans


def runs(guest, release):
    """The status, once both services are healthy on `release`."""

    def is_settled(status):
        if not in_phase("closed")(status):
            return False
        files = " ".join(f"/proc/{status[name]['pid']}/environ" for name in ("kiosk", "watchdog"))
        return guest.run(f"cat {files}", check=False).count(f"versions/{release}/") == 2

    status = guest.wait_for(is_settled)
    assert (status["mode"], status["volume"], status["restarts"]) == ("arcade", 55, 0)
    assert not {"scores", "bans", "choices", "settings"} & set(status["warnings"])
    assert share(guest.screen(f"on-{release}"), BACKGROUND) > 0.2
    return status


def leaves(tree, prefix=""):
    """Each value that is set, by its dotted key."""
    if not isinstance(tree, dict):
        return {} if tree is None else {prefix.rstrip("."): tree}
    return {k: v for key in tree for k, v in leaves(tree[key], f"{prefix}{key}.").items()}


def test_an_update_and_a_rollback_keep_scores_bans_and_settings(
    release, guest_1_0, figures, tmp_path
):
    guest = guest_1_0
    old = guest.wait_for()["installed"]["release"]["good"]
    as_ops(guest, "doodlebox mode arcade")
    own = yaml.safe_load(guest.run(f"cat {DATA}/doodlebox.yaml")) | OWN
    as_ops(guest, f"cat >{DATA}/new && mv {DATA}/new {DATA}/doodlebox.yaml", given=as_file(own))
    as_ops(
        guest,
        "cat >venue.yaml && doodlebox config install venue.yaml && doodlebox ban cat",
        given=as_file(own | SENT_BY_1_0),
    )
    guest.wait_for(lambda status: in_phase("closed")(status) and status["volume"] == 55)
    play(guest, SCORES_OF_1_0, "normal", 120)
    runs(guest, old)
    settings = leaves(json.loads(python(guest, SETTINGS_OF_1_0)))
    assert (settings["staff.pin"], settings["gpio.buttons.start"]) == ("0170", 17)
    assert kept(guest) == ([120], 1, "banned: cat")

    began = guest.clock_s()
    guest.operate("fleet", "update", release)
    figures["update from 1.0"] = guest.clock_s() - began
    new = guest.wait_for()["installed"]["release"]["good"]
    assert new != old
    runs(guest, new)
    assert kept(guest) == ([120], 1, "banned: cat")
    shown = leaves(json.loads(as_ops(guest, "doodlebox config show --json")))
    named = leaves(own | SENT_BY_1_0)  # a release may change a default, such as the list of modes
    assert {key: shown.get(key) for key in named} == named | {"staff.pin": "set"}

    (sent := tmp_path / "ban.yaml").write_text("words: {block: [snake]}")
    guest.operate("fleet", "config", sent, "--add")
    as_ops(guest, "doodlebox ban dog")
    play(guest, SCORES, "normal", 150)
    play(guest, SCORES, "a-later-mode", 9)
    runs(guest, new)

    began = guest.clock_s()
    guest.operate("fleet", "rollback", "release")
    figures["roll back to 1.0"] = guest.clock_s() - began
    runs(guest, old)
    play(guest, SCORES_OF_1_0, "normal", 180)
    assert kept(guest) == ([180, 150, 120], 4, "banned: cat, dog")
    after = leaves(json.loads(python(guest, SETTINGS_OF_1_0)))
    assert after == settings | {"words.block": ["spider", "snake"]}
    assert "corrupt" not in guest.run(f"ls {DATA}")

    assert "is confirmed" in guest.operate("fleet", "logs").stdout
    guest.run("gpasswd --delete ops systemd-journal")
    assert "may not read the journal" in guest.operate("fleet", "logs", check=False).stdout
