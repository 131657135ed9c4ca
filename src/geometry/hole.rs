//! A surveyed cup in the world, where its body has taken it.

use super::bodies::Bodies;
use super::body::{Body, Proximity};
use super::contact::{BodyKey, Contact, Feature, Found, Source, Touch};
use super::cup::CupSite;
use super::rim::{Rim, Side};
use super::solid_contacts::{Passing, Sphere};
use super::timeline::Placement;
use super::track::{Advance, Track, advance};
use crate::data::tolerance::{CONTACT_REACH, CURVED_IMPULSE_STEP, LOWEST_HOP, RIM_STEP, SAMPLED_SMOOTH_COS};
use crate::math::{Point, Real, Vec3};

/// What events call a flagstick.
pub const FLAGSTICK_ID: u64 = u64::MAX;

#[derive(Clone, Copy)]
pub struct Hole<'a> {
    pub id: u64,
    pub rim: Rim,
    /// With where it was when the cup was cut.
    carrier: Option<(&'a Body, &'a Placement)>,
}

/// A hole at one time.
#[derive(Clone, Copy)]
pub struct PlacedHole<'a> {
    pub hole: Hole<'a>,
    /// Its carrier, then and when the cup was cut.
    carriage: Option<(Placement, &'a Placement)>,
}

impl<'a> Hole<'a> {
    pub fn new(site: &'a CupSite, rim: Rim, bodies: &'a Bodies) -> Self {
        let seat = site.seat.as_ref().filter(|_| rim.is_carried);
        Self { id: site.id, rim, carrier: seat.and_then(|seat| Some((bodies.get(seat.body)?, &seat.placement))) }
    }

    pub fn carrier(&self) -> Option<&'a Body> {
        self.carrier.map(|(body, _)| body)
    }

    pub fn at(self, clock: f64) -> PlacedHole<'a> {
        PlacedHole { hole: self, carriage: self.carrier.map(|(body, cut)| (body.placement(clock), cut)) }
    }

    /// Where `track` reaches the cup's mouth, its underside or its flagstick, if that comes before `touch`.
    pub fn touch(&self, track: &Track<'_>, touch: Touch) -> Touch {
        let (rim, radius) = (&self.rim, track.radius);
        let start = self.at(track.clock).offset(track.start);
        if rim.mouth(start, radius).1 <= 0.0 {
            return Touch::solids(0.0);
        }
        let stop = advance(0.0, touch.time, |time| {
            let placed = self.at(track.clock + f64::from(time));
            let (offset, sighting) =
                (placed.offset(track.centre(time)), self.carrier().map(|body| body.sight(track, time)));
            let toward = |(normal, gap): Side| match &sighting {
                Some(sighting) => sighting.toward(Proximity { normal: placed.vector_to_world(normal), gap }),
                None => track.toward(time, normal, gap),
            };
            let sides = [rim.underside(offset, radius)].into_iter().chain(rim.flagstick(offset, radius));
            sides.map(toward).fold(toward(rim.mouth(offset, radius)), Advance::sooner)
        });
        touch.or_stop(stop, Found::Solids)
    }
}

impl PlacedHole<'_> {
    /// A place in the world, as the [`Rim`] measures it.
    pub fn offset(&self, point: Point) -> Vec3 {
        self.hole.rim.offset(self.carriage.map_or(point, |(now, cut)| cut.point_to_world(now.point_to_local(point))))
    }

    /// The inverse of [`Self::offset`].
    pub fn point_to_world(&self, offset: Point) -> Point {
        let point = self.hole.rim.middle + offset;
        self.carriage.map_or(point, |(now, cut)| now.point_to_world(cut.point_to_local(point)))
    }

    fn vector_to_world(&self, vector: Vec3) -> Vec3 {
        self.carriage.map_or(vector, |(now, cut)| now.vector_to_world(cut.vector_to_local(vector)))
    }

    /// How far a ball is from needing the cup's contacts; not positive if it does.
    pub fn distance(&self, centre: Point, radius: f32) -> f32 {
        self.hole.rim.mouth(self.offset(centre), radius).1
    }

    /// Whether a contact is with the surface that was cut. What moves past the cup is whole.
    pub fn cuts_away(&self, centre: Point, radius: f32, contact: &Contact, bodies: &Bodies) -> bool {
        let normal =
            self.carriage.map_or(contact.normal, |(now, cut)| cut.vector_to_world(now.vector_to_local(contact.normal)));
        let carrier = self.hole.carrier().filter(|body| body.moves);
        self.hole.rim.cuts_away(self.offset(centre), normal, radius + contact.gap)
            && match bodies.get(contact.feature.body).filter(|_| contact.feature.source == Source::Body) {
                Some(body) => body.moves_with(carrier),
                // A cup on a lift may dip into the ground.
                None => carrier.is_none() || self.hole.rim.engulfs(self.offset(centre), 0.0),
            }
    }

    /// Offers each part that is within [`CONTACT_REACH`]. Gives the seconds for which no other can be met.
    pub fn offer_contacts(&self, ball: &Sphere, offer: &mut dyn FnMut(&Contact)) -> f32 {
        let (rim, offset) = (&self.hole.rim, self.offset(ball.centre));
        let mover = self.hole.carrier().filter(|body| body.moves).zip(self.carriage);
        let surface = mover.map_or(Contact { valid_time: f32::MAX, ..Contact::default() }, |(body, (now, _))| {
            Passing::new(body, &now, ball).contact
        });
        rim.parts(offset, ball.radius, |source, (normal, gap)| {
            let is_obstacle = source == Source::Flagstick;
            let feature = Feature {
                source,
                body: mover.map_or(BodyKey::default(), |(body, _)| body.key),
                face: 0,
                id: if is_obstacle { FLAGSTICK_ID } else { self.hole.id },
                material: rim.material,
                is_obstacle,
                moves: mover.is_some(),
            };
            if gap < CONTACT_REACH {
                let valid_time =
                    Real::min(if gap <= LOWEST_HOP { CURVED_IMPULSE_STEP } else { f32::MAX }, surface.valid_time);
                offer(&Contact {
                    feature,
                    normal: self.vector_to_world(normal),
                    gap,
                    smooth_cos: SAMPLED_SMOOTH_COS,
                    valid_time,
                    ..surface
                });
            }
        });
        let clear = Real::min(rim.mouth(offset, ball.radius).1, rim.underside(offset, ball.radius).1);
        let speed = (ball.travel.velocity - surface.velocity).length() + ball.travel.speed_gain();
        (RIM_STEP + clear.floored(0.0)) / speed
    }
}
