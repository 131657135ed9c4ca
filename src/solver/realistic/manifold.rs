//! A ball's contacts at the start of an impulse step, and what they say: whether it presses, is pinched, runs round a
//! curve, strikes, leaves, or is held.

use super::ball::Ball;
use super::crease::{lets_go, stays_down};
use super::memory::Grip;
use crate::data::error::Result;
use crate::data::tolerance::{
    CRUSH, FLOOR_Z, FLUSH, LEANING, LOWEST_HOP, SAME_NORMAL, SLIGHT_CREASE_COS, SLOWEST_REBOUND, STOPPED,
};
use crate::geometry::terrain::Cover;
use crate::geometry::{Contact, Contacts, Course, MOST_CONTACTS, Source, Surroundings, Travel};
use crate::law::impulse::{self, Constraint};
use crate::law::rolling::{self, Brakes};
use crate::law::sphere;
use crate::math::{List, Point, Real, Vec3};
use crate::solver::Scene;

/// A ball was running along a facet if it closes on that at less than this part of its speed into the next.
const ALONG_LAST_FACET: f32 = 0.25;
/// Contacts hold a ball if they leave less than this part of a pull's impulse.
const UNHELD: f32 = 2e-3;

/// The three lists go together.
#[derive(Clone, Copy, Default)]
pub struct Manifold {
    /// The ball's position, and the distance within which it touches something there.
    pub at: Point,
    pub touch: f32,
    pub contacts: Contacts,
    pub covers: List<Cover, MOST_CONTACTS>,
    pub constraints: List<Constraint, MOST_CONTACTS>,
    /// Whether friction locks the ball between two of them as they close.
    pub is_pinched: bool,
}

impl Manifold {
    /// Tells whether the ball is on the map.
    pub fn gather(
        &mut self,
        course: &Course<'_>,
        at: Point,
        time: f32,
        travel: Travel,
        near: &mut Surroundings,
    ) -> Result<bool> {
        (self.at, self.touch, self.is_pinched) = (at, course.locale().touch(at.narrowed()), false);
        self.covers.clear();
        self.constraints.clear();
        if !course.contacts(at, time, travel, near, &mut self.contacts)? {
            return Ok(false);
        }
        for contact in self.contacts.list.iter() {
            let cover = course.cover(&contact.feature, at.narrowed(), contact.normal)?;
            let brakes = Brakes::holding(&cover.surface, (travel.velocity - contact.velocity).length());
            let Contact { normal, velocity, spin, .. } = *contact;
            self.covers.push(cover);
            self.constraints.push(Constraint { normal, velocity, spin, brakes, ..Constraint::default() });
        }
        Ok(true)
    }

    /// The contacts that the ball touches, each with its place in the lists.
    pub fn touching(&self) -> impl Iterator<Item = (usize, &Contact)> {
        self.contacts.list.iter().enumerate().filter(|(_, contact)| contact.gap <= self.touch)
    }

    /// Those that pressed on it through a step.
    pub fn pressing(&self) -> impl Iterator<Item = (usize, &Contact)> {
        self.contacts.list.iter().enumerate().filter(|&(index, _)| self.constraints[index].pressed > 0.0)
    }

    /// The touching contact that faces most nearly up.
    pub fn floor(&self) -> Option<usize> {
        self.touching().reduce(|a, b| if b.1.normal.z > a.1.normal.z { b } else { a }).map(|(index, _)| index)
    }

    /// The part of the rolling resistance that acts through a step of `h` seconds. A skid is spared it until it grips.
    pub fn resisted(&self, scene: &Scene<'_>, ball: &Ball<f32>, h: f32) -> f32 {
        let mut touching = self.touching();
        let (Some((index, floor)), None, ..1.0) = (touching.next(), touching.next(), ball.footing.resisted) else {
            return 1.0;
        };
        let along = (ball.velocity - floor.velocity).tangential(floor.normal);
        let slip = sphere::slip(along, ball.spin - floor.spin, floor.normal, scene.air.ball_radius).length();
        let braked = self.constraints[index].brakes.slip * scene.gravity * floor.normal.z.floored(0.0) * h;
        ball.footing.resisted.max(1.0 - slip / braked)
    }

