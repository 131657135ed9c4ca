//! What a column can hold, and what each vendor calls it.

use super::units::{DEGREES, FAHRENHEIT, FEET, INCHES_OF_MERCURY, MPH, PERCENT, RPM, SECONDS, Unit, YARDS, key};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quantity {
    BallSpeed,
    LaunchAngle,
    Direction,
    Backspin,
    Sidespin,
    TotalSpin,
    SpinAxis,
    Temperature,
    Elevation,
    Humidity,
    Pressure,
    Carry,
    Offline,
    Apex,
    LandAngle,
    HangTime,
    Total,
    WindSpeed,
    WindDirection,
    Tailwind,
    Crosswind,
    LandingHeight,
}

pub struct Definition {
    pub quantity: Quantity,
    /// Our own column.
    pub name: &'static str,
    pub unit: &'static Unit,
    /// The values that a shot can have, in that unit.
    pub range: [f64; 2],
    /// The keys of headers, without a unit, separated by spaces and best first. One that ends in `+` is so vague that
    /// it counts only with a unit, in the header or under it.
    headers: &'static str,
}

const fn define(
    quantity: Quantity,
    name: &'static str,
    unit: &'static Unit,
    range: [f64; 2],
    headers: &'static str,
) -> Definition {
    Definition { quantity, name, unit, range, headers }
}

/// In the order of [`Quantity`].
#[rustfmt::skip]
pub static DEFINITIONS: [Definition; 22] = {
    use Quantity::*;
    [
        define(BallSpeed, "ball_speed_mph", &MPH, [0.1, 500.0], "ballspeed ballgeschwindigkeit balsnelheid ball+"),
        define(LaunchAngle, "launch_angle_deg", &DEGREES, [-90.0, 90.0],
            "launchangle launchanglev verticallaunch vla launchv abflugwinkel slaghoek launch+"),
        define(Direction, "direction_deg", &DEGREES, [-180.0, 180.0],
            "launchdirection direction horizontallaunch pushpull azimuth sideangle hla launchh launchangleh \
             abflugrichtung slagrichting side+"),
        define(Backspin, "backspin_rpm", &RPM, [-50_000.0, 50_000.0], "backspin back+"),
        define(Sidespin, "sidespin_rpm", &RPM, [-50_000.0, 50_000.0], "sidespin side+"),
        define(TotalSpin, "spin_rpm", &RPM, [-50_000.0, 50_000.0], "spinrate totalspin spin drehrate spinsnelheid"),
        define(SpinAxis, "spin_axis_deg", &DEGREES, [-180.0, 180.0], "spinaxis rawspinaxis drehachse spinas axis+"),
        define(Temperature, "temp", &FAHRENHEIT, [-80.0, 160.0], "temp temperature temperatur temperatuur"),
        define(Elevation, "elevation", &FEET, [-5000.0, 30_000.0], "elevation altitude"),
        define(Humidity, "rel_humidity", &PERCENT, [0.0, 100.0],
            "relhumidity relativehumidity humidity relativeluftfeuchtigkeit relatievevochtigheid"),
        define(Pressure, "pressure", &INCHES_OF_MERCURY, [15.0, 40.0], "pressure airpressure luftdruck luchtdruk"),
        define(Carry, "carry_yd", &YARDS, [0.0, 2000.0],
            "carryflatlength carrydistance carry carrydistanz carryafstand"),
        define(Offline, "offline_yd", &YARDS, [-2000.0, 2000.0],
            "carryflatside carrydeviationdistance carrylateraldistance sidecarry carryside carryabweichungsdistanz \
             carryafwijkingsafstand offline side lateral"),
        define(Apex, "apex_ft", &FEET, [0.0, 2000.0],
            "apex apexheight peakheight maxheightheight maxheight hhedesscheitelpunkts hohedesscheitelpunkts \
             hoehedesscheitelpunkts apexhoogte height+"),
        define(LandAngle, "land_angle_deg", &DEGREES, [-180.0, 180.0],
            "carryflatlandangle landangle landingangle descentangle descent decent descentv dscnt"),
        define(HangTime, "hang_time_s", &SECONDS, [0.0, 60.0], "hangtime carryflattime flighttime time+ flight+"),
        define(Total, "total_yd", &YARDS, [0.0, 2000.0],
            "esttotalflatlength totalflatlength totaldistance total gesamtstrecke totaleafstand"),
        define(WindSpeed, "wind_mph", &MPH, [0.0, 200.0], "windspeed wind+"),
        define(WindDirection, "wind_dir_deg", &DEGREES, [-360.0, 360.0], "winddir winddirection"),
        define(Tailwind, "tail_mph", &MPH, [-200.0, 200.0], "tail+"),
        define(Crosswind, "right_mph", &MPH, [-200.0, 200.0], "right+"),
        define(LandingHeight, "landing_height_ft", &FEET, [-500.0, 500.0], "landingheight"),
    ]
};

/// How well a header names a quantity.
pub struct Match {
    /// Lower is better.
    pub rank: usize,
    /// The one that the header itself names.
    pub unit: Option<&'static Unit>,
}

impl Definition {
    /// `header` is a [`key`]: a name, then perhaps a unit, then perhaps the letters of a note on signs such as `L-/R+`.
    /// `has_unit_below` tells whether the row of units gives the column one that suits this quantity.
    pub fn matches(&self, header: &str, has_unit_below: bool) -> Option<Match> {
        self.headers.split_whitespace().enumerate().find_map(|(rank, name)| {
            let rest = header.strip_prefix(name.trim_end_matches('+'))?;
            let rest = rest.strip_suffix("lr").or(rest.strip_suffix("rl")).unwrap_or(rest);
            let unit = self.unit.alternative(rest);
            (unit.is_some() || (rest.is_empty() && (has_unit_below || !name.ends_with('+'))))
                .then_some(Match { rank, unit })
        })
    }
}

impl Quantity {
    pub fn definition(self) -> &'static Definition {
        &DEFINITIONS[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.definition().name
    }

    /// By our own column's name, with or without its unit.
    pub fn named(name: &str) -> Result<Self, String> {
        let found = DEFINITIONS.iter().find(|definition| definition.matches(&key(name), false).is_some());
        found.map(|definition| definition.quantity).ok_or_else(|| {
            let names: Vec<&str> = DEFINITIONS.iter().map(|definition| definition.name).collect();
            format!("{name:?} is not a quantity; expected one of {}", names.join(", "))
        })
    }

    /// Whether it has a left and a right.
    pub fn is_sided(self) -> bool {
        matches!(self, Self::Direction | Self::Sidespin | Self::SpinAxis | Self::Offline | Self::Crosswind)
    }

    /// Whether it reaches the thousands, so that the mark in 5,619 or 5.619 may be either a decimal or a grouping one.
    pub fn is_large(self) -> bool {
        matches!(self, Self::Backspin | Self::Sidespin | Self::TotalSpin | Self::Elevation | Self::Pressure)
    }
}
