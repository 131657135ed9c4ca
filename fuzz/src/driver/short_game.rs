//! The calls for lies, moisture, advice and paint.

use std::ptr::null_mut;

use super::abi::*;
use super::course::{NEAR, probe};
use super::input::{Input, SIGNED};
use super::{FUEL, Host, assert_finite, models, ok};

const SURFACES: u32 = 15;

impl Host<'_> {
    pub(super) fn short_game_step(&mut self) {
        let choice = self.input.byte();
        let world = self.worlds[usize::from(choice >= 224)];
        self.call.begin(world.pointer, null_mut(), FUEL);
        match choice % 16 {
            0 | 1 => strike_from_a_lie(&mut self.input),
            2 => apply_a_lie(&mut self.input),
            3 | 4 => self.set_moist_material(world.pointer),
            5 | 6 => self.paint_polygon(world.pointer),
            7 => self.paint_map(world.pointer),
            // SAFETY: see `Host`.
            8 => _ = ok(unsafe { golf_world_clear_paint(world.pointer) }),
            9 | 10 if !world.finely_stepped => self.advise(world.pointer),
            _ => self.course_step(),
        }
    }

    fn set_moist_material(&mut self, world: Pointer) {
        let input = &mut self.input;
        let mut surface = input.surface();
        // SAFETY: see `Host`.
        unsafe {
            if input.byte() < 192 {
                ok(golf_surface_preset(input.constant(SURFACES), surface.as_mut_ptr()));
            }
            change(&mut surface, |surface| golf_surface_set_moisture(surface, input.float(-1.0, 1.0)));
            ok(golf_world_set_material(world, input.constant(4), &surface, 0));
        }
    }

    fn paint_polygon(&mut self, world: Pointer) {
        let input = &mut self.input;
        // Few distinct coordinates, so that edges often cross, overlap or have no length.
        let (across, seed, count) = (input.floats([(-32.0, 64.0); 5]), u32::from(input.byte()), input.byte());
        let pick = |index| across[models::hash([seed, index]) as usize % across.len()];
        let points: Vec<Vector> =
            (0..u32::from(count % 32)).map(|index| [0, 32, 64].map(|at| pick(at + index))).collect();
        let count = if count == 255 { usize::MAX } else { points.len() };
        // SAFETY: see `Host`; and the count is the array's, or too many to be read.
        ok(unsafe { golf_world_paint_polygon(world, points.as_ptr(), count, input.constant(4)) });
    }

    fn paint_map(&mut self, world: Pointer) {
        let input = &mut self.input;
        let (shape, seed) = ([input.side(), input.side()], u32::from(input.byte()));
        // A side that is out of range is refused before any sample is read.
        let samples = 0..shape[0].min(33) * shape[1].min(33);
        let materials: Vec<u8> = samples.map(|index| models::hash([seed, index]) as u8 % 4).collect();
        let layout = input.floats([(-32.0, 16.0), (-32.0, 16.0), (0.001, 16.0), (0.001, 16.0)]);
        // SAFETY: see `Host`.
        ok(unsafe { golf_world_paint_map(world, &MaterialMap { materials: materials.as_ptr(), shape, layout }) });
    }

    /// With few trials, since no callback runs out of fuel among objects.
    fn advise(&mut self, world: Pointer) {
        let input = &mut self.input;
        let (clubs, swings): (Vec<_>, Vec<_>) = (0..input.byte() % 4).map(|_| input.club_and_swing()).unzip();
        let [x, y] = input.floats([NEAR; 2]);
        // SAFETY: see `Host`.
        let mut from = unsafe { probe(world, [x, y, 32.0]) }.unwrap_or(Record { words: [0; 3], floats: [0.0; 7] });
        if input.byte() >= 224 {
            from.floats = input.floats([NEAR, NEAR, NEAR, NEAR, SIGNED, SIGNED, (0.0, 1.0)]);
        }
        let (lie, conditions) = (input.constant(SURFACES), conditions(input));
        let options = AimOptions {
            goal: input.constant(3),
            floats: input.floats([NEAR, (0.0, 512.0), (0.0, 200.0), (0.0, 4.0), (0.0, 1.0)]),
            max_trials: 1 + u32::from(input.byte() % 16),
        };
        let mut out = Advice { club: u32::MAX, swing: Swing::ZERO, launch: [f32::NAN; 8], figures: [f32::NAN; 2] };
        // SAFETY: see `Host`; and the count is the arrays'.
        let status = unsafe {
            let (count, from) = (clubs.len(), Lie(from));
            golf_advise(world, clubs.as_ptr(), swings.as_ptr(), count, &from, lie, &conditions, &options, &mut out)
        };
        if !ok(status) && status != UNREACHABLE {
            assert!(out.club == u32::MAX && out.launch.iter().chain(&out.figures).all(|value| value.is_nan()));
            return;
        }
        assert_finite(&[&out.swing.floats[..], &out.launch, &out.figures].concat());
        assert!(out.swing.floats[0] <= swings[out.club as usize].floats[0], "more than a full swing");
        let mut struck = out.launch;
        // SAFETY: each pointer is to a local of the right layout.
        assert!(ok(unsafe { golf_strike_with(&clubs[out.club as usize], &out.swing, &conditions, &mut struck) }));
        assert_eq!(struck, out.launch, "the advised swing against its launch");
    }
}

fn conditions(input: &mut Input) -> Conditions {
    input.floats([SIGNED, (0.0, 1.0), (0.0, 4.0)])
}

fn strike_from_a_lie(input: &mut Input) {
    let ((club, mut swing), conditions) = (input.club_and_swing(), conditions(input));
    swing.words = [input.constant(SURFACES), input.constant(2)];
    // SAFETY: each pointer is to a local of the right layout.
    change(&mut [0.0; 8], |launch| unsafe { golf_strike_with(&club, &swing, &conditions, launch) });
}

fn apply_a_lie(input: &mut Input) {
    let (mut launch, lie, conditions) = (input.launch(), input.constant(SURFACES), conditions(input));
    let start = [5, 6, 7].map(|index| launch[index].to_bits());
    // SAFETY: each pointer is to a local of the right layout.
    let status = unsafe { golf_launch_apply_lie(&mut launch, lie, &conditions) };
    assert_eq!([5, 6, 7].map(|index| launch[index].to_bits()), start, "a lie moved the start");
    if ok(status) {
        assert_finite(&launch[..5]);
    }
}

/// Makes a call that changes a struct in place. It must be finite after a success, and untouched otherwise.
#[track_caller]
fn change<const N: usize>(value: &mut [f32; N], call: impl FnOnce(*mut [f32; N]) -> i32) {
    let before = value.map(f32::to_bits);
    if ok(call(value)) {
        assert_finite(value);
    } else {
        assert_eq!(value.map(f32::to_bits), before, "a failed call wrote its output");
    }
}
