//! What a lie and its conditions do to a strike, and to a launch that was measured off a mat.
//!
//! The ranges are those of the table in `docs/swing.md`.

use std::ops::RangeInclusive;

use golf::ClubPreset::*;
use golf::SurfacePreset::*;
use golf::*;

use crate::support::*;

const CLEAN: Conditions = Conditions { sitting: 0.0, wetness: 0.0, behind_in: 0.0 };

fn swung(club: ClubPreset, swing: Swing, lie: SurfacePreset, conditions: Conditions) -> LaunchData {
    Club::preset(club).strike_with(&Swing { lie, ..swing }, &conditions).unwrap()
}

fn struck(club: ClubPreset, lie: SurfacePreset, conditions: Conditions) -> LaunchData {
    swung(club, Swing::preset(club), lie, conditions)
}

fn flown(launch: LaunchData) -> Summary {
    world_on(&fairway()).simulate(&launch).unwrap()
}

fn any_conditions(random: &mut Random) -> Conditions {
    let mut maybe = |low, high| if random.range(0.0, 1.0) < 0.4 { 0.0 } else { random.range(low, high) };
    Conditions { sitting: maybe(-1.0, 1.0), wetness: maybe(0.0, 1.0), behind_in: maybe(0.0, 4.0) }
}

fn every_club_and_lie() -> impl Iterator<Item = (ClubPreset, SurfacePreset)> {
    ClubPreset::ALL.iter().flat_map(|&club| SurfacePreset::ALL.iter().map(move |&lie| (club, lie)))
}

#[track_caller]
fn assert_within(value: f32, range: RangeInclusive<f32>) {
    assert!(range.contains(&value), "{value} is not in {range:?}");
}

#[test]
fn a_wedge_from_the_rough_launches_higher_with_less_spin() {
    let [clean, rough] = [Fairway, Rough].map(|lie| struck(SandWedge, lie, CLEAN));
    assert_within(rough.backspin_rpm / clean.backspin_rpm, 0.2..=0.5);
    assert_within(rough.launch_angle_deg - clean.launch_angle_deg, 3.0..=13.0);
}

#[test]
fn a_perched_ball_in_the_rough_is_a_flyer() {
    for club in [Iron9, GapWedge] {
        let flyer = flown(struck(club, Rough, Conditions { sitting: -1.0, ..CLEAN }));
        assert_within(flyer.carry_yd / flown(struck(club, Fairway, CLEAN)).carry_yd, 1.04..=1.16);
    }
}

#[test]
fn a_wet_half_wedge_slides_up_the_face() {
    let half = Swing { club_speed_mph: 41.5, ..Swing::preset(SandWedge) };
    let [dry, wet] = [0.0, 1.0].map(|wetness| swung(SandWedge, half, Fairway, Conditions { wetness, ..CLEAN }));
    assert_within(wet.backspin_rpm / dry.backspin_rpm, 0.4..=0.65);
    assert_within(wet.launch_angle_deg - dry.launch_angle_deg, 3.0..=9.0);
}

#[test]
fn a_driver_is_no_club_for_rough_or_sand() {
    let [fairway, rough, sand] = [Fairway, Rough, Sand].map(|lie| flown(struck(Driver, lie, CLEAN)).total_yd);
    assert_within(rough / fairway, 0.5..=0.8);
    assert_within(sand / fairway, 0.3..=0.65);
}

#[test]
fn the_longest_club_from_deep_rough_is_a_short_one() {
    for distance in [|shot: Summary| shot.carry_yd, |shot: Summary| shot.total_yd] {
        let reach = |club: &&ClubPreset| distance(flown(struck(**club, DeepRough, CLEAN)));
        let longest = ClubPreset::ALL.iter().max_by(|a, b| reach(a).total_cmp(&reach(b))).unwrap();
        assert!(matches!(longest, Iron9 | PitchingWedge | GapWedge), "{longest:?}");
    }
}

