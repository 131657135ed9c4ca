//! One short step among solids: the forces, the contacts' impulses, and a straight move. It is in parts, so that balls
//! that lean on each other can take each part together.

use super::airspace::{air_forces, ground_wind};
use super::ball::{Ball, Gait, Regime};
use super::dense_output::DenseOutput;
use super::log::Log;
use super::manifold::Manifold;
use super::memory::Memory;
use super::presence::Pull;
use super::transitions::{note_grounding, note_impact, start_rolling, start_skid};
use crate::data::error::Result;
use crate::data::launch::BallState;
use crate::data::outcome::{Event, EventKind};
use crate::data::tolerance::{
    FLOOR_Z, GRAZING, HAIR, HELD, LEANING, LONGEST_IMPULSE_STEP, PROBE_DEPTH, SEAM, SKIDDING, STEEPEST_Z, STOPPED,
    TIME_LIMIT,
};
use crate::geometry::{Found, MOST_CONTACTS, Source, Touch};
use crate::law::impulse::Constraint;
use crate::law::pair::Spinning;
use crate::law::rolling::{Brakes, Drag};
use crate::law::sphere::{self, SLIP_SHARE};
use crate::math::polynomial::fall_time;
use crate::math::projection::{HalfSpace, project};
use crate::math::transcendental::exp;
use crate::math::{List, Path, Real, Vec3};
use crate::solver::Scene;

/// A wedge that closes on the ball would have to shoot it out faster than this, in ft/s, only as it crushes it.
const FASTEST_SQUEEZE: f32 = 200.0;
/// A step is never limited to less than the ball needs to go this many touches, or it might get nowhere far from 0.
const LEAST_STRIDE: f32 = 8.0;
/// The most of a ball's speed that a trigger's drag takes in a step. The step's error grows as its square.
const MOST_DRAGGED: f32 = 0.1;
/// A contact whose normal has less z than this bears none of the ball's weight.
const LEAST_BEARING_Z: f32 = 0.05;
/// The material that a ball is on must bear this many times less than another before it gives way, or two would take turns.
const LOYALTY: f32 = 4.0;

#[derive(Clone, Copy, Default)]
pub struct ImpulseStep {
    pub manifold: Manifold,
    /// The seconds that it is worked out for.
    h: f32,
    /// The ball's velocity and spin at the end.
    pub last: Spinning,
    /// The velocity that moves it.
    pub mean: Vec3,
    /// Whether anything but gravity and still contacts acts, and so may give it energy.
    is_driven: bool,
    /// A host's roll model says that it is at rest.
    pub told_to_rest: bool,
    found: Found,
    found_at: f32,
}

/// The nearest velocity that passes none of the constraints. Gauss-Seidel alone leaves a little, in a narrow wedge a lot.
pub fn allowed(velocity: Vec3, constraints: &[Constraint]) -> Option<Vec3> {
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
        if free.length() > GRAZING && !pressed.is_full() {
            pressed.push(free.unit());
        }
    }
    let mean = last + pressed.iter().fold((first - last) * 0.5, |lag, &axis| lag.tangential(axis));
    allowed(mean, constraints).unwrap_or(last)
}

impl ImpulseStep {
    /// The longest for which the contacts hold. It ends where the ball reaches one that it is not yet touching.
    pub fn longest(&self, scene: &Scene<'_>, ball: &Ball<f32>, memory: &Memory) -> f32 {
        let (manifold, course) = (&self.manifold, scene.course(ball.origin));
        let (centre, clock) = (course.locale().centre(manifold.at), course.clock_at(ball.time));
        let Pull { acceleration: pull, drag } =
            memory.presence.pull(&course, &memory.near.mark, scene.gravity, centre, clock);
        let least = LEAST_STRIDE * manifold.touch / (ball.velocity.length() + scene.hop_speed());
        // The straight move strays by no more than a seam from the curve that a strong field would give.
        let mut h = Real::min(manifold.contacts.valid_time, (8.0 * SEAM / pull.length()).sqrt());
        if memory.presence.has_field {
            h = Real::min(h, LONGEST_IMPULSE_STEP);
        }
        if (ball.velocity.length() - LEANING) * drag > pull.length() {
            h = Real::min(h, MOST_DRAGGED / drag);
        }
        for contact in manifold.contacts.list.iter() {
            h = Real::min(
                h,
                if contact.feature.moves { contact.valid_time } else { Real::max(contact.valid_time, least) },
            );
            let (gap, pull) =
                ((contact.gap - HAIR * manifold.touch).floored(0.0), (-pull.dot(contact.normal)).floored(0.0));
            let (separation, is_touching) = (contact.separation(ball.velocity), contact.gap <= manifold.touch);
            let reached = if is_touching && separation <= GRAZING { 0.0 } else { fall_time(gap, separation, pull) };
            h = Real::min(h, if is_touching { Real::max(reached, LONGEST_IMPULSE_STEP) } else { reached });
        }
        let h = h.min(TIME_LIMIT - ball.time).max(1e-9);
        // Rounded down to what the clock can count, so that moving bodies keep pace with their speed.
        let end = ball.time + h;
        let counted = if end - ball.time > h { end.next_down() } else { end } - ball.time;
        if counted > 0.5 * h { counted } else { h }
    }

