//! Every tolerance of the realistic solver, and what breaks if it is changed. Lengths are in feet, and are multiples
//! of [`TOUCH`]; speeds are in ft/s.

use super::units::METRE;
use crate::math::{Lane, Vec3};

// Lengths

/// A ball this near a surface touches it, and an edge is located this closely. Any smaller, and it would be lost in
/// the rounding of a position at the end of a drive; any larger, and a resting ball would be seen to float.
pub const TOUCH: f32 = 2e-4;
/// An edge that stands less than this above the face that the ball is on is a seam, and is not felt. It must cover
/// the rounding of an exported mesh, and stay under the 0.004 ft that a ball may sink into anything.
pub const SEAM: f32 = 10.0 * TOUCH;
/// A ball that cannot be moved out of everything to within this depth is crushed. Under 0.004 ft, for the same reason.
pub const CRUSH: f32 = 15.0 * TOUCH;
/// How far a collider's straight sweep may stray from the ball's curved path, and so how deep the ball can graze an
/// object unseen. Halving it takes 1.4 times the sweeps.
pub const SWEEP_BOW: f32 = 15.0 * TOUCH;
/// A smaller jump in a host's heights is taken for noise; a greater one is a wall or a ledge.
pub const SMALLEST_JUMP: f32 = 20.0 * TOUCH;
/// Sweeps are lifted this far off what the ball touches. Bullet reports any touch within 1 mm (0.0033 ft) as a hit at
/// the start, which hides what lies ahead. The price is that a lower step in a collider is not felt.
pub const COLLIDER_SLACK: f32 = 25.0 * TOUCH;
/// How far from the ball a terrain or a collider is asked whether a surface that it touched is still there. It must
/// be more than [`COLLIDER_SLACK`], or a lifted probe would fall short.
pub const PROBE_DEPTH: f32 = 50.0 * TOUCH;
/// The longest impulse step over an edge or a curve. Longer steps cut the corners of a ball's own radius; and a step
/// along the ground that must be this short is left to the impulse solver.
pub const SHORT_STEP: f32 = 100.0 * TOUCH;
/// The longest impulse step on the rim of the cup, where a sixteenth of an inch decides whether a putt drops.
pub const RIM_STEP: f32 = 40.0 * TOUCH;
/// The longest impulse step. The terrain and the cups are looked for this far off.
pub const CONTACT_REACH: f32 = 800.0 * TOUCH;
/// A hop lower than this (5 mm) is no flight: turf swallows it, and an edge can throw a ball so high without a sound.
pub const LOWEST_HOP: f32 = 0.005 * METRE;
/// A height map meets a sphere this much thinner than the ball, and the ball's lowest point. So on slopes of up to 12°
/// a ball's z is exactly the map's height, and at a cliff it sinks in by no more than this. Under [`SEAM`], or the
/// top edge of a cliff would be felt from the level ground above it.
pub const MAP_SKIN: f32 = 7.5 * TOUCH;
/// Two balls this near are solved together while they lean on each other. Any nearer, and a heap would shake apart
/// between steps.
pub const LEANING_GAP: f32 = 25.0 * TOUCH;
/// The error allowed in a step along the ground, in feet and in ft/s. It keeps a roll within 0.02 ft.
pub const ROLL_ERROR: f32 = 10.0 * TOUCH;

// Lengths in times the distance of a touch, which grows with the rounding of a position

/// A gap under this is none, or a ball in a hollow would rock between its sides for ever.
pub const HAIR: f32 = 0.25;
/// A ball that runs beside something has met it once it is pressed this far in. At 0 it would meet it at every step.
pub const PRESSED_IN: f32 = 0.5;
/// A ball this near a surface lies on it: two roundings of a touch, one at each end of a step.
pub const FLUSH: f32 = 2.0;

/// The smallest distance that means anything at a position.
#[inline(always)]
pub fn resolution<L: Lane>(at: Vec3<L>) -> L {
    (at.x.abs() + at.y.abs() + at.z.abs()) * f32::EPSILON
}

/// The rounding of a ball's height over ground of this `slope`, on a path whose z has gone from one value to another.
#[inline(always)]
pub fn height_noise<L: Lane>([first, last]: [L; 2], slope: Vec3<L>, resolution: L) -> L {
    (first.abs() + last.abs()) * (2.0 * f32::EPSILON) + resolution * (slope.x.abs() + slope.y.abs()) + 1e-6
}

/// [`TOUCH`], widened where positions are rounded to `resolution`.
#[inline(always)]
pub fn touch<L: Lane>(resolution: L) -> L {
    resolution * 4.0 + TOUCH
}

