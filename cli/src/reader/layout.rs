//! Which column holds which quantity, in what unit and with what sign.

use csv::StringRecord;

use super::Options;
use super::cell::{Cell, Side, is_blank, trimmed};
use super::quantity::Quantity::{self, *};
use super::quantity::{DEFINITIONS, Definition};
use super::units::{Unit, has_foreign_word, key};
use super::vendor::Vendor;

/// Who says what a column's unit is.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Authority {
    Assumed,
    File,
    User,
}

pub struct Column {
    pub quantity: Quantity,
    pub index: usize,
    header: String,
    pub unit: &'static Unit,
    pub authority: Authority,
    /// Where a positive number points, for a quantity that has sides.
    positive: Side,
    /// Some cell had an L or an R.
    lettered: bool,
}

pub struct Layout {
    pub vendor: &'static Vendor,
    pub columns: Vec<Column>,
    /// The cells of the header.
    pub width: usize,
    /// Those that may name the club, best first.
    pub club_columns: Vec<usize>,
    /// The one in which TrackMan describes the air.
    pub condition_column: Option<usize>,
}

/// Text from a file, made safe and short for a message.
pub fn quoted(text: &str) -> String {
    let short = &text[..text.floor_char_boundary(60)];
    format!("{short:?}{}", if short.len() < text.len() { "..." } else { "" })
}

/// The columns that name a quantity best, each with the unit that its header gives. More than one is a tie.
fn candidates(
    definition: &Definition,
    header: &StringRecord,
    keys: &[String],
    options: &Options,
) -> Vec<(usize, Option<&'static Unit>)> {
    let named = |index: usize| options.columns.iter().find(|(_, name)| key(name) == keys[index]).map(|named| named.0);
    let ranked = |index: usize| match named(index) {
        Some(quantity) => (quantity == definition.quantity).then(|| {
            let last_word = header[index].trim().rsplit([' ', '_', '(', '[']).next().unwrap_or_default();
            (0, index, definition.unit.alternative(&key(last_word)))
        }),
        None => definition.matches(&keys[index]).map(|found| (found.rank + 1, index, found.unit)),
    };
    let found: Vec<_> = (0..keys.len()).filter_map(ranked).collect();
    let best = found.iter().map(|found| found.0).min();
    found.into_iter().filter(|found| Some(found.0) == best).map(|(_, index, unit)| (index, unit)).collect()
}

impl Layout {
    /// The number of quantities that a row names, up to the number that makes it surely a header.
    pub fn likeness(row: &StringRecord, options: &Options) -> usize {
        let keys: Vec<String> = row.iter().map(key).collect();
        let named = DEFINITIONS.iter().filter(|definition| !candidates(definition, row, &keys, options).is_empty());
        named.take(Self::SURELY_A_HEADER).count()
    }

    /// A launch takes five numbers.
    pub const SURELY_A_HEADER: usize = 5;

    pub fn new(header: &StringRecord, options: &Options) -> Result<Self, String> {
        let keys: Vec<String> = header.iter().map(key).collect();
        if let Some((_, name)) = options.columns.iter().find(|(_, name)| !keys.contains(&key(name))) {
            return Err(format!("the header has no column {}, which --column names", quoted(name)));
        }
        let (vendor, mut columns) = (Vendor::of(&keys), Vec::new());
        for definition in &DEFINITIONS {
            match candidates(definition, header, &keys, options)[..] {
                [] => {}
                [(index, unit)] => {
                    columns.push(Column::new(definition, (index, &header[index]), unit, vendor, options))
                }
                [(first, _), (second, _), ..] => {
                    let [first, second] = [first, second].map(|index| quoted(&header[index]));
                    let name = definition.name;
                    return Err(format!("{name} is ambiguous: it appears more than once, as {first} and {second}"));
                }
            }
        }
        let place = |name: &str| keys.iter().position(|key| key == name);
        let club_columns = ["club", "clubname", "clubtype", "schlgerart"].into_iter().filter_map(place).collect();
        let layout = Self { vendor, columns, width: keys.len(), club_columns, condition_column: place("condition") };
        layout.check_launch().map(|()| layout)
    }

    fn check_launch(&self) -> Result<(), String> {
        let has = |quantity| self.column(quantity).is_some();
        let spin = if has(Backspin) || has(Sidespin) { [Backspin, Sidespin] } else { [TotalSpin, SpinAxis] };
        let spin = if has(TotalSpin) && has(SpinAxis) { [TotalSpin, SpinAxis] } else { spin };
        match [BallSpeed, LaunchAngle, Direction].into_iter().chain(spin).find(|&quantity| !has(quantity)) {
            Some(missing) => {
                Err(format!("the header has no column for {0}; name it with --column {0}=HEADER", missing.name()))
            }
            None => Ok(()),
        }
    }

    pub fn column(&self, quantity: Quantity) -> Option<&Column> {
        self.columns.iter().find(|column| column.quantity == quantity)
    }

