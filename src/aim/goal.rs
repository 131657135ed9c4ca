//! What the caddie is asked for, and what it answers.

use crate::data::course::{or_default, zero_or_in_range};
use crate::data::error::{FAR, Result, in_range};
use crate::data::launch::{LaunchData, MAX_SPEED_MPH};

/// The caddie tries no slower ball.
pub const SLOWEST_MPH: f32 = 0.01;

/// What to aim for. Places are in feet.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Goal {
    /// To land at this x and y.
    Land([f32; 2]),
    /// To come to rest at this x and y.
    Rest([f32; 2]),
    /// To end in the cup; if there are several, in that nearest the start.
    Hole,
    /// To end in the cup that is nearest this x and y.
    HoleNear([f32; 2]),
}

/// Limits on a search. All zero is what [`World::aim`](crate::World::aim) does.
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
    pub(super) fn checked(&self) -> Result<Self> {
        zero_or_in_range("maxSpeedMph", self.max_speed_mph, SLOWEST_MPH, f32::MAX)?;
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

/// The caddie's best attempt. If it is not reached, that is the nearest that stays in play.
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
