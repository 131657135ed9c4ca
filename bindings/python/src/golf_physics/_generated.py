"""Generated from include/golf.h by `python3 bindings/generator`; do not edit."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple, Protocol, cast

from ._call import Handle, call
from ._description import Signature, describe

if TYPE_CHECKING:
    from ._shape import Shape

__all__ = [
    "API_VERSION",
    "Advice",
    "AeroLaw",
    "AerodynamicModel",
    "AerodynamicState",
    "AimOptions",
    "Air",
    "AtmosphericData",
    "BallProperties",
    "BallState",
    "BounceLaw",
    "BounceModel",
    "BounceResult",
    "BounceState",
    "Calibration",
    "Club",
    "ClubPreset",
    "Collider",
    "Conditions",
    "Corners",
    "CourseObject",
    "Cup",
    "Effect",
    "End",
    "EventKind",
    "Field",
    "Frame",
    "Goal",
    "GroundSurface",
    "Hit",
    "Integrator",
    "IntegratorState",
    "Interpolation",
    "Key",
    "LaunchData",
    "Lie",
    "MaterialFlags",
    "MeasuredShot",
    "Motion",
    "Outcome",
    "Phase",
    "PhaseKind",
    "PhaseSetup",
    "Physics",
    "Pose",
    "Quat",
    "Role",
    "RollModel",
    "RollResult",
    "RollState",
    "ShotEvent",
    "Status",
    "Summary",
    "SurfacePreset",
    "Swing",
    "Terrain",
    "Triangle",
    "Vec3",
    "VectorKind",
    "WindProfile",
    "atmosphere_default",
    "club_preset",
    "compute_acceleration",
    "compute_air",
    "compute_spin_decay_tau",
    "frame_from_host",
    "frame_rotation_from_host",
    "frame_rotation_to_host",
    "frame_to_host",
    "launch_state",
    "libgolf_drag_coefficient",
    "libgolf_integrate",
    "libgolf_lift_coefficient",
    "libgolf_roll",
    "libgolf_starts_rolling",
    "phase_has_ended",
    "phase_initialize",
    "phase_run",
    "phase_step",
    "resolve_bounce",
    "surface_default",
    "surface_preset",
    "surface_set_moisture",
    "surface_set_stimp",
    "version",
]

API_VERSION = 3


class Physics(IntEnum):
    LIBGOLF_4_6 = 0
    """What libgolf 4.6.1 computes, quirks included."""
    LIBGOLF_4_7 = 1
    """With the changes of libgolf 4.7.0."""
    REALISTIC = 2
    """Exact impacts, real turf and launch-monitor distances."""


class BounceLaw(IntEnum):
    LIBGOLF = 0
    """The law that libgolf runs."""
    SIMPLE = 1
    """The law that libgolf's manual describes."""
    TURF = 2
    """An impulse with friction, on turf that gives way."""


class AeroLaw(IntEnum):
    LIBGOLF = 0
    FITTED = 1
    """Smooth, and fitted to launch monitors."""
    NONE = 2
    """A vacuum."""
    TOUR = 3
    """The fitted law's form, with constants for a tour ball tracked by radar."""


class SurfacePreset(IntEnum):
    FAIRWAY = 0
    FIRM_FAIRWAY = 1
    GREEN = 2
    """Stimp 10."""
    ROUGH = 3
    SAND = 4
    PATH = 5
    FIRM_GREEN = 6
    """Stimp 10.5."""
    TEE = 7
    """Grass."""
    MAT = 8
    """Artificial turf."""
    FRINGE = 9
    """Between the green and the fairway."""
    FIRST_CUT = 10
    """Between the fairway and the rough."""
    DEEP_ROUGH = 11
    PINE_STRAW = 12
    WOOD = 13
    """A trunk or a rail."""
    CARPET = 14
    """For mini-golf."""


class ClubPreset(IntEnum):
    DRIVER = 0
    WOOD_3 = 1
    WOOD_5 = 2
    HYBRID = 3
    IRON_3 = 4
    IRON_4 = 5
    IRON_5 = 6
    IRON_6 = 7
    IRON_7 = 8
    IRON_8 = 9
    IRON_9 = 10
    PITCHING_WEDGE = 11
    GAP_WEDGE = 12
    SAND_WEDGE = 13
    LOB_WEDGE = 14
    PUTTER = 15


class Interpolation(IntEnum):
    SMOOTH = 0
    """Bicubic, through the samples."""
    TRIANGLES = 1
    """Each cell is cut from (i, j) to (i + 1, j + 1)."""
    TRIANGLES_FLIPPED = 2
    """Each cell is cut from (i + 1, j) to (i, j + 1)."""


class MaterialFlags(IntEnum):
    HAZARD = 1
    """A flag: the material ends a shot that touches it."""


class Goal(IntEnum):
    LAND = 0
    REST = 1
    HOLE = 2


class Frame(IntEnum):
    GODOT = 0
    """Metres, y up, -z downrange; also raylib's."""
    UNITY = 1
    """Metres, y up, z downrange."""
    UNREAL = 2
    """Centimetres, z up, x downrange."""


class VectorKind(IntEnum):
    LENGTH = 0
    """Positions and velocities."""
    DIRECTION = 1
    """Normals."""
    SPIN = 2
    """Changes sign with handedness."""


class End(IntEnum):
    NONE = 0
    """The ball is still moving."""
    REST = 1
    """It has stopped where it can stay, which may be on something that moves, and nothing that moves will disturb it
    within its 120 s. In a play another ball or an edit still may.
    """
    TIME_LIMIT = 2
    """It was still moving after 120 s, or after as much work as a shot may take."""
    HOLED = 3
    """It is at rest in a cup, whose id is the object of its `EventKind.END`."""
    HAZARD = 4
    """It touched a material that is a hazard, or entered a trigger of one."""
    OFF_MAP = 5
    """It left the terrain, or fell below `lowest_z` in a world that has none."""
    STUCK = 6
    """It was crushed, or the solver could not go on. It is not at rest."""


class EventKind(IntEnum):
    APEX = 0
    """The top of a flight or a hop."""
    BOUNCE = 1
    """An impact with the terrain, or with an object that is ground."""
    ROLL = 2
    """The ball starts to roll: in the realistic physics, once it has stopped sliding."""
    TAKEOFF = 3
    """A ball on the ground leaves it."""
    MATERIAL = 4
    """A ball on the ground crosses onto another material."""
    OBSTACLE = 5
    """An impact with the collider, an object that is an obstacle, or a flagstick."""
    LIP_OUT = 6
    """The ball crossed a cup and stayed out."""
    END = 7
    """A shot's last event. In a play, a ball at rest that is disturbed has another when it next ends."""
    ENTER = 8
    """The ball's centre enters foliage or a trigger."""
    LEAVE = 9
    """The ball's centre leaves foliage or a trigger."""
    TWIG = 10
    """The ball strikes a twig."""
    TELEPORT = 11
    """The ball arrives at a teleporter's exit, which is the event's object. It comes between the `EventKind.ENTER` and
    the `EventKind.LEAVE` of the way in.
    """
    BALL = 12
    """Two balls of a play meet. Each has an event, whose object is the other's number."""


class Role(IntEnum):
    GROUND = 0
    """Solid. An impact is a landing and a `EventKind.BOUNCE`."""
    OBSTACLE = 1
    """Solid. An impact is a `EventKind.OBSTACLE`, as with a collider."""
    FOLIAGE = 2
    """A capsule, box or hull that the ball passes through, striking twigs. The same shot always strikes the same ones."""
    TRIGGER = 3
    """A capsule, box or hull that reports the ball, applies its effect, and ends the shot if its material is a hazard."""


class PhaseKind(IntEnum):
    AERIAL = 0
    BOUNCE = 1
    ROLL = 2
    COMPLETE = 3


class Status(IntEnum):
    OK = 0
    NO_EVENT = 1
    """No event is waiting."""
    NO_GROUND = 2
    """There is no ground at this point."""
    ERROR_NULL = -1
    """A pointer is null."""
    ERROR_INVALID = -2
    """A value is not allowed, or overflows."""
    ERROR_CALLBACK = -3
    """A callback failed, or returned something unusable."""
    ERROR_BUSY = -4
    """A callback called a shot or play that is in use or a world that is being freed, or tried to change a world in use."""
    ERROR_UNSUPPORTED = -5
    """The world's physics does not have this ability."""
    ERROR_UNREACHABLE = -6
    """No launch was found that reaches the target."""
    ERROR_INTERNAL = -7
    """Out of memory, or a fault in the library."""


@dataclass(slots=True)
class AtmosphericData:
    """The weather."""

    temp: float = 59.0
    """°F. Realistic: -80 to 160."""
    elevation: float = 0.0
    """Feet above sea level. Realistic: -5,000 to 30,000."""
    v_wind: float = 0.0
    """Wind speed in mph. Realistic: 0 to 300."""
    phi_wind: float = 0.0
    """Where the wind blows to, in degrees: 0 is a tailwind, 90 blows to the right."""
    h_wind: float = 0.0
    """Feet; there is no wind below. libgolf: an absolute z. Realistic: above the ground under the start, and 0 means
    wind everywhere.
    """
    rel_humidity: float = 0.0
    """Percent. Realistic: 0 to 100."""
    pressure: float = 29.92
    """inHg at sea level, as in a weather report. Realistic: 15 to 40."""


@dataclass(slots=True)
class BallProperties:
    """The ball."""

    mass_oz: float = 1.62
    """Ounces; 1.62 is standard. Realistic: 0.02 to 1,000."""
    circumference_in: float = 5.277
    """Inches; 5.277 is standard. Realistic: 0.5 to 50."""


@dataclass(slots=True)
class GroundSurface:
    """A kind of ground. The ranges are those of the realistic physics."""

    height: float = 0.0
    """The z of flat ground, in feet. Other terrains ignore it."""
    restitution: float = 0.4
    """The part of the speed into the ground that a gentle bounce returns, 0 to 1."""
    friction_static: float = 0.5
    """Friction in a bounce and in a slide, 0 to 10."""
    friction_dynamic: float = 0.2
    """Rolling resistance, 0 to 10."""
    firmness: float = 0.8
    """From 0, the softest. At 1 or more the ground is rigid."""
    spin_retention: float = 0.75
    """The part of the spin that a bounce keeps, 0 to 1. In the turf law, of the spin about the normal."""
    critical_angle: float = 0.2617994
    """Radians, 0 to π/2. libgolf: the landing angle from which a ball bites. Turf law: how far the turf gives way."""


class Vec3(NamedTuple):
    """A vector: x right, y downrange, z up."""

    x: float = 0.0
    """To the right."""
    y: float = 0.0
    """Downrange."""
    z: float = 0.0
    """Up."""


@dataclass(slots=True)
class BounceState:
    """A ball as it meets a surface."""

    velocity: Vec3 = field(default_factory=Vec3)
    """ft/s."""
    surface_normal: Vec3 = field(default_factory=Vec3)
    """Of length 1, out of the surface."""
    spin_vector: Vec3 = field(default_factory=Vec3)
    """rad/s."""
    ball_radius: float = 0.0
    """Feet."""