#[test]
fn a_splash_is_short_and_high_and_a_buried_ball_runs() {
    let swing = Swing { club_speed_mph: 55.0, ..Swing::preset(SandWedge) };
    let [splash, buried] =
        [0.0, 1.0].map(|sitting| swung(SandWedge, swing, Sand, Conditions { sitting, behind_in: 2.0, ..CLEAN }));
    assert_within(flown(splash).carry_yd / flown(swung(SandWedge, swing, Fairway, CLEAN)).carry_yd, 0.25..=0.45);
    assert_within(splash.launch_angle_deg, 36.0..=swing.dynamic_loft_deg);
    for ground in [green(), fairway()] {
        let [splash, buried] = [splash, buried].map(|launch| world_on(&ground).simulate(&launch).unwrap());
        assert!(buried.total_yd / buried.carry_yd > 1.05 * splash.total_yd / splash.carry_yd, "{splash:?} {buried:?}");
    }
}

#[test]
fn a_fat_shot_falls_shorter_the_fatter_it_is() {
    let carry = |club, lie, behind_in| flown(struck(club, lie, Conditions { behind_in, ..CLEAN })).carry_yd;
    assert_within(carry(Iron7, Fairway, 2.0) / carry(Iron7, Fairway, 0.0), 0.25..=0.75);
    for (club, lie) in [(Iron7, Fairway), (Iron7, Rough), (Driver, Tee), (SandWedge, Fairway), (SandWedge, Sand)] {
        let carries: Vec<f32> = (0..=120u8).map(|tenths| carry(club, lie, f32::from(tenths) * 0.1)).collect();
        assert!(carries.is_sorted_by(|a, b| a > b), "{club:?} from {lie:?}: {carries:?}");
    }
}

#[test]
fn a_thin_shot_flies_low_and_a_topped_one_dives() {
    let struck_at = |high_in| swung(Iron7, Swing { high_in, ..Swing::preset(Iron7) }, Fairway, CLEAN);
    assert!(flown(struck_at(-1.0)).carry_yd < flown(struck_at(0.0)).carry_yd);
    let angle = |high_in| struck_at(high_in).launch_angle_deg;
    assert_within(angle(-0.5) / angle(0.0), 0.9..=1.1);
    assert_within(angle(-1.0) / angle(0.0), 0.0..=0.5);
    assert!(angle(-1.5) < 0.0);
}

#[test]
fn short_grass_and_bare_ground_leave_a_clean_strike_alone() {
    for &club in ClubPreset::ALL {
        let clean = Club::preset(club).strike(&Swing::preset(club)).unwrap();
        for lie in [Fairway, FirmFairway, Fringe, Green, FirmGreen, Tee, Mat, Carpet, Path, Wood] {
            let mut measured = clean;
            measured.apply_lie(lie, &CLEAN).unwrap();
            assert_eq!([bits(&struck(club, lie, CLEAN)), bits(&measured)], [bits(&clean), bits(&clean)]);
        }
    }
}

#[test]
fn deeper_grass_takes_more_speed_from_every_club() {
    for &club in ClubPreset::ALL {
        // With no friction to lose, only the head's speed can change.
        let slick = Club { friction: 0.0, ..Club::preset(club) };
        let speed = |lie, sitting| {
            let swing = Swing { lie, ..Swing::preset(club) };
            slick.strike_with(&swing, &Conditions { sitting, ..CLEAN }).unwrap().ball_speed_mph
        };
        assert!([Fairway, FirstCut, Rough, DeepRough].map(|lie| speed(lie, 0.0)).is_sorted_by(|a, b| a > b));
        for lie in [FirstCut, Rough, DeepRough, PineStraw, Sand] {
            assert!([-1.0, -0.5, 0.0, 0.5, 1.0].map(|sitting| speed(lie, sitting)).is_sorted_by(|a, b| a > b));
        }
    }
}

#[test]
fn a_steep_swing_and_a_high_loft_lose_least() {
    for lie in [Rough, DeepRough, Sand] {
        let left = |attack_angle_deg, dynamic_loft_deg| {
            let swing = Swing { attack_angle_deg, dynamic_loft_deg, ..Swing::preset(Iron7) };
            swung(Iron7, swing, lie, CLEAN).ball_speed_mph / swung(Iron7, swing, Fairway, CLEAN).ball_speed_mph
        };
        assert!(left(-8.0, 20.0) > left(0.0, 20.0) + 0.01 && left(-4.0, 30.0) > left(-4.0, 15.0) + 0.05, "{lie:?}");
    }
}

