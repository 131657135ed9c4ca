//! Sixteen balls in a walled pen with two turning paddles, for three seconds.

use std::time::Instant;

use boxddd_sys::ffi::*;

use super::{MATERIALS, STEPS_A_SECOND, material, new_ball, new_world, putts, vector};

const FRAMES: u32 = 3 * STEPS_A_SECOND;

/// The half size, the centre and the turn rate of each box. The first is the floor.
const BOXES: [([f32; 3], [f32; 3], f32); 7] = [
    ([5.0, 5.0, 0.5], [0.0, 0.0, -0.5], 0.0),
    ([0.1, 5.0, 0.5], [-4.0, 0.0, 0.0], 0.0),
    ([0.1, 5.0, 0.5], [4.0, 0.0, 0.0], 0.0),
    ([5.0, 0.1, 0.5], [0.0, -4.0, 0.0], 0.0),
    ([5.0, 0.1, 0.5], [0.0, 4.0, 0.0], 0.0),
    ([0.8, 0.05, 0.2], [-2.5, 2.5, 0.1], 2.0),
    ([0.8, 0.05, 0.2], [2.5, -2.5, 0.1], -2.0),
];

pub fn seconds_a_frame() -> f64 {
    let world = new_world();
    // SAFETY: each definition starts from Box3D's default, Box3D copies a hull, and the world is live until the last call.
    unsafe {
        for (index, ([x, y, z], centre, turn_rate)) in BOXES.into_iter().enumerate() {
            let type_ = if turn_rate == 0.0 { b3BodyType_b3_staticBody } else { b3BodyType_b3_kinematicBody };
            let turning = vector([0.0, 0.0, turn_rate]);
            let body = b3BodyDef { type_, position: vector(centre), angularVelocity: turning, ..b3DefaultBodyDef() };
            let shape = b3ShapeDef { baseMaterial: material(MATERIALS[index.min(1)]), ..b3DefaultShapeDef() };
            let hull = b3MakeBoxHull(x, y, z);
            b3CreateHullShape(b3CreateBody(world, &body), &shape, (&raw const hull).cast());
        }
        for (ball, velocity) in (0u8..).zip(putts(3, 16, [5.0, 10.0])) {
            new_ball(world, [f32::from(ball % 4) * 0.6 - 0.9, f32::from(ball / 4) * 0.6 - 0.9, 0.0], velocity);
        }
        let start = Instant::now();
        (0..FRAMES).for_each(|_| b3World_Step(world, 1.0 / STEPS_A_SECOND as f32, 4));
        let seconds = start.elapsed().as_secs_f64();
        b3DestroyWorld(world);
        seconds / f64::from(FRAMES)
    }
}
