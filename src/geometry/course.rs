//! The two questions that the realistic solver asks: what is near a point, and what comes first along a path.

use std::cell::Cell;

use super::body::Body;
use super::bvh::SweptBox;
use super::collider::{Stance, Sweeper, Swept};
use super::contact::{BodyKey, Contact, Feature, Source, Support, Touch, Travel};
use super::cup::CupSite;
use super::hole::{Hole, PlacedHole};
use super::locale::Locale;
use super::planes::Planes;
use super::rim::Rim;
use super::scenery::Scenery;
use super::search::{Search, Shield};
use super::sieve::{Contacts, MOST_CONTACTS};
use super::solid_contacts::{self, Sphere};
use super::solid_search;
use super::survey::Surveyor;
use super::terrain::banks::Banks;
use super::terrain::{self, Cover, Land, TerrainKind};
use super::track::Track;
use super::volumes::{self, Mark};
use crate::data::error::Result;
use crate::data::model::Collider;
use crate::data::surface::GroundSurface;
use crate::data::tolerance::{CONTACT_REACH, FLOOR_Z, FLUSH, PROBE_DEPTH};
use crate::math::{Bounds, List, Path, Point, Real, Vec3};

/// How often a body that moves may be looked at for a ball at rest, whose step may last for minutes.
const LOOKS_AT_REST: u32 = 20_000;

/// Everything that one ball can meet. Its positions are those of the ball's lowest point, measured from its origin.
#[derive(Clone, Copy)]
pub struct Course<'s> {
    pub land: Land<'s>,
    pub scenery: &'s Scenery,
    pub collider: Option<&'s dyn Collider>,
    /// The course's time when the ball's is 0.
    pub clock: f64,
}

/// What one ball has found out about the course around it, and keeps from step to step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Surroundings {
    terrain: Planes,
    collider: Swept,
    /// Of the cup that it last came near.
    rim: Option<Rim>,
    pub mark: Mark,
    /// The looks at a terrain or at what moves, and the sweeps, that the solver has yet to count.
    pub work: u32,
}

/// Knowing nothing but the volumes that the ball is in.
impl From<Mark> for Surroundings {
    fn from(mark: Mark) -> Self {
        Self { mark, ..Self::default() }
    }
}

/// A ball that is over a cup or in it.
#[derive(Clone, Copy)]
pub struct InCup {
    pub id: u64,
    /// How far its lowest point is below the rim, in feet.
    pub depth: f32,
    /// Whether it is so low that only its contacts can move it.
    pub is_in_mouth: bool,
}

impl<'s> Course<'s> {
    #[inline(always)]
    pub fn locale(&self) -> &Locale {
        &self.land.locale
    }

    /// The course's time, this long after the ball's 0.
    #[inline]
    pub fn clock_at(&self, time: f32) -> f64 {
        self.clock + f64::from(time)
    }

    /// Whether there is nothing but a terrain that meets the ball's lowest point.
    #[inline(always)]
    pub fn is_bare(&self) -> bool {
        self.scenery.is_empty() && self.collider.is_none() && self.land.stand_off().is_none()
    }

    /// Whether a ball may meet more than that and the body that it is `on`, while its lowest point stays in a box in the
    /// world.
    #[inline]
    pub fn may_meet_more(&self, bounds: Bounds, on: Option<BodyKey>) -> bool {
        let radius = self.locale().radius;
        let bounds = bounds.moved(Vec3::UP * radius).padded(Vec3::all(radius + CONTACT_REACH));
        self.collider.is_some()
            || self.scenery.reaches(&bounds, on)
            || Banks::of(&self.land, &Cell::new(0)).is_some_and(|banks| banks.reach_into(&bounds))
    }

