//! What every aerodynamic law is given: the air and the ball, and how they meet.

use crate::data::units::MPH;
use crate::math::Vec3;

/// Factors on a built-in law's drag coefficient, lift coefficient and spin decay time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AeroScales {
    pub drag: f32,
    pub lift: f32,
    pub spin_decay: f32,
}

impl AeroScales {
    pub const NONE: Self = Self { drag: 1.0, lift: 1.0, spin_decay: 1.0 };
}

/// What the laws need to know of the air and the ball, with the scales multiplied in.
#[derive(Clone, Copy, Debug)]
pub struct Medium {
    /// 1/ft.
    pub drag: f32,
    /// 1/ft.
    pub lift: f32,
    /// Feet.
    pub radius: f32,
    /// The Reynolds number ÷ 100,000 at 1 ft/s.
    pub reynolds_per_speed: f32,
    /// 1 ÷ (the ball's radius × the scale on the spin decay time), in 1/ft.
    pub decay: f32,
    /// kg/m³.
    pub density: f32,
}

impl Medium {
    #[cfg_attr(native, inline(always))]
    pub fn new(c0: f32, re100: f32, radius: f32, density: f32, scales: AeroScales) -> Self {
        Self {
            drag: c0 * scales.drag,
            lift: c0 * scales.lift,
            radius,
            reynolds_per_speed: re100 / (100.0 * MPH * 1e5),
            decay: 1.0 / (radius * scales.spin_decay),
            density,
        }
    }
}

/// The ball as the air meets it.
#[derive(Clone, Copy)]
pub struct Airflow<L> {
    /// Through the air, in ft/s.
    pub velocity: Vec3<L>,
    /// rad/s.
    pub spin: Vec3<L>,
    /// The length of `spin`.
    pub spin_rate: L,
}
