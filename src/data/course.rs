//! The parts of a course as a host describes them, and their ranges.

use super::error::{Error, FAR, Result, each_axis, in_range};
use super::units::INCH;
use crate::math::Vec3;

/// Triangles as an artist exports them: two-sided, in either winding, and not necessarily welded or closed.
#[derive(Clone, Copy, Debug)]
pub struct Mesh<'a> {
    /// Feet, each within a million of 0.
    pub vertices: &'a [Vec3],
    /// Three a triangle, for 1 to 2²⁴ triangles.
    pub indices: &'a [u32],
    /// One a triangle. `None` gives each the material of its object.
    pub materials: Option<&'a [u8]>,
    /// 0 to 45: faces that meet at less than this stand for a curved surface.
    pub smooth_angle_deg: f32,
}

impl Mesh<'_> {
    /// For a check before any array is read.
    pub(crate) fn check_triangle_count(count: usize) -> Result<()> {
        if (1..=1 << 24).contains(&count) {
            return Ok(());
        }
        Err(Error::invalid("triangleCount", count as f64, "1 to 16777216"))
    }

    pub(crate) fn check(&self) -> Result<()> {
        let count = self.indices.len() / 3;
        if !self.indices.len().is_multiple_of(3) {
            return Err(Error::invalid("indices' length", self.indices.len() as f64, "a multiple of 3"));
        }
        Self::check_triangle_count(count)?;
        if let Some(materials) = self.materials.filter(|materials| materials.len() != count) {
            return Err(Error::invalid("materials' length", materials.len() as f64, "one for each triangle"));
        }
        in_range("smoothAngleDeg", self.smooth_angle_deg, 0.0, 45.0)?;
        for (place, &index) in (0..).zip(self.indices) {
            if index as usize >= self.vertices.len() {
                return Err(Error::invalid("indices", index, "less than vertexCount").at_index(place));
            }
        }
        (0..)
            .zip(self.vertices)
            .try_for_each(|(place, &vertex)| within_reach("vertices", vertex).map_err(|error| error.at_index(place)))
    }
}

/// Accepts a position that the realistic physics can work with.
pub(crate) fn within_reach(subject: &'static str, position: Vec3) -> Result<()> {
    each_axis(position, |value| in_range(subject, value, -FAR, FAR))
}

/// Accepts 0, which stands for a default, or a value in the range.
pub(crate) fn zero_or_in_range(subject: &'static str, value: f32, low: f32, high: f32) -> Result<()> {
    if value == 0.0 { Ok(()) } else { in_range(subject, value, low, high) }
}

pub(crate) fn or_default(value: f32, default: f32) -> f32 {
    if value == 0.0 { default } else { value }
}

/// How an object moves. All zero is still. Vectors are in the world's axes, or in those of the object's path if it has one.
///
/// At the course's time t, let w = sin(2π·t/period + phase), or 0 if the period is 0. The placed object is turned by
/// turnRate·t + swing·w about the axis through its position, and then moved by travel·w.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Motion {
    /// Of any length; not zero if the object turns or swings.
    pub axis: Vec3,
    /// rad/s, right-handed: -1,000 to 1,000.
    pub turn_rate: f32,
    /// Radians: -1,000 to 1,000.
    pub swing: f32,
    /// Feet.
    pub travel: Vec3,
    /// Seconds: 0, or 0.01 to a million.
    pub period: f32,
    /// Radians: within a million of 0.
    pub phase: f32,
}

impl Motion {
    pub(crate) fn check(&self) -> Result<()> {
        within_reach("motion.axis", self.axis)?;
        in_range("motion.turnRate", self.turn_rate, -1000.0, 1000.0)?;
        in_range("motion.swing", self.swing, -1000.0, 1000.0)?;
        within_reach("motion.travel", self.travel)?;
        zero_or_in_range("motion.period", self.period, 0.01, 1e6)?;
        in_range("motion.phase", self.phase, -1e6, 1e6)?;
        if self.turns() && self.axis.squared() < 1e-24 {
            return Err(Error::invalid("motion.axis's length", 0, "more than 0, since the object turns"));
        }
        Ok(())
    }

