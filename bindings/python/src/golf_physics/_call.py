"""Calls in both directions, driven by the description of golf.h.

A host's models are held by the worlds, shots and plays that use them, and each call makes its handle's models the
thread's current ones. So the library needs no `user` or `release`, and a model that refers to its own world is still
collected.
"""

from __future__ import annotations

import ctypes
import signal
import threading
from collections.abc import Callable, Mapping
from functools import cache, partial
from types import FrameType, SimpleNamespace
from typing import Any, NamedTuple, NoReturn, TypeVar

from ._codec import decode, encode_plain, encoder, no_pointers, wrong_type
from ._description import C_TYPES, FUNCTIONS, STRUCTS, TABLES, Signature
from ._errors import BusyError, CallbackError, InvalidError, UnreachableError, error_for

OK, NO_GROUND = 0, 2

Models = Mapping[str, Any]
AnyHandle = TypeVar("AnyHandle", bound="Handle")
Result = TypeVar("Result")


class Made(NamedTuple):
    """What a constructor's call gives."""

    kind: str
    pointer: int
    models: Models


class Handle:
    """Owns something in the library, through golf_world_free, golf_shot_free, golf_play_free or golf_shape_free."""

    __slots__ = ("__weakref__", "_free", "_kind", "_models", "_pointer")

    def _own(self: AnyHandle, made: Made) -> AnyHandle:
        self._free = FUNCTIONS[f"golf_{made.kind.lower()}_free"][1]
        self._kind, self._pointer, self._models = made
        return self

    def close(self) -> None:
        """Frees it now, rather than when it is collected."""
        Scope().run(self._close)

    def _close(self, scope: Scope) -> None:
        scope.hold(self, self._kind.lower(), to_change=True)
        pointer, self._pointer, self._models = self._pointer, 0, {}
        self._free(pointer)

    def __enter__(self: AnyHandle) -> AnyHandle:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def __del__(self) -> None:
        if getattr(self, "_pointer", 0):
            pointer, self._pointer = self._pointer, 0
            self._free(pointer)

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"a {self._kind} cannot be pickled")


class Scope:
    """One use of the library: the handles that it holds, its models, and what they raised."""

    __slots__ = ("failure", "held", "is_answering", "models")

    def __init__(self, models: Models | None = None) -> None:
        self.models = models or {}
        # By its id, each handle, and whether it is being changed.
        self.held: dict[int, tuple[Handle, bool]] = {}
        # The first thing that a callback raised.
        self.failure: BaseException | None = None
        # Whether a callback is running, and ready to catch what is raised.
        self.is_answering = False

    def run(self, work: Callable[..., Result], *values: Any) -> Result:
        """Gives `work(self, *values)`, which may hold handles and enter the library."""
        outer = _thread.scope
        _running[self] = None
        try:
            return work(self, *values)
        finally:
            # No function is called here, since Ctrl-C could strike inside it and leave a handle held for ever.
            del _running[self]
            _thread.scope, self.failure = outer, None

    def hold(self, handle: Handle, name: str, *, to_change: bool) -> None:
        """Calls run without the GIL, so this refuses a change that would race with another use."""
        # Claiming before looking means that of two rivals, at least one sees the other.
        self.held[id(handle)] = handle, to_change
        for other in _running.copy():
            if other is not self and (held := other.held.get(id(handle))) and (to_change or held[1]):
                raise BusyError(f"{name} is busy: another thread is using it, or this is one of its callbacks")

    def enter(self, native: Any, *arguments: Any) -> Any:
        """Calls a C function, with this scope's models as the current ones."""
        _thread.scope = self
        is_interruptible = self.models and threading.current_thread() is threading.main_thread()
        handler = signal.getsignal(signal.SIGINT) if is_interruptible else None
        if not callable(handler):
            return native(*arguments)
        try:
            signal.signal(signal.SIGINT, partial(self._keep_interrupt, handler))
            return native(*arguments)
        finally:
            signal.signal(signal.SIGINT, handler)

    def _keep_interrupt(self, handler: Callable[..., object], number: int, frame: FrameType | None) -> None:
        """A Ctrl-C that comes while C runs is handled as the next callback starts, before that can catch anything."""
        try:
            handler(number, frame)
        except BaseException as raised:
            if self.is_answering:
                raise
            self.failure = raised

    def pointer(self, kind: str, role: str, value: Any, name: str) -> int | None:
        """The address of a handle, which is held until the call ends, of a model's table, or of an array."""
        if role == "data":
            return int(value)
        if kind in TABLES:
            return None if value is None else self.add_model(kind, value, name)
        if not isinstance(value, Handle) or value._kind != kind:
            raise wrong_type(name, value, f"a {kind}")
        if id(value) not in self.held:
            self.hold(value, name, to_change=role == "exclusive")
            # The last wins: a play that is given a world uses that world's models, and keeps them if the call succeeds.
            if kind != "Shape":
                self.models = value._models
        if not value._pointer:
            raise InvalidError(f"{name} is closed")
        return value._pointer

    def add_model(self, kind: str, model: Any, name: str) -> int:
        first, *others = methods = TABLES[kind]
        if not others and callable(model) and not hasattr(model, first):
            model = SimpleNamespace(**{first: model})
        if not all(callable(getattr(model, method, None)) for method in methods):
            raise wrong_type(name, model, f"an object with {', '.join(methods)}")
        self.models = {**self.models, kind: model}
        return ctypes.addressof(_table(kind))


