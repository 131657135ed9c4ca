//! Striking, placing, resting, waking and leaving; events and their times; heaps.

use super::*;
use crate::contact::referee::{Course, RefereedPlay};
use crate::contact::timeline::*;

fn putter(mph: f32, direction_deg: f32) -> LaunchData {
    launch([mph, 0.0, direction_deg, 0.0, 0.0])
}

#[test]
fn a_play_starts_at_the_worlds_clock_and_then_keeps_its_own() {
    let mut world = world_on(&green());
    world.set_clock(50.0).unwrap();
    let mut play = Play::new(&world).unwrap();
    play.advance(1.5).unwrap();
    edit(&mut play, |world| world.set_clock(0.0).unwrap());
    assert_eq!(play.clock(), 51.5);
}

#[test]
fn a_ball_in_play_is_struck_where_it_is_and_any_other_from_the_launchs_start() {
    let (world, mut play) = (world_on(&green()), Play::new(&world_on(&green())).unwrap());
    let first = LaunchData { start_x: 4.0, ..putter(5.0, 0.0) };
    let expected = world.simulate(&first).unwrap();
    for stroke in 1..=2u8 {
        play.strike(255, &first).unwrap();
        assert_eq!((end(&play, 255), play.state(255).unwrap().current_time), (None, 0.0));
        play.advance(30.0).unwrap();
        let summary = play.summary(255).unwrap();
        assert_near(summary.end_position.y, f32::from(stroke) * expected.end_position.y, 0.001);
        assert_near(summary.total_yd, expected.total_yd, 0.001);
        assert_near(summary.total_time, expected.total_time, 0.001);
    }
    play.remove(255).unwrap();
    play.strike(255, &first).unwrap();
    assert_eq!(position(&play, 255), X * 4.0);
}

#[test]
fn a_ball_that_is_placed_keeps_its_stroke_its_orientation_and_its_triggers() {
    let mut play = Play::new(&flat(&green(), &[zone(2, 1.0, 9.0, Effect::default())])).unwrap();
    play.strike(0, &putter(5.0, 0.0)).unwrap();
    assert_eq!(of_kind(&run(&mut play, 1.0), EventKind::Enter).len(), 1);
    let (turned, pushed) = (play.orientation(0).unwrap(), putt(Y * 8.0, Y * 3.0));
    play.place(0, &BallState { current_time: 77.0, ..pushed }).unwrap();
    let state = play.state(0).unwrap();
    assert_near((state.position - pushed.position).length() + (state.velocity - pushed.velocity).length(), 0.0, 1e-5);
    assert_near((state.spin_vector - pushed.spin_vector).length(), 0.0, 1e-3);
    assert_near(state.current_time, 1.0, 1e-5);
    assert!(turned != Quat::IDENTITY && (play.orientation(0).unwrap().rotate(UP) - turned.rotate(UP)).length() < 1e-4);
    let events = run(&mut play, 9.0);
    assert_eq!([EventKind::Enter, EventKind::Leave].map(|kind| of_kind(&events, kind).len()), [0, 1]);
    assert_near(play.summary(0).unwrap().total_yd, position(&play, 0).y / 3.0, 1e-3);
}

#[test]
fn a_ball_that_is_put_into_another_is_moved_clear_with_no_speed() {
    for offset in [X * 0.1, Y * 0.001, ZERO] {
        let mut play = play_of(&rink(&[]), &[still(ZERO), still(offset)]);
        play.advance(0.002).unwrap();
        assert_near((position(&play, 0) - position(&play, 1)).length(), 2.0 * R, SINK);
        assert_near(velocity(&play, 0).length().max(velocity(&play, 1).length()), 0.0, 0.0021 * GRAVITY);
    }
}

