//! The hot loops of a batch. Its balls are in *banks* of one [`Lane`] each, and lanes are numbered through them all.
//!
//! Every bank starts a step before any finishes it, so none waits on its own roots and divisions. A wider lane
//! would do as much, but would not fit in the registers.

use std::hint::cold_path;

use super::forces::is_calm;
use super::phases::{Phase, is_plain};
use super::stepper::{Ball, Stepper};
use crate::data::launch::BallState;
use crate::law::air::Air;
use crate::law::libgolf_aero::Regime;
use crate::math::{Lane, Lanes, Mask, Vec3};
use crate::solver::Scene;
use crate::solver::stops::Stops;

pub const MOST_BANKS: usize = 4;

/// Balls that are stepped together. Each slice has an item for each bank.
pub struct Banks<'a, 'l, L> {
    pub balls: &'a mut [Ball<L>],
    /// Gets the balls as they were before the last step, wherever that can matter.
    pub before: &'a mut [Ball<L>],
    pub stops: &'a mut [Stops<'l>],
    /// The lanes that hold a ball. Each of the others must hold a copy of one.
    pub taken: u32,
}

/// Steps that were taken until a ball ended its phase, stopped or the steps ran out.
pub struct Halt {
    pub steps: u32,
    /// The lanes whose phase has ended.
    pub ended: u32,
    /// Those that have a stop, or have overflowed.
    pub stopped: u32,
}

/// One ball fails at the step in which it overflows. So must a lane, which might else recover, or meet another failure.
#[cfg_attr(native, inline(always))]
fn has_overflowed<L: Lane>(state: &BallState<L>) -> L::Mask {
    let BallState { position, velocity, acceleration, spin_vector, .. } = state;
    !((position.poison() + velocity.poison()) + (acceleration.poison() + spin_vector.poison())).at_most(0.0)
}

impl<L: Lane> Banks<'_, '_, L> {
    /// Takes from 1 to `most_steps`.
    #[cfg_attr(native, inline(always))]
    pub fn run(self, scene: &Scene<'_>, phase: Phase, most_steps: u32) -> Halt {
        let like = self.balls[0].speed;
        // Each usual case is a function of its own, in which the phase, and the lack of any wind, are constants.
        macro_rules! compiled_for {
            ($phase:expr, $air:expr) => {
                like.isolate(
                    #[cfg_attr(native, inline(always))]
                    || {
                        // The compiler can tell that no step changes these copies.
                        let scene = Scene { air: &{ $air }, aero: &{ *scene.aero }, ..*scene };
                        self.take_steps::<true>(&scene, $phase, most_steps)
                    },
                )
            };
        }
        let (calm, still_air) = (is_calm(scene), || Air { wind: Vec3::ZERO, ..*scene.air });
        match (is_plain(scene, phase), phase) {
            (true, Phase::Aerial) if calm => compiled_for!(Phase::Aerial, still_air()),
            (true, Phase::Aerial) => compiled_for!(Phase::Aerial, *scene.air),
            (true, Phase::Bounce) if calm => compiled_for!(Phase::Bounce, still_air()),
            (true, Phase::Bounce) => compiled_for!(Phase::Bounce, *scene.air),
            (true, Phase::Roll) => compiled_for!(Phase::Roll, *scene.air),
            _ => like.isolate(
                #[inline(always)]
                || self.take_steps::<false>(scene, phase, most_steps),
            ),
        }
    }

    #[cfg_attr(native, inline(always))]
    fn take_steps<const PLAIN: bool>(self, scene: &Scene<'_>, phase: Phase, most_steps: u32) -> Halt {
        let (count, like) = (self.balls.len().min(MOST_BANKS), self.balls[0].speed);
        let (balls, before, stops) = (&mut self.balls[..count], &mut self.before[..count], &mut self.stops[..count]);
        let taken = |bank: usize| self.taken >> (bank * L::WIDTH) & (u32::MAX >> (32 - L::WIDTH));
        let mut regimes = [Regime::spread(like, Regime::default()); MOST_BANKS];
        let mut halt = Halt { steps: 0, ended: 0, stopped: 0 };
        loop {
            for bank in 0..count {
                let (ball, mut stepper) =
                    (&mut balls[bank], Stepper::<PLAIN>::new(scene, &mut stops[bank], taken(bank)));
                // With flat ground and no host to stop a ball, only a landing needs the step's start.
                if !PLAIN {
                    before[bank] = *ball;
                } else if phase == Phase::Aerial {
                    let landing = stepper.will_land(ball);
                    if landing.any() {
                        cold_path();
                        (before[bank], halt.ended) = (*ball, halt.ended | landing.bits() << (bank * L::WIDTH));
                    }
                }
                regimes[bank] = stepper.start_step(phase, ball);
            }
            for bank in 0..count {
                let (ball, mut stepper) =
                    (&mut balls[bank], Stepper::<PLAIN>::new(scene, &mut stops[bank], taken(bank)));
                stepper.finish_step(phase, ball, &regimes[bank]);
                if !PLAIN || phase != Phase::Aerial {
                    halt.ended |= stepper.has_ended(phase, ball).bits() << (bank * L::WIDTH);
                }
                if !PLAIN || phase == Phase::Bounce {
                    let overflowed = has_overflowed(&ball.state).bits() & taken(bank);
                    halt.stopped |= (stepper.stops.stopped | overflowed) << (bank * L::WIDTH);
                }
            }
            (halt.steps, halt.ended) = (halt.steps + 1, halt.ended & self.taken);
            if halt.ended | halt.stopped != 0 || halt.steps >= most_steps {
                return halt;
            }
        }
    }
}
