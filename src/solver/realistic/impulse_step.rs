//! One short step among solids: gravity, the contacts' impulses, and a straight move.

use super::Solver;
use super::ball::{Gait, Motion};
use super::dense_output::DenseOutput;
use super::solids::Neighbourhood;
use super::surface::speed_kept;
use crate::data::error::Result;
use crate::data::launch::BallState;
use crate::data::outcome::{End, Event, EventKind};
use crate::data::tolerance::{
    FLOOR_Z, GRAZING, LONGEST_IMPULSE_STEP, LOWEST_HOP, SAME_NORMAL, SEAM, SKIDDING, STOPPED,
};
use crate::geometry::{Contact, MOST_CONTACTS};
use crate::law::impulse::{self, Constraint};
use crate::law::rolling::{self, Drag, SLIP_SHARE};
use crate::math::polynomial::fall_time;
use crate::math::projection::{HalfSpace, project};
use crate::math::{List, Path, Vec3};
use crate::solver::TIME_LIMIT;

/// A wedge that closes on the ball would have to shoot it out faster than this, in ft/s, only as it crushes it.
const FASTEST_SQUEEZE: f32 = 200.0;
/// A ball that its contacts hold has no more speed than this left, in ft/s.
pub(super) const HELD: f32 = 0.01 * GRAZING;

/// The nearest velocity that passes none of the constraints. Gauss-Seidel alone leaves a little, in a narrow wedge a lot.
fn allowed(velocity: Vec3, constraints: &[Constraint]) -> Option<Vec3> {
    let least = |constraint: &Constraint| constraint.velocity.dot(constraint.normal) - constraint.closing;
    if constraints.iter().all(|constraint| velocity.dot(constraint.normal) >= least(constraint) - HELD) {
        return Some(velocity);
    }
    [0.0, GRAZING].into_iter().find_map(|slack| {
        let space = |constraint: &Constraint| HalfSpace { normal: constraint.normal, least: least(constraint) - slack };
        let spaces: List<HalfSpace, MOST_CONTACTS> = constraints.iter().map(space).collect();
        project(velocity, &spaces).filter(|allowed| (*allowed - velocity).length() < FASTEST_SQUEEZE)
    })
}

/// The velocity that moves the ball. Along the surfaces it is the mean of the first and the last, which is exact for a
/// steady force; toward those that press, it is the last, which closes their gaps.
fn mean_velocity(first: Vec3, last: Vec3, constraints: &[Constraint]) -> Vec3 {
    let mut pressed: List<Vec3, 3> = List::default();
    for constraint in constraints.iter().filter(|constraint| constraint.pressed > 0.0) {
        let free = pressed.iter().fold(constraint.normal, |normal, &axis| normal.tangential(axis));
        if free.squared() > 1e-6 {
            pressed.push(free.unit());
        }
    }
    let mean = last + pressed.iter().fold((first - last) * 0.5, |lag, &axis| lag.tangential(axis));
    allowed(mean, constraints).unwrap_or(last)
}

