//! `box3d-putts HOLE.obj...` plays the putts of `hosts/mini_golf.cpp` in Box3D, at 60 Hz with four sub-steps.
//! Like that host, it prints microseconds per putt, then the mean seconds that one lasts. `box3d-putts --pen` plays the
//! pen of 16 balls of `hosts/live.cpp`, and prints microseconds per frame.

mod pen;

use std::error::Error;
use std::time::Instant;

use boxddd_sys::ffi::*;

// Lengths are in feet. Box3D takes them for metres, so its tolerances suit a ball of this size.
const RADIUS: f32 = 0.07;
const GRAVITY: f32 = 32.174;
const MPH: f32 = 5280.0 / 3600.0;
/// A ball below this has left the hole.
const LOWEST_Z: f32 = -3.0;
const STEPS_A_SECOND: u32 = 60;
const TIME_LIMIT: u32 = 120;
const PUTTS: usize = 256;

/// Friction and restitution of the carpet and the walls, after the green and path presets.
const MATERIALS: [[f32; 2]; 2] = [[0.4, 0.45], [0.6, 0.78]];
/// On a mesh this belongs to the ball. It slows it by 5/7 of this times gravity, as a green of Stimp 10 does.
const ROLLING_RESISTANCE: f32 = 0.078;

fn vector([x, y, z]: [f32; 3]) -> b3Vec3 {
    b3Vec3 { x, y, z }
}

/// The format is described in `hosts/hole.h`.
#[derive(Default)]
struct Hole {
    vertices: Vec<b3Vec3>,
    indices: Vec<i32>,
    materials: Vec<u8>,
    tee: [f32; 3],
}

impl Hole {
    fn read(path: &str) -> Result<Self, Box<dyn Error>> {
        let (mut hole, mut material) = (Self::default(), 0);
        for line in std::fs::read_to_string(path)?.lines() {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["#", "tee", x, y, z] => hole.tee = [x.parse()?, y.parse()?, z.parse()?],
                ["v", x, y, z] => hole.vertices.push(vector([x.parse()?, y.parse()?, z.parse()?])),
                ["usemtl", name] => material = u8::from(!name.ends_with("carpet")),
                ["f", a, b, c] => {
                    hole.indices.extend([a.parse::<i32>()? - 1, b.parse::<i32>()? - 1, c.parse::<i32>()? - 1]);
                    hole.materials.push(material);
                }
                _ => {}
            }
        }
        let vertices = 0..i32::try_from(hole.vertices.len())?;
        if hole.indices.is_empty() || !hole.indices.iter().all(|index| vertices.contains(index)) {
            return Err("it has no triangles, or one with a missing vertex".into());
        }
        Ok(hole)
    }
}

