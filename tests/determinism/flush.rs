//! The floating-point mode that game engines often set.

use std::arch::asm;
use std::hint::black_box;

/// MXCSR's flush-to-zero and denormals-are-zero.
#[cfg(target_arch = "x86_64")]
fn toggle() {
    let mut mode = 0u32;
    // SAFETY: it writes only `mode` and this thread's MXCSR. Rust assumes the default mode, but a host may call us in
    // this one, which is what the test is for.
    unsafe { asm!("stmxcsr [{0}]", "xor dword ptr [{0}], 0x8040", "ldmxcsr [{0}]", in(reg) &raw mut mode) };
}

/// FPCR's flush-to-zero.
#[cfg(target_arch = "aarch64")]
fn toggle() {
    // SAFETY: it writes only a scratch register and this thread's FPCR. Rust assumes the default mode, but a host may
    // call us in this one, which is what the test is for.
    unsafe { asm!("mrs {0}, fpcr", "eor {0}, {0}, #0x1000000", "msr fpcr, {0}", out(reg) _) };
}

fn is_flushing() -> bool {
    black_box(black_box(f32::MIN_POSITIVE) * black_box(0.5)).to_bits() == 0
}

pub fn to_zero_during(work: impl FnOnce()) {
    assert!(!is_flushing());
    toggle();
    assert!(is_flushing());
    work();
    assert!(is_flushing(), "the library changed the host's mode");
    toggle();
}
