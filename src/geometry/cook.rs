//! Cooking a mesh, once: it is welded, its triangles find their neighbours, and those in one plane become one face.

use super::bvh::Bvh;
use super::elbow_room;
use super::faces::{FEW_TILES, Face, Faces, NO_FACE, RISES_BEHIND, RISES_IN_FRONT, Room, SAME_FACE, Tile};
use crate::data::course::Mesh;
use crate::data::error::{Result, reserve};
use crate::data::tolerance::{SAME_NORMAL, TOUCH};
use crate::math::{Bounds, Point, Vec3};

/// What is named if memory runs out. Each array is freed before the next large one is made, so that cooking never
/// needs much more than the result.
const SUBJECT: &str = "the mesh";

/// A triangle in which the square of a corner's sine is less than this has no area, to within rounding.
const SLIVER: f64 = 1e-13;
/// A corner is in a plane if it is off it by less than this many roundings of its coordinates, and by less than
/// [`MOST_OFF_PLANE`], so that the step from one face to the next stays under a touch.
const ROUNDINGS_OFF_PLANE: f64 = 4.0;
const MOST_OFF_PLANE: f64 = 0.25 * TOUCH as f64;
/// Where more triangles than this share a side, none is taken for another's neighbour.
const MOST_AT_A_SIDE: usize = 6;

/// Until faces are known, `across` has the side of the neighbouring triangle: 3 × its number + the side; or this.
const NO_SIDE: u32 = u32::MAX;
/// In place of a triangle's face: it has none yet, or is a second copy of another and never will.
const UNCLAIMED: u32 = u32::MAX;
const DOUBLE: u32 = UNCLAIMED - 1;

/// `mesh` has passed its checks. A face's normal follows the winding of its first triangle.
pub fn cook(mesh: &Mesh<'_>) -> Result<Faces> {
    let mut soup = Soup::welded(mesh)?;
    let mut face_of = soup.without_doubles()?;
    soup.find_neighbours(&face_of)?;
    let material = |tile: u32| mesh.materials.map_or(0, |materials| materials[tile as usize]);
    let (order, count) = soup.merge(&mut face_of, material)?;

    let mut starts = reserve(SUBJECT, count + 1)?;
    let mut tiles = reserve(SUBJECT, order.len())?;
    for members in order.chunk_by(|&a, &b| face_of[a as usize] == face_of[b as usize]) {
        starts.push((tiles.len() as u32, material(members[0])));
        let normal = soup.twice_area(members[0]);
        tiles.extend(members.iter().map(|&tile| soup.finished(tile, normal, &face_of)));
    }
    starts.push((tiles.len() as u32, 0));
    drop((order, face_of));
    let soup = Soup { tiles, ..soup };

    let range = |face: u32| starts[face as usize].0..starts[face as usize + 1].0;
    let face_bounds = |face: u32| Bounds::of_points(range(face).flat_map(|tile| soup.corners(tile)));
    let tree = Bvh::new(SUBJECT, count, 0..count as u32, face_bounds)?;
    let large = || (0..count as u32).filter(|&face| range(face).len() > FEW_TILES);
    let mut outlines = reserve(SUBJECT, large().count())?;
    for face in large() {
        let sides = || (3 * range(face).start..3 * range(face).end).filter(|&side| soup.across(side) != SAME_FACE);
        outlines.push((face, Bvh::new(SUBJECT, sides().count(), sides(), |side| Bounds::of_points(soup.ends(side)))?));
    }
    let mut faces = reserve(SUBJECT, count + 1)?;
    faces.extend((0..).zip(&starts).map(|(face, &(first_tile, material))| {
        let tiles = if (face as usize) < count { range(face) } else { 0..0 };
        let point = tiles.clone().next().map_or(Vec3::ZERO, |tile| soup.corners(tile)[0]);
        let area = tiles.fold(Point::default(), |sum, tile| sum + soup.twice_area(tile));
        Face { normal: direction(area).narrowed(), point, first_tile, material, room: Room::default() }
    }));
    let bounds = Bounds::of_points((0..soup.tiles.len() as u32).flat_map(|tile| soup.corners(tile)));
    let Soup { vertices, tiles } = soup;
    let mut faces = Faces { vertices, tiles, faces, has_materials: mesh.materials.is_some(), tree, outlines, bounds };
    elbow_room::measure(&mut faces);
    Ok(faces)
}

/// Of length 1, however small the triangle that it comes from; or zero.
fn direction(vector: Point) -> Point {
    if vector == Point::default() { vector } else { vector * (1.0 / vector.length()) }
}

