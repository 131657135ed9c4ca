"""C#: enums, structs, each function's import, and a safe method for each plain one. Types keep C's prefix, since
engines have their own Object, Mesh, Event and Motion."""

import html
from collections.abc import Iterable, Iterator

import meanings
import prose
from header import Function, Header, Member, Struct, pascal_case

SCALARS = {"f32": "float", "f64": "double", "u32": "uint", "u64": "ulong", "size": "UIntPtr", "char": "IntPtr"}
C_NAMES = {"CourseObject": "GolfObject", "ShotEvent": "GolfEvent"}


def _type(kind: str) -> str:
    """A truth is a uint here, so that its struct can be passed without a copy."""
    return "uint" if kind == "bool" else SCALARS.get(kind) or C_NAMES.get(kind, f"Golf{kind}")


def _name(member: Member) -> str:
    return "result" if member.name == "out" else member.name


def _constant(name: str) -> str:
    return pascal_case(name.lower())


def _comment(header: Header, doc: str) -> Iterator[str]:
    lines = prose.translate(header, doc, pascal_case, lambda enum, m: f"Golf{enum}.{_constant(m) if m else ''}")
    if lines:
        text = html.escape("\n".join(lines), quote=False)
        yield from (f"/// {line}".rstrip() for line in f"<summary>{text}</summary>".splitlines())


def _block(opening: str, lines: Iterable[str]) -> list[str]:
    body = list(lines)
    return [opening, "{", *(f"    {line}".rstrip() for line in body[body[:1] == [""] :]), "}"]


def _is_native_only(struct: Struct) -> bool:
    """Whether it holds pointers that a caller would have to keep alive, so that a managed form stands for it."""
    return struct.name != "RollState" and any(member.role != "value" for member in struct.fields)


def _struct(header: Header, struct: Struct) -> Iterator[str]:
    def fields() -> Iterator[str]:
        if struct.callbacks:
            names = ["user", *(callback.name for callback in struct.callbacks), *["release"] * struct.has_release]
            yield f"public IntPtr {', '.join(map(pascal_case, names))};"
        for member in struct.fields:
            yield from _comment(header, member.doc)
            yield f"public {_type(member.kind) if member.role == 'value' else 'IntPtr'} {pascal_case(member.name)};"

    yield from ("", *_comment(header, struct.doc), "[StructLayout(LayoutKind.Sequential)]")
    yield from _block(f"public partial struct {_type(struct.name)}", fields())


def _native_parameter(function: Function, member: Member) -> str:
    kind = _type(member.kind)
    by_role = {
        "in": f"[In] ref {kind}",
        "inout": f"ref {kind}",
        # A callback's output may arrive with a value.
        "out": f"out {kind}" if function.name.startswith("golf_") else f"ref {kind}",
        "new": "out IntPtr",
        "list": f"[In] {kind}[]",
        "data": f"[In] {kind}[]",
        "room": f"[Out] {kind}[]",
    }
    return f"{'IntPtr' if function.name.endswith('_free') else by_role.get(member.role, kind)} {_name(member)}"


def _native(header: Header) -> Iterator[str]:
    for struct in [*filter(_is_native_only, header.structs.values()), *header.tables.values()]:
        yield from _struct(header, struct)
        for callback in struct.callbacks:
            parameters = ", ".join(["IntPtr user", *(_native_parameter(callback, p) for p in callback.parameters)])
            yield from ("", "[UnmanagedFunctionPointer(CallingConvention.Cdecl)]")
            yield f"public delegate GolfStatus {struct.name}{pascal_case(callback.name)}({parameters});"
    for function in header.functions:
        parameters = ", ".join(_native_parameter(function, p) for p in function.parameters)
        yield from ("", "[DllImport(Library, CallingConvention = CallingConvention.Cdecl)]")
        yield f"public static extern {_type(function.result)} {function.name}({parameters});"


def _callbacks(table: Struct) -> Iterator[str]:
    """The one C table of a kind. Its functions are static, as IL2CPP needs, and their delegates live for ever."""
    pointers = []
    for callback in table.callbacks:
        name = f"{table.name}{pascal_case(callback.name)}"
        parameters = [_native_parameter(callback, p).removeprefix("[In] ") for p in callback.parameters]
        parameters = [parameter.replace("GolfField", "Native.GolfField") for parameter in parameters]
        arguments = ", ".join(("" if p.role == "value" else "ref ") + _name(p) for p in callback.parameters)
        pointers.append(f"{pascal_case(callback.name)} = Marshal.GetFunctionPointerForDelegate(kept{name}),")
        yield from ("", f"static readonly Native.{name} kept{name} = Guard{name};")
        yield from ("#if ENABLE_IL2CPP", f"[AOT.MonoPInvokeCallback(typeof(Native.{name}))]", "#endif")
        body = [
            f"try {{ if (Call.Failure == null) return {name}({arguments}); }}",
            "catch (Exception thrown) { Call.Failure = thrown; }",
            "return GolfStatus.ErrorCallback;",
        ]
        yield from _block(f"static GolfStatus Guard{name}(IntPtr user, {', '.join(parameters)})", body)
    *lines, _ = _block(
        f"public static readonly Native.Golf{table.name} {table.name} = new Native.Golf{table.name}", pointers
    )
    yield from ("", *lines, "};")


