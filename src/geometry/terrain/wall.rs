//! A jump in a host's heights is a vertical wall, whose direction can only be found by sampling.

use super::land::Land;
use crate::data::error::Result;
use crate::math::transcendental::sin_cos_degrees;
use crate::math::{Point, Vec3};

/// The normal of the wall at `at`, which a ball is running into along `heading`. Heights above `level` are wall.
///
/// It is square to the line between the two places where a circle crosses the wall. A wide circle is precise, but
/// near a corner it takes in both walls; then a narrower one is tried.
pub fn wall_normal(land: &Land<'_>, at: Point, heading: Vec3, level: f32) -> Result<Vec3> {
    let touch = land.locale.touch(at.narrowed());
    let is_wall = |offset: Vec3| Ok(land.height(at + offset.widened())?.is_some_and(|height| height > level));
    let mut radius = (0.25 * land.stride().min(1.0)).max(8.0 * touch);
    let [right, left] = loop {
        let [right, left] = crossings(radius, is_wall)?;
        let is_straight = (right + left).length() * radius < 4.0 * touch;
        if is_straight || radius < 64.0 * touch {
            break [right, left];
        }
        radius *= 0.125;
    };
    let (normal, backward) = ((right - left).cross(Vec3::UP).unit(), -heading.with_z(0.0).unit());
    Ok(if normal.squared() > 0.5 && normal.dot(backward) > -0.05 { normal } else { backward })
}

/// The directions of the two places where a circle passes between wall and open ground.
fn crossings(radius: f32, is_wall: impl Fn(Vec3) -> Result<bool>) -> Result<[Vec3; 2]> {
    let mut inward = Vec3::ZERO;
    for point in 0..8u8 {
        // In mirrored pairs, so that a mirrored wall rounds the same way.
        let (sin, cos) = sin_cos_degrees(22.5 * f32::from(point) + 11.25);
        let [right, left] = [sin, -sin].map(|sin| Vec3::new(sin, cos, 0.0));
        inward = inward + (right * f32::from(is_wall(right * radius)?) + left * f32::from(is_wall(left * radius)?));
    }
    let inward = inward.unit();
    let side = inward.cross(Vec3::UP);
    let mut crossings = [side, -side];
    for crossing in &mut crossings {
        let (mut high, mut low) = (inward, -inward);
        for _ in 0..14 {
            *(if is_wall(*crossing * radius)? { &mut high } else { &mut low }) = *crossing;
            *crossing = (high + low).unit();
        }
    }
    Ok(crossings)
}
