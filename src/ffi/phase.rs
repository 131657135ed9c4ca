//! libgolf's phases, on a state that the host owns. The C++ classes are built on these.

use std::mem::MaybeUninit;

use super::boundary::{GOLF_NO_GROUND, GolfStatus, Outcome, Refusal, array, guard, output, read};
use super::constants::{self, choose};
use super::laws::is_4_7;
use super::tables::{GolfAerodynamicModel, GolfBounceModel, GolfIntegrator, GolfRollModel, GolfTerrain, Host, Table};
use crate::geometry::terrain::{TerrainKind, TerrainView};
use crate::law::aero::{AeroScales, BuiltInAero};
use crate::law::air::Air;
use crate::solver::stepped::{Driven, Phase};
use crate::solver::stops::Stop;
use crate::solver::{Models, Scene, TerrainBounds};
use crate::{AeroLaw, BallState, BounceLaw, GroundSurface};

pub const GOLF_PHASE_AERIAL: u32 = 0;
pub const GOLF_PHASE_BOUNCE: u32 = 1;
pub const GOLF_PHASE_ROLL: u32 = 2;
pub const GOLF_PHASE_COMPLETE: u32 = 3;

/// What a phase runs in. The tables are borrowed for each call, and never released; a null one means libgolf's own.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GolfPhaseSetup {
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
    pub terrain: *const GolfTerrain,
    pub aero: *const GolfAerodynamicModel,
    pub bounce: *const GolfBounceModel,
    pub roll: *const GolfRollModel,
    pub integrator: *const GolfIntegrator,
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

const PHASES: [(u32, Option<Phase>); 4] = [
    (GOLF_PHASE_AERIAL, Some(Phase::Aerial)),
    (GOLF_PHASE_BOUNCE, Some(Phase::Bounce)),
    (GOLF_PHASE_ROLL, Some(Phase::Roll)),
    (GOLF_PHASE_COMPLETE, None),
];

impl From<Stop> for Refusal {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Failed(error) => error.into(),
            Stop::Ended(_) => Self(GOLF_NO_GROUND),
        }
    }
}

/// # Safety
/// `table` is null or points to a table.
unsafe fn borrow<T: Table>(table: *const T) -> Outcome<Option<Host<T>>> {
    // SAFETY: the caller's promise.
    unsafe { table.as_ref() }.copied().map(Host::borrowing).transpose()
}

