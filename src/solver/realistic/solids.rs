//! A ball among solids. At the start of each step its contacts decide what happens: it is moved out of any overlap,
//! follows a curve, strikes something, flies, goes back to long steps, or takes an impulse step.

use super::ball::{Gait, Motion, NO_CAP, SolidsMemory};
use super::{STEP_WORK, Solver};
use crate::data::error::Result;
use crate::data::outcome::{End, EventKind};
use crate::data::tolerance::{CRUSH, FLOOR_Z, LEANING, LOWEST_HOP, SAME_NORMAL, SHORT_STEP, SLOWEST_REBOUND, STOPPED};
use crate::geometry::terrain::Cover;
use crate::geometry::{Contact, Contacts, MOST_CONTACTS, Source};
use crate::law::impulse::Constraint;
use crate::law::rolling::{self, Brakes};
use crate::math::projection::{HalfSpace, project};
use crate::math::{List, Point, Vec3};

/// After this many impacts at one instant the ball is wedged, and its contacts take the rest without a rebound.
const MOST_IMPACTS: f32 = 32.0;

/// The shortest move out of every overlap, if there is one within `room`; or else to within [`CRUSH`] of that.
pub fn push_out(contacts: &[Contact], room: f32) -> Option<Vec3> {
    if contacts.iter().all(|contact| contact.gap >= 0.0) {
        return Some(Vec3::ZERO);
    }
    [0.0, CRUSH].into_iter().find_map(|depth| {
        let clear_of = |contact: &Contact| HalfSpace { normal: contact.normal, least: -contact.gap - depth };
        let spaces: List<HalfSpace, MOST_CONTACTS> = contacts.iter().map(clear_of).collect();
        project(Vec3::ZERO, &spaces).filter(|push| push.length() <= room)
    })
}

/// The ball's place at the start of a step, and what is near it. The slices go together.
pub struct Neighbourhood<'a> {
    pub at: Point,
    /// Its place and velocity before it was pushed out or turned.
    pub gathered_for: (Point, Vec3),
    /// How near is touching, and how far the contacts reach, in feet.
    pub touch: f32,
    pub reach: f32,
    pub contacts: &'a [Contact],
    pub covers: &'a [Cover],
    pub constraints: &'a mut [Constraint],
}

impl Contact {
    /// How fast a ball moves away from it.
    pub(super) fn separation(&self, velocity: Vec3) -> f32 {
        (velocity - self.velocity).dot(self.normal)
    }
}

impl Solver<'_, '_, f32> {
    /// One step, which may take no time. Tells whether the ball is still among solids.
    pub(super) fn step_among_solids(&mut self) -> Result<bool> {
        let started = self.ball.time;
        self.gather_and_step()?;
        let work = STEP_WORK + std::mem::take(&mut self.memories[0].near.work) as f32;
        self.check_limits(true, started, work);
        Ok(self.ball.is(Motion::AmongSolids))
    }

    fn gather_and_step(&mut self) -> Result<()> {
        let (course, memory) = (self.course(), &mut self.memories[0]);
        let at = self.ball.position.widened() + memory.solids.remainder.widened();
        let (mut contacts, gathered_for) = (Contacts::default(), (at, self.ball.velocity));
        if !course.contacts(at, self.ball.time, &mut memory.near, &mut contacts)? {
            self.end(End::OffMap);
            return Ok(());
        }
        let touch = course.touch_distance(self.ball.position);
        let Some(push) = push_out(&contacts.list, SHORT_STEP + 8.0 * touch) else {
            self.end(End::Stuck);
            return Ok(());
        };
        let at = at + push.widened();
        if push != Vec3::ZERO {
            let is_carried = contacts.list.iter().any(|contact| contact.feature.moves && contact.gap < 0.0);
            if !is_carried {
                self.set_height(true, self.ball.position.z + push.z);
            }
            self.move_to(at);
            contacts.list.iter_mut().for_each(|contact| contact.gap += push.dot(contact.normal));
        }

        let (mut covers, mut constraints) =
            (List::<Cover, MOST_CONTACTS>::default(), List::<Constraint, MOST_CONTACTS>::default());
        for contact in contacts.list.iter() {
            let cover = course.cover(&contact.feature, self.ball.position, contact.normal)?;
            if cover.hazard && contact.gap <= touch {
                self.step_onto(contact, &cover);
                self.record_landing(true);
                self.end(End::Hazard);
                return Ok(());
            }
            let brakes = Brakes::holding(&cover.surface, (self.ball.velocity - contact.velocity).length());
            covers.push(cover);
            constraints.push(Constraint {
                normal: contact.normal,
                velocity: contact.velocity,
                spin: contact.spin,
                brakes,
                ..Constraint::default()
            });
        }
        let (contacts, reach) = (&contacts.list[..], contacts.reach);
        self.step_in(&mut Neighbourhood {
            at,
            gathered_for,
            touch,
            reach,
            contacts,
            covers: &covers,
            constraints: &mut constraints,
        })
    }

