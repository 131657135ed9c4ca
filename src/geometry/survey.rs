//! Finding the surface that a cup is cut in. A host's terrain and collider can be asked only during a shot, so each ball
//! does this for itself when it comes near.

use super::bodies::Bodies;
use super::bvh::SweptBox;
use super::collider::Sweeper;
use super::cup::{CupSite, RIM_POINTS, Seat, rim_directions};
use super::rim::Rim;
use super::sounding::{Sounding, sound};
use super::terrain::Land;
use crate::data::error::{Error, ErrorKind, Result};
use crate::data::tolerance::{FLUSH, SHORT_STEP, TOUCH};
use crate::math::{Point, Real, Vec3};

/// A collider is first asked for a surface this near to the cup's centre, in feet, and then for any within
/// [`FURTHEST_IN_COLLIDER`].
const LEEWAY: f32 = 0.5;
const FURTHEST_IN_COLLIDER: f32 = 4e3;
/// A surface that is further than this many of the cup's radii above or below its level is another one.
const MOST_RELIEF: f32 = 3.0;

const NO_SURFACE: Error = Error::new(
    ErrorKind::Invalid,
    "the cup",
    "has no surface above or below it; expected a terrain, an object or the collider there",
);

/// All that a cup can be cut in.
pub struct Surveyor<'a> {
    pub land: Land<'a>,
    pub bodies: &'a Bodies,
    pub sweeper: Option<Sweeper<'a>>,
}

fn nearer(place: Point, first: Option<Sounding>, other: Option<Sounding>) -> Option<Sounding> {
    // The first wins if they are flush.
    let is_nearer = |other: &Sounding| {
        first.is_none_or(|first| other.distance(place) < first.distance(place) - f64::from(FLUSH * TOUCH))
    };
    other.filter(|other| other.is_floor() && is_nearer(other)).or(first)
}

