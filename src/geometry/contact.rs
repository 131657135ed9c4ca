//! The answers that the geometry gives: what is near a ball, and what comes first along its path.

use crate::data::tolerance::{
    CURVED_IMPULSE_STEP, EDGE_TURN, FREE_IMPULSE_STEP, LONGEST_IMPULSE_STEP, LOWEST_HOP, SHORT_STEP, STEEPEST_Z,
};
use crate::math::{Real, Vec3};

/// Names a body for as long as it is in a world, whatever else is edited. The order breaks ties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct BodyKey {
    /// The host's.
    pub id: u64,
    /// Its place among the objects with that id.
    pub nth: u32,
}

/// What a contact belongs to. The order breaks ties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// First, so that an empty list of contacts is all zeros.
    #[default]
    Terrain,
    Body,
    Collider,
    /// A cup's rim or wall.
    Rim,
    CupFloor,
    Flagstick,
}

/// Something that the ball touches or may soon touch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Feature {
    pub source: Source,
    /// The body, or the one that carries the cup; and the face, if that is a mesh.
    pub body: BodyKey,
    pub face: u32,
    /// What events call it.
    pub id: u64,
    /// A terrain's is looked up where the ball is.
    pub material: u8,
    /// Whether an impact with it is an obstacle event, rather than a bounce.
    pub is_obstacle: bool,
    /// Whether its body moves.
    pub moves: bool,
}

/// A feature near the ball, as the plane that the ball may not pass.
#[derive(Clone, Copy, Debug, Default)]
pub struct Contact {
    pub feature: Feature,
    /// Toward the ball.
    pub normal: Vec3,
    /// From the ball to the plane, in feet; negative if they overlap.
    pub gap: f32,
    /// Whether it is on a face, which can hide an edge beside it; and whether that face is flat enough for long steps.
    pub on_face: bool,
    pub is_flat: bool,
    /// Normals whose dot product is greater belong to one curved surface.
    pub smooth_cos: f32,
    /// The velocity that a point fixed to the surface would have at the ball's centre; how fast that changes as the
    /// ball goes on; and the part of it that is a conveyor's.
    pub velocity: Vec3,
    pub velocity_change: Vec3,
    pub belt: Vec3,
    pub spin: Vec3,
    /// What a bumper adds to a rebound, in ft/s.
    pub kick: f32,
    /// How fast an edge or a curve falls away from under the ball as that goes on, in ft/s².
    pub falls_away: f32,
    /// The seconds for which it holds good.
    pub valid_time: f32,
}

impl Contact {
    /// Whether its surface moves, and so can give the ball energy.
    pub fn is_driven(&self) -> bool {
        self.feature.moves || self.belt != Vec3::ZERO
    }

    /// Whether a ball that touches nothing else can take long steps on it.
    pub fn carries_long_steps(&self) -> bool {
        self.is_flat && !self.is_driven() && self.normal.z > STEEPEST_Z
    }

    /// How fast a ball moves away from it.
    pub fn separation(&self, velocity: Vec3) -> f32 {
        (velocity - self.velocity).dot(self.normal)
    }

    /// Makes it an edge or a curve that runs along `straight`, round which the ball's centre turns at this `radius`.
    pub fn curve(&mut self, straight: Vec3, radius: f32, travel: &Travel) {
        let along = (travel.velocity - self.velocity).tangential(self.normal);
        let (across, radius) = (along.tangential(straight).length(), Real::max(radius, SHORT_STEP));
        self.falls_away = across * across / radius;
        if self.gap <= LOWEST_HOP {
            // From rest, steps grow by degrees: a frame inside one shows a steady speed.
            let starting = CURVED_IMPULSE_STEP + along.length() / travel.pull;
            let turning = EDGE_TURN * radius / (across + travel.speed_gain());
            self.valid_time = Real::min(self.valid_time, Real::min(starting, turning));
        }
    }
}

/// How a ball is moving as it starts an impulse step.
#[derive(Clone, Copy)]
pub struct Travel {
    pub velocity: Vec3,
    /// The most that gravity and effects accelerate it, in ft/s².
    pub pull: f32,
}

impl Travel {
    /// The most that its speed can grow in a step on a surface.
    pub fn speed_gain(&self) -> f32 {
        self.pull * LONGEST_IMPULSE_STEP
    }

    pub fn top_speed(&self) -> f32 {
        self.velocity.length() + self.speed_gain()
    }

    /// The seconds in which it surely goes no further than this.
    pub fn time_for(&self, feet: f32) -> f32 {
        Real::min(feet / (self.velocity.length() + 0.5 * self.pull * FREE_IMPULSE_STEP), FREE_IMPULSE_STEP)
    }
}

/// What a ball is running along.
#[derive(Clone, Copy)]
pub struct Support {
    pub feature: Feature,
    pub normal: Vec3,
    /// Whether nothing but its own body and the terrain is near the step.
    pub is_alone: bool,
}

/// What ends a step.
#[derive(Clone, Copy, Debug, Default)]
pub enum Found {
    #[default]
    Nothing,
    /// The end of the terrain.
    Void,
    /// A still face, and nothing else. The ball touches it at `position`.
    Face { feature: Feature, normal: Vec3, position: Vec3, smooth_cos: f32 },
    /// Something that only the ball's contacts can tell: an edge, a curve, a cup, or something that moves.
    Solids,
    /// The centre enters or leaves foliage or a trigger.
    Boundary,
    /// A twig, which the solver places by chance.
    Twig,
}

/// How far into a step the ball can go, and what it finds there.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub time: f32,
    pub found: Found,
}

impl Touch {
    #[inline]
    pub fn clear_until(time: f32) -> Self {
        Self { time, found: Found::Nothing }
    }

    #[inline]
    pub fn solids(time: f32) -> Self {
        Self { time, found: Found::Solids }
    }

    #[inline]
    pub fn on_terrain(time: f32, position: Vec3, normal: Vec3) -> Self {
        Self { time, found: Found::Face { feature: Feature::default(), normal, position, smooth_cos: 1.0 } }
    }

    #[inline]
    pub fn is_clear(&self) -> bool {
        matches!(self.found, Found::Nothing)
    }

    /// `other` was searched for up to this one's time.
    #[inline]
    pub fn or_sooner(self, other: Self) -> Self {
        if other.time < self.time || !other.is_clear() { other } else { self }
    }

    /// Takes in where a search stopped, if it did: at this thing, or because it had looked often enough.
    #[inline]
    pub fn or_stop(self, stop: Option<(f32, bool)>, found: Found) -> Self {
        stop.map_or(self, |(time, touches)| {
            self.or_sooner(Self { time, found: if touches { found } else { Found::Nothing } })
        })
    }
}
