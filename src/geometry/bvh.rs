//! A bounding volume hierarchy that never changes: which of many boxes a box or a segment meets.

use crate::data::error::{Result, reserve};
use crate::math::quad::intervals_meet;
use crate::math::{Bounds, Point, Real, Vec3, set_bits};

/// A box that is swept along a straight line, which may have no length.
#[derive(Clone, Copy)]
pub struct SweptBox {
    /// For each axis: the side of a box that is met first, where this box's leading and trailing faces start, and
    /// 1 ÷ how far they move.
    axes: [(usize, f32, f32, f32); 3],
}

impl SweptBox {
    pub const EVERYWHERE: Self = Self { axes: [(0, 1e29, -1e29, 1.0); 3] };

    #[inline]
    pub fn meets(&self, bounds: Bounds) -> bool {
        let mut boxes = FourBoxes::EMPTY;
        boxes.set(0, bounds);
        boxes.met_by(self) & 1 != 0
    }

    #[inline]
    fn still(centre: Vec3, half_size: Vec3) -> Self {
        Self::along([centre, centre], Vec3::ZERO, half_size)
    }

    /// All within `half_size` of a point along each axis.
    #[inline]
    pub fn cube(centre: Point, half_size: f32) -> Self {
        Self::still(centre.narrowed(), Vec3::all(half_size))
    }

    #[inline]
    pub fn of(bounds: &Bounds) -> Self {
        Self::still(bounds.centre(), bounds.half_size())
    }

    #[inline]
    pub fn new(from: Vec3, to: Vec3, half_size: Vec3) -> Self {
        Self::along([from, to], to - from, half_size)
    }

    #[inline(always)]
    fn along([from, to]: [Vec3; 2], run: Vec3, half_size: Vec3) -> Self {
        let half = half_size + (from.magnitudes() + to.magnitudes() + half_size) * (8.0 * f32::EPSILON);
        Self { axes: [axis(from.x, run.x, half.x), axis(from.y, run.y, half.y), axis(from.z, run.z, half.z)] }
    }
}

#[inline(always)]
fn axis(from: f32, run: f32, half: f32) -> (usize, f32, f32, f32) {
    let per_run = 1.0 / Real::max(run.abs(), 1e-7);
    if run >= 0.0 { (0, from + half, from - half, per_run) } else { (1, from - half, from + half, -per_run) }
}

/// Four boxes, laid out so that one test covers them all: by axis, then low or high side, then box.
#[derive(Clone, Copy)]
pub struct FourBoxes([[[f32; 4]; 2]; 3]);

impl FourBoxes {
    pub const EMPTY: Self = Self([[[1e30; 4], [-1e30; 4]]; 3]);

    pub fn set(&mut self, slot: usize, Bounds { low, high }: Bounds) {
        for (sides, (low, high)) in self.0.iter_mut().zip([(low.x, high.x), (low.y, high.y), (low.z, high.z)]) {
            (sides[0][slot], sides[1][slot]) = (low, high);
        }
    }

    /// Around them all.
    pub fn union(&self) -> Bounds {
        let low = self.0.map(|[[a, b, c, d], _]| Real::min(Real::min(a, b), Real::min(c, d)));
        let high = self.0.map(|[_, [a, b, c, d]]| Real::max(Real::max(a, b), Real::max(c, d)));
        Bounds { low: low.into(), high: high.into() }
    }

    /// A bit for each box that `query` meets.
    #[inline(always)]
    pub fn met_by(&self, query: &SweptBox) -> u32 {
        let ([x, y, z], [on_x, on_y, on_z]) = (&self.0, query.axes);
        intervals_meet(
            [(&x[on_x.0 & 1], on_x.1, on_x.3), (&y[on_y.0 & 1], on_y.1, on_y.3), (&z[on_z.0 & 1], on_z.1, on_z.3)],
            [(&x[!on_x.0 & 1], on_x.2, on_x.3), (&y[!on_y.0 & 1], on_y.2, on_y.3), (&z[!on_z.0 & 1], on_z.2, on_z.3)],
        )
    }
}

#[derive(Clone, Copy)]
struct Node {
    boxes: FourBoxes,
    /// A node's index, or an item's with [`ITEM`] set.
    children: [u32; 4],
}

const ITEM: u32 = 1 << 31;

/// Each item has a box of its own, so what a query finds does not depend on the tree's shape. Its order does.
pub struct Bvh {
    /// The root is first.
    nodes: Vec<Node>,
}

impl Bvh {
    /// Over `count` items, at most 2²⁶, each given as its index. `subject` names them if memory runs out.
    pub fn new(
        subject: &'static str,
        count: usize,
        items: impl Iterator<Item = u32>,
        bounds: impl Fn(u32) -> Bounds,
    ) -> Result<Self> {
        let mut centres = reserve(subject, count)?;
        centres.extend(items.map(|item| (bounds(item).centre(), item)));
        // Only the last subtree of each node is not full.
        let mut tree = Self { nodes: reserve(subject, count / 3 + 16)? };
        if count > 0 {
            tree.add_node(&mut centres, &bounds);
        }
        Ok(tree)
    }

    fn add_node(&mut self, items: &mut [(Vec3, u32)], bounds: &impl Fn(u32) -> Bounds) -> Bounds {
        let index = self.nodes.len();
        self.nodes.push(Node { boxes: FourBoxes::EMPTY, children: [0; 4] });
        let share = 1 << ((items.len().max(2) - 1).ilog2() & !1);
        split(items, 2 * share);
        items.chunks_mut(2 * share).for_each(|half| split(half, share));
        let mut all = Bounds::EMPTY;
        for (slot, group) in items.chunks_mut(share).enumerate() {
            let (child, inner) = match *group {
                [(_, item)] => (item | ITEM, bounds(item)),
                _ => (self.nodes.len() as u32, self.add_node(group, bounds)),
            };
            self.nodes[index].boxes.set(slot, inner);
            (self.nodes[index].children[slot], all) = (child, all.union(inner));
        }
        all
    }

    /// Whether `test` holds for any item that `query` meets. It stops at the first.
    #[inline]
    pub fn any(&self, query: &SweptBox, mut test: impl FnMut(u32) -> bool) -> bool {
        // Thirteen levels leave at most three children waiting at each.
        let (mut waiting, mut count) = ([0u32; 40], usize::from(!self.nodes.is_empty()));
        while count > 0 {
            count -= 1;
            let node = &self.nodes[waiting[count] as usize];
            for child in set_bits(node.boxes.met_by(query)).map(|slot| node.children[slot & 3]) {
                if child & ITEM != 0 {
                    if test(child & !ITEM) {
                        return true;
                    }
                } else if child != 0 {
                    waiting[count] = child;
                    count += 1;
                }
            }
        }
        false
    }

    /// Visits each item that `query` meets.
    #[inline]
    pub fn for_each(&self, query: &SweptBox, mut visit: impl FnMut(u32)) {
        self.any(query, |item| {
            visit(item);
            false
        });
    }
}

/// Puts first the `count` items that are lowest along the axis on which they are most spread out.
fn split(items: &mut [(Vec3, u32)], count: usize) {
    if items.len() <= count || items.len() == 2 {
        return;
    }
    let Vec3 { x, y, z } = Bounds::of_points(items.iter().map(|item| item.0)).half_size();
    let axis = if x >= y && x >= z { 0 } else { 2 - usize::from(y >= z) };
    let place = |item: &(Vec3, u32)| <[f32; 3]>::from(item.0)[axis];
    items.select_nth_unstable_by(count, |a, b| place(a).total_cmp(&place(b)));
}
