//! Reads launch monitors' exports, as they come or after a trip through a spreadsheet.

mod cell;
mod column;
mod comparison;
mod heading;
mod layout;
mod quantity;
mod review;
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

use cell::{Cell, is_blank, quoted};
use column::{BadCell, Column};
use csv::StringRecord;
use heading::{Heading, is_units};
use layout::Layout;
use review::Review;
use row::{Skip, USUAL_AIR};
use text::{Rows, Table};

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
    /// What was changed or left out, because the rest of the data contradicted it.
    repairs: Vec<String>,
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
    heading: Heading,
    layout: Layout,
    first_shot: usize,
    /// The last that was named on a row of its own.
    club: String,
}

impl Section {
    fn new(heading: Heading, first_shot: usize, options: &Options) -> Result<Self, String> {
        Ok(Self { layout: Layout::new(&heading, options)?, heading, first_shot, club: String::new() })
    }
}

impl Export {
    fn read(&mut self, text: &str, options: &Options) -> Result<(), String> {
        if text.trim_start_matches('\u{feff}').trim().is_empty() {
            return Err("the file is empty".into());
        }
        let likeness = |mut rows: Rows<'_>| {
            let mut names = StringRecord::new();
            rows.next_into(&mut names);
            Layout::likeness(&Heading::read(&names, &mut rows), options)
        };
        let table = Table::find(text, likeness).ok_or(
            "no header was found; expected a row that names the ball speed, launch angle, direction and spin, \
             or --column to name them",
        )?;
        let (mut rows, mut row) = (table.rows(), StringRecord::new());
        let line = rows.next_into(&mut row).unwrap_or(1);
        let at = |line: usize| move |problem: String| format!("line {line}: {problem}");
        let mut section = Section::new(Heading::read(&row, &mut rows), 0, options).map_err(at(line))?;
        if line > 1 {
            self.notes.push(format!("the header is on line {line}, and what is above it was skipped"));
        }
        let decimal = options.decimal.or_else(|| decimal_mark(&table, &section.layout));

        while let Some(line) = rows.next_into(&mut row) {
            let is_short = row.len() < section.layout.width;
            if is_short && row.iter().any(|cell| cell.contains(['\n', '\r'])) {
                return Err(at(line)("a quote is never closed, which hides the rows after it".into()));
            }
            let skip = match row::parse(&mut section.layout, &row, decimal) {
                Ok(_) if is_short && rows.is_unterminated() => Skip::NoShot("the file ends in the middle of it".into()),
                Ok(_) if self.shots.len() == MOST_SHOTS => {
                    return Err(format!("the file has over {MOST_SHOTS} shots; expected at most that, so split it"));
                }
                Ok(shot) => {
                    self.shots.push(if shot.club.is_empty() {
                        Shot { club: section.club.clone(), ..shot }
                    } else {
                        shot
                    });
                    continue;
                }
                Err(skip) => skip,
            };
            let is_empty = |column: &Column| row.get(column.index).is_none_or(is_blank);
            let names_club = section.layout.vendor.club_above_shots && section.layout.columns.iter().all(is_empty);
            match row.iter().find(|cell| !is_blank(cell)) {
                None => {}
                Some(club) if names_club => section.club = club.trim().to_owned(),
                _ => match (new_heading(&row, &mut rows, &section.heading, options), skip) {
                    (Some(heading), _) if heading.repeats(&section.heading) => {}
                    (Some(heading), _) => {
                        let next = Section::new(heading, self.shots.len(), options).map_err(at(line))?;
                        self.close(std::mem::replace(&mut section, next));
                    }
                    (_, Skip::NoShot(reason)) => self.skip(line, &reason),
                    (_, Skip::Bad(BadCell::Unreadable(reason))) => {
                        self.unreadable += 1;
                        self.skip(line, &reason);
                    }
                    (_, Skip::Bad(BadCell::Ambiguous(problem))) => return Err(at(line)(problem)),
                },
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
    fn close(&mut self, Section { mut layout, first_shot, .. }: Section) {
        let shots = &mut self.shots[first_shot..];
        let Review { repairs, doubts } = Review::new(&mut layout, shots);
        if layout.vendor.offline_at_rest {
            shots
                .iter_mut()
                .for_each(|shot| shot.measured.outcome.offline_yd = row::offline_at_landing(&shot.measured));
        }
        add_new(&mut self.repairs, repairs);
        add_new(&mut self.doubts, doubts);
        add_new(&mut self.notes, notes(&layout, shots));
        self.vendor = layout.vendor.name;
    }
}

/// The heading that starts at this row, if one does.
fn new_heading(row: &StringRecord, rows: &mut Rows<'_>, current: &Heading, options: &Options) -> Option<Heading> {
    if is_units(row) {
        return Some(current.clone().with_units(row));
    }
    // A shot's row has digits in most cells, which spares it the search for names.
    let is_wordy =
        |cell: &&str| cell.contains(char::is_alphabetic) && !cell.contains(|mark: char| mark.is_ascii_digit());
    let is_names = row.iter().filter(is_wordy).count() * 2 > row.iter().filter(|cell| !is_blank(cell)).count();
    let heading = is_names.then(|| Heading::read(row, rows))?;
    (heading.repeats(current) || Layout::likeness(&heading, options) >= Layout::FEWEST_COLUMNS).then_some(heading)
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
    let (vendor, has) = (layout.vendor, |quantity| layout.has(quantity));
    let any = |test: fn(&Shot) -> bool| shots.iter().any(test);
    let remarks = [
        vendor.caution,
        layout.is_by_order.then_some("its language is not known, so its columns were told by their order and units"),
        (!has(Quantity::Direction))
            .then_some("it has no direction, so 0 was taken. If it has one, name it with --column"),
        (!layout.has_curve()).then_some("it has no sidespin or spin axis, so all of the spin was taken as backspin"),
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
    let columns = layout.columns.iter().map(Column::describe);
    columns.chain(prose).chain(remarks.into_iter().flatten().map(str::to_owned)).collect()
}

impl fmt::Display for Export {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}: {} shots from {}, {} rows skipped", self.name, self.shots.len(), self.vendor, self.skipped)?;
        self.notes.iter().chain(&self.listed).try_for_each(|line| writeln!(out, "  {line}"))?;
        if self.skipped > self.listed.len() {
            writeln!(out, "  skipped {} more rows", self.skipped - self.listed.len())?;
        }
        self.repairs.iter().chain(&self.doubts).try_for_each(|line| writeln!(out, "  warning: {line}"))
    }
}
