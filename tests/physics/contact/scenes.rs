//! Scenes that are described once, and then given both to the library and to the tests' own geometry.

use std::collections::HashMap;
use std::f64::consts::TAU;
use std::sync::Arc;

use golf::*;

use super::casts::{Cast, Engine};
use super::solids::*;
use super::timeline::Route;
pub use crate::misses::Misses;
use crate::support::*;

pub const R: f64 = RADIUS as f64;
pub const GRAVITY: f64 = G as f64;
pub const CUP_RADIUS: f64 = 2.125 / 12.0;
pub const CUP_DEPTH: f64 = 4.0 / 12.0;
/// The ball never sinks this far into anything, in feet.
pub const SINK: f64 = 0.004;

#[derive(Clone, Debug)]
pub enum Form {
    Mesh { triangles: Vec<Corners>, materials: Option<Vec<u8>>, smooth_angle_deg: f32, welded: bool },
    Capsule([Point; 2], f64),
    Block(Point),
    Hull(Vec<Point>),
}

impl Form {
    pub fn shape(&self) -> ObjectShape {
        match self {
            Self::Mesh { triangles, materials, smooth_angle_deg, welded } => {
                let (mut vertices, mut known) = (Vec::new(), HashMap::new());
                let mut index_of = |vertex: Vec3| {
                    let next = vertices.len() as u32;
                    let key = [vertex.x, vertex.y, vertex.z].map(f32::to_bits);
                    let index = if *welded { *known.entry(key).or_insert(next) } else { next };
                    vertices.extend((index == next).then_some(vertex));
                    index
                };
                let indices: Vec<u32> = triangles.iter().flatten().map(|&corner| index_of(narrow(corner))).collect();
                let (materials, smooth_angle_deg) = (materials.as_deref(), *smooth_angle_deg);
                ObjectShape::mesh(&Mesh { vertices: &vertices, indices: &indices, materials, smooth_angle_deg })
            }
            Self::Capsule([a, b], radius) => ObjectShape::capsule(narrow(*a), narrow(*b), *radius as f32),
            Self::Block(half_size) => ObjectShape::cuboid(narrow(*half_size)),
            Self::Hull(points) => ObjectShape::hull(&points.iter().copied().map(narrow).collect::<Vec<_>>()),
        }
        .unwrap()
    }

    /// No point of it is further from its origin.
    pub fn reach(&self) -> f64 {
        match self {
            Self::Mesh { triangles, .. } => triangles.iter().flatten().map(|at| at.length()).fold(0.0, f64::max),
            Self::Capsule([a, b], radius) => a.length().max(b.length()) + radius,
            Self::Block(half_size) => half_size.length(),
            Self::Hull(points) => points.iter().map(|at| at.length()).fold(0.0, f64::max),
        }
    }
}

/// An object and its shape. It starts as still ground of material 1, with the id 1.
#[derive(Clone, Debug)]
pub struct Part {
    pub form: Form,
    pub id: u64,
    pub role: Role,
    pub material: u8,
    pub position: Point,
    /// A unit axis, and radians.
    pub rotation: (Point, f64),
    pub scale: f64,
    pub twig_spacing: f32,
    pub motion: Motion,
    /// The world gives this and the effect to every part with the id.
    pub route: Route,
    pub effect: Effect,
}

impl Part {
    pub fn new(form: Form) -> Self {
        let (role, motion, rotation) = (Role::Ground, Motion::default(), (Z, 0.0));
        let (position, route, effect) = (ZERO, Route::default(), Effect::default());
        Self {
            form,
            id: 1,
            role,
            material: 1,
            position,
            rotation,
            scale: 1.0,
            twig_spacing: 0.0,
            motion,
            route,
            effect,
        }
    }

    pub fn mesh(triangles: Vec<Corners>, smooth_angle_deg: f32) -> Self {
        Self::new(Form::Mesh { triangles, materials: None, smooth_angle_deg, welded: true })
    }

    pub fn capsule(a: Point, b: Point, radius: f64) -> Self {
        Self::new(Form::Capsule([a, b], radius))
    }

    /// A box, by two opposite corners.
    pub fn block(low: [f64; 3], high: [f64; 3]) -> Self {
        let [low, high] = [low, high].map(|[x, y, z]| point(x, y, z));
        Self { position: (low + high) * 0.5, ..Self::new(Form::Block((high - low) * 0.5)) }
    }