    /// What a feature is made of, where a ball at `at` touches it.
    #[inline]
    pub fn cover(&self, feature: &Feature, at: Vec3, normal: Vec3) -> Result<Cover> {
        let made_of = |surface| Cover { surface, material: feature.material, hazard: false, is_painted: false };
        let terrain = self.land.terrain;
        Ok(match feature.source {
            // A wall in a host's heights is made of what is on top of it.
            Source::Terrain if normal.z <= 0.0 => self.land.cover(at - normal * PROBE_DEPTH)?,
            Source::Terrain => self.land.cover(self.land.stand_off().map_or(at, |ball| at + ball.offset(normal)))?,
            Source::Body | Source::Collider => {
                // A collider's floor may be the whole course.
                let stands = feature.is_obstacle && (feature.source == Source::Body || normal.z <= FLOOR_Z);
                let is_wood = stands && !terrain.materials[usize::from(feature.material)].is_set;
                if is_wood { made_of(GroundSurface::WOOD) } else { terrain.cover_of(feature.material) }
            }
            Source::Rim => made_of(GroundSurface::RIM),
            Source::CupFloor => made_of(GroundSurface::CUP_FLOOR),
            Source::Flagstick => made_of(GroundSurface::FLAGSTICK),
        })
    }

    pub(super) fn sweeper<'a>(&'a self, rim: Option<&'a Rim>, work: &'a Cell<u32>) -> Option<Sweeper<'a>> {
        let (locale, stride, rim) = (*self.locale(), self.land.bounds.stride(), rim.filter(|rim| !rim.is_carried));
        self.collider.map(|collider| Sweeper { collider, locale, stride, rim, work })
    }

    pub(super) fn surveyor<'a>(&'a self, work: &'a Cell<u32>) -> Surveyor<'a> {
        Surveyor { land: self.land, bodies: &self.scenery.bodies, sweeper: self.sweeper(None, work) }
    }

    /// Fails if any cup has no surface to be cut in.
    pub fn check_cups(&self) -> Result<()> {
        let (work, mut checked) = (Cell::new(0), Ok(()));
        self.scenery.for_each_cup(|site| checked = checked.and_then(|()| self.surveyor(&work).check(site)));
        checked
    }

    /// Visits each cup that the `query` may meet.
    fn for_each_hole(&self, query: &SweptBox, near: &mut Surroundings, mut visit: impl FnMut(Hole<'s>)) -> Result<()> {
        let mut surveyed = Ok(());
        self.scenery.cups.any(query, &mut |site| {
            let site: &'s CupSite = site;
            let known = near.rim.filter(|rim| rim.number == site.number);
            surveyed = known.map_or_else(|| self.surveyor(Cell::from_mut(&mut near.work)).rim(site), Ok).map(|rim| {
                near.rim = Some(rim);
                visit(Hole::new(site, rim, &self.scenery.bodies));
            });
            surveyed.is_err()
        });
        surveyed
    }

    /// The nearest cup that is within `reach` of a ball, as seen from above.
    pub(super) fn hole_near(
        &self,
        centre: Point,
        reach: f32,
        clock: f64,
        near: &mut Surroundings,
    ) -> Result<Option<PlacedHole<'s>>> {
        if self.scenery.cups.is_empty() {
            return Ok(None);
        }
        let (radius, mut nearest) = (self.locale().radius, None::<(f32, PlacedHole<'s>)>);
        self.for_each_hole(&SweptBox::cube(centre, radius + reach), near, |hole| {
            let hole = hole.at(clock);
            let distance = hole.distance(centre, radius);
            nearest = nearest.filter(|&(least, _)| least <= distance).or(Some((distance, hole)));
        })?;
        near.rim = nearest.map(|(_, placed)| placed.hole.rim).or(near.rim);
        Ok(nearest.map(|(_, hole)| hole))
    }

    pub fn in_cup(&self, at: Point, time: f32, near: &mut Surroundings) -> Result<Option<InCup>> {
        let (centre, radius) = (self.locale().centre(at), self.locale().radius);
        Ok(self.hole_near(centre, 0.0, self.clock_at(time), near)?.and_then(|placed| {
            let (Hole { id, rim, .. }, offset) = (&placed.hole, placed.offset(centre));
            let is_over = rim.beside(offset, radius).1 <= 0.0 && offset.z > -rim.cup.depth;
            is_over.then(|| InCup {
                id: *id,
                depth: rim.depth(offset, radius),
                is_in_mouth: rim.mouth(offset, radius).1 <= 0.0,
            })
        }))
    }

    /// For a ball that is set down: finds the parts of a collider that it touches, or is in by up to its radius.
    pub fn feel_around(&self, at: Point, time: f32, near: &mut Surroundings) -> Result<()> {
        if self.collider.is_some() {
            self.hole_near(self.locale().centre(at), 0.0, self.clock_at(time), near)?;
        }
        self.sweeper(near.rim.as_ref(), Cell::from_mut(&mut near.work))
            .map_or(Ok(()), |sweeper| sweeper.feel_around(at, &mut near.collider))
    }

    /// Puts in `out` the contacts of a ball at `at`. Tells whether it is on the map.
    pub fn contacts(
        &self,
        at: Point,
        time: f32,
        travel: Travel,
        near: &mut Surroundings,
        out: &mut Contacts,
    ) -> Result<bool> {
        let (land, bodies, radius) = (&self.land, &self.scenery.bodies, self.locale().radius);
        let ball = Sphere { centre: self.locale().centre(at), radius, clock: self.clock_at(time), travel };
        let ground = match land.terrain.kind {
            TerrainKind::Absent { lowest_z } if at.z >= f64::from(lowest_z - self.locale().origin.z) => None,
            _ => match land.ground(at)? {
                None => return Ok(false),
                ground => ground,
            },
        };
        let hole = self.hole_near(ball.centre, CONTACT_REACH, ball.clock, near)?;
        if let Some(ground) = ground.filter(|_| !land.is_flat()) {
            terrain::contacts::refresh(land, at, &ground, &mut near.terrain)?;
        }
        if let Some(sweeper) = self.sweeper(near.rim.as_ref(), Cell::from_mut(&mut near.work)) {
            sweeper.refresh(at, &mut near.collider)?;
        }
        out.list.clear();
        let mut offer = |contact: &Contact| {
            if !hole.as_ref().is_some_and(|hole| hole.cuts_away(ball.centre, radius, contact, bodies)) {
                out.offer(contact, radius);
            }
        };
        if let Some(ground) = &ground {
            terrain::contacts::offer_contacts(land, at, ground, &near.terrain, &travel, &mut offer);
        }
        near.collider.offer_contacts(at, &travel, &mut offer);
        let mut valid_time = travel.time_for(CONTACT_REACH);
        if let Some(banks) = Banks::of(land, Cell::from_mut(&mut near.work)) {
            valid_time = Real::min(valid_time, banks.offer_contacts(ball.centre, &travel, &mut offer));
        }
        if !bodies.solids.is_empty() {
            valid_time = Real::min(valid_time, solid_contacts::offer_contacts(bodies, &ball, &mut offer));
        }
        if let Some(hole) = &hole {
            valid_time = Real::min(valid_time, hole.offer_contacts(&ball, &mut |contact| out.offer(contact, radius)));
        }
        out.sift(radius);
        out.valid_time = valid_time;
        Ok(true)
    }

    /// At a vertex of a map, a place a hair away that a ball can roll down to, though its contacts seem to hold it.
    pub fn way_out_of_vertex(&self, at: Point, slope: f32, near: &mut Surroundings) -> Result<Option<Point>> {
        terrain::contacts::way_out_of_vertex(&self.land, at, slope, &mut near.terrain)
    }

    #[inline]
    pub(super) fn track<'p>(&self, path: &'p Path<f32>, time: f32, end: f32) -> Track<'p> {
        Track::new(self.locale(), path, end, self.clock_at(time))
    }

    #[cfg_attr(native, inline(always))]
    fn terrain_touch(&self, path: &Path<f32>, end: f32, near: &mut Surroundings) -> Result<Touch> {
        if let TerrainKind::Absent { lowest_z } = self.land.terrain.kind
            && path.start().z - path.most_fall(end) > lowest_z - self.locale().origin.z
        {
            return Ok(Touch::clear_until(end));
        }
        terrain::contacts::first_touch(&self.land, path, end, &mut near.work)
    }

    /// The first thing that a flying ball meets on `path`, which starts at `time`.
    /// On flat ground and on a height map, `so_far` already has the terrain.
    pub fn first_touch(&self, path: &Path<f32>, time: f32, so_far: Touch, near: &mut Surroundings) -> Result<Touch> {
        let touch = match self.land.terrain.kind {
            TerrainKind::Flat(_) | TerrainKind::Map(_) => so_far,
            _ => self.terrain_touch(path, so_far.time, near)?,
        };
        if self.is_bare() {
            return Ok(touch);
        }
        let track = self.track(path, time, touch.time);
        let touch = self.bank_touch(&track, Search::Flight, false, touch, near);
        self.scenery_touch(&track, Search::Flight, Stance::Flying, touch, near)
    }

    /// How far a ball can run along `support` on `path`, up to `end`, before it leaves it or meets something else.
    /// If that is the terrain, its own shape and edges are left to the caller.
    pub fn follow(
        &self,
        path: &Path<f32>,
        [time, end]: [f32; 2],
        support: &Support,
        near: &mut Surroundings,
    ) -> Result<Touch> {
        let (track, feature) = (self.track(path, time, end), &support.feature);
        let body = self.scenery.bodies.get(feature.body).filter(|_| feature.source == Source::Body);
        let mut touch = body.map_or(Touch::clear_until(end), |body| solid_search::leaves_face(body, &track, support));
        let (rolls, plane) =
            (feature.source == Source::Terrain, Shield { normal: support.normal, gap: 0.0, material: None });
        if !rolls {
            // Lifted, so that a terrain flush with the support is not met all the time.
            touch = touch.or_sooner(self.terrain_touch(&path.raised(FLUSH * track.touch), touch.time, near)?);
        }
        touch = self.bank_touch(&track, Search::Surface(&[plane], feature), rolls, touch, near);
        let shield = (!rolls).then_some(Shield { material: Some(feature.material), ..plane });
        let search = Search::Surface(shield.as_slice(), feature);
        match body.filter(|_| support.is_alone) {
            Some(body) => Ok(solid_search::first_touch_of(body, &track, search, touch, &mut near.work)),
            None => self.scenery_touch(&track, search, Stance::On(support), touch, near),
        }
    }

    /// The same for an impulse step of `seconds` at `velocity`, which has kept to its `contacts`. But those leave out seams,
    /// and a terrain and a collider are known only where they have been sampled.
    pub fn confirm(
        &self,
        (at, velocity): (Point, Vec3),
        [time, seconds]: [f32; 2],
        contacts: &[Contact],
        near: &mut Surroundings,
    ) -> Result<Touch> {
        let path = Path::line(at.narrowed(), velocity);
        let track = Track { start: self.locale().centre(at), ..self.track(&path, time, seconds) };
        let (mut touch, way) = (Touch::clear_until(seconds), track.way(seconds));
        let hole = self.hole_near(track.start, CONTACT_REACH, track.clock, near)?;
        let is_at_mouth = |hole: PlacedHole<'_>| {
            [track.start, track.centre(seconds)].iter().any(|&at| hole.distance(at, track.radius) <= 0.0)
        };
        // There, steps are so short that the contacts are enough.
        if !hole.is_some_and(is_at_mouth) {
            let shield =
                |contact: &Contact| Shield { normal: contact.normal, gap: contact.gap.floored(0.0), material: None };
            let shields: List<Shield, MOST_CONTACTS> =
                contacts.iter().filter(|contact| !contact.feature.moves).map(shield).collect();
            touch = self.bank_touch(&track, Search::ImpulseStep(&shields), false, touch, near);
            if let Some(fraction) =
                terrain::contacts::crossing(&self.land, at, velocity * touch.time, &mut near.terrain)?
            {
                touch = Touch::solids(touch.time * fraction);
            }
            touch = terrain::contacts::leaves_material(&self.land, &path, touch.time).map_or(touch, Touch::solids);
            let search = Search::ImpulseStep(&shields);
            touch = solid_search::first_touch(&self.scenery.bodies, (&track, &way), search, touch, &mut near.work);
        }
        touch =
            volumes::first_boundary(&self.scenery.bodies, (&track, &way), &near.mark, touch, |_| true, &mut near.work);
        let Some(sweeper) = self.sweeper(near.rim.as_ref(), Cell::from_mut(&mut near.work)) else { return Ok(touch) };
        let is_other =
            |contact: &&Contact| contact.feature.source != Source::Collider && contact.gap <= FLUSH * track.touch;
        let others: List<Vec3, MOST_CONTACTS> =
            contacts.iter().filter(is_other).map(|contact| contact.normal).collect();
        sweeper.first_touch(&track, touch, Stance::AmongSolids(&others), &mut near.collider)
    }

    /// The first thing that reaches a ball at rest, which a `carrier` may take along `path`. Of foliage and triggers,
    /// only those that `count` do.
    pub fn first_disturbance(
        &self,
        path: &Path<f32>,
        [time, end]: [f32; 2],
        carrier: Option<&Body>,
        counts: &dyn Fn(&Body) -> bool,
        near: &mut Surroundings,
    ) -> Result<Touch> {
        let (track, search) = (Track { looks: LOOKS_AT_REST, ..self.track(path, time, end) }, Search::Rest(carrier));
        let (mut touch, way) = (Touch::clear_until(end), track.way(end));
        if carrier.is_some() {
            touch = self.terrain_touch(&path.raised(FLUSH * track.touch), end, near)?;
            touch = self.bank_touch(&track, search, false, touch, near);
        }
        touch = solid_search::first_touch(&self.scenery.bodies, (&track, &way), search, touch, &mut near.work);
        self.for_each_hole(&way, near, |hole| {
            if !hole.carrier().map_or(carrier.is_none(), |own| own.moves_with(carrier)) {
                touch = hole.touch(&track, touch);
            }
        })?;
        let counts = |volume: &Body| !volume.moves_with(carrier) && counts(volume);
        touch =
            volumes::first_boundary(&self.scenery.bodies, (&track, &way), &near.mark, touch, counts, &mut near.work);
        let sweeper = self.sweeper(near.rim.as_ref(), Cell::from_mut(&mut near.work)).filter(|_| carrier.is_some());
        sweeper.map_or(Ok(touch), |sweeper| sweeper.first_touch(&track, touch, Stance::Flying, &mut near.collider))
    }

    #[inline]
    fn bank_touch(
        &self,
        track: &Track<'_>,
        search: Search<'_>,
        rolls: bool,
        touch: Touch,
        near: &mut Surroundings,
    ) -> Touch {
        Banks::of(&self.land, Cell::from_mut(&mut near.work))
            .map_or(touch, |banks| banks.first_touch(track, search, rolls, touch))
    }

    fn scenery_touch(
        &self,
        track: &Track<'_>,
        search: Search<'_>,
        stance: Stance<'_>,
        touch: Touch,
        near: &mut Surroundings,
    ) -> Result<Touch> {
        let way = track.way(touch.time);
        let mut touch = solid_search::first_touch(&self.scenery.bodies, (track, &way), search, touch, &mut near.work);
        if !self.scenery.cups.is_empty() {
            self.for_each_hole(&way, near, |hole| touch = hole.touch(track, touch))?;
        }
        touch =
            volumes::first_boundary(&self.scenery.bodies, (track, &way), &near.mark, touch, |_| true, &mut near.work);
        // Last, since what it remembers must be for where the ball really stops.
        let sweeper = self.sweeper(near.rim.as_ref(), Cell::from_mut(&mut near.work));
        sweeper.map_or(Ok(touch), |sweeper| sweeper.first_touch(track, touch, stance, &mut near.collider))
    }
}
