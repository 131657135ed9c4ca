//! The air's forces on a flying ball, through one step.

use super::ball::Ball;
use crate::data::error::{Error, Result, positive};
use crate::data::launch::BallState;
use crate::data::model::AerodynamicModel;
use crate::law::aero::Airflow;
use crate::math::{Lane, Lanes, Mask, Vec3, lanes};
use crate::solver::Scene;
use crate::solver::stops::Stops;

/// What the air does to a ball.
#[derive(Clone, Copy)]
pub struct Forces<L> {
    pub acceleration: Vec3<L>,
    pub spin_decay: L,
}
lanes!(Forces { acceleration, spin_decay });

/// The air over one step. The spin keeps its axis, so a step integrates only the velocity and the part of it kept.
pub struct Airspace<'s, L: Lane> {
    pub scene: &'s Scene<'s>,
    pub ball: &'s Ball<L>,
    /// The lanes that are above the wind height, and the steady wind in each lane.
    pub in_wind: L::Mask,
    pub wind: Vec3<L>,
    pub lanes: L::Mask,
}

impl<L: Lane> Airspace<'_, L> {
    #[inline(always)]
    fn flow(&self, velocity: Vec3<L>, wind: Vec3<L>, spin_kept: L) -> Airflow<L> {
        Airflow {
            velocity: velocity - wind,
            spin: self.ball.spin * spin_kept,
            spin_rate: self.ball.spin_rate * spin_kept,
        }
    }

    /// By the fitted law, in a steady wind.
    #[inline(always)]
    pub fn fitted(&self, velocity: Vec3<L>, spin_kept: L) -> Forces<L> {
        let (aero, flow) = (self.scene.aero, self.flow(velocity, self.wind, spin_kept));
        Forces { acceleration: aero.fitted.acceleration(&flow), spin_decay: aero.fitted.spin_decay(&flow) }
    }

    /// By whatever law, model and wind the scene has, `elapsed` seconds into the step.
    #[inline(always)]
    pub fn any(&self, stops: &mut Stops<'_>, elapsed: L, velocity: Vec3<L>, spin_kept: L) -> Forces<L> {
        elapsed.isolate(
            #[inline(always)]
            || {
                let (scene, ball) = (self.scene, self.ball);
                let position = ball.position + (ball.velocity + velocity) * (elapsed * 0.5);
                let mut wind = self.wind;
                if let Some(profile) = scene.wind {
                    wind = self.in_wind.pick(profile.at(scene.air.wind, position.z, ball.time + elapsed), wind);
                }
                let flow = self.flow(velocity, wind, spin_kept);
                let Some(model) = scene.models.aero else {
                    return Forces {
                        acceleration: scene.aero.acceleration(&flow),
                        spin_decay: scene.aero.spin_decay(&flow, velocity.length()),
                    };
                };
                let state = BallState {
                    position: ball.origin + position,
                    velocity,
                    acceleration: velocity.zeroed(),
                    current_time: ball.time + elapsed,
                    spin_vector: flow.spin,
                };
                let none = Forces { acceleration: velocity.zeroed(), spin_decay: elapsed.zero() };
                stops.gather(self.lanes.bits(), none, |lane| {
                    Ok(ask_host(scene, model, &state.lane(lane), wind.lane(lane))?)
                })
            },
        )
    }
}

fn ask_host(scene: &Scene<'_>, model: &dyn AerodynamicModel, state: &BallState, wind: Vec3) -> Result<Forces<f32>> {
    let (acceleration, tau) = scene.ask_forces(model, state, wind)?;
    // As in libgolf, a still ball keeps its spin without asking: τ is often a length ÷ the speed.
    let tau = tau.unwrap_or(1e6);
    positive("computeSpinDecayTau's result", tau).map_err(Error::blaming_host)?;
    // A faster decay would only force tiny steps.
    Ok(Forces { acceleration, spin_decay: (1.0 / tau).min(200.0) })
}
