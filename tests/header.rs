//! The committed header is the one that the source generates.

#[test]
fn the_header_is_not_stale() {
    let (generated, committed) =
        (concat!(env!("OUT_DIR"), "/golf.h"), concat!(env!("CARGO_MANIFEST_DIR"), "/include/golf.h"));
    let [new, old] = [generated, committed].map(|path| std::fs::read_to_string(path).unwrap().replace("\r\n", "\n"));
    assert!(new == old, "the header is stale: cp {generated} {committed}");
}

#[test]
fn every_name_in_the_header_has_our_prefix() {
    let header = include_str!(concat!(env!("OUT_DIR"), "/golf.h"));
    let declared = |start| header.lines().filter_map(move |line| line.strip_prefix(start));
    assert!(declared("#define ").count() > 50 && declared("typedef struct ").count() > 20);
    for name in declared("#define ").chain(declared("typedef struct ")) {
        assert!(name.starts_with("GOLF_") || name.starts_with("Golf"), "{name}: rename it in cbindgen.toml");
    }
}
