"""The world, and its calls that take or give arrays."""

from __future__ import annotations

import math
from operator import attrgetter
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import packed
from ._call import Scope, call
from ._codec import check_struct, encode_plain
from ._errors import InvalidError
from ._generated import HeightMap, Interpolation, LaunchData, MaterialMap, Physics, Summary, WorldCalls
from ._records import Records, dtype_of
from ._simulate import PLAIN_NUMBERS, simulate_many, simulate_one

# Enough for most traces to be played only once.
FIRST_TRACE_STATES = 2048
MOST_TRACE_STATES = 2**24

_fields_of = attrgetter(*dtype_of("LaunchData").names or ())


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
        launch: LaunchData | Records | None = None,
        /,
        *,
        ball_speed_mph: ArrayLike | None = None,
        launch_angle_deg: ArrayLike | None = None,
        direction_deg: ArrayLike | None = None,
        backspin_rpm: ArrayLike | None = None,
        sidespin_rpm: ArrayLike | None = None,
        spin_rpm: ArrayLike | None = None,
        spin_axis_deg: ArrayLike | None = None,
        start_x: ArrayLike | None = None,
        start_y: ArrayLike | None = None,
        start_z: ArrayLike | None = None,
        aim_deg: ArrayLike | None = None,
        threads: int = 1,
        errors: Literal["raise", "mark"] = "raise",
    ) -> Any:
        """Plays shots to their ends. The keywords are broadcast together, and those left out are `launch`'s, or 0.

        It gives records of that shape with the fields of `Summary`, or one record if there is no array.
        `spin_rpm`, the total, and `spin_axis_deg`, positive to the right, take the place of backspin and sidespin.
        The offline figures are measured from a line `aim_deg` right of downrange, which does not turn the shot.
        `threads` at 0 uses every core. A bad row raises; with `errors="mark"` it has its error in `status` instead.
        """
        given = (ball_speed_mph, launch_angle_deg, direction_deg, backspin_rpm, sidespin_rpm, start_x, start_y, start_z)
        if launch is None:
            fields: list[Any] = [0.0 if value is None else value for value in given]
        else:
            check_struct("LaunchData", launch, "launch")
            fields = [own if value is None else value for own, value in zip(_fields_of(launch), given, strict=True)]
        spin = () if spin_rpm is None else (spin_rpm, 0.0 if spin_axis_deg is None else spin_axis_deg)
        if spin and (backspin_rpm is not None or sidespin_rpm is not None):
            raise TypeError("give spin_rpm, or backspin_rpm and sidespin_rpm, but not both")
        if spin_axis_deg is not None and not spin:
            raise TypeError("spin_axis_deg needs spin_rpm")
        if errors not in ("raise", "mark"):
            raise InvalidError(f"errors is {errors!r}; expected 'raise' or 'mark'")
        threads = encode_plain("u32", threads, "threads")

        aim: Any = 0 if aim_deg is None else aim_deg
        if PLAIN_NUMBERS.issuperset(map(type, [*fields, *spin, aim])) and math.isfinite(aim):
            return Scope().run(simulate_one, self, fields, spin, aim, errors == "mark")
        return simulate_many(self, LaunchData(*fields), spin, aim_deg, threads, marks_errors=errors == "mark")

    def trace(self, launch: LaunchData, interval: float) -> tuple[Records, Summary]:
        """The states at 0, `interval`, twice that and so on and at the end, with the fields of `BallState`."""
        count = FIRST_TRACE_STATES
        while count <= MOST_TRACE_STATES:
            states = np.empty(count, dtype_of("BallState"))
            count, summary = call("golf_trace", self, launch, interval, states, len(states))
            if count <= len(states):
                return states[:count].copy().view(Records), summary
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
                return triangles[:count].view(Records)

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
        samples = _grid("heights", heights, np.float32)
        labels = None if materials is None else packed("materials", materials, np.uint8, samples.shape)
        rows, columns = samples.shape
        addresses = samples.ctypes.data, 0 if labels is None else labels.ctypes.data
        placed = HeightMap(*addresses, columns, rows, interpolation, origin_x, origin_y, spacing_x, spacing_y)
        call("golf_world_set_height_map", self, placed)

    def paint_map(
        self, materials: ArrayLike, *, spacing_x: float, spacing_y: float, origin_x: float = 0, origin_y: float = 0
    ) -> None:
        """Paints flat ground or a height map, over any earlier paint. A point has its nearest sample's material.

        `materials[j, i]` is at (origin_x + i * spacing_x, origin_y + j * spacing_y).
        """
        samples = _grid("materials", materials, np.uint8)
        rows, columns = samples.shape
        placed = MaterialMap(samples.ctypes.data, columns, rows, origin_x, origin_y, spacing_x, spacing_y)
        call("golf_world_paint_map", self, placed)

    def paint_polygon(self, points: ArrayLike, material: int) -> None:
        """Paints a polygon's inside, by the even-odd rule, over any earlier paint. It may be closed or not.

        `points` has a row of x and y for each corner. A z is ignored.
        """
        corners = packed("points", points, np.float32)
        if corners.shape[1:] not in ((2,), (3,)):
            raise InvalidError(f"points has the shape {corners.shape}; expected rows of two or three")
        call("golf_world_paint_polygon", self, ((x, y, 0.0) for x, y in corners[:, :2].tolist()), material)


def _grid(name: str, values: ArrayLike, dtype: type) -> NDArray[Any]:
    samples = packed(name, values, dtype)
    if samples.ndim != 2:
        raise InvalidError(f"{name} has the shape {samples.shape}; expected rows and columns")
    return samples
