//! A cooked mesh: flat faces, each with its outline and its neighbours. All is in the shape's own axes.

use super::bvh::{Bvh, SweptBox};
use super::convex::Nearest;
use crate::math::{Bounds, Point, Vec3, prefetch};

/// What lies across a side of a triangle: a face's number or one of the next two, and perhaps one of the two flags.
pub const SAME_FACE: u32 = (1 << 30) - 1;
pub const NO_FACE: u32 = SAME_FACE - 1;
/// The neighbour rises in front of the face, or behind it. A ball on that side meets it before the edge.
pub const RISES_IN_FRONT: u32 = 1 << 30;
pub const RISES_BEHIND: u32 = 1 << 31;

/// Its corners run anticlockwise round its face's normal. Side k is from corner k to the next. If just
/// one side is inside the face, it is the last.
#[derive(Clone, Copy, PartialEq)]
pub struct Tile {
    pub corners: [u32; 3],
    pub across: [u32; 3],
}

/// Triangles that are joined, lie in one plane, and have one material. It may have holes, and need not be convex.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(32))]
pub struct Face {
    /// Zero for a triangle with no area, which has only edges.
    pub normal: Vec3,
    /// Its first corner again, which spares a search two waits for memory.
    pub point: Vec3,
    /// Its triangles run from this one up to the next face's.
    pub first_tile: u32,
    pub material: u8,
    pub room: Room,
}

/// The radius of the largest ball that is known to meet no other face while it rolls on one. It is the top half of an
/// `f32`, which fits where a face would be padded.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Room(u16);

impl Room {
    pub fn at_most(radius: f32) -> Self {
        Self((radius.to_bits() >> 16) as u16)
    }

    #[inline]
    pub fn holds(self, radius: f32) -> bool {
        radius <= f32::from_bits(u32::from(self.0) << 16)
    }
}

/// A face with more triangles than this has a tree of its outline.
pub const FEW_TILES: usize = 12;

pub struct Faces {
    pub vertices: Vec<Vec3>,
    pub tiles: Vec<Tile>,
    /// With one more, which only ends the last.
    pub faces: Vec<Face>,
    pub has_materials: bool,
    pub tree: Bvh,
    /// For each large face, in order: a tree of the sides that are its outline, numbered 3 × the triangle + the side.
    pub outlines: Vec<(u32, Bvh)>,
    pub bounds: Bounds,
}

/// The rest follows from these.
impl PartialEq for Faces {
    fn eq(&self, other: &Self) -> bool {
        (self.has_materials, &self.vertices, &self.tiles, &self.faces)
            == (other.has_materials, &other.vertices, &other.tiles, &other.faces)
    }
}

/// A part of a face's outline, with the face on its left.
#[derive(Clone, Copy)]
pub struct Edge {
    pub ends: [Point; 2],
    across: u32,
}

impl Edge {
    pub fn neighbour(&self) -> Option<u32> {
        Some(self.across & SAME_FACE).filter(|&face| face != NO_FACE)
    }

    /// Whether a place is beside it, and not beyond either end.
    #[inline]
    pub fn spans(&self, place: Point) -> bool {
        let [from, to] = self.ends;
        (0.0..=(to - from).squared()).contains(&(place - from).dot(to - from))
    }

    /// Whether its line, drawn on without end, comes within `range` of a place.
    #[inline]
    fn line_is_within(&self, range: f64, place: Point) -> bool {
        let along = self.ends[1] - self.ends[0];
        along.cross(place - self.ends[0]).squared() <= range * range * along.squared()
    }

    /// Whether a ball can meet it, that is this `height` in front of its face.
    #[inline]
    pub fn is_real(&self, height: f64) -> bool {
        self.across & if height < 0.0 { RISES_BEHIND } else { RISES_IN_FRONT } == 0
    }
}

/// Four corners, anticlockwise, and what lies across the side from each. A triangle's last side has no length.
pub struct Quadrangle {
    pub corners: [Vec3; 4],
    across: [u32; 4],
}

impl Quadrangle {
    #[inline]
    pub fn edge(&self, side: usize) -> Edge {
        Edge { ends: [self.corners[side].widened(), self.corners[(side + 1) % 4].widened()], across: self.across[side] }
    }
}

/// A face's plane.
#[derive(Clone, Copy)]
pub struct FacePlane {
    pub normal: Point,
    pub point: Point,
}

impl FacePlane {
    #[inline]
    pub fn height(&self, place: Point) -> f64 {
        (place - self.point).dot(self.normal)
    }

    /// The normal on the side where a place is this high. A place in the plane is on its upper side.
    #[inline]
    pub fn facing(&self, height: f64) -> Point {
        if height < 0.0 || (height == 0.0 && self.normal.z < 0.0) { -self.normal } else { self.normal }
    }

    #[inline]
    pub fn has_area(&self) -> bool {
        self.normal != Point::default()
    }
}

impl Faces {
    pub fn count(&self) -> u32 {
        self.faces.len() as u32 - 1
    }

    #[inline]
    pub fn tiles_of(&self, face: u32) -> &[Tile] {
        &self.tiles[self.faces[face as usize].first_tile as usize..self.faces[face as usize + 1].first_tile as usize]
    }

    #[inline]
    pub fn vertex(&self, index: u32) -> Point {
        self.vertices[index as usize].widened()
    }

    #[inline]
    pub fn plane(&self, face: u32) -> FacePlane {
        let Face { normal, point, .. } = self.faces[face as usize];
        FacePlane { normal: normal.widened(), point: point.widened() }
    }

