//! A host's collider, whose sweeps are inexact.
//!
//! Bullet reports any touch within 1 mm as a hit at the start, and Unity and Godot ignore what a sweep starts inside.
//! So the planes that sweeps find are kept, the ball is held to those, and the sweeps themselves are lifted off them.

use super::contact::{Contact, Feature, Found, Source, Support, Touch, Travel};
use super::locale::Locale;
use super::planes::{MOST_PLANES, Plane, Planes};
use super::rim::Rim;
use super::sieve::MOST_CONTACTS;
use super::terrain::material_number;
use super::track::Track;
use std::cell::Cell;

use crate::data::error::{Error, ErrorKind, Result, finite, finite_vector};
use crate::data::model::{Collider, Hit};
use crate::data::tolerance::{
    COLLIDER_SLACK, CURVED_IMPULSE_STEP, FLOOR_Z, FLUSH, PROBE_DEPTH, SAME_NORMAL, SAME_SWEPT_NORMAL,
    SAMPLED_SMOOTH_COS, SEAM, SHARPEST_TURN, SHORT_STEP, SMALLEST_JUMP, SWEEP_BOW, TOUCH,
};
use crate::data::units::METRE;
use crate::math::projection::{HalfSpace, project};
use crate::math::{List, Point, Real, Vec3};

/// A search that has tried this many chords stops where it is, and the next step goes on from there.
const MOST_CHORDS: u32 = 10_000;
/// A chord that is blocked this often in a row is halved.
const MOST_RETRIES: u32 = 3;

/// Engines take a sweep much shorter than this for none, in feet.
const SHORTEST_SWEEP: f32 = 0.5 * TOUCH;
/// An engine's cast loses precision with length, so none is longer than this, in feet.
const LONGEST_SWEEP: f32 = 1e4;

/// How far off a thing may be that is reported as hit at the start of a sweep: 1 mm, in feet.
const EARLY_HIT: f32 = 0.001 * METRE;
/// The cosine of 45°. A second look at an edge finds a normal at least this near; any other is another thing.
const SAME_EDGE_COS: f32 = 0.7;

/// What else holds the ball while it is swept.
#[derive(Clone, Copy)]
pub enum Stance<'a> {
    Flying,
    On(&'a Support),
    /// The normals of what it touches besides the collider.
    AmongSolids(&'a [Vec3]),
}

impl Stance<'_> {
    /// The normals of the surfaces, other than the collider's, that sweeps are lifted off.
    fn other_surfaces(&self) -> &[Vec3] {
        match self {
            Self::On(support) if support.feature.source != Source::Collider => std::slice::from_ref(&support.normal),
            Self::AmongSolids(normals) => normals,
            _ => &[],
        }
    }
}

fn checked(hit: Hit) -> Result<Option<Hit>> {
    finite("sweep's fraction", hit.fraction)?;
    if hit.fraction >= 1.0 {
        return Ok(None);
    }
    finite_vector("sweep's normal", hit.normal)?;
    material_number("sweep's material", hit.material)?;
    if hit.fraction < 0.0 {
        return Err(Error::invalid("sweep's fraction", hit.fraction, "0 to 1"));
    }
    let normal = hit.normal.unit();
    if normal.squared() < 0.5 {
        return Err(Error::new(ErrorKind::Callback, "sweep's normal", "has no length; expected length 1"));
    }
    Ok(Some(Hit { normal, ..hit }))
}

pub(super) fn feature(plane: &Plane) -> Feature {
    Feature {
        source: Source::Collider,
        id: plane.id,
        material: plane.material,
        is_obstacle: true,
        ..Feature::default()
    }
}

/// What one ball knows of the collider, from step to step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Swept {
    planes: Planes,
    /// From the ball to where the last sweep ended.
    lift: Vec3,
}

impl Swept {
    /// Offers the planes that [`Sweeper::refresh`] left.
    pub fn offer_contacts(&self, at: Point, travel: &Travel, offer: &mut dyn FnMut(&Contact)) {
        for plane in self.planes.seen_from(at) {
            let valid_time = travel.time_for(SHORT_STEP + plane.gap.floored(0.0));
            let curved_time = CURVED_IMPULSE_STEP.max(SEAM / travel.top_speed());
            offer(&Contact {
                feature: feature(&plane),
                normal: plane.normal,
                gap: plane.gap,
                on_face: true,
                is_flat: !plane.is_curved,
                smooth_cos: SAMPLED_SMOOTH_COS,
                valid_time: if plane.is_curved { valid_time.min(curved_time) } else { valid_time },
                ..Contact::default()
            });
        }
    }
}

