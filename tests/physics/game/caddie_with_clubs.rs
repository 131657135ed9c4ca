//! Advice: a club and a swing.

use golf::SurfacePreset::*;
use golf::*;

use super::holes::{SURFACES, bag, hole, lie_at};
use crate::support::*;

const CLEAN: Conditions = Conditions { sitting: 0.0, wetness: 0.0, behind_in: 0.0 };

fn without_putter() -> Vec<(Club, Swing)> {
    bag()[..ClubPreset::ALL.len() - 1].to_vec()
}

fn advise(world: &World, bag: &[(Club, Swing)], lie: SurfacePreset, goal: Goal) -> Advice {
    world.advise(bag, &lie_at(world, 0.0, 0.0), lie, &CLEAN, goal, &AimOptions::default()).unwrap()
}

fn struck(club: &Club, swing: &Swing, conditions: &Conditions, from: &Lie) -> LaunchData {
    let Vec3 { x: start_x, y: start_y, .. } = from.position;
    LaunchData { start_x, start_y, start_z: from.start_z, ..club.strike_with(swing, conditions).unwrap() }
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

/// Each target is where a random swing went, from a random lie. A shot that struck a twig or a trunk is a fluke: it may
/// have ended where only that very shot goes.
#[test]
fn it_misses_at_most_two_in_a_thousand_reachable_targets_on_holes() {
    let (mut random, bag) = (Random(41), without_putter());
    let (mut misses, mut longer, mut flukes, mut missed_flukes) = (0, 0, 0, 0);
    for seed in 1..=10 {
        let (world, mut asked) = (hole(&mut random, seed), 0);
        while asked < 100 {
            let [cup_x, cup_y] = world.cup_position().unwrap();
            let along = random.range(0.0, 1.0);
            let from = lie_at(&world, cup_x * along + random.range(-90.0, 90.0), cup_y * along);
            let (lie, club) = (SURFACES[usize::from(from.material)], random.range(0.0, bag.len() as f32) as usize);
            let conditions = Conditions { sitting: random.range(-1.0, 1.0), wetness: random.range(0.0, 1.0), ..CLEAN };
            let swing = Swing {
                club_speed_mph: bag[club].1.club_speed_mph * random.range(0.2, 1.0),
                aim_deg: random.range(-30.0, 30.0),
                ground_normal: from.normal,
                lie,
                ..bag[club].1
            };
            if from.object != 0 || world.is_hazard(from.material) {
                continue;
            }
            let Played { summary: answer, events, .. } =
                play(Shot::new(&world, &struck(&bag[club].0, &swing, &conditions, &from)).unwrap(), 0.1);
            if answer.end != Some(End::Rest) {
                continue;
            }
            let place = |shot: Summary| if asked % 2 == 0 { shot.land_position } else { shot.end_position };
            let target = place(answer);
            let goal = [Goal::Land, Goal::Rest][asked % 2]([target.x, target.y]);
            let advice = world.advise(&bag, &from, lie, &conditions, goal, &AimOptions::default()).unwrap();

            let (advised, full) = &bag[advice.club];
            let Swing { club_speed_mph, aim_deg, .. } = advice.swing;
            assert!(club_speed_mph <= full.club_speed_mph && advice.trials < 1000);
            assert_eq!(advice.swing, Swing { club_speed_mph, aim_deg, ground_normal: from.normal, lie, ..*full });
            assert_eq!(advice.launch, struck(advised, &advice.swing, &conditions, &from));
            assert_near(advice.miss_ft, horizontal(place(world.simulate(&advice.launch).unwrap()) - target), 1e-3);
            if events.iter().any(|event| matches!(event.kind, EventKind::Twig | EventKind::Obstacle)) {
                (flukes, missed_flukes) = (flukes + 1, missed_flukes + u32::from(!advice.reached));
            } else {
                asked += 1;
                misses += u32::from(!advice.reached);
                longer += u32::from(advice.club < club);
            }
        }
    }
    println!(
        "{misses} of 1000 missed, and {missed_flukes} of {flukes} flukes; {longer} got a longer club than they need"
    );
    assert!(misses <= 2 && longer <= 5 && missed_flukes * 10 <= flukes);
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

/// There is water from 498 to 702 ft out.
fn with_a_lake() -> World {
    let mut world = world_on(&fairway());
    world.set_material(1, &fairway(), true).unwrap();
    let lake = |x: f64, y: f64| u8::from((500.0..=700.0).contains(&libm::hypot(x, y)));
    Map { side: 257, spacing: 4.0, interpolation: Interpolation::Triangles }.lay(&mut world, |_, _| 0.0, lake);
    world
}

#[test]
fn every_search_keeps_its_best_attempt_in_play() {
    let (mut world, iron) = (with_a_lake(), launch([120.0, 16.0, 0.0, 7000.0, 0.0]));
    world.set_cup(0.0, 560.0).unwrap();
    // No ball can fly straight into the cup.
    let block = ObjectShape::cuboid([1.0; 3].into()).unwrap();
    let mut lid = Object::new(&block);
    (lid.material, lid.position) = (1, [0.0, 560.0, 1.01].into());
    world.set_objects(&[lid]).unwrap();
    let (tee, bag) = (lie_at(&world, 0.0, 0.0), bag());
    // In the lake, and off the map behind the tee.
    for (goal, y, aim_deg) in
        [(Goal::Rest([0.0, 560.0]), 560.0, 0.0), (Goal::Hole, 560.0, 0.0), (Goal::Land([0.0, -200.0]), -200.0, 180.0)]
    {
        // The least miss in play of 200 speeds, straight at the target.
        let by_scan = |launch_at: &dyn Fn(f32) -> LaunchData| {
            let shots = (1..=200).map(|step| world.simulate(&launch_at(step as f32 / 200.0)).unwrap());
            let place = |shot: Summary| if y < 0.0 { shot.land_position } else { shot.end_position };
            shots
                .filter(|shot| shot.end == Some(End::Rest))
                .map(|shot| (place(shot).y - y).abs())
                .fold(f32::MAX, f32::min)
        };
        let by_iron = by_scan(&|part| LaunchData { ball_speed_mph: 200.0 * part, direction_deg: aim_deg, ..iron });
        let by_club = |(club, full): &(Club, Swing)| {
            by_scan(&|part| {
                club.strike(&Swing { club_speed_mph: full.club_speed_mph * part, aim_deg, lie: Fairway, ..*full })
                    .unwrap()
            })
        };
        let by_bag = bag.iter().map(by_club).fold(f32::MAX, f32::min);
        for max_trials in [8, 30, 1000] {
            let options = AimOptions { max_trials, ..AimOptions::default() };
            let aim = world.aim_with(&iron, goal, &options).unwrap();
            let advice = world.advise(&bag, &tee, Fairway, &CLEAN, goal, &options).unwrap();
            for (launch, miss_ft, least) in
                [(aim.launch, aim.miss_ft, by_iron), (advice.launch, advice.miss_ft, by_bag)]
            {
                assert_eq!(world.simulate(&launch).unwrap().end, Some(End::Rest), "{goal:?} in {max_trials}");
                assert!(max_trials < 1000 || miss_ft < least + 1.0, "{goal:?}: {miss_ft} for {least}");
            }
            assert!(!aim.reached && !advice.reached && aim.trials.max(advice.trials) <= max_trials);
        }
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
