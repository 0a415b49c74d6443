import numpy as np
import pytest

from doodlebox.artist.artist import Artist
from doodlebox.artist.weights import CARD_FILE, WEIGHTS_FILE, Shape
from doodlebox.kiosk.loading import load_venue
from doodlebox.recognition.bundle import Bundle, checksums
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.sketch import binary
from doodlebox.sketch.doodles import doodle
from doodlebox.storage.home import SHIPPED_MODEL
from doodlebox_tools.artist.batches import Batches
from doodlebox_tools.artist.checkpoint import ArtistRecipe
from doodlebox_tools.artist.export import artist_files
from doodlebox_tools.artist.lessons import choose_lessons
from doodlebox_tools.artist.runs import starting_state
from doodlebox_tools.data.corpus import Corpus
from doodlebox_tools.data.distortions import stretch
from doodlebox_tools.training.optimiser import Optimiser

TINY = Shape(layers=2, width=32, heads=2, hidden=64)
STEPS = 250


@pytest.fixture(scope="package")
def data(tmp_path_factory):
    """Stretched copies of two of our own doodles."""
    folder, rng = tmp_path_factory.mktemp("drawings"), np.random.default_rng(0)
    for word in ("house", "sun"):
        copies = (stretch(doodle(word), rng, 0.04) for _ in range(30))
        (folder / f"{word}.bin").write_bytes(b"".join(map(binary.encode, copies)))
    return folder


@pytest.fixture(scope="package")
def checkpoint(data, tmp_path_factory):
    """Trained for a number of steps, not of seconds, so that every machine gets as far."""
    recipe, corpus = ArtistRecipe(shape=TINY, muon_rate=0.03, adam_rate=0.02), Corpus([data])
    state = starting_state(recipe, corpus.labels, tmp_path_factory.mktemp("run"), None)
    network = state.network()
    batches = Batches(choose_lessons(corpus, Recognizer(SHIPPED_MODEL), recipe), 150, 2, 0)
    optimiser = Optimiser(network, recipe, network.hidden_matrices())
    for step in range(STEPS):
        network.zero_grad()
        sum(network(*batch).mean() for batch in batches[step]).backward()
        optimiser.step(step / STEPS)
    state.weights = network.state_dict()
    return state


@pytest.fixture
def plain(tmp_path):
    """The shipped recogniser alone."""
    shipped = Bundle.open(SHIPPED_MODEL)
    files = {n: data for n, data in shipped.files.items() if n not in (CARD_FILE, WEIGHTS_FILE)}
    manifest = shipped.manifest.model_copy(update={"sha256": checksums(files)})
    Bundle(tmp_path / "plain", manifest, files).save()
    return tmp_path / "plain"


@pytest.fixture
def bundle(checkpoint, tmp_path):
    """The shipped recogniser, with the stand-in for an artist."""
    made = Bundle.open(SHIPPED_MODEL).with_files(artist_files(checkpoint))
    Bundle(tmp_path / "bundle", made.manifest, made.files).save()
    return tmp_path / "bundle"


@pytest.fixture
def venue(home, bundle):
    return load_venue(home, bundle)


@pytest.fixture
def artist(venue):
    return Artist.of(venue.recognizer, venue.vocabulary)
