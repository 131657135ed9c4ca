//! Reads bytes as calls to the C interface, in any order and with any values, and panics at a broken promise.
#![allow(unsafe_code, reason = "this is a C host")]

mod abi;
mod course;
mod edits;
mod input;
mod laws;
mod models;
mod play;
mod promises;
mod short_game;

use std::ptr::{null, null_mut};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use abi::*;
use input::Input;
use models::{Call, Model};
use play::Game;
use promises::*;

/// The callbacks that one call may make before they start to fail, which keeps most inputs quick.
const FUEL: i64 = 30_000;
/// One input in this many lets `golf_simulate` run unchecked, so that only the library's own limits end a shot.
const PATIENCE: u32 = 512;
/// Whole shots are not played at a finer step, in seconds: they would take millions of steps.
const FINEST_STEP: f32 = 0.004;
const MOST_CALLS: u32 = 48;
/// An input that starts with this makes the calls of [`course`] too.
const COURSE_MARK: &[u8] = b"C";
/// One that starts with this also makes those of [`edits`] and [`play`].
const PLAY_MARK: &[u8] = b"P";
/// One that starts with this makes those of [`course`] and [`short_game`].
const SHORT_GAME_MARK: &[u8] = b"S";

#[derive(Clone, Copy)]
struct Handle {
    pointer: Pointer,
    finely_stepped: bool,
}

const NONE: Handle = Handle { pointer: null_mut(), finely_stepped: false };

/// Every handle here is null or live, and every model outlives the handles. So each call below is sound.
struct Host<'a> {
    input: Input<'a>,
    patient: bool,
    on_a_course: bool,
    worlds: [Handle; 2],
    shots: [Handle; 2],
    game: Game,
    shapes: Vec<Pointer>,
    /// Their shapes are among `shapes`.
    objects: Vec<Object>,
    /// With whether a world accepted it.
    models: Vec<(Arc<Model>, bool)>,
    call: Arc<Call>,
    shots_played: u32,
}

/// Gives the number of whole shots that were played without an error.
pub fn run(bytes: &[u8]) -> u32 {
    let patient = models::hash(bytes.iter().map(|&byte| byte.into())).is_multiple_of(PATIENCE);
    let (live, short_game) = (bytes.strip_prefix(PLAY_MARK), bytes.strip_prefix(SHORT_GAME_MARK));
    let course = live.or(short_game).or(bytes.strip_prefix(COURSE_MARK));
    let mut host = Host {
        input: Input(course.unwrap_or(bytes)),
        patient,
        on_a_course: course.is_some(),
        worlds: [NONE; 2],
        shots: [NONE; 2],
        game: Game::NONE,
        shapes: Vec::new(),
        objects: Vec::new(),
        models: Vec::new(),
        call: Arc::default(),
        shots_played: 0,
    };
    host.new_world(0);
    for _ in 0..MOST_CALLS {
        if host.input.0.is_empty() {
            break;
        }
        match (live, short_game, course) {
            (Some(_), ..) => host.live_step(),
            (_, Some(_), _) => host.short_game_step(),
            (.., Some(_)) => host.course_step(),
            _ => host.step(),
        }
    }
    host.end_game();
    host.free_shapes();
    for slot in 0..2 {
        host.free_world(slot);
        host.free_shot(slot);
    }
    for (model, accepted) in &host.models {
        assert_eq!(model.releases.load(Relaxed), u32::from(*accepted), "releases");
    }
    host.shots_played
}

