//! The C in the README and the docs compiles, and the recipes do what they say.

#[path = "../host/mod.rs"]
mod host;

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

/// A snippet shows a call, and need not use what it gets.
const UNUSED_IS_FINE: [&str; 2] = ["-Wno-unused", "-Wno-unused-parameter"];

/// A page's C as one source file. Definitions stay at file scope, and each snippet's statements get a function;
/// `run_snippets` calls them in order.
fn source_of(page: &Path) -> String {
    let mut source = format!("#include \"{}/tests/docs/game.h\"\n", host::ROOT);
    let (mut statements, mut in_definition) = (None::<String>, false);
    let mut calls = String::new();
    for (number, line) in (1..).zip(fs::read_to_string(page).unwrap().lines()) {
        match (line, &mut statements) {
            ("```c", _) => statements = Some(String::new()),
            ("```", Some(body)) => {
                writeln!(source, "static void snippet_{number}(void) {{\n{body}}}").unwrap();
                writeln!(calls, "snippet_{number}();").unwrap();
                statements = None;
            }
            (_, Some(body)) => {
                in_definition |=
                    ["#", "static ", "typedef ", "enum ", "int main"].iter().any(|it| line.starts_with(it));
                writeln!(if in_definition { &mut source } else { body }, "#line {number} {page:?}\n{line}").unwrap();
                let code = line.split("//").next().unwrap().trim_end();
                in_definition &= code.starts_with(' ') || !(code.starts_with('#') || code.ends_with([';', '}']));
            }
            (_, None) => {}
        }
    }
    assert!(statements.is_none(), "{page:?} ends inside a snippet");
    source + &format!("static void run_snippets(void) {{\n{calls}}}\n")
}

fn write_source(page: &Path, name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, source_of(page)).unwrap();
    path
}

#[test]
fn every_c_snippet_compiles() {
    let root = Path::new(host::ROOT);
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let sources: Vec<PathBuf> = (pages.chain([root.join("README.md")]))
        .filter(|page| fs::read_to_string(page).is_ok_and(|text| text.lines().any(|line| line == "```c")))
        .map(|page| write_source(&page, &format!("snippets-{}.c", page.file_stem().unwrap().display())))
        .collect();
    assert!(sources.len() >= 3);
    host::succeed(host::compiler(false).args(UNUSED_IS_FINE).arg("-fsyntax-only").args(sources));
}

/// Runs a program of tests/docs, with a page's C included ahead of it.
fn run_with(page: &str, program: &str) {
    let recipes = write_source(&Path::new(host::ROOT).join(page), &program.replace(".c", ".h"));
    let flags = [&UNUSED_IS_FINE[..], &["-include", recipes.to_str().unwrap()]].concat();
    host::succeed(&mut host::build(&format!("tests/docs/{program}"), &flags));
}

#[test]
fn the_recipes_for_a_round_work() {
    run_with("docs/gameplay.md", "recipes.c");
}

#[test]
fn the_recipes_for_a_play_work() {
    run_with("docs/gameplay.md", "live_recipes.c");
}

#[test]
fn the_wet_bounce_runs_less_far() {
    run_with("docs/custom-models.md", "models.c");
}
