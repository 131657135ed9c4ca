//! A bounding volume hierarchy that never changes: which of many boxes a box or a segment meets.

use crate::data::error::{Result, reserve};
use crate::math::quad::{Quad, Triple};
use crate::math::{Bounds, Point, Real, Vec3, prefetch, set_bits};

/// A box that is swept along a straight line, which may have no length.
#[derive(Clone, Copy)]
pub struct SweptBox {
    axes: [Sweep; 3],
}

/// Along one axis. Each number is held four times over, to be tested against four boxes.
#[derive(Clone, Copy)]
struct Sweep {
    /// Whether a box's high side is met first.
    is_backward: bool,
    /// Where the leading and the trailing face start, and 1 ÷ how far they move.
    leading: Quad<f32>,
    trailing: Quad<f32>,
    per_run: Quad<f32>,
}

impl Sweep {
    #[inline(always)]
    const fn new(leading: f32, trailing: f32, per_run: f32) -> Self {
        let (is_backward, per_run) = (per_run.is_sign_negative(), Quad([per_run; 4]));
        Self { is_backward, leading: Quad([leading; 4]), trailing: Quad([trailing; 4]), per_run }
    }

    /// The fractions of the way at which it enters and leaves each of four boxes, given their low and high sides.
    #[inline(always)]
    fn passage(&self, sides: &[Quad<f32>; 2]) -> [Quad<f32>; 2] {
        let (first, last) = (sides[usize::from(self.is_backward)], sides[usize::from(!self.is_backward)]);
        [(first - self.leading) * self.per_run, (last - self.trailing) * self.per_run]
    }
}

impl SweptBox {
    pub const EVERYWHERE: Self = Self { axes: [Sweep::new(1e29, -1e29, 1.0); 3] };

    #[inline]
    pub fn meets(&self, bounds: Bounds) -> bool {
        let mut boxes = FourBoxes::EMPTY;
        boxes.set(0, bounds);
        boxes.met_by(self) & 1 != 0
    }

    /// All within `half_size` of a point along each axis.
    #[inline(always)]
    pub fn cube(centre: Point, half_size: f32) -> Self {
        Self::new(Triple::of(centre.narrowed()), Triple::all(0.0), Triple::all(half_size))
    }

    #[inline(always)]
    pub fn of(bounds: &Bounds) -> Self {
        let (low, high) = (Triple::of(bounds.low), Triple::of(bounds.high));
        Self::new((low + high) * 0.5, Triple::all(0.0), (high - low) * 0.5)
    }

    #[inline]
    pub fn between(from: Vec3, to: Vec3, half_size: Vec3) -> Self {
        Self::new(Triple::of(from), Triple::of(to - from), Triple::of(half_size))
    }

    /// Its centre moves `from` a point by `run`.
    #[cfg_attr(native, inline(always))]
    fn new(from: Triple<f32>, run: Triple<f32>, half_size: Triple<f32>) -> Self {
        let rounding = (from.abs() * 2.0 + run.abs() + half_size) * (8.0 * f32::EPSILON);
        let half = (half_size + rounding).copysign(run);
        let per_run = Triple::all(1.0) / run.abs().greatest(Triple::all(1e-7)).copysign(run);
        let sweep = |axis: usize| Sweep::new((from + half).0[axis], (from - half).0[axis], per_run.0[axis]);
        Self { axes: [sweep(0), sweep(1), sweep(2)] }
    }

    /// It holds all within `range` of a path, whose chord goes `from` a point by `run`. The path's middle is within
    /// `spread` of `sag` from the chord's.
    #[inline(always)]
    pub fn around_path([from, run]: [Vec3; 2], [sag, spread]: [Triple<f32>; 2], range: f32) -> Self {
        let (low, high) = ((sag - spread).least(Triple::all(0.0)), (sag + spread).greatest(Triple::all(0.0)));
        Self::new(Triple::of(from) + (high + low) * 0.5, Triple::of(run), (high - low) * 0.5 + Triple::all(range))
    }
}

/// Four boxes, laid out so that one test covers them all: by axis, then low or high side, then box.
#[derive(Clone, Copy)]
pub struct FourBoxes([[Quad<f32>; 2]; 3]);

