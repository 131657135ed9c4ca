//! Drag, lift and spin decay that are smooth in speed and spin, fitted to launch monitors.
//!
//! With R = Re ÷ 100,000 and S = surface speed ÷ airspeed:
//!
//! ```text
//! Cd = base + spin_drag·S/(1 + spin_drag_knee·S) + crisis/(1 + (R/crisis_reynolds)⁸)
//!      + speed_drag·R/(1 + R/4) + 0.071/(1 + (S/0.02)⁴)
//! Cl = lift·S/(1 + lift_knee·S) + early_lift·S/(1 + 200·S)
//! ```

use super::aero::{Airflow, Medium};
use crate::math::{Lane, Vec3};

/// Keeps a ball without spin at a real ball's drag. The data have no such shots, so it is not fitted.
const KNUCKLE: f32 = 0.071;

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
    pub lift: f32,
    pub lift_knee: f32,
    pub early_lift: f32,
    /// The spin lost per radius flown in air of 1.2 kg/m³, as a fraction.
    pub decay: f32,
}

impl FittedAero {
    /// From `examples/refit`.
    pub const FIT: Self = Self {
        base: 0.089,
        spin_drag: 1.378,
        spin_drag_knee: 2.859,
        crisis: 0.0425,
        crisis_reynolds: 0.70,
        speed_drag: 0.0298,
        lift: 2.474,
        lift_knee: 4.586,
        early_lift: 1.787,
        decay: 2e-5,
    };

    #[inline(always)]
    pub(crate) fn acceleration<L: Lane>(&self, medium: &Medium, flow: &Airflow<L>) -> Vec3<L> {
        // S is never formed, so no division waits on another. The tiny term keeps a still ball from 0/0.
        let square = flow.velocity.squared() + 1e-6;
        let speed = square.sqrt();
        let surface_speed = flow.spin_rate * medium.radius;

        let crisis_scale = medium.reynolds_per_speed / self.crisis_reynolds;
        let crisis_square = square * (crisis_scale * crisis_scale);
        let crisis_fourth = crisis_square * crisis_square;
        let crisis = speed.splat(self.crisis) / (crisis_fourth * crisis_fourth + 1.0);
        let knuckle_square = surface_speed * surface_speed * (1.0 / (0.02 * 0.02));
        let knuckle = square * square * KNUCKLE / (square * square + knuckle_square * knuckle_square);
        let spin_drag = surface_speed * self.spin_drag / (speed + surface_speed * self.spin_drag_knee);
        let speed_drag = speed * (4.0 * self.speed_drag) / (speed + 4.0 / medium.reynolds_per_speed);
        let drag = (crisis + knuckle + self.base) + (spin_drag + speed_drag);

        let (main, early) = (speed + surface_speed * self.lift_knee, speed + surface_speed * 200.0);
        let lift_per_surface_speed = (early * self.lift + main * self.early_lift) / (main * early);

        let along = flow.velocity * (speed * -medium.drag);
        let across = flow.spin.cross(flow.velocity) * (speed * (medium.lift * medium.radius));
        along * drag + across * lift_per_surface_speed
    }

    #[inline(always)]
    pub(crate) fn spin_decay<L: Lane>(&self, medium: &Medium, flow: &Airflow<L>) -> L {
        (flow.velocity.squared() + 1e-6).sqrt() * (self.decay / 1.2 * medium.density / medium.decay_length)
    }
}
