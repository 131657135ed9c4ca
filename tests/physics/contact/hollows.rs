//! Funnels, folds and other places where a ball touches many things at once.

use golf::*;

use super::referee::{Course, Fault};
use super::scenes::*;
use super::solids::*;
use crate::support::*;

fn greens(via: Via, parts: &[Part]) -> Course {
    Course::new(&[green(); 2]).without_terrain(-9.0).with_parts(via, parts)
}

fn outcome(played: Result<Played, Fault>) -> Result<(Option<End>, f32, Vec3), Fault> {
    played.map(|Played { summary, .. }| (summary.end, summary.total_time, summary.end_position))
}

#[test]
fn a_ball_settles_in_a_funnel() {
    let mut misses = Misses::default();
    let circling = LaunchData { start_y: -1.0, start_z: 1.2, ..launch([1.0, 0.0, 90.0, 0.0, 0.0]) };
    for (facets, rise) in [(32, 3.0), (5, 3.0), (12, 2.0), (200, 3.0), (32, 1.0)] {
        for smooth_angle_deg in [0.0, 20.0] {
            let course = greens(Via::Objects, &[Part::mesh(cone(ZERO, 3.0, rise, facets), smooth_angle_deg)]);
            let ended = outcome(course.check_launch(&circling));
            let seconds = if (facets, rise) == (32, 3.0) { 10.0 } else { 20.0 };
            let settled = matches!(ended, Ok((Some(End::Rest), time, at)) if time < seconds && horizontal(at) < 0.01);
            misses.require(settled, (facets, rise, smooth_angle_deg, ended));
        }
    }
    for interpolation in INTERPOLATIONS {
        let course = Course::new(&[green()]).on_map(Map { side: 129, spacing: 0.25, interpolation }, libm::hypot);
        let ended = outcome(course.check_launch(&LaunchData { start_z: 0.2, ..circling }));
        misses.require(matches!(ended, Ok((Some(End::Rest), time, _)) if time < 20.0), (interpolation, ended));
    }
    misses.assert_none();
}

#[test]
fn a_ball_rebounds_from_a_fold_in_a_cliff_or_rests_in_it() {
    let (mut misses, mut random) = (Misses::default(), Random(34));
    for interpolation in INTERPOLATIONS {
        let folded = |x: f64, y: f64| if y - 0.45 * x + libm::sin(x) > 17.0 { 18.0 } else { 0.0 };
        let mut course = Course::new(&[fairway()]).on_map(Map { side: 129, spacing: 1.0, interpolation }, folded);
        course.world.set_atmosphere(&AtmosphericData::default()).unwrap();
        let mut any = || {
            [(18.0, 40.0), (0.0, 12.0), (-25.0, 25.0), (0.0, 3000.0), (0.0, 0.0)]
                .map(|(low, high)| random.range(low, high))
        };
        for shot in [(); 30].map(|()| any()).into_iter().chain([[20.655, 6.713, 0.0, 973.7, 0.0]]) {
            let ended = outcome(course.check_launch(&launch(shot)));
            misses.require(matches!(ended, Ok((Some(End::Rest), ..))), (interpolation, shot, ended));
        }
    }
    misses.assert_none();
}

#[test]
fn every_face_of_a_funnel_counts_however_many_the_ball_touches() {
    let mut misses = Misses::default();
    for (via, facets) in EXACTLY.into_iter().flat_map(|via| [5, 9, 16, 60].map(|facets| (via, facets))) {
        let faces =
            (1..).zip(cone(ZERO, 2.0, 3.0, facets)).map(|(id, face)| Part { id, ..Part::mesh(vec![face], 0.0) });
        let course = greens(via, &faces.collect::<Vec<_>>());
        let slope = 1.5 / libm::cos(std::f64::consts::PI / f64::from(facets));
        for start in [ball(Z, Z * -20.0), ball(point(0.2, 0.1, 1.0), Y)] {
            let ended = outcome(course.check_from(&start));
            let height = if let Ok((Some(End::Rest), _, at)) = ended { at.z } else { f32::NAN };
            misses.near(height, R * ((1.0 + slope * slope).sqrt() - 1.0), 2.0 * SINK, (via, facets, ended));
        }
    }
    misses.assert_none();
}

#[test]
fn a_wall_stops_a_ball_that_already_touches_many_things() {
    let mut misses = Misses::default();
    // Rails run along y all round the ball, as the wall of a pipe would.
    let rail = |k: u32| {
        let aside = turned(Z * (R + 0.01), Y, std::f64::consts::TAU * f64::from(k) / 20.0);
        Part { id: u64::from(k) + 2, ..Part::capsule(aside - Y, aside + Y * 9.0, 0.01) }
    };
    let wall = Part::mesh(strip(&[Y * 2.0 - X, Y * 2.0 + X], Z), 0.0).obstacle();
    for place in [0, 10, 20] {
        let mut parts: Vec<Part> = (0..20).map(rail).collect();
        parts.insert(place, wall.clone());
        let frames = film(&alone(&frictionless(0.5), Via::Objects, &parts), &ball(ZERO, Y * 4.0), 1.0).frames;
        misses.near(frames.iter().map(|frame| frame.position.y).fold(0.0, f32::max), 2.0 - R, SINK, place);
        misses.within_percent(frames.last().unwrap().velocity.y, -2.0, 1.0, place);
    }
    misses.assert_none();
}
