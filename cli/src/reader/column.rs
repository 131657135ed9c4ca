//! One column's unit and sign, and the values of its cells.

use std::borrow::Cow;

use super::Options;
use super::cell::{Cell, Side, is_blank, quoted};
use super::heading::Title;
use super::quantity::Quantity::{self, *};
use super::units::{Unit, key, narrow};
use super::vendor::Vendor;

/// What Foresight writes for a figure that it did not measure.
const NOT_MEASURED: f64 = 16_777_215.0;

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
    pub positive: Side,
    /// The user or the header said so.
    is_positive_stated: bool,
    /// Some cell had an L or an R.
    lettered: bool,
}

/// Why a cell cannot be used.
pub enum BadCell {
    /// Its row is skipped.
    Unreadable(String),
    /// The whole file is in doubt.
    Ambiguous(String),
}

impl Column {
    pub fn new(
        quantity: Quantity,
        (index, title): (usize, &Title),
        unit_in_header: Option<&'static Unit>,
        vendor: &Vendor,
        options: &Options,
    ) -> Result<Self, String> {
        let (ours, header) = (quantity.definition().unit, title.name.clone());
        let usual = match quantity {
            Apex => vendor.apex,
            Pressure => vendor.pressure,
            _ => ours,
        };
        let chosen = options.units.iter().find(|chosen| chosen.0 == quantity).map(|chosen| (chosen.1, Authority::User));
        let unit_below = ours.alternative(&key(&title.unit));
        if chosen.is_none() && unit_below.is_none() && !key(&title.unit).is_empty() {
            let (header, unit, known, name) =
                (quoted(&header), quoted(&title.unit), ours.alternatives(), quantity.name());
            return Err(format!("the unit of {header} is {unit}; expected {known}. Say which with --unit {name}=UNIT"));
        }
        let stated = unit_below.or(unit_in_header).map(|unit| (unit, Authority::File));
        let (unit, authority) = chosen.or(stated).unwrap_or((usual, Authority::Assumed));

        let lower = header.to_ascii_lowercase();
        let noted = [("l+", Side::Left), ("r+", Side::Right)].into_iter().find(|note| lower.contains(note.0));
        let (chosen, usual) =
            if quantity == Sidespin { (options.sidespin, vendor.sidespin) } else { (None, Side::Right) };
        let stated = chosen.or(noted.map(|note| note.1));
        let (positive, is_positive_stated) = (stated.unwrap_or(usual), stated.is_some());
        Ok(Self { quantity, index, header, unit, authority, positive, is_positive_stated, lettered: false })
    }

    /// Whether its sign is more than the vendor's habit.
    pub fn is_sign_stated(&self) -> bool {
        self.is_positive_stated || self.lettered
    }

    /// A cell's value in our unit, positive to the right. `decimal` is the file's decimal mark, if that is known.
    pub fn read(&mut self, text: &str, decimal: Option<char>) -> Result<Option<f64>, BadCell> {
        let plain: Cow<str> = if text.is_ascii() { text.into() } else { text.chars().map(narrow).collect() };
        if is_blank(&plain) {
            return Ok(None);
        }
        let (quantity, definition) = (self.quantity, self.quantity.definition());
        let complaint = |expected: &str| format!("{} is {}; expected {expected}", definition.name, quoted(text));
        let unreadable = |expected: &str| BadCell::Unreadable(complaint(expected));
        let can_be_topspin = matches!(quantity, Backspin | TotalSpin);
        let cell = Cell::parse(&plain)
            .filter(|cell| (cell.side.is_none() || quantity.is_sided()) && (!cell.topspin || can_be_topspin))
            .ok_or_else(|| unreadable("a number"))?;

        let mark = if cell.is_ambiguous() && quantity.is_large() {
            let expected = "--decimal, since nothing shows whether its mark is a decimal one or groups thousands";
            Some(decimal.ok_or_else(|| BadCell::Ambiguous(complaint(expected)))?)
        } else {
            cell.last_mark()
        };
        let number = cell.value(mark).ok_or_else(|| unreadable("a number"))?;
        if number.abs() == NOT_MEASURED {
            return Ok(None);
        }
        let mut unit = self.unit;
        if !cell.unit.is_empty() {
            unit = unit
                .alternative(&cell.unit)
                .ok_or_else(|| unreadable(&format!("a number of {}", unit.alternatives())))?;
            if self.authority == Authority::Assumed {
                (self.unit, self.authority) = (unit, Authority::File);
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
