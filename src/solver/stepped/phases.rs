//! One step of each phase, and the test for its end.

use crate::data::bounce::BounceState;
use crate::data::error::{Error, Result};
use crate::data::launch::BallState;
use crate::data::outcome::End;
use crate::data::surface::GroundSurface;
use crate::geometry::terrain::TerrainKind;
use crate::law::aero::{AeroLaw, Airflow};
use crate::law::{NEGLIGIBLE, libgolf_aero, libgolf_roll};
use crate::math::transcendental::exp;
use crate::math::{Lane, Lanes, Mask, Vec3, lanes};
use crate::solver::host::AeroQuery;
use crate::solver::stops::{Stop, Stops};
use crate::solver::{Models, Physics, Scene};

/// In the order that a shot goes through them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Aerial,
    Bounce,
    Roll,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Ball<L> {
    pub state: BallState<L>,
    /// Over the ground, as the aerial phase last computed it, in ft/s.
    pub speed: L,
    /// 1/τ, as the aerial phase last computed it.
    pub spin_decay: L,
    /// 1 if the last roll step said so.
    pub at_rest: L,
    pub bounces: L,
    /// The greatest z of the aerial phase.
    pub apex: L,
}
lanes!(Ball { state, speed, spin_decay, at_rest, bounces, apex });

/// What the ground is at a point.
#[derive(Clone, Copy)]
struct Spot<L> {
    normal: Vec3<L>,
    surface: GroundSurface<L>,
}
lanes!(Spot { normal, surface });

#[derive(Clone, Copy)]
struct Rolled<L> {
    state: BallState<L>,
    at_rest: L,
}
lanes!(Rolled { state, at_rest });

/// The bounce phase's end test.
#[inline(always)]
pub fn starts_rolling<L: Lane>(velocity: Vec3<L>, normal: Vec3<L>, above_ground: L) -> L::Mask {
    above_ground.at_most(0.1) & velocity.dot(normal).abs().below(1.0)
}

/// Steps the `active` lanes. `PLAIN` promises [`is_plain`], which leaves no call in the hot loops; `OWN_LAWS` promises
/// only [`has_own_laws`].
pub struct Stepper<'s, 'l, const PLAIN: bool, const OWN_LAWS: bool = PLAIN> {
    pub scene: &'s Scene<'s>,
    pub stops: &'s mut Stops<'l>,
    pub active: u32,
    /// The velocity and spin just after the last bounce of lane 0, for its event.
    pub rebound: [Vec3; 2],
    query: AeroQuery,
    /// Whether `query` holds the ball as the last aerial step left it.
    query_is_current: bool,
}

/// Whether a phase runs libgolf's own laws. A host's bounce model is called too seldom to count.
#[inline(always)]
pub fn has_own_laws(scene: &Scene<'_>, phase: Phase) -> bool {
    let Models { aero, roll, integrator, .. } = scene.models;
    match phase {
        Phase::Aerial | Phase::Bounce => aero.is_none() && integrator.is_none() && scene.aero.law == AeroLaw::Libgolf,
        Phase::Roll => roll.is_none(),
    }
}

/// Whether it does so on flat ground.
#[inline(always)]
pub fn is_plain(scene: &Scene<'_>, phase: Phase) -> bool {
    matches!(scene.terrain.kind, TerrainKind::Flat(_)) && has_own_laws(scene, phase)
}

/// These models are called at every step, so vectors would gain nothing. Only a lone ball's steps call them.
pub fn suits_vectors(scene: &Scene<'_>) -> bool {
    let Models { aero, roll, integrator, .. } = scene.models;
    aero.is_none() && roll.is_none() && integrator.is_none()
}

impl<'s, 'l, const PLAIN: bool, const OWN_LAWS: bool> Stepper<'s, 'l, PLAIN, OWN_LAWS> {
    #[inline(always)]
    pub fn new(scene: &'s Scene<'s>, stops: &'s mut Stops<'l>, active: u32) -> Self {
        Self { scene, stops, active, rebound: [Vec3::ZERO; 2], query: AeroQuery::new(scene), query_is_current: false }
    }

