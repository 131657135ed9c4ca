//! The hot loops of one ball: many steps of one phase.

use super::phases::{Phase, has_own_laws, is_plain};
use super::stepper::{Ball, Stepper};
use crate::data::launch::BallState;
use crate::math::{Lane, Vec3};
use crate::solver::Scene;
use crate::solver::host::is_sound;
use crate::solver::stops::Stops;

/// Steps that were taken until the ball ended its phase or stopped, or the steps ran out.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub steps: u32,
    /// Whether the phase has ended.
    pub ended: bool,
    /// Whether the ball before the last step was kept. Before that step, a plain stretch called no host, and any
    /// other had not overflowed.
    pub kept_before: bool,
    pub rebound: [Vec3; 2],
}

impl Stretch {
    /// Takes from 1 to `most_steps` with the second of `balls`. The first gets it as it was before the last step,
    /// wherever that can matter.
    #[inline(always)]
    pub fn run(
        scene: &Scene<'_>,
        stops: &mut Stops<'_>,
        phase: Phase,
        balls: [&mut Ball<f32>; 2],
        most_steps: u32,
    ) -> Self {
        Self::watched(scene, stops, phase, balls, most_steps, ignore)
    }

    /// [`Self::run`], showing `watch` the state before each step.
    #[cfg_attr(native, inline(always))]
    pub fn watched(
        scene: &Scene<'_>,
        stops: &mut Stops<'_>,
        phase: Phase,
        balls: [&mut Ball<f32>; 2],
        most_steps: u32,
        watch: impl FnMut(BallState),
    ) -> Self {
        // Each phase and kind of scene is a function of its own, in which they are constants.
        macro_rules! compiled_for {
            ($plain:literal, $own_laws:literal, $phase:expr) => {
                0.0.isolate(
                    #[inline(always)]
                    || Self::of(Stepper::<$plain, $own_laws>::new(scene, stops, 1), $phase, balls, most_steps, watch),
                )
            };
        }
        let own_laws = has_own_laws(scene, phase);
        match (is_plain(scene, phase), phase) {
            (true, Phase::Aerial) => compiled_for!(true, true, Phase::Aerial),
            (true, Phase::Bounce) => compiled_for!(true, true, Phase::Bounce),
            (true, Phase::Roll) => compiled_for!(true, true, Phase::Roll),
            (false, Phase::Aerial) if own_laws => compiled_for!(false, true, Phase::Aerial),
            (false, Phase::Bounce) if own_laws => compiled_for!(false, true, Phase::Bounce),
            (false, Phase::Roll) if own_laws => compiled_for!(false, true, Phase::Roll),
            (false, Phase::Aerial) => compiled_for!(false, false, Phase::Aerial),
            _ => compiled_for!(false, false, phase),
        }
    }

    #[cfg_attr(native, inline(always))]
    fn of<const PLAIN: bool, const OWN_LAWS: bool>(
        mut stepper: Stepper<'_, '_, PLAIN, OWN_LAWS>,
        phase: Phase,
        [before, after]: [&mut Ball<f32>; 2],
        most_steps: u32,
        mut watch: impl FnMut(BallState),
    ) -> Self {
        // Keeping and checking each ball is a large part of a step. A plain stretch keeps one only for what it can see
        // coming: a landing, or a bounce, which a host's model may fail. It ends after either.
        let (mut ball, mut steps) = (*after, 1);
        if PLAIN && phase == Phase::Aerial {
            while steps < most_steps && !stepper.will_land(&ball) {
                watch(ball.state);
                stepper.step(phase, &mut ball);
                steps += 1;
            }
        }
        loop {
            let bouncing = PLAIN && phase == Phase::Bounce && stepper.is_touching(&ball.state);
            let kept_before = !PLAIN || phase == Phase::Aerial || bouncing;
            if kept_before {
                *before = ball;
            }
            watch(ball.state);
            stepper.step(phase, &mut ball);
            let ended = stepper.has_ended(phase, &ball);
            let overflowed = !PLAIN && !is_sound(&ball.state);
            if ended | (stepper.stops.stopped != 0) || bouncing || overflowed || steps >= most_steps {
                *after = ball;
                return Self { steps, ended, kept_before, rebound: stepper.rebound };
            }
            steps += 1;
        }
    }
}

#[inline(always)]
fn ignore(_: BallState) {}