@dataclass(slots=True)
class BounceResult:
    """A ball as it leaves a surface."""

    new_velocity: Vec3 = field(default_factory=Vec3)
    """ft/s."""
    new_spin_vector: Vec3 = field(default_factory=Vec3)
    """rad/s."""


@dataclass(slots=True)
class AerodynamicState:
    """A flying ball, and the air around it."""

    velocity: Vec3 = field(default_factory=Vec3)
    """Over the ground, in ft/s."""
    wind_velocity: Vec3 = field(default_factory=Vec3)
    """At the ball, in ft/s."""
    spin_vector: Vec3 = field(default_factory=Vec3)
    """rad/s."""
    position: Vec3 = field(default_factory=Vec3)
    """Feet."""
    current_time: float = 0.0
    """Seconds."""
    ball_radius: float = 0.0
    """Feet."""
    air_density_kg_per_m3: float = 0.0
    """kg/m³."""
    air_viscosity: float = 0.0
    """Pa·s."""
    temp_kelvin: float = 0.0
    """K."""
    pressure_mm_hg: float = 0.0
    """At sea level."""
    rel_humidity: float = 0.0
    """Percent."""
    c0: float = 0.0
    """Density × the ball's area ÷ twice its mass, in 1/ft."""
    re100: float = 0.0
    """The Reynolds number at 100 mph."""


@dataclass(slots=True)
class RollState:
    """A ball on the ground."""

    position: Vec3 = field(default_factory=Vec3)
    """Feet."""
    velocity: Vec3 = field(default_factory=Vec3)
    """ft/s."""
    spin_vector: Vec3 = field(default_factory=Vec3)
    """rad/s."""
    surface_normal: Vec3 = field(default_factory=Vec3)
    ball_radius: float = 0.0
    """Feet."""
    dt: float = 0.0
    """Seconds to move by."""
    terrain: Terrain | None = None
    """The world's, of whatever kind. Valid during the call."""


@dataclass(slots=True)
class RollResult:
    """A ball one step further along the ground. The solver sets its z to the ground's."""

    new_position: Vec3 = field(default_factory=Vec3)
    new_velocity: Vec3 = field(default_factory=Vec3)
    new_spin_vector: Vec3 = field(default_factory=Vec3)
    at_rest: bool = False
    """Not 0 ends the shot."""


@dataclass(slots=True)
class BallState:
    """A ball at one moment."""

    position: Vec3 = field(default_factory=Vec3)
    """The ball's lowest point, in feet."""
    velocity: Vec3 = field(default_factory=Vec3)
    """ft/s."""
    acceleration: Vec3 = field(default_factory=Vec3)
    """ft/s²."""
    current_time: float = 0.0
    """Seconds."""
    spin_vector: Vec3 = field(default_factory=Vec3)
    """rad/s, right-handed: backspin on a ball going downrange is along +x."""


@dataclass(slots=True)
class IntegratorState:
    """Where an integrator samples the acceleration."""

    position: Vec3 = field(default_factory=Vec3)
    """Feet."""
    velocity: Vec3 = field(default_factory=Vec3)
    """ft/s."""
    time: float = 0.0
    """Seconds."""


@dataclass(slots=True)
class LaunchData:
    """A struck ball, in a launch monitor's units. If a monitor gives a total spin above 0, set the spins from that and its
    spin axis, on whose sign all agree. Otherwise take its backspin, and negate its sidespin: on most, positive curves right.
    """

    ball_speed_mph: float = 0.0
    """Realistic: 0 to 500."""
    launch_angle_deg: float = 0.0
    """Above the horizontal. Realistic: -90 to 90."""
    direction_deg: float = 0.0
    """From downrange, positive to the right."""
    backspin_rpm: float = 0.0
    """Realistic: -50,000 to 50,000."""
    sidespin_rpm: float = 0.0
    """Positive curves left. Realistic: -50,000 to 50,000."""
    start_x: float = 0.0
    """Feet. Realistic: within a million of 0."""
    start_y: float = 0.0
    """Feet. Realistic: within a million of 0."""
    start_z: float = 0.0
    """Feet above the ground under the start. Realistic: 0 to a million. It is an absolute z, which may be negative,
    in libgolf 4.6 and in a world with no terrain.
    """


@dataclass(slots=True)
class Summary:
    """A shot's figures. Distances are horizontal, from the start. Those of the landing are zero until there is one."""

    status: Status = Status.OK
    """`Status.OK`, or a batch row's error, with the rest zero."""
    end: End = End.NONE
    """A `End` constant."""
    bounces: int = 0
    """Off the ground."""
    land_material: int = 0
    end_material: int = 0
    """The material last touched."""
    carry_yd: float = 0.0
    """To the first contact with the ground, or with an obstacle that the ball stays on."""
    carry_offline_yd: float = 0.0
    """The x of the carry."""
    apex_ft: float = 0.0
    """The highest point before the landing, above the start."""
    land_angle_deg: float = 0.0
    """Below the horizontal."""
    hang_time: float = 0.0
    """Seconds to the landing."""
    total_yd: float = 0.0
    total_offline_yd: float = 0.0
    """The x of the total."""
    total_time: float = 0.0
    """Seconds to the end."""
    land_position: Vec3 = field(default_factory=Vec3)
    """Feet."""
    land_velocity: Vec3 = field(default_factory=Vec3)
    """ft/s, before the bounce."""
    land_spin: Vec3 = field(default_factory=Vec3)
    """rad/s, before the bounce."""
    end_position: Vec3 = field(default_factory=Vec3)
    """Feet."""


class Quat(NamedTuple):
    """A rotation, as a unit quaternion. The library normalises one that it is given, and takes all zero for no rotation."""

    x: float = 0.0
    """The axis's x, times the sine of half the angle."""
    y: float = 0.0
    """The axis's y, times the sine of half the angle."""
    z: float = 0.0
    """The axis's z, times the sine of half the angle."""
    w: float = 0.0
    """The cosine of half the angle."""


@dataclass(slots=True)
class ShotEvent:
    """A moment that an engine may want to show or sound."""

    object: int = 0
    """The id of the object, or the collider's name for what it hit; 0 for the terrain, and `UINT64_MAX` for a flagstick."""
    kind: EventKind = EventKind.APEX
    """A `EventKind` constant."""
    material: int = 0
    """The material last touched."""
    sequence: int = 0
    """Counts from 0; a gap shows that events were lost unread."""
    time: float = 0.0
    """Seconds, on the clock of the ball's state."""
    position: Vec3 = field(default_factory=Vec3)
    """Feet."""
    normal: Vec3 = field(default_factory=Vec3)
    """Of the surface last touched; straight up at an apex, or before there is one."""
    velocity_before: Vec3 = field(default_factory=Vec3)
    """ft/s."""
    velocity_after: Vec3 = field(default_factory=Vec3)
    spin_before: Vec3 = field(default_factory=Vec3)
    """rad/s."""
    spin_after: Vec3 = field(default_factory=Vec3)


@dataclass(slots=True)
class HeightMap:
    """Sample (i, j) is `heights[j * columns + i]`, at (originX + i * spacingX, originY + j * spacingY), in feet."""

    heights: int = 0
    materials: int = 0
    """One per sample, or null for material 0 everywhere. A point has the material of its nearest sample."""
    columns: int = 0
    """2 to 16,385."""
    rows: int = 0
    """2 to 16,385."""
    interpolation: Interpolation = Interpolation.SMOOTH
    """A `Interpolation` constant. Normals are those of the interpolated surface."""
    origin_x: float = 0.0
    origin_y: float = 0.0
    spacing_x: float = 0.0
    spacing_y: float = 0.0


@dataclass(slots=True)
class Cup:
    """A real hole, with a rim, a wall, a floor and perhaps a flagstick. Lengths are in feet."""

    centre: Vec3 = field(default_factory=Vec3)
    """Feet, each part within a million of 0. The cup is cut in the surface nearest above or below it."""
    radius: float = 0.0
    """0.01 to 100; 0 means the Rules' 2.125 in."""
    depth: float = 0.0
    """0.01 to 100; 0 means 4 in."""
    stick_radius: float = 0.0
    """Less than the cup's radius; 0 means no flagstick."""
    stick_height: float = 0.0
    """Above the surface: 0.01 to 1,000; 0 means 7 ft."""


@dataclass(slots=True)
class Hit:
    """Where a swept sphere first touches something."""

    object: int = 0
    """The host's name for what was hit; events repeat it."""
    fraction: float = 0.0
    """How far along the sweep, from 0. At 1 there is no hit."""
    normal: Vec3 = field(default_factory=Vec3)
    """Out of the object, toward the ball."""
    material: int = 0
    """0 to 255; the ball bounces and rolls by this material's surface."""


@dataclass(slots=True)
class Lie:
    """Where a ball that is lowered straight down first touches something solid."""

    object: int = 0
    """The id of the object, or the collider's name for what it hit; 0 for the terrain."""
    material: int = 0
    start_z: float = 0.0
    """For a launch from here."""
    position: Vec3 = field(default_factory=Vec3)
    """The ball's lowest point, in feet."""
    normal: Vec3 = field(default_factory=Vec3)
    """Of length 1, toward the ball."""


@dataclass(slots=True)
class Mesh:
    """Triangles as an artist exports them. They are two-sided, in either winding, and may be open, unwelded, doubled,
    overlapping or of no area.
    """

    vertices: int = 0
    """Feet, each part within a million of 0."""
    indices: int = 0
    """Three a triangle, each less than `vertex_count`."""
    materials: int = 0
    """One a triangle, or null for the object's."""
    vertex_count: int = 0
    """1 to 3 * 2^24."""
    triangle_count: int = 0
    """1 to 2^24."""
    smooth_angle_deg: float = 0.0
    """0 to 45: faces that meet at less than this stand for a curved surface."""


@dataclass(slots=True)
class Motion:
    """How an object moves. All zero is still. Vectors are in the world's axes, or in those of the object's path if it has one.

    At the course's time t, let w = sin(2π·t/period + phase), or 0 if the period is 0. The placed object is turned by
    turnRate·t + swing·w about the axis through its position, and then moved by travel·w.
    """

    axis: Vec3 = field(default_factory=Vec3)
    """Of any length; not zero if the object turns or swings."""
    turn_rate: float = 0.0
    """rad/s, right-handed: -1,000 to 1,000."""
    swing: float = 0.0
    """Radians: -1,000 to 1,000."""
    travel: Vec3 = field(default_factory=Vec3)
    """Feet."""
    period: float = 0.0
    """Seconds: 0, or 0.01 to a million."""
    phase: float = 0.0
    """Radians: within a million of 0."""


