//! libgolf's phases, on a state that the host owns. The C++ classes are built on these.

use super::boundary::{GOLF_NO_GROUND, GolfStatus, Outcome, Refusal, guard};
use super::host_models::{Host, Table};
use super::laws::is_4_7;
use super::pointers::{In, InOut, Out};
use super::tables::{GolfAerodynamicModel, GolfBounceModel, GolfIntegrator, GolfRollModel, GolfTerrain};
use crate::geometry::Scenery;
use crate::geometry::terrain::TerrainBounds;
use crate::geometry::terrain::{TerrainKind, TerrainView};
use crate::law::aero::BuiltInAero;
use crate::law::air::Air;
use crate::law::medium::AeroScales;
use crate::law::rolling::GroundAir;
use crate::solver::stepped::{Driven, Phase};
use crate::solver::stops::Stop;
use crate::solver::{Models, Physics, Scene};
use crate::{AeroLaw, BallState, BounceLaw, Error, GroundSurface, Terrain};

pub const GOLF_PHASE_AERIAL: u32 = 0;
pub const GOLF_PHASE_BOUNCE: u32 = 1;
pub const GOLF_PHASE_ROLL: u32 = 2;
pub const GOLF_PHASE_COMPLETE: u32 = 3;

/// What a phase runs in. The tables are borrowed for each call, and never released; a null one means libgolf's own.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GolfPhaseSetup<'call> {
    /// A `GOLF_PHYSICS_LIBGOLF_` constant.
    pub physics: u32,
    /// ft/s².
    pub gravity: f32,
    /// From `golf_compute_air`.
    pub air: Air,
    /// Used if `terrain` is null.
    pub ground: GroundSurface,
    /// On libgolf's aerodynamic law, as in `golf_world_set_aero_scales`; 1 is none.
    pub drag_scale: f32,
    pub lift_scale: f32,
    pub spin_decay_scale: f32,
    pub terrain: In<'call, GolfTerrain>,
    pub aero: In<'call, GolfAerodynamicModel>,
    pub bounce: In<'call, GolfBounceModel>,
    pub roll: In<'call, GolfRollModel>,
    pub integrator: In<'call, GolfIntegrator>,
}

/// A phase, and what it last computed. Start with all but `kind` zero.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GolfPhase {
    /// A `GOLF_PHASE_` constant.
    pub kind: u32,
    /// The steps that `golf_phase_run` has taken.
    pub steps: u32,
    /// Roll: not 0 if the last step said so.
    pub at_rest: u32,
    /// Aerial: ft/s over the ground.
    pub speed: f32,
    /// Aerial: ft/s through the air.
    pub airspeed: f32,
    /// Aerial: seconds.
    pub spin_decay_tau: f32,
}

impl From<Stop> for Refusal {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Failed(error) => error.into(),
            Stop::Ended(_) => Self(GOLF_NO_GROUND),
        }
    }
}

/// A set-up, with its tables as a terrain and models.
#[derive(Clone, Copy)]
struct Setting<'a> {
    setup: &'a GolfPhaseSetup<'a>,
    terrain: Option<&'a dyn Terrain>,
    models: Models<'a>,
}

