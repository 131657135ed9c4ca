//! The command line: play a shot, read launch monitors' exports, or fit the physics to them.

mod choices;
mod files;
mod fit;
mod fly;
mod plot;
mod read;
mod reader;
mod refit;

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

type Failure = Box<dyn Error>;

/// Plays golf shots, reads launch monitors' exports, and fits the physics to them.
#[derive(Parser)]
#[command(name = "golf-cli", bin_name = "golf-cli", version)]
enum Command {
    /// Play a launch or a club's swing, and print its figures.
    Fly(fly::Arguments),
    /// Print launch monitors' exports as one CSV, in this library's units and signs.
    Read(files::Files),
    /// Fit the physics to exports. Print the errors before and after, and the C calls that apply the result.
    Fit(fit::Arguments),
    /// For maintainers: score the built-in flight laws and fairways on exports, and fit their constants anew.
    Refit(files::Files),
}

fn run(command: Command) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    match command {
        Command::Fly(arguments) => fly::run(&arguments, &mut out)?,
        Command::Read(files) => read::run(&files, &mut out)?,
        Command::Fit(arguments) => fit::run(&arguments, &mut out)?,
        Command::Refit(files) => refit::run(&files, &mut out)?,
    }
    Ok(out.flush()?)
}

/// Writes to standard error. Unlike `eprint!`, it does not panic if nobody is reading.
fn report(text: impl std::fmt::Display) {
    let _ = io::stderr().write_all(text.to_string().as_bytes());
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has seen enough, as in `golf-cli read shots.csv | head`.
        Err(error)
            if error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            report(format_args!("error: {error}\n"));
            ExitCode::FAILURE
        }
    }
}
