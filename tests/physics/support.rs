//! Worlds, shots and terrains for the tests.

use std::sync::Arc;

use golf::*;

pub const G: f32 = 32.174;
pub const RADIUS: f32 = 0.069_988_385;

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn range(&mut self, low: f32, high: f32) -> f32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        low + (high - low) * ((z ^ (z >> 31)) >> 40) as f32 / 16_777_216.0
    }

    /// From a bag that runs from driver to wedge.
    pub fn shot(&mut self) -> LaunchData {
        let club = self.range(0.0, 1.0);
        let (speed, spin) =
            ((170.0 - 100.0 * club) * self.range(0.85, 1.05), (2400.0 + 6500.0 * club) * self.range(0.8, 1.2));
        launch([speed, self.range(7.0, 13.0) + 18.0 * club, self.range(-5.0, 5.0), spin, self.range(-900.0, 900.0)])
    }
}

#[track_caller]
pub fn assert_near(actual: impl Into<f64>, expected: impl Into<f64>, tolerance: f64) {
    let (actual, expected) = (actual.into(), expected.into());
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

#[track_caller]
pub fn assert_refused<T: std::fmt::Debug>(result: Result<T, Error>, name: &str) {
    let error = result.unwrap_err();
    assert!(error.kind() == ErrorKind::Invalid && error.to_string().starts_with(name), "{name}: {error}");
}

/// Unlike `==`, it tells 0 from -0, and NaN equals itself.
pub fn bits(value: &impl std::fmt::Debug) -> String {
    format!("{value:?}")
}

pub fn launch([ball_speed_mph, launch_angle_deg, direction_deg, backspin_rpm, sidespin_rpm]: [f32; 5]) -> LaunchData {
    LaunchData { ball_speed_mph, launch_angle_deg, direction_deg, backspin_rpm, sidespin_rpm, ..LaunchData::default() }
}

pub fn mild_air() -> AtmosphericData {
    AtmosphericData { temp: 70.0, rel_humidity: 50.0, ..AtmosphericData::default() }
}

pub fn windy(v_wind: f32, phi_wind: f32, h_wind: f32) -> AtmosphericData {
    AtmosphericData { v_wind, phi_wind, h_wind, ..mild_air() }
}

pub fn world_in(air: &AtmosphericData) -> World {
    let mut world = World::new(Physics::Realistic);
    world.set_atmosphere(air).unwrap();
    world
}

pub fn world_on(surface: &GroundSurface) -> World {
    let mut world = world_in(&mild_air());
    world.set_ground(surface).unwrap();
    world.set_material(0, surface, false).unwrap();
    world
}

pub fn vacuum_on(surface: &GroundSurface) -> World {
    let mut world = world_on(surface);
    world.set_aero_law(AeroLaw::None);
    world
}

/// Long grass, of Stimp 2.2. Tests with recorded distances use it, since a preset may be fitted again.
pub fn slow_turf() -> GroundSurface {
    GroundSurface {
        height: 0.0,
        restitution: 0.258,
        friction_static: 0.364,
        friction_dynamic: 0.23,
        firmness: 0.5,
        spin_retention: 0.75,
        critical_angle: 0.246_091_43,
    }
}

pub fn fairway() -> GroundSurface {
    GroundSurface::preset(SurfacePreset::Fairway)
}

pub fn green() -> GroundSurface {
    GroundSurface::preset(SurfacePreset::Green)
}

pub fn rigid(restitution: f32, friction_dynamic: f32) -> GroundSurface {
    GroundSurface { restitution, friction_dynamic, firmness: 1.0, ..GroundSurface::default() }
}

pub fn moving(position: Vec3, velocity: Vec3) -> BallState {
    BallState { position, velocity, ..BallState::default() }
}

/// With the spin of a ball that rolls on ground with this normal.
pub fn rolling(position: Vec3, velocity: Vec3, normal: Vec3) -> BallState {
    BallState { spin_vector: normal.cross(velocity) * (1.0 / RADIUS), ..moving(position, velocity) }
}

pub const ORIGIN: Vec3 = Vec3::new(0.0, 0.0, 0.0);
pub const UP: Vec3 = Vec3::new(0.0, 0.0, 1.0);

pub fn unit(vector: Vec3) -> Vec3 {
    vector * (1.0 / vector.length())
}

pub fn horizontal(vector: Vec3) -> f32 {
    libm::hypotf(vector.x, vector.y)
}

/// A whole shot, frame by frame.
pub struct Played {
    pub frames: Vec<BallState>,
    pub events: Vec<Event>,
    pub summary: Summary,
}

impl Played {
    pub fn of(&self, kind: EventKind) -> Vec<Event> {
        self.events.iter().copied().filter(|event| event.kind == kind).collect()
    }
}

pub fn play(mut shot: Shot, frames_per_second: f64) -> Played {
    let (mut frames, mut events) = (vec![shot.state()], Vec::new());
    loop {
        shot.advance(1.0 / frames_per_second).unwrap();
        frames.push(shot.state());
        events.extend(std::iter::from_fn(|| shot.next_event()));
        let summary = shot.summary().unwrap();
        if summary.end.is_some() {
            return Played { frames, events, summary };
        }
    }
}

pub fn play_from(world: &World, state: &BallState) -> Played {
    play(Shot::from_state(world, state).unwrap(), 60.0)
}

/// The height at a point, and its slopes along x and y.
pub trait Shape: Fn(f64, f64) -> [f64; 3] + Send + Sync + 'static {}
impl<F: Fn(f64, f64) -> [f64; 3] + Send + Sync + 'static> Shape for F {}

struct Shaped<F>(F, GroundSurface);

impl<F: Shape> Terrain for Shaped<F> {
    fn height(&self, x: f32, y: f32) -> Result<Option<f32>, ModelError> {
        Ok(Some(self.0(x.into(), y.into())[0] as f32))
    }

    fn normal(&self, x: f32, y: f32) -> Result<Vec3, ModelError> {
        let [_, along_x, along_y] = self.0(x.into(), y.into());
        Ok(unit(Vec3::new(-along_x as f32, -along_y as f32, 1.0)))
    }

    fn surface(&self, _: f32, _: f32) -> Result<(GroundSurface, u32), ModelError> {
        Ok((self.1, 0))
    }
}

pub fn shaped(mut world: World, surface: &GroundSurface, shape: impl Shape) -> World {
    world.set_terrain(Arc::new(Shaped(shape, *surface)));
    world
}

pub fn plane(along_x: f64, along_y: f64) -> impl Shape + Copy {
    move |x, y| [along_x * x + along_y * y, along_x, along_y]
}

pub fn hills(x: f64, y: f64) -> [f64; 3] {
    let (across, along) = (0.07 / 3.0, 0.05 / 3.0);
    [
        2.0 * libm::sin(across * x) + 3.0 * libm::sin(along * y),
        2.0 * across * libm::cos(across * x),
        3.0 * along * libm::cos(along * y),
    ]
}

pub const INTERPOLATIONS: [Interpolation; 3] =
    [Interpolation::Smooth, Interpolation::Triangles, Interpolation::TrianglesFlipped];

/// A square map, centred across the range and starting an eighth of its side behind the tee.
#[derive(Clone, Copy)]
pub struct Map {
    pub side: u32,
    pub spacing: f32,
    pub interpolation: Interpolation,
}

impl Map {
    pub fn origin(&self) -> [f32; 2] {
        [(self.side / 2) as f32 * -self.spacing, (self.side / 8) as f32 * -self.spacing]
    }

    pub fn lay(&self, world: &mut World, height: impl Fn(f64, f64) -> f64, material: impl Fn(f64, f64) -> u8) {
        let (origin, Self { side, spacing, interpolation }) = (self.origin(), *self);
        let places = (0..side * side)
            .map(|k| [origin[0] + (k % side) as f32 * spacing, origin[1] + (k / side) as f32 * spacing].map(f64::from));
        let (heights, materials): (Vec<f32>, Vec<u8>) =
            places.map(|[x, y]| (height(x, y) as f32, material(x, y))).unzip();
        let materials = materials.iter().any(|&material| material != 0).then_some(&materials[..]);
        let map = HeightMap {
            heights: &heights,
            materials,
            columns: side,
            rows: side,
            interpolation,
            origin,
            spacing: [spacing; 2],
        };
        world.set_height_map(&map).unwrap();
    }
}

pub fn on_hills(mut world: World, interpolation: Interpolation) -> World {
    Map { side: 513, spacing: 3.0, interpolation }.lay(&mut world, |x, y| hills(x, y)[0], |_, _| 0);
    world
}