    /// The host's models that this stepper may call at every step. Only a lone ball has any.
    #[inline(always)]
    fn models<L: Lane>(&self) -> Models<'s> {
        if OWN_LAWS || L::WIDTH > 1 { Models::default() } else { self.scene.models }
    }

    #[inline(always)]
    pub fn step<L: Lane>(&mut self, phase: Phase, ball: &mut Ball<L>) {
        match phase {
            Phase::Aerial => self.fly(ball),
            Phase::Bounce => self.hop(ball),
            Phase::Roll => self.roll(ball),
        }
    }

    /// A state that is NaN ends its phase too, so that the overflow is reported at once.
    #[inline(always)]
    pub fn has_ended<L: Lane>(&mut self, phase: Phase, ball: &Ball<L>) -> L::Mask {
        let BallState { position, velocity, .. } = ball.state;
        match phase {
            Phase::Aerial => !self.height(position).lt(position.z),
            Phase::Bounce => {
                let above_ground = position.z - self.height(position);
                starts_rolling(velocity, self.normal(position), above_ground) | !above_ground.le(above_ground)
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
    #[inline(always)]
    pub fn initialize<L: Lane>(&mut self, ball: &mut Ball<L>) {
        ball.speed = ball.state.velocity.length();
        ball.spin_decay = self.spin_decay(ball);
        ball.state.acceleration = self.field(&ball.state);
    }

    #[inline(always)]
    fn fly<L: Lane>(&mut self, ball: &mut Ball<L>) {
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
        let spin_rate = if hosted { ball.state.spin_vector.length() } else { old_rate * kept };
        ball.state.acceleration = self.field_with(&ball.state, spin_rate);
        self.query_is_current = true;
        ball.apex = ball.state.position.z.max(ball.apex);
    }

    #[inline(always)]
    fn hop<L: Lane>(&mut self, ball: &mut Ball<L>) {
        let state = &mut ball.state;
        let height = self.height(state.position);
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
        state.acceleration = self.field(state);
        self.integrate(state);
        state.current_time = state.current_time + self.scene.dt;
        state.position.z = self.height(state.position).max(state.position.z);
    }

    #[inline(always)]
    fn roll<L: Lane>(&mut self, ball: &mut Ball<L>) {
        let (scene, state) = (self.scene, &mut ball.state);
        let spot = self.spot(state.position, self.active);
        if let Some(model) = self.models::<L>().roll {
            let old = Rolled { state: *state, at_rest: ball.at_rest };
            Rolled { state: *state, at_rest: ball.at_rest } = self.stops.gather(
                self.active,
                old,
                #[inline(always)]
                move |lane| {
                    let (old, spot) = (old.state.lane(lane), spot.lane(lane));
                    let new = scene.ask_roll(model, &old, spot.normal, &spot.surface)?;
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
            let at_rest =
                libgolf_roll::step(state, spot.normal, &spot.surface, scene.dt, scene.physics == Physics::Libgolf47);
            ball.at_rest = at_rest.pick(ball.speed.one(), ball.speed.zero());
        }
        state.position.z = self.height(state.position);
        state.velocity.z = ball.speed.zero();
        state.current_time = state.current_time + scene.dt;
    }

    #[inline(always)]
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

    /// The acceleration, gravity included.
    #[inline(always)]
    fn field<L: Lane>(&mut self, state: &BallState<L>) -> Vec3<L> {
        self.field_with(state, state.spin_vector.length())
    }

    #[inline(always)]
    fn field_with<L: Lane>(&mut self, state: &BallState<L>, spin_rate: L) -> Vec3<L> {
        let (scene, state) = (self.scene, *state);
        let aerodynamic = match self.models::<L>().aero {
            _ if OWN_LAWS => libgolf_aero::acceleration(&scene.aero.medium, &airflow(scene, &state, spin_rate)),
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

    #[inline(always)]
    fn spin_decay<L: Lane>(&mut self, ball: &Ball<L>) -> L {
        let (scene, state) = (self.scene, ball.state);
        let moving = !ball.speed.below(NEGLIGIBLE);
        let decay = match self.models::<L>().aero {
            _ if OWN_LAWS => libgolf_aero::spin_decay(&scene.aero.medium, ball.speed),
            None => scene.aero.spin_decay(&airflow(scene, &state, state.spin_vector.length()), ball.speed),
            Some(model) => self.stops.gather(
                self.active & moving.bits(),
                ball.spin_decay,
                #[inline(always)]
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

    #[inline(always)]
    fn flat(&self) -> Option<&'s GroundSurface> {
        match &self.scene.terrain.kind {
            TerrainKind::Flat(surface) => Some(surface),
            _ if PLAIN => unreachable!("a plain scene is flat"),
            _ => None,
        }
    }

    #[inline(always)]
    fn height<L: Lane>(&mut self, at: Vec3<L>) -> L {
        if let Some(surface) = self.flat() {
            return at.z.splat(surface.height);
        }
        let terrain = &self.scene.terrain;
        self.stops.gather(
            self.active,
            at.z,
            #[inline(always)]
            move |lane| terrain.height_at(at.x.lane(lane), at.y.lane(lane))?.ok_or(Stop::Ended(End::OffMap)),
        )
    }

    #[inline(always)]
    fn normal<L: Lane>(&mut self, at: Vec3<L>) -> Vec3<L> {
        let (terrain, up) = (&self.scene.terrain, Vec3::spread(at.z, Vec3::UP));
        if self.flat().is_some() {
            return up;
        }
        self.stops.gather(
            self.active,
            up,
            #[inline(always)]
            move |lane| Ok(terrain.normal_at(at.x.lane(lane), at.y.lane(lane))?),
        )
    }

    #[inline(always)]
    fn spot<L: Lane>(&mut self, at: Vec3<L>, lanes: u32) -> Spot<L> {
        let terrain = &self.scene.terrain;
        if let Some(&surface) = self.flat() {
            return Spot::spread(at.z, Spot { normal: Vec3::UP, surface });
        }
        let unused = Spot::spread(at.z, Spot { normal: Vec3::UP, surface: GroundSurface::default() });
        self.stops.gather(
            lanes,
            unused,
            #[inline(always)]
            move |lane| {
                let (x, y) = (at.x.lane(lane), at.y.lane(lane));
                let (normal, cover) = (terrain.normal_at(x, y)?, terrain.cover_at(x, y)?);
                if cover.hazard { Err(Stop::Ended(End::Hazard)) } else { Ok(Spot { normal, surface: cover.surface }) }
            },
        )
    }
}

/// libgolf's integrator. It leaves the time alone.
#[inline(always)]
pub fn constant_acceleration_step<L: Lane>(state: &BallState<L>, dt: f32) -> BallState<L> {
    let BallState { position, velocity, acceleration, .. } = *state;
    let (dt, half_square) = (position.z.splat(dt), position.z.splat(0.5 * dt * dt));
    BallState {
        position: position + (velocity * dt + acceleration * half_square),
        velocity: velocity + acceleration * dt,
        ..*state
    }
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

#[inline(always)]
fn airflow<L: Lane>(scene: &Scene<'_>, state: &BallState<L>, spin_rate: L) -> Airflow<L> {
    let mut velocity = state.velocity;
    // One ball waits on this subtraction, so it is worth a branch.
    if scene.air.wind.x.to_bits() | scene.air.wind.y.to_bits() != 0 {
        velocity = velocity - wind(scene, state.position.z);
    }
    Airflow { velocity, spin: state.spin_vector, spin_rate }
}

/// The field, as a host's integrator samples it.
fn sample_field(scene: &Scene<'_>, state: &BallState) -> Result<Vec3, Error> {
    let mut slots = [None];
    let mut stops = Stops::new(&mut slots, None);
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
