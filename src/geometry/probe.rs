//! Looking straight down: for where a lowered ball would lie, and for the ground under a flying one.

use std::cell::Cell;

use super::bvh::SweptBox;
use super::collider;
use super::contact::{Contact, Feature, Found, Touch, Travel};
use super::course::{Course, Surroundings};
use super::cup::SKY;
use super::hole::PlacedHole;
use super::search::Search;
use super::solid_contacts::{self, Sphere};
use super::solid_search;
use super::sounding::sound;
use super::terrain::banks::Banks;
use super::track::{Advance, advance};
use crate::data::course::{Lie, Role};
use crate::data::error::{ErrorKind, Result};
use crate::data::tolerance::{CONTACT_REACH, GRAZING};
use crate::math::{Path, Real, Vec3};

/// The speed at which a ball is lowered, in ft/s: so fast that moving bodies stay as they are at the clock's time.
const LOWERING_SPEED: f32 = 1_099_511_627_776.0;

/// Where the ball stops, and on what.
#[derive(Clone, Copy)]
struct Seat {
    height: f32,
    normal: Vec3,
    feature: Feature,
}

/// The height of the highest terrain or ground that is under a ball, measured from its origin; `None` if there is none.
pub fn ground_under(course: &Course<'_>, at: Vec3, time: f32) -> Result<Option<f32>> {
    let (centre, origin) = (course.locale().centre(at.widened()), course.locale().origin);
    let mut highest = course.land.terrain.height_at(centre.x as f32, centre.y as f32)?.map(f64::from);
    let below = centre.narrowed().with_z(highest.map_or(-SKY, |terrain| terrain as f32));
    course.scenery.bodies.solids.for_each(&SweptBox::between(centre.narrowed(), below, Vec3::ZERO), |body| {
        if body.role == Role::Ground {
            sound(body, &body.placement(course.clock_at(time)), centre, &mut |sounding| {
                if sounding.height <= centre.z && highest.is_none_or(|highest| sounding.height > highest) {
                    highest = Some(sounding.height);
                }
            });
        }
    });
    Ok(highest.map(|highest| (highest - f64::from(origin.z)) as f32))
}

/// Lowers a ball by at most `depth`. One that starts in a floor by up to its radius is raised onto it.
/// The lie's position and `start_z` are measured from the origin.
pub fn lower(course: &Course<'_>, from: Vec3, depth: f32) -> Result<Option<Lie>> {
    let (mut near, locale) = (Surroundings::default(), course.locale());
    let mut seat = on_surface(course, from, depth)?;
    let lowered = locale.centre(from.with_z(seat.map_or(from.z, |seat| seat.height)).widened());
    // A cup that has no surface is not there. Only a shot fails for that.
    let hole = match course.hole_near(lowered, 0.0, course.clock, &mut near) {
        Err(error) if error.kind() == ErrorKind::Invalid => None,
        hole => hole?,
    };
    if let Some(hole) = hole {
        let is_cut_away = |Seat { normal, feature, .. }: Seat| {
            hole.cuts_away(
                lowered,
                locale.radius,
                &Contact { feature, normal, ..Contact::default() },
                &course.scenery.bodies,
            )
        };
        if seat.is_none_or(is_cut_away) {
            seat = in_hole(course, &hole, from).or(seat);
        }
    }
    let lie = |Seat { height, normal, feature }| {
        let position = from.with_z(height);
        let material = course.cover(&feature, position, normal)?.material;
        Ok(Lie { object: feature.id, material, start_z: height, position, normal })
    };
    seat.map(lie).transpose()
}

fn sphere(course: &Course<'_>, at: Vec3) -> Sphere {
    let (centre, radius) = (course.locale().centre(at.widened()), course.locale().radius);
    Sphere { centre, radius, clock: course.clock, travel: Travel { velocity: Vec3::ZERO, pull: GRAZING } }
}

