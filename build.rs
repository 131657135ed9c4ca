//! Says where inlining is forced, and gives the shared library its versioned name and, on Android, its page size.

use std::env;
use std::error::Error;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    // The tests compile C hosts for the same target.
    println!("cargo::rustc-env=GOLF_TARGET={}", env::var("TARGET")?);
    // Forced inlining would make an unoptimised build's stack frames huge.
    println!("cargo::rustc-check-cfg=cfg(unoptimised)");
    if env::var("OPT_LEVEL")? == "0" {
        println!("cargo::rustc-cfg=unoptimised");
    }
    // Native vector code is fast only if all of it is inlined. WebAssembly is not so, and the copies add a third to it.
    println!("cargo::rustc-check-cfg=cfg(native)");
    if env::var("CARGO_CFG_TARGET_ARCH")? != "wasm32" {
        println!("cargo::rustc-cfg=native");
    }
    // Devices with 16 KB pages load no library that is aligned to 4 KB, as NDKs before r28 make them.
    if env::var("CARGO_CFG_TARGET_OS")? == "android" {
        println!("cargo::rustc-link-arg=-Wl,-z,max-page-size=16384,-z,common-page-size=16384");
    }
    name_shared_library(Path::new(&env::var("OUT_DIR")?))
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
        if let Some(profile) = out
            .ancestors()
            .nth(3)
            .filter(|_| option_env!("CARGO_PRIMARY_PACKAGE").is_some() || out.starts_with(env!("CARGO_MANIFEST_DIR")))
        {
            for link in [profile.join("libgolf.so.1"), profile.join("deps/libgolf.so.1")] {
                if !link.is_symlink() {
                    std::os::unix::fs::symlink("libgolf.so", link)?;
                }
            }
        }
    }
    Ok(())
}
