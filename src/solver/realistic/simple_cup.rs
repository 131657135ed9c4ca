//! The simple cup, which has no shape: it takes a ball by its speed and its line.

use super::Solver;
use super::ball::Gait;
use crate::data::outcome::{End, EventKind};
use crate::geometry::terrain::TerrainKind;
use crate::geometry::{Course, Feature, Source};
use crate::law::{cup, rolling};
use crate::math::{Lane, Vec3};
use crate::solver::Scene;

impl Scene<'_> {
    /// Level, from the cup's centre. `None` without a simple cup.
    #[inline(always)]
    pub(super) fn offset_from_cup<L: Lane>(&self, origin: Vec3<L>, at: Vec3<L>) -> Option<Vec3<L>> {
        let [x, y] = self.cup?;
        Some(Vec3::new(at.x + (origin.x - x), at.y + (origin.y - y), at.z.zero()))
    }

    /// How far a ball on the ground may go in a step, so that it is seen to cross the cup.
    #[inline(always)]
    pub(super) fn reach_near_cup<L: Lane>(&self, origin: Vec3<L>, at: Vec3<L>, reach: L) -> L {
        let Some(offset) = self.offset_from_cup(origin, at) else { return reach };
        reach.min((offset.horizontal_length() - cup::RADIUS).max(reach.splat(cup::RADIUS / 16.0)))
    }

    /// The offset from the centre, if the ball is over the cup on the ground that it is cut in. That is the terrain
    /// and whatever lies flush with it; or, with no terrain, any ground.
    fn over_simple_cup(&self, course: &Course<'_>, on: &Feature, at: Vec3) -> Option<Vec3> {
        let is_terrain =
            || course.ground(at.widened()).ok().flatten().is_some_and(|ground| ground.gap < cup::RADIUS / 16.0);
        let is_cut = || match self.terrain.kind {
            TerrainKind::Absent { .. } => !on.is_obstacle,
            _ => on.source == Source::Terrain || (!on.is_obstacle && is_terrain()),
        };
        self.offset_from_cup(course.origin, at)
            .filter(|offset| offset.squared() < cup::RADIUS * cup::RADIUS && is_cut())
    }

    /// Whether a ball that comes down on a face stays in the cup.
    #[inline]
    pub(super) fn simple_cup_catches(
        &self,
        course: &Course<'_>,
        on: &Feature,
        at: Vec3,
        velocity: Vec3,
        normal: Vec3,
    ) -> bool {
        self.over_simple_cup(course, on, at).is_some_and(|offset| {
            cup::catches_falling(offset, velocity.with_z(0.0), -velocity.dot(normal), self.gravity, course.radius)
        })
    }
}

impl Solver<'_, '_, f32> {
    pub(super) fn is_over_simple_cup(&self) -> bool {
        self.scene.over_simple_cup(&self.course(), &self.memories[0].touched, self.ball.position).is_some()
    }

    /// For a ball on the ground: it drops as it passes the centre, or lips out at the far rim.
    pub(super) fn pass_simple_cup(&mut self) {
        let (scene, course, ball, memory) = (self.scene, self.course(), &mut *self.ball, &mut self.memories[0]);
        let level_velocity = ball.velocity.with_z(0.0);
        match scene.over_simple_cup(&course, &memory.touched, ball.position) {
            Some(offset) if !memory.crossing_cup && offset.dot(level_velocity) >= 0.0 => {
                memory.crossing_cup = true;
                let drops = cup::catches_rolling(offset, level_velocity, ball.velocity.length());
                self.finish(drops, End::Holed.code(0.0));
            }
            None if memory.crossing_cup => {
                memory.crossing_cup = false;
                let (before, offset) = ((ball.velocity, ball.spin), scene.offset_from_cup(ball.origin, ball.position));
                let change = cup::lip_out(offset.unwrap_or(Vec3::ZERO), level_velocity).tangential(ball.normal);
                ball.velocity = ball.velocity + change;
                if ball.has_gait(Gait::Rolling) {
                    ball.spin = ball.spin + rolling::spin(change, Vec3::ZERO, ball.normal, course.radius);
                }
                self.note_change(EventKind::LipOut, true, before);
            }
            _ => {}
        }
    }
}
