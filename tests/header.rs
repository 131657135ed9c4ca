//! Generates `include/golf.h` from `src/ffi`, and checks that the committed one is the same. It is a test and not a
//! build step, so that users need not compile cbindgen.

use std::collections::HashMap;
use std::fs;

use cbindgen::ir::{Item, ItemContainer, Type};
use cbindgen::{Bindings, Builder, Config};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn generate_header() -> String {
    let config = Config::from_file(format!("{ROOT}/cbindgen.toml")).unwrap();
    let mut header = Builder::new().with_config(config).with_src(format!("{ROOT}/src/lib.rs")).generate().unwrap();
    // cbindgen takes every `pub const` in the crate, and declares its type.
    header.constants.retain(|constant| constant.export_name.starts_with("GOLF_"));
    header.items.retain(|item| !matches!(item, ItemContainer::OpaqueItem(inner) if !is_for_c(inner.export_name())));
    for item in &mut header.items {
        if let ItemContainer::Struct(shared) = item {
            shared.associated_constants.clear();
        }
    }
    expand_aliases(&mut header);
    let mut text = Vec::new();
    header.write(&mut text);
    String::from_utf8(text).unwrap()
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

#[test]
fn the_header_is_not_stale() {
    let (generated, committed) = (concat!(env!("CARGO_TARGET_TMPDIR"), "/golf.h"), format!("{ROOT}/include/golf.h"));
    let [new, old] =
        [generate_header(), fs::read_to_string(&committed).unwrap()].map(|text| text.replace("\r\n", "\n"));
    fs::write(generated, &new).unwrap();
    assert!(new == old, "the header is stale: cp {generated} {committed}");
}

#[test]
fn every_name_in_the_header_has_our_prefix() {
    let header = generate_header();
    let declared = |start| header.lines().filter_map(move |line| line.strip_prefix(start));
    assert!(declared("#define ").count() > 50 && declared("typedef struct ").count() > 20);
    for name in declared("#define ").chain(declared("typedef struct ")) {
        assert!(name.starts_with("GOLF_") || name.starts_with("Golf"), "{name}: rename it in cbindgen.toml");
    }
}
