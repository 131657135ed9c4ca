//! The caddie: finds the ball speed and direction that reach a target.

mod goal;
mod pass;
mod search;
mod subdivision;
mod trials;

pub use goal::{Aim, AimOptions, Goal};
use trials::{Mark, Trials};

use crate::data::error::{Error, ErrorKind, FAR, Result, check_fields};
use crate::data::launch::LaunchData;
use crate::data::units::DEGREE;
use crate::math::transcendental::atan2;
use crate::world::World;

/// A ball that was paced to within this many feet of the cup is a better start than the guess.
const NEAR_CUP: f32 = 1.0;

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
        let (place, mark) = match goal {
            Goal::Land(place) => (place, Mark::Landing),
            Goal::Rest(place) => (place, Mark::Rest),
            Goal::Hole => self.cup_to_aim_at([guess.start_x, guess.start_y])?,
            Goal::HoleNear(place) => self.cup_to_aim_at(place)?,
        };
        let [x, y] = place;
        check_fields(self.is_realistic(), [("x", x, -FAR, FAR), ("y", y, -FAR, FAR)])?;
        let mut first = LaunchData { direction_deg: atan2(x - guess.start_x, y - guess.start_y) / DEGREE, ..*guess };
        let mut earlier_trials = 0;
        if matches!(mark, Mark::Drop(_)) && options.max_trials > 1 {
            let paced = self.pace_to_cup(&first, place, &options)?;
            (first, earlier_trials) = (if paced.miss_ft < NEAR_CUP { paced.launch } else { first }, paced.trials);
        }
        let options = AimOptions { max_trials: options.max_trials - earlier_trials, ..options };
        let mut trials = Trials::new(&scene, &first, place, mark, &options);
        search::everywhere(&mut trials)?;
        let aim = trials.best();
        if aim.miss_ft.is_finite() {
            Ok(Aim { trials: aim.trials + earlier_trials, ..aim })
        } else {
            Err(Error::OVERFLOW)
        }
    }

    /// With one cup, the place does not matter.
    fn cup_to_aim_at(&self, [x, y]: [f32; 2]) -> Result<([f32; 2], Mark)> {
        self.needs_realistic("aiming at the cup")?;
        if self.scenery().cup_count() > 1 {
            check_fields(true, [("x", x, -FAR, FAR), ("y", y, -FAR, FAR)])?;
        }
        let no_cup = Error::new(ErrorKind::Invalid, "the cup", "is not set; expected one to aim at");
        let (id, place) =
            self.cup_by(|_, cup| (cup[0] - x) * (cup[0] - x) + (cup[1] - y) * (cup[1] - y)).ok_or(no_cup)?;
        Ok((place, Mark::Drop(id)))
    }

    /// With the cups filled in, looks for a ball that crosses its centre at the pace asked for. That leaves the most room
    /// for error, where there is such a ball.
    fn pace_to_cup(&self, first: &LaunchData, cup: [f32; 2], options: &AimOptions) -> Result<Aim> {
        let mut filled_in = self.clone();
        filled_in.clear_cup();
        let scene = filled_in.scene();
        let options = AimOptions { tolerance_ft: 0.1, max_trials: options.max_trials.div_ceil(3), ..*options };
        let is_paced = options.past_cup_ft > 0.0;
        let mark = if is_paced { Mark::RunOn(options.past_cup_ft) } else { Mark::Rest };
        let mut trials = Trials::new(&scene, first, cup, mark, &options);
        if is_paced { search::everywhere(&mut trials) } else { search::nearby(&mut trials) }?;
        Ok(trials.best())
    }
}
