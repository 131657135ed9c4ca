//! Passes `cargo bench` on to the package in `benches/criterion`, which is apart so that `cargo test` need not build it.

use std::process::{Command, ExitCode};

fn main() -> std::io::Result<ExitCode> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, without that flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return Ok(ExitCode::SUCCESS);
    }
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/criterion/Cargo.toml");
    let status = Command::new(env!("CARGO"))
        .args(["bench", "--manifest-path", manifest, "--bench", "speed", "--"])
        .args(arguments.iter().filter(|&argument| argument != "--bench"))
        .status()?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
