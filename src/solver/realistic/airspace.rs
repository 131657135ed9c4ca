//! The air's forces on a flying ball, through one step.

use super::ball::Ball;
use crate::data::error::{Error, Result, positive};
use crate::data::launch::BallState;
use crate::data::model::AerodynamicModel;
use crate::geometry::probe;
use crate::law::medium::Airflow;
use crate::law::wind::Wind;
use crate::math::quad::{Quad, Triple};
use crate::math::{Lane, Lanes, Mask, Real, Vec3};
use crate::solver::Scene;
use crate::solver::host::AeroQuery;
use crate::solver::stops::{Stops, for_one_ball};

/// In 1/s. A host's model may ask for more, but that would only force tiny steps.
const FASTEST_SPIN_DECAY: f64 = 200.0;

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
    /// For shear: the z of the ground under the ball at the start, and how fast that rises.
    pub ground: [L; 2],
    pub lanes: L::Mask,
}

impl<L: Lane> Airspace<'_, L> {
    /// How fast the air changes the `motion`, `elapsed` seconds into the step. It is `USUAL` to have the fitted law
    /// in a steady wind.
    #[cfg_attr(native, inline(always))]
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
    #[cfg_attr(native, inline(always))]
    fn any_rates(&self, stops: &mut Stops<'_>, elapsed: L, motion: Quad<L>) -> Quad<L> {
        let (scene, ball, kept) = (self.scene, self.ball, motion.0[3]);
        let (velocity, mut airspeed, mut wind) = (motion.vector() + self.wind, motion.vector(), self.wind);
        let position = ball.position + (ball.velocity + velocity) * (elapsed * 0.5);
        if let Some(profile) = scene.wind {
            wind = self.in_wind.pick(
                profile.at(
                    scene.air.wind,
                    position.z - (self.ground[0] + self.ground[1] * elapsed),
                    ball.time + elapsed,
                ),
                wind,
            );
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

/// Exactly at the wind height, a ball is on the side that it is heading for.
#[inline(always)]
pub fn is_in_wind<L: Lane>(scene: &Scene<'_>, ball: &Ball<L>) -> L::Mask {
    let above = ball.position.z - scene.air.wind_height;
    above.above(0.0) | (above.at_least(0.0) & ball.velocity.z.above(0.0))
}

/// The lanes that are above the wind height, and the steady wind in each lane.
#[cfg_attr(native, inline(always))]
pub fn steady_wind<L: Lane>(scene: &Scene<'_>, ball: &Ball<L>) -> (L::Mask, Vec3<L>) {
    let wind = Vec3::spread(ball.time, scene.air.wind);
    if !scene.has_wind_layer() {
        return (ball.time.mask(u32::MAX), wind);
    }
    let in_wind = is_in_wind(scene, ball);
    (in_wind, in_wind.pick(wind, wind.zeroed()))
}

/// What a ball on the ground feels of the wind. `None` if it feels none.
#[cfg_attr(native, inline(always))]
pub fn ground_wind<L: Lane>(scene: &Scene<'_>, ball: &Ball<L>) -> Option<Vec3<L>> {
    if !scene.is_windy() || scene.ground_air.wind_drag == 0.0 || scene.models.roll.is_some() {
        return None;
    }
    let wind = ball.time.isolate(
        #[inline(always)]
        || Wind::on_the_ground(scene.wind, scene.air.wind, ball.time),
    );
    Some(if scene.has_wind_layer() { is_in_wind(scene, ball).pick(wind, wind.zeroed()) } else { wind })
}

/// Where the wind has shear, the z of the ground under each of `lanes`, if it goes straight on for these `seconds`.
#[inline(never)]
pub fn ground_ahead<L: Lane>(
    scene: &Scene<'_>,
    ball: &Ball<L>,
    stops: &mut Stops<'_>,
    lanes: u32,
    [seconds, otherwise]: &[L; 2],
) -> L {
    if scene.is_open_range() || !scene.wind.is_some_and(Wind::has_shear) {
        return *otherwise;
    }
    stops.gather(lanes, *otherwise, |lane| {
        let (from, seconds) = (ball.position.lane(lane), seconds.lane(lane));
        let ahead = from + ball.velocity.lane(lane) * seconds;
        let course = scene.course(ball.origin.lane(lane));
        let ground =
            probe::ground_under(&course, ahead.with_z(Real::max(ahead.z, from.z)), ball.time.lane(lane) + seconds)?;
        Ok(ground.unwrap_or(otherwise.lane(lane)))
    })
}

/// For one ball as it is now: the air's acceleration, and the part of itself by which the spin changes per second.
pub fn air_forces(scene: &Scene<'_>, ball: &Ball<f32>) -> Result<(Vec3, f32)> {
    for_one_ball(|stops| {
        let ((in_wind, wind), ground) = (steady_wind(scene, ball), ground_ahead(scene, ball, stops, 1, &[0.0; 2]));
        let air =
            Airspace { scene, ball, in_wind, wind, spin_rate: ball.spin.length(), ground: [ground, 0.0], lanes: true };
        let forces = air.rates::<false>(stops, 0.0, Quad::joining(ball.velocity - wind, 1.0));
        (forces.vector(), forces.0[3])
    })
}

/// The part of its spin that a host's model takes from the ball per second.
#[cfg_attr(native, inline(always))]
fn spin_decay(query: &AeroQuery, model: &dyn AerodynamicModel, velocity: Vec3) -> Result<f32> {
    // As in libgolf, a still ball keeps its spin without asking: τ is often a length ÷ the speed.
    let tau = if velocity.squared() < 1e-4 { 1e6 } else { query.tau(model)? };
    positive("computeSpinDecayTau's result", tau).map_err(Error::blaming_host)?;
    Ok((1.0 / tau).capped(FASTEST_SPIN_DECAY))
}
