//! What a step asks of the air: the acceleration and the decay of spin, by a built-in law or a host's model.

use super::stepper::{Ball, Stepper};
use crate::data::error::{Error, Result};
use crate::data::launch::BallState;
use crate::law::NEGLIGIBLE;
use crate::law::libgolf_aero::{self, Regime};
use crate::law::medium::Airflow;
use crate::math::{Lane, Lanes, Mask, Vec3};
use crate::solver::Scene;
use crate::solver::stops::{Stop, Stops};

impl<const PLAIN: bool, const OWN_LAWS: bool> Stepper<'_, '_, PLAIN, OWN_LAWS> {
    /// The acceleration, gravity included.
    #[inline(always)]
    pub(super) fn field<L: Lane>(&mut self, state: &BallState<L>) -> Vec3<L> {
        self.field_in(&regime(self.scene, state, state.spin_vector.length()), state)
    }

    #[cfg_attr(native, inline(always))]
    pub(super) fn field_in<L: Lane>(&mut self, regime: &Regime<L>, state: &BallState<L>) -> Vec3<L> {
        let (scene, state, spin_rate) = (self.scene, *state, regime.spin_rate);
        let aerodynamic = match self.models::<L>().aero {
            _ if OWN_LAWS => {
                libgolf_aero::acceleration_in(regime, &scene.aero.medium, &airflow(scene, &state, spin_rate))
            }
            None => scene.aero.acceleration(&airflow(scene, &state, spin_rate)),
            Some(model) => {
                let (state, mut answer) = (state.lane(0), Vec3::ZERO);
                self.stops.each(
                    self.active & 1,
                    #[inline(always)]
                    |_| {
                        self.query.set_ball(scene, &state, wind(scene, state.position.z))?;
                        Ok(self.query.acceleration(model, &mut answer)?)
                    },
                );
                Vec3::spread(spin_rate, answer)
            }
        };
        with_gravity(scene, aerodynamic)
    }

    #[cfg_attr(native, inline(always))]
    pub(super) fn spin_decay<L: Lane>(&mut self, ball: &Ball<L>) -> L {
        let (scene, state) = (self.scene, ball.state);
        let moving = !ball.speed.below(NEGLIGIBLE);
        let decay = match self.models::<L>().aero {
            _ if OWN_LAWS => libgolf_aero::spin_decay(&scene.aero.medium, ball.speed),
            None => scene.aero.spin_decay(&airflow(scene, &state, state.spin_vector.length()), ball.speed),
            Some(model) => self.stops.gather(
                self.active & moving.bits(),
                ball.spin_decay,
                #[cfg_attr(native, inline(always))]
                |lane| {
                    let state = state.lane(lane);
                    if self.query_is_current {
                        self.query.set_time(scene, state.current_time);
                    } else {
                        self.query.set_ball(scene, &state, wind(scene, state.position.z))?;
                    }
                    Ok(1.0 / self.query.tau(model)?)
                },
            ),
        };
        if (!moving).any() {
            std::hint::cold_path();
            moving.pick(decay, decay.constant(1e-6))
        } else {
            decay
        }
    }
}

#[inline(always)]
pub fn is_calm(scene: &Scene<'_>) -> bool {
    scene.air.wind.x.to_bits() | scene.air.wind.y.to_bits() == 0
}

#[inline(always)]
fn with_gravity<L: Lane>(scene: &Scene<'_>, aerodynamic: Vec3<L>) -> Vec3<L> {
    aerodynamic.with_z(aerodynamic.z - scene.gravity)
}

#[inline(always)]
pub fn wind<L: Lane>(scene: &Scene<'_>, z: L) -> Vec3<L> {
    let (wind, blowing) = (Vec3::spread(z, scene.air.wind), z.splat(scene.air.wind_height).le(z));
    Vec3::new(blowing.pick(wind.x, z.zero()), blowing.pick(wind.y, z.zero()), z.zero())
}

#[cfg_attr(native, inline(always))]
fn airflow<L: Lane>(scene: &Scene<'_>, state: &BallState<L>, spin_rate: L) -> Airflow<L> {
    let mut velocity = state.velocity;
    // One ball waits on this subtraction, so it is worth a branch.
    if !is_calm(scene) {
        velocity = velocity - wind(scene, state.position.z);
    }
    Airflow { velocity, spin: state.spin_vector, spin_rate }
}

#[inline(always)]
pub fn regime<L: Lane>(scene: &Scene<'_>, state: &BallState<L>, spin_rate: L) -> Regime<L> {
    Regime::of(&scene.aero.medium, &airflow(scene, state, spin_rate))
}

/// The field, as a host's integrator samples it.
pub fn sample_field(scene: &Scene<'_>, state: &BallState) -> Result<Vec3, Error> {
    let mut slots = [None];
    let mut stops = Stops::new(&mut slots);
    let acceleration = match scene.models.aero {
        None => with_gravity(scene, scene.aero.acceleration(&airflow(scene, state, state.spin_vector.length()))),
        Some(_) => Stepper::<false>::new(scene, &mut stops, 1).field(state),
    };
    match stops.take_stop(0) {
        Some(Stop::Failed(error)) => Err(error),
        _ if !acceleration.is_finite() => Err(Error::OVERFLOW),
        _ => Ok(acceleration),
    }
}