    /// Readies the constraints for a step of `h` seconds, and gives the ball all but their impulses.
    pub fn apply_forces(&mut self, scene: &Scene<'_>, ball: &Ball<f32>, memory: &mut Memory, h: f32) -> Result<()> {
        let (manifold, course) = (&mut self.manifold, scene.course(ball.origin));
        let resisted = manifold.resisted(scene, ball, h);
        for (constraint, contact) in manifold.constraints.iter_mut().zip(manifold.contacts.list.iter()) {
            constraint.closing = (contact.gap - HAIR * manifold.touch).floored(0.0) / h + 0.5 * contact.falls_away * h;
            constraint.velocity = contact.velocity + contact.velocity_change * h;
            constraint.brakes.roll *= resisted;
        }
        let halfway = course.locale().centre(manifold.at + (ball.velocity * (0.5 * h)).widened());
        let pull = memory.presence.pull(
            &course,
            &memory.near.mark,
            scene.gravity,
            halfway,
            course.clock_at(ball.time + 0.5 * h),
        );
        let (mut acceleration, floor) = (pull.acceleration, manifold.floor());
        (self.h, self.last, self.is_driven, self.told_to_rest) =
            (h, (ball.velocity, ball.spin), memory.presence.has_field, false);

        match floor {
            Some(floor) if self.roll_by_model(scene, ball, floor)? => {
                acceleration =
                    acceleration + Vec3::UP.tangential(self.manifold.constraints[floor].normal) * scene.gravity;
            }
            Some(floor) => {
                self.drag_along(scene, floor);
                let is_sheltered = self.manifold.contacts.list[floor].feature.source >= Source::Rim;
                if let Some(wind) = ground_wind(scene, ball).filter(|_| !is_sheltered) {
                    (acceleration, self.is_driven) = (acceleration + scene.ground_air.push(wind, ball.velocity), true);
                }
            }
            // Any other flight among solids is too short for the air to matter.
            None if memory.presence.has_field && ball.has_gait(Gait::Airborne) => {
                let (air, spin_change) = air_forces(scene, ball)?;
                (acceleration, self.last.1) = (acceleration + air, ball.spin * exp(spin_change * h));
            }
            None => {}
        }
        // With a drag, the velocity tends to the acceleration ÷ that.
        let kept = if pull.drag * h > GRAZING { exp(-pull.drag * h) } else { 1.0 - pull.drag * h };
        let fall = acceleration * if pull.drag * h > GRAZING { (1.0 - kept) / pull.drag } else { h };
        self.last.0 = self.last.0 * kept + fall + self.manifold.hold_to_facet(&mut memory.grip, fall);
        Ok(())
    }

    /// The turf's and the air's drag, on a contact that the ball touches.
    fn drag_along(&mut self, scene: &Scene<'_>, floor: usize) {
        let (contact, radius, (velocity, spin)) =
            (&self.manifold.contacts.list[floor], scene.air.ball_radius, self.last);
        let along = (velocity - contact.velocity).tangential(contact.normal);
        let roll = along - sphere::slip(along, spin - contact.spin, contact.normal, radius) * SLIP_SHARE;
        let (drag, speed) = (Drag::new(&self.manifold.covers[floor].surface, scene.ground_air.drag), roll.length());
        let resistance = self.manifold.constraints[floor].brakes.roll * scene.gravity * contact.normal.z;
        let halfway = (speed - 0.5 * self.h * (resistance + drag.rate(speed) * speed)).floored(0.0);
        let lost = roll.unit() * (drag.rate(halfway) * halfway * self.h).min(speed);
        self.last = (velocity - lost, spin - sphere::spin(lost, Vec3::ZERO, contact.normal, radius));
    }