/// [`SMALLEST_JUMP`], widened in the same way.
#[inline(always)]
pub fn smallest_jump<L: Lane>(resolution: L) -> L {
    resolution * 8.0 + SMALLEST_JUMP
}

// Speeds

/// A slower approach is rounding, as when a ball runs beside a wall.
pub const GRAZING: f32 = 1e-3;
/// A slowing roll or slip below this has stopped. Friction has no direction at zero, so steps end just short of it.
pub const STOPPED: f32 = 2e-3;
/// A slower rebound (0.01 m/s) ends the bouncing on rigid ground, which would otherwise go on for ever.
pub const SLOWEST_REBOUND: f32 = 0.01 * METRE;
/// A ball that meets a wall more slowly only leans on it. Any less, and a ball that follows a curve would chatter.
pub const LEANING: f32 = 0.25;
/// A ball that its contacts hold has no more speed than this left. It is the rounding of a step's impulses.
pub const HELD: f32 = 0.01 * GRAZING;
/// A ball that slips faster is skidding, and announces a roll when it grips. Any less, and each seam would.
pub const SKIDDING: f32 = 0.5;

// Directions, as the z of a unit normal, or as the distance between two: about the angle in radians

/// An obstacle whose normal has a greater z is a floor, on which a ball can land.
pub const FLOOR_Z: f32 = 0.7;
/// Long steps are taken only on ground whose normal has a greater z. Steeper, heights say too little of distances.
pub const STEEPEST_Z: f32 = 0.3;
/// Normals nearer than this are those of one plane. It covers their rounding, and is below any artist's crease.
pub const SAME_NORMAL: f32 = 5e-4;
/// The same for a collider, whose normals come from an iteration in single precision.
pub const SAME_SWEPT_NORMAL: f32 = 4e-3;
/// The most that the normal of curved ground may turn within a long step. The step's error grows as its square.
pub const SHARPEST_TURN: f32 = 0.05;
/// The cosine of 4°. A ball that rolls to a hollow crease this slight is less than [`TOUCH`] into the next face, so it
/// can go by the edge alone, and it loses no speed that could be measured.
pub const SLIGHT_CREASE_COS: f32 = 0.9975;
/// The most that a contact's normal may turn in an impulse step, as the ball goes round an edge or a curve.
pub const EDGE_TURN: f32 = 0.05;
/// The most that a body which touches the ball may turn in an impulse step. On a turntable, the ball's circle widens
/// in proportion.
pub const BODY_TURN: f32 = 0.007;
/// The cosine of 6°. Where only samples of a surface are known, normals nearer than this belong to one curve. It
/// takes in a ring of 64 facets, and leaves a ramp its crease.
pub const SAMPLED_SMOOTH_COS: f32 = 0.9945;

// Times, in seconds

/// The longest impulse step among still solids. Friction's direction is held for a step, so longer ones drift.
pub const LONGEST_IMPULSE_STEP: f32 = 8e-3;
/// The same for a ball that touches nothing, as in a hop too low to be a flight. Its straight move then strays from the
/// curve of a fall by less than [`SEAM`].
pub const FREE_IMPULSE_STEP: f32 = 20e-3;
/// The same on a cup, and on a collider's curve, whose contacts change within the step in a way that is not known.
pub const CURVED_IMPULSE_STEP: f32 = 1e-3;
/// A step shorter than this makes no progress, and counts toward a stall.
pub const INSTANT: f32 = 1e-6;
/// A step that is to pass a key of a path lasts at least this long, which is more than the rounding of a shot's time.
pub const PAST_KEY: f32 = 2e-5;
/// A path keeps its velocity for this long before its first key and after its last. An engine's keys for one frame
/// and the next then join, even if its clock and ours round differently.
pub const KEY_SLACK: f64 = 1e-4;
/// A ball among solids that stays within [`TOUCH`] for this long is at rest: it gains under 0.007 ft/s².
pub const SETTLING_TIME: f32 = 0.25;
/// The same for one that stays within [`SHORT_STEP`]. It may be creeping along a groove that all but holds it, or be
/// rocked in a wedge by a collider's errors.
pub const LINGERING_TIME: f32 = 3.0;

// Limits

/// A shot that is still moving after this many seconds ends.
pub const TIME_LIMIT: f32 = 120.0;
/// So does one that has taken this much work, counted in looks at the course. A real one takes a few hundred.
pub const WORK_LIMIT: f32 = 4e6;
/// The work of a step, besides its looks.
pub const STEP_WORK: f32 = 8.0;
/// The most that one of a host's frames counts for, in seconds.
pub const LONGEST_FRAME: f64 = 0.25;
