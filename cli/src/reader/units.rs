//! The units that exports use.

/// What a unit measures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dimension {
    Speed,
    Length,
    Angle,
    Spin,
    Time,
    Temperature,
    Pressure,
    Humidity,
}

#[derive(Debug, PartialEq)]
pub struct Unit {
    pub name: &'static str,
    pub dimension: Dimension,
    /// As [`key`] leaves them.
    spellings: &'static [&'static str],
    /// A value times `factor`, plus `offset`, is in the dimension's first unit.
    factor: f64,
    offset: f64,
}

const fn unit(name: &'static str, dimension: Dimension, factor: f64, spellings: &'static [&'static str]) -> Unit {
    Unit { name, dimension, spellings, factor, offset: 0.0 }
}

pub const MPH: Unit = unit("mph", Dimension::Speed, 1.0, &["mph"]);
pub const FEET: Unit = unit("ft", Dimension::Length, 1.0, &["ft", "feet", "foot"]);
pub const YARDS: Unit = unit("yd", Dimension::Length, 3.0, &["yd", "yds", "yard", "yards"]);
pub const DEGREES: Unit = unit("deg", Dimension::Angle, 1.0, &["deg", "degree", "degrees", "grad"]);
pub const RPM: Unit = unit("rpm", Dimension::Spin, 1.0, &["rpm", "umin"]);
pub const SECONDS: Unit = unit("s", Dimension::Time, 1.0, &["s", "sec", "secs", "seconds", "sek"]);
pub const FAHRENHEIT: Unit = unit("°F", Dimension::Temperature, 1.0, &["f", "degf", "fahrenheit"]);
pub const INCHES_OF_MERCURY: Unit = unit("inHg", Dimension::Pressure, 1.0, &["inhg"]);
pub const PERCENT: Unit = unit("%", Dimension::Humidity, 1.0, &["pct", "percent"]);
pub const KILOPASCALS: Unit = unit("kPa", Dimension::Pressure, 1.0 / 3.386_39, &["kpa"]);

static ALL: [Unit; 17] = [
    MPH,
    unit("km/h", Dimension::Speed, 1.0 / 1.609_344, &["kmh", "kph", "kmph", "kmu", "kmt"]),
    unit("m/s", Dimension::Speed, 1.0 / 0.447_04, &["ms", "mps"]),
    unit("ft/s", Dimension::Speed, 15.0 / 22.0, &["fts", "fps"]),
    FEET,
    YARDS,
    unit("m", Dimension::Length, 1.0 / 0.3048, &["m", "meter", "meters", "metre", "metres"]),
    DEGREES,
    unit("rad", Dimension::Angle, 180.0 / std::f64::consts::PI, &["rad", "radians"]),
    RPM,
    SECONDS,
    FAHRENHEIT,
    Unit { offset: 32.0, ..unit("°C", Dimension::Temperature, 1.8, &["c", "degc", "celsius"]) },
    INCHES_OF_MERCURY,
    KILOPASCALS,
    unit("hPa", Dimension::Pressure, 1.0 / 33.8639, &["hpa", "mbar", "mb"]),
    PERCENT,
];

/// The ASCII of a full-width letter, digit or sign, as East Asian keyboards type them. Any other mark stays.
pub fn narrow(mark: char) -> char {
    if ('！'..='～').contains(&mark) { char::from((mark as u32 - '！' as u32) as u8 + b'!') } else { mark }
}

/// A name as it is compared: its letters and digits, in lower case. Latin-1's accented letters are dropped, since
/// they are the ones that a file may have had garbled.
pub fn key(text: &str) -> String {
    let kept = text.chars().map(narrow).filter_map(|mark| match mark {
        '℃' => Some('c'),
        '℉' => Some('f'),
        '\u{80}'..='ÿ' => None,
        _ => mark.is_alphanumeric().then_some(mark),
    });
    kept.flat_map(char::to_lowercase).collect()
}

impl Unit {
    /// Whether any unit has this [`key`].
    pub fn is_known(key: &str) -> bool {
        ALL.iter().any(|unit| unit.spellings.contains(&key))
    }

    /// The unit of the same dimension that has this [`key`].
    pub fn alternative(&self, key: &str) -> Option<&'static Self> {
        ALL.iter().find(|unit| unit.dimension == self.dimension && unit.spellings.contains(&key))
    }

    /// The names of the units of the same dimension, for a message.
    pub fn alternatives(&self) -> String {
        let names: Vec<&str> =
            ALL.iter().filter(|unit| unit.dimension == self.dimension).map(|unit| unit.name).collect();
        names.join(" or ")
    }

    pub fn convert(&self, value: f64, into: &Self) -> f64 {
        (value * self.factor + (self.offset - into.offset)) / into.factor
    }
}
