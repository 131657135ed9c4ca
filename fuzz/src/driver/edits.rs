//! The calls that edit a course by id, and that ask where its parts are.

use std::ptr::null_mut;

use super::abi::*;
use super::input::{Input, SIGNED};
use super::{FUEL, Host, assert_finite, assert_unit, models, ok, output};

/// Where edits put things and balls start: small, so that they meet.
pub(super) const PEN: (f32, f32) = (6.0, 10.0);

impl Input<'_> {
    /// Nearly always one of a few, so that objects share ids and edits find them.
    fn id(&mut self) -> u64 {
        match self.constant(4) {
            u32::MAX => u64::MAX,
            id => id.into(),
        }
    }

    fn key(&mut self, time: f64) -> Key {
        let (style, position) = (self.byte(), self.floats([(-2.0, 2.0), (-2.0, 2.0), (-0.5, 0.5)]));
        let rotation = if style & 2 == 0 { [0.0; 4] } else { self.floats([(-0.1, 0.1), (-0.1, 0.1), SIGNED, SIGNED]) };
        Key { time, position, rotation, smooth: u32::from(style & 1) }
    }

    /// Each part is there or not by a bit of the first byte.
    fn effect(&mut self) -> Effect {
        let parts = self.byte();
        let mut effect = Effect { exit: if parts & 1 == 0 { 0 } else { self.id() }, floats: [0.0; 10] };
        let (speed, push) = ((-8.0, 8.0), (-64.0, 64.0));
        let fields =
            [(0..3, speed), (3..4, (0.0, 8.0)), (4..7, push), (7..8, push), (8..9, (0.0, 8.0)), (9..10, (0.0, 4.0))];
        for (bit, (places, (low, high))) in (1..).zip(fields) {
            if parts >> bit & 1 == 1 {
                effect.floats[places].fill_with(|| self.float(low, high));
            }
        }
        effect
    }
}

impl Host<'_> {
    /// Makes one edit. If it is refused, the course must look as it did.
    pub(super) fn edit(&mut self, world: Pointer) {
        let before = self.triangles(world, 1.0);
        let status = match self.input.byte() % 8 {
            0..=2 => self.add_objects(world),
            3 | 4 => self.set_path(world),
            // SAFETY: see `Host`.
            5 | 6 => unsafe { golf_world_set_effect(world, self.input.id(), &self.input.effect()) },
            _ => self.remove_objects_or_add_cup(world),
        };
        if !ok(status)
            && let (Some(before), Some(after)) = (before, self.triangles(world, 1.0))
        {
            assert!(before == after, "a failed edit changed the course");
        }
    }

    /// Null if it is refused.
    fn new_hull(&mut self) -> Pointer {
        let (input, mut shape) = (&mut self.input, null_mut());
        // Few distinct coordinates, so that points are often doubled, in line, or in one plane.
        let (coordinates, seed, count) = (input.floats([(-1.5, 1.5); 5]), input.byte(), input.byte());
        let pick = |index| coordinates[models::hash([seed.into(), index]) as usize % 5];
        let points: Vec<Vector> = (0..32).map(|index| [0, 1, 2].map(|axis| pick(3 * index + axis))).collect();
        let count = if count == 255 { usize::MAX } else { usize::from(count % 33) };
        // SAFETY: the count is within the array, or too many to be read.
        let made = ok(unsafe { golf_shape_new_hull(points.as_ptr(), count, &mut shape) });
        assert_eq!(made, !shape.is_null());
        self.shapes.push(shape);
        shape
    }

    fn add_objects(&mut self, world: Pointer) -> i32 {
        let choice = self.input.byte();
        let shape = if choice & 3 == 0 { self.new_hull() } else { self.new_shape() };
        let objects: Vec<Object> = (0..=choice >> 7)
            .map(|_| {
                let (id, object) = (self.input.id(), self.input.object(choice, [PEN, PEN, SIGNED]));
                // More triggers than a plain course has, since most effects need one.
                Object { shape, id, role: if choice & 64 == 0 { object.role } else { TRIGGER }, ..object }
            })
            .collect();
        // SAFETY: see `Host`; and the count is the array's.
        unsafe { golf_world_add_objects(world, objects.as_ptr(), objects.len()) }
    }

    fn set_path(&mut self, world: Pointer) -> i32 {
        // From about the play's time, so that it moves while the balls do.
        let mut time = self.clock().unwrap_or(0.0) - 1.0;
        let (input, mut keys) = (&mut self.input, Vec::new());
        let (id, style) = (input.id(), input.byte());
        for _ in 0..style % 5 {
            time += f64::from(input.float(0.01, 2.0));
            keys.push(input.key(time));
        }
        let loops = u32::from(style >= 128);
        if let Some(&first) = keys.first().filter(|_| style >= 144) {
            keys.push(Key { time: time + 1.0, ..first });
        }
        let count = if style == 127 { usize::MAX } else { keys.len() };
        // SAFETY: see `Host`; and the count is the array's, or too many to be read.
        unsafe { golf_world_set_path(world, id, keys.as_ptr(), count, loops) }
    }

    fn remove_objects_or_add_cup(&mut self, world: Pointer) -> i32 {
        let (choice, id) = (self.input.byte(), self.input.id());
        // SAFETY: see `Host`.
        unsafe {
            if choice.is_multiple_of(2) {
                return golf_world_remove_objects(world, id);
            }
            let cup = self.input.floats([PEN, PEN, (0.0, 2.0), (0.0, 1.0), (0.0, 1.0), (0.0, 0.02), (0.0, 8.0)]);
            golf_world_add_cup(world, &cup, id)
        }
    }

    /// The bits of the first few hundred, or none if the call fails.
    fn triangles(&mut self, world: Pointer, clock: f64) -> Option<(usize, Vec<Triangle>)> {
        let (mut triangles, mut count) = (vec![Triangle::UNWRITTEN; 256], usize::MAX);
        self.call.begin(world, null_mut(), FUEL);
        // SAFETY: see `Host`; and the capacity is the array's.
        if !ok(unsafe { golf_world_triangles(world, clock, triangles.as_mut_ptr(), triangles.len(), &mut count) }) {
            assert_eq!(count, usize::MAX, "a failed call wrote its output");
            return None;
        }
        let (written, spare) = triangles.split_at(count.min(triangles.len()));
        for Triangle { corners, words: [role, material, moves], .. } in written {
            assert_finite(&corners.map(f32::from_bits));
            assert!(*role < 4 && *material < 256 && *moves < 2);
        }
        assert!(spare.iter().all(|triangle| *triangle == Triangle::UNWRITTEN));
        Some((count, triangles))
    }

    pub(super) fn look_at_course(&mut self, world: Pointer) {
        let (id, clock) = (self.input.id(), f64::from(self.input.float(-8.0, 64.0)));
        self.triangles(world, clock);
        // SAFETY: see `Host`.
        if let Ok(pose) = output(|out| unsafe { golf_world_pose_at(world, id, clock, out) }) {
            assert_unit(&pose.floats[3..]);
        }
    }
}
