from dataclasses import replace

import pytest

from doodlebox.kiosk.loading import load_any_venue
from doodlebox.sketch.readers import Drawing
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.slots import Kind
from fitting import SIZES, faults, faults_in_any_language, out_of_reach
from gallery import collection as c
from playing import buttons, draw, robot, texts

LONG_TITLE = "Commemorative plate with a view of the harbour at dawn, from the second service"
CAPTIONS = f"""file,title,room,keywords
plate,"{LONG_TITLE}",Room 7,sun
sail,Sail,East wing upper landing,
"""


@pytest.fixture
def visitor(build, tmp_path):
    (tmp_path / "captions.csv").write_text(CAPTIONS)
    gallery = build("--captions", tmp_path / "captions.csv")

    def arrive(size=(800, 480)):
        player = robot(size, doodles_only=False)
        player.kiosk.venue = player.kiosk.context.venue = replace(
            player.kiosk.venue, gallery=gallery
        )
        player.tap("start")
        return player

    return arrive


def test_explore_follows_the_drawing_and_takes_feedback(visitor):
    player = visitor()
    player.choose("explore")
    screen = player.kiosk.screen
    player.draw(Drawing(Sketch.from_lines([c.TRIANGLE])))
    player.wait(1)
    before = screen.hits
    assert (before[0].path, "Sail" in texts(player)) == ("sail.webp", True)
    assert "dagger.png" not in [hit.path for hit in before]
    player.tap(f"picture {before[-1].number}")
    player.wait(1)
    assert before[-1].path in [hit.path for hit in screen.hits[:-1]]
    player.tap("clear")
    player.wait(1)
    assert screen.hits == []


def test_a_child_can_reach_every_picture_on_an_upright_screen(visitor):
    player = visitor((720, 1280))
    player.choose("explore")
    draw(player, "sun")
    player.wait(1)
    hits = player.kiosk.screen.hits
    assert (len(hits), out_of_reach(player.kiosk)) == (6, set())
    player.tap(f"picture {hits[-1].number}")  # the lower of its two places
    player.wait(1)
    assert hits[-1].path in [hit.path for hit in player.kiosk.screen.hits[:-1]]


def test_a_won_round_shows_a_match_only_if_there_is_one(visitor):
    player = visitor()
    for word, has_match in (("sun", True), ("bicycle", False)):
        player.ask(word)
        draw(player)
        player.wait(2)
        assert ("Room 7" in texts(player)) == ("In the museum" in texts(player)) == has_match


@pytest.mark.parametrize("size", SIZES[:4], ids=str)
def test_its_screens_fit_in_every_language(visitor, size):
    player, found = visitor(size), []
    for step in (
        lambda: None,
        lambda: player.choose("explore"),
        lambda: draw(player, "sun"),
        lambda: (player.ask("sun"), draw(player)),
    ):
        step()
        player.wait(2.5)
        found += faults_in_any_language(player.kiosk)
    assert not found


def test_without_an_index_explore_is_hidden():
    player = robot()
    player.tap("start")
    assert "explore" not in buttons(player)


def test_a_damaged_index_is_reported_and_play_goes_on(home):
    slot, faults = home.slot(Kind.GALLERY), {}
    (slot.store / "empty").mkdir(parents=True)
    slot.switch("empty")
    assert (load_any_venue(home, faults).gallery, list(faults)) == (None, ["gallery"])


def test_captions_in_any_script_fit_and_one_that_no_font_has_is_named(
    build, tmp_path, home, doodlebox
):
    (tmp_path / "captions.csv").write_text(
        "file,title,room\nplate,清代景德镇青花山水人物大盘及其木座和原来的包装盒,二层东厅\n"
        "sail,شراع من Bristol سنة 1850,قاعة 3\ndagger,Dagger \ue123,\n"
    )
    gallery, player = build("--captions", tmp_path / "captions.csv"), robot(doodles_only=False)
    player.kiosk.venue = player.kiosk.context.venue = replace(player.kiosk.venue, gallery=gallery)
    player.tap("start")
    player.choose("explore")
    player.draw(Drawing(Sketch.from_lines([c.TRIANGLE])))
    player.wait(1)
    assert {"二层东厅", "قاعة 3"} < set(texts(player))
    assert not list(faults(player.kiosk))
    assert doodlebox("gallery", "install", tmp_path / "index").returncode == 0
    warned = doodlebox("config", "check").stderr
    assert "the caption of dagger.png: no font has \ue123 (U+E123); install" in warned
    assert "plate" not in warned
