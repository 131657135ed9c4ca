//! A tree that takes and drops one item at a time, and shares all that an edit leaves alone with its clones.
//!
//! It is a trie on each item's key, two bits to a level, with a box around each branch. With keys that follow the
//! items' places it is a quadtree. Its shape depends only on what it holds, and not on the order of edits.

use std::sync::Arc;

use super::bvh::{FourBoxes, SweptBox};
use crate::math::{Bounds, set_bits};

/// An item wider than this many feet is filed apart, so that it does not widen the branches of its small neighbours.
const WIDE: f32 = 200.0;

pub trait Bounded {
    fn bounds(&self) -> Bounds;
}

/// The top 43 bits of a key that keeps near boxes together: whether it is wide, and its x and y to a foot, interleaved.
pub fn place_key(bounds: &Bounds) -> u128 {
    const HALF_RANGE: u64 = 1 << 20;
    let spread = |feet: f32| {
        let cell = ((f64::from(feet) + HALF_RANGE as f64) as u64).min(2 * HALF_RANGE - 1);
        let masks = [
            0x0000_ffff_0000_ffff,
            0x00ff_00ff_00ff_00ff,
            0x0f0f_0f0f_0f0f_0f0f,
            0x3333_3333_3333_3333,
            0x5555_5555_5555_5555,
        ];
        masks.into_iter().zip([16, 8, 4, 2, 1]).fold(cell, |bits, (mask, shift)| (bits | bits << shift) & mask)
    };
    let (centre, half_size) = (bounds.centre(), bounds.half_size());
    let is_wide = half_size.x.max(half_size.y) > 0.5 * WIDE;
    u128::from(u64::from(is_wide) << 42 | spread(centre.x) << 1 | spread(centre.y)) << 84
}

enum Branch<T> {
    Empty,
    Leaf(Arc<T>),
    Fork(Arc<Fork<T>>),
}

struct Fork<T> {
    boxes: FourBoxes,
    /// At least two are not empty.
    branches: [Branch<T>; 4],
    /// Its items' keys have this one's bits above the two at `shift`, which pick the branch.
    key: u128,
    shift: u32,
}

pub struct Tree<T> {
    root: Branch<T>,
    /// No two items have the same.
    key: fn(&T) -> u128,
}

// Not derived, which would ask for items that can be cloned.
impl<T> Clone for Branch<T> {
    fn clone(&self) -> Self {
        match self {
            Self::Empty => Self::Empty,
            Self::Leaf(item) => Self::Leaf(Arc::clone(item)),
            Self::Fork(fork) => Self::Fork(Arc::clone(fork)),
        }
    }
}

impl<T> Clone for Fork<T> {
    fn clone(&self) -> Self {
        Self { branches: self.branches.clone(), ..*self }
    }
}

impl<T> Clone for Tree<T> {
    fn clone(&self) -> Self {
        Self { root: self.root.clone(), key: self.key }
    }
}

fn slot(key: u128, shift: u32) -> usize {
    (key >> shift) as usize & 3
}

impl<T: Bounded> Branch<T> {
    fn bounds(&self) -> Bounds {
        match self {
            Self::Empty => Bounds::EMPTY,
            Self::Leaf(item) => item.bounds(),
            Self::Fork(fork) => fork.boxes.union(),
        }
    }

    /// `items` are sorted by their keys, and not empty.
    fn put(&mut self, items: &[(u128, Arc<T>)], key_of: fn(&T) -> u128) {
        let (first, last) = (items[0].0, items[items.len() - 1].0);
        let (key, own_shift) = match self {
            Self::Empty => (first, None),
            Self::Leaf(item) => (key_of(item), None),
            Self::Fork(fork) => (fork.key, Some(fork.shift)),
        };
        let shift = ((first ^ last) | (first ^ key)).checked_ilog2().map(|bit| bit & !1);
        if let Some(shift) = shift.filter(|_| shift > own_shift) {
            let mut fork = Fork { boxes: FourBoxes::EMPTY, branches: [const { Self::Empty }; 4], key, shift };
            fork.boxes.set(slot(key, shift), self.bounds());
            fork.branches[slot(key, shift)] = std::mem::replace(self, Self::Empty);
            *self = Self::Fork(Arc::new(fork));
        }
        let Self::Fork(fork) = self else { return *self = Self::Leaf(Arc::clone(&items[0].1)) };
        let Fork { boxes, branches, shift, .. } = Arc::make_mut(fork);
        for group in items.chunk_by(|a, b| slot(a.0, *shift) == slot(b.0, *shift)) {
            let slot = slot(group[0].0, *shift);
            branches[slot].put(group, key_of);
            boxes.set(slot, branches[slot].bounds());
        }
    }