impl Solver<'_, '_, f32> {
    pub(super) fn impulse_step(&mut self, around: &mut Neighbourhood<'_>) -> Result<()> {
        let (scene, course, first) = (self.scene, self.course(), self.ball.state());
        let h = self.impulse_step_length(around);
        for (constraint, contact) in around.constraints.iter_mut().zip(around.contacts) {
            // A hair's gap counts as none, or a ball in a hollow would rock between its sides for ever.
            constraint.closing = (contact.gap - 0.25 * around.touch).max(0.0) / h;
            // The ball grips the part of a turning surface that it is over at the end of the step.
            constraint.velocity = contact.velocity + contact.spin.cross(first.velocity * h).tangential(contact.normal);
        }
        if around.contacts.iter().filter(|contact| contact.gap <= around.touch).count() == 1 {
            around.constraints.iter_mut().for_each(|constraint| constraint.brakes.roll *= self.ball.resisted);
        }
        let (velocity, spin) = self.dragged(around, h);
        let velocity = velocity + self.hold_overhead(around, h);
        let (velocity, spin) =
            impulse::solve(velocity - Vec3::UP * (scene.gravity * h), spin, course.radius, around.constraints);
        let Some(velocity) = allowed(velocity, around.constraints) else {
            self.end(End::Stuck);
            return Ok(());
        };
        let mean = mean_velocity(first.velocity, velocity, around.constraints);

        let (path, memory) = (Path::line(first.position, mean), &mut self.memories[0]);
        let touch = memory.travel(&course, &path, h, |end, near| {
            course.confirm((around.at, mean), [first.current_time, end], around.contacts, near)
        })?;
        memory.found = Some(touch.found);
        let (mut velocity, mut spin) = (velocity, spin);
        if touch.time < h {
            (velocity, spin) =
                (first.velocity.lerp(velocity, touch.time / h), first.spin_vector.lerp(spin, touch.time / h));
        }
        let pressing =
            || around.contacts.iter().zip(&*around.constraints).filter(|(_, constraint)| constraint.pressed > 0.0);
        if !pressing().any(|(contact, _)| contact.feature.moves) {
            // Only what moves can give the ball energy.
            let had = rolling::kinetic_energy(first.velocity, first.spin_vector, course.radius);
            let spare =
                had - scene.gravity * mean.z * touch.time - rolling::kinetic_energy(velocity, spin, course.radius);
            if spare < 0.0 {
                let kept = speed_kept(velocity, spin, spare, course.radius);
                (velocity, spin) = (velocity * kept, spin * kept);
            }
        }

        self.move_to(around.at + (mean * touch.time).widened());
        let ball = &mut *self.ball;
        (ball.time, ball.velocity, ball.spin) = (ball.time + touch.time, velocity, spin);
        ball.pressed_for = if pressing().next().is_some() { touch.time } else { 0.0 };
        if pressing().count() > 1 {
            ball.resisted = 1.0;
        }
        if ball.record.landing.happened <= 0.0 {
            ball.record.apex = ball.record.apex.max(ball.position.z);
        }
        if let Some(out) = &mut self.dense_output {
            **out = DenseOutput::impulse(&first, &ball.state(), mean);
        }
        let touching = around
            .contacts
            .iter()
            .zip(&*around.constraints)
            .filter(|(contact, constraint)| contact.gap <= around.touch || constraint.pressed > 0.0);
        self.memories[0].solids.normals = touching.map(|(contact, _)| contact.normal).collect();

        self.note_jam(around, &first, h);
        let floor = self.note_floor(around);
        self.encounter()?;
        if floor.is_some() && scene.cup.is_some() && self.ball.is(Motion::AmongSolids) {
            self.pass_simple_cup();
        }
        if self.ball.is(Motion::AmongSolids) {
            let carried = floor.map_or(Vec3::ZERO, |index| around.constraints[index].velocity);
            let floor = floor.map(|index| &around.contacts[index]);
            self.watch_for_rest(floor, (&first, velocity - carried), touch.time, around)?;
        }
        Ok(())
    }

    /// The longest step for which the contacts hold. It ends where the ball reaches one that it is not yet touching.
    fn impulse_step_length(&self, around: &Neighbourhood<'_>) -> f32 {
        let (ball, gravity) = (&*self.ball, self.scene.gravity);
        // At the speed that gravity could give it by the end.
        let time_to_go = |distance: f32, velocity: Vec3| {
            distance.max(8.0 * around.touch) / (velocity.length() + gravity * LONGEST_IMPULSE_STEP)
        };
        let mut h = time_to_go(self.scene.reach_near_cup(ball.origin, ball.position, around.reach), ball.velocity);
        for contact in around.contacts {
            let valid_distance =
                contact.valid_distance + self.course().distance_along_face(contact, around.gathered_for);
            h = h.min(time_to_go(valid_distance + contact.gap.max(0.0), ball.velocity - contact.velocity));
            if contact.feature.moves {
                h = h.min(contact.valid_time);
            } else if contact.gap <= LOWEST_HOP {
                // A slow ball takes longer to go round a still edge.
                h = h.min(contact.valid_time.max(SEAM / (ball.velocity.length() + 0.5)));
            }
            if contact.gap > around.touch {
                h = h.min(fall_time(
                    contact.gap - 0.25 * around.touch,
                    contact.separation(ball.velocity),
                    2.0 * gravity * contact.normal.z.max(0.0),
                ));
            }
        }
        let h = h.min(LONGEST_IMPULSE_STEP).min(TIME_LIMIT - ball.time).max(1e-9);
        // Rounded down to what the clock can count, so that moving objects keep pace with their speed.
        let end = ball.time + h;
        let counted = if end - ball.time > h { end.next_down() } else { end } - ball.time;
        if counted > 0.5 * h { counted } else { h }
    }

