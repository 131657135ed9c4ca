//! Aiming.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use golf::*;

use crate::support::*;

#[test]
fn it_finds_reachable_targets_in_wind_on_hills() {
    let mut random = Random(10);
    let mut world = on_hills(world_on(&fairway()), Interpolation::Smooth);
    let mut misses = 0;
    for case in 0..1000 {
        world.set_atmosphere(&windy(15.0, random.range(0.0, 360.0), 0.0)).unwrap();
        let answer = LaunchData { direction_deg: random.range(-25.0, 25.0), ..random.shot() };
        let place = |launch: &LaunchData| {
            world
                .simulate(launch)
                .map(|summary| if case % 2 == 0 { summary.land_position } else { summary.end_position })
                .unwrap()
        };
        let (target, guess) = (place(&answer), LaunchData { ball_speed_mph: 100.0, direction_deg: 0.0, ..answer });
        let aim = world.aim(&guess, [Goal::Land, Goal::Rest][case % 2]([target.x, target.y])).unwrap();
        assert_eq!(LaunchData { ball_speed_mph: 100.0, direction_deg: 0.0, ..aim.launch }, guess);
        assert_near(aim.miss_ft, horizontal(place(&aim.launch) - target), 1e-3);
        misses += u32::from(!aim.reached);
    }
    println!("{misses} of 1000 missed");
    assert!(misses <= 2);
}

#[test]
fn it_holes_every_putt_on_a_sloping_green() {
    let mut random = Random(11);
    for _ in 0..500 {
        let (fall, bearing) = (libm::sincosf(random.range(-3.2, 3.2)), libm::sincosf(random.range(-3.2, 3.2)));
        let (slope, feet) = (random.range(0.0, 0.04).min(0.03), random.range(3.0, 40.0));
        let mut world = shaped(world_on(&green()), &green(), plane((slope * fall.0).into(), (slope * fall.1).into()));
        world.set_cup(feet * bearing.0, feet * bearing.1).unwrap();
        let aim = world.aim(&launch([5.0, 0.0, 0.0, 0.0, 0.0]), Goal::Hole).unwrap();
        assert_eq!((aim.reached, world.simulate(&aim.launch).unwrap().end), (true, Some(End::Holed)));
    }
}

#[test]
fn an_unreachable_target_says_so_and_gives_the_best_attempt() {
    let world = world_on(&fairway());
    let aim = world.aim(&launch([150.0, 12.0, 0.0, 2700.0, 0.0]), Goal::Land([0.0, 9000.0])).unwrap();
    assert!(!aim.reached && aim.launch.ball_speed_mph > 499.0);
    assert_near(aim.miss_ft, 9000.0 - world.simulate(&aim.launch).unwrap().land_position.y, 0.5);
}

/// A green 130 ft square, with samples half a foot apart.
fn green_shaped(stimp: f32, height: impl Fn(f64, f64) -> f64) -> World {
    let mut surface = green();
    surface.set_stimp(stimp).unwrap();
    let mut world = world_on(&surface);
    let place = |index: u32| f64::from(index) * 0.5 - 65.0;
    let heights: Vec<f32> = (0..261 * 261).map(|k| height(place(k % 261), place(k / 261)) as f32).collect();
    let (interpolation, origin, spacing) = (Interpolation::Smooth, [-65.0; 2], [0.5; 2]);
    let map = HeightMap { heights: &heights, materials: None, columns: 261, rows: 261, interpolation, origin, spacing };
    world.set_height_map(&map).unwrap();
    world
}

fn two_tier_green() -> World {
    green_shaped(11.0, |x, y| 0.015 * x + 0.6 * libm::tanh(y / 4.0))
}

/// Its slopes reach 10 %, and it holds a ball on 5 %.
fn hilly_green() -> World {
    green_shaped(11.0, |x, y| {
        0.3 * libm::sin(x / 4.0) * libm::cos(y / 5.0) + 0.2 * libm::sin(0.13 * x + 0.17 * y + 1.0)
    })
}

fn putt_from(start_x: f32, start_y: f32) -> LaunchData {
    LaunchData { ball_speed_mph: 5.0, start_x, start_y, ..LaunchData::default() }
}