def _method(header: Header, function: Function) -> Iterator[str]:
    parameters, arguments, before, after = [], [], [], []
    result, models = "void", "Models" if function.owner else "default(Models)"
    for p in function.parameters:
        kind, name = _type(p.kind), _name(p)
        if p.role in ("shared", "exclusive"):
            arguments.append("this")
        elif p.kind in header.tables:
            parameters.append(f"I{kind} {name}")
            before += [f"Call.NotNull({name}, nameof({name}));", f"var table = Callbacks.{p.kind};"]
            arguments.append("ref table")
            after.append(f"Models.{p.kind} = {name};")
        elif p.kind == "PhaseSetup":
            parameters.append(f"{kind} {name}")
            models = f"Call.NotNull({name}, nameof({name})).Models"
            before.append(f"var native = {name}.ToNative();")
            arguments.append("ref native")
        elif p.role == "list":
            parameters.append(f"{kind}[] {name}")
            arguments.append(name)
        elif p.role == "count":
            (counted,) = function.having("list")
            arguments.append(f"(UIntPtr)Call.NotNull({counted.name}, nameof({counted.name})).Length")
        elif p.role == "out" and p.name == "out":
            result = "bool" if p.kind == "bool" else kind
            arguments.append(f"out {kind} result")
        elif p.kind == "bool":
            parameters.append(f"bool {name} = false")
            arguments.append(f"{name} ? 1u : 0u")
        else:
            keyword = {"out": "out ", "inout": "ref "}.get(p.role, "")
            parameters.append(f"{keyword}{kind} {name}" + (" = 0" if p.kind == "MaterialFlags" else ""))
            arguments.append(("ref " if p.role == "in" else keyword) + name)
    if function.name in meanings.TAKES_OUT:
        after.append(f"Models.{meanings.TAKES_OUT[function.name]} = null;")

    call = f"Native.{function.name}({', '.join(arguments)})"
    value = "result != 0" if result == "bool" else "result"
    if function.result != "Status":
        result, body = _type(function.result), [f"return {call};"]
    else:
        if not function.may_have_no_answer:
            steps = [f"call.Check({call});", *after, *([f"return {value};"] if result != "void" else [])]
        elif result == "void":
            result, steps = "bool", [f"return call.Check({call});"]
        else:
            result += "?"
            steps = [f"return call.Check({call}) ? {value} : default({result});"]
        body = _block(f"using (var call = new Call({models}))", before + steps)
    static = "" if function.owner else "static "
    yield from ("", *_comment(header, function.doc))
    yield from _block(f"public {static}{result} {pascal_case(function.short_name)}({', '.join(parameters)})", body)


def _namespace(header: Header) -> Iterator[str]:
    for name, members in header.enums.items():
        lines = [line for m in members for line in (*_comment(header, m.doc), f"{_constant(m.name)} = {m.value},")]
        yield from ("", *_block(f"public enum Golf{name} : {'int' if name == 'Status' else 'uint'}", lines))
    for struct in header.structs.values():
        if not _is_native_only(struct):
            yield from _struct(header, struct)
    for owner in ["", *filter(header.wrapped, header.handles)]:
        methods = [
            line for function in header.wrapped(owner) if not _by_hand(function) for line in _method(header, function)
        ]
        constants = [f"public const int {_constant(c.name)} = {c.value};" for c in header.constants if not owner]
        opening = f"public sealed partial class Golf{owner}" if owner else "public static partial class GolfLibrary"
        yield from ("", *_block(opening, constants + methods))
    yield from ("", "/// <summary>The C interface as it is, with no checks.</summary>")
    yield from _block("public static partial class Native", _native(header))
    guards = [line for table in header.tables.values() if table.has_release for line in _callbacks(table)]
    yield from ("", *_block("static partial class Callbacks", guards))


def _by_hand(function: Function) -> bool:
    """Objects hold their shapes' handles, and a miss has a best attempt."""
    return function.name.startswith(("golf_world_set_objects", "golf_world_add_objects", "golf_aim", "golf_advise"))


def generate(header: Header) -> Iterator[str]:
    yield from (f"// <auto-generated>{prose.NOTICE}</auto-generated>", "")
    yield from ("using System;", "using System.Runtime.InteropServices;", "")
    yield from _block("namespace Golf", _namespace(header))
