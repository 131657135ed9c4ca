//! What a ball does where a step ends at something other than a face: the map's end, solids, foliage and triggers.

use super::Solver;
use super::ball::{Memory, Motion};
use crate::data::error::Result;
use crate::data::outcome::{End, Event, EventKind};
use crate::data::tolerance::{LONGEST_IMPULSE_STEP, SHORT_STEP};
use crate::geometry::{Course, Found, Surroundings, Touch};
use crate::law::foliage;
use crate::math::{Lane, Path, Random, Vec3};
use crate::solver::record::flushed_vector;

/// The length of a path up to `end`, by Gauss's rule of three points.
fn length(path: &Path<f32>, end: f32) -> f32 {
    let speed = |fraction: f32| path.velocity(end * fraction).length();
    end * (5.0 * (speed(0.112_701_67) + speed(0.887_298_35)) + 8.0 * speed(0.5)) / 18.0
}

/// Whether a long step was so short that an impulse step must come before another.
#[inline(always)]
pub(super) fn got_nowhere<L: Lane>(seconds: L, speed: L) -> L::Mask {
    seconds.below(LONGEST_IMPULSE_STEP.into()) & (seconds * speed).below(f64::from(0.25 * SHORT_STEP))
}

impl Memory {
    /// How far the ball gets along `path`, up to `end`: as far as `search` lets it, or to a twig.
    #[inline(always)]
    pub(super) fn travel(
        &mut self,
        course: &Course<'_>,
        path: &Path<f32>,
        end: f32,
        search: impl FnOnce(f32, &mut Surroundings) -> Result<Touch>,
    ) -> Result<Touch> {
        let density = course.twig_density(&self.near);
        let to_twig = if density > 0.0 { self.time_to_twig(path, end, density) } else { None };
        let mut touch = search(to_twig.unwrap_or(end), &mut self.near)?;
        if density > 0.0 {
            self.spacings_to_twig = (self.spacings_to_twig - density * length(path, touch.time)).max(0.0);
            if to_twig == Some(touch.time) && matches!(touch.found, Found::Nothing) {
                touch.found = Found::Twig;
            }
        }
        Ok(touch)
    }

    fn time_to_twig(&self, path: &Path<f32>, end: f32, density: f32) -> Option<f32> {
        let (distance, whole) = (self.spacings_to_twig / density, length(path, end));
        let closer = |time: f32, _| {
            (time + (distance - length(path, time)) / (path.velocity(time).length() + 1e-3)).clamp(0.0, end)
        };
        (distance < whole).then(|| (0..4).fold(end * distance / whole, closer))
    }

    /// Keeps what a long step found until the ball is there. Tells whether that needs [`Solver::encounter`].
    #[inline(always)]
    pub(super) fn expect(&mut self, touch: &Touch, speed: f32) -> bool {
        self.must_step = got_nowhere(touch.time, speed);
        self.found = Some(touch.found);
        !matches!(touch.found, Found::Nothing)
    }
}

impl Solver<'_, '_, f32> {
    /// Handles what the last step ended at.
    pub(super) fn encounter(&mut self) -> Result<()> {
        let Some(found) = self.memories[0].found.take() else { return Ok(()) };
        match found {
            Found::Nothing => return Ok(()),
            Found::Void => self.end(End::OffMap),
            Found::Boundary(volume) => self.cross_boundary(volume),
            Found::Twig => self.strike_twig(),
            Found::Face { .. } | Found::Solids => {}
        }
        let flies_on = self.ball.is(Motion::Flight) && matches!(found, Found::Boundary(_) | Found::Twig);
        let is_long = self.ball.is(Motion::Flight) || self.ball.is(Motion::OnSurface);
        self.ball.knows_forces = 0.0;
        self.change_motion(is_long && !flies_on, Motion::AmongSolids);
        Ok(())
    }

    /// Seeded by the ball's state, so that the same shot strikes the same twigs.
    fn chance(&self) -> Random {
        let [at, velocity] = [self.ball.position, self.ball.velocity].map(flushed_vector);
        Random::from_numbers([at.x, at.y, at.z, velocity.x, velocity.y, velocity.z, self.ball.time])
    }

    fn cross_boundary(&mut self, volume: u32) {
        let Some(crossing) = self.course().cross_boundary(volume, &mut self.memories[0].near) else { return };
        self.memories[0].spacings_to_twig = foliage::spacings_to_next_twig(&mut self.chance());
        let kind = if crossing.entered { EventKind::Enter } else { EventKind::Leave };
        self.push_event(Event { material: crossing.material, ..self.ball.event(kind, crossing.id) });
        if crossing.hazard {
            (self.ball.record.material, self.memories[0].touched.id) = (crossing.material.into(), crossing.id);
            self.record_landing(true);
            self.end(End::Hazard);
        }
    }

    fn strike_twig(&mut self) {
        let (mut random, before) = (self.chance(), (self.ball.velocity, self.ball.spin));
        let (id, material) = self.course().foliage_struck(random.between(0.0, 1.0), &self.memories[0].near);
        (self.ball.velocity, self.ball.spin) = foliage::strike_twig(before.0, before.1, &mut random);
        self.memories[0].spacings_to_twig = foliage::spacings_to_next_twig(&mut random);
        let push = (self.ball.velocity - before.0).unit();
        let normal = if push.squared() > 0.5 { push } else { Vec3::UP };
        let event = self.ball.event(EventKind::Twig, id);
        self.push_event(Event { material, normal, velocity_before: before.0, spin_before: before.1, ..event });
    }
}