impl FourBoxes {
    pub const EMPTY: Self = Self([[Quad([1e30; 4]), Quad([-1e30; 4])]; 3]);

    pub fn set(&mut self, slot: usize, Bounds { low, high }: Bounds) {
        for (sides, (low, high)) in self.0.iter_mut().zip([(low.x, high.x), (low.y, high.y), (low.z, high.z)]) {
            (sides[0].0[slot], sides[1].0[slot]) = (low, high);
        }
    }

    /// Around them all.
    pub fn union(&self) -> Bounds {
        let low = self.0.map(|[Quad([a, b, c, d]), _]| Real::min(Real::min(a, b), Real::min(c, d)));
        let high = self.0.map(|[_, Quad([a, b, c, d])]| Real::max(Real::max(a, b), Real::max(c, d)));
        Bounds { low: low.into(), high: high.into() }
    }

    /// A bit for each box that `query` meets.
    #[inline(always)]
    pub fn met_by(&self, query: &SweptBox) -> u32 {
        let [enters, leaves] = self.passage(query);
        enters.at_most(leaves)
    }

    /// The fractions of its way at which `query` enters and leaves each box.
    #[cfg_attr(native, inline(always))]
    fn passage(&self, SweptBox { axes }: &SweptBox) -> [Quad<f32>; 2] {
        let (x, y, z) = (axes[0].passage(&self.0[0]), axes[1].passage(&self.0[1]), axes[2].passage(&self.0[2]));
        [
            x[0].greatest(y[0]).greatest(z[0].greatest(Quad::all(0.0))),
            x[1].least(y[1]).least(z[1].least(Quad::all(1.0))),
        ]
    }
}

#[derive(Clone, Copy)]
struct Node {
    boxes: FourBoxes,
    /// A node's index, or an item's with [`ITEM`] set.
    children: [u32; 4],
}

const ITEM: u32 = 1 << 31;

/// Each item has a box of its own, so what a query finds does not depend on the tree's shape. Ties are broken by number,
/// so the order in which it finds them depends only on the items.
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

    /// Whether `test` holds for each item that `query` meets, given the fractions of its way at which it enters and
    /// leaves that one's box. It stops at the first that fails.
    #[cfg_attr(native, inline(always))]
    pub fn all_during(&self, query: &SweptBox, mut test: impl FnMut(u32, [f32; 2]) -> bool) -> bool {
        // Thirteen levels leave at most three children waiting at each.
        let (mut waiting, mut count) = ([0u32; 40], usize::from(!self.nodes.is_empty()));
        while count > 0 {
            count -= 1;
            let node = &self.nodes[waiting[count] as usize];
            let [enters, leaves] = node.boxes.passage(query);
            for slot in set_bits(enters.at_most(leaves)).map(|slot| slot & 3) {
                match node.children[slot] {
                    0 => {}
                    child @ ..ITEM => {
                        prefetch(&self.nodes, child as usize);
                        (waiting[count], count) = (child, count + 1);
                    }
                    item if test(item & !ITEM, [enters.0[slot], leaves.0[slot]]) => {}
                    _ => return false,
                }
            }
        }
        true
    }

    /// Visits each item that `query` meets.
    #[inline]
    pub fn for_each(&self, query: &SweptBox, mut visit: impl FnMut(u32)) {
        self.all_during(query, |item, _| {
            visit(item);
            true
        });
    }
}

/// Puts first the `count` items that are lowest along the axis on which they are most spread out.
fn split(items: &mut [(Vec3, u32)], count: usize) {
    if items.len() <= count {
        return;
    }
    let Vec3 { x, y, z } = Bounds::of_points(items.iter().map(|item| item.0)).half_size();
    let axis = if x >= y && x >= z { 0 } else { 2 - usize::from(y >= z) };
    let place = |item: &(Vec3, u32)| <[f32; 3]>::from(item.0)[axis];
    items.select_nth_unstable_by(count, |a, b| place(a).total_cmp(&place(b)).then(a.1.cmp(&b.1)));
}