/// A collider as one ball asks it.
#[derive(Clone, Copy)]
pub struct Sweeper<'a> {
    pub collider: &'a dyn Collider,
    pub locale: Locale,
    /// How far apart looks may be, beside a ball that runs on something else, in feet.
    pub stride: f32,
    /// A cup that is cut in it nearby.
    pub rim: Option<&'a Rim>,
    /// Counts the sweeps.
    pub work: &'a Cell<u32>,
}

impl Sweeper<'_> {
    /// The plane that a ball moves into between two places, as seen from `at`. The ball keeps a thin skin of air
    /// from it, so that the next shot's first sweep does not start inside.
    fn sweep(&self, [from, to]: [Point; 2], at: Point, stance: Stance<'_>) -> Result<Option<Plane>> {
        let [start, end] = [from, to].map(|at| self.locale.centre(at).narrowed());
        if !(start + end).is_finite() {
            return Err(Error::OVERFLOW);
        }
        if (end - start).length() < SHORTEST_SWEEP {
            return Ok(None);
        }
        self.work.update(|sweeps| sweeps + 1);
        let hit = self.collider.sweep(start, end, self.locale.radius).map_err(Error::from_host("sweep's status"))?;
        let hit = hit.map_or(Ok(None), checked).map_err(Error::blaming_host)?;
        let Some(hit) = hit.filter(|hit| hit.normal.dot(end - start) < 0.0) else { return Ok(None) };

        let touching = start.widened() + (end.widened() - start.widened()) * f64::from(hit.fraction);
        // In the cup a sweep starts inside the surface that was cut, and a hit there may face any way.
        let is_cut_away = |rim: &Rim| {
            rim.cuts_away(rim.offset(touching), hit.normal, self.locale.radius)
                || (hit.fraction == 0.0 && rim.engulfs(rim.offset(touching), self.locale.radius - SEAM))
        };
        if self.rim.is_some_and(is_cut_away) {
            return Ok(None);
        }
        // An edge that is flush with the terrain or an object under the ball is a seam.
        let offset = (self.locale.centre(at) - touching).narrowed();
        let is_seam = |floor: &Vec3| {
            let tilt = (hit.normal - *floor).squared();
            tilt > SAME_SWEPT_NORMAL * SAME_SWEPT_NORMAL
                && 0.5 * self.locale.radius * tilt - offset.dot(*floor) <= 0.5 * SEAM
        };
        if stance.other_surfaces().iter().any(is_seam) {
            return Ok(None);
        }
        let mut gap = offset.dot(hit.normal) - self.locale.touch(at.narrowed());
        if hit.fraction == 0.0 {
            // The overlap may be false by up to a millimetre. In a wedge, even that would push the ball a long way, so
            // half a millimetre of it is ignored.
            gap = Real::min(gap + 0.5 * EARLY_HIT, gap.floored(0.0));
        }
        Ok(Some(Plane {
            normal: hit.normal,
            gap,
            id: hit.object,
            material: hit.material as u8,
            is_curved: false,
            is_rough: hit.fraction == 0.0,
        }))
    }

    /// The least move from `at` that clears all that is known by [`COLLIDER_SLACK`]; less, where there is no room.
    fn lift(&self, at: Point, planes: &Planes, stance: Stance<'_>) -> Vec3 {
        // What is known exactly needs less, which keeps the ball from sinking unseen into a low object beside it.
        let others = stance.other_surfaces().iter().map(|&normal| Plane {
            normal,
            gap: 0.25 * COLLIDER_SLACK,
            ..Plane::default()
        });
        let clear_of =
            |plane: Plane| HalfSpace { normal: plane.normal, least: COLLIDER_SLACK - plane.gap.floored(0.0) };
        let spaces: List<HalfSpace, { MOST_PLANES + MOST_CONTACTS }> =
            planes.seen_from(at).chain(others).map(clear_of).collect();
        // Between opposite walls, the ball can still be lifted off the floor.
        let lift = project(Vec3::ZERO, &spaces).or_else(|| {
            let floors: List<HalfSpace, { MOST_PLANES + MOST_CONTACTS }> =
                spaces.iter().copied().filter(|space| space.normal.z > FLOOR_Z).collect();
            project(Vec3::ZERO, &floors)
        });
        let lift = lift.unwrap_or(Vec3::ZERO);
        lift * (SHORT_STEP / lift.length().max(SHORT_STEP))
    }

    /// Sweeps from the lifted ball through a plane: straight toward it, or `closing` on where the ball would touch it.
    fn probe(&self, at: Point, lift: Vec3, plane: &Plane, closing: bool, stance: Stance<'_>) -> Result<Option<Plane>> {
        let (height, aside) = (lift.dot(plane.normal), lift.tangential(plane.normal));
        let length = (height + PROBE_DEPTH + FLUSH * self.locale.touch(at.narrowed())).max(PROBE_DEPTH);
        // A tenth of the lift is kept, so that the planes which the ball also touches come later.
        let sideways =
            if closing { (0.9 * length / (height + plane.gap).max(0.5 * COLLIDER_SLACK)).min(4.0) } else { 0.0 };
        let start = at + lift.widened();
        self.sweep([start, start - (plane.normal * length + aside * sideways).widened()], at, stance)
    }

    /// What a [`Self::probe`] finds where a plane was.
    fn find_again(
        &self,
        at: Point,
        lift: Vec3,
        sought: &Plane,
        closing: bool,
        stance: Stance<'_>,
    ) -> Result<Option<Plane>> {
        let mut plane = self.probe(at, lift, sought, closing, stance)?;
        if plane.is_none() && lift.tangential(sought.normal).length() > 2.0 * COLLIDER_SLACK {
            // A wedge lifts a probe far aside, perhaps into the very thing that is sought. The ball itself is outside it.
            plane = self.probe(at, Vec3::ZERO, sought, false, stance)?;
        }
        let Some(plane) = plane else { return Ok(None) };
        let turn = (plane.normal - sought.normal).squared();
        if plane.is_rough && turn < SAME_SWEPT_NORMAL * SAME_SWEPT_NORMAL && !sought.is_rough {
            return Ok(Some(*sought));
        }
        // An edge has another normal even a little aside, so one that was met off the probe's aim is asked again.
        let is_off_aim = turn > SHARPEST_TURN * SHARPEST_TURN;
        let exact = if is_off_aim { self.probe(at, lift, &plane, true, stance)? } else { None };
        let exact = exact.filter(|exact| exact.normal.dot(plane.normal) > SAME_EDGE_COS);
        Ok(Some(Plane { is_curved: turn > 4.0 * SAME_NORMAL * SAME_NORMAL, ..exact.unwrap_or(plane) }))
    }

    /// Asks again for each plane that was near, from `at`, and looks under a ball that is not flying.
    fn survey(&self, at: Point, stance: Stance<'_>, old: &Planes) -> Result<Planes> {
        let lift = self.lift(at, old, stance);
        let mut found = Planes::none_at(at);
        let depth = PROBE_DEPTH + FLUSH * self.locale.touch(at.narrowed());
        let mut sought: List<Plane, { MOST_PLANES + 1 }> =
            old.seen_from(at).filter(|plane| plane.gap < depth).collect();
        if !matches!(stance, Stance::Flying) && sought.iter().all(|plane| plane.normal.z < FLOOR_Z) {
            sought.push(Plane { normal: Vec3::UP, is_rough: true, ..Plane::default() });
        }
        for sought in sought.iter() {
            let Some(plane) = self.find_again(at, lift, sought, true, stance)? else { continue };
            found.add(at, plane, SAME_SWEPT_NORMAL);
            if plane.normal.dot(sought.normal) < SAMPLED_SMOOTH_COS {
                // That was a neighbour. The probe is sent again, lifted off it too, and keeps that far from it.
                let mut known = *old;
                known.add(at, plane, SAME_SWEPT_NORMAL);
                if let Some(plane) = self.find_again(at, self.lift(at, &known, stance), sought, false, stance)? {
                    found.add(at, plane, SAME_SWEPT_NORMAL);
                }
            }
        }
        Ok(found)
    }

    /// For a ball that is set down: finds a floor and walls that it touches, or is in by up to its radius.
    pub fn feel_around(&self, at: Point, known: &mut Swept) -> Result<()> {
        known.planes = Planes::none_at(at);
        let [x, y] = [Vec3::new(1.0, 0.0, 0.0), Vec3::new(0.0, 1.0, 0.0)];
        for outward in [Vec3::UP, x, -x, y, -y] {
            let planes = known.planes;
            let overlap =
                planes.seen_from(at).fold(Vec3::ZERO, |sum, plane| sum - plane.normal * plane.gap.capped(0.0));
            let (middle, half) = (
                at + (overlap + self.lift(at, &planes, Stance::Flying)).widened(),
                (outward * self.locale.radius).widened(),
            );
            // A sweep that starts inside something says nothing of how far that is from the ball.
            if let Some(plane) = self
                .sweep([middle + half, middle - half], at, Stance::Flying)?
                .filter(|plane| plane.gap < PROBE_DEPTH && !plane.is_rough)
            {
                known.planes.add(at, plane, SAME_SWEPT_NORMAL);
            }
        }
        known.lift = self.lift(at, &known.planes, Stance::Flying);
        if known.lift.z > FLOOR_Z * known.lift.length() && known.planes.seen_from(at).count() == 1 {
            // Only straight above is known to be clear. In a groove, the way along one side's normal is in the other.
            known.lift = Vec3::UP * (known.lift.squared() / known.lift.z);
        }
        Ok(())
    }

    /// Brings the planes up to date for a ball among solids.
    pub fn refresh(&self, at: Point, known: &mut Swept) -> Result<()> {
        if !known.planes.are_fresh(at, FLUSH * self.locale.touch(at.narrowed())) {
            known.planes = self.survey(at, Stance::AmongSolids(&[]), &known.planes)?;
        }
        if let Some(rim) = self.rim {
            let offset = rim.offset(self.locale.centre(at));
            known.planes.retain(at, |plane| !rim.cuts_away(offset, plane.normal, self.locale.radius + plane.gap));
        }
        Ok(())
    }

    /// The z at which a ball that is lowered by at most `depth` first touches it, and the plane there.
    pub fn lower(&self, from: Vec3, depth: f32) -> Result<Option<(f32, Plane)>> {
        let ends = [from, from.with_z(from.z - depth.min(LONGEST_SWEEP))].map(Vec3::widened);
        let Some(first) = self.sweep(ends, ends[0], Stance::Flying)? else { return Ok(None) };
        let at = from.with_z(from.z - first.gap / first.normal.z);
        let ends = [1.0, -1.0].map(|side| (at + Vec3::UP * (side * SHORT_STEP)).widened());
        let closer = self.sweep(ends, at.widened(), Stance::Flying)?;
        Ok(Some(closer.map_or((at.z, first), |closer| (at.z - closer.gap / closer.normal.z, closer))))
    }

    /// The first of the collider on `track`, if that comes before `touch`. A ball on the collider also stops where
    /// that ends or bends.
    pub fn first_touch(&self, track: &Track<'_>, touch: Touch, stance: Stance<'_>, known: &mut Swept) -> Result<Touch> {
        let start = self.locale.position(track.start);
        let place = |time: f32| start + track.path.shift(time).widened();
        let straight = track.straight_for(SWEEP_BOW.min(0.2 * self.locale.radius));
        let (floor, stride) = match stance {
            Stance::On(support) if support.feature.source == Source::Collider => (Some(support), self.locale.radius),
            Stance::On(_) => (None, self.stride),
            _ => (None, f32::MAX),
        };
        let is_floor = |plane: &Plane| {
            floor.is_some_and(|floor| (plane.normal - floor.normal).squared() < SAME_SWEPT_NORMAL * SAME_SWEPT_NORMAL)
        };

        let (mut time, mut span, mut retries) = (0.0, straight, 0);
        for _ in 0..MOST_CHORDS {
            if time >= touch.time {
                return Ok(touch);
            }
            let (from, speed) = (place(time), track.path.velocity(time).length() + 1.0);
            let mut next = (time + span.min(stride / speed)).max(time.next_up()).min(touch.time);
            let mut met = None;
            for plane in known.planes.seen_from(start).filter(|plane| !is_floor(plane)) {
                // An impulse step keeps to the planes, but in a wedge it may have had to start a little way inside one.
                let gap = if matches!(stance, Stance::AmongSolids(_)) { plane.gap.floored(0.0) } else { plane.gap };
                if let Some((time, _)) = track.gap(plane.normal, gap).closes(time, next) {
                    (next, met) = (time, Some(plane));
                }
            }
            let to = place(next);
            if let Some(plane) =
                met.filter(|_| (to - from).narrowed().length() <= track.touch && (next - time) * speed < SHORT_STEP)
            {
                let position = (to - (plane.normal * plane.after(to - start).gap).widened()).narrowed();
                return Ok(Touch {
                    time: next,
                    found: Found::Face {
                        feature: feature(&plane),
                        normal: plane.normal,
                        position,
                        smooth_cos: SAMPLED_SMOOTH_COS,
                    },
                });
            }

            // A move too short to sweep is added to the next.
            let unswept = known.lift - (to - from).narrowed();
            let lift = Some(self.lift(to, &known.planes, stance))
                .filter(|&lift| (lift - unswept).length() > track.touch)
                .unwrap_or(unswept);
            let found = match self.sweep_chord([from, to], lift, stance, known)? {
                Ok(found) => found,
                // An edge's plane holds only near the edge. One that the chord starts behind was met too far ahead.
                Err(blocker)
                    if blocker.after(from - to).gap < -SEAM && (to - from).narrowed().length() > SHORT_STEP =>
                {
                    span = 0.5 * (next - time);
                    continue;
                }
                Err(blocker) => {
                    if !(blocker.is_rough && known.planes.has(blocker.normal, SAME_SWEPT_NORMAL)) {
                        known.planes.add(to, blocker, SAME_SWEPT_NORMAL);
                    }
                    retries += 1;
                    span = if retries > MOST_RETRIES { 0.5 * (next - time) } else { span };
                    if retries <= MOST_RETRIES || (to - from).narrowed().length() > SHORT_STEP {
                        continue;
                    }
                    // In a wedge there is no room to lift a sweep clear, so a short move goes by the planes alone.
                    self.survey(to, stance, &known.planes)?
                }
            };
            let is_flush = |plane: &Plane| plane.gap.abs() <= FLUSH * track.touch;
            let changed = match stance {
                Stance::On(support) if floor.is_some() => !found
                    .seen_from(to)
                    .any(|plane| is_floor(&plane) && is_flush(&plane) && feature(&plane) == support.feature),
                Stance::On(_) => found.seen_from(to).any(|plane| plane.normal.z > FLOOR_Z && plane.gap <= 0.0),
                _ => false,
            };
            if changed && (to - from).narrowed().length() > SMALLEST_JUMP + track.touch && next > time.next_up() {
                span = 0.5 * (next - time);
                continue;
            }
            (known.planes, known.lift) = (found, lift);
            if changed {
                return Ok(Touch::solids(next));
            }
            (time, span, retries) = (next, (1.5 * span).min(straight), 0);
        }
        Ok(Touch::clear_until(time))
    }

    /// The planes at the end of a chord; or the new one, as seen from there, that is in its way.
    fn sweep_chord(
        &self,
        [from, to]: [Point; 2],
        lift: Vec3,
        stance: Stance<'_>,
        known: &Swept,
    ) -> Result<Result<Planes, Plane>> {
        let (start, end) = (from + known.lift.widened(), to + lift.widened());
        if let Some(rough) = self.sweep([start, end], to, stance)? {
            // A hit at the start of a sweep may be a millimetre out, so ask again from straight in front of it.
            let (before, after) = (rough.after(start - to).gap, rough.after(end - to).gap);
            let hit_at = start + (end - start) * f64::from((before / (before - after)).floored(0.0).capped(1.0));
            let off = (rough.normal * COLLIDER_SLACK).widened();
            let exact = self.sweep([hit_at + off, hit_at - off * 2.0], to, stance)?;
            let is_same = |exact: &Plane| exact.normal.dot(rough.normal) > SAMPLED_SMOOTH_COS;
            return Ok(Err(exact.filter(is_same).unwrap_or(rough)));
        }
        let touch = self.locale.touch(to.narrowed());
        if known.planes.are_fresh(to, touch) {
            return Ok(Ok(known.planes));
        }
        let found = self.survey(to, stance, &known.planes)?;
        let is_new = |plane: &Plane| !known.planes.has(plane.normal, SAME_SWEPT_NORMAL);
        let sunk_in = found.seen_from(to).find(|plane| plane.gap < -FLUSH * touch && is_new(plane));
        Ok(sunk_in.map_or(Ok(found), Err))
    }
}
