//! Twigs.

use golf::*;

use crate::contact::scenes::*;
use crate::contact::solids::*;
use crate::support::*;

fn foliage(part: Part, twig_spacing: f32) -> Part {
    Part { id: 7, role: Role::Foliage, twig_spacing, ..part }
}

/// From y = 10 to y = 20.
fn hedge(twig_spacing: f32) -> Part {
    foliage(Part::block([-50.0, 10.0, -5.0], [50.0, 20.0, 200.0]), twig_spacing)
}

#[test]
fn the_share_that_crosses_untouched_falls_exponentially() {
    const SHOTS: u32 = 2000;
    let mut misses = Misses::default();
    let crown = Part { position: point(0.0, 15.0, 100.0), scale: 2.0, ..Part::capsule(-X * 20.0, X * 20.0, 1.5) };
    // Each with the feet that the ball crosses, and the spacing.
    let scenes = [
        (vec![hedge(0.0)], 10.0, 10.0),
        (vec![hedge(4.0)], 10.0, 4.0),
        (vec![hedge(40.0)], 10.0, 40.0),
        (vec![foliage(crown, 8.0)], 6.0, 8.0),
        (vec![hedge(20.0), Part { id: 8, position: point(0.0, 28.0, 100.0), ..hedge(20.0) }], 20.0, 20.0),
    ];
    for (parts, crossed, spacing) in scenes {
        let (mut world, mut random) = (with_objects(vacuum_on(&fairway()), &parts), Random(51));
        world.set_gravity(0.1).unwrap();
        let mut is_untouched = || {
            let (x, speed) = (random.between(-30.0, 30.0), random.between(40.0, 250.0));
            let mut shot = Shot::from_state(&world, &ball(point(x, 0.0, 100.0), Y * speed)).unwrap();
            shot.advance(40.0 / speed).unwrap();
            std::iter::from_fn(|| shot.next_event()).all(|event| event.kind != EventKind::Twig)
        };
        let share = (0..SHOTS).map(|_| f64::from(u8::from(is_untouched()))).sum::<f64>() / f64::from(SHOTS);
        let expected = libm::exp(-crossed / spacing);
        let standard_error = (expected * (1.0 - expected) / f64::from(SHOTS)).sqrt();
        misses.near(share, expected, 3.5 * standard_error, (crossed, spacing));
    }
    misses.assert_none();
}

#[test]
fn a_twig_takes_speed_and_spin_and_turns_the_ball_between_its_entering_and_leaving() {
    let (world, mut random) = (with_objects(world_on(&fairway()), &[hedge(6.0)]), Random(52));
    let mut twigs = 0;
    for _ in 0..200 {
        let played = play(Shot::new(&world, &random.shot()).unwrap(), 60.0);
        let mut is_inside = false;
        for event in &played.events {
            match event.kind {
                EventKind::Enter | EventKind::Leave => {
                    assert_eq!((event.object, is_inside), (7, event.kind == EventKind::Leave), "{event:?}");
                    assert_near((event.position.y - 15.0).abs(), 5.0, 0.01);
                    is_inside = !is_inside;
                }
                EventKind::Twig => {
                    let (before, after) = (event.velocity_before, event.velocity_after);
                    assert!(is_inside && event.object == 7 && (10.0..=20.0).contains(&event.position.y), "{event:?}");
                    assert!(after.length() < before.length() && after.cross(before).length() > 0.0, "{event:?}");
                    assert!(event.spin_after.length() < event.spin_before.length(), "{event:?}");
                    twigs += 1;
                }
                _ => {}
            }
        }
        assert_eq!(is_inside, (10.0..20.0).contains(&played.summary.end_position.y), "{:?}", played.events);
    }
    assert!(twigs > 200, "{twigs} twigs");
}

#[test]
fn the_same_shot_strikes_the_same_twigs_and_one_that_strikes_none_flies_on() {
    let [world, again] = [(); 2].map(|()| with_objects(world_on(&fairway()), &[hedge(10.0)]));
    let (mut random, mut untouched) = (Random(53), 0);
    for _ in 0..50 {
        let shot = random.shot();
        let [first, second] = [&world, &again].map(|world| play(Shot::new(world, &shot).unwrap(), 10.0));
        assert_eq!((&first.summary, &first.events), (&second.summary, &second.events));
        if first.of(EventKind::Twig).is_empty() {
            assert_near(first.summary.total_yd, world_on(&fairway()).simulate(&shot).unwrap().total_yd, 0.1);
            untouched += 1;
        }
    }
    assert!((5..35).contains(&untouched), "{untouched} untouched");
}

#[test]
fn the_thickest_foliage_never_holds_a_ball_up() {
    let mut random = Random(54);
    for twig_spacing in [0.1, 1.0] {
        let crown = foliage(Part::capsule(Z * 20.0, Z * 30.0, 18.0), twig_spacing);
        let world = with_objects(world_on(&fairway()), &[crown]);
        for _ in 0..30 {
            let start = ball(Z * random.between(20.0, 60.0), random.axis() * random.between(0.0, 40.0));
            let summary = finish(&world, &start);
            assert_eq!((summary.end, summary.end_position.z), (Some(End::Rest), 0.0), "{start:?}");
        }
    }
}
