//! Advice: a club and a swing.

use golf::SurfacePreset::*;
use golf::*;

use super::holes::{bag, lie_at};
use crate::support::*;

const CLEAN: Conditions = Conditions { sitting: 0.0, wetness: 0.0, behind_in: 0.0 };

fn without_putter() -> Vec<(Club, Swing)> {
    bag()[..ClubPreset::ALL.len() - 1].to_vec()
}

fn advise(world: &World, bag: &[(Club, Swing)], lie: SurfacePreset, goal: Goal) -> Advice {
    world.advise(bag, &lie_at(world, 0.0, 0.0), lie, &CLEAN, goal, &AimOptions::default()).unwrap()
}

#[test]
fn it_picks_the_shortest_club_that_reaches_whatever_the_order_of_the_bag() {
    let (world, mut bag) = (world_on(&fairway()), without_putter());
    for lie in [Fairway, Rough, DeepRough, Sand] {
        let carry = |(club, full): &(Club, Swing)| {
            world.simulate(&club.strike(&Swing { lie, ..*full }).unwrap()).unwrap().land_position.y
        };
        for feet in (5..900).step_by(17).map(|feet| feet as f32) {
            let shortest = without_putter().into_iter().rfind(|club| carry(club) > feet - 0.5);
            bag.rotate_left(4);
            let advice = advise(&world, &bag, lie, Goal::Land([0.0, feet]));
            assert_eq!(advice.reached.then(|| bag[advice.club]), shortest, "{feet} ft from {lie:?}");
            let furthest = bag.iter().map(carry).fold(0.0, f32::max);
            assert_near(advice.miss_ft, (feet - furthest).max(0.0), 0.05);
            assert!(advice.trials < 60);
        }
    }
}

#[test]
fn it_plays_like_its_launch_on_level_ground_in_calm_air() {
    let (calm, mut world) = (world_on(&green()), on_hills(world_on(&green()), Interpolation::Smooth));
    for (toward, goal) in [0.0, 90.0, 180.0].into_iter().flat_map(|to| [Goal::Land, Goal::Rest].map(|goal| (to, goal)))
    {
        world.set_atmosphere(&windy(20.0, toward, 0.0)).unwrap();
        let advice = advise(&world, &without_putter(), Fairway, goal([30.0, 450.0]));
        let level = calm.simulate(&advice.launch).unwrap();
        assert!(advice.reached);
        let lands = matches!(goal([0.0; 2]), Goal::Land(_));
        assert_near(advice.plays_like_yd, if lands { level.carry_yd } else { level.total_yd }, 0.01);
    }
}

#[test]
fn it_putts_even_where_a_hard_putt_would_come_back_off_a_wall() {
    let (mut world, plank) = (world_on(&green()), ObjectShape::cuboid([9.0, 0.1, 3.0].into()).unwrap());
    let mut wall = Object::new(&plank);
    (wall.role, wall.material, wall.position) = (Role::Obstacle, 1, [0.0, 14.0, 0.0].into());
    world.set_objects(&[wall]).unwrap();
    world.set_cup(1.0, 12.0).unwrap();
    for goal in [Goal::Hole, Goal::Rest([-1.0, 12.0])] {
        let advice = advise(&world, &bag(), Green, goal);
        assert_eq!((advice.reached, ClubPreset::ALL[advice.club]), (true, ClubPreset::Putter));
        assert_near(advice.plays_like_yd, 4.0, 0.1);
    }
}

#[test]
fn the_speed_limit_is_on_the_ball() {
    let (world, options) = (world_on(&fairway()), AimOptions { max_speed_mph: 110.0, ..AimOptions::default() });
    let advise = |feet| {
        world.advise(&bag(), &lie_at(&world, 0.0, 0.0), Fairway, &CLEAN, Goal::Land([0.0, feet]), &options).unwrap()
    };
    assert!(advise(400.0).reached && advise(400.0).launch.ball_speed_mph <= 110.0);
    assert!(!advise(600.0).reached && (109.99..=110.0).contains(&advise(600.0).launch.ball_speed_mph));
}