    /// The velocity and the spin after `h` seconds of the turf's and the air's drag, on the floor that the ball touches.
    fn dragged(&self, around: &Neighbourhood<'_>, h: f32) -> (Vec3, Vec3) {
        let (ball, radius) = (&*self.ball, self.scene.air.ball_radius);
        let touching = around.contacts.iter().zip(around.covers).filter(|(contact, _)| contact.gap <= around.touch);
        let Some((floor, cover)) = touching.reduce(|a, b| if b.0.normal.z > a.0.normal.z { b } else { a }) else {
            return (ball.velocity, ball.spin);
        };
        let along = (ball.velocity - floor.velocity).tangential(floor.normal);
        let roll = along - rolling::slip(along, ball.spin - floor.spin, floor.normal, radius) * SLIP_SHARE;
        let lost = roll * (Drag::new(&cover.surface, self.scene.ground_air_drag).rate(roll.length()) * h).min(1.0);
        (ball.velocity - lost, ball.spin - rolling::spin(lost, Vec3::ZERO, floor.normal, radius))
    }

    /// A curve presses on the ball all along, but its facets only at their creases. So that the ball does not fall from
    /// a facet overhead, the last turn's impulse holds it there for as long as it outweighs gravity's. Gives that pull.
    fn hold_overhead(&mut self, around: &mut Neighbourhood<'_>, h: f32) -> Vec3 {
        let memory = &mut self.memories[0].solids;
        let is_facet = |contact: &Contact| {
            contact.gap <= around.touch
                && contact.normal.z < 0.0
                && contact.normal.dot(memory.facet) > 1.0 - SAME_NORMAL
        };
        let Some(index) = around.contacts.iter().position(is_facet) else { return Vec3::ZERO };
        let pull = memory.hold.min(-memory.facet.z * self.scene.gravity * h);
        (around.constraints[index].lent, memory.hold, memory.held) = (pull, memory.hold - pull, memory.held + pull);
        memory.facet * -pull
    }

    /// In a wedge, contacts that the ball meets gently can stop it hard. That is an impact too, with no rebound.
    fn note_jam(&mut self, around: &Neighbourhood<'_>, first: &BallState, h: f32) {
        let least = self.scene.hop_speed() + self.scene.gravity * h;
        if (self.ball.velocity - first.velocity).length() < least {
            return;
        }
        let pressed = |index: usize| around.constraints[index].pressed;
        let hardest = (0..around.contacts.len()).reduce(|a, b| if pressed(b) > pressed(a) { b } else { a });
        let Some(index) = hardest.filter(|&index| pressed(index) > least) else { return };
        let (Contact { feature, normal, .. }, material) = (around.contacts[index], around.covers[index].material);
        self.record_landing(!feature.is_obstacle);
        self.ball.record.bounces += f32::from(!feature.is_obstacle);
        let event =
            self.ball.event(if feature.is_obstacle { EventKind::Obstacle } else { EventKind::Bounce }, feature.id);
        self.push_event(Event {
            normal,
            material,
            velocity_before: first.velocity,
            spin_before: first.spin_vector,
            ..event
        });
    }

    /// Takes the contact that bore most of the ball's weight for what it is on, and notes a landing or a roll there.
    fn note_floor(&mut self, around: &Neighbourhood<'_>) -> Option<usize> {
        // The material that the ball is already on wins a near tie, so that two do not take turns.
        let weight = |index: usize| {
            let is_same = f32::from(around.covers[index].material) == self.ball.record.material;
            around.constraints[index].pressed * around.contacts[index].normal.z * if is_same { 4.0 } else { 1.0 }
        };
        let bearing = (0..around.contacts.len())
            .filter(|&index| around.constraints[index].pressed > 0.0 && around.contacts[index].normal.z > 0.05);
        let index = bearing.reduce(|a, b| if weight(b) > weight(a) { b } else { a })?;
        let floor = &around.contacts[index];
        self.step_onto(floor, &around.covers[index]);
        self.record_landing(!floor.feature.is_obstacle || floor.normal.z > FLOOR_Z);

        if self.ball.has_gait(Gait::Airborne) {
            self.start_skid(true);
        }
        let ball = &mut *self.ball;
        let along = (ball.velocity - around.constraints[index].velocity).tangential(floor.normal);
        let slip = rolling::slip(along, ball.spin - floor.spin, floor.normal, self.scene.air.ball_radius).length();
        ball.set_gait(slip > SKIDDING, Gait::Skidding);
        let now = (ball.velocity, ball.spin);
        self.start_rolling(slip <= STOPPED, now);
        Some(index)
    }
}
