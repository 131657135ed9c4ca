//! The surfaces of a body that are straight above or below a point.

use super::body::Body;
use super::bvh::SweptBox;
use super::shape::Form;
use super::timeline::Placement;
use crate::data::tolerance::STEEPEST_Z;
use crate::math::{Point, Vec3};

/// A line that has not reached a convex shape in this many looks only grazes it.
const MOST_LOOKS: u32 = 32;
/// It has reached it when it is nearer than this part of the shape's size.
const REACHED: f64 = 1e-9;

/// Where an upright line meets a surface.
#[derive(Clone, Copy, Debug)]
pub struct Sounding {
    /// In the world.
    pub height: f64,
    /// Upward.
    pub normal: Vec3,
    pub material: u8,
}

impl Sounding {
    /// Whether a cup can be cut in it.
    pub fn is_floor(&self) -> bool {
        self.normal.z > STEEPEST_Z
    }

    /// How far it is above or below a place.
    pub fn distance(&self, place: Point) -> f64 {
        (self.height - place.z).abs()
    }
}

/// Visits each sheet of a mesh, or the top of a solid, on the upright line through `point`.
pub fn sound(body: &Body, placement: &Placement, point: Point, visit: &mut dyn FnMut(Sounding)) {
    // The line is followed down from above the body, in the body's own axes and lengths.
    let bounds = placement.bounds_to_world(body.shape.bounds);
    let height = 2.0 * f64::from(bounds.half_size().z + body.reach());
    let above = point.with_z(f64::from(bounds.centre().z) + 0.5 * height);
    let (top, length) = (placement.point_to_local(above), height / placement.scale);
    let down = placement.direction_to_local(-Vec3::UP.widened());
    let mut found = |depth: f64, normal: Point, face: u32| {
        let (height, normal) = (above.z - depth * placement.scale, placement.direction_to_world(normal).narrowed());
        visit(Sounding { height, normal, material: body.material(face) });
    };
    match &body.shape.form {
        Form::Convex(convex) => {
            let mut depth = 0.0;
            for _ in 0..MOST_LOOKS {
                let nearest = convex.nearest(top + down * depth);
                let closing = -nearest.normal.dot(down);
                if closing <= 0.0 || depth > length {
                    return;
                }
                if nearest.distance <= REACHED * length {
                    return found(depth, nearest.normal, 0);
                }
                depth += nearest.distance / closing;
            }
        }
        Form::Faces { faces, is_hull } => {
            let line = SweptBox::between(top.narrowed(), (top + down * length).narrowed(), Vec3::ZERO);
            faces.tree.for_each(&line, |face| {
                let plane = faces.plane(face);
                let closing = -plane.normal.dot(down);
                let depth = plane.height(top) / closing;
                if (closing > 0.0 || (closing < 0.0 && !is_hull)) && faces.covers(face, &plane, top + down * depth) {
                    found(depth, plane.normal * closing.signum(), face);
                }
            });
        }
    }
}