    /// The same box, as twelve triangles.
    pub fn meshed(&self) -> Self {
        let Form::Block(half) = self.form else { panic!("only a box can be meshed") };
        let [x, y, z] = [X * half.x, Y * half.y, Z * half.z];
        let faces = [[x, y, z], [y, z, x], [z, x, y]].into_iter().flat_map(|[out, u, v]| {
            [out, -out].map(|middle| quad([middle - u - v, middle + u - v, middle + u + v, middle - u + v]))
        });
        Self { form: Self::mesh(faces.flatten().collect(), 0.0).form, ..self.clone() }
    }

    /// The same box, as the hull of its corners.
    pub fn hulled(&self) -> Self {
        let Form::Block(half) = self.form else { panic!("only a box has corners") };
        let sign = |corner: u8, bit: u8| if corner & bit == 0 { -1.0 } else { 1.0 };
        let corner = |k| point(half.x * sign(k, 1), half.y * sign(k, 2), half.z * sign(k, 4));
        Self { form: Form::Hull((0..8).map(corner).collect()), ..self.clone() }
    }

    pub fn trigger(self, id: u64) -> Self {
        Self { id, role: Role::Trigger, ..self }
    }

    /// Gives its path and its effect to a world that holds it.
    pub fn animate(&self, world: &mut World) {
        if !self.route.keys.is_empty() {
            world.set_path(self.id, &self.route.keys, self.route.loops).unwrap();
        }
        if self.effect != Effect::default() {
            world.set_effect(self.id, &self.effect).unwrap();
        }
    }

    pub fn add_to(&self, world: &mut World) {
        world.add_objects(&[self.object(&self.form.shape())]).unwrap();
        self.animate(world);
    }

    pub fn obstacle(self) -> Self {
        Self { role: Role::Obstacle, ..self }
    }

    pub fn object<'a>(&self, shape: &'a ObjectShape) -> Object<'a> {
        let (sin, cos) = libm::sincos(0.5 * self.rotation.1);
        let Vec3 { x, y, z } = narrow(self.rotation.0 * sin);
        let mut object = Object::new(shape);
        (object.id, object.role, object.material) = (self.id, self.role, self.material);
        (object.position, object.rotation) = (narrow(self.position), Quat { x, y, z, w: cos as f32 });
        (object.scale, object.twig_spacing, object.motion) = (self.scale as f32, self.twig_spacing, self.motion);
        object
    }

    /// Where it is placed, before any motion.
    pub fn solids(&self) -> Vec<Solid> {
        let turn = |vector: Point| turned(vector, self.rotation.0, self.rotation.1);
        let place = |corner: Point| self.position + turn(wide(narrow(corner))) * self.scale;
        let solid = |convex| Solid { convex, object: self.id, material: self.material };
        match &self.form {
            Form::Mesh { triangles, materials, .. } => (triangles.iter().enumerate())
                .map(|(index, corners)| Solid {
                    material: materials.as_ref().map_or(self.material, |materials| materials[index]),
                    ..solid(Convex::Triangle(corners.map(place)))
                })
                .collect(),
            Form::Capsule(ends, radius) => {
                vec![solid(Convex::Capsule { ends: ends.map(place), radius: radius * self.scale })]
            }
            Form::Block(half) => {
                let half_size = [half.x, half.y, half.z].map(|half| half * self.scale);
                vec![solid(Convex::Block { centre: self.position, axes: [X, Y, Z].map(turn), half_size })]
            }
            Form::Hull(points) => {
                hull_faces(points).into_iter().map(|face| solid(Convex::Triangle(face.map(place)))).collect()
            }
        }
    }
}

/// Without the foliage and the triggers.
pub fn solids_of<'a>(parts: impl IntoIterator<Item = &'a Part>) -> Solids {
    let solid = parts.into_iter().filter(|part| matches!(part.role, Role::Ground | Role::Obstacle));
    Solids::new(&mut solid.flat_map(Part::solids).collect::<Vec<_>>())
}

/// How a host hands over its geometry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Via {
    Objects,
    Collider(Cast),
}

pub const EXACTLY: [Via; 2] = [Via::Objects, Via::Collider(Cast::Exact)];
pub const EVERY_WAY: [Via; 4] =
    [Via::Objects, Via::Collider(Cast::Exact), Via::Collider(Cast::Bullet), Via::Collider(Cast::Unity)];

