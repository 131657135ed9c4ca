//! Shear and gusts.

use golf::*;

use crate::contact::scenes::*;
use crate::contact::solids::*;
use crate::support::*;

/// In ft/s.
const MPH: f64 = 22.0 / 15.0;

/// A wind of 10 mph to the right.
fn blowing(profile: WindProfile) -> World {
    let mut world = world_in(&windy(10.0, 90.0, 0.0));
    world.set_wind_profile(&profile).unwrap();
    world
}

fn gusty(gust_seconds: f32, seed: u32) -> WindProfile {
    WindProfile { gust_mph: 4.0, gust_seconds, seed, ..WindProfile::default() }
}

fn wind(world: &World, height: f32, seconds: f64) -> Point {
    wide(world.wind_at(height, seconds).unwrap())
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

#[test]
fn the_wind_grows_as_a_power_of_the_height() {
    let mut misses = Misses::default();
    for (shear, reference_height, reference) in
        [(0.14, 0.0, 33.0), (0.4, 6.0, 6.0), (1.0, 100.0, 100.0), (0.0, 6.0, 6.0)]
    {
        let world = blowing(WindProfile { shear, reference_height, ..WindProfile::default() });
        for height in [0.5, 6.0, 33.0, 150.0] {
            let expected = 10.0 * MPH * libm::pow(f64::from(height) / reference, shear.into());
            misses.near((wind(&world, height, 3.0) - X * expected).length(), 0.0, 1e-4 * expected, (shear, height));
        }
    }
    misses.assert_none();
}

#[test]
fn gusts_have_the_spread_and_about_the_length_that_were_set() {
    let mut misses = Misses::default();
    for (gust_seconds, lasts, seed) in [(0.0, 5.0, 0), (1.0, 1.0, 7), (30.0, 30.0, u32::MAX)] {
        let world = blowing(gusty(gust_seconds, seed));
        let gust = |seconds: f64| (wind(&world, 33.0, seconds) - X * (10.0 * MPH)) * (1.0 / (4.0 * MPH));
        let times = || (0..20_000).map(|step| 0.737 * lasts * f64::from(step));
        for (part, axis) in [("x", X), ("y", Y)] {
            let covariance = |lag: f64| mean(times().map(|time| gust(time).dot(axis) * gust(time + lag).dot(axis)));
            misses.near(mean(times().map(|time| gust(time).dot(axis))), 0.0, 0.05, ("mean", part, seed));
            misses.within_percent(covariance(0.0).sqrt(), 1.0, 3.0, ("spread", part, seed));
            misses.require(covariance(0.1 * lasts) > 0.7, ("soon after", part, seed, covariance(0.1 * lasts)));
            misses.near(covariance(4.0 * lasts), 0.0, 0.3, ("long after", part, seed));
        }
        misses.near(mean(times().map(|time| gust(time).x * gust(time).y)), 0.0, 0.05, ("x with y", seed));
        misses.require(times().all(|time| gust(time).z == 0.0), ("level", seed));
        // In a thousandth of a gust, a smooth wind changes by a small part of its spread.
        let fine = (0..20_000).map(|step| 0.001 * lasts * f64::from(step));
        let change = fine.map(|time| (gust(time + 0.001 * lasts) - gust(time)).length()).fold(0.0, f64::max);
        misses.near(change, 0.0, 0.05, ("smooth", seed));
    }
    misses.assert_none();
}

#[test]
fn gusts_depend_only_on_the_seed_and_the_courses_time() {
    let (world, mut later) = (blowing(gusty(2.0, 5)), blowing(gusty(2.0, 5)));
    later.set_clock(86_400.0).unwrap();
    for seconds in [0.0, 0.25, 7.5] {
        assert_near((wind(&later, 33.0, seconds) - wind(&world, 33.0, 86_400.0 + seconds)).length(), 0.0, 1e-4);
        assert_ne!(wind(&world, 33.0, seconds), wind(&blowing(gusty(2.0, 6)), 33.0, seconds));
    }
    // A millisecond still counts after a day.
    assert_ne!(wind(&later, 33.0, 0.301), wind(&later, 33.0, 0.3));
}

#[test]
fn a_profile_of_zeros_is_the_steady_wind() {
    let (shot, steady) = (Random(61).shot(), world_in(&windy(10.0, 90.0, 0.0)));
    assert_eq!(blowing(WindProfile::default()).simulate(&shot), steady.simulate(&shot));
}

/// Where a shot is after 3 s, by the midpoint rule in steps of 2 ms, in the wind that the world reports.
fn reference_flight(world: &World, shot: LaunchData) -> Point {
    let Air { c0, re100, ball_radius, density_kg_per_m3, .. } = Air::new(&mild_air(), &BallProperties::default());
    let rates = |[position, velocity, spin]: [Point; 3], time: f64| {
        let state = AerodynamicState {
            velocity: narrow(velocity),
            wind_velocity: narrow(wind(world, position.z as f32, time)),
            spin_vector: narrow(spin),
            air_density_kg_per_m3: density_kg_per_m3,
            c0,
            re100,
            ball_radius,
            ..AerodynamicState::default()
        };
        let (push, tau) = (AeroLaw::Fitted.acceleration(&state, 1.0, 1.0), AeroLaw::Fitted.spin_decay_tau(&state, 1.0));
        [velocity, wide(push) - Z * GRAVITY, spin * (-1.0 / f64::from(tau))]
    };
    let BallState { position, velocity, spin_vector, .. } = shot.into();
    let mut state = [position, velocity, spin_vector].map(wide);
    for time in (0..1500).map(|step| 0.002 * f64::from(step)) {
        let ahead = |rates: [Point; 3], seconds: f64| [0, 1, 2].map(|i| state[i] + rates[i] * seconds);
        state = ahead(rates(ahead(rates(state, time), 0.001), time + 0.001), 0.002);
    }
    state[0]
}

#[test]
fn a_ball_flies_in_the_wind_that_is_reported() {
    let (mut misses, mut random) = (Misses::default(), Random(62));
    let (steady, both) = (WindProfile::default(), WindProfile { shear: 0.14, ..gusty(0.0, 4) });
    let sheared = WindProfile { shear: 0.3, ..steady };
    for (profile, clock) in [(steady, 0.0), (sheared, 0.0), (gusty(1.0, 3), 12.5), (both, 86_400.0)] {
        let mut world = blowing(profile);
        world.set_clock(clock).unwrap();
        for shot in [(); 5].map(|()| random.shot()) {
            let actual = wide(state_after(&world, &shot.into(), 3.0).position);
            // The solver's own bound on a carry, 0.05 yd.
            misses.near((actual - reference_flight(&world, shot)).length(), 0.0, 0.15, (profile, shot));
        }
    }
    misses.assert_none();
}

#[test]
fn a_bad_profile_is_refused_by_name() {
    let mut world = blowing(gusty(2.0, 5));
    let (before, calm) = (wind(&world, 33.0, 1.0), WindProfile::default());
    for (name, profile) in [
        ("shear", WindProfile { shear: 1.5, ..calm }),
        ("referenceHeight", WindProfile { reference_height: -1.0, ..calm }),
        ("gustMph", WindProfile { gust_mph: f32::NAN, ..calm }),
        ("gustSeconds", WindProfile { gust_seconds: -1.0, ..calm }),
    ] {
        assert!(world.set_wind_profile(&profile).unwrap_err().to_string().starts_with(name));
    }
    assert!(world.wind_at(f32::NAN, 0.0).unwrap_err().to_string().starts_with("height"));
    assert!(world.wind_at(1.0, f64::INFINITY).unwrap_err().to_string().starts_with("seconds"));
    assert_eq!(wind(&world, 33.0, 1.0), before);
}
