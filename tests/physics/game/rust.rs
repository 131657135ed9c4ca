//! What only the Rust interface has. The examples of docs/rust.md cover the rest.

use std::sync::Arc;

use golf::*;

use crate::support::*;

struct Wrapped(fn(&RollState<'_>, &GroundSurface) -> RollResult);

impl RollModel for Wrapped {
    fn step(&self, state: &RollState<'_>, surface: &GroundSurface) -> Result<RollResult, ModelError> {
        Ok(self.0(state, surface))
    }
}

impl Integrator for Wrapped {
    fn step(&self, state: &mut BallState, dt: f32, _: &Field<'_>) -> Result<(), ModelError> {
        *state = libgolf::integrate(state, dt);
        Ok(())
    }
}

#[test]
fn models_that_call_libgolfs_laws_play_its_shots() {
    let mut random = Random(50);
    for (physics, model) in
        [(Physics::Libgolf46, Wrapped(libgolf::roll_4_6)), (Physics::Libgolf47, Wrapped(libgolf::roll_4_7))]
    {
        let (built_in, model) = (shaped(World::new(physics), &GroundSurface::default(), hills), Arc::new(model));
        let mut wrapped = built_in.clone();
        wrapped.set_roll_model(model.clone());
        wrapped.set_integrator(model).unwrap();
        let launches = [(); 20].map(|()| random.shot());
        for (launch, row) in launches.iter().zip(wrapped.simulate_all(&launches, 1)) {
            // The built-in flight rounds in another order.
            assert_near(
                (row.unwrap().end_position - built_in.simulate(launch).unwrap().end_position).length(),
                0.0,
                1e-3,
            );
        }
    }
}

#[test]
fn getters_give_what_was_set() {
    let mut world = vacuum_on(&green());
    world.set_gravity(5.3).unwrap();
    world.set_time_step(0.002).unwrap();
    world.set_aero_scales(2.0, 3.0, 4.0).unwrap();
    world.set_curve_scale(0.5).unwrap();
    world.set_bounce_law(BounceLaw::Simple);
    assert_eq!(
        (world.physics(), world.ground(), world.ball()),
        (Physics::Realistic, Some(green()), BallProperties::default())
    );
    assert_eq!((world.gravity(), world.time_step(), world.curve_scale()), (5.3, 0.002, 0.5));
    assert_eq!((world.aero_law(), world.bounce_law()), (Some(AeroLaw::None), Some(BounceLaw::Simple)));
    assert_eq!(world.aero_scales(), [2.0, 3.0, 4.0]);
    let profile = WindProfile { shear: 0.2, seed: 3, ..WindProfile::default() };
    world.set_wind_profile(&profile).unwrap();
    world.set_clock(86_400.25).unwrap();
    assert_eq!((world.wind_profile(), world.clock()), (profile, 86_400.25));
    assert_near(world.ball_radius(), RADIUS, 1e-7);
    assert_eq!(shaped(world, &green(), hills).ground(), None);
}

#[test]
fn events_that_an_iterator_does_not_reach_stay_unread() {
    let mut shot = Shot::new(&world_on(&fairway()), &Random(51).shot()).unwrap();
    shot.advance(100.0).unwrap();
    assert_eq!(shot.events().find(|event| event.kind == EventKind::Bounce).unwrap().sequence, 1);
    assert_eq!(shot.next_event().unwrap().sequence, 2);
    assert_eq!(shot.events().last().unwrap().kind, EventKind::End);
}

#[test]
fn a_quarter_turn_about_z_takes_x_to_y() {
    let turned =
        Quat::from_axis_angle((0.0, 0.0, 5.0).into(), std::f32::consts::FRAC_PI_2).rotate([2.0, 0.0, 1.0].into());
    assert_near((turned - Vec3::new(0.0, 2.0, 1.0)).length(), 0.0, 1e-6);
    assert_eq!(Quat::from_axis_angle(ORIGIN, 1.0), Quat::IDENTITY);
}

#[test]
fn a_models_error_is_a_standard_one() {
    let error: Box<dyn std::error::Error + Send + Sync> = ModelError(-7).into();
    assert!(error.to_string().ends_with("code -7"));
}