pub fn with_parts(mut world: World, via: Via, parts: &[Part]) -> World {
    match via {
        Via::Objects => {
            let shapes: Vec<ObjectShape> = parts.iter().map(|part| part.form.shape()).collect();
            let objects: Vec<Object> = parts.iter().zip(&shapes).map(|(part, shape)| part.object(shape)).collect();
            world.set_objects(&objects).unwrap();
            parts.iter().for_each(|part| part.animate(&mut world));
        }
        Via::Collider(cast) => world.set_collider(Arc::new(Engine(cast, solids_of(parts)))).unwrap(),
    }
    world
}

pub fn with_objects(world: World, parts: &[Part]) -> World {
    with_parts(world, Via::Objects, parts)
}

/// Sets material 1, which parts have.
pub fn with_material(mut world: World, surface: &GroundSurface) -> World {
    world.set_material(1, surface, false).unwrap();
    world
}

pub fn without_terrain(mut world: World) -> World {
    world.set_no_terrain(-500.0).unwrap();
    world
}

/// Rigid, with all the friction there can be and no rolling resistance.
pub fn ideal(restitution: f32) -> GroundSurface {
    GroundSurface { friction_static: 10.0, spin_retention: 1.0, ..rigid(restitution, 0.0) }
}

pub fn frictionless(restitution: f32) -> GroundSurface {
    GroundSurface { friction_static: 0.0, ..ideal(restitution) }
}

pub fn path() -> GroundSurface {
    GroundSurface::preset(SurfacePreset::Path)
}

/// Parts of one surface, in a vacuum and with no terrain.
pub fn alone(surface: &GroundSurface, via: Via, parts: &[Part]) -> World {
    with_parts(without_terrain(with_material(vacuum_on(surface), surface)), via, parts)
}

pub fn quad([a, b, c, d]: [Point; 4]) -> [Corners; 2] {
    [[a, b, c], [a, c, d]]
}

/// The strip that a line of points sweeps from `-half_width` to `half_width`.
pub fn strip(line: &[Point], half_width: Point) -> Vec<Corners> {
    let side = half_width;
    line.windows(2).flat_map(|ends| quad([ends[0] - side, ends[0] + side, ends[1] + side, ends[1] - side])).collect()
}

/// A rectangle of `cells` by `cells` squares.
pub fn sheet(low: [f64; 2], high: [f64; 2], cells: u32, height: impl Fn(f64, f64) -> f64) -> Vec<Corners> {
    let corner = |i: u32, j: u32| {
        let [x, y] = [(0, i), (1, j)].map(|(k, n)| low[k] + (high[k] - low[k]) * f64::from(n) / f64::from(cells));
        point(x, y, height(x, y))
    };
    let cell = |i, j| quad([corner(i, j), corner(i + 1, j), corner(i + 1, j + 1), corner(i, j + 1)]);
    (0..cells * cells).flat_map(|k| cell(k % cells, k / cells)).collect()
}

/// An upright wall around the z axis, from z = -`half_height`. The middle of a facet is on the x axis.
pub fn ring(radius: f64, facets: u32, half_height: f64) -> Vec<Corners> {
    let corner = |k: u32| turned(X * radius, Z, TAU * (f64::from(k % facets) + 0.5) / f64::from(facets));
    strip(&(0..=facets).map(corner).collect::<Vec<_>>(), Z * half_height)
}

/// A fan of triangles from `tip` to a level circle `rise` above it: a funnel, or a peak if `rise` is negative.
pub fn cone(tip: Point, radius: f64, rise: f64, facets: u32) -> Vec<Corners> {
    let corner = |k: u32| tip + Z * rise + turned(X * radius, Z, TAU * f64::from(k % facets) / f64::from(facets));
    (0..facets).map(|k| [tip, corner(k), corner(k + 1)]).collect()
}

/// A level run along y up to the origin, and then three quarters of a loop whose whole would have `facets`.
pub fn loop_track(radius: f64, facets: u32) -> Vec<Corners> {
    let corner = |k: u32| Z * radius + turned(-Z * radius, X, TAU * f64::from(k) / f64::from(facets));
    let line: Vec<Point> = [Y * (-3.0 * radius)].into_iter().chain((0..=facets * 3 / 4).map(corner)).collect();
    strip(&line, X * 0.5)
}

