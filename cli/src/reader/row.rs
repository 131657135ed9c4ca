//! From one row's cells to a shot.

use csv::StringRecord;
use golf::{AtmosphericData, LaunchData, MeasuredShot, Outcome};

use super::cell::{Cell, is_blank, trimmed};
use super::layout::{BadCell, Layout, quoted};
use super::quantity::DEFINITIONS;
use super::quantity::Quantity::{self, *};
use super::units::key;

/// What monitors assume where a file gives no air.
pub const USUAL_AIR: AtmosphericData = AtmosphericData {
    temp: 77.0,
    elevation: 0.0,
    v_wind: 0.0,
    phi_wind: 0.0,
    h_wind: 0.0,
    rel_humidity: 50.0,
    pressure: 29.92,
};

/// The keys of the labels on rows that sum up other rows.
const SUMMARIES: &str = "average averages avg mean median deviation stddev stdev standarddeviation consistency total \
                         totals sum durchschnitt mittelwert standardabweichung summe";
/// A label is in one of this many first cells.
const LABEL_CELLS: usize = 3;

pub struct Shot {
    pub measured: MeasuredShot,
    pub club: String,
    /// Radar's carry ends where the ball comes down through this height above the tee, in feet.
    pub landing_height_ft: Option<f32>,
    /// Whether the sidespin curves the way that the spin axis says, where the row has both and they are not near zero.
    pub spins_agree: Option<bool>,
}

/// Why a row gives no shot.
pub enum Skip {
    /// It is something else, or the monitor missed the launch.
    NoShot(String),
    Bad(BadCell),
}

/// A row's numbers, in our units and positive to the right.
struct Values([Option<f64>; DEFINITIONS.len()]);

impl Values {
    fn get(&self, quantity: Quantity) -> Option<f32> {
        // Adding zero turns -0 into 0.
        self.0[quantity as usize].map(|value| value as f32 + 0.0)
    }

    fn need(&self, quantity: Quantity) -> Result<f32, Skip> {
        self.get(quantity).ok_or_else(|| Skip::NoShot(format!("{} is empty", quantity.name())))
    }
}

pub fn parse(layout: &mut Layout, row: &StringRecord, decimal: Option<char>) -> Result<Shot, Skip> {
    let is_summary = |cell: &&str| {
        let key = key(cell);
        key.starts_with(|first: char| first.is_alphabetic()) && SUMMARIES.split_whitespace().any(|label| key == label)
    };
    if let Some(label) = row.iter().take(LABEL_CELLS).find(is_summary) {
        return Err(Skip::NoShot(format!("it is a summary, {}", quoted(label))));
    }
    if row.iter().skip(layout.width).any(|cell| !is_blank(cell)) {
        let complaint = format!("it has {} cells; expected {}", row.len(), layout.width);
        return Err(Skip::Bad(BadCell::Unreadable(complaint)));
    }
    let mut values = Values([None; DEFINITIONS.len()]);
    for column in &mut layout.columns {
        let text = row.get(column.index).unwrap_or_default();
        values.0[column.quantity as usize] = column.read(text, decimal).map_err(Skip::Bad)?;
    }
    let launch = launch(&values)?;
    if let Some(condition) = layout.condition_column.and_then(|index| row.get(index)) {
        take_air_from_prose(condition, &mut values).map_err(|complaint| Skip::Bad(BadCell::Unreadable(complaint)))?;
    }

    let measured =
        MeasuredShot { launch, atmosphere: air(layout, &values), outcome: outcome(layout, &values, &launch) };
    let club = layout.club_columns.iter().filter_map(|&index| row.get(index)).find(|name| !is_blank(name));
    let spins = values.get(Sidespin).zip(values.get(SpinAxis));
    Ok(Shot {
        measured,
        club: club.unwrap_or_default().trim().to_owned(),
        landing_height_ft: values.get(LandingHeight),
        spins_agree: spins
            .filter(|(side, axis)| side.abs() > 50.0 && axis.abs() > 1.0)
            .map(|(side, axis)| side * axis > 0.0),
    })
}

