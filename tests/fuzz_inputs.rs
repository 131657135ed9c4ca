//! Replays the fuzzer's kept inputs. See `fuzz/README.md`.

#[path = "../fuzz/src/driver/mod.rs"]
mod driver;

/// Gives the number of whole shots that a folder's inputs played.
fn replay(folder: &str) -> u32 {
    let entries = std::fs::read_dir(format!("{}/fuzz/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty());
    let play = |path: &std::path::PathBuf| {
        println!("{}", path.display());
        driver::run(&std::fs::read(path).unwrap())
    };
    paths.iter().map(play).sum()
}

#[test]
fn the_seeds_keep_the_contract() {
    // Otherwise the driver has come to read them differently.
    assert!(replay("seeds") > 100);
}

#[test]
fn what_the_fuzzer_found_stays_fixed() {
    replay("findings");
}
