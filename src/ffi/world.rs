//! Making and setting up a world.

use std::sync::Arc;

use super::boundary::{GolfStatus, Outcome, free, guard, idle, null, output, read, using};
use super::constants;
use super::tables::{GolfAerodynamicModel, GolfBounceModel, GolfIntegrator, GolfRollModel, GolfTerrain, Host};
use crate::{AtmosphericData, BallProperties, GroundSurface, World};

/// Runs an export that reads a world, during which its callbacks cannot change it.
///
/// # Safety
/// `world` is null or a live handle.
#[inline]
pub(super) unsafe fn with_world(world: *const World, body: impl FnOnce(&World) -> Outcome) -> GolfStatus {
    // SAFETY: the caller's promise; and while it is in use, this thread refuses to change it.
    guard(|| using(world.addr(), || body(unsafe { world.as_ref() }.ok_or_else(|| null("world"))?)))
}

/// Runs an export that changes a world. It works on a copy, so that a failure changes nothing, and so that no
/// reference to the world is alive when a replaced table's `release` runs.
///
/// # Safety
/// `world` is null or a live handle.
pub(super) unsafe fn change_world(world: *mut World, change: impl FnOnce(&mut World) -> Outcome) -> GolfStatus {
    guard(|| {
        idle(world, "world")?;
        // SAFETY: the caller's promise; it is not null, and no call is using it.
        let mut changed = unsafe { &*world }.clone();
        change(&mut changed)?;
        // SAFETY: as above.
        let old = unsafe { world.replace(changed) };
        using(world.addr(), || drop(old));
        Ok(())
    })
}

/// The body of a setter, with the world bound to the same name.
macro_rules! setter {
    ($world:ident, $change:expr) => {{
        let change = |$world: &mut $crate::World| -> $crate::ffi::boundary::Outcome {
            $change;
            Ok(())
        };
        // SAFETY: the host's promise about its handles.
        unsafe { $crate::ffi::world::change_world($world, change) }
    }};
}
pub(super) use setter;

/// Makes a world with standard air and ball, on the physics' own flat ground. Free it with `golf_world_free`.
/// `physics` is a `GOLF_PHYSICS_` constant. For each slot, the last setter called wins.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_new(physics: u32, out: *mut *mut World) -> GolfStatus {
    guard(|| {
        output!(out).write(Box::into_raw(Box::new(World::new(constants::physics(physics)?))));
        Ok(())
    })
}

/// Shots made from the world live on. Null does nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_free(world: *mut World) -> GolfStatus {
    // SAFETY: the host's promise about its handles.
    unsafe { free(world, "world") }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_set_atmosphere(
    world: *mut World,
    atmosphere: *const AtmosphericData,
) -> GolfStatus {
    setter!(world, world.set_atmosphere(&read!(atmosphere))?)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_set_ball(world: *mut World, ball: *const BallProperties) -> GolfStatus {
    setter!(world, world.set_ball(&read!(ball))?)
}

/// ft/s²; it starts as 32.174. Realistic: 0.1 to 1,000.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_set_gravity(world: *mut World, gravity: f32) -> GolfStatus {
    setter!(world, world.set_gravity(gravity)?)
}

/// The step of the libgolf solver, and of a host's roll model: 1e-5 to 10 s. It starts as 0.01.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_set_time_step(world: *mut World, dt: f32) -> GolfStatus {
    setter!(world, world.set_time_step(dt)?)
}

/// Makes the ground flat, with one surface.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_set_ground(world: *mut World, surface: *const GroundSurface) -> GolfStatus {
    setter!(world, world.set_ground(&read!(surface))?)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_set_terrain(world: *mut World, terrain: *const GolfTerrain) -> GolfStatus {
    setter!(world, world.set_terrain(Arc::new(Host::owning(read!(terrain))?)))
}

/// What the realistic solver may assume of a host's terrain, in feet: nothing is above `maxHeight`, and no feature
/// is narrower than `smallestFeature` (0.001 or more). Until this is called: no ceiling, and 1 ft.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_set_terrain_bounds(
    world: *mut World,
    max_height: f32,
    smallest_feature: f32,
) -> GolfStatus {
    setter!(world, world.set_terrain_bounds(max_height, smallest_feature)?)
}

/// `law` is a `GOLF_BOUNCE_` constant.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_set_bounce_law(world: *mut World, law: u32) -> GolfStatus {
    setter!(world, world.set_bounce_law(constants::bounce_law(law)?))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_set_bounce_model(world: *mut World, model: *const GolfBounceModel) -> GolfStatus {
    setter!(world, world.set_bounce_model(Arc::new(Host::owning(read!(model))?)))
}

/// `law` is a `GOLF_AERO_` constant.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_set_aero_law(world: *mut World, law: u32) -> GolfStatus {
    setter!(world, world.set_aero_law(constants::aero_law(law)?))
}

/// Scales a built-in law's drag coefficient, lift coefficient and spin decay time; each starts as 1.
/// Realistic: 0 to 100, and 0.001 to a million for the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_set_aero_scales(
    world: *mut World,
    drag: f32,
    lift: f32,
    spin_decay: f32,
) -> GolfStatus {
    setter!(world, world.set_aero_scales(drag, lift, spin_decay)?)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_set_aero_model(
    world: *mut World,
    model: *const GolfAerodynamicModel,
) -> GolfStatus {
    setter!(world, world.set_aero_model(Arc::new(Host::owning(read!(model))?)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_set_roll_model(world: *mut World, model: *const GolfRollModel) -> GolfStatus {
    setter!(world, world.set_roll_model(Arc::new(Host::owning(read!(model))?)))
}

/// `GOLF_ERROR_UNSUPPORTED` in the realistic physics.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_set_integrator(world: *mut World, integrator: *const GolfIntegrator) -> GolfStatus {
    setter!(world, {
        // Refused before it is owned, since a failed set never releases.
        let table = read!(integrator);
        world.accepts_integrator()?;
        world.set_integrator(Arc::new(Host::owning(table)?))?
    })
}
