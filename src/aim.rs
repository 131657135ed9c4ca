//! The caddie: finds the ball speed and direction that reach a target.

use std::f32::consts::{PI, TAU};

use crate::data::error::{Error, ErrorKind, FAR, Result, check_fields};
use crate::data::launch::{LaunchData, MAX_SPEED_MPH};
use crate::data::outcome::End;
use crate::data::units::DEGREE;
use crate::math::Vec3;
use crate::math::transcendental::atan2;
use crate::solver::Scene;
use crate::world::{World, play};

/// The search stops at this miss, in feet.
const CLOSE_ENOUGH: f32 = 0.03;
/// A target missed by more than this is out of reach, in feet.
const WIDEST_MISS: f32 = 0.5;
/// The most shots that one search plays.
const MOST_TRIALS: u32 = 400;
const SLOWEST_MPH: f32 = 0.01;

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

/// The caddie's best attempt.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Aim {
    /// The guess, with another ball speed and direction.
    pub launch: LaunchData,
    /// The horizontal distance from the target; 0 for a holed ball.
    pub miss_ft: f32,
    /// Whether the ball is holed, or meets its goal within 0.5 ft.
    pub reached: bool,
}

impl World {
    /// Finds the ball speed, up to 500 mph, and the direction, keeping the rest of `guess`. It plays under 1,000 shots.
    pub fn aim(&self, guess: &LaunchData, goal: Goal) -> Result<Aim, Error> {
        guess.check(self.is_realistic())?;
        let scene = self.scene();
        let [x, y] = match goal {
            Goal::Land(target) | Goal::Rest(target) => target,
            Goal::Hole => {
                self.needs_realistic("aiming at the cup")?;
                scene.cup.ok_or(Error::new(ErrorKind::Invalid, "the cup", "is not set; expected one to aim at"))?
            }
        };
        check_fields(self.is_realistic(), [("x", x, -FAR, FAR), ("y", y, -FAR, FAR)])?;
        let target = Vec3::new(x - guess.start_x, y - guess.start_y, 0.0);
        let straight = LaunchData { direction_deg: atan2(target.x, target.y) / DEGREE, ..*guess };
        let aim = if goal == Goal::Hole {
            // A ball that would stop on the cup's centre drops, and leaves the most room for error.
            let dying = Search::run(&Scene { cup: None, ..scene }, &straight, Goal::Rest([x, y]), target)?;
            Search::run(&scene, &dying.launch, goal, target)?
        } else {
            Search::run(&scene, &straight, goal, target)?
        };
        if aim.miss_ft.is_finite() { Ok(aim) } else { Err(Error::OVERFLOW) }
    }
}

/// A launch as (the log of its speed, its direction in radians), or an outcome's error in the same terms. One is
/// nearly proportional to the other, from a putt to a drive. z is unused.
type Polar = Vec3;

#[derive(Clone, Copy)]
struct Trial {
    launch: Polar,
    error: Polar,
}

struct Search<'s> {
    scene: &'s Scene<'s>,
    goal: Goal,
    /// From the start.
    target: Vec3,
    best: Aim,
    trials: u32,
}

impl<'s> Search<'s> {
    fn run(scene: &'s Scene<'s>, first: &LaunchData, goal: Goal, target: Vec3) -> Result<Aim> {
        let best = Aim { launch: *first, miss_ft: f32::INFINITY, reached: false };
        let mut search = Self { scene, goal, target, best, trials: 0 };
        let speed = if first.ball_speed_mph > SLOWEST_MPH { first.ball_speed_mph } else { 30.0 };
        let opening = search.attempt(Vec3::new(libm::logf(speed), first.direction_deg * DEGREE, 0.0))?;
        let nearest = search.follow_secants(opening)?;
        search.descend(nearest)?;
        if !search.is_done() {
            search.restart_around(nearest.launch)?;
        }
        Ok(search.best)
    }

    fn is_done(&self) -> bool {
        self.trials >= MOST_TRIALS || (self.best.reached && self.best.miss_ft <= CLOSE_ENOUGH)
    }