@dataclass(slots=True)
class CourseObject:
    """A shape on the course: scaled, then rotated, then moved to its position. All but `shape` may be zero."""

    shape: Shape
    """Foliage and triggers need a capsule, a box or a hull."""
    id: int = 0
    """The host's name for it; events and lies repeat it. The terrain's is 0, and a flagstick's `UINT64_MAX`.
    Objects may share one, such as a trunk and its crown; a path, an effect or a removal then applies to them all.
    """
    role: Role = Role.GROUND
    """A `Role` constant."""
    material: int = 0
    """0 to 255; see `set_material`. A mesh's own materials come first."""
    position: Vec3 = field(default_factory=Vec3)
    """Feet, each part within a million of 0."""
    rotation: Quat = field(default_factory=Quat)
    scale: float = 0.0
    """0.000001 to a million; 0 means 1."""
    twig_spacing: float = 0.0
    """Foliage: the mean distance between strikes, in feet, from 0.01 to a million; 0 means 10."""
    motion: Motion = field(default_factory=Motion)


@dataclass(slots=True)
class MaterialMap:
    """Materials to paint, laid out as in a `GolfHeightMap`. It reaches from its first sample to its last."""

    materials: int = 0
    """One per sample. A point has the material of its nearest sample."""
    columns: int = 0
    """2 to 16,385."""
    rows: int = 0
    """2 to 16,385."""
    origin_x: float = 0.0
    origin_y: float = 0.0
    spacing_x: float = 0.0
    spacing_y: float = 0.0


@dataclass(slots=True)
class WindProfile:
    """Shapes the atmosphere's wind. All zero is the steady wind."""

    shear: float = 0.0
    """The speed goes as (the height above the ground under the ball ÷ the reference height) to this power: 0 to 1, and
    about 0.14 over open grass. Below 0.1 ft it is as at 0.1 ft.
    """
    reference_height: float = 0.0
    """Feet above the ground under the ball: 0.1 to 10,000; 0 means 33."""
    gust_mph: float = 0.0
    """The standard deviation of each horizontal part of the wind: 0 to 100."""
    gust_seconds: float = 0.0
    """About how long a gust lasts: 0.1 to 10,000; 0 means 5."""
    seed: int = 0
    """Picks the gusts, which depend only on this and the course's time."""


@dataclass(slots=True)
class Pose:
    """A place and a rotation."""

    position: Vec3 = field(default_factory=Vec3)
    """Feet, each part within a million of 0."""
    rotation: Quat = field(default_factory=Quat)
    """About the position."""


@dataclass(slots=True)
class Key:
    """Where a path has its frame at one time."""

    time: float = 0.0
    """Seconds on the course's clock: within 1e10 of 0, and at least 0.000001 after the key before."""
    pose: Pose = field(default_factory=Pose)
    smooth: bool = False
    """How it goes to the next key: 0 at a steady speed; else easing in and out, by 3u² − 2u³. It turns the short way."""


@dataclass(slots=True)
class Effect:
    """What an object does to a ball, besides being in its way. All zero does nothing. Vectors are in the object's own
    axes, unscaled. The effects of overlapping triggers add.
    """

    exit: int = 0
    """A trigger: the id of the trigger at a teleporter's other end; 0 for none."""
    surface_velocity: Vec3 = field(default_factory=Vec3)
    """A solid: a conveyor, in ft/s, each part within 1,000 of 0. Only the part along the surface counts."""
    kick: float = 0.0
    """A solid: a bumper adds this many ft/s along the normal to each rebound, 0 to 1,000."""
    acceleration: Vec3 = field(default_factory=Vec3)
    """A trigger: a fan, a booster or a current, in ft/s², each part within 10,000 of 0. It acts at the ball's centre."""
    pull: float = 0.0
    """A trigger: ft/s² toward the object's position, fading to 0 over the last ball's radius; within 10,000 of 0."""
    drag: float = 0.0
    """A trigger: an acceleration of this times the velocity, against it; 0 to 1,000."""
    boost: float = 0.0
    """A trigger: multiplies the velocity and the spin once, on entering; 0 to 100, and 0 means 1."""


@dataclass(slots=True)
class Corners:
    a: Vec3 = field(default_factory=Vec3)
    b: Vec3 = field(default_factory=Vec3)
    c: Vec3 = field(default_factory=Vec3)


@dataclass(slots=True)
class Triangle:
    """A facet of an object or a cup, as the physics holds it."""

    object: int = 0
    """The id of the object or the cup; `UINT64_MAX` for a flagstick."""
    corners: Corners = field(default_factory=Corners)
    """In the world's axes, in feet."""
    role: Role = Role.GROUND
    """A `Role` constant."""
    material: int = 0
    moves: bool = False
    """1 if it has a motion or a path, else 0."""


@dataclass(slots=True)
class AimOptions:
    """A target, and limits on the search for it. Each limit may be 0."""

    goal: Goal = Goal.LAND
    """A `Goal` constant."""
    x: float = 0.0
    """The target, in feet. `Goal.HOLE` uses it only to pick the nearest cup, if there are several."""
    y: float = 0.0
    max_speed_mph: float = 0.0
    """Of the ball; 0 means no limit."""
    past_cup_ft: float = 0.0
    """`Goal.HOLE`: how far the ball would run on if there were no cup. It is a preference: if no ball drops at that
    pace, any that drops is returned.
    """
    tolerance_ft: float = 0.0
    """The largest miss that counts as reaching the target; 0 means 0.5."""
    max_trials: int = 0
    """The shots that the search may play; 0 means 1,000. It never plays more than 100,000."""


@dataclass(slots=True)
class Club:
    """A club's head."""

    head_mass_g: float = 0.0
    """Grams, 50 to 2,000."""
    restitution: float = 0.0
    """Of the ball on the face, 0 to 1."""
    friction: float = 0.0
    """Of the ball on the face, 0 to 2."""
    yaw_inertia_g_cm2: float = 0.0
    """Against the twist of a toe or heel strike, in g·cm²: 100 to 1e9."""
    pitch_inertia_g_cm2: float = 0.0
    """Against the twist of a high or low strike, in g·cm²: 100 to 1e9."""
    depth_in: float = 0.0
    """Inches from the face back to the centre of mass, 0 to 4."""


@dataclass(slots=True)
class Swing:
    """A club's head as it meets the ball. Angles are in degrees, positive up and to the right, from the aim line."""

    club_speed_mph: float = 0.0
    """0 to 200."""
    attack_angle_deg: float = 0.0
    """Of the head's travel, -90 to 90."""
    path_deg: float = 0.0
    """Of the head's travel, -90 to 90."""
    face_deg: float = 0.0
    """Where the face points, -90 to 90."""
    dynamic_loft_deg: float = 0.0
    """Where the face points, -90 to 90."""
    toe_in: float = 0.0
    """Inches from the face's centre toward the toe, -3 to 3."""
    high_in: float = 0.0
    """Inches above the face's centre, -3 to 3. Below about -0.8, an iron's strike is thin."""
    aim_deg: float = 0.0
    """The aim line, from downrange."""
    ground_normal: Vec3 = field(default_factory=Vec3)
    """The swing tilts with the ground. It points up, with any length; all zero is level."""
    lie: SurfacePreset = SurfacePreset.FAIRWAY
    """A `SurfacePreset` constant. Long grass and sand slow the head, and make the ball slip on the face."""
    left_handed: bool = False
    """Any value but 0 mirrors the toe, and nothing else."""


@dataclass(slots=True)
class Conditions:
    """How the ball lies, and how cleanly the club reaches it. All zero is a dry ball that lies as usual, and is struck first."""

    sitting: float = 0.0
    """From -1, perched, through 0, usual for the surface, to 1, buried."""
    wetness: float = 0.0
    """Of the ball and the face, 0 to 1."""
    behind_in: float = 0.0
    """Inches behind the ball at which the club enters the ground, 0 to 12: a fat shot, or a bunker's splash."""


@dataclass(slots=True)
class Advice:
    """A club and a swing."""

    club: int = 0
    """An index into the bag."""
    swing: Swing = field(default_factory=Swing)
    """The club's full swing, with the speed, the aim, the ground's normal and the lie filled in."""
    launch: LaunchData = field(default_factory=LaunchData)
    """What `strike_with` gives for it, starting where the ball lies."""
    miss_ft: float = 0.0
    """The horizontal distance from the target; 0 for a holed ball."""
    plays_like_yd: float = 0.0
    """How far that launch goes on level ground with no wind: its carry for `Goal.LAND`, and else its total on the
    surface that it lands on.
    """


@dataclass(slots=True)
class Outcome:
    """What a launch monitor says that a shot did. NaN means not measured. Distances are horizontal, from the start."""

    carry_yd: float = math.nan
    """To the landing, 0 or more."""
    offline_yd: float = math.nan
    """At the landing, and positive to the right."""
    apex_ft: float = math.nan
    """Above the start, 0 or more."""
    land_angle_deg: float = math.nan
    """Below the horizontal, -180 to 180."""
    hang_time: float = math.nan
    """Seconds to the landing, 0 or more."""
    total_yd: float = math.nan
    """To the end, 0 or more."""


@dataclass(slots=True)
class MeasuredShot:
    """One row of a launch monitor's record."""

    launch: LaunchData = field(default_factory=LaunchData)
    """How the ball left."""
    atmosphere: AtmosphericData = field(default_factory=AtmosphericData)
    """The air that the monitor measured or assumed: most assume 77 °F, sea level and 50 %."""
    outcome: Outcome = field(default_factory=Outcome)
    """What the ball did."""


@dataclass(slots=True)
class Calibration:
    """The settings that make a world play like a launch monitor. Each replaces the world's own."""

    drag_scale: float = 0.0
    """The first of the aerodynamic scales."""
    lift_scale: float = 0.0
    """The second of the aerodynamic scales."""
    curve_scale: float = 0.0
    """The curve scale."""
    ground: GroundSurface = field(default_factory=GroundSurface)
    """For the flat ground, or for a material."""
    shots_used: int = 0
    """The rest were outliers, or had nothing measured."""
    error_before: Outcome = field(default_factory=Outcome)
    """Mean absolute errors of the shots used, in the world as it is. NaN where nothing was measured."""
    error_after: Outcome = field(default_factory=Outcome)
    """The same with these settings, cross-validated: each shot is played with a fit that left out its fifth of the shots."""


@dataclass(slots=True)
class Air:
    """What is constant over a shot, given the weather and the ball."""

    density_kg_per_m3: float = 0.0
    """kg/m³."""
    density_lb_per_ft3: float = 0.0
    """lb/ft³."""
    viscosity: float = 0.0
    """Pa·s."""
    temp_celsius: float = 0.0
    """°C."""
    temp_kelvin: float = 0.0
    """K."""
    elevation_m: float = 0.0
    """Metres above sea level."""
    vapor_pressure_mm_hg: float = 0.0
    """Saturation vapour pressure, in mmHg."""
    pressure_mm_hg: float = 0.0
    """Sea-level pressure, in mmHg."""
    rel_humidity: float = 0.0
    """Percent."""
    c0: float = 0.0
    """Density × the ball's area ÷ twice its mass, in 1/ft."""
    re100: float = 0.0
    """The Reynolds number at 100 mph."""
    ball_radius: float = 0.0
    """Feet."""
    wind: Vec3 = field(default_factory=Vec3)
    """ft/s, at and above the wind height."""
    wind_height: float = 0.0
    """Feet."""


