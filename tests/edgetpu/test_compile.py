"""The compiler here is a stand-in that prints what the real one prints in users' logs."""

import shutil
from pathlib import Path

import pytest

from doodlebox.errors import DoodleboxError
from doodlebox.recognition.bundle import EDGE_TPU_FILE, MODEL_FILE, Bundle
from doodlebox.storage.home import SHIPPED_MODEL
from doodlebox_tools.edgetpu.compiler import compile_bundle, compile_model
from doodlebox_tools.edgetpu.graph import COMPILED, read_graph
from edgetpu.tiny_models import model, operator, tensor

VERSION = "Edge TPU Compiler version 16.0.384591198\n"
SUCCESS = """Started a compilation timeout timer of 180 seconds.

Model compiled successfully in 3438 ms.

Input model: model.tflite
Output model: model_edgetpu.tflite
Number of Edge TPU subgraphs: 1
Operation log: model_edgetpu.log
Compilation child process completed within timeout period.
Compilation succeeded! \n"""
HEADING = """Input: model.tflite
Output: model_edgetpu.tflite

Operator                       Count      Status

"""
MAPPED = [("CONV_2D", 30, "Mapped to Edge TPU"), ("ADD", 12, "Mapped to Edge TPU")]
PLAIN = (SHIPPED_MODEL / MODEL_FILE).read_bytes()


def twin_of(plain):
    graph = read_graph(plain, Path())
    sides = (graph.inputs, graph.outputs)
    ends = [[tensor(*t.shape, name=t.name) for t in side] for side in sides]
    return model(operator(COMPILED, *ends))


@pytest.fixture
def bundle(tmp_path):
    return Path(shutil.copytree(SHIPPED_MODEL, tmp_path / "my bundle"))


@pytest.fixture
def stand_in(tmp_path):
    def make(rows=MAPPED, twin=None, says=SUCCESS, code=0):
        out = tmp_path / "out"
        out.mkdir()
        if rows is not None:
            table = "".join(f"{name:<31}{count:<11}{status}\n" for name, count, status in rows)
            (out / "model_edgetpu.log").write_text(VERSION + HEADING + table)
            (out / EDGE_TPU_FILE).write_bytes(twin or twin_of(PLAIN))
        (tmp_path / "says").write_text(VERSION + says)
        program = tmp_path / "edgetpu_compiler"
        program.write_text(
            f'#!/bin/sh\n[ "$1" = --out_dir ] && [ -s "$3" ] || exit 9\n'
            f'cp -R {out}/. "$2"; cat {tmp_path}/says; exit {code}\n'
        )
        program.chmod(0o755)
        return str(program)

    return make


def refusal(bundle, program):
    before = {path: path.read_bytes() for path in bundle.iterdir()}
    with pytest.raises(DoodleboxError) as raised:
        compile_bundle(bundle, program)
    assert {path: path.read_bytes() for path in bundle.iterdir()} == before
    return str(raised.value)


def test_a_full_mapping_joins_the_bundle_with_its_checksum(bundle, stand_in, tools):
    done = tools("compile", bundle, "--compiler", stand_in())
    assert "all 42 operators" in done.stdout, done.stderr
    files = Bundle.open(bundle).files
    assert (files[MODEL_FILE], files[EDGE_TPU_FILE]) == (PLAIN, twin_of(PLAIN))


def test_without_the_compiler_it_says_how_to_get_it(bundle, tools):
    done = tools("compile", bundle, "--compiler", bundle / "absent")
    assert done.returncode == 3
    assert "docs/compiling.md" in done.stderr


@pytest.mark.parametrize(
    "status",
    [
        "Operation is working on an unsupported data type",
        "Operation version not supported",
        "More than one subgraph is not supported",
        "Tensor has unsupported rank (up to 3 innermost dimensions mapped)",
    ],
)
def test_a_partial_mapping_is_refused_though_the_compiler_is_content(bundle, stand_in, status):
    message = refusal(bundle, stand_in([*MAPPED, ("ADD", 3, status)]))
    assert "only 42 of 45" in message
    assert f"3 x ADD: {status}" in message


@pytest.mark.parametrize("rows", [[], [("CONV_2D", 30, "Operation not supported")]])
def test_an_empty_mapping_is_refused(bundle, stand_in, rows):
    assert "mapped only 0 of" in refusal(bundle, stand_in(rows))


@pytest.mark.parametrize(
    ("says", "code"),
    [
        ("Compilation failed: Compilation failed due to large activation tensors in model.", 1),
        ("ERROR: Didn't find op for builtin opcode 'QUANTIZE' version '3'.", 1),
        ("Invalid model: model.tflite\nModel not quantized", 0),
        ("Internal compiler error. Aborting!", 134),
    ],
)
def test_a_failure_is_passed_on_in_the_compilers_words(bundle, stand_in, says, code):
    assert says.splitlines()[-1] in refusal(bundle, stand_in(None, says=says, code=code))


@pytest.mark.parametrize(
    ("twin", "cause"),
    [
        (PLAIN, "not one edgetpu-custom-op"),
        (b"nothing of the kind", "not a .tflite"),
        (model(operator(COMPILED, [tensor(1, 3)], [tensor(1, 2)])), "other inputs or outputs"),
    ],
    ids=["uncompiled", "rubbish", "another model"],
)
def test_a_wrong_file_is_refused_whatever_the_log_says(bundle, stand_in, twin, cause):
    assert cause in refusal(bundle, stand_in(twin=twin))


@pytest.mark.parametrize("name", ["mobilenet_v1_0.25_128_quant", "keras_lstm_mnist_ptq"])
def test_what_the_real_compiler_wrote_is_accepted(coral_models, stand_in, name):
    plain, twin = coral_models / f"{name}.tflite", coral_models / f"{name}_edgetpu.tflite"
    program = stand_in(twin=twin.read_bytes())
    assert compile_model(plain.read_bytes(), plain, program)[0] == twin.read_bytes()
