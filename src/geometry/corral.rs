//! The edges of a face with up to four, side by side, so that one sum serves them all.

use crate::math::Vec3;
use crate::math::quad::Quad;

#[derive(Clone, Copy)]
pub struct Corral {
    /// The x, y and z of the way in over each edge. It is zero for one with no length.
    pub inward: [Quad<f32>; 3],
    /// How far inside each the origin is.
    pub distances: Quad<f32>,
}

impl Corral {
    /// Given the corners, anticlockwise round the `normal`.
    #[inline(always)]
    pub fn new([a, b, c, d]: [Vec3; 4], normal: Vec3) -> Self {
        let (x, y, z) = (Quad([a.x, b.x, c.x, d.x]), Quad([a.y, b.y, c.y, d.y]), Quad([a.z, b.z, c.z, d.z]));
        let to_next = |from: Quad<f32>| Quad([from.0[1], from.0[2], from.0[3], from.0[0]]) - from;
        let (run_x, run_y, run_z) = (to_next(x), to_next(y), to_next(z));
        let (in_x, in_y, in_z) = (
            run_z * normal.y - run_y * normal.z,
            run_x * normal.z - run_z * normal.x,
            run_y * normal.x - run_x * normal.y,
        );
        let scales = Quad::all(1.0) / (in_x * in_x + in_y * in_y + in_z * in_z).greatest(Quad::all(1e-30)).sqrt();
        let inward = [in_x * scales, in_y * scales, in_z * scales];
        Self { inward, distances: (inward[0] * x + inward[1] * y + inward[2] * z) * -1.0 }
    }

    /// How much further inside each edge a `shift` takes a point.
    #[inline(always)]
    pub fn along(&self, shift: Vec3) -> Quad<f32> {
        self.inward[0] * shift.x + self.inward[1] * shift.y + self.inward[2] * shift.z
    }
}