#[test]
fn a_ball_at_rest_wakes_when_it_is_struck_and_ends_again() {
    let mut play = play_of(&world_on(&green()), &[still(Y * 2.0)]);
    assert_eq!((of_kind(&run(&mut play, 300.0), EventKind::End).len(), end(&play, 0)), (1, Some(End::Rest)));
    play.strike(1, &putter(6.0, 0.0)).unwrap();
    let meetings = of_kind(&run(&mut play, 0.5), EventKind::Ball);
    assert_eq!(end(&play, 0), None);
    // Each time counts from that ball's own stroke.
    assert_near(meetings[0].1.time - meetings[1].1.time, 300.0, 1e-3);
    assert_eq!(of_kind(&run(&mut play, 30.0), EventKind::End).len(), 2);
    assert_eq!([end(&play, 0), end(&play, 1)], [Some(End::Rest); 2]);
    assert_eq!(wide(play.summary(0).unwrap().end_position), position(&play, 0));
    assert!(position(&play, 0).y > 4.0);
}

#[test]
fn a_ball_at_rest_wakes_for_an_object_and_then_has_another_two_minutes() {
    let route = Route::once(&[key(199.0, ZERO), key(200.5, Y * 1.5)]);
    let mut play = play_of(&rink(&[Part { route, ..wall(2, -2.0 - R) }]), &[still(ZERO)]);
    for (clock, expected) in
        [(1.0, Some(End::Rest)), (150.0, Some(End::Rest)), (201.0, None), (319.0, None), (321.0, Some(End::TimeLimit))]
    {
        play.advance(clock - play.clock()).unwrap();
        assert_eq!(end(&play, 0), expected, "at {clock} s");
    }
}

#[test]
fn a_ball_at_rest_rides_a_turntable_and_is_struck_with_its_velocity() {
    let world = alone(&fairway(), Via::Objects, &[Part { motion: turning(Z, 0.5), ..deck(1, 0.0) }]);
    let mut play = play_of(&world, &[ball(X + Z * R, Y * 0.5)]);
    play.advance(1.0).unwrap();
    let settled = position(&play, 0);
    play.advance(200.0).unwrap();
    assert_eq!(end(&play, 0), Some(End::Rest));
    assert_near((position(&play, 0) - turned(settled, Z, 100.0)).length(), 0.0, SINK);
    play.strike(0, &putter(15.0, 0.0)).unwrap();
    assert_near((velocity(&play, 0) - Y * 22.0 - Z.cross(position(&play, 0)) * 0.5).length(), 0.0, 0.01);
}

#[test]
fn a_ball_that_has_left_the_play_is_met_by_none_but_can_be_read() {
    let pond = Part { material: 9, ..Part::block([-1.0, 2.0, -1.0], [1.0, 3.0, 1.0]).trigger(2) };
    let mut world = flat(&green(), &[pond]);
    world.set_material(9, &green(), true).unwrap();
    let mut play = play_of(&world, &[putt(ZERO, Y * 5.0), putt(-Y, Y * 5.0), still(Y)]);
    play.remove(2).unwrap();
    assert_eq!(of_kind(&run(&mut play, 9.0), EventKind::Ball), []);
    for ball in 0..2 {
        assert_eq!(end(&play, ball), Some(End::Hazard));
        assert_near(position(&play, ball).y, 2.0, SINK);
    }
}

#[test]
fn events_come_in_order_of_time_and_then_of_ball() {
    let mut play = Play::new(&world_on(&green())).unwrap();
    // Balls 9 and 4 are struck alike and together, so each of their events has a twin.
    let strokes = [(9, 0.0), (4, 0.0), (1, 0.25)];
    for (ball, clock) in strokes {
        play.advance(clock - play.clock()).unwrap();
        play.strike(ball, &LaunchData { start_x: ball as f32, ..launch([30.0, 40.0, 0.0, 2000.0, 0.0]) }).unwrap();
    }
    let events = run(&mut play, 30.0);
    let clock = |&(ball, event): &(u32, Event)| f64::from(event.time) + if ball == 1 { 0.25 } else { 0.0 };
    assert!(events.len() > 12 && events.is_sorted_by(|a, b| clock(a) <= clock(b) + 1e-6), "{events:?}");
    assert!(events.iter().map(|(_, event)| event.sequence as usize).eq(0..events.len()));
    let twins: Vec<(f32, u32)> =
        events.iter().filter(|(ball, _)| *ball != 1).map(|(ball, event)| (event.time, *ball)).collect();
    assert!(twins.is_sorted() && twins[0].0 == twins[1].0, "{twins:?}");
}