    fn step_in(&mut self, around: &mut Neighbourhood<'_>) -> Result<()> {
        let is_in_cup = self.watch_cup(around)?;
        self.follow_curves(around);
        let must_step = std::mem::take(&mut self.memories[0].must_step);
        let struck = self.strike_hardest(around);
        if self.ball.is(Motion::Ended) {
            return Ok(());
        }
        let velocity = self.ball.velocity;
        let is_leaving =
            |contact: &Contact| contact.gap > LOWEST_HOP || contact.separation(velocity) > self.quiet_speed(contact);
        if !is_in_cup && (struck || !must_step) && around.contacts.iter().all(is_leaving) {
            self.change_motion(true, Motion::Flight);
        } else if struck {
            self.memories[0].must_step = must_step;
        } else if let Some(index) = self.lone_floor(around).filter(|_| !is_in_cup && !must_step) {
            self.settle_on(around, index);
        } else {
            self.impulse_step(around)?;
        }
        Ok(())
    }

    /// Keeps what the position's rounding leaves out.
    pub(super) fn move_to(&mut self, at: Point) {
        self.ball.position = at.narrowed();
        self.memories[0].solids.remainder = (at - self.ball.position.widened()).narrowed();
    }

    pub(super) fn set_touched(&mut self, contact: &Contact, cover: &Cover) {
        self.ball.set_touched(0, contact.normal, cover, contact.feature.source);
        self.memories[0].touched = contact.feature;
    }

    /// Makes this what the ball is on.
    pub(super) fn step_onto(&mut self, contact: &Contact, cover: &Cover) {
        let changed = self.ball.record.material != f32::from(cover.material);
        self.set_touched(contact, cover);
        if changed {
            self.ball.cap = NO_CAP;
            self.note(EventKind::Material, !self.ball.has_gait(Gait::Airborne));
        }
    }

    /// The fastest that a ball can meet or leave a contact with no impact or take-off: that of the lowest hop on a
    /// floor, and of leaning on a wall. Something that moves strikes the ball however slowly it comes.
    fn quiet_speed(&self, contact: &Contact) -> f32 {
        let is_new = self.memories[0].solids.normals.iter().all(|normal| normal.dot(contact.normal) < FLOOR_Z);
        let leaning = if contact.feature.moves && is_new { SLOWEST_REBOUND } else { LEANING };
        (self.scene.hop_speed() * contact.normal.z.max(0.0).sqrt()).max(leaning)
    }

    /// Tells whether the ball must stay among solids because of the real cup, and notes a lip-out.
    fn watch_cup(&mut self, around: &Neighbourhood<'_>) -> Result<bool> {
        if self.scene.scenery.cup.is_none() {
            return Ok(false);
        }
        let (course, memory) = (self.course(), &mut self.memories[0]);
        let Some(depth) = course.depth_in_cup(around.at, &mut memory.near)? else {
            if let Some(before) = memory.at_rim.take() {
                self.note_change(EventKind::LipOut, true, before);
            }
            return Ok(false);
        };
        if memory.at_rim.is_none()
            && around
                .contacts
                .iter()
                .any(|contact| contact.feature.source == Source::Cup && contact.gap <= around.touch)
        {
            memory.at_rim = Some((self.ball.velocity, self.ball.spin));
        }
        Ok(memory.at_rim.is_some() || depth >= -LOWEST_HOP)
    }

