//! libgolf's C++ interface, from C++ hosts in `tests/cpp`. `CXX=clang++` picks another compiler.

mod host;

/// The headers that libgolf's hosts include.
const HEADERS: [&str; 23] = [
    "libgolf.hpp",
    "AerodynamicModel.hpp",
    "BallProperties.hpp",
    "BallState.hpp",
    "BounceModel.hpp",
    "CalibratedAerodynamicModel.hpp",
    "DefaultAerodynamicModel.hpp",
    "DefaultBounceModel.hpp",
    "DefaultIntegrator.hpp",
    "DefaultRollModel.hpp",
    "FlightPhase.hpp",
    "FlightSimulator.hpp",
    "Integrator.hpp",
    "RollModel.hpp",
    "ShotPhysicsContext.hpp",
    "atmospheric_data.hpp",
    "ground_physics.hpp",
    "ground_surface.hpp",
    "launch_data.hpp",
    "math_utils.hpp",
    "physics_constants.hpp",
    "terrain_interface.hpp",
    "version.hpp",
];

/// Unoptimised, since these hosts take far longer to compile than to run.
fn build(name: &str, flags: &[&str]) -> std::process::Command {
    host::build(&format!("tests/cpp/{name}.cpp"), &[&["-O0"], flags].concat())
}

fn passes(command: &mut std::process::Command) {
    let report = host::succeed(command);
    assert!(report.ends_with(" checks, 0 failed\n"), "{report}");
}

#[test]
fn gives_the_recorded_outputs() {
    passes(&mut build("tables", &[]));
}

#[test]
fn has_every_name_of_libgolf() {
    passes(&mut build("names", &[]));
}

#[test]
fn simulator_keeps_its_contract() {
    passes(&mut build("simulator", &[]));
}

#[test]
fn phases_can_be_driven_by_hand() {
    passes(&mut build("phases", &[]));
}

#[test]
fn macro_gives_libgolf_4_7() {
    passes(&mut build("libgolf_4_7", &["-DGOLF_LIBGOLF_4_7"]));
}

#[test]
fn simulator_can_opt_in_to_the_realistic_physics() {
    passes(&mut build("realistic", &[]));
}

#[test]
fn works_without_exceptions_or_rtti() {
    let mut command = build("engine_flags", &["-O2", "-fno-exceptions", "-fno-rtti"]);
    passes(&mut command);

    // Any core dump goes outside the source tree.
    let mistake = command.arg("mistake").current_dir(env!("CARGO_TARGET_TMPDIR")).output().unwrap();
    assert!(!mistake.status.success());
    assert!(String::from_utf8_lossy(&mistake.stderr).starts_with("golf: dt must be positive"), "{mistake:?}");
}

#[test]
fn compiles_after_an_engines_macros() {
    host::succeed(host::compiler(true).args(["-fsyntax-only", "tests/cpp/engine_macros.cpp"]));
}

#[test]
fn each_header_compiles_by_itself() {
    // Compiling takes ten times as long as preprocessing, so a text that has already compiled is passed over.
    let mut compiled = std::collections::HashSet::new();
    for header in HEADERS {
        let source = [&format!("-DHEADER=<{header}>"), "tests/cpp/one_header.cpp"];
        if compiled.insert(host::succeed(host::compiler(true).args(["-E", "-P"]).args(source))) {
            let strict = ["-Wpedantic", "-Wshadow", "-Wconversion", "-Wold-style-cast", "-fsyntax-only"];
            host::succeed(host::compiler(true).args(strict).args(source));
        }
    }
}

#[test]
fn either_include_path_is_enough() {
    let both = host::compiler(true);
    for (left_out, header) in [("-Iinclude", "<libgolf.hpp>"), ("-Iinclude/libgolf", "<libgolf/libgolf.hpp>")] {
        assert!(both.get_args().any(|argument| argument == left_out));
        let mut command = std::process::Command::new(both.get_program());
        command.current_dir(host::ROOT).args(both.get_args().filter(|&argument| argument != left_out));
        host::succeed(command.arg(format!("-DHEADER={header}")).args(["-fsyntax-only", "tests/cpp/one_header.cpp"]));
    }
}

#[test]
fn custom_bounce_example_lands_where_libgolf_does() {
    assert_eq!(host::run("examples-c/custom_bounce_model.cpp"), "Landing: 0.0 280.3 0.0 yards\n");
}
