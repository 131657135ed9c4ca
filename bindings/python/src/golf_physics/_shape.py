"""Shapes for a course's objects."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ._arrays import packed
from ._call import Handle, call
from ._errors import InvalidError
from ._generated import Mesh


def _triples(name: str, values: ArrayLike, dtype: DTypeLike) -> NDArray[Any]:
    """Rows of three, which may also be given end to end."""
    array = packed(name, values, dtype)
    if array.size % 3 or array.shape[1:] not in ((), (3,)):
        raise InvalidError(f"{name} has the shape {array.shape}; expected rows of three")
    return array.reshape(-1, 3)


class Shape(Handle):
    """The form of an object. It never changes, and worlds share it, so it may be closed once it is set."""

    __slots__ = ()

    def __init__(self) -> None:
        raise TypeError("make a Shape with Shape.mesh, Shape.capsule, Shape.box or Shape.hull")

    @classmethod
    def mesh(
        cls, vertices: ArrayLike, indices: ArrayLike, materials: ArrayLike | None = None, smooth_angle_deg: float = 0
    ) -> Shape:
        """Triangles, as artists export them: in either winding, open or unwelded.

        `vertices` has a row of x, y and z for each vertex, and `indices` a row of three for each triangle. `materials`
        has one for each triangle. Faces that meet at less than `smooth_angle_deg`, 0 to 45, stand for a curve.
        """
        points, corners = _triples("vertices", vertices, np.float32), _triples("indices", indices, np.uint32)
        labels = None if materials is None else packed("materials", materials, np.uint8, (len(corners),))
        mesh = Mesh(
            vertices=points.ctypes.data,
            indices=corners.ctypes.data,
            materials=0 if labels is None else labels.ctypes.data,
            vertex_count=len(points),
            triangle_count=len(corners),
            smooth_angle_deg=smooth_angle_deg,
        )
        return cls.__new__(cls)._own(call("golf_shape_new_mesh", mesh))

    @classmethod
    def capsule(cls, a: Sequence[float], b: Sequence[float], radius: float) -> Shape:
        """All within `radius` of the line from `a` to `b`: a sphere, if they are the same."""
        return cls.__new__(cls)._own(call("golf_shape_new_capsule", a, b, radius))

    @classmethod
    def box(cls, half_size: Sequence[float]) -> Shape:
        return cls.__new__(cls)._own(call("golf_shape_new_box", half_size))

    @classmethod
    def hull(cls, points: ArrayLike) -> Shape:
        """The convex hull of 4 to 4,096 points, for any role. `points` has a row of x, y and z for each."""
        rows = _triples("points", points, np.float32)
        return cls.__new__(cls)._own(call("golf_shape_new_hull", rows, len(rows)))

    def __copy__(self) -> Shape:
        return self

    def __deepcopy__(self, _memo: object) -> Shape:
        return self
