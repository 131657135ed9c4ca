//! The processor's floating-point mode: its traps, its rounding, and whether it flushes tiny numbers to zero.
//!
//! Rust assumes the default mode, and our results are defined in it, but a host may call in any.

use std::hint::black_box;

/// Runs `work` in the default mode, and then puts the host's back. In the default mode it costs one read.
///
/// A host's callbacks run inside it, so that their bits do not depend on the mode either.
#[cfg_attr(native, inline(always))]
pub(super) fn in_default_mode<R>(mut work: impl FnOnce() -> R) -> R {
    let host = register::read();
    let differs = host & register::CONTROL != register::DEFAULT;
    if differs {
        register::write(register::DEFAULT);
    }
    // The compiler thinks that arithmetic ignores the mode, and may move it across a switch. It cannot start before
    // its inputs are known, or end after its result is used, so both pass through a barrier.
    black_box(&mut work);
    let result = black_box(work());
    if differs {
        register::write(host);
    }
    result
}

/// Whether [`in_default_mode`] would have nothing to do. Branch on this alone, and read the inputs only afterwards.
#[cfg_attr(native, inline(always))]
pub(super) fn is_default_mode() -> bool {
    let is_default = register::read() & register::CONTROL == register::DEFAULT;
    if is_default {
        // Without a barrier on this side of the branch, the compiler starts the arithmetic before it, where it may trap.
        black_box(());
    }
    is_default
}

/// MXCSR.
#[cfg(all(any(target_arch = "x86_64", target_arch = "x86"), target_feature = "sse2"))]
mod register {
    use std::arch::asm;
    use std::mem::MaybeUninit;

    /// All but the six flags that record exceptions.
    pub(super) const CONTROL: u32 = !0x3f;
    /// Every trap masked, rounding to nearest, and no flushing.
    pub(super) const DEFAULT: u32 = 0x1f80;

    #[cfg_attr(native, inline(always))]
    pub(super) fn read() -> u32 {
        let mut bits = MaybeUninit::<u32>::uninit();
        // SAFETY: the instruction writes those four bytes, and nothing else.
        unsafe {
            asm!("stmxcsr [{}]", in(reg) bits.as_mut_ptr(), options(nostack, preserves_flags));
            bits.assume_init()
        }
    }

    #[inline(always)]
    pub(super) fn write(bits: u32) {
        // SAFETY: it is the mode that Rust assumes, or the host's own on the way back to the host.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &raw const bits, options(nostack)) }
    }
}

/// FPCR.
#[cfg(target_arch = "aarch64")]
mod register {
    use std::arch::asm;

    /// The flags that record exceptions are in another register.
    pub(super) const CONTROL: u64 = !0;
    pub(super) const DEFAULT: u64 = 0;

    #[cfg_attr(native, inline(always))]
    pub(super) fn read() -> u64 {
        let bits;
        // SAFETY: it only reads the register.
        unsafe { asm!("mrs {}, fpcr", out(reg) bits, options(nostack, preserves_flags)) };
        bits
    }

    #[inline(always)]
    pub(super) fn write(bits: u64) {
        // SAFETY: it is the mode that Rust assumes, or the host's own on the way back to the host.
        unsafe { asm!("msr fpcr, {}", in(reg) bits, options(nostack)) }
    }
}

/// WebAssembly has one mode. On any other processor, the host must call in the default.
#[cfg(not(any(
    all(any(target_arch = "x86_64", target_arch = "x86"), target_feature = "sse2"),
    target_arch = "aarch64"
)))]
mod register {
    pub(super) const CONTROL: u32 = !0;
    pub(super) const DEFAULT: u32 = 0;

    pub(super) fn read() -> u32 {
        DEFAULT
    }

    pub(super) fn write(_: u32) {}
}
