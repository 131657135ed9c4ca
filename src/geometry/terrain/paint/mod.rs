//! Materials that are painted on flat ground or a height map, as polygons and masks.

mod clearing;
mod layers;
mod mask;
mod polygon;
mod rect;
mod sweep;
mod tiles;

pub use clearing::{Clearing, leaves_paint, paint_code};
pub use layers::Paint;
pub use mask::MaterialMap;
