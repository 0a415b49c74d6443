"""The guard, against children that really abort, segfault and hang. No Coral is needed."""

import os
import shutil
import textwrap
import time
from contextlib import closing
from ctypes.util import find_library
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from doodlebox.recognition import coral
from doodlebox.recognition.bundle import EDGE_TPU_FILE, MODEL_FILE
from doodlebox.recognition.coral import Coral, GuardedCoral
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.sketch import doodles
from doodlebox.storage.home import SHIPPED_MODEL
from doodlebox.system.child import ChildError
from waiting import until

# The plain model on the CPU, which misbehaves as the file `fate` says.
RUNTIME = """
    import ctypes, os, pathlib, resource, sys, time
    from ai_edge_litert import interpreter

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    def meet(*fates):
        fate = (pathlib.Path(__file__).parents[1] / "fate").read_text()
        if fate not in fates:
            return
        if fate == "abort":
            print("F usb_driver.cc:1148] transfer in failed", file=sys.stderr, flush=True)
            os.abort()
        if fate in ("segfault", "mismatched"):
            ctypes.string_at(0)
        if fate == "unplugged":
            raise ValueError("Failed to load delegate from libedgetpu.so.1")
        time.sleep({"hang": 600, "slow": 0.1}.get(fate, 0))
        return True

    def load_delegate(library):
        meet("unplugged", "mismatched")

    class Interpreter(interpreter.Interpreter):
        def __init__(self, path, experimental_delegates=()):
            super().__init__(path)

        def invoke(self):
            if meet("abort", "segfault", "hang", "slow", "wrong"):
                if (pathlib.Path(__file__).parents[1] / "fate").read_text() == "wrong":
                    self.tensor(self.get_input_details()[0]["index"])()[:] = 0
            super().invoke()
"""


@pytest.fixture
def packages(tmp_path):
    package = tmp_path / "packages/tflite_runtime"
    package.mkdir(parents=True)
    (package / "__init__.py").write_text("__version__ = '2.14.0'")
    (package / "interpreter.py").write_text(textwrap.dedent(RUNTIME))
    (package.parent / "fate").write_text("well")
    return package.parent


@pytest.fixture
def recognizer(tmp_path, monkeypatch):
    monkeypatch.setattr(coral, "FIRST_RETRY_S", 0.05)
    recognizer = Recognizer(SHIPPED_MODEL)
    recognizer.bundle = replace(recognizer.bundle, folder=tmp_path)
    shutil.copy(SHIPPED_MODEL / MODEL_FILE, tmp_path / EDGE_TPU_FILE)
    return recognizer


def guard(recognizer, packages, fate="well", *, only_if_faster=False):
    (packages / "fate").write_text(fate)
    return closing(GuardedCoral(recognizer, packages, only_if_faster=only_if_faster))


def test_the_cpu_answers_each_failure_and_the_coral_is_taken_up_again(recognizer, packages):
    raster = recognizer.raster(doodles.doodle("house"))
    expected = recognizer.backend.run(raster).logits
    causes = {
        "abort": "died of SIGABRT: F usb_driver.cc:1148] transfer in failed",
        "segfault": "died of SIGSEGV",
        "hang": "no answer within 0.3 s",
    }
    with guard(recognizer, packages) as guarded:
        for fate, cause in causes.items():
            until(lambda: not guarded.why_not, or_say=lambda: guarded.why_not)
            assert np.allclose(guarded.run(raster).logits, expected)
            (packages / "fate").write_text(fate)
            assert np.array_equal(guarded.run(raster).logits, expected)
            assert cause in guarded.why_not
            (packages / "fate").write_text("well")


@pytest.mark.parametrize(
    ("fate", "cause"),
    [
        ("unplugged", "no Coral answers"),
        ("mismatched", "died of SIGSEGV: using tflite_runtime 2.14.0 with libedgetpu"),
        ("wrong", "its answers differ from the CPU's"),
    ],
)
def test_a_coral_that_cannot_start_says_why(recognizer, packages, fate, cause):
    with guard(recognizer, packages, fate) as guarded:
        recognizer.backend = guarded
        assert recognizer.guess(doodles.doodle("house"), 1)[0][0] == "house"
        until(lambda: cause in guarded.why_not, or_say=lambda: guarded.why_not)
        assert guarded.failed


@pytest.mark.parametrize("slow", ["coral", "cpu"])
def test_auto_takes_the_faster(recognizer, packages, monkeypatch, slow):
    monkeypatch.setattr(doodles, "WORDS", ("house",))
    if slow == "cpu":
        run = recognizer.backend.run
        monkeypatch.setattr(recognizer.backend, "run", lambda x: time.sleep(0.1) or run(x))
    fate = "slow" if slow == "coral" else "well"
    with guard(recognizer, packages, fate, only_if_faster=True) as guarded:
        until(lambda: "starting" not in str(guarded.why_not) and not guarded.failed)
        assert "CPU is faster" in guarded.why_not if slow == "coral" else not guarded.why_not


def test_retries_back_off_to_a_limit(recognizer, monkeypatch):
    waits = []

    def missing(*_):
        raise ChildError("missing")

    class Hurried(coral.Event):
        def wait(self, seconds):
            waits.append(seconds)
            if len(waits) == 5:
                self.set()

    monkeypatch.setattr(coral, "Coral", missing)
    monkeypatch.setattr(coral, "Event", Hurried)
    monkeypatch.setattr(coral, "LAST_RETRY_S", 0.3)
    GuardedCoral(recognizer, None, only_if_faster=False)
    until(lambda: len(waits) == 5)
    assert waits == [0.05, 0.1, 0.2, 0.3, 0.3]


@pytest.mark.parametrize("is_real", [True, False])
def test_pycoral_is_used_only_if_it_is_the_real_one(recognizer, packages, is_real):
    (packages / "fate").write_text("unplugged")  # which only the delegate's path meets
    (packages / "pycoral/utils").mkdir(parents=True)
    model = recognizer.bundle.folder / EDGE_TPU_FILE
    if is_real:
        source = "from tflite_runtime.interpreter import Interpreter as make_interpreter"
        (packages / "pycoral/utils/edgetpu.py").write_text(source)
        with closing(Coral(model, packages)) as device:
            logits = device.run(recognizer.raster(doodles.doodle("house"))).logits
        assert recognizer.labels[logits.argmax()] == "house"
    else:
        with pytest.raises(ChildError, match="no Coral answers"):
            Coral(model, packages)


@pytest.mark.skipif(bool(find_library("edgetpu")), reason="libedgetpu is installed")
def test_the_real_runtime_names_the_missing_library():
    folder = Path(os.environ.get("CORAL_MODELS_DIR", SHIPPED_MODEL))
    model = next(folder.glob("*_edgetpu.tflite"), SHIPPED_MODEL / MODEL_FILE)
    with pytest.raises(ChildError, match=r"libedgetpu\.so\.1"):
        Coral(model)
