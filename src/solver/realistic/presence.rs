//! What the foliage and the triggers that a ball is in do to it as it goes.

use super::ball::Ball;
use crate::data::course::Role;
use crate::data::error::Result;
use crate::geometry::volumes::Mark;
use crate::geometry::{Body, BodyKey, Course, Found, Touch};
use crate::law::foliage;
use crate::math::{Path, Point, Random, Real, Vec3};
use crate::solver::record::flushed_vector;

/// The time at which a ball has gone a distance is found in this many of Newton's steps.
const TWIG_STEPS: u32 = 4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Presence {
    /// Strikes a foot, in all the foliage that the ball is in.
    pub twig_density: f32,
    /// The mean spacings of twigs that it has yet to go before it strikes one.
    pub spacings_to_twig: f32,
    /// Whether it is in a trigger that keeps pushing it. Only impulse steps allow for one.
    pub has_field: bool,
    pub passage: Option<Passage>,
}

/// A ball that is at a boundary, where it enters or leaves one volume at a time.
#[derive(Clone, Copy, Debug)]
pub struct Passage {
    pub to: Mark,
    /// The last that it has dealt with.
    pub after: Option<BodyKey>,
    /// It was put here, and so enters nothing.
    pub has_arrived: bool,
    /// The first teleporter that it has entered.
    pub teleporter: Option<BodyKey>,
    /// Whether anything has acted on it, or ceased to.
    pub is_disturbed: bool,
}

/// Gravity and the fields that a ball is in.
#[derive(Clone, Copy)]
pub struct Pull {
    /// ft/s².
    pub acceleration: Vec3,
    /// The part of its velocity that it loses per second.
    pub drag: f32,
}

/// Whether a volume does more than report a ball.
pub fn acts(course: &Course<'_>, volume: &Body) -> bool {
    is_hazard(course, volume) || (volume.role == Role::Trigger && (volume.effect.is_field() || volume.effect.exit != 0))
}

fn is_hazard(course: &Course<'_>, volume: &Body) -> bool {
    volume.role == Role::Trigger && course.land.terrain.cover_of(volume.material(0)).hazard
}

/// Seeded by the ball's state, so that the same shot strikes the same twigs.
pub fn chance(ball: &Ball<f32>) -> Random {
    let [at, velocity] = [ball.position, ball.velocity].map(flushed_vector);
    Random::from_numbers([at.x, at.y, at.z, velocity.x, velocity.y, velocity.z, ball.time])
}

/// The mark of a ball where it is now.
pub fn mark(course: &Course<'_>, ball: &Ball<f32>) -> Mark {
    let locale = course.locale();
    Mark::new(locale.centre(ball.position.widened()), course.clock_at(ball.time), locale.touch(ball.position))
}

impl Presence {
    /// For a ball that has a new `mark`. Gives a hazard that it is in.
    pub fn update<'s>(&mut self, course: &Course<'s>, ball: &Ball<f32>, mark: &Mark) -> Option<&'s Body> {
        let mut hazard = None::<&Body>;
        (self.twig_density, self.has_field, self.passage) = (0.0, false, None);
        mark.for_each(&course.scenery.bodies, |volume| {
            self.twig_density += volume.twig_density;
            self.has_field |= volume.role == Role::Trigger && volume.effect.is_field();
            if is_hazard(course, volume) && hazard.is_none_or(|first| volume.key < first.key) {
                hazard = Some(volume);
            }
        });
        if self.twig_density > 0.0 {
            self.spacings_to_twig = foliage::spacings_to_next_twig(&mut chance(ball));
        }
        hazard
    }

    /// On a ball with this centre, at this time on the course's clock.
    pub fn pull(&self, course: &Course<'_>, mark: &Mark, gravity: f32, centre: Point, clock: f64) -> Pull {
        let mut pull = Pull { acceleration: Vec3::UP * -gravity, drag: 0.0 };
        if self.has_field {
            mark.for_each(&course.scenery.bodies, |volume| {
                if volume.role == Role::Trigger {
                    let (placement, effect) = (volume.placement(clock), &volume.effect);
                    let inward = (placement.position - centre).narrowed();
                    let magnet = inward * (effect.pull / inward.length().max(course.locale().radius));
                    pull.acceleration = pull.acceleration + placement.vector_to_world(effect.acceleration) + magnet;
                    pull.drag += effect.drag;
                }
            });
        }
        pull
    }

    /// How far the ball gets along `path`, up to `end`: as far as `search` lets it, or to a twig.
    #[inline]
    pub fn travel(&self, path: &Path<f32>, end: f32, search: impl FnOnce(f32) -> Result<Touch>) -> Result<Touch> {
        let to_twig = if self.twig_density > 0.0 { self.time_to_twig(path, end) } else { None };
        let touch = search(to_twig.unwrap_or(end))?;
        Ok(if to_twig == Some(touch.time) && touch.is_clear() { Touch { found: Found::Twig, ..touch } } else { touch })
    }

    /// Counts the foliage that the ball has gone through.
    #[inline]
    pub fn go(&mut self, path: &Path<f32>, seconds: f32) {
        if self.twig_density > 0.0 {
            self.spacings_to_twig = (self.spacings_to_twig - self.twig_density * path.length(seconds)).floored(0.0);
        }
    }

    fn time_to_twig(&self, path: &Path<f32>, end: f32) -> Option<f32> {
        let (distance, whole) = (self.spacings_to_twig / self.twig_density, path.length(end));
        let closer = |time: f32, _| {
            (time + (distance - path.length(time)) / (path.velocity(time).length() + 1e-3)).clamp(0.0, end)
        };
        (distance < whole).then(|| (0..TWIG_STEPS).fold(end * distance / whole, closer))
    }
}
