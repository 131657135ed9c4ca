//! Compiles C and C++ hosts, links them to the shared library that cargo has just built, and runs them.
//!
//! With `GOLF_SANITIZE=1` they are built with AddressSanitizer and UBSan.
#![allow(dead_code, reason = "each test crate uses a part")]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub fn library_dir() -> PathBuf {
    std::env::current_exe().unwrap().parent().unwrap().to_owned()
}

pub fn is_sanitized() -> bool {
    std::env::var_os("GOLF_SANITIZE").is_some()
}

/// C99 or C++20, with warnings as errors and both include paths, in the project's root.
pub fn compiler(cpp: bool) -> Command {
    let target = env!("GOLF_TARGET");
    let tool = cc::Build::new().cargo_metadata(false).target(target).host(target).opt_level(1).cpp(cpp).get_compiler();
    let mut command = tool.to_command();
    command.current_dir(ROOT).arg(if cpp { "-std=c++20" } else { "-std=c99" });
    command.args(["-Wall", "-Wextra", "-Werror", "-Iinclude", "-Iinclude/libgolf"]);
    if is_sanitized() {
        command.args(["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]);
    }
    command
}

/// Runs a command that must succeed, and gives what it printed.
pub fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes).into_owned());
    assert!(output.status.success(), "{command:?}: {}\n{stdout}{stderr}", output.status);
    stdout
}

/// Builds a host from a path under the project's root, and gives the command that runs it there.
pub fn build(source: &str, flags: &[&str]) -> Command {
    static BUILDS: AtomicU32 = AtomicU32::new(0);
    let name = format!(
        "{}-{}-{}",
        env!("CARGO_CRATE_NAME"),
        BUILDS.fetch_add(1, Ordering::Relaxed),
        source.replace(['/', '.'], "-")
    );
    // A test runner may give each test a process of its own.
    let test = std::thread::current().name().unwrap_or("main").replace(':', "-");
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{test}-{name}"));
    let library = library_dir().display().to_string();
    let link =
        [format!("-L{library}"), format!("-Wl,-rpath,{library}"), "-lgolf".into(), "-lm".into(), "-pthread".into()];
    succeed(compiler(source.ends_with(".cpp")).arg(source).args(flags).args(link).arg("-o").arg(&program));
    let mut command = Command::new(program);
    // Cargo's search path could hold an older build of the library.
    command.current_dir(ROOT).env_remove("LD_LIBRARY_PATH");
    command
}

/// Builds and runs a host that must exit with 0, and gives what it printed.
pub fn run(source: &str) -> String {
    succeed(&mut build(source, &[]))
}
