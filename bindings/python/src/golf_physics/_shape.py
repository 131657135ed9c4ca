"""Shapes for a course's objects."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from ._arrays import packed
from ._call import Handle, call
from ._errors import InvalidError
from ._generated import Mesh


class Shape(Handle):
    """The form of an object. It never changes, and worlds share it, so it may be closed once it is set."""

    __slots__ = ()

    def __init__(self) -> None:
        raise TypeError("make a Shape with Shape.mesh, Shape.capsule or Shape.box")

    @classmethod
    def mesh(
        cls, vertices: ArrayLike, indices: ArrayLike, materials: ArrayLike | None = None, smooth_angle_deg: float = 0
    ) -> Shape:
        """Triangles, as artists export them: in either winding, open or unwelded.

        `vertices` has a row of x, y and z for each vertex, and `indices` a row of three for each triangle. `materials`
        has one for each triangle. Faces that meet at less than `smooth_angle_deg`, 0 to 45, stand for a curve.
        """
        points, corners = packed("vertices", vertices, np.float32), packed("indices", indices, np.uint32)
        for name, array in (("vertices", points), ("indices", corners)):
            if array.size % 3 or array.shape[1:] not in ((), (3,)):
                raise InvalidError(f"{name} has the shape {array.shape}; expected rows of three")
        triangles = corners.size // 3
        labels = None if materials is None else packed("materials", materials, np.uint8, (triangles,))
        mesh = Mesh(
            vertices=points.ctypes.data,
            indices=corners.ctypes.data,
            materials=0 if labels is None else labels.ctypes.data,
            vertex_count=points.size // 3,
            triangle_count=triangles,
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

    def __copy__(self) -> Shape:
        return self

    def __deepcopy__(self, _memo: object) -> Shape:
        return self
