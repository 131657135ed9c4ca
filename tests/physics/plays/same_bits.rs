//! A play's bits depend only on its calls and their times.

use super::*;
use crate::contact::timeline::*;

/// A walled green in gusts, with a cup, a windmill, a hull on a path, a fan and a bumper.
fn party_parts() -> Vec<Part> {
    let (none, block) = (Effect::default(), Part::block([-0.3; 3], [0.3; 3]));
    let route = Route::looping(&[smooth(key(0.0, -X)), turned_key(1.5, point(-2.0, 1.0, 0.0), Z, 2.0), key(4.0, -X)]);
    vec![
        Part::mesh(ring(4.0, 24, 1.0), 20.0).obstacle(),
        Part {
            id: 2,
            position: point(1.5, 1.0, 1.02),
            motion: turning(Y, 2.0),
            ..Part::mesh(strip(&[-Z, Z], X * 0.2), 0.0)
        },
        Part { id: 3, route, ..block.hulled().obstacle() },
        zone(4, 2.0, 3.0, Effect { acceleration: narrow(X - Y * 3.0), drag: 0.2, ..none }),
        Part { id: 5, effect: Effect { kick: 1.0, ..none }, ..Part::capsule(-Y * 2.0, Z - Y * 2.0, 0.3).obstacle() },
    ]
}

fn gusty_green() -> World {
    let mut world = with_material(world_on(&green()), &path());
    world.set_atmosphere(&windy(12.0, 70.0, 0.0)).unwrap();
    world.set_wind_profile(&WindProfile { shear: 0.2, gust_mph: 5.0, seed: 3, ..WindProfile::default() }).unwrap();
    world.set_clock(4000.25).unwrap();
    world.set_cup(0.0, 1.0).unwrap();
    world
}

#[test]
fn one_ball_has_the_bits_of_a_shot() {
    let mut random = Random(74);
    let worlds = [
        world_on(&fairway()),
        on_hills(gusty_green(), Interpolation::Smooth),
        with_objects(gusty_green(), &party_parts()),
    ];
    for (index, world) in worlds.iter().enumerate() {
        for _ in 0..10 {
            for shot in [random.shot(), launch([random.range(2.0, 12.0), 0.0, random.range(-180.0, 180.0), 0.0, 0.0])] {
                let expected = play(Shot::new(world, &shot).unwrap(), 10.0);
                let (mut play, mut events) = (Play::new(world).unwrap(), Vec::new());
                play.strike(7, &shot).unwrap();
                while end(&play, 7).is_none() {
                    events.extend(run(&mut play, 0.25).into_iter().map(|(_, event)| event));
                }
                assert_eq!(bits(&play.summary(7)), bits(&world.simulate(&shot)), "world {index}, {shot:?}");
                assert_eq!(bits(&events), bits(&expected.events), "world {index}, {shot:?}");
            }
        }
    }
}

const BALLS: u32 = 6;

fn party(world: &World) -> Play {
    let start = |k: u32| turned(X * 0.5, Z, f64::from(k));
    play_of(world, &(0..BALLS).map(|k| putt(start(k), start(k) * -f64::from(3 + k))).collect::<Vec<_>>())
}

/// Plays one second for each turn, after a stroke or an edit, and gives all that can be read at the end of each.
/// A slice is in 1024ths of a second, so that the slices add up exactly.
fn take_turns(play: &mut Play, turns: std::ops::Range<u32>, mut slice: impl FnMut() -> u32) -> Vec<String> {
    let take = |turn: u32| {
        match turn {
            2 => edit(play, |world| world.remove_objects(2).unwrap()),
            4 => edit(play, |world| wall(9, -3.9).add_to(world)),
            5 => play.place(1, &ball(Z * 2.0, X * 3.0)).unwrap(),
            _ => play.strike(turn % BALLS, &launch([7.0, 0.0, 100.0 * turn as f32, 0.0, 0.0])).unwrap(),
        }
        let (mut left, mut events) = (1024, Vec::new());
        while left > 0 {
            let step = slice().min(left);
            events.extend(run(play, f64::from(step) / 1024.0));
            left -= step;
        }
        let balls: Vec<_> =
            (0..BALLS).map(|ball| (play.state(ball), play.summary(ball), play.orientation(ball))).collect();
        assert!(turn > 0 || !of_kind(&events, EventKind::Ball).is_empty());
        bits(&(play.clock(), events, balls))
    };
    turns.map(take).collect()
}

#[test]
fn slicing_the_time_between_calls_changes_no_bit() {
    let (start, mut random) = (party(&with_objects(gusty_green(), &party_parts())), Random(75));
    let expected = take_turns(&mut start.clone(), 0..8, || 1024);
    for most in [2.0, 30.0, 700.0] {
        let actual = take_turns(&mut start.clone(), 0..8, || random.between(0.0, most) as u32);
        actual.iter().zip(&expected).for_each(|(actual, expected)| assert_eq!(actual, expected, "slices under {most}"));
    }
}

#[test]
fn a_play_that_is_rolled_back_and_given_the_same_calls_has_the_same_bits() {
    let mut play = party(&with_objects(gusty_green(), &party_parts()));
    take_turns(&mut play, 0..2, || 17);
    let mut saved = play.clone();
    let mut mispredicted = play.clone();
    take_turns(&mut mispredicted, 4..7, || 17);
    assert_eq!(take_turns(&mut play, 2..8, || 17), take_turns(&mut saved, 2..8, || 33));
}

#[test]
fn the_order_of_the_edits_that_make_a_course_changes_no_bit() {
    let mut edited = gusty_green();
    (100..140).for_each(|id| wall(id, 0.1 * id as f64 - 12.0).add_to(&mut edited));
    party_parts().iter().rev().for_each(|part| part.add_to(&mut edited));
    (100..140).for_each(|id| edited.remove_objects(id).unwrap());
    let [expected, actual] =
        [with_objects(gusty_green(), &party_parts()), edited].map(|world| take_turns(&mut party(&world), 0..8, || 64));
    assert_eq!(actual, expected);
}
