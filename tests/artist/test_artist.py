import io
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

from doodlebox.artist import sampling
from doodlebox.artist.artist import Artist
from doodlebox.artist.framing import outline
from doodlebox.artist.moves import ANY_WORD, GRID, PEN, READY, X
from doodlebox.artist.network import Network
from doodlebox.artist.weights import CARD_FILE, WEIGHTS_FILE, pack, unpack
from doodlebox.errors import DoodleboxError
from doodlebox.kiosk.loading import load_venue
from doodlebox.recognition.bundle import Bundle
from doodlebox.sketch.doodles import doodle
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.slots import Kind
from doodlebox.updating.self_test import run_self_test
from doodlebox_tools.artist.export import artist_files


def matrices(checkpoint):
    found = {n.removesuffix(".weight"): w.numpy() for n, w in checkpoint.weights.items()}
    return found | {"word": np.vstack((found["word"], found["word"].mean(axis=0)))}


def torch_surprise(checkpoint, word, moves):
    whole = np.concatenate((np.tile(READY, (len(moves), 1, 1)), moves), axis=1)
    with torch.no_grad():
        return checkpoint.network()(torch.full((len(moves),), word), torch.tensor(whole)).numpy()


def artist_with(home, bundle, files):
    Bundle.open(bundle).with_files(files).save()
    venue = load_venue(home, bundle)
    return Artist.of(venue.recognizer, venue.vocabulary)


@pytest.mark.parametrize("word", [1, ANY_WORD])
def test_the_box_runs_the_network_that_was_trained(checkpoint, word):
    moves = np.random.default_rng(0).integers(0, (2, GRID, GRID), (3, 20, 3))
    ours = sampling.surprise_at(Network(checkpoint.recipe.shape, matrices(checkpoint)), word, moves)
    assert ours == pytest.approx(torch_surprise(checkpoint, word, moves), rel=1e-3, abs=1e-3)


def test_samples_keep_their_own_memory_as_others_stop(checkpoint):
    network, rng = Network(checkpoint.recipe.shape, matrices(checkpoint)), np.random.default_rng(0)
    begun = rng.integers(0, (2, GRID, GRID), (8, 3, 3))
    samples = list(sampling.go_on(network, 0, begun, rng))
    assert len({len(sample.moves) for sample in samples}) > 2
    for row, moves, surprise in samples:
        whole = np.concatenate((begun[row], moves, [READY]))
        assert surprise == pytest.approx(
            torch_surprise(checkpoint, 0, whole[None])[0, 3:].mean(), rel=1e-3
        )
        assert READY[PEN] not in moves[:, PEN]
        assert np.diff(moves[:, X:], axis=0).any(axis=1).all()


def test_packed_weights_are_close_to_the_trained(checkpoint):
    trained = matrices(checkpoint)
    for name, matrix in unpack(pack(trained)).items():
        assert np.abs(matrix - trained[name]).max() <= np.abs(trained[name]).max() / 250


@pytest.mark.parametrize("word", ["house", "sun"])
def test_it_draws_the_word(artist, venue, word):
    drawing = artist.draw(word, 0)
    assert venue.recognizer.guess(drawing)[0].label == word
    assert drawing.side == pytest.approx(255)


def test_a_seed_decides_the_drawing_on_any_thread(artist):
    with ThreadPoolExecutor(4) as pool:
        drawings = [d.strokes() for d in pool.map(artist.draw, ["sun"] * 4, (1, 1, 2, 3))]
    assert drawings[0] == drawings[1] == artist.draw("sun", 1).strokes()
    assert drawings[0] != drawings[2] != drawings[3]


def test_it_shows_nothing_rather_than_a_poor_drawing(home, bundle, checkpoint):
    mislabelled = checkpoint.model_copy(update={"words": ["giraffe", "sun"]})
    artist = artist_with(home, bundle, artist_files(mislabelled))
    assert artist.draw("giraffe", 0) is None
    assert artist.finish("giraffe", doodle("house").first_share(0.4), 0) is None


def test_a_banned_word_is_not_drawn_from_then_on(artist, venue):
    venue.vocabulary.ban(["sun"])
    assert artist.words == ["house"]
    assert artist.draw("sun", 0) is artist.finish("sun", doodle("sun"), 0) is None


def test_it_offers_only_words_that_the_box_may_ask_and_can_judge(home, bundle, checkpoint):
    for word in ("rifle", "hot dog", "unicorn"):
        renamed = checkpoint.model_copy(update={"words": [word, "sun"]})
        assert artist_with(home, bundle, artist_files(renamed)).words == ["sun"]


@pytest.mark.parametrize(("centre", "side"), [(0j, 255), (900 - 400j, 40), (0.5 + 0.5j, 0.8)])
def test_it_finishes_a_drawing_at_its_place_and_size(artist, venue, centre, side):
    house = doodle("house").fitted(centre, side)
    given = house.first_share(0.4).resampled(side / 100)
    whole = given.followed_by(artist.finish("house", given, 0))
    assert venue.recognizer.guess(whole)[0].label == "house"
    assert np.abs(np.subtract(whole.bounds(), house.bounds())).max() < 0.2 * side


def test_an_ending_stays_on_the_pad(artist):
    given = doodle("house").fitted(0j, 200).first_share(0.4)
    assert artist.finish("house", given, 0, (-150 - 150j, 150 + 150j))
    assert artist.finish("house", given, 0, (1000j, 1000 + 2000j)) is None


@pytest.mark.parametrize("lines", [[], [[5j]], [[5j, 5j, 5j], [5j]]])
def test_there_is_no_going_on_from_nothing(artist, lines):
    assert artist.finish("sun", Sketch.from_lines(lines), 0) is None


@pytest.mark.parametrize("strokes", [1, 30, 3000])
def test_any_scribble_fits_the_network(artist, strokes):
    points = np.random.default_rng(0).random((strokes, 6000 // strokes, 2)) @ [1, 1j]
    scribble = Sketch.from_lines(list(points))
    assert 2 <= len(outline(scribble, 39).points) <= 39
    added = artist.finish("house", scribble, 0)
    assert added is None or 0 < added.side < 10


def test_a_bundle_without_an_artist_still_plays(home, plain):
    venue = load_venue(home, plain)
    assert Artist.of(venue.recognizer, venue.vocabulary) is None
    run_self_test(home, Kind.MODEL, plain)


def pickled():
    buffer = io.BytesIO()
    np.savez(buffer, word=np.array([print], object))
    return buffer.getvalue()


@pytest.mark.parametrize(
    "content", [b"", b"PK\x03\x04", pickled(), pack({"word": np.ones((2, 32))})]
)
def test_bad_weights_are_found_at_the_first_drawing_or_on_install(home, bundle, content):
    artist = artist_with(home, bundle, {WEIGHTS_FILE: content})
    with pytest.raises(DoodleboxError, match=r"artist\.npz: not the weights"):
        artist.draw("sun", 0)
    with pytest.raises(DoodleboxError, match=r"artist\.npz: not the weights"):
        run_self_test(home, Kind.MODEL, bundle)


def test_a_newer_format_is_named(home, bundle):
    card = (bundle / CARD_FILE).read_bytes().replace(b'"format":1', b'"format":2')
    with pytest.raises(DoodleboxError, match=r"artist\.json: format: 2 needs a newer Doodlebox"):
        artist_with(home, bundle, {CARD_FILE: card})
