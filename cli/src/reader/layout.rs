//! Which column holds which quantity.

use super::Options;
use super::cell::quoted;
use super::column::Column;
use super::heading::{Heading, Title};
use super::quantity::Quantity::{self, *};
use super::quantity::{DEFINITIONS, Definition, Match};
use super::units::key;
use super::vendor::Vendor;

/// The keys of the columns that may name the club, best first.
const CLUBS: [&str; 6] = ["club", "clubname", "clubnaam", "clubtype", "schlgerart", "typeclub"];
/// Parts of the keys of columns in which a player may call a shot "average".
const REMARKS: [&str; 10] =
    ["note", "tag", "comment", "remark", "notiz", "opmerking", "strike", "contact", "quality", "rating"];

pub struct Layout {
    pub vendor: &'static Vendor,
    pub columns: Vec<Column>,
    /// The cells of the header.
    pub width: usize,
    /// Those that may name the club, best first.
    pub club_columns: Vec<usize>,
    /// Those that hold a player's remarks.
    pub remark_columns: Vec<usize>,
    /// The one in which TrackMan describes the air.
    pub condition_column: Option<usize>,
    /// The names are in a language that is not known, and the columns were told by their order.
    pub is_by_order: bool,
}

/// The quantity that a column holds, if any.
fn meaning(title: &Title, options: &Options) -> Option<(Quantity, Match)> {
    if let Some(&(quantity, _)) = options.columns.iter().find(|(_, name)| key(name) == key(&title.name)) {
        let last_word = title.name.rsplit([' ', '_', '(', '[']).next().unwrap_or_default();
        return Some((quantity, Match { rank: 0, unit: quantity.definition().unit.alternative(&key(last_word)) }));
    }
    let unit_below = key(&title.unit);
    let suits = |definition: &Definition| definition.unit.alternative(&unit_below).is_some();
    let found = DEFINITIONS
        .iter()
        .filter_map(|definition| Some((definition, definition.matches(&title.key, suits(definition))?)));
    // The unit tells whether `Side` is a spin, an angle or a distance.
    let (definition, found) = found.min_by_key(|(definition, _)| !suits(definition))?;
    Some((definition.quantity, Match { rank: found.rank + 1, ..found }))
}

/// The heading in English, if its ball speed has no name that is known and its columns are in Garmin's order.
fn translation(heading: &Heading) -> Option<Heading> {
    let is_speed = |title| meaning(title, &Options::default()).is_some_and(|found| found.0 == BallSpeed);
    heading.as_garmins().filter(|_| !heading.titles.iter().any(is_speed))
}

impl Layout {
    /// The number of quantities that a heading names, up to the number that makes it surely one.
    pub fn likeness(heading: &Heading, options: &Options) -> usize {
        let translation = translation(heading);
        let titles = &translation.as_ref().unwrap_or(heading).titles;
        let named: Vec<Quantity> = titles.iter().filter_map(|title| Some(meaning(title, options)?.0)).collect();
        DEFINITIONS.iter().filter(|definition| named.contains(&definition.quantity)).take(Self::SURELY_A_HEADER).count()
    }

    /// A full launch takes five numbers.
    const SURELY_A_HEADER: usize = 5;
    /// A speed, an angle and a spin.
    pub const FEWEST_COLUMNS: usize = 3;

    pub fn new(heading: &Heading, options: &Options) -> Result<Self, String> {
        let translation = translation(heading);
        let titles = &translation.as_ref().unwrap_or(heading).titles;
        let is_there = |name: &str| titles.iter().any(|title| key(&title.name) == key(name));
        if let Some((_, name)) = options.columns.iter().find(|(_, name)| !is_there(name)) {
            return Err(format!("the header has no column {}, which --column names", quoted(name)));
        }
        let mut meanings: Vec<(Quantity, Match, usize)> = (titles.iter().enumerate())
            .filter_map(|(index, title)| meaning(title, options).map(|(quantity, found)| (quantity, found, index)))
            .collect();
        meanings.sort_by_key(|(quantity, found, _)| (*quantity as usize, found.rank));

        let (vendor, mut columns) = (Vendor::of(titles), Vec::new());
        for rivals in meanings.chunk_by(|a, b| a.0 == b.0) {
            let (quantity, Match { rank, unit }, index) = rivals[0];
            if let Some(tie) = rivals.get(1).filter(|second| second.1.rank == rank) {
                let ([first, second], name) =
                    ([index, tie.2].map(|index| quoted(&titles[index].name)), quantity.name());
                return Err(format!("{name} is ambiguous: it appears more than once, as {first} and {second}"));
            }
            columns.push(Column::new(quantity, (index, &titles[index]), unit, vendor, options)?);
        }
        let place = |key: &str| titles.iter().position(|title| title.key == key);
        let is_remark = |&index: &usize| REMARKS.iter().any(|part| titles[index].key.contains(part));
        let layout = Self {
            vendor,
            columns,
            width: titles.len(),
            club_columns: CLUBS.into_iter().filter_map(place).collect(),
            remark_columns: (0..titles.len()).filter(is_remark).collect(),
            condition_column: place("condition"),
            is_by_order: translation.is_some(),
        };
        layout.check_launch().map(|()| layout)
    }

    /// Simple monitors measure no direction or curve. But an offline shows that there are both, under some name.
    fn check_launch(&self) -> Result<(), String> {
        let has = |quantity| self.has(quantity);
        let spin: &[Quantity] = match (has(Backspin), self.has_curve() || has(Offline)) {
            _ if has(TotalSpin) && has(SpinAxis) => &[],
            (true, false) => &[],
            (false, false) => &[TotalSpin],
            _ if has(Backspin) || has(Sidespin) => &[Backspin, Sidespin],
            _ => &[TotalSpin, SpinAxis],
        };
        let needed = [BallSpeed, LaunchAngle].into_iter().chain(has(Offline).then_some(Direction));
        match needed.chain(spin.iter().copied()).find(|&quantity| !has(quantity)) {
            Some(missing) => {
                Err(format!("the header has no column for {0}; name it with --column {0}=HEADER", missing.name()))
            }
            None => Ok(()),
        }
    }

    pub fn column(&self, quantity: Quantity) -> Option<&Column> {
        self.columns.iter().find(|column| column.quantity == quantity)
    }

    pub fn has(&self, quantity: Quantity) -> bool {
        self.column(quantity).is_some()
    }

    pub fn has_curve(&self) -> bool {
        self.has(Sidespin) || self.has(SpinAxis)
    }

    /// Notes that a column's positive numbers point the other way.
    pub fn mirror(&mut self, quantity: Quantity) {
        for column in self.columns.iter_mut().filter(|column| column.quantity == quantity) {
            column.positive = column.positive.opposite();
        }
    }
}
