//! A world's bodies, by id and by place. An edit takes time in proportion to what it changes.

use std::sync::Arc;

use super::body::{Body, Object};
use super::bvh::SweptBox;
use super::contact::BodyKey;
use super::tree::{Bounded, Tree, place_key};
use crate::data::error::{Array, Error, Result, check_room};
use crate::data::live::{MOST_OBJECTS, check_object_count};
use crate::math::Bounds;

/// More than a body and its share of the trees take while they are being built, in bytes.
const ROOM_FOR_A_BODY: usize = 800;

impl Bounded for Body {
    fn bounds(&self) -> Bounds {
        self.bounds
    }
}

fn id_key(BodyKey { id, nth }: BodyKey) -> u128 {
    u128::from(id) << 20 | u128::from(nth)
}

#[derive(Clone)]
pub struct Bodies {
    by_id: Tree<Body>,
    /// Ground and obstacles; foliage and triggers.
    pub(super) solids: Tree<Body>,
    pub(super) volumes: Tree<Body>,
    count: usize,
    moving: usize,
}

impl Bodies {
    pub const fn new() -> Self {
        let by_place: fn(&Body) -> u128 = |body| place_key(&body.bounds) | id_key(body.key);
        let by_id = Tree::new(|body: &Body| id_key(body.key));
        Self { by_id, solids: Tree::new(by_place), volumes: Tree::new(by_place), count: 0, moving: 0 }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn has_volumes(&self) -> bool {
        !self.volumes.is_empty()
    }

    pub fn has_foliage(&self) -> bool {
        self.volumes.any(&SweptBox::EVERYWHERE, &mut |volume| volume.twig_density > 0.0)
    }

    pub fn any_moves(&self) -> bool {
        self.moving > 0
    }

    #[inline]
    pub fn get(&self, key: BodyKey) -> Option<&Body> {
        self.by_id.get(id_key(key)).map(|body| &**body)
    }

    /// In the order in which they were added.
    pub fn with_id(&self, id: u64) -> impl Iterator<Item = &Body> {
        (0..MOST_OBJECTS as u32).map_while(move |nth| self.get(BodyKey { id, nth }))
    }

    /// The first with this id.
    pub fn named(&self, id: u64) -> Result<&Body> {
        self.with_id(id).next().ok_or(Error::unknown("id", id, "the id of an object"))
    }

    /// By id.
    pub fn for_all(&self, mut visit: impl FnMut(&Body)) {
        self.by_id.for_all(|body| visit(body));
    }

    /// Whether a body that moves as seen from a `carrier` ever comes into a box.
    pub fn any_moves_within(&self, bounds: &Bounds, carrier: Option<&Body>) -> bool {
        let query = SweptBox::of(bounds);
        [&self.solids, &self.volumes]
            .iter()
            .any(|tree| tree.any(&query, &mut |body| body.moves && !body.moves_with(carrier)))
    }

    /// Whether the bodies that ever come into a box are the same in both.
    pub fn is_same_within(&self, other: &Self, bounds: &Bounds) -> bool {
        let query = SweptBox::of(bounds);
        let has_more = |own: &Tree<Body>, other: &Tree<Body>| {
            own.any(&query, &mut |body| {
                other.get(other.key(body)).is_none_or(|twin| !Arc::ptr_eq(body, twin) && body != twin)
            })
        };
        let trees = [(&self.solids, &other.solids), (&self.volumes, &other.volumes)];
        trees.into_iter().all(|(own, other)| own.is(other) || !(has_more(own, other) || has_more(other, own)))
    }

    /// How many have this id, by bisection.
    fn count_of(&self, id: u64) -> u32 {
        let has = |count: u32| self.get(BodyKey { id, nth: count - 1 }).is_some();
        let bits = (0..=MOST_OBJECTS.ilog2()).find(|bit| !has(1 << bit)).unwrap_or(0);
        (0..bits).rev().fold(0, |count, bit| if has(count + (1 << bit)) { count + (1 << bit) } else { count })
    }

    /// Adds them all, or none. The count is checked before any object is asked for.
    pub(super) fn add<'a>(
        &mut self,
        count: usize,
        object: &dyn Fn(usize) -> Result<Object<'a>>,
    ) -> Result<Vec<Arc<Body>>> {
        check_object_count(count)?;
        if self.count + count > MOST_OBJECTS {
            return Err(Error::invalid("count", count as f64, "no more than leaves 1048576 objects in all"));
        }
        check_room("objects", count * ROOM_FOR_A_BODY)?;
        let checked = |index| {
            object(index).and_then(|object| Body::new(&object)).map_err(|error| error.in_item(Array::Objects, index))
        };
        let given = (0..count).map(|index| checked(index).map(Arc::new)).collect::<Result<Vec<_>>>()?;
        let mut order: Vec<u128> = (0..).zip(&given).map(|(nth, body)| id_key(BodyKey { nth, ..body.key })).collect();
        order.sort_unstable();
        let mut added: Vec<_> = order.into_iter().map(|key| Arc::clone(&given[key as usize % MOST_OBJECTS])).collect();
        drop(given);
        for alike in added.chunk_by_mut(|a, b| a.key.id == b.key.id) {
            let id = alike[0].key.id;
            for (nth, body) in (self.count_of(id)..).zip(alike.iter_mut().map(Arc::make_mut)) {
                body.key.nth = nth;
                if let Some(sibling) = self.with_id(id).next() {
                    *body = body.clone().like(sibling);
                }
            }
        }
        self.put(&added);
        Ok(added)
    }

    /// Gives those that it took away.
    pub(super) fn remove(&mut self, id: u64) -> Result<Vec<Arc<Body>>> {
        let removed = self.shared_with_id(id)?;
        for body in &removed {
            self.by_id.remove(body);
            self.by_place(body).remove(body);
            self.forget(body);
        }
        Ok(removed)
    }

    /// Replaces each body that has this id by what `change` makes of it, and gives the new ones.
    pub(super) fn change(&mut self, id: u64, change: impl Fn(Body) -> Body) -> Result<Vec<Arc<Body>>> {
        let mut bodies = self.shared_with_id(id)?;
        for body in &mut bodies {
            let (new, tree) = (Arc::new(change(Body::clone(body))), self.by_place(body));
            if tree.key(&new) != tree.key(body) {
                tree.remove(body);
            }
            let old: Arc<Body> = std::mem::replace(body, new);
            self.forget(&old);
        }
        self.put(&bodies);
        Ok(bodies)
    }

    fn shared_with_id(&self, id: u64) -> Result<Vec<Arc<Body>>> {
        self.named(id)?;
        Ok((0..MOST_OBJECTS as u32).map_while(|nth| self.by_id.get(id_key(BodyKey { id, nth })).cloned()).collect())
    }

    fn by_place(&mut self, body: &Body) -> &mut Tree<Body> {
        if body.is_solid() { &mut self.solids } else { &mut self.volumes }
    }

    fn forget(&mut self, body: &Body) {
        (self.count, self.moving) = (self.count - 1, self.moving - usize::from(body.moves));
    }

    fn put(&mut self, bodies: &[Arc<Body>]) {
        self.by_id.put(bodies.iter());
        self.solids.put(bodies.iter().filter(|body| body.is_solid()));
        self.volumes.put(bodies.iter().filter(|body| !body.is_solid()));
        self.count += bodies.len();
        self.moving += bodies.iter().filter(|body| body.moves).count();
    }
}
