"""The Edge TPU, at arm's length: its library aborts and hangs, so the CPU stands behind it."""

import logging
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from statistics import median
from threading import Event, Lock, Thread
from typing import Any

import numpy as np

from doodlebox.recognition.bundle import EDGE_TPU_FILE
from doodlebox.recognition.recognizer import Recognizer, softmax
from doodlebox.recognition.runtime import RUNTIMES, Backend, LiteModel, Outputs, runtime
from doodlebox.sketch import doodles
from doodlebox.sketch.raster import Raster
from doodlebox.system.child import Child, ChildError

LIBRARY = "libedgetpu.so.1"
START_TIMEOUT_S = 30  # the first use loads the Coral's firmware
ANSWER_TIMEOUT_S = 0.3
FIRST_RETRY_S, LAST_RETRY_S = 2.0, 300.0
MOST_DISAGREEMENT = 0.25  # in probability; the two round differently
log = logging.getLogger(__name__)


class Coral:
    """Raises ChildError on any fault, after which it is closed."""

    def __init__(self, model: Path, packages: Path | None = None) -> None:
        factory = f"{__name__}:model_in_child"
        self._child = Child(factory, str(model), timeout_s=START_TIMEOUT_S, packages=packages)
        self.close = self._child.close

    def run(self, raster: Raster) -> Outputs:
        # Bytes, since the child's runtime may need another numpy.
        answer = self._child.call(raster.tobytes(), timeout_s=ANSWER_TIMEOUT_S)
        return Outputs(*(np.frombuffer(values, np.float32) for values in answer))


class GuardedCoral:
    """A back end that uses the Coral while it works, and starts it again in the background."""

    def __init__(
        self, recognizer: Recognizer, packages: Path | None, *, only_if_faster: bool
    ) -> None:
        self.why_not: str | None = "the Coral is starting"
        self.failed = False
        self._cpu, self._only_if_faster = recognizer.backend, only_if_faster
        self._start = partial(Coral, recognizer.bundle.folder / EDGE_TPU_FILE, packages)
        self._probes = [recognizer.raster(doodles.doodle(word)) for word in doodles.WORDS]
        self._coral: Coral | None = None
        self._lock, self._lost, self._closed = Lock(), Event(), Event()
        Thread(target=self._keep_starting, name="coral", daemon=True).start()

    def run(self, raster: Raster) -> Outputs:
        with self._lock:
            try:
                if self._coral:
                    return self._coral.run(raster)
            except ChildError as error:
                self._coral = None
                self._fail(error)
                self._lost.set()
        return self._cpu.run(raster)

    def close(self) -> None:
        self._closed.set()
        self._lost.set()
        with self._lock:
            if self._coral:
                self._coral.close()
            self._coral = None

    def _keep_starting(self) -> None:
        delay_s = FIRST_RETRY_S
        while not self._closed.is_set():
            try:
                if not self._take_up(self._start()):
                    return
                began = time.monotonic()
                self._lost.wait()
                self._lost.clear()
                if time.monotonic() - began > LAST_RETRY_S:
                    delay_s = FIRST_RETRY_S
            except (ChildError, OSError) as error:
                self._fail(error)
            self._closed.wait(delay_s)
            delay_s = min(2 * delay_s, LAST_RETRY_S)

    def _take_up(self, coral: Coral) -> bool:
        for raster in self._probes:
            theirs, ours = (softmax(backend.run(raster).logits) for backend in (coral, self._cpu))
            if theirs.shape != ours.shape or np.abs(theirs - ours).max() > MOST_DISAGREEMENT:
                coral.close()
                raise ChildError(
                    f"its answers differ from the CPU's; compile {EDGE_TPU_FILE} again"
                )
        coral_ms, cpu_ms = (_median_ms(backend, self._probes) for backend in (coral, self._cpu))
        self.failed = False
        if self._closed.is_set() or (self._only_if_faster and cpu_ms <= coral_ms):
            self.why_not = f"the CPU is faster: {cpu_ms:.2f} ms against {coral_ms:.2f} ms"
            coral.close()
            return False
        self._coral, self.why_not = coral, None
        return True

    def _fail(self, error: Exception) -> None:
        if self.why_not != (why := f"Coral: {error}"):
            log.warning("%s; the CPU answers meanwhile", why)
        self.why_not, self.failed = why, True


def model_in_child(path: str) -> Callable[[bytes], list[bytes]]:
    model = LiteModel(_interpreter(path))
    model.run(np.zeros(model.input_shape, np.int8))  # the first run is slow: it sends the weights

    def answer(raster: bytes) -> list[bytes]:
        outputs = model.run(np.frombuffer(raster, np.int8).reshape(model.input_shape))
        return [values.astype(np.float32).tobytes() for values in outputs]

    return answer


def _interpreter(path: str) -> Any:
    try:
        # PyPI's `pycoral` is another project, which has no such module.
        pycoral = import_module("pycoral.utils.edgetpu")
    except ImportError:
        lite = runtime(RUNTIMES[::-1])  # a tflite_runtime here was chosen to match the library
    else:
        _name_versions("pycoral")
        return pycoral.make_interpreter(path)
    _name_versions(lite.__name__.partition(".")[0])
    try:
        delegate = lite.load_delegate(LIBRARY)
    except ValueError:  # the library gives no reason
        raise OSError("no Coral answers; it is unplugged, in use or not permitted") from None
    return lite.Interpreter(path, experimental_delegates=[delegate])


def _name_versions(package: str) -> None:
    """A mismatched pair segfaults, and then this line is the child's last words."""
    library = ""
    with suppress(OSError):
        query = ["dpkg-query", "--show", "--showformat=${Version}", "libedgetpu1-*"]
        library = subprocess.run(query, capture_output=True, text=True, check=False).stdout
    ours = f"{package} {getattr(import_module(package), '__version__', '(version unknown)')}"
    print(f"using {ours} with libedgetpu {library or '(version unknown)'}", file=sys.stderr)


def _median_ms(backend: Backend, rasters: Sequence[Raster]) -> float:
    def once(raster: Raster) -> float:
        began = time.perf_counter()
        backend.run(raster)
        return 1000 * (time.perf_counter() - began)

    return median(once(raster) for raster in [*rasters] * 3)
