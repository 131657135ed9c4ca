//! `read`: exports as one clean CSV.

use std::io::{self, Write};

use golf::MeasuredShot;

use crate::Failure;
use crate::files::Files;
use crate::reader::Quantity::{self, *};

fn numbers(MeasuredShot { launch, atmosphere, outcome }: &MeasuredShot) -> [(Quantity, f32); 17] {
    [
        (BallSpeed, launch.ball_speed_mph),
        (LaunchAngle, launch.launch_angle_deg),
        (Direction, launch.direction_deg),
        (Backspin, launch.backspin_rpm),
        (Sidespin, launch.sidespin_rpm),
        (Temperature, atmosphere.temp),
        (Elevation, atmosphere.elevation),
        (Humidity, atmosphere.rel_humidity),
        (Pressure, atmosphere.pressure),
        (Carry, outcome.carry_yd),
        (Offline, outcome.offline_yd),
        (Apex, outcome.apex_ft),
        (LandAngle, outcome.land_angle_deg),
        (HangTime, outcome.hang_time),
        (Total, outcome.total_yd),
        (WindSpeed, atmosphere.v_wind),
        (WindDirection, atmosphere.phi_wind),
    ]
}

/// Text that neither a spreadsheet nor a terminal will act on.
fn inert(text: &str) -> String {
    // A spreadsheet that splits on semicolons would start a new cell at one, whatever the quotes.
    let plain = text.replace(|mark: char| mark.is_control() || mark == ';', " ");
    let plain = plain.trim();
    if plain.starts_with(['=', '+', '-', '@']) { format!("'{plain}") } else { plain.to_owned() }
}

pub fn run(files: &Files, out: &mut impl Write) -> Result<(), Failure> {
    let (exports, mut writer) = (files.read()?, csv::Writer::from_writer(out));
    let names = numbers(&MeasuredShot::default()).map(|(quantity, _)| quantity.name().to_owned());
    let rows = exports.iter().flat_map(|export| &export.shots).map(|shot| {
        let cell = |(_, number): (Quantity, f32)| if number.is_nan() { String::new() } else { number.to_string() };
        (numbers(&shot.measured).map(cell), inert(&shot.club))
    });
    for (cells, club) in [(names, "club".to_owned())].into_iter().chain(rows) {
        writer.write_record(cells.iter().chain([&club])).map_err(|error| match error.kind() {
            csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
            _ => io::Error::other(error),
        })?;
    }
    Ok(writer.flush()?)
}