@dataclass(slots=True)
class PhaseSetup:
    """What a phase runs in. The tables are borrowed for each call, and never released; a null one means libgolf's own."""

    physics: Physics = Physics.LIBGOLF_4_6
    """A `Physics.LIBGOLF_` constant."""
    gravity: float = 32.174
    """ft/s²."""
    air: Air = field(default_factory=Air)
    """From `compute_air`."""
    ground: GroundSurface = field(default_factory=GroundSurface)
    """Used if `terrain` is null."""
    drag_scale: float = 1.0
    """On libgolf's aerodynamic law, as in `set_aero_scales`; 1 is none."""
    lift_scale: float = 1.0
    spin_decay_scale: float = 1.0
    terrain: Terrain | None = None
    aero: AerodynamicModel | None = None
    bounce: BounceModel | None = None
    roll: RollModel | None = None
    integrator: Integrator | None = None


@dataclass(slots=True)
class Phase:
    """A phase, and what it last computed. Start with all but `kind` zero."""

    kind: PhaseKind = PhaseKind.AERIAL
    """A `PhaseKind` constant."""
    steps: int = 0
    """The steps that `phase_run` has taken."""
    at_rest: bool = False
    """Roll: not 0 if the last step said so."""
    speed: float = 0.0
    """Aerial: ft/s over the ground."""
    airspeed: float = 0.0
    """Aerial: ft/s through the air."""
    spin_decay_tau: float = 0.0
    """Aerial: seconds."""


class Terrain(Protocol):
    """A host's ground."""

    def get_height(self, x: float, y: float, /) -> float | None:
        """Feet. `Status.NO_GROUND` ends the shot off the map."""
        ...

    def get_normal(self, x: float, y: float, /) -> Vec3:
        """Of length 1, pointing up."""
        ...

    def get_surface(self, x: float, y: float, /) -> tuple[GroundSurface, int]:
        """`out` is the surface used. `material` (0 to 255, preset to 0) labels events and picks that material's flags."""
        ...


class BounceModel(Protocol):
    """A host's bounce law."""

    def resolve_bounce(self, state: BounceState, surface: GroundSurface, /) -> BounceResult:
        ...


class AerodynamicModel(Protocol):
    """A host's drag, lift and spin decay."""

    def compute_acceleration(self, state: AerodynamicState, /) -> Vec3:
        """ft/s², without gravity."""
        ...

    def compute_spin_decay_tau(self, state: AerodynamicState, /) -> float:
        """The seconds in which the spin would fall to 1/e."""
        ...


class RollModel(Protocol):
    """A host's law of motion on the ground. In the realistic physics it replaces sliding too."""

    def step(self, state: RollState, surface: GroundSurface, /) -> RollResult:
        ...


class Field(Protocol):
    """The acceleration of a flying ball, gravity included, in ft/s². Valid during the call that it is given to."""

    def sample(self, state: IntegratorState, /) -> Vec3:
        ...


class Integrator(Protocol):
    """A host's way to move a flying ball by `dt` seconds, for the libgolf physics. The solver keeps the time."""

    def step(self, state: BallState, dt: float, field: Field, /) -> None:
        ...


class Collider(Protocol):
    """The engine's own collision, which must be static: sweeps run ahead of the shot's time."""

    def sweep(self, from_: Vec3, to: Vec3, radius: float, /) -> Hit | None:
        """Moves a sphere's centre, which is the ball's position + (0, 0, radius), in a straight line. `out` arrives with
        fraction 1, which means no hit. A hit counts only when the ball is moving into it.
        """
        ...


def version() -> int:
    """The library's `API_VERSION`. A host needs it to be at least its header's."""
    return cast("int", call("golf_version"))


def frame_to_host(frame: Frame, kind: VectorKind, vector: Sequence[float]) -> Vec3:
    """From our axes to an engine's. `frame` is a `Frame` constant, and `kind` a `VectorKind` one."""
    return cast("Vec3", call("golf_frame_to_host", frame, kind, vector))


def frame_from_host(frame: Frame, kind: VectorKind, vector: Sequence[float]) -> Vec3:
    """From an engine's axes to ours."""
    return cast("Vec3", call("golf_frame_from_host", frame, kind, vector))


def frame_rotation_to_host(frame: Frame, rotation: Sequence[float]) -> Quat:
    """The same rotation in an engine's axes, of length 1. `frame` is a `Frame` constant."""
    return cast("Quat", call("golf_frame_rotation_to_host", frame, rotation))


def frame_rotation_from_host(frame: Frame, rotation: Sequence[float]) -> Quat:
    """An engine's rotation in our axes, as for a `GolfObject`."""
    return cast("Quat", call("golf_frame_rotation_from_host", frame, rotation))


def club_preset(preset: ClubPreset) -> tuple[Club, Swing]:
    """A club, and a tour player's straight swing with it. `preset` is a `ClubPreset` constant."""
    return cast("tuple[Club, Swing]", call("golf_club_preset", preset))


def surface_default() -> GroundSurface:
    """libgolf's ground."""
    return cast("GroundSurface", call("golf_surface_default"))


def atmosphere_default() -> AtmosphericData:
    """59 °F at sea level: dry, still, and 29.92 inHg."""
    return cast("AtmosphericData", call("golf_atmosphere_default"))


def surface_preset(preset: SurfacePreset) -> GroundSurface:
    """Ground for the realistic physics, at height 0. `preset` is a `SurfacePreset` constant."""
    return cast("GroundSurface", call("golf_surface_preset", preset))


def surface_set_stimp(surface: GroundSurface, feet: float) -> GroundSurface:
    """Sets `friction_dynamic` so that a Stimpmeter reads `feet`, 1 to 100, in the realistic physics. Set `firmness` first."""
    return cast("GroundSurface", call("golf_surface_set_stimp", surface, feet))


def surface_set_moisture(surface: GroundSurface, moisture: float) -> GroundSurface:
    """Dries or wets turf for the realistic physics: from -1, baked, through 0, as it is, to 1, sodden. It changes the surface
    in place, so start from a preset each time. Rigid ground and loose sand stay as they are.
    """
    return cast("GroundSurface", call("golf_surface_set_moisture", surface, moisture))


def resolve_bounce(law: BounceLaw, state: BounceState, surface: GroundSurface) -> BounceResult:
    """One bounce by a `BounceLaw` law, for a host's model to wrap. Like the other direct calls of a law or a phase, it
    checks only pointers and constants.
    """
    return cast("BounceResult", call("golf_resolve_bounce", law, state, surface))


def compute_acceleration(law: AeroLaw, state: AerodynamicState, drag_scale: float, lift_scale: float) -> Vec3:
    """The acceleration by a `AeroLaw` law, in ft/s² without gravity. The scales are on its coefficients; 1 is none."""
    return cast("Vec3", call("golf_compute_acceleration", law, state, drag_scale, lift_scale))


def compute_spin_decay_tau(law: AeroLaw, state: AerodynamicState, scale: float) -> float:
    """The seconds in which a `AeroLaw` law's spin falls to 1/e, times `scale`. `FLT_MAX` if it does not decay."""
    return cast("float", call("golf_compute_spin_decay_tau", law, state, scale))


def libgolf_drag_coefficient(reynolds: float, spin: float) -> float:
    """libgolf's drag coefficient. `reynolds` is Re / 100,000, and `spin` is the ball's surface speed / its airspeed."""
    return cast("float", call("golf_libgolf_drag_coefficient", reynolds, spin))


def libgolf_lift_coefficient(reynolds: float, spin: float) -> float:
    """libgolf's lift coefficient."""
    return cast("float", call("golf_libgolf_lift_coefficient", reynolds, spin))


def libgolf_roll(physics: Physics, state: RollState, surface: GroundSurface) -> RollResult:
    """One step of libgolf's roll law. `physics` is a `Physics.LIBGOLF_` constant. It does not read `terrain`."""
    return cast("RollResult", call("golf_libgolf_roll", physics, state, surface))


def libgolf_integrate(state: BallState, dt: float) -> BallState:
    """One step of libgolf's integrator, by the state's own acceleration. It leaves the time alone."""
    return cast("BallState", call("golf_libgolf_integrate", state, dt))


def libgolf_starts_rolling(velocity: Sequence[float], normal: Sequence[float], height_above_ground: float) -> bool:
    """libgolf's test for the end of bouncing: `out` is 1 if it has ended, else 0."""
    return cast("bool", call("golf_libgolf_starts_rolling", velocity, normal, height_above_ground))


def compute_air(atmosphere: AtmosphericData, ball: BallProperties) -> Air:
    """What is constant over a shot, given the weather and the ball."""
    return cast("Air", call("golf_compute_air", atmosphere, ball))


def launch_state(launch: LaunchData) -> BallState:
    """A launch's state at time 0, with no acceleration, and `start_z` as its z."""
    return cast("BallState", call("golf_launch_state", launch))


def phase_initialize(setup: PhaseSetup, phase: Phase, state: BallState) -> bool:
    """Computes the state's acceleration, and what the aerial phase keeps.
    Each `golf_phase_` call returns `Status.NO_GROUND`, and changes nothing more, if the terrain does.
    """
    return cast("bool", call("golf_phase_initialize", setup, phase, state))


def phase_step(setup: PhaseSetup, phase: Phase, state: BallState, dt: float) -> bool:
    """One step of `dt` seconds, with no change of phase."""
    return cast("bool", call("golf_phase_step", setup, phase, state, dt))


def phase_has_ended(setup: PhaseSetup, phase: Phase, state: BallState) -> bool | None:
    """The phase's end test: `out` is 1 if it has ended, else 0."""
    return cast("bool | None", call("golf_phase_has_ended", setup, phase, state))


def phase_run(setup: PhaseSetup, phase: Phase, state: BallState, dt: float, max_steps: int) -> bool:
    """Steps and tests, from phase to phase, until the shot is complete or it has taken `max_steps` more steps.
    A failure keeps the completed steps. A state that is not finite is `Status.ERROR_INVALID`.
    """
    return cast("bool", call("golf_phase_run", setup, phase, state, dt, max_steps))


