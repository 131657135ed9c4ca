//! Who wrote a file, and so what its numbers mean where it does not say.

use super::cell::Side;
use super::heading::Title;
use super::units::{FEET, INCHES_OF_MERCURY, KILOPASCALS, Unit, YARDS};

pub struct Vendor {
    pub name: &'static str,
    /// A file is this vendor's if a header's key starts with one of these.
    marks: &'static [&'static str],
    /// Where a positive sidespin curves.
    pub sidespin: Side,
    /// Its spin axis is positive to the right in some files and to the left in others, while its sidespin never changes.
    pub axis_has_either_sign: bool,
    pub apex: &'static Unit,
    pub pressure: &'static Unit,
    /// Its pressure is at the site, and not reduced to sea level.
    pub pressure_at_site: bool,
    /// Its offline is where the ball stops, and not where it lands.
    pub offline_at_rest: bool,
    /// The club is named once, on a row of its own above its shots.
    pub club_above_shots: bool,
    /// What else its user should know.
    pub caution: Option<&'static str>,
}

const UNKNOWN: Vendor = Vendor {
    name: "an unknown vendor",
    marks: &[],
    sidespin: Side::Left,
    axis_has_either_sign: false,
    apex: &FEET,
    pressure: &INCHES_OF_MERCURY,
    pressure_at_site: false,
    offline_at_rest: false,
    club_above_shots: false,
    caution: None,
};

/// The first that matches is taken.
static KNOWN: [Vendor; 10] = [
    Vendor { name: "libgolf", marks: &["humiditypct", "pressureinhg"], ..UNKNOWN },
    Vendor { name: "golf-physics", marks: &["directiondeg"], ..UNKNOWN },
    Vendor {
        name: "GSPro",
        marks: &["rawspinaxis", "rawcarry", "decent"],
        sidespin: Side::Right,
        apex: &YARDS,
        ..UNKNOWN
    },
    Vendor { name: "TrackMan", marks: &["carryflat", "tmdno", "maxheightheight"], sidespin: Side::Right, ..UNKNOWN },
    Vendor {
        name: "Garmin",
        marks: &[
            "carrydeviation",
            "totaldeviation",
            "apexheight",
            "airdensity",
            "ballgeschwindigkeit",
            "carryafwijking",
        ],
        axis_has_either_sign: true,
        pressure: &KILOPASCALS,
        pressure_at_site: true,
        ..UNKNOWN
    },
    Vendor {
        name: "Foresight",
        marks: &["pushpull", "azimuth"],
        sidespin: Side::Right,
        apex: &YARDS,
        offline_at_rest: true,
        ..UNKNOWN
    },
    Vendor {
        name: "Rapsodo MLM2PRO",
        marks: &["sidecarry", "clubdataesttype"],
        sidespin: Side::Right,
        caution: Some("its offline is about 1° left of its direction, which no fit can remove"),
        ..UNKNOWN
    },
    Vendor { name: "Awesome Golf", marks: &["carrylateral", "carrycurve"], sidespin: Side::Right, ..UNKNOWN },
    Vendor { name: "Square Golf", marks: &["impacthorizontal"], sidespin: Side::Right, apex: &YARDS, ..UNKNOWN },
    Vendor {
        name: "SkyTrak",
        marks: &["dscnt", "shotscore"],
        sidespin: Side::Right,
        apex: &YARDS,
        club_above_shots: true,
        ..UNKNOWN
    },
];

impl Vendor {
    pub fn of(titles: &[Title]) -> &'static Self {
        let is_marked = |mark: &&str| titles.iter().any(|title| title.key.starts_with(mark));
        KNOWN.iter().find(|vendor| vendor.marks.iter().any(is_marked)).unwrap_or(&UNKNOWN)
    }
}
