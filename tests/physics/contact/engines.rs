//! Floors that an engine's casts find: seams, gaps, a ramp and a deck.

use golf::*;

use super::casts::CASTS;
use super::scenes::*;
use super::solids::*;
use crate::support::*;

fn on_the_green(via: Via, parts: &[Part]) -> World {
    with_parts(with_material(world_on(&green()), &green()), via, parts)
}

#[test]
fn a_flush_seam_does_not_kick() {
    let mut misses = Misses::default();
    let deck = Part::block([-9.0, 3.0, -1.0], [9.0, 20.0, 0.0]);
    for via in EVERY_WAY {
        for (form, deck) in [("box", deck.clone()), ("mesh", deck.meshed())] {
            let start = putt(ZERO, point(2.0, 20.0, 0.0));
            let played = film(&on_the_green(via, &[deck]), &start, 1.5);
            let hop = played.frames.iter().map(|frame| frame.position.z.abs()).fold(0.0, f32::max);
            misses.near(hop, 0.0, SINK, (via, form));
            let is_quiet = kinds(&played).iter().all(|kind| matches!(kind, EventKind::Roll | EventKind::Material));
            misses.require(is_quiet, (via, form, kinds(&played)));
            let expected = state_after(&world_on(&green()), &start, 1.5).position;
            misses.near((played.frames.last().unwrap().position - expected).length(), 0.0, 0.1, (via, form));
        }
    }
    misses.assert_none();
}

#[test]
fn no_putt_rolls_over_a_gap_as_wide_as_the_cup() {
    let mut misses = Misses::default();
    let near = Part::block([-9.0, -9.0, -1.0], [9.0, 0.0, 0.0]);
    let sides = [near, Part { id: 2, ..Part::block([-9.0, 2.0 * CUP_RADIUS, -1.0], [9.0, 99.0, 0.0]) }];
    for via in EVERY_WAY {
        let world = alone(&green(), via, &sides);
        for speed in (0..100).map(|step| 3.0 + 0.07 * f64::from(step)) {
            // Even at 10 ft/s it has fallen 0.015 ft when it meets the far edge.
            let frames = film(&world, &putt(Y * -1.0, Y * speed), 0.6).frames;
            let lowest = frames.iter().map(|frame| frame.position.z).fold(0.0, f32::min);
            misses.require(lowest < -0.008, (via, speed, lowest));
        }
    }
    misses.assert_none();
}

#[test]
fn putts_come_back_down_an_engines_ramp_as_they_do_ours() {
    let mut misses = Misses::default();
    let ramp = [Part::mesh(strip(&[Y * 3.0, point(0.0, 23.0, 3.0)], X * 15.0), 0.0)];
    let ours = on_the_green(Via::Objects, &ramp);
    for cast in CASTS {
        let theirs = on_the_green(Via::Collider(cast), &ramp);
        for case in 0..132u8 {
            let shot = [7.0 + 0.5 * f32::from(case % 12), 0.0, 2.0 * f32::from(case / 12) - 10.0, 0.0, 0.0];
            let [expected, actual] = [&ours, &theirs].map(|world| world.simulate(&launch(shot)).unwrap());
            let scene = (cast, shot, actual.end, actual.end_position);
            misses.require(actual.end == Some(End::Rest) && actual.end_position.y < 3.0, scene);
            misses.near((actual.end_position - expected.end_position).length(), 0.0, 0.1, scene);
        }
    }
    misses.assert_none();
}

#[test]
fn putts_on_an_engines_deck_of_two_triangles_end_as_on_a_box() {
    let mut misses = Misses::default();
    let ours = on_the_green(Via::Objects, &[Part::block([-60.0, -60.0, 0.0], [60.0, 60.0, 1.0])]);
    for cast in CASTS {
        let theirs = on_the_green(Via::Collider(cast), &[Part::mesh(sheet([-60.0; 2], [60.0; 2], 1, |_, _| 1.0), 0.0)]);
        let mut random = Random(21);
        for _ in 0..100 {
            let shot = launch([random.range(3.0, 12.5), 0.0, random.range(-180.0, 180.0), 0.0, 0.0]);
            let shot = LaunchData { start_x: random.range(-3.0, 3.0), start_z: 1.0, ..shot };
            let [expected, actual] = [&ours, &theirs].map(|world| world.simulate(&shot).unwrap().end_position);
            misses.near((actual - expected).length(), 0.0, 0.1, (cast, shot));
        }
    }
    misses.assert_none();
}