    /// It holds an item with this key.
    fn remove(&mut self, key: u128) {
        let Self::Fork(fork) = self else { return *self = Self::Empty };
        let Fork { boxes, branches, shift, .. } = Arc::make_mut(fork);
        let slot = slot(key, *shift);
        branches[slot].remove(key);
        boxes.set(slot, branches[slot].bounds());
        let mut left = branches.iter().filter(|branch| !matches!(branch, Self::Empty));
        if let (Some(only), None) = (left.next(), left.next()) {
            *self = only.clone();
        }
    }
}

impl<T> Fork<T> {
    fn any<'t>(&'t self, query: &SweptBox, test: &mut dyn FnMut(&'t Arc<T>) -> bool) -> bool {
        set_bits(self.boxes.met_by(query)).any(|slot| match &self.branches[slot & 3] {
            Branch::Empty => false,
            Branch::Leaf(item) => test(item),
            Branch::Fork(fork) => fork.any(query, test),
        })
    }
}

impl<T: Bounded> Tree<T> {
    pub const fn new(key: fn(&T) -> u128) -> Self {
        Self { root: Branch::Empty, key }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        matches!(self.root, Branch::Empty)
    }

    /// Whether neither has been edited since one was cloned from the other.
    pub fn is(&self, other: &Self) -> bool {
        match (&self.root, &other.root) {
            (Branch::Leaf(own), Branch::Leaf(other)) => Arc::ptr_eq(own, other),
            (Branch::Fork(own), Branch::Fork(other)) => Arc::ptr_eq(own, other),
            _ => self.is_empty() && other.is_empty(),
        }
    }

    pub fn key(&self, item: &T) -> u128 {
        (self.key)(item)
    }

    #[inline]
    pub fn get(&self, key: u128) -> Option<&Arc<T>> {
        let mut branch = &self.root;
        loop {
            match branch {
                Branch::Empty => return None,
                Branch::Leaf(item) => return (self.key(item) == key).then_some(item),
                Branch::Fork(fork) => branch = &fork.branches[slot(key, fork.shift)],
            }
        }
    }

    /// Each item takes the place of any with its key.
    pub fn put<'t>(&mut self, items: impl Iterator<Item = &'t Arc<T>>)
    where
        T: 't,
    {
        let mut items: Vec<_> = items.map(|item| (self.key(item), Arc::clone(item))).collect();
        items.sort_unstable_by_key(|item| item.0);
        if !items.is_empty() {
            self.root.put(&items, self.key);
        }
    }

    /// It must hold the item, or one with its key.
    pub fn remove(&mut self, item: &T) {
        self.root.remove(self.key(item));
    }

    /// Whether `test` holds for any item whose box `query` meets. It stops at the first.
    #[inline]
    pub fn any<'t>(&'t self, query: &SweptBox, test: &mut dyn FnMut(&'t Arc<T>) -> bool) -> bool {
        match &self.root {
            Branch::Empty => false,
            Branch::Leaf(item) => query.meets(item.bounds()) && test(item),
            Branch::Fork(fork) => fork.any(query, test),
        }
    }

    /// Visits each item whose box the `query` meets.
    #[inline]
    pub fn for_each<'t>(&'t self, query: &SweptBox, mut visit: impl FnMut(&'t Arc<T>)) {
        self.any(query, &mut |item| {
            visit(item);
            false
        });
    }

    /// In the order of their keys.
    pub fn for_all<'t>(&'t self, visit: impl FnMut(&'t Arc<T>)) {
        self.for_each(&SweptBox::EVERYWHERE, visit);
    }
}
