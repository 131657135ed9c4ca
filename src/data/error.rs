//! Errors that name their cause, and never allocate.

use std::fmt;

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An input is not allowed, or overflows.
    Invalid,
    /// A host's model failed, or returned something unusable.
    Callback,
    /// The world's physics does not have this ability.
    Unsupported,
    /// There was no memory for the request.
    OutOfMemory,
}

/// A failure. It displays as one line, such as `ballSpeedMph is nan; expected 0 to 500`.
///
/// Fields are named as the C interface spells them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Error {
    kind: ErrorKind,
    subject: &'static str,
    /// The place in the subject, if that is an array; or in the array whose item it is a field of.
    index: Index,
    /// 'x', 'y' or 'z', if the subject is a vector.
    axis: Option<u8>,
    complaint: Complaint,
}

/// A host's model could not answer. The code appears in the error's message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModelError(pub i32);

impl ModelError {
    /// What a field or terrain that we lend to a model returns when it fails.
    pub(crate) const NESTED: Self = Self(-3);
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Index {
    None,
    InSubject(u32),
    /// The subject is a field of this item of this array.
    InItem(Array, u32),
}

/// The arrays of structs that a host passes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Array {
    Objects,
    Shots,
    Keys,
    Clubs,
    FullSwings,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Complaint {
    OutsideRange {
        value: f32,
        low: f32,
        high: f32,
    },
    Unexpected {
        value: f64,
        expected: &'static str,
    },
    /// An id, which an `f64` could not hold.
    Unknown {
        id: u64,
        expected: &'static str,
    },
    Other(&'static str),
}

impl Error {
    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Reads "`subject` `complaint`".
    pub(crate) const fn new(kind: ErrorKind, subject: &'static str, complaint: &'static str) -> Self {
        Self { kind, subject, index: Index::None, axis: None, complaint: Complaint::Other(complaint) }
    }

    /// Reads "`subject` is `value`; expected `expected`".
    pub(crate) fn invalid(subject: &'static str, value: impl Into<f64>, expected: &'static str) -> Self {
        let complaint = Complaint::Unexpected { value: value.into(), expected };
        Self { kind: ErrorKind::Invalid, subject, index: Index::None, axis: None, complaint }
    }

    pub(crate) const OVERFLOW: Self =
        Self::new(ErrorKind::Invalid, "the ball's state", "overflowed; expected input of a physical size");

    pub(crate) fn at_index(self, index: u32) -> Self {
        Self { index: Index::InSubject(index), ..self }
    }

    /// The same complaint, about a field of an item of an array.
    pub(crate) fn in_item(self, array: Array, index: usize) -> Self {
        Self { index: Index::InItem(array, index as u32), ..self }
    }

    /// Reads "`subject` is `id`; expected `expected`".
    pub(crate) fn unknown(subject: &'static str, id: u64, expected: &'static str) -> Self {
        Self { complaint: Complaint::Unknown { id, expected }, ..Self::new(ErrorKind::Invalid, subject, "") }
    }

    pub(crate) fn from_host(subject: &'static str) -> impl Fn(ModelError) -> Self {
        move |error| Self::invalid(subject, error.0, "success from the callback").blaming_host()
    }

    /// The same complaint, about a value that a host's model returned.
    pub(crate) fn blaming_host(self) -> Self {
        Self { kind: ErrorKind::Callback, ..self }
    }
}

/// An empty vector with room for `count`, or an error in place of an abort.
pub(crate) fn reserve<T>(subject: &'static str, count: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    let no_room = Error::new(ErrorKind::OutOfMemory, subject, "does not fit: out of memory");
    items.try_reserve_exact(count).map_err(|_| no_room)?;
    Ok(items)
}

/// For many small allocations, which cannot fail softly: sees first that there is room for them all.
pub(crate) fn check_room(subject: &'static str, bytes: usize) -> Result<()> {
    reserve::<u8>(subject, bytes).map(|room| drop(std::hint::black_box(room)))
}

/// Accepts a value from `low` to `high`, ends included.
#[inline]
pub(crate) fn in_range(subject: &'static str, value: f32, low: f32, high: f32) -> Result<()> {
    if (low..=high).contains(&value) {
        return Ok(());
    }
    let complaint = Complaint::OutsideRange { value, low, high };
    Err(Error { kind: ErrorKind::Invalid, subject, index: Index::None, axis: None, complaint })
}

#[inline]
pub(crate) fn finite(subject: &'static str, value: f32) -> Result<()> {
    if value.is_finite() { Ok(()) } else { Err(Error::invalid(subject, value, "a finite number")) }
}

/// The realistic physics keeps positions within this many feet of the origin.
pub(crate) const FAR: f32 = 1e6;

/// A name, a value, and the least and greatest that the realistic physics accepts.
pub(crate) type Field<L = f32> = (&'static str, L, f32, f32);

/// The libgolf physics accept every finite value.
#[inline]
pub(crate) fn check_fields<const N: usize>(realistic: bool, fields: [Field; N]) -> Result<()> {
    fields.into_iter().try_for_each(
        |(name, value, low, high)| {
            if realistic { in_range(name, value, low, high) } else { finite(name, value) }
        },
    )
}

pub(crate) fn positive(subject: &'static str, value: f32) -> Result<()> {
    // Denormals are refused, so that flush-to-zero cannot change the answer.
    if value.is_normal() && value > 0.0 {
        Ok(())
    } else {
        Err(Error::invalid(subject, value, "a finite number above 0"))
    }
}

/// Applies `check` to each part of a vector, and names the part that fails.
#[inline]
pub(crate) fn each_axis(vector: crate::math::Vec3, check: impl Fn(f32) -> Result<()>) -> Result<()> {
    for (axis, value) in [(b'x', vector.x), (b'y', vector.y), (b'z', vector.z)] {
        check(value).map_err(|error| Error { axis: Some(axis), ..error })?;
    }
    Ok(())
}

#[inline]
pub(crate) fn finite_vector(subject: &'static str, vector: crate::math::Vec3) -> Result<()> {
    each_axis(vector, |value| finite(subject, value))
}

pub(crate) fn finite_rotation(rotation: crate::math::Quat) -> Result<()> {
    let names = ["rotation.x", "rotation.y", "rotation.z", "rotation.w"];
    names.into_iter().zip(<[f32; 4]>::from(rotation)).try_for_each(|(name, part)| finite(name, part))
}

/// A number as C would print it, and short.
struct Number(f64);

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (double, single) = (self.0, self.0 as f32);
        let plain = double == 0.0 || (1e-4..1e10).contains(&double.abs());
        match (f64::from(single) == double, plain) {
            _ if double.is_nan() => out.write_str("nan"),
            (true, true) => write!(out, "{single}"),
            (true, false) => write!(out, "{single:e}"),
            (false, true) => write!(out, "{double}"),
            (false, false) => write!(out, "{double:e}"),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.index {
            Index::None => out.write_str(self.subject)?,
            Index::InSubject(index) => write!(out, "{}[{index}]", self.subject)?,
            Index::InItem(array, index) => {
                write!(
                    out,
                    "{}[{index}].{}",
                    ["objects", "shots", "keys", "clubs", "fullSwings"][array as usize],
                    self.subject
                )?;
            }
        }
        if let Some(axis) = self.axis {
            write!(out, ".{}", char::from(axis))?;
        }
        match self.complaint {
            Complaint::OutsideRange { value, low, high } => {
                let [value, low, high] = [value, low, high].map(|number| Number(number.into()));
                write!(out, " is {value}; expected {low} to {high}")
            }
            Complaint::Unexpected { value, expected } => write!(out, " is {}; expected {expected}", Number(value)),
            Complaint::Unknown { id, expected } => write!(out, " is {id}; expected {expected}"),
            Complaint::Other(complaint) => write!(out, " {complaint}"),
        }
    }
}

impl std::error::Error for Error {}
