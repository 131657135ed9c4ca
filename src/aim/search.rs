//! The stages of a search for a stroke, from the cheapest to the most thorough.

use std::f32::consts::PI;

use super::goal::AimOptions;
use super::steering::{nearby, newton, persist, polar_error};
use super::subdivision::Subdivision;
use super::target::Mark;
use super::trials::{Stroke, Task, Trials};
use crate::data::error::Result;
use crate::math::Vec3;
use crate::math::transcendental::atan2;
use crate::solver::Scene;

/// The most trials that [`shortfall`] needs.
pub const MOST_RANGE_CHECKS: u32 = 3;
/// A ball that is brought a foot nearer its line is taken to gain no more than this many feet along it.
const GAIN_PER_FOOT_ASIDE: f32 = 4.0;
/// A ball is paced to within this many feet of where it should stop.
const PACE_TOLERANCE: f32 = 0.1;
/// One that was paced to within this many feet is a better start than the guess.
const NEAR_CUP: f32 = 1.0;
/// These many halvings put a lay-up within a foot of the trouble.
const LAY_UP_TRIALS: u32 = 12;
/// A change in a launch that alters its last digits, and moves a drive by under 0.01 ft.
const HAIR: f32 = 2e-6;
/// Enough for foliage that lets one ball in a hundred through.
const MOST_THREADINGS: u16 = 400;
/// After this many halvings, Newton's method is tried from the best of them.
const HALVINGS_PER_ROUND: u32 = 20;
/// After this many rounds the subdivision has forgotten too much, and starts again on a turned grid.
const ROUNDS_PER_GRID: u32 = 30;
/// A ball is first sent into a teleporter with the pace to go this many feet further.
const THROUGH_A_TELEPORTER: f32 = 5.0;
/// Behind a teleporter's narrow mouth, the outcome is mostly smooth.
const ROUNDS_PER_TELEPORTER: u32 = 2;
/// In radians: the golden section of a cell, so that no two grids coincide.
const GRID_TURN: f32 = 0.6;

/// Tries the likely strokes, and then every other speed and direction, until the target is reached or the trials are over.
pub fn everywhere(trials: &mut Trials<'_>) -> Result<()> {
    trials.kept_for_lay_up = LAY_UP_TRIALS.min(trials.left() / 2);
    if trials.task.target.mark == Mark::Drop && trials.left() > 1 {
        pace_to_cup(trials)?;
    }
    for stage in [thread_the_twigs, nearby, try_the_teleporters, try_every_direction, lay_up] {
        if !trials.best().reached {
            stage(trials)?;
        }
    }
    Ok(())
}

/// By how many feet the fastest stroke falls short, if no aim or luck with twigs could make that up. The task's first
/// stroke must be the fastest.
pub fn shortfall(trials: &mut Trials<'_>) -> Result<Option<f32>> {
    let Task { scene, target, options, .. } = trials.task;
    // Where a ball stops says nothing of its range if it has rebounded, but its path does.
    let can_rebound = !scene.scenery.bodies.is_empty() || scene.models.collider.is_some();
    let mark = match target.mark {
        Mark::Landing => Mark::Landing,
        _ if can_rebound => Mark::RunOn(0.0),
        _ => Mark::Rest,
    };
    let (scene, target) = (&Scene { has_twigs: false, ..*scene }, &target.with_mark(mark));
    trials.rehearse(Task { scene, target, ..trials.task }, 1, |trials| {
        let (line, mut next) = (target.line(), trials.play_first()?);
        while let Some(trial) = next {
            let short = line.length() - (line + trial.error.with_z(0.0)).length() - options.tolerance_ft;
            let turn = polar_error(line, trial).y;
            if short <= 0.0 || short > GAIN_PER_FOOT_ASIDE * turn.abs() * line.length() {
                return Ok((short > 0.0).then_some(short));
            }
            next = trials.play(trial.launch - Vec3::new(0.0, turn, 0.0))?;
        }
        Ok(None)
    })
}

/// With the cups filled in, looks for a ball that crosses the cup's centre at the pace asked for, and starts from that.
/// It leaves the most room for error, where there is such a ball.
fn pace_to_cup(trials: &mut Trials<'_>) -> Result<()> {
    let Task { scene, target, options, .. } = trials.task;
    let mut filled_in = scene.scenery.clone();
    filled_in.clear_cups();
    let is_paced = options.past_cup_ft > 0.0;
    let task = Task {
        scene: &Scene { scenery: &filled_in, ..*scene },
        target: &target.with_mark(if is_paced { Mark::RunOn(options.past_cup_ft) } else { Mark::Rest }),
        options: AimOptions { tolerance_ft: PACE_TOLERANCE, ..options },
        ..trials.task
    };
    let search = if is_paced { everywhere } else { nearby };
    let paced = trials.rehearse(task, 3, |trials| search(trials).map(|()| *trials.best()))?;
    if paced.miss_ft < NEAR_CUP {
        trials.task.first = paced.stroke;
    }
    Ok(())
}

