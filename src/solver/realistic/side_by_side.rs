//! Playing many shots at once, one in each lane.

use super::ball::Regime;
use super::likeness::by_likeness;
use super::log::Log;
use super::memory::Memory;
use super::scout::Scout;
use super::start::{Start, new_ball, tee_up};
use super::step::step;
use crate::data::error::Result;
use crate::data::launch::LaunchData;
use crate::data::outcome::Summary;
use crate::math::{Lane, Lanes, MAX_WIDTH, Mask, copy_in};
use crate::solver::Scene;
use crate::solver::record::Figures;
use crate::solver::stops::Stops;

/// Out of line, or the address of every figure would be kept and reloaded.
#[inline(never)]
fn write_result<L: Lane>(figures: &Figures<L>, stops: &mut Stops<'_>, lane: usize, result: &mut Result<Summary>) {
    *result = stops.take_failure(lane).and_then(|()| figures.lane(lane).summary());
}

/// Plays up to [`SORTED_ROWS`](super::SORTED_ROWS) launches to their ends, `L::WIDTH` at a time, and gives each
/// result to `sink` with its index.
#[cfg_attr(native, inline(always))]
pub fn play_side_by_side<L: Lane>(
    like: L,
    scene: &Scene<'_>,
    launches: &[LaunchData],
    mut sink: impl FnMut(usize, &Result<Summary>),
) {
    let mut memories = [Memory::default(); MAX_WIDTH];
    let mut slots = [None; MAX_WIDTH];
    let mut results = [Ok(Summary::default()); MAX_WIDTH];
    for group in by_likeness(launches)[..launches.len()].chunks(L::WIDTH) {
        if !scene.is_open_range() {
            memories[..L::WIDTH].fill(Memory::default());
        }
        let (mut stops, mut struck) = (Stops::new(&mut slots), LaunchData::spread(like, LaunchData::default()));
        let used = u32::MAX >> (32 - group.len());
        for (lane, &row) in group.iter().enumerate() {
            copy_in(&mut struck, lane, &launches[usize::from(row)]);
        }
        stops.each(used & !struck.is_in_range().bits(), |lane| {
            let checked = scene.check_launch(&launches[usize::from(group[lane])]);
            Ok(checked.inspect_err(|_| struck.set_lane(lane, LaunchData::default()))?)
        });

        let mut ball = new_ball(scene, &struck.with_curve_scale(scene.curve_scale).state());
        let (mut scout, mut log) = (Scout::new(like, &mut memories, stops), Log::default());
        tee_up(scene, &mut ball, &mut scout, &mut log, used, Start::Launched);
        let start = ball.position;
        ball.set_regime(!like.mask(used & !scout.stops.stopped), Regime::Ended);
        if (!ball.is(Regime::Ended)).any() {
            while step(scene, &mut ball, &mut scout, &mut log) {}
        }
        let figures = ball.record.figures(ball.origin, start, ball.position, ball.time);
        // All are made before any is read, or each would wait for the last one's row to reach the cache.
        for (lane, result) in results[..group.len()].iter_mut().enumerate() {
            write_result(&figures, &mut scout.stops, lane, result);
        }
        group.iter().zip(&results).for_each(|(&row, result)| sink(row.into(), result));
    }
}
