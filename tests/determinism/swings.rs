//! Strikes from lies, advice, paint on wet and dry turf, the tour law and a calibration.

use golf::{
    AeroLaw, AimOptions, AtmosphericData, Club, ClubPreset, Conditions, Goal, GroundSurface, LaunchData, MaterialMap,
    MeasuredShot, Physics, SurfacePreset, Swing, Vec3, World,
};

use crate::scenario::Random;

/// A range that is painted in patches of every surface, each wet or dry.
pub fn tour_world() -> World {
    let (mut world, mut random) = (World::new(Physics::Realistic), Random(2));
    world.set_aero_law(AeroLaw::Tour);
    world.set_curve_scale(1.2).unwrap();
    for (material, &preset) in (0..).zip(SurfacePreset::ALL) {
        let mut surface = GroundSurface::preset(preset);
        surface.set_moisture(random.between(-1.0, 1.0)).unwrap();
        world.set_material(material, &surface, false).unwrap();
    }
    let mut any_material = || random.between(0.0, SurfacePreset::ALL.len() as f32) as u8;
    let materials: Vec<u8> = (0..12 * 40).map(|_| any_material()).collect();
    let map = MaterialMap { materials: &materials, columns: 12, rows: 40, origin: [-95.0, 3.0], spacing: [17.0, 19.0] };
    world.paint_map(&map).unwrap();
    for material in 0..8 {
        let y = 90.0 * f32::from(material);
        let corners = [(); 7].map(|()| Vec3::new(random.between(-70.0, 70.0), y + random.between(0.0, 150.0), 0.0));
        world.paint_polygon(&corners, material).unwrap();
    }
    world
}

/// Each club in turn with a swing that is a little off: four times from any lie, and then as a caddie advises.
pub fn strikes(random: &mut Random) -> Vec<LaunchData> {
    let mut launches = Vec::new();
    for (&preset, &lie) in ClubPreset::ALL.iter().cycle().zip(SurfacePreset::ALL.iter().cycle()).take(64) {
        let (club, mut swing, conditions) = (Club::preset(preset), Swing::preset(preset), any_conditions(random));
        (swing.path_deg, swing.face_deg) = (random.between(-4.0, 4.0), random.between(-4.0, 4.0));
        (swing.toe_in, swing.high_in) = (random.between(-0.5, 0.5), random.between(-1.0, 0.5));
        swing.ground_normal = Vec3::new(random.between(-0.1, 0.1), random.between(-0.1, 0.1), 1.0);
        let mut off_a_mat = club.strike(&swing).unwrap();
        off_a_mat.apply_lie(lie, &conditions).unwrap();
        launches.extend([club.strike_with(&Swing { lie, ..swing }, &conditions).unwrap(), off_a_mat]);
    }
    launches.extend(advised(random));
    launches
}

fn any_conditions(random: &mut Random) -> Conditions {
    let (sitting, wetness) = (random.between(-1.0, 1.0), random.between(0.0, 1.0));
    Conditions { sitting, wetness, behind_in: random.between(-1.0, 1.0).max(0.0) }
}

fn advised(random: &mut Random) -> [LaunchData; 4] {
    use SurfacePreset::{Fairway, FirstCut, Rough, Sand};
    let bag: Vec<_> = ClubPreset::ALL.iter().map(|&preset| (Club::preset(preset), Swing::preset(preset))).collect();
    let world = tour_world();
    let from = world.probe(Vec3::new(0.0, 0.0, 1.0)).unwrap().unwrap();
    [Fairway, FirstCut, Rough, Sand].map(|lie| {
        let target = [random.between(-40.0, 40.0), random.between(60.0, 450.0)];
        let goal = if matches!(lie, Fairway | Rough) { Goal::Land(target) } else { Goal::Rest(target) };
        world.advise(&bag, &from, lie, &any_conditions(random), goal, &AimOptions::default()).unwrap().launch
    })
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