impl Surveyor<'_> {
    /// Fails if a cup has no surface.
    pub fn check(&self, site: &CupSite) -> Result<()> {
        if site.seat.is_some() || self.land.is_flat() { Ok(()) } else { self.level(site).map(drop) }
    }

    /// The surface nearest the cup's centre, and its seat if that is a body which carries it.
    fn level(&self, site: &CupSite) -> Result<(Sounding, Option<Seat>)> {
        let (centre, on_body) = (site.cup.centre.widened(), site.seat.map(|seat| seat.level));
        let mut level = None;
        for point in site.level_points() {
            level = nearer(centre, level, self.on_terrain(point)?);
        }
        if level.is_none() || !site.is_in_terrain() {
            level = nearer(centre, on_body, level);
            for reach in [LEEWAY + site.cup.radius, FURTHEST_IN_COLLIDER] {
                for point in site.level_points().filter(|_| self.sweeper.is_some()) {
                    if level.is_none_or(|level| level.distance(centre) > f64::from(LEEWAY))
                        || reach < FURTHEST_IN_COLLIDER
                    {
                        let point = if site.is_in_terrain() { point.with_z(0.0) } else { point };
                        level = nearer(centre, level, self.on_collider(point, reach)?);
                    }
                }
            }
        }
        let level = level.ok_or(NO_SURFACE)?;
        Ok((level, site.seat.filter(|seat| seat.carries && seat.level.height == level.height)))
    }

    fn on_terrain(&self, point: Point) -> Result<Option<Sounding>> {
        let origin = self.land.locale.origin.widened();
        let Some(ground) = self.land.ground(point - origin)? else { return Ok(None) };
        let material = self.land.cover((point - origin).narrowed())?.material;
        Ok(Some(Sounding { height: origin.z + f64::from(ground.height), normal: ground.normal, material }))
    }

    /// Within `reach` above or below. A sweep from above may meet a roof, so one is also sent from just over `point`.
    fn on_collider(&self, point: Point, reach: f32) -> Result<Option<Sounding>> {
        let Some(sweeper) = &self.sweeper else { return Ok(None) };
        let (radius, origin) = (self.land.locale.radius, self.land.locale.origin.widened());
        let from_above = |height: f32| -> Result<Option<Sounding>> {
            let met = sweeper.lower((point - origin).narrowed() + Vec3::UP * height, height + reach)?;
            Ok(met.filter(|(_, plane)| !plane.is_rough).map(|(z, plane)| {
                // A ball on a slope touches it beside its lowest point.
                let height = origin.z + f64::from(z - radius * (1.0 / plane.normal.z - 1.0));
                Sounding { height, normal: plane.normal, material: plane.material }
            }))
        };
        let highest = nearer(point, None, from_above(reach)?);
        let may_be_roof = highest.is_none_or(|highest| highest.height > point.z + f64::from(radius));
        Ok(if may_be_roof { nearer(point, highest, from_above(SHORT_STEP)?) } else { highest })
    }

    /// The nearest surface to a place that is near a cup's level: of its `seat`, or else of all that is still.
    fn near(&self, place: Point, reach: f32, seat: Option<&Seat>) -> Result<Option<Sounding>> {
        let mut nearest = None;
        if let Some((seat, body)) = seat.and_then(|seat| Some((seat, self.bodies.get(seat.body)?))) {
            sound(body, &seat.placement, place, &mut |sounding| nearest = nearer(place, nearest, Some(sounding)));
        } else {
            let line =
                SweptBox::between(place.narrowed() + Vec3::UP * reach, place.narrowed() - Vec3::UP * reach, Vec3::ZERO);
            self.bodies.solids.for_each(&line, |body| {
                if !body.moves {
                    sound(body, &body.placement(0.0), place, &mut |sounding| {
                        nearest = nearer(place, nearest, Some(sounding))
                    });
                }
            });
            nearest = nearer(place, nearer(place, nearest, self.on_terrain(place)?), self.on_collider(place, reach)?);
        }
        Ok(nearest.filter(|nearest| nearest.distance(place) <= reach.into()))
    }

    pub fn rim(&self, site: &CupSite) -> Result<Rim> {
        let ((level, seat), cup) = (self.level(site)?, site.cup);
        let (centre, reach) = (cup.centre.widened().with_z(level.height), MOST_RELIEF * cup.radius);
        let mut found = [None; RIM_POINTS];
        for (sounding, direction) in found.iter_mut().zip(rim_directions()) {
            *sounding = self.near(centre + (direction * cup.radius).widened(), reach, seat.as_ref())?;
        }
        // The plane through a whole rim has the mean of its heights, and their first harmonic for its slope.
        let points = || {
            found
                .iter()
                .zip(rim_directions())
                .filter_map(|(found, direction)| Some((((*found)?.height - centre.z) as f32, direction)))
        };
        let count = points().count();
        let slope = if count == RIM_POINTS {
            points().fold(Vec3::ZERO, |sum, (height, direction)| sum + direction * height) * (2.0 / RIM_POINTS as f32)
        } else {
            level.normal.with_z(0.0) * (-cup.radius / level.normal.z)
        };
        let mean = points().map(|(height, direction)| height - slope.dot(direction)).sum::<f32>() / count.max(1) as f32;
        let (middle, normal) = (centre.with_z(centre.z + f64::from(mean)), (-slope).with_z(cup.radius).unit());

        let mut rises = [0.0; RIM_POINTS];
        for ((rise, found), direction) in rises.iter_mut().zip(&found).zip(rim_directions()) {
            *rise = found.map_or(0.0, |found| (found.height - middle.z) as f32 - slope.dot(direction));
        }
        let peak = self.near(middle, reach, seat.as_ref())?.map_or(0.0, |peak| (peak.height - middle.z) as f32);
        Ok(Rim {
            number: site.number,
            is_carried: seat.is_some(),
            cup,
            middle,
            normal,
            rises,
            lowest: rises.into_iter().fold(0.0, Real::min),
            highest: rises.into_iter().fold(peak.floored(0.0), Real::max),
            tilt: found
                .iter()
                .flatten()
                .map(|found| found.normal)
                .chain([normal])
                .map(Vec3::horizontal_length)
                .fold(0.0, Real::max),
            material: level.material,
        })
    }
}
