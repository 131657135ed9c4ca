//! `golf.hpp`, from the hosts in `tests/cpp/golf_hpp` and from its manual. `CXX=clang++` picks another compiler.

mod host;

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::Path;

const AS_IN_UNREAL: [&str; 2] = ["-fno-exceptions", "-fno-rtti"];

/// What `golf.h` has and the header leaves out, by how each name begins.
const LEFT_OUT: [&str; 7] = [
    // `libgolf.hpp` has what only the libgolf physics use.
    "golf_libgolf_",
    "golf_phase_",
    "GOLF_PHASE_",
    // The header converts inline, and `frames.cpp` compares it with these.
    "golf_frame_",
    "GOLF_FRAME_",
    "GOLF_VECTOR_",
    // It ends a range.
    "GOLF_NO_EVENT",
];
/// The same, by whole names: more for libgolf, and two whose longer forms are called.
const LEFT_OUT_EXACTLY: [&str; 6] = [
    "golf_world_set_integrator",
    "golf_world_clear_integrator",
    "golf_launch_state",
    "golf_aim",
    "golf_strike",
    "GOLF_H",
];

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(host::ROOT).join(path)).unwrap()
}

/// Unoptimised, since these hosts take far longer to compile than to run.
fn run(source: &str, flags: &[&str]) -> String {
    host::succeed(&mut host::build(source, &[&["-O0", "-Itests/cpp/golf_hpp"], flags].concat()))
}

#[test]
fn each_frame_agrees_with_the_c_interface() {
    assert!(run("tests/cpp/golf_hpp/frames.cpp", &[]).ends_with(" checks, 0 failed\n"));
}

#[test]
fn owners_ranges_and_errors_behave() {
    assert!(run("tests/cpp/golf_hpp/behaviour.cpp", &[]).ends_with(" checks, 0 failed\n"));
}

#[test]
fn it_reports_errors_in_an_engine_without_exceptions() {
    let strict = ["-Wpedantic", "-Wshadow", "-Wconversion", "-Wold-style-cast", "-Wundef"];
    let output = run("tests/cpp/golf_hpp/unreal.cpp", &[&AS_IN_UNREAL[..], &strict].concat());
    assert_eq!(output, "first: 0\ngravity is -\nballSpeedMph\nshot is null\nfirst: -2\nfirst: 0\nshot is null\n");
}

/// Outside comments.
fn names_in(source: &str) -> impl Iterator<Item = &str> {
    let code = source.lines().filter_map(|line| line.split("//").next());
    code.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_'))
}

#[test]
fn it_covers_every_function_and_constant() {
    let parts = fs::read_dir(Path::new(host::ROOT).join("include/golf")).unwrap().map(|entry| entry.unwrap().path());
    let header: String = parts.map(read).chain([read("include/golf.hpp")]).collect();
    let (c, used) = (read("include/golf.h"), names_in(&header).collect::<BTreeSet<_>>());
    let declared: BTreeSet<&str> =
        names_in(&c).filter(|name| name.starts_with("golf_") || name.starts_with("GOLF_")).collect();
    let is_left_out = |name: &str| LEFT_OUT_EXACTLY.contains(&name) || LEFT_OUT.iter().any(|it| name.starts_with(it));
    let wrong: Vec<_> = declared.iter().filter(|name| used.contains(*name) == is_left_out(name)).collect();
    assert!(declared.len() > 150 && wrong.is_empty(), "wrap these, or list them as left out: {wrong:?}");
}

/// A page's C++ snippets, each with the number of its first line.
fn snippets(page: &str) -> Vec<(usize, String)> {
    let (text, mut found) = (read(page), Vec::new());
    let mut lines = (2..).zip(text.lines());
    while let Some((number, _)) = lines.find(|(_, line)| *line == "```cpp") {
        let code = lines.by_ref().map(|(_, line)| line).take_while(|line| *line != "```");
        found.push((number, code.flat_map(|line| [line, "\n"]).collect()));
    }
    found
}

fn run_text(name: &str, source: &str, flags: &[&str]) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, source).unwrap();
    run(path.to_str().unwrap(), flags)
}

#[test]
fn the_first_examples_play_a_shot() {
    let all = ["docs/cpp.md", "README.md"].into_iter().flat_map(snippets).map(|(_, code)| code);
    let programs: BTreeSet<String> = all.filter(|code| code.contains("int main")).collect();
    assert!(!programs.is_empty());
    assert!(snippets("README.md").iter().all(|(_, code)| programs.contains(code)), "each must be a whole program");
    for program in programs {
        let output = run_text("first_example.cpp", &program, &[]);
        assert!(output.starts_with("bounce at 1") && output.lines().last().unwrap().starts_with("carry 1"), "{output}");
    }
}

/// The manual's other snippets run in order in one function, each within the scope of those before it.
#[test]
fn the_manual_runs_with_and_without_exceptions() {
    for (flags, other_way) in [(&[][..], "takeError"), (&AS_IN_UNREAL[..], "catch")] {
        let (mut definitions, mut body, mut depth) = (String::new(), String::new(), 0);
        for (line, code) in snippets("docs/cpp.md") {
            if code.starts_with("struct ") {
                write!(definitions, "#line {line} \"docs/cpp.md\"\n{code}").unwrap();
            } else if !code.contains("int main") && !code.contains(other_way) {
                write!(body, "{{\n#line {line} \"docs/cpp.md\"\n{code}").unwrap();
                depth += 1;
            }
        }
        let source = format!("#include \"game.hpp\"\n{definitions}int main() {{\n{body}{}}}\n", "}".repeat(depth));
        let output = run_text("manual.cpp", &source, flags);
        for done in ["ball 0 ends", "ball 1 ends", "the advice lands at the flag", "log 1: gravity is -"] {
            assert!(output.contains(done), "{done}: {output}");
        }
        assert_eq!(output.matches("log ").count(), 1, "{output}");
    }
}