class _Thread(threading.local):
    scope = Scope()


_thread = _Thread()
# The scopes of all threads.
_running: dict[Scope, None] = {}
_tables: dict[str, Any] = {}


def _table(kind: str) -> Any:
    """The one C table of a kind, whose functions call the current model. It lives for ever."""
    if kind not in _tables:
        functions = [
            signature.prototype(ctypes.c_void_p)(partial(_trampoline, kind, method, signature))
            for method, signature in TABLES[kind].items()
        ]
        table = (ctypes.c_void_p * (len(functions) + 2))(None, *(ctypes.cast(f, ctypes.c_void_p) for f in functions))
        _tables.setdefault(kind, (table, functions))
    return _tables[kind][0]


def _trampoline(kind: str, method: str, signature: Signature, _user: None, *arguments: Any) -> int:
    """Nothing may be raised out of this: ctypes would print it, and tell the library nothing."""
    scope = _thread.scope
    if scope.failure is not None:
        return CallbackError.status
    try:
        lease = _Lease(scope.models)
        try:
            scope.is_answering = True
            return _answer(getattr(scope.models[kind], method), method, signature, arguments, lease)
        finally:
            scope.is_answering, lease.thread = False, None
    except BaseException as raised:
        scope.failure = raised
        return CallbackError.status


def _answer(function: Any, method: str, signature: Signature, arguments: tuple[Any, ...], lease: _Lease) -> int:
    """Runs one of a host's callbacks on the library's arguments."""
    inputs, outputs = [], []
    for (name, kind, role), argument in zip(signature.parameters, arguments, strict=True):
        if role == "value":
            inputs.append(argument)
        elif kind in TABLES:
            inputs.append(lease.borrow(kind, argument))
        elif role != "out":
            inputs.append(decode(kind, C_TYPES[kind].from_address(argument), lease.borrow))
        if role in ("out", "inout"):
            outputs.append((name, kind, argument))
    result = function(*inputs)
    if result is None and signature.may_have_no_answer:
        # A collider's output already says that nothing was hit.
        return OK if method == "sweep" else NO_GROUND
    if result is None and "inout" in signature.roles:
        result = inputs[0]
    if len(outputs) > 1 and not (isinstance(result, tuple) and len(result) == len(outputs)):
        raise wrong_type(f"{method}()", result, f"a tuple of {', '.join(name for name, _, _ in outputs)}")
    for (_, kind, address), value in zip(outputs, result if len(outputs) > 1 else [result], strict=True):
        ctypes.cast(address, ctypes.POINTER(C_TYPES[kind]))[0] = encode_plain(kind, value, f"{method}()")
    return OK


class _Lease:
    """Stands for a running callback. What the library lends it is valid on its thread, until it returns."""

    __slots__ = ("models", "thread")

    def __init__(self, models: Models) -> None:
        self.models = models
        self.thread: int | None = threading.get_ident()

    def borrow(self, kind: str, address: int) -> object:
        """The library's own terrain or field, as an object."""
        methods = enumerate(TABLES[kind])
        return SimpleNamespace(**{name: partial(self._call, kind, name, address, index) for index, name in methods})

    def _call(self, kind: str, method: str, address: int, index: int, *values: Any) -> Any:
        if self.thread != threading.get_ident():
            raise InvalidError(f"this {kind} is valid only during the callback that it was given to")
        user, *functions = (ctypes.c_void_p * (index + 2)).from_address(address)
        native = partial(_lent_prototype(kind, method)(functions[index]), user)
        return Scope(self.models).run(_invoke, native, TABLES[kind][method], values)