    /// A host's roll model takes the place of a floor's friction and slope, as seen from that floor. The step gets its
    /// share of one of the model's. Tells whether there is such a model and floor.
    fn roll_by_model(&mut self, scene: &Scene<'_>, ball: &Ball<f32>, floor: usize) -> Result<bool> {
        let (contact, constraint) = (&self.manifold.contacts.list[floor], &mut self.manifold.constraints[floor]);
        let is_floor = contact.normal.z > STEEPEST_Z && contact.feature.source < Source::Rim;
        let Some(model) = scene.models.roll.filter(|_| is_floor) else { return Ok(false) };
        let (along, spin_vector) =
            ((ball.velocity - contact.velocity).tangential(contact.normal), ball.spin - contact.spin);
        let old = BallState { position: ball.origin + ball.position, velocity: along, spin_vector, ..ball.state() };
        let new = scene.ask_roll(model, &old, contact.normal, &self.manifold.covers[floor].surface)?;
        let share = self.h / scene.dt;
        self.told_to_rest =
            new.at_rest && (share >= 1.0 || (new.new_position - old.position).horizontal_length() < PROBE_DEPTH);
        let (Vec3 { x, y, .. }, normal) = (new.new_velocity, contact.normal);
        let on_plane = Vec3::new(x, y, -(x * normal.x + y * normal.y) / normal.z);
        let change = if self.told_to_rest { -along } else { (on_plane - along) * share };
        let carried = (constraint.velocity - contact.velocity).tangential(normal);
        self.last =
            (ball.velocity + change + carried, ball.spin + (new.new_spin_vector - spin_vector) * share.min(1.0));
        (constraint.brakes, self.is_driven) = (Brakes::default(), true);
        Ok(true)
    }

    /// Once the impulses are in: the seconds for which the way is clear, or `None` if the ball is crushed. One that
    /// `leans` on others must move by the velocity that they were solved for.
    pub fn find_way(
        &mut self,
        scene: &Scene<'_>,
        ball: &Ball<f32>,
        memory: &mut Memory,
        leans: bool,
    ) -> Result<Option<f32>> {
        let manifold = &self.manifold;
        let Some(last) = allowed(self.last.0, &manifold.constraints) else { return Ok(None) };
        let mean = if leans { last } else { mean_velocity(ball.velocity, last, &manifold.constraints) };
        let course = scene.course(ball.origin);
        let Touch { time, found } = memory.presence.travel(&Path::line(ball.position, mean), self.h, |end| {
            course.confirm((manifold.at, mean), [ball.time, end], &manifold.contacts.list, &mut memory.near)
        })?;
        self.is_driven |= leans || manifold.pressing().any(|(_, contact)| contact.is_driven());
        (self.last.0, self.mean, self.found, self.found_at) = (last, mean, found, time);
        Ok(Some(time))
    }

    /// Moves the ball for these `seconds`, for which the way is clear. Gives the contact that bore its weight.
    pub fn take(
        &self,
        scene: &Scene<'_>,
        ball: &mut Ball<f32>,
        memory: &mut Memory,
        log: &mut Log<'_>,
        seconds: f32,
    ) -> Option<usize> {
        let (manifold, first, radius) = (&self.manifold, ball.state(), scene.air.ball_radius);
        // The contacts are those of the start, so that is where a ball on the ground came onto another material.
        if let Some(index) = self.floor(ball).filter(|_| !ball.has_gait(Gait::Airborne)) {
            let floor = &manifold.contacts.list[index];
            memory.step_onto(ball, log, (&floor.feature, floor.normal), &manifold.covers[index]);
        }
        let (had, share) = (ball.kinetic_energy(radius), seconds / self.h);
        (ball.velocity, ball.spin) = if share < 1.0 {
            (ball.velocity.lerp(self.last.0, share), ball.spin.lerp(self.last.1, share))
        } else {
            self.last
        };
        let spare = had - scene.gravity * self.mean.z * seconds - ball.kinetic_energy(radius);
        if spare < 0.0 && !self.is_driven {
            ball.add_energy(true, spare, radius);
        }
        memory.presence.go(&Path::line(ball.position, self.mean), seconds);
        memory.grip.move_to(ball, manifold.at + (self.mean * seconds).widened());
        ball.time += seconds;
        log.describe(|| DenseOutput::impulse(&first, &ball.state(), self.mean, seconds));

        let pressing = manifold.pressing().count();
        ball.footing.press_for(true, seconds, scene.gravity);
        ball.footing.pressed_for *= f32::from(pressing > 0);
        ball.footing.resisted = if pressing > 1 { 1.0 } else { ball.footing.resisted };
        if ball.record.landing.happened <= 0.0 {
            ball.record.apex = Real::max(ball.record.apex, ball.position.z);
        }
        let is_apex = memory.presence.has_field
            && ball.has_gait(Gait::Airborne)
            && first.velocity.z > 0.0
            && ball.velocity.z <= 0.0;
        if is_apex && pressing == 0 {
            log.push(Event { normal: Vec3::UP, ..ball.event(EventKind::Apex, 0) });
        }
        let is_touched = |index: usize| {
            manifold.contacts.list[index].gap <= manifold.touch || manifold.constraints[index].pressed > 0.0
        };
        memory.grip.normals = (0..manifold.constraints.len())
            .filter(|&index| is_touched(index))
            .map(|index| manifold.constraints[index].normal)
            .collect();
        memory.grip.owes_step = false;
        if seconds == self.found_at && matches!(self.found, Found::Boundary | Found::Twig) {
            (memory.found, memory.came_from) = (self.found, Regime::Solids);
            ball.set_regime(true, Regime::Encounter);
        }
        self.note_jam(scene, ball, log, &first);
        self.note_floor(scene, ball, memory, log)
    }

