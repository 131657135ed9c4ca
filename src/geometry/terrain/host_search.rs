//! Finding where a flight first meets a host's terrain.
//!
//! Empty air is skipped by the terrain's ceiling. Below it the search advances to where the ball would meet the tangent
//! plane. Nothing bounds how the terrain bends, so strides are short, and one that overshoots is cut back.

use super::grid::Sample;
use super::land::Land;
use super::wall::wall_normal;
use crate::data::error::Result;
use crate::data::tolerance::{GRAZING, height_noise, smallest_jump, touch};
use crate::geometry::contact::{Found, Touch};
use crate::geometry::track::Track;
use crate::math::polynomial::fall_time;
use crate::math::{Path, Real, Vec3};

/// A search that has looked this often stops where it is, and the next step goes on from there.
const MOST_LOOKS: u32 = 10_000;

/// The ball against the ground under it, at one time.
#[derive(Clone, Copy)]
struct Look {
    time: f32,
    position: Vec3,
    velocity: Vec3,
    ground: Sample,
    /// The height above the ground, and its rate of change.
    gap: f32,
    rate: f32,
    /// The gap's rounding error.
    noise: f32,
}

impl Look {
    fn touches(&self) -> bool {
        self.gap <= self.noise && self.rate <= 0.0
    }

    fn contact(&self) -> Touch {
        Touch::on_terrain(self.time, self.position.with_z(self.ground.height), self.ground.normal())
    }

    /// The height of this look's tangent plane at another place.
    fn plane_at(&self, at: Vec3) -> f32 {
        self.ground.height + self.ground.slope.dot(at - self.position)
    }
}

/// Where `path` first meets the terrain or leaves it, up to `end`. `work` counts the looks.
pub fn first_touch(land: &Land<'_>, path: &Path<f32>, end: f32, work: &mut u32) -> Result<Touch> {
    let (mut time, mut looks) = (0.0, 0);
    while looks < MOST_LOOKS {
        time = skip_air(land, path, time, end);
        if time >= end {
            break;
        }
        let touch = close_in(land, path, time, end, &mut looks)?;
        if !touch.is_clear() || touch.time >= end {
            *work += looks;
            return Ok(touch);
        }
        time = touch.time;
    }
    *work += looks;
    Ok(Touch::clear_until(time))
}

/// How far the ball surely stays above everything.
fn skip_air(land: &Land<'_>, path: &Path<f32>, mut time: f32, end: f32) -> f32 {
    let ceiling =
        land.bounds.max_height - land.locale.origin.z + smallest_jump(f32::EPSILON * land.locale.origin.z.abs());
    let pull = Track::new(&land.locale, path, end, 0.0).pull(Vec3::UP);
    for _ in 0..64 {
        let headroom = path.z().value(time) - ceiling;
        // Any nearer, and looking is as quick as bounding.
        if time >= end || headroom < 0.1 * land.stride() {
            break;
        }
        time = (time + fall_time(headroom, path.z().slope(time), pull)).min(end);
    }
    time
}

