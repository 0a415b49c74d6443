import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from doodlebox import DoodleboxError, Recognizer
from doodlebox.recognition.bundle import MANIFEST_FILE, MODEL_FILE, checksums
from doodlebox.sketch.doodles import WORDS, doodle
from doodlebox.sketch.readers import read_drawings
from doodlebox.storage.home import SHIPPED_MODEL
from mangling import mangled, read_or_refused
from playing import recognizer


@pytest.mark.parametrize("word", WORDS)
def test_it_knows_our_doodles(word):
    guesses = recognizer().guess(doodle(word).strokes())
    assert guesses[0].label == word
    assert 1 >= guesses[0].p >= guesses[1].p >= guesses[2].p > 0


@pytest.mark.parametrize("blank", [[], [[[], []]]])
def test_a_blank_drawing_has_no_guess(blank):
    assert Recognizer().guess(blank) == []


def test_all_labels_are_given_unfiltered_and_sum_to_one():
    guesses = recognizer().guess(doodle("cat").strokes(), top=1000)
    assert len(guesses) == 345
    assert {"rifle", "The Eiffel Tower", "teddy-bear"} < {guess.label for guess in guesses}
    assert sum(guess.p for guess in guesses) == pytest.approx(1, abs=1e-4)


def test_arrays_and_tuples_do_as_well_as_lists():
    strokes = doodle("sun").strokes()
    for same in ([np.array(s) for s in strokes], tuple(tuple(map(tuple, s)) for s in strokes)):
        assert recognizer().guess(same) == recognizer().guess(strokes)


def test_threads_do_not_mix_their_answers():
    with ThreadPoolExecutor(4) as pool:
        labels = pool.map(lambda word: recognizer().guess(doodle(word))[0].label, WORDS * 20)
    assert tuple(labels) == WORDS * 20


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(SHIPPED_MODEL, tmp_path / "copy")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2, "novelty": 1}, "format: 2 needs a newer"),
        ({"raster": {"version": 9, "size_px": 8}}, "raster.version: made for rasteriser 9"),
        ({"raster": {"version": 1, "size_px": 511}}, "model.tflite: input and classes"),
        ({"labels": ["cat"]}, "labels and words"),
        ({"sha256": {"../x": "0"}}, "sha256"),
    ],
)
def test_an_incompatible_bundle_is_refused(copy, change, message):
    path = copy / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(DoodleboxError, match=message):
        Recognizer(copy)


def test_a_mangled_manifest_is_run_or_refused(copy):
    fields = json.loads((copy / MANIFEST_FILE).read_text())

    @given(st.sampled_from(sorted(fields)), st.data())
    def check(key, data):
        value = data.draw(mangled(json.dumps(fields[key])))
        others = json.dumps({name: fields[name] for name in fields.keys() - {key}})
        (copy / MANIFEST_FILE).write_bytes(f'{others[:-1]}, "{key}": '.encode() + value + b"}")
        if opened := read_or_refused(lambda: Recognizer(copy), copy):
            assert opened.guess(doodle("cat")) == recognizer().guess(doodle("cat"))

    check()


def test_a_damaged_file_is_refused(copy):
    (copy / MODEL_FILE).write_bytes(b"x")
    with pytest.raises(DoodleboxError, match=r"model\.tflite: does not match its checksum"):
        Recognizer(copy)


def test_a_file_that_is_no_model_is_refused(tmp_path):
    bundle = recognizer().bundle
    files = {**bundle.files, MODEL_FILE: b"no model at all"}
    manifest = bundle.manifest.model_copy(update={"sha256": checksums(files)})
    replace(bundle, folder=tmp_path, manifest=manifest, files=files).save()
    with pytest.raises(DoodleboxError, match=r"model\.tflite: cannot be run"):
        Recognizer(tmp_path)


def test_accuracy_on_held_out_drawings(quickdraw):
    drawings = [
        d for path in (quickdraw / "train").glob("*.bin") for d in islice(read_drawings(path), 10)
    ]
    assert np.mean([recognizer().guess(d.sketch)[0].label == d.word for d in drawings]) > 0.80


def test_guess_many_gives_exactly_what_guess_gives():
    sketches = [doodle(word).first_share(n / 9) for n in range(1, 10) for word in WORDS]
    drawings = [*sketches, [], *(replace(s, ordered=False) for s in sketches[:55]), [[[1], [2]]]]
    assert list(recognizer().guess_many(iter(drawings), 5)) == [
        recognizer().guess(drawing, 5) for drawing in drawings
    ]


def test_point_lists_are_guessed_and_short_ones_need_their_layout_named():
    points = [list(zip(*stroke, strict=True)) for stroke in doodle("cat").strokes()]
    assert recognizer().guess(points) == recognizer().guess(doodle("cat"))
    peak = [[(0, 80), (50, 0), (100, 80)]]
    with pytest.raises(DoodleboxError, match="lists of points"):
        recognizer().guess(peak)
    wanted = recognizer().guess([[[0, 50, 100], [80, 0, 80]]])
    assert list(recognizer().guess_many([peak], layout="points")) == [wanted]
