//! One node's copy in the library's world.

use godot::prelude::*;
use golf::{Effect, Object, Role, World};

use crate::geometry::Part;
use crate::height_field::HeightField;
use crate::listener::Listener;
use crate::placement::{Placement, is_alike, uniform_scale};
use crate::problems::Outcome;
use crate::settings::Rules;
use crate::source::{Contents, Cooked, Source};
use crate::surface::Surface;
use crate::trail::{Spans, Trail};
use crate::units::to_pose;

pub struct Piece {
    pub source: Source,
    /// The library's id for its objects.
    id: u64,
    /// The source's getters, each with what it gave at the last copy.
    answers: Vec<(Gd<Node>, StringName, Variant)>,
    edits: Option<Gd<Listener>>,
    /// The node's global transform when it was last looked at.
    seen: Transform3D,
    /// What its metadata named at the last copy.
    surface: Result<Option<Surface>, String>,
    /// `None` if it could not be copied.
    pub copy: Option<Copied>,
}

pub struct Copied {
    pub placement: Placement,
    /// The part of the stretch that the library applies, so that objects of any size share a shape.
    scale: f32,
    parts: Vec<Part>,
    /// A height map that is the terrain, or has yet to be made into parts.
    pub field: Option<HeightField>,
    /// In its pose.
    bounds: Aabb,
    /// From its first move on, a path places it.
    trail: Option<Trail>,
    effect: Effect,
}

/// What has happened to a piece since it was last looked at.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    None,
    Moved,
    /// Its objects were made anew, to move by a path.
    FirstMoved,
    /// It must be copied again.
    Stale,
}

impl Copied {
    /// In the world. `None` if a ball can meet nothing of it but leaves.
    pub fn extent(&self) -> Option<Aabb> {
        let is_firm = self.field.is_some() || self.parts.iter().any(|part| part.role != Role::Foliage);
        is_firm.then(|| self.placement.pose * self.bounds)
    }

    pub fn has_objects(&self) -> bool {
        !self.parts.is_empty()
    }

    pub fn has_path(&self) -> bool {
        self.trail.is_some()
    }

    fn add_to(&mut self, world: &mut World, id: u64) -> Outcome {
        let pose = to_pose(if self.has_path() { Transform3D::IDENTITY } else { self.placement.pose });
        let objects = self.parts.iter().map(|Part { shape, surface, role, .. }| {
            let mut object = Object::new(shape);
            (object.id, object.role, object.material, object.scale) = (id, *role, surface.0, self.scale);
            (object.position, object.rotation) = (pose.position, pose.rotation);
            object
        });
        world.add_objects(&objects.collect::<Vec<_>>())?;
        self.effect = Effect::default();
        Ok(())
    }
}

impl Piece {
    /// It is stale until it is copied.
    pub fn new(source: Source, id: u64) -> Self {
        Self {
            source,
            id,
            answers: Vec::new(),
            edits: None,
            seen: Transform3D::IDENTITY,
            surface: Ok(None),
            copy: None,
        }
    }

    pub fn extent(&self) -> Option<Aabb> {
        self.copy.as_ref()?.extent()
    }

    /// Takes its objects out of the world.
    pub fn erase(&mut self, world: &mut World) {
        if self.copy.take().is_some_and(|copy| copy.has_objects()) {
            world.remove_objects(self.id).expect("a copy's parts are in the world");
        }
    }

    /// Reads the node as it is now. A height map waits for [`Self::mesh_field`], or to be made the terrain.
    pub fn copy_into(&mut self, world: &mut World, rules: &Rules, cooked: &mut Cooked) -> Outcome {
        self.erase(world);
        (self.seen, self.surface) = (self.source.node.get_global_transform(), self.named_surface());
        let copy = self.read(rules, cooked);
        // Last, since a mesh that is made on demand says that it has changed when it is first read.
        self.edits = self.source.resource().map(|resource| Listener::to(resource.upcast(), "changed"));
        let answer = |(mut node, getter): (Gd<Node>, StringName)| {
            let answer = node.call(&getter, &[]);
            (node, getter, answer)
        };
        self.answers = self.source.getters().into_iter().map(answer).collect();
        let mut copy = copy?;
        copy.add_to(world, self.id)?;
        self.copy = Some(copy);
        Ok(())
    }

