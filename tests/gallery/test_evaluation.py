import json

import numpy as np
import pytest

from doodlebox_tools.gallery.evaluation import hog, scale
from doodlebox_tools.gallery.evaluation.retrieval import Scores, scores
from doodlebox_tools.gallery.evaluation.stamps import class_of
from gallery import collection as c


def test_scores_by_hand():
    rankings = np.array([[1, 0, 1, 0, 0, 0], [0, 0, 0, 0, 0, 1]], bool)
    assert scores(rankings) == Scores(0.5, 0.5, pytest.approx(((1 + 2 / 3) / 2 + 1 / 6) / 2))


@pytest.mark.parametrize(
    ("caption", "word"),
    [
        ("A happy lion!", "lion"),
        ("Teddy bear.", "teddy-bear"),
        ("A dandelion.", None),
        ("A cemetery marker.", None),
        ("A bear rug.", None),
    ],
)
def test_a_stamps_class_is_what_its_caption_ends_on(caption, word):
    assert class_of(caption, ["bear", "lion", "marker", "teddy-bear"]) == word


def test_the_baseline_tells_shapes_apart():
    outlines = [c.CIRCLE, c.TRIANGLE, c.SQUARE, c.STAR, c.ELL]
    cut_outs = [c.picture(outline, c.RED) for outline in outlines]
    pictures = np.array([hog.of_picture(image.crop(image.getbbox())) for image in cut_outs])
    found = [(pictures @ hog.of_sketch(c.sketch(outline))).argmax() for outline in outlines]
    assert found == [0, 1, 2, 3, 4]


@pytest.mark.parametrize(("captioned", "top_five"), [("plate", 1.0), ("dagger", 0.0)])
def test_the_study_reports_a_miss(command, photos, tmp_path, monkeypatch, captioned, top_five):
    monkeypatch.setattr(scale, "PICTURES", 1000)
    for number in range(5):
        c.picture(c.CIRCLE * (1 - number / 20), c.RED).save(photos / f"{number}.png")
    notes = {"plate": "hall/plate.txt", "dagger": "dagger.txt"}[captioned]
    (photos / notes).write_text("A fine circle.\nde.utf8=Ein Kreis.")
    if top_five:
        for number in range(5):
            (photos / f"{number}.txt").write_text("A circle.")
    drawings, sheet = tmp_path / "circle.ndjson", tmp_path / "sheet.png"
    drawings.write_text(f"{json.dumps([[list(c.CIRCLE.real), list(c.CIRCLE.imag)]])}\n" * 5)
    run = command("evaluate-gallery", drawings, "--stamps", photos, "--sheet", sheet, "--json")
    report = json.loads(run.stdout)
    assert report["results"]["drawings"]["class and shape"]["top_five"] == top_five
    assert report["targets"][0]["met"] == bool(top_five)
    assert run.exit_code == (not all(target["met"] for target in report["targets"]))
    assert (report["results"]["scale"]["pictures"], sheet.is_file()) == (1000, True)