    fn attempt(&mut self, polar: Polar) -> Result<Trial> {
        let polar = Vec3::new(polar.x.clamp(libm::logf(SLOWEST_MPH), libm::logf(MAX_SPEED_MPH)), polar.y, 0.0);
        let (ball_speed_mph, direction_deg) = (libm::expf(polar.x).min(MAX_SPEED_MPH), wrapped(polar.y) / DEGREE);
        let launch = LaunchData { ball_speed_mph, direction_deg, ..self.best.launch };
        let summary = play(self.scene, &launch)?;
        // A shot that never ends, or takes very many small steps, costs as much as many.
        let endless = if summary.end == Some(End::TimeLimit) { 20 } else { 0 };
        self.trials += 1 + endless + (summary.total_time / self.scene.dt / 50_000.0) as u32;

        let landed = summary.hang_time > 0.0 || summary.land_velocity != Vec3::ZERO;
        let (place, counts) = match self.goal {
            Goal::Land(_) => (if landed { summary.land_position } else { summary.end_position }, landed),
            Goal::Rest(_) => (summary.end_position, matches!(summary.end, Some(End::Rest | End::Holed))),
            Goal::Hole => (summary.end_position, summary.end == Some(End::Holed)),
        };
        let outcome = Vec3::new(place.x - launch.start_x, place.y - launch.start_y, 0.0);
        let miss_ft = if self.goal == Goal::Hole && counts { 0.0 } else { (outcome - self.target).length() };
        let reached = counts && miss_ft <= WIDEST_MISS;
        if (reached, -miss_ft) > (self.best.reached, -self.best.miss_ft) {
            self.best = Aim { launch, miss_ft, reached };
        }
        let too_long = libm::logf((outcome.length() + CLOSE_ENOUGH) / (self.target.length() + CLOSE_ENOUGH));
        let error = Vec3::new(too_long, atan2(outcome.cross(self.target).z, outcome.dot(self.target)), 0.0);
        Ok(Trial { launch: polar, error: if error.is_finite() { error } else { Vec3::new(10.0, 0.0, 0.0) } })
    }

    /// Broyden's method: one shot an iteration, and enough wherever the outcome is smooth. Gives the nearest trial.
    fn follow_secants(&mut self, mut last: Trial) -> Result<Trial> {
        let mut slopes = [Vec3::new(1.5, 0.0, 0.0), Vec3::new(0.0, 1.0, 0.0)];
        let mut nearest = last;
        for _ in 0..12 {
            if self.is_done() {
                break;
            }
            let next = self.attempt(last.launch + newton_step(slopes, last.error))?;
            let step = next.launch - last.launch;
            let surprise = next.error - last.error - slopes[0] * step.x - slopes[1] * step.y;
            let share = step * (1.0 / (step.squared() + 1e-14));
            slopes = [slopes[0] + surprise * share.x, slopes[1] + surprise * share.y];
            last = next;
            nearest = if next.error.squared() < nearest.error.squared() { next } else { nearest };
        }
        Ok(nearest)
    }

    /// Newton's method with measured slopes, for as long as it gets nearer.
    fn descend(&mut self, mut from: Trial) -> Result<()> {
        'iterations: for _ in 0..10 {
            if self.is_done() {
                break;
            }
            // Backward, since the speed may be at its limit.
            let nudge = -(0.3 * from.error.length()).clamp(2e-4, 5e-3);
            let mut slopes = [Vec3::new(nudge, 0.0, 0.0), Vec3::new(0.0, nudge, 0.0)];
            for slope in &mut slopes {
                *slope = (self.attempt(from.launch + *slope)?.error - from.error) * (1.0 / nudge);
            }
            let step = newton_step(slopes, from.error);
            for part in [1.0, 0.4, 0.1] {
                let next = self.attempt(from.launch + step * part)?;
                if next.error.squared() < 0.98 * from.error.squared() {
                    from = next;
                    continue 'iterations;
                }
            }
            break;
        }
        Ok(())
    }

    /// Hills fold the outcome over, and hazards and obstacles tear it. So start again, further and further off.
    fn restart_around(&mut self, centre: Polar) -> Result<()> {
        const GOLDEN_ANGLE: f32 = 137.507_77;
        let (mut spread, mut degrees) = (0.01, 0.0);
        while !self.is_done() && spread < 1.5 {
            let (sin, cos) = crate::math::transcendental::sin_cos_degrees(degrees);
            let start = self.attempt(centre + Vec3::new(cos, 0.5 * sin, 0.0) * spread)?;
            self.descend(start)?;
            (spread, degrees) = (spread * 1.25, degrees + GOLDEN_ANGLE);
        }
        Ok(())
    }
}

/// The change of launch that would undo `error`, kept to a sane size.
fn newton_step([by_speed, by_direction]: [Polar; 2], error: Polar) -> Polar {
    let determinant = by_speed.cross(by_direction).z;
    let step = Vec3::new(by_direction.cross(error).z, error.cross(by_speed).z, 0.0) * (1.0 / determinant);
    let step = if determinant.abs() > 1e-4 && step.is_finite() { step } else { error * -0.5 };
    step * (1.0 / (0.5 * step.x.abs()).max(2.0 * step.y.abs()).max(1.0))
}

fn wrapped(radians: f32) -> f32 {
    if radians.abs() <= PI { radians } else { libm::remainderf(radians, TAU) }
}
