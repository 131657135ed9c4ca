//! Godot's meshes and concave shapes, as triangles with surfaces.

use godot::classes::mesh::{ArrayType, PrimitiveType};
use godot::classes::{ArrayMesh, Mesh};
use godot::prelude::*;

use crate::geometry::Triangles;
use crate::problems::Outcome;
use crate::surface::Surface;
use crate::tree::property;

/// A mesh as a node shows it. Godot calls the part of a mesh that has one material a surface; here it is a slot.
pub struct Model {
    pub mesh: Gd<Mesh>,
    pub transform: Transform3D,
    /// For each slot, the surface that the mesh or its material names.
    pub surfaces: Vec<Option<Surface>>,
}

impl Model {
    fn new(mesh: Gd<Mesh>, transform: Transform3D, mut material: impl FnMut(i32) -> Variant) -> Outcome<Self> {
        let named = Surface::in_metadata(&mesh)?;
        let of_slot = |slot| match material(slot).try_to::<Gd<Resource>>() {
            Ok(material) if named.is_none() => Surface::of_material(&material),
            _ => Ok(named),
        };
        let surfaces = (0..mesh.get_surface_count()).map(of_slot).collect::<Outcome<_>>()?;
        Ok(Self { mesh, transform, surfaces })
    }

    /// What a `MeshInstance3D`, a `CSGShape3D` or a `GridMap` shows.
    pub fn all_of(node: &Gd<Node>) -> Outcome<Vec<Self>> {
        let mut node = node.clone();
        if node.is_class("MeshInstance3D") {
            let mesh: Option<Gd<Mesh>> = property(&node, "mesh");
            let material = |slot: i32| node.call("get_active_material", &[slot.to_variant()]);
            return mesh.map(|mesh| Self::new(mesh, Transform3D::IDENTITY, material)).into_iter().collect();
        }
        let in_pairs: Vec<_> = node.call("get_meshes", &[]).to::<VarArray>().iter_shared().collect();
        let model = |[transform, mesh]: &[Variant; 2]| {
            Self::new(mesh.to(), transform.to(), |slot| mesh.call("surface_get_material", &[slot.to_variant()]))
        };
        in_pairs.as_chunks().0.iter().map(model).collect()
    }

    /// A slot's vertices and triangles. Lines and points have none.
    fn slot(&self, slot: usize) -> (PackedVector3Array, Vec<[u32; 3]>) {
        let step = match self.mesh.clone().try_cast::<ArrayMesh>() {
            Ok(mesh) if mesh.surface_get_primitive_type(slot as i32) == PrimitiveType::TRIANGLES => 3,
            Ok(mesh) if mesh.surface_get_primitive_type(slot as i32) == PrimitiveType::TRIANGLE_STRIP => 1,
            Err(mesh) if mesh.is_class("PrimitiveMesh") && !mesh.is_class("PointMesh") => 3,
            _ => return Default::default(),
        };
        let arrays = self.mesh.surface_get_arrays(slot as i32);
        let array = |kind: ArrayType| arrays.get(kind.ord() as usize).unwrap_or_default();
        let vertices: PackedVector3Array = array(ArrayType::VERTEX).try_to().unwrap_or_default();
        let indices: Vec<u32> = match array(ArrayType::INDEX).try_to::<PackedInt32Array>() {
            Ok(indices) if !indices.is_empty() => indices.as_slice().iter().map(|&index| index as u32).collect(),
            _ => (0..vertices.len() as u32).collect(),
        };
        (vertices, indices.array_windows().step_by(step).copied().collect())
    }

    /// `surface` decides between what a slot names, if anything, and what else is known.
    pub fn add_to(
        &self,
        triangles: &mut Triangles,
        stretch: Basis,
        surface: &dyn Fn(Option<Surface>) -> Surface,
    ) -> Outcome {
        for (slot, &named) in self.surfaces.iter().enumerate() {
            let ((vertices, corners), surface) = (self.slot(slot), surface(named));
            let vertices = vertices.as_slice().iter().map(|&vertex| stretch * (self.transform * vertex));
            triangles.add(vertices, corners.into_iter().map(|corners| (corners, surface)))?;
        }
        Ok(())
    }

    /// The first surface that it names.
    pub fn surface(&self) -> Option<Surface> {
        self.surfaces.iter().find_map(|&named| named)
    }

    /// What each triangle names, in the order in which Godot puts them in a collision shape.
    fn surface_of_each_triangle(&self) -> Vec<Option<Surface>> {
        self.surfaces.iter().enumerate().flat_map(|(slot, &named)| vec![named; self.slot(slot).1.len()]).collect()
    }
}

/// A `ConcavePolygonShape3D`. If it was made from the model that shows it, each triangle has its own material's surface.
pub fn concave(
    shape: &Gd<Resource>,
    stretch: Basis,
    looks: Option<&Model>,
    surface: &dyn Fn(Option<Surface>) -> Surface,
) -> Outcome<Triangles> {
    let vertices: PackedVector3Array = shape.clone().call("get_faces", &[]).to();
    let count = vertices.len() / 3;
    let each = looks.filter(|model| model.surfaces.len() > 1).map(Model::surface_of_each_triangle);
    let named = each.filter(|each| each.len() == count).unwrap_or_else(|| vec![looks.and_then(Model::surface); count]);
    let corners = (0..).zip(named).map(|(index, named)| ([0, 1, 2].map(|corner| 3 * index + corner), surface(named)));
    let mut triangles = Triangles::default();
    triangles.add(vertices.as_slice().iter().map(|&vertex| stretch * vertex), corners)?;
    Ok(triangles)
}