/// Plays putts and chips at random, and aims at what each one reached. Gives the number that were missed.
fn misses_of_reachable(world: &World, kind: Goal, cases: u32) -> u32 {
    let (mut random, mut world) = (Random(12), world.clone());
    let (mut aimed, mut misses) = (0, 0);
    let bare = world.clone();
    while aimed < cases {
        let mut guess = putt_from(random.range(-20.0, 20.0), random.range(-20.0, 20.0));
        let mut ball_speed_mph = random.range(2.0, 10.0);
        if matches!(kind, Goal::Land(_)) || aimed % 4 == 0 {
            (guess.launch_angle_deg, guess.backspin_rpm, ball_speed_mph) = (25.0, 2000.0, 2.0 * ball_speed_mph);
        }
        let answer = LaunchData { ball_speed_mph, direction_deg: random.range(-180.0, 180.0), ..guess };
        let summary = bare.simulate(&answer).unwrap();
        let goal = match kind {
            Goal::Land(_) => Goal::Land([summary.land_position.x, summary.land_position.y]),
            Goal::Rest(_) => Goal::Rest([summary.end_position.x, summary.end_position.y]),
            _ => {
                // Anywhere along the path, so also where no ball could stop.
                let path = bare.trace(&answer, 0.1).unwrap().states;
                let cup = path[(random.range(0.3, 1.0) * path.len() as f32) as usize].position;
                world.set_cup(cup.x, cup.y).unwrap();
                Goal::Hole
            }
        };
        let wanted = Some(if goal == Goal::Hole { End::Holed } else { End::Rest });
        if world.simulate(&answer).unwrap().end == wanted {
            let aim = world.aim(&guess, goal).unwrap();
            assert!(aim.trials < 1000);
            assert!(
                !aim.reached || matches!(goal, Goal::Land(_)) || world.simulate(&aim.launch).unwrap().end == wanted
            );
            (aimed, misses) = (aimed + 1, misses + u32::from(!aim.reached));
        }
    }
    println!("{misses} of {cases} missed for {kind:?}");
    misses
}

#[test]
fn it_misses_at_most_two_in_a_thousand_reachable_targets_on_hard_greens() {
    for world in [two_tier_green(), hilly_green()] {
        for kind in [Goal::Land([0.0; 2]), Goal::Rest([0.0; 2]), Goal::Hole] {
            assert!(misses_of_reachable(&world, kind, 1000) <= 2);
        }
    }
}

#[track_caller]
fn assert_holes(world: &World, guess: &LaunchData, options: &AimOptions) -> LaunchData {
    let aim = world.aim_with(guess, Goal::Hole, options).unwrap();
    assert_eq!((aim.reached, aim.miss_ft, world.simulate(&aim.launch).unwrap().end), (true, 0.0, Some(End::Holed)));
    aim.launch
}

#[test]
fn it_is_not_trapped_below_a_tier() {
    let mut world = two_tier_green();
    world.set_cup(-14.118, 7.136).unwrap();
    assert_holes(&world, &putt_from(-10.7, -2.1), &AimOptions::default());
}

#[test]
fn it_holes_a_cup_on_a_slope_that_holds_no_ball() {
    let mut world = green_shaped(11.0, |_, y| 0.1 * y);
    world.set_cup(0.0, 0.0).unwrap();
    assert_eq!(world.simulate(&LaunchData { start_x: 3.0, ..LaunchData::default() }).unwrap().end, Some(End::OffMap));
    for hour in 0..12 {
        let (sin, cos) = libm::sincosf(hour as f32 * std::f32::consts::TAU / 12.0);
        assert_holes(&world, &putt_from(8.0 * sin, 8.0 * cos), &AimOptions::default());
    }
}

