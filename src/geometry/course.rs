//! The two questions that the realistic solver asks: what is near a point, and what comes first along a path.

use super::advance::Track;
use super::collider::Stance;
use super::contact::{Contact, Contacts, Feature, MOST_CONTACTS, Sieve, Source};
use super::cup::{self, Rim};
use super::planes::Planes;
use super::scenery::Scenery;
use super::solids::{Search, Shield};
use super::terrain::{Cover, TerrainBounds, TerrainKind, TerrainView};
use crate::data::error::Result;
use crate::data::model::Collider;
use crate::data::tolerance::{self, CONTACT_REACH, PROBE_DEPTH, RIM_STEP};
use crate::math::{Bounds, Lane, Lanes, List, Mask, Path, Point, Vec3, set_bits};

/// Everything that one ball can meet. Its positions are those of the ball's lowest point, measured from `origin`.
#[derive(Clone, Copy)]
pub struct Course<'s> {
    pub terrain: &'s TerrainView<'s>,
    pub bounds: TerrainBounds,
    pub scenery: &'s Scenery,
    pub collider: Option<&'s dyn Collider>,
    /// The ball's, in feet.
    pub radius: f32,
    pub origin: Vec3,
}

/// What one ball has found out about the course around it, and keeps from step to step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Surroundings {
    pub(super) terrain_planes: Planes<3>,
    pub(super) collider_planes: Planes<4>,
    /// From the ball to where the collider's last sweep ended.
    pub(super) lift: Vec3,
    /// Surveyed when the ball first comes near the cup.
    pub(super) rim: Option<Rim>,
    /// The foliage and triggers that the ball's centre is in. Any more at one place are passed over.
    pub(super) volumes: List<u32, 12>,
    /// A box in the world that no object reaches into, and whether to give up looking for another.
    pub open_space: Bounds,
    pub(super) is_among_objects: bool,
    /// The looks at a terrain and the sweeps that the solver has yet to count.
    pub work: u32,
}

/// What a ball is running along.
#[derive(Clone, Copy)]
pub struct Support {
    pub feature: Feature,
    pub normal: Vec3,
}

/// What ends a step.
#[derive(Clone, Copy, Debug)]
pub enum Found {
    Nothing,
    /// The end of the terrain.
    Void,
    /// A still face, and nothing else. The ball touches it at `position`.
    Face {
        feature: Feature,
        normal: Vec3,
        position: Vec3,
    },
    /// Something that only the ball's contacts can tell: an edge, a curve, the cup, or something that moves.
    Solids,
    /// The centre enters or leaves this foliage or trigger.
    Boundary(u32),
    /// A twig, which the solver places by chance.
    Twig,
}

/// How far into a step the ball can go, and what it finds there.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub time: f32,
    pub found: Found,
}

