"""Why the Edge TPU would leave an operator to the CPU, by Coral's published limits."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from doodlebox_tools.edgetpu.graph import Operator, Tensor

# The compiler's own ceilings are not published. These are the versions that plain int8 needs,
# and that Google's reference models carry for the operators they use.
_BY_VERSION = {
    1: "EXPAND_DIMS PRELU QUANTIZE RELU_N1_TO_1 RESHAPE SQUEEZE UNIDIRECTIONAL_SEQUENCE_LSTM",
    2: """ADD AVERAGE_POOL_2D CONCATENATION L2_NORMALIZATION LOGISTIC MAXIMUM MAX_POOL_2D MEAN
        MINIMUM MUL PACK PAD REDUCE_MAX REDUCE_MIN RELU RELU6 RSQRT SLICE SOFTMAX SPACE_TO_DEPTH
        SPLIT SQUARED_DIFFERENCE STRIDED_SLICE SUB SUM TANH TRANSPOSE""",
    3: "CONV_2D DEPTHWISE_CONV_2D RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR TRANSPOSE_CONV",
    4: "FULLY_CONNECTED",
}
NEWEST_VERSION = {name: version for version, names in _BY_VERSION.items() for name in names.split()}
MOST_SOFTMAX_ELEMENTS = 16_000
BYTE_TYPES = ("int8", "uint8")
# Where the one input that may vary stands, in operators whose others are parameters.
DATA_INPUT = {"SPLIT": 1, "TRANSPOSE_CONV": 2} | dict.fromkeys(
    (
        *("CONV_2D", "DEPTHWISE_CONV_2D", "FULLY_CONNECTED", "PRELU", "PAD", "RESHAPE", "SLICE"),
        *("STRIDED_SLICE", "MEAN", "SUM", "REDUCE_MAX", "REDUCE_MIN", "TRANSPOSE", "EXPAND_DIMS"),
        *("RESIZE_BILINEAR", "RESIZE_NEAREST_NEIGHBOR"),
    ),
    0,
)

Reasons = Iterator[str]


def objections(operator: Operator) -> list[str]:
    if operator.name not in NEWEST_VERSION:
        return ["the Edge TPU has no such operator"]
    found = [*_version(operator), *_tensors(operator)]
    place = DATA_INPUT.get(operator.name)
    parameters = [t for n, t in enumerate(operator.inputs) if place is not None and n != place]
    if varying := [t.name for t in parameters if not t.data]:
        return [*found, f"its parameter {varying[0]} is not constant"]
    return found + (list(_LIMITS[operator.name](operator)) if operator.name in _LIMITS else [])


def _version(operator: Operator) -> Reasons:
    if operator.version > (newest := NEWEST_VERSION[operator.name]):
        yield f"version {operator.version} is newer than {newest}, the last that is safe to use"


def _tensors(operator: Operator) -> Reasons:
    tensors = [t for t in (*operator.inputs, *operator.outputs) if not t.is_state]
    # Biases, axes and shapes are constants of wider integers.
    values = [t for t in tensors if not (t.data and t.type in ("int32", "int64"))]
    for tensor in [t for t in values if t.type not in BYTE_TYPES or not t.scales][:1]:
        yield f"{tensor.name} is {tensor.type}, not quantized int8 or uint8"
    for tensor in [t for t in tensors if t.is_dynamic][:1]:
        yield f"{tensor.name} has a dynamic shape; export with a batch size of 1"
    for tensor in [t for t in tensors if not t.data and math.prod(t.shape[:-3]) > 1][:1]:
        yield f"{tensor.name} is {tensor.shape}; only the last three dimensions may exceed 1"


def _convolution(operator: Operator) -> Reasons:
    if operator.options and operator.options.dilationWFactor != operator.options.dilationHFactor:
        yield "its dilation differs between x and y"


def _dense(operator: Operator) -> Reasons:
    if (scales := operator.inputs[1].scales) > 1:
        yield f"its weights are per-channel ({scales} scales); use one scale, or a 1x1 convolution"
    if operator.options and operator.options.weightsFormat:
        yield "its weights are not in the default format"
    if not _is_flat(operator.outputs[0]):
        yield "its output has more than one dimension"


def _unfused(operator: Operator) -> Reasons:
    if operator.options and operator.options.fusedActivationFunction:
        yield "it has a fused activation"


def _concatenation(operator: Operator) -> Reasons:
    yield from _unfused(operator)
    if any(t.data for t in operator.inputs) and len(operator.inputs) > 2:
        yield "it joins a constant to more than one other input"


def _reduction(operator: Operator) -> Reasons:
    shape = operator.inputs[0].shape
    axes = {axis % max(len(shape), 1) for axis in _integers(operator.inputs[1])}
    if 0 in axes:
        yield "it reduces across the batch"
    if operator.name == "MEAN" and len(shape) - 1 in axes and shape[-1] % 4:
        yield f"it reduces {shape[-1]} channels, which is not a multiple of 4"


def _softmax(operator: Operator) -> Reasons:
    scores = operator.inputs[0]
    if not _is_flat(scores) or math.prod(scores.shape) > MOST_SOFTMAX_ELEMENTS:
        yield f"its input is {scores.shape}; the limit is one row of {MOST_SOFTMAX_ELEMENTS:,}"


def _within_batch(operator: Operator) -> Reasons:
    source = operator.inputs[DATA_INPUT.get(operator.name, 0)]
    if source.shape[:1] != operator.outputs[0].shape[:1]:
        yield "it works across the batch"


def _strided_slice(operator: Operator) -> Reasons:
    if set(_integers(operator.inputs[3])) != {1}:
        yield "its strides are not all 1"


def _prelu(operator: Operator) -> Reasons:
    if not _is_flat(operator.inputs[1]):
        yield "its alpha has more than one dimension"


def _is_flat(tensor: Tensor) -> bool:
    return math.prod(tensor.shape[:-1]) == 1


def _integers(tensor: Tensor) -> list[int]:
    return [int(value) for value in np.frombuffer(tensor.data, tensor.type)]


_LIMITS: dict[str, Callable[[Operator], Reasons]] = {
    **dict.fromkeys(("CONV_2D", "DEPTHWISE_CONV_2D"), _convolution),
    **dict.fromkeys(("AVERAGE_POOL_2D", "MAX_POOL_2D"), _unfused),
    **dict.fromkeys(("MEAN", "SUM", "REDUCE_MAX", "REDUCE_MIN"), _reduction),
    **dict.fromkeys(("PAD", "PACK", "SPLIT"), _within_batch),
    "FULLY_CONNECTED": _dense,
    "CONCATENATION": _concatenation,
    "SOFTMAX": _softmax,
    "STRIDED_SLICE": _strided_slice,
    "PRELU": _prelu,
}
