//! A solid sphere sliding and rolling on a surface.
//!
//! Its velocity is `roll + 2/7 · slip`. The slip is the contact point's velocity. The roll is the velocity that the
//! ball will have once it stops slipping. The twist is its spin about the normal. Sliding friction changes only the
//! slip, rolling resistance and drag only the roll, and the pivoting torque only the twist.

use super::aero::BuiltInAero;
use super::medium::Airflow;
use super::sphere::SLIP_SHARE;
use super::turf;
use crate::data::surface::GroundSurface;
use crate::math::{Lane, Mask, Vec3, lanes};

/// The air's drag on a ball on the ground begins at this speed, in ft/s, and is whole at one and a half times it. A
/// Stimp reading and the turf's fitted drag have the air in them already.
pub const AIR_DRAG_ONSET: f32 = 30.0;
/// The pivoting torque, as a part of the torque that resists rolling. An estimate.
const PIVOT_SHARE: f32 = 0.1;
/// Grass holds a ball that is slower than this, in ft/s, with a tenth more resistance. So no ball creeps for ever
/// down a slope that is only just too steep.
const CREEPING_SPEED: f64 = 0.25;

/// The part of gravity that lies in the surface's plane.
#[inline(always)]
pub fn downhill<L: Lane>(normal: Vec3<L>, gravity: f32) -> Vec3<L> {
    Vec3::new(normal.x * normal.z, normal.y * normal.z, -(normal.x * normal.x + normal.y * normal.y))
        * normal.z.splat(gravity)
}

/// The most that dry friction can take from each part of the motion, per unit of normal force.
#[derive(Clone, Copy, Default)]
pub struct Brakes<L> {
    pub slip: L,
    pub roll: L,
    /// From the twist times the ball's radius.
    pub twist: L,
}
lanes!(Brakes { slip, roll, twist });

impl<L: Lane> Brakes<L> {
    #[inline(always)]
    pub fn of(surface: &GroundSurface<L>) -> Self {
        let roll = surface.friction_dynamic;
        Self { slip: surface.friction_static * (1.0 / SLIP_SHARE), roll, twist: roll * (PIVOT_SHARE / SLIP_SHARE) }
    }

    /// With the grass's hold on a ball that moves at `speed`.
    #[inline(always)]
    pub fn holding(surface: &GroundSurface<L>, speed: L) -> Self {
        let (brakes, hold) = (Self::of(surface), turf::give(surface) * 0.1 + 1.0);
        Self { roll: speed.below(CREEPING_SPEED).pick(brakes.roll * hold, brakes.roll), ..brakes }
    }

    /// With only as much of that hold as it takes to stop the ball soon, against this `pull` and `load`. On a slope where
    /// all of it is not enough, a ball is not slow for long, and there is none.
    #[cfg_attr(native, inline(always))]
    pub fn on_slope(surface: &GroundSurface<L>, speed: L, pull: L, load: L) -> Self {
        let (plain, most) = (Self::of(surface), Self::holding(surface, speed).roll);
        let balancing = pull / load * (5.0 / 7.0);
        let roll = (balancing + plain.roll * 0.03).min(most).max(plain.roll);
        Self { roll: balancing.le(most).pick(roll, plain.roll), ..plain }
    }
}

/// The tangent of the steepest slope on which a ball can stay.
pub fn steepest_rest(surface: &GroundSurface) -> f32 {
    Brakes::holding(surface, 0.0).roll / (1.0 - SLIP_SHARE)
}

/// Dry friction slows one vector: the slip of a sliding ball, else the roll. It changes at
/// `drive − brake · its direction`, and holds at zero unless the drive is the stronger.
#[derive(Clone, Copy)]
pub struct Friction<L> {
    /// ft/s².
    pub drive: Vec3<L>,
    /// ft/s².
    pub brake: L,
}

impl<L: Lane> Friction<L> {
    /// `load` is the normal force per unit mass.
    #[cfg_attr(native, inline(always))]
    pub fn new(sliding: L::Mask, downhill: Vec3<L>, load: L, brakes: &Brakes<L>) -> Self {
        Self {
            drive: downhill * sliding.pick(load.one(), load.constant(5.0 / 7.0)),
            brake: sliding.pick(brakes.slip, brakes.roll) * load,
        }
    }

    #[inline(always)]
    pub fn holds(&self) -> L::Mask {
        self.drive.squared().le(self.brake * self.brake)
    }
}

/// The part of the rolling resistance that acts through a slide that begins with this slip and roll. A slight slip
/// leaves it all on. A real skid ploughs through what a rolling ball has to climb, so it ends at 5/7 of its speed.
#[inline(always)]
pub fn resistance_in_slide<L: Lane>(slip: L, roll: L) -> L {
    (slip / (roll + 1e-6)).ramp((0.02, 1.0), (0.1, 0.0))
}

