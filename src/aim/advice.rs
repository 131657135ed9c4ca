//! Advice: a club and a swing.

use super::bag::{Address, Bag};
use super::club_choice::choose_club;
use super::goal::{AimOptions, Goal};
use super::range::{play_on_the_range, surface_met};
use super::target::{Mark, Target};
use super::trials::Attempt;
use crate::data::course::Lie;
use crate::data::error::{Error, Result};
use crate::data::launch::LaunchData;
use crate::data::surface::SurfacePreset;
use crate::data::swing::{Club, Conditions, Swing};
use crate::world::World;

/// A club and a swing: the caddie's best attempt.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// An index into the bag.
    pub club: usize,
    /// The club's full swing, with the speed, the aim, the ground's normal and the lie filled in.
    pub swing: Swing,
    /// What [`Club::strike_with`] gives for it, starting where the ball lies.
    pub launch: LaunchData,
    /// The horizontal distance from the target; 0 for a holed ball.
    pub miss_ft: f32,
    /// How far that launch goes on level ground with no wind: its carry for [`Goal::Land`], and else its total on the
    /// surface that it lands on.
    pub plays_like_yd: f32,
    /// Whether the ball is holed, or meets its goal within the tolerance.
    pub reached: bool,
    /// How many shots the search played on the course, with all clubs.
    pub trials: u32,
}

impl World {
    /// Picks the shortest club that reaches the goal with at most its full swing, and finds that swing's speed and aim.
    /// If none does, the advice is the best attempt that stays in play.
    ///
    /// The bag has 1 to 256 clubs in any order, each with its full swing, whose own aim, ground and lie are ignored. The
    /// ball is at `from` and lies on `lie`. The clubs share the trials of `options`, and its speed limit is on the ball.
    pub fn advise(
        &self,
        bag: &[(Club, Swing)],
        from: &Lie,
        lie: SurfacePreset,
        conditions: &Conditions,
        goal: Goal,
        options: &AimOptions,
    ) -> Result<Advice, Error> {
        self.advise_from(&Bag::new(bag.len(), &|index| bag[index])?, from, lie, conditions, goal, options)
    }

    /// The same, with no need for a slice.
    pub(crate) fn advise_from(
        &self,
        bag: &Bag<'_>,
        from: &Lie,
        lie: SurfacePreset,
        conditions: &Conditions,
        goal: Goal,
        options: &AimOptions,
    ) -> Result<Advice> {
        let (scene, options) = (self.scene(), options.checked()?);
        let address = Address::new(&scene, from, lie, conditions)?;
        let target = Target::new(self, goal, &address.start)?;
        let (club, attempt, trials) = choose_club(&scene, &target, bag, &address, &options)?;
        let Attempt { stroke, launch, summary, miss_ft, reached, .. } = attempt;
        let level = play_on_the_range(&scene, &surface_met(&scene, &summary)?, &launch)?;
        let plays_like_yd = if target.mark == Mark::Landing { level.carry_yd } else { level.total_yd };
        let swing = address.swing(&bag.club(club).1, stroke);
        Ok(Advice { club, swing, launch, miss_ft, plays_like_yd, reached, trials })
    }
}
