//! `golf.h` for Rust, with each struct of floats as an array.

use std::ffi::{c_char, c_void};

use golf as _;

pub const OK: i32 = 0;
pub const NO_GROUND: i32 = 2;
pub const NULL: i32 = -1;
pub const CALLBACK: i32 = -3;
pub const BUSY: i32 = -4;
pub const UNREACHABLE: i32 = -6;
pub const REALISTIC: u32 = 2;
pub const TRIGGER: u32 = 3;

pub type Pointer = *mut c_void;
/// A member of a table: its `user`, or a function.
pub type Function = *const ();
pub type Vector = [f32; 3];
pub type Surface = [f32; 7];
pub type Launch = [f32; 8];
pub type Conditions = [f32; 3];
pub type State = [f32; 13];
pub type Summary = Record<5, 20>;
pub type Phase = Record<3, 3>;

/// A struct of integers, then floats. Two are equal if their bits are.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Record<const WORDS: usize, const FLOATS: usize> {
    pub words: [u32; WORDS],
    pub floats: [f32; FLOATS],
}

impl<const WORDS: usize, const FLOATS: usize> Record<WORDS, FLOATS> {
    pub const UNWRITTEN: Self = Self { words: [u32::MAX; WORDS], floats: [f32::NAN; FLOATS] };
}

impl<const WORDS: usize, const FLOATS: usize> PartialEq for Record<WORDS, FLOATS> {
    fn eq(&self, other: &Self) -> bool {
        self.words == other.words && self.floats.map(f32::to_bits) == other.floats.map(f32::to_bits)
    }
}

#[repr(C, align(8))]
pub struct Event(pub Record<5, 19>);

#[repr(C)]
pub struct HeightMap {
    pub heights: *const f32,
    pub materials: *const u8,
    pub shape: [u32; 3],
    pub layout: [f32; 4],
}

#[repr(C)]
pub struct RollState {
    pub floats: [f32; 14],
    pub terrain: *const Terrain,
}

#[repr(C)]
pub struct Terrain {
    pub user: Pointer,
    pub height: unsafe extern "C" fn(Pointer, f32, f32, *mut f32) -> i32,
    pub normal: unsafe extern "C" fn(Pointer, f32, f32, *mut Vector) -> i32,
    pub surface: unsafe extern "C" fn(Pointer, f32, f32, *mut Surface, *mut u32) -> i32,
}

#[repr(C)]
pub struct Field {
    pub context: Pointer,
    pub sample: unsafe extern "C" fn(Pointer, *const [f32; 7], *mut Vector) -> i32,
}

#[repr(C)]
pub struct Hit {
    pub object: u64,
    /// The fraction, then the normal.
    pub floats: [f32; 4],
    pub material: u32,
}

#[repr(C)]
pub struct PhaseSetup {
    pub physics: u32,
    pub gravity: f32,
    pub air: [f32; 16],
    pub ground: Surface,
    pub scales: [f32; 3],
    pub tables: [*const Function; 5],
}

#[repr(C)]
pub struct Mesh {
    pub vertices: *const Vector,
    pub indices: *const u32,
    pub materials: *const u8,
    /// Of vertices, then of triangles.
    pub counts: [u32; 2],
    pub smooth_angle_deg: f32,
}

#[repr(C)]
pub struct Object {
    pub shape: Pointer,
    pub id: u64,
    pub role: u32,
    pub material: u32,
    pub position: Vector,
    pub rotation: [f32; 4],
    pub scale_and_twig_spacing: [f32; 2],
    pub motion: [f32; 10],
}

