"""sketch-rnn's pickled arrays, read without running anything that the file names.

Not even numpy's own classes are handed to the pickle, since they trust the state that they get.
Inert stand-ins note what it says, and the arrays are then made from their bytes alone.
"""

import pickle
import re
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from doodlebox.sketch.strokes import BadDrawingError

NUMPY_NAMES = {"_reconstruct", "ndarray", "dtype"}
NUMBER_TYPE = re.compile(r"[iuf][1248]")
NOT_ARRAYS = "its pickle is not sketch-rnn's arrays of numbers"


class _Noted:
    def __init__(self, *arguments: Any) -> None:
        self.arguments, self.state = arguments, ()

    def __setstate__(self, state: Any) -> None:
        self.state = state


# The Python form: the C one allocates whatever table a damaged file asks for.
class _Unpickler(pickle._Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if module.partition(".")[0] == "numpy" and name in NUMPY_NAMES:
            return type("Noted", (_Noted,), {})  # its own class, since a pickle can alter one
        if (module, name) == ("_codecs", "encode"):  # how Python 3 writes bytes for Python 2
            return lambda text, _: text
        raise BadDrawingError(f"{NOT_ARRAYS}, and would call {f'{module}.{name}'[:60]!r}")


def unpickled_items(file: IO[bytes]) -> list[Any]:
    """The items of an array of objects, each for `array_of`."""
    try:
        *_, items = _Unpickler(file, encoding="latin1").load().state
    except BadDrawingError:
        raise
    except Exception:  # a damaged pickle can raise anything
        raise BadDrawingError(NOT_ARRAYS) from None
    if not isinstance(items, list):
        raise BadDrawingError(NOT_ARRAYS)
    return items


def array_of(item: Any) -> NDArray[Any] | list[Any]:
    if isinstance(item, list):
        return item
    try:
        *_, shape, kind, is_fortran, data = item.state
        code, byte_order = kind.arguments[0], kind.state[1]
        if NUMBER_TYPE.fullmatch(code) and byte_order in ("<", ">", "|"):
            content = data.encode("latin1") if isinstance(data, str) else data
            numbers = np.frombuffer(content, byte_order + code)
            return numbers.reshape(shape, order="F" if is_fortran else "C")
    except (AttributeError, LookupError, TypeError, ValueError):
        pass
    raise BadDrawingError(NOT_ARRAYS)