/// Level velocities at speeds between two `mph`, in every direction, drawn by the SplitMix64 of `hosts/bag.h`.
fn putts(mut state: u64, count: usize, mph: [f64; 2]) -> Vec<b3Vec3> {
    let mut range = |[low, high]: [f64; 2]| {
        state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let z = (state ^ (state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        let unit = ((z ^ (z >> 31)) >> 11) as f64 / (1u64 << 53) as f64;
        (((low + (high - low) * unit) * 1000.0).round() / 1000.0) as f32
    };
    #[allow(clippy::disallowed_methods, reason = "a benchmark needs no exact bits")]
    let putt = |_| {
        let (speed, (right, ahead)) = (range(mph) * MPH, range([-180.0, 180.0]).to_radians().sin_cos());
        vector([speed * right, speed * ahead, 0.0])
    };
    (0..count).map(putt).collect()
}

fn material([friction, restitution]: [f32; 2]) -> b3SurfaceMaterial {
    // SAFETY: it takes no arguments.
    b3SurfaceMaterial { friction, restitution, ..unsafe { b3DefaultSurfaceMaterial() } }
}

fn new_world() -> b3WorldId {
    // SAFETY: the definition starts from Box3D's default.
    unsafe { b3CreateWorld(&b3WorldDef { gravity: vector([0.0, 0.0, -GRAVITY]), ..b3DefaultWorldDef() }) }
}

/// With its lowest point at a place.
///
/// # Safety
/// The world is live.
unsafe fn new_ball(world: b3WorldId, [x, y, z]: [f32; 3], velocity: b3Vec3) -> b3BodyId {
    // SAFETY: each definition starts from Box3D's default.
    unsafe {
        let definition = b3BodyDef {
            type_: b3BodyType_b3_dynamicBody,
            position: vector([x, y, z + RADIUS]),
            linearVelocity: velocity,
            allowFastRotation: true,
            ..b3DefaultBodyDef()
        };
        let ball = b3CreateBody(world, &definition);
        let mut shape = b3DefaultShapeDef();
        shape.baseMaterial.rollingResistance = ROLLING_RESISTANCE;
        b3CreateSphereShape(ball, &shape, &b3Sphere { center: vector([0.0; 3]), radius: RADIUS });
        ball
    }
}

/// A world that holds a hole.
struct Course {
    world: b3WorldId,
    mesh: *mut b3MeshData,
    tee: [f32; 3],
}

impl Course {
    fn new(mut hole: Hole) -> Self {
        // SAFETY: each definition starts from Box3D's default, and points to arrays of the lengths that it gives, which
        // Box3D copies. `Hole::read` checked the indices. The mesh lives as long as the world.
        unsafe {
            let world = new_world();
            let definition = b3MeshDef {
                vertices: hole.vertices.as_mut_ptr(),
                indices: hole.indices.as_mut_ptr(),
                materialIndices: hole.materials.as_mut_ptr(),
                weldTolerance: 1e-4,
                vertexCount: hole.vertices.len() as i32,
                triangleCount: hole.materials.len() as i32,
                weldVertices: true,
                useMedianSplit: false,
                identifyEdges: true,
            };
            let mesh = b3CreateMesh(&definition, std::ptr::null_mut(), 0);
            assert!(!mesh.is_null(), "Box3D refused the mesh");
            let mut materials = MATERIALS.map(material);
            let shape = b3ShapeDef { materials: materials.as_mut_ptr(), materialCount: 2, ..b3DefaultShapeDef() };
            b3CreateMeshShape(b3CreateBody(world, &b3DefaultBodyDef()), &shape, mesh, vector([1.0; 3]));
            Self { world, mesh, tee: hole.tee }
        }
    }

    /// Plays until the ball sleeps or falls off, and gives the steps taken.
    fn putt(&self, velocity: b3Vec3) -> u32 {
        // SAFETY: the world is live, and so is the ball until the last call.
        unsafe {
            let ball = new_ball(self.world, self.tee, velocity);
            let mut steps = 0;
            while b3Body_IsAwake(ball) && b3Body_GetPosition(ball).z > LOWEST_Z && steps < TIME_LIMIT * STEPS_A_SECOND {
                b3World_Step(self.world, 1.0 / STEPS_A_SECOND as f32, 4);
                steps += 1;
            }
            b3DestroyBody(ball);
            steps
        }
    }
}

impl Drop for Course {
    fn drop(&mut self) {
        // SAFETY: both are live, and the world, which uses the mesh, goes first.
        unsafe {
            b3DestroyWorld(self.world);
            b3DestroyMesh(self.mesh);
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    if std::env::args().nth(1).is_some_and(|first| first == "--pen") {
        println!("{:.3}", (0..7).map(|_| pen::seconds_a_frame()).fold(f64::INFINITY, f64::min) * 1e6);
        return Ok(());
    }
    let (putts, mut seconds, mut steps, mut count) = (putts(1, PUTTS, [3.0, 16.0]), 0.0, 0, 0.0);
    for path in std::env::args().skip(1) {
        let course = Course::new(Hole::read(&path).map_err(|error| format!("{path}: {error}"))?);
        let (mut best, mut taken) = (f64::INFINITY, 0);
        for _ in 0..7 {
            let start = Instant::now();
            taken = putts.iter().map(|&velocity| course.putt(velocity)).sum();
            best = best.min(start.elapsed().as_secs_f64());
        }
        (seconds, steps, count) = (seconds + best, steps + taken, count + PUTTS as f64);
    }
    if count == 0.0 {
        return Err("usage: box3d-putts HOLE.obj... | --pen".into());
    }
    println!("{:.3} {:.4}", seconds * 1e6 / count, f64::from(steps) / f64::from(STEPS_A_SECOND) / count);
    Ok(())
}
