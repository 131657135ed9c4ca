//! Calls to a host's models. A state that has overflowed is never passed on, and each answer is checked.

use super::Scene;
use super::stops::Stops;
use crate::data::bounce::{BounceResult, BounceState};
use crate::data::error::{Error, Result, finite, finite_vector};
use crate::data::launch::BallState;
use crate::data::model::{AerodynamicModel, AerodynamicState, BounceModel, RollModel, RollResult, RollState};
use crate::data::surface::GroundSurface;
use crate::math::{Lane, Lanes, Mask, Vec3};

/// Whether every part is finite. A finite sum proves it in half the work, and this runs several times a step.
#[cfg_attr(native, inline(always))]
fn all_finite<const N: usize>(vectors: [Vec3; N]) -> bool {
    let sum = vectors[1..].iter().fold(vectors[0], |sum, &vector| sum + vector);
    if !((sum.x + sum.y + sum.z) * 0.0).is_nan() {
        return true;
    }
    std::hint::cold_path();
    vectors.iter().fold(0.0, |poison, vector| poison + vector.poison()) == 0.0
}

/// Whether a state has not overflowed.
#[inline(always)]
pub(super) fn is_sound(ball: &BallState) -> bool {
    all_finite([ball.position, ball.velocity, ball.acceleration, ball.spin_vector]) && ball.current_time * 0.0 == 0.0
}

#[inline(always)]
fn sound_input<const N: usize>(vectors: [Vec3; N]) -> Result<()> {
    if all_finite(vectors) { Ok(()) } else { Err(Error::OVERFLOW) }
}