    fn read(&self, rules: &Rules, cooked: &mut Cooked) -> Outcome<Copied> {
        let placement = Placement::of(self.seen)?;
        let (scale, baked) =
            uniform_scale(placement.stretch).map_or((1.0, placement.stretch), |it| (it, Basis::IDENTITY));
        let (parts, bounds, field) = match self.source.read(baked, rules, cooked)? {
            Contents::Parts(parts) => {
                let Aabb { position, size } =
                    parts.iter().map(|part| part.bounds).reduce(Aabb::merge).unwrap_or_default();
                (parts, Aabb::new(position * scale, size * scale), None)
            }
            Contents::Field(field) => (Vec::new(), field.bounds(placement.stretch)?, Some(field)),
        };
        Ok(Copied { placement, scale, parts, field, bounds, trail: None, effect: Effect::default() })
    }

    /// Makes objects of a height map that cannot be the terrain.
    pub fn mesh_field(&mut self, world: &mut World, rules: &Rules) -> Outcome {
        let Some(mut copy) = self.copy.take() else { return Ok(()) };
        if let Some(field) = copy.field.take() {
            (copy.parts, copy.scale) =
                (field.triangles(copy.placement.stretch)?.into_parts(rules.smooth_angle_deg)?, 1.0);
            copy.add_to(world, self.id)?;
        }
        self.copy = Some(copy);
        Ok(())
    }

    fn named_surface(&self) -> Result<Option<Surface>, String> {
        self.source.named_surface().map_err(|error| error.to_string())
    }

    pub fn has_new_surface(&self) -> bool {
        self.surface != self.named_surface()
    }

    pub fn is_edited(&mut self) -> bool {
        self.edits.as_ref().is_some_and(|edits| edits.bind().has_changed)
            || self.answers.iter_mut().any(|(node, getter, answer)| node.call(&*getter, &[]) != *answer)
    }

    /// Follows the node through the tick that starts at the world's clock.
    pub fn follow(&mut self, world: &mut World, rules: &Rules, spans: Spans) -> Outcome<Change> {
        let transform = self.source.node.get_global_transform();
        let has_moved = std::mem::replace(&mut self.seen, transform) != transform;
        let Some(copy) = self.copy.as_mut().filter(|copy| has_moved || copy.has_path()) else {
            return Ok(if has_moved { Change::Stale } else { Change::None });
        };
        let placement = Placement::of(transform).ok().filter(|it| is_alike(it.stretch, copy.placement.stretch));
        let Some(Placement { pose, .. }) = placement else { return Ok(Change::Stale) };
        let before = std::mem::replace(&mut copy.placement.pose, pose);
        let is_first = !copy.has_path();
        if is_first && pose == before {
            return Ok(Change::None);
        } else if is_first {
            self.mesh_field(world, rules)?;
        }
        let Some(copy) = self.copy.as_mut().filter(|copy| copy.has_objects()) else { return Ok(Change::None) };
        let trail = copy.trail.get_or_insert_with(|| Trail::new(before, world.clock()));
        if !trail.follow(pose, world.clock(), spans) {
            return Ok(Change::None);
        }
        let keys = trail.keys().to_vec();
        if is_first {
            world.remove_objects(self.id)?;
            copy.add_to(world, self.id)?;
        }
        world.set_path(self.id, &keys, false)?;
        Ok(if is_first { Change::FirstMoved } else { Change::Moved })
    }

    /// The effect's vectors are in the piece's own axes.
    pub fn set_effect(&mut self, world: &mut World, effect: Effect) -> Outcome {
        if let Some(copy) = self.copy.as_mut().filter(|copy| copy.has_objects() && copy.effect != effect) {
            world.set_effect(self.id, &effect)?;
            copy.effect = effect;
        }
        Ok(())
    }
}
