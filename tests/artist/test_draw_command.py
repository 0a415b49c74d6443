import json
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from doodlebox.__main__ import app
from doodlebox.errors import DoodleboxError
from doodlebox.sketch.doodles import doodle
from doodlebox.storage.staff_choices import Bans


@pytest.fixture
def draw(bundle):
    def run(*arguments):
        words = ["draw", "--model", bundle, *arguments]
        return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)

    return run


def test_guess_reads_what_it_draws(doodlebox, bundle, tmp_path):
    done = doodlebox("draw", "House", "--count", 3, "--seed", 5, "--json", "--model", bundle)
    lines = done.stdout.splitlines()
    assert (done.returncode, done.stderr, len(set(lines))) == (0, "", 3)
    assert {tuple(json.loads(line)) for line in lines} == {("word", "drawing")}
    (tmp_path / "drawn.ndjson").write_text(done.stdout)
    guesses = doodlebox("guess", tmp_path / "drawn.ndjson").stdout.splitlines()
    assert [line.split()[0] for line in guesses] == ["house"] * 3


def test_only_a_seed_repeats_a_drawing(draw):
    assert draw("sun", "--seed", 1).stdout == draw("sun", "--seed", 1).stdout
    assert draw("sun").stdout != draw("sun").stdout


def test_it_writes_svg_files(draw, tmp_path):
    paths = draw("sun", "--count", 2, "--seed", 0, "--out", tmp_path / "new").stdout.split()
    assert paths == [str(tmp_path / "new" / name) for name in ("sun-1.svg", "sun-2.svg")]
    assert len(ElementTree.parse(paths[0]).findall("{*}path")) > 3


def test_it_goes_on_from_each_drawing_and_names_those_that_it_cannot(draw, tmp_path):
    given = doodle("house").fitted(500 + 300j, 400).first_share(0.4).strokes()
    path = tmp_path / "begun.ndjson"
    path.write_text(f"{json.dumps({'drawing': [[[1], [1]]]})}\n{json.dumps({'drawing': given})}\n")
    done = draw("house", "--continue", path, "--seed", 0)
    drawing = json.loads(done.stdout)["drawing"]
    assert drawing[: len(given)] == given
    assert len(drawing) > len(given)
    assert done.exit_code == 1
    assert "drawing 1: no try made a good house" in done.stderr


def test_the_layout_of_a_beginning_can_be_named(draw, tmp_path):
    (path := tmp_path / "roof.json").write_text("[[[0, 80], [50, 0], [100, 80]]]")
    done = draw("house", "--continue", path, "--layout", "points", "--seed", 0)
    assert json.loads(done.stdout)["drawing"][0] == [[0, 50, 100], [80, 0, 80]]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hose"], "does not know 'hose'; did you mean house"),
        (["Rifle"], "blocked or banned"),
        (["hot-dog"], "never asked for"),
        (["sun", "--json", "--out", "x"], "not both"),
        (["sun", "--continue", "absent.json"], "absent.json: No such file"),
    ],
)
def test_refusals(draw, arguments, cause):
    with pytest.raises(DoodleboxError, match=cause):
        draw(*arguments)


def test_the_boxs_own_blocks_and_bans_hold(draw, home):
    home.settings.write_text("words: {block: [house]}")
    Bans(words=("sun",)).save(home.bans)
    for word in ("house", "sun"):
        with pytest.raises(DoodleboxError, match="blocked or banned"):
            draw(word)
    with pytest.raises(DoodleboxError, match=r"does not know 'hose'$"):
        draw("hose")


def test_a_bundle_without_an_artist_is_named(draw, plain):
    with pytest.raises(DoodleboxError, match="plain: this bundle has no artist"):
        draw("sun", "--model", plain)
