//! The caddie: finds the ball speed and direction that reach a target.

mod pass;
mod search;
mod subdivision;
mod trials;

use trials::{Mark, Trials};

use crate::data::course::{or_default, zero_or_in_range};
use crate::data::error::{Error, ErrorKind, FAR, Result, check_fields, in_range};
use crate::data::launch::{LaunchData, MAX_SPEED_MPH};
use crate::data::units::DEGREE;
use crate::math::transcendental::atan2;
use crate::world::World;

/// A ball that was paced to within this many feet of the cup is a better start than the guess.
const NEAR_CUP: f32 = 1.0;

/// What to aim for. Places are in feet.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Goal {
    /// To land at this x and y.
    Land([f32; 2]),
    /// To come to rest at this x and y.
    Rest([f32; 2]),
    /// To end in the cup.
    Hole,
}

/// Limits on a search. All zero is what [`World::aim`] does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AimOptions {
    /// The fastest that the player can hit the ball: 0.01 or more; 0 means no limit but the library's 500 mph.
    pub max_speed_mph: f32,
    /// For [`Goal::Hole`]: how far the ball would run on if there were no cup. If no ball is found that drops at this
    /// pace, any that drops will do.
    pub past_cup_ft: f32,
    /// The widest miss that counts as reaching a place; 0 means 0.5.
    pub tolerance_ft: f32,
    /// The most shots to play; 0 means 1,000. A search gives up after 100,000 whatever this is.
    pub max_trials: u32,
}

impl AimOptions {
    /// With each default filled in.
    fn checked(&self) -> Result<Self> {
        zero_or_in_range("maxSpeedMph", self.max_speed_mph, trials::SLOWEST_MPH, f32::MAX)?;
        in_range("pastCupFt", self.past_cup_ft, 0.0, FAR)?;
        zero_or_in_range("toleranceFt", self.tolerance_ft, 1e-9, FAR)?;
        Ok(Self {
            max_speed_mph: or_default(self.max_speed_mph, MAX_SPEED_MPH).min(MAX_SPEED_MPH),
            past_cup_ft: self.past_cup_ft,
            tolerance_ft: or_default(self.tolerance_ft, 0.5),
            // `World::aim` promises fewer than 1,000.
            max_trials: if matches!(self.max_trials, 0 | 1000) { 999 } else { self.max_trials.min(100_000) },
        })
    }
}

/// The caddie's best attempt.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Aim {
    /// The guess, with another ball speed and direction.
    pub launch: LaunchData,
    /// The horizontal distance from the target; 0 for a holed ball.
    pub miss_ft: f32,
    /// Whether the ball is holed, or meets its goal within the tolerance.
    pub reached: bool,
    /// How many shots the search played.
    pub trials: u32,
}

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
            Goal::Hole => {
                self.needs_realistic("aiming at the cup")?;
                let no_cup = Error::new(ErrorKind::Invalid, "the cup", "is not set; expected one to aim at");
                (self.cup_position().ok_or(no_cup)?, Mark::Drop)
            }
        };
        let [x, y] = place;
        check_fields(self.is_realistic(), [("x", x, -FAR, FAR), ("y", y, -FAR, FAR)])?;
        let mut first = LaunchData { direction_deg: atan2(x - guess.start_x, y - guess.start_y) / DEGREE, ..*guess };
        let mut earlier_trials = 0;
        if goal == Goal::Hole && options.max_trials > 1 {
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

    /// With the cup filled in, looks for a ball that crosses its centre at the pace asked for. That leaves the most room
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
