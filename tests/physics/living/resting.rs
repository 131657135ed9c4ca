//! When a ball among moving objects is at rest, when it must wait, and when it is crushed.

use golf::*;

use crate::contact::referee::Course;
use crate::contact::scenes::*;
use crate::contact::solids::*;
use crate::contact::timeline::*;
use crate::support::*;

fn on_the_green(parts: &[Part]) -> Course {
    Course::new(&[green(), path()]).with_parts(Via::Objects, parts)
}

fn plank(position: Point, motion: Motion) -> Part {
    Part { id: 6, position, motion, ..Part::new(Form::Block(point(2.0, 0.05, 0.25))).obstacle() }
}

#[test]
fn a_ball_that_nothing_will_reach_ends_when_it_stops() {
    let mut misses = Misses::default();
    let putt = launch([3.0, 0.0, 0.0, 0.0, 0.0]);
    let stop = wide(world_on(&green()).simulate(&putt).unwrap().end_position);
    let windmill = |turn_rate| plank(stop + point(1.9, 0.0, 2.1), turning(Y, turn_rate));
    let gate = Motion { axis: UP, swing: 0.5, ..sliding(ZERO, 30.0, 0.0) };
    let neighbours = [
        ("windmill", windmill(0.5)),
        ("slow windmill", windmill(0.05)),
        ("gate", plank(stop + Y, gate)),
        ("shuttle", plank(stop + Y * 0.2, sliding(X * 3.0, 50.0, 0.0))),
        ("fan overhead", plank(stop + Z * 0.45, Motion { axis: UP, turn_rate: 1.0, ..sliding(X, 7.0, 0.0) })),
    ];
    for (name, part) in neighbours {
        for cup in [None, Some(stop - Y * 0.1)] {
            let [alone, beside] = [&[][..], std::slice::from_ref(&part)].map(|parts| {
                let mut world = on_the_green(parts).world;
                cup.inspect(|&at| world.cut_cup(&Cup { centre: narrow(at), ..Cup::default() }).unwrap());
                world.simulate(&putt).unwrap()
            });
            misses.require(
                beside.end == Some(if cup.is_some() { End::Holed } else { End::Rest }),
                (name, cup, beside.end),
            );
            misses.near(beside.total_time, alone.total_time.into(), 0.05, (name, cup));
        }
    }
    misses.assert_none();
}

/// It turns and swings at once, so it never repeats, and passes 0.7 ft from a ball at the origin.
fn flail(swing: f32, period: f32) -> Part {
    plank(point(1.9, 0.0, 2.1), Motion { swing, period, ..turning(Y, 20.0) })
}

#[test]
fn watching_what_whirls_is_within_the_bound_on_work() {
    // The wild one takes millions of looks for each second that it is watched.
    for (part, end) in [(flail(1.0, 0.5), End::Rest), (flail(1000.0, 0.01), End::TimeLimit)] {
        let world = on_the_green(&[part]).world;
        assert_eq!(finish(&world, &still(ZERO)).end, Some(end));

        let mut play = Play::new(&on_the_green(&[]).world).unwrap();
        play.place(0, &still(ZERO)).unwrap();
        play.advance(1.0).unwrap();
        play.set_world(&world).unwrap();
        play.advance(3600.0).unwrap();
        assert_eq!((play.summary(0).unwrap().end, play.state(0).unwrap().position), (Some(end), ORIGIN));
    }
}

