//! One step of each phase, and the test for its end.

use super::forces::{regime, sample_field};
use super::ground::Spot;
use super::stepper::{Ball, Stepper};
use crate::data::bounce::BounceState;
use crate::data::launch::BallState;
use crate::geometry::terrain::TerrainKind;
use crate::law::aero::AeroLaw;
use crate::law::libgolf_aero::Regime;
use crate::law::libgolf_roll;
use crate::math::transcendental::exp;
use crate::math::{Lane, Lanes, Mask, Vec3, lanes};
use crate::solver::{Models, Physics, Scene};

/// A ball that is further above the ground, in feet, does not start to roll.
const HIGHEST_ROLL: f64 = 0.1;

/// In the order that a shot goes through them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Aerial,
    Bounce,
    Roll,
}

#[derive(Clone, Copy)]
struct Rolled<L> {
    state: BallState<L>,
    at_rest: L,
}
lanes!(Rolled { state, at_rest });

/// The bounce phase's end test.
#[inline(always)]
pub fn starts_rolling<L: Lane>(velocity: Vec3<L>, normal: Vec3<L>, above_ground: L) -> L::Mask {
    above_ground.at_most(HIGHEST_ROLL) & velocity.dot(normal).abs().below(1.0)
}

/// Whether a phase runs libgolf's own laws. A host's bounce model is called too seldom to count.
#[cfg_attr(native, inline(always))]
pub fn has_own_laws(scene: &Scene<'_>, phase: Phase) -> bool {
    let Models { aero, roll, integrator, .. } = scene.models;
    match phase {
        Phase::Aerial | Phase::Bounce => aero.is_none() && integrator.is_none() && scene.aero.law == AeroLaw::Libgolf,
        Phase::Roll => roll.is_none(),
    }
}

/// Whether it does so on flat ground with no paint.
#[inline(always)]
pub fn is_plain(scene: &Scene<'_>, phase: Phase) -> bool {
    matches!(scene.terrain.kind, TerrainKind::Flat(_)) && scene.terrain.paint.is_none() && has_own_laws(scene, phase)
}

/// These models are called at every step, so vectors would gain nothing. Only a lone ball's steps call them.
pub fn suits_vectors(scene: &Scene<'_>) -> bool {
    let Models { aero, roll, integrator, .. } = scene.models;
    aero.is_none() && roll.is_none() && integrator.is_none()
}

impl<const PLAIN: bool, const OWN_LAWS: bool> Stepper<'_, '_, PLAIN, OWN_LAWS> {
    #[cfg_attr(native, inline(always))]
    pub fn step<L: Lane>(&mut self, phase: Phase, ball: &mut Ball<L>) {
        // A match outside the halves keeps each phase in one piece.
        match phase {
            Phase::Aerial => self.whole_step(Phase::Aerial, ball),
            Phase::Bounce => self.whole_step(Phase::Bounce, ball),
            Phase::Roll => self.roll(ball),
        }
    }

    #[inline(always)]
    fn whole_step<L: Lane>(&mut self, phase: Phase, ball: &mut Ball<L>) {
        let regime = self.start_step(phase, ball);
        self.finish_step(phase, ball, &regime);
    }

    /// All of a step that comes before the air's forces, which a roll does not have.
    #[cfg_attr(native, inline(always))]
    pub fn start_step<L: Lane>(&mut self, phase: Phase, ball: &mut Ball<L>) -> Regime<L> {
        let spin_rate = match phase {
            Phase::Aerial => self.fly(ball),
            Phase::Bounce => {
                self.bounce(ball);
                ball.state.spin_vector.length()
            }
            Phase::Roll => {
                self.roll(ball);
                return Regime::spread(ball.speed, Regime::default());
            }
        };
        regime(self.scene, &ball.state, spin_rate)
    }

    /// The rest, given what [`Self::start_step`] returned.
    #[cfg_attr(native, inline(always))]
    pub fn finish_step<L: Lane>(&mut self, phase: Phase, ball: &mut Ball<L>, regime: &Regime<L>) {
        let state = &mut ball.state;
        if phase == Phase::Roll {
            return;
        }
        state.acceleration = self.field_in(regime, state);
        if phase == Phase::Aerial {
            self.query_is_current = true;
            ball.apex = state.position.z.max(ball.apex);
        } else {
            self.integrate(state);
            state.current_time = state.current_time + self.scene.dt;
            let height = self.height(state.position);
            (state.position.z, self.under_hop) = (height.max(state.position.z), Some(height.lane(0)));
        }
    }

    /// A state that is NaN ends its phase too, so that the overflow is reported at once.
    #[cfg_attr(native, inline(always))]
    pub fn has_ended<L: Lane>(&mut self, phase: Phase, ball: &Ball<L>) -> L::Mask {
        let BallState { position, velocity, .. } = ball.state;
        match phase {
            Phase::Aerial => !self.height(position).lt(position.z),
            Phase::Bounce => {
                let above_ground = position.z - self.height_in_hop(position);
                let normal = self.normal(position, self.active & above_ground.at_most(HIGHEST_ROLL).bits());
                starts_rolling(velocity, normal, above_ground) | !above_ground.le(above_ground)
            }
            Phase::Roll => ball.at_rest.above(0.0) | !velocity.y.le(velocity.y),
        }
    }

    /// Whether the next aerial step by libgolf's integrator will end the phase.
    #[inline(always)]
    pub fn will_land<L: Lane>(&mut self, ball: &Ball<L>) -> L::Mask {
        self.has_ended(Phase::Aerial, &Ball { state: constant_acceleration_step(&ball.state, self.scene.dt), ..*ball })
    }

