//! Materials that are painted on flat ground or a height map, as polygons and masks.

mod layers;
mod mask;
mod outline;
mod rect;
mod square;
mod stencil;
mod sweep;
mod tiles;
mod view;

pub use layers::Paint;
pub use mask::MaterialMap;
pub use view::{PaintView, paint_code};
