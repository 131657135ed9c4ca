//! The hot loops: many steps of one phase.

use super::phases::{Ball, Phase, Stepper, is_plain};
use crate::data::launch::BallState;
use crate::math::{Lane, Mask, Vec3};
use crate::solver::Scene;
use crate::solver::stops::Stops;

/// Steps until a lane ends its phase or stops, or `budget` steps are taken.
#[derive(Clone, Copy)]
pub struct Stretch<L> {
    /// Before the last step, wherever that can matter.
    pub before: Ball<L>,
    pub after: Ball<L>,
    pub steps: u32,
    /// The lanes whose phase has ended.
    pub ended: u32,
    pub rebound: [Vec3; 2],
}

impl<L: Lane> Stretch<L> {
    #[inline(always)]
    pub fn run(
        scene: &Scene<'_>,
        stops: &mut Stops<'_>,
        phase: Phase,
        ball: &Ball<L>,
        active: u32,
        budget: u32,
    ) -> Self {
        // Each arm is a loop of its own, with its phase and kind of scene compiled in.
        macro_rules! stretch {
            ($plain:literal, $phase:expr) => {
                ball.speed.isolate(
                    #[inline(always)]
                    || Self::of(Stepper::<$plain>::new(scene, stops, active), $phase, *ball, budget, |_| {}),
                )
            };
        }
        match (is_plain(scene), phase) {
            (true, Phase::Aerial) => stretch!(true, Phase::Aerial),
            (true, Phase::Bounce) => stretch!(true, Phase::Bounce),
            (true, Phase::Roll) => stretch!(true, Phase::Roll),
            (false, _) => stretch!(false, phase),
        }
    }

    #[inline(always)]
    fn of<const PLAIN: bool>(
        mut stepper: Stepper<'_, '_, PLAIN>,
        phase: Phase,
        mut after: Ball<L>,
        budget: u32,
        mut watch: impl FnMut(BallState<L>),
    ) -> Self {
        // Keeping the old ball is a large part of a step, so the plain loops do so only where it is needed: for a
        // landing, which they can see coming, and for one ball whose bounce may fail.
        let mut steps = 1;
        if PLAIN && phase == Phase::Aerial {
            while steps < budget && stepper.will_land(&after).bits() & stepper.active == 0 {
                stepper.step(phase, &mut after);
                steps += 1;
            }
        }
        let keeps_before = !PLAIN || phase == Phase::Aerial || (phase == Phase::Bounce && L::WIDTH == 1);
        loop {
            let before = after;
            watch(before.state);
            stepper.step(phase, &mut after);
            let ended = stepper.has_ended(phase, &after).bits() & stepper.active;
            if ended | stepper.stops.stopped != 0 || steps >= budget {
                return Self {
                    before: if keeps_before { before } else { after },
                    after,
                    steps,
                    ended,
                    rebound: stepper.rebound,
                };
            }
            steps += 1;
        }
    }
}

impl Stretch<f32> {
    /// [`Self::run`] for one ball, showing `watch` its state before each step.
    pub fn watched(
        scene: &Scene<'_>,
        stops: &mut Stops<'_>,
        phase: Phase,
        ball: &Ball<f32>,
        budget: u32,
        watch: &mut dyn FnMut(BallState),
    ) -> Self {
        Self::of(Stepper::<false>::new(scene, stops, 1), phase, *ball, budget, watch)
    }
}