#[cfg_attr(native, inline(always))]
fn sound_answer<const N: usize>(names: &[&'static str; N], vectors: [Vec3; N]) -> Result<()> {
    #[cold]
    #[inline(never)]
    fn complaint(names: &[&'static str], vectors: &[Vec3]) -> Error {
        let mut checks = names.iter().zip(vectors).map(|(name, &vector)| finite_vector(name, vector));
        checks.find_map(Result::err).map_or(Error::OVERFLOW, Error::blaming_host)
    }
    if all_finite(vectors) { Ok(()) } else { Err(complaint(names, &{ vectors })) }
}

fn ask_bounce(model: &dyn BounceModel, state: &BounceState, surface: &GroundSurface) -> Result<BounceResult> {
    sound_input([state.velocity, state.spin_vector])?;
    let result = model.resolve_bounce(state, surface).map_err(Error::from_host("resolveBounce's status"))?;
    sound_answer(
        &["resolveBounce's newVelocity", "resolveBounce's newSpinVector"],
        [result.new_velocity, result.new_spin_vector],
    )?;
    Ok(result)
}

/// What a host's aerodynamic model is shown. It is kept between calls, since writing it costs as much as a simple model.
pub(super) struct AeroQuery(AerodynamicState);

impl AeroQuery {
    /// The scene's air, with no ball in it yet.
    #[cfg_attr(native, inline(always))]
    pub fn new(scene: &Scene<'_>) -> Self {
        let air = scene.air;
        Self(AerodynamicState {
            ball_radius: air.ball_radius,
            air_density_kg_per_m3: air.density_kg_per_m3,
            air_viscosity: air.viscosity,
            temp_kelvin: air.temp_kelvin,
            pressure_mm_hg: air.pressure_mm_hg,
            rel_humidity: air.rel_humidity,
            c0: air.c0,
            re100: air.re100,
            ..AerodynamicState::default()
        })
    }

    /// `ball` has an absolute position, and the solver's time.
    #[cfg_attr(native, inline(always))]
    pub fn set_ball(&mut self, scene: &Scene<'_>, ball: &BallState, wind: Vec3) -> Result<()> {
        let state = &mut self.0;
        (state.position, state.velocity) = (ball.position, ball.velocity);
        (state.spin_vector, state.wind_velocity) = (ball.spin_vector, wind);
        self.set_time(scene, ball.current_time);
        sound_input([ball.position, ball.velocity, ball.spin_vector])
    }

    #[inline(always)]
    pub fn set_time(&mut self, scene: &Scene<'_>, solver_time: f32) {
        self.0.current_time = scene.start_time + solver_time;
    }

    /// Not inside the `Result`, from which it would be copied in pieces that stall.
    #[cfg_attr(native, inline(always))]
    pub fn acceleration(&self, model: &dyn AerodynamicModel, out: &mut Vec3) -> Result<()> {
        match model.acceleration(&self.0) {
            Ok(Vec3 { x, y, z }) => *out = Vec3::new(x, y, z),
            Err(status) => return Err(Error::from_host("computeAcceleration's status")(status)),
        }
        sound_answer(&["computeAcceleration's result"], [*out])
    }

    #[cfg_attr(native, inline(always))]
    pub fn tau(&self, model: &dyn AerodynamicModel) -> Result<f32> {
        let tau = model.spin_decay_tau(&self.0).map_err(Error::from_host("computeSpinDecayTau's status"))?;
        finite("computeSpinDecayTau's result", tau).map_err(Error::blaming_host)?;
        Ok(tau)
    }
}

impl Scene<'_> {
    /// By the host's model if there is one, which sees only the lanes that are `bouncing`.
    #[cfg_attr(native, inline(always))]
    pub(super) fn bounce<L: Lane>(
        &self,
        state: &BounceState<L>,
        surface: &GroundSurface<L>,
        bouncing: L::Mask,
        stops: &mut Stops<'_>,
    ) -> BounceResult<L> {
        let Some(model) = self.models.bounce else { return self.bounce_law.apply(state, surface) };
        let unchanged = BounceResult { new_velocity: state.velocity, new_spin_vector: state.spin_vector };
        let (state, surface) = (*state, *surface);
        stops.gather(bouncing.bits(), unchanged, |lane| Ok(ask_bounce(model, &state.lane(lane), &surface.lane(lane))?))
    }

    /// `ball` has an absolute position.
    #[cfg_attr(native, inline(always))]
    pub(super) fn ask_roll(
        &self,
        model: &dyn RollModel,
        ball: &BallState,
        normal: Vec3,
        surface: &GroundSurface,
    ) -> Result<RollResult> {
        let BallState { position, velocity, spin_vector, .. } = *ball;
        sound_input([position, velocity, spin_vector])?;
        let (ball_radius, dt) = (self.air.ball_radius, self.dt);
        let state = RollState {
            position,
            velocity,
            spin_vector,
            surface_normal: normal,
            ball_radius,
            dt,
            terrain: &self.terrain,
        };
        let result = model.step(&state, surface).map_err(Error::from_host("the roll model's status"))?;
        sound_answer(
            &["the roll model's newPosition", "the roll model's newVelocity", "the roll model's newSpinVector"],
            [result.new_position, result.new_velocity, result.new_spin_vector],
        )?;
        Ok(result)
    }

    /// One step of the host's integrator. A failure of `field` counts even if the integrator ignores it.
    #[cfg_attr(native, inline(always))]
    pub(super) fn ask_integrator(
        &self,
        integrator: &dyn crate::data::model::Integrator,
        ball: &mut BallState,
        field: impl Fn(&BallState) -> Result<Vec3>,
    ) -> Result<()> {
        if !is_sound(ball) {
            return Err(Error::OVERFLOW);
        }
        let (failure, spin_vector) = (std::cell::Cell::new(None), ball.spin_vector);
        let sample = |at: &crate::data::model::IntegratorState| {
            let at = BallState {
                position: at.position,
                velocity: at.velocity,
                current_time: at.time - self.start_time,
                acceleration: Vec3::ZERO,
                spin_vector,
            };
            let acceleration = failure.get().map_or_else(|| field(&at), Err);
            acceleration.map_err(|error| {
                failure.set(Some(error));
                crate::data::error::ModelError::NESTED
            })
        };
        let given_time = self.start_time + ball.current_time;
        let mut moved = BallState { current_time: given_time, ..*ball };
        let status = integrator.step(&mut moved, self.dt, &sample);
        failure.get().map_or(Ok(()), Err)?;
        status.map_err(Error::from_host("the integrator's status"))?;
        sound_answer(
            &[
                "the integrator's position",
                "the integrator's velocity",
                "the integrator's acceleration",
                "the integrator's spinVector",
            ],
            [moved.position, moved.velocity, moved.acceleration, moved.spin_vector],
        )?;
        finite("the integrator's currentTime", moved.current_time).map_err(Error::blaming_host)?;
        *ball = BallState { current_time: ball.current_time + (moved.current_time - given_time), ..moved };
        Ok(())
    }
}
