"""Instructions that a guess and a drawing take on a Pi's processors. Prints a Markdown table.

    PYTHONPATH=tests python benchmarks/arm_counts.py quickdraw/raw --peer FOLDER

It runs on the arm64 guest of `make test-box`, whose clock moves a nanosecond an instruction.
"""

import argparse
import compileall
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from box.disks import PROJECT, SYSTEM, build_system, switched_off
from doodlebox.recognition.recognizer import Recognizer
from doodlebox_tools.fleet import wheels
from doodlebox_tools.measuring.samples import evenly, labelled
from doodlebox_tools.measuring.tables import table

PROCESSORS = {"cortex-a72": "Cortex-A72 (Pi 4)", "cortex-a76": "Cortex-A76 (Pi 5)"}
NO_GUEST = 3
ON_THE_GUEST = """
import json, statistics, sys, time
import numpy as np, onnxruntime
from doodlebox.diagnostics.artist_costs import artist_costs
from doodlebox.kiosk.loading import load_venue
from doodlebox.storage.home import Home

def median_ms(run, inputs):
    spent = []
    for given in inputs:
        began = time.process_time()
        run(given)
        spent.append((time.process_time() - began) * 1000)
    return statistics.median(spent)

venue, options = load_venue(Home.find()), onnxruntime.SessionOptions()
options.intra_op_num_threads = options.inter_op_num_threads = 1
peer = onnxruntime.InferenceSession("resnet.onnx", options)
pictures = np.random.default_rng(0).random((9, 1, 1, 28, 28), np.float32)
print(json.dumps({
    "ours": median_ms(venue.recognizer.guess, json.load(open("drawings.json"))),
    "peer": median_ms(lambda picture: peer.run(None, {"image": picture}), pictures),
    "artist": artist_costs(venue, int(sys.argv[1])),
}))
"""


def pack_disk(scratch, drawings, peer):
    """This source, the peer and the drawings. A disk is far quicker than the guest's network."""
    files, disk = scratch / "files", scratch / "files.img"
    wheels.build(PROJECT, scratch / "wheels", "3.11", "aarch64")
    subprocess.run(
        [
            *(sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "onnxruntime"),
            *(f"--platform={tag}_aarch64" for tag in wheels.MANYLINUX),
            *("--python-version=3.11", f"--constraint={PROJECT / wheels.LOCK_FILE}"),
            f"--dest={scratch / 'wheels'}",
        ],
        check=True,
    )
    for wheel in (scratch / "wheels").iterdir():
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(files)
    compileall.compile_dir(files, quiet=2)
    shutil.copy(peer / "resnet.onnx", files)
    (files / "drawings.json").write_text(json.dumps([d.sketch.strokes() for d in drawings]))
    subprocess.run(["mke2fs", "-q", "-t", "ext4", "-d", files, disk, "1G"], check=True)
    return disk


def counts_on(processor, disk, words):
    with switched_off(SYSTEM / "os.img", "raw") as guest:
        guest.processor, guest.more_disks = processor, [disk]
        guest.power_on()
        guest.connect()
        command = f"mount -r /dev/vdb /mnt && cd /mnt && python3 - {words}"
        return json.loads(guest.run(command, given=ON_THE_GUEST.encode()).splitlines()[-1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("--peer", type=Path, required=True)
    parser.add_argument("--drawings", type=int, default=100)
    parser.add_argument("--words", type=int, default=7, help="that the artist draws")
    options = parser.parse_args()
    if os.geteuid() or not shutil.which("qemu-system-aarch64"):
        print("No ARM counts: the guest needs root and QEMU; see docs/building.md", file=sys.stderr)
        sys.exit(NO_GUEST)
    build_system()
    found = labelled(options.source, Recognizer.untaught(None).labels, validation=False)
    with TemporaryDirectory() as scratch:
        disk = pack_disk(Path(scratch), evenly(found, options.drawings), options.peer)
        columns = [counts_on(processor, disk, options.words) for processor in PROCESSORS]
    rows = [
        ("Doodlebox, strokes to guesses", *(f"{c['ours']:.1f}" for c in columns)),
        ("The peer's network alone", *(f"{c['peer']:.1f}" for c in columns)),
        ("The peer, times ours", *(f"{c['peer'] / c['ours']:.1f}" for c in columns)),
    ]
    for job in (columns[0]["artist"] or {}).get("ms", ()):
        medians = (f"{c['artist']['ms'][job]['p50']:,.0f}" for c in columns)
        rows.append((f"The artist, {job}", *medians))
    print(table(("Median, millions of instructions", *PROCESSORS.values()), rows))


if __name__ == "__main__":
    main()