impl Host<'_> {
    fn step(&mut self) {
        let choice = self.input.byte();
        let (slot, other) = (usize::from(choice >= 224), usize::from(choice & 64 != 0));
        let world = self.worlds[slot];
        self.call.begin(null_mut(), null_mut(), FUEL);
        match choice % 32 {
            0..=9 | 30 | 31 if world.finely_stepped => self.new_shot(slot, other),
            0..=4 | 30 | 31 => self.simulate(world.pointer),
            5 | 6 => {
                let launch = self.input.launch();
                self.compare_frames(world.pointer, launch);
            }
            7 | 8 => {
                let launches = (0..=self.input.byte() % 4).map(|_| self.input.launch()).collect();
                self.compare_batch(world.pointer, launches);
            }
            9 if self.on_a_course => self.aim_with(world.pointer),
            9 => self.aim(world.pointer),
            10 => self.new_world(slot),
            11 => self.free_world(slot),
            12..=15 => self.set_values(slot),
            16..=19 => self.set_model(world.pointer),
            20 | 21 => self.set_map(world.pointer),
            22 | 23 => self.new_shot(slot, other),
            24..=26 => self.advance(other),
            27 => self.clone_shot(other),
            28 => self.call_law(),
            _ => self.call_phase(),
        }
    }

    fn new_world(&mut self, slot: usize) {
        self.free_world(slot);
        let physics = [REALISTIC, REALISTIC, 0, 1].get(self.input.constant(4) as usize).copied().unwrap_or(u32::MAX);
        // SAFETY: see `Host`.
        ok(unsafe { golf_world_new(physics, &mut self.worlds[slot].pointer) });
    }

    fn free_world(&mut self, slot: usize) {
        self.call.begin(self.worlds[slot].pointer, null_mut(), FUEL);
        // SAFETY: see `Host`.
        assert!(ok(unsafe { golf_world_free(std::mem::replace(&mut self.worlds[slot], NONE).pointer) }));
        self.call.begin(null_mut(), null_mut(), FUEL);
    }

    fn free_shot(&mut self, slot: usize) {
        self.call.begin(null_mut(), self.shots[slot].pointer, FUEL);
        // SAFETY: see `Host`.
        assert!(ok(unsafe { golf_shot_free(std::mem::replace(&mut self.shots[slot], NONE).pointer) }));
        self.call.begin(null_mut(), null_mut(), FUEL);
    }

    fn set_values(&mut self, slot: usize) {
        let (world, input) = (self.worlds[slot].pointer, &mut self.input);
        self.call.begin(world, null_mut(), FUEL);
        // SAFETY: see `Host`.
        ok(unsafe {
            match input.byte() % 11 {
                0 => golf_world_set_atmosphere(world, &input.atmosphere()),
                1 => golf_world_set_ball(world, &input.floats([(0.02, 4.0), (0.5, 12.0)])),
                2 => golf_world_set_gravity(world, input.float(0.1, 64.0)),
                3 => golf_world_set_ground(world, &input.surface()),
                4 => golf_world_set_terrain_bounds(world, input.float(0.0, 64.0), input.float(0.001, 16.0)),
                5 => golf_world_set_bounce_law(world, input.constant(3)),
                6 => golf_world_set_aero_law(world, input.constant(3)),
                7 => {
                    let [drag, lift, decay] = input.floats([(0.0, 4.0), (0.0, 4.0), (0.001, 4.0)]);
                    golf_world_set_aero_scales(world, drag, lift, decay)
                }
                8 => golf_world_set_material(world, input.constant(4), &input.surface(), input.constant(2)),
                9 => golf_world_set_cup(world, input.float(0.0, 1.0), input.float(0.0, 16.0)),
                _ => {
                    let dt = input.float(0.01, 0.5);
                    let status = golf_world_set_time_step(world, dt);
                    if status == OK {
                        self.worlds[slot].finely_stepped = dt < FINEST_STEP;
                    }
                    status
                }
            }
        });
    }

    fn new_model(&mut self) -> Arc<Model> {
        let model = Arc::new(Model::new(&mut self.input, self.call.clone()));
        self.models.push((model.clone(), false));
        model
    }

    fn set_model(&mut self, world: Pointer) {
        let (kind, model) = (self.input.byte() % 8, self.new_model());
        self.call.begin(world, null_mut(), FUEL);
        // SAFETY: see `Host`.
        let accepted = ok(unsafe {
            match kind {
                0 | 1 => golf_world_set_terrain(world, model.terrain().as_ptr()),
                2 | 3 => golf_world_set_collider(world, model.collider().as_ptr()),
                4 => golf_world_set_bounce_model(world, model.bounce().as_ptr()),
                5 => golf_world_set_aero_model(world, model.aero().as_ptr()),
                6 => golf_world_set_roll_model(world, model.roll().as_ptr()),
                _ => golf_world_set_integrator(world, model.integrator().as_ptr()),
            }
        });
        self.models.last_mut().unwrap().1 = accepted;
    }

    fn set_map(&mut self, world: Pointer) {
        let input = &mut self.input;
        let (columns, rows) = (input.side(), input.side());
        let (interpolation, seed) = (input.constant(3), u32::from(input.byte()));
        let levels = input.floats([(0.0, 4.0); 4]);
        let [spacing_x, spacing_y] = input.floats([(8.0, 64.0); 2]);
        let [before_x, before_y] = input.floats([(0.5, 1.0), (0.1, 1.0)]);
        let origin = [-before_x * spacing_x * (columns as f32 - 1.0), -before_y * spacing_y * (rows as f32 - 1.0)];
        // A side that is out of range is refused before any sample is read.
        let picks = (0..columns.min(33) * rows.min(33)).map(|index| models::hash([seed, index]));
        let (heights, materials): (Vec<f32>, Vec<u8>) =
            picks.map(|pick| (levels[pick as usize % 4], (pick >> 8) as u8 % 4)).unzip();
        let map = HeightMap {
            heights: heights.as_ptr(),
            materials: if seed.is_multiple_of(2) { null() } else { materials.as_ptr() },
            shape: [columns, rows, interpolation],
            layout: [origin[0], origin[1], spacing_x, spacing_y],
        };
        self.call.begin(world, null_mut(), FUEL);
        // SAFETY: see `Host`.
        ok(unsafe { golf_world_set_height_map(world, &map) });
    }

    /// Gives no outcome if the fuel ran out, since that depends on how the shot was played.
    fn play(&mut self, world: Pointer, launch: &Launch, fuel: i64) -> Option<Result<Summary, i32>> {
        self.call.begin(world, null_mut(), fuel);
        // SAFETY: see `Host`.
        let outcome = output(|out| unsafe { golf_simulate(world, launch, out) });
        if let Ok(Summary { words: [status, end, ..], .. }) = outcome {
            assert!(status == 0 && (1..=6).contains(&end));
            self.shots_played += 1;
        }
        self.call.has_fuel().then_some(outcome)
    }

    fn simulate(&mut self, world: Pointer) {
        let (launch, fuel) = (self.input.launch(), if std::mem::take(&mut self.patient) { i64::MAX } else { FUEL });
        self.play(world, &launch, fuel);
    }

    fn compare_frames(&mut self, world: Pointer, launch: Launch) {
        let frame = 0.01 + f64::from(self.input.byte()) / 64.0;
        let Some(Ok(whole)) = self.play(world, &launch, FUEL) else { return };
        self.free_shot(0);
        self.call.begin(world, null_mut(), FUEL);
        // SAFETY: see `Host`.
        if !ok(unsafe { golf_shot_new(world, &launch, &mut self.shots[0].pointer) }) {
            return;
        }
        // Events ask more of a terrain than a summary does, so the frames may meet a failure of their own.
        let shot = self.shots[0].pointer;
        if (0..32).all(|_| self.advance_by(shot, golf_shot_advance, frame))
            && self.advance_by(shot, golf_shot_advance, 1e300)
        {
            // SAFETY: see `Host`.
            assert_eq!(output(|out| unsafe { golf_shot_summary(shot, out) }), Ok(whole), "frames against one call");
        }
    }

    fn compare_batch(&mut self, world: Pointer, distinct: Vec<Launch>) {
        let alone: Option<Vec<_>> = distinct.iter().map(|launch| self.play(world, launch, FUEL / 4)).collect();
        let Some(alone) = alone else { return };
        let (count, threads) = match self.input.byte() {
            255 if !self.on_a_course => (300, self.input.constant(3)),
            byte => (usize::from(byte % 10), 1),
        };
        let launches: Vec<Launch> = distinct.iter().copied().cycle().take(count).collect();
        let mut rows = vec![Summary::UNWRITTEN; count];
        self.call.begin(world, null_mut(), i64::MAX);
        // SAFETY: see `Host`; and both arrays have `count` items.
        let status = unsafe { golf_simulate_batch(world, launches.as_ptr(), count, rows.as_mut_ptr(), threads) };
        if world.is_null() {
            return assert_eq!(status, NULL);
        }
        let expected = alone.iter().cycle().take(count);
        assert_eq!(status, expected.clone().find_map(|row| row.err()).unwrap_or(OK));
        for (row, alone) in rows.iter().zip(expected) {
            let failed = |status: i32| Summary { words: [status as u32, 0, 0, 0, 0], floats: [0.0; 20] };
            assert_eq!(*row, alone.unwrap_or_else(failed), "a batch against one ball");
        }
    }

    fn aim(&mut self, world: Pointer) {
        let (guess, goal) = (self.input.launch(), self.input.constant(3));
        let [x, y] = self.input.floats([(0.0, 32.0), (0.0, 512.0)]);
        self.call.begin(world, null_mut(), FUEL);
        // SAFETY: see `Host`.
        best_attempt(|out, miss| unsafe { golf_aim(world, &guess, goal, x, y, out, miss) });
    }

    fn new_shot(&mut self, world: usize, slot: usize) {
        self.free_shot(slot);
        let Handle { pointer: world, finely_stepped } = self.worlds[world];
        let mut pointer = null_mut();
        self.call.begin(world, null_mut(), FUEL);
        // SAFETY: see `Host`.
        let made = ok(unsafe {
            match self.input.byte() % 2 {
                0 => golf_shot_from_state(world, &self.input.state(), &mut pointer),
                _ => golf_shot_new(world, &self.input.launch(), &mut pointer),
            }
        });
        assert_eq!(made, !pointer.is_null());
        self.shots[slot] = Handle { pointer, finely_stepped };
        self.advance(slot);
    }

    fn clone_shot(&mut self, slot: usize) {
        self.free_shot(1 - slot);
        self.shots[1 - slot].finely_stepped = self.shots[slot].finely_stepped;
        // SAFETY: see `Host`.
        ok(unsafe { golf_shot_clone(self.shots[slot].pointer, &mut self.shots[1 - slot].pointer) });
    }

    fn advance(&mut self, slot: usize) {
        let Handle { pointer, finely_stepped } = self.shots[slot];
        let by_frame = self.input.byte() % 4 == 3 || finely_stepped;
        let seconds = f64::from(self.input.float(0.0, 4.0));
        self.advance_by(
            pointer,
            if by_frame { golf_shot_advance_frame } else { golf_shot_advance },
            seconds.abs() * seconds,
        );
    }

    /// Advances, and reads all that the shot then tells.
    fn advance_by(&mut self, shot: Pointer, advance: unsafe extern "C" fn(Pointer, f64) -> i32, seconds: f64) -> bool {
        self.call.begin(null_mut(), shot, FUEL);
        // SAFETY: see `Host`.
        unsafe {
            let advanced = ok(advance(shot, seconds));
            let _ = (output(|out| golf_shot_state(shot, out)), output(|out| golf_shot_summary(shot, out)));
            if let Ok(Record { floats, .. }) = output(|out| golf_shot_orientation(shot, out)) {
                assert_unit(&floats);
            }
            let mut last = None;
            while let Ok(Record { words: [.., sequence], .. }) = next_event(|out| golf_shot_next_event(shot, out)) {
                assert!(last.is_none_or(|last| sequence == last + 1));
                last = Some(sequence);
            }
            advanced
        }
    }
}
