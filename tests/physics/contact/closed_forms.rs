//! Scenes with an exact answer: in a vacuum, rigid, with no rolling resistance and enough friction.

use std::sync::Arc;

use golf::*;

use super::casts::Bore;
use super::scenes::*;
use super::solids::*;
use crate::support::*;

#[test]
fn a_ball_leaves_a_log_or_a_sphere_where_the_cosine_is_ten_seventeenths() {
    let mut misses = Misses::default();
    for via in EXACTLY {
        for (half_length, radius) in [(2.0, 1.0), (0.0, 1.0), (2.0, 0.25), (0.0, 3.0)] {
            let world = alone(&ideal(0.0), via, &[Part::capsule(X * -half_length, X * half_length, radius)]);
            let played = film(&world, &putt(Z * radius, Y * 0.05), 10.0);
            let flying = played.frames.iter().find(|frame| centre(frame).z < 0.0).unwrap_or(&played.frames[0]);
            // In flight the spin and the level part of the velocity stay as they were when it left.
            let leaving = (GRAVITY * (radius + R) * 10.0 / 17.0).sqrt();
            let scene = (via, half_length, radius);
            misses.within_percent(-flying.spin_vector.x * RADIUS, leaving, 2.0, ("spin", scene));
            misses.within_percent(flying.velocity.y, leaving * 10.0 / 17.0, 2.0, ("level speed", scene));
        }
    }
    misses.assert_none();
}

#[test]
fn a_ball_in_a_groove_speeds_up_by_the_angle_of_its_faces() {
    let mut misses = Misses::default();
    for via in EXACTLY {
        for (slope_deg, face_deg) in [(10.0, 45.0), (5.0, 30.0), (20.0, 60.0), (10.0, 80.0)] {
            let [slope, face] = [slope_deg, face_deg].map(f64::to_radians);
            let section = [turned(Z, Y, -face), ZERO, turned(Z, Y, face)];
            let groove = Part { rotation: (X, -slope), ..Part::mesh(strip(&section, Y * 20.0), 0.0) };
            let sin = libm::sin(face);
            let start = ball(turned(Z * (R / sin), X, -slope), ZERO);
            let later = state_after(&alone(&ideal(0.0), via, &[groove]), &start, 1.5);
            let expected = GRAVITY * libm::sin(slope) / (1.0 + 0.4 / (sin * sin));
            misses.within_percent(speed(&later) / 1.5, expected, 1.0, (via, slope_deg, face_deg));
        }
    }
    misses.assert_none();
}

#[test]
fn a_ball_climbs_a_kerb_only_above_the_least_speed() {
    let mut misses = Misses::default();
    // From 7/17 of a radius up, a ball that is fast enough no longer keeps touching the edge.
    for height in [0.2 * R, 0.35 * R] {
        let least = (10.0 * GRAVITY * height / 7.0).sqrt() * 7.0 * R / (7.0 * R - 5.0 * height);
        let kerb = Part::block([-5.0, 0.0, -1.0], [5.0, 20.0, height]);
        for (via, kerb) in [(EXACTLY[0], kerb.meshed()), (EXACTLY[0], kerb.clone()), (EXACTLY[1], kerb)] {
            let world = with_parts(with_material(vacuum_on(&ideal(0.0)), &ideal(0.0)), via, &[kerb]);
            for (share, climbs) in [(0.94, false), (1.06, true)] {
                let end = state_after(&world, &putt(Y * -0.5, Y * (share * least)), 3.0).position;
                misses.require((end.y > 0.0) == climbs, (via, height / R, share, end));
            }
        }
    }
    misses.assert_none();
}

