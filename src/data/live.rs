//! What a game changes while balls are in play, as a host describes it, and its ranges.

use super::course::{Role, within_reach};
use super::error::{Error, Result, each_axis, finite, in_range};
use crate::math::{Quat, Vec3};

/// A place and a rotation.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// Feet, each part within a million of 0.
    pub position: Vec3,
    /// About the position.
    pub rotation: Quat,
}

/// Where a path has its frame at one time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Key {
    /// On the course's clock: within 1e10 of 0, and at least a microsecond after the key before.
    pub time: f64,
    /// The frame then.
    pub pose: Pose,
    /// Whether it goes to the next key by 3u² − 2u³, rather than at a steady speed. It turns the short way.
    pub smooth: bool,
}

impl Key {
    /// `earlier` is the time of the key before.
    pub(crate) fn check(&self, earlier: Option<f64>) -> Result<()> {
        check_clock("time", self.time)?;
        // A little under a microsecond, which rounding may take from one.
        if earlier.is_some_and(|earlier| self.time - earlier < 0.9e-6) {
            return Err(Error::invalid("time", self.time, "one at least a microsecond after that of the key before"));
        }
        within_reach("pose.position", self.pose.position)?;
        let names = ["pose.rotation.x", "pose.rotation.y", "pose.rotation.z", "pose.rotation.w"];
        names.into_iter().zip(<[f32; 4]>::from(self.pose.rotation)).try_for_each(|(name, part)| finite(name, part))
    }
}

/// What an object does to a ball, besides being in its way. All zero does nothing. Vectors are in the object's own
/// axes, unscaled. The effects of overlapping triggers add.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effect {
    /// A trigger: the id of the trigger at a teleporter's other end; 0 for none.
    pub exit: u64,
    /// A solid: a conveyor, in ft/s, each part within 1,000 of 0. Only the part along the surface counts.
    pub surface_velocity: Vec3,
    /// A solid: a bumper adds this many ft/s along the normal to each rebound, 0 to 1,000.
    pub kick: f32,
    /// A trigger: a fan, a booster or a current, in ft/s², each part within 10,000 of 0. It acts at the ball's centre.
    pub acceleration: Vec3,
    /// A trigger: ft/s² toward the object's position, fading to 0 over the last ball's radius; within 10,000 of 0.
    pub pull: f32,
    /// A trigger: an acceleration of this times the velocity, against it; 0 to 1,000.
    pub drag: f32,
    /// A trigger: multiplies the velocity and the spin once, on entering; 0 to 100, and 0 means 1.
    pub boost: f32,
}

impl Effect {
    pub(crate) fn check(&self) -> Result<()> {
        each_axis(self.surface_velocity, |part| in_range("surfaceVelocity", part, -1000.0, 1000.0))?;
        in_range("kick", self.kick, 0.0, 1000.0)?;
        each_axis(self.acceleration, |part| in_range("acceleration", part, -1e4, 1e4))?;
        in_range("pull", self.pull, -1e4, 1e4)?;
        in_range("drag", self.drag, 0.0, 1000.0)?;
        in_range("boost", self.boost, 0.0, 100.0)
    }

    /// Whether a trigger with it pushes a ball for as long as that is inside.
    pub(crate) fn is_field(&self) -> bool {
        self.acceleration != Vec3::ZERO || self.pull != 0.0 || self.drag != 0.0
    }
}

/// A facet of an object or a cup, as the physics holds it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Triangle {
    /// The id of the object or the cup; `u64::MAX` for a flagstick.
    pub object: u64,
    /// In the world, in feet.
    pub corners: [Vec3; 3],
    /// What it is to the ball.
    pub role: Role,
    /// What it is made of.
    pub material: u8,
    /// Whether it has a motion or a path.
    pub moves: bool,
}

pub(crate) fn check_clock(subject: &'static str, seconds: f64) -> Result<()> {
    if seconds.abs() <= 1e10 { Ok(()) } else { Err(Error::invalid(subject, seconds, "-1e10 to 1e10")) }
}

/// The most objects that a world holds.
pub(crate) const MOST_OBJECTS: usize = 1 << 20;

// Each count is checked before its array is read.

pub(crate) fn check_object_count(count: usize) -> Result<()> {
    if count <= MOST_OBJECTS { Ok(()) } else { Err(Error::invalid("count", count as f64, "0 to 1048576")) }
}

pub(crate) fn check_key_count(count: usize) -> Result<()> {
    if count <= 1 << 16 { Ok(()) } else { Err(Error::invalid("count", count as f64, "0 to 65536")) }
}

pub(crate) fn check_hull_count(count: usize) -> Result<()> {
    if (4..=4096).contains(&count) { Ok(()) } else { Err(Error::invalid("count", count as f64, "4 to 4096")) }
}
