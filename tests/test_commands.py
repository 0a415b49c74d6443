import json

import pygame
import pytest

from doodlebox.sketch.doodles import doodle
from doodlebox.storage.home import SHIPPED_MODEL


def write(path, *records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def lines(done):
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_guess_prints_a_line_a_drawing_in_order(doodlebox, tmp_path):
    one = write(tmp_path / "1.ndjson", {"drawing": doodle("cat").strokes()}, {"drawing": []})
    two = write(tmp_path / "2.ndjson", {"drawing": doodle("sun").strokes()})
    cat, blank, sun = lines(doodlebox("guess", one, two, "--top", 2, "--json"))
    assert [len(cat["guesses"]), blank, sun["guesses"][0]["label"]] == [2, {"guesses": []}, "sun"]
    assert cat["guesses"][0] == {"label": "cat", "p": pytest.approx(1, abs=0.3)}


def test_replay_wins_loses_and_skips(doodlebox, tmp_path):
    cat = doodle("cat").strokes()
    slow = [[xs, ys, [30_000 * n] * len(xs)] for n, (xs, ys) in enumerate(cat)]
    records = [("cat", cat), ("bicycle", cat), ("rifle", cat), ("cat", []), ("Cat", slow)]
    path = write(tmp_path / "a.ndjson", *({"word": w, "drawing": d} for w, d in records))
    won, wrong, skipped, blank, late = lines(doodlebox("replay", path, "--json"))
    assert (won["word"], won["won"]) == ("cat", True)
    assert 1 < won["seconds"] < 8
    assert won["points"] > 20
    assert wrong == {"word": "bicycle", "won": False, "seconds": 20, "points": 0}
    assert skipped == {"word": "rifle", "skipped": True}
    assert (blank["won"], late["won"]) == (False, False)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["guess", "gone.ndjson"], "gone.ndjson: No such file"),
        (["guess", "a.ndjson", "--model", "nowhere"], "nowhere/manifest.json: No such file"),
        (["replay", "a.ndjson"], 'a.ndjson: drawing 1: it has no "word"'),
        (["run", "--config", "gone.yaml"], "gone.yaml: No such file"),
        (["run", "--config", "a.ndjson"], "a.ndjson: line 1: drawing: unknown key"),
        (["screenshots", "--out", "o", "--size", "big"], "--size big: write it as 1280x720"),
    ],
)
def test_a_mistake_gets_one_line_on_stderr(doodlebox, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "a.ndjson", {"drawing": [[[1], [2]]]})
    done = doodlebox(*arguments)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)
    assert message in done.stderr


def test_screenshots_show_the_venues_theme_and_leave_no_state(doodlebox, home, tmp_path):
    home.settings.write_text('theme: {background: "#102030"}')
    done = doodlebox(
        "screenshots", "--out", tmp_path / "out", "--size", "720x1280", "--language", "de"
    )
    assert done.returncode == 0, done.stderr
    picture = pygame.image.load(tmp_path / "out/fault.png")
    assert (picture.size, picture.get_at((0, 0))) == ((720, 1280), pygame.Color("#102030"))
    assert list(home.root.iterdir()) == [home.settings]


def test_json_stays_json_in_an_ascii_locale(doodlebox, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    path = write(tmp_path / "a.ndjson", {"word": "café", "drawing": []})
    printed = doodlebox("replay", path, "--json").stdout
    assert json.loads(printed) == {"word": "café", "skipped": True}


def test_settings_can_be_checked_against_a_model_that_is_not_installed(doodlebox, tmp_path):
    (file := tmp_path / "venue.yaml").write_text("words: {block: [cat]}")
    assert doodlebox("config", "check", file, "--model", SHIPPED_MODEL).returncode == 0
    assert "nowhere/manifest.json" in doodlebox("config", "check", file, "--model=nowhere").stderr