    pub(crate) fn turns(&self) -> bool {
        self.turn_rate != 0.0 || (self.swing != 0.0 && self.period != 0.0)
    }

    pub(crate) fn moves(&self) -> bool {
        self.turns() || (self.travel != Vec3::ZERO && self.period != 0.0)
    }
}

/// What an object is to the ball.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// Solid. An impact is a landing and a bounce.
    #[default]
    Ground,
    /// Solid. An impact is an obstacle event, as with a collider. It is wood if its material was never set.
    Obstacle,
    /// A capsule, box or hull that the ball passes through, striking twigs.
    Foliage,
    /// A capsule, box or hull that only reports, or ends the shot if its material is a hazard.
    Trigger,
}

/// A real hole, with a rim, a wall, a floor and perhaps a flagstick. Lengths are in feet.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cup {
    /// Feet, each part within a million of 0. The cup is cut in the surface nearest above or below it.
    pub centre: Vec3,
    /// 0.01 to 100; 0 means the Rules' 2.125 in.
    pub radius: f32,
    /// 0.01 to 100; 0 means 4 in.
    pub depth: f32,
    /// Less than the cup's radius; 0 means no flagstick.
    pub stick_radius: f32,
    /// Above the surface: 0.01 to 1,000; 0 means 7 ft.
    pub stick_height: f32,
}

impl Cup {
    /// The Rules' radius.
    pub(crate) const RADIUS: f32 = 2.125 * INCH;

    /// With each default filled in.
    pub(crate) fn checked(&self) -> Result<Self> {
        within_reach("centre", self.centre)?;
        zero_or_in_range("radius", self.radius, 0.01, 100.0)?;
        zero_or_in_range("depth", self.depth, 0.01, 100.0)?;
        zero_or_in_range("stickHeight", self.stick_height, 0.01, 1000.0)?;
        let radius = or_default(self.radius, Self::RADIUS);
        if !(0.0..radius).contains(&self.stick_radius) {
            return Err(Error::invalid("stickRadius", self.stick_radius, "0 or more, and less than the cup's radius"));
        }
        let (depth, stick_height) = (or_default(self.depth, 4.0 * INCH), or_default(self.stick_height, 7.0));
        Ok(Self { radius, depth, stick_height, ..*self })
    }
}

/// Where a ball that is lowered straight down first touches something solid.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lie {
    /// The id of what it touches; 0 for the terrain.
    pub object: u64,
    /// The material there.
    pub material: u8,
    /// For a launch from here.
    pub start_z: f32,
    /// The ball's lowest point, in feet.
    pub position: Vec3,
    /// Of length 1, toward the ball.
    pub normal: Vec3,
}

/// Shapes the atmosphere's wind. All zero is the steady wind.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WindProfile {
    /// The speed goes as (the height above the ground under the ball ÷ the reference height) to this power: 0 to 1, and
    /// about 0.14 over open grass. Below 0.1 ft it is as at 0.1 ft.
    pub shear: f32,
    /// Feet above the ground under the ball: 0.1 to 10,000; 0 means 33.
    pub reference_height: f32,
    /// The standard deviation of each horizontal part of the wind: 0 to 100.
    pub gust_mph: f32,
    /// About how long a gust lasts: 0.1 to 10,000; 0 means 5.
    pub gust_seconds: f32,
    /// Picks the gusts, which depend only on this and the course's time.
    pub seed: u32,
}

impl WindProfile {
    pub(crate) fn check(&self) -> Result<()> {
        in_range("shear", self.shear, 0.0, 1.0)?;
        zero_or_in_range("referenceHeight", self.reference_height, 0.1, 1e4)?;
        in_range("gustMph", self.gust_mph, 0.0, 100.0)?;
        zero_or_in_range("gustSeconds", self.gust_seconds, 0.1, 1e4)
    }
}
