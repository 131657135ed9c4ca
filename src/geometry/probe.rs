//! Lowering a ball straight down until it touches something solid.

use super::advance::{Advance, advance};
use super::collider::{self, Stance};
use super::contact::{Contact, Feature};
use super::course::{Course, Found, Surroundings, Touch};
use super::solids::Search;
use crate::data::course::Lie;
use crate::data::error::Result;
use crate::data::tolerance::{GRAZING, SHORT_STEP};
use crate::math::{Path, Point, Vec3};

/// The longest sweep that a probe sends to a collider, in feet. An engine's cast loses precision with length.
const LONGEST_SWEEP: f32 = 1e4;

/// Where the ball stops, and on what.
#[derive(Clone, Copy)]
struct Seat {
    height: f32,
    normal: Vec3,
    feature: Feature,
}

impl Course<'_> {
    /// Lowers a ball by at most `depth`. One that starts in a floor by up to its radius is raised onto it.
    /// The lie's position and `start_z` are measured from the origin.
    pub fn lower(&self, from: Vec3, depth: f32) -> Result<Option<Lie>> {
        let mut near = Surroundings::default();
        let mut seat = self.seat_on_surface(from, depth, &mut near)?;
        let centre = self.centre(from.widened());
        if let Some(rim) = self.rim_near(centre, 0.0, &mut near)?.filter(|rim| rim.is_over_hole(centre, self.radius)) {
            let at = |height: f32| self.centre(from.with_z(height).widened());
            let nearest = |height: f32| {
                let mut nearest: Option<Contact> = None;
                rim.parts(at(height), self.radius, |part| {
                    if part.normal.z > GRAZING
                        && nearest.is_none_or(|other| part.gap / part.normal.z < other.gap / other.normal.z)
                    {
                        nearest = Some(part);
                    }
                });
                nearest
            };
            if seat.is_none_or(|seat| rim.cuts_away(at(seat.height), self.radius, seat.normal, 0.0)) {
                let touch = self.touch_distance(from);
                let look = |fall: f32| {
                    let toward = |part: Contact| Advance::toward(part.gap, -part.normal.z, 0.0, touch);
                    nearest(from.z - fall).map_or(Advance { seconds: 0.0, touches: true }, toward)
                };
                let height = advance(0.0, f32::MAX, look).map_or(from.z, |(fall, _)| from.z - fall);
                seat = nearest(height).map(|part| Seat { height, normal: part.normal, feature: part.feature }).or(seat);
            }
        }
        let lie = |Seat { height, normal, feature }| {
            let position = from.with_z(height);
            let material = self.cover(&feature, position, normal)?.material;
            Ok(Lie { object: feature.id, material, start_z: height, position, normal })
        };
        seat.map(lie).transpose()
    }

    /// On the terrain, an object or the collider, as if no cup were cut.
    fn seat_on_surface(&self, from: Vec3, depth: f32, near: &mut Surroundings) -> Result<Option<Seat>> {
        let ground =
            self.ground(from.widened())?.filter(|ground| (-self.radius..=depth).contains(&(from.z - ground.height)));
        let mut seat =
            ground.map(|ground| Seat { height: ground.height, normal: ground.normal, feature: Feature::default() });
        // A little further, so that an object flush with the terrain is found, and wins.
        let touch = self.touch_distance(from);
        let fall = |seat: Option<Seat>| seat.map_or(depth, |seat| (from.z - seat.height + touch).max(0.0));
        seat = self.seat_on_objects(from, fall(seat)).or(seat);

        let above = from.widened() + Point::new(0.0, 0.0, self.radius.into());
        let below = from.with_z(from.z - fall(seat).min(LONGEST_SWEEP) - touch).widened();
        let Some(mut plane) = self.sweep([above, below], from.widened(), Stance::Flying, near)? else {
            return Ok(seat);
        };
        let mut at = from.with_z(from.z - plane.gap / plane.normal.z);
        let ends = [1.0, -1.0].map(|side| (at + Vec3::UP * (side * SHORT_STEP)).widened());
        if let Some(closer) = self.sweep(ends, at.widened(), Stance::Flying, near)? {
            (plane, at.z) = (closer, at.z - closer.gap / closer.normal.z);
        }
        Ok(Some(Seat { height: at.z, normal: plane.normal, feature: collider::feature(&plane) }))
    }

    fn seat_on_objects(&self, from: Vec3, depth: f32) -> Option<Seat> {
        /// Feet a second: so fast that moving objects stay as they are at the clock's time.
        const SPEED: f32 = 1_099_511_627_776.0;
        let path = Path::line(from, Vec3::UP * -SPEED);
        let track = self.track(&path, depth / SPEED, 0.0);
        let Touch { time, found } =
            self.object_touch(&track, Search::Flight, Touch { time: track.end, found: Found::Nothing });
        if matches!(found, Found::Nothing) {
            return None;
        }
        // The contacts there say what was met, and take out the rounding of a long fall.
        let (height, mut best) = (path.position(time).z, None::<(f32, Contact)>);
        self.object_contacts(self.centre(from.with_z(height).widened()), track.clock, &mut |contact| {
            let rank = contact.gap / contact.normal.z - if contact.on_face { track.touch } else { 0.0 };
            let is_better =
                |(least, other): (f32, Contact)| (rank, contact.feature.source) < (least, other.feature.source);
            if contact.normal.z > 0.0 && best.is_none_or(is_better) {
                best = Some((rank, contact));
            }
        });
        let (_, Contact { normal, gap, feature, .. }) = best?;
        Some(Seat { height: height - (gap / normal.z).clamp(-self.radius, self.radius), normal, feature })
    }
}
