import io
import shutil
import zipfile

import pytest

from doodlebox.config.attachments import portable
from doodlebox.config.layers import Layer, Source, read_layers
from doodlebox.config.preview import Intent
from doodlebox.errors import DoodleboxError
from doodlebox.kiosk.loading import load_any_venue, load_venue
from doodlebox.storage import score_database
from doodlebox.storage.home import Home
from doodlebox.storage.slots import Kind
from doodlebox.storage.staff_choices import Bans
from doodlebox.updating import archive, backup
from doodlebox.updating.installer import exclusive_installer
from doodlebox.updating.sent_settings import Delivery, install_settings
from updating import specimens

pytestmark = pytest.mark.usefixtures("no_self_test")


@pytest.fixture
def carry(home, tmp_path):
    """Call it to back up the box, lose it, and restore a new one. Gives that, and the gaps."""

    def run():
        file = specimens.backup_of(home, tmp_path / "b.zip")
        shutil.rmtree(home.root)
        specimens.restore(new := Home(tmp_path / "new"), file)
        return new, backup.read_notes(file).gaps

    return run


def test_the_commands_carry_settings_that_were_kept_by_hand(home, doodlebox, tmp_path):
    (home.root / "doodlebox.yaml").write_text("theme:\n  title: Ours\n")
    assert doodlebox("backup", tmp_path / "b.zip").returncode == 0
    (home.root / "doodlebox.yaml").unlink()
    assert doodlebox("restore", tmp_path / "b.zip").returncode == 0
    assert "title: Ours" in home.settings.read_text()


def test_every_layer_of_the_settings_comes_back_as_a_layer(home, tmp_path):
    home.own_settings.write_text(own := "# Foyer\ndisplay: {rotation: 90}\n")
    sent = Layer.read(Source.SENT, specimens.settings(tmp_path / "venue", "Ours"))
    listed = Layer(Source.INVENTORY, tmp_path, {"sound.volume": 10})
    with exclusive_installer(home, 0, print) as installer:
        install_settings(installer, Delivery([sent, listed], Intent()))
    file = specimens.backup_of(home, tmp_path / "b.zip")
    (new := Home(tmp_path / "new")).root.mkdir()
    new.own_settings.write_text("staff: {pin: 1234}")
    for _ in range(2):
        specimens.restore(new, file)
    assert [(x.source, portable(x.values)) for x in read_layers(new)] == [
        (x.source, portable(x.values)) for x in read_layers(home)
    ]
    (aside,) = new.root.glob("doodlebox.yaml.before-*")
    assert (new.own_settings.read_text(), aside.read_text()) == (own, "staff: {pin: 1234}")
    assert {path.stat().st_mode & 0o077 for path in (aside, new.own_settings)} == {0}
    archive.unpack("backup", file, tmp_path / "unpacked")
    for_1_0 = load_venue(Home(tmp_path / "unpacked/settings")).settings
    assert (for_1_0.display.rotation, for_1_0.theme.title, for_1_0.sound.volume) == (90, "Ours", 10)


def test_a_lost_logo_costs_the_backup_no_other_setting(home, carry):
    home.own_settings.write_text("theme: {title: Ours, logo: gone.png}")
    new, gaps = carry()
    assert (load_venue(new).settings.theme.title, "gone.png" in gaps["own-settings"]) == (
        "Ours",
        True,
    )


@pytest.mark.parametrize("place", ["home/logo.svg", "elsewhere.svg"])
def test_a_logo_with_an_absolute_path_is_carried(home, carry, tmp_path, place):
    logo = shutil.copy(cat := specimens.PACKAGE / "data/pictures/cat.svg", tmp_path / place)
    home.settings.write_text(f"theme:\n  logo: {logo}\n")
    new, gaps = carry()
    logo.unlink(missing_ok=True)
    assert (load_venue(new).settings.theme.logo.read_bytes(), gaps) == (cat.read_bytes(), {})


@pytest.mark.parametrize("link", ["good", "current"])
def test_settings_are_carried_when_a_link_is_missing(home, carry, tmp_path, link):
    specimens.put(home, Kind.SETTINGS, specimens.settings(tmp_path / "venue", "Ours"))
    (home.slot(Kind.SETTINGS).root / link).unlink()
    new, gaps = carry()
    assert (load_venue(new).settings.theme.title, gaps) == ("Ours", {})


def test_a_damaged_part_is_saved_from_its_last_good_copy(home, carry):
    specimens.add_scores(home)
    scores = specimens.all_scores(home)
    score_database.refresh_spare(home.scores)
    Bans(words=("cat",)).save(home.bans)
    home.settings.write_text("theme: {title: Ours}")
    load_any_venue(home, {})
    for path in (home.scores, home.bans, home.settings):
        path.write_text("[rubbish" * 99)
    new, gaps = carry()
    assert set(gaps) == {"scores.db", "bans.json", "own-settings"}
    assert (specimens.all_scores(new), Bans.read(new.bans).words) == (scores, ("cat",))
    assert load_venue(new).settings.theme.title == "Ours"


def test_damaged_scores_cost_only_themselves_and_the_exit_code_says_so(home, doodlebox, tmp_path):
    home.scores.write_text("rubbish" * 99)
    home.bans.write_text('{"format": 2, "words": {}}')  # a newer format is saved as it is
    done = doodlebox("backup", tmp_path / "b.zip")
    assert (done.returncode, "scores.db: damaged" in done.stderr) == (backup.INCOMPLETE, True)
    with zipfile.ZipFile(tmp_path / "b.zip") as saved:
        assert saved.read("bans.json") == home.bans.read_bytes()


def test_no_damaged_byte_gets_a_traceback_or_a_wrong_file(tmp_path):
    archive.pack("backup", {"a/b": b"text " * 40}, whole := io.BytesIO())
    refused = 0
    for place in range(len(whole.getvalue())):
        damaged = bytearray(whole.getvalue())
        damaged[place] ^= 0xFF
        (tmp_path / "z").write_bytes(damaged)
        try:
            archive.unpack("backup", tmp_path / "z", out := tmp_path / str(place))
            assert (out / "a/b").read_bytes() == b"text " * 40
        except DoodleboxError:
            refused += 1
    assert refused > 50
