//! Which nodes a ball can meet, and what each holds.

use std::collections::HashMap;

use godot::prelude::*;
use golf::Role;

use crate::geometry::{Part, Triangles};
use crate::height_field::HeightField;
use crate::meshes::{self, Model};
use crate::problems::Outcome;
use crate::settings::Rules;
use crate::shapes;
use crate::surface::Surface;
use crate::tree::{lineage_in_course, property};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Shape,
    Polygon,
    Mesh,
    Csg,
    Grid,
}

const KINDS: [(&str, Kind); 5] = [
    ("CollisionShape3D", Kind::Shape),
    ("CollisionPolygon3D", Kind::Polygon),
    ("MeshInstance3D", Kind::Mesh),
    ("CSGShape3D", Kind::Csg),
    ("GridMap", Kind::Grid),
];

pub enum Contents {
    Parts(Vec<Part>),
    Field(HeightField),
}

/// Unstretched parts, by their resource and surfaces, so that a forest of one tree is cooked once.
pub type Cooked = HashMap<(InstanceId, Vec<Surface>), Vec<Part>>;

pub struct Source {
    pub node: Gd<Node3D>,
    /// What events name, and effects are put on: the body or area of a collision shape, or else the node itself.
    pub holder: Gd<Node>,
    kind: Kind,
}

/// Whether a body was made for its parent, as by the importer or by "Create Collision Shape".
fn is_made_for_parent(body: &Gd<Node>) -> bool {
    body.is_class("PhysicsBody3D") && property::<Transform3D>(body, "transform") == Transform3D::IDENTITY
}

fn child_mesh(node: &Gd<Node>) -> Option<Gd<Node>> {
    node.get_children().iter_shared().find(|child| child.is_class("MeshInstance3D"))
}

impl Source {
    /// `None` for a node that holds no geometry, or only shows something else's.
    pub fn of(node: &Gd<Node>) -> Option<Self> {
        let &(_, kind) = KINDS.iter().find(|(class, _)| node.is_class(*class))?;
        let is_under = |class: &str| lineage_in_course(node).any(|above| above.is_class(class));
        let holder = match kind {
            _ if ["GolfBall", "GolfCup", "GolfOverlay"].into_iter().any(is_under) => return None,
            Kind::Shape | Kind::Polygon => node.get_parent().filter(|parent| parent.is_class("CollisionObject3D"))?,
            Kind::Mesh if node.get("skin").booleanize() => return None,
            Kind::Mesh if node.get_children().iter_shared().any(|child| is_made_for_parent(&child)) => return None,
            Kind::Mesh | Kind::Csg if is_under("CollisionObject3D") && !node.get("use_collision").booleanize() => {
                return None;
            }
            _ => node.clone(),
        };
        Some(Self { node: node.clone().cast(), holder, kind })
    }

    /// Methods whose answers change when the contents do, which no signal tells. A grid's would take too long to ask.
    pub fn getters(&self) -> Vec<(Gd<Node>, StringName)> {
        let (own, has_layer): (&[&str], _) = match self.kind {
            Kind::Shape => (&["get_shape", "is_disabled"], true),
            Kind::Polygon => (&["get_polygon", "get_depth", "is_disabled"], true),
            Kind::Mesh => (&["get_mesh"], false),
            Kind::Csg => (&["get_meshes", "is_using_collision"], true),
            Kind::Grid => (&[], true),
        };
        let layer = has_layer.then(|| (self.holder.clone(), "get_collision_layer".into()));
        own.iter().map(|&name| (self.node.clone().upcast(), name.into())).chain(layer).collect()
    }

    /// The shape or mesh, which does tell when it changes.
    pub fn resource(&self) -> Option<Gd<Resource>> {
        match self.kind {
            Kind::Shape => property(&self.node, "shape"),
            Kind::Mesh => property(&self.node, "mesh"),
            _ => None,
        }
    }

    pub fn is_area(&self) -> bool {
        self.holder.is_class("Area3D")
    }