/// Of the contacts that `offer_all` gives, that which a lowered ball would meet first. A face wins a tie.
fn first_below(touch: f32, offer_all: impl FnOnce(&mut dyn FnMut(&Contact)) -> f32) -> Option<Contact> {
    let mut best = None::<(f32, Contact)>;
    offer_all(&mut |contact| {
        let rank = contact.gap / contact.normal.z - if contact.on_face { touch } else { 0.0 };
        if contact.normal.z > GRAZING
            && best.is_none_or(|(least, other)| (rank, contact.feature) < (least, other.feature))
        {
            best = Some((rank, *contact));
        }
    });
    best.map(|(_, contact)| contact)
}

/// On the rim, the floor or the flagstick.
fn in_hole(course: &Course<'_>, hole: &PlacedHole<'_>, from: Vec3) -> Option<Seat> {
    let (touch, radius) = (course.locale().touch(from), course.locale().radius);
    let ball = |fall: f32| sphere(course, from.with_z(from.z - fall));
    let below = |fall: f32| first_below(touch, |offer| hole.offer_contacts(&ball(fall), offer));
    let (fall, _) = advance(0.0, f32::MAX, |fall| {
        let (rim, offset) = (&hole.hole.rim, hole.offset(ball(fall).centre));
        let clear = rim
            .flagstick(offset, radius)
            .map_or(f32::MAX, |(normal, gap)| if normal.z > GRAZING { gap } else { f32::MAX });
        let clear = Advance::clear_for(Real::max(Real::min(clear, rim.mouth(offset, radius).1), CONTACT_REACH));
        below(fall).map_or(clear, |part| Advance::toward(part.gap, -part.normal.z, 0.0, touch).sooner(clear))
    })?;
    below(fall).map(|part| Seat { height: from.z - fall, normal: part.normal, feature: part.feature })
}

/// On the terrain, a body or the collider, as if no cup were cut.
fn on_surface(course: &Course<'_>, from: Vec3, depth: f32) -> Result<Option<Seat>> {
    let (touch, radius, work) = (course.locale().touch(from), course.locale().radius, Cell::new(0));
    let ground =
        course.land.ground(from.widened())?.filter(|ground| (-radius..=depth).contains(&(from.z - ground.height)));
    let mut seat =
        ground.map(|ground| Seat { height: ground.height, normal: ground.normal, feature: Feature::default() });
    // A little further, so that a body flush with the terrain is found, and wins.
    let fall = |seat: Option<Seat>| seat.map_or(depth, |seat| (from.z - seat.height + touch).floored(0.0));

    let path = Path::line(from, Vec3::UP * -LOWERING_SPEED);
    let track = course.track(&path, 0.0, fall(seat) / LOWERING_SPEED);
    let banks = Banks::of(&course.land, &work).filter(|_| course.land.terrain.realistic);
    let clear = Touch::clear_until(track.end);
    let on_bank = banks.as_ref().map_or(clear, |banks| banks.first_touch(&track, Search::Flight, false, clear));
    let Touch { time, found } = solid_search::first_touch(
        &course.scenery.bodies,
        (&track, &track.way(track.end)),
        Search::Flight,
        on_bank,
        &mut 0,
    );
    if !matches!(found, Found::Nothing) {
        // The contacts there say what was met, and take out the rounding of a long fall.
        let height = path.position(time).z;
        let ball = sphere(course, from.with_z(height));
        let met = first_below(touch, |offer| {
            if let Some(banks) = &banks {
                banks.offer_contacts(ball.centre, &ball.travel, offer);
            }
            solid_contacts::offer_contacts(&course.scenery.bodies, &ball, offer)
        });
        let seated = |Contact { normal, gap, feature, .. }| Seat {
            height: height - (gap / normal.z).clamp(-radius, radius),
            normal,
            feature,
        };
        seat = met.map(seated).or(seat);
    }

    let Some(sweeper) = course.sweeper(None, &work) else { return Ok(seat) };
    let met = sweeper.lower(from + Vec3::UP * radius, radius + fall(seat) + touch)?;
    Ok(met.map(|(height, plane)| Seat { height, normal: plane.normal, feature: collider::feature(&plane) }).or(seat))
}