/// It sorts by its `parts`, and then by its `number`, which is what a cast to `u32` leaves.
fn sort_key(parts: [u32; 3], number: u32) -> u128 {
    parts.into_iter().chain([number]).fold(0, |packed, part| packed << 32 | u128::from(part))
}

fn have_same_parts(a: &u128, b: &u128) -> bool {
    a >> 32 == b >> 32
}

fn filled(count: usize, value: u32) -> Result<Vec<u32>> {
    let mut items = reserve(SUBJECT, count)?;
    items.resize(count, value);
    Ok(items)
}

/// Triangles that are not yet faces.
struct Soup {
    vertices: Vec<Vec3>,
    tiles: Vec<Tile>,
}

impl Soup {
    /// With one vertex for all that are at the same place.
    fn welded(mesh: &Mesh<'_>) -> Result<Self> {
        // Adding zero turns -0 into 0.
        let place = |index: u32| <[f32; 3]>::from(mesh.vertices[index as usize] + Vec3::ZERO).map(f32::to_bits);
        let (mut by_place, mut first_alike) = (reserve(SUBJECT, mesh.vertices.len())?, filled(mesh.vertices.len(), 0)?);
        by_place.extend((0..mesh.vertices.len() as u32).map(|index| sort_key(place(index), index)));
        by_place.sort_unstable();
        let mut count = 0;
        for alike in by_place.chunk_by(have_same_parts) {
            alike.iter().for_each(|&key| first_alike[key as u32 as usize] = alike[0] as u32);
            count += 1;
        }
        drop(by_place);
        // The host's order is kept, in which neighbours are likely to be near in memory.
        let (mut vertices, mut numbers) = (reserve(SUBJECT, count)?, filled(mesh.vertices.len(), 0)?);
        for (index, &first) in first_alike.iter().enumerate() {
            numbers[index] = if first as usize == index { vertices.len() as u32 } else { numbers[first as usize] };
            vertices.extend((first as usize == index).then_some(mesh.vertices[index]));
        }
        let tile =
            |corners: &[u32; 3]| Tile { corners: corners.map(|index| numbers[index as usize]), across: [NO_SIDE; 3] };
        let mut tiles = reserve(SUBJECT, mesh.indices.len() / 3)?;
        tiles.extend(mesh.indices.as_chunks().0.iter().map(tile));
        Ok(Self { vertices, tiles })
    }

    fn corners(&self, tile: u32) -> [Vec3; 3] {
        self.tiles[tile as usize].corners.map(|corner| self.vertices[corner as usize])
    }

    /// The two ends of a side, and the third corner.
    fn corners_from(&self, side: u32) -> [Point; 3] {
        let corners = self.corners(side / 3);
        [0, 1, 2].map(|next| corners[(side + next) as usize % 3].widened())
    }

    fn ends(&self, side: u32) -> [Vec3; 2] {
        let [from, to, _] = self.corners_from(side);
        [from.narrowed(), to.narrowed()]
    }

    fn across(&self, side: u32) -> u32 {
        self.tiles[side as usize / 3].across[side as usize % 3]
    }

    /// Along the normal of its winding; zero for a sliver.
    fn twice_area(&self, tile: u32) -> Point {
        let [a, b, c] = self.corners_from(3 * tile);
        let area = (b - a).cross(c - a);
        if area.squared() <= SLIVER * (b - a).squared() * (c - a).squared() { area.zeroed() } else { area }
    }

    /// From a side into its triangle, at right angles to it.
    fn inward(&self, side: u32) -> Point {
        let [from, to, third] = self.corners_from(side);
        direction((third - from).tangential(direction(to - from)))
    }

    /// Marks each triangle as unclaimed, or as the double of an earlier one.
    fn without_doubles(&self) -> Result<Vec<u32>> {
        let (mut face_of, mut sorted) = (filled(self.tiles.len(), UNCLAIMED)?, reserve(SUBJECT, self.tiles.len())?);
        sorted.extend((0u32..).zip(&self.tiles).map(|(number, tile)| {
            let [a, b, c] = tile.corners;
            sort_key([a.min(b).min(c), a.min(b).max(a.max(b).min(c)), a.max(b).max(c)], number)
        }));
        sorted.sort_unstable();
        for [earlier, later] in sorted.array_windows() {
            if have_same_parts(earlier, later) {
                face_of[*later as u32 as usize] = DOUBLE;
            }
        }
        Ok(face_of)
    }

