//! Every platform, build and vector level gives the hash in `hash.txt`. `run` builds this file for each of them.

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[allow(unsafe_code, reason = "it sets the processor's floating-point mode")]
mod flush;
mod living;
mod party;
mod scenario;
mod swings;

use golf::unstable::{VectorLevel, simulate_batch_at};

fn name(level: VectorLevel) -> String {
    format!("{level:?}").split('(').nth(1).unwrap().trim_end_matches(')').to_owned()
}

fn check(level: VectorLevel, threads: u32, mode: &str) {
    let outcome = scenario::play(level, threads);
    let hash = format!("{:016x}", outcome.hash());
    println!("hash {hash}: {}, threads {threads}, {mode}", name(level));
    let events = ["Apex", "Bounce", "Roll", "Takeoff", "Material", "Obstacle", "LipOut", "Enter", "Leave", "Twig"];
    for kind in events.into_iter().chain(["Teleport", "Ball", "Rest", "Holed", "Hazard", "OffMap"]) {
        assert!(outcome.seen.contains(kind), "the hash no longer covers {kind}");
    }
    let recorded = include_str!("hash.txt").trim();
    assert_eq!(hash, recorded, "if results were meant to change: tests/determinism/run --record");
}

#[test]
fn the_widest_level_gives_the_hash_on_two_threads() {
    check(VectorLevel::available().last().unwrap(), 2, "denormals kept");
}

#[test]
#[ignore = "slow without optimisation; tests/determinism/run includes it"]
fn each_level_gives_the_hash() {
    VectorLevel::available().for_each(|level| check(level, 1, "denormals kept"));
}

#[test]
#[ignore = "slow without optimisation; tests/determinism/run includes it"]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn each_level_gives_the_hash_with_flush_to_zero() {
    flush::to_zero_during(|| VectorLevel::available().for_each(|level| check(level, 1, "flush to zero")));
}

/// Without optimisation every inlined temporary has a slot of its own, so a kernel's frame can be huge.
#[test]
fn batches_fit_the_default_stack_of_a_thread() {
    let batches = || {
        let mut random = scenario::Random(2);
        let launches = scenario::launches(40, &mut random);
        let living = scenario::living_worlds(&mut random);
        for world in
            scenario::PHYSICS.into_iter().flat_map(|physics| scenario::worlds(physics, &mut random)).chain(living)
        {
            let alone: Vec<_> = launches.iter().map(|launch| world.simulate(launch).unwrap()).collect();
            for level in VectorLevel::available() {
                let rows: Result<Vec<_>, _> = simulate_batch_at(level, &world, &launches, 1).into_iter().collect();
                assert_eq!(rows.unwrap(), alone, "{}", name(level));
            }
        }
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(batches).unwrap().join().unwrap();
}

/// For `wasm.mjs`: a bare WebAssembly module has no threads, and nowhere to print.
#[cfg(target_family = "wasm")]
#[unsafe(no_mangle)]
extern "C" fn determinism_hash() -> u64 {
    scenario::play(VectorLevel::available().last().unwrap(), 1).hash()
}
