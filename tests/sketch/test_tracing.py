import sys

import numpy as np
import pytest
from PIL import Image, ImageOps

from doodlebox.errors import DoodleboxError
from doodlebox.sketch import raster
from doodlebox.sketch.doodles import doodle
from doodlebox.sketch.readers import read_all
from doodlebox.sketch.strokes import Sketch
from doodlebox_tools.data.corpus import Corpus
from doodlebox_tools.training.batches import Batches
from doodlebox_tools.training.recipe import Recipe
from picturing import inked, photo, saved

BOAT = doodle("sailboat")
LIGHT = inked(BOAT, 256, 4)
DARK = ImageOps.invert(LIGHT)
(TURNED := Image.Exif())[0x0112] = 6


def read(path, content):
    path.write_bytes(content)
    return list(read_all([path]))


def gap(one, other):
    """The furthest that either strays from the other, as a share of its side."""
    a, b = (sketch.fitted(0, 1).resampled(0.01).points for sketch in (one, other))
    distances = np.abs(a[:, None] - b)
    return max(distances.min(axis=0).max(), distances.min(axis=1).max())


def on_glass(level):
    return Image.merge("LA", (Image.new("L", LIGHT.size, level), LIGHT))


def photographed(**options):
    return photo(BOAT, np.random.default_rng(1), **options)


PICTURES = {
    "dark.png": lambda: saved(DARK),
    "light.PNG": lambda: saved(LIGHT),
    "dark.jpeg": lambda: saved(DARK, "JPEG"),
    "misnamed.jpg": lambda: saved(DARK),
    "yellow.png": lambda: saved(ImageOps.colorize(LIGHT, "white", "yellow").quantize(16)),
    "deep.png": lambda: saved(Image.fromarray(np.asarray(DARK, np.uint16) * 257)),
    "black on nothing.png": lambda: saved(on_glass(0)),
    "white on nothing.png": lambda: saved(on_glass(255)),
    "large and thin.png": lambda: saved(ImageOps.invert(inked(BOAT, 1500, 1.5))),
    "framed.png": lambda: saved(ImageOps.expand(DARK, 90, 40)),
    "photo.jpg": lambda: saved(photographed().rotate(90), "JPEG", exif=TURNED),
    "white table.jpg": lambda: saved(photographed(table=(225, 225, 225), grain=0.03), "JPEG"),
    "chalk.jpg": lambda: saved(ImageOps.invert(photographed().crop((120, 120, 520, 520))), "JPEG"),
}


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_gives_the_lines_that_made_it(tmp_path, name):
    (drawing,) = read(tmp_path / name, PICTURES[name]())
    assert gap(drawing.sketch, BOAT) < 0.06
    length, wanted = (s.fitted(0, 1).ink_so_far()[-1] for s in (drawing.sketch, BOAT))
    assert length == pytest.approx(wanted, rel=0.15)  # a centre line, and not both edges
    assert not drawing.ordered
    assert not raster.rasterise(drawing.sketch, 40)[..., raster.ORDER_CHANNELS].any()


@pytest.mark.parametrize("shape", [(2, 784), (2, 28, 28), (2, 28, 28, 1)])
def test_bitmaps_give_a_drawing_each(tmp_path, shape):
    bitmap = np.asarray(inked(BOAT, 28, 1.5))
    np.save(path := tmp_path / "full_numpy_bitmap_boat.npy", np.reshape([bitmap, ~bitmap], shape))
    found = list(read_all([path]))
    assert [(d.word, d.ordered, gap(d.sketch, BOAT) < 0.12) for d in found] == [
        ("boat", False, True)
    ] * 2


def test_a_filled_shape_gives_its_outline(tmp_path):
    ring = Sketch.from_lines([np.exp(1j * np.linspace(0, 2 * np.pi, 64))])
    disc = inked(Sketch.from_lines([[0]]), 256, 150)
    assert gap(read(tmp_path / "a.png", saved(disc))[0].sketch, ring) < 0.05


def test_bare_paper_is_blank(tmp_path):
    bare = photographed().crop((130, 108, 510, 140))
    for picture in (bare, Image.new("RGBA", (99, 99)), Image.new("L", (1, 1))):
        assert read(tmp_path / "a.png", saved(picture))[0].sketch.is_blank


@pytest.mark.parametrize("content", [b"", b"GIF89a", saved(DARK)[:300]], ids=len)
def test_a_damaged_picture_is_named(tmp_path, content):
    with pytest.raises(DoodleboxError, match=r"a\.png: not a usable PNG or JPEG"):
        read(tmp_path / "a.png", content)


def test_without_the_extra_the_message_names_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "doodlebox.sketch.tracing", None)
    with pytest.raises(DoodleboxError, match=r"a\.png: .*doodlebox\[pictures\]"):
        read(tmp_path / "a.png", saved(DARK))


def test_training_takes_words_from_folders_and_gives_pictures_no_order(tmp_path):
    for word in ("boat", "ship"):
        (tmp_path / word).mkdir()
        for number in range(5):
            DARK.save(tmp_path / word / f"IMG_{number}.png")
    corpus = Corpus([tmp_path])
    (rasters,), labels = Batches(corpus, Recipe(batch=32))[0]
    assert corpus.labels == ["boat", "ship"]
    assert rasters[labels >= 0].any()
    assert not rasters[labels >= 0][..., raster.ORDER_CHANNELS].any()