#[test]
fn a_lie_on_a_slope_takes_what_it_takes_on_the_level() {
    let (level, conditions) = (Swing::preset(Iron7), Conditions { behind_in: 1.0, ..CLEAN });
    let uphill = Swing { ground_normal: Vec3::new(0.2, -0.4, 1.0), aim_deg: 30.0, ..level };
    let [level, uphill] = [level, uphill].map(|swing| swung(Iron7, swing, DeepRough, conditions));
    assert_near(uphill.ball_speed_mph, level.ball_speed_mph, 1e-3);
}

#[test]
fn a_launch_off_a_mat_takes_a_lie_as_its_swing_would() {
    let mut random = Random(31);
    for (club, lie) in every_club_and_lie() {
        for round in 0..40 {
            let (mut swing, mut conditions) = (Swing::preset(club), CLEAN);
            if round > 0 {
                conditions = any_conditions(&mut random);
            }
            if round > 20 {
                swing.club_speed_mph *= random.range(0.4, 1.05);
                (swing.face_deg, swing.path_deg) = (random.range(-3.0, 3.0), random.range(-3.0, 3.0));
                swing.aim_deg = random.range(-150.0, 150.0);
            }
            let (mut measured, right) = (swung(club, swing, Mat, CLEAN), swung(club, swing, lie, conditions));
            measured.apply_lie(lie, &conditions).unwrap();
            let spin_error = [measured.backspin_rpm - right.backspin_rpm, measured.sidespin_rpm - right.sidespin_rpm];
            assert!(
                (measured.ball_speed_mph / right.ball_speed_mph - 1.0).abs() < 0.03
                    && (measured.launch_angle_deg - right.launch_angle_deg).abs() < 1.5
                    && (measured.direction_deg - right.direction_deg).abs() < 1.5
                    && libm::hypotf(spin_error[0], spin_error[1])
                        < 0.15 * libm::hypotf(right.backspin_rpm, right.sidespin_rpm),
                "{club:?} from {lie:?}, {conditions:?}: {measured:?} for {right:?}"
            );
        }
    }
}

/// Even a launch that no club could give.
#[test]
fn any_launch_takes_any_lie_and_can_be_played() {
    let (mut random, world) = (Random(32), World::new(Physics::Realistic));
    for &lie in SurfacePreset::ALL.iter().cycle().take(3000) {
        let mut extreme =
            |most: f32| (random.range(-1.2, 1.2).clamp(-1.0, 1.0) * most) * random.range(-0.3, 2.0).clamp(0.0, 1.0);
        let flight = [extreme(500.0).abs(), extreme(90.0), extreme(1e5), extreme(50_000.0), extreme(50_000.0)];
        let before = LaunchData { start_x: 1.0, start_y: 2.0, start_z: 3.0, ..launch(flight) };
        let mut after = before;
        after.apply_lie(lie, &any_conditions(&mut random)).unwrap();
        assert!(after.ball_speed_mph <= before.ball_speed_mph * 1.03, "{before:?} {after:?}");
        assert_eq!([after.start_x, after.start_y, after.start_z], [1.0, 2.0, 3.0]);
        Shot::new(&world, &after).unwrap();
    }
}

/// In ft/s: the change of the ball's velocity, and of its surface's.
fn distance_between(a: &LaunchData, b: &LaunchData) -> f32 {
    let motion = |launch: &LaunchData| {
        let (rise, level) = libm::sincosf(launch.launch_angle_deg.to_radians());
        let (right, ahead) = libm::sincosf(launch.direction_deg.to_radians());
        Vec3::new(level * right, level * ahead, rise) * (launch.ball_speed_mph * 22.0 / 15.0)
    };
    let rpm = libm::hypotf(a.backspin_rpm - b.backspin_rpm, a.sidespin_rpm - b.sidespin_rpm);
    (motion(a) - motion(b)).length() + rpm * RADIUS * std::f32::consts::PI / 30.0
}

