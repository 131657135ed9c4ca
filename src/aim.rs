//! The caddie: finds the launch, or the club and the swing, that reaches a target.

mod advice;
mod bag;
mod club_choice;
mod goal;
mod pass;
mod range;
mod search;
mod steering;
mod subdivision;
mod target;
mod trials;

pub use advice::Advice;
pub(crate) use bag::Bag;
pub use goal::{Aim, AimOptions, Goal};
use target::Target;
use trials::{Stroke, Task, Trials};

use crate::data::error::Error;
use crate::data::launch::LaunchData;
use crate::world::World;

/// For a guess that has no speed.
const OPENING_MPH: f32 = 30.0;

impl World {
    /// Finds the ball speed, up to 500 mph, and the direction, keeping the rest of `guess`. It plays under 1,000 shots,
    /// and a place counts as reached within 0.5 ft.
    pub fn aim(&self, guess: &LaunchData, goal: Goal) -> Result<Aim, Error> {
        self.aim_with(guess, goal, &AimOptions::default())
    }

    /// The same, within the limits of `options`.
    pub fn aim_with(&self, guess: &LaunchData, goal: Goal, options: &AimOptions) -> Result<Aim, Error> {
        let scene = self.scene();
        scene.check_launch(guess)?;
        let options = options.checked()?;
        let target = Target::new(self, goal, guess)?;
        let strike =
            |Stroke { speed_mph, direction_deg }| Ok(LaunchData { ball_speed_mph: speed_mph, direction_deg, ..*guess });
        let speed_mph = if guess.ball_speed_mph > goal::SLOWEST_MPH { guess.ball_speed_mph } else { OPENING_MPH };
        let first = Stroke { speed_mph, direction_deg: target.direction_deg() };
        let mut trials = Trials::new(Task { scene: &scene, target: &target, strike: &strike, first, options });
        search::everywhere(&mut trials)?;
        let best = trials.answer()?.finite()?;
        Ok(Aim { launch: best.launch, miss_ft: best.miss_ft, reached: best.reached, trials: trials.spent().shots })
    }
}
