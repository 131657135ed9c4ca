//! The node that draws what the physics holds.

use std::collections::BTreeMap;

use godot::classes::mesh::{ArrayType, PrimitiveType};
use godot::classes::notify::Node3DNotification;
use godot::classes::{ArrayMesh, ClassDb, node::InternalMode};
use godot::prelude::*;
use golf::Role;

use crate::course::GolfCourse;
use crate::game::Game;
use crate::problems::Outcome;
use crate::surface::Surface;
use crate::tree::{course_of, warn_without_course};
use crate::units::{to_metres, to_transform};

/// Draws the edges of all that its course's physics holds, while it is visible, in the editor too.
///
/// Use it to find a wall that is not where it looks. Ground is white, obstacles are orange, foliage is green, triggers are
/// magenta and hazards are blue.
#[derive(GodotClass)]
#[class(init, tool, base = Node3D)]
pub struct GolfOverlay {
    /// The course's revision when the drawings were made.
    revision: Option<[u64; 2]>,
    /// One for all that is still, and one for each piece that moves, by its id.
    drawings: Vec<(Option<u64>, Gd<Node3D>)>,
    base: Base<Node3D>,
}

#[derive(Default)]
struct Lines {
    ends: Vec<Vector3>,
    colours: Vec<Color>,
}

impl Lines {
    fn add(&mut self, [a, b, c]: [Vector3; 3], role: Role, surface: Surface) {
        let colour = match role {
            _ if surface.is_hazard() => Color::DODGER_BLUE,
            Role::Obstacle => Color::ORANGE,
            Role::Foliage => Color::GREEN,
            Role::Trigger => Color::MAGENTA,
            _ => Color::WHITE,
        };
        self.ends.extend([a, b, b, c, c, a]);
        self.colours.extend([colour; 6]);
    }

    fn into_drawing(self) -> Gd<Node3D> {
        let mut arrays = VarArray::new();
        arrays.resize(ArrayType::MAX.ord() as usize, &Variant::nil());
        arrays.set(ArrayType::VERTEX.ord() as usize, &PackedVector3Array::from(self.ends).to_variant());
        arrays.set(ArrayType::COLOR.ord() as usize, &PackedColorArray::from(self.colours).to_variant());
        let mut mesh = ArrayMesh::new_gd();
        mesh.add_surface_from_arrays(PrimitiveType::LINES, &arrays);

        let mut material: Gd<Resource> = ClassDb::singleton().instantiate("StandardMaterial3D").to();
        const UNSHADED: i32 = 0;
        material.set("shading_mode", &UNSHADED.to_variant());
        material.set("vertex_color_use_as_albedo", &true.to_variant());
        material.set("no_depth_test", &true.to_variant());
        // So that it is drawn after all that is opaque.
        const ALPHA: i32 = 1;
        material.set("transparency", &ALPHA.to_variant());

        let mut drawing: Gd<Node3D> = ClassDb::singleton().instantiate("MeshInstance3D").to();
        drawing.set("mesh", &mesh.to_variant());
        drawing.set("material_override", &material.to_variant());
        drawing.set_as_top_level(true);
        drawing
    }
}

/// Where a moving piece is now, or the world's own frame for `None`.
fn frame(game: &Game, mover: Option<u64>) -> Transform3D {
    mover.and_then(|id| game.world.pose_at(id, game.world.clock()).ok()).map_or(Transform3D::IDENTITY, to_transform)
}

/// The lines of each mover, in its own frame.
fn lines(game: &Game) -> Outcome<BTreeMap<Option<u64>, Lines>> {
    let mut all = BTreeMap::<_, (Transform3D, Lines)>::new();
    let copy = |id| game.scenery.piece(id).and_then(|piece| piece.copy.as_ref());
    for triangle in game.world.triangles(game.world.clock())? {
        let corners = triangle.corners.map(to_metres);
        let mover = match copy(triangle.object) {
            Some(copy) => copy.has_path().then_some(triangle.object),
            None => game.cup_of(triangle.object, corners[0]).and_then(|site| site.carrier),
        };
        let (to_own, lines) =
            all.entry(mover).or_insert_with(|| (frame(game, mover).affine_inverse(), Lines::default()));
        lines.add(corners.map(|corner| *to_own * corner), triangle.role, Surface(triangle.material));
    }
    // The terrain is not among the library's triangles.
    if let Some(copy) = copy(0)
        && let Some(field) = &copy.field
    {
        let (terrain, (_, lines)) = (field.triangles(copy.placement.stretch)?, all.entry(None).or_default());
        for (corners, &surface) in terrain.corners.iter().zip(&terrain.surfaces) {
            lines.add(
                corners.map(|corner| copy.placement.pose * terrain.vertices[corner as usize]),
                Role::Ground,
                surface,
            );
        }
    }
    Ok(all.into_iter().map(|(mover, (_, lines))| (mover, lines)).collect())
}

#[godot_api]
impl INode3D for GolfOverlay {
    fn on_notification(&mut self, what: Node3DNotification) {
        match what {
            Node3DNotification::ENTER_TREE => {
                self.revision = None;
                self.base_mut().set_process_internal(true);
            }
            Node3DNotification::INTERNAL_PROCESS if self.base().is_visible_in_tree() => self.draw(),
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        warn_without_course(&self.to_gd().upcast())
    }
}

impl GolfOverlay {
    fn draw(&mut self) {
        let Some(course) = course_of(&self.to_gd().upcast()).map(Gd::cast::<GolfCourse>) else { return };
        let course = course.bind();
        let Some(game) = course.game() else { return };
        if self.revision.replace(game.revision()) != Some(game.revision()) {
            std::mem::take(&mut self.drawings).into_iter().for_each(|(_, mut drawing)| drawing.queue_free());
            // What cannot be listed is among the course's problems.
            for (mover, lines) in lines(game).unwrap_or_default() {
                let mut drawing = lines.into_drawing();
                drawing.set_physics_interpolation_mode(godot::classes::node::PhysicsInterpolationMode::OFF);
                self.base_mut().add_child_ex(&drawing).internal(InternalMode::BACK).done();
                self.drawings.push((mover, drawing));
            }
        }
        self.drawings.iter_mut().for_each(|(mover, drawing)| drawing.set_transform(frame(game, *mover)));
    }
}
