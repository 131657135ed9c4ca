"""The shared library, and the ctypes form of golf.h, built from its description in _generated.py."""

import ctypes
import sys
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path
from typing import Any

_FILE = {"win32": "golf.dll", "darwin": "libgolf.dylib"}.get(sys.platform, "libgolf.so")
# CDLL releases the GIL for each call.
library = ctypes.CDLL(str(Path(__file__).with_name(_FILE)))

# A name, a kind and a role; bindings/generator/header.py says what they mean.
Member = tuple[str, str, str]


@dataclass
class Signature:
    parameters: list[Member]
    result: str
    may_have_no_answer: bool = False
    takes_out: str = ""
    """The table that the call takes out of the world."""
    roles: set[str] = field(init=False)

    def __post_init__(self) -> None:
        self.roles = {role for _, _, role in self.parameters}

    def prototype(self, *first: Any) -> Any:
        types = [C_TYPES[kind] if role in ("value", "count") else ctypes.c_void_p for _, kind, role in self.parameters]
        return ctypes.CFUNCTYPE(C_TYPES[self.result], *first, *types)


C_TYPES: dict[str, Any] = {
    "f32": ctypes.c_float,
    "f64": ctypes.c_double,
    "u32": ctypes.c_uint32,
    "u64": ctypes.c_uint64,
    "size": ctypes.c_size_t,
    "bool": ctypes.c_uint32,
    "char": ctypes.c_char_p,
    "Status": ctypes.c_int32,
}
ENUMS: dict[str, type[IntEnum]] = {}
STRUCTS: dict[str, tuple[type, list[Member]]] = {}
TABLES: dict[str, dict[str, Signature]] = {}
FUNCTIONS: dict[str, tuple[Signature, Any]] = {}


def describe(
    enums: list[type[IntEnum]],
    structs: dict[type, list[Member]],
    tables: dict[str, dict[str, Signature]],
    functions: dict[str, Signature],
) -> None:
    for enum in enums:
        ENUMS[enum.__name__] = enum
        C_TYPES.setdefault(enum.__name__, ctypes.c_uint32)
    for struct, members in structs.items():
        fields = [(name, C_TYPES[kind] if role == "value" else ctypes.c_void_p) for name, kind, role in members]
        STRUCTS[struct.__name__] = struct, members
        C_TYPES[struct.__name__] = type(struct.__name__, (ctypes.Structure,), {"_fields_": fields})
    TABLES.update(tables)
    for name, signature in functions.items():
        FUNCTIONS[name] = signature, signature.prototype()((name, library))
