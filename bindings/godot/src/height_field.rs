//! A `HeightMapShape3D`, as the library's terrain or as triangles.

use godot::prelude::*;
use golf::{HeightMap, Interpolation, Role, World};

use crate::geometry::{Triangles, bounds_of};
use crate::placement::{Placement, axis_scales};
use crate::problems::Outcome;
use crate::surface::{Surface, metadata};
use crate::tree::property;
use crate::units::{FOOT, to_feet};

/// Samples a unit apart and centred on the origin, in rows that advance along z. One that is NaN is a hole.
pub struct HeightField {
    columns: usize,
    rows: usize,
    heights: PackedFloat32Array,
    surfaces: Vec<Surface>,
}

/// By a node's metadata: `surface_map` has an index into `surface_names` for each sample.
fn painted(node: &Gd<Node>, count: usize) -> Outcome<Option<Vec<Surface>>> {
    let Some(map) = metadata(node, "surface_map") else { return Ok(None) };
    let map = map.try_to_relaxed::<PackedByteArray>().ok().filter(|map| map.len() == count);
    let map =
        map.ok_or_else(|| format!("surface_map is not a PackedByteArray of {count}; expected one for each height"))?;
    let names = metadata(node, "surface_names").and_then(|names| names.try_to_relaxed::<PackedStringArray>().ok());
    let names = names.ok_or("surface_map has no surface_names beside it; expected a PackedStringArray")?;
    let palette = names.as_slice().iter().map(Surface::named).collect::<Outcome<Vec<_>>>()?;
    let surface = |&index: &u8| match palette.get(usize::from(index)) {
        Some(&surface) => Ok(surface),
        None => {
            Err(format!("surface_map holds {index}; expected an index into {} surface_names", palette.len()).into())
        }
    };
    map.as_slice().iter().map(surface).collect::<Outcome<_>>().map(Some)
}

impl HeightField {
    /// `surface` is for all of it, unless the node paints it.
    pub fn read(node: &Gd<Node>, shape: &Gd<Resource>, surface: Surface) -> Outcome<Self> {
        let [columns, rows] = ["map_width", "map_depth"].map(|name| property::<u32>(shape, name) as usize);
        let heights: PackedFloat32Array = property(shape, "map_data");
        if columns.min(rows) < 2 || heights.len() != columns * rows {
            Err(format!("its map is {columns} by {rows}, with {} heights; expected at least 2 by 2", heights.len()))?;
        }
        let surfaces = painted(node, heights.len())?.unwrap_or_else(|| vec![surface; heights.len()]);
        Ok(Self { columns, rows, heights, surfaces })
    }

    fn sample(&self, index: usize, height: f32) -> Vector3 {
        let from_middle = |index: usize, count: usize| index as f32 - (count - 1) as f32 / 2.0;
        Vector3::new(
            from_middle(index % self.columns, self.columns),
            height,
            from_middle(index / self.columns, self.rows),
        )
    }

    pub fn bounds(&self, stretch: Basis) -> Outcome<Aabb> {
        let heights = self.heights.as_slice().iter().copied();
        let (low, high) = (heights.clone().fold(0.0, f32::min), heights.fold(0.0, f32::max));
        let bounds = bounds_of(&[self.sample(0, low), self.sample(self.heights.len() - 1, high)])?;
        Ok(Transform3D::new(stretch, Vector3::ZERO) * bounds)
    }

    /// Makes it the world's terrain, if it is whole, upright, square to the axes and within the library's limits.
    /// Tells whether it is.
    pub fn lay_as_terrain(&self, world: &mut World, Placement { pose, stretch }: Placement) -> bool {
        let is_whole = self.heights.as_slice().iter().all(|height| !height.is_nan())
            && self.surfaces.iter().all(|surface| !surface.is_absent() && surface.role() != Role::Foliage);
        let scales = axis_scales(pose.basis * stretch).filter(|scales| is_whole && scales.x > 0.0 && scales.z > 0.0);
        let Some(scales) = scales else { return false };

        // The library's rows advance the other way.
        let heights = self.heights.as_slice().rchunks(self.columns).flatten();
        let heights: Vec<_> = heights.map(|height| (pose.origin.y + height * scales.y) / FOOT).collect();
        let materials: Vec<_> = self.surfaces.rchunks(self.columns).flatten().map(|surface| surface.0).collect();
        let origin = to_feet(pose.origin + scales * self.sample(heights.len() - self.columns, 0.0));
        let map = HeightMap {
            heights: &heights,
            materials: Some(&materials),
            columns: self.columns as u32,
            rows: self.rows as u32,
            interpolation: Interpolation::Triangles,
            origin: [origin.x, origin.y],
            spacing: [scales.x / FOOT, scales.z / FOOT],
        };
        world.set_height_map(&map).is_ok()
    }

    /// Each cell is cut as Godot cuts it, and each half has the surface of its square corner.
    pub fn triangles(&self, stretch: Basis) -> Outcome<Triangles> {
        let (heights, columns) = (self.heights.as_slice(), self.columns);
        let vertex = |(index, &height): (usize, &f32)| self.sample(index, if height.is_nan() { 0.0 } else { height });
        let cells = (0..heights.len() - columns).filter(|first| (first + 1) % columns != 0);
        let halves = cells.flat_map(|at| [[at, at + 1, at + columns], [at + columns + 1, at + columns, at + 1]]);
        let whole = halves.filter(|corners| corners.iter().all(|&corner| !heights[corner].is_nan()));
        let mut triangles = Triangles::default();
        triangles.add(
            heights.iter().enumerate().map(|sample| stretch * vertex(sample)),
            whole.map(|corners| (corners.map(|corner| corner as u32), self.surfaces[corners[0]])),
        )?;
        Ok(triangles)
    }
}
