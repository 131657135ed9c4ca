//! From one row's cells to a shot.

use csv::StringRecord;
use golf::{AtmosphericData, LaunchData, MeasuredShot, Outcome};

use super::cell::{Cell, is_blank, quoted, trimmed};
use super::column::BadCell;
use super::layout::Layout;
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
#[rustfmt::skip]
const SUMMARIES: [&str; 19] = [
    "average", "averages", "avg", "mean", "median", "deviation", "stddev", "stdev", "standarddeviation", "consistency",
    "total", "totals", "sum", "durchschnitt", "mittelwert", "standardabweichung", "summe", "gemiddelde", "totaal",
];
/// A ball that leaves the ground this fast rises a yard, so none of its figures can truly be 0.
const SURELY_FLIES_MPH: f32 = 10.0;

pub struct Shot {
    pub measured: MeasuredShot,
    pub club: String,
    /// Radar's carry ends where the ball comes down through this height above the tee, in feet.
    pub landing_height_ft: Option<f32>,
    /// The column that its curve came from, [`Sidespin`] or [`SpinAxis`], if any.
    pub curve_column: Option<Quantity>,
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

fn is_summary(cell: &str) -> bool {
    let is_words = !cell.is_empty() && !cell.contains(|mark: char| mark.is_ascii_digit());
    is_words && SUMMARIES.contains(&&*key(cell))
}

/// The offline is left where the vendor has it: see [`offline_at_landing`].
pub fn parse(layout: &mut Layout, row: &StringRecord, decimal: Option<char>) -> Result<Shot, Skip> {
    let mut cells = row.iter().enumerate();
    if let Some((_, label)) = cells.find(|(index, cell)| is_summary(cell) && !layout.remark_columns.contains(index)) {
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
    let (launch, curve_column) = launch(layout, &values)?;
    if let Some(condition) = layout.condition_column.and_then(|index| row.get(index)) {
        take_air_from_prose(condition, &mut values).map_err(|complaint| Skip::Bad(BadCell::Unreadable(complaint)))?;
    }

    let measured = MeasuredShot { launch, atmosphere: air(layout, &values), outcome: outcome(&values, &launch) };
    let club = layout.club_columns.iter().filter_map(|&index| row.get(index)).find(|name| !is_blank(name));
    let spins = values.get(Sidespin).zip(values.get(SpinAxis));
    Ok(Shot {
        measured,
        club: club.unwrap_or_default().trim().to_owned(),
        landing_height_ft: values.get(LandingHeight),
        curve_column,
        spins_agree: spins
            .filter(|(side, axis)| side.abs() > 50.0 && axis.abs() > 1.0)
            .map(|(side, axis)| side * axis > 0.0),
    })
}

/// With the column that the curve came from.
fn launch(layout: &Layout, values: &Values) -> Result<(LaunchData, Option<Quantity>), Skip> {
    let mut launch = LaunchData {
        ball_speed_mph: values.need(BallSpeed)?,
        launch_angle_deg: values.need(LaunchAngle)?,
        direction_deg: if layout.has(Direction) { values.need(Direction)? } else { 0.0 },
        ..LaunchData::default()
    };
    let curve_column = match [Backspin, Sidespin, TotalSpin, SpinAxis].map(|quantity| values.get(quantity)) {
        [Some(back), Some(rightward), ..] => {
            (launch.backspin_rpm, launch.sidespin_rpm) = (back, 0.0 - rightward);
            Some(Sidespin)
        }
        [.., Some(total), Some(axis)] => {
            launch.set_spin(total.abs(), axis).map_err(|error| Skip::Bad(BadCell::Unreadable(error.to_string())))?;
            launch.backspin_rpm *= total.signum();
            Some(SpinAxis)
        }
        [Some(spin), ..] | [_, _, Some(spin), _] if !layout.has_curve() => {
            launch.backspin_rpm = spin;
            None
        }
        _ => return Err(Skip::NoShot("the spin is empty, or only half there".into())),
    };
    Ok((launch, curve_column))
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

fn outcome(values: &Values, launch: &LaunchData) -> Outcome {
    // Some monitors write 0 for what they did not measure.
    let flies = launch.ball_speed_mph * libm::sinf(launch.launch_angle_deg.to_radians()) > SURELY_FLIES_MPH;
    let [carry_yd, apex_ft, land_angle_deg, hang_time, total_yd] = [Carry, Apex, LandAngle, HangTime, Total]
        .map(|quantity| values.get(quantity).filter(|&figure| figure != 0.0 || !flies).unwrap_or(f32::NAN));
    let offline_yd = values.get(Offline).unwrap_or(f32::NAN);
    // A ball always comes down, whichever sign the file gives to that.
    Outcome { carry_yd, offline_yd, apex_ft, land_angle_deg: land_angle_deg.abs(), hang_time, total_yd }
}

/// For a shot whose offline is where it stopped.
pub fn offline_at_landing(MeasuredShot { launch, outcome, .. }: &MeasuredShot) -> f32 {
    let Outcome { carry_yd, offline_yd, total_yd, .. } = *outcome;
    // On an arc, a ball's heading is twice as far from its starting line as its position is. It runs on that heading.
    let line = libm::sinf(launch.direction_deg.to_radians());
    let curve = (offline_yd - total_yd * line) / (carry_yd + 2.0 * (total_yd - carry_yd));
    Some(carry_yd * (line + curve)).filter(|offline| offline.abs() <= carry_yd).unwrap_or(f32::NAN)
}
