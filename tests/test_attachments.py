"""The files that settings name."""

import shutil

import pytest

from doodlebox.config.attachments import attachments, portable, read_values
from doodlebox.errors import DoodleboxError
from doodlebox.kiosk.loading import load_venue
from doodlebox.storage.home import DATA, Home


@pytest.fixture
def scattered(tmp_path):
    """Settings whose files lie all over, with two pictures of one name."""
    for folder, word in (("art", "cat"), ("packs", "dog"), ("venue", "sun")):
        (tmp_path / folder).mkdir()
        shutil.copy(DATA / f"pictures/{word}.svg", tmp_path / folder / "a.svg")
    (tmp_path / "packs/ours.yaml").write_text("words: anvil\npictures: {anvil: ../venue/a.svg}")
    (tmp_path / "venue/nl.yaml").write_text("name: Nederlands\nbased_on: en")
    (file := tmp_path / "venue/venue.yaml").write_text(
        f"languages: [nl.yaml, FR]\nwords: {{packs: [food, ../packs/ours.yaml]}}\n"
        f"theme: {{logo: {tmp_path}/art/a.svg, title: 'null'}}\nstaff: {{pin: 0170}}"
    )
    return file


def test_every_file_is_found_and_shipped_names_are_not_files(scattered, tmp_path):
    found = [path.resolve().relative_to(tmp_path) for path in attachments(read_values(scattered))]
    assert list(map(str, found)) == ["art/a.svg", "venue/nl.yaml", "packs/ours.yaml", "venue/a.svg"]


def test_a_portable_copy_stands_alone_and_copies_to_itself(scattered, tmp_path):
    files, copy = portable(read_values(scattered)), Home(tmp_path / "copy")
    for name, content in files.items():
        (copy.root / name).parent.mkdir(parents=True, exist_ok=True)
        (copy.root / name).write_bytes(content)
    for folder in ("art", "packs", "venue"):
        shutil.rmtree(tmp_path / folder)
    venue = load_venue(copy)
    assert venue.settings.theme.logo.read_bytes() == (DATA / "pictures/cat.svg").read_bytes()
    assert venue.pictures["anvil"].read_bytes() == (DATA / "pictures/sun.svg").read_bytes()
    assert [language.name for language in venue.languages] == ["Nederlands", "Français"]
    assert (venue.settings.theme.title, venue.settings.staff.pin) == ("null", "0170")
    assert portable(read_values(copy.settings)) == files


@pytest.mark.parametrize("gone", ["art/a.svg", "venue/a.svg", "venue/nl.yaml", "packs/ours.yaml"])
def test_a_missing_file_is_named(scattered, tmp_path, gone):
    (tmp_path / gone).unlink()
    with pytest.raises(DoodleboxError, match=gone.split("/")[1]):
        portable(read_values(scattered))
