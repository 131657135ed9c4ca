//! The hot loops: many steps of one phase.

use super::phases::{Ball, Phase, Stepper, has_own_laws, is_plain};
use crate::data::launch::BallState;
use crate::math::{Lane, Lanes, Mask, Vec3};
use crate::solver::host::is_sound;
use crate::solver::stops::Stops;
use crate::solver::{SPECIALISED, Scene};

/// How far a stretch may go.
#[derive(Clone, Copy)]
pub struct Limits {
    /// The lanes that hold a ball. Each of the others must hold a copy of one.
    pub lanes: u32,
    /// At least 1.
    pub steps: u32,
    /// A plain flight on vectors stops once a ball is slower than this, in ft/s.
    pub speed: f32,
}

impl Limits {
    pub fn one_ball(steps: u32) -> Self {
        Self { lanes: 1, steps, speed: 0.0 }
    }
}

/// Steps that were taken until a lane ended its phase, stopped or met a limit.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub steps: u32,
    /// The lanes whose phase has ended.
    pub ended: u32,
    /// The lanes that are under the limit of speed.
    pub slowed: u32,
    /// Whether the balls before the last step were kept. Before that step, a plain stretch called no host, and any
    /// other had not overflowed a lone ball.
    pub kept_before: bool,
    pub rebound: [Vec3; 2],
}

const fn is_one_ball<L: Lane>(_: L) -> bool {
    L::WIDTH == 1
}

/// Runs [`Stretch::of`] in a function of its own for each phase and kind of scene, so that these are compiled in.
macro_rules! specialised {
    ($scene:ident, $stops:ident, $phase:ident, $balls:ident, $limits:ident, $watch:expr) => {{
        let like = $balls[1].speed;
        macro_rules! stretch {
            ($plain:literal, $own_laws:literal, $known_phase:expr) => {
                like.isolate(
                    #[inline(always)]
                    || {
                        let stepper = Stepper::<$plain, $own_laws>::new($scene, $stops, $limits.lanes);
                        Stretch::of(stepper, $known_phase, $balls, $limits, $watch)
                    },
                )
            };
        }
        let own_laws = has_own_laws($scene, $phase);
        match (is_plain($scene, $phase), $phase) {
            (true, Phase::Aerial) => stretch!(true, true, Phase::Aerial),
            (true, Phase::Bounce) if SPECIALISED => stretch!(true, true, Phase::Bounce),
            (true, Phase::Roll) if SPECIALISED => stretch!(true, true, Phase::Roll),
            (false, Phase::Aerial) if SPECIALISED && is_one_ball(like) && own_laws => {
                stretch!(false, true, Phase::Aerial)
            }
            (false, Phase::Bounce) if SPECIALISED && is_one_ball(like) && own_laws => {
                stretch!(false, true, Phase::Bounce)
            }
            (false, Phase::Aerial) if SPECIALISED && is_one_ball(like) => stretch!(false, false, Phase::Aerial),
            _ => stretch!(false, false, $phase),
        }
    }};
}

impl Stretch {
    /// Steps the second of `balls`. The first gets them as they were before the last step, wherever that can matter.
    #[inline(always)]
    pub fn run<L: Lane>(
        scene: &Scene<'_>,
        stops: &mut Stops<'_>,
        phase: Phase,
        balls: [&mut Ball<L>; 2],
        limits: Limits,
    ) -> Self {
        specialised!(scene, stops, phase, balls, limits, |_| {})
    }

    /// [`Self::run`] for one ball, showing `watch` its state before each step.
    pub fn watched(
        scene: &Scene<'_>,
        stops: &mut Stops<'_>,
        phase: Phase,
        balls: [&mut Ball<f32>; 2],
        limits: Limits,
        watch: &mut impl FnMut(BallState),
    ) -> Self {
        specialised!(scene, stops, phase, balls, limits, watch)
    }

    #[inline(always)]
    fn of<L: Lane, const PLAIN: bool, const OWN_LAWS: bool>(
        mut stepper: Stepper<'_, '_, PLAIN, OWN_LAWS>,
        phase: Phase,
        [before, after]: [&mut Ball<L>; 2],
        limits: Limits,
        mut watch: impl FnMut(BallState<L>),
    ) -> Self {
        // Keeping and checking each ball is a large part of a step. A plain stretch keeps one only for what it can see
        // coming: a landing, or a lone ball's bounce, which a host's model may fail. It ends after either.
        let (mut ball, mut steps, mut slowed) = (*after, 1, 0);
        if PLAIN && phase == Phase::Aerial {
            while steps < limits.steps {
                let (landing, slow) = (stepper.will_land(&ball), ball.speed.lt(ball.speed.splat(limits.speed)));
                if (if L::WIDTH == 1 { landing } else { landing | slow }).any() {
                    slowed = if L::WIDTH == 1 { 0 } else { slow.bits() & limits.lanes };
                    break;
                }
                watch(ball.state);
                stepper.step(phase, &mut ball);
                steps += 1;
            }
        }
        loop {
            let bouncing = PLAIN && L::WIDTH == 1 && phase == Phase::Bounce && stepper.is_touching(&ball.state).any();
            let kept_before = !PLAIN || phase == Phase::Aerial || bouncing;
            if kept_before {
                *before = ball;
            }
            watch(ball.state);
            stepper.step(phase, &mut ball);
            let ended = stepper.has_ended(phase, &ball).bits() & limits.lanes;
            let overflowed = !PLAIN && L::WIDTH == 1 && !is_sound(&ball.state.lane(0));
            if ended | slowed | stepper.stops.stopped != 0 || bouncing || overflowed || steps >= limits.steps {
                *after = ball;
                return Self { steps, ended, slowed, kept_before, rebound: stepper.rebound };
            }
            steps += 1;
        }
    }
}
