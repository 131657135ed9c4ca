//! The surfaces that a scene can name, and how a node or a material names one.

use godot::prelude::*;
use golf::{Role, SurfacePreset};

use crate::problems::Outcome;

#[derive(Clone, Copy, PartialEq)]
enum Nature {
    Solid(SurfacePreset),
    Hazard,
    Foliage,
    Absent,
}

/// Each with its name and then its other names. A surface's place here is its material in the library.
const SURFACES: &[(&[&str], Nature)] = &[
    (&["fairway"], Nature::Solid(SurfacePreset::Fairway)),
    (&["firm_fairway"], Nature::Solid(SurfacePreset::FirmFairway)),
    (&["green"], Nature::Solid(SurfacePreset::Green)),
    (&["firm_green"], Nature::Solid(SurfacePreset::FirmGreen)),
    (&["fringe"], Nature::Solid(SurfacePreset::Fringe)),
    (&["first_cut"], Nature::Solid(SurfacePreset::FirstCut)),
    (&["rough", "base"], Nature::Solid(SurfacePreset::Rough)),
    (&["deep_rough"], Nature::Solid(SurfacePreset::DeepRough)),
    (&["pine_straw"], Nature::Solid(SurfacePreset::PineStraw)),
    (&["sand", "bunker"], Nature::Solid(SurfacePreset::Sand)),
    (&["tee"], Nature::Solid(SurfacePreset::Tee)),
    (&["mat"], Nature::Solid(SurfacePreset::Mat)),
    (&["carpet"], Nature::Solid(SurfacePreset::Carpet)),
    (&["path", "concrete"], Nature::Solid(SurfacePreset::Path)),
    (&["wood", "bark", "trunk"], Nature::Solid(SurfacePreset::Wood)),
    (&["water", "lake", "river"], Nature::Hazard),
    (&["out_of_bounds"], Nature::Hazard),
    (&["foliage", "leaves"], Nature::Foliage),
    (&["none"], Nature::Absent),
];

/// Artists put these in the names of all sorts of materials, as in "Green_Mat", so they name a surface only in metadata.
const COMMON_WORDS: [&str; 3] = ["base", "mat", "none"];

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Surface(pub u8);

impl Surface {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SURFACES.len() as u8).map(Self)
    }

    fn nature(self) -> Nature {
        SURFACES[usize::from(self.0)].1
    }

    pub fn name(self) -> &'static str {
        SURFACES[usize::from(self.0)].0[0]
    }

    /// What it plays as. A ball that is struck out of a hazard has a bunker's lie.
    pub fn preset(self) -> SurfacePreset {
        if let Nature::Solid(preset) = self.nature() { preset } else { SurfacePreset::Sand }
    }

    pub fn is_hazard(self) -> bool {
        self.nature() == Nature::Hazard
    }

    pub fn is_absent(self) -> bool {
        self.nature() == Nature::Absent
    }

    /// The role of a body that is all of this surface.
    pub fn role(self) -> Role {
        match self.nature() {
            Nature::Foliage => Role::Foliage,
            Nature::Solid(SurfacePreset::Wood) => Role::Obstacle,
            _ => Role::Ground,
        }
    }

    /// The last surface that is named by whole words of a text: "FairwayBunker.001" is sand.
    fn mentioned_in(text: &GString, ignored: &[&str]) -> Option<Self> {
        let text = text.to_snake_case().to_string();
        let words: Vec<_> =
            text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let text = format!("_{}_", words.join("_"));
        let names = Self::all().flat_map(|surface| {
            SURFACES[usize::from(surface.0)]
                .0
                .iter()
                .filter(|name| !ignored.contains(name))
                .map(move |name| (surface, name))
        });
        let found = names
            .filter_map(|(surface, name)| Some((surface, text.rfind(&format!("_{name}_"))? + name.len(), name.len())));
        found.max_by_key(|&(_, end, length)| (end, length)).map(|(surface, ..)| surface)
    }

    pub fn named(name: &GString) -> Outcome<Self> {
        Self::mentioned_in(name, &[]).ok_or_else(|| {
            let names: Vec<_> = Self::all().map(Self::name).collect();
            format!("the surface is \"{name}\"; expected one of {}", names.join(", ")).into()
        })
    }

    /// By an object's metadata `surface`, or by the `surface` of the glTF extras that it was imported with.
    pub fn in_metadata(object: &Object) -> Outcome<Option<Self>> {
        let extras = || metadata(object, "extras")?.try_to::<VarDictionary>().ok()?.get("surface");
        metadata(object, "surface").or_else(extras).map(|name| Self::named(&name.stringify())).transpose()
    }

    /// By a material's metadata, its name or the name of its file.
    pub fn of_material(material: &Gd<Resource>) -> Outcome<Option<Self>> {
        let file = || Some(material.get_path().get_file()).filter(|_| !material.is_built_in());
        let mentioned = |text| Self::mentioned_in(&text, &COMMON_WORDS);
        Ok(Self::in_metadata(material)?.or_else(|| mentioned(material.get_name())).or_else(|| mentioned(file()?)))
    }
}

pub fn metadata(object: &Object, name: &str) -> Option<Variant> {
    object.has_meta(name).then(|| object.get_meta(name))
}
