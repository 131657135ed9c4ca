//! Whole shots, one or many.

use std::mem::MaybeUninit;

use super::boundary::{GolfStatus, refuse, status_of};
use super::handles::Ref;
use super::pointers::{In, Out, check_length};
use super::results::GolfSummary;
#[cfg(unix)]
use super::threads::run_with_helpers;
use super::world::GolfWorld;
use crate::batch::Plan;
#[cfg(not(unix))]
use crate::batch::run_with_helpers;
use crate::math::VectorLevel;
use crate::{BallState, LaunchData};

/// Plays one shot to its end, without allocating. Running out of time is an ending, not an error.
#[unsafe(no_mangle)]
pub extern "C" fn golf_simulate(world: Ref<GolfWorld>, launch: In<LaunchData>, out: Out<GolfSummary>) -> GolfStatus {
    world.with(|world| {
        out.place("out")?.write(world.simulate(&launch.read("launch")?)?.into());
        Ok(())
    })
}

/// Row i gets the bits that `golf_simulate` gives. A bad row gets its error in `status`, with the rest zero, and the
/// others still run; the call returns the first such error. The arrays must not overlap.
/// `threads`: 1 stays on the caller's thread and allocates nothing; 0 uses every core. None outlives the call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_simulate_batch(
    world: Ref<GolfWorld>,
    launches: In<LaunchData>,
    count: usize,
    out: Out<GolfSummary>,
    threads: u32,
) -> GolfStatus {
    world.with(|world| {
        // SAFETY: the host promises `count` items in each, and no overlap.
        let (launches, out) = unsafe { (launches.array(count, "launches")?, out.array(count, "out")?) };
        let plan = Plan { level: VectorLevel::widest(), threads, crew: &run_with_helpers };
        let failed_row = |error| MaybeUninit::new(GolfSummary { status: status_of(&error), ..GolfSummary::default() });
        match world.run_batch(&plan, launches, out, |&summary| MaybeUninit::new(summary.into()), failed_row) {
            Some((row, error)) => Err(refuse(status_of(&error), format_args!("{error} (row {row})"))),
            None => Ok(()),
        }
    })
}

/// Plays one shot, and gives its states at 0, `interval`, 2 * `interval` seconds and so on, and at the end. `count` gets
/// the number that the whole path has; only the first `capacity` are written, and at 0 `states` may be null.
/// A shot that fails on its way leaves the states up to there written. It allocates nothing. Any physics.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_trace(
    world: Ref<GolfWorld>,
    launch: In<LaunchData>,
    interval: f32,
    states: Out<BallState>,
    capacity: usize,
    count: Out<usize>,
    summary: Out<GolfSummary>,
) -> GolfStatus {
    world.with(|world| {
        let (launch, count, summary) = (launch.read("launch")?, count.place("count")?, summary.place("summary")?);
        check_length::<BallState>("capacity", capacity, "states")?;
        // SAFETY: the host promises room for `capacity`.
        let states = unsafe { states.array(capacity, "states") }?;
        let (whole_count, whole_shot) = world.trace_with(&launch, interval, capacity, &mut |index, state| {
            states[index].write(state);
        })?;
        count.write(whole_count);
        summary.write(whole_shot.into());
        Ok(())
    })
}
