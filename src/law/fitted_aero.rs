//! Drag, lift and spin decay that are smooth in speed and spin, fitted to launch monitors or to tour radar.
//!
//! With R = Re ÷ 100,000 and S = surface speed ÷ airspeed:
//!
//! ```text
//! Cd = base + spin_drag·S/(1 + spin_drag_knee·S) + crisis/(1 + (R/crisis_reynolds)⁸)
//!      + speed_drag·Q/(1 + Q/4) + 0.071/(1 + (S/0.02)⁴),  Q = min(R, reynolds_cap)
//! Cl = lift·S/(1 + lift_knee·S) + early_lift·S/(1 + 200·S)
//! ```

use super::medium::{Airflow, Medium};
use crate::math::quad::{Quad, Triple};
use crate::math::{Lane, Vec3};

/// Keeps a ball without spin at a real ball's drag. The data have no such shots, so it is not fitted.
const KNUCKLE: f32 = 0.071;
/// The early lift is half there at a spin factor of 1 ÷ this.
const EARLY_LIFT_KNEE: f32 = 200.0;
/// The spin decay that Smits and Smith measured in a wind tunnel.
const MEASURED_DECAY: f32 = 2.0e-5;

/// The fitted numbers, named as in the module's formulas.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the formulas define them")]
pub struct FittedAero {
    pub base: f32,
    pub spin_drag: f32,
    pub spin_drag_knee: f32,
    pub crisis: f32,
    pub crisis_reynolds: f32,
    pub speed_drag: f32,
    pub reynolds_cap: f32,
    pub lift: f32,
    pub lift_knee: f32,
    pub early_lift: f32,
    /// The spin lost per radius flown in air of 1.2 kg/m³, as a fraction.
    pub decay: f32,
}

impl FittedAero {
    /// For launch monitors.
    pub const FIT: Self = Self {
        base: 0.0948,
        spin_drag: 1.304,
        spin_drag_knee: 2.857,
        crisis: 0.0429,
        crisis_reynolds: 0.7209,
        speed_drag: 0.03041,
        reynolds_cap: f32::INFINITY,
        lift: 2.547,
        lift_knee: 5.025,
        early_lift: 2.093,
        decay: MEASURED_DECAY,
    };

    /// For a tour ball. The cap is where the radar's data end.
    pub const TOUR: Self = Self {
        base: 0.02857,
        spin_drag: 0.7615,
        spin_drag_knee: 1.042,
        crisis: 0.06873,
        crisis_reynolds: 1.07,
        speed_drag: 0.1214,
        reynolds_cap: 2.0,
        lift: 1.902,
        lift_knee: 3.486,
        early_lift: 8.565,
        decay: MEASURED_DECAY,
    };

    #[cfg_attr(native, inline(always))]
    pub(crate) fn in_medium(&self, medium: &Medium) -> FittedLaw {
        let Medium { drag, lift, radius, reynolds_per_speed, .. } = *medium;
        let (crisis_per_speed, knuckle_per_spin) = (reynolds_per_speed * (1.0 / self.crisis_reynolds), radius * 50.0);
        let speed_per_reynolds = 1.0 / reynolds_per_speed;
        let crisis_per_square = crisis_per_speed * crisis_per_speed;
        // Q/(1 + Q/4) is 4 − 16/(Q + 4), which takes one operation fewer; the 4 joins the base.
        FittedLaw {
            base: -drag * (self.base + 4.0 * self.speed_drag),
            spin_drag: -drag * self.spin_drag * radius,
            spin_drag_knee: self.spin_drag_knee * radius,
            crisis: -drag * self.crisis,
            crisis_scale: crisis_per_square * crisis_per_square,
            speed_drag: drag * 16.0 * self.speed_drag * speed_per_reynolds,
            speed_drag_knee: 4.0 * speed_per_reynolds,
            speed_cap: self.reynolds_cap * speed_per_reynolds,
            knuckle: -drag * KNUCKLE,
            knuckle_scale: knuckle_per_spin * knuckle_per_spin,
            lift_by_speed: lift * radius * (self.lift + self.early_lift),
            lift_by_spin: lift * radius * radius * (self.lift * EARLY_LIFT_KNEE + self.early_lift * self.lift_knee),
            lift_knee: self.lift_knee * radius,
            early_lift_knee: EARLY_LIFT_KNEE * radius,
            decay: self.decay / 1.2 * medium.density * medium.decay,
        }
    }
}