@cache
def _lent_prototype(kind: str, method: str) -> Any:
    return TABLES[kind][method].prototype(ctypes.c_void_p)


def _encode(signature: Signature, values: tuple[Any, ...], scope: Scope) -> tuple[list[Any], list[Any]]:
    """Gives a C function's arguments, and the kind, ctypes value and caller's object of each that it will write."""
    arguments: list[Any] = []
    written = []
    given = iter(values)
    count = None
    for name, kind, role in signature.parameters:
        if role in ("out", "new"):
            raw = C_TYPES[kind]() if role == "out" else ctypes.c_void_p()
            written.append((kind, role, raw, None))
            arguments.append(ctypes.byref(raw))
        elif role == "count":
            arguments.append(count)
        elif role in ("data", "room"):
            arguments.append(next(given).ctypes.data)
        elif role in ("shared", "exclusive"):
            arguments.append(scope.pointer(kind, role, next(given), name))
        elif kind in TABLES:
            arguments.append(scope.add_model(kind, next(given), name))
        elif role == "list":
            items = [encoder(kind)(item, f"{name}[{row}]", scope.pointer) for row, item in enumerate(next(given))]
            if count not in (None, len(items)):
                raise InvalidError(f"{name} has {len(items)} values; expected {count}, as before it")
            count = len(items)
            arguments.append((C_TYPES[kind] * count)(*items))
        else:
            value = next(given)
            raw = encoder(kind)(value, name, scope.pointer)
            arguments.append(raw if role == "value" else ctypes.byref(raw))
            if role == "inout":
                written.append((kind, role, raw, value))
    return arguments, written


def _decode(written: list[Any], scope: Scope) -> Any:
    """Gives a call's outputs, and brings what it changed in place up to date."""
    outputs, changed = [], None
    for kind, role, raw, original in written:
        if role == "new":
            return Made(kind, raw.value, scope.models)
        value = decode(kind, raw if kind in STRUCTS else raw.value, no_pointers)
        if role == "out":
            outputs.append(value)
        else:
            changed = original
            for name, _, _ in STRUCTS[kind][1]:
                setattr(original, name, getattr(value, name))
    return tuple(outputs) if len(outputs) > 1 else outputs[0] if outputs else changed


def _invoke(scope: Scope, native: Any, signature: Signature, values: tuple[Any, ...]) -> Any:
    arguments, written = _encode(signature, values, scope)
    status = scope.enter(native, *arguments)
    if signature.result != "Status":
        return decode(signature.result, status, no_pointers)

    message = last_error() if status < 0 else ""
    # A phase's failure keeps the completed steps.
    is_written = status >= 0 or status == UnreachableError.status or signature.may_have_no_answer
    result = _decode(written, scope) if is_written else None
    if scope.failure is not None:
        raise scope.failure
    if status == UnreachableError.status:
        raise _unreachable(message, result)
    if status < 0:
        raise error_for(status, message)
    if "exclusive" in signature.roles:
        values[0]._models = {kind: model for kind, model in scope.models.items() if kind != signature.takes_out}
    if not signature.may_have_no_answer:
        return result
    return (result if status == OK else None) if "out" in signature.roles else status == OK


def _unreachable(message: str, attempt: Any) -> UnreachableError:
    error = UnreachableError(message)
    if isinstance(attempt, tuple):
        error.launch, error.miss_ft = attempt
    else:
        error.launch, error.miss_ft, error.advice = attempt.launch, attempt.miss_ft, attempt
    return error


def last_error() -> str:
    message: bytes = FUNCTIONS["golf_last_error"][1]()
    return message.decode(errors="replace")


def call(name: str, *values: Any) -> Any:
    """Calls a function of golf.h, given each parameter that is not an output or a list's count."""
    signature, native = FUNCTIONS[name]
    return Scope().run(_invoke, native, signature, values)
