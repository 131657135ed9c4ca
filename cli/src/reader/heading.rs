//! The rows that describe a table's columns: their names, and perhaps their units underneath.

use csv::StringRecord;

use super::cell::{is_blank, trimmed};
use super::text::Rows;
use super::units::{Unit, key};

#[derive(Clone, Default, PartialEq)]
pub struct Title {
    /// As the file has it.
    pub name: String,
    /// The [`key`] of the name, or of its translation.
    pub key: String,
    /// From the row of units, or empty.
    pub unit: String,
}

#[derive(Clone, PartialEq)]
pub struct Heading {
    pub titles: Vec<Title>,
}

/// Garmin's columns from the club on, in the order that they keep in every language. Each has its key in English, and
/// its unit: `None` if it has none, and empty if the user chooses it.
const GARMIN_SHOT: [(&str, Option<&str>); 20] = [
    ("clubtype", None),
    ("clubspeed", Some("")),
    ("attackangle", Some("deg")),
    ("clubpath", Some("deg")),
    ("clubface", Some("deg")),
    ("facetopath", Some("deg")),
    ("ballspeed", Some("")),
    ("smashfactor", None),
    ("launchangle", Some("deg")),
    ("launchdirection", Some("deg")),
    ("backspin", Some("rpm")),
    ("sidespin", Some("rpm")),
    ("spinrate", Some("rpm")),
    ("spinratetype", None),
    ("spinaxis", Some("deg")),
    ("apexheight", Some("")),
    ("carrydistance", Some("")),
    ("carrydeviationangle", Some("deg")),
    ("carrydeviationdistance", Some("")),
    ("totaldistance", Some("")),
];
/// They come later, and the last one's unit is `[%]`.
const GARMIN_AIR: [&str; 3] = ["temperature", "airpressure", "relativehumidity"];

/// Whether a row holds units, and more of them than numbers.
pub fn is_units(row: &StringRecord) -> bool {
    let is_number = |cell: &&str| trimmed(cell).starts_with(|first: char| first.is_ascii_digit());
    let is_unit = |cell: &&str| trimmed(cell).starts_with('[') || Unit::is_known(&key(cell));
    row.iter().filter(is_unit).count() > row.iter().filter(is_number).count().max(1)
}

impl Heading {
    /// Takes the row of units from `rows`, if that comes next.
    pub fn read(names: &StringRecord, rows: &mut Rows<'_>) -> Self {
        let title = |name| Title { name: trimmed(name).to_owned(), key: key(name), unit: String::new() };
        let heading = Self { titles: names.iter().map(title).collect() };
        match rows.next_if(|row| row.iter().all(is_blank), is_units) {
            Some(units) => heading.with_units(&units),
            None => heading,
        }
    }

    pub fn with_units(mut self, units: &StringRecord) -> Self {
        for (index, title) in self.titles.iter_mut().enumerate() {
            title.unit = units.get(index).filter(|unit| !is_blank(unit)).map_or("", trimmed).to_owned();
        }
        self
    }

    /// Whether it only says again what `earlier` said, with or without the units.
    pub fn repeats(&self, earlier: &Self) -> bool {
        let has_units = self.titles.iter().any(|title| !title.unit.is_empty());
        let is_same = |(new, old): (&Title, &Title)| new.key == old.key && (!has_units || new.unit == old.unit);
        self.titles.len() == earlier.titles.len() && self.titles.iter().zip(&earlier.titles).all(is_same)
    }

    /// The same with keys in English, if its units show Garmin's order of columns.
    pub fn as_garmins(&self) -> Option<Self> {
        let is_in_order = |titles: &[Title]| {
            let unit_of =
                |kind| GARMIN_SHOT.iter().position(|column| column.1 == kind).map(|first| &titles[first].unit);
            titles.iter().zip(GARMIN_SHOT).all(|(title, (_, unit))| match unit {
                None => title.unit.is_empty(),
                Some("") => !title.unit.is_empty(),
                // However the language spells them, all angles have one unit, and so have all spins.
                Some(_) => !title.unit.is_empty() && unit_of(unit) == Some(&title.unit),
            })
        };
        let start = self.titles.windows(GARMIN_SHOT.len()).position(is_in_order)?;
        let mut titles = self.titles.clone();
        for (title, (key, unit)) in titles[start..].iter_mut().zip(GARMIN_SHOT) {
            title.key = key.into();
            if let Some(unit) = unit.filter(|unit| !unit.is_empty()) {
                title.unit = unit.into();
            }
        }
        let rest = &mut titles[start + GARMIN_SHOT.len()..];
        if let Some(air) = rest.windows(GARMIN_AIR.len()).position(|air| air[2].unit == "[%]") {
            rest[air..].iter_mut().zip(GARMIN_AIR).for_each(|(title, key)| title.key = key.into());
        }
        Some(Self { titles })
    }
}