fn launch(values: &Values) -> Result<LaunchData, Skip> {
    let mut launch = LaunchData {
        ball_speed_mph: values.need(BallSpeed)?,
        launch_angle_deg: values.need(LaunchAngle)?,
        direction_deg: values.need(Direction)?,
        ..LaunchData::default()
    };
    match [Backspin, Sidespin, TotalSpin, SpinAxis].map(|quantity| values.get(quantity)) {
        [Some(back), Some(rightward), ..] => (launch.backspin_rpm, launch.sidespin_rpm) = (back, 0.0 - rightward),
        [.., Some(total), Some(axis)] => {
            launch.set_spin(total.abs(), axis).map_err(|error| Skip::Bad(BadCell::Unreadable(error.to_string())))?;
            launch.backspin_rpm *= total.signum();
        }
        _ => return Err(Skip::NoShot("the spin is empty, or only half there".into())),
    }
    Ok(launch)
}

/// Finds the numbers in TrackMan's "normalized to no wind conditions at 1135 ft altitude, 77 °F with a Premium ball".
fn take_air_from_prose(prose: &str, values: &mut Values) -> Result<(), String> {
    let words: Vec<&str> = prose.split_whitespace().collect();
    for quantity in [Elevation, Temperature] {
        let definition = quantity.definition();
        let stated = words.windows(2).find_map(|pair| {
            let (cell, unit) = (Cell::parse(pair[0])?, definition.unit.alternative(&key(pair[1]))?);
            let decimal = cell.last_mark().filter(|_| !(quantity.is_large() && cell.is_ambiguous()));
            Some(unit.convert(cell.value(decimal)?, definition.unit))
        });
        let [low, high] = definition.range;
        if let Some(value) = stated.filter(|value| !(low..=high).contains(value)) {
            return Err(format!(
                "{} is {value} in {}; expected {low} to {high}",
                definition.name,
                quoted(trimmed(prose))
            ));
        }
        values.0[quantity as usize] = values.0[quantity as usize].or(stated);
    }
    Ok(())
}

fn air(layout: &Layout, values: &Values) -> AtmosphericData {
    let or_zero = |quantity| values.get(quantity).unwrap_or(0.0);
    let (tail, right) = (or_zero(Tailwind), or_zero(Crosswind));
    let (v_wind, phi_wind) = match values.get(WindSpeed) {
        Some(speed) => (speed, or_zero(WindDirection)),
        None => (libm::hypotf(tail, right), libm::atan2f(right, tail).to_degrees()),
    };
    // A pressure at the site has the elevation in it already.
    let is_at_site = layout.vendor.pressure_at_site && values.get(Pressure).is_some();
    AtmosphericData {
        temp: values.get(Temperature).unwrap_or(USUAL_AIR.temp),
        elevation: if is_at_site { 0.0 } else { or_zero(Elevation) },
        rel_humidity: values.get(Humidity).unwrap_or(USUAL_AIR.rel_humidity),
        pressure: values.get(Pressure).unwrap_or(USUAL_AIR.pressure),
        v_wind,
        phi_wind,
        ..USUAL_AIR
    }
}

fn outcome(layout: &Layout, values: &Values, launch: &LaunchData) -> Outcome {
    let [carry_yd, mut offline_yd, apex_ft, land_angle_deg, hang_time, total_yd] =
        [Carry, Offline, Apex, LandAngle, HangTime, Total].map(|quantity| values.get(quantity).unwrap_or(f32::NAN));
    if layout.vendor.offline_at_rest {
        // On an arc, a ball's heading is twice as far from its starting line as its position is. It runs on that heading.
        let line = libm::sinf(launch.direction_deg.to_radians());
        let curve = (offline_yd - total_yd * line) / (carry_yd + 2.0 * (total_yd - carry_yd));
        offline_yd = Some(carry_yd * (line + curve)).filter(|offline| offline.abs() <= carry_yd).unwrap_or(f32::NAN);
    }
    Outcome { carry_yd, offline_yd, apex_ft, land_angle_deg, hang_time, total_yd }
}
