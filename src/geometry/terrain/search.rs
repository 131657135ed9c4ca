//! Finding where a flight first meets a terrain that is not flat.
//!
//! Empty air is skipped by the terrain's ceiling. Near the ground the search advances to where the ball would meet
//! the tangent plane, bent upward by as much as a height map can bend, so it closes in from above and cannot pass a
//! feature. A host's terrain gives no such bound, so strides there are short, and one that overshoots is cut back.

use super::{BLOCK, Outlook, Sample, TerrainKind};
use crate::data::error::Result;
use crate::data::tolerance::{GRAZING, PROBE_DEPTH, smallest_jump, touch};
use crate::geometry::contact::Feature;
use crate::geometry::course::{Course, Found, Touch};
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
    outlook: Outlook,
}

impl Look {
    fn touches(&self) -> bool {
        self.gap <= self.noise && self.rate <= 0.0
    }

    fn contact(&self) -> Touch {
        terrain_face(self.time, self.position.with_z(self.ground.height), self.ground.normal())
    }

    /// The height of this look's tangent plane at another place.
    fn plane_at(&self, at: Vec3) -> f32 {
        self.ground.height + self.ground.slope.dot(at - self.position)
    }
}

fn terrain_face(time: f32, position: Vec3, normal: Vec3) -> Touch {
    Touch { time, found: Found::Face { feature: Feature::default(), normal, position } }
}

fn clear_until(time: f32) -> Touch {
    Touch { time, found: Found::Nothing }
}

