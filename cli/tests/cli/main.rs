//! The tool, run as a user runs it.

mod fit;
mod fly;
mod spreadsheets;
mod support;
mod vendors;
