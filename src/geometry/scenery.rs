//! What a world adds to its terrain: objects, the cup, and the clock that they move by.

use std::sync::Arc;

use super::footprints::Footprints;
use super::object::{Object, Placed};
use super::tree::{SweptBox, Tree};
use crate::data::course::Cup;
use crate::data::error::{Error, Result, reserve};

#[derive(Clone, Default)]
pub struct Scenery {
    pub objects: Option<Arc<Objects>>,
    /// With its defaults filled in.
    pub cup: Option<Cup>,
    /// The course's time at the strike, in seconds.
    pub clock: f64,
}

impl Scenery {
    pub const NONE: &'static Self = &Self { objects: None, cup: None, clock: 0.0 };
}

/// A world's objects, in the host's order, which breaks ties.
pub struct Objects {
    pub(super) placed: Vec<Placed>,
    /// Over everywhere that each ground or obstacle ever is.
    pub(super) solids: Tree,
    /// The same for foliage and triggers.
    pub(super) volumes: Tree,
    /// Whether any of them moves.
    pub(super) any_move: bool,
    pub(super) footprints: Footprints,
    /// The one solid, if that is a still mesh, whose own tree then says all that `solids` would.
    lone_mesh: Option<u32>,
}

impl Objects {
    /// For a check before any array is read.
    pub fn check_count(count: usize) -> Result<()> {
        if count <= 1 << 20 { Ok(()) } else { Err(Error::invalid("count", count as f64, "0 to 1048576")) }
    }

    /// `None` for a count of 0. The count is checked before any object is asked for.
    pub fn new<'a>(count: usize, object: impl Fn(usize) -> Result<Object<'a>>) -> Result<Option<Self>> {
        Self::check_count(count)?;
        let mut placed = reserve("objects", count)?;
        for index in 0..count {
            placed.push(object(index).and_then(|object| Placed::new(&object)).map_err(|error| error.in_object(index))?);
        }
        let tree = |solid: bool| {
            let members =
                || (0..).zip(&placed).filter(|(_, object)| object.is_solid() == solid).map(|(index, _)| index);
            Tree::new("objects", members().count(), members(), |index| placed[index as usize].bounds)
        };
        let (solids, volumes, any_move) = (tree(true)?, tree(false)?, placed.iter().any(|object| object.moves));
        let footprints = Footprints::new(placed.iter().map(|object| object.bounds))?;
        let mut all_solids = (0..).zip(&placed).filter(|(_, object)| object.is_solid());
        let lone = all_solids.next().filter(|_| all_solids.next().is_none());
        let lone_mesh = lone.filter(|(_, object)| !object.moves && !object.pieces.is_convex()).map(|(index, _)| index);
        Ok((count > 0).then_some(Self { placed, solids, volumes, any_move, footprints, lone_mesh }))
    }

    /// Visits each ground or obstacle that `query` may meet.
    #[inline]
    pub(super) fn for_each_solid(&self, query: impl FnOnce() -> SweptBox, mut visit: impl FnMut(u32)) {
        match self.lone_mesh {
            Some(object) => visit(object),
            None => self.solids.for_each(&query(), visit),
        }
    }
}
