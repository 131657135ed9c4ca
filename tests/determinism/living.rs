//! Worlds with objects, a cup with its stick, gusts and a collider. Like the rest, they are made by basic arithmetic.

use std::sync::Arc;

use golf::{
    AtmosphericData, Collider, Cup, GroundSurface, Hit, Mesh, ModelError, Motion, Object, ObjectShape, Physics, Quat,
    Role, SurfacePreset, Vec3, WindProfile, World,
};

use crate::scenario::{CUP, Random};

pub const WALL: u8 = 1;

/// A green in a sheared and gusty wind, a day into the round.
pub fn gusty_green() -> World {
    let (mut world, green) = (World::new(Physics::Realistic), GroundSurface::preset(SurfacePreset::Green));
    world.set_ground(&green).unwrap();
    world.set_material(0, &green, false).unwrap();
    world.set_material(WALL, &GroundSurface::preset(SurfacePreset::Path), false).unwrap();
    world.set_atmosphere(&AtmosphericData { v_wind: 12.0, phi_wind: 70.0, ..AtmosphericData::default() }).unwrap();
    world.set_wind_profile(&WindProfile { shear: 0.14, gust_mph: 5.0, seed: 9, ..WindProfile::default() }).unwrap();
    world.set_clock(86_400.125).unwrap();
    world
}

/// A smoothed bank that curves up from its foot, in 12 facets of uneven height.
fn bank(random: &mut Random) -> ObjectShape {
    let vertex = |k: u8| {
        let along = f32::from(k / 2) / 4.0;
        Vec3::new(f32::from(k % 2) * 8.0 - 4.0, along, along * along * random.between(0.2, 0.21))
    };
    let vertices: Vec<Vec3> = (0..26).map(vertex).collect();
    let indices: Vec<u32> = (0..12).flat_map(|facet| [0, 1, 3, 0, 3, 2].map(|corner| 2 * facet + corner)).collect();
    ObjectShape::mesh(&Mesh { vertices: &vertices, indices: &indices, materials: None, smooth_angle_deg: 20.0 })
        .unwrap()
}

/// Putts pass a sliding block and a trigger on their way to a cup with its stick, and then meet a turning arm and a
/// bank. Longer shots meet trees.
pub fn among_objects(random: &mut Random) -> World {
    let origin = Vec3::default();
    let (bank, block) = (bank(random), ObjectShape::cuboid(Vec3::new(0.2, 0.2, 0.5)).unwrap());
    let arm = ObjectShape::capsule(origin, Vec3::new(1.0, 0.0, 0.0), 0.05).unwrap();
    let column = ObjectShape::capsule(origin, Vec3::new(0.0, 0.0, 3.0), 1.0).unwrap();
    let still = Motion::default();
    let sliding = Motion { travel: Vec3::new(1.0, 0.0, 0.0), period: 1.5, phase: 0.5, ..still };
    let turning = Motion { axis: Vec3::new(0.0, 0.0, 1.0), turn_rate: 3.0, swing: 0.3, period: 0.7, ..still };
    let places = [
        (&bank, Role::Ground, [0.0, 17.0, 0.0], 1.0, still),
        (&block, Role::Obstacle, [1.1, 5.0, 0.0], 1.0, sliding),
        (&block, Role::Trigger, [0.0, 8.0, 0.0], 3.0, still),
        (&arm, Role::Obstacle, [0.9, 14.5, 0.07], 1.0, turning),
        (&column, Role::Obstacle, [3.0, 40.0, 0.0], 2.0, still),
        (&column, Role::Foliage, [-4.0, 70.0, 5.0], 12.0, still),
    ];
    let objects = (1..).zip(places).map(|(id, (shape, role, [x, y, z], scale, motion))| {
        let mut object = Object::new(shape);
        (object.id, object.role, object.material) = (id, role, if role == Role::Ground { 0 } else { WALL });
        (object.position, object.scale, object.motion) = (Vec3::new(x, y, z), scale, motion);
        object.rotation = Quat { x: 0.0, y: 0.0, z: random.between(-0.1, 0.1), w: 1.0 };
        object
    });
    let mut world = gusty_green();
    world.set_objects(&objects.collect::<Vec<_>>()).unwrap();
    world.cut_cup(&Cup { centre: Vec3::new(CUP[0], CUP[1], 0.0), stick_radius: 0.02, ..Cup::default() }).unwrap();
    world
}

/// An endless ramp that rises from y = 8.
struct Ramp;

impl Collider for Ramp {
    fn sweep(&self, from: Vec3, to: Vec3, radius: f32) -> Result<Option<Hit>, ModelError> {
        let normal = Vec3::new(0.0, -0.28, 0.96);
        let [start, end] = [from, to].map(|at| (at - Vec3::new(0.0, 8.0, 0.0)).dot(normal) - radius);
        let hit = Hit { object: 1, fraction: (start / (start - end)).max(0.0), normal, material: 0 };
        Ok((end < start && end < 0.0).then_some(hit))
    }
}

pub fn with_a_collider() -> World {
    let mut world = gusty_green();
    world.set_collider(Arc::new(Ramp)).unwrap();
    world
}
