//! Several balls on one clock, in a world that the game can change.

mod balls;
mod closed_forms;
mod edits;
mod effects;
mod paths;
mod refusals;
mod same_bits;
mod teleporters;

use golf::*;

use crate::contact::scenes::*;
use crate::contact::solids::*;
use crate::support::*;

/// The balls are numbered in order.
fn play_of(world: &World, balls: &[BallState]) -> Play {
    let mut play = Play::new(world).unwrap();
    (0..).zip(balls).for_each(|(number, state)| play.place(number, state).unwrap());
    play
}

/// Advances, and gives all the events that are unread.
fn run(play: &mut Play, seconds: f64) -> Vec<(u32, Event)> {
    play.advance(seconds).unwrap();
    play.events().collect()
}

fn of_kind(events: &[(u32, Event)], kind: EventKind) -> Vec<(u32, Event)> {
    events.iter().copied().filter(|(_, event)| event.kind == kind).collect()
}

fn edit(play: &mut Play, change: impl FnOnce(&mut World)) {
    let mut world = play.world().clone();
    change(&mut world);
    play.set_world(&world).unwrap();
}

fn position(play: &Play, ball: u32) -> Point {
    wide(play.state(ball).unwrap().position)
}

fn velocity(play: &Play, ball: u32) -> Point {
    wide(play.state(ball).unwrap().velocity)
}

fn end(play: &Play, ball: u32) -> Option<End> {
    play.summary(ball).unwrap().end
}

/// Flat ground and parts of one surface, in a vacuum.
fn flat(surface: &GroundSurface, parts: &[Part]) -> World {
    with_objects(with_material(vacuum_on(surface), surface), parts)
}

/// Nothing slows a ball here, and it leaves a part with half of its speed.
fn rink(parts: &[Part]) -> World {
    with_material(flat(&frictionless(0.0), parts), &frictionless(0.5))
}

/// A trigger across the line of play, between these values of y.
fn zone(id: u64, near: f64, far: f64, effect: Effect) -> Part {
    Part { effect, ..Part::block([-9.0, near, -1.0], [9.0, far, 9.0]).trigger(id) }
}

/// An obstacle across the line of play, whose face is at this y.
fn wall(id: u64, y: f64) -> Part {
    Part { id, ..Part::block([-9.0, y, -1.0], [9.0, y + 1.0, 3.0]).obstacle() }
}

/// Ground whose top is at this z.
fn deck(id: u64, z: f64) -> Part {
    Part { id, ..Part::block([-5.0, -5.0, z - 0.5], [5.0, 5.0, z]) }
}
