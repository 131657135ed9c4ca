//! Faults that people report against golf and game-physics libraries. libgolf 4.6.1 has them all.

use golf::*;

use crate::support::*;

fn on_fairway(shot: [f32; 5]) -> Summary {
    world_on(&fairway()).simulate(&launch(shot)).unwrap()
}

#[test]
fn an_elastic_ball_does_not_climb() {
    let peaks = play_from(&vacuum_on(&rigid(1.0, 0.2)), &moving(UP * 10.0, ORIGIN)).of(EventKind::Apex);
    assert_eq!(peaks.len(), 76);
    peaks.iter().for_each(|peak| assert_near(peak.position.z, 10.0, 1e-3));
}

#[test]
fn hops_end() {
    let summary = play_from(&vacuum_on(&rigid(0.9, 0.2)), &moving(UP * 10.0, ORIGIN)).summary;
    assert_eq!(summary.end, Some(End::Rest));
    assert!((14.93..14.98).contains(&summary.total_time), "{summary:?}");
}

#[test]
fn a_low_shot_does_not_run_for_ever() {
    assert_near(on_fairway([78.3, 5.6, -0.9, 1700.0, -76.0]).total_yd, 74.0, 6.0);
    assert_near(on_fairway([114.5, 7.0, -0.6, 1932.0, 48.0]).total_yd, 167.0, 8.0);
}

#[test]
fn a_wedge_stops() {
    let summary = on_fairway([66.4, 23.2, -1.4, 6399.0, -793.0]);
    assert_near(summary.total_yd - summary.carry_yd, 5.0, 3.5);
}

#[test]
fn a_wedge_spins_back_on_the_green() {
    let summary = world_on(&green()).simulate(&launch([86.0, 30.0, 0.0, 10_500.0, 0.0])).unwrap();
    assert!(summary.total_yd < summary.carry_yd, "{summary:?}");
}

#[test]
fn a_hair_more_speed_is_the_same_shot() {
    let totals: Vec<f32> =
        (0..=30u8).map(|step| on_fairway([81.0 + 0.01 * f32::from(step), 30.0, 0.0, 6000.0, 0.0]).total_yd).collect();
    totals.windows(2).for_each(|pair| assert_near(pair[0], pair[1], 0.25));
}

#[test]
fn putts_break() {
    let surface = rigid(0.4, 0.056);
    let state = rolling(ORIGIN, Vec3::new(0.0, 6.0, 0.0), unit(Vec3::new(-0.02, 0.0, 1.0)));
    let end = play_from(&shaped(vacuum_on(&surface), &surface, plane(0.02, 0.0)), &state).summary.end_position;
    assert_near(end.x, -1.36, 0.01);
    assert_near(end.y, 10.16, 0.01);
}

fn on_the_ramp(speed: f32) -> Played {
    let (surface, normal) = (rigid(0.4, 0.1), unit(Vec3::new(0.0, -0.2, 1.0)));
    play_from(
        &shaped(world_on(&surface), &surface, plane(0.0, 0.2)),
        &rolling(ORIGIN, unit(Vec3::new(0.0, 1.0, 0.2)) * speed, normal),
    )
}

#[test]
fn a_ball_does_not_freeze_on_a_ramp() {
    let played = on_the_ramp(10.0);
    let furthest = played.frames.iter().map(|frame| frame.position.y).fold(0.0, f32::max);
    assert_near(furthest, 100.0 / (2.0 * G * (5.0 / 7.0 * 0.2 + 0.1)), 0.01);
    assert!(played.summary.end_position.y < -100.0);
}

#[test]
fn a_ball_that_is_speeding_up_is_not_at_rest() {
    assert_near(
        on_the_ramp(-0.02).frames[120].velocity.length(),
        0.02 + 2.0 * G * (5.0 / 7.0 * 0.2 - 0.1) / 1.04f32.sqrt(),
        0.01,
    );
}

#[test]
fn a_thin_ridge_is_hit() {
    let ridge = |_, y: f64| [if (30.5..31.0).contains(&y) { 10.0 } else { 0.0 }, 0.0, 0.0];
    let summary =
        shaped(world_on(&fairway()), &fairway(), ridge).simulate(&launch([150.0, 5.0, 0.0, 2300.0, 0.0])).unwrap();
    assert_near(summary.land_position.y, 30.5, 0.01);
    assert!(summary.end_position.y < 30.5);
}

#[test]
fn a_ball_falls_off_a_ledge_in_an_arc_and_rebounds_from_a_wall() {
    let (surface, start) = (rigid(0.5, 0.05), rolling(ORIGIN, Vec3::new(3.0, 10.0, 0.0), UP));
    let beyond = |height: f64| {
        play_from(
            &shaped(vacuum_on(&surface), &surface, move |_, y| [if y > 5.0 { height } else { 0.0 }, 0.0, 0.0]),
            &start,
        )
    };

    let fall = beyond(-30.0);
    let (takeoff, landing) = (fall.of(EventKind::Takeoff)[0], fall.of(EventKind::Bounce)[0]);
    assert_near(takeoff.position.y, 5.0, 1e-3);
    assert_near(landing.time - takeoff.time, (60.0 / G).sqrt(), 1e-4);
    assert_near(landing.position.y, 5.0 + takeoff.velocity_after.y * (60.0 / G).sqrt(), 2e-3);

    let wall = beyond(30.0);
    let impact = wall.of(EventKind::Bounce)[0];
    assert_near(impact.normal.y, -1.0, 1e-5);
    assert_near(impact.velocity_after.y, -0.5 * impact.velocity_before.y, 0.01);
    assert!(wall.frames.iter().all(|frame| frame.position.y <= 5.0 && frame.position.z < 1.0));
}

#[test]
fn there_is_wind_in_a_valley() {
    let carry = |height: f32| {
        let mut world = world_in(&windy(15.0, 180.0, 0.0));
        world.set_ground(&GroundSurface { height, ..fairway() }).unwrap();
        world.simulate(&launch([160.0, 11.0, 0.0, 3000.0, 0.0])).unwrap().carry_yd
    };
    assert_eq!(carry(-200.0), carry(0.0));
    assert!(carry(0.0) < on_fairway([160.0, 11.0, 0.0, 3000.0, 0.0]).carry_yd - 15.0);
}

#[test]
fn frame_rate_does_not_change_the_score() {
    let shot = Shot::new(&on_hills(world_on(&green()), Interpolation::Smooth), &Random(6).shot()).unwrap();
    let (slow, fast) = (play(shot.clone(), 30.0), play(shot, 144.0));
    assert_eq!((slow.summary, slow.events), (fast.summary, fast.events));
}
