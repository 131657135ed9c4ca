//! The number in a cell, with what is written around it: `-1,5`, `R2.5`, `13.8 L`, `5,619` or `422 R rpm`.

use super::units::key;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub fn name(self) -> &'static str {
        if self == Self::Left { "left" } else { "right" }
    }

    pub fn opposite(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }

    pub fn named(word: &str) -> Option<Self> {
        let is = |names: [&str; 2]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
        if is(["l", "left"]) { Some(Self::Left) } else { is(["r", "right"]).then_some(Self::Right) }
    }
}

/// What a cell says. Its number stays text, since the file as a whole decides what a comma in it means.
#[derive(Debug, Default)]
pub struct Cell<'a> {
    negative: bool,
    /// Digits, with any decimal and grouping marks.
    digits: &'a str,
    /// Such as `e-05`.
    exponent: &'a str,
    pub side: Option<Side>,
    /// `T`, for a spin.
    pub topspin: bool,
    /// The [`key`] of the other words, which should be a unit.
    pub unit: String,
}

const MINUS_SIGNS: [char; 8] = ['-', '−', '‐', '‑', '‒', '–', '—', '﹣'];
/// The marks that may stand beside a number and leave it as it is. Any other might be a garbled minus sign.
/// `Â` comes before `°` or a hard space in UTF-8 that a spreadsheet has opened as Windows-1252.
const HARMLESS: &str = "+°º˚%/[]Â";

fn is_letter(mark: char) -> bool {
    mark.is_ascii_alphabetic() || "℃℉".contains(mark)
}

fn is_understood(mark: char) -> bool {
    is_letter(mark) || mark.is_whitespace() || MINUS_SIGNS.contains(&mark) || HARMLESS.contains(mark)
}

/// Text from a file, made safe and short for a message.
pub fn quoted(text: &str) -> String {
    let short = &text[..text.floor_char_boundary(60)];
    format!("{short:?}{}", if short.len() < text.len() { "..." } else { "" })
}

/// Without the padding and quoting that spreadsheets add.
pub fn trimmed(text: &str) -> &str {
    let text = text.trim();
    let text = text.strip_prefix("=\"").unwrap_or(text);
    text.trim_matches(|mark: char| mark.is_whitespace() || matches!(mark, '"' | '\'' | '\u{feff}' | '\u{200b}'))
}

/// Whether a cell says that nothing was measured.
pub fn is_blank(text: &str) -> bool {
    let text = trimmed(text).trim_matches(MINUS_SIGNS);
    ["", "n/a", "#n/a", "na", "nan", "null", "none"].iter().any(|blank| text.eq_ignore_ascii_case(blank))
}

/// Whether the marks split a whole number into thousands.
fn is_grouped(whole: &str) -> bool {
    let mut groups = whole.split(|mark: char| !mark.is_ascii_digit());
    let first = groups.next().unwrap_or_default();
    (1..=3).contains(&first.len()) && !first.starts_with('0') && groups.all(|group| group.len() == 3)
}

impl<'a> Cell<'a> {
    /// `None` if it holds no number, more than one, or a mark that is not understood.
    pub fn parse(text: &'a str) -> Option<Self> {
        let text = trimmed(text);
        let bracketed = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
        let text = bracketed.unwrap_or(text);
        let (before, rest) = text.split_at(text.find(|mark: char| mark.is_ascii_digit() || ".,".contains(mark))?);
        let is_inner = |mark: char| mark.is_ascii_digit() || mark.is_whitespace() || ".,'’".contains(mark);
        let (digits, rest) = rest.split_at(rest.find(|mark| !is_inner(mark)).unwrap_or(rest.len()));
        let (exponent, after) =
            rest.split_at(rest.rfind(|mark: char| mark.is_ascii_digit()).map_or(0, |last| last + 1));
        if !exponent.is_empty() && exponent.strip_prefix(['e', 'E'])?.parse::<i16>().is_err() {
            return None;
        }
        // Only after the number are these sure to belong to a unit, as in `12 (yds.)`.
        if !before.chars().chain(after.chars().filter(|mark| !"().".contains(*mark))).all(is_understood) {
            return None;
        }

        let minuses = before.matches(MINUS_SIGNS).count() + after.matches(MINUS_SIGNS).count();
        let minuses = minuses + usize::from(bracketed.is_some());
        let mut cell = Self { negative: minuses == 1, digits: digits.trim_end(), exponent, ..Self::default() };
        let words = [before, after].into_iter().flat_map(|text| text.split(|mark| !is_letter(mark)));
        for word in words.filter(|word| !word.is_empty()) {
            match Side::named(word) {
                Some(side) if cell.side.is_none() => cell.side = Some(side),
                _ if word.eq_ignore_ascii_case("t") => cell.topspin = true,
                _ => cell.unit += &key(word),
            }
        }
        let signs = minuses + usize::from(cell.side.is_some()) + usize::from(cell.topspin);
        (signs <= 1).then_some(cell)
    }

    /// The last point or comma, unless it is repeated and so can only group thousands.
    pub fn last_mark(&self) -> Option<char> {
        let mark = self.digits.chars().rfind(|mark| ".,".contains(*mark))?;
        (self.digits.matches(mark).count() == 1).then_some(mark)
    }

    /// Whether its only mark may be either a decimal or a grouping one, as in 5,619.
    pub fn is_ambiguous(&self) -> bool {
        let marks = self.digits.chars().filter(|mark| !mark.is_ascii_digit()).count();
        marks == 1 && self.last_mark().is_some() && self.exponent.is_empty() && is_grouped(self.digits)
    }

    /// With its minus sign but not its side. Every mark but `decimal` has to group thousands.
    pub fn value(&self, decimal: Option<char>) -> Option<f64> {
        let (whole, fraction) = decimal.and_then(|mark| self.digits.split_once(mark)).unwrap_or((self.digits, ""));
        let is_plain = whole.bytes().all(|digit| digit.is_ascii_digit());
        let size: f64 = if is_plain && decimal != Some(',') && self.exponent.is_empty() {
            self.digits.parse().ok()?
        } else if is_plain || is_grouped(whole) {
            let whole: String = whole.chars().filter(char::is_ascii_digit).collect();
            [&whole, ".", fraction, self.exponent].concat().parse().ok()?
        } else {
            return None;
        };
        Some(if self.negative { -size } else { size })
    }
}
