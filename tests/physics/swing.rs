//! The strike, the clubs, spin as monitors report it, and the tour law.

use golf::ClubPreset::{Driver, Iron7, Putter};
use golf::*;

use crate::support::*;

fn struck(preset: ClubPreset, change: impl Fn(&mut Swing)) -> LaunchData {
    let mut swing = Swing::preset(preset);
    change(&mut swing);
    Club::preset(preset).strike(&swing).unwrap()
}

fn flown(launch: &LaunchData) -> Summary {
    world_in(&mild_air()).simulate(launch).unwrap()
}

#[test]
fn the_presets_launch_like_the_tour() {
    // TrackMan's PGA Tour averages for 2023, from driver to pitching wedge: mph, degrees and rpm.
    let averages = [
        [171.0, 10.4, 2545.0],
        [162.0, 9.3, 3663.0],
        [156.0, 9.7, 4322.0],
        [149.0, 10.2, 4587.0],
        [145.0, 10.3, 4404.0],
        [140.0, 10.8, 4782.0],
        [135.0, 11.9, 5280.0],
        [130.0, 14.0, 6204.0],
        [123.0, 16.1, 7124.0],
        [118.0, 17.8, 8078.0],
        [112.0, 20.0, 8793.0],
        [104.0, 23.7, 9316.0],
    ];
    for (&preset, [mph, degrees, rpm]) in ClubPreset::ALL.iter().zip(averages) {
        let launch = struck(preset, |_| ());
        assert_near(launch.ball_speed_mph, mph, 0.5);
        assert_near(launch.launch_angle_deg, degrees, 1.0);
        assert_near(launch.backspin_rpm, rpm, 0.06 * rpm);
    }
}

#[test]
fn the_bag_flies_straight_and_carries_fall_in_order() {
    let launches: Vec<LaunchData> = ClubPreset::ALL.iter().map(|&preset| struck(preset, |_| ())).collect();
    assert!(launches.iter().all(|launch| launch.direction_deg == 0.0 && launch.sidespin_rpm == 0.0));
    for law in [AeroLaw::Fitted, AeroLaw::Tour] {
        let mut world = World::new(Physics::Realistic);
        world.set_aero_law(law);
        let carries: Vec<f32> = launches.iter().map(|launch| world.simulate(launch).unwrap().carry_yd).collect();
        assert!(carries.len() == 16 && carries.is_sorted_by(|longer, shorter| *longer > shorter + 3.0), "{carries:?}");
    }
}

#[test]
fn the_putter_rolls_about_ten_feet() {
    assert_near(world_on(&green()).simulate(&struck(Putter, |_| ())).unwrap().end_position.y, 10.0, 1.0);
}

#[test]
fn a_square_blow_conserves_momentum() {
    let launch = struck(Driver, |swing| (swing.attack_angle_deg, swing.dynamic_loft_deg) = (5.0, 5.0));
    assert_near(launch.ball_speed_mph, 116.7 * 1.83 * 204.0 / (204.0 + 45.93), 0.01);
    assert_near(launch.launch_angle_deg, 5.0, 1e-3);
    assert_near(launch.backspin_rpm, 0.0, 0.1);
}

#[test]
fn a_face_without_friction_sends_the_ball_along_its_normal() {
    let swing = Swing { face_deg: 4.0, path_deg: -6.0, toe_in: 0.5, ..Swing::preset(Iron7) };
    let launch = Club { friction: 0.0, ..Club::preset(Iron7) }.strike(&swing).unwrap();
    assert_near(launch.launch_angle_deg, swing.dynamic_loft_deg, 1e-3);
    assert_near(launch.direction_deg, 4.0, 1e-3);
    assert_near(launch.backspin_rpm.abs() + launch.sidespin_rpm.abs(), 0.0, 0.1);
}

#[test]
fn the_ball_starts_near_the_face_and_curves_away_from_the_path() {
    let slice = struck(Driver, |swing| (swing.face_deg, swing.path_deg) = (0.0, -5.0));
    assert!((-1.5..0.0).contains(&slice.direction_deg) && flown(&slice).carry_offline_yd > 10.0, "{slice:?}");
}

#[test]
fn a_driver_draws_off_the_toe_and_fades_off_the_heel() {
    let centre = struck(Driver, |_| ());
    let [toe, heel] = [0.75, -0.75].map(|inches| struck(Driver, |swing| swing.toe_in = inches));
    assert!(flown(&toe).carry_offline_yd < -3.0 && flown(&heel).carry_offline_yd > 3.0);
    assert!(toe.ball_speed_mph.max(heel.ball_speed_mph) < centre.ball_speed_mph - 1.0);
    assert!(struck(Driver, |swing| swing.high_in = 0.5).backspin_rpm < centre.backspin_rpm - 100.0);
}

