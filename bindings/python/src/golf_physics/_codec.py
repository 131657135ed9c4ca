"""Numbers and structs, to and from ctypes. Types are checked here, and ranges by the library."""

import ctypes
import operator
from collections.abc import Callable
from functools import cache
from typing import Any

from ._description import C_TYPES, ENUMS, STRUCTS
from ._errors import InvalidError

# Converts a value, which an error calls `name`. A struct's pointers go through `pointer(kind, role, value, name)`.
Pointer = Callable[[str, str, Any, str], Any]
Encoder = Callable[[Any, str, Pointer], Any]


def wrong_type(name: str, value: object, expected: str) -> TypeError:
    return TypeError(f"{name} is {value!r:.60}; expected {expected}")


def _encode_float(value: Any, name: str, _pointer: Pointer) -> float:
    if type(value) is float:
        return value
    # float() would read a string too.
    if not isinstance(value, str | bytes):
        try:
            return float(value)
        except (TypeError, OverflowError):
            pass
    raise wrong_type(name, value, "a number")


def _whole_encoder(bits: int) -> Encoder:
    def encode(value: Any, name: str, _pointer: Pointer) -> int:
        if not hasattr(value, "__index__"):
            raise wrong_type(name, value, "a whole number")
        whole = operator.index(value)
        # ctypes would wrap it round.
        if whole >> bits:
            raise InvalidError(f"{name} is {whole}; expected 0 to {2**bits - 1}")
        return whole

    return encode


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
        if not is_tuple and not isinstance(value, python_type):
            raise wrong_type(name, value, f"a {kind}")
        pairs = zip(fields, value if is_tuple else get_fields(value), strict=True)
        return c_type(*[encode_field(item, name + suffix, pointer) for (suffix, encode_field), item in pairs])

    return encode


@cache
def encoder(kind: str) -> Encoder:
    if kind in STRUCTS:
        return _struct_encoder(kind)
    if kind == "bool":
        return lambda value, _name, _pointer: bool(value)
    return _encode_float if kind in ("f32", "f64") else _whole_encoder(8 * ctypes.sizeof(C_TYPES[kind]))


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
