//! The course's clock, and the wind's shear and gusts.

use super::boundary::GolfStatus;
use super::handles::{Mut, Ref};
use super::pointers::{In, Out};
use super::world::GolfWorld;
use crate::{Vec3, WindProfile};

/// The course's time at the start of a shot or a play, for paths, motions and gusts: within 1e10 s of 0. It starts as
/// 0, and is as exact after a day. `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_clock(world: Mut<GolfWorld>, seconds: f64) -> GolfStatus {
    world.set(|world| Ok(world.set_clock(seconds)?))
}

/// Adds shear and gusts to the atmosphere's wind. Gusts are smooth, and depend only on the seed and the course's time.
/// A ball on the ground feels the wind at its own height. `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_wind_profile(world: Mut<GolfWorld>, profile: In<WindProfile>) -> GolfStatus {
    world.set(|world| Ok(world.set_wind_profile(&profile.read("profile")?)?))
}

/// The wind in ft/s, `height` feet up and `seconds` after the world's clock, for flags and a gauge.
/// `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_wind_at(world: Ref<GolfWorld>, height: f32, seconds: f64, out: Out<Vec3>) -> GolfStatus {
    world.with(|world| {
        out.place("out")?.write(world.wind_at(height, seconds)?);
        Ok(())
    })
}