#[test]
fn a_putt_would_run_as_far_past_the_cup_as_was_asked() {
    let (mut random, bare) = (Random(13), green_shaped(10.0, |x, y| 0.015 * x - 0.01 * y));
    let mut world = bare.clone();
    world.set_cup(0.0, 0.0).unwrap();
    for _ in 0..100 {
        let guess = putt_from(random.range(-20.0, 20.0), random.range(2.0, 20.0));
        let options = AimOptions { past_cup_ft: random.range(0.2, 3.0), ..AimOptions::default() };
        let end = bare.simulate(&assert_holes(&world, &guess, &options)).unwrap().end_position;
        assert_near(horizontal(end), options.past_cup_ft, 0.1);
    }
    // No ball drops at this pace.
    assert_holes(&world, &putt_from(5.0, 5.0), &AimOptions { past_cup_ft: 30.0, ..AimOptions::default() });
}

#[test]
fn it_keeps_to_the_speed_limit_and_the_tolerance() {
    let (world, guess) = (world_on(&fairway()), launch([150.0, 12.0, 0.0, 2700.0, 0.0]));
    let hardest = world.simulate(&LaunchData { ball_speed_mph: 120.0, ..guess }).unwrap().land_position.y;
    let aim = |y: f32, tolerance_ft: f32| {
        let options = AimOptions { max_speed_mph: 120.0, tolerance_ft, ..AimOptions::default() };
        let aim = world.aim_with(&guess, Goal::Land([0.0, y]), &options).unwrap();
        assert!(aim.launch.ball_speed_mph <= 120.0);
        aim
    };
    assert!(!aim(hardest + 10.0, 9.0).reached && aim(hardest + 10.0, 11.0).reached);
    assert_near(aim(hardest + 10.0, 0.0).miss_ft, 10.0, 0.01);
    assert!(aim(300.0, 0.002).reached && aim(300.0, 0.002).miss_ft <= 0.002);
}

/// Dead ground, which counts the shots that land on it.
#[derive(Default)]
struct CountedLandings(AtomicU32);

impl BounceModel for CountedLandings {
    fn resolve_bounce(&self, _: &BounceState, _: &GroundSurface) -> Result<BounceResult, ModelError> {
        self.0.fetch_add(1, Ordering::Relaxed);
        Ok(BounceResult::default())
    }
}

#[test]
fn it_plays_no_more_trials_than_it_may() {
    let (mut world, landings) = (world_on(&fairway()), Arc::new(CountedLandings::default()));
    world.set_bounce_model(landings.clone());
    world.set_cup(0.0, 9000.0).unwrap();
    let guess = LaunchData { start_z: 3.0, ..launch([100.0, 20.0, 0.0, 3000.0, 0.0]) };
    for (max_trials, played) in [(1, 1), (2, 2), (3, 3), (50, 50), (0, 999), (2500, 2500)] {
        for (goal, past_cup_ft) in [(Goal::Rest([0.0, 9000.0]), 0.0), (Goal::Hole, 0.0), (Goal::Hole, 1.0)] {
            let aim = world.aim_with(&guess, goal, &AimOptions { max_trials, past_cup_ft, ..AimOptions::default() });
            assert_eq!((aim.unwrap().trials, landings.0.swap(0, Ordering::Relaxed)), (played, played));
        }
    }
}

#[test]
fn a_time_step_that_nothing_uses_changes_no_aim() {
    let (mut random, world) = (Random(14), hilly_green());
    let mut finely_stepped = world.clone();
    finely_stepped.set_time_step(1e-5).unwrap();
    for _ in 0..30 {
        let (guess, goal) = (putt_from(0.0, 0.0), Goal::Rest([random.range(-20.0, 20.0), random.range(-20.0, 20.0)]));
        assert_eq!(finely_stepped.aim(&guess, goal), world.aim(&guess, goal));
    }
}

#[test]
fn senseless_options_are_refused_by_name() {
    let (world, none) = (world_on(&green()), AimOptions::default());
    for value in [-1.0, f32::NAN, f32::INFINITY] {
        for (name, options) in [
            ("maxSpeedMph is", AimOptions { max_speed_mph: value, ..none }),
            ("pastCupFt is", AimOptions { past_cup_ft: value, ..none }),
            ("toleranceFt is", AimOptions { tolerance_ft: value, ..none }),
        ] {
            let error = world.aim_with(&putt_from(0.0, 0.0), Goal::Rest([0.0, 9.0]), &options).unwrap_err();
            assert!(error.to_string().starts_with(name), "{error}");
        }
    }
}