/// Guards `body`, and lends it the set-up's tables.
#[inline(never)]
fn with_setting(setup: In<GolfPhaseSetup>, body: impl FnOnce(Setting<'_>) -> Outcome) -> GolfStatus {
    let mut body = Some(body);
    with_tables(setup, &mut |setting| body.take().map_or(Ok(()), |body| body(setting)))
}

/// The same for a `body` of any type, so that it is compiled once.
#[inline(never)]
fn with_tables(setup: In<GolfPhaseSetup>, body: &mut dyn FnMut(Setting<'_>) -> Outcome) -> GolfStatus {
    fn borrow<T: Table>(table: In<T>) -> Outcome<Option<Host<T>>> {
        table.optional().map(Host::borrowing).transpose()
    }
    guard(move || {
        let setup = setup.read("setup")?;
        let (terrain, aero, bounce) = (borrow(setup.terrain)?, borrow(setup.aero)?, borrow(setup.bounce)?);
        let (roll, integrator) = (borrow(setup.roll)?, borrow(setup.integrator)?);
        let models = Models {
            aero: aero.as_ref().map(|model| model as _),
            bounce: bounce.as_ref().map(|model| model as _),
            roll: roll.as_ref().map(|model| model as _),
            integrator: integrator.as_ref().map(|model| model as _),
            ..Models::default()
        };
        body(Setting { setup: &setup, terrain: terrain.as_ref().map(|terrain| terrain as _), models })
    })
}

/// Whether there is a set-up, and it has no tables.
#[cfg_attr(native, inline(always))]
fn is_plain(setup: In<GolfPhaseSetup>) -> bool {
    setup.optional().is_some_and(|GolfPhaseSetup { terrain, aero, bounce, roll, integrator, .. }| {
        let ground = terrain.optional().is_none() && bounce.optional().is_none() && roll.optional().is_none();
        ground && aero.optional().is_none() && integrator.optional().is_none()
    })
}

/// [`with_setting`] for a set-up that [`is_plain`]. With all of `body` inlined, no scene is ever built in memory, which
/// would cost as much as a step.
#[cfg_attr(native, inline(always))]
fn with_plain_setting(setup: In<GolfPhaseSetup>, body: impl FnOnce(Setting<'_>) -> Outcome) -> GolfStatus {
    guard(
        #[inline(always)]
        move || body(Setting { setup: &setup.read("setup")?, terrain: None, models: Models::default() }),
    )
}

impl Setting<'_> {
    /// Runs `work` on copies of the host's phase and state, and gives them back with its outcome.
    #[cfg_attr(native, inline(always))]
    fn drive<T>(
        self,
        (phase, state): (GolfPhase, BallState),
        dt: f32,
        work: impl FnOnce(&mut Driven, &Scene<'_>) -> T,
    ) -> Outcome<(GolfPhase, BallState, T)> {
        let Self { setup, terrain, models } = self;
        let physics = if is_4_7(setup.physics)? { Physics::Libgolf47 } else { Physics::Libgolf46 };
        let kind = terrain.map_or(TerrainKind::Flat(setup.ground), TerrainKind::Host);
        let scales = AeroScales { drag: setup.drag_scale, lift: setup.lift_scale, spin_decay: setup.spin_decay_scale };
        let scene = Scene {
            physics,
            air: &setup.air,
            aero: &BuiltInAero::new(AeroLaw::Libgolf, &setup.air, scales),
            bounce_law: BounceLaw::Libgolf,
            gravity: setup.gravity,
            dt,
            terrain: TerrainView { kind, paint: None, materials: &[], realistic: false },
            bounds: TerrainBounds::default(),
            models,
            scenery: Scenery::NONE,
            wind: None,
            has_twigs: false,
            ground_air: GroundAir::default(),
            curve_scale: 1.0,
            start_time: 0.0,
            clock: 0.0,
        };
        let GolfPhase { kind, steps, at_rest, speed, airspeed, spin_decay_tau: tau } = phase;
        let phase = match kind {
            GOLF_PHASE_AERIAL => Some(Phase::Aerial),
            GOLF_PHASE_BOUNCE => Some(Phase::Bounce),
            GOLF_PHASE_ROLL => Some(Phase::Roll),
            GOLF_PHASE_COMPLETE => None,
            _ => return Err(Error::invalid("kind", kind, "a GOLF_PHASE_ constant").into()),
        };
        let mut driven = Driven { state, phase, steps, at_rest: at_rest != 0, speed, airspeed, tau };
        let outcome = work(&mut driven, &scene);

        let Driven { state, phase, steps, at_rest, speed, airspeed, tau } = driven;
        let kind = match phase {
            Some(Phase::Aerial) => GOLF_PHASE_AERIAL,
            Some(Phase::Bounce) => GOLF_PHASE_BOUNCE,
            Some(Phase::Roll) => GOLF_PHASE_ROLL,
            None => GOLF_PHASE_COMPLETE,
        };
        Ok((GolfPhase { kind, steps, at_rest: at_rest.into(), speed, airspeed, spin_decay_tau: tau }, state, outcome))
    }

    /// [`Self::drive`], and the phase and state are written back.
    #[cfg_attr(native, inline(always))]
    fn change(
        self,
        (phase, state): (InOut<GolfPhase>, InOut<BallState>),
        dt: f32,
        work: impl FnOnce(&mut Driven, &Scene<'_>) -> Result<(), Stop>,
    ) -> Outcome {
        let ((phase, phase_place), (state, state_place)) = (phase.read("phase")?, state.read("state")?);
        let (phase, state, outcome) = self.drive((phase, state), dt, work)?;
        phase_place.write(phase);
        state_place.write(state);
        Ok(outcome?)
    }

    #[cfg_attr(native, inline(always))]
    fn step<const PLAIN: bool>(self, given: (InOut<GolfPhase>, InOut<BallState>), dt: f32) -> Outcome {
        self.change(
            given,
            dt,
            #[inline(always)]
            |driven, scene| driven.step::<PLAIN>(scene),
        )
    }

    #[cfg_attr(native, inline(always))]
    fn test_end<const PLAIN: bool>(self, phase: In<GolfPhase>, state: In<BallState>, out: Out<u32>) -> Outcome {
        let (out, given) = (out.place("out")?, (phase.read("phase")?, state.read("state")?));
        let (_, _, ended) = self.drive(
            given,
            0.0,
            #[inline(always)]
            |driven, scene| driven.has_ended::<PLAIN>(scene),
        )?;
        out.write(ended?.into());
        Ok(())
    }
}

/// Computes the state's acceleration, and what the aerial phase keeps.
/// Each `golf_phase_` call returns `GOLF_NO_GROUND`, and changes nothing more, if the terrain does.
#[unsafe(no_mangle)]
pub extern "C" fn golf_phase_initialize(
    setup: In<GolfPhaseSetup>,
    phase: InOut<GolfPhase>,
    state: InOut<BallState>,
) -> GolfStatus {
    with_setting(setup, |setting| setting.change((phase, state), 0.0, Driven::initialize))
}

/// One step of `dt` seconds, with no change of phase.
#[unsafe(no_mangle)]
pub extern "C" fn golf_phase_step(
    setup: In<GolfPhaseSetup>,
    phase: InOut<GolfPhase>,
    state: InOut<BallState>,
    dt: f32,
) -> GolfStatus {
    if is_plain(setup) {
        with_plain_setting(
            setup,
            #[inline(always)]
            move |setting| setting.step::<true>((phase, state), dt),
        )
    } else {
        with_setting(setup, move |setting| setting.step::<false>((phase, state), dt))
    }
}

/// The phase's end test: `out` is 1 if it has ended, else 0.
#[unsafe(no_mangle)]
pub extern "C" fn golf_phase_has_ended(
    setup: In<GolfPhaseSetup>,
    phase: In<GolfPhase>,
    state: In<BallState>,
    out: Out<u32>,
) -> GolfStatus {
    if is_plain(setup) {
        with_plain_setting(
            setup,
            #[inline(always)]
            move |setting| setting.test_end::<true>(phase, state, out),
        )
    } else {
        with_setting(setup, move |setting| setting.test_end::<false>(phase, state, out))
    }
}

/// Steps and tests, from phase to phase, until the shot is complete or it has taken `maxSteps` more steps.
/// A failure keeps the completed steps. A state that is not finite is `GOLF_ERROR_INVALID`.
#[unsafe(no_mangle)]
pub extern "C" fn golf_phase_run(
    setup: In<GolfPhaseSetup>,
    phase: InOut<GolfPhase>,
    state: InOut<BallState>,
    dt: f32,
    max_steps: u32,
) -> GolfStatus {
    with_setting(setup, |setting| setting.change((phase, state), dt, |driven, scene| driven.run(scene, max_steps)))
}

/// The same, and `trajectory`, which has room for `maxSteps` states, gets the state before each step. The phase's
/// `steps` tells how many.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_phase_record(
    setup: In<GolfPhaseSetup>,
    phase: InOut<GolfPhase>,
    state: InOut<BallState>,
    dt: f32,
    max_steps: u32,
    trajectory: Out<BallState>,
) -> GolfStatus {
    // SAFETY: the host promises room for that many.
    let mut places = match unsafe { trajectory.array(max_steps as usize, "trajectory") } {
        Ok(places) => places.iter_mut(),
        Err(Refusal(status)) => return status,
    };
    let keep = |before: BallState| {
        if let Some(place) = places.next() {
            place.write(before);
        }
    };
    with_setting(setup, |setting| {
        setting.change((phase, state), dt, |driven, scene| driven.record(scene, max_steps, keep))
    })
}
