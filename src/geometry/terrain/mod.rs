//! The ground: flat, a height map, or a host's.

pub(super) mod banks;
pub(super) mod contacts;
mod fence;
mod grid;
mod height_map;
mod host_search;
mod interpolation;
mod land;
mod map_search;
mod paint;
mod patch;
mod pyramid;
mod stand_off;
mod view;
mod wall;

pub use grid::Grid;
pub use height_map::{HeightMap, Interpolation};
pub use land::{Ground, Land};
pub use map_search::MapView;
pub use paint::{MaterialMap, Paint, PaintView, paint_code};
pub use patch::{Patch, Spot};
pub use view::{Cover, Material, TerrainBounds, TerrainKind, TerrainView, material_number};
