"""Numbers and structs, to and from ctypes. Types are checked here, and ranges by the library."""

import ctypes
import operator
from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import Any, NoReturn

import numpy as np

from ._description import C_TYPES, ENUMS, STRUCTS
from ._errors import InvalidError
from ._records import Record, Records, dtype_of

# Converts a value, which an error calls `name`. A struct's pointers go through `pointer(kind, role, value, name)`.
Pointer = Callable[[str, str, Any, str], Any]
Encoder = Callable[[Any, str, Pointer], Any]


def wrong_type(name: str, value: object, expected: str) -> TypeError:
    return TypeError(f"{name} is {value!r:.60}; expected {expected}")


def refuse_masked(name: str, values: object) -> None:
    """NumPy's conversions drop a mask, even of an array within a list, and would use what lies under it."""
    if isinstance(values, np.ma.MaskedArray):
        if np.ma.getmaskarray(values).any():
            raise InvalidError(f"{name} has masked values; drop them, or give it .filled(…)")
    elif isinstance(values, list | tuple) and not {float, int}.issuperset(map(type, values)):
        for value in values:
            refuse_masked(name, value)


def _encode_float(value: Any, name: str, _pointer: Pointer) -> float:
    if type(value) is float:
        return value
    refuse_masked(name, value)
    # float() would read these too.
    if not isinstance(value, str | bytes | Enum | np.complexfloating):
        try:
            return float(value)
        except (TypeError, OverflowError):
            pass
    raise wrong_type(name, value, "a number")


def _encode_truth(value: Any, name: str, _pointer: Pointer) -> bool:
    if not isinstance(value, int | np.integer | np.bool_) or value not in (0, 1):
        raise wrong_type(name, value, "True or False")
    return bool(value)


def _whole_encoder(kind: str) -> Encoder:
    bits, enum = 8 * ctypes.sizeof(C_TYPES[kind]), ENUMS.get(kind)

    def encode(value: Any, name: str, _pointer: Pointer) -> int:
        if type(value) is not int and type(value) is not enum:
            refuse_masked(name, value)
            if enum and isinstance(value, Enum | bool):
                raise wrong_type(name, value, f"a {kind}")
        if not hasattr(value, "__index__"):
            raise wrong_type(name, value, f"a {kind}" if enum else "a whole number")
        whole = operator.index(value)
        # ctypes would wrap it round.
        if whole >> bits:
            raise InvalidError(f"{name} is {whole}; expected 0 to {2**bits - 1}")
        return whole

    return encode


def check_struct(kind: str, value: object, name: str) -> None:
    """Records of a struct stand for it, as `strike` gives them."""
    if not isinstance(value, STRUCTS[kind][0]) and not (
        isinstance(value, Record | Records) and value.dtype.names == dtype_of(kind).names
    ):
        raise wrong_type(name, value, f"a {kind}")


def _struct_encoder(kind: str) -> Encoder:
    (python_type, members), c_type = STRUCTS[kind], C_TYPES[kind]
    get_fields = operator.attrgetter(*(name for name, _, _ in members))
    is_tuple = issubclass(python_type, tuple)

    def field_encoder(field_kind: str, role: str) -> Encoder:
        if role == "value":
            return encoder(field_kind)
        return lambda value, name, pointer: pointer(field_kind, role, value, name)

    fields = [(f".{name}", field_encoder(field_kind, role)) for name, field_kind, role in members]

    def encode(value: Any, name: str, pointer: Pointer) -> Any:
        if is_tuple and not (hasattr(value, "__getitem__") and hasattr(value, "__len__") and len(value) == len(fields)):
            raise wrong_type(name, value, f"{len(fields)} numbers")
        if not is_tuple:
            check_struct(kind, value, name)
        pairs = zip(fields, value if is_tuple else get_fields(value), strict=True)
        return c_type(*[encode_field(item, name + suffix, pointer) for (suffix, encode_field), item in pairs])

    return encode


@cache
def encoder(kind: str) -> Encoder:
    if kind in STRUCTS:
        return _struct_encoder(kind)
    if kind == "bool":
        return _encode_truth
    return _encode_float if kind in ("f32", "f64") else _whole_encoder(kind)


def no_pointers(kind: str, *_rest: object) -> NoReturn:
    raise AssertionError(f"nothing here points to a {kind}")


def encode_plain(kind: str, value: Any, name: str) -> Any:
    """Encodes a value that holds no pointer."""
    return encoder(kind)(value, name, no_pointers)


def decode(kind: str, raw: Any, borrow: Callable[[str, int], object]) -> Any:
    """`raw` is a number or a ctypes struct. `borrow` makes an object of a table that a struct points to."""
    if kind not in STRUCTS:
        return bool(raw) if kind == "bool" else ENUMS[kind](raw) if kind in ENUMS else raw
    python_type, members = STRUCTS[kind]
    values = []
    for name, field_kind, role in members:
        value = getattr(raw, name)
        if field_kind != "f32":
            value = decode(field_kind, value, borrow) if role == "value" else borrow(field_kind, value)
        values.append(value)
    return python_type(*values)