    fn is_switched_on(&self, rules: &Rules) -> bool {
        let is_in_mask = || property::<u32>(&self.holder, "collision_layer") & rules.collision_mask != 0;
        match self.kind {
            Kind::Shape | Kind::Polygon => !property::<bool>(&self.node, "disabled") && is_in_mask(),
            Kind::Csg if property(&self.node, "use_collision") => is_in_mask(),
            Kind::Mesh | Kind::Csg => rules.copy_meshes,
            Kind::Grid => is_in_mask(),
        }
    }

    /// By the metadata of the node, or of the nearest above it that has any.
    pub fn named_surface(&self) -> Outcome<Option<Surface>> {
        let mut lineage = lineage_in_course(&self.node.clone().upcast());
        lineage.find_map(|node| Surface::in_metadata(&node).transpose()).transpose()
    }

    /// The mesh that shows a collision shape.
    fn looks(&self) -> Outcome<Option<Model>> {
        let parent = || self.holder.get_parent().filter(|parent| parent.is_class("MeshInstance3D"));
        let shown = child_mesh(&self.node.clone().upcast())
            .or_else(|| child_mesh(&self.holder))
            .or_else(|| parent().filter(|_| is_made_for_parent(&self.holder)));
        Ok(shown.map(|node| Model::all_of(&node)).transpose()?.and_then(|mut models| models.pop()))
    }

    pub fn read(&self, stretch: Basis, rules: &Rules, cooked: &mut Cooked) -> Outcome<Contents> {
        let named = self.named_surface()?;
        if !self.is_switched_on(rules) || named.is_some_and(Surface::is_absent) {
            return Ok(Contents::Parts(Vec::new()));
        }
        let (node, resource) = (self.node.clone().upcast(), self.resource());
        let is_collision = matches!(self.kind, Kind::Shape | Kind::Polygon);
        let models = if is_collision { self.looks()?.into_iter().collect() } else { Model::all_of(&node)? };
        let fallback = if self.is_area() { Surface::default() } else { rules.default_surface };
        let choose = |by_material: Option<Surface>| named.or(by_material).unwrap_or(fallback);
        let surface = choose(models.first().and_then(Model::surface));

        let class = resource.as_ref().map(|resource| resource.get_class().to_string()).unwrap_or_default();
        if self.is_area() && ["ConcavePolygonShape3D", "HeightMapShape3D"].contains(&class.as_str()) {
            Err(format!("its shape is a {class}, which has no inside; expected a convex shape in an area"))?;
        }
        let surfaces = models.iter().flat_map(|model| &model.surfaces).map(|&named| choose(named)).chain([surface]);
        let key =
            resource.as_ref().filter(|_| stretch == Basis::IDENTITY).map(|it| (it.instance_id(), surfaces.collect()));
        let mut parts = match (key.as_ref().and_then(|key| cooked.get(key)), self.kind, &resource) {
            (Some(parts), ..) => parts.clone(),
            (_, Kind::Shape, None) => Vec::new(),
            (_, Kind::Shape, Some(shape)) => match class.as_str() {
                "HeightMapShape3D" => return HeightField::read(&node, shape, surface).map(Contents::Field),
                "ConcavePolygonShape3D" => {
                    meshes::concave(shape, stretch, models.first(), &choose)?.into_parts(rules.smooth_angle_deg)?
                }
                _ => vec![shapes::convex(shape, stretch, surface)?],
            },
            (_, Kind::Polygon, _) => shapes::prisms(&node, stretch, surface)?,
            _ => {
                let mut triangles = Triangles::default();
                models.iter().try_for_each(|model| model.add_to(&mut triangles, stretch, &choose))?;
                triangles.into_parts(rules.smooth_angle_deg)?
            }
        };
        cooked.extend(key.map(|key| (key, parts.clone())));
        parts.retain(|part| !part.surface.is_absent());
        for part in parts.iter_mut().filter(|part| self.is_area() && part.role != Role::Foliage) {
            part.role = Role::Trigger;
        }
        Ok(Contents::Parts(parts))
    }
}
