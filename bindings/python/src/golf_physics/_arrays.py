"""NumPy's side of the boundary."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ._description import C_TYPES, STRUCTS
from ._errors import InvalidError

Records = np.recarray[Any, np.dtype[np.record]]
FLOAT_ARRAYS = {"Vec3": ("f4", 3), "Corners": ("f4", (3, 3))}


@cache
def dtype_of(kind: str) -> np.dtype[Any]:
    """A struct as C lays it out, with each vector as three floats."""
    fields = [(name, FLOAT_ARRAYS.get(of, C_TYPES[of])) for name, of, _ in STRUCTS[kind][1]]
    return np.dtype(fields, align=True)


def numbers(name: str, values: ArrayLike) -> NDArray[Any]:
    array = np.asarray(values)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} is {values!r:.60}; expected numbers")
    return array


def packed(name: str, values: ArrayLike, dtype: DTypeLike, shape: tuple[int, ...] | None = None) -> NDArray[Any]:
    """A contiguous array for C, refusing whole numbers that the cast would change."""
    array = numbers(name, values)
    if shape is not None and array.shape != shape:
        raise InvalidError(f"{name} has the shape {array.shape}; expected {shape}")
    with np.errstate(all="ignore"):
        result = np.ascontiguousarray(array, dtype)
    if result.dtype.kind == "u" and not np.array_equal(result, array):
        raise InvalidError(f"{name} must be whole numbers from 0 to {np.iinfo(result.dtype).max}")
    return result