impl Course<'_> {
    /// Where `path` first meets the terrain or leaves the map, up to `end`. `work` counts the looks.
    #[inline(always)]
    pub(in crate::geometry) fn terrain_touch(&self, path: &Path<f32>, end: f32, work: &mut u32) -> Result<Touch> {
        let (level, found) = match self.terrain.kind {
            TerrainKind::Flat(surface) => (surface.height, Found::Solids),
            TerrainKind::Absent { lowest_z } => (lowest_z, Found::Void),
            TerrainKind::Map(_) | TerrainKind::Host(_) => {
                let mut looks = 0;
                let first = self.search(path, end, &mut looks);
                *work += looks;
                return first;
            }
        };
        let time = self.track(path, end, 0.0).meets_plane([0.0, end], Vec3::UP, path.z.c0 - (level - self.origin.z));
        Ok(time.map_or(clear_until(end), |time| Touch { time, found }))
    }

    #[inline(always)]
    fn search(&self, path: &Path<f32>, end: f32, work: &mut u32) -> Result<Touch> {
        let mut time = 0.0;
        // A ball that is rising a little is on a hop, near the ground.
        let mut aloft = path.z.c1 <= 0.0 || path.z.c1 * end > 8.0;
        while *work < MOST_LOOKS {
            if aloft {
                time = self.skip_air(path, time, end);
                if time >= end {
                    break;
                }
            }
            match self.close_in(path, time, end, work)? {
                Touch { time: reached, found: Found::Nothing } if reached < end => (time, aloft) = (reached, true),
                found => return Ok(found),
            }
        }
        Ok(clear_until(time))
    }

    /// How far the ball surely stays above everything.
    #[inline(always)]
    fn skip_air(&self, path: &Path<f32>, mut time: f32, end: f32) -> f32 {
        // Below this length, looking is cheaper than bounding.
        let shortest = 4.0 * BLOCK as f32 * self.terrain_stride();
        let strongest = path.strongest_acceleration(end);
        let (mut from, mut next) = (path.position(time), end);
        for _ in 0..64 {
            let (to, span) = (path.position(next), next - time);
            let slack = strongest * span * span / 8.0;
            let ceiling = self.ceiling(from, to, slack);
            let headroom = from.z - ceiling;
            let safe = if headroom > 0.0 { fall_time(headroom, path.z.slope(time), strongest) } else { 0.0 };
            let concave = path.z.bend(time).max(path.z.bend(next)) < -1.0;
            let long = (to - from).squared() > shortest * shortest;
            if safe >= span || (concave && from.z.min(to.z) > ceiling) {
                if next >= end {
                    return end;
                }
                (time, from, next) = (next, to, (next + span).min(end));
            } else if safe > 0.1 * span {
                time += safe;
                from = path.position(time);
                if (to - from).squared() < shortest * shortest {
                    break;
                }
            } else if long {
                next = time + 0.5 * span;
            } else {
                break;
            }
        }
        time
    }

    /// A height that nothing reaches within `slack` of the rectangle between two points.
    #[inline(always)]
    fn ceiling(&self, from: Vec3, to: Vec3, slack: f32) -> f32 {
        let top = if let TerrainKind::Map(grid) = self.terrain.kind {
            let low = self
                .absolute(Vec3::new(Real::min(from.x, to.x) - slack, Real::min(from.y, to.y) - slack, 0.0).widened());
            grid.ceiling(
                low,
                self.absolute(
                    Vec3::new(Real::max(from.x, to.x) + slack, Real::max(from.y, to.y) + slack, 0.0).widened(),
                ),
            )
        } else {
            self.bounds.max_height
        };
        top - self.origin.z + smallest_jump(f32::EPSILON * self.origin.z.abs())
    }

    /// Follows the ball near the ground. It returns early, with nothing found, when the ball is well clear again.
    #[inline(always)]
    fn close_in(&self, path: &Path<f32>, start: f32, end: f32, work: &mut u32) -> Result<Touch> {
        let Some(mut here) = self.look(path, start, None)? else {
            return Ok(Touch { time: start, found: Found::Void });
        };
        // A ball that has just left along the ground may seem to sink, by rounding.
        if here.touches() && here.rate < -GRAZING {
            return Ok(here.contact());
        }
        let is_map = matches!(self.terrain.kind, TerrainKind::Map(_));
        let mut cap = f32::MAX;
        while *work < MOST_LOOKS {
            *work += 1;
            let acceleration = path.acceleration(here.time);
            let pull = here.outlook.bend + here.ground.slope.dot(acceleration) - acceleration.z;
            let mut fall = fall_time(here.gap.max(0.0), here.rate - here.outlook.rise, pull);
            if here.gap <= here.noise {
                fall = fall.max((2.0 * here.noise / (pull.abs() + 1.0)).sqrt());
            } else if is_map
                && fall < here.outlook.seconds.min(end - here.time).min(0.003)
                && (here.outlook.bend * fall + here.outlook.rise) * fall < here.noise
            {
                // So near that the tangent plane is the ground, to within rounding.
                let position = path.position(here.time + fall);
                let ground = Sample { height: here.plane_at(position), ..here.ground };
                return Ok(Look { time: here.time + fall, position, ground, ..here }.contact());
            }

            let resolution = self.resolution(self.origin, here.position);
            let edge_time = touch(resolution) / (here.velocity.length() + 0.1);
            let stride = fall.min(here.outlook.seconds + 0.5 * edge_time).min(cap).min(end - here.time);
            let time = (here.time + stride).max(here.time.next_up()).min(end);
            let shortest = stride <= edge_time || time == here.time.next_up();
            let Some(there) = self.look(path, time, Some(&here))? else {
                if shortest {
                    return Ok(Touch { time: here.time, found: Found::Void });
                }
                cap = 0.5 * stride;
                continue;
            };

            let sunk = there.gap < -there.noise;
            // Both ends can be in the air with the top of a wall between them.
            let cut_a_corner = !is_map && here.position.z < there.plane_at(here.position) - smallest_jump(resolution);
            if (sunk || cut_a_corner) && !shortest {
                let overshoot = there.gap / there.rate;
                cap = stride - if sunk && there.rate < 0.0 { overshoot.min(0.5 * stride) } else { 0.5 * stride };
                continue;
            }
            if sunk && !is_map && self.is_wall(&here, &there, resolution) {
                return self.wall_touch(&here, &there);
            }
            if sunk || there.touches() {
                return Ok(there.contact());
            }
            let ceiling = if is_map { there.ground.height + 2.0 } else { self.bounds.max_height - self.origin.z + 4.0 };
            if time >= end || (there.position.z > ceiling && stride < fall && cap > 1.0) {
                return Ok(clear_until(time));
            }
            (here, cap) = (there, (cap * 1.5).min(f32::MAX));
        }
        Ok(clear_until(here.time))
    }

    /// The ball is moved a hair off the wall, if there is room, so that it does not meet it again at once.
    fn wall_touch(&self, here: &Look, there: &Look) -> Result<Touch> {
        let level = 0.5 * (here.ground.height + there.ground.height);
        let normal = self.wall_normal(here.position.widened(), here.velocity, level)?;
        let resolution = self.resolution(self.origin, here.position);
        let moved = here.position + normal * touch(resolution);
        let floor = self.height(moved.widened())?.filter(|&height| height < moved.z + smallest_jump(resolution));
        Ok(terrain_face(here.time, floor.map_or(here.position, |floor| moved.with_z(moved.z.max(floor))), normal))
    }

    /// Whether the ground rises between two close looks by more than its slopes explain.
    fn is_wall(&self, here: &Look, there: &Look, resolution: f32) -> bool {
        let slopes = here.ground.slope.length() + there.ground.slope.length();
        let run = (there.position - here.position).horizontal_length() + resolution;
        there.ground.height - here.ground.height > smallest_jump(resolution) + slopes * run
    }

    /// `None` off the map.
    #[inline(always)]
    fn look(&self, path: &Path<f32>, time: f32, last: Option<&Look>) -> Result<Option<Look>> {
        let (position, velocity) = (path.position(time), path.velocity(time));
        let (ground, outlook) = if let TerrainKind::Map(grid) = self.terrain.kind {
            let Some(cell) = self.cell(grid, position.widened()) else { return Ok(None) };
            let (ground, outlook) = (grid.sample(cell, self.origin.z), grid.outlook(cell, velocity));
            // Of the bound on all the triangles near, and the plane of this one, the one that sees further is taken.
            let on_triangle = grid.time_on_triangle(cell, velocity);
            let rising = velocity.z - ground.slope.dot(velocity) - outlook.rise;
            let sees_further = || {
                let gap = position.z - ground.height;
                gap > 0.0
                    && gap + on_triangle * (rising + 0.5 * on_triangle * (path.z.bend(time) - outlook.bend))
                        > PROBE_DEPTH
                    && on_triangle < outlook.seconds
            };
            (
                ground,
                if grid.is_smooth() || sees_further() {
                    outlook
                } else {
                    Outlook { seconds: on_triangle, ..Outlook::default() }
                },
            )
        } else {
            let Some(height) = self.height(position.widened())? else { return Ok(None) };
            let stride = self.terrain_stride();
            let slope = if position.z - height > 8.0 * stride { Vec3::ZERO } else { self.slope(position.widened())? };
            // Far from z = 0 a host's heights are coarser than the last hops. Its slopes say where in the rounding to be.
            let likely = last.map_or(position.z, |last| {
                last.plane_at(position) + 0.5 * (slope - last.ground.slope).dot(position - last.position)
            });
            let rounding = f32::EPSILON * self.origin.z.abs();
            (
                Sample { height: likely.max(height - rounding).min(height + rounding), slope },
                Outlook { seconds: stride / (velocity.horizontal_length() + 1.0), ..Outlook::default() },
            )
        };

        let vertical = f32::EPSILON * (path.z.c0.abs() + position.z.abs());
        let noise = 2.0 * vertical
            + self.resolution(self.origin, position) * (ground.slope.x.abs() + ground.slope.y.abs())
            + 1e-6;
        let (gap, rate) = (position.z - ground.height, velocity.z - ground.slope.dot(velocity));
        Ok(Some(Look { time, position, velocity, ground, gap, rate, noise, outlook }))
    }
}
