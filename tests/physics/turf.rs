//! How the turf presets take a landing ball.

use golf::SurfacePreset::*;
use golf::*;

use crate::support::*;

const DRIVE: [f32; 5] = [167.0, 10.9, 0.0, 2686.0, 0.0];

const TURFS: [SurfacePreset; 12] =
    [Fairway, FirmFairway, Green, FirmGreen, Tee, Mat, Fringe, FirstCut, Rough, DeepRough, PineStraw, Carpet];

fn moistened(preset: SurfacePreset, moisture: f32) -> GroundSurface {
    let mut surface = GroundSurface::preset(preset);
    surface.set_moisture(moisture).unwrap();
    surface
}

fn on(preset: SurfacePreset) -> World {
    on_moist(preset, 0.0)
}

fn on_moist(preset: SurfacePreset, moisture: f32) -> World {
    let mut world = World::new(Physics::Realistic);
    world.set_ground(&moistened(preset, moisture)).unwrap();
    world
}

/// In feet: how far the ball ends from its mark, and how much further from the tee.
fn run(world: &World, launch: &LaunchData) -> [f32; 2] {
    let summary = world.simulate(launch).unwrap();
    assert_eq!(summary.end, Some(End::Rest), "{launch:?}");
    [horizontal(summary.end_position - summary.land_position), 3.0 * (summary.total_yd - summary.carry_yd)]
}

#[test]
fn soft_ground_absorbs_a_thin_shot() {
    let thin = launch([50.0, 5.0, 0.0, 1000.0, 0.0]);
    let [fairway, rough, sand] = [Fairway, Rough, Sand].map(|preset| run(&on(preset), &thin)[0]);
    assert!(rough < 0.7 * fairway && sand < 0.7 * rough, "{fairway}, {rough}, {sand}");
}

#[test]
fn an_iron_runs_further_on_the_firm_fairway() {
    let iron = launch([120.0, 16.3, 0.0, 7097.0, 0.0]);
    assert!(run(&on(FirmFairway), &iron)[0] > run(&on(Fairway), &iron)[0]);
}

/// From a topped chip to a skied drive and a flop shot, with hooks and slices.
fn any_shot(random: &mut Random) -> LaunchData {
    let speed = random.range(10.0, 190.0);
    // The faster the ball, the less loft struck it.
    let highest = (70.0 - 0.25 * speed).min(50.0);
    let mut shot = launch([speed, random.range(0.5, highest), random.range(-10.0, 10.0), 0.0, 0.0]);
    shot.set_spin(random.range(0.0, (130.0 * speed).min(11_000.0)), random.range(-25.0, 25.0)).unwrap();
    shot
}

fn any_putt(random: &mut Random) -> LaunchData {
    launch([random.range(1.0, 20.0), random.range(-1.0, 4.0).max(0.0), 0.0, random.range(-100.0, 100.0), 0.0])
}

/// A quarter to a whole swing of any club, a little off, from the tee, the fairway or the rough.
fn ordinary_shot(random: &mut Random) -> LaunchData {
    let club = ClubPreset::ALL[random.range(0.0, 15.0) as usize];
    let mut swing = Swing::preset(club);
    swing.club_speed_mph *= random.range(0.25, 1.05);
    swing.dynamic_loft_deg += random.range(-2.0, 4.0);
    swing.attack_angle_deg += random.range(-2.0, 3.0);
    (swing.face_deg, swing.path_deg) = (random.range(-4.0, 4.0), random.range(-4.0, 4.0));
    if random.range(0.0, 1.0) < 0.3 {
        swing.lie = Rough;
    }
    Club::preset(club).strike(&swing).unwrap()
}

#[test]
fn softer_ground_never_gives_more_run() {
    let mut random = Random(11);
    let worlds = [FirmFairway, Sand, Fringe, Fairway, FirstCut, Rough, DeepRough].map(on);
    for round in 0..21_000 {
        let shot = if round < 20_000 { any_shot(&mut random) } else { any_putt(&mut random) };
        let runs = worlds.each_ref().map(|world| run(world, &shot));
        for measure in 0..2 {
            let [firm, sand, by_length @ ..] = runs.map(|run| run[measure]);
            let fairway = by_length[1];
            assert!(firm >= fairway && fairway >= sand && by_length.is_sorted_by(|a, b| a > b), "{runs:?}: {shot:?}");
        }
    }
}

#[test]
fn a_putt_on_the_fringe_is_slower_than_on_the_green() {
    let (mut random, [green, fringe]) = (Random(13), [Green, Fringe].map(on));
    for putt in std::iter::repeat_with(|| any_putt(&mut random)).take(200) {
        assert!(run(&green, &putt)[1] > run(&fringe, &putt)[1], "{putt:?}");
    }
}

