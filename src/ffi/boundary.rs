//! What every export goes through: statuses, the last error, and the guard.

use std::cell::Cell;
use std::ffi::c_char;
use std::fmt::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::float_mode::in_default_mode;
use crate::{Error, ErrorKind};

/// `GOLF_OK`, an answer above 0, or an error below 0. A call that fails changes nothing, unless its comment says so.
pub type GolfStatus = i32;

pub const GOLF_OK: GolfStatus = 0;
/// No event is waiting.
pub const GOLF_NO_EVENT: GolfStatus = 1;
/// There is no ground at this point.
pub const GOLF_NO_GROUND: GolfStatus = 2;
/// A pointer is null.
pub const GOLF_ERROR_NULL: GolfStatus = -1;
/// A value is not allowed, or overflows.
pub const GOLF_ERROR_INVALID: GolfStatus = -2;
/// A callback failed, or returned something unusable.
pub const GOLF_ERROR_CALLBACK: GolfStatus = -3;
/// A callback called a shot or play that is in use or a world that is being freed, or tried to change a world in use.
pub const GOLF_ERROR_BUSY: GolfStatus = -4;
/// The world's physics does not have this ability.
pub const GOLF_ERROR_UNSUPPORTED: GolfStatus = -5;
/// No launch was found that reaches the target.
pub const GOLF_ERROR_UNREACHABLE: GolfStatus = -6;
/// Out of memory, or a fault in the library.
pub const GOLF_ERROR_INTERNAL: GolfStatus = -7;

/// Goes up with each release that adds to this header.
pub const GOLF_API_VERSION: u32 = 3;

/// The library's `GOLF_API_VERSION`. A host needs it to be at least its header's.
#[unsafe(no_mangle)]
pub extern "C" fn golf_version() -> u32 {
    GOLF_API_VERSION
}

/// One line about this thread's last failure, or "". It is never null, and holds until the thread's next failure.
#[unsafe(no_mangle)]
pub extern "C" fn golf_last_error() -> *const c_char {
    LAST_ERROR.with(|line| line.as_ptr().cast())
}

const LINE_BYTES: usize = 256;

// It has no destructor, which would keep `dlclose` from unloading the library.
thread_local! {
    static LAST_ERROR: Cell<[u8; LINE_BYTES]> = const { Cell::new([0; LINE_BYTES]) };
}

/// A status other than `GOLF_OK`, whose message has been stored if it needs one.
pub(super) struct Refusal(pub GolfStatus);

pub(super) type Outcome<T = ()> = Result<T, Refusal>;

struct Line {
    bytes: [u8; LINE_BYTES],
    length: usize,
}

impl Write for Line {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let fitting = text.len().min(LINE_BYTES - 1 - self.length);
        self.bytes[self.length..][..fitting].copy_from_slice(&text.as_bytes()[..fitting]);
        self.length += fitting;
        Ok(())
    }
}

#[cold]
pub(super) fn refuse(status: GolfStatus, message: fmt::Arguments<'_>) -> Refusal {
    let mut line = Line { bytes: [0; LINE_BYTES], length: 0 };
    // Writing to a line cannot fail.
    let _ = line.write_fmt(message);
    LAST_ERROR.set(line.bytes);
    Refusal(status)
}

pub(super) fn status_of(error: &Error) -> GolfStatus {
    match error.kind() {
        ErrorKind::Invalid => GOLF_ERROR_INVALID,
        ErrorKind::Callback => GOLF_ERROR_CALLBACK,
        ErrorKind::Unsupported => GOLF_ERROR_UNSUPPORTED,
        ErrorKind::OutOfMemory => GOLF_ERROR_INTERNAL,
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        refuse(status_of(&error), format_args!("{error}"))
    }
}

/// Runs an export's body in the default floating-point mode, and so that no panic crosses into C.
#[inline]
pub(super) fn guard(body: impl FnOnce() -> Outcome) -> GolfStatus {
    in_default_mode(|| match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => GOLF_OK,
        Ok(Err(Refusal(status))) => status,
        Err(_) => refuse(GOLF_ERROR_INTERNAL, format_args!("a fault inside the library; please report it")).0,
    })
}

pub(super) fn null(name: &str) -> Refusal {
    refuse(GOLF_ERROR_NULL, format_args!("{name} is null"))
}
