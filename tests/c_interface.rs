//! The C interface, from C programs that link the shared library. Each one in `tests/c` says what it checks.

mod host;

use std::collections::BTreeSet;
use std::process::Command;

use host::succeed;

macro_rules! programs {
    ($($name:ident),+) => {$(
        #[test]
        fn $name() {
            host::run(concat!("tests/c/", stringify!($name), ".c"));
        }
    )+};
}
programs!(conformance, laws, layout, arguments, ranges, errors, callbacks, ownership, reentry);
programs!(same_bits, events, height_maps, frames, aim);
programs!(objects, course_arguments, trace, swing, float_modes);
programs!(edits, plays, live_arguments);

#[test]
fn fibers() {
    // AddressSanitizer would have to be told of each switch of stacks.
    succeed(&mut host::build("tests/c/fibers.c", &["-fno-sanitize=all"]));
}

#[test]
fn memory() {
    // It replaces malloc and limits the address space, and AddressSanitizer allows neither.
    succeed(&mut host::build("tests/c/memory.c", &["-fno-sanitize=all"]));
}

#[test]
fn live_memory() {
    // It replaces malloc, which AddressSanitizer does not allow.
    succeed(&mut host::build("tests/c/live_memory.c", &["-fno-sanitize=all"]));
}

#[test]
fn the_header_is_strict_c99_and_cpp() {
    for (language, standard) in [("c", "-std=c99"), ("c++", "-std=c++11"), ("c++", "-std=c++20")] {
        let flags = [standard, "-pedantic-errors", "-fsyntax-only", "-x", language, "include/golf.h"];
        succeed(host::compiler(language == "c++").args(flags));
    }
}

fn inspect_library(tool: &str, flags: &[&str]) -> String {
    succeed(Command::new(tool).args(flags).arg(host::library_dir().join("libgolf.so")))
}

fn declared_functions() -> BTreeSet<&'static str> {
    include_str!("../include/golf.h")
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .filter_map(|line| line.split_once('(')?.0.rsplit([' ', '*']).next())
        .filter(|name| name.starts_with("golf_"))
        .collect()
}

/// The tests of floating-point modes and of the stack are only as complete as the tour.
#[test]
fn the_tour_calls_every_function() {
    let mut missing = declared_functions();
    missing.retain(|name| !include_str!("c/tour.h").contains(&format!("{name}(")));
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn the_exports_are_the_headers_functions() {
    let declared = declared_functions();
    let symbols = inspect_library("nm", &["--dynamic", "--defined-only"]);
    let exported: BTreeSet<&str> = symbols.lines().filter_map(|line| line.rsplit(' ').next()).collect();
    assert!(declared.contains("golf_simulate"));
    assert_eq!(exported, declared);
}

#[test]
fn the_soname_has_a_version() {
    assert!(inspect_library("readelf", &["--dynamic"]).contains("[libgolf.so.1]"));
}

fn example(name: &str) -> String {
    host::run(&format!("examples-c/{name}.c"))
}

fn numbers(line: &str) -> Vec<f64> {
    line.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn the_custom_bounce_example_lands_where_libgolfs_does() {
    assert_eq!(example("custom_bounce_model"), "Landing: 0.0 280.3 0.0 yards\n");
}

#[test]
fn the_bouncing_ball_example_follows_the_closed_form() {
    let output = example("bouncing_ball");
    let mut peak = 2.0;
    assert_eq!(output.lines().count(), 9);
    for line in output.lines().skip(1) {
        peak *= 0.8 * 0.8;
        let [_, formula, realistic, libgolf] = numbers(line)[..] else { panic!("{line}") };
        assert!((formula - peak).abs() < 1e-5 && (realistic / peak - 1.0).abs() < 1e-4, "{line}");
        // Lifting the ball out of the ground gives it energy.
        assert!(libgolf > peak, "{line}");
    }
}

#[test]
fn the_frame_loop_example_tells_a_shot_in_order() {
    let output = example("frame_loop");
    let (story, totals) = output.trim_end().rsplit_once('\n').unwrap();
    assert!(story.lines().map(|line| numbers(line)[0]).is_sorted(), "{output}");
    assert!(["ball", "apex", "bounce", "roll", "end"].map(|word| story.find(word).unwrap()).is_sorted(), "{output}");
    let [_, x, y, _] = numbers(story.lines().last().unwrap())[..] else { panic!("{output}") };
    assert!(((x * x + y * y).sqrt() / 3.0 - numbers(totals)[1]).abs() < 0.1, "{output}");
}

#[test]
fn the_terrain_example_finds_each_lie() {
    let output = example("custom_terrain");
    let lies: Vec<&str> = output.lines().filter_map(|line| line.rsplit(", ").next()).collect();
    assert_eq!(lies, ["fairway", "rough", "off the map"]);
}

#[test]
fn the_batch_example_plays_plausible_drives() {
    let output = example("batch");
    let [count, average, share, _] = numbers(&output)[..] else { panic!("{output}") };
    assert!(count == 10_000.0 && (240.0..320.0).contains(&average) && (20.0..90.0).contains(&share), "{output}");
}

#[test]
fn the_mini_golf_example_ends_at_the_bottom_of_the_cup() {
    let mut program = host::build("examples-c/mini_golf.c", &[]);
    let output = succeed(program.arg("examples-c/mini_golf.obj"));
    let [stroke, "Holed"] = output.lines().collect::<Vec<_>>()[..] else { panic!("{output}") };
    let [_, _, x, y, z] = numbers(stroke)[..] else { panic!("{output}") };
    // The file's green is 0.3 ft high, and the Rules' cup is 4.25 in wide and 4 in deep.
    assert!(libm::hypot(x - 0.7, y - 13.0) < 2.125 / 12.0 && (z - (0.3 - 4.0 / 12.0)).abs() < 0.01, "{output}");
}

#[test]
fn in_the_party_hole_balls_meet_and_all_get_through_the_door() {
    let output = example("party_hole");
    assert!(output.contains("meet") && output.matches("opens the door").count() == 1, "{output}");
    assert!(output.split_once("opens the door").unwrap().1.matches("is holed").count() == 4, "{output}");
}