#[test]
fn the_forward_run_falls_as_moisture_rises() {
    let mut random = Random(14);
    for turf in TURFS {
        let worlds = [-1.0, -0.6, -0.3, 0.0, 0.3, 0.6, 1.0].map(|moisture| on_moist(turf, moisture));
        for round in 0..600 {
            let shot = if round % 6 == 0 { any_putt(&mut random) } else { ordinary_shot(&mut random) };
            let runs = worlds.each_ref().map(|world| run(world, &shot)[1]);
            assert!(runs.is_sorted_by(|drier, wetter| drier > wetter || *wetter < 0.0), "{turf:?}, {runs:?}: {shot:?}");
        }
    }
}

#[test]
fn moisture_changes_a_drives_run_by_a_quarter_or_more() {
    for drive in [launch(DRIVE), launch([171.0, 10.4, 0.0, 2545.0, 0.0])] {
        let [baked, usual, sodden] = [-1.0, 0.0, 1.0].map(|moisture| run(&on_moist(Fairway, moisture), &drive)[1]);
        assert!((1.25..1.7).contains(&(baked / usual)), "{baked} ft for {usual}");
        assert!((0.3..0.75).contains(&(sodden / usual)), "{sodden} ft for {usual}");
    }
}

#[test]
fn moisture_leaves_alone_what_it_cannot_change() {
    for &preset in SurfacePreset::ALL {
        assert_eq!(bits(&moistened(preset, 0.0)), bits(&GroundSurface::preset(preset)));
    }
    for preset in [Path, Wood, Sand] {
        assert_eq!([moistened(preset, -1.0), moistened(preset, 1.0)], [GroundSurface::preset(preset); 2]);
    }
}

#[test]
fn any_surface_is_still_allowed_when_it_is_wet_or_dry() {
    let (mut random, mut world) = (Random(15), World::new(Physics::Realistic));
    for _ in 0..2000 {
        let mut up_to = |most: f32| random.range(-0.2, 1.2).clamp(0.0, 1.0) * most;
        let mut surface = GroundSurface {
            height: 7.0,
            restitution: up_to(1.0),
            friction_static: up_to(10.0),
            friction_dynamic: up_to(10.0),
            firmness: up_to(1.2),
            spin_retention: up_to(1.0),
            critical_angle: up_to(std::f32::consts::FRAC_PI_2),
        };
        surface.set_moisture(up_to(2.0) - 1.0).unwrap();
        world.set_ground(&surface).unwrap();
        assert_eq!(surface.height, 7.0);
    }
}

#[test]
fn bad_moisture_is_refused_by_name() {
    let mut surface = fairway();
    assert_refused(surface.set_moisture(1.5), "moisture is 1.5; expected -1 to 1");
    assert_refused(surface.set_moisture(f32::NAN), "moisture is nan");
    assert_eq!(surface, fairway());
    assert_refused(GroundSurface { firmness: -1.0, ..surface }.set_moisture(0.5), "firmness is -1");
}

/// How far a ball that is put down on a slope has gone after three seconds, in feet.
fn slide_down(preset: SurfacePreset, degrees: f64) -> f32 {
    let world = shaped(on(preset), &GroundSurface::preset(preset), plane(0.0, libm::tan(degrees.to_radians())));
    let mut shot = Shot::from_state(&world, &BallState::default()).unwrap();
    shot.advance(3.0).unwrap();
    -shot.state().position.y
}

#[test]
fn a_ball_runs_down_a_steep_bunker_face_or_a_fairway_bank() {
    for (preset, holds, sheds) in [(Sand, 33.0, [35.0, 40.0, 50.0]), (Fairway, 8.0, [10.0, 14.0, 19.0])] {
        assert!(slide_down(preset, holds).abs() < 0.05, "{preset:?}");
        assert!(sheds.iter().all(|&degrees| slide_down(preset, degrees) > 1.0), "{preset:?}");
    }
}

#[test]
fn wood_returns_about_half_of_a_square_blow() {
    let velocity = Vec3::new(0.0, 0.0, -147.0);
    let state = BounceState { velocity, surface_normal: UP, spin_vector: ORIGIN, ball_radius: RADIUS };
    assert_near(BounceLaw::Turf.resolve(&state, &GroundSurface::preset(Wood)).new_velocity.z / 147.0, 0.55, 0.15);
}

#[test]
fn a_tailwind_does_not_keep_a_ball_hopping() {
    for preset in TURFS.into_iter().chain([Sand]) {
        for mph in [20.0, 30.0, 45.0] {
            let mut world = on(preset);
            world.set_atmosphere(&AtmosphericData { v_wind: mph, ..AtmosphericData::default() }).unwrap();
            let summary = world.simulate(&launch(DRIVE)).unwrap();
            assert_eq!(summary.end, Some(End::Rest));
            assert!(summary.bounces < 45, "{preset:?} in {mph} mph: {summary:?}");
        }
    }
}

