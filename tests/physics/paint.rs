//! Polygons and masks, on flat ground and on height maps.

use golf::unstable::{VectorLevel, simulate_batch_at};
use golf::*;

use crate::support::*;

const WATER: u8 = 7;

fn at(x: f32, y: f32) -> Vec3 {
    Vec3::new(x, y, 0.0)
}

fn rectangle([west, south]: [f32; 2], [east, north]: [f32; 2]) -> [Vec3; 4] {
    [at(west, south), at(east, south), at(east, north), at(west, north)]
}

fn putt(mph: f32, direction: f32) -> LaunchData {
    launch([mph, 0.0, direction, 0.0, 0.0])
}

fn material_at(world: &World, x: f32, y: f32) -> u8 {
    world.probe(Vec3::new(x, y, 500.0)).unwrap().unwrap().material
}

fn with_materials(mut world: World) -> World {
    for (material, preset) in (1..).zip([SurfacePreset::Green, SurfacePreset::Rough, SurfacePreset::Fairway]) {
        world.set_material(material, &GroundSurface::preset(preset), false).unwrap();
    }
    world.set_material(WATER, &green(), true).unwrap();
    world
}

/// Flat ground, and gentle hills with each interpolation. The last has materials of its own.
fn grounds(physics: Physics) -> impl Iterator<Item = World> {
    let hilly = INTERPOLATIONS.into_iter().enumerate().map(move |(index, interpolation)| {
        let (mut world, own) = (World::new(physics), |_, y: f64| u8::from(index == 2 && y.rem_euclid(24.0) < 9.0));
        Map { side: 257, spacing: 6.0, interpolation }.lay(&mut world, |x, y| 0.3 * hills(x, y)[0], own);
        world
    });
    [World::new(physics)].into_iter().chain(hilly).map(with_materials)
}

/// Random paint, with a plain answer of its own to what is where.
enum Layer {
    Polygon(Vec<Vec3>, u8),
    Mask(Vec<u8>, [f32; 2], [f32; 2]),
}

const MASK_SIDES: [u32; 2] = [37, 70];

impl Layer {
    /// Somewhere in a rectangle from the tee. Its outline may cross itself.
    fn random(random: &mut Random, [width, length]: [f32; 2]) -> Self {
        let centre = at(random.range(-width, width), random.range(0.0, length));
        let (size, material) = (width * libm::powf(random.range(0.2, 0.9), 3.0), random.range(0.0, 4.0) as u8);
        if random.range(0.0, 1.0) < 0.1 {
            let sample = |k: u32| {
                ((k % MASK_SIDES[0] / 19 + k / MASK_SIDES[0] / 21 + u32::from(k.is_multiple_of(97))) % 4) as u8
            };
            let samples = (0..MASK_SIDES[0] * MASK_SIDES[1]).map(sample).collect();
            return Self::Mask(samples, [centre.x, centre.y], [size / 40.0 + 0.01, size / 60.0 + 0.01]);
        }
        let (count, roughness) = (libm::expf(random.range(1.5, 5.5)) as u32, libm::powf(random.range(0.0, 1.0), 4.0));
        let turn = random.range(-1.0, 1.0).signum() * std::f32::consts::TAU / count as f32;
        let point = |k: u32| {
            let (sin, cos) = libm::sincosf(turn * k as f32 + random.range(0.0, roughness));
            centre + at(cos, sin) * (size * (1.0 - random.range(0.0, roughness)))
        };
        Self::Polygon((0..count).map(point).collect(), material)
    }

    fn paint(&self, world: &mut World) {
        let [columns, rows] = MASK_SIDES;
        match *self {
            Self::Polygon(ref points, material) => world.paint_polygon(points, material),
            Self::Mask(ref materials, origin, spacing) => {
                world.paint_map(&MaterialMap { materials, columns, rows, origin, spacing })
            }
        }
        .unwrap();
    }

    fn material(&self, x: f64, y: f64) -> Option<u8> {
        match self {
            Self::Polygon(points, material) => {
                let is_above = |(a, b): &(&Vec3, &Vec3)| {
                    let [ax, ay, bx, by] = [a.x, a.y, b.x, b.y].map(f64::from);
                    (ax < x) != (bx < x) && ay + (by - ay) * (x - ax) / (bx - ax) > y
                };
                (points.iter().zip(points.iter().cycle().skip(1)).filter(is_above).count() % 2 == 1)
                    .then_some(*material)
            }
            Self::Mask(samples, origin, spacing) => {
                let [i, j] = [(x, 0), (y, 1)].map(|(feet, axis)| {
                    let index = (feet - f64::from(origin[axis])) / f64::from(spacing[axis]);
                    (0.0..=f64::from(MASK_SIDES[axis] - 1)).contains(&index).then(|| index.round() as usize)
                });
                Some(samples[j? * MASK_SIDES[0] as usize + i?])
            }
        }
    }
}

