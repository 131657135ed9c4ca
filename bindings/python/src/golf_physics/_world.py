"""The world, and its calls that take or give arrays."""

from __future__ import annotations

from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from ._arrays import Records, dtype_of, numbers, packed
from ._call import call
from ._codec import wrong_type
from ._errors import InvalidError
from ._generated import HeightMap, Interpolation, LaunchData, Physics, Summary, WorldCalls

# Enough for most traces to be played only once.
FIRST_TRACE_STATES = 2048
MOST_TRACE_STATES = 2**24
# Launches are laid out in blocks that stay in the cache while each of their fields is written.
BLOCK_ROWS = 8192


class World(WorldCalls):
    """The physics, weather, ball, ground and models. A setter that fails changes nothing."""

    __slots__ = ()

    def __init__(self, physics: Physics = Physics.REALISTIC) -> None:
        """Has standard air and ball, on the physics' own flat ground."""
        self._own(call("golf_world_new", physics))

    def clone(self) -> World:
        """The copy shares the height map, the shapes and the models."""
        return type(self).__new__(type(self))._own(call("golf_world_clone", self))

    __copy__ = clone

    def __deepcopy__(self, _memo: object) -> World:
        return self.clone()

    def simulate(
        self,
        launch: LaunchData | None = None,
        /,
        *,
        ball_speed_mph: ArrayLike | None = None,
        launch_angle_deg: ArrayLike | None = None,
        direction_deg: ArrayLike | None = None,
        backspin_rpm: ArrayLike | None = None,
        sidespin_rpm: ArrayLike | None = None,
        start_x: ArrayLike | None = None,
        start_y: ArrayLike | None = None,
        start_z: ArrayLike | None = None,
        threads: int = 1,
        errors: Literal["raise", "mark"] = "raise",
    ) -> Any:
        """Plays shots to their ends. The keywords are broadcast together, and those left out are `launch`'s, or 0.

        It gives a record array of that shape with the fields of `Summary`, or one record if no keyword is an array.
        `threads` at 0 uses every core. A bad row raises; with `errors="mark"` it has its error in `status` instead.
        """
        if launch is not None and not isinstance(launch, LaunchData):
            raise wrong_type("launch", launch, "a LaunchData")
        if errors not in ("raise", "mark"):
            raise InvalidError(f"errors is {errors!r}; expected 'raise' or 'mark'")
        base = launch or LaunchData()
        given = (ball_speed_mph, launch_angle_deg, direction_deg, backspin_rpm, sidespin_rpm, start_x, start_y, start_z)
        columns = {
            name: numbers(name, getattr(base, name) if values is None else values)
            for name, values in zip(dtype_of("LaunchData").names or (), given, strict=True)
        }
        try:
            shape = np.broadcast_shapes(*(column.shape for column in columns.values()))
        except ValueError:
            shapes = ", ".join(f"{name} {column.shape}" for name, column in columns.items() if column.ndim)
            raise InvalidError(f"these shapes do not broadcast together: {shapes}") from None

        results = np.empty(shape, dtype_of("Summary"))
        launches = _rows([np.broadcast_to(column, shape).reshape(-1) for column in columns.values()])
        call("golf_simulate_batch", self, launches, len(launches), results, threads, mark_rows=errors == "mark")
        return results.view(np.recarray)[()]

    def trace(self, launch: LaunchData, interval: float) -> tuple[Records, Summary]:
        """The states at 0, `interval`, twice that and so on and at the end, with the fields of `BallState`."""
        count = FIRST_TRACE_STATES
        while count <= MOST_TRACE_STATES:
            states = np.empty(count, dtype_of("BallState"))
            count, summary = call("golf_trace", self, launch, interval, states, len(states))
            if count <= len(states):
                return states[:count].copy().view(np.recarray), summary
        raise InvalidError(f"interval is {interval}, which gives over 2**24 states")

    def triangles(self, clock: float) -> Records:
        """The objects and cups at the course's time `clock`, with curved shapes in facets.

        It has the fields of `Triangle`, and `corners[i, j]` is x, y and z of triangle i's corner j.
        """
        count = 0
        while True:
            triangles = np.empty(count, dtype_of("Triangle"))
            count = call("golf_world_triangles", self, clock, triangles, len(triangles))
            if count <= len(triangles):
                return triangles[:count].view(np.recarray)

    def set_height_map(
        self,
        heights: ArrayLike,
        *,
        spacing_x: float,
        spacing_y: float,
        origin_x: float = 0,
        origin_y: float = 0,
        materials: ArrayLike | None = None,
        interpolation: Interpolation = Interpolation.SMOOTH,
    ) -> None:
        """Makes the ground a copy of the map. Leaving the map ends a shot.

        `heights[j, i]` is at (origin_x + i * spacing_x, origin_y + j * spacing_y). `materials` has the same shape.
        """
        samples = packed("heights", heights, np.float32)
        if samples.ndim != 2:
            raise InvalidError(f"heights has the shape {samples.shape}; expected rows and columns")
        labels = None if materials is None else packed("materials", materials, np.uint8, samples.shape)
        rows, columns = samples.shape
        addresses = samples.ctypes.data, 0 if labels is None else labels.ctypes.data
        placed = HeightMap(*addresses, columns, rows, interpolation, origin_x, origin_y, spacing_x, spacing_y)
        call("golf_world_set_height_map", self, placed)


def _rows(columns: list[Any]) -> Any:
    rows = np.empty((len(columns[0]), len(columns)), np.float32)
    # A value too big for a float becomes infinite, which the library refuses by name.
    with np.errstate(over="ignore"):
        for first in range(0, len(rows), BLOCK_ROWS):
            for index, column in enumerate(columns):
                rows[first : first + BLOCK_ROWS, index] = column[first : first + BLOCK_ROWS]
    return rows