    /// In a wedge, contacts that the ball meets gently can stop it hard. That is an impact too, with no rebound.
    fn note_jam(&self, scene: &Scene<'_>, ball: &mut Ball<f32>, log: &mut Log<'_>, first: &BallState) {
        let (manifold, least) = (&self.manifold, scene.hop_speed() + scene.gravity * self.h);
        if (ball.velocity - first.velocity).length() < least {
            return;
        }
        let pressed = |index: usize| manifold.constraints[index].pressed;
        let hardest = manifold.pressing().reduce(|a, b| if pressed(b.0) > pressed(a.0) { b } else { a });
        let Some((index, contact)) = hardest.filter(|&(index, _)| pressed(index) > least) else { return };
        let (feature, normal, material) = (&contact.feature, contact.normal, manifold.covers[index].material);
        note_impact(ball, !feature.is_obstacle, false);
        ball.record.bounces += f32::from(!feature.is_obstacle);
        let event = ball.event(if feature.is_obstacle { EventKind::Obstacle } else { EventKind::Bounce }, feature.id);
        log.push(Event { normal, material, velocity_before: first.velocity, spin_before: first.spin_vector, ..event });
    }

    /// The contact that bears most of the ball's weight.
    fn floor(&self, ball: &Ball<f32>) -> Option<usize> {
        let manifold = &self.manifold;
        let weight = |index: usize| {
            let (constraint, is_same) =
                (&manifold.constraints[index], f32::from(manifold.covers[index].material) == ball.record.material);
            constraint.pressed * constraint.normal.z * if is_same { LOYALTY } else { 1.0 }
        };
        let bearing = manifold.pressing().filter(|(_, contact)| contact.normal.z > LEAST_BEARING_Z);
        bearing.map(|(index, _)| index).reduce(|a, b| if weight(b) > weight(a) { b } else { a })
    }

    /// Takes that for what the ball is on, and notes a landing or a roll there.
    fn note_floor(
        &self,
        scene: &Scene<'_>,
        ball: &mut Ball<f32>,
        memory: &mut Memory,
        log: &mut Log<'_>,
    ) -> Option<usize> {
        let manifold = &self.manifold;
        let index = self.floor(ball)?;
        let floor = &manifold.contacts.list[index];
        memory.step_onto(ball, log, (&floor.feature, floor.normal), &manifold.covers[index]);
        note_impact(ball, !floor.feature.is_obstacle, false);
        note_grounding(ball, floor.normal.z > FLOOR_Z);
        if ball.has_gait(Gait::Airborne) {
            start_skid(scene, ball, true);
        }
        let along = (ball.velocity - manifold.constraints[index].velocity).tangential(floor.normal);
        let slip = sphere::slip(along, ball.spin - floor.spin, floor.normal, scene.air.ball_radius).length();
        // A host's roll model has no sliding.
        let slip = if scene.models.roll.is_some() { 0.0 } else { slip };
        ball.set_gait(slip > SKIDDING, Gait::Skidding);
        start_rolling(ball, log, slip <= STOPPED, (ball.velocity, ball.spin));
        Some(index)
    }
}
