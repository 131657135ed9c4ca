//! A host's tables that misbehave. Each answer depends only on its question, so that a batch can be compared.

use std::ptr::{self, null};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicPtr, AtomicU32};

use super::abi::*;
use super::input::Input;

/// The call that is running.
#[derive(Default)]
pub struct Call {
    world: AtomicPtr<()>,
    shot: AtomicPtr<()>,
    play: AtomicPtr<()>,
    fuel: AtomicI64,
    nested: AtomicBool,
}

impl Call {
    /// The handles are those that the call makes busy, or null.
    pub fn begin(&self, world: Pointer, shot: Pointer, fuel: i64) {
        self.world.store(world.cast(), Relaxed);
        self.shot.store(shot.cast(), Relaxed);
        self.play.store(ptr::null_mut(), Relaxed);
        self.fuel.store(fuel, Relaxed);
        self.nested.store(false, Relaxed);
    }

    /// The same, for a call of a play.
    pub fn begin_play(&self, world: Pointer, play: Pointer, fuel: i64) {
        self.begin(world, ptr::null_mut(), fuel);
        self.play.store(play.cast(), Relaxed);
    }

    pub fn has_fuel(&self) -> bool {
        self.fuel.load(Relaxed) > 0
    }

    fn reenter(&self, may_play: bool) {
        let [world, shot, play]: [Pointer; 3] = [&self.world, &self.shot, &self.play].map(|it| it.load(Relaxed).cast());
        // SAFETY: each handle is null or was given to the running call, which must refuse to change or free it.
        unsafe {
            if !world.is_null() {
                assert_eq!([golf_world_set_gravity(world, 1.0), golf_world_free(world)], [BUSY; 2]);
            }
            if !shot.is_null() {
                assert_eq!([golf_shot_advance(shot, 1.0), golf_shot_free(shot)], [BUSY; 2]);
            }
            if !play.is_null() {
                assert_eq!([golf_play_advance(play, 1.0), golf_play_free(play)], [BUSY; 2]);
            }
            if may_play && !self.nested.swap(true, Relaxed) {
                let mut inner = ptr::null_mut();
                super::ok(golf_shot_new(world, &[9.0; 8], &mut inner));
                super::ok(golf_shot_advance(inner, 0.05));
                assert!(super::ok(golf_shot_free(inner)));
            }
        }
    }
}

pub fn hash(words: impl IntoIterator<Item = u32>) -> u32 {
    words.into_iter().fold(1, |hash: u32, word| {
        let mixed = (hash ^ word).wrapping_mul(0x9e37_79b1);
        (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b).rotate_left(16)
    })
}

pub struct Model {
    pub releases: AtomicU32,
    call: Arc<Call>,
    /// Picks among the kinds of terrain, collider and so on.
    style: u8,
    sizes: [f32; 4],
    surface: Surface,
    fault: u8,
    /// One question in 2 to this power meets the fault.
    rarity: u8,
    wrong_value: f32,
}

impl Model {
    pub fn new(input: &mut Input<'_>, call: Arc<Call>) -> Self {
        let (style, fault, rarity) = (input.byte(), input.byte(), input.byte() % 12);
        let (sizes, wrong_value) =
            (input.floats([(0.0, 1.0), (0.0, 1.0), (0.5, 32.0), (0.0, 2.0)]), input.float(-8.0, 8.0));
        Self { releases: AtomicU32::new(0), call, style, sizes, surface: input.surface(), fault, rarity, wrong_value }
    }

