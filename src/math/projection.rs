//! The nearest point that is on the right side of some planes.

use super::{Point, Vec3};

/// The points x with `normal · x ≥ least`. The normal has length 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct HalfSpace {
    pub normal: Vec3,
    pub least: f32,
}

impl HalfSpace {
    fn shortfall(&self, point: Point) -> f64 {
        f64::from(self.least) - self.normal.widened().dot(point)
    }
}

/// The nearest point to `point` in all of `spaces`, or `None` if they have none in common.
///
/// It is exact, where iteration would crawl in a narrow wedge. Each space that the answer so far breaks must hold the
/// next answer on its boundary, which leaves the same problem in one dimension fewer (Seidel's method).
pub fn project(point: Vec3, spaces: &[HalfSpace]) -> Option<Vec3> {
    project_within(point.widened(), spaces, [Point::default(); 3], 0).map(Point::narrowed)
}

/// The same, without moving along the first `count` of the orthonormal `fixed` directions.
fn project_within(point: Point, spaces: &[HalfSpace], mut fixed: [Point; 3], count: usize) -> Option<Point> {
    /// Shortfalls and sines below these are the rounding of single-precision normals.
    const NO_SHORTFALL: f64 = 1e-9;
    const PARALLEL: f64 = 1e-5;
    let mut nearest = point;
    for (index, space) in spaces.iter().enumerate() {
        if space.shortfall(nearest) <= NO_SHORTFALL {
            continue;
        }
        let free = fixed[..count].iter().fold(space.normal.widened(), |normal, &axis| normal.tangential(axis));
        let sine = free.length();
        if count == 3 || sine < PARALLEL {
            if space.shortfall(nearest) <= PARALLEL * nearest.length() {
                continue;
            }
            return None;
        }
        fixed[count] = free * (1.0 / sine);
        let on_boundary = point + fixed[count] * (space.shortfall(point) / sine);
        nearest = project_within(on_boundary, &spaces[..index], fixed, count + 1)?;
    }
    Some(nearest)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn space(x: f32, y: f32, z: f32, least: f32) -> HalfSpace {
        HalfSpace { normal: Vec3::new(x, y, z).unit(), least }
    }

    #[test]
    fn it_finds_a_corner_the_tip_of_a_wedge_and_no_room() {
        let corner = [space(1.0, 0.0, 0.0, 1.0), space(0.0, 1.0, 0.0, 2.0), space(0.0, 0.0, 1.0, -3.0)];
        assert_eq!(project(Vec3::new(0.0, 0.0, -5.0), &corner), Some(Vec3::new(1.0, 2.0, -3.0)));
        let wedge = [space(1.0, 0.0, 0.01, 0.0), space(-1.0, 0.0, 0.01, 0.0)];
        assert!((project(Vec3::new(0.0, 7.0, -9.0), &wedge).unwrap() - Vec3::new(0.0, 7.0, 0.0)).length() < 1e-6);
        assert_eq!(project(Vec3::ZERO, &[space(1.0, 0.0, 0.0, 1.0), space(-1.0, 0.0, 0.0, 0.0)]), None);
    }
}
