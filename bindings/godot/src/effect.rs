//! The node that gives a body or an area an effect, and how those reach the world.

use std::collections::HashMap;

use godot::prelude::*;
use golf::{Effect, World};

use crate::placement::Placement;
use crate::problems::{Outcome, Problems, each_within, within};
use crate::scenery::Scenery;
use crate::settings::Rules;
use crate::tree::{is_present, warn_without_course};
use crate::units::{FOOT, to_feet};

/// Makes its parent do something to a ball: a body into a conveyor or a bumper, or an [Area3D] into a fan, a magnet, mud,
/// a boost pad or a teleporter.
///
/// Vectors are in the parent's own axes, unscaled. The effects of overlapping areas add.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct GolfEffect {
    /// A conveyor: the velocity of the surface, in m/s. Only the part along the surface counts.
    #[export_group(name = "On a Body")]
    #[export]
    surface_velocity: Vector3,
    /// A bumper: the speed that is added to each rebound, in m/s.
    #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "m/s"))]
    kick: f32,
    /// A fan or a current, in m/s². It acts as gravity does.
    #[export_group(name = "On an Area")]
    #[export]
    acceleration: Vector3,
    /// A magnet: the acceleration toward the origin of the area's shape, in m/s². A negative one repels.
    #[export(range = (-20.0, 20.0, 0.01, or_greater, or_less, suffix = "m/s²"))]
    pull: f32,
    /// Mud: the ball slows by this many times its velocity, each second.
    #[export(range = (0.0, 20.0, 0.01, or_greater))]
    drag: f32,
    /// A boost pad: multiplies the ball's velocity and spin once, as it enters.
    #[export(range = (0.01, 5.0, 0.01, or_greater))]
    #[init(val = 1.0)]
    boost: f32,
    /// A teleporter: the area at which the ball comes out, with the same place, velocity and spin relative to it.
    #[export(node_path = ("Area3D"))]
    exit: NodePath,
    base: Base<Node>,
}

#[godot_api]
impl INode for GolfEffect {
    fn get_configuration_warnings(&self) -> PackedStringArray {
        warn_without_course(&self.to_gd().upcast())
    }
}

/// An effect's properties at one time.
#[derive(Clone, PartialEq)]
struct Setting {
    holder: Option<InstanceId>,
    surface_velocity: Vector3,
    kick: f32,
    acceleration: Vector3,
    pull: f32,
    drag: f32,
    boost: f32,
    /// Its path, and what is there.
    exit: Option<(NodePath, Option<InstanceId>)>,
}

impl GolfEffect {
    fn setting(&self) -> Setting {
        let Self { surface_velocity, kick, acceleration, pull, drag, boost, .. } = *self;
        let id = |node: Option<Gd<Node>>| node.map(|node| node.instance_id());
        let exit = (!self.exit.is_empty()).then(|| (self.exit.clone(), id(self.base().get_node_or_null(&self.exit))));
        Setting { holder: id(self.base().get_parent()), surface_velocity, kick, acceleration, pull, drag, boost, exit }
    }
}

/// The ids of the pieces of each body, area or mesh.
type Holdings = HashMap<InstanceId, Vec<u64>>;

impl Setting {
    /// For each piece of its holder.
    fn effects(&self, scenery: &Scenery, holdings: &Holdings) -> Outcome<Vec<(u64, Effect)>> {
        let pieces = |holder: Option<InstanceId>| holdings.get(&holder?);
        let own =
            pieces(self.holder).ok_or("its parent has no shape; expected a body, an area or a mesh of the course")?;
        let source = &scenery.pieces[&own[0]].source;
        let is_for_body = self.surface_velocity != Vector3::ZERO || self.kick != 0.0;
        let is_for_area = (self.acceleration, self.pull, self.drag, self.boost) != (Vector3::ZERO, 0.0, 0.0, 1.0);
        if source.is_area() && is_for_body {
            Err("surface_velocity or kick is set on an area; expected a body")?;
        } else if !source.is_area() && (is_for_area || self.exit.is_some()) {
            Err("acceleration, pull, drag, boost or exit is set on a body; expected an Area3D")?;
        }
        let copy = |id: &u64| scenery.pieces[id].copy.as_ref();
        let mut exit = 0;
        if let Some((path, node)) = &self.exit {
            let ids = pieces(*node).filter(|ids| scenery.pieces[&ids[0]].source.is_area());
            let ids = ids.ok_or_else(|| format!("exit is {path}; expected an Area3D of the course, with a shape"))?;
            exit = ids.iter().copied().find(|id| copy(id).is_some_and(|copy| copy.has_objects())).unwrap_or(0);
        }
        let axes = Placement::of(source.holder.clone().cast::<Node3D>().get_global_transform())?.pose.basis;
        let surface_velocity = axes * each_within("surface_velocity", self.surface_velocity, 170.0)?;
        let acceleration = axes * each_within("acceleration", self.acceleration, 1700.0)?;
        let effect = Effect {
            exit,
            kick: within("kick", self.kick, 0.0, 300.0)? / FOOT,
            pull: within("pull", self.pull, -3000.0, 3000.0)? / FOOT,
            drag: within("drag", self.drag, 0.0, 1000.0)?,
            boost: within("boost", self.boost, 0.001, 100.0)?,
            ..Effect::default()
        };
        let in_own_axes = |id: &u64| {
            let own = |vector| Some(to_feet(copy(id)?.placement.pose.basis.transposed() * vector));
            Some((*id, Effect { surface_velocity: own(surface_velocity)?, acceleration: own(acceleration)?, ..effect }))
        };
        Ok(own.iter().filter_map(in_own_axes).collect())
    }
}

#[derive(Default)]
pub struct Effects {
    nodes: Vec<Gd<GolfEffect>>,
    /// What the world was last given, and the scenery's revision then.
    applied: (Vec<Setting>, u64),
}

impl Effects {
    pub fn admit(&mut self, node: Gd<GolfEffect>) {
        self.forget(node.instance_id());
        self.nodes.push(node);
    }

    pub fn forget(&mut self, node: InstanceId) {
        self.nodes.retain(|known| known.instance_id_unchecked() != node);
    }

    /// Tells whether the world may have changed.
    pub fn update(&mut self, world: &mut World, scenery: &mut Scenery, rules: &Rules, problems: &mut Problems) -> bool {
        self.nodes.retain(is_present);
        let settings: Vec<_> = self.nodes.iter().map(|node| node.bind().setting()).collect();
        if settings == self.applied.0 && (settings.is_empty() || scenery.revision == self.applied.1) {
            return false;
        }
        let mut holdings = Holdings::new();
        for (&id, piece) in &scenery.pieces {
            holdings.entry(piece.source.holder.instance_id()).or_default().push(id);
        }
        let mut wanted = HashMap::new();
        for (index, (node, setting)) in self.nodes.iter().zip(&settings).enumerate() {
            let effects = if settings[..index].iter().any(|earlier| earlier.holder == setting.holder) {
                Err("its parent has another GolfEffect; expected one, with all of the properties".into())
            } else {
                setting.effects(scenery, &holdings)
            };
            wanted.extend(problems.note(&node.clone().upcast(), effects).unwrap_or_default());
        }
        scenery.set_effects(world, &wanted, rules, problems);
        self.applied = (settings, scenery.revision);
        true
    }
}