    /// Takes the units from a row that holds them, and tells whether this was one.
    pub fn take_units(&mut self, row: &StringRecord) -> Result<bool, String> {
        let unit_key = |column: &Column| key(row.get(column.index).unwrap_or_default());
        if self.columns.iter().filter(|column| column.unit.alternative(&unit_key(column)).is_some()).count() < 2 {
            return Ok(false);
        }
        for column in &mut self.columns {
            let key = unit_key(column);
            if !key.is_empty() || row.get(column.index).is_some_and(has_foreign_word) {
                let complaint = format!("the unit of {} is {}", quoted(&column.header), quoted(&row[column.index]));
                let unit = column.unit.alternative(&key);
                column.take_unit(unit.ok_or(format!("{complaint}; expected {}", column.unit.alternatives()))?);
            }
        }
        Ok(true)
    }
}

/// Why a cell cannot be used.
pub enum BadCell {
    /// Its row is skipped.
    Unreadable(String),
    /// The whole file is in doubt.
    Ambiguous(String),
}

impl Column {
    fn new(
        definition: &Definition,
        (index, header): (usize, &str),
        unit_in_header: Option<&'static Unit>,
        vendor: &Vendor,
        options: &Options,
    ) -> Self {
        let quantity = definition.quantity;
        let usual = match quantity {
            Apex => vendor.apex.unwrap_or(definition.unit),
            Pressure => vendor.pressure,
            _ => definition.unit,
        };
        let chosen = options.units.iter().find(|chosen| chosen.0 == quantity).map(|chosen| (chosen.1, Authority::User));
        let stated = unit_in_header.map(|unit| (unit, Authority::File));
        let (unit, authority) = chosen.or(stated).unwrap_or((usual, Authority::Assumed));

        let lower = header.to_ascii_lowercase();
        let noted = [("l+", Side::Left), ("r+", Side::Right)].into_iter().find(|note| lower.contains(note.0));
        let noted = noted.map(|note| note.1);
        let positive = match quantity {
            Sidespin => options.sidespin.or(noted).unwrap_or(vendor.sidespin),
            _ => noted.unwrap_or(Side::Right),
        };
        Self { quantity, index, header: trimmed(header).to_owned(), unit, authority, positive, lettered: false }
    }

    fn take_unit(&mut self, unit: &'static Unit) {
        if self.authority < Authority::User {
            (self.unit, self.authority) = (unit, Authority::File);
        }
    }

    /// A cell's value in our unit, positive to the right. `decimal` is the file's decimal mark, if that is known.
    pub fn read(&mut self, text: &str, decimal: Option<char>) -> Result<Option<f64>, BadCell> {
        if is_blank(text) {
            return Ok(None);
        }
        let (quantity, definition) = (self.quantity, self.quantity.definition());
        let complaint = |expected: &str| format!("{} is {}; expected {expected}", definition.name, quoted(text));
        let unreadable = |expected: &str| BadCell::Unreadable(complaint(expected));
        let can_be_topspin = matches!(quantity, Backspin | TotalSpin);
        let cell = Cell::parse(text)
            .filter(|cell| (cell.side.is_none() || quantity.is_sided()) && (!cell.topspin || can_be_topspin))
            .ok_or_else(|| unreadable("a number"))?;

        let mark = if cell.is_ambiguous() && quantity.is_large() {
            let expected = "--decimal, since nothing shows whether its mark is a decimal one or groups thousands";
            Some(decimal.ok_or_else(|| BadCell::Ambiguous(complaint(expected)))?)
        } else {
            cell.last_mark()
        };
        let number = cell.value(mark).ok_or_else(|| unreadable("a number"))?;
        let mut unit = self.unit;
        if !cell.unit.is_empty() {
            unit = unit
                .alternative(&cell.unit)
                .ok_or_else(|| unreadable(&format!("a number of {}", unit.alternatives())))?;
            if self.authority == Authority::Assumed {
                self.take_unit(unit);
            }
        }
        self.lettered |= cell.side.is_some();

        let is_mirrored = cell.topspin || (quantity.is_sided() && cell.side.unwrap_or(self.positive) == Side::Left);
        let value = unit.convert(number, definition.unit) * if is_mirrored { -1.0 } else { 1.0 };
        let [low, high] = definition.range;
        if (low..=high).contains(&value) {
            Ok(Some(value))
        } else {
            Err(unreadable(&format!("{low} to {high} {}", definition.unit.name)))
        }
    }

    /// Such as `apex_ft from "Peak Height" in yd (assumed)`.
    pub fn describe(&self) -> String {
        let assumed = if self.authority == Authority::Assumed { " (assumed)" } else { "" };
        let sign = match (self.quantity.is_sided(), self.lettered) {
            (false, _) => String::new(),
            (true, true) => ", marked L or R".into(),
            (true, false) => format!(", positive {}", self.positive.name()),
        };
        format!("{} from {} in {}{assumed}{sign}", self.quantity.name(), quoted(&self.header), self.unit.name)
    }
}