    /// Where the ball runs from one facet of a smooth surface onto the next, turns its velocity and keeps its speed.
    fn follow_curves(&mut self, around: &mut Neighbourhood<'_>) {
        for (contact, constraint) in around.contacts.iter().zip(around.constraints.iter_mut()) {
            let relative = self.ball.velocity - contact.velocity;
            let approach = -relative.dot(contact.normal);
            if contact.gap > around.touch || approach <= 0.0 || contact.smooth_cos >= 1.0 {
                continue;
            }
            let beside = around.contacts.iter().filter(|other| other.gap <= LOWEST_HOP).map(|other| other.normal);
            let is_last_facet = |normal: Vec3| {
                normal.dot(contact.normal) >= contact.smooth_cos && relative.dot(normal) > -0.25 * approach
            };
            let was_on = Some(self.ball.normal).filter(|_| self.ball.pressed_for > 0.0);
            if beside.chain(self.memories[0].solids.normals.iter().copied()).chain(was_on).any(is_last_facet) {
                self.ball.velocity = contact.velocity + relative.tangential(contact.normal).unit() * relative.length();
                // The slip that a wall keeps up is no skid.
                if contact.normal.z < FLOOR_Z {
                    self.ball.resisted = 1.0;
                }
                let memory = &mut self.memories[0].solids;
                constraint.turned = approach;
                if (contact.normal - memory.facet).squared() > SAME_NORMAL * SAME_NORMAL {
                    constraint.turned = (approach - memory.held).max(0.0);
                    (memory.facet, memory.hold, memory.held) = (contact.normal, approach, 0.0);
                }
            }
        }
    }

    /// Bounces off the contact that the ball is running into fastest, if that is an impact. Tells whether it did.
    fn strike_hardest(&mut self, around: &Neighbourhood<'_>) -> bool {
        let velocity = self.ball.velocity;
        let is_struck = |(contact, _): &(&Contact, &Cover)| {
            contact.gap <= around.touch && contact.separation(velocity) < -self.quiet_speed(contact)
        };
        let struck = around.contacts.iter().zip(around.covers).filter(is_struck);
        let hardest = struck.reduce(|a, b| if b.0.separation(velocity) < a.0.separation(velocity) { b } else { a });
        let Some((contact, cover)) = hardest.filter(|_| self.ball.stalls < MOST_IMPACTS) else { return false };

        let (old, was_on) = (*self.ball, self.memories[0].touched);
        self.set_touched(contact, cover);
        if self.scene.simple_cup_catches(&self.course(), &contact.feature, old.position, velocity, contact.normal)
            && old.has_gait(Gait::Airborne)
        {
            self.record_landing(true);
            self.end(End::Holed);
            return true;
        }
        self.strike::<true>([true, true, contact.feature.is_obstacle], (contact.velocity, contact.spin));
        if !old.has_gait(Gait::Airborne) {
            // It is still on the ground that it was on.
            let ball = &mut *self.ball;
            (ball.normal, ball.surface, ball.record.material, ball.on_terrain) =
                (old.normal, old.surface, old.record.material, old.on_terrain);
            self.memories[0].touched = was_on;
            self.start_skid(true);
        }
        self.ball.pressed_for = 0.0;
        self.memories[0].solids =
            SolidsMemory { remainder: self.memories[0].solids.remainder, ..SolidsMemory::default() };
        true
    }

    /// The contact that can carry long steps, if the ball runs on one and nothing else will hold it.
    fn lone_floor(&self, around: &Neighbourhood<'_>) -> Option<usize> {
        let (velocity, gravity) = (self.ball.velocity, self.scene.gravity);
        let touching = || around.contacts.iter().enumerate().filter(|(_, contact)| contact.gap <= around.touch);
        let floors = touching().filter(|(_, contact)| contact.carries_long_steps());
        let (index, floor) =
            floors.reduce(|a, b| if b.1.separation(velocity) < a.1.separation(velocity) { b } else { a })?;
        let (along, downhill) = (velocity.tangential(floor.normal), rolling::downhill(floor.normal, gravity));
        let is_alone = touching().all(|(other, contact)| {
            other == index || self.lets_go(contact.normal, contact.separation(along), downhill)
        });
        // Beside a crease, long steps know only the terrain that is straight below.
        let is_terrain = |contact: &Contact| contact.feature.source == Source::Terrain;
        let is_below = || {
            around.contacts.iter().filter(|contact| is_terrain(contact)).count() == 1
                || self
                    .course()
                    .ground(around.at)
                    .is_ok_and(|ground| ground.is_some_and(|ground| ground.normal == floor.normal))
        };
        let goes_on =
            self.stays_down(floor.normal, floor.separation(velocity)) && along.squared() > 4.0 * STOPPED * STOPPED;
        (goes_on && is_alone && (!is_terrain(floor) || is_below())).then_some(index)
    }

    /// Goes back to long steps on one of the contacts.
    fn settle_on(&mut self, around: &mut Neighbourhood<'_>, index: usize) {
        let floor = &around.contacts[index];
        self.press_onto(true, around.constraints[index]);
        self.ball.position = (around.at - (floor.normal * floor.gap).widened()).narrowed();
        self.step_onto(floor, &around.covers[index]);
        self.change_motion(true, Motion::OnSurface);
    }
}