impl Object {
    // SAFETY: it is all numbers and a raw pointer.
    pub const ZERO: Self = unsafe { std::mem::zeroed() };
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Key {
    pub time: f64,
    pub position: Vector,
    pub rotation: [f32; 4],
    pub smooth: u32,
}

#[repr(C)]
pub struct Effect {
    pub exit: u64,
    pub floats: [f32; 10],
}

#[repr(C)]
#[derive(Clone, Copy, PartialEq)]
pub struct Triangle {
    pub object: u64,
    /// The bits of nine floats.
    pub corners: [u32; 9],
    pub words: [u32; 3],
}

impl Triangle {
    pub const UNWRITTEN: Self = Self { object: 0, corners: [u32::MAX; 9], words: [u32::MAX; 3] };
}

/// Its floats are `startZ`, the position and the normal.
#[repr(C, align(8))]
pub struct Lie(pub Record<3, 7>);

#[repr(C)]
pub struct WindProfile {
    pub floats: [f32; 4],
    pub seed: u32,
}

#[repr(C)]
pub struct AimOptions {
    pub goal: u32,
    pub floats: [f32; 5],
    pub max_trials: u32,
}

#[repr(C)]
pub struct Swing {
    pub floats: [f32; 11],
    pub words: [u32; 2],
}

impl Swing {
    pub const ZERO: Self = Self { floats: [0.0; 11], words: [0; 2] };
}

#[repr(C)]
pub struct Advice {
    pub club: u32,
    pub swing: Swing,
    pub launch: Launch,
    /// The miss, and what the shot plays like.
    pub figures: [f32; 2],
}

#[repr(C)]
pub struct MaterialMap {
    pub materials: *const u8,
    pub shape: [u32; 2],
    pub layout: [f32; 4],
}

#[repr(C)]
#[derive(Clone)]
pub struct MeasuredShot {
    pub launch: Launch,
    pub atmosphere: [f32; 7],
    pub outcome: [f32; 6],
}

unsafe extern "C" {
    pub fn golf_play_new(world: Pointer, out: *mut Pointer) -> i32;
    pub fn golf_play_clone(play: Pointer, out: *mut Pointer) -> i32;
    pub fn golf_play_free(play: Pointer) -> i32;
    pub fn golf_play_set_world(play: Pointer, world: Pointer) -> i32;
    pub fn golf_play_advance(play: Pointer, seconds: f64) -> i32;
    pub fn golf_play_clock(play: Pointer, out: *mut f64) -> i32;
    pub fn golf_play_strike(play: Pointer, ball: u32, launch: *const Launch) -> i32;
    pub fn golf_play_place(play: Pointer, ball: u32, state: *const State) -> i32;
    pub fn golf_play_remove(play: Pointer, ball: u32) -> i32;
    pub fn golf_play_state(play: Pointer, ball: u32, out: *mut Record<0, 13>) -> i32;
    pub fn golf_play_orientation(play: Pointer, ball: u32, out: *mut Record<0, 4>) -> i32;
    pub fn golf_play_summary(play: Pointer, ball: u32, out: *mut Summary) -> i32;
    pub fn golf_play_next_event(play: Pointer, ball: *mut u32, out: *mut Event) -> i32;
    pub fn golf_world_add_objects(world: Pointer, objects: *const Object, count: usize) -> i32;
    pub fn golf_world_remove_objects(world: Pointer, id: u64) -> i32;
    pub fn golf_world_add_cup(world: Pointer, cup: *const [f32; 7], id: u64) -> i32;
    pub fn golf_world_set_path(world: Pointer, id: u64, keys: *const Key, count: usize, loops: u32) -> i32;
    pub fn golf_world_pose_at(world: Pointer, id: u64, clock: f64, out: *mut Record<0, 7>) -> i32;
    pub fn golf_world_set_effect(world: Pointer, id: u64, effect: *const Effect) -> i32;
    pub fn golf_world_triangles(world: Pointer, clock: f64, out: *mut Triangle, room: usize, count: *mut usize) -> i32;
    pub fn golf_shape_new_hull(points: *const Vector, count: usize, out: *mut Pointer) -> i32;
    pub fn golf_shape_new_mesh(mesh: *const Mesh, out: *mut Pointer) -> i32;
    pub fn golf_shape_new_capsule(a: *const Vector, b: *const Vector, radius: f32, out: *mut Pointer) -> i32;
    pub fn golf_shape_new_box(half_size: *const Vector, out: *mut Pointer) -> i32;
    pub fn golf_shape_free(shape: Pointer) -> i32;
    pub fn golf_world_clone(world: Pointer, out: *mut Pointer) -> i32;
    pub fn golf_world_set_objects(world: Pointer, objects: *const Object, count: usize) -> i32;
    pub fn golf_world_set_no_terrain(world: Pointer, lowest_z: f32) -> i32;
    pub fn golf_world_set_clock(world: Pointer, seconds: f64) -> i32;
    pub fn golf_world_cut_cup(world: Pointer, cup: *const [f32; 7]) -> i32;
    pub fn golf_world_set_wind_profile(world: Pointer, profile: *const WindProfile) -> i32;
    pub fn golf_world_set_curve_scale(world: Pointer, scale: f32) -> i32;
    pub fn golf_world_clear_cup(world: Pointer) -> i32;
    pub fn golf_world_clear_collider(world: Pointer) -> i32;
    pub fn golf_world_clear_roll_model(world: Pointer) -> i32;
    pub fn golf_world_clear_integrator(world: Pointer) -> i32;
    pub fn golf_world_probe(world: Pointer, from: *const Vector, out: *mut Lie) -> i32;
    pub fn golf_world_wind_at(world: Pointer, height: f32, seconds: f64, out: *mut Record<0, 3>) -> i32;
    pub fn golf_trace(
        world: Pointer,
        launch: *const Launch,
        interval: f32,
        states: *mut State,
        capacity: usize,
        count: *mut usize,
        summary: *mut Summary,
    ) -> i32;
    pub fn golf_aim_with(
        world: Pointer,
        guess: *const Launch,
        options: *const AimOptions,
        out: *mut Launch,
        miss: *mut f32,
    ) -> i32;
    pub fn golf_shot_orientation(shot: Pointer, out: *mut Record<0, 4>) -> i32;
    pub fn golf_frame_rotation_to_host(frame: u32, rotation: *const [f32; 4], out: *mut Record<0, 4>) -> i32;
    pub fn golf_frame_rotation_from_host(frame: u32, rotation: *const [f32; 4], out: *mut Record<0, 4>) -> i32;
    pub fn golf_club_preset(preset: u32, club: *mut [f32; 6], swing: *mut Swing) -> i32;
    pub fn golf_strike(club: *const [f32; 6], swing: *const Swing, launch: *mut Launch) -> i32;
    pub fn golf_strike_with(
        club: *const [f32; 6],
        swing: *const Swing,
        conditions: *const Conditions,
        launch: *mut Launch,
    ) -> i32;
    pub fn golf_launch_apply_lie(launch: *mut Launch, lie: u32, conditions: *const Conditions) -> i32;
    pub fn golf_surface_set_moisture(surface: *mut Surface, moisture: f32) -> i32;
    pub fn golf_advise(
        world: Pointer,
        clubs: *const [f32; 6],
        full_swings: *const Swing,
        count: usize,
        from: *const Lie,
        lie: u32,
        conditions: *const Conditions,
        options: *const AimOptions,
        out: *mut Advice,
    ) -> i32;
    pub fn golf_world_paint_map(world: Pointer, map: *const MaterialMap) -> i32;
    pub fn golf_world_paint_polygon(world: Pointer, points: *const Vector, count: usize, material: u32) -> i32;
    pub fn golf_world_clear_paint(world: Pointer) -> i32;
    pub fn golf_launch_set_spin(launch: *mut Launch, total_rpm: f32, axis_deg: f32) -> i32;
    pub fn golf_calibrate(world: Pointer, shots: *const MeasuredShot, count: usize, out: *mut [f32; 23]) -> i32;
    pub fn golf_last_error() -> *const c_char;
    pub fn golf_world_new(physics: u32, out: *mut Pointer) -> i32;
    pub fn golf_world_free(world: Pointer) -> i32;
    pub fn golf_world_set_atmosphere(world: Pointer, atmosphere: *const [f32; 7]) -> i32;
    pub fn golf_world_set_ball(world: Pointer, ball: *const [f32; 2]) -> i32;
    pub fn golf_world_set_gravity(world: Pointer, gravity: f32) -> i32;
    pub fn golf_world_set_time_step(world: Pointer, dt: f32) -> i32;
    pub fn golf_world_set_ground(world: Pointer, surface: *const Surface) -> i32;
    pub fn golf_world_set_terrain(world: Pointer, table: *const Function) -> i32;
    pub fn golf_world_set_terrain_bounds(world: Pointer, max_height: f32, smallest_feature: f32) -> i32;
    pub fn golf_world_set_bounce_law(world: Pointer, law: u32) -> i32;
    pub fn golf_world_set_bounce_model(world: Pointer, table: *const Function) -> i32;
    pub fn golf_world_set_aero_law(world: Pointer, law: u32) -> i32;
    pub fn golf_world_set_aero_scales(world: Pointer, drag: f32, lift: f32, spin_decay: f32) -> i32;
    pub fn golf_world_set_aero_model(world: Pointer, table: *const Function) -> i32;
    pub fn golf_world_set_roll_model(world: Pointer, table: *const Function) -> i32;
    pub fn golf_world_set_integrator(world: Pointer, table: *const Function) -> i32;
    pub fn golf_world_set_height_map(world: Pointer, map: *const HeightMap) -> i32;
    pub fn golf_world_set_material(world: Pointer, material: u32, surface: *const Surface, flags: u32) -> i32;
    pub fn golf_world_set_cup(world: Pointer, x: f32, y: f32) -> i32;
    pub fn golf_world_set_collider(world: Pointer, table: *const Function) -> i32;
    pub fn golf_simulate(world: Pointer, launch: *const Launch, out: *mut Summary) -> i32;
    pub fn golf_simulate_batch(
        world: Pointer,
        rows: *const Launch,
        count: usize,
        out: *mut Summary,
        threads: u32,
    ) -> i32;
    pub fn golf_aim(
        world: Pointer,
        guess: *const Launch,
        goal: u32,
        x: f32,
        y: f32,
        out: *mut Launch,
        miss: *mut f32,
    ) -> i32;
    pub fn golf_shot_new(world: Pointer, launch: *const Launch, out: *mut Pointer) -> i32;
    pub fn golf_shot_from_state(world: Pointer, state: *const State, out: *mut Pointer) -> i32;
    pub fn golf_shot_clone(shot: Pointer, out: *mut Pointer) -> i32;
    pub fn golf_shot_free(shot: Pointer) -> i32;
    pub fn golf_shot_advance(shot: Pointer, seconds: f64) -> i32;
    pub fn golf_shot_advance_frame(shot: Pointer, seconds: f64) -> i32;
    pub fn golf_shot_state(shot: Pointer, out: *mut Record<0, 13>) -> i32;
    pub fn golf_shot_summary(shot: Pointer, out: *mut Summary) -> i32;
    pub fn golf_shot_next_event(shot: Pointer, out: *mut Event) -> i32;
    pub fn golf_frame_to_host(frame: u32, kind: u32, vector: *const f32, out: *mut Record<0, 3>) -> i32;
    pub fn golf_frame_from_host(frame: u32, kind: u32, vector: *const f32, out: *mut Record<0, 3>) -> i32;
    pub fn golf_surface_preset(preset: u32, out: *mut f32) -> i32;
    pub fn golf_surface_set_stimp(surface: *mut Surface, feet: f32) -> i32;
    pub fn golf_resolve_bounce(law: u32, state: *const f32, surface: *const Surface, out: *mut f32) -> i32;
    pub fn golf_compute_acceleration(law: u32, state: *const f32, drag: f32, lift: f32, out: *mut f32) -> i32;
    pub fn golf_compute_spin_decay_tau(law: u32, state: *const f32, scale: f32, out: *mut f32) -> i32;
    pub fn golf_libgolf_drag_coefficient(reynolds: f64, spin: f64) -> f64;
    pub fn golf_libgolf_lift_coefficient(reynolds: f64, spin: f64) -> f64;
    pub fn golf_libgolf_roll(physics: u32, state: *const RollState, surface: *const Surface, out: *mut f32) -> i32;
    pub fn golf_libgolf_integrate(state: *mut State, dt: f32) -> i32;
    pub fn golf_libgolf_starts_rolling(velocity: *const f32, normal: *const f32, height: f32, out: *mut u32) -> i32;
    pub fn golf_compute_air(atmosphere: *const [f32; 7], ball: *const [f32; 2], out: *mut [f32; 16]) -> i32;
    pub fn golf_launch_state(launch: *const Launch, out: *mut f32) -> i32;
    pub fn golf_phase_initialize(setup: *const PhaseSetup, phase: *mut Phase, state: *mut State) -> i32;
    pub fn golf_phase_step(setup: *const PhaseSetup, phase: *mut Phase, state: *mut State, dt: f32) -> i32;
    pub fn golf_phase_has_ended(
        setup: *const PhaseSetup,
        phase: *const Phase,
        state: *const State,
        out: *mut u32,
    ) -> i32;
    pub fn golf_phase_run(setup: *const PhaseSetup, phase: *mut Phase, state: *mut State, dt: f32, steps: u32) -> i32;
}
