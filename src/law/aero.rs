//! The built-in aerodynamic laws, and what they share.

use super::air::Air;
use super::fitted_aero::{FittedAero, FittedLaw};
use super::libgolf_aero;
use super::medium::{AeroScales, Airflow, Medium};
use crate::data::model::AerodynamicState;
use crate::math::{Lane, Vec3};

/// A built-in aerodynamic law.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AeroLaw {
    /// libgolf's.
    Libgolf,
    /// Smooth, and fitted to launch monitors.
    Fitted,
    /// A vacuum.
    None,
    /// The fitted law's form, with constants for a tour ball tracked by radar.
    Tour,
}

impl AeroLaw {
    /// For the fitted form. A law of another form does not use them.
    #[inline(always)]
    fn constants(self) -> &'static FittedAero {
        if self == Self::Tour { &FittedAero::TOUR } else { &FittedAero::FIT }
    }
}

/// A built-in law, ready to run.
#[derive(Clone, Copy, Debug)]
pub struct BuiltInAero {
    pub law: AeroLaw,
    pub medium: Medium,
    pub fitted: FittedLaw,
}

// All is inlined, so that a direct call of one law works out only the numbers that it uses.
impl BuiltInAero {
    #[inline(always)]
    pub fn new(law: AeroLaw, air: &Air, scales: AeroScales) -> Self {
        let medium = Medium::new(air.c0, air.re100, air.ball_radius, air.density_kg_per_m3, scales);
        Self { law, medium, fitted: law.constants().in_medium(&medium) }
    }

    /// For a direct call, with all that it needs in the snapshot.
    #[cfg_attr(native, inline(always))]
    pub fn for_state(law: AeroLaw, state: &AerodynamicState, scales: AeroScales) -> (Self, Airflow<f32>) {
        let medium = Medium::new(state.c0, state.re100, state.ball_radius, state.air_density_kg_per_m3, scales);
        let flow = Airflow {
            velocity: state.velocity - state.wind_velocity,
            spin: state.spin_vector,
            spin_rate: state.spin_vector.length(),
        };
        (Self { law, medium, fitted: law.constants().in_medium(&medium) }, flow)
    }

    /// Whether the law has the fitted form, which `fitted` then evaluates.
    #[inline(always)]
    pub fn is_fitted(&self) -> bool {
        matches!(self.law, AeroLaw::Fitted | AeroLaw::Tour)
    }

    /// The spin decay time in seconds, which is finite so that a host's model can pass it on.
    #[inline(always)]
    pub fn tau(&self, flow: &Airflow<f32>, over_ground: Vec3) -> f32 {
        (1.0 / self.spin_decay(flow, over_ground.length())).clamp(f32::MIN, f32::MAX)
    }

    /// In ft/s², without gravity.
    #[cfg_attr(native, inline(always))]
    pub fn acceleration<L: Lane>(&self, flow: &Airflow<L>) -> Vec3<L> {
        match self.law {
            AeroLaw::Libgolf => libgolf_aero::acceleration(&self.medium, flow),
            AeroLaw::Fitted | AeroLaw::Tour => self.fitted.acceleration(flow),
            AeroLaw::None => flow.velocity.zeroed(),
        }
    }

    /// The part of its spin that the ball loses per second: 1/τ.
    #[cfg_attr(native, inline(always))]
    pub fn spin_decay<L: Lane>(&self, flow: &Airflow<L>, ground_speed: L) -> L {
        match self.law {
            AeroLaw::Libgolf => libgolf_aero::spin_decay(&self.medium, ground_speed),
            AeroLaw::Fitted | AeroLaw::Tour => self.fitted.spin_decay(flow),
            AeroLaw::None => flow.spin_rate.zero(),
        }
    }
}