/// If the nearest ball was lost, finds the hardest stroke on its line that stays in play.
fn lay_up(trials: &mut Trials<'_>) -> Result<()> {
    trials.kept_for_lay_up = 0;
    let Some(mut lost) = trials.nearest_lost() else { return Ok(()) };
    let mut safe = Vec3::new(trials.speed_limits()[0], lost.y, 0.0);
    for _ in 0..LAY_UP_TRIALS {
        let middle = (safe + lost) * 0.5;
        let Some(trial) = trials.play(middle)? else { break };
        *(if trial.is_in_play { &mut safe } else { &mut lost }) = middle;
    }
    Ok(())
}

/// Each launch meets twigs of its own, so they tell nothing about the next. Find the shot that would do in the open,
/// and vary it by a hair until one goes through clean.
fn thread_the_twigs(trials: &mut Trials<'_>) -> Result<()> {
    if trials.left() < 2 || !trials.task.scene.scenery.bodies.has_foliage() {
        return Ok(());
    }
    let task = Task { scene: &Scene { has_twigs: false, ..*trials.task.scene }, ..trials.task };
    let open = trials.rehearse(task, 2, |trials| nearby(trials).map(|()| *trials.best()))?;
    if !open.reached {
        return Ok(());
    }
    trials.task.first = open.stroke;
    let Some(first) = trials.play_first()? else { return Ok(()) };
    for attempt in 1..MOST_THREADINGS {
        let hair = Vec3::new(f32::from(attempt % 16), f32::from(attempt / 16), 0.0) * HAIR;
        if trials.best().reached || trials.play(first.launch + hair)?.is_none() {
            break;
        }
    }
    Ok(())
}

/// A ball that just misses a teleporter ends nowhere near one that enters it, so no error leads there. For each entrance,
/// the nearest first, finds a stroke that goes in, and searches from that.
fn try_the_teleporters(trials: &mut Trials<'_>) -> Result<()> {
    let (Task { scene, target, .. }, mut tried) = (trials.task, None);
    let until = trials.left() / 2;
    while trials.left() > until && !trials.best().reached {
        let mut next = None;
        scene.scenery.bodies.for_all(|body| {
            let rank = Some((target.line_to(body.bounds.centre()).length(), body.key));
            if body.effect.exit != 0 && rank > tried && next.is_none_or(|(least, _)| rank < least) {
                next = Some((rank, body.bounds));
            }
        });
        let Some((rank, entrance)) = next else { break };
        let target = &target.elsewhere(entrance.centre(), Mark::RunOn(THROUGH_A_TELEPORTER));
        let found = |trials: &Trials<'_>| trials.nearest().launch;
        let first = Stroke { direction_deg: target.direction_deg(), ..trials.task.first };
        let task = Task { target, first, ..trials.task };
        let launch = trials.rehearse(task, 8, |trials| nearby(trials).map(|()| found(trials)))?;
        let Some(trial) = trials.play(launch)? else { break };
        newton(trials, trial)?;
        let spread = atan2(2.0 * entrance.half_size().horizontal_length(), target.line().length());
        subdivide(trials, launch.y, spread, ROUNDS_PER_TELEPORTER)?;
        tried = rank;
    }
    Ok(())
}

fn try_every_direction(trials: &mut Trials<'_>) -> Result<()> {
    let line = trials.task.target.line();
    let mut direction = atan2(line.x, line.y);
    while trials.left() > 0 && !trials.best().reached {
        subdivide(trials, direction, PI, ROUNDS_PER_GRID)?;
        direction += GRID_TURN;
    }
    Ok(())
}

// Not inlined, so that an easy search does not pay for the stack.
#[inline(never)]
fn subdivide(trials: &mut Trials<'_>, direction: f32, spread: f32, rounds: u32) -> Result<()> {
    let mut subdivision = Subdivision::EMPTY;
    subdivision.cover(trials, direction, spread)?;
    for _ in 0..rounds {
        let Some(mut nearest) = subdivision.refine(trials)? else { break };
        for _ in 1..HALVINGS_PER_ROUND {
            nearest = subdivision.refine(trials)?.map_or(nearest, |trial| nearest.or_nearer(trial));
        }
        newton(trials, nearest)?;
        persist(trials)?;
        if trials.best().reached {
            break;
        }
    }
    Ok(())
}