#[test]
fn a_ball_waits_for_what_both_turns_and_travels() {
    let (mut misses, mut random, mut struck_late) = (Misses::default(), Random(43), 0);
    for _ in 0..400 {
        let travel =
            sliding(random.heading() * random.between(1.0, 3.0), random.between(2.0, 6.0), random.between(0.0, 6.0));
        let motion = Motion { axis: narrow(random.pick(&[Y, Z])), turn_rate: random.range(1.0, 3.0), ..travel };
        let start = still(random.heading() * random.between(2.2, 4.5));
        let height = if motion.axis == UP { 0.2 } else { 2.05 };
        let plank = plank(Z * height, motion);
        let solid = plank.solids()[0].convex;
        let overlaps = |clock: &f64| solid.distance(plank.moved(*clock).inverse().apply(centre(&start))).0 < R - SINK;
        let Some(due) = (0..12_000).map(|step| 0.01 * f64::from(step)).find(overlaps).filter(|&due| due > 0.0) else {
            continue;
        };
        struck_late += u32::from(due > 7.0);
        let hits = play_from(&on_the_green(&[plank]).world, &start).of(EventKind::Obstacle);
        let time = hits.first().map(|hit| f64::from(hit.time));
        misses.require(time.is_some_and(|time| time <= due), (due, time, motion, start.position));
    }
    assert!(struck_late >= 10, "only {struck_late} are first reached after a whole cycle");
    misses.assert_none();
}

#[test]
fn a_ball_waits_for_a_path_only_within_its_two_minutes() {
    let arriving = |seconds: f64| {
        // The plank's face is 2 ft from the ball's, and closes at 2 ft/s.
        let route = Route::once(&[key(seconds - 1.0, ZERO), key(seconds + 0.1, Y * 2.2)]);
        play_from(&on_the_green(&[Part { route, ..plank(Y * (-2.05 - R), Motion::default()) }]).world, &still(ZERO))
    };
    assert_near(arriving(100.0).of(EventKind::Obstacle)[0].time, 100.0, 0.01);
    let too_late = arriving(125.0).summary;
    assert!(too_late.end == Some(End::Rest) && too_late.total_time < 0.1, "{too_late:?}");
}

#[test]
fn a_ball_on_a_deck_waits_to_be_tipped_or_swept_off() {
    let deck = Part::block([-3.0, -3.0, -0.5], [3.0, 3.0, 0.0]);
    let tipping = Route::once(&[smooth(key(20.0, ZERO)), turned_key(25.0, ZERO, X, 0.5)]);
    let tipped = finish(&alone(&green(), Via::Objects, &[Part { route: tipping, ..deck.clone() }]), &still(ZERO));
    assert!(tipped.end == Some(End::OffMap) && tipped.total_time > 20.0, "{tipped:?}");

    // The turntable brings the ball round to a still post after three quarters of a turn.
    let post = Part { id: 6, ..Part::capsule(-Y * 2.0, -Y * 2.0 + Z, 0.1).obstacle() };
    let world = alone(&fairway(), Via::Objects, &[Part { motion: turning(Z, 0.25), ..deck }, post]);
    let frames = film(&world, &ball(X * 2.0 + Z * R, Y * 0.5), 18.0).frames;
    assert_near(frames.last().unwrap().current_time, 18.0, 0.01);
}

#[test]
fn friction_holds_a_ball_under_a_slow_press() {
    let mut misses = Misses::default();
    for (degrees, period) in [(0.25, 4.0), (0.01, 4.0), (2.0, 20.0), (10.0, 4.0), (0.25, 0.5)] {
        let (motion, rotation) = (sliding(Z * 0.5, period, 0.0), (X, f64::to_radians(degrees)));
        let press = Part { motion, rotation, ..Part::block([-1.5, -1.5, 0.5], [1.5, 1.5, 1.5]) };
        for (form, press) in [("mesh", press.meshed()), ("box", press)] {
            match on_the_green(&[press]).check_from(&still(ZERO)) {
                Ok(Played { summary, .. }) => {
                    let is_held = summary.end == Some(End::Stuck) && horizontal(summary.end_position) < 0.05;
                    misses.require(is_held, (form, degrees, period, summary.end, summary.end_position));
                }
                Err(fault) => misses.require(false, (form, degrees, period, fault)),
            }
        }
    }
    misses.assert_none();
}
