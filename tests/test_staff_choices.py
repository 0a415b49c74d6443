import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from doodlebox.commands import box
from doodlebox.errors import DoodleboxError
from doodlebox.storage import staff_choices
from doodlebox.storage.staff_choices import Bans, Choices, load_choices, save_choices
from doodlebox.watchdog import client

CAT = Bans(words=("cat",))
LOSSES = {
    "emptied": lambda path: path.write_bytes(b""),
    "zeroed": lambda path: path.write_bytes(bytes(40)),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:15]),
    "deleted": lambda path: path.unlink(),
}


def test_a_file_survives_an_editor(home):
    home.choices.write_text('\ufeff{"volume": [80, 30]}\r\n', "utf-8")
    assert load_choices(home).volume == (80, 30)


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize(("name", "stored"), [("bans", CAT), ("choices", Choices(volume=(80, 30)))])
def test_a_lost_file_comes_back_with_a_warning_until_it_is_dismissed(home, name, stored, loss):
    stored.save(path := getattr(home, name))
    LOSSES[loss](path)
    assert stored.load(path) == stored
    assert "going by its spare" in client.status(home).warnings[name]
    for _ in range(2):
        staff_choices.mend_all(home)
        assert stored.read(path) == stored
        assert "took its place" in client.status(home).warnings[name]
    assert len(list(home.root.glob("*.corrupt-*"))) == (loss != "deleted")
    box.dismiss()
    assert client.status(home).warnings == {}


def test_the_spare_follows_a_file_that_release_1_0_or_a_person_wrote(home):
    for words in (["cat"], ["dog"]):
        home.bans.write_text(json.dumps({"format": 1, "words": words}))
        staff_choices.mend_all(home)
    home.bans.write_text("")
    assert Bans.load(home.bans).words == ("dog",)


def test_a_loss_with_no_spare_is_said_to_be_one(home):
    home.bans.write_text("")
    staff_choices.mend_all(home)
    assert "no good copy" in client.status(home).warnings["bans"]


@pytest.mark.parametrize(
    ("newer", "banned"),
    [({"words": ["dog"], "until": "May"}, ("cat", "dog")), ({"words": {"dog": 1}}, ("cat",))],
)
def test_a_newer_format_is_left_alone_and_lifts_no_ban(home, newer, banned):
    CAT.save(home.bans)
    home.bans.write_text(text := json.dumps(newer | {"format": 2}))
    staff_choices.mend_all(home)
    with pytest.raises(DoodleboxError, match="needs a newer Doodlebox"):
        box.ban(["house"])
    assert (Bans.load(home.bans).words, home.bans.read_text()) == (banned, text)
    assert "needs a newer Doodlebox" in client.status(home).warnings["bans"]


def test_a_ban_on_a_damaged_file_keeps_the_earlier_ones_and_says_so(home, capsys):
    CAT.save(home.bans)
    home.bans.write_text("")
    box.ban(["dog"])
    said = capsys.readouterr()
    assert (said.out, "bans.json: empty" in said.err) == ("banned: cat, dog\n", True)


def test_parallel_bans_lose_no_word(home):
    words = ["ant", "bee", "cat", "dog", "duck", "fish", "frog", "lion"]
    with ThreadPoolExecutor(len(words)) as pool:
        list(pool.map(lambda word: box.ban([word]), words))
    assert Bans.read(home.bans).words == tuple(words)


@pytest.mark.parametrize("mode", [("normal", "a-later-mode"), ("a-later-mode", "free")])
def test_a_later_mode_is_kept_where_release_1_0_does_not_look(home, mode):
    save_choices(home, chosen := Choices(mode=mode, volume=(80, 30)))
    assert load_choices(home) == chosen
    assert json.loads(home.choices.read_text()) == {"format": 1, "mode": None, "volume": [80, 30]}
    home.choices.write_text('{"mode": ["normal", "arcade"]}')  # chosen after a rollback
    assert load_choices(home).mode == ("normal", "arcade")