    /// Joins the triangles that share a side. Of more than two, it joins the pair that lies flattest.
    fn find_neighbours(&mut self, face_of: &[u32]) -> Result<()> {
        let mut sides: Vec<u128> = reserve(SUBJECT, 3 * self.tiles.len())?;
        for (number, tile) in (0u32..).zip(&self.tiles) {
            if face_of[number as usize] != DOUBLE && self.twice_area(number) != Point::default() {
                sides.extend((0..3).map(|side| {
                    let (from, to) = (tile.corners[side as usize], tile.corners[(side as usize + 1) % 3]);
                    sort_key([0, from.min(to), from.max(to)], 3 * number + side)
                }));
            }
        }
        sides.sort_unstable();
        for shared in sides.chunk_by(have_same_parts).filter(|shared| shared.len() <= MOST_AT_A_SIDE) {
            let pairs = (1..shared.len()).flat_map(|b| (0..b).map(move |a| (shared[a] as u32, shared[b] as u32)));
            let fold = |&(a, b): &(u32, u32)| self.inward(a).dot(self.inward(b));
            if let Some((a, b)) = pairs.min_by(|a, b| fold(a).total_cmp(&fold(b))) {
                self.tiles[a as usize / 3].across[a as usize % 3] = b;
                self.tiles[b as usize / 3].across[b as usize % 3] = a;
            }
        }
        Ok(())
    }

    /// Grows faces from neighbour to neighbour. Gives the triangles in the order of their faces, and the count of those.
    fn merge(&self, face_of: &mut [u32], material: impl Fn(u32) -> u8) -> Result<(Vec<u32>, usize)> {
        let (mut order, mut count) = (reserve(SUBJECT, self.tiles.len())?, 0);
        for seed in 0..self.tiles.len() as u32 {
            if face_of[seed as usize] != UNCLAIMED {
                continue;
            }
            let (mut next, mut plane) = (order.len(), FittedPlane::default());
            face_of[seed as usize] = count;
            order.push(seed);
            plane.add(self.twice_area(seed), self.corners_from(3 * seed));
            while let Some(&tile) = order.get(next) {
                for side in 3 * tile..3 * tile + 3 {
                    let other = self.across(side);
                    if other != NO_SIDE
                        && face_of[other as usize / 3] == UNCLAIMED
                        && material(other / 3) == material(seed)
                        && plane.holds(self.corners_from(other)[2])
                        && self.inward(side).dot(self.inward(other)) < 0.0
                    {
                        face_of[other as usize / 3] = count;
                        order.push(other / 3);
                        plane.add(self.twice_area(other / 3), self.corners_from(other));
                    }
                }
                next += 1;
            }
            count += 1;
        }
        Ok((order, count as usize))
    }

    /// A triangle as its face keeps it: wound round the face's `normal`, and with faces for its neighbours.
    fn finished(&self, tile: u32, normal: Point, face_of: &[u32]) -> Tile {
        let (Tile { mut corners, across }, normal) = (self.tiles[tile as usize], direction(normal));
        let mut across = [0, 1, 2].map(|side| {
            let other = across[side as usize];
            let Some(&face) = face_of.get(other as usize / 3) else { return NO_FACE };
            if face == face_of[tile as usize] {
                return SAME_FACE;
            }
            // No ball runs onto a neighbour that is folded back.
            let inward = self.inward(other);
            let face = if inward.dot(self.inward(3 * tile + side)) > 0.0 { NO_FACE } else { face };
            match inward.dot(normal) as f32 {
                rise if rise > SAME_NORMAL => face | RISES_IN_FRONT,
                rise if rise < -SAME_NORMAL => face | RISES_BEHIND,
                _ => face,
            }
        });
        if self.twice_area(tile).dot(normal) < 0.0 {
            corners.swap(1, 2);
            across.swap(0, 2);
        }
        let turns = across.iter().position(|&across| across == SAME_FACE).map_or(0, |side| (side + 1) % 3);
        corners.rotate_left(turns);
        across.rotate_left(turns);
        Tile { corners, across }
    }
}

/// The plane of some triangles, each weighted by its area. One thin triangle's own says little of the next's.
#[derive(Default)]
struct FittedPlane {
    area: Point,
    weight: f64,
    weighted_centres: Point,
}

impl FittedPlane {
    fn add(&mut self, area: Point, [a, b, c]: [Point; 3]) {
        self.area = self.area + if area.dot(self.area) < 0.0 { -area } else { area };
        self.weight += 3.0 * area.length();
        self.weighted_centres = self.weighted_centres + (a + b + c) * area.length();
    }

    fn holds(&self, corner: Point) -> bool {
        let (normal, centre) = (direction(self.area), self.weighted_centres * (1.0 / self.weight));
        let rounding =
            normal.magnitudes().dot(corner.magnitudes().greatest(centre.magnitudes())) * f64::from(f32::EPSILON);
        (corner - centre).dot(normal).abs() <= (ROUNDINGS_OFF_PLANE * rounding).min(MOST_OFF_PLANE)
    }
}
