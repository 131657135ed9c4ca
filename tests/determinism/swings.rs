//! Strikes, the tour law and a calibration.

use golf::{
    AeroLaw, AtmosphericData, Club, ClubPreset, LaunchData, MeasuredShot, Physics, SurfacePreset, Swing, Vec3, World,
};

use crate::scenario::Random;

pub fn tour_world() -> World {
    let mut world = World::new(Physics::Realistic);
    world.set_aero_law(AeroLaw::Tour);
    world.set_curve_scale(1.2).unwrap();
    world
}

/// Each club in turn, from four lies, with a swing that is a little off.
pub fn strikes(random: &mut Random) -> Vec<LaunchData> {
    use SurfacePreset::{Fairway, Rough, Sand, Tee};
    let mut strike = |lie, preset| {
        let mut swing = Swing::preset(preset);
        (swing.path_deg, swing.face_deg) = (random.between(-4.0, 4.0), random.between(-4.0, 4.0));
        (swing.toe_in, swing.high_in) = (random.between(-0.5, 0.5), random.between(-0.3, 0.3));
        (swing.lie, swing.ground_normal) = (lie, Vec3::new(random.between(-0.1, 0.1), random.between(-0.1, 0.1), 1.0));
        Club::preset(preset).strike(&swing).unwrap()
    };
    let swings =
        [Tee, Fairway, Rough, Sand].into_iter().flat_map(|lie| ClubPreset::ALL.iter().map(move |&club| (lie, club)));
    swings.map(|(lie, club)| strike(lie, club)).collect()
}

/// The figures of the default world, fitted to a dozen shots as they go in `measured`.
pub fn calibration(measured: &World, launches: &[LaunchData]) -> [f32; 8] {
    let measure = |&launch| {
        let outcome = measured.simulate(&launch).unwrap().into();
        MeasuredShot { launch, atmosphere: AtmosphericData::default(), outcome }
    };
    let shots: Vec<MeasuredShot> = launches[..12].iter().map(measure).collect();
    let fit = World::new(Physics::Realistic).calibrate(&shots).unwrap();
    let (ground, error) = (fit.ground, fit.error_after);
    [
        fit.drag_scale,
        fit.lift_scale,
        fit.curve_scale,
        ground.restitution,
        ground.friction_dynamic,
        ground.critical_angle,
        error.carry_yd,
        error.total_yd,
    ]
}
