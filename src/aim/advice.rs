//! Picks a club from a bag, and finds its swing.

use super::goal::{AimOptions, Goal};
use super::range::{play_on_the_range, surface_met};
use super::search;
use super::target::{Mark, Target};
use super::trials::{Attempt, Spent, Stroke, Task, Trials};
use crate::data::course::{Lie, within_reach};
use crate::data::error::{Array, Error, Result, finite_vector};
use crate::data::launch::LaunchData;
use crate::data::outcome::Summary;
use crate::data::surface::{GroundSurface, SurfacePreset};
use crate::data::swing::{Club, ClubPreset, Conditions, Swing};
use crate::data::units::YARD;
use crate::math::Vec3;
use crate::solver::{Models, Scene};
use crate::world::World;

/// Enough for several shapes of shot with each club, and few enough to sort on the stack.
const MOST_CLUBS: usize = 256;
/// A club's search gets at least this many trials, while they last: enough wherever the outcome is smooth.
const LEAST_TRIALS: u32 = 24;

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

/// Clubs, each with its full swing, by their place in the bag.
pub struct Bag<'a> {
    count: usize,
    club: &'a dyn Fn(usize) -> (Club, Swing),
}

impl<'a> Bag<'a> {
    pub fn check_count(count: usize) -> Result<()> {
        if (1..=MOST_CLUBS).contains(&count) { Ok(()) } else { Err(Error::invalid("count", count as f64, "1 to 256")) }
    }

    pub fn new(count: usize, club: &'a dyn Fn(usize) -> (Club, Swing)) -> Result<Self> {
        Self::check_count(count).map(|()| Self { count, club })
    }

    /// How far a club carries a clean strike. Clubs are ranked by this, since from deep rough a driver goes less far than
    /// a wedge, and is still no club for a pitch.
    fn length_yd(&self, scene: &Scene<'_>, index: usize) -> Result<f32> {
        let (club, full) = (self.club)(index);
        club.check().map_err(|error| error.in_item(Array::Clubs, index))?;
        let clean = Swing { aim_deg: 0.0, ground_normal: Vec3::ZERO, lie: SurfacePreset::Tee, ..full };
        let launch = club.strike(&clean).map_err(|error| error.in_item(Array::FullSwings, index))?;
        // On sand the shot ends soonest.
        Ok(play_by_the_built_in_laws(scene, SurfacePreset::Sand, &launch)?.carry_yd)
    }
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
        let Vec3 { x: start_x, y: start_y, .. } = from.position;
        let start = LaunchData { start_x, start_y, start_z: from.start_z, ..LaunchData::default() };
        within_reach("from.position", from.position)?;
        scene.check_launch(&start)?;
        check_stance(from.normal)?;
        conditions.check()?;
        let target = Target::new(self, goal, &start)?;

        let address = Address { start, normal: from.normal, lie, conditions };
        let (best, spent) = ((0, Attempt::none()), Spent::default());
        let mut caddie = Caddie { scene: &scene, target: &target, bag, address, options, best, spent };
        caddie.go_through_the_bag()?;

        let (club, Attempt { stroke, launch, summary, miss_ft, reached, .. }) =
            (caddie.best.0, caddie.best.1.finite()?);
        let level = play_on_the_range(&scene, &surface_met(&scene, &summary)?, &launch)?;
        let plays_like_yd = if target.mark == Mark::Landing { level.carry_yd } else { level.total_yd };
        let swing = address.swing(&(bag.club)(club).1, stroke);
        Ok(Advice { club, swing, launch, miss_ft, plays_like_yd, reached, trials: caddie.spent.shots })
    }
}

/// As a swing would, but by the name that the caller knows.
fn check_stance(normal: Vec3) -> Result<()> {
    finite_vector("from.normal", normal)?;
    let too_steep = Error::invalid("from.normal.z", normal.z, "ground that one can stand on, or a normal of all zero");
    Swing { ground_normal: normal, ..Swing::preset(ClubPreset::Putter) }.check().map_err(|_| too_steep)
}

/// How the ball lies.
#[derive(Clone, Copy)]
struct Address<'a> {
    /// Only its start is set.
    start: LaunchData,
    normal: Vec3,
    lie: SurfacePreset,
    conditions: &'a Conditions,
}

impl Address<'_> {
    fn swing(&self, full: &Swing, Stroke { speed_mph, direction_deg }: Stroke) -> Swing {
        Swing { club_speed_mph: speed_mph, aim_deg: direction_deg, ground_normal: self.normal, lie: self.lie, ..*full }
    }

    fn strike(&self, (club, full): &(Club, Swing), stroke: Stroke) -> Result<LaunchData> {
        let LaunchData { start_x, start_y, start_z, .. } = self.start;
        Ok(LaunchData { start_x, start_y, start_z, ..club.strike_with(&self.swing(full, stroke), self.conditions)? })
    }

    /// The fastest stroke, up to the full swing, that sends the ball at no more than `ball_mph`.
    fn fastest(&self, club: &(Club, Swing), ball_mph: f32) -> Result<f32> {
        // The aim changes the ball's speed by its rounding, which this part covers.
        const ROUNDING: f32 = 1e-5;
        let is_allowed = |speed_mph| {
            let launch = self.strike(club, Stroke { speed_mph, direction_deg: 0.0 });
            launch.map(|launch| launch.ball_speed_mph <= ball_mph * (1.0 - ROUNDING))
        };
        let (mut allowed, mut too_fast) = (0.0, club.1.club_speed_mph);
        if is_allowed(too_fast)? {
            return Ok(too_fast);
        }
        for _ in 0..f32::MANTISSA_DIGITS {
            let middle = 0.5 * (allowed + too_fast);
            *(if is_allowed(middle)? { &mut allowed } else { &mut too_fast }) = middle;
        }
        Ok(allowed)
    }
}

/// The search of a whole bag.
struct Caddie<'a> {
    scene: &'a Scene<'a>,
    target: &'a Target,
    bag: &'a Bag<'a>,
    address: Address<'a>,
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
            let search = if is_bare { search::nearby } else { search::everywhere };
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
        let club = (self.bag.club)(index);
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
    trials.task.first.speed_mph *= if part < 1.0 { libm::powf(part, 1.0 / search::DISTANCE_POWER) } else { 1.0 };
    Ok(())
}

/// A shot on the range that only guides the search, and so need not cost the host's time.
fn play_by_the_built_in_laws(scene: &Scene<'_>, surface: SurfacePreset, launch: &LaunchData) -> Result<Summary> {
    play_on_the_range(&Scene { models: Models::default(), ..*scene }, &GroundSurface::preset(surface), launch)
}

/// By distance, and then by place in the bag.
fn sort(clubs: &mut [(f32, u8)]) {
    clubs.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
}