    /// Gives `answer`, or a fault in its place.
    fn reply(&self, question: &[f32], answer: &[f32], out: &mut [f32]) -> i32 {
        assert_eq!(self.releases.load(Relaxed), 0, "a call after release");
        if self.call.fuel.fetch_sub(1, Relaxed) <= 0 {
            return CALLBACK;
        }
        let dice = hash(question.iter().map(|value| value.to_bits()));
        let fault = if dice.trailing_zeros() >= self.rarity.into() { self.fault % 8 } else { 0 };
        if fault != 1 {
            out.copy_from_slice(answer);
        }
        match fault {
            2 => return [NO_GROUND, 1, -7, -4, i32::MIN, i32::MAX][usize::from(self.fault / 8 % 6)],
            3 => out[usize::from(self.fault / 8) % answer.len()] = self.wrong_value,
            4 => out.iter_mut().for_each(|value| *value *= self.wrong_value),
            5 => self.call.reenter(true),
            _ => {}
        }
        OK
    }

    fn table<const N: usize>(&self, functions: &[Function]) -> [Function; N] {
        let mut table = [release as Function; N];
        table[0] = ptr::from_ref(self).cast();
        table[1..N - 1].copy_from_slice(functions);
        if self.style >= 250 {
            table[1 + usize::from(self.style) % functions.len()] = null();
        }
        table
    }

    pub fn terrain(&self) -> [Function; 5] {
        self.table(&[height as Function, normal as Function, surface as Function])
    }

    pub fn aero(&self) -> [Function; 4] {
        self.table(&[acceleration as Function, tau as Function])
    }

    pub fn bounce(&self) -> [Function; 3] {
        self.table(&[bounce as Function])
    }

    pub fn roll(&self) -> [Function; 3] {
        self.table(&[roll as Function])
    }

    pub fn integrator(&self) -> [Function; 3] {
        self.table(&[integrate as Function])
    }

    pub fn collider(&self) -> [Function; 3] {
        self.table(&[sweep as Function])
    }

