"""Reads golf.h, as cbindgen writes it, into a description that no longer looks like C."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal

import meanings

SCALARS = {
    "float": "f32",
    "double": "f64",
    "int32_t": "i32",
    "uint8_t": "u8",
    "uint32_t": "u32",
    "uint64_t": "u64",
    "size_t": "size",
    "GolfStatus": "Status",
    "void": "void",
    "char": "char",
}

# value: a number. in, out, inout: one value behind a pointer. list: structs, as many as the next count says.
# shared, exclusive: a handle that is read, or changed. new: a handle that is made.
# data, room: a caller's array that is read, or filled.
Role = Literal["value", "in", "out", "inout", "list", "count", "shared", "exclusive", "new", "data", "room"]


@dataclass
class Member:
    """A struct's field, a parameter or a constant. `kind` is a scalar's short name, or an enum, struct or handle."""

    name: str
    kind: str
    role: Role = "value"
    doc: str = ""
    value: float = 0


@dataclass
class Function:
    name: str
    result: str
    parameters: list[Member]
    doc: str

    def having(self, *roles: Role) -> list[Member]:
        return [parameter for parameter in self.parameters if parameter.role in roles]

    @property
    def owner(self) -> str:
        """The handle of which this is a method, or ""."""
        return next((handle.kind for handle in self.having("shared", "exclusive")), "")

    @property
    def short_name(self) -> str:
        return re.sub(f"^golf_({self.owner.lower()}_)?", "", self.name)

    @property
    def may_have_no_answer(self) -> bool:
        return self.name.startswith(meanings.MAY_HAVE_NO_ANSWER)


@dataclass
class Struct:
    """With callbacks, it is a table: a `user` pointer, and then functions that are given it first."""

    name: str
    doc: str
    fields: list[Member] = field(default_factory=list)
    callbacks: list[Function] = field(default_factory=list)
    has_release: bool = False

    @property
    def has_arrays(self) -> bool:
        return any(member.role == "data" for member in self.fields)


@dataclass
class Header:
    constants: list[Member] = field(default_factory=list)
    enums: dict[str, list[Member]] = field(default_factory=dict)
    handles: list[str] = field(default_factory=list)
    structs: dict[str, Struct] = field(default_factory=dict)
    tables: dict[str, Struct] = field(default_factory=dict)
    functions: list[Function] = field(default_factory=list)

    def is_by_hand(self, function: Function) -> bool:
        """Whether it makes or frees a handle, or takes two, or takes arrays, whose natural form differs by language."""
        structs = [self.structs[p.kind] for p in function.parameters if p.kind in self.structs]
        return (
            bool(function.having("new", "data", "room"))
            or len(function.having("shared", "exclusive")) > 1
            or any(struct.has_arrays for struct in structs)
            or function.name.endswith(("_free", "_last_error"))
        )

    def wrapped(self, owner: str) -> list[Function]:
        """The functions whose wrappers are generated, for one handle or for none."""
        return [f for f in self.functions if f.owner == owner and not self.is_by_hand(f)]


def snake_case(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()


def pascal_case(name: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in name.split("_"))


def camel_case(name: str) -> str:
    return name[0].lower() + pascal_case(name)[1:]


def enum_member(constant: str) -> tuple[str, str]:
    """GOLF_CLUB_3_WOOD is ("ClubPreset", "WOOD_3"). The enum is "" for a constant that stands alone."""
    name = constant.removeprefix("GOLF_")
    if name == "OK" or name.startswith(("NO_", "ERROR_")):
        return "Status", name
    prefix, _, member = name.partition("_")
    if prefix not in meanings.ENUMS:
        return "", name
    return meanings.ENUMS[prefix], re.sub(r"^(\d)_(.*)", r"\2_\1", member)


def _statements(text: str) -> Iterator[tuple[str, str]]:
    """Each declaration, or line of a struct, with the comment above it."""
    doc: list[str] = []
    statement = ""
    for line in map(str.strip, text.splitlines()):
        if line.startswith("//"):
            doc.append(line[3:])
            continue
        statement = f"{statement} {line}".strip()
        if not line or line.startswith(("#", "}")) or line.endswith((";", "{")):
            if statement:
                yield statement, "\n".join(doc)
            doc, statement = [], ""


def _member(header: Header, owner: str, declaration: str, doc: str = "") -> Member:
    match = re.fullmatch(r"(const )?(?:struct )?(\w+) (\**)(\w+)", declaration.strip())
    if not match:
        raise ValueError(f"{owner}: cannot read '{declaration}'")
    const, c_type, stars, name = match.groups()
    kind = SCALARS.get(c_type) or meanings.type_name(c_type)
    if kind == "u32":
        kind = meanings.KINDS.get(f"{owner}.{name}") or meanings.KINDS.get(name, kind)

    role: Role = "value"
    if kind in header.handles:
        role = "new" if stars == "**" else "shared" if const else "exclusive"
    elif f"{owner}.{name}" in meanings.ARRAYS:
        role = "data" if const else "room"
    elif stars and const:
        role = "in"
    elif stars:
        is_struct = kind in header.structs
        role = "inout" if is_struct and name != "out" and f"{owner}.{name}" not in meanings.OUTPUTS else "out"
    return Member(name, kind, role, doc, meanings.DEFAULTS.get(f"{owner}.{name}", 0))


def _function(header: Header, name: str, result: str, parameters: str, doc: str) -> Function:
    members = [_member(header, name, text) for text in parameters.split(",") if text != "void"]
    function = Function(name, SCALARS.get(result) or meanings.type_name(result), members, doc)
    for index, member in enumerate(members):
        if member.kind == "size" and not function.having("data", "room"):
            lists = list(takewhile(lambda before: before.role == "in", reversed(members[:index])))
            if not lists:
                raise ValueError(f"{name} takes an array: name it in meanings.ARRAYS")
            member.role = "count"
            for counted in lists:
                counted.role = "list"
    return function


def _add_to_struct(header: Header, struct: Struct, statement: str, doc: str) -> None:
    if match := re.fullmatch(r"(\w+) \(\*(\w+)\)\(void \*\w+,?(.*)\);", statement):
        result, name, parameters = match.groups()
        if name == "release":
            struct.has_release = True
        else:
            struct.callbacks.append(_function(header, name, result, parameters, doc))
    elif match := re.fullmatch(r"(.*) ((\w+)\[\d+\]);", statement):
        c_type, declarator, name = match.groups()
        kind, items = meanings.INLINE_ARRAYS[declarator]
        header.structs[kind] = Struct(kind, "", [_member(header, kind, f"{c_type} {item}") for item in items])
        struct.fields.append(Member(name, kind, doc=doc))
    elif not statement.startswith("void *"):
        member = _member(header, struct.name, statement.removesuffix(";"), doc)
        if member.role == "in" and member.kind not in header.tables:
            member.role = "data"
        struct.fields.append(member)


def read(text: str) -> Header:
    header = Header()
    struct: Struct | None = None
    for statement, doc in _statements(text):
        if struct and statement.startswith("}"):
            (header.tables if struct.callbacks else header.structs)[struct.name] = struct
            struct = None
        elif struct:
            _add_to_struct(header, struct, statement, doc)
        elif match := re.fullmatch(r"#define (GOLF_\w+) (-?\d+)", statement):
            enum, name = enum_member(match[1])
            group = header.enums.setdefault(enum, []) if enum else header.constants
            group.append(Member(name, enum, doc=doc, value=int(match[2])))
        elif match := re.fullmatch(r"typedef struct (\w+) (\{|\w+;)", statement):
            if match[2] == "{":
                struct = Struct(meanings.type_name(match[1]), doc)
            else:
                header.handles.append(meanings.type_name(match[1]))
        elif match := re.fullmatch(r"(?:const |struct )?(\w+) \*?(golf_\w+)\((.*)\);", statement):
            header.functions.append(_function(header, match[2], match[1], match[3], doc))
        elif not re.match(r"#(if|endif|include|define GOLF_H$)|extern|\}|typedef int32_t GolfStatus;", statement):
            raise ValueError(f"cannot read '{statement}'")
    return header
