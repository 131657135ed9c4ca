//! Defaults, presets, and direct calls of the built-in laws. A direct call checks only pointers and constants.

use super::boundary::{GOLF_OK, GolfStatus, Outcome, guard, null};
use super::constants::{
    self, GOLF_AERO_FITTED, GOLF_AERO_LIBGOLF, GOLF_PHYSICS_LIBGOLF_4_6, GOLF_PHYSICS_LIBGOLF_4_7, choose,
};
use super::float_mode::{in_default_mode, is_default_mode};
use super::pointers::{In, InOut, Out, Place};
use super::tables::{GolfRollResult, GolfRollState};
use crate::law::aero::AeroLaw;
use crate::law::air::Air;
use crate::law::{libgolf_aero, libgolf_roll};
use crate::solver::stepped;
use crate::{
    AerodynamicState, AtmosphericData, BallProperties, BallState, BounceResult, BounceState, GroundSurface, LaunchData,
    Vec3,
};

/// libgolf's ground.
#[unsafe(no_mangle)]
pub extern "C" fn golf_surface_default() -> GroundSurface {
    GroundSurface::default()
}

/// 59 °F at sea level: dry, still, and 29.92 inHg.
#[unsafe(no_mangle)]
pub extern "C" fn golf_atmosphere_default() -> AtmosphericData {
    AtmosphericData::default()
}

/// Ground for the realistic physics, at height 0. `preset` is a `GOLF_SURFACE_` constant.
#[unsafe(no_mangle)]
pub extern "C" fn golf_surface_preset(preset: u32, out: Out<GroundSurface>) -> GolfStatus {
    guard(|| {
        out.place("out")?.write(GroundSurface::preset(constants::preset(preset)?));
        Ok(())
    })
}

/// Sets `frictionDynamic` so that a Stimpmeter reads `feet`, 1 to 100, in the realistic physics. Set `firmness` first.
#[unsafe(no_mangle)]
pub extern "C" fn golf_surface_set_stimp(surface: InOut<GroundSurface>, feet: f32) -> GolfStatus {
    guard(|| {
        let (mut changed, place) = surface.read("surface")?;
        changed.check(false)?;
        changed.set_stimp(feet)?;
        place.write(changed);
        Ok(())
    })
}

/// Dries or wets turf for the realistic physics: from -1, baked, through 0, as it is, to 1, sodden. It changes the surface
/// in place, so start from a preset each time. Rigid ground and loose sand stay as they are.
#[unsafe(no_mangle)]
pub extern "C" fn golf_surface_set_moisture(surface: InOut<GroundSurface>, moisture: f32) -> GolfStatus {
    guard(|| {
        let (mut changed, place) = surface.read("surface")?;
        changed.set_moisture(moisture)?;
        place.write(changed);
        Ok(())
    })
}

/// One bounce by a `GOLF_BOUNCE_` law, for a host's model to wrap. Like the other direct calls of a law or a phase, it
/// checks only pointers and constants.
#[unsafe(no_mangle)]
pub extern "C" fn golf_resolve_bounce(
    law: u32,
    state: In<BounceState>,
    surface: In<GroundSurface>,
    out: Out<BounceResult>,
) -> GolfStatus {
    guard(|| {
        out.place("out")?.write(constants::bounce_law(law)?.resolve(&state.read("state")?, &surface.read("surface")?));
        Ok(())
    })
}

/// The body of an export that writes what an aerodynamic law gives. A host's model may call one at every step, where the
/// guard and the choice of law would cost as much as the law. So a good call in the default mode, of either law that
/// hosts usually wrap, goes straight to arithmetic that cannot panic.
#[cfg_attr(native, inline(always))]
fn call_aero_law<T>(
    law: u32,
    state: In<AerodynamicState>,
    out: Out<T>,
    work: impl Fn(AeroLaw, &AerodynamicState) -> T,
) -> GolfStatus {
    #[inline(never)]
    fn guarded<T>(
        law: u32,
        state: In<AerodynamicState>,
        out: Option<Place<T>>,
        work: impl Fn(AeroLaw, &AerodynamicState) -> T,
    ) -> GolfStatus {
        guard(move || {
            let (law, state) = (constants::aero_law(law)?, state.read("state")?);
            out.ok_or_else(|| null("out"))?.write(work(law, &state));
            Ok(())
        })
    }
    // Before any read, or the compiler may start on the arithmetic in the host's mode.
    if !is_default_mode() {
        return guarded(law, state, out.optional(), work);
    }
    match (law, state.optional(), out.optional()) {
        (GOLF_AERO_LIBGOLF, Some(state), Some(out)) => out.write(work(AeroLaw::Libgolf, &state)),
        (GOLF_AERO_FITTED, Some(state), Some(out)) => out.write(work(AeroLaw::Fitted, &state)),
        (.., out) => return guarded(law, state, out, work),
    }
    GOLF_OK
}

