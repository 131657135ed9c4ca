"""What `World.simulate` does, for one shot and for arrays of them."""

import math
from collections.abc import Sequence
from ctypes import addressof
from typing import Any

import numpy as np

from ._arrays import numbers
from ._batch import Batch
from ._broadcast import call_each_row, columns_of, rows_of, shape_of, spread
from ._call import Handle, Scope, last_error
from ._description import C_TYPES, FUNCTIONS
from ._errors import InvalidError, error_for
from ._generated import LaunchData
from ._records import Records, dtype_of

FEET_PER_YARD = 3
# The library measures these along x. With no distance, the shot never landed or was refused, and they stay 0.
OFFLINES = (("carry_yd", "carry_offline_yd", "land_position"), ("total_yd", "total_offline_yd", "end_position"))
# What ctypes converts by itself, and rightly.
PLAIN_NUMBERS = frozenset({float, int, np.float64, np.float32, np.int64, np.int32})


def simulate_one(
    scope: Scope, world: Handle, fields: Sequence[Any], spin: Sequence[Any], aim_deg: Any, marks_errors: bool
) -> Any:
    """Takes plain numbers, and so leaves out the arrays and the general marshalling, which cost more than a shot."""
    launch, summary = C_TYPES["LaunchData"](*fields), C_TYPES["Summary"]()
    pointer = scope.pointer("World", "shared", world, "world")
    status = FUNCTIONS["golf_launch_set_spin"][1](addressof(launch), *spin) if spin else 0
    status = status or scope.enter(FUNCTIONS["golf_simulate"][1], pointer, addressof(launch), addressof(summary))
    if scope.failure is not None:
        raise scope.failure
    if status and not marks_errors:
        raise error_for(status, last_error())
    summary.status = status
    if aim_deg:
        for distance, offline, position in OFFLINES:
            if getattr(summary, distance) > 0:
                downrange_ft = getattr(summary, position).y - launch.start_y
                setattr(summary, offline, _from_aim(getattr(summary, offline), downrange_ft, math.radians(aim_deg)))
    return np.frombuffer(summary, dtype_of("Summary"))[0]


def simulate_many(
    world: Handle, launch: LaunchData, spin: Sequence[Any], aim_deg: Any, threads: int, *, marks_errors: bool
) -> Any:
    columns = columns_of("LaunchData", launch, "launch")
    spins = {name: numbers(name, values) for name, values in zip(("spin_rpm", "spin_axis_deg"), spin, strict=False)}
    aims = {} if aim_deg is None else {"aim_deg": numbers("aim_deg", aim_deg)}
    if aims and not np.isfinite(aims["aim_deg"]).all():
        raise InvalidError(f"aim_deg is {aim_deg!r:.60}; expected finite numbers")
    shape = shape_of([columns, spins, aims])
    launches = rows_of("LaunchData", columns, shape)
    if spins:
        bad_rows: list[int] = []
        totals, axes = (spread(column, shape) for column in spins.values())
        call_each_row("golf_launch_set_spin", launches, totals, axes, bad_rows=bad_rows if marks_errors else None)
        # So that the batch marks them.
        launches["backspin_rpm"][bad_rows] = math.nan

    results = np.empty(len(launches), dtype_of("Summary"))
    Scope().run(Batch(world, launches, results, marks_errors=marks_errors).play, threads)
    if aims:
        aim = np.radians(spread(aims["aim_deg"], shape), dtype=float)
        for distance, offline, position in OFFLINES:
            downrange_ft = results[f"{position}_y"].astype(float) - launches["start_y"]
            np.copyto(results[offline], _from_aim(results[offline], downrange_ft, aim), where=results[distance] > 0)
    return results.reshape(shape).view(Records)[()]


def _from_aim(offline_yd: Any, downrange_ft: Any, aim: Any) -> Any:
    """The yards right of a line that is `aim` radians right of downrange."""
    return offline_yd * np.cos(aim) - downrange_ft / FEET_PER_YARD * np.sin(aim)
