//! Aiming.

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
    assert!(misses <= 10);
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
