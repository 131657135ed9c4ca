//! Making and setting up a world.

use std::sync::Arc;

use super::boundary::{GolfStatus, guard};
use super::constants;
use super::handles::{Handle, Mut, Owned, Ref};
use super::host_models::Host;
use super::pointers::{In, Out};
use super::tables::{GolfAerodynamicModel, GolfBounceModel, GolfIntegrator, GolfRollModel, GolfTerrain};
use crate::{AtmosphericData, BallProperties, GroundSurface, World};

/// The physics, weather, ball, course and models. A setter that fails changes nothing.
#[derive(Clone)]
pub struct GolfWorld(pub(super) World);

impl Handle for GolfWorld {
    type Value = World;
    const NAME: &str = "world";

    fn value(&self) -> &World {
        &self.0
    }

    fn value_mut(&mut self) -> &mut World {
        &mut self.0
    }

    fn may_call_host(&self) -> bool {
        self.0.has_host_code()
    }
}

impl Mut<'_, GolfWorld> {
    /// Runs a setter that cannot fail.
    pub(super) fn clear(self, slot: fn(&mut World)) -> GolfStatus {
        self.set(|world| {
            slot(world);
            Ok(())
        })
    }
}

/// Makes a world with standard air and ball, on the physics' own flat ground. Free it with `golf_world_free`.
/// `physics` is a `GOLF_PHYSICS_` constant. For each slot, the last setter called wins.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_new(physics: u32, out: Out<Owned<GolfWorld>>) -> GolfStatus {
    guard(|| {
        out.place("out")?.write(Owned::new(GolfWorld(World::new(constants::physics(physics)?))));
        Ok(())
    })
}

/// A copy that changes apart from the original. It shares the height map, the objects and the host's tables, each of
/// which is released once, when its last holder lets go. Free it too.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_clone(world: Ref<GolfWorld>, out: Out<Owned<GolfWorld>>) -> GolfStatus {
    world.with(|world| {
        out.place("out")?.write(Owned::new(GolfWorld(world.clone())));
        Ok(())
    })
}

/// Shots, plays and clones made from the world live on. Null does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_free(world: Owned<GolfWorld>) -> GolfStatus {
    world.free()
}

#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_atmosphere(world: Mut<GolfWorld>, atmosphere: In<AtmosphericData>) -> GolfStatus {
    world.set(|world| Ok(world.set_atmosphere(&atmosphere.read("atmosphere")?)?))
}

#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_ball(world: Mut<GolfWorld>, ball: In<BallProperties>) -> GolfStatus {
    world.set(|world| Ok(world.set_ball(&ball.read("ball")?)?))
}

/// ft/s²; it starts as 32.174. Realistic: 0.1 to 1,000.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_gravity(world: Mut<GolfWorld>, gravity: f32) -> GolfStatus {
    world.set(|world| Ok(world.set_gravity(gravity)?))
}

/// The step of the libgolf solver, and of a host's roll model: 1e-5 to 10 s. It starts as 0.01.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_time_step(world: Mut<GolfWorld>, dt: f32) -> GolfStatus {
    world.set(|world| Ok(world.set_time_step(dt)?))
}

/// Makes the ground flat, with one surface.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_ground(world: Mut<GolfWorld>, surface: In<GroundSurface>) -> GolfStatus {
    world.set(|world| Ok(world.set_ground(&surface.read("surface")?)?))
}

#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_terrain(world: Mut<GolfWorld>, terrain: In<GolfTerrain>) -> GolfStatus {
    world.set(|world| {
        world.set_terrain(Arc::new(Host::owning(terrain.read("terrain")?)?));
        Ok(())
    })
}

/// What the realistic solver may assume of a host's terrain, in feet: nothing is above `maxHeight`, and no feature
/// is narrower than `smallestFeature` (0.001 or more). Until this is called: no ceiling, and 1 ft.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_terrain_bounds(
    world: Mut<GolfWorld>,
    max_height: f32,
    smallest_feature: f32,
) -> GolfStatus {
    world.set(|world| Ok(world.set_terrain_bounds(max_height, smallest_feature)?))
}

/// `law` is a `GOLF_BOUNCE_` constant.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_bounce_law(world: Mut<GolfWorld>, law: u32) -> GolfStatus {
    world.set(|world| {
        world.set_bounce_law(constants::bounce_law(law)?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_bounce_model(world: Mut<GolfWorld>, model: In<GolfBounceModel>) -> GolfStatus {
    world.set(|world| {
        world.set_bounce_model(Arc::new(Host::owning(model.read("model")?)?));
        Ok(())
    })
}

/// `law` is a `GOLF_AERO_` constant.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_aero_law(world: Mut<GolfWorld>, law: u32) -> GolfStatus {
    world.set(|world| {
        world.set_aero_law(constants::aero_law(law)?);
        Ok(())
    })
}

/// Scales a built-in law's drag coefficient, lift coefficient and spin decay time; each starts as 1.
/// Realistic: 0 to 100, and 0.001 to a million for the last.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_aero_scales(
    world: Mut<GolfWorld>,
    drag: f32,
    lift: f32,
    spin_decay: f32,
) -> GolfStatus {
    world.set(|world| Ok(world.set_aero_scales(drag, lift, spin_decay)?))
}

#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_aero_model(world: Mut<GolfWorld>, model: In<GolfAerodynamicModel>) -> GolfStatus {
    world.set(|world| {
        world.set_aero_model(Arc::new(Host::owning(model.read("model")?)?));
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_roll_model(world: Mut<GolfWorld>, model: In<GolfRollModel>) -> GolfStatus {
    world.set(|world| {
        world.set_roll_model(Arc::new(Host::owning(model.read("model")?)?));
        Ok(())
    })
}

/// Goes back to the physics' own law of rolling.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_clear_roll_model(world: Mut<GolfWorld>) -> GolfStatus {
    world.clear(World::clear_roll_model)
}

/// `GOLF_ERROR_UNSUPPORTED` in the realistic physics.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_integrator(world: Mut<GolfWorld>, integrator: In<GolfIntegrator>) -> GolfStatus {
    world.set(|world| {
        // Refused before it is owned, since a failed set never releases.
        let table = integrator.read("integrator")?;
        world.accepts_integrator()?;
        world.set_integrator(Arc::new(Host::owning(table)?))?;
        Ok(())
    })
}

/// Goes back to the physics' own integrator. Any physics.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_clear_integrator(world: Mut<GolfWorld>) -> GolfStatus {
    world.clear(World::clear_integrator)
}