    pub fn move_by(&mut self, shift: Vec3) {
        self.at = self.at + shift.widened();
        self.contacts.list.iter_mut().for_each(|contact| contact.gap += shift.dot(contact.normal));
    }

    /// Where something that moves closes on the ball, and friction locks it against another contact, it cannot be
    /// squeezed out. The two are let into it instead. Tells whether they have gone so far that it is crushed.
    pub fn give_way_to_pinch(&mut self) -> bool {
        let contacts = &mut self.contacts.list;
        for (a, b) in (1..contacts.len()).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let (first, second) = (&contacts[a], &contacts[b]);
            if !(first.feature.moves || second.feature.moves)
                || Real::max(first.gap, second.gap) > self.touch
                || !impulse::locks(&self.constraints[a], &self.constraints[b])
            {
                continue;
            }
            let across = (first.normal - second.normal).unit();
            let (closing, squeeze) = ((first.velocity - second.velocity).dot(across), -(first.gap + second.gap));
            if squeeze > CRUSH {
                return true;
            }
            self.is_pinched |= closing > 0.0;
            let room = Real::min(0.5 * CRUSH, CRUSH + self.touch - squeeze);
            self.contacts.valid_time = Real::min(self.contacts.valid_time, room / closing.floored(0.0));
            for (index, inward) in [(a, across), (b, -across)] {
                contacts[index].gap += 0.5 * squeeze.floored(0.0);
                contacts[index].velocity = contacts[index].velocity - inward * (0.5 * closing.floored(0.0));
            }
        }
        false
    }

    /// Where the ball runs from one facet of a smooth surface onto the next, turns its velocity and keeps its speed.
    pub fn follow_curves(&mut self, ball: &mut Ball<f32>, grip: &mut Grip, radius: f32) {
        for (contact, constraint) in self.contacts.list.iter().zip(self.constraints.iter_mut()) {
            let relative = ball.velocity - contact.velocity;
            let approach = -relative.dot(contact.normal);
            if contact.gap > self.touch || approach <= 0.0 {
                continue;
            }
            // A crease that is slight is smooth too, for a ball that would not bounce on it.
            let smooth_cos =
                if approach < LEANING { Real::min(contact.smooth_cos, SLIGHT_CREASE_COS) } else { contact.smooth_cos };
            let beside = self.contacts.list.iter().filter(|other| other.gap <= LOWEST_HOP).map(|other| other.normal);
            let is_last_facet = |normal: Vec3| {
                normal.dot(contact.normal) >= smooth_cos && relative.dot(normal) > -ALONG_LAST_FACET * approach
            };
            let was_on = Some(ball.footing.normal).filter(|_| ball.footing.pressed_for > 0.0);
            if smooth_cos < 1.0 && beside.chain(grip.normals.iter().copied()).chain(was_on).any(is_last_facet) {
                ball.velocity = contact.velocity + relative.tangential(contact.normal).unit() * relative.length();
                // The slip that a wall keeps up is no skid.
                if contact.normal.z < FLOOR_Z {
                    ball.footing.resisted = 1.0;
                }
                constraint.turned = approach;
                if (contact.normal - grip.facet).squared() > SAME_NORMAL * SAME_NORMAL {
                    constraint.turned = (approach - grip.held).floored(0.0);
                    (grip.facet, grip.hold, grip.held) = (contact.normal, approach, 0.0);
                }
                // The turn's friction acts now, since the step may be cut short.
                constraint.satisfy(&mut ball.velocity, &mut ball.spin, radius);
            }
        }
    }

    /// A curve presses on the ball all along, but its facets only at their creases. So that the ball does not fall from
    /// a facet overhead, the last turn's impulse holds it there for as long as it outweighs `fall`, which is what a step
    /// adds to its velocity. Gives that hold.
    pub fn hold_to_facet(&mut self, grip: &mut Grip, fall: Vec3) -> Vec3 {
        let is_facet =
            |contact: &Contact| fall.dot(contact.normal) > 0.0 && contact.normal.dot(grip.facet) > 1.0 - SAME_NORMAL;
        let Some((index, _)) = self.touching().find(|(_, contact)| is_facet(contact)) else { return Vec3::ZERO };
        let pull = grip.hold.min(fall.dot(grip.facet));
        (self.constraints[index].lent, grip.hold, grip.held) = (pull, grip.hold - pull, grip.held + pull);
        grip.facet * -pull
    }

    /// The contact that the ball is running into fastest, if that is an impact.
    pub fn hardest_impact(&self, scene: &Scene<'_>, velocity: Vec3, grip: &Grip) -> Option<usize> {
        let struck =
            self.touching().filter(|(_, contact)| contact.separation(velocity) < -quiet_speed(scene, contact, grip));
        let hardest = struck.reduce(|a, b| if b.1.separation(velocity) < a.1.separation(velocity) { b } else { a });
        hardest.filter(|_| !self.is_pinched).map(|(index, _)| index)
    }

    pub fn is_leaving_all(&self, scene: &Scene<'_>, velocity: Vec3, grip: &Grip) -> bool {
        let is_leaving = |contact: &Contact| {
            contact.gap > LOWEST_HOP || contact.separation(velocity) > quiet_speed(scene, contact, grip)
        };
        self.contacts.list.iter().all(is_leaving)
    }

    /// The contact that can carry long steps, if the ball runs on one and nothing else will hold it.
    pub fn lone_floor(&self, scene: &Scene<'_>, ball: &Ball<f32>) -> Result<Option<usize>> {
        let (velocity, floors) = (ball.velocity, self.touching().filter(|(_, contact)| contact.carries_long_steps()));
        let Some((index, floor)) =
            floors.reduce(|a, b| if b.1.separation(velocity) < a.1.separation(velocity) { b } else { a })
        else {
            return Ok(None);
        };
        let (along, downhill) = (velocity.tangential(floor.normal), rolling::downhill(floor.normal, scene.gravity));
        let is_alone = self.touching().all(|(other, contact)| {
            other == index || lets_go(scene, contact.normal, contact.separation(along), downhill)
        });
        let goes_on =
            stays_down(scene, ball, floor.normal, floor.separation(velocity)) && along.length() > FLUSH * STOPPED;
        if !(goes_on && is_alone) {
            return Ok(None);
        }
        // Beside a crease, long steps know only the terrain that bears the ball.
        let is_terrain = |contact: &&Contact| contact.feature.source == Source::Terrain;
        if is_terrain(&floor) && self.contacts.list.iter().filter(is_terrain).count() > 1 {
            let ground = scene.course(ball.origin).land.bearing(self.at, floor.normal)?;
            let is_floor = |normal: Vec3| (normal - floor.normal).squared() < SAME_NORMAL * SAME_NORMAL;
            return Ok(ground.filter(|ground| is_floor(ground.normal)).map(|_| index));
        }
        Ok(Some(index))
    }

    /// Whether they would keep a still ball from rolling away under this `pull`, while other balls hold it from the
    /// direction that it `leans` away from.
    pub fn holds(&self, pull: Vec3, lean: Vec3, radius: f32) -> bool {
        let is_near = |&(index, _): &(usize, _)| self.contacts.list[index].gap <= FLUSH * self.touch;
        let held = |(_, &Constraint { normal, brakes, .. }): (usize, &Constraint)| Constraint {
            normal,
            brakes,
            ..Constraint::default()
        };
        let neighbours =
            Constraint { normal: lean, brakes: Brakes { slip: 1.0, roll: 1.0, twist: 1.0 }, ..Constraint::default() };
        let mut constraints: List<Constraint, { MOST_CONTACTS + 1 }> = self
            .constraints
            .iter()
            .enumerate()
            .filter(is_near)
            .map(held)
            .chain((lean != Vec3::ZERO).then_some(neighbours))
            .collect();
        !constraints.is_empty()
            && impulse::solve(pull, Vec3::ZERO, radius, &mut constraints).0.length() <= UNHELD * pull.length()
    }
}

/// The fastest that a ball can meet or leave a contact with no impact or take-off: that of the lowest hop on a floor, and
/// of leaning on a wall. A bumper, or something that moves, strikes the ball however slowly they meet.
fn quiet_speed(scene: &Scene<'_>, contact: &Contact, grip: &Grip) -> f32 {
    let is_new = || grip.normals.iter().all(|normal| normal.dot(contact.normal) < FLOOR_Z);
    let leaning = if (contact.feature.moves || contact.kick > 0.0) && is_new() { SLOWEST_REBOUND } else { LEANING };
    (scene.hop_speed() * contact.normal.z.floored(0.0).sqrt()).max(leaning)
}
