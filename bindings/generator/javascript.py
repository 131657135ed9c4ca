"""TypeScript: enums, interfaces, the descriptions by which the runtime marshals, and a wrapper for each function."""

import json
from collections.abc import Iterator

import meanings
import prose
from header import Function, Header, Member, camel_case

TYPES = {"f32": "number", "f64": "number", "u32": "number", "size": "number", "u64": "bigint", "bool": "boolean"}
GIVEN_TYPES = {**TYPES, "u64": "bigint | number", "MaterialFlags": "MaterialFlags | 0"}


def _comment(header: Header, doc: str, indent: str = "") -> Iterator[str]:
    lines = prose.translate(header, doc, camel_case, lambda enum, member: f"{enum}.{member}")
    if len(lines) == 1:
        yield f"{indent}/** {lines[0]} */"
    elif lines:
        yield from (f"{indent}/**", *(f"{indent} * {line}".rstrip() for line in lines), f"{indent} */")


def _given(header: Header, member: Member) -> str:
    """The type of what a caller hands over."""
    if member.kind in header.tables:
        only, *others = header.tables[member.kind].callbacks
        return member.kind if others else f'{member.kind} | {member.kind}["{only.name}"]'
    if member.kind in header.structs:
        return f"readonly Input<{member.kind}>[]" if member.role == "list" else f"Input<{member.kind}>"
    return GIVEN_TYPES.get(member.kind, member.kind)


def _output_name(function: Function, member: Member) -> str:
    several = len(function.having("out")) > 1
    return meanings.OUTPUT_NAMES[member.kind] if member.name == "out" and several else member.name


def _result(header: Header, function: Function, *, from_host: bool = False) -> str:
    outputs = function.having("out")
    types = [_given(header, p) if from_host else TYPES.get(p.kind, p.kind) for p in outputs]
    if len(outputs) > 1:
        fields = (f"{_output_name(function, p)}: {kind}" for p, kind in zip(outputs, types, strict=True))
        types = ["{ " + "; ".join(fields) + " }"]
    if outputs:
        return types[0] + (" | null" if function.may_have_no_answer else "")
    if function.may_have_no_answer:
        return "boolean"
    if function.result != "Status":
        return TYPES.get(function.result, function.result)
    return next((changed.kind for changed in function.having("inout") if not from_host), "void")


def _wrapper(header: Header, function: Function, start: str, indent: str) -> Iterator[str]:
    given = function.having("value", "in", "inout", "list")
    parameters = [f"{p.name}: {_given(header, p)}" for p in given]
    if given and given[-1].role == "inout" and not function.may_have_no_answer:
        parameters[-1] += " = {}"
    elif given and given[-1].kind == "MaterialFlags":
        parameters[-1] += " = 0"
    elif given and given[-1].kind == "bool":
        parameters[-1] += " = false"
    arguments = [f'"{function.name}"', *(["this"] if function.owner else []), *(p.name for p in given)]
    call, result = f"call({', '.join(arguments)})", _result(header, function)
    yield ""
    yield from _comment(header, function.doc, indent)
    yield f"{indent}{start}{camel_case(function.short_name)}({', '.join(parameters)}): {result} {{"
    yield f"{indent}  {call};" if result == "void" else f"{indent}  return {call} as {result};"
    yield f"{indent}}}"


def _types(header: Header) -> Iterator[str]:
    for constant in header.constants:
        yield from ("", *_comment(header, constant.doc), f"export const {constant.name} = {constant.value};")
    for name, members in header.enums.items():
        yield from ("", f'export const {name} = constants("{name}", {{')
        for member in members:
            yield from (*_comment(header, member.doc, "  "), f"  {member.name}: {member.value},")
        yield from ("} as const);", f"export type {name} = (typeof {name})[keyof typeof {name}];")
    for struct in header.structs.values():
        if struct.has_arrays:
            continue
        yield from ("", *_comment(header, struct.doc), f"export interface {struct.name} {{")
        for member in struct.fields:
            optional = "?" if member.kind in header.tables and struct.name != "RollState" else ""
            yield from _comment(header, member.doc, "  ")
            yield f"  {member.name}{optional}: {TYPES.get(member.kind, member.kind)};"
        yield "}"
    for table in header.tables.values():
        yield from ("", *_comment(header, table.doc), f"export interface {table.name} {{")
        for callback in table.callbacks:
            # A table that is never released is the library's, so the host is the caller.
            is_hosts = table.has_release
            parameters = ", ".join(
                f"{p.name}: {TYPES.get(p.kind, p.kind) if is_hosts else _given(header, p)}"
                for p in callback.having("value", "in", "inout")
            )
            yield from _comment(header, callback.doc, "  ")
            yield f"  {callback.name}({parameters}): {_result(header, callback, from_host=is_hosts)};"
        yield "}"


def _signature(function: Function) -> str:
    parameters = [[_output_name(function, p), p.kind, p.role] for p in function.parameters]
    parts = [f"parameters: {json.dumps(parameters)}", f'result: "{function.result}"']
    if function.may_have_no_answer:
        parts.append("mayHaveNoAnswer: true")
    if function.name in meanings.TAKES_OUT:
        parts.append(f'takesOut: "{meanings.TAKES_OUT[function.name]}"')
    return f"{function.name}: {{ {', '.join(parts)} }},"


def _description(header: Header) -> Iterator[str]:
    yield from ("", "describe({", f"  enums: {json.dumps(list(header.enums))},", "  structs: {")
    for struct in header.structs.values():
        fields = [[p.name, p.kind, p.role, *([p.value] if p.value else [])] for p in struct.fields]
        yield f"    {struct.name}: {json.dumps(fields)},"
    yield from ("  },", "  tables: {")
    for table in header.tables.values():
        yield from (f"    {table.name}: {{", *(f"      {_signature(f)}" for f in table.callbacks), "    },")
    yield from ("  },", "  functions: {", *(f"    {_signature(f)}" for f in header.functions), "  },", "});")


def generate(header: Header) -> Iterator[str]:
    yield f"// {prose.NOTICE}"
    yield 'import { call, Handle } from "./call.js";'
    yield 'import { constants } from "./constants.js";'
    yield 'import { describe, type Input } from "./description.js";'
    yield 'import type { Shape } from "./shape.js";'
    yield from _types(header)
    for function in header.wrapped(""):
        yield from _wrapper(header, function, "export function ", "")
    for handle in filter(header.wrapped, header.handles):
        yield from ("", f"export abstract class {handle}Calls extends Handle {{")
        yield from [line for f in header.wrapped(handle) for line in _wrapper(header, f, "", "  ")][1:]
        yield "}"
    yield from _description(header)