fn paint_randomly(world: &mut World, random: &mut Random, count: usize, extent: [f32; 2]) -> Vec<Layer> {
    (0..count).map(|_| Layer::random(random, extent)).inspect(|layer| layer.paint(world)).collect()
}

fn expected(bare: &World, layers: &[Layer], x: f32, y: f32) -> u8 {
    let painted = layers.iter().rev().find_map(|layer| layer.material(x.into(), y.into()));
    painted.unwrap_or_else(|| material_at(bare, x, y))
}

#[test]
fn a_probe_finds_the_last_paint_at_its_place() {
    let mut random = Random(1);
    for bare in grounds(Physics::Realistic).chain(grounds(Physics::Libgolf47)) {
        let mut world = bare.clone();
        let layers = paint_randomly(&mut world, &mut random, 60, [50.0, 100.0]);
        for _ in 0..1500 {
            let (x, y) = (random.range(-70.0, 70.0), random.range(-20.0, 120.0));
            assert_eq!(material_at(&world, x, y), expected(&bare, &layers, x, y), "at {x}, {y}");
        }
    }
}

#[test]
fn a_ball_is_always_on_the_material_that_is_painted_under_it() {
    let (mut random, mut changes) = (Random(2), 0);
    for bare in grounds(Physics::Realistic) {
        let mut world = bare.clone();
        let layers = paint_randomly(&mut world, &mut random, 60, [15.0, 30.0]);
        // An edge is located to a few ten-thousandths of a foot.
        let is_near = |material: u8, Vec3 { x, y, .. }: Vec3| {
            let around = [(0.0, 0.0), (1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)];
            [3e-4, 1e-3].iter().any(|reach| {
                around
                    .iter()
                    .any(|(east, north)| expected(&bare, &layers, x + east * reach, y + north * reach) == material)
            })
        };
        for _ in 0..25 {
            let stroke = launch([random.range(4.0, 14.0), random.range(-20.0, 20.0).max(0.0), 0.0, 0.0, 0.0]);
            let stroke =
                LaunchData { start_x: random.range(-9.0, 9.0), direction_deg: random.range(-40.0, 40.0), ..stroke };
            let Played { frames, events, summary } = play(Shot::new(&world, &stroke).unwrap(), 100.0);
            assert_eq!(summary.end, Some(End::Rest));
            assert!(is_near(summary.end_material, summary.end_position), "{summary:?}");
            for event in events.iter().filter(|event| event.kind != EventKind::Apex) {
                assert!(is_near(event.material, event.position), "{event:?}");
                changes += usize::from(event.kind == EventKind::Material);
            }
            for frame in frames {
                let last = events.iter().rfind(|event| event.time <= frame.current_time);
                if let Some(event) = last.filter(|event| matches!(event.kind, EventKind::Material | EventKind::Roll)) {
                    assert!(is_near(event.material, frame.position), "{frame:?} after {event:?}");
                }
            }
        }
    }
    assert!(changes > 200, "{changes}");
}

#[test]
fn a_roll_slows_by_each_surface_for_its_own_distance() {
    let roll = |world: &World, speed: f32| play_from(world, &rolling(ORIGIN, at(0.0, speed), UP));
    let (quick, slow) = (rigid(0.5, 0.05), rigid(0.5, 0.2));
    let [on_quick, on_slow] = [quick, slow].map(|surface| roll(&vacuum_on(&surface), 6.0).summary.end_position.y);
    // Paint of material 0 is not the bare ground, which counts as 0 too.
    for material in [0, 200] {
        let mut world = vacuum_on(&quick);
        world.set_material(material, &slow, false).unwrap();
        world.paint_polygon(&rectangle([-1.0, 1.0], [1.0, 2.0]), material).unwrap();
        // Each takes a steady amount of energy per foot.
        assert_near(roll(&world, 6.0).summary.end_position.y, on_quick + 1.0 - on_quick / on_slow, 0.005);
    }
}

