//! Whole shots, one or many.

use std::mem::MaybeUninit;

use super::boundary::{GolfStatus, array, output, read, refuse, status_of, using};
use super::results::GolfSummary;
#[cfg(unix)]
use super::threads::run_with_helpers;
use super::world::with_world;
use crate::batch::Plan;
#[cfg(not(unix))]
use crate::batch::run_with_helpers;
use crate::math::VectorLevel;
use crate::{Error, LaunchData, Summary, World};

/// Plays one shot to its end, without allocating. Running out of time is an ending, not an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_simulate(
    world: *const World,
    launch: *const LaunchData,
    out: *mut GolfSummary,
) -> GolfStatus {
    let body = |world: &World| {
        output!(out).write(world.simulate(&read!(launch))?.into());
        Ok(())
    };
    // SAFETY: the host's promise about its handles.
    unsafe { with_world(world, body) }
}

/// Row i gets the bits that `golf_simulate` gives. A bad row gets its error in `status`, with the rest zero, and the
/// others still run; the call returns the first such error. The arrays must not overlap.
/// `threads`: 1 stays on the caller's thread and allocates nothing; 0 uses every core. None outlives the call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_simulate_batch(
    world: *const World,
    launches: *const LaunchData,
    count: usize,
    out: *mut GolfSummary,
    threads: u32,
) -> GolfStatus {
    let handle = world.addr();
    let body = |world: &World| {
        let (launches, out) =
            (array(launches, count, "launches")?, array(out.cast::<MaybeUninit<GolfSummary>>(), count, "out")?);
        // SAFETY: the host promises `count` items in each, and no overlap.
        let (launches, out) = unsafe { (&*launches, &mut *out) };
        let crew = |helpers: usize, work: &(dyn Fn() + Sync)| run_with_helpers(helpers, &|| using(handle, work));
        let plan = Plan { level: VectorLevel::widest(), threads, crew: &crew };
        let row = |result: Result<Summary, Error>| {
            MaybeUninit::new(result.map_or_else(
                |error| GolfSummary { status: status_of(&error), ..GolfSummary::default() },
                GolfSummary::from,
            ))
        };
        match world.run_batch(&plan, launches, out, row) {
            Some((row, error)) => Err(refuse(status_of(&error), format_args!("{error} (row {row})"))),
            None => Ok(()),
        }
    };
    // SAFETY: the host's promise about its handles.
    unsafe { with_world(world, body) }
}
