"""Drawings to a measured int8 bundle, on distorted copies of our own doodles."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys

import numpy as np
import pytest
import torch

from doodlebox import DoodleboxError, Recognizer
from doodlebox.recognition.recognizer import softmax
from doodlebox.recognition.usual_ink import ink_of
from doodlebox.sketch import raster
from doodlebox.sketch.doodles import doodle
from doodlebox.sketch.raster import FULL_SCALE
from doodlebox.sketch.readers import Drawing
from doodlebox_tools.commands import model as commands
from doodlebox_tools.data.answers import Answers
from doodlebox_tools.data.corpus import Corpus
from doodlebox_tools.export.bundler import build_bundle
from doodlebox_tools.measuring import evaluation, report, samples
from doodlebox_tools.measuring.tables import Section
from doodlebox_tools.training import runs
from doodlebox_tools.training.batches import Batches
from doodlebox_tools.training.checkpoint import Checkpoint, untrained
from doodlebox_tools.training.deepening import deepened
from doodlebox_tools.training.recipe import Mix, Recipe
from doodlebox_tools.training.settling import settled
from doodlebox_tools.training.trainer import Trainer

WORDS = ["bicycle", "cat", "house", "sun"]
STAGES = [{"channels": 16, "blocks": 1, "kind": "fused"}, {"channels": 24, "blocks": 1}]
RECIPE = Recipe(
    architecture={
        "raster_px": 16,
        "stem_stride": 2,
        "stem_channels": 8,
        "stages": STAGES,
        "embedding": 32,
    },
    batch=32,
    batches_a_step=1,
    drawings=4000,
)


def train(state, corpus, out, steps):
    """Stops as Ctrl-C does."""
    first = state.batches

    def on_step(now):
        if now.batches - first == steps - 1:
            os.kill(os.getpid(), signal.SIGINT)

    torch.set_num_threads(1)
    Trainer(state, corpus, out, torch.device("cpu")).run(0, on_step)
    return Checkpoint.load(out / "float.pt")


@pytest.fixture(scope="module")
def run(data, tmp_path_factory):
    out = tmp_path_factory.mktemp("run")
    train(untrained(RECIPE, WORDS), Corpus([data]), out, 100)
    return out


@pytest.fixture(scope="module")
def model(data, run):
    build_bundle(Checkpoint.load(run / "float.pt"), Corpus([data]), run / "bundle", 10).save()
    return Recognizer(run / "bundle")


def test_validation_drawings_are_never_trained_on(data):
    corpus = Corpus([data])
    held_out = {sketch.points.tobytes() for sketch, _ in corpus.validation()}
    trained = {
        corpus.training_drawing(n, turn).points.tobytes() for n in range(4) for turn in range(99)
    }
    assert (corpus.labels, len(held_out), len(trained), held_out & trained) == (
        WORDS,
        32,
        128,
        set(),
    )


def test_a_batch_depends_on_its_number_alone(data):
    one, other = (Batches(Corpus([data]), RECIPE) for _ in range(2))
    assert (one[3][0][0] != one[4][0][0]).any()
    assert (one[4][0][0] == other[4][0][0]).all()


def test_the_int8_model_has_learned_and_agrees_with_the_float_one(model, run):
    network = Checkpoint.load(run / "float.pt").network().requires_grad_(False)
    for word in WORDS:
        exact = network(torch.from_numpy(model.raster(doodle(word)))[None] / FULL_SCALE)[0].numpy()
        assert model.guess(doodle(word))[0].label == word
        assert np.abs(model.probabilities(doodle(word)) - softmax(exact)).max() < 0.2
    assert model.outputs(doodle("cat")).embedding.shape == (32,)
    assert model.bundle.manifest.words["cat"].strokes.mean == 12
    assert model.usual_ink["cat"] == pytest.approx(ink_of(doodle("cat")), rel=0.15)


def test_an_interrupted_run_resumes_where_it_stopped(data, run, tmp_path):
    state = runs.starting_state(RECIPE, WORDS, run, None)
    assert (state.batches, bool(state.optimiser)) == (100, True)
    resumed = train(state, Corpus([data]), tmp_path, 3)
    assert (resumed.batches, len(resumed.curve)) == (
        103,
        len(Checkpoint.load(run / "state.pt").curve) + 1,
    )
    with pytest.raises(DoodleboxError, match="other words"):
        runs.starting_state(RECIPE, WORDS[:2], run, None)


def test_fine_tuning_keeps_what_it_knew_of_each_word(run, tmp_path):
    old = Checkpoint.load(run / "float.pt")
    new = runs.starting_state(RECIPE, ["axolotl", "sun"], tmp_path, run / "float.pt")
    assert new.network().classifier.out_features == 2
    assert (new.weights["classifier.weight"][1] == old.weights["classifier.weight"][3]).all()


def test_two_processes_under_torchrun_keep_to_the_time_budget(data, tmp_path):
    (tmp_path / "recipe.yaml").write_text(RECIPE.model_dump_json())
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    torchrun = (
        f"-m torch.distributed.run --nproc-per-node 2 --master-addr 127.0.0.1 --master-port {port}"
    )
    command = [
        sys.executable,
        *torchrun.split(),
        "-m",
        "doodlebox_tools",
        "train",
        data,
        "--minutes",
        "0.02",
    ]
    command += ["--out", tmp_path, "--recipe", tmp_path / "recipe.yaml", "--device", "cpu"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("validation") == 1
    assert Checkpoint.load(tmp_path / "float.pt").batches % 2 == 0


def test_evaluation_writes_its_figures_into_a_card(model, data, run, tmp_path):
    drawings = samples.labelled(data, model.labels, validation=True)
    figures = evaluation.evaluate(model, {"ours": drawings}, 20, run / "float.pt")
    assert figures["sets"]["ours"]["top1"] > 90
    assert figures["robustness"]["stray tap far away"] == figures["robustness"]["as drawn"]
    card = tmp_path / "card.md"
    card.write_text("Before\n<!-- figures -->stale<!-- end of figures -->\nAfter")
    report.write_card(figures, Section(card, "figures"))
    text = card.read_text()
    assert (text[:6], text[-5:], "stale" in text, "| ours | 32 |" in text) == (
        "Before",
        "After",
        False,
        True,
    )
    assert (tmp_path / report.PLOTS_FILE).exists()


def test_evaluation_reports_each_age_apart(model):
    cat = doodle("cat")
    children = [Drawing(cat, word, age=age) for word, age in (("cat", 9), ("sun", 4), ("cat", 4))]
    figures = evaluation.evaluate(model, {"children": children}, 1, None)
    ages = figures["ages"]["children"]
    assert [(age, row["drawings"], row["top1"]) for age, row in ages.items()] == [
        ("4", 2, 50),
        ("9", 1, 100),
    ]
    assert "| children, age 4 | 2 | 50.0 |" in report.markdown(figures)


def test_averaging_matches_words_by_name_and_leaves_a_new_word_whole():
    earlier = untrained(RECIPE, ["sun", "cat"])
    later = untrained(RECIPE.model_copy(update={"seed": 1}), ["bicycle", "cat", "sun"])
    earlier.weights["classifier.bias"] = torch.tensor([4.0, 8.0])
    later.weights["classifier.bias"] = torch.tensor([1.0, 0.0, 0.0])
    mean = later.averaged_with(earlier, 0.25).weights
    assert mean["classifier.bias"].tolist() == [1, 2, 1]
    first = next(iter(mean))
    assert torch.allclose(mean[first], (earlier.weights[first] + 3 * later.weights[first]) / 4)


def test_settling_mends_stale_batch_norm_and_changes_no_weight(data, run):
    good, stale = (Checkpoint.load(run / "float.pt") for _ in range(2))
    mean = "features.0.norm.running_mean"
    stale.weights[mean] += 5
    mended = settled(stale, Corpus([data]))
    assert torch.allclose(mended.weights[mean], good.weights[mean], atol=0.05)
    assert all(map(torch.equal, mended.network().parameters(), good.network().parameters()))


def test_a_deepened_network_answers_as_before_and_its_new_block_learns(data, run, tmp_path):
    shallow = Checkpoint.load(run / "float.pt")
    deep = deepened(shallow, 1)
    rasters = torch.from_numpy(Batches(Corpus([data]), RECIPE)[0][0][0]) / FULL_SCALE
    assert [stage.blocks for stage in deep.recipe.architecture.stages] == [1, 2]
    assert torch.equal(deep.network()(rasters), shallow.network()(rasters))
    assert train(deep, Corpus([data]), tmp_path, 3).weights["features.5.branch.2.norm.weight"].any()
    with pytest.raises(DoodleboxError, match="at most 1"):
        deepened(shallow, 2)


def test_traced_drawings_keep_their_shape_and_lose_their_order(data):
    def rasters(**mix):
        recipe = RECIPE.model_copy(
            update={"mix": Mix.model_validate("none").model_copy(update=mix)}
        )
        return Batches(Corpus([data]), recipe)[0][0][0].astype(float)

    drawn, traced = rasters(), rasters(traced=1)
    assert drawn[..., raster.ORDER_CHANNELS].any()
    assert not traced[..., raster.ORDER_CHANNELS].any()
    assert (
        0.8 < np.corrcoef(drawn[..., raster.INK].ravel(), traced[..., raster.INK].ravel())[0, 1] < 1
    )


def test_a_run_keeps_its_network_when_the_shipped_recipe_has_another(data, run, tmp_path):
    shutil.copy(run / "state.pt", tmp_path)
    commands.train([data], tmp_path, minutes=0.001, device=commands.Device.CPU)
    assert Checkpoint.load(tmp_path / "state.pt").recipe.architecture.stem_channels == 8


def test_metrics_on_known_answers():
    p = np.array([0.4, 0.4, 0.15, 0.05])
    answers = Answers.of([p] * 4, [0, 1, 2, 3])
    assert answers.accuracy() == {"top1": 25, "top3": 75, "top5": 100, "map3": 45.83}
    assert answers.calibration()["error"] == 15
    assert answers.confusions("abcd")[0] == {"drawn": "b", "guessed": "a", "share": 100}


def test_a_file_that_is_no_checkpoint_is_refused(tmp_path):
    (tmp_path / "float.pt").write_text("hello")
    with pytest.raises(DoodleboxError, match=r"float\.pt: not a checkpoint"):
        Checkpoint.load(tmp_path / "float.pt")


def test_a_word_in_another_case_is_the_same_word(data, tmp_path):
    (tmp_path / "more.ndjson").write_text(
        json.dumps({"word": "Cat", "drawing": doodle("cat").strokes()})
    )
    corpus = Corpus([data, tmp_path], ["CAT", "sun"])
    assert (corpus.labels, corpus.counts) == (["cat", "sun"], [41, 40])


def test_another_batch_size_goes_on_from_the_same_drawing(run, tmp_path):
    halved = RECIPE.model_copy(update={"batch": 16})
    assert runs.starting_state(halved, WORDS, run, None).batches == 200
    assert runs.starting_state(halved, WORDS, tmp_path, run / "float.pt").batches == 200
