//! Many shots on vectors: each phase runs over the whole pool, and a lane whose ball leaves the phase is refilled.

use super::phases::{Ball, Phase};
use super::run::Run;
use super::stretch::Stretch;
use crate::data::error::Result;
use crate::math::{Lane, Lanes, MAX_WIDTH, set_bits};
use crate::solver::Scene;
use crate::solver::stops::Stops;

/// Enough balls that lanes seldom stand idle, and few enough for the stack.
pub const POOL: usize = 256;

#[inline(always)]
pub fn finish_all<L: Lane>(like: L, scene: &Scene<'_>, runs: &mut [Result<Run>]) {
    for phase in [Phase::Aerial, Phase::Bounce, Phase::Roll] {
        finish_phase(like, scene, phase, runs);
    }
}

#[inline(always)]
fn finish_phase<L: Lane>(like: L, scene: &Scene<'_>, phase: Phase, runs: &mut [Result<Run>]) {
    let mut slots = [None; MAX_WIDTH];
    let mut stops = Stops::new(&mut slots, None);
    let mut waiting =
        runs.iter_mut().filter(|run| run.as_ref().is_ok_and(|run| run.phase == phase && !run.has_ended()));
    let mut seats: [Option<&mut Result<Run>>; MAX_WIDTH] = Default::default();
    // The count of steps at which each lane's ball runs out of time, and a count before which none does.
    let (mut deadlines, mut soonest, mut steps) = ([0u64; MAX_WIDTH], u64::MAX, 0u64);
    // Empty lanes step a copy of a real ball, which cannot send the others down a slow path for long.
    let (mut balls, mut filler) = (Ball::spread(like, Ball::default()), Ball::default());
    let mut active = 0;
    loop {
        for lane in set_bits(!active & (u32::MAX >> (32 - L::WIDTH))) {
            seats[lane] = waiting.next();
            if let Some(Ok(run)) = seats[lane] {
                (filler, deadlines[lane]) = (run.ball, steps + u64::from(run.steps_left));
                (active, soonest) = (active | 1 << lane, soonest.min(deadlines[lane]));
            }
            balls.set_lane(lane, filler);
        }
        if active == 0 {
            return;
        }
        let stretch = Stretch::run(scene, &mut stops, phase, &balls, active, (soonest - steps) as u32);
        (balls, steps) = (stretch.after, steps + u64::from(stretch.steps));
        let mut leaving = stretch.ended | stops.stopped;
        if steps == soonest {
            leaving |= set_bits(active).filter(|&lane| deadlines[lane] == steps).map(|lane| 1 << lane).sum::<u32>();
            soonest = set_bits(active & !leaving).map(|lane| deadlines[lane]).fold(u64::MAX, u64::min);
        }
        for lane in set_bits(leaving & active) {
            let Some(seat) = seats[lane].take() else { continue };
            let Ok(run) = seat else { continue };
            run.steps_left = (deadlines[lane] - steps) as u32;
            let last_step = [stretch.before.lane(lane), stretch.after.lane(lane)];
            if let Err(error) = run.absorb(scene, last_step, stretch.ended & (1 << lane) != 0, stops.take_stop(lane)) {
                *seat = Err(error);
            }
        }
        active &= !leaving;
    }
}
