"""What the C types of golf.h do not say. A key is `name`, or `owner.name` for one struct, function or callback."""

import math

# Constants that start GOLF_<key>_ form an enum, named as in Rust.
ENUMS = {
    "AERO": "AeroLaw",
    "AIM": "Goal",
    "BOUNCE": "BounceLaw",
    "CLUB": "ClubPreset",
    "END": "End",
    "EVENT": "EventKind",
    "FRAME": "Frame",
    "MAP": "Interpolation",
    "MATERIAL": "MaterialFlags",
    "PHASE": "PhaseKind",
    "PHYSICS": "Physics",
    "ROLE": "Role",
    "SURFACE": "SurfacePreset",
    "VECTOR": "VectorKind",
}

# The uint32_t values that are an enum or a truth.
KINDS = {
    "atRest": "bool",
    "end": "End",
    "flags": "MaterialFlags",
    "frame": "Frame",
    "goal": "Goal",
    "interpolation": "Interpolation",
    "leftHanded": "bool",
    "lie": "SurfacePreset",
    "loops": "bool",
    "moves": "bool",
    "physics": "Physics",
    "role": "Role",
    "smooth": "bool",
    "Phase.kind": "PhaseKind",
    "ShotEvent.kind": "EventKind",
    "golf_club_preset.preset": "ClubPreset",
    "golf_compute_acceleration.law": "AeroLaw",
    "golf_compute_spin_decay_tau.law": "AeroLaw",
    "golf_frame_from_host.kind": "VectorKind",
    "golf_frame_to_host.kind": "VectorKind",
    "golf_libgolf_starts_rolling.out": "bool",
    "golf_phase_has_ended.out": "bool",
    "golf_resolve_bounce.law": "BounceLaw",
    "golf_surface_preset.preset": "SurfacePreset",
    "golf_world_set_aero_law.law": "AeroLaw",
    "golf_world_set_bounce_law.law": "BounceLaw",
}

# Parameters that point to many values, other than lists of structs that are followed by their count.
ARRAYS = {
    "golf_simulate_batch.launches",
    "golf_simulate_batch.out",
    "golf_trace.states",
    "golf_phase_record.trajectory",
    "golf_shape_new_hull.points",
    "golf_world_triangles.out",
}

# An array inside a struct becomes a struct with these fields, since C# has no inline arrays without `unsafe`.
INLINE_ARRAYS = {"corners[3]": ("Corners", ["a", "b", "c"])}

# Structs that are only written, though not named `out`.
OUTPUTS = {"golf_club_preset.club", "golf_club_preset.swing", "golf_trace.summary"}

# What `out` is called where it is one of several results.
OUTPUT_NAMES = {"LaunchData": "launch", "GroundSurface": "surface", "ShotEvent": "event"}

# The functions that may give GOLF_NO_EVENT or GOLF_NO_GROUND, and the callbacks that may find nothing.
MAY_HAVE_NO_ANSWER = (
    "golf_shot_next_event",
    "golf_play_next_event",
    "golf_world_probe",
    "golf_phase_",
    "getHeight",
    "sweep",
)

# The table that a setter takes out of the world.
TAKES_OUT = {
    "golf_world_clear_collider": "Collider",
    "golf_world_clear_integrator": "Integrator",
    "golf_world_clear_roll_model": "RollModel",
    "golf_world_set_aero_law": "AerodynamicModel",
    "golf_world_set_bounce_law": "BounceModel",
    "golf_world_set_ground": "Terrain",
    "golf_world_set_height_map": "Terrain",
    "golf_world_set_no_terrain": "Terrain",
}

# What a field is when JavaScript or Python leaves it out, if not 0. The tests hold these to the library's own.
DEFAULTS: dict[str, float] = {
    "AtmosphericData.temp": 59,
    "AtmosphericData.pressure": 29.92,
    "BallProperties.massOz": 1.62,
    "BallProperties.circumferenceIn": 5.277,
    "GroundSurface.restitution": 0.4,
    "GroundSurface.frictionStatic": 0.5,
    "GroundSurface.frictionDynamic": 0.2,
    "GroundSurface.firmness": 0.8,
    "GroundSurface.spinRetention": 0.75,
    "GroundSurface.criticalAngle": 0.2617994,
    "PhaseSetup.gravity": 32.174,
    **{f"PhaseSetup.{scale}Scale": 1 for scale in ("drag", "lift", "spinDecay")},
    **{
        f"Outcome.{name}": math.nan
        for name in ("carryYd", "offlineYd", "apexFt", "landAngleDeg", "hangTime", "totalYd")
    },
}


def type_name(c_name: str) -> str:
    """Without its prefix, unless that would hide one of JavaScript's own."""
    return {"GolfObject": "CourseObject", "GolfEvent": "ShotEvent"}.get(c_name, c_name.removeprefix("Golf"))
