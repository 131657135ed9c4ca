//! The library's presets and laws, by their names on the command line.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use golf::{AeroLaw, ClubPreset, GroundSurface, Physics, SurfacePreset, World};

pub const CLUBS: &[(&str, ClubPreset)] = &[
    ("driver", ClubPreset::Driver),
    ("3-wood", ClubPreset::Wood3),
    ("5-wood", ClubPreset::Wood5),
    ("hybrid", ClubPreset::Hybrid),
    ("3-iron", ClubPreset::Iron3),
    ("4-iron", ClubPreset::Iron4),
    ("5-iron", ClubPreset::Iron5),
    ("6-iron", ClubPreset::Iron6),
    ("7-iron", ClubPreset::Iron7),
    ("8-iron", ClubPreset::Iron8),
    ("9-iron", ClubPreset::Iron9),
    ("pitching-wedge", ClubPreset::PitchingWedge),
    ("gap-wedge", ClubPreset::GapWedge),
    ("sand-wedge", ClubPreset::SandWedge),
    ("lob-wedge", ClubPreset::LobWedge),
    ("putter", ClubPreset::Putter),
];

pub const SURFACES: &[(&str, SurfacePreset)] = &[
    ("fairway", SurfacePreset::Fairway),
    ("firm-fairway", SurfacePreset::FirmFairway),
    ("green", SurfacePreset::Green),
    ("firm-green", SurfacePreset::FirmGreen),
    ("rough", SurfacePreset::Rough),
    ("sand", SurfacePreset::Sand),
    ("path", SurfacePreset::Path),
    ("tee", SurfacePreset::Tee),
    ("mat", SurfacePreset::Mat),
    ("fringe", SurfacePreset::Fringe),
    ("first-cut", SurfacePreset::FirstCut),
    ("deep-rough", SurfacePreset::DeepRough),
    ("pine-straw", SurfacePreset::PineStraw),
    ("wood", SurfacePreset::Wood),
    ("carpet", SurfacePreset::Carpet),
];

const LAWS: &[(&str, AeroLaw)] = &[("fitted", AeroLaw::Fitted), ("tour", AeroLaw::Tour), ("libgolf", AeroLaw::Libgolf)];

/// Accepts the names of these choices, and lists them in the help.
pub fn one_of<T: Copy + Send + Sync>(choices: &'static [(&'static str, T)]) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|choice| choice.0))
        .try_map(|name| choices.iter().find(|choice| choice.0 == name).map(|choice| choice.1).ok_or("no such choice"))
}

#[derive(Args)]
#[command(next_help_heading = "Physics")]
pub struct Laws {
    /// The flight law: fitted plays like a launch monitor, and tour like a tour ball outdoors.
    #[arg(long, default_value = "fitted", value_parser = one_of(LAWS))]
    law: AeroLaw,
    /// The flat ground that the ball lands on.
    #[arg(long, default_value = "fairway", value_parser = one_of(SURFACES))]
    ground: SurfacePreset,
    /// Of that ground: from -1, baked, to 1, sodden.
    #[arg(long, value_name = "-1..1", default_value_t = 0.0, allow_negative_numbers = true)]
    moisture: f32,
}

impl Laws {
    pub fn world(&self) -> Result<World, golf::Error> {
        let mut world = World::new(Physics::Realistic);
        world.set_aero_law(self.law);
        let mut ground = GroundSurface::preset(self.ground);
        ground.set_moisture(self.moisture)?;
        world.set_ground(&ground)?;
        Ok(world)
    }

    /// The law's constant in C.
    pub fn law_constant(&self) -> String {
        let name = LAWS.iter().find(|choice| choice.1 == self.law).map_or("", |choice| choice.0);
        format!("GOLF_AERO_{}", name.to_uppercase())
    }
}
