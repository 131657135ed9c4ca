//! Reads launch monitors' exports, as they come or after a trip through a spreadsheet.
//!
//! `examples/refit` includes this module by its path, so it uses only `csv`, `libm` and `golf`.

mod cell;
mod doubts;
mod layout;
mod quantity;
mod row;
mod text;
mod units;
mod vendor;

pub use cell::Side;
pub use quantity::Quantity;
pub use row::Shot;
pub use units::{Unit, key};

use std::fmt;
use std::path::Path;

use cell::{Cell, is_blank};
use csv::StringRecord;
use doubts::Comparison;
use layout::{Authority, BadCell, Layout, quoted};
use row::{Skip, USUAL_AIR};
use text::Table;

const MOST_SHOTS: usize = 5_000_000;
/// Skipped rows beyond this many are only counted.
const MOST_LISTED: usize = 100;
/// The rows that are searched for the decimal mark.
const DECIMAL_SAMPLE: usize = 2000;

/// What the user knows better than the file.
#[derive(Default)]
pub struct Options {
    /// Headers, and what they hold.
    pub columns: Vec<(Quantity, String)>,
    pub units: Vec<(Quantity, &'static Unit)>,
    /// Where a positive sidespin curves.
    pub sidespin: Option<Side>,
    pub decimal: Option<char>,
}

/// One file's shots. It displays as the report of how they were read.
#[derive(Default)]
pub struct Export {
    /// The file's path, safe to print.
    pub name: String,
    pub vendor: &'static str,
    pub shots: Vec<Shot>,
    /// Reasons to think that the shots were misread.
    pub doubts: Vec<String>,
    /// The columns, units and signs that were taken.
    notes: Vec<String>,
    /// The first rows that were skipped, each with its reason.
    listed: Vec<String>,
    skipped: usize,
    /// Those of the skipped rows that should have been shots.
    unreadable: usize,
}

/// A failure names the file, and the line where there is one.
pub fn read(path: &Path, options: &Options) -> Result<Export, String> {
    let name: String = path.to_string_lossy().chars().map(|mark| if mark.is_control() { '?' } else { mark }).collect();
    let mut export = Export { name, ..Export::default() };
    match text::load(path).and_then(|text| export.read(&text, options)) {
        Ok(()) => Ok(export),
        Err(problem) => Err(format!("{}: {problem}", export.name)),
    }
}

/// The rows under one header. Sessions that were pasted together each bring their own.
struct Section {
    layout: Layout,
    first_shot: usize,
}

impl Export {
    fn read(&mut self, text: &str, options: &Options) -> Result<(), String> {
        if text.trim_start_matches('\u{feff}').trim().is_empty() {
            return Err("the file is empty".into());
        }
        let table = Table::find(text, |row| Layout::likeness(row, options)).ok_or(
            "no header was found; expected a row that names the ball speed, launch angle, direction and spin, \
             or --column to name them",
        )?;
        let (mut rows, mut row) = (table.rows(), StringRecord::new());
        let line = rows.next_into(&mut row).unwrap_or(1);
        let at = |line: usize| move |problem: String| format!("line {line}: {problem}");
        let mut section = Section { layout: Layout::new(&row, options).map_err(at(line))?, first_shot: 0 };
        if line > 1 {
            self.notes.push(format!("the header is on line {line}, and what is above it was skipped"));
        }
        let decimal = options.decimal.or_else(|| decimal_mark(&table, &section.layout));

        while let Some(line) = rows.next_into(&mut row) {
            let is_short = row.len() < section.layout.width;
            if is_short && row.iter().any(|cell| cell.contains(['\n', '\r'])) {
                return Err(at(line)("a quote is never closed, which hides the rows after it".into()));
            }
            match row::parse(&mut section.layout, &row, decimal) {
                Ok(_) if is_short && rows.is_unterminated() => self.skip(line, "the file ends in the middle of it"),
                Ok(_) if self.shots.len() == MOST_SHOTS => {
                    return Err(format!("the file has over {MOST_SHOTS} shots; expected at most that, so split it"));
                }
                Ok(shot) => self.shots.push(shot),
                Err(_) if row.iter().all(is_blank) || section.layout.take_units(&row).map_err(at(line))? => {}
                Err(_) if is_header(&row, options) => {
                    let layout = Layout::new(&row, options).map_err(at(line))?;
                    self.close(std::mem::replace(&mut section, Section { layout, first_shot: self.shots.len() }));
                }
                Err(Skip::NoShot(reason)) => self.skip(line, &reason),
                Err(Skip::Bad(BadCell::Unreadable(reason))) => {
                    self.unreadable += 1;
                    self.skip(line, &reason);
                }
                Err(Skip::Bad(BadCell::Ambiguous(problem))) => return Err(at(line)(problem)),
            }
        }
        self.close(section);
        if self.shots.is_empty() {
            let first = self.listed.first().map_or(String::new(), |reason| format!("; {reason}"));
            return Err(format!("there are no shots under the header{first}"));
        }
        if self.unreadable > self.shots.len() {
            self.doubts.push(format!("most rows could not be read: {} of them", self.unreadable));
        }
        Ok(())
    }

