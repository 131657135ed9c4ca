//! The last part of cooking: finding the faces on which a rolling ball can meet no other, but by running over a slight
//! crease. Most of a course is so, and a ball there goes from face to neighbour with no search.

use super::bvh::SweptBox;
use super::corral::Corral;
use super::faces::{FEW_TILES, Faces, Quadrangle, Room, SAME_FACE};
use crate::data::tolerance::{PRESSED_IN, TOUCH};
use crate::math::quad::Quad;
use crate::math::{Bounds, Vec3};

/// The room that is tried, as a part of a face's width. With more, its neighbours' neighbours would be in the way.
const ROOM: f32 = 0.2;
/// The slope of a slight crease, which is 4°.
const SLIGHT_SLOPE: f32 = 0.07;
/// A face with more than this many around it is not worth the time.
const MOST_NEIGHBOURS: u32 = 24;

pub fn measure(faces: &mut Faces) {
    for face in 0..faces.count() {
        faces.faces[face as usize].room = Room::at_most(room_on(faces, face).unwrap_or(0.0));
    }
}

/// The corners of a face's outline. `None` for a large face.
fn corners(faces: &Faces, face: u32) -> Option<impl Iterator<Item = Vec3> + Clone> {
    let tiles = Some(faces.tiles_of(face)).filter(|tiles| tiles.len() <= FEW_TILES)?;
    let sides = tiles.iter().flat_map(|tile| tile.corners.into_iter().zip(tile.across));
    Some(sides.filter(|&(_, across)| across != SAME_FACE).map(|(corner, _)| faces.vertices[corner as usize]))
}

/// Four corners, whose sides give the directions in which a face's extent is measured. Any would be safe, but those of
/// its own edges find the most room.
fn frame(faces: &Faces, face: u32, normal: Vec3) -> [Vec3; 4] {
    if let Some(Quadrangle { corners, .. }) = faces.quadrangle(face) {
        return corners.map(|corner| corner - corners[0]);
    }
    let mut side = Vec3::ZERO;
    faces.for_each_edge(face, || SweptBox::EVERYWHERE, |edge| side = (edge.ends[1] - edge.ends[0]).narrowed());
    [Vec3::ZERO, side, side + normal.cross(side), normal.cross(side)]
}

fn room_on(faces: &Faces, face: u32) -> Option<f32> {
    let (own, plane) = (corners(faces, face)?, Some(faces.plane(face)).filter(|plane| plane.has_area())?);
    let (origin, normal, bounds) = (plane.point.narrowed(), plane.normal.narrowed(), Bounds::of_points(own.clone()));
    let corral = Corral::new(frame(faces, face, normal), normal);
    let along = |corner: Vec3| corral.along(origin - corner);
    let extent = own.map(along).reduce(Quad::greatest)?;

    // Another face is harmless if it leaves this one's plane by no more than the slope times its distance from this
    // one. That distance is at least how far it is beyond any side of the frame, and so at least the mean of that for
    // any two.
    let is_harmless = |other: u32| {
        let mut least = [Quad::all(f32::MAX); 3];
        let Some(outline) = corners(faces, other) else { return false };
        for corner in outline {
            let height = (corner - origin).dot(normal).abs() - PRESSED_IN * TOUCH;
            let spare = (along(corner) - extent) * SLIGHT_SLOPE - Quad::all(height);
            let Quad([a, b, c, d]) = spare;
            least = [
                least[0].least(spare),
                least[1].least(spare + Quad([b, c, d, a])),
                least[2].least(spare + Quad([c, d, a, b])),
            ];
        }
        Quad::all(0.0).at_most(least[0].greatest(least[1]).greatest(least[2])) != 0
    };
    let (room, mut count) = (ROOM * 2.0 * bounds.half_size().length(), 0);
    // The ball's centre is its radius off the face, and it reaches as far again.
    let is_open = faces.tree.all_during(&SweptBox::of(&bounds.padded(Vec3::all(2.0 * room))), |other, _| {
        count += u32::from(other != face);
        other == face || (count <= MOST_NEIGHBOURS && is_harmless(other))
    });
    is_open.then_some(room)
}
