//! A shot's path at once.

use golf::*;

use crate::support::*;

fn worlds() -> [World; 4] {
    let hills = on_hills(world_on(&fairway()), Interpolation::Smooth);
    [World::new(Physics::Libgolf46), World::new(Physics::Libgolf47), world_on(&fairway()), hills]
}

#[test]
fn a_trace_is_the_frames_of_a_shot_and_its_end() {
    let mut random = Random(20);
    for world in worlds() {
        for interval in [0.01, 1.0 / 60.0, 0.25, 3.0, 1000.0] {
            let launch = random.shot();
            let trace = world.trace(&launch, interval).unwrap();
            assert_eq!(trace.states, play(Shot::new(&world, &launch).unwrap(), 1.0 / f64::from(interval)).frames);
            assert_eq!(trace.summary, world.simulate(&launch).unwrap());
        }
    }
}

#[test]
fn a_short_buffer_gets_the_first_states_and_the_whole_count() {
    for world in worlds() {
        let launch = Random(21).shot();
        let whole = world.trace(&launch, 0.5).unwrap();
        let count = whole.states.len();
        for capacity in 0..count + 3 {
            let mut states = vec![BallState::default(); capacity];
            assert_eq!(world.trace_into(&launch, 0.5, &mut states), Ok((count, whole.summary)));
            let (written, spare) = states.split_at(capacity.min(count));
            assert_eq!(written, &whole.states[..written.len()]);
            assert!(spare.iter().all(|state| *state == BallState::default()));
        }
    }
}

#[test]
fn a_tiny_interval_is_counted_without_being_played() {
    for world in worlds() {
        let (launch, mut states) = (Random(22).shot(), [BallState::default(); 4]);
        let (count, summary) = world.trace_into(&launch, 1e-7, &mut states).unwrap();
        assert_near(count as f64, f64::from(summary.total_time) / f64::from(1e-7_f32) + 1.5, 0.5);
        assert_near(states[3].current_time, 3e-7, 1e-12);
        assert!(world.trace(&launch, 1e-7).unwrap_err().to_string().starts_with("interval is 1e-7"));
    }
}

#[test]
fn a_ball_that_never_moves_has_one_state() {
    let trace = world_on(&green()).trace(&LaunchData::default(), 0.1).unwrap();
    assert_eq!((trace.states.len(), trace.summary.end), (1, Some(End::Rest)));
}

#[test]
fn a_senseless_interval_is_refused_by_name() {
    for interval in [0.0, -1.0, 1e-30, f32::NAN, f32::INFINITY] {
        let error = world_on(&green()).trace_into(&LaunchData::default(), interval, &mut []).unwrap_err();
        assert!(error.to_string().starts_with("interval is "), "{error}");
    }
}