/// Follows the ball near the ground. It returns early, with nothing found, when the ball is well clear again.
fn close_in(land: &Land<'_>, path: &Path<f32>, start: f32, end: f32, looks: &mut u32) -> Result<Touch> {
    let Some(mut here) = look(land, path, start, None)? else {
        return Ok(Touch { time: start, found: Found::Void });
    };
    // A ball that has just left along the ground may seem to sink, by rounding.
    if here.touches() && here.rate < -GRAZING {
        return Ok(here.contact());
    }
    let mut cap = f32::MAX;
    while *looks < MOST_LOOKS {
        *looks += 1;
        let acceleration = path.acceleration(here.time);
        let pull = here.ground.slope.dot(acceleration) - acceleration.z;
        let mut fall = fall_time(here.gap.floored(0.0), here.rate, pull);
        if here.gap <= here.noise {
            fall = fall.max((2.0 * here.noise / (pull.abs() + 1.0)).sqrt());
        }

        let resolution = land.locale.resolution(here.position);
        let edge_time = touch(resolution) / (here.velocity.length() + 0.1);
        let to_next_sample = land.stride() / (here.velocity.horizontal_length() + 1.0);
        let stride = fall.min(to_next_sample + 0.5 * edge_time).min(cap).min(end - here.time);
        let time = (here.time + stride).max(here.time.next_up()).min(end);
        let shortest = stride <= edge_time || time == here.time.next_up();
        let Some(there) = look(land, path, time, Some(&here))? else {
            if shortest {
                return Ok(Touch { time: here.time, found: Found::Void });
            }
            cap = 0.5 * stride;
            continue;
        };

        let sunk = there.gap < -there.noise;
        // Both ends can be in the air with the top of a wall between them.
        let cut_a_corner = here.position.z < there.plane_at(here.position) - smallest_jump(resolution);
        if (sunk || cut_a_corner) && !shortest {
            let overshoot = there.gap / there.rate;
            cap = stride - if sunk && there.rate < 0.0 { overshoot.min(0.5 * stride) } else { 0.5 * stride };
            continue;
        }
        if sunk && is_wall(&here, &there, resolution) {
            return wall_touch(land, &here, &there);
        }
        if sunk || there.touches() {
            return Ok(there.contact());
        }
        let ceiling = land.bounds.max_height - land.locale.origin.z + 4.0;
        if time >= end || (there.position.z > ceiling && stride < fall && cap > 1.0) {
            return Ok(Touch::clear_until(time));
        }
        (here, cap) = (there, (cap * 1.5).min(f32::MAX));
    }
    Ok(Touch::clear_until(here.time))
}

/// The ball is moved a hair off the wall, if there is room, so that it does not meet it again at once.
fn wall_touch(land: &Land<'_>, here: &Look, there: &Look) -> Result<Touch> {
    let level = 0.5 * (here.ground.height + there.ground.height);
    let normal = wall_normal(land, here.position.widened(), here.velocity, level)?;
    let resolution = land.locale.resolution(here.position);
    let moved = here.position + normal * touch(resolution);
    let floor = land.height(moved.widened())?.filter(|&height| height < moved.z + smallest_jump(resolution));
    Ok(Touch::on_terrain(
        here.time,
        floor.map_or(here.position, |floor| moved.with_z(Real::max(moved.z, floor))),
        normal,
    ))
}

/// Whether the ground rises between two close looks by more than its slopes explain.
fn is_wall(here: &Look, there: &Look, resolution: f32) -> bool {
    let slopes = here.ground.slope.length() + there.ground.slope.length();
    let run = (there.position - here.position).horizontal_length() + resolution;
    there.ground.height - here.ground.height > smallest_jump(resolution) + slopes * run
}

/// `None` off the map.
#[inline]
fn look(land: &Land<'_>, path: &Path<f32>, time: f32, last: Option<&Look>) -> Result<Option<Look>> {
    let (position, velocity) = (path.position(time), path.velocity(time));
    let Some(height) = land.height(position.widened())? else { return Ok(None) };
    let is_high = position.z - height > 8.0 * land.stride();
    let slope = if is_high { Vec3::ZERO } else { land.slope(position.widened())? };
    // Far from z = 0 a host's heights are coarser than the last hops. Its slopes say where in the rounding to be.
    let likely = last.map_or(position.z, |last| {
        last.plane_at(position) + 0.5 * (slope - last.ground.slope).dot(position - last.position)
    });
    let rounding = f32::EPSILON * land.locale.origin.z.abs();
    let ground = Sample { height: Real::min(Real::max(likely, height - rounding), height + rounding), slope };

    let noise = height_noise([path.start().z, position.z], slope, land.locale.resolution(position));
    let (gap, rate) = (position.z - ground.height, velocity.z - slope.dot(velocity));
    Ok(Some(Look { time, position, velocity, ground, gap, rate, noise }))
}
