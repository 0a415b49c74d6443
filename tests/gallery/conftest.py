import shutil

import pytest
from typer.testing import CliRunner

from doodlebox.gallery.index import Index
from doodlebox.gallery.search import Gallery
from doodlebox.recognition.bundle import MODEL_FILE, Bundle, checksums
from doodlebox.recognition.recognizer import Recognizer
from doodlebox_tools.commands.gallery import app
from doodlebox_tools.gallery import image_text
from gallery import collection as c


@pytest.fixture
def recognizer():
    return Recognizer()


@pytest.fixture
def other_model(recognizer, tmp_path):
    """The same network under another checksum."""
    bundle = recognizer.bundle
    files = {**bundle.files, MODEL_FILE: bundle.files[MODEL_FILE] + bytes(16)}
    manifest = bundle.manifest.model_copy(update={"sha256": checksums(files)})
    Bundle(tmp_path / "other", manifest, files).save()
    return tmp_path / "other"


@pytest.fixture
def colours(recognizer, monkeypatch, tmp_path):
    model = c.ColourModel(recognizer.labels)
    monkeypatch.setattr(image_text, "Siglip", lambda name: model)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return model


@pytest.fixture
def command(colours):
    """Runs a gallery command in this process, where the stand-in model is."""
    return lambda *words: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def photos(tmp_path):
    folder = tmp_path / "photos"
    (folder / "hall").mkdir(parents=True)
    c.picture(c.CIRCLE, c.RED).save(folder / "hall/plate.png")
    c.picture(c.TRIANGLE, c.GREEN).save(folder / "sail.webp")
    c.picture(c.SQUARE, c.BLUE, "white").convert("RGB").save(folder / "tile.JPG")
    c.picture(c.ELL, c.BLACK).save(folder / "dagger.png")
    c.picture(c.STAR, c.GREY).save(folder / "grey star.png")
    c.picture(c.ELL, c.GREY).save(folder / "grey ell.png")
    c.picture(c.STAR.conj() + 200j, c.BROWN).save(folder / "brown star.png")
    return folder


@pytest.fixture
def out(tmp_path):
    return tmp_path / "index"


@pytest.fixture
def build(command, photos, out, recognizer):
    def run(*options):
        command("index", photos, "--out", out, *options)
        return Gallery(recognizer, Index.open(out))

    return run


@pytest.fixture
def gallery(build, photos):
    """Without the pictures that it came from, as on a box."""
    built = build()
    shutil.rmtree(photos)
    return built
