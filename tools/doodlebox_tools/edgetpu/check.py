"""Says, without the compiler, whether the Edge TPU will take a whole model."""

from pathlib import Path

from doodlebox.errors import DoodleboxError
from doodlebox.formats.files import read_bytes
from doodlebox.recognition.bundle import MODEL_FILE, Bundle
from doodlebox_tools.edgetpu.graph import COMPILED, Graph, Tensor, read_graph, reading
from doodlebox_tools.edgetpu.rules import objections

MIB = 2**20
# The chip has about 8 MiB, of which the compiler keeps about one for the program itself.
CACHE_BYTES = 7 * MIB


def check_file(path: Path) -> str:
    """`path` is a .tflite file or a bundle's folder."""
    if path.is_dir():
        return check(Bundle.open(path).files[MODEL_FILE], path / MODEL_FILE)
    return check(read_bytes(path), path)


def check(content: bytes, path: Path) -> str:
    """Returns a line on a model that passes; raises DoodleboxError with every fault otherwise."""
    graph = read_graph(content, path)
    if any(operator.name == COMPILED for operator in graph.operators):
        raise DoodleboxError(f"{path}: already compiled; check the plain model that it came from")
    with reading(path):
        faults = [*_model_faults(graph), *_operator_faults(graph)]
    if faults:
        raise DoodleboxError("\n  ".join([f"{path}: the Edge TPU will not take it whole", *faults]))
    cache = f"{graph.weight_bytes / MIB:.1f} of {CACHE_BYTES // MIB} MiB"
    return f"{path}: all {len(graph.operators)} operators should map; weights take {cache} of cache"


def _model_faults(graph: Graph) -> list[str]:
    faults = [] if graph.operators else ["it has no operators"]
    if graph.subgraphs > 1:
        faults.append(f"it has {graph.subgraphs} subgraphs, and only one is mapped")
    if graph.weight_bytes > CACHE_BYTES:
        faults.append(
            f"its weights take {graph.weight_bytes / MIB:.1f} MiB and the cache holds about "
            f"{CACHE_BYTES // MIB}; the rest would be sent again for every guess"
        )
    return faults


def _operator_faults(graph: Graph) -> list[str]:
    refused = {n: why for n, op in enumerate(graph.operators) if (why := objections(op))}
    faults = [f"operator {n}, {graph.operators[n].name}: {'; '.join(refused[n])}" for n in refused]
    if stranded := _stranded(graph, set(refused)):
        numbers = ", ".join(map(str, stranded))
        faults.append(f"these come after, so they would stay on the CPU too: {numbers}")
    return faults


def _stranded(graph: Graph, refused: set[int]) -> list[int]:
    """The compiler cuts a model once: what leaves the Edge TPU does not return to it."""
    mapped: set[Tensor] = set()  # made on the Edge TPU
    returned: set[Tensor] = set()  # made on the CPU afterwards
    stranded = []
    for number, operator in enumerate(graph.operators):
        sources, made = set(operator.inputs), set(operator.outputs)
        if sources & returned or (number in refused and sources & mapped):
            returned |= made
            stranded += [] if number in refused else [number]
        elif number not in refused:
            mapped |= made
    return stranded