#[test]
fn a_left_hander_mirrors_only_the_toe() {
    let with = |left_handed, toe_in, face_deg| {
        struck(Iron7, |swing| *swing = Swing { left_handed, toe_in, face_deg, ..*swing })
    };
    assert_eq!(with(true, 0.0, 3.0), with(false, 0.0, 3.0));
    let (left, right) = (with(true, 0.5, 0.0), with(false, 0.5, 0.0));
    assert_eq!(left, LaunchData { direction_deg: -right.direction_deg, sidespin_rpm: -right.sidespin_rpm, ..right });
}

#[test]
fn the_aim_turns_the_shot_and_the_ground_tilts_it() {
    let level = struck(Iron7, |_| ());
    let turned = struck(Iron7, |swing| swing.aim_deg = 130.0);
    assert_near(turned.direction_deg, 130.0, 1e-3);
    assert_near(turned.backspin_rpm, level.backspin_rpm, 0.1);

    let (sin, cos) = libm::sincosf(10f32.to_radians());
    let uphill = struck(Iron7, |swing| (swing.aim_deg, swing.ground_normal) = (90.0, Vec3::new(-sin, 0.0, cos) * 3.0));
    assert_near(uphill.launch_angle_deg, level.launch_angle_deg + 10.0, 1e-3);
    assert_near(uphill.direction_deg, 90.0, 1e-3);

    // The ground rises to the right, so the ball is above a right-hander's feet.
    let above_feet = struck(Iron7, |swing| swing.ground_normal = Vec3::new(-sin, 0.0, cos));
    let pull = libm::atanf(libm::tanf(level.launch_angle_deg.to_radians()) * sin).to_degrees();
    assert_near(above_feet.direction_deg, -pull, 1e-3);
    assert!(above_feet.sidespin_rpm > 1000.0);
}

#[test]
fn any_allowed_strike_can_be_played() {
    let (mut random, world) = (Random(21), World::new(Physics::Realistic));
    for &lie in SurfacePreset::ALL.iter().cycle().take(3000) {
        let club = Club {
            head_mass_g: random.range(50.0, 2000.0),
            restitution: random.range(0.0, 1.0),
            friction: random.range(0.0, 2.0),
            yaw_inertia_g_cm2: random.range(100.0, 6000.0),
            pitch_inertia_g_cm2: random.range(100.0, 6000.0),
            depth_in: random.range(0.0, 4.0),
        };
        let swing = Swing {
            club_speed_mph: random.range(-10.0, 200.0).max(0.0),
            attack_angle_deg: random.range(-10.0, 10.0),
            path_deg: random.range(-30.0, 30.0),
            face_deg: random.range(-30.0, 30.0),
            dynamic_loft_deg: random.range(-20.0, 65.0),
            toe_in: random.range(-3.0, 3.0),
            high_in: random.range(-3.0, 3.0),
            ground_normal: Vec3::new(random.range(-1.0, 1.0), random.range(-1.0, 1.0), 1.0),
            lie,
            ..Swing::preset(Driver)
        };
        let mut maybe = |most: f32| random.range(-most, most).max(0.0);
        let conditions = Conditions { sitting: maybe(1.0) - maybe(1.0), wetness: maybe(1.0), behind_in: maybe(12.0) };
        let launch = club.strike_with(&swing, &conditions).unwrap();
        assert!(launch.ball_speed_mph <= 2.0 * swing.club_speed_mph, "{club:?} {swing:?}");
        world.simulate(&launch).unwrap();
    }
}

#[test]
fn a_bad_club_or_swing_is_refused_by_name() {
    let (club, swing) = (Club::preset(Driver), Swing::preset(Driver));
    let message = |club: Club, swing: Swing| club.strike(&swing).unwrap_err().to_string();
    assert_eq!(message(Club { head_mass_g: 0.0, ..club }, swing), "headMassG is 0; expected 50 to 2000");
    assert_eq!(message(club, Swing { toe_in: f32::NAN, ..swing }), "toeIn is nan; expected -3 to 3");
    assert!(message(club, Swing { ground_normal: -UP, ..swing }).starts_with("groundNormal.z is -1; expected"));
    assert!(message(club, Swing { face_deg: 60.0, path_deg: -60.0, ..swing }).starts_with("faceDeg and"));
}

