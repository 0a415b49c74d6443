"""Sending settings to boxes that each have their own."""

import pytest

from doodlebox.config.loading import read_settings
from doodlebox.storage.slots import Kind
from doodlebox_tools.fleet import remote
from fleet.sshd import free_port

FOYER = "display: {rotation: 90}\ngpio: {buttons: {start: 17}}\nstaff: {pin: 4821}"


@pytest.fixture
def send(museum, tmp_path):
    def config(text, *arguments):
        (tmp_path / "venue.yaml").write_text(text)
        return museum.run("fleet", "config", tmp_path / "venue.yaml", *arguments)

    return config


def test_each_box_keeps_its_own_and_gets_its_inventory_values(museum, send):
    foyer = museum.add("foyer")
    attic = museum.add("attic", settings={"display": {"rotation": 180}})
    museum.add("off", ssh=f"Port {free_port()}")
    foyer.own_settings.write_text(FOYER)
    before = set(attic.root.rglob("*"))
    tried = send("words: {block: [spider]}", "--dry-run")
    assert (
        "would change\n    display.rotation: 0 -> 180\n    words.block: [] -> [spider]\n"
        in tried.text
    )
    assert "foyer  ok           would change\n    words.block: [] -> [spider]\n" in tried.text
    assert set(attic.root.rglob("*")) == before
    assert send("words: {block: [spider]}").text.endswith("2 ok, 1 unreachable\n")
    found = [read_settings(home) for home in (foyer, attic)]
    assert [(s.display.rotation, s.staff.pin, s.words.block) for s in found] == [
        (90, "4821", ("spider",)),
        (180, None, ("spider",)),
    ]
    rolled = museum.run("fleet", "rollback", "config", "foyer", "attic", "--dry-run")
    assert rolled.code == 0, rolled.text  # the same update, though their versions differ


def test_one_boxs_file_stops_before_any_box_changes(museum, send):
    foyer, attic = museum.add("foyer"), museum.add("attic")
    foyer.own_settings.write_text(FOYER)
    ran = send(FOYER)
    assert (ran.code, ran.line("foyer")) == (1, "held back unchanged, since another box refused")
    assert "display.rotation: 0 -> 90; gpio.buttons.start: not set -> 17" in ran.line("attic")
    assert ran.line("attic").endswith("--hardware")
    assert foyer.installed_settings is attic.installed_settings is None


def test_dropping_an_earlier_send_takes_an_option(museum, send):
    home = museum.add("foyer")
    send("theme: {title: Ours}")
    tried = send("sound: {volume: 10}", "--dry-run")
    assert (tried.code, "theme.title: Ours -> Doodlebox" in tried.line("foyer")) == (1, True)
    assert send("sound: {volume: 10}", "--add").code == 0
    assert (read_settings(home).theme.title, read_settings(home).sound.volume) == ("Ours", 10)


def test_a_box_on_1_0_is_sent_one_whole_file_and_only_on_purpose(museum, send, monkeypatch):
    monkeypatch.setattr(remote, "_config_receive", lambda _: ["config", "not-in-1.0"])
    home = museum.add("foyer", settings={"display": {"rotation": 180}})
    assert "it runs 1.0" in send("sound: {volume: 10}").line("foyer")
    assert home.installed_settings is None
    assert send("sound: {volume: 10}", "--drop").code == 0
    assert (read_settings(home).display.rotation, read_settings(home).sound.volume) == (180, 10)


def test_what_the_tools_of_1_0_send_is_a_layer_too(museum, tmp_path):
    (home := museum.add("foyer")).own_settings.write_text(FOYER)
    (tmp_path / "venue").mkdir()
    (tmp_path / "venue/doodlebox.yaml").write_text("words: {block: [spider]}")
    museum.remote("foyer").send(Kind.SETTINGS, museum.parcel(tmp_path / "venue", "settings"), 0)
    settings = read_settings(home)
    assert (settings.display.rotation, settings.words.block) == (90, ("spider",))
