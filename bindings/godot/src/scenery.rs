//! All of a course's pieces, kept in step with the scene.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use godot::prelude::*;
use golf::{Effect, World};

use crate::piece::{Change, Piece};
use crate::placement::FURTHEST;
use crate::problems::{Outcome, Problems};
use crate::settings::Rules;
use crate::source::{Cooked, Source};
use crate::trail::Spans;
use crate::tree::is_present;
use crate::units::FOOT;

/// A ball is off the map between one and two of these below the lowest piece, in metres. It goes in steps so that a lift
/// does not change the world's floor in each tick.
const FALL: f32 = 5.0;
/// A piece that overhangs a height map by less than this many metres is flush with its edge.
const FLUSH: f32 = 1e-3;

/// What the library has as its terrain.
#[derive(Clone, Copy, Default, PartialEq)]
enum Terrain {
    #[default]
    Unset,
    Piece(u64),
    Absent {
        lowest: f32,
    },
}

#[derive(Default)]
pub struct Scenery {
    /// Ids count up in the order of arrival, so the same scene gives the same bits in each run.
    pub pieces: BTreeMap<u64, Piece>,
    ids: HashMap<InstanceId, u64>,
    last_id: u64,
    stale: BTreeSet<u64>,
    terrain: Terrain,
    /// Where objects have come or gone, for the cups to take.
    pub remade: Vec<Aabb>,
    /// Counts the times that any have.
    pub revision: u64,
}

/// Whether one box is within another, as seen from above.
pub fn covers(outer: Aabb, inner: Aabb) -> bool {
    let (low, high) = (inner.position - outer.position, outer.end() - inner.end());
    [low.x, low.z, high.x, high.z].iter().all(|&margin| margin >= -FLUSH)
}

impl Scenery {
    /// An id that no piece or cup has. The library keeps 0 for the terrain.
    pub fn new_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    /// The piece that the library calls by this id.
    pub fn piece(&self, id: u64) -> Option<&Piece> {
        self.pieces.get(&if let (0, Terrain::Piece(terrain)) = (id, self.terrain) { terrain } else { id })
    }

    fn note_remade(&mut self, id: u64) {
        self.remade.extend(self.pieces[&id].extent());
        self.revision += 1;
        if self.terrain == Terrain::Piece(id) {
            self.terrain = Terrain::Unset;
        }
    }

    /// Takes a node that has arrived, or that is to be read again.
    pub fn admit(&mut self, node: &Gd<Node>, world: &mut World) {
        let earlier = self.forget(node.instance_id(), world);
        if let Some(source) = Source::of(node) {
            let id = earlier.unwrap_or_else(|| self.new_id());
            self.pieces.insert(id, Piece::new(source, id));
            self.ids.insert(node.instance_id(), id);
            self.stale.insert(id);
        }
    }

    /// Gives the id that the node had.
    pub fn forget(&mut self, node: InstanceId, world: &mut World) -> Option<u64> {
        let id = self.ids.remove(&node)?;
        self.note_remade(id);
        self.pieces.remove(&id)?.erase(world);
        self.stale.remove(&id);
        Some(id)
    }

    pub fn copy_all_again(&mut self) {
        self.stale.extend(self.pieces.keys());
    }

    /// Looks for changed metadata, which no signal tells of. It takes too long for a game's tick.
    pub fn review_surfaces(&mut self) {
        let present = self.pieces.iter().filter(|(_, piece)| is_present(&piece.source.node));
        self.stale.extend(present.filter(|(_, piece)| piece.has_new_surface()).map(|(id, _)| id));
    }

    /// Pieces that are not among `effects` have none.
    pub fn set_effects(
        &mut self,
        world: &mut World,
        effects: &HashMap<u64, Effect>,
        rules: &Rules,
        problems: &mut Problems,
    ) {
        // The terrain can have no effect.
        if let Terrain::Piece(id) = self.terrain
            && effects.contains_key(&id)
        {
            self.edit(id, problems, |piece| piece.mesh_field(world, rules));
            self.note_remade(id);
            self.choose_terrain(world, rules, problems);
        }
        for (id, piece) in &mut self.pieces {
            if let error @ Err(_) = piece.set_effect(world, effects.get(id).copied().unwrap_or_default()) {
                problems.note(&piece.source.node.clone().upcast(), error);
            }
        }
    }

    /// Brings the world up to date, and tells whether any path has changed. Nodes move only in a tick, which has `spans`.
    pub fn update(&mut self, world: &mut World, rules: &Rules, spans: Option<Spans>, problems: &mut Problems) -> bool {
        let (mut gone, mut started, mut has_moved) = (Vec::new(), Vec::new(), false);
        for (&id, piece) in &mut self.pieces {
            if !is_present(&piece.source.node) {
                gone.push(piece.source.node.instance_id_unchecked());
            } else if self.stale.contains(&id) || piece.is_edited() {
                self.stale.insert(id);
            } else if let Some(spans) = spans {
                match piece.follow(world, rules, spans) {
                    Ok(Change::None) => {}
                    Ok(Change::Moved) => has_moved = true,
                    Ok(Change::FirstMoved) => started.push(id),
                    // Copying it again reports what is wrong.
                    Ok(Change::Stale) | Err(_) => drop(self.stale.insert(id)),
                }
            }
        }
        started.into_iter().for_each(|id| self.note_remade(id));
        gone.into_iter().for_each(|node| _ = self.forget(node, world));

        let mut cooked = Cooked::new();
        for id in std::mem::take(&mut self.stale) {
            self.note_remade(id);
            self.edit(id, problems, |piece| piece.copy_into(world, rules, &mut cooked));
            self.note_remade(id);
        }
        if has_moved || !self.remade.is_empty() || self.terrain == Terrain::Unset {
            self.choose_terrain(world, rules, problems);
        }
        has_moved
    }

    fn edit(&mut self, id: u64, problems: &mut Problems, edit: impl FnOnce(&mut Piece) -> Outcome) {
        if let Some(piece) = self.pieces.get_mut(&id) {
            problems.note(&piece.source.node.clone().upcast(), edit(piece));
        }
    }

    /// The library's terrain is much quicker and smaller than a mesh, but there is only one, and a ball that leaves it is
    /// off the map. So a height map is the terrain only if it is alone of its kind, and all else stands on it.
    fn choose_terrain(&mut self, world: &mut World, rules: &Rules, problems: &mut Problems) {
        let has_field = |piece: &Piece| piece.copy.as_ref().is_some_and(|copy| copy.field.is_some());
        let fields: Vec<u64> = self.pieces.iter().filter(|(_, piece)| has_field(piece)).map(|(&id, _)| id).collect();
        let whole = self.pieces.values().filter_map(Piece::extent).reduce(Aabb::merge).unwrap_or_default();
        if let [id] = fields[..]
            && let Some(copy) = &self.pieces[&id].copy
            && let (Some(field), Some(extent)) = (&copy.field, copy.extent())
            && covers(extent, whole)
            && (self.terrain == Terrain::Piece(id) || field.lay_as_terrain(world, copy.placement))
        {
            self.terrain = Terrain::Piece(id);
            return;
        }
        for id in fields {
            self.edit(id, problems, |piece| piece.mesh_field(world, rules));
            self.note_remade(id);
        }
        let lowest = (((whole.position.y / FALL).floor() - 1.0) * FALL).clamp(-FURTHEST, FURTHEST);
        if std::mem::replace(&mut self.terrain, Terrain::Absent { lowest }) != (Terrain::Absent { lowest }) {
            world.set_no_terrain(lowest / FOOT).expect("it is within the library's range");
        }
    }
}
