//! A height map as the host gives it, and its checks.

use crate::data::error::{Error, FAR, Result, check_fields, finite, positive};

/// How the ground runs between samples.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Interpolation {
    /// Bicubic (Catmull-Rom), through the samples.
    Smooth,
    /// Each cell is cut from (i, j) to (i + 1, j + 1).
    Triangles,
    /// Each cell is cut from (i + 1, j) to (i, j + 1).
    TrianglesFlipped,
}

/// Sample (i, j) is `heights[j * columns + i]`, at `origin + (i, j) * spacing`. Leaving the map ends a shot.
#[derive(Clone, Copy, Debug)]
pub struct HeightMap<'a> {
    /// Feet.
    pub heights: &'a [f32],
    /// One per sample; a point has the material of its nearest sample. `None` is material 0 everywhere.
    pub materials: Option<&'a [u8]>,
    /// Samples along x, 2 to 16,385.
    pub columns: u32,
    /// Samples along y, 2 to 16,385.
    pub rows: u32,
    /// How the ground runs between samples.
    pub interpolation: Interpolation,
    /// The x and y of sample (0, 0), in feet.
    pub origin: [f32; 2],
    /// Feet between samples along x and y. Realistic: 0.001 or more.
    pub spacing: [f32; 2],
}

/// Refuses sides that no map may have.
pub(super) fn count_samples(columns: u32, rows: u32) -> Result<usize> {
    for (name, side) in [("columns", columns), ("rows", rows)] {
        if !(2..=16_385).contains(&side) {
            return Err(Error::invalid(name, side, "2 to 16385"));
        }
    }
    Ok(columns as usize * rows as usize)
}

impl HeightMap<'_> {
    /// The number of samples. It checks all that can be checked without reading them.
    pub(crate) fn sample_count(&self) -> Result<usize> {
        let count = count_samples(self.columns, self.rows)?;
        finite("originX", self.origin[0])?;
        finite("originY", self.origin[1])?;
        positive("spacingX", self.spacing[0])?;
        positive("spacingY", self.spacing[1])?;
        Ok(count)
    }

    pub(crate) fn check(&self, realistic: bool) -> Result<()> {
        let count = self.sample_count()?;
        check_fields(
            realistic,
            [("spacingX", self.spacing[0], 0.001, FAR), ("spacingY", self.spacing[1], 0.001, FAR)],
        )?;
        let lengths =
            [("heights' length", Some(self.heights.len())), ("materials' length", self.materials.map(<[u8]>::len))];
        for (name, length) in lengths {
            if let Some(length) = length.filter(|&length| length != count) {
                return Err(Error::invalid(name, length as f64, "columns times rows"));
            }
        }
        (0..).zip(self.heights).try_for_each(|(index, &height)| {
            check_fields(realistic, [("heights", height, -FAR, FAR)]).map_err(|error| error.at_index(index))
        })
    }
}
