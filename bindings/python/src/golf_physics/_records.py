"""Arrays of structs. Every field is one number, so that a data frame takes them as they are."""

from functools import cache
from typing import Any

import numpy as np

from ._description import C_TYPES, STRUCTS


def _get_vector(records: Any, name: str) -> Any:
    """A view of `name_x`, `name_y` and `name_z` with a last axis of three, or None. A triangle's corners are 3 × 3."""
    fields = records.dtype.fields or {}
    for first, last, shape in (("_x", "_z", (3,)), ("_a_x", "_c_z", (3, 3))):
        if name + first in fields and name + last in fields:
            return np.asarray(records).getfield(np.dtype((np.float32, shape)), fields[name + first][1])
    return None


class Record(np.record):  # type: ignore[misc]
    """One struct. A vector is three fields, such as `end_position_x`, and `end_position` gives them together."""

    def __getattr__(self, name: str) -> Any:
        if (vector := _get_vector(self, name)) is None:
            raise AttributeError(f"the record has no field {name}")
        return vector

    def __getitem__(self, key: Any) -> Any:
        vector = _get_vector(self, key) if isinstance(key, str) else None
        return super().__getitem__(key) if vector is None else vector


class Records(np.recarray[Any, np.dtype[Record]]):
    """An array of `Record`, whose vectors have a last axis of three."""

    def __array_finalize__(self, _source: object) -> None:
        """Keeps the type of the rows, which a `recarray` would make plain records."""

    def __getattr__(self, name: str) -> Any:
        if (vector := _get_vector(self, name)) is None:
            raise AttributeError(f"the records have no field {name}")
        return vector

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str) and (vector := _get_vector(self, key)) is not None:
            return vector
        found = np.ndarray.__getitem__(self, key)
        return np.asarray(found) if isinstance(found, np.ndarray) and found.dtype.names is None else found

    def __setitem__(self, key: Any, value: Any) -> None:
        if isinstance(key, str):
            self[key][...] = value
        else:
            super().__setitem__(key, value)


def _numbers_in(kind: str, prefix: str = "") -> list[tuple[str, Any]]:
    return [
        number
        for name, of, _ in STRUCTS[kind][1]
        for number in (_numbers_in(of, f"{prefix}{name}_") if of in STRUCTS else [(prefix + name, C_TYPES[of])])
    ]


@cache
def dtype_of(kind: str) -> np.dtype[Any]:
    """A struct as C lays it out."""
    return np.dtype((Record, np.dtype(_numbers_in(kind), align=True)))