/// The same numbers with the air and the ball multiplied in, so that they apply to ft/s and rad/s.
#[derive(Clone, Copy, Debug)]
pub struct FittedLaw {
    base: f32,
    spin_drag: f32,
    spin_drag_knee: f32,
    crisis: f32,
    crisis_scale: f32,
    speed_drag: f32,
    speed_drag_knee: f32,
    speed_cap: f32,
    knuckle: f32,
    knuckle_scale: f32,
    /// The two terms of the lift share one division. These are its numerator's.
    lift_by_speed: f32,
    lift_by_spin: f32,
    lift_knee: f32,
    early_lift_knee: f32,
    decay: f32,
}

/// The tiny term keeps a still ball from 0/0.
#[inline(always)]
fn airspeed_squared<L: Lane>(velocity: Triple<L>) -> L {
    let Quad([x, y, z, _]) = velocity * velocity;
    (x + y) + (z + 1e-6)
}

impl FittedLaw {
    /// The airspeed at which the drag has a kink, in ft/s.
    #[inline(always)]
    pub fn kink(&self) -> Option<f32> {
        (self.speed_cap < f32::INFINITY).then_some(self.speed_cap)
    }

    #[inline(always)]
    pub fn acceleration<L: Lane>(&self, flow: &Airflow<L>) -> Vec3<L> {
        self.rates(Quad::joining(flow.velocity, flow.spin_rate.one()), (Triple::of(flow.spin), flow.spin_rate)).vector()
    }

    /// The part of its spin that the ball loses per second.
    #[inline(always)]
    pub fn spin_decay<L: Lane>(&self, flow: &Airflow<L>) -> L {
        airspeed_squared(Triple::of(flow.velocity)).sqrt() * self.decay
    }

    /// How fast the air changes a ball's `motion`: its velocity through the air, and the part that is left of a spin
    /// with this vector and length.
    #[cfg_attr(native, inline(always))]
    pub fn rates<L: Lane>(&self, motion: Quad<L>, (whole_spin, whole_rate): (Triple<L>, L)) -> Quad<L> {
        let (velocity, kept) = (motion.triple(), motion.0[3]);
        // S is never formed, so no division waits on another.
        let (square, spin) = (airspeed_squared(velocity), whole_rate * kept);
        let (speed, fourth) = (square.sqrt(), square * square);

        let crisis_fourth = fourth * self.crisis_scale;
        let crisis = speed.splat(self.crisis) / (crisis_fourth * crisis_fourth + 1.0);
        let knuckle_square = spin * spin * self.knuckle_scale;
        let knuckle = fourth * self.knuckle / (fourth + knuckle_square * knuckle_square);
        let spin_drag = spin * self.spin_drag / (speed + spin * self.spin_drag_knee);
        let speed_drag = speed.splat(self.speed_drag) / (speed.min(speed.splat(self.speed_cap)) + self.speed_drag_knee);
        let drag = crisis + knuckle + self.base + spin_drag + speed_drag;

        let (main, early) = (speed + spin * self.lift_knee, speed + spin * self.early_lift_knee);
        let lift = (speed * self.lift_by_speed + spin * self.lift_by_spin) * (kept * speed) / (main * early);
        let slowing = motion * Quad::all(speed) * Quad([drag, drag, drag, speed.splat(-self.decay)]);
        slowing.plus_cross(whole_spin, velocity, lift)
    }
}
