//! Generates the C header into `OUT_DIR`, and gives the shared library its versioned name.

use std::collections::HashMap;
use std::env;
use std::error::Error;
use std::path::{Path, PathBuf};

use cbindgen::ir::{Item, ItemContainer, Type};
use cbindgen::{Bindings, Builder, Config};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=cbindgen.toml");
    println!("cargo::rerun-if-changed=src");
    // The tests compile C hosts for the same target.
    println!("cargo::rustc-env=GOLF_TARGET={}", env::var("TARGET")?);
    // Forced inlining would make an unoptimised build's stack frames huge.
    println!("cargo::rustc-check-cfg=cfg(unoptimised)");
    if env::var("OPT_LEVEL")? == "0" {
        println!("cargo::rustc-cfg=unoptimised");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    generate_header(&out)?;
    name_shared_library(&out)
}

fn generate_header(out: &Path) -> Result<(), Box<dyn Error>> {
    let builder = Builder::new().with_config(Config::from_file("cbindgen.toml")?).with_src("src/lib.rs");
    let mut header = match builder.generate() {
        // The compiler is about to report it, and does that better.
        Err(error @ cbindgen::Error::ParseSyntaxError { .. }) => {
            println!("cargo::warning=the header was not generated: {error}");
            return Ok(());
        }
        header => header?,
    };
    // cbindgen takes every `pub const` in the crate, and declares its type.
    header.constants.retain(|constant| constant.export_name.starts_with("GOLF_"));
    header.items.retain(|item| !matches!(item, ItemContainer::OpaqueItem(inner) if !is_for_c(inner.export_name())));
    for item in &mut header.items {
        if let ItemContainer::Struct(shared) = item {
            shared.associated_constants.clear();
        }
    }
    expand_aliases(&mut header);
    header.write_to_file(out.join("golf.h"));
    Ok(())
}

fn is_for_c(type_name: &str) -> bool {
    type_name.starts_with("Golf")
}

/// Spells out each alias and transparent wrapper whose name is not for C: `In<Vec3>` is `const struct GolfVec3 *`.
fn expand_aliases(header: &mut Bindings) {
    let mut aliases = HashMap::new();
    header.items.retain(|item| {
        let (name, meaning) = match item {
            ItemContainer::Typedef(alias) => (alias.export_name(), &alias.aliased),
            ItemContainer::Struct(wrapper) if wrapper.is_transparent => (wrapper.export_name(), &wrapper.fields[0].ty),
            _ => return true,
        };
        if !is_for_c(name) {
            aliases.insert(name.to_owned(), meaning.clone());
        }
        is_for_c(name)
    });
    for item in &mut header.items {
        if let ItemContainer::Struct(item) = item {
            item.fields.iter_mut().for_each(|field| expand(&mut field.ty, &aliases));
        }
    }
    for function in &mut header.functions {
        expand(&mut function.ret, &aliases);
        function.args.iter_mut().for_each(|argument| expand(&mut argument.ty, &aliases));
    }
}

fn expand(ty: &mut Type, aliases: &HashMap<String, Type>) {
    match ty {
        Type::Path(path) => {
            if let Some(meaning) = aliases.get(path.export_name()) {
                *ty = meaning.clone();
                expand(ty, aliases);
            }
        }
        Type::Ptr { ty, .. } | Type::Array(ty, _) => expand(ty, aliases),
        Type::FuncPtr { ret, args, .. } => {
            expand(ret, aliases);
            args.iter_mut().for_each(|(_, argument)| expand(argument, aliases));
        }
        Type::Primitive(_) => {}
    }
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
