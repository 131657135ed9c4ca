//! Shares a search's trials among the clubs of a bag, from the shortest up.

use super::bag::{Address, Bag, MOST_CLUBS};
use super::goal::AimOptions;
use super::range::play_by_the_built_in_laws;
use super::target::{Mark, Target};
use super::trials::{Attempt, Spent, Stroke, Task, Trials};
use super::{search, steering};
use crate::data::error::Result;
use crate::data::surface::SurfacePreset;
use crate::data::units::YARD;
use crate::solver::Scene;

/// A club's search gets at least this many trials, while they last: enough wherever the outcome is smooth.
const LEAST_TRIALS: u32 = 24;

/// Gives the club, its best attempt, and how many shots were played with all clubs.
pub fn choose_club(
    scene: &Scene<'_>,
    target: &Target,
    bag: &Bag<'_>,
    address: &Address<'_>,
    options: &AimOptions,
) -> Result<(usize, Attempt, u32)> {
    let (best, spent) = ((0, Attempt::none()), Spent::default());
    let mut caddie = Caddie { scene, target, bag, address, options: *options, best, spent };
    caddie.go_through_the_bag()?;
    Ok((caddie.best.0, caddie.best.1.finite()?, caddie.spent.shots))
}

/// The search of a whole bag.
struct Caddie<'a> {
    scene: &'a Scene<'a>,
    target: &'a Target,
    bag: &'a Bag<'a>,
    address: &'a Address<'a>,
    options: AimOptions,
    /// With its club.
    best: (usize, Attempt),
    spent: Spent,
}

impl Caddie<'_> {
    fn go_through_the_bag(&mut self) -> Result<()> {
        let mut clubs = [(0.0, 0); MOST_CLUBS];
        let clubs = &mut clubs[..self.bag.count];
        for (index, club) in clubs.iter_mut().enumerate() {
            *club = (self.bag.length_yd(self.scene, index)?, index as u8);
        }
        sort(clubs);

        // A club that is passed over keeps its shortfall in place of its length.
        let mut passed_over = 0;
        for place in 0..clubs.len() {
            let (club, unseen) = (clubs[place].1, (clubs.len() - place) as u32);
            if self.left() > search::MOST_RANGE_CHECKS
                && let Some(feet) = self.shortfall(club.into())?
            {
                clubs[passed_over] = (feet, club);
                passed_over += 1;
            } else if self.try_club(club.into(), self.left() / unseen, search::everywhere)? {
                return Ok(());
            }
        }

        // A rebound or a slope may yet take a ball further than a straight shot goes. On a bare plain nothing can.
        let Scene { scenery, models, .. } = self.scene;
        let is_bare = self.scene.land().is_flat() && scenery.bodies.is_empty() && models.collider.is_none();
        sort(&mut clubs[..passed_over]);
        for &(_, club) in &clubs[..passed_over] {
            let search = if is_bare { steering::nearby } else { search::everywhere };
            if self.try_club(club.into(), self.left() / 2, search)? || (is_bare && self.best.1.is_in_play) {
                break;
            }
        }
        Ok(())
    }

    fn left(&self) -> u32 {
        self.options.max_trials.saturating_sub(self.spent.work)
    }

    /// Runs `search` from a club's full swing, straight at the target.
    fn search<T>(
        &mut self,
        index: usize,
        max_trials: u32,
        search: impl FnOnce(&mut Trials<'_>) -> Result<T>,
    ) -> Result<T> {
        let club = self.bag.club(index);
        let max_speed_mph = self.address.fastest(&club, self.options.max_speed_mph)?;
        let strike = |stroke| self.address.strike(&club, stroke);
        let mut trials = Trials::new(Task {
            scene: self.scene,
            target: self.target,
            strike: &strike,
            first: Stroke { speed_mph: max_speed_mph, direction_deg: self.target.direction_deg() },
            options: AimOptions { max_speed_mph, max_trials, ..self.options },
        });
        let found = search(&mut trials)?;
        self.spent += trials.spent();
        if trials.best().is_better_than(&self.best.1) {
            self.best = (index, trials.answer()?);
        }
        Ok(found)
    }

    fn shortfall(&mut self, club: usize) -> Result<Option<f32>> {
        self.search(club, search::MOST_RANGE_CHECKS, search::shortfall)
    }

    /// Tells whether the bag's search is over.
    fn try_club(&mut self, club: usize, trials: u32, search: fn(&mut Trials<'_>) -> Result<()>) -> Result<bool> {
        let lie = self.address.lie;
        if self.left() > 0 || self.best.1.miss_ft.is_infinite() {
            self.search(club, trials.max(LEAST_TRIALS).min(self.left()), |trials| {
                start_at_the_right_length(trials, lie)?;
                search(trials)
            })?;
        }
        Ok(self.best.1.reached || self.left() == 0)
    }
}

/// Slows the first stroke to about what the range would need. From a full swing, a search might settle on a rebound from
/// something behind the target.
fn start_at_the_right_length(trials: &mut Trials<'_>, lie: SurfacePreset) -> Result<()> {
    let Task { scene, target, strike, first, .. } = trials.task;
    let full = play_by_the_built_in_laws(scene, lie, &strike(first)?)?;
    let part =
        target.line().length() / (YARD * if target.mark == Mark::Landing { full.carry_yd } else { full.total_yd });
    trials.task.first.speed_mph *= if part < 1.0 { libm::powf(part, 1.0 / steering::DISTANCE_POWER) } else { 1.0 };
    Ok(())
}

/// By distance, and then by place in the bag.
fn sort(clubs: &mut [(f32, u8)]) {
    clubs.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
}