#[test]
fn a_mask_plays_as_a_height_maps_own_materials_do() {
    let mut random = Random(3);
    for (interpolation, physics) in
        INTERPOLATIONS.into_iter().zip([Physics::Realistic, Physics::Realistic, Physics::Libgolf47])
    {
        let map = Map { side: 257, spacing: 6.0, interpolation };
        let stripes = |x: f64, y: f64| ((x + y) / 12.0).rem_euclid(4.0) as u8;
        let [mut own, mut painted] = [(); 2].map(|()| with_materials(World::new(physics)));
        map.lay(&mut own, |x, y| hills(x, y)[0], stripes);
        map.lay(&mut painted, |x, y| hills(x, y)[0], |_, _| 0);
        let place = |axis: usize, index: u32| f64::from(map.origin()[axis] + 6.0 * index as f32);
        let materials: Vec<u8> = (0..257 * 257).map(|k| stripes(place(0, k % 257), place(1, k / 257))).collect();
        let mask =
            MaterialMap { materials: &materials, columns: 257, rows: 257, origin: map.origin(), spacing: [6.0; 2] };
        painted.paint_map(&mask).unwrap();
        let mut close = 0;
        for shot in (0..100).map(|_| random.shot()) {
            let [own, painted] = [&own, &painted].map(|world| world.simulate(&shot).unwrap());
            assert_eq!(own.land_material, painted.land_material);
            // A ball that runs almost along an edge turns a small sideways error into a longer run on one side.
            assert_near(horizontal(own.end_position - painted.end_position), 0.0, 0.25);
            close += u32::from(horizontal(own.end_position - painted.end_position) < 0.02);
        }
        assert!(close >= 95, "{close}");
    }
}

#[test]
fn no_ball_rolls_through_a_sliver_of_water() {
    let mut random = Random(4);
    for start in [ORIGIN, at(-700.0, 1200.0)] {
        for mut world in grounds(Physics::Realistic) {
            let sliver = rectangle([start.x - 50.0, start.y + 3.0], [start.x + 50.0, start.y + 3.003]);
            world.paint_polygon(&rectangle([-1e6, -1e6], [1e6, 1e6]), 1).unwrap();
            world.paint_polygon(&sliver, WATER).unwrap();
            for _ in 0..20 {
                let stroke = putt(random.range(7.0, 10.0), random.range(-65.0, 65.0));
                let summary = world.simulate(&LaunchData { start_x: start.x, start_y: start.y, ..stroke }).unwrap();
                assert_eq!((summary.end, summary.end_material), (Some(End::Hazard), WATER));
                assert_near(summary.end_position.y, start.y + 3.0, 0.001);
            }
        }
    }
}

#[test]
fn a_ball_runs_along_an_edge_and_through_a_corner() {
    let plain = with_materials(world_on(&green()));
    let run = plain.simulate(&putt(8.0, 0.0)).unwrap().end_position.y;
    for side in [-1.0, 1.0] {
        let mut world = plain.clone();
        // Its edge is the ball's own line, in many pieces.
        let edge = (0..=1000).map(|k| at(0.0, 0.05 * k as f32 - 1.0)).chain([at(side, 10.0)]);
        world.paint_polygon(&edge.collect::<Vec<_>>(), 1).unwrap();
        assert_near(world.simulate(&putt(8.0, 0.0)).unwrap().end_position.y, run, 0.02);
        world.paint_polygon(&[at(0.0, 5.0), at(side, 6.0), at(-0.1 * side, 9.0)], WATER).unwrap();
        assert_near(world.simulate(&putt(8.0, 0.0)).unwrap().end_position.y, 5.0, 0.01);
    }
}

#[test]
fn a_ball_that_leans_on_a_rail_meets_paint() {
    let mut world = with_materials(world_on(&green()));
    let rail = ObjectShape::cuboid(Vec3::new(0.5, 50.0, 0.5)).unwrap();
    let mut object = Object::new(&rail);
    (object.position, object.role) = (at(0.5 + RADIUS, 0.0), Role::Obstacle);
    world.set_objects(&[object]).unwrap();
    world.paint_polygon(&rectangle([-1.0, 4.0], [1.0, 4.003]), WATER).unwrap();
    let summary = world.simulate(&putt(8.0, 0.5)).unwrap();
    assert_eq!(summary.end, Some(End::Hazard));
    assert_near(summary.end_position.y, 4.0, 0.001);
}

#[test]
fn a_shot_lands_on_paint_in_every_physics() {
    let shot = launch([100.0, 20.0, 0.0, 5000.0, 0.0]);
    for physics in [Physics::Realistic, Physics::Libgolf46, Physics::Libgolf47] {
        for mut world in grounds(physics) {
            let dry = world.simulate(&shot).unwrap();
            let Vec3 { x, y, .. } = dry.land_position;
            world.paint_polygon(&rectangle([x - 0.1, y - 0.1], [x + 0.1, y + 0.1]), WATER).unwrap();
            let wet = world.simulate(&shot).unwrap();
            assert_eq!((wet.end, wet.land_material, wet.carry_yd), (Some(End::Hazard), WATER, dry.carry_yd));
            world.paint_polygon(&rectangle([-500.0, -10.0], [500.0, 900.0]), 2).unwrap();
            let rough = world.simulate(&shot).unwrap();
            assert_eq!((rough.end, rough.end_material), (Some(End::Rest), 2));
            assert_ne!(rough.total_yd, dry.total_yd);
            world.clear_paint();
            assert_eq!(bits(&world.simulate(&shot).unwrap()), bits(&dry));
        }
    }
}