/// The acceleration by a `GOLF_AERO_` law, in ft/s² without gravity. The scales are on its coefficients; 1 is none.
#[unsafe(no_mangle)]
pub extern "C" fn golf_compute_acceleration(
    law: u32,
    state: In<AerodynamicState>,
    drag_scale: f32,
    lift_scale: f32,
    out: Out<Vec3>,
) -> GolfStatus {
    call_aero_law(
        law,
        state,
        out,
        #[inline(always)]
        move |law, state| law.acceleration(state, drag_scale, lift_scale),
    )
}

/// The seconds in which a `GOLF_AERO_` law's spin falls to 1/e, times `scale`. `FLT_MAX` if it does not decay.
#[unsafe(no_mangle)]
pub extern "C" fn golf_compute_spin_decay_tau(
    law: u32,
    state: In<AerodynamicState>,
    scale: f32,
    out: Out<f32>,
) -> GolfStatus {
    call_aero_law(
        law,
        state,
        out,
        #[inline(always)]
        move |law, state| law.spin_decay_tau(state, scale),
    )
}

/// libgolf's drag coefficient. `reynolds` is Re / 100,000, and `spin` is the ball's surface speed / its airspeed.
#[unsafe(no_mangle)]
pub extern "C" fn golf_libgolf_drag_coefficient(reynolds: f64, spin: f64) -> f64 {
    in_default_mode(|| libgolf_aero::drag_coefficient(reynolds, spin))
}

/// libgolf's lift coefficient.
#[unsafe(no_mangle)]
pub extern "C" fn golf_libgolf_lift_coefficient(reynolds: f64, spin: f64) -> f64 {
    in_default_mode(|| libgolf_aero::lift_coefficient(reynolds, spin))
}

pub(super) fn is_4_7(physics: u32) -> Outcome<bool> {
    choose(
        "physics",
        physics,
        "a GOLF_PHYSICS_LIBGOLF_ constant",
        &[(GOLF_PHYSICS_LIBGOLF_4_6, false), (GOLF_PHYSICS_LIBGOLF_4_7, true)],
    )
}

/// One step of libgolf's roll law. `physics` is a `GOLF_PHYSICS_LIBGOLF_` constant. It does not read `terrain`.
#[unsafe(no_mangle)]
pub extern "C" fn golf_libgolf_roll(
    physics: u32,
    state: In<GolfRollState>,
    surface: In<GroundSurface>,
    out: Out<GolfRollResult>,
) -> GolfStatus {
    guard(move || {
        let GolfRollState { position, velocity, spin_vector, surface_normal, dt, .. } = state.read("state")?;
        let mut ball = BallState { position, velocity, spin_vector, ..BallState::default() };
        let at_rest =
            libgolf_roll::step(&mut ball, surface_normal, &surface.read("surface")?, dt, is_4_7(physics)?).into();
        out.place("out")?.write(GolfRollResult {
            new_position: ball.position,
            new_velocity: ball.velocity,
            new_spin_vector: ball.spin_vector,
            at_rest,
        });
        Ok(())
    })
}

/// One step of libgolf's integrator, by the state's own acceleration. It leaves the time alone.
#[unsafe(no_mangle)]
pub extern "C" fn golf_libgolf_integrate(state: InOut<BallState>, dt: f32) -> GolfStatus {
    guard(|| {
        let (state, place) = state.read("state")?;
        place.write(stepped::constant_acceleration_step(&state, dt));
        Ok(())
    })
}

/// libgolf's test for the end of bouncing: `out` is 1 if it has ended, else 0.
#[unsafe(no_mangle)]
pub extern "C" fn golf_libgolf_starts_rolling(
    velocity: In<Vec3>,
    normal: In<Vec3>,
    height_above_ground: f32,
    out: Out<u32>,
) -> GolfStatus {
    guard(|| {
        out.place("out")?.write(
            stepped::starts_rolling(velocity.read("velocity")?, normal.read("normal")?, height_above_ground).into(),
        );
        Ok(())
    })
}

/// What is constant over a shot, given the weather and the ball.
#[unsafe(no_mangle)]
pub extern "C" fn golf_compute_air(
    atmosphere: In<AtmosphericData>,
    ball: In<BallProperties>,
    out: Out<Air>,
) -> GolfStatus {
    guard(|| {
        out.place("out")?.write(Air::new(&atmosphere.read("atmosphere")?, &ball.read("ball")?));
        Ok(())
    })
}

/// A launch's state at time 0, with no acceleration, and `startZ` as its z.
#[unsafe(no_mangle)]
pub extern "C" fn golf_launch_state(launch: In<LaunchData>, out: Out<BallState>) -> GolfStatus {
    guard(|| {
        out.place("out")?.write(launch.read("launch")?.state());
        Ok(())
    })
}