    /// Visits at least those edges of a face that the `query` meets.
    #[inline]
    pub fn for_each_edge(&self, face: u32, query: impl FnOnce() -> SweptBox, mut visit: impl FnMut(Edge)) {
        let tiles = self.tiles_of(face);
        if tiles.len() > FEW_TILES {
            return self.for_each_edge_of_large(face, &query(), &mut visit);
        }
        for tile in tiles {
            for side in 0..3 {
                if tile.across[side] != SAME_FACE {
                    visit(self.edge(tile, side));
                }
            }
        }
    }

    /// The outline of a face that has one or two triangles.
    #[inline(always)]
    pub fn quadrangle(&self, face: u32) -> Option<Quadrangle> {
        let ([a, b, c, d], across) = match *self.tiles_of(face) {
            [Tile { corners: [a, b, c], across: [ab, bc, ca] }] => ([a, b, c, a], [ab, bc, ca, NO_FACE]),
            [Tile { corners: [a, b, _], across: [ab, bc, _] }, Tile { corners: [c, d, _], across: [cd, da, _] }] => {
                ([a, b, c, d], [ab, bc, cd, da])
            }
            _ => return None,
        };
        let vertex = |corner: u32| self.vertices[corner as usize];
        Some(Quadrangle { corners: [vertex(a), vertex(b), vertex(c), vertex(d)], across })
    }

    /// For a ball that is coming to a face.
    #[inline]
    pub fn prefetch_outline(&self, face: u32) {
        let first_tile = self.faces[face as usize].first_tile as usize;
        prefetch(&self.faces, face as usize + 1);
        prefetch(&self.tiles, first_tile);
        prefetch(&self.tiles, first_tile + 1);
    }

    /// For a ball that is about to run off a face.
    #[inline]
    pub fn prefetch_neighbours(&self, outline: &Quadrangle) {
        outline.across.iter().for_each(|across| prefetch(&self.faces, (across & SAME_FACE) as usize));
    }

    #[inline(always)]
    fn edge(&self, tile: &Tile, side: usize) -> Edge {
        let next = if side == 2 { 0 } else { side + 1 };
        Edge { ends: [self.vertex(tile.corners[side]), self.vertex(tile.corners[next])], across: tile.across[side] }
    }

    fn for_each_edge_of_large(&self, face: u32, query: &SweptBox, visit: &mut dyn FnMut(Edge)) {
        let (_, outline) = &self.outlines[self.outlines.partition_point(|&(large, _)| large < face)];
        outline.for_each(query, |side| visit(self.edge(&self.tiles[side as usize / 3], side as usize % 3)));
    }

    /// Whether a place is over or under a face: whether its outline winds round it.
    pub fn covers(&self, face: u32, plane: &FacePlane, place: Point) -> bool {
        let (foot, Point { x, y, z }) = (place - plane.normal * plane.height(place), plane.normal.magnitudes());
        // Seen along the axis that is nearest the normal, a ray goes out along the next axis.
        let seen_along = if z >= x && z >= y { 2 } else { usize::from(y > x) };
        let flat = |point: Point| match seen_along {
            0 => (point.y, point.z),
            1 => (point.z, point.x),
            _ => (point.x, point.y),
        };
        let ray = || {
            let side = [Point::new(0.0, 0.0, 1.0), Point::new(1.0, 0.0, 0.0), Point::new(0.0, 1.0, 0.0)][seen_along];
            let along = side.cross(plane.normal).unit();
            let length = f64::from(self.bounds.distance(foot.narrowed()) + 2.0 * self.bounds.half_size().length());
            let end = foot + along * length.copysign(flat(along).0);
            // As wide as a face's corners may stand off its plane.
            SweptBox::between(foot.narrowed(), end.narrowed(), Vec3::all(length as f32 * 1e-5))
        };
        let mut winding = 0;
        self.for_each_edge(face, ray, |edge| {
            let ((from_u, from_v), (to_u, to_v)) = (flat(edge.ends[0] - foot), flat(edge.ends[1] - foot));
            let is_ahead = (from_u * to_v > from_v * to_u) == (to_v > 0.0);
            winding += i32::from(is_ahead) * (i32::from(to_v > 0.0) - i32::from(from_v > 0.0));
        });
        winding != 0
    }

    /// Visits the nearest point of each face within `range` of a place; or if the place is not over the face, that of
    /// each of its edges, and whether a ball can meet it. Together their planes keep the ball from all of the face. Unless
    /// `all` are wanted, the edges that no ball can meet are left out.
    pub fn for_each_nearest(&self, place: Point, range: f32, all: bool, visit: &mut dyn FnMut(u32, &Nearest, bool)) {
        let query = SweptBox::cube(place, range);
        self.tree.for_each(&query, |face| {
            let plane = self.plane(face);
            let height = plane.height(place);
            if height.abs() > range.into() {
                return;
            }
            if plane.has_area() && self.covers(face, &plane, place) {
                return visit(face, &Nearest::of_face(plane.facing(height), height.abs()), true);
            }
            self.for_each_edge(
                face,
                || query,
                |edge| {
                    let is_wanted = (all || edge.is_real(height)) && edge.line_is_within(range.into(), place);
                    let nearest = is_wanted.then(|| Nearest::of_segment(edge.ends, place));
                    if let Some(nearest) = nearest.filter(|nearest| nearest.distance <= range.into()) {
                        let nearest = nearest.or_on_face(plane.facing(height));
                        visit(face, &nearest, nearest.on_face || edge.is_real(height));
                    }
                },
            );
        });
    }
}
