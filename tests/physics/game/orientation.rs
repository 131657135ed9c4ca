//! How the ball turns, and rotations in an engine's axes.

use golf::*;

use crate::support::*;

const AXES: [Vec3; 3] = [Vec3::new(1.0, 0.0, 0.0), Vec3::new(0.0, 1.0, 0.0), UP];

/// Rodrigues' formula. `turn` is the axis times the angle.
fn turned(vector: Vec3<f64>, turn: Vec3<f64>) -> Vec3<f64> {
    let angle = turn.length().max(1e-100);
    let (axis, (sin, cos)) = (turn * (1.0 / angle), libm::sincos(angle));
    vector * cos + axis.cross(vector) * sin + axis * (axis.dot(vector) * (1.0 - cos))
}

fn wide(vector: Vec3) -> Vec3<f64> {
    <[f32; 3]>::from(vector).map(f64::from).into()
}

/// The furthest that the orientation strays, in radians, from the spin summed over slices of 20 µs.
fn widest_stray(mut shot: Shot) -> f64 {
    const SLICE: f64 = 2e-5;
    let (mut axes, mut widest) = (AXES.map(wide), 0.0_f64);
    while shot.summary().unwrap().end.is_none() {
        for _ in 0..1000 {
            shot.advance(0.5 * SLICE).unwrap();
            let spin = wide(shot.state().spin_vector);
            shot.advance(0.5 * SLICE).unwrap();
            axes = axes.map(|axis| turned(axis, spin * SLICE));
        }
        // A libgolf ball is still spinning when its shot ends.
        if shot.summary().unwrap().end.is_none() {
            let strays = AXES.iter().zip(axes).map(|(&axis, fine)| wide(shot.orientation().rotate(axis)) - fine);
            widest = strays.map(Vec3::length).fold(widest, f64::max);
        }
    }
    widest
}

#[test]
fn the_orientation_is_the_integral_of_the_spin() {
    let mut random = Random(30);
    let (hills, slope) =
        (on_hills(world_on(&green()), Interpolation::Smooth), shaped(world_on(&green()), &green(), plane(0.04, 0.02)));
    for world in [World::new(Physics::Libgolf47), world_on(&fairway()), hills, slope] {
        let putt = launch([random.range(4.0, 10.0), 0.0, random.range(-90.0, 90.0), 300.0, 200.0]);
        for launch in [random.shot(), putt] {
            // The sum itself errs by up to 0.01 rad at a bounce.
            let stray = widest_stray(Shot::new(&world, &launch).unwrap());
            println!("{stray}");
            assert!(stray < 0.03, "{stray} rad for {launch:?}");
        }
    }
}

#[test]
fn a_rolling_ball_turns_by_its_distance_over_its_radius() {
    let mut shot = Shot::from_state(&world_on(&green()), &rolling(ORIGIN, Vec3::new(0.0, 6.0, 0.0), UP)).unwrap();
    assert_eq!(shot.orientation(), Quat::IDENTITY);
    for _ in 0..50 {
        shot.advance(0.1).unwrap();
        let (sin, cos) = libm::sincosf(shot.state().position.y / RADIUS);
        assert_near((shot.orientation().rotate(UP) - Vec3::new(0.0, sin, cos)).length(), 0.0, 2e-3);
    }
}

#[test]
fn the_orientation_does_not_depend_on_the_frame_rate() {
    let mut random = Random(31);
    for world in [World::new(Physics::Libgolf46), on_hills(world_on(&fairway()), Interpolation::Triangles)] {
        for _ in 0..10 {
            let launch = random.shot();
            let each_second = |frames: u32| {
                let mut shot = Shot::new(&world, &launch).unwrap();
                [(); 30].map(|()| {
                    (0..frames).for_each(|_| shot.advance(1.0 / f64::from(frames)).unwrap());
                    <[f32; 4]>::from(shot.orientation()).map(f32::to_bits)
                })
            };
            assert_eq!(each_second(1), each_second(32));
            assert_eq!(each_second(1), each_second(256));
        }
    }
}

#[test]
fn a_rotation_turns_the_same_way_in_each_engine() {
    let mut random = Random(32);
    for frame in [Frame::Godot, Frame::Unity, Frame::Unreal] {
        for _ in 0..100 {
            let rotation = Quat::from([(); 4].map(|()| random.range(-2.0, 2.0)));
            let (hosted, to_host) = (frame.rotation_to_host(rotation), |v| frame.to_host(VectorKind::Direction, v));
            for axis in AXES {
                assert_near((hosted.rotate(to_host(axis)) - to_host(rotation.rotate(axis))).length(), 0.0, 1e-6);
                assert_near(
                    (frame.rotation_from_host(hosted).rotate(axis) - rotation.rotate(axis)).length(),
                    0.0,
                    1e-6,
                );
            }
        }
        assert_eq!(frame.rotation_from_host([0.0; 4].into()), Quat::IDENTITY);
    }
}
