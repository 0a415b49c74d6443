"""Runs Google's edgetpu_compiler, and believes its log and its file rather than its verdict."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from doodlebox.errors import DoodleboxError
from doodlebox.recognition.bundle import EDGE_TPU_FILE, MODEL_FILE, Bundle
from doodlebox_tools.edgetpu.check import check
from doodlebox_tools.edgetpu.graph import COMPILED, Graph, read_graph

PROGRAM = "edgetpu_compiler"
TIMEOUT_S = 600  # its own timer is 180 s
MAPPED = "Mapped to Edge TPU"
LOG_ROW = re.compile(r"^(\w+) +(\d+) +(\S.*?)\s*$", re.MULTILINE)
CHATTER = ("Edge TPU Compiler version", "Started a compilation", "Compilation child process")
HOW_TO_GET_IT = (
    "is not installed. It runs on x86-64 Linux only, and Google's apt repository has closed: "
    "fetch the copy that docs/compiling.md names, and give its path with --compiler. "
    "The bundle is unchanged, and plays on the CPU as it is"
)


class NoCompilerError(DoodleboxError):
    pass


def compile_bundle(folder: Path, program: str = PROGRAM, *, check_first: bool = True) -> str:
    """Adds the Edge TPU twin to a bundle, which any fault leaves as it was."""
    bundle, path = Bundle.open(folder), folder / MODEL_FILE
    plain = bundle.files[MODEL_FILE]
    if check_first:
        check(plain, path)
    twin, mapped = compile_model(plain, path, program)
    bundle.with_files({EDGE_TPU_FILE: twin}).save()
    return f"{folder / EDGE_TPU_FILE}: all {mapped} operators are mapped to the Edge TPU"


def compile_model(plain: bytes, path: Path, program: str) -> tuple[bytes, int]:
    """The twin, and how many operators it maps."""
    if not (found := shutil.which(program)):
        raise NoCompilerError(f"{program} {HOW_TO_GET_IT}")
    with tempfile.TemporaryDirectory() as scratch:
        source, output = Path(scratch, MODEL_FILE), Path(scratch, EDGE_TPU_FILE)
        source.write_bytes(plain)
        failed, said = _run([found, "--out_dir", scratch, str(source)], path)
        # Its exit codes are not documented, so missing files count as failure too.
        if failed or not output.exists() or not output.with_suffix(".log").exists():
            raise DoodleboxError("\n  ".join([f"{path}: the compiler failed", *said]))
        mapped = _mapped_count(output.with_suffix(".log").read_text(errors="replace"), path)
        twin = output.read_bytes()
    _require_twins(read_graph(plain, path), read_graph(twin, Path(EDGE_TPU_FILE)), path)
    return twin, mapped


def _run(command: list[str], path: Path) -> tuple[bool, list[str]]:
    try:
        done = subprocess.run(command, capture_output=True, timeout=TIMEOUT_S, check=False)
    except subprocess.TimeoutExpired:
        raise DoodleboxError(f"{path}: the compiler hung for {TIMEOUT_S} s") from None
    lines = map(str.strip, (done.stdout + done.stderr).decode(errors="replace").splitlines())
    said = [line for line in lines if line and not line.startswith(CHATTER)]
    return bool(done.returncode), said or [f"it said nothing, and exited with {done.returncode}"]


def _mapped_count(log: str, path: Path) -> int:
    rows = LOG_ROW.findall(log)
    mapped = sum(int(count) for _, count, status in rows if status == MAPPED)
    left = [f"{count} x {name}: {status}" for name, count, status in rows if status != MAPPED]
    if left or not mapped:
        total = sum(int(count) for _, count, _ in rows)
        verdict = f"{path}: the compiler mapped only {mapped} of {total} operators"
        raise DoodleboxError("\n  ".join([verdict, *left]))
    return mapped


def _require_twins(plain: Graph, twin: Graph, path: Path) -> None:
    def ends(graph: Graph) -> list[list[tuple[str, str, tuple[int, ...]]]]:
        sides = (graph.inputs, graph.outputs)
        return [sorted((t.name, t.type, t.shape) for t in side) for side in sides]

    if [operator.name for operator in twin.operators] != [COMPILED]:
        raise DoodleboxError(f"{path}: the compiler's file is not one {COMPILED}, despite its log")
    if ends(twin) != ends(plain):
        raise DoodleboxError(f"{path}: the compiler's file has other inputs or outputs")