#[test]
fn a_batch_on_paint_has_the_bits_of_single_shots_and_of_frames() {
    let mut random = Random(5);
    let launches: Vec<LaunchData> = (0..100).map(|_| random.shot()).collect();
    for mut world in grounds(Physics::Realistic).chain(grounds(Physics::Libgolf47).take(2)) {
        paint_randomly(&mut world, &mut random, 500, [80.0, 900.0]);
        world.paint_polygon(&rectangle([-20.0, 400.0], [20.0, 440.0]), WATER).unwrap();
        let singles: Vec<_> = launches.iter().map(|launch| world.simulate(launch)).collect();
        for level in VectorLevel::available() {
            assert_eq!(bits(&simulate_batch_at(level, &world, &launches, 1)), bits(&singles), "{level:?}");
        }
        for (launch, single) in launches.iter().zip(singles).take(30) {
            assert_eq!(bits(&play(Shot::new(&world, launch).unwrap(), 4.0).summary), bits(&single.unwrap()));
        }
    }
}

#[test]
fn paint_belongs_to_its_own_world_and_outlasts_the_terrain() {
    let mut world = with_materials(World::new(Physics::Realistic));
    world.paint_polygon(&rectangle([-5.0, -5.0], [5.0, 5.0]), 1).unwrap();
    let earlier = world.clone();
    world.paint_polygon(&rectangle([-4.0, -4.0], [4.0, 4.0]), 2).unwrap();
    assert_eq!([&earlier, &world].map(|world| material_at(world, 0.0, 0.0)), [1, 2]);
    let world = shaped(world, &fairway(), plane(0.0, 0.0));
    assert_eq!(material_at(&world, 0.0, 0.0), 0);
    assert_eq!(material_at(&on_hills(world, Interpolation::Smooth), 0.0, 0.0), 2);
}

#[test]
fn a_play_meets_paint_that_comes_while_a_ball_rolls() {
    let mut world = with_materials(world_on(&green()));
    let mut play = Play::new(&world).unwrap();
    play.strike(0, &putt(8.0, 0.0)).unwrap();
    play.advance(0.2).unwrap();
    world.paint_polygon(&rectangle([-1.0, 6.0], [1.0, 7.0]), WATER).unwrap();
    play.set_world(&world).unwrap();
    (0..20).for_each(|_| play.advance(0.2).unwrap());
    assert_eq!(play.summary(0).unwrap().end, Some(End::Hazard));
    assert_near(play.state(0).unwrap().position.y, 6.0, 0.001);
}

#[test]
fn a_long_history_of_paint_is_freed_without_recursion() {
    let mut world = World::new(Physics::Realistic);
    for layer in 0..60_000 {
        world.paint_polygon(&rectangle([1.0, 1.0], [1.1, 1.1]), (layer % 7) as u8).unwrap();
    }
    assert_eq!(material_at(&world, 1.05, 1.05), (59_999 % 7) as u8);
}

#[test]
fn bad_paint_is_refused_and_changes_nothing() {
    let (mut world, square) = (World::new(Physics::Realistic), rectangle([-1.0, -1.0], [1.0, 1.0]));
    world.paint_polygon(&square.map(|point| Vec3 { z: f32::NAN, ..point }), 1).unwrap();
    assert_refused(world.paint_polygon(&square[..2], 2), "count is 2");
    assert_refused(world.paint_polygon(&[square[0], square[1], at(0.0, f32::NAN)], 2), "points[2] is nan");
    assert_refused(world.paint_polygon(&[at(2e6, 0.0), square[1], square[2]], 2), "points[0] is 2000000");
    assert_refused(world.paint_polygon(&vec![ORIGIN; (1 << 22) - 3], 2), "the paint would have too many points");
    let good = MaterialMap { materials: &[2; 4], columns: 2, rows: 2, origin: [-1.0; 2], spacing: [2.0; 2] };
    assert_refused(world.paint_map(&MaterialMap { rows: 3, ..good }), "materials' length");
    assert_refused(world.paint_map(&MaterialMap { columns: 1, ..good }), "columns");
    assert_refused(world.paint_map(&MaterialMap { origin: [0.0, f32::NAN], ..good }), "originY");
    assert_refused(world.paint_map(&MaterialMap { spacing: [0.0, 1.0], ..good }), "spacingX");
    assert_eq!(material_at(&world, 0.0, 0.0), 1);
}
