"""The library's statuses, as exceptions."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from ._generated import Advice, LaunchData


class GolfError(Exception):
    """A call that the library refused. `status` is its `Status`."""

    status: ClassVar[int] = -7


class InvalidError(GolfError, ValueError):
    """A value is not allowed. The message names the field, its value and what is."""

    status = -2


class CallbackError(GolfError):
    """A model returned something unusable. What a model raises comes out as it is."""

    status = -3


class BusyError(GolfError):
    """The world or shot is in use, by another thread or by the call that this callback is inside."""

    status = -4


class UnsupportedError(GolfError):
    """The world's physics does not have this ability."""

    status = -5


class UnreachableError(GolfError):
    """No launch was found that reaches the target. `launch` is the best try, and `miss_ft` its miss."""

    status = -6
    launch: LaunchData
    miss_ft: float
    advice: Advice | None = None
    """From `World.advise`, the club and swing of that try."""


_BY_STATUS = {
    kind.status: kind for kind in (InvalidError, CallbackError, BusyError, UnsupportedError, UnreachableError)
}


def error_for(status: int, message: str) -> GolfError:
    """C's names in the message become Python's."""

    def snake_case(name: re.Match[str]) -> str:
        return re.sub("(?=[A-Z])", "_", name[0]).lower()

    return _BY_STATUS.get(status, GolfError)(re.sub(r"\b[a-z]+[A-Z]\w*", snake_case, message))
