"""The functions that make or change a launch. Any number that they are given may be an array."""

from dataclasses import replace
from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike

from ._broadcast import call_each_row, columns_of, has_arrays, rows_of, shape_of, spread
from ._call import call
from ._codec import check_struct
from ._description import FUNCTIONS, STRUCTS
from ._generated import Club, Conditions, LaunchData, SurfacePreset, Swing
from ._records import Records


def _launch_from(function: str, *given: Any, **fields: ArrayLike) -> Any:
    """Each of `fields` replaces that of the argument which has it. Arrays give new records, and change no argument."""
    parameters, values = FUNCTIONS[function][0].parameters, list(given)
    for index, (name, kind, role) in enumerate(parameters):
        if role == "in" and (changes := {f: fields.pop(f) for f, _, _ in STRUCTS[kind][1] if f in fields}):
            check_struct(kind, values[index], name)
            values[index] = replace(values[index], **changes)
    if fields:
        raise TypeError(f"{function.removeprefix('golf_')}() got an unexpected keyword argument {next(iter(fields))!r}")
    if not any(has_arrays(kind, value) for (_, kind, _), value in zip(parameters, values, strict=True)):
        return call(function, *values)

    groups = [columns_of(kind, value, name) for (name, kind, _), value in zip(parameters, values, strict=True)]
    shape = shape_of(groups)
    arguments = {
        name: rows_of(kind, columns, shape) if kind in STRUCTS else spread(columns[name], shape)
        for (name, kind, _), columns in zip(parameters, groups, strict=True)
    }
    call_each_row(function, *arguments.values())
    return np.reshape(arguments["launch"], shape).view(Records)


def _or_new(launch: LaunchData | Records | None) -> LaunchData | Records:
    return LaunchData() if launch is None else launch


@overload
def strike(club: Club, swing: Swing, launch: LaunchData | None = None) -> LaunchData: ...
@overload
def strike(club: Club, swing: Swing, launch: LaunchData | Records | None = None, **fields: ArrayLike) -> Any: ...
def strike(club: Club, swing: Swing, launch: LaunchData | Records | None = None, **fields: ArrayLike) -> Any:
    """Strikes a standard ball. It writes the launch's speed, angles and spins, and leaves its start alone.

    A keyword replaces that field of the club or the swing. Arrays are broadcast together, and give records of launches.
    """
    return _launch_from("golf_strike", club, swing, _or_new(launch), **fields)


@overload
def strike_with(club: Club, swing: Swing, conditions: Conditions, launch: LaunchData | None = None) -> LaunchData: ...
@overload
def strike_with(
    club: Club, swing: Swing, conditions: Conditions, launch: LaunchData | Records | None = None, **fields: ArrayLike
) -> Any: ...
def strike_with(
    club: Club, swing: Swing, conditions: Conditions, launch: LaunchData | Records | None = None, **fields: ArrayLike
) -> Any:
    """Does what `strike` does, for a ball that is perched, buried or wet, or a club that enters behind it."""
    return _launch_from("golf_strike_with", club, swing, conditions, _or_new(launch), **fields)


def launch_apply_lie(
    launch: LaunchData | Records, lie: SurfacePreset | ArrayLike, conditions: Conditions, **fields: ArrayLike
) -> Any:
    """Changes a launch that was measured off a mat to what that swing would give from a lie.

    A keyword replaces that field of the conditions. Arrays are broadcast together, and give records of launches.
    """
    return _launch_from("golf_launch_apply_lie", launch, lie, conditions, **fields)


def launch_set_spin(launch: LaunchData | Records, total_rpm: ArrayLike, axis_deg: ArrayLike) -> Any:
    """Sets the launch's backspin and sidespin from a total of 0 to 50,000 rpm and an axis of -180 to 180 degrees.

    A positive axis curves right. Arrays are broadcast together, and give records of launches.
    """
    return _launch_from("golf_launch_set_spin", launch, total_rpm, axis_deg)
