//! Coming to rest, on a surface or among solids.

use super::Solver;
use super::ball::{Motion, SolidsMemory};
use super::impulse_step::HELD;
use super::solids::Neighbourhood;
use crate::data::error::Result;
use crate::data::launch::BallState;
use crate::data::outcome::End;
use crate::data::tolerance::{GRAZING, LEANING, LINGERING_TIME, SETTLING_TIME, SHORT_STEP};
use crate::geometry::{Contact, Source};
use crate::law::rolling::{self, Brakes, Friction};
use crate::math::{Lane, Mask, Vec3};

impl<L: Lane> Solver<'_, '_, L> {
    /// Brings to rest those of the balls `going` on a surface that have stopped where they can stay. With a host's roll
    /// model, those are the ones `resting` by its word.
    #[inline(always)]
    pub(super) fn rest_if_stopped(&mut self, going: L::Mask, mut resting: L::Mask) {
        let (scene, ball) = (self.scene, &*self.ball);
        let stopped = going & ball.sliding.at_most(0.0) & ball.velocity.squared().at_most(1e-8);
        if stopped.any() && scene.models.roll.is_none() {
            let (downhill, load) = (rolling::downhill(ball.normal, scene.gravity), ball.normal.z * scene.gravity);
            let brakes = Brakes::on_slope(&ball.surface, load.zero(), ball.normal);
            resting = stopped & Friction::new(self.like.mask(0), downhill, load, &brakes).holds();
        }
        if !resting.any() {
            return;
        }
        if scene.is_empty_range() {
            self.finish(resting, End::Rest.code(self.like));
        } else {
            self.alone(resting.bits(), &|solver| solver.come_to_rest(0.0));
        }
    }
}

impl Solver<'_, '_, f32> {
    /// A ball has stopped if its contacts held it through a whole step, or if it has not moved for a while: in a pit
    /// that has no flat bottom it may tremble for ever. The `last` velocity is relative to the floor.
    pub(super) fn watch_for_rest(
        &mut self,
        floor: Option<&Contact>,
        (first, last): (&BallState, Vec3),
        seconds: f32,
        around: &Neighbourhood<'_>,
    ) -> Result<()> {
        let relative = |velocity: Vec3| match floor {
            // On a lift, the ball and the floor are a step apart along the normal.
            Some(floor) if floor.feature.moves => velocity.tangential(floor.normal),
            _ => velocity,
        };
        let memory = &mut self.memories[0].solids;
        (memory.drift, memory.still_for) = (memory.drift + relative(last) * seconds, memory.still_for + seconds);
        if memory.drift.squared() > around.touch * around.touch {
            (memory.drift, memory.still_for) = (Vec3::ZERO, 0.0);
        }
        // A ball that spins on the spot may yet get going.
        let was_still = |floor: &Contact| {
            let rim_speed =
                (first.spin_vector - floor.spin).tangential(floor.normal).length() * self.scene.air.ball_radius;
            relative(first.velocity - floor.velocity).length() < HELD && rim_speed < GRAZING
        };
        let is_held = seconds > 0.0 && relative(last).length() < HELD && floor.is_some_and(was_still);
        let still_for = memory.still_for;

        if floor.is_none() || !(is_held || still_for >= SETTLING_TIME || self.has_lingered()) {
            return Ok(());
        }
        if around.contacts.len() > 1 && around.contacts.iter().all(|contact| contact.feature.source == Source::Terrain)
        {
            let (course, slope) = (self.course(), rolling::steepest_rest(&self.ball.surface));
            if let Some(place) = course.way_out_of_vertex(around.at, slope, &mut self.memories[0].near)? {
                self.memories[0].solids = SolidsMemory::default();
                self.move_to(place);
                return Ok(());
            }
        }
        self.come_to_rest(still_for)
    }

    /// Whether the ball is slow, and has long been in one place.
    fn has_lingered(&mut self) -> bool {
        let (ball, (place, since)) = (&*self.ball, &mut self.memories[0].lingering);
        // A ball that swings across a crease is seen only there, but is seen to be fast.
        if (ball.position - *place).squared() > SHORT_STEP * SHORT_STEP || ball.velocity.squared() > LEANING * LEANING {
            (*place, *since) = (ball.position, ball.time);
        }
        ball.time - *since >= LINGERING_TIME && ball.velocity.length() < 0.25 * LEANING
    }

    /// For a ball that has stopped where it can stay, and has been still for these seconds. It waits among solids until
    /// everything that moves and could reach it has had its turn.
    fn come_to_rest(&mut self, still_for: f32) -> Result<()> {
        let (course, at) = (self.course(), self.ball.position);
        if still_for < course.longest_cycle(at) {
            self.change_motion(self.ball.is(Motion::OnSurface), Motion::AmongSolids);
            return Ok(());
        }
        let (depth, touch) =
            (course.depth_in_cup(at.widened(), &mut self.memories[0].near)?, course.touch_distance(at));
        if self.memories[0].touched.source == Source::Terrain
            && let Some(ground) = course.ground(at.widened())?
            && (-2.0 * touch..=touch * ground.normal.z).contains(&ground.gap)
        {
            self.ball.position = course.seat_on_terrain(at, &ground)?;
        }
        // By the Rules, a ball that leans on the flagstick is holed if any of it is below the surface.
        let is_holed = depth.is_some_and(|depth| depth > 0.1 * course.radius) || self.is_over_simple_cup();
        self.end(if is_holed { End::Holed } else { End::Rest });
        Ok(())
    }
}
