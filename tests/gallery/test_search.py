import io
import json

import numpy as np
import pygame
import pytest

from doodlebox.gallery import ranking
from doodlebox.gallery.index import Index
from doodlebox.gallery.search import Gallery
from doodlebox.recognition.lessons import lesson
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.word_book import as_kept
from gallery import collection as c
from teaching import creature

BLANK = Sketch.from_lines([])


def paths(hits):
    return [hit.path for hit in hits]


def number_of(gallery, path):
    return [gallery.index.card(n).path for n in range(len(gallery.index))].index(path)


def test_a_drawing_finds_its_picture(gallery):
    for outline, path in (c.CIRCLE, "hall/plate.png"), (c.SQUARE, "tile.JPG"):
        hits = gallery.search(c.sketch(outline), 3)
        assert (len(hits), hits[0].path) == (3, path)
        assert hits[0].score > hits[1].score >= hits[2].score
    assert pygame.image.load(io.BytesIO(hits[0].thumbnail)).get_size() == (200, 200)


def test_class_outweighs_outline(photos, build):
    c.picture(c.ELL, c.RED).save(photos / "hall/plate.png")
    c.picture(c.CIRCLE.real + 0.7j * c.CIRCLE.imag, c.GREY).save(photos / "pebble.png")
    assert paths(build().search(c.sketch(c.CIRCLE), 1)) == ["hall/plate.png"]


@pytest.mark.parametrize("shortlist", [ranking.SHORTLIST, 1])
def test_shape_orders_pictures_of_no_class(gallery, monkeypatch, shortlist):
    """With a shortlist of one, the hash bits alone must find it."""
    monkeypatch.setattr(ranking, "SHORTLIST", shortlist)
    for outline, path in (c.ELL, "grey ell.png"), (c.STAR, "grey star.png"):
        assert paths(gallery.search(c.sketch(outline * 3 + 50), 1, without=["knife"])) == [path]


def test_a_like_brings_up_similar_pictures(gallery):
    liked = [number_of(gallery, "grey ell.png")]
    assert set(paths(gallery.search(BLANK, 2, liked))) == {"grey ell.png", "grey star.png"}
    upside_down = c.sketch(c.STAR.conj())
    assert paths(gallery.search(upside_down, 1)) == ["brown star.png"]
    assert paths(gallery.search(upside_down, 1, liked)) == ["grey star.png"]


def test_words_left_out_hide_their_pictures(gallery):
    everything = set(paths(gallery.search(c.sketch(c.ELL), 99)))
    shown = set(paths(gallery.search(c.sketch(c.ELL), 99, without={"knife", "no such word"})))
    assert everything - shown == {"dagger.png"}
    assert len(gallery.search(c.sketch(c.ELL), 99)) == 7
    assert gallery.match("knife").path == "dagger.png"
    assert gallery.match("knife", without={"knife"}) is None


def test_odd_queries(gallery):
    assert gallery.search(BLANK, 5) == []
    assert np.isfinite([hit.score for hit in gallery.search(c.sketch([5 + 5j]), 5)]).sum() == 5
    with pytest.raises(ValueError, match="liked"):
        gallery.search(BLANK, 5, [7])
    with pytest.raises(ValueError, match="top"):
        gallery.search(BLANK, 0)


def test_a_match_is_sure_or_absent(photos, build):
    c.picture(c.STAR, c.RED).save(photos / "red star.png")
    gallery = build()
    assert gallery.match("triangle").path == "sail.webp"
    assert gallery.match("circle", c.sketch(c.STAR)).path == "red star.png"
    assert gallery.match("circle", c.sketch(c.CIRCLE)).path == "hall/plate.png"
    assert gallery.match("star", c.sketch(c.STAR)) is None
    assert gallery.match("no such word") is None


def test_captions_are_shown_and_searched(build, tmp_path):
    captions = tmp_path / "captions.csv"
    captions.write_text("file,title,room,keywords\ngrey ell,Two triangles,Loft,\ndagger,,,Birds\n")
    gallery = build("--captions", captions)
    hit = gallery.search(c.sketch(c.TRIANGLE), 2)[1]
    assert (hit.path, hit.title, hit.room) == ("grey ell.png", "Two triangles", "Loft")
    assert gallery.match("bird").path == "dagger.png"


def test_a_title_alone_is_no_sure_match(build, tmp_path):
    captions = tmp_path / "captions.csv"
    captions.write_text("file;title;keywords\ngrey ell;Ein Vogel;\ngrey star;;Katze\n")
    gallery = build("--captions", captions, "--language", "de")
    assert gallery.match("bird") is None
    assert gallery.match("cat").path == "grey star.png"


def test_under_another_model_search_goes_by_class(gallery, other_model):
    other = Gallery(Recognizer(other_model), gallery.index)
    assert gallery.note is None
    assert "class alone" in other.note
    assert other.query(c.sketch(c.CIRCLE)).code is None
    assert paths(other.search(c.sketch(c.CIRCLE), 1)) == ["hall/plate.png"]


def test_labels_are_matched_by_name(gallery, recognizer):
    manifest = gallery.index.manifest
    swap = {"circle": "square", "square": "circle", "cat": "lynx"}
    labels = tuple(swap.get(label, label) for label in manifest.labels)
    manifest = manifest.model_copy(update={"labels": labels, "model": "older"})
    older = Gallery(recognizer, Index(gallery.index.folder, manifest, gallery.index.tables))
    assert paths(older.search(c.sketch(c.CIRCLE), 1)) == ["tile.JPG"]


def test_find_prints_a_line_a_drawing(gallery, out, doodlebox, tmp_path, other_model):
    drawings = tmp_path / "drawings.ndjson"
    drawings.write_text(json.dumps([[list(c.CIRCLE.real), list(c.CIRCLE.imag)]]) + "\n[]\n")
    run = doodlebox("find", drawings, "--index", out, "--top", 2, "--json", "--model", other_model)
    circle, blank = map(json.loads, run.stdout.splitlines())
    assert [set(found) for found in circle["pictures"]] == [{"path", "score"}] * 2
    assert (circle["pictures"][0]["path"], blank) == ("hall/plate.png", {"pictures": []})
    assert "class alone" in run.stderr
    refused = doodlebox("find", drawings)
    assert (refused.returncode, "--index" in refused.stderr) == (1, True)


def test_a_taught_word_finds_the_pictures_whose_titles_name_it(build, out, recognizer, tmp_path):
    (tmp_path / "captions.csv").write_text("path,title\ngrey ell.png,Two barcociclos\n")
    build("--captions", tmp_path / "captions.csv")
    examples = [as_kept(creature("boatcycle", seed)) for seed in range(5)]
    book, _ = lesson(recognizer, "boatcycle", {"es": ("barcociclo", "un barcociclo")}, examples)
    gallery = Gallery(Recognizer(book=book), Index.open(out))
    drawn = creature("boatcycle", 9)
    assert paths(gallery.search(drawn, 1)) == ["grey ell.png"]
    assert gallery.match("boatcycle", drawn).path == "grey ell.png"
    assert "grey ell.png" not in paths(gallery.search(drawn, 9, without=["boatcycle"]))
