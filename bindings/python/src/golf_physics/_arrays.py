"""Arrays of numbers, checked on their way to C."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ._codec import refuse_masked
from ._errors import InvalidError


def numbers(name: str, values: ArrayLike) -> NDArray[Any]:
    refuse_masked(name, values)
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
        result = np.asarray(array, dtype, order="C")
    if result.dtype.kind == "u" and not np.array_equal(result, array):
        raise InvalidError(f"{name} must be whole numbers from 0 to {np.iinfo(result.dtype).max}")
    return result
