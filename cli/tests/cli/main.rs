//! The tool, run as a user runs it.

mod contradictions;
mod encodings;
mod fit;
mod fly;
mod refit;
mod spreadsheets;
mod support;
mod vendors;