/// Runs `work` on copies of the host's phase and state, and gives them back with its outcome.
///
/// # Safety
/// Each pointer, and each in `setup`, is null or points to what its type says.
unsafe fn drive<T>(
    (setup, phase, state): (*const GolfPhaseSetup, *const GolfPhase, *const BallState),
    dt: f32,
    work: impl FnOnce(&mut Driven, &Scene<'_>) -> T,
) -> Outcome<(GolfPhase, BallState, T)> {
    let (setup, phase, state) = (read!(setup), read!(phase), read!(state));
    is_4_7(setup.physics)?;
    // SAFETY: the caller's promise.
    let (terrain, aero, bounce, roll, integrator) = unsafe {
        (
            borrow(setup.terrain)?,
            borrow(setup.aero)?,
            borrow(setup.bounce)?,
            borrow(setup.roll)?,
            borrow(setup.integrator)?,
        )
    };
    let shape = terrain.as_ref().map_or(TerrainKind::Flat(setup.ground), |terrain| TerrainKind::Host(terrain));
    let scales = AeroScales { drag: setup.drag_scale, lift: setup.lift_scale, spin_decay: setup.spin_decay_scale };
    let scene = Scene {
        physics: constants::physics(setup.physics)?,
        air: &setup.air,
        aero: &BuiltInAero::new(AeroLaw::Libgolf, &setup.air, scales),
        bounce_law: BounceLaw::Libgolf,
        gravity: setup.gravity,
        dt,
        terrain: TerrainView { kind: shape, materials: &[], realistic: false },
        bounds: TerrainBounds::default(),
        models: Models {
            aero: aero.as_ref().map(|model| model as _),
            bounce: bounce.as_ref().map(|model| model as _),
            roll: roll.as_ref().map(|model| model as _),
            integrator: integrator.as_ref().map(|model| model as _),
            collider: None,
        },
        cup: None,
        curve_scale: 1.0,
        start_time: 0.0,
    };
    let GolfPhase { kind, steps, at_rest, speed, airspeed, spin_decay_tau: tau } = phase;
    let phase = choose("kind", kind, "a GOLF_PHASE_ constant", &PHASES)?;
    let mut driven = Driven { state, phase, steps, at_rest: at_rest != 0, speed, airspeed, tau };
    let outcome = work(&mut driven, &scene);

    let Driven { state, phase, steps, at_rest, speed, airspeed, tau } = driven;
    let kind = PHASES.iter().find(|choice| choice.1 == phase).map_or(kind, |choice| choice.0);
    Ok((GolfPhase { kind, steps, at_rest: at_rest.into(), speed, airspeed, spin_decay_tau: tau }, state, outcome))
}

/// # Safety
/// As for [`drive`].
unsafe fn change(
    (setup, phase, state): (*const GolfPhaseSetup, *mut GolfPhase, *mut BallState),
    dt: f32,
    work: impl FnOnce(&mut Driven, &Scene<'_>) -> Result<(), Stop>,
) -> GolfStatus {
    guard(|| {
        // SAFETY: the caller's promise.
        let (new_phase, new_state, outcome) = unsafe { drive((setup, phase, state), dt, work) }?;
        output!(phase).write(new_phase);
        output!(state).write(new_state);
        Ok(outcome?)
    })
}

/// Computes the state's acceleration, and what the aerial phase keeps.
/// Each `golf_phase_` call returns `GOLF_NO_GROUND`, and changes nothing more, if the terrain does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_phase_initialize(
    setup: *const GolfPhaseSetup,
    phase: *mut GolfPhase,
    state: *mut BallState,
) -> GolfStatus {
    // SAFETY: the host's promise about the pointers that it passes.
    unsafe { change((setup, phase, state), 0.0, Driven::initialize) }
}

/// One step of `dt` seconds, with no change of phase.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_phase_step(
    setup: *const GolfPhaseSetup,
    phase: *mut GolfPhase,
    state: *mut BallState,
    dt: f32,
) -> GolfStatus {
    // SAFETY: the host's promise about the pointers that it passes.
    unsafe { change((setup, phase, state), dt, Driven::step) }
}

/// The phase's end test: `out` is 1 if it has ended, else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_phase_has_ended(
    setup: *const GolfPhaseSetup,
    phase: *const GolfPhase,
    state: *const BallState,
    out: *mut u32,
) -> GolfStatus {
    guard(|| {
        let out = output!(out);
        // SAFETY: the host's promise about the pointers that it passes.
        let (_, _, ended) = unsafe { drive((setup, phase, state), 0.0, |driven, scene| driven.has_ended(scene)) }?;
        out.write(ended?.into());
        Ok(())
    })
}

/// Steps and tests, from phase to phase, until the shot is complete or it has taken `maxSteps` more steps.
/// A failure keeps the completed steps. A state that is not finite is `GOLF_ERROR_INVALID`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_phase_run(
    setup: *const GolfPhaseSetup,
    phase: *mut GolfPhase,
    state: *mut BallState,
    dt: f32,
    max_steps: u32,
) -> GolfStatus {
    // SAFETY: the host's promise about the pointers that it passes.
    unsafe { change((setup, phase, state), dt, |driven, scene| driven.run(scene, max_steps, None)) }
}

/// The same, and `trajectory`, which has room for `maxSteps` states, gets the state before each step. The phase's
/// `steps` tells how many.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_phase_record(
    setup: *const GolfPhaseSetup,
    phase: *mut GolfPhase,
    state: *mut BallState,
    dt: f32,
    max_steps: u32,
    trajectory: *mut BallState,
) -> GolfStatus {
    let places = match array(trajectory.cast::<MaybeUninit<BallState>>(), max_steps as usize, "trajectory") {
        // SAFETY: the host promises room for that many.
        Ok(places) => unsafe { &mut *places },
        Err(Refusal(status)) => return status,
    };
    let mut places = places.iter_mut();
    let mut keep = |before: BallState| {
        if let Some(place) = places.next() {
            place.write(before);
        }
    };
    let record = |driven: &mut Driven, scene: &Scene<'_>| driven.run(scene, max_steps, Some(&mut keep));
    // SAFETY: the host's promise about the pointers that it passes.
    unsafe { change((setup, phase, state), dt, record) }
}
