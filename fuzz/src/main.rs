//! Fuzzes the C interface. See `fuzz/README.md`.
#![no_main]

mod driver;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    driver::run(input);
});
