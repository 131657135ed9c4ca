"""A golf ball's flight, bounce and roll.

Feet, seconds and radians unless a name says otherwise; x right, y downrange, z up.

>>> import golf_physics as golf
>>> shots = golf.World().simulate(ball_speed_mph=[140, 151], launch_angle_deg=12.5, backspin_rpm=3100)
>>> shots["total_yd"].shape
(2,)
"""

from . import _generated
from ._errors import BusyError, CallbackError, GolfError, InvalidError, UnreachableError, UnsupportedError
from ._generated import *  # noqa: F403
from ._launches import launch_apply_lie, launch_set_spin, strike, strike_with
from ._phase import phase_record
from ._play import Play
from ._records import Record, Records
from ._shape import Shape
from ._shot import Shot
from ._world import World

__all__ = [
    "BusyError",
    "CallbackError",
    "GolfError",
    "InvalidError",
    "Play",
    "Record",
    "Records",
    "Shape",
    "Shot",
    "UnreachableError",
    "UnsupportedError",
    "World",
    "launch_apply_lie",
    "launch_set_spin",
    "phase_record",
    "strike",
    "strike_with",
]
__all__ += _generated.__all__