#[test]
fn a_play_keeps_its_newest_unread_events() {
    let balls: Vec<BallState> = (0..256).map(|k| still(point(f64::from(k % 16), f64::from(k / 16), 1.0))).collect();
    let (mut unread, mut all) = (play_of(&world_on(&path()), &balls), Vec::new());
    let mut read = unread.clone();
    (0..40).for_each(|_| all.extend(run(&mut read, 0.0625)));
    assert!(all.len() > 2000);
    assert_eq!(run(&mut unread, 2.5), all[all.len() - 1024..]);
}

fn refereed(course: &Course, balls: impl Iterator<Item = BallState>) -> (Vec<End>, RefereedPlay) {
    let mut play = RefereedPlay::new(course).unwrap();
    (0..).zip(balls).for_each(|(number, state)| play.place(number, &state).unwrap());
    (play.finish().unwrap(), play)
}

#[test]
fn sixteen_balls_come_to_rest_in_a_funnel() {
    for (surface, facets, rise) in [(green(), 32, 3.0), (green(), 4, 1.5), (path(), 32, 3.0)] {
        let funnel = [Part::mesh(cone(ZERO, 3.0, rise, facets), 20.0)];
        let course = Course::new(&[surface; 2]).without_terrain(-1.0).with_parts(Via::Objects, &funnel);
        let start = |k: u8| {
            let out = turned(X, Z, 2.4 * f64::from(k));
            ball(course.set_down(out * (0.6 + 0.06 * f64::from(k)) + Z * 9.0).unwrap(), Z.cross(out))
        };
        let (ends, play) = refereed(&course, (0..16).map(start));
        assert_eq!(ends, [End::Rest; 16]);
        assert!(play.play().clock() < 60.0 && play.balls().all(|(_, state)| state.position.length() < 0.8));
    }
}

#[test]
fn four_balls_end_in_one_cup() {
    let course = Course::new(&[green()]).and_cup(ZERO, 5);
    let around = |k: u8| turned(X, Z, f64::from(k) * std::f64::consts::FRAC_PI_2);
    let together = [0, 1, 2, 3].map(|k| still(around(k) * 0.102 + Z * 0.01));
    let in_a_column = [0, 1, 2, 3].map(|k| still(around(k) * 0.02 + Z * (0.15 * f64::from(k))));
    let putted = [0, 1, 2, 3].map(|k| putt(around(k) * (0.6 + 0.1 * f64::from(k)), around(k) * -2.0));
    for balls in [together, in_a_column, putted] {
        assert_eq!(refereed(&course, balls.into_iter()).0, [End::Holed; 4]);
    }
}

#[test]
fn balls_rest_in_a_row_against_a_wall_and_roll_on_when_one_is_removed() {
    let slope = Part::mesh(sheet([-9.0; 2], [9.0; 2], 1, |_, y| -0.2 * y), 0.0);
    let course = Course::new(&[green(); 2]).without_terrain(-9.0).with_parts(Via::Objects, &[slope, wall(2, 0.0)]);
    let start = |k: u8| ball(course.set_down(point(0.0, -0.1 - 0.16 * f64::from(k), 9.0)).unwrap(), ZERO);
    let (ends, refereed) = refereed(&course, (0..3).map(start));
    let mut play = refereed.play().clone();
    assert_eq!(ends, [End::Rest; 3]);
    assert_near(position(&play, 2).y, -R - 4.0 * R / 1.04f64.sqrt(), 0.01);
    play.remove(0).unwrap();
    play.advance(20.0).unwrap();
    assert_eq!([end(&play, 1), end(&play, 2)], [Some(End::Rest); 2]);
    assert_near(position(&play, 1).y, -R, 0.01);
}
