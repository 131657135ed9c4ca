//! The air's forces on a flying ball, through one step.

use super::ball::Ball;
use crate::data::error::{Error, Result, positive};
use crate::data::launch::BallState;
use crate::data::model::AerodynamicModel;
use crate::law::aero::Airflow;
use crate::math::quad::{Quad, Triple};
use crate::math::{Lane, Lanes, Mask, Real, Vec3};
use crate::solver::Scene;
use crate::solver::host::AeroQuery;
use crate::solver::stops::Stops;

/// The air over one step. The spin keeps its axis, so a step integrates only the ball's *motion*: its velocity through
/// the steady wind, and the part of its spin that it has kept.
pub struct Airspace<'s, L: Lane> {
    pub scene: &'s Scene<'s>,
    pub ball: &'s Ball<L>,
    /// The lanes that are above the wind height, and the steady wind in each lane.
    pub in_wind: L::Mask,
    pub wind: Vec3<L>,
    /// The length of the ball's spin at the start.
    pub spin_rate: L,
    pub lanes: L::Mask,
}

impl<L: Lane> Airspace<'_, L> {
    /// How fast the air changes the `motion`, `elapsed` seconds into the step. It is `USUAL` to have the fitted law
    /// in a steady wind.
    #[inline(always)]
    pub fn rates<const USUAL: bool>(&self, stops: &mut Stops<'_>, elapsed: L, motion: Quad<L>) -> Quad<L> {
        if USUAL {
            return self.scene.aero.fitted.rates(motion, (Triple::of(self.ball.spin), self.spin_rate));
        }
        elapsed.isolate(
            #[inline(always)]
            || self.any_rates(stops, elapsed, motion),
        )
    }

    /// By whatever law, model and wind the scene has.
    #[inline(always)]
    fn any_rates(&self, stops: &mut Stops<'_>, elapsed: L, motion: Quad<L>) -> Quad<L> {
        let (scene, ball, kept) = (self.scene, self.ball, motion.0[3]);
        let (velocity, mut airspeed, mut wind) = (motion.vector() + self.wind, motion.vector(), self.wind);
        let position = ball.position + (ball.velocity + velocity) * (elapsed * 0.5);
        if let Some(profile) = scene.wind {
            wind = self.in_wind.pick(profile.at(scene.air.wind, position.z, ball.time + elapsed), wind);
            airspeed = velocity - wind;
        }
        let Some(model) = scene.models.aero else {
            if scene.aero.is_fitted() {
                return scene.aero.fitted.rates(Quad::joining(airspeed, kept), (Triple::of(ball.spin), self.spin_rate));
            }
            let flow = Airflow { velocity: airspeed, spin: ball.spin * kept, spin_rate: self.spin_rate * kept };
            return Quad::joining(
                scene.aero.acceleration(&flow),
                -scene.aero.spin_decay(&flow, velocity.length()) * kept,
            );
        };
        let state = BallState {
            position: ball.origin + position,
            velocity,
            acceleration: velocity.zeroed(),
            current_time: ball.time + elapsed,
            spin_vector: ball.spin * kept,
        };
        let mut forces = Quad::all(kept.zero());
        stops.each(self.lanes.bits(), |lane| {
            let (state, mut query) = (state.lane(lane), AeroQuery::new(scene));
            query.set_ball(scene, &state, wind.lane(lane))?;
            let mut acceleration = Vec3::ZERO;
            query.acceleration(model, &mut acceleration)?;
            forces.set_lane(lane, Quad::joining(acceleration, spin_decay(&query, model, state.velocity)?));
            Ok(())
        });
        forces * Quad([kept.one(), kept.one(), kept.one(), -kept])
    }
}

/// The part of its spin that a host's model takes from the ball per second.
#[inline(always)]
fn spin_decay(query: &AeroQuery, model: &dyn AerodynamicModel, velocity: Vec3) -> Result<f32> {
    // As in libgolf, a still ball keeps its spin without asking: τ is often a length ÷ the speed.
    let tau = if velocity.squared() < 1e-4 { 1e6 } else { query.tau(model)? };
    positive("computeSpinDecayTau's result", tau).map_err(Error::blaming_host)?;
    // A faster decay would only force tiny steps.
    Ok((1.0 / tau).capped(200.0))
}
