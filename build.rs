//! Generates the C header into `OUT_DIR`, and gives the shared library its versioned name.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The C interface, in the order that the header lists it.
const INTERFACE: [&str; 11] =
    ["boundary", "constants", "results", "tables", "world", "simulate", "shot", "course", "swing", "laws", "phase"];
/// Modules whose structs C shares with Rust.
const SHARED: [&str; 10] = [
    "math/vector",
    "law/air",
    "data/conditions",
    "data/bounce",
    "data/launch",
    "data/surface",
    "data/model",
    "data/swing",
    "world",
    "shot",
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=cbindgen.toml");
    // The tests compile C hosts for the same target.
    println!("cargo::rustc-env=GOLF_TARGET={}", env::var("TARGET")?);
    let out = PathBuf::from(env::var("OUT_DIR")?);
    generate_header(&out)?;
    name_shared_library(&out)
}

fn generate_header(out: &Path) -> Result<(), Box<dyn Error>> {
    let mut source = String::new();
    for module in INTERFACE {
        source += &items(&format!("src/ffi/{module}.rs"))?;
    }
    for module in SHARED {
        // cbindgen does not apply a default type parameter, and would export these modules' constants.
        let shared = items(&format!("src/{module}.rs"))?;
        source += &shared
            .replace("<L = f32>", "")
            .replace(": Vec3<L>,", ": Vec3,")
            .replace(": L,", ": f32,")
            .replace("pub const", "const");
    }
    let path = out.join("interface.rs");
    fs::write(&path, source)?;
    let config = cbindgen::Config::from_file("cbindgen.toml")?;
    cbindgen::Builder::new().with_config(config).with_src(path).generate()?.write_to_file(out.join("golf.h"));
    Ok(())
}

/// A module's text, without its own doc comment.
fn items(path: &str) -> std::io::Result<String> {
    println!("cargo::rerun-if-changed={path}");
    Ok(fs::read_to_string(path)?
        .lines()
        .filter(|line| !line.starts_with("//!"))
        .flat_map(|line| [line, "\n"])
        .collect())
}

/// Without a name of its own, a host would record the library's absolute path.
fn name_shared_library(out: &Path) -> Result<(), Box<dyn Error>> {
    // Not `rustc-cdylib-link-arg`, which would also rename a dependent crate's library.
    if env::var("CARGO_CFG_TARGET_VENDOR")? == "apple" {
        println!("cargo::rustc-link-arg=-Wl,-install_name,@rpath/libgolf.dylib");
    } else if env::var("CARGO_CFG_TARGET_OS")? == "linux" {
        println!("cargo::rustc-link-arg=-Wl,-soname,libgolf.so.1");
        // So that a host linked in the build tree finds that name there.
        #[cfg(unix)]
        if let Some(profile) = out.ancestors().nth(3).filter(|_| option_env!("CARGO_PRIMARY_PACKAGE").is_some()) {
            for link in [profile.join("libgolf.so.1"), profile.join("deps/libgolf.so.1")] {
                if !link.is_symlink() {
                    std::os::unix::fs::symlink("libgolf.so", link)?;
                }
            }
        }
    }
    Ok(())
}
