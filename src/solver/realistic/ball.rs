//! The realistic solver's state.

use crate::data::launch::BallState;
use crate::data::outcome::{Event, EventKind};
use crate::data::surface::GroundSurface;
use crate::geometry::terrain::Cover;
use crate::math::{Lane, Lanes, Vec3, lanes};
use crate::solver::record::Record;

/// In the air, with the air's forces yet to be worked out.
pub const TAKING_OFF: f64 = 0.0;
pub const FLYING: f64 = 1.0;
pub const SLIDING: f64 = 2.0;
pub const ROLLING: f64 = 3.0;
pub const DONE: f64 = 4.0;

/// A step limit that limits nothing, in seconds.
pub const NO_CAP: f32 = 1e3;
/// A ball cannot stay on a surface whose normal has a smaller z; that is a wall.
pub const STEEPEST: f64 = 0.05;

#[derive(Clone, Copy, Debug)]
pub struct Ball<L> {
    /// One of the constants above.
    pub mode: L,
    /// Since the start.
    pub time: L,
    /// The ground under the start. Other positions are measured from it, to keep their precision.
    pub origin: Vec3<L>,
    pub position: Vec3<L>,
    pub velocity: Vec3<L>,
    pub spin: Vec3<L>,
    /// The step that error control would try next, in seconds.
    pub step: L,
    /// A shorter limit on ground steps, while they close in on an edge.
    pub cap: L,
    /// While flying: the acceleration, the spin's length, and the part of it lost per second.
    pub acceleration: Vec3<L>,
    pub spin_rate: L,
    pub spin_decay: L,
    /// Of what the ball is on, or last touched.
    pub normal: Vec3<L>,
    pub surface: GroundSurface<L>,
    /// 1 while it runs along a crease or a wall. The normal is then that of a plane which holds the ball on that line.
    pub on_rail: L,
    /// What holds the ball on a crest besides gravity, in ft/s². The air may press a ball that has just left one
    /// straight back, and then this grows, so that it does not chatter.
    pub cling: L,
    /// Steps in a row that have taken next to no time.
    pub stalls: L,
    pub work: L,
    pub record: Record<L>,
}
lanes!(Ball {
    mode,
    time,
    origin,
    position,
    velocity,
    spin,
    step,
    cap,
    acceleration,
    spin_rate,
    spin_decay,
    normal,
    surface,
    on_rail,
    cling,
    stalls,
    work,
    record
});

impl<L: Lane> Ball<L> {
    /// A ball that is in the air.
    #[inline(always)]
    pub fn new(origin: Vec3<L>, state: &BallState<L>, surface: GroundSurface) -> Self {
        let zero = origin.z.zero();
        Self {
            mode: zero.constant(TAKING_OFF),
            time: zero,
            origin,
            position: state.position,
            velocity: state.velocity,
            spin: state.spin_vector,
            step: zero.splat(super::flight::FIRST_STEP),
            cap: zero.splat(NO_CAP),
            acceleration: origin.zeroed(),
            spin_rate: zero,
            spin_decay: zero,
            normal: Vec3::spread(zero, Vec3::UP),
            surface: GroundSurface::spread(zero, surface),
            on_rail: zero,
            cling: zero,
            stalls: zero,
            work: zero,
            record: Record::spread(zero, Record::default()),
        }
    }

    pub fn set_lie(&mut self, lane: usize, normal: Vec3, lie: &Cover) {
        self.normal.set_lane(lane, normal);
        self.surface.set_lane(lane, lie.surface);
        self.record.material.set_lane(lane, lie.material.into());
    }
}

impl Ball<f32> {
    /// With no acceleration, and measured from the origin.
    pub fn state(&self) -> BallState {
        let Self { position, velocity, time: current_time, spin: spin_vector, .. } = *self;
        BallState { position, velocity, acceleration: Vec3::ZERO, current_time, spin_vector }
    }

    pub fn event(&self, kind: EventKind, footing: &Footing) -> Event {
        let (position, material) = (self.origin + self.position, self.record.material as u8);
        Event {
            position,
            normal: self.normal,
            material,
            object: footing.object.unwrap_or(0),
            ..Event::at(kind, &self.state())
        }
    }
}

/// The part of a ball's state that only one-ball code uses.
#[derive(Clone, Copy, Debug, Default)]
pub struct Footing {
    /// The collider's object that the ball is on, or last touched.
    pub object: Option<u64>,
    /// It has passed the cup's centre too fast, and is still over the cup.
    pub crossing_cup: bool,
    anchor: Vec3,
    blocks: u32,
}

impl Footing {
    /// Counts a meeting with a wall or a crease. After many in one place the ball is wedged, and its shot is over.
    pub fn is_wedged(&mut self, position: Vec3) -> bool {
        if (position - self.anchor).length() > 0.02 {
            (self.anchor, self.blocks) = (position, 0);
        }
        self.blocks += 1;
        self.blocks > 64
    }
}
