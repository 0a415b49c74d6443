from doodlebox.kiosk.loading import load_venue
from doodlebox.storage.slots import Kind
from doodlebox.storage.staff_choices import Bans
from doodlebox.updating import archive
from doodlebox.updating.installer import Outcome
from doodlebox_tools.fleet.remote import Remote
from updating import specimens


def test_a_replacement_box_gets_everything_from_a_backup(museum, new, tmp_path):
    broken, spare = museum.add("foyer"), museum.add("spare")
    specimens.add_scores(broken, 5)
    specimens.put(broken, Kind.MODEL, new)
    specimens.put(broken, Kind.SETTINGS, specimens.settings(tmp_path / "venue", "Our museum"))
    Bans(words=("cat",)).save(broken.bans)
    index = specimens.picture_index(tmp_path / "index")
    assert "gallery pictures-" in museum.run("fleet", "update", index, "foyer").line("foyer")
    assert museum.run("fleet", "backup", "foyer", "--out", tmp_path / "backups").code == 0
    (backup,) = (tmp_path / "backups").iterdir()
    assert backup.stat().st_mode & 0o077 == 0

    assert "--replace-scores" in museum.run("fleet", "restore", backup, "spare", "--dry-run").text
    assert "FAILED this box has scores" in museum.run("fleet", "restore", backup, "spare").line(
        "spare"
    )
    assert museum.model_of(spare) != "new"
    ran = museum.run("fleet", "restore", backup, "spare", "--replace-scores")
    assert ran.code == 0, ran.text
    assert specimens.all_scores(spare) == specimens.all_scores(broken)
    assert [spare.slot(k).named("good") for k in Kind] == [
        broken.slot(k).named("good") for k in Kind
    ]
    assert load_venue(spare).settings.theme.title == "Our museum"
    assert Bans.load(spare.bans).words == ("cat",)


def test_a_backup_with_a_gap_is_kept_and_says_so(museum, new, tmp_path):
    damaged, patchy = museum.add("foyer"), museum.add("attic")
    damaged.scores.write_bytes(b"not a database, though it is long enough to be one" * 9)
    specimens.put(patchy, Kind.MODEL, new)
    specimens.flip_a_byte(patchy.model / "model.tflite")
    ran = museum.run("fleet", "backup", "--out", tmp_path / "backups")
    assert "scores.db: damaged" in ran.line("foyer")
    assert "left out of the backup" in ran.line("attic")
    assert "2 failed" in ran.text
    assert sorted(path.name[:5] for path in (tmp_path / "backups").iterdir()) == ["attic", "foyer"]


def test_the_tools_ask_for_consent_on_behalf_of_a_1_0_box(museum, tmp_path, monkeypatch):
    museum.add("foyer")
    old, sent = museum.remote("foyer").status().model_copy(update={"box_id": None}), []
    monkeypatch.setattr(Remote, "status", lambda _: old)
    monkeypatch.setattr(Remote, "send", lambda _, *given: sent.append(given) or Outcome("done"))
    with (file := tmp_path / "b.zip").open("wb") as out:
        archive.pack("backup", {}, out)
    assert "add --replace-scores" in museum.run("fleet", "restore", file, "foyer").line("foyer")
    assert museum.run("fleet", "restore", file, "foyer", "--replace-scores").code == 0
    assert sent == [("backup", file, 600)]
