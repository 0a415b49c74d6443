"""The artist that ships, with its real weights."""

from pathlib import Path

import pytest

from doodlebox import DoodleboxError
from doodlebox.artist.artist import Artist
from doodlebox.artist.choosing import drawable
from doodlebox.diagnostics.benchmarks import DWELL_S
from doodlebox.kiosk.automation import tour_artist
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.automation.tour import tour_kiosk
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.loading import load_venue
from doodlebox.sketch.doodles import doodle
from doodlebox_tools.artist.checkpoint import ArtistCheckpoint
from doodlebox_tools.artist.export import artist_files, left_out

MODELS = Path(__file__).parents[2] / "models"


@pytest.fixture
def venue(home):
    return load_venue(home)


@pytest.fixture
def artist(venue):
    return Artist.of(venue.recognizer, venue.vocabulary)


def test_it_is_the_checkpoint_less_the_words_left_out(venue):
    state = ArtistCheckpoint.load(MODELS / "artist.pt")
    files = artist_files(state, left_out(MODELS / "artist-left-out.yaml", state.words))
    assert files["artist.json"] == venue.recognizer.bundle.files["artist.json"]
    assert sum(len(venue.recognizer.bundle.files[name]) for name in files) <= 4_000_000


def test_it_knows_at_least_200_prompts_and_no_barred_word(artist, venue):
    assert set(artist.known_words) <= set(venue.vocabulary.prompts)
    assert len(artist.known_words) >= 200


@pytest.mark.parametrize("word", ["house", "cat", "bicycle"])
def test_its_drawings_differ_and_are_guessed(artist, venue, word):
    one, other = (artist.draw(word, seed) for seed in (1, 2))
    assert one.strokes() != other.strokes()
    assert word in [guess.label for guess in venue.recognizer.guess(one)]


def test_a_word_that_is_left_out_is_not_taken_for_a_misspelling(artist, venue):
    with pytest.raises(DoodleboxError, match="can guess 'Nose', but the artist does not draw it"):
        drawable("Nose", artist, venue.vocabulary, "draw")


def test_it_finishes_a_drawing_where_it_lies(artist, venue):
    begun = doodle("house").fitted(900 + 500j, 300).first_share(1 / 3)
    whole = begun.followed_by(artist.finish("house", begun, 1))
    assert "house" in [guess.label for guess in venue.recognizer.guess(whole)]
    assert whole.side < 4 * begun.side


def test_the_tour_can_linger_on_its_screens_as_the_benchmark_does(venue):
    robot, seen = Robot(tour_kiosk(venue, Layout(800, 480))), []
    for name in tour_artist.tour(robot):
        seen.append(name)
        robot.wait(DWELL_S)
    assert {"show-me-won", "you-guess-results", "finish-my-drawing"} < set(seen)
