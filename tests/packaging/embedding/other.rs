//! Another Rust static library, with its own copy of the allocator and of unwinding.

#[unsafe(no_mangle)]
extern "C" fn other_catches_a_panic() -> i32 {
    std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(1))).is_err().into()
}