/// What slows a ball's roll in proportion to its speed squared: the turf, and the air.
#[derive(Clone, Copy)]
pub struct Drag<L> {
    /// 1/ft.
    pub turf: L,
    /// 1/ft.
    air: f32,
}

impl<L: Lane> Drag<L> {
    /// `air` is from [`GroundAir`].
    #[inline(always)]
    pub fn new(surface: &GroundSurface<L>, air: f32) -> Self {
        Self { turf: turf::drag(surface), air }
    }

    /// The part of its roll that the ball loses per second.
    #[inline(always)]
    pub fn rate(&self, roll: L) -> L {
        self.turf * roll + self.air_rate(roll)
    }

    #[inline(always)]
    fn air_rate(&self, roll: L) -> L {
        (roll * (3.0 * self.air) - AIR_DRAG_ONSET * 3.0 * self.air).floored(0.0).min(roll * self.air)
    }
}

/// How the air acts on a ball on the ground, in 1/ft.
#[derive(Clone, Copy, Default)]
pub struct GroundAir {
    /// What it adds to the turf's drag on the roll of a fast ball.
    pub drag: f32,
    /// The drag on a ball at a putt's speed.
    pub wind_drag: f32,
}

impl GroundAir {
    pub fn new(aero: &BuiltInAero) -> Self {
        const FAST: f32 = 100.0;
        const SLOW: f32 = 15.0;
        let slowing = |speed: f32| {
            -aero.acceleration(&Airflow { velocity: Vec3::new(0.0, speed, 0.0), spin: Vec3::ZERO, spin_rate: 0.0 }).y
        };
        Self { drag: slowing(FAST) * ((1.0 - SLIP_SHARE) / (FAST * FAST)), wind_drag: slowing(SLOW) / (SLOW * SLOW) }
    }

    /// What a `wind` adds to the drag of still air, which a Stimp reading has in it already. It acts at the centre.
    #[inline(always)]
    pub fn push<L: Lane>(&self, wind: Vec3<L>, velocity: Vec3<L>) -> Vec3<L> {
        let airspeed = velocity - wind;
        (velocity * velocity.length() - airspeed * airspeed.length()) * wind.x.splat(self.wind_drag)
    }
}

/// The law on one surface, through one step.
#[derive(Clone, Copy)]
pub struct Rolling<L: Lane> {
    pub sliding: L::Mask,
    pub brakes: Brakes<L>,
    pub drag: Drag<L>,
    /// In a slide, the part of its roll that resistance takes from the ball per second and unit of load. Else 0.
    resistance: L,
}

impl<L: Lane> Rolling<L> {
    /// For a step that starts at this `roll` speed. `resisted` is from [`resistance_in_slide`].
    #[cfg_attr(native, inline(always))]
    pub fn new(sliding: L::Mask, brakes: Brakes<L>, drag: Drag<L>, roll: L, resisted: L) -> Self {
        // It fades below 1 ft/s, where the roll can turn round within a slide.
        let resistance = sliding.pick(brakes.roll * resisted / roll.floored(1.0), roll.zero());
        Self { sliding, brakes, drag, resistance }
    }

    /// How fast the roll and the slip change. `heading` is the direction of the one that friction slows.
    #[cfg_attr(native, inline(always))]
    pub fn rates(&self, roll: Vec3<L>, heading: Vec3<L>, downhill: Vec3<L>, load: L) -> (Vec3<L>, Vec3<L>) {
        let friction = Friction::new(self.sliding, downhill, load, &self.brakes);
        let braked = friction.drive - heading * friction.brake;
        let undragged = self.sliding.pick(downhill * load.constant(5.0 / 7.0), braked);
        (undragged - roll * self.fade(roll.length(), load), self.sliding.pick(braked, braked.zeroed()))
    }

    /// [`Self::rates`] on level ground, where the roll and the slip only shorten.
    #[cfg_attr(native, inline(always))]
    pub fn level_rates(&self, roll: L, load: L) -> (L, L) {
        let zero = roll.zero();
        let braked = -Friction::new(self.sliding, Vec3::new(zero, zero, zero), load, &self.brakes).brake;
        (self.sliding.pick(zero, braked) - roll * self.fade(roll, load), self.sliding.pick(braked, zero))
    }

    #[inline(always)]
    fn fade(&self, roll: L, load: L) -> L {
        (self.drag.turf * roll + self.resistance * load) + self.drag.air_rate(roll)
    }
}

/// What is left of a `twist`, in rad/s, after a normal `impulse` in ft/s.
#[inline(always)]
pub fn pivoted<L: Lane>(twist: L, brakes: &Brakes<L>, impulse: L, radius: f32) -> L {
    let most = brakes.twist * impulse * (1.0 / radius);
    twist - twist.min(most).max(-most)
}
