//! Reading launch-monitor shots from CSV.

use std::path::Path;

use golf::{AtmosphericData, LaunchData, Physics, World};

const LAUNCH: [&str; 5] = ["ball_speed_mph", "launch_angle_deg", "direction_deg", "backspin_rpm", "sidespin_rpm"];
/// With what an empty cell means.
const AIR: [(&str, f32); 4] = [("temp", 77.0), ("elevation", 0.0), ("rel_humidity", 50.0), ("pressure", 29.92)];
/// An empty cell was not measured.
const OUTCOMES: [&str; 3] = ["carry_yd", "apex_ft", "total_yd"];

pub struct Row {
    pub launch: LaunchData,
    /// Has the row's air.
    pub world: World,
    /// Carry, apex and total.
    pub outcomes: [Option<f32>; 3],
    /// Kept out of the fit, to score it.
    pub held_out: bool,
}

pub struct Source {
    pub name: String,
    pub rows: Vec<Row>,
}

pub fn read(path: &Path) -> Result<Source, String> {
    let rows = std::fs::read(path).map_err(|error| error.to_string()).and_then(|bytes| read_rows(&bytes));
    let rows = rows.map_err(|problem| format!("{}: {problem}", path.display()))?;
    Ok(Source { name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), rows })
}

fn read_rows(bytes: &[u8]) -> Result<Vec<Row>, String> {
    if bytes.starts_with(&[0xff, 0xfe]) || bytes.starts_with(&[0xfe, 0xff]) {
        return Err("the file is UTF-16; expected UTF-8".into());
    }
    // One kind of line ending keeps the reader's line numbers right.
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let first_line = text.lines().find(|line| !line.is_empty()).ok_or("the file is empty")?;
    let delimiter = [b'\t', b';'].into_iter().find(|&mark| first_line.contains(char::from(mark))).unwrap_or(b',');
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).trim(csv::Trim::All).flexible(true).from_reader(text.as_bytes());
    let header: csv::StringRecord =
        reader.headers().map_err(|error| error.to_string())?.iter().map(str::to_lowercase).collect();
    for name in LAUNCH.into_iter().chain(AIR.map(|air| air.0)).chain(OUTCOMES) {
        match header.iter().filter(|&column| column == name).count() {
            0 => return Err(format!("line 1: the column {name} is missing from the header")),
            1 => {}
            _ => return Err(format!("line 1: the column {name} appears more than once")),
        }
    }
    let mut rows = Vec::new();
    for record in reader.records() {
        let record = record.map_err(|error| error.to_string())?;
        if record.iter().all(str::is_empty) {
            continue;
        }
        // The reader's position is before any blank lines that it skipped.
        let (line, start) = record.position().map_or((0, 0), |position| (position.line(), position.byte() as usize));
        let line = line + text.bytes().skip(start).take_while(|&byte| byte == b'\n').count() as u64;
        rows.push(parse(&header, &record, rows.len() % 5 == 4).map_err(|problem| format!("line {line}: {problem}"))?);
    }
    if rows.is_empty() { Err("there are no shots under the header".into()) } else { Ok(rows) }
}

fn parse(header: &csv::StringRecord, record: &csv::StringRecord, held_out: bool) -> Result<Row, String> {
    if let Some(name) = header.get(record.len()) {
        return Err(format!("the row ends before {name}"));
    }
    if record.iter().skip(header.len()).any(|cell| !cell.is_empty()) {
        return Err(format!("the row has {} cells; expected {}", record.len(), header.len()));
    }
    let cell = |name: &str| -> Result<Option<f32>, String> {
        let text = header.iter().zip(record).find(|&(column, _)| column == name).map_or("", |(_, text)| text);
        let number = text.parse::<f32>().ok().filter(|number| number.is_finite());
        if number.is_none() && !text.is_empty() {
            Err(format!("{name} is \"{text}\"; expected a number"))
        } else {
            Ok(number)
        }
    };
    let required = |index: usize| cell(LAUNCH[index])?.ok_or(format!("{} is empty; expected a number", LAUNCH[index]));
    let air = |index: usize| cell(AIR[index].0).map(|number| number.unwrap_or(AIR[index].1));

    let launch = LaunchData {
        ball_speed_mph: required(0)?,
        launch_angle_deg: required(1)?,
        direction_deg: required(2)?,
        backspin_rpm: required(3)?,
        sidespin_rpm: required(4)?,
        ..LaunchData::default()
    };
    let atmosphere = AtmosphericData {
        temp: air(0)?,
        elevation: air(1)?,
        rel_humidity: air(2)?,
        pressure: air(3)?,
        ..AtmosphericData::default()
    };
    let mut world = World::new(Physics::Realistic);
    world.set_atmosphere(&atmosphere).and_then(|()| world.simulate(&launch)).map_err(in_column_terms)?;
    Ok(Row { launch, world, outcomes: [cell(OUTCOMES[0])?, cell(OUTCOMES[1])?, cell(OUTCOMES[2])?], held_out })
}

/// The library's message, with `ballSpeedMph` spelt `ball_speed_mph`.
fn in_column_terms(error: golf::Error) -> String {
    let lower = |letter: char| {
        if letter.is_ascii_uppercase() { format!("_{}", letter.to_ascii_lowercase()) } else { letter.into() }
    };
    error.to_string().chars().map(lower).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEADER: &str = "ball_speed_mph,launch_angle_deg,direction_deg,backspin_rpm,sidespin_rpm,\
                          temp,elevation,rel_humidity,pressure,carry_yd,apex_ft,total_yd";
    const ROW: &str = "150,12,0,2800,-100,,,,,240,,262.5";

    fn problem(text: &str) -> String {
        read_rows(text.as_bytes()).err().unwrap()
    }

    #[test]
    fn ordinary_forms_are_read() {
        let plain = format!("{HEADER}\n{ROW}\n");
        let forms =
            [format!("\u{feff}{plain}"), plain.replace('\n', "\r\n"), plain.replace(',', ";"), plain.to_uppercase()];
        for text in forms {
            let rows = read_rows(text.as_bytes()).unwrap();
            assert_eq!(
                (rows.len(), rows[0].launch.sidespin_rpm, rows[0].outcomes),
                (1, -100.0, [Some(240.0), None, Some(262.5)])
            );
        }
    }

    #[test]
    fn a_fault_is_reported_by_name_and_line() {
        assert_eq!(
            problem(&HEADER.replace("carry_yd", "carry")),
            "line 1: the column carry_yd is missing from the header"
        );
        let third = |row: String| problem(&format!("{HEADER}\n{ROW}\n\n{row}\n"));
        assert_eq!(third(ROW.replace("2800", "lots")), "line 4: backspin_rpm is \"lots\"; expected a number");
        assert_eq!(third(ROW.replace("150", "900")), "line 4: ball_speed_mph is 900; expected 0 to 500");
        assert_eq!(third("150,12".into()), "line 4: the row ends before direction_deg");
    }
}
