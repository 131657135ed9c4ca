//! What a lie does to a strike. The head shares its momentum with the grass, sand or soil that it sweeps up, and what is
//! caught between the face and the ball lubricates them.
//!
//! The constants are estimates, set to agree with the few published tests that `docs/swing.md` credits.

use crate::data::surface::SurfacePreset;
use crate::data::swing::Conditions;

/// The lubrication of a soaked ball and face.
const WATER_LUBRICATION: f32 = 2.2;
/// This many inches of cover give half of its greatest lubrication.
const HALF_LUBRICATING_IN: f32 = 0.3;
/// The inches of cover that a club throws up at the ball, for each inch that it travels in the ground.
const THROWN_UP: f32 = 0.25;
/// What a face that lies flat still sweeps up with its sole and hosel, against 1 for an upright face.
const SOLE_SWEEP: f32 = 0.08;
/// The arc of a swing rises behind the ball. So a level swing's path through the cover is only twice that of one whose
/// descent has this sine.
const ARC_SINE: f32 = 0.45;
/// A swing that rises more steeply than this sine meets no more cover.
const STEEPEST_RISE_SINE: f32 = 0.15;

/// The grass, straw or sand round a ball, and the ground under it.
struct Cover {
    /// How many inches of the ball it hides: perched, as usual, and buried.
    depths_in: [f32; 3],
    /// What an upright face sweeps out of an inch of it on a level swing, in head masses.
    density: f32,
    /// The most that it lubricates.
    slickness: f32,
    /// What an upright face digs out of the ground in each inch, in head masses.
    soil: f32,
}

impl Cover {
    fn of(lie: SurfacePreset) -> Self {
        use SurfacePreset::*;
        let grass = |depths_in, slickness| Self { depths_in, density: 0.7, slickness, soil: 0.37 };
        // The sole skids, and digs little.
        let bare = |soil| Self { depths_in: [0.0; 3], density: 0.0, slickness: 0.0, soil };
        match lie {
            Green | FirmGreen => grass([0.0, 0.0, 0.2], 3.0),
            Fairway | FirmFairway | Fringe | Tee => grass([0.0, 0.0, 0.6], 3.0),
            FirstCut => grass([0.1, 0.4, 0.9], 3.5),
            Rough => grass([0.35, 1.0, 1.8], 7.5),
            DeepRough => grass([1.2, 2.5, 3.5], 7.5),
            PineStraw => Self { depths_in: [0.1, 0.5, 1.2], density: 0.5, slickness: 2.5, soil: 0.5 },
            Sand => Self { depths_in: [0.05, 0.3, 0.8], density: 11.0, slickness: 4.5, soil: 0.9 },
            Mat | Carpet => bare(0.06),
            Path | Wood => bare(0.15),
        }
    }
}

/// The parts of a clean strike's club speed and friction that are left. Each is exactly 1 for a clean strike.
#[derive(Clone, Copy, PartialEq)]
pub struct Hindrance {
    pub speed_left: f32,
    pub friction_left: f32,
}

impl Hindrance {
    pub const NONE: Self = Self { speed_left: 1.0, friction_left: 1.0 };

    /// The sines are of the dynamic loft and of the attack angle, from the ground's plane.
    pub fn new(lie: SurfacePreset, conditions: &Conditions, loft_sine: f32, attack_sine: f32) -> Self {
        let (cover, Conditions { sitting, wetness, behind_in }) = (Cover::of(lie), *conditions);
        let [perched, usual, buried] = cover.depths_in;
        let depth = usual + sitting * if sitting < 0.0 { usual - perched } else { buried - usual };

        // A lofted face slides under what an upright one has to push ahead of it.
        let upright = 1.0 - loft_sine.clamp(0.0, 1.0);
        // Deeper cover meets more of the face, and for longer.
        let path = depth * ARC_SINE / (ARC_SINE - attack_sine.min(STEEPEST_RISE_SINE));
        let swept = cover.density * depth * path * (upright * upright * upright + SOLE_SWEEP);
        let dug = cover.soil * behind_in * (upright + SOLE_SWEEP);

        let caught = depth + THROWN_UP * behind_in;
        let lubrication = cover.slickness * caught / (caught + HALF_LUBRICATING_IN) + WATER_LUBRICATION * wetness;
        Self { speed_left: 1.0 / (1.0 + swept + dug), friction_left: 1.0 / (1.0 + lubrication) }
    }
}