#[test]
fn a_ball_rests_across_a_slot_on_both_edges() {
    let mut misses = Misses::default();
    for width in [0.5 * R, R, 1.5 * R] {
        let near = Part::block([-1.0, -1.0, -1.0], [1.0, -0.5 * width, 0.0]);
        let far = Part { id: 2, ..Part::block([-1.0, 0.5 * width, -1.0], [1.0, 1.0, 0.0]) };
        let (meshes, boxes) = ([near.meshed(), far.meshed()], [near, far]);
        for (via, parts) in [(EXACTLY[0], &meshes), (EXACTLY[0], &boxes), (EXACTLY[1], &boxes)] {
            for offset in [0.0, 0.1 * width] {
                let summary = finish(&alone(&ideal(0.0), via, parts), &ball(point(0.0, offset, 1.2 * R), ZERO));
                let scene = (via, width / R, offset, summary.end);
                misses.require(summary.end == Some(End::Rest), scene);
                let expected = (R * R - 0.25 * width * width).sqrt();
                misses.within_percent(summary.end_position.z + RADIUS, expected, 1.0, scene);
            }
        }
    }
    misses.assert_none();
}

/// The square of the speed at the top of a [`loop_track`], and what it should be.
pub fn squared_speeds_at_the_top(world: &World, radius: f64, entry: f64) -> (f64, f64) {
    let frames = film(world, &putt(Y * -radius, Y * entry), 1.5).frames;
    let top = frames.iter().find(|frame| frame.position.y <= 0.0 && centre(frame).z > 2.0 * (radius - R));
    (top.map_or(0.0, |top| speed(top) * speed(top)), entry * entry - 20.0 / 7.0 * GRAVITY * (radius - R))
}

#[test]
fn a_ball_keeps_its_energy_round_a_loop_of_smoothed_facets() {
    let mut misses = Misses::default();
    for facets in [32, 64, 256] {
        for (radius, entry, restitution) in [(1.0, 12.0, 0.0), (1.0, 12.0, 0.6), (0.5, 10.0, 0.3), (2.0, 20.0, 0.3)] {
            let world = alone(&ideal(restitution), Via::Objects, &[Part::mesh(loop_track(radius, facets), 20.0)]);
            let (actual, expected) = squared_speeds_at_the_top(&world, radius, entry);
            misses.within_percent(actual, expected, 3.0, (facets, radius, entry, restitution));
        }
    }
    misses.assert_none();
}

#[test]
fn a_ball_keeps_its_grip_round_a_colliders_loop() {
    let mut misses = Misses::default();
    for restitution in [0.0, 0.6] {
        let mut world = with_material(vacuum_on(&ideal(restitution)), &ideal(restitution));
        let bore = Bore { centre: Z, axis: X, radius: 1.0, exists: |at| at.y >= 0.0 || at.z > 1.0 };
        world.set_collider(Arc::new(bore)).unwrap();
        misses.within_percent(squared_speeds_at_the_top(&world, 1.0, 12.0).0, 7.65 * 7.65, 3.0, restitution);
    }
    misses.assert_none();
}

#[test]
fn sidespin_throws_a_ball_along_a_wall() {
    let mut misses = Misses::default();
    let wall = Part::block([-5.0, R + 1.0 / 12.0, -5.0], [5.0, 1.0, 5.0]).obstacle();
    for (via, wall) in [(EXACTLY[0], wall.meshed()), (EXACTLY[0], wall.clone()), (EXACTLY[1], wall)] {
        let world = with_parts(with_material(vacuum_on(&green()), &ideal(0.6)), via, &[wall]);
        for (how, start) in [("flying", ball(Z * 2.0, Y * 20.0)), ("rolling", putt(ZERO, Y * 6.0))] {
            for twist in [100.0, -300.0] {
                let start = BallState { spin_vector: start.spin_vector + narrow(Z * twist), ..start };
                let frames = film(&world, &start, 0.1).frames;
                let leaving = frames.iter().find(|frame| frame.velocity.y < 0.0).unwrap_or(&start);
                misses.within_percent(leaving.velocity.x, 2.0 * R * twist / 7.0, 5.0, (via, how, twist));
            }
        }
    }
    misses.assert_none();
}