impl Course<'_> {
    /// The smallest distance that means anything at a position, in feet.
    #[inline(always)]
    pub fn resolution<L: Lane>(&self, origin: Vec3<L>, at: Vec3<L>) -> L {
        // A host is given positions in the world, which are coarser far from 0.
        if matches!(self.terrain.kind, TerrainKind::Host(_)) || self.collider.is_some() {
            return tolerance::resolution(at) + tolerance::resolution(origin);
        }
        tolerance::resolution(at)
    }

    /// The distance within which a ball here touches something, in feet.
    #[inline(always)]
    pub fn touch_distance(&self, at: Vec3) -> f32 {
        tolerance::touch(self.resolution(self.origin, at))
    }

    /// In the world.
    #[inline(always)]
    pub(super) fn centre(&self, at: Point) -> Point {
        self.origin.widened() + at + Point::new(0.0, 0.0, self.radius.into())
    }

    /// Whether there is nothing but the terrain.
    #[inline(always)]
    pub fn is_bare(&self) -> bool {
        self.scenery.objects.is_none() && self.scenery.cup.is_none() && self.collider.is_none()
    }

    /// Those of `lanes` whose ball may meet more than the terrain within `bounds`, which is measured from `origin`.
    /// `open_space` is that of each one's [`Surroundings`].
    #[inline(always)]
    pub fn may_meet_scenery<L: Lane>(
        &self,
        origin: Vec3<L>,
        bounds: Bounds<L>,
        open_space: &Bounds<L>,
        lanes: L::Mask,
    ) -> L::Mask {
        // From the ball's lowest point to its top, and the rounding of a place that is far from 0.
        let margin = 2.0 * self.radius + 0.5;
        let bounds = bounds.moved(origin).padded(Vec3::spread(origin.z, Vec3::new(margin, margin, margin)));
        let mut may_meet = origin.z.mask(if self.collider.is_some() { u32::MAX } else { 0 });
        if let Some(objects) = &self.scenery.objects {
            let doubtful = lanes
                & !open_space.contains(&bounds)
                & Bounds::spread(origin.z, objects.footprints.bounds).meets(&bounds);
            let mut near = 0;
            for lane in set_bits(doubtful.bits()) {
                near |= u32::from(objects.footprints.may_meet(&bounds.lane(lane))) << lane;
            }
            may_meet = may_meet | origin.z.mask(near);
        }
        if let Some(cup) = &self.scenery.cup {
            let centre = Vec3::spread(origin.z, cup.centre);
            let beyond = (bounds.low - centre).greatest(centre - bounds.high);
            may_meet = may_meet | beyond.x.max(beyond.y).at_most(cup.radius.into());
        }
        lanes & may_meet
    }

    /// What a feature is made of, where a ball at `at` touches it.
    #[inline]
    pub fn cover(&self, feature: &Feature, at: Vec3, normal: Vec3) -> Result<Cover> {
        Ok(match feature.source {
            // A wall in a host's heights is made of what is on top of it.
            Source::Terrain => self.terrain_cover(if normal.z > 0.0 { at } else { at - normal * PROBE_DEPTH })?,
            Source::Piece { .. } | Source::Collider => self.terrain.cover_of(feature.material),
            Source::Cup => Cover { surface: cup::RIM, material: feature.material, hazard: false },
            Source::CupFloor => Cover { surface: cup::FLOOR, material: feature.material, hazard: false },
            Source::Flagstick => Cover { surface: cup::FLAGSTICK, material: feature.material, hazard: false },
        })
    }

    /// Puts in `out` the contacts of a ball at `at`, `time` seconds after the strike. Tells whether it is on the map.
    pub fn contacts(&self, at: Point, time: f32, near: &mut Surroundings, out: &mut Contacts) -> Result<bool> {
        let (centre, clock) = (self.centre(at), self.scenery.clock + f64::from(time));
        let rim = self.rim_near(centre, CONTACT_REACH, near)?;
        let mut sampled: List<Contact, 8> = List::default();
        if !self.terrain_contacts(at, near, &mut sampled)? {
            return Ok(false);
        }
        self.collider_contacts(at, near, &mut sampled)?;

        let hole = rim.filter(|rim| rim.is_over_hole(centre, self.radius));
        let reach = self.radius + CONTACT_REACH;
        let has_objects =
            self.has_objects_within(Bounds::around(centre.narrowed(), Vec3::new(reach, reach, reach)), near);
        out.list.clear();
        out.reach = CONTACT_REACH;
        let mut sieve = Sieve::new(out, self.radius);
        loop {
            let mut offer = |contact: Contact| {
                if !hole.is_some_and(|rim| rim.cuts_away(centre, self.radius, contact.normal, contact.gap)) {
                    sieve.offer(contact);
                }
            };
            sampled.iter().copied().for_each(&mut offer);
            if has_objects {
                self.object_contacts(centre, clock, &mut offer);
            }
            if let Some(rim) = rim {
                rim.contacts(centre, self.radius, |contact| sieve.offer(contact));
            }
            if !sieve.take() {
                break;
            }
        }

        if let Some(rim) = rim {
            out.reach = out.reach.min(RIM_STEP + rim.mouth(centre, self.radius).1.max(0.0));
        }
        Ok(true)
    }

    #[inline]
    pub(super) fn track<'p>(&self, path: &'p Path<f32>, end: f32, time: f32) -> Track<'p> {
        let (start, clock) = (path.start(), self.scenery.clock + f64::from(time));
        Track::new(path, end, self.centre(start.widened()), clock, self.touch_distance(start))
    }

    /// The first thing that a flying ball meets on `path`, which starts `time` seconds after the strike.
    /// On flat ground and on a height map, `so_far` already has the terrain.
    #[inline]
    pub fn first_touch(&self, path: &Path<f32>, time: f32, so_far: Touch, near: &mut Surroundings) -> Result<Touch> {
        let touch = match self.terrain.kind {
            TerrainKind::Flat(_) | TerrainKind::Map(_) => so_far,
            _ => self.terrain_touch(path, so_far.time, &mut near.work)?,
        };
        if self.is_bare() {
            return Ok(touch);
        }
        self.scenery_touch(&self.track(path, touch.time, time), None, touch, near)
    }

    /// How far a ball can run along `support` on `path`, up to `end`, before it leaves it or meets something else.
    /// If that is the terrain, its own shape and edges are left to the caller.
    #[inline]
    pub fn follow(
        &self,
        path: &Path<f32>,
        [time, end]: [f32; 2],
        support: &Support,
        near: &mut Surroundings,
    ) -> Result<Touch> {
        let track = self.track(path, end, time);
        let leaves = match support.feature.source {
            Source::Piece { object, piece } => self.leaves_face(&track, object, piece, support.normal),
            _ => None,
        };
        let mut touch = leaves.map_or(Touch::clear_until(end), |time| Touch { time, found: Found::Solids });
        if support.feature.source != Source::Terrain {
            // Lifted, so that a terrain flush with the support is not met all the time.
            let lifted = path.raised(2.0 * track.touch);
            touch = touch.or_sooner(self.terrain_touch(&lifted, touch.time, &mut near.work)?);
        }
        if self.is_bare() { Ok(touch) } else { self.scenery_touch(&track, Some(support), touch, near) }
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
        let track = Track::new(
            &path,
            seconds,
            self.centre(at),
            self.scenery.clock + f64::from(time),
            self.touch_distance(at.narrowed()),
        );
        let mut touch = Touch::clear_until(seconds);
        if !self.is_over_hole([track.centre(0.0), track.centre(seconds)], near) {
            if let Some(fraction) = self.terrain_crossing(at, velocity * seconds, near)? {
                touch = Touch { time: seconds * fraction, found: Found::Solids };
            }
            if let Some(time) = self.leaves_map_material(&path, touch.time) {
                touch = Touch { time, found: Found::Solids };
            }
            let shield =
                |contact: &Contact| Shield { normal: contact.normal, gap: contact.gap.max(0.0), material: None };
            let shields: List<Shield, MOST_CONTACTS> =
                contacts.iter().filter(|contact| !contact.feature.moves).map(shield).collect();
            touch = self.object_touch(&track, Search::ImpulseStep(&shields), touch);
        }
        touch = self.volume_touch(&track, touch, near);
        if self.collider.is_none() {
            return Ok(touch);
        }
        let others = contacts
            .iter()
            .filter(|contact| contact.feature.source != Source::Collider && contact.gap <= 2.0 * track.touch);
        let others: List<Vec3, 4> = others.map(|contact| contact.normal).collect();
        self.collider_touch(&track, touch, Stance::AmongSolids(&others), near)
    }

    fn scenery_touch(
        &self,
        track: &Track<'_>,
        support: Option<&Support>,
        touch: Touch,
        near: &mut Surroundings,
    ) -> Result<Touch> {
        let shield = support.filter(|support| support.feature.source != Source::Terrain).map(|support| Shield {
            normal: support.normal,
            gap: 0.0,
            material: Some(support.feature.material),
        });
        let has_objects =
            self.has_objects_within(track.bounds(touch.time, self.radius), near) || !near.volumes.is_empty();
        let search = if support.is_some() { Search::Surface(shield.as_slice()) } else { Search::Flight };
        let touch = if has_objects { self.object_touch(track, search, touch) } else { touch };
        let touch = self.cup_touch(track, touch, near)?;
        let touch = if has_objects { self.volume_touch(track, touch, near) } else { touch };
        if self.collider.is_none() {
            return Ok(touch);
        }
        // Last, since what it remembers must be for where the ball really stops.
        self.collider_touch(track, touch, support.map_or(Stance::Flying, Stance::On), near)
    }
}

impl Touch {
    #[inline(always)]
    pub fn clear_until(time: f32) -> Self {
        Self { time, found: Found::Nothing }
    }

    #[inline(always)]
    pub fn on_terrain(time: f32, position: Vec3, normal: Vec3) -> Self {
        Self { time, found: Found::Face { feature: Feature::default(), normal, position } }
    }
    /// `other` was searched for up to this one's time.
    pub(super) fn or_sooner(self, other: Self) -> Self {
        if other.time < self.time || !matches!(other.found, Found::Nothing) { other } else { self }
    }
}