class PlayCalls(Handle):
    __slots__ = ()

    def advance(self, seconds: float) -> None:
        """Moves on by a finite time, 0 or more, without allocating. How time is sliced does not change the play.
        A failure keeps the completed steps and their events, and the play can be advanced again.
        """
        call("golf_play_advance", self, seconds)

    def clock(self) -> float:
        """The course's time in seconds, for paths, motions and gusts: the clock that the play began at, and every advance."""
        return cast("float", call("golf_play_clock", self))

    def strike(self, ball: int, launch: LaunchData) -> None:
        """Starts a new stroke and summary for a ball, 0 to 255. A ball in play is struck where it is, and the launch's start
        is ignored; any other starts there, moved clear of the other balls. The velocity of what it lies on is added.
        """
        call("golf_play_strike", self, ball, launch)

    def place(self, ball: int, state: BallState) -> None:
        """Sets the position, velocity and spin of a ball, 0 to 255, for a push, a drop or a power-up. The position is absolute,
        and the state's time and acceleration are ignored. A ball in play keeps its stroke, its orientation and the
        triggers that it is still in. One that overlaps another ball is moved clear, with no speed added.
        """
        call("golf_play_place", self, ball, state)

    def remove(self, ball: int) -> None:
        """Forgets a ball. For this call and each that reads a ball, one that has not been struck or placed, or has been
        removed since, is `Status.ERROR_INVALID`.
        """
        call("golf_play_remove", self, ball)

    def state(self, ball: int) -> BallState:
        """The ball at the play's time, or as it left the play. Its time counts from its stroke."""
        return cast("BallState", call("golf_play_state", self, ball))

    def orientation(self, ball: int) -> Quat:
        """How the ball has turned, for drawing. It does not depend on the frame rate."""
        return cast("Quat", call("golf_play_orientation", self, ball))

    def summary(self, ball: int) -> Summary:
        """The figures of the ball's stroke so far; `end` is `End.NONE` while it moves."""
        return cast("Summary", call("golf_play_summary", self, ball))

    def next_event(self) -> tuple[int, ShotEvent] | None:
        """The oldest unread event up to the play's time, and its ball, else `Status.NO_EVENT`. They come in order of time, and
        then of ball. An event's time counts from that ball's stroke, and its `sequence` counts the events of all the
        balls. A play keeps its newest 1,024.
        """
        return cast("tuple[int, ShotEvent] | None", call("golf_play_next_event", self))


class ShotCalls(Handle):
    __slots__ = ()

    def advance(self, seconds: float) -> None:
        """Moves on by a finite time, 0 or more, without allocating. How time is sliced does not change the shot.
        A failure keeps the completed steps and their events, and the shot can be advanced again.
        """
        call("golf_shot_advance", self, seconds)

    def advance_frame(self, seconds: float) -> None:
        """The same, but a frame counts for 0.25 s at most."""
        call("golf_shot_advance_frame", self, seconds)

    def state(self) -> BallState:
        """Between the solver's steps the state is interpolated; after the end it is the final state."""
        return cast("BallState", call("golf_shot_state", self))

    def orientation(self) -> Quat:
        """How the ball has turned since the strike, for drawing. It does not depend on the frame rate. Any physics."""
        return cast("Quat", call("golf_shot_orientation", self))

    def summary(self) -> Summary:
        """The figures so far; `end` is `End.NONE` while the ball moves."""
        return cast("Summary", call("golf_shot_summary", self))

    def next_event(self) -> ShotEvent | None:
        """The oldest unread event up to the shot's time, else `Status.NO_EVENT`. A shot keeps its newest 256."""
        return cast("ShotEvent | None", call("golf_shot_next_event", self))


class WorldCalls(Handle):
    __slots__ = ()

    def set_atmosphere(self, atmosphere: AtmosphericData) -> None:
        call("golf_world_set_atmosphere", self, atmosphere)

    def set_ball(self, ball: BallProperties) -> None:
        call("golf_world_set_ball", self, ball)

    def set_gravity(self, gravity: float) -> None:
        """ft/s²; it starts as 32.174. Realistic: 0.1 to 1,000."""
        call("golf_world_set_gravity", self, gravity)

    def set_time_step(self, dt: float) -> None:
        """The step of the libgolf solver, and of a host's roll model: 1e-5 to 10 s. It starts as 0.01."""
        call("golf_world_set_time_step", self, dt)

    def set_ground(self, surface: GroundSurface) -> None:
        """Makes the ground flat, with one surface."""
        call("golf_world_set_ground", self, surface)

    def set_terrain(self, terrain: Terrain) -> None:
        call("golf_world_set_terrain", self, terrain)

    def set_terrain_bounds(self, max_height: float, smallest_feature: float) -> None:
        """What the realistic solver may assume of a host's terrain, in feet: nothing is above `max_height`, and no feature
        is narrower than `smallest_feature` (0.001 or more). Until this is called: no ceiling, and 1 ft.
        """
        call("golf_world_set_terrain_bounds", self, max_height, smallest_feature)

    def set_bounce_law(self, law: BounceLaw) -> None:
        """`law` is a `BounceLaw` constant."""
        call("golf_world_set_bounce_law", self, law)

    def set_bounce_model(self, model: BounceModel | Callable[[BounceState, GroundSurface], BounceResult]) -> None:
        call("golf_world_set_bounce_model", self, model)

    def set_aero_law(self, law: AeroLaw) -> None:
        """`law` is a `AeroLaw` constant."""
        call("golf_world_set_aero_law", self, law)

    def set_aero_scales(self, drag: float, lift: float, spin_decay: float) -> None:
        """Scales a built-in law's drag coefficient, lift coefficient and spin decay time; each starts as 1.
        Realistic: 0 to 100, and 0.001 to a million for the last.
        """
        call("golf_world_set_aero_scales", self, drag, lift, spin_decay)

    def set_aero_model(self, model: AerodynamicModel) -> None:
        call("golf_world_set_aero_model", self, model)

    def set_roll_model(self, model: RollModel | Callable[[RollState, GroundSurface], RollResult]) -> None:
        call("golf_world_set_roll_model", self, model)

    def clear_roll_model(self) -> None:
        """Goes back to the physics' own law of rolling."""
        call("golf_world_clear_roll_model", self)

    def set_integrator(self, integrator: Integrator | Callable[[BallState, float, Field], None]) -> None:
        """`Status.ERROR_UNSUPPORTED` in the realistic physics."""
        call("golf_world_set_integrator", self, integrator)

    def clear_integrator(self) -> None:
        """Goes back to the physics' own integrator. Any physics."""
        call("golf_world_clear_integrator", self)

    def set_no_terrain(self, lowest_z: float) -> None:
        """Takes the terrain's slot, so that only objects and the collider are solid. `start_z` and the wind height are then
        absolute, and a ball below `lowest_z` is off the map. `Status.ERROR_UNSUPPORTED` in the libgolf physics.
        """
        call("golf_world_set_no_terrain", self, lowest_z)

    def set_material(self, material: int, surface: GroundSurface, flags: MaterialFlags | int = 0) -> None:
        """Sets what a material, 0 to 255, is in paint, or on a height map, an object or the collider. Until it is set it is the
        physics' own ground, but on an obstacle or a wall of the collider it is wood: rigid, with a restitution of 0.55.
        `flags` is 0 or `MaterialFlags.HAZARD`, and applies to a host's terrain too. Bare flat ground has no materials.
        """
        call("golf_world_set_material", self, material, surface, flags)

    def set_cup(self, x: float, y: float) -> None:
        """Cuts a cup of the standard size, with no flagstick, in the terrain at (x, y); with no terrain, in the highest ground
        there. It replaces all other cups, as `cut_cup` does. `Status.ERROR_UNSUPPORTED` in the libgolf physics.
        """
        call("golf_world_set_cup", self, x, y)

    def cut_cup(self, cup: Cup) -> None:
        """Replaces all cups with this one. It is cut in the surface nearest above or below its centre at the world's present
        clock: a terrain, an object or the collider, which may be set before or after it. If there is none, each call that
        plays a ball is `Status.ERROR_INVALID`. The rim follows the surface, and the cup moves with its object.
        A ball ends `End.HOLED` once it is at rest in the hole. The stick's impacts are `EventKind.OBSTACLE`, with the
        object `UINT64_MAX`. `Status.ERROR_UNSUPPORTED` in the libgolf physics.
        """
        call("golf_world_cut_cup", self, cup)

    def add_cup(self, cup: Cup, id: int) -> None:
        """Cuts one more cup, up to 1,024, and keeps the others. The `EventKind.END` of a ball in it has `id` as its object.
        `Status.ERROR_UNSUPPORTED` in the libgolf physics.
        """
        call("golf_world_add_cup", self, cup, id)

    def clear_cup(self) -> None:
        """Removes every cup. Any physics."""
        call("golf_world_clear_cup", self)

    def set_collider(self, collider: Collider | Callable[[Vec3, Vec3, float], Hit | None]) -> None:
        """A ball bounces off the collider by its material's surface, and can roll and rest on it. Chords stay within a
        quarter of the ball's radius of its path. `Status.ERROR_UNSUPPORTED` in the libgolf physics.
        """
        call("golf_world_set_collider", self, collider)

    def clear_collider(self) -> None:
        """Lets go of the collider, if there is one. Any physics."""
        call("golf_world_clear_collider", self)

    def probe(self, from_: Sequence[float]) -> Lie | None:
        """Lowers a ball, whose lowest point is at `from`, straight down until it touches something solid, else
        `Status.NO_GROUND`. Moving objects are where the world's clock puts them. Any physics.
        """
        return cast("Lie | None", call("golf_world_probe", self, from_))

    def set_objects(self, objects: Iterable[CourseObject]) -> None:
        """Replaces all of the world's objects, which add to the terrain and the collider, and clears all paths and effects.
        `count` is up to 2^20; at 0 it clears them, and `objects` may be null. `Status.ERROR_INTERNAL` if there is no memory
        for them, and `Status.ERROR_UNSUPPORTED` in the libgolf physics.
        """
        call("golf_world_set_objects", self, objects)

    def add_objects(self, objects: Iterable[CourseObject]) -> None:
        """Adds objects, up to 2^20 in all. Those with an id that is in use take its path and effect. Like every edit by id,
        it takes time in proportion to what it changes, even while clones, shots and plays share the world; they do not see
        it. `Status.ERROR_UNSUPPORTED` in the libgolf physics.
        """
        call("golf_world_add_objects", self, objects)

    def remove_objects(self, id: int) -> None:
        """Removes every object with this id, with their path and effect. `Status.ERROR_INVALID` if there is none, and
        `Status.ERROR_UNSUPPORTED` in the libgolf physics.
        """
        call("golf_world_remove_objects", self, id)

    def clear_paint(self) -> None:
        """Removes all paint."""
        call("golf_world_clear_paint", self)

    def set_clock(self, seconds: float) -> None:
        """The course's time at the start of a shot or a play, for paths, motions and gusts: within 1e10 s of 0. It starts as
        0, and is as exact after a day. `Status.ERROR_UNSUPPORTED` in the libgolf physics.
        """
        call("golf_world_set_clock", self, seconds)

    def set_wind_profile(self, profile: WindProfile) -> None:
        """Adds shear and gusts to the atmosphere's wind. Gusts are smooth, and depend only on the seed and the course's time.
        A ball on the ground feels the wind at its own height. `Status.ERROR_UNSUPPORTED` in the libgolf physics.
        """
        call("golf_world_set_wind_profile", self, profile)

    def wind_at(self, height: float, seconds: float) -> Vec3:
        """The wind in ft/s, `height` feet up and `seconds` after the world's clock, for flags and a gauge.
        `Status.ERROR_UNSUPPORTED` in the libgolf physics.
        """
        return cast("Vec3", call("golf_world_wind_at", self, height, seconds))

    def set_path(self, id: int, keys: Iterable[Key], loops: bool = False) -> None:
        """Moves a parent frame for the objects with this id. Their own positions, rotations and motions are inside that
        frame, so an object at the origin takes the pose itself. Before the first key and after the last it holds still,
        unless `loops` is not 0; then the last pose must be the first. `count` is up to 65,536: one key only places the
        frame, and 0 clears the path. An engine that animates an object itself sets two keys in each frame: its pose now,
        and its pose at the frame's end. `Status.ERROR_INVALID` if no object has the id, and `Status.ERROR_UNSUPPORTED` in the
        libgolf physics.
        """
        call("golf_world_set_path", self, id, keys, loops)

    def pose_at(self, id: int, clock: float) -> Pose:
        """Where the first object with this id is, by its path and its motion, for drawing. `clock` is the course's time,
        within 1e10 s of 0. `Status.ERROR_INVALID` if no object has the id, and `Status.ERROR_UNSUPPORTED` in the libgolf physics.
        """
        return cast("Pose", call("golf_world_pose_at", self, id, clock))

    def set_effect(self, id: int, effect: Effect) -> None:
        """Replaces the effect of the objects with this id. Shots, batches, traces and the aim all allow for it.
        A teleporter keeps the ball's place, velocity and spin relative to the trigger, and does nothing once its exit is
        removed. A ball that arrives in a trigger, or starts in one, has not entered it: there is no `EventKind.ENTER`,
        boost or teleport until it has left, but a hazard still counts. No boost or kick takes a ball beyond 1,000 ft/s.
        `Status.ERROR_INVALID` if no object has the id, and `Status.ERROR_UNSUPPORTED` in the libgolf physics.
        """
        call("golf_world_set_effect", self, id, effect)

    def aim(self, guess: LaunchData, goal: Goal, x: float, y: float) -> tuple[LaunchData, float]:
        """Finds the ball speed and direction, keeping the rest of `guess`, in at most 1,000 shots. `goal` is a `Goal`
        constant; `Goal.HOLE` uses (x, y) only to pick the nearest cup, if there are several. With
        `Status.ERROR_UNREACHABLE` (a miss of over 0.5 ft, or a ball that is not holed), `out` and `miss_ft` still hold the
        best attempt that stays in play.
        """
        return cast("tuple[LaunchData, float]", call("golf_aim", self, guess, goal, x, y))

    def aim_with(self, guess: LaunchData, options: AimOptions) -> tuple[LaunchData, float]:
        """The same, within limits."""
        return cast("tuple[LaunchData, float]", call("golf_aim_with", self, guess, options))

    def advise(self, clubs: Iterable[Club], full_swings: Iterable[Swing], from_: Lie, lie: SurfacePreset, conditions: Conditions, options: AimOptions) -> Advice:
        """Picks the shortest club that reaches the target with at most its full swing, and finds that swing's speed and aim.
        With `Status.ERROR_UNREACHABLE`, `out` holds the best attempt that stays in play.

        The bag has 1 to 256 clubs in any order. Each swing's own `aim_deg`, `ground_normal` and `lie` are ignored. The ball is
        at `from`, as `probe` gives it, and `lie` is a `SurfacePreset` constant. The clubs share `max_trials`.
        """
        return cast("Advice", call("golf_advise", self, clubs, full_swings, from_, lie, conditions, options))

    def set_curve_scale(self, scale: float) -> None:
        """Multiplies the tilt of each launch's spin axis, keeping the total spin: 0 to 3, and it starts as 1. Realistic only."""
        call("golf_world_set_curve_scale", self, scale)

    def calibrate(self, shots: Iterable[MeasuredShot]) -> Calibration:
        """Fits the world's built-in laws on its flat ground to the shots, and leaves the world as it is. Realistic only.
        If its ground is not flat, material 0 stands in. Its weather, course and host's models play no part.
        `count` is 1 to 10,000,000. It allocates at most 2.1 MB and a byte a shot, and stays on the caller's thread.
        """
        return cast("Calibration", call("golf_calibrate", self, shots))