    /// The height, and its slopes along x and y.
    fn ground(&self, x: f32, y: f32) -> Vector {
        let [a, b, width, _] = self.sizes;
        match self.style % 6 {
            0 => [a * x - b * y, a, -b],
            1 => [a * x.abs() + b * (y - width).abs(), a * x.signum(), b * (y - width).signum()],
            2 => [(a * x * x + b * y * y) / width, 2.0 * a * x / width, 2.0 * b * y / width],
            3 => [(a - b) * (y / width).floor(), 0.0, 0.0],
            4 => [b * (y.rem_euclid(width) - 0.5 * width).abs(), 0.0, b * (y.rem_euclid(width) - 0.5 * width).signum()],
            _ => [a * (hash([x.to_bits(), y.to_bits()]) % 256) as f32 / 256.0, 0.0, 0.0],
        }
    }
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn unit(vector: Vector) -> Vector {
    vector.map(|part| part / dot(&vector, &vector).sqrt())
}

extern "C" fn release(model: &Model) {
    model.releases.fetch_add(1, Relaxed);
    if model.fault % 8 == 5 {
        model.call.reenter(false);
    }
}

extern "C" fn height(model: &Model, x: f32, y: f32, out: &mut [f32; 1]) -> i32 {
    model.reply(&[x, y], &model.ground(x, y)[..1], out)
}

extern "C" fn normal(model: &Model, x: f32, y: f32, out: &mut Vector) -> i32 {
    let [_, along_x, along_y] = model.ground(x, y);
    // Some terrains' normals have nothing to do with their heights.
    let tilt = if model.style & 64 == 0 { 1.0 } else { model.wrong_value };
    model.reply(&[x, y, 0.0], &unit([-along_x * tilt, (1.0 - along_y) * tilt - 1.0, 1.0]), out)
}

extern "C" fn surface(model: &Model, x: f32, y: f32, out: &mut Surface, material: &mut u32) -> i32 {
    *material = if model.style & 128 == 0 { (y / model.sizes[2]) as u32 % 4 } else { y as u32 };
    model.reply(&[x, y, 1.0], &model.surface, out)
}

extern "C" fn acceleration(model: &Model, state: &[f32; 21], out: &mut Vector) -> i32 {
    let mut answer = [0.0; 3];
    // SAFETY: the state is the library's own, and the answer has room.
    unsafe {
        golf_compute_acceleration(
            u32::from(model.style % 3),
            state.as_ptr(),
            model.sizes[3],
            model.sizes[0],
            answer.as_mut_ptr(),
        )
    };
    model.reply(state, &answer, out)
}

extern "C" fn tau(model: &Model, state: &[f32; 21], out: &mut [f32; 1]) -> i32 {
    model.reply(&state[..9], &model.sizes[2..3], out)
}

extern "C" fn bounce(model: &Model, state: &[f32; 10], _: &Surface, out: &mut [f32; 6]) -> i32 {
    let ([kept, .., restitution], into) = (model.sizes, dot(&state[..3], &state[3..6]));
    let [x, y, z] = [0, 1, 2].map(|axis| kept * state[axis] - (kept + restitution) * into * state[3 + axis]);
    model.reply(state, &[x, y, z, state[6], state[7], state[8]], out)
}

extern "C" fn roll(model: &Model, state: &RollState, surface: &Surface, out: &mut [f32; 10]) -> i32 {
    let (mut answer, [x, y]) = ([0.0; 10], [state.floats[0] + model.wrong_value, state.floats[1]]);
    // SAFETY: the state and its terrain are valid during this call, and the outputs have room.
    unsafe {
        let Terrain { user, height, normal, surface: lie } = *state.terrain;
        if model.style & 2 != 0 {
            height(user, x, y, &mut 0.0);
            normal(user, x, y, &mut [0.0; 3]);
            lie(user, x, y, &mut [0.0; 7], &mut 0);
        }
        golf_libgolf_roll(u32::from(model.style % 2), state, surface, answer.as_mut_ptr());
    }
    model.reply(&state.floats, &answer, out)
}

extern "C" fn integrate(model: &Model, state: &mut State, dt: f32, field: &Field) -> i32 {
    let (question, mut moved) = (*state, *state);
    let (mut at, mut sampled) = ([model.wrong_value; 7], [0.0; 3]);
    at[..6].copy_from_slice(&state[..6]);
    at[usize::from(model.style) % 7] *= model.sizes[3];
    // SAFETY: the field is valid during this call, and the rest are locals.
    unsafe {
        (field.sample)(field.context, &at, &mut sampled);
        moved[6..9].copy_from_slice(&sampled);
        golf_libgolf_integrate(&mut moved, dt);
    }
    model.reply(&question, &moved, state)
}

extern "C" fn sweep(model: &Model, from: &Vector, to: &Vector, radius: f32, out: &mut Hit) -> i32 {
    let [a, b, distance, _] = model.sizes;
    let plane = |normal: Vector, offset: f32| {
        let [start, end] = [from, to].map(|at| dot(at, &normal) + offset - radius);
        let fraction = if end < 0.0 && start > -radius && end < start { (start / (start - end)).max(0.0) } else { 1.0 };
        [fraction, normal[0], normal[1], normal[2]]
    };
    let nearer = |one: [f32; 4], other: [f32; 4]| if one[0] < other[0] { one } else { other };
    let answer = match model.style % 6 {
        0 => plane(unit([a, -1.0, b]), distance),
        1 => plane(unit([a, b, 1.0]), -model.sizes[3]),
        2 => nearer(plane(unit([1.0, -a, b]), 1.0), plane(unit([-1.0, -a, b]), 1.0)),
        3 => plane(unit([0.0, -b, -1.0]), distance),
        // These two are hit wherever the ball goes.
        4 => [a, from[0] - to[0], from[1] - to[1], from[2] - to[2]],
        _ => [a, 0.0, b, model.wrong_value],
    };
    (out.object, out.material) = (u64::MAX, u32::from(model.style / 64) + 256 * u32::from(model.style == 249));
    model.reply(&[from[0], from[1], from[2], to[2]], &answer, &mut out.floats)
}
