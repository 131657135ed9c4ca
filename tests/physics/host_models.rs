//! A host's models are asked on every surface, and their failures are never lost.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use golf::*;

use crate::contact::casts::{Cast, Engine};
use crate::contact::scenes::*;
use crate::contact::solids::*;
use crate::contact::timeline::sliding;
use crate::ground::Felt;
use crate::support::*;

#[test]
fn a_hosts_roll_model_rolls_the_ball_on_every_surface() {
    let mut misses = Misses::default();
    let cells = (-2..40)
        .flat_map(|row| sheet([-0.12, 0.25 * f64::from(row)], [0.13, 0.25 * f64::from(row + 1)], 5, |_, _| 0.0));
    let deck = Part::block([-20.0, -20.0, -1.0], [20.0, 20.0, 0.0]);
    let bobbing = Part { motion: sliding(Z * 0.01, 3.0, 0.0), ..deck.clone() };
    let tiles = (-1..20).map(|k| Part::block([-1.0, 0.5 * f64::from(k), -1.0], [1.0, 0.5 * f64::from(k + 1), 0.0]));
    let scenes = [
        ("fine mesh", vec![Part::mesh(cells.collect(), 0.0)]),
        ("bobbing mesh", vec![bobbing.meshed()]),
        ("bobbing box", vec![bobbing]),
        ("tiles", tiles.collect()),
        ("obstacle", vec![deck.obstacle()]),
    ];
    let among_objects = scenes.map(|(name, parts)| (name.to_owned(), alone(&green(), Via::Objects, &parts)));
    for (name, mut world) in
        FLOORS.map(|floor| (format!("{floor:?}"), floor.world(&green(), 0.0))).into_iter().chain(among_objects)
    {
        world.set_roll_model(Arc::new(Felt));
        // At 2 ft/s², it runs v²/4.
        let summary = finish(&world, &putt(ZERO, Y * 32.0f64.sqrt()));
        misses.require(summary.end == Some(End::Rest), (&name, summary.end));
        misses.near(summary.end_position.y, 8.0, 0.03, &name);
    }
    misses.assert_none();
}

/// A V-shaped terrain, a collider's wall and a roll model, of which one chosen call fails.
pub struct Flaky {
    pub calls: AtomicU32,
    pub failing: AtomicU32,
    wall: Engine,
}

impl Flaky {
    pub fn new() -> Arc<Self> {
        let wall = Engine(Cast::Exact, solids_of([&Part::block([-9.0, 2.0, -1.0], [9.0, 3.0, 9.0])]));
        Arc::new(Self { calls: AtomicU32::new(0), failing: AtomicU32::new(u32::MAX), wall })
    }

    fn call(&self) -> Result<(), ModelError> {
        if self.calls.fetch_add(1, Relaxed) == self.failing.load(Relaxed) { Err(ModelError(42)) } else { Ok(()) }
    }
}

impl Terrain for Flaky {
    fn height(&self, x: f32, _: f32) -> Result<Option<f32>, ModelError> {
        self.call().map(|()| Some(0.5 * x.abs()))
    }

    fn normal(&self, x: f32, _: f32) -> Result<Vec3, ModelError> {
        self.call().map(|()| unit(Vec3::new(-0.5 * x.signum(), 0.0, 1.0)))
    }

    fn surface(&self, _: f32, _: f32) -> Result<(GroundSurface, u32), ModelError> {
        self.call().map(|()| (fairway(), 0))
    }
}

impl Collider for Flaky {
    fn sweep(&self, from: Vec3, to: Vec3, radius: f32) -> Result<Option<Hit>, ModelError> {
        self.call().and_then(|()| self.wall.sweep(from, to, radius))
    }
}

impl RollModel for Flaky {
    fn step(&self, state: &RollState<'_>, surface: &GroundSurface) -> Result<RollResult, ModelError> {
        self.call().and_then(|()| Felt.step(state, surface))
    }
}

#[test]
fn whichever_call_of_a_host_fails_the_shot_fails_with_its_code() {
    let mut misses = Misses::default();
    let host = Flaky::new();
    let [mut valley, mut walled, mut felted] = [(); 3].map(|()| world_on(&green()));
    valley.set_terrain(host.clone());
    walled.set_collider(host.clone()).unwrap();
    felted.set_roll_model(host.clone());
    let mut holed = valley.clone();
    holed.set_cup(0.0, 1.5).unwrap();
    let shot = LaunchData { start_x: 0.3, ..launch([6.0, 10.0, -10.0, 0.0, 0.0]) };
    for (name, world) in [("terrain", valley), ("cup", holed), ("collider", walled), ("roll", felted)] {
        let fail_at = |call: u32| {
            host.calls.store(0, Relaxed);
            host.failing.store(call, Relaxed);
            (world.simulate(&shot), host.calls.load(Relaxed))
        };
        let (whole, calls) = fail_at(u32::MAX);
        misses.require(whole.is_ok() && calls > 10, (name, whole, calls));
        for call in (0..calls).step_by(1 + calls as usize / 3000) {
            let (result, made) = fail_at(call);
            let is_reported =
                result.is_err_and(|error| error.kind() == ErrorKind::Callback && error.to_string().contains("42"));
            misses.require(is_reported || made <= call, (name, call, result.map(|summary| summary.end)));
        }
    }
    misses.assert_none();
}