describe(
    enums=[Physics, BounceLaw, AeroLaw, SurfacePreset, ClubPreset, Interpolation, MaterialFlags, Goal, Frame, VectorKind, End, EventKind, Role, PhaseKind, Status],
    structs={
        AtmosphericData: [("temp", "f32", "value"), ("elevation", "f32", "value"), ("v_wind", "f32", "value"), ("phi_wind", "f32", "value"), ("h_wind", "f32", "value"), ("rel_humidity", "f32", "value"), ("pressure", "f32", "value")],
        BallProperties: [("mass_oz", "f32", "value"), ("circumference_in", "f32", "value")],
        GroundSurface: [("height", "f32", "value"), ("restitution", "f32", "value"), ("friction_static", "f32", "value"), ("friction_dynamic", "f32", "value"), ("firmness", "f32", "value"), ("spin_retention", "f32", "value"), ("critical_angle", "f32", "value")],
        Vec3: [("x", "f32", "value"), ("y", "f32", "value"), ("z", "f32", "value")],
        BounceState: [("velocity", "Vec3", "value"), ("surface_normal", "Vec3", "value"), ("spin_vector", "Vec3", "value"), ("ball_radius", "f32", "value")],
        BounceResult: [("new_velocity", "Vec3", "value"), ("new_spin_vector", "Vec3", "value")],
        AerodynamicState: [("velocity", "Vec3", "value"), ("wind_velocity", "Vec3", "value"), ("spin_vector", "Vec3", "value"), ("position", "Vec3", "value"), ("current_time", "f32", "value"), ("ball_radius", "f32", "value"), ("air_density_kg_per_m3", "f32", "value"), ("air_viscosity", "f32", "value"), ("temp_kelvin", "f32", "value"), ("pressure_mm_hg", "f32", "value"), ("rel_humidity", "f32", "value"), ("c0", "f32", "value"), ("re100", "f32", "value")],
        RollState: [("position", "Vec3", "value"), ("velocity", "Vec3", "value"), ("spin_vector", "Vec3", "value"), ("surface_normal", "Vec3", "value"), ("ball_radius", "f32", "value"), ("dt", "f32", "value"), ("terrain", "Terrain", "in")],
        RollResult: [("new_position", "Vec3", "value"), ("new_velocity", "Vec3", "value"), ("new_spin_vector", "Vec3", "value"), ("at_rest", "bool", "value")],
        BallState: [("position", "Vec3", "value"), ("velocity", "Vec3", "value"), ("acceleration", "Vec3", "value"), ("current_time", "f32", "value"), ("spin_vector", "Vec3", "value")],
        IntegratorState: [("position", "Vec3", "value"), ("velocity", "Vec3", "value"), ("time", "f32", "value")],
        LaunchData: [("ball_speed_mph", "f32", "value"), ("launch_angle_deg", "f32", "value"), ("direction_deg", "f32", "value"), ("backspin_rpm", "f32", "value"), ("sidespin_rpm", "f32", "value"), ("start_x", "f32", "value"), ("start_y", "f32", "value"), ("start_z", "f32", "value")],
        Summary: [("status", "Status", "value"), ("end", "End", "value"), ("bounces", "u32", "value"), ("land_material", "u32", "value"), ("end_material", "u32", "value"), ("carry_yd", "f32", "value"), ("carry_offline_yd", "f32", "value"), ("apex_ft", "f32", "value"), ("land_angle_deg", "f32", "value"), ("hang_time", "f32", "value"), ("total_yd", "f32", "value"), ("total_offline_yd", "f32", "value"), ("total_time", "f32", "value"), ("land_position", "Vec3", "value"), ("land_velocity", "Vec3", "value"), ("land_spin", "Vec3", "value"), ("end_position", "Vec3", "value")],
        Quat: [("x", "f32", "value"), ("y", "f32", "value"), ("z", "f32", "value"), ("w", "f32", "value")],
        ShotEvent: [("object", "u64", "value"), ("kind", "EventKind", "value"), ("material", "u32", "value"), ("sequence", "u32", "value"), ("time", "f32", "value"), ("position", "Vec3", "value"), ("normal", "Vec3", "value"), ("velocity_before", "Vec3", "value"), ("velocity_after", "Vec3", "value"), ("spin_before", "Vec3", "value"), ("spin_after", "Vec3", "value")],
        HeightMap: [("heights", "f32", "data"), ("materials", "u8", "data"), ("columns", "u32", "value"), ("rows", "u32", "value"), ("interpolation", "Interpolation", "value"), ("origin_x", "f32", "value"), ("origin_y", "f32", "value"), ("spacing_x", "f32", "value"), ("spacing_y", "f32", "value")],
        Cup: [("centre", "Vec3", "value"), ("radius", "f32", "value"), ("depth", "f32", "value"), ("stick_radius", "f32", "value"), ("stick_height", "f32", "value")],
        Hit: [("object", "u64", "value"), ("fraction", "f32", "value"), ("normal", "Vec3", "value"), ("material", "u32", "value")],
        Lie: [("object", "u64", "value"), ("material", "u32", "value"), ("start_z", "f32", "value"), ("position", "Vec3", "value"), ("normal", "Vec3", "value")],
        Mesh: [("vertices", "Vec3", "data"), ("indices", "u32", "data"), ("materials", "u8", "data"), ("vertex_count", "u32", "value"), ("triangle_count", "u32", "value"), ("smooth_angle_deg", "f32", "value")],
        Motion: [("axis", "Vec3", "value"), ("turn_rate", "f32", "value"), ("swing", "f32", "value"), ("travel", "Vec3", "value"), ("period", "f32", "value"), ("phase", "f32", "value")],
        CourseObject: [("shape", "Shape", "shared"), ("id", "u64", "value"), ("role", "Role", "value"), ("material", "u32", "value"), ("position", "Vec3", "value"), ("rotation", "Quat", "value"), ("scale", "f32", "value"), ("twig_spacing", "f32", "value"), ("motion", "Motion", "value")],
        MaterialMap: [("materials", "u8", "data"), ("columns", "u32", "value"), ("rows", "u32", "value"), ("origin_x", "f32", "value"), ("origin_y", "f32", "value"), ("spacing_x", "f32", "value"), ("spacing_y", "f32", "value")],
        WindProfile: [("shear", "f32", "value"), ("reference_height", "f32", "value"), ("gust_mph", "f32", "value"), ("gust_seconds", "f32", "value"), ("seed", "u32", "value")],
        Pose: [("position", "Vec3", "value"), ("rotation", "Quat", "value")],
        Key: [("time", "f64", "value"), ("pose", "Pose", "value"), ("smooth", "bool", "value")],
        Effect: [("exit", "u64", "value"), ("surface_velocity", "Vec3", "value"), ("kick", "f32", "value"), ("acceleration", "Vec3", "value"), ("pull", "f32", "value"), ("drag", "f32", "value"), ("boost", "f32", "value")],
        Corners: [("a", "Vec3", "value"), ("b", "Vec3", "value"), ("c", "Vec3", "value")],
        Triangle: [("object", "u64", "value"), ("corners", "Corners", "value"), ("role", "Role", "value"), ("material", "u32", "value"), ("moves", "bool", "value")],
        AimOptions: [("goal", "Goal", "value"), ("x", "f32", "value"), ("y", "f32", "value"), ("max_speed_mph", "f32", "value"), ("past_cup_ft", "f32", "value"), ("tolerance_ft", "f32", "value"), ("max_trials", "u32", "value")],
        Club: [("head_mass_g", "f32", "value"), ("restitution", "f32", "value"), ("friction", "f32", "value"), ("yaw_inertia_g_cm2", "f32", "value"), ("pitch_inertia_g_cm2", "f32", "value"), ("depth_in", "f32", "value")],
        Swing: [("club_speed_mph", "f32", "value"), ("attack_angle_deg", "f32", "value"), ("path_deg", "f32", "value"), ("face_deg", "f32", "value"), ("dynamic_loft_deg", "f32", "value"), ("toe_in", "f32", "value"), ("high_in", "f32", "value"), ("aim_deg", "f32", "value"), ("ground_normal", "Vec3", "value"), ("lie", "SurfacePreset", "value"), ("left_handed", "bool", "value")],
        Conditions: [("sitting", "f32", "value"), ("wetness", "f32", "value"), ("behind_in", "f32", "value")],
        Advice: [("club", "u32", "value"), ("swing", "Swing", "value"), ("launch", "LaunchData", "value"), ("miss_ft", "f32", "value"), ("plays_like_yd", "f32", "value")],
        Outcome: [("carry_yd", "f32", "value"), ("offline_yd", "f32", "value"), ("apex_ft", "f32", "value"), ("land_angle_deg", "f32", "value"), ("hang_time", "f32", "value"), ("total_yd", "f32", "value")],
        MeasuredShot: [("launch", "LaunchData", "value"), ("atmosphere", "AtmosphericData", "value"), ("outcome", "Outcome", "value")],
        Calibration: [("drag_scale", "f32", "value"), ("lift_scale", "f32", "value"), ("curve_scale", "f32", "value"), ("ground", "GroundSurface", "value"), ("shots_used", "u32", "value"), ("error_before", "Outcome", "value"), ("error_after", "Outcome", "value")],
        Air: [("density_kg_per_m3", "f32", "value"), ("density_lb_per_ft3", "f32", "value"), ("viscosity", "f32", "value"), ("temp_celsius", "f32", "value"), ("temp_kelvin", "f32", "value"), ("elevation_m", "f32", "value"), ("vapor_pressure_mm_hg", "f32", "value"), ("pressure_mm_hg", "f32", "value"), ("rel_humidity", "f32", "value"), ("c0", "f32", "value"), ("re100", "f32", "value"), ("ball_radius", "f32", "value"), ("wind", "Vec3", "value"), ("wind_height", "f32", "value")],
        PhaseSetup: [("physics", "Physics", "value"), ("gravity", "f32", "value"), ("air", "Air", "value"), ("ground", "GroundSurface", "value"), ("drag_scale", "f32", "value"), ("lift_scale", "f32", "value"), ("spin_decay_scale", "f32", "value"), ("terrain", "Terrain", "in"), ("aero", "AerodynamicModel", "in"), ("bounce", "BounceModel", "in"), ("roll", "RollModel", "in"), ("integrator", "Integrator", "in")],
        Phase: [("kind", "PhaseKind", "value"), ("steps", "u32", "value"), ("at_rest", "bool", "value"), ("speed", "f32", "value"), ("airspeed", "f32", "value"), ("spin_decay_tau", "f32", "value")],
    },
    tables={
        "Terrain": {
            "get_height": Signature([("x", "f32", "value"), ("y", "f32", "value"), ("out", "f32", "out")], "Status", may_have_no_answer=True),
            "get_normal": Signature([("x", "f32", "value"), ("y", "f32", "value"), ("out", "Vec3", "out")], "Status"),
            "get_surface": Signature([("x", "f32", "value"), ("y", "f32", "value"), ("out", "GroundSurface", "out"), ("material", "u32", "out")], "Status"),
        },
        "BounceModel": {
            "resolve_bounce": Signature([("state", "BounceState", "in"), ("surface", "GroundSurface", "in"), ("out", "BounceResult", "out")], "Status"),
        },
        "AerodynamicModel": {
            "compute_acceleration": Signature([("state", "AerodynamicState", "in"), ("out", "Vec3", "out")], "Status"),
            "compute_spin_decay_tau": Signature([("state", "AerodynamicState", "in"), ("out", "f32", "out")], "Status"),
        },
        "RollModel": {
            "step": Signature([("state", "RollState", "in"), ("surface", "GroundSurface", "in"), ("out", "RollResult", "out")], "Status"),
        },
        "Field": {
            "sample": Signature([("state", "IntegratorState", "in"), ("out", "Vec3", "out")], "Status"),
        },
        "Integrator": {
            "step": Signature([("state", "BallState", "inout"), ("dt", "f32", "value"), ("field", "Field", "in")], "Status"),
        },
        "Collider": {
            "sweep": Signature([("from_", "Vec3", "in"), ("to", "Vec3", "in"), ("radius", "f32", "value"), ("out", "Hit", "out")], "Status", may_have_no_answer=True),
        },
    },
    functions={
        "golf_version": Signature([], "u32"),
        "golf_last_error": Signature([], "char"),
        "golf_world_new": Signature([("physics", "Physics", "value"), ("out", "World", "new")], "Status"),
        "golf_world_clone": Signature([("world", "World", "shared"), ("out", "World", "new")], "Status"),
        "golf_world_free": Signature([("world", "World", "exclusive")], "Status"),
        "golf_world_set_atmosphere": Signature([("world", "World", "exclusive"), ("atmosphere", "AtmosphericData", "in")], "Status"),
        "golf_world_set_ball": Signature([("world", "World", "exclusive"), ("ball", "BallProperties", "in")], "Status"),
        "golf_world_set_gravity": Signature([("world", "World", "exclusive"), ("gravity", "f32", "value")], "Status"),
        "golf_world_set_time_step": Signature([("world", "World", "exclusive"), ("dt", "f32", "value")], "Status"),
        "golf_world_set_ground": Signature([("world", "World", "exclusive"), ("surface", "GroundSurface", "in")], "Status", takes_out="Terrain"),
        "golf_world_set_terrain": Signature([("world", "World", "exclusive"), ("terrain", "Terrain", "in")], "Status"),
        "golf_world_set_terrain_bounds": Signature([("world", "World", "exclusive"), ("max_height", "f32", "value"), ("smallest_feature", "f32", "value")], "Status"),
        "golf_world_set_bounce_law": Signature([("world", "World", "exclusive"), ("law", "BounceLaw", "value")], "Status", takes_out="BounceModel"),
        "golf_world_set_bounce_model": Signature([("world", "World", "exclusive"), ("model", "BounceModel", "in")], "Status"),
        "golf_world_set_aero_law": Signature([("world", "World", "exclusive"), ("law", "AeroLaw", "value")], "Status", takes_out="AerodynamicModel"),
        "golf_world_set_aero_scales": Signature([("world", "World", "exclusive"), ("drag", "f32", "value"), ("lift", "f32", "value"), ("spin_decay", "f32", "value")], "Status"),
        "golf_world_set_aero_model": Signature([("world", "World", "exclusive"), ("model", "AerodynamicModel", "in")], "Status"),
        "golf_world_set_roll_model": Signature([("world", "World", "exclusive"), ("model", "RollModel", "in")], "Status"),
        "golf_world_clear_roll_model": Signature([("world", "World", "exclusive")], "Status", takes_out="RollModel"),
        "golf_world_set_integrator": Signature([("world", "World", "exclusive"), ("integrator", "Integrator", "in")], "Status"),
        "golf_world_clear_integrator": Signature([("world", "World", "exclusive")], "Status", takes_out="Integrator"),
        "golf_simulate": Signature([("world", "World", "shared"), ("launch", "LaunchData", "in"), ("out", "Summary", "out")], "Status"),
        "golf_simulate_batch": Signature([("world", "World", "shared"), ("launches", "LaunchData", "data"), ("count", "size", "value"), ("out", "Summary", "room"), ("threads", "u32", "value")], "Status"),
        "golf_trace": Signature([("world", "World", "shared"), ("launch", "LaunchData", "in"), ("interval", "f32", "value"), ("states", "BallState", "room"), ("capacity", "size", "value"), ("count", "size", "out"), ("summary", "Summary", "out")], "Status"),
        "golf_shot_new": Signature([("world", "World", "shared"), ("launch", "LaunchData", "in"), ("out", "Shot", "new")], "Status"),
        "golf_shot_from_state": Signature([("world", "World", "shared"), ("state", "BallState", "in"), ("out", "Shot", "new")], "Status"),
        "golf_shot_clone": Signature([("shot", "Shot", "shared"), ("out", "Shot", "new")], "Status"),
        "golf_shot_free": Signature([("shot", "Shot", "exclusive")], "Status"),
        "golf_shot_advance": Signature([("shot", "Shot", "exclusive"), ("seconds", "f64", "value")], "Status"),
        "golf_shot_advance_frame": Signature([("shot", "Shot", "exclusive"), ("seconds", "f64", "value")], "Status"),
        "golf_shot_state": Signature([("shot", "Shot", "shared"), ("out", "BallState", "out")], "Status"),
        "golf_shot_orientation": Signature([("shot", "Shot", "shared"), ("out", "Quat", "out")], "Status"),
        "golf_shot_summary": Signature([("shot", "Shot", "shared"), ("out", "Summary", "out")], "Status"),
        "golf_shot_next_event": Signature([("shot", "Shot", "exclusive"), ("out", "ShotEvent", "out")], "Status", may_have_no_answer=True),
        "golf_world_set_height_map": Signature([("world", "World", "exclusive"), ("map", "HeightMap", "in")], "Status", takes_out="Terrain"),
        "golf_world_set_no_terrain": Signature([("world", "World", "exclusive"), ("lowest_z", "f32", "value")], "Status", takes_out="Terrain"),
        "golf_world_set_material": Signature([("world", "World", "exclusive"), ("material", "u32", "value"), ("surface", "GroundSurface", "in"), ("flags", "MaterialFlags", "value")], "Status"),
        "golf_world_set_cup": Signature([("world", "World", "exclusive"), ("x", "f32", "value"), ("y", "f32", "value")], "Status"),
        "golf_world_cut_cup": Signature([("world", "World", "exclusive"), ("cup", "Cup", "in")], "Status"),
        "golf_world_add_cup": Signature([("world", "World", "exclusive"), ("cup", "Cup", "in"), ("id", "u64", "value")], "Status"),
        "golf_world_clear_cup": Signature([("world", "World", "exclusive")], "Status"),
        "golf_world_set_collider": Signature([("world", "World", "exclusive"), ("collider", "Collider", "in")], "Status"),
        "golf_world_clear_collider": Signature([("world", "World", "exclusive")], "Status", takes_out="Collider"),
        "golf_world_probe": Signature([("world", "World", "shared"), ("from_", "Vec3", "in"), ("out", "Lie", "out")], "Status", may_have_no_answer=True),
        "golf_shape_new_mesh": Signature([("mesh", "Mesh", "in"), ("out", "Shape", "new")], "Status"),
        "golf_shape_new_capsule": Signature([("a", "Vec3", "in"), ("b", "Vec3", "in"), ("radius", "f32", "value"), ("out", "Shape", "new")], "Status"),
        "golf_shape_new_box": Signature([("half_size", "Vec3", "in"), ("out", "Shape", "new")], "Status"),
        "golf_shape_new_hull": Signature([("points", "Vec3", "data"), ("count", "size", "value"), ("out", "Shape", "new")], "Status"),
        "golf_shape_free": Signature([("shape", "Shape", "exclusive")], "Status"),
        "golf_world_set_objects": Signature([("world", "World", "exclusive"), ("objects", "CourseObject", "list"), ("count", "size", "count")], "Status"),
        "golf_world_add_objects": Signature([("world", "World", "exclusive"), ("objects", "CourseObject", "list"), ("count", "size", "count")], "Status"),
        "golf_world_remove_objects": Signature([("world", "World", "exclusive"), ("id", "u64", "value")], "Status"),
        "golf_world_paint_map": Signature([("world", "World", "exclusive"), ("map", "MaterialMap", "in")], "Status"),
        "golf_world_paint_polygon": Signature([("world", "World", "exclusive"), ("points", "Vec3", "list"), ("count", "size", "count"), ("material", "u32", "value")], "Status"),
        "golf_world_clear_paint": Signature([("world", "World", "exclusive")], "Status"),
        "golf_world_set_clock": Signature([("world", "World", "exclusive"), ("seconds", "f64", "value")], "Status"),
        "golf_world_set_wind_profile": Signature([("world", "World", "exclusive"), ("profile", "WindProfile", "in")], "Status"),
        "golf_world_wind_at": Signature([("world", "World", "shared"), ("height", "f32", "value"), ("seconds", "f64", "value"), ("out", "Vec3", "out")], "Status"),
        "golf_world_set_path": Signature([("world", "World", "exclusive"), ("id", "u64", "value"), ("keys", "Key", "list"), ("count", "size", "count"), ("loops", "bool", "value")], "Status"),
        "golf_world_pose_at": Signature([("world", "World", "shared"), ("id", "u64", "value"), ("clock", "f64", "value"), ("out", "Pose", "out")], "Status"),
        "golf_world_set_effect": Signature([("world", "World", "exclusive"), ("id", "u64", "value"), ("effect", "Effect", "in")], "Status"),
        "golf_world_triangles": Signature([("world", "World", "shared"), ("clock", "f64", "value"), ("out", "Triangle", "room"), ("capacity", "size", "value"), ("count", "size", "out")], "Status"),
        "golf_play_new": Signature([("world", "World", "shared"), ("out", "Play", "new")], "Status"),
        "golf_play_clone": Signature([("play", "Play", "shared"), ("out", "Play", "new")], "Status"),
        "golf_play_free": Signature([("play", "Play", "exclusive")], "Status"),
        "golf_play_set_world": Signature([("play", "Play", "exclusive"), ("world", "World", "shared")], "Status"),
        "golf_play_advance": Signature([("play", "Play", "exclusive"), ("seconds", "f64", "value")], "Status"),
        "golf_play_clock": Signature([("play", "Play", "shared"), ("out", "f64", "out")], "Status"),
        "golf_play_strike": Signature([("play", "Play", "exclusive"), ("ball", "u32", "value"), ("launch", "LaunchData", "in")], "Status"),
        "golf_play_place": Signature([("play", "Play", "exclusive"), ("ball", "u32", "value"), ("state", "BallState", "in")], "Status"),
        "golf_play_remove": Signature([("play", "Play", "exclusive"), ("ball", "u32", "value")], "Status"),
        "golf_play_state": Signature([("play", "Play", "shared"), ("ball", "u32", "value"), ("out", "BallState", "out")], "Status"),
        "golf_play_orientation": Signature([("play", "Play", "shared"), ("ball", "u32", "value"), ("out", "Quat", "out")], "Status"),
        "golf_play_summary": Signature([("play", "Play", "shared"), ("ball", "u32", "value"), ("out", "Summary", "out")], "Status"),
        "golf_play_next_event": Signature([("play", "Play", "exclusive"), ("ball", "u32", "out"), ("out", "ShotEvent", "out")], "Status", may_have_no_answer=True),
        "golf_aim": Signature([("world", "World", "shared"), ("guess", "LaunchData", "in"), ("goal", "Goal", "value"), ("x", "f32", "value"), ("y", "f32", "value"), ("out", "LaunchData", "out"), ("miss_ft", "f32", "out")], "Status"),
        "golf_aim_with": Signature([("world", "World", "shared"), ("guess", "LaunchData", "in"), ("options", "AimOptions", "in"), ("out", "LaunchData", "out"), ("miss_ft", "f32", "out")], "Status"),
        "golf_advise": Signature([("world", "World", "shared"), ("clubs", "Club", "list"), ("full_swings", "Swing", "list"), ("count", "size", "count"), ("from_", "Lie", "in"), ("lie", "SurfacePreset", "value"), ("conditions", "Conditions", "in"), ("options", "AimOptions", "in"), ("out", "Advice", "out")], "Status"),
        "golf_frame_to_host": Signature([("frame", "Frame", "value"), ("kind", "VectorKind", "value"), ("vector", "Vec3", "in"), ("out", "Vec3", "out")], "Status"),
        "golf_frame_from_host": Signature([("frame", "Frame", "value"), ("kind", "VectorKind", "value"), ("vector", "Vec3", "in"), ("out", "Vec3", "out")], "Status"),
        "golf_frame_rotation_to_host": Signature([("frame", "Frame", "value"), ("rotation", "Quat", "in"), ("out", "Quat", "out")], "Status"),
        "golf_frame_rotation_from_host": Signature([("frame", "Frame", "value"), ("rotation", "Quat", "in"), ("out", "Quat", "out")], "Status"),
        "golf_launch_set_spin": Signature([("launch", "LaunchData", "inout"), ("total_rpm", "f32", "value"), ("axis_deg", "f32", "value")], "Status"),
        "golf_club_preset": Signature([("preset", "ClubPreset", "value"), ("club", "Club", "out"), ("swing", "Swing", "out")], "Status"),
        "golf_strike": Signature([("club", "Club", "in"), ("swing", "Swing", "in"), ("launch", "LaunchData", "inout")], "Status"),
        "golf_strike_with": Signature([("club", "Club", "in"), ("swing", "Swing", "in"), ("conditions", "Conditions", "in"), ("launch", "LaunchData", "inout")], "Status"),
        "golf_launch_apply_lie": Signature([("launch", "LaunchData", "inout"), ("lie", "SurfacePreset", "value"), ("conditions", "Conditions", "in")], "Status"),
        "golf_world_set_curve_scale": Signature([("world", "World", "exclusive"), ("scale", "f32", "value")], "Status"),
        "golf_calibrate": Signature([("world", "World", "shared"), ("shots", "MeasuredShot", "list"), ("count", "size", "count"), ("out", "Calibration", "out")], "Status"),
        "golf_surface_default": Signature([], "GroundSurface"),
        "golf_atmosphere_default": Signature([], "AtmosphericData"),
        "golf_surface_preset": Signature([("preset", "SurfacePreset", "value"), ("out", "GroundSurface", "out")], "Status"),
        "golf_surface_set_stimp": Signature([("surface", "GroundSurface", "inout"), ("feet", "f32", "value")], "Status"),
        "golf_surface_set_moisture": Signature([("surface", "GroundSurface", "inout"), ("moisture", "f32", "value")], "Status"),
        "golf_resolve_bounce": Signature([("law", "BounceLaw", "value"), ("state", "BounceState", "in"), ("surface", "GroundSurface", "in"), ("out", "BounceResult", "out")], "Status"),
        "golf_compute_acceleration": Signature([("law", "AeroLaw", "value"), ("state", "AerodynamicState", "in"), ("drag_scale", "f32", "value"), ("lift_scale", "f32", "value"), ("out", "Vec3", "out")], "Status"),
        "golf_compute_spin_decay_tau": Signature([("law", "AeroLaw", "value"), ("state", "AerodynamicState", "in"), ("scale", "f32", "value"), ("out", "f32", "out")], "Status"),
        "golf_libgolf_drag_coefficient": Signature([("reynolds", "f64", "value"), ("spin", "f64", "value")], "f64"),
        "golf_libgolf_lift_coefficient": Signature([("reynolds", "f64", "value"), ("spin", "f64", "value")], "f64"),
        "golf_libgolf_roll": Signature([("physics", "Physics", "value"), ("state", "RollState", "in"), ("surface", "GroundSurface", "in"), ("out", "RollResult", "out")], "Status"),
        "golf_libgolf_integrate": Signature([("state", "BallState", "inout"), ("dt", "f32", "value")], "Status"),
        "golf_libgolf_starts_rolling": Signature([("velocity", "Vec3", "in"), ("normal", "Vec3", "in"), ("height_above_ground", "f32", "value"), ("out", "bool", "out")], "Status"),
        "golf_compute_air": Signature([("atmosphere", "AtmosphericData", "in"), ("ball", "BallProperties", "in"), ("out", "Air", "out")], "Status"),
        "golf_launch_state": Signature([("launch", "LaunchData", "in"), ("out", "BallState", "out")], "Status"),
        "golf_phase_initialize": Signature([("setup", "PhaseSetup", "in"), ("phase", "Phase", "inout"), ("state", "BallState", "inout")], "Status", may_have_no_answer=True),
        "golf_phase_step": Signature([("setup", "PhaseSetup", "in"), ("phase", "Phase", "inout"), ("state", "BallState", "inout"), ("dt", "f32", "value")], "Status", may_have_no_answer=True),
        "golf_phase_has_ended": Signature([("setup", "PhaseSetup", "in"), ("phase", "Phase", "in"), ("state", "BallState", "in"), ("out", "bool", "out")], "Status", may_have_no_answer=True),
        "golf_phase_run": Signature([("setup", "PhaseSetup", "in"), ("phase", "Phase", "inout"), ("state", "BallState", "inout"), ("dt", "f32", "value"), ("max_steps", "u32", "value")], "Status", may_have_no_answer=True),
        "golf_phase_record": Signature([("setup", "PhaseSetup", "in"), ("phase", "Phase", "inout"), ("state", "BallState", "inout"), ("dt", "f32", "value"), ("max_steps", "u32", "value"), ("trajectory", "BallState", "room")], "Status", may_have_no_answer=True),
    },
)
