"""Python: enums, dataclasses, protocols, the descriptions by which the runtime marshals, and wrappers."""

import math
from collections.abc import Iterator

import meanings
import prose
from header import Function, Header, Member, Struct, snake_case

TYPES = {"f32": "float", "f64": "float", "u32": "int", "u64": "int", "size": "int"}
TUPLES = ("Vec3", "Quat")
# These take arrays too, so they are written by hand.
LEFT_OUT = (
    "golf_launch_apply_lie",
    "golf_launch_set_spin",
    "golf_simulate",
    "golf_strike",
    "golf_strike_with",
    "golf_world_paint_polygon",
)


def _wrapped(header: Header, owner: str) -> list[Function]:
    return [function for function in header.wrapped(owner) if function.name not in LEFT_OUT]


def _name(name: str) -> str:
    return "from_" if name == "from" else snake_case(name)


def _docstring(header: Header, doc: str, indent: str) -> Iterator[str]:
    lines = prose.translate(header, doc, snake_case, lambda enum, member: f"{enum}.{member}")
    if len(lines) == 1:
        yield f'{indent}"""{lines[0]}"""'
    elif lines:
        yield from (f'{indent}"""{lines[0]}', *(f"{indent}{line}".rstrip() for line in lines[1:]), f'{indent}"""')


def _type(kind: str) -> str:
    return TYPES.get(kind, kind)


def _given(header: Header, member: Member) -> str:
    """The type of what a caller hands over."""
    if member.kind in header.tables:
        only, *others = header.tables[member.kind].callbacks
        arguments = ", ".join(_type(p.kind) for p in only.having("value", "in", "inout"))
        return member.kind if others else f"{member.kind} | Callable[[{arguments}], {_result(only, is_callback=True)}]"
    if member.role == "list":
        return f"Iterable[{member.kind}]"
    return "Sequence[float]" if member.kind in TUPLES else _type(member.kind)


def _result(function: Function, *, is_callback: bool = False) -> str:
    outputs = [_type(output.kind) for output in function.having("out")]
    if len(outputs) > 1:
        outputs = [f"tuple[{', '.join(outputs)}]"]
    if outputs:
        return outputs[0] + (" | None" if function.may_have_no_answer else "")
    if function.may_have_no_answer:
        return "bool"
    if function.result != "Status":
        return _type(function.result)
    return next((changed.kind for changed in function.having("inout") if not is_callback), "None")


def _wrapper(header: Header, function: Function, indent: str) -> Iterator[str]:
    given = function.having("value", "in", "inout", "list")
    this = ["self"] if function.owner else []
    parameters = [*this, *(f"{_name(p.name)}: {_given(header, p)}" for p in given)]
    arguments = [f'"{function.name}"', *this, *(_name(p.name) for p in given)]
    if given and given[-1].role == "inout" and not function.may_have_no_answer:
        parameters[-1] += " | None = None"
        arguments[-1] += f" or {given[-1].kind}()"
    elif given and given[-1].kind == "MaterialFlags":
        parameters[-1] += " | int = 0"
    elif given and given[-1].kind == "bool":
        parameters[-1] += " = False"
    call, result = f"call({', '.join(arguments)})", _result(function)
    yield f"{indent}def {function.short_name}({', '.join(parameters)}) -> {result}:"
    yield from _docstring(header, function.doc, f"{indent}    ")
    yield f"{indent}    {call}" if result == "None" else f'{indent}    return cast("{result}", {call})'


def _field(header: Header, member: Member) -> str:
    kind = member.kind
    if member.role == "shared":
        return kind
    if member.role == "data":
        return "int = 0"
    if kind in header.tables:
        return f"{kind} | None = None"
    if kind in header.structs:
        return f"{kind} = field(default_factory={kind})"
    if kind in header.enums:
        return f"{kind} = {kind}.{next(m.name for m in header.enums[kind] if m.value == 0)}"
    if kind in ("f32", "f64"):
        return f"float = {'math.nan' if math.isnan(member.value) else float(member.value)}"
    return "bool = False" if kind == "bool" else "int = 0"


def _struct(header: Header, struct: Struct) -> Iterator[str]:
    if struct.name in TUPLES:
        yield f"class {struct.name}(NamedTuple):"
    else:
        yield from ("@dataclass(slots=True)", f"class {struct.name}:")
    if struct.doc:
        yield from (*_docstring(header, struct.doc, "    "), "")
    for member in struct.fields:
        yield from (f"    {_name(member.name)}: {_field(header, member)}", *_docstring(header, member.doc, "    "))


def _protocol(header: Header, table: Struct) -> Iterator[str]:
    yield from (f"class {table.name}(Protocol):", *_docstring(header, table.doc, "    "))
    for callback in table.callbacks:
        given = [f"{_name(p.name)}: {_type(p.kind)}" for p in callback.having("value", "in", "inout")]
        yield ""
        yield f"    def {_name(callback.name)}(self, {', '.join(given)}, /) -> {_result(callback, is_callback=True)}:"
        yield from (*_docstring(header, callback.doc, "        "), "        ...")


def _members(members: list[Member]) -> str:
    return "[" + ", ".join(f'("{_name(m.name)}", "{m.kind}", "{m.role}")' for m in members) + "]"


def _signature(function: Function) -> str:
    parts = [_members(function.parameters), f'"{function.result}"']
    if function.may_have_no_answer:
        parts.append("may_have_no_answer=True")
    if function.name in meanings.TAKES_OUT:
        parts.append(f'takes_out="{meanings.TAKES_OUT[function.name]}"')
    return f'"{_name(function.name)}": Signature({", ".join(parts)}),'


def _description(header: Header) -> Iterator[str]:
    yield from ("describe(", f"    enums=[{', '.join(header.enums)}],", "    structs={")
    yield from (f"        {struct.name}: {_members(struct.fields)}," for struct in header.structs.values())
    yield from ("    },", "    tables={")
    for table in header.tables.values():
        yield from (
            f'        "{table.name}": {{',
            *(f"            {_signature(f)}" for f in table.callbacks),
            "        },",
        )
    yield from ("    },", "    functions={", *(f"        {_signature(f)}" for f in header.functions), "    },", ")")


def generate(header: Header) -> Iterator[str]:
    public = [
        *(constant.name for constant in header.constants),
        *header.enums,
        *(struct.name for struct in header.structs.values() if not struct.has_arrays),
        *header.tables,
        *(function.short_name for function in _wrapped(header, "")),
    ]
    yield f'''"""{prose.NOTICE}"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple, Protocol, cast

from ._call import Handle, call
from ._description import Signature, describe

if TYPE_CHECKING:
    from ._shape import Shape
'''
    yield from ("__all__ = [", *(f'    "{name}",' for name in sorted(public)), "]", "")
    yield from (f"{constant.name} = {constant.value}" for constant in header.constants)
    for name, members in header.enums.items():
        yield from ("", "", f"class {name}(IntEnum):")
        for member in members:
            yield from (f"    {member.name} = {member.value}", *_docstring(header, member.doc, "    "))
    for struct in header.structs.values():
        yield from ("", "", *_struct(header, struct))
    for table in header.tables.values():
        yield from ("", "", *_protocol(header, table))
    for function in _wrapped(header, ""):
        yield from ("", "", *_wrapper(header, function, ""))
    for handle in filter(header.wrapped, header.handles):
        yield from ("", "", f"class {handle}Calls(Handle):", "    __slots__ = ()")
        for function in _wrapped(header, handle):
            yield from ("", *_wrapper(header, function, "    "))
    yield from ("", "", *_description(header))