#[test]
fn no_bounce_leaves_the_ground_faster_than_it_came() {
    let mut random = Random(12);
    for &preset in SurfacePreset::ALL {
        for _ in 0..1000 {
            let velocity = Vec3::new(0.0, random.range(0.0, 270.0), -random.range(0.1, 60.0));
            let spin_vector = Vec3::new(random.range(-1000.0, 1000.0), 0.0, 0.0);
            let state = BounceState { velocity, surface_normal: UP, spin_vector, ball_radius: RADIUS };
            let result = BounceLaw::Turf.resolve(&state, &GroundSurface::preset(preset));
            assert!(result.new_velocity.z < -0.98 * velocity.z, "{preset:?}: {state:?}");
        }
    }
}

#[test]
fn a_ball_that_is_leaving_is_left_alone() {
    let (velocity, spin_vector) = (Vec3::new(3.0, 80.0, 5.0), Vec3::new(300.0, 20.0, -40.0));
    let state = BounceState { velocity, surface_normal: UP, spin_vector, ball_radius: RADIUS };
    let result = BounceLaw::Turf.resolve(&state, &GroundSurface::preset(Sand));
    assert_eq!((result.new_velocity, result.new_spin_vector), (velocity, spin_vector));
}

#[test]
fn a_drive_dies_in_the_face_of_a_bunker() {
    let sand = GroundSurface::preset(Sand);
    // Struck from the face itself, and from just above it.
    for (degrees, start_z) in [(35.0f64, 0.1), (45.0, 0.1), (35.0, 0.0), (25.0, 0.0)] {
        // The bunker's floor is 3 ft behind the ball.
        let face = plane(0.0, libm::tan(degrees.to_radians()));
        let world =
            shaped(on(Sand), &sand, move |x, y| if y > -3.0 { face(x, y) } else { [face(x, -3.0)[0], 0.0, 0.0] });
        let drive = LaunchData { start_z, ..launch([158.0, 9.2, 0.0, 3655.0, 0.0]) };
        let played = play(Shot::new(&world, &drive).unwrap(), 60.0);
        let furthest = played.frames.iter().map(|frame| frame.position.length()).fold(0.0, f32::max);
        assert!(played.summary.end == Some(End::Rest) && furthest < 12.0, "{furthest} ft on {degrees}°");
    }
}

#[test]
fn a_wedge_stays_by_its_mark_in_sand() {
    for wedge in [[102.0, 24.2, 0.0, 9304.0, 0.0], [86.0, 30.0, 0.0, 10_500.0, 0.0], [77.0, 33.0, 0.0, 10_300.0, 0.0]] {
        let [from_mark, _] = run(&on(Sand), &launch(wedge));
        assert!(from_mark < 1.0, "{from_mark} ft: {wedge:?}");
    }
}

/// A switch between regimes would show as one step far larger than its neighbours.
#[test]
fn the_bounce_is_continuous_in_angle_and_firmness() {
    let rebound = |degrees: f32, firmness: f32| {
        let (sin, cos) = libm::sincosf(degrees.to_radians());
        let (velocity, spin_vector) = (Vec3::new(0.0, cos, -sin) * 100.0, Vec3::new(400.0, 0.0, 0.0));
        let state = BounceState { velocity, surface_normal: UP, spin_vector, ball_radius: RADIUS };
        BounceLaw::Turf.resolve(&state, &GroundSurface { firmness, ..fairway() }).new_velocity
    };
    for step in 0..9000u16 {
        let (degrees, firmness) = (f32::from(step) * 0.01 - 1.0, f32::from(step) * 1.2e-4);
        for soft in [0.0, 0.5, 0.9] {
            assert!((rebound(degrees + 0.01, soft) - rebound(degrees, soft)).length() < 0.2, "{degrees}° on {soft}");
        }
        assert!((rebound(30.0, firmness + 1.2e-4) - rebound(30.0, firmness)).length() < 0.1, "firmness {firmness}");
    }
}

#[test]
fn the_presets_read_their_stimp() {
    for (preset, feet) in [
        (FirstCut, 2.6),
        (Fairway, 4.55),
        (FirmFairway, 5.7),
        (Fringe, 7.0),
        (Carpet, 9.0),
        (Green, 10.0),
        (FirmGreen, 10.5),
    ] {
        let played = play_from(&on(preset), &rolling(ORIGIN, Vec3::new(0.0, 6.0, 0.0), UP));
        assert_near(played.summary.end_position.y, feet, 0.005);
    }
}

#[test]
fn a_drive_hops_about_a_metre_on_the_firm_fairway() {
    let peaks = play(Shot::new(&on(FirmFairway), &launch(DRIVE)).unwrap(), 60.0).of(EventKind::Apex);
    assert_near(peaks[1].position.z, 3.28, 0.8);
}

#[test]
fn a_firm_green_releases_a_ball_that_the_green_holds() {
    let iron = launch([123.0, 16.1, 0.0, 7124.0, 0.0]);
    assert!(run(&on(FirmGreen), &iron)[1] > run(&on(Green), &iron)[1] + 10.0);
}
