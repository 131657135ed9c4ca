//! The committed header is the one that the source generates.

#[test]
fn the_header_is_not_stale() {
    let (generated, committed) =
        (concat!(env!("OUT_DIR"), "/golf.h"), concat!(env!("CARGO_MANIFEST_DIR"), "/include/golf.h"));
    let [new, old] = [generated, committed].map(|path| std::fs::read_to_string(path).unwrap().replace("\r\n", "\n"));
    assert!(new == old, "the header is stale: cp {generated} {committed}");
}
