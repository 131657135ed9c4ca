//! The node for a cup.

use godot::prelude::*;
use golf::Cup;

use crate::problems::{Outcome, within};
use crate::tree::warn_without_course;
use crate::units::{FOOT, INCH};

/// A real hole, cut in the surface nearest above or below this node.
///
/// The ball rolls over the rim, meets the far wall or the flagstick, and falls. Make the cup a child of a moving body, and
/// it moves too. Its own children are only for show, and it does not cut the meshes that Godot draws.
#[derive(GodotClass)]
#[class(init, tool, base = Node3D)]
pub struct GolfCup {
    /// In metres. The default is that of the Rules of Golf.
    #[export(range = (0.01, 1.0, 0.000001, or_greater, suffix = "m"))]
    #[init(val = 2.125 * INCH)]
    radius: f32,
    /// In metres.
    #[export(range = (0.01, 1.0, 0.0001, or_greater, suffix = "m"))]
    #[init(val = 4.0 * INCH)]
    depth: f32,
    /// Whether a flagstick stands in the cup.
    #[export]
    flagstick: bool,
    /// In metres, and less than the cup's radius.
    #[export(range = (0.001, 0.1, 0.00001, or_greater, suffix = "m"))]
    #[init(val = 0.25 * INCH)]
    flagstick_radius: f32,
    /// Above the surface, in metres.
    #[export(range = (0.01, 5.0, 0.0001, or_greater, suffix = "m"))]
    #[init(val = 7.0 * FOOT)]
    flagstick_height: f32,
    base: Base<Node3D>,
}

#[godot_api]
impl INode3D for GolfCup {
    fn get_configuration_warnings(&self) -> PackedStringArray {
        warn_without_course(&self.to_gd().upcast())
    }
}

#[godot_api]
impl GolfCup {
    /// A [GolfBall] has come to rest in this cup.
    #[signal]
    fn ball_holed(ball: Gd<Node3D>);

    /// With its centre at the origin.
    pub fn size(&self) -> Outcome<Cup> {
        let feet = |name, metres, most| within(name, metres, 0.004, most).map(|metres| metres / FOOT);
        let mut cup = Cup {
            radius: feet("radius", self.radius, 30.0)?,
            depth: feet("depth", self.depth, 30.0)?,
            ..Cup::default()
        };
        if self.flagstick {
            cup.stick_radius = within("flagstick_radius", self.flagstick_radius, 0.0, self.radius)? / FOOT;
            cup.stick_height = feet("flagstick_height", self.flagstick_height, 300.0)?;
        }
        Ok(cup)
    }
}
