"""Structs whose fields may be arrays, as rows for C."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arrays import numbers, packed
from ._call import last_error
from ._codec import check_struct, encode_plain
from ._description import ENUMS, FUNCTIONS, STRUCTS
from ._errors import InvalidError, error_for
from ._records import dtype_of

Columns = dict[str, NDArray[Any]]
Shape = tuple[int, ...]

# Rows are laid out in blocks that stay in the cache while each of their fields is written.
BLOCK_ROWS = 8192


def has_arrays(kind: str, value: Any) -> bool:
    if kind not in STRUCTS or kind == "Vec3":
        return not isinstance(value, int | float) and np.ndim(value) > (kind == "Vec3")
    return any(has_arrays(of, getattr(value, name, 0)) for name, of, _ in STRUCTS[kind][1])


def columns_of(kind: str, value: Any, name: str) -> Columns:
    """An array for each number in a value, by its name in `dtype_of`."""
    if kind == "Vec3":
        vectors = numbers(name, value)
        if vectors.shape[-1:] != (3,):
            raise InvalidError(f"{name} has the shape {vectors.shape}; expected a last axis of three")
        return {f"{name}_{axis}": vectors[..., index] for index, axis in enumerate("xyz")}
    if kind in STRUCTS:
        check_struct(kind, value, name)
        parts = (columns_of(of, getattr(value, field), field) for field, of, _ in STRUCTS[kind][1])
        return {field: column for part in parts for field, column in part.items()}
    if kind == "f32":
        return {name: numbers(name, value)}
    if kind in ENUMS and not isinstance(value, np.ndarray):
        # An array would forget which enum they are of.
        for constant in {type(item): item for item in np.asarray(value, object).flat}.values():
            encode_plain(kind, constant, name)
    return {name: packed(name, value, np.uint32)}


def shape_of(groups: Iterable[Mapping[str, NDArray[Any]]]) -> Shape:
    shapes = [(name, column.shape) for columns in groups for name, column in columns.items() if column.ndim]
    try:
        return np.broadcast_shapes(*(shape for _, shape in shapes))
    except ValueError:
        listed = ", ".join(f"{name} {shape}" for name, shape in shapes)
        raise InvalidError(f"these shapes do not broadcast together: {listed}") from None


def spread(column: NDArray[Any], shape: Shape) -> NDArray[Any]:
    """A value for each row."""
    return np.broadcast_to(column, shape).reshape(-1)


def rows_of(kind: str, columns: Columns, shape: Shape) -> NDArray[Any]:
    rows = np.empty(shape, dtype_of(kind)).reshape(-1)
    fields = [(rows[name], spread(column, shape)) for name, column in columns.items()]
    # A value too big for a float becomes infinite, which the library refuses by name.
    with np.errstate(over="ignore"):
        for first in range(0, len(rows), BLOCK_ROWS):
            for field, values in fields:
                field[first : first + BLOCK_ROWS] = values[first : first + BLOCK_ROWS]
    return rows


def call_each_row(name: str, *arguments: NDArray[Any], bad_rows: list[int] | None = None) -> None:
    """Calls a function that needs no handle, with each row of structs or of numbers. A bad row raises, or is listed."""
    values = [
        range(rows.ctypes.data, rows.ctypes.data + rows.nbytes, rows.itemsize) if rows.dtype.names else rows.tolist()
        for rows in arguments
    ]
    for row, status in enumerate(map(FUNCTIONS[name][1], *values)):
        if status < 0:
            if bad_rows is None:
                raise error_for(status, f"{last_error()} (row {row})")
            bad_rows.append(row)
