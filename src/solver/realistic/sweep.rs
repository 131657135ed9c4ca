//! Asking the host's collider. The ball keeps a thin skin of air from it, so that no sweep starts inside an object.

use super::course::{Course, Support, edge_width};
use super::path::Path;
use super::search::{Found, MOST_LOOKS};
use crate::data::error::{Error, ErrorKind, Result, finite, finite_vector};
use crate::data::model::Hit;
use crate::geometry::terrain::material_number;
use crate::math::Vec3;

/// No sweep strays further than this many radii from the ball's path.
const STRAY: f32 = 0.22;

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

impl Course<'_> {
    fn skin(&self, at: Vec3) -> f32 {
        edge_width(self.resolution(at))
    }

    /// A hit that the ball moves into, between two of its positions.
    fn sweep(&self, from: Vec3, to: Vec3) -> Result<Option<Hit>> {
        let Some(collider) = self.scene.models.collider else { return Ok(None) };
        let radius = self.scene.air.ball_radius;
        let [start, end] = [from, to].map(|at| self.origin + (at + Vec3::UP * radius));
        if !(start + end).is_finite() {
            return Err(Error::OVERFLOW);
        }
        let hit = collider.sweep(start, end, radius).map_err(Error::from_host("sweep's status"))?;
        let hit = hit.map_or(Ok(None), checked).map_err(Error::blaming_host)?;
        Ok(hit.filter(|hit| hit.normal.dot(to - from) < 0.0))
    }

    /// What the ball would hit, or come within its skin of, on a chord. Also where it then stays: at `from`, or as
    /// far out from there as restores the skin.
    pub fn obstacle(&self, from: Vec3, to: Vec3) -> Result<Option<(Hit, Vec3)>> {
        let skin = self.skin(from);
        let beyond = to + (to - from).unit() * (2.0 * skin);
        Ok(self.sweep(from, beyond)?.map(|hit| {
            let distance = (from - beyond).dot(hit.normal) * hit.fraction;
            (hit, from + hit.normal * (skin - distance).max(0.0))
        }))
    }

    /// The collider as a floor just under or over `at`.
    pub fn deck(&self, at: Vec3) -> Result<Option<Support>> {
        let skin = self.skin(at);
        let reach = (STRAY * self.scene.air.ball_radius).max(4.0 * skin);
        Ok(self.sweep(at + Vec3::UP * reach, at - Vec3::UP * reach)?.map(|hit| Support {
            height: at.z + reach * (1.0 - 2.0 * hit.fraction) + skin / hit.normal.z,
            normal: hit.normal,
            hit: Some(hit),
        }))
    }

    /// The first obstacle on `path` before `end`. A chord that hits is shortened until it is the path.
    pub fn sweep_path(&self, path: &Path<f32>, end: f32, work: &mut u32) -> Result<Option<(f32, Found)>> {
        let acceleration = path.strongest_acceleration(end) + 1e-3;
        let longest = (8.0 * STRAY * self.scene.air.ball_radius / acceleration).sqrt();
        let (mut time, mut span, mut from) = (0.0, longest, path.position(0.0));
        for _ in 0..MOST_LOOKS {
            if time >= end {
                return Ok(None);
            }
            *work += 1;
            let next = (time + span).max(time.next_up()).min(end);
            let (to, taken) = (path.position(next), next - time);
            let Some((hit, position)) = self.obstacle(from, to)? else {
                (time, from, span) = (next, to, (span * 1.5).min(longest));
                continue;
            };
            let velocity = path.velocity(time);
            if taken * (velocity.length() + acceleration * taken) <= self.skin(from) || next == time.next_up() {
                return Ok(Some((time, Found::Contact { position, normal: hit.normal, hit: Some(hit) })));
            }
            span = taken * (0.8 * hit.fraction).max(0.1);
        }
        Ok(Some((time, Found::Nothing)))
    }
}