    /// Whether the next step of the bounce phase starts on the ground.
    #[inline(always)]
    pub fn is_touching<L: Lane>(&mut self, state: &BallState<L>) -> L::Mask {
        state.position.z.le(self.height(state.position))
    }

    /// Computes what the aerial phase keeps, and the acceleration.
    #[cfg_attr(native, inline(always))]
    pub fn initialize<L: Lane>(&mut self, ball: &mut Ball<L>) {
        ball.speed = ball.state.velocity.length();
        ball.spin_decay = self.spin_decay(ball);
        ball.state.acceleration = self.field(&ball.state);
    }

    /// Moves the ball by the acceleration that it has, and gives its new spin rate.
    #[cfg_attr(native, inline(always))]
    fn fly<L: Lane>(&mut self, ball: &mut Ball<L>) -> L {
        let (dt, started) = (self.scene.dt, ball.state.current_time);
        ball.state.current_time = started + dt;
        ball.spin_decay = self.spin_decay(ball);
        let (kept, old_rate) = (exp(ball.spin_decay * -dt), ball.state.spin_vector.length());
        ball.state.spin_vector = ball.state.spin_vector * kept;
        let hosted = self.models::<L>().integrator.is_some();
        // Only a host's integrator can tell that libgolf 4.7 moves the clock after the ball.
        let clock_follows = hosted && self.scene.physics == Physics::Libgolf47;
        if clock_follows {
            ball.state.current_time = started;
        }
        self.integrate(&mut ball.state);
        if clock_follows {
            ball.state.current_time = ball.state.current_time + dt;
        }
        ball.speed = ball.state.velocity.length();
        // Scaling the old length keeps a root off the chain from one step to the next.
        if hosted { ball.state.spin_vector.length() } else { old_rate * kept }
    }

    /// Bounces the balls that are moving into the ground.
    #[cfg_attr(native, inline(always))]
    fn bounce<L: Lane>(&mut self, ball: &mut Ball<L>) {
        let state = &mut ball.state;
        let height = self.height_in_hop(state.position);
        let touching = state.position.z.le(height) & height.mask(self.active);
        if touching.any() {
            std::hint::cold_path();
            let Spot { normal, surface } = self.spot(state.position, touching.bits());
            let bouncing = touching & state.velocity.dot(normal).below(0.0);
            let ball_radius = height.splat(self.scene.air.ball_radius);
            let impact = BounceState {
                velocity: state.velocity,
                surface_normal: normal,
                spin_vector: state.spin_vector,
                ball_radius,
            };
            let result = self.scene.bounce(&impact, &surface, bouncing, self.stops);
            state.velocity = bouncing.pick(result.new_velocity, state.velocity);
            state.spin_vector = bouncing.pick(result.new_spin_vector, state.spin_vector);
            state.position.z = bouncing.pick(height, state.position.z);
            ball.bounces = bouncing.pick(ball.bounces + 1.0, ball.bounces);
            if L::WIDTH == 1 {
                self.rebound = [state.velocity.lane(0), state.spin_vector.lane(0)];
            }
        }
    }

    #[cfg_attr(native, inline(always))]
    fn roll<L: Lane>(&mut self, ball: &mut Ball<L>) {
        let (scene, state) = (self.scene, &mut ball.state);
        let Spot { normal, surface } = self.spot(state.position, self.active);
        if let Some(model) = self.models::<L>().roll {
            let old = Rolled { state: *state, at_rest: ball.at_rest };
            Rolled { state: *state, at_rest: ball.at_rest } = self.stops.gather(
                self.active,
                old,
                #[cfg_attr(native, inline(always))]
                move |lane| {
                    let old = old.state.lane(lane);
                    let new = scene.ask_roll(model, &old, normal.lane(lane), &surface.lane(lane))?;
                    let state = BallState {
                        position: new.new_position,
                        velocity: new.new_velocity,
                        spin_vector: new.new_spin_vector,
                        ..old
                    };
                    Ok(Rolled { state, at_rest: f32::from(new.at_rest) })
                },
            );
        } else {
            let (mut new, can_hold) = (*state, scene.physics == Physics::Libgolf47);
            let at_rest = libgolf_roll::step(&mut new, normal, &surface, scene.dt, can_hold);
            // No figure of a batch depends on the spin of a roll, so vectors never work it out.
            *state = if L::WIDTH == 1 { new } else { BallState { spin_vector: state.spin_vector, ..new } };
            ball.at_rest = at_rest.pick(ball.speed.one(), ball.speed.zero());
        }
        state.position.z = self.height(state.position);
        state.velocity.z = ball.speed.zero();
        state.current_time = state.current_time + scene.dt;
    }

    #[cfg_attr(native, inline(always))]
    fn integrate<L: Lane>(&mut self, state: &mut BallState<L>) {
        let (scene, old) = (self.scene, *state);
        if let Some(integrator) = self.models::<L>().integrator {
            // In place: a state that is passed back inside a `Result` is copied in pieces that stall.
            let mut one = old.lane(0);
            self.stops.each(
                self.active & 1,
                #[inline(always)]
                |_| Ok(scene.ask_integrator(integrator, &mut one, |at| sample_field(scene, at))?),
            );
            state.set_lane(0, one);
        } else {
            *state = constant_acceleration_step(&old, scene.dt);
        }
    }
}

/// libgolf's integrator. It leaves the time alone.
#[cfg_attr(native, inline(always))]
pub fn constant_acceleration_step<L: Lane>(state: &BallState<L>, dt: f32) -> BallState<L> {
    let BallState { position, velocity, acceleration, .. } = *state;
    let (dt, half_square) = (position.z.splat(dt), position.z.splat(0.5 * dt * dt));
    BallState {
        position: position + (velocity * dt + acceleration * half_square),
        velocity: velocity + acceleration * dt,
        ..*state
    }
}
