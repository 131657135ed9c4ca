//! A hair more speed or loft is the same shot.

use golf::*;

use super::cases::{Case, for_each_case};
use super::{any_shot, any_turf};
use crate::contact::referee::{Course, Fault, require};
use crate::support::*;

/// The least change in the total that counts as a jump, in yards.
const JUMP_YD: f32 = 0.25;

fn any_flat_ground(case: &mut Case) -> (Course, ()) {
    let surface = any_turf(&mut case.random);
    case.note(surface);
    (Course::new(&[surface]), ())
}

/// Plays the shot that `vary` makes of each value, and compares each with the last.
///
/// Where lift just matches weight, a ball that skims the grass is on a steep slope, but not at a jump. So near the level
/// the interval is halved, toward the greater change, until the change is small or the interval cannot be halved.
fn check_sweep(world: &World, values: [f32; 21], vary: impl Fn(f32) -> LaunchData) -> Result<Summary, Fault> {
    let at = |value: f32| world.simulate(&vary(value)).map(|summary| (value, summary.total_yd));
    let mut last = at(values[0])?;
    for &value in &values[1..] {
        let (mut from, mut to) = (last, at(value)?);
        last = to;
        let halvings = if vary(value).launch_angle_deg <= 2.0 { 30 } else { 0 };
        for _ in 0..halvings {
            if (to.1 - from.1).abs() < JUMP_YD {
                break;
            }
            let middle = at(0.5 * (from.0 + to.0))?;
            (from, to) =
                if (middle.1 - from.1).abs() > (to.1 - middle.1).abs() { (from, middle) } else { (middle, to) };
        }
        let detail = || format!("{} yd at {}, and {} yd at {}", from.1, from.0, to.1, to.0);
        require((to.1 - from.1).abs() < JUMP_YD, "discontinuous", detail)?;
    }
    Ok(world.simulate(&vary(values[20]))?)
}

fn steps(first: f32, step: f32) -> [f32; 21] {
    std::array::from_fn(|k| first + step * k as f32)
}

fn check_speeds(world: &World, shot: LaunchData) -> Result<Summary, Fault> {
    check_sweep(world, steps(shot.ball_speed_mph, 0.01), |ball_speed_mph| LaunchData { ball_speed_mph, ..shot })
}

/// Topped, level, skimming or lofted.
fn at_any_angle(case: &mut Case) -> LaunchData {
    let (shot, random) = (any_shot(&mut case.random), &mut case.random);
    let (low, high) = random.pick(&[(-90.0, -10.0), (-10.0, 0.0), (-0.2, 0.2), (0.0, 0.0), (0.0, 2.0), (2.0, 89.0)]);
    let shot = LaunchData { launch_angle_deg: random.range(low, high), ..shot };
    case.note(shot);
    shot
}

#[test]
fn total_distance_is_continuous_in_speed() {
    for_each_case((300, &[]), 1, any_flat_ground, |course, (), case| {
        let mut shots = std::iter::repeat_with(|| any_shot(&mut case.random));
        let shot = shots.find(|shot| shot.launch_angle_deg <= 0.0 || shot.launch_angle_deg > 2.0).unwrap();
        case.note(shot);
        check_speeds(&course.world, shot)
    });
}

#[test]
fn total_distance_is_continuous_in_speed_at_any_angle() {
    for_each_case((300, &[]), 5, any_flat_ground, |course, (), case| check_speeds(&course.world, at_any_angle(case)));
}

/// A level shot is swept through 0°.
#[test]
fn total_distance_is_continuous_in_angle() {
    for_each_case((300, &[]), 5, any_flat_ground, |course, (), case| {
        let shot = at_any_angle(case);
        let angles = steps((shot.launch_angle_deg - 0.02).max(-90.0), 0.002);
        check_sweep(&course.world, angles, |launch_angle_deg| LaunchData { launch_angle_deg, ..shot })
    });
}

/// The speeds are far apart, so that the sweep crosses the one at which the ball lifts off.
#[test]
fn a_level_shot_is_continuous_through_the_speed_at_which_it_lifts() {
    for_each_case((10, &[]), 1, any_flat_ground, |course, (), case| {
        let (angle, spin) = (case.random.pick(&[0.0, 0.0, -0.05, 0.05]), case.random.range(2500.0, 9000.0));
        case.note((angle, spin));
        check_sweep(&course.world, steps(80.0, 5.0), |speed| launch([speed, angle, 0.0, spin, 0.0]))
    });
}
