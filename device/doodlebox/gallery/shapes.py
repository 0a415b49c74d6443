"""Shapes in two small forms: hash bits to scan every picture, and codes to re-rank the best."""

import numpy as np
from numpy.typing import NDArray

from doodlebox.recognition.runtime import Vector

VIEWS = 2  # a picture's outline alone, and its edge map
CODE_LENGTH = 128
HASH_WORDS = CODE_LENGTH // 64
CODE_SCALE = 256  # a unit vector's parts stay well below a half, so this fills an int8

Codes = NDArray[np.int8]
Bits = NDArray[np.uint64]


def encode(embeddings: Vector, centre: Vector, projection: Vector) -> Codes:
    return as_codes((unit(embeddings) - centre) @ projection)


def as_codes(vectors: Vector) -> Codes:
    return np.asarray(np.rint(unit(vectors) * CODE_SCALE).clip(-127, 127), np.int8)


def hash_bits(vectors: Codes | Vector) -> Bits:
    return np.packbits(vectors > 0, axis=-1).view("<u8")


def hash_likeness(wanted: Bits, bits: Bits) -> Vector:
    """Each picture's cosine, as its Hamming distance suggests it. `bits` ends word x picture."""
    differing = np.bitwise_count(bits ^ wanted[:, None]).sum(axis=-2, dtype=np.uint16)
    return np.asarray(np.cos(differing * np.float32(np.pi / (64 * len(wanted)))))


def likeness(code: Codes, codes: Codes) -> Vector:
    """Each picture's cosine, by its nearest view."""
    products = codes.reshape(-1, CODE_LENGTH).astype(np.float32) @ code.astype(np.float32)
    return np.asarray(products.reshape(-1, VIEWS).max(axis=1) / CODE_SCALE**2)


def unit(vectors: Vector) -> Vector:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9))
