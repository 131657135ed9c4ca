//! What every call promises of its status and its output.

use std::ffi::CStr;

use super::abi::*;

/// Tells whether a call succeeded.
#[track_caller]
pub fn ok(status: i32) -> bool {
    // SAFETY: the line is never null, and ends in a zero.
    let line = unsafe { CStr::from_ptr(golf_last_error()) };
    assert!((UNREACHABLE..=NO_GROUND).contains(&status) && status != BUSY, "status {status}: {line:?}");
    assert!(status >= OK || !line.is_empty());
    status == OK
}

#[track_caller]
pub fn assert_finite(values: &[f32]) {
    assert!(values.iter().all(|value| value.is_finite()), "{values:?}");
}

/// Makes a call whose output must be finite after a success, and untouched otherwise.
#[track_caller]
pub fn output<const WORDS: usize, const FLOATS: usize>(
    call: impl FnOnce(*mut Record<WORDS, FLOATS>) -> i32,
) -> Result<Record<WORDS, FLOATS>, i32> {
    let mut out = Record::UNWRITTEN;
    let status = call(&mut out);
    checked(status, out)
}

#[track_caller]
fn checked<const WORDS: usize, const FLOATS: usize>(
    status: i32,
    out: Record<WORDS, FLOATS>,
) -> Result<Record<WORDS, FLOATS>, i32> {
    if ok(status) {
        assert_finite(&out.floats);
        return Ok(out);
    }
    assert_eq!(out, Record::UNWRITTEN, "a failed call wrote its output");
    Err(status)
}

/// Makes a search, whose outputs must be finite even if it misses, and untouched after an error.
#[track_caller]
pub fn best_attempt(search: impl FnOnce(*mut Launch, *mut f32) -> i32) -> Option<Launch> {
    let (mut out, mut miss) = ([f32::NAN; 8], f32::NAN);
    let status = search(&mut out, &mut miss);
    if ok(status) || status == UNREACHABLE {
        assert_finite(&out);
        assert_finite(&[miss]);
        return Some(out);
    }
    assert!(miss.is_nan() && out.iter().all(|value| value.is_nan()));
    None
}

#[track_caller]
pub fn assert_unit(rotation: &[f32]) {
    assert!((rotation.iter().map(|part| part * part).sum::<f32>() - 1.0).abs() < 1e-4, "{rotation:?}");
}

/// As [`output`], for an event, which starts with 64 bits and so needs more alignment than a record has.
#[track_caller]
pub fn next_event(call: impl FnOnce(*mut Event) -> i32) -> Result<Record<5, 19>, i32> {
    let mut event = Event(Record::UNWRITTEN);
    let status = call(&mut event);
    checked(status, event.0)
}