    fn skip(&mut self, line: usize, reason: &str) {
        self.skipped += 1;
        if self.listed.len() < MOST_LISTED {
            self.listed.push(format!("skipped line {line}: {reason}"));
        }
    }

    /// Tests a section's shots against its layout, and notes what was taken.
    fn close(&mut self, Section { mut layout, first_shot }: Section) {
        let shots = &mut self.shots[first_shot..];
        let mut comparison = Comparison::new(shots);
        let is_unchecked = layout.vendor.apex.is_none();
        let apex = layout.columns.iter_mut().find(|column| column.quantity == Quantity::Apex);
        if let Some(apex) = apex.filter(|apex| is_unchecked && apex.authority == Authority::Assumed)
            && comparison.ratio(|outcome| outcome.apex_ft).is_some_and(|ratio| ratio < 0.5)
        {
            apex.unit = &units::YARDS;
            shots.iter_mut().for_each(|shot| shot.measured.outcome.apex_ft *= 3.0);
            comparison = Comparison::new(shots);
        }
        add_new(&mut self.doubts, comparison.doubts(&layout, shots));
        add_new(&mut self.notes, notes(&layout, shots));
        self.vendor = layout.vendor.name;
    }
}

/// A shot's row has digits in most cells, which spares it the search for names.
fn is_header(row: &StringRecord, options: &Options) -> bool {
    let is_wordy =
        |cell: &&str| cell.contains(char::is_alphabetic) && !cell.contains(|mark: char| mark.is_ascii_digit());
    row.iter().filter(is_wordy).count() * 2 > row.iter().filter(|cell| !is_blank(cell)).count()
        && row.len() >= Layout::SURELY_A_HEADER
        && Layout::likeness(row, options) == Layout::SURELY_A_HEADER
}

/// Adds the lines that are not there yet, up to a number that can still be read.
fn add_new(lines: &mut Vec<String>, more: Vec<String>) {
    for line in more {
        if lines.len() < MOST_LISTED && !lines.contains(&line) {
            lines.push(line);
        }
    }
}

/// The mark that the first rows' numbers use for decimals, if they show one and only one.
fn decimal_mark(table: &Table<'_>, layout: &Layout) -> Option<char> {
    let (mut rows, mut row, mut counts) = (table.rows(), StringRecord::new(), [('.', 0), (',', 0)]);
    for _ in 0..DECIMAL_SAMPLE {
        if rows.next_into(&mut row).is_none() {
            break;
        }
        for column in &layout.columns {
            let cell = row.get(column.index).and_then(Cell::parse);
            let mark = cell
                .filter(|cell| !(column.quantity.is_large() && cell.is_ambiguous()))
                .and_then(|cell| cell.last_mark());
            counts.iter_mut().filter(|count| Some(count.0) == mark).for_each(|count| count.1 += 1);
        }
    }
    // A few cells that were typed by hand do not count against the rest.
    let all = counts[0].1 + counts[1].1;
    counts.into_iter().find(|count| count.1 * 20 > all * 19).map(|count| count.0)
}

fn notes(layout: &Layout, shots: &[Shot]) -> Vec<String> {
    let (vendor, has) = (layout.vendor, |quantity| layout.column(quantity).is_some());
    let any = |test: fn(&Shot) -> bool| shots.iter().any(test);
    let remarks = [
        vendor.caution,
        (vendor.offline_at_rest && has(Quantity::Offline))
            .then_some("its offline is at rest, and was moved back along the run to the landing"),
        (vendor.pressure_at_site && has(Quantity::Pressure))
            .then_some("its pressure is at the site, so the elevation is given as 0"),
        any(|shot| shot.landing_height_ft.is_some_and(|height| height != 0.0))
            .then_some("its landings are not level with the tee, which only the maintainers' refit allows for"),
        Some(if any(|shot| shot.measured.atmosphere != USUAL_AIR) {
            "the air is the file's; where it is silent, 77 °F, sea level, 50 %, 29.92 inHg and calm"
        } else {
            "the air is what monitors assume: 77 °F, sea level, 50 %, 29.92 inHg and calm"
        }),
    ];
    let prose =
        layout.condition_column.map(|_| format!("the elevation and temp from the words in {}", quoted("Condition")));
    let columns = layout.columns.iter().map(layout::Column::describe);
    columns.chain(prose).chain(remarks.into_iter().flatten().map(str::to_owned)).collect()
}

impl fmt::Display for Export {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}: {} shots from {}, {} rows skipped", self.name, self.shots.len(), self.vendor, self.skipped)?;
        self.notes.iter().chain(&self.listed).try_for_each(|line| writeln!(out, "  {line}"))?;
        if self.skipped > self.listed.len() {
            writeln!(out, "  skipped {} more rows", self.skipped - self.listed.len())?;
        }
        self.doubts.iter().try_for_each(|doubt| writeln!(out, "  warning: {doubt}"))
    }
}