#[test]
fn a_positive_spin_axis_curves_right() {
    let mut shot = launch([150.0, 12.0, 0.0, 0.0, 0.0]);
    shot.set_spin(3000.0, 30.0).unwrap();
    assert_near(shot.backspin_rpm, 1500.0 * 3f32.sqrt(), 0.01);
    assert_near(shot.sidespin_rpm, -1500.0, 0.01);
    assert!(flown(&shot).carry_offline_yd > 20.0);

    let before = shot;
    assert_eq!(shot.set_spin(-1.0, 0.0).unwrap_err().to_string(), "totalRpm is -1; expected 0 to 50000");
    assert_eq!(shot, before);
}

#[test]
fn the_curve_scale_multiplies_the_tilt_of_the_axis() {
    let tilted = |axis_deg| {
        let mut shot = launch([150.0, 12.0, 0.0, 0.0, 0.0]);
        shot.set_spin(3000.0, axis_deg).unwrap();
        shot
    };
    for scale in [0.0, 0.5, 3.0] {
        let mut world = world_in(&mild_air());
        world.set_curve_scale(scale).unwrap();
        let (scaled, plain) = (world.simulate(&tilted(-12.0)).unwrap(), flown(&tilted(-12.0 * scale)));
        assert_near((scaled.end_position - plain.end_position).length(), 0.0, 0.05);
    }
}

#[test]
fn the_tour_law_carries_a_drive_shorter_and_an_iron_alike() {
    let mut tour = world_in(&mild_air());
    tour.set_aero_law(AeroLaw::Tour);
    let shortfall = |shot: [f32; 5]| flown(&launch(shot)).carry_yd - tour.simulate(&launch(shot)).unwrap().carry_yd;
    // Radar found the monitors' law about 6 yd long from the tee.
    assert_near(shortfall([171.0, 10.4, 0.0, 2545.0, 0.0]), 6.0, 2.5);
    assert_near(shortfall([123.0, 16.1, 0.0, 7124.0, 0.0]), 0.0, 3.2);
}

/// Against a plain integration, in the vertical plane, of the formulas in the manual. The fastest launch crosses the cap.
#[test]
fn the_tour_law_flies_by_its_formulas() {
    // In the default air: ρA/2m in 1/ft, R at 1 ft/s, and ρ in kg/m³.
    let (drag_per_foot, reynolds_per_speed, density) = (5.8305e-03, 8.7946e-03, 1.2255);
    let mut tour = World::new(Physics::Realistic);
    tour.set_aero_law(AeroLaw::Tour);
    for [mph, degrees, rpm] in [[100.0, 24.0, 9000.0], [171.0, 10.4, 2545.0], [220.0, 11.0, 2200.0f32]] {
        let (sin, cos) = libm::sincos(f64::from(degrees).to_radians());
        let (speed, dt, radius) = (f64::from(mph) * 22.0 / 15.0, 2e-5, f64::from(RADIUS));
        let [mut y, mut z, mut vy, mut vz] = [0.0, 0.0, speed * cos, speed * sin];
        let mut spin = f64::from(rpm) * std::f64::consts::PI / 30.0;
        while z >= 0.0 {
            let speed = (vy * vy + vz * vz).sqrt();
            let (r, s, eighth) = (speed * reynolds_per_speed, spin * radius / speed, |x: f64| fourth(x * x));
            let cd = 0.02857 + 0.7615 * s / (1.0 + 1.042 * s) + 0.06873 / (1.0 + eighth(r / 1.07));
            let cd = cd + 0.1214 * r.min(2.0) / (1.0 + r.min(2.0) / 4.0) + 0.071 / (1.0 + fourth(s / 0.02));
            let cl = 1.902 * s / (1.0 + 3.486 * s) + 8.565 * s / (1.0 + 200.0 * s);
            let kick = drag_per_foot * speed * dt;
            (vy, vz) = (vy - kick * (cd * vy + cl * vz), vz + kick * (cl * vy - cd * vz) - f64::from(G) * dt);
            (y, z, spin) = (y + vy * dt, z + vz * dt, spin * (1.0 - 2e-5 * density / 1.2 * speed / radius * dt));
        }
        assert_near(tour.simulate(&launch([mph, degrees, 0.0, rpm, 0.0])).unwrap().carry_yd, y / 3.0, 0.1);
    }
}

fn fourth(x: f64) -> f64 {
    (x * x) * (x * x)
}
