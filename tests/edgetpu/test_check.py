from pathlib import Path

import pytest
from ai_edge_litert import schema_py_generated as schema

from doodlebox.errors import DoodleboxError
from doodlebox.storage.home import SHIPPED_MODEL
from doodlebox_tools.edgetpu.check import check, check_file
from edgetpu.tiny_models import integers, model, operator, tensor, weights


def image(**changes):
    return tensor(1, 8, 8, 6, **changes)


def dense(matrix, version=4):
    return operator("FULLY_CONNECTED", [tensor(1, 8), matrix], [tensor(1, 4)], version)


def refusal(*operators):
    with pytest.raises(DoodleboxError) as raised:
        check(model(*operators), Path("m.tflite"))
    return [line.strip() for line in str(raised.value).splitlines()[1:]]


def test_the_shipped_model_passes(tools):
    done = tools("check", SHIPPED_MODEL)
    assert done.returncode == 0, done.stderr
    assert "operators should map" in done.stdout


@pytest.mark.parametrize("name", ["mobilenet_v1_0.25_128_quant", "keras_lstm_mnist_ptq"])
def test_models_that_the_real_compiler_mapped_whole_pass(coral_models, name):
    assert "should map" in check_file(coral_models / f"{name}.tflite")
    with pytest.raises(DoodleboxError, match="already compiled"):
        check_file(coral_models / f"{name}_edgetpu.tflite")


def test_a_per_tensor_dense_layer_passes():
    assert "all 1 operators" in check(model(dense(weights(4, 8))), Path("m.tflite"))


UNEVEN = schema.Conv2DOptionsT(dilationWFactor=2, dilationHFactor=1)
FUSED = schema.Pool2DOptionsT(fusedActivationFunction=1)
SLICE = [integers(0, 0, 0, 0), integers(1, 8, 8, 6), integers(1, 2, 2, 1)]
FAULTS = {
    "no such operator": operator("HARD_SWISH", [image()], [image()]),
    "is float32": operator("QUANTIZE", [image(type="FLOAT32", scales=0)], [image()]),
    "is int16": operator("RELU", [image(type="INT16")], [image(type="INT16")]),
    "dynamic shape": operator("RELU", [image(dynamic=True)], [image()]),
    "last three dimensions": operator("RELU", [tensor(2, 8, 8, 6)], [tensor(2, 8, 8, 6)]),
    "version 5 is newer than 4": dense(weights(4, 8), version=5),
    "per-channel (4 scales)": dense(weights(4, 8, scales=4)),
    "is not constant": dense(tensor(4, 8)),
    "dilation": operator("CONV_2D", [image(), weights(6, 1, 1, 6)], [image()], 3, UNEVEN),
    "fused activation": operator("MAX_POOL_2D", [image()], [image()], 2, FUSED),
    "reduces across the batch": operator("SUM", [image(), integers(0)], [image()]),
    "not a multiple of 4": operator("MEAN", [image(), integers(-1)], [tensor(1, 8, 8)]),
    "one row of 16,000": operator("SOFTMAX", [tensor(1, 16_001)], [tensor(1, 16_001)]),
    "across the batch": operator("PAD", [tensor(1, 4), integers(1, 0, 0, 0)], [tensor(2, 4)]),
    "strides": operator("STRIDED_SLICE", [image(), *SLICE], [tensor(1, 4, 4, 6)]),
    "alpha": operator("PRELU", [image(), weights(8, 8, 6)], [image()]),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_each_fault_is_named_with_its_operator(cause):
    (line,) = refusal(FAULTS[cause])
    assert line.startswith(f"operator 0, {FAULTS[cause][0]}: ")
    assert cause in line


def test_weights_beyond_the_cache_are_refused():
    (line,) = refusal(dense(weights(1024, 9 * 1024)))
    assert "weights take 9.0 MiB" in line


def test_every_fault_is_listed_with_what_it_strands():
    names = ["RELU", "LEAKY_RELU", "RELU", "HARD_SWISH", "TANH"]
    flow = [image() for _ in range(6)]
    lines = refusal(*(operator(name, [flow[n]], [flow[n + 1]]) for n, name in enumerate(names)))
    assert [line.split(":")[0] for line in lines[:2]] == [
        "operator 1, LEAKY_RELU",
        "operator 3, HARD_SWISH",
    ]
    assert lines[2].endswith("on the CPU too: 2, 4")


@pytest.mark.parametrize("kept", [0, 6, 40, 5000, -2000])
def test_a_truncated_file_gets_one_message(tmp_path, kept):
    (tmp_path / "cut.tflite").write_bytes((SHIPPED_MODEL / "model.tflite").read_bytes()[:kept])
    with pytest.raises(DoodleboxError, match=r"cut\.tflite: (not a \.tflite|cut short)"):
        check_file(tmp_path / "cut.tflite")


@pytest.mark.parametrize(
    "broken",
    [
        operator("MEAN", [image()], [tensor(1, 6)]),
        operator("CONV_2D", [image(), weights(6, 1, 1, 6)], [image()], 3, schema.AddOptionsT()),
    ],
    ids=["an input is missing", "another operator's options"],
)
def test_damage_that_shows_only_in_an_operator_is_named_as_damage(broken):
    with pytest.raises(DoodleboxError, match="cut short or damaged"):
        check(model(broken), Path("m.tflite"))