/// The kinds of ground that one plane can be given as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Floor {
    Flat,
    Map,
    Host,
    Mesh(Via),
    Block(Via),
}

/// Flat ground comes first, and is the only one that cannot slope.
pub const FLOORS: [Floor; 9] = [
    Floor::Flat,
    Floor::Map,
    Floor::Host,
    Floor::Mesh(Via::Objects),
    Floor::Block(Via::Objects),
    Floor::Block(Via::Collider(Cast::Exact)),
    Floor::Mesh(Via::Collider(Cast::Exact)),
    Floor::Mesh(Via::Collider(Cast::Bullet)),
    Floor::Mesh(Via::Collider(Cast::Unity)),
];

impl Floor {
    /// Ground on which the ball's lowest point is at z = `slope`·y.
    pub fn world(self, surface: &GroundSurface, slope: f64) -> World {
        let mut world = with_material(world_on(surface), surface);
        // A sphere touches a slope beside its lowest point.
        let sunk = R * ((1.0 + slope * slope).sqrt() - 1.0);
        let (via, part) = match self {
            Self::Flat => return world,
            Self::Host => return shaped(world, surface, plane(0.0, slope)),
            Self::Map => {
                let map = Map { side: 129, spacing: 24.0, interpolation: Interpolation::Triangles };
                map.lay(&mut world, |_, y| slope * y, |_, _| 0);
                return world;
            }
            Self::Mesh(via) => (via, Part::mesh(sheet([-1500.0; 2], [1500.0; 2], 10, |_, y| slope * y - sunk), 0.0)),
            Self::Block(via) => {
                let angle = libm::atan(slope);
                let (position, rotation) = (turned(-Z, X, angle) - Z * sunk, (X, angle));
                (via, Part { position, rotation, ..Part::new(Form::Block(point(1500.0, 1500.0, 1.0))) })
            }
        };
        with_parts(without_terrain(world), via, &[part])
    }
}

pub fn centre(state: &BallState) -> Point {
    wide(state.position) + Z * R
}

/// A ball without spin, by its centre.
pub fn ball(centre: Point, velocity: Point) -> BallState {
    moving(narrow(centre - Z * R), narrow(velocity))
}

/// A ball with no speed or spin, by its lowest point.
pub fn still(position: Point) -> BallState {
    moving(narrow(position), ORIGIN)
}

/// A ball that rolls on level ground, by its lowest point.
pub fn putt(position: Point, velocity: Point) -> BallState {
    rolling(narrow(position), narrow(velocity), UP)
}

pub fn speed(state: &BallState) -> f64 {
    wide(state.velocity).length()
}

/// Plays for `seconds`, or to the end if that is sooner, at 2,000 frames a second.
pub fn film(world: &World, start: &BallState, seconds: f64) -> Played {
    let mut shot = Shot::from_state(world, start).unwrap();
    let (mut frames, mut events) = (vec![shot.state()], Vec::new());
    while (frames.len() as f64) <= seconds * 2000.0 && shot.summary().unwrap().end.is_none() {
        shot.advance(1.0 / 2000.0).unwrap();
        frames.push(shot.state());
        events.extend(std::iter::from_fn(|| shot.next_event()));
    }
    Played { frames, events, summary: shot.summary().unwrap() }
}

pub fn state_after(world: &World, start: &BallState, seconds: f64) -> BallState {
    let mut shot = Shot::from_state(world, start).unwrap();
    shot.advance(seconds).unwrap();
    shot.state()
}

pub fn finish(world: &World, start: &BallState) -> Summary {
    let mut shot = Shot::from_state(world, start).unwrap();
    shot.advance(1000.0).unwrap();
    shot.summary().unwrap()
}

pub fn kinds(played: &Played) -> Vec<EventKind> {
    played.events.iter().map(|event| event.kind).collect()
}

impl Random {
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.range(0.0, 1.0))
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0.0, choices.len() as f64) as usize]
    }

    pub fn heading(&mut self) -> Point {
        turned(X, Z, self.between(0.0, TAU))
    }

    pub fn axis(&mut self) -> Point {
        let z = self.between(-1.0, 1.0);
        self.heading() * (1.0 - z * z).sqrt() + Z * z
    }
}