/// Halves the range toward the larger change. A jump survives that, and a slope does not.
#[track_caller]
fn assert_continuous(name: &str, [low, high]: [f32; 2], launch_at: impl Fn(f32) -> LaunchData) {
    const PIECES: u8 = 12;
    let at = |piece: u8| low + (high - low) * f32::from(piece) / f32::from(PIECES);
    for piece in 0..PIECES {
        let mut ends = [at(piece), at(piece + 1)].map(|value| (value, launch_at(value)));
        for _ in 0..14 {
            let value = 0.5 * (ends[0].0 + ends[1].0);
            let middle = (value, launch_at(value));
            let [before, after] = ends.map(|end| distance_between(&end.1, &middle.1));
            ends[usize::from(before > after)] = middle;
        }
        assert!(distance_between(&ends[0].1, &ends[1].1) < 0.1, "{name}: {ends:?}");
    }
}

#[test]
fn a_launch_is_continuous_in_every_condition_and_swing_field() {
    type Field = fn(&mut (Swing, Conditions)) -> &mut f32;
    let fields: [(&str, [f32; 2], Field); 12] = [
        ("sitting", [-1.0, 1.0], |both| &mut both.1.sitting),
        ("wetness", [0.0, 1.0], |both| &mut both.1.wetness),
        ("behind_in", [0.0, 12.0], |both| &mut both.1.behind_in),
        ("club_speed_mph", [0.0, 200.0], |both| &mut both.0.club_speed_mph),
        ("attack_angle_deg", [-30.0, 30.0], |both| &mut both.0.attack_angle_deg),
        ("path_deg", [-45.0, 45.0], |both| &mut both.0.path_deg),
        ("face_deg", [-45.0, 45.0], |both| &mut both.0.face_deg),
        ("dynamic_loft_deg", [-20.0, 75.0], |both| &mut both.0.dynamic_loft_deg),
        ("toe_in", [-3.0, 3.0], |both| &mut both.0.toe_in),
        ("high_in", [-3.0, 3.0], |both| &mut both.0.high_in),
        ("aim_deg", [-200.0, 200.0], |both| &mut both.0.aim_deg),
        ("ground_normal.x", [-0.5, 0.5], |both| &mut both.0.ground_normal.x),
    ];
    let mut random = Random(33);
    for (club, lie) in every_club_and_lie() {
        let start = (Swing { ground_normal: UP, ..Swing::preset(club) }, any_conditions(&mut random));
        for (index, (name, range, field)) in fields.into_iter().enumerate() {
            let with = |value| {
                let mut both = start;
                *field(&mut both) = value;
                both
            };
            assert_continuous(name, range, |value| swung(club, with(value).0, lie, with(value).1));
            // The conditions and the club's speed.
            if index < 4 {
                assert_continuous(name, range, |value| {
                    let mut measured = swung(club, with(value).0, Mat, CLEAN);
                    measured.apply_lie(lie, &with(value).1).unwrap();
                    measured
                });
            }
        }
    }
}

#[test]
fn nonsense_is_refused_by_name() {
    let (club, swing) = (Club::preset(Iron7), Swing::preset(Iron7));
    let mut measured = club.strike(&swing).unwrap();
    let before = measured;
    for (conditions, message) in [
        (Conditions { sitting: -1.5, ..CLEAN }, "sitting is -1.5; expected -1 to 1"),
        (Conditions { sitting: f32::NAN, ..CLEAN }, "sitting is nan"),
        (Conditions { wetness: 50.0, ..CLEAN }, "wetness is 50; expected 0 to 1"),
        (Conditions { wetness: -0.1, ..CLEAN }, "wetness is -0.1"),
        (Conditions { behind_in: -1.0, ..CLEAN }, "behindIn is -1; expected 0 to 12"),
        (Conditions { behind_in: f32::INFINITY, ..CLEAN }, "behindIn is inf"),
    ] {
        assert_refused(club.strike_with(&swing, &conditions), message);
        assert_refused(measured.apply_lie(Rough, &conditions), message);
    }
    assert_eq!(measured, before);
    assert_refused(LaunchData { ball_speed_mph: -1.0, ..before }.apply_lie(Mat, &CLEAN), "ballSpeedMph is -1");
    assert_refused(LaunchData { direction_deg: f32::NAN, ..before }.apply_lie(Rough, &CLEAN), "directionDeg is nan");
}
