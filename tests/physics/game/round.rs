//! A bot plays 18 holes, by the caddie's advice alone.

use golf::*;

use super::holes::{SURFACES, bag, hole, lie_at};
use crate::support::*;

const MOST_STROKES: u32 = 12;

/// The caddie's advice for the flag, struck with a good player's errors.
fn stroke(world: &World, from: &Lie, lie: SurfacePreset, random: &mut Random) -> LaunchData {
    let (mut bag, mut goal) = (bag(), Goal::Hole);
    if !matches!(lie, SurfacePreset::Green | SurfacePreset::Fringe) {
        bag.pop();
        goal = Goal::Rest(world.cup_position().unwrap());
    }
    let conditions = Conditions { sitting: random.range(-0.5, 0.5), ..Conditions::default() };
    let options = AimOptions { past_cup_ft: 1.0, tolerance_ft: 3.0, max_trials: 200, ..AimOptions::default() };
    let Advice { club, swing, launch, .. } = world.advise(&bag, from, lie, &conditions, goal, &options).unwrap();
    let swing = Swing {
        club_speed_mph: swing.club_speed_mph * random.range(0.96, 1.04),
        aim_deg: swing.aim_deg + random.range(-2.5, 2.5),
        ..swing
    };
    let LaunchData { start_x, start_y, start_z, .. } = launch;
    LaunchData { start_x, start_y, start_z, ..bag[club].0.strike_with(&swing, &conditions).unwrap() }
}

#[test]
fn a_bot_holes_out_on_eighteen_holes() {
    let (mut random, mut clock) = (Random(40), 0.0);
    let (mut card, mut events, mut lies) = (Vec::new(), Vec::new(), Vec::new());
    for number in 1..=18 {
        let mut world = hole(&mut random, number);
        let mut lie = lie_at(&world, 0.0, 0.0);
        let cup_height = world.cup_position().map(|[x, y]| lie_at(&world, x + 0.3, y).position.z).unwrap();
        let strokes = (1..=MOST_STROKES).find(|_| {
            world.set_clock(clock).unwrap();
            let surface = if lie.position.y == 0.0 { SurfacePreset::Tee } else { SURFACES[usize::from(lie.material)] };
            let launch = stroke(&world, &lie, surface, &mut random);
            lies.push(surface);
            // The wind has changed by the time the bot swings.
            world.set_clock(clock + 1.0).unwrap();
            let played = play(Shot::new(&world, &launch).unwrap(), 60.0);
            let Summary { end, end_position, total_time, .. } = played.summary;
            clock += 30.0 + f64::from(total_time);
            events.extend(played.events);
            match end.unwrap() {
                End::Rest => lie = world.probe(end_position + UP * 0.01).unwrap().unwrap(),
                End::Holed => assert_near(end_position.z, cup_height - 4.0 / 12.0, 0.03),
                // Played again from the same place.
                End::Hazard => {}
                other => panic!("{other:?} on hole {number}, from {launch:?}"),
            }
            end == Some(End::Holed)
        });
        card.push(strokes.unwrap_or_else(|| panic!("hole {number} is not holed in {MOST_STROKES}")));
    }
    println!("{card:?}");
    assert!(card.iter().sum::<u32>() < 18 * 5, "worse than bogey golf");
    for lie in [SurfacePreset::Fairway, SurfacePreset::Rough, SurfacePreset::Green] {
        assert!(lies.contains(&lie), "{lie:?}");
    }
    assert!(events.iter().any(|event| event.kind == EventKind::Twig));
    assert!(events.iter().any(|event| event.kind == EventKind::Obstacle && event.object == u64::MAX));
}
