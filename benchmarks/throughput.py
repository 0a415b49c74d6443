"""Drawings a second by the wall clock, so run it on an idle machine. Prints a Markdown table.

    python benchmarks/throughput.py quickdraw/train --peer FOLDER [--earlier CHECKOUT]

Each runner is a process, timed from start to exit on one .bin file, and they take turns. The peer
gets the same reader, batches and worker processes as `doodlebox guess`.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from itertools import chain, cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from doodlebox.sketch import binary
from doodlebox.sketch.batches import in_batches
from doodlebox.sketch.readers import read_all, read_drawings
from doodlebox.system.cores import cores, on_processes

PEER_BATCH = 16
EACH = 30
GUESS_MANY = """
import pathlib, sys
from doodlebox import Recognizer
from doodlebox.sketch.readers import read_drawings
for guesses in Recognizer().guess_many(d.sketch for d in read_drawings(pathlib.Path(sys.argv[1]))):
    print(guesses[0].label)
"""


def time_peer(folder, file):
    """Prints its answers, then its seconds without its start-up, which loads PyTorch."""
    import onnx

    from doodlebox_tools.export.onnx_form import one_thread_session
    from doodlebox_tools.measuring.race import PEER_PX, bitmap

    model = onnx.load(folder / "resnet.onnx")
    del model.graph.value_info[:]
    for end in (*model.graph.input, *model.graph.output):
        end.type.tensor_type.shape.dim[0].dim_param = "batch"
    session = one_thread_session(model.SerializeToString())
    labels, name = (folder / "labels.txt").read_text().splitlines(), model.graph.input[0].name

    def lines(batch):
        images = np.array([bitmap(sketch.strokes(), PEER_PX) for sketch in batch])[:, None]
        parts = np.split(images, range(PEER_BATCH, len(images), PEER_BATCH))
        p = np.concatenate([session.run(None, {name: part})[0] for part in parts])
        return [", ".join(labels[n] for n in row) for row in (-p).argsort()[:, :3].tolist()]

    began = time.perf_counter()
    batches = in_batches(drawing.sketch for drawing in read_drawings(file))
    print(*chain.from_iterable(on_processes(lines, batches)), sep="\n")
    print(time.perf_counter() - began, file=sys.stderr)


def seconds(arguments, count, environment):
    began = time.perf_counter()
    done = subprocess.run(
        [sys.executable, *map(str, arguments)], capture_output=True, text=True, env=environment
    )
    taken = time.perf_counter() - began
    if done.returncode or done.stdout.count("\n") != count:
        sys.exit(f"{arguments}: exit code {done.returncode}\n{done.stderr}")
    return float(done.stderr.split()[-1]) if "--as-peer" in arguments else taken


def main():
    parser = argparse.ArgumentParser(description="Measure drawings a second.")
    parser.add_argument("drawings", type=Path, help="a folder of drawings")
    parser.add_argument("--peer", type=Path, required=True, help="with resnet.onnx and labels.txt")
    parser.add_argument("--earlier", type=Path, help="a checkout of another release")
    parser.add_argument("--count", type=int, default=50_000, help="the peer gets a fifth of them")
    parser.add_argument("--turns", type=int, default=3)
    parser.add_argument("--as-peer", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.as_peer:
        return time_peer(options.peer, options.drawings)
    files = sorted(options.drawings.iterdir())
    records = [binary.encode(d.sketch) for file in files for d in islice(read_all([file]), EACH)]
    np.random.default_rng(0).shuffle(records)
    with TemporaryDirectory(prefix="doodlebox-") as scratch:
        many, fewer, count = Path(scratch, "many.bin"), Path(scratch, "fewer.bin"), options.count
        many.write_bytes(b"".join(islice(cycle(records), count)))
        fewer.write_bytes(b"".join(islice(cycle(records), count // 5)))
        ours = os.environ | {"DOODLEBOX_HOME": scratch, "OPENBLAS_NUM_THREADS": "1"}
        ours["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        guess = ["-m", "doodlebox", "guess", many, "--json"]
        peer = [__file__, fewer, "--peer", options.peer, "--as-peer"]
        runners = {
            "`doodlebox guess`": (guess, count, ours),
            "`Recognizer.guess_many`": (["-c", GUESS_MANY, many], count, ours),
            "The peer, batched, less its start-up": (peer, count // 5, ours),
        }
        if options.earlier:
            theirs = ours | {"PYTHONPATH": str(options.earlier / "device")}
            runners["`doodlebox guess` in the earlier release"] = (guess, count, theirs)
        rates = {name: [] for name in runners}
        for _ in range(options.turns):
            for name, (arguments, given, environment) in runners.items():
                rates[name].append(given / seconds(arguments, given, environment))
    ours, *_ = medians = [statistics.median(found) for found in rates.values()]
    print(f"| On {cores()} cores | Drawings a second | Time against `guess` |\n|---|--:|--:|")
    for name, rate in zip(rates, medians, strict=True):
        print(f"| {name} | {rate:,.0f} | {ours / rate:.2f} |")
    return None


if __name__ == "__main__":
    main()
