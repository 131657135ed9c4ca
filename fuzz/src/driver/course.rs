//! The calls that build a course of objects, ask about it, and swing a club.

use std::ptr::{null, null_mut};

use super::abi::*;
use super::input::SIGNED;
use super::{FUEL, Host, assert_finite, models, ok, output};

/// Where objects stand, which is also where launches start.
pub(super) const NEAR: (f32, f32) = (0.0, 16.0);

impl Host<'_> {
    pub(super) fn course_step(&mut self) {
        let choice = self.input.byte();
        let slot = usize::from(choice >= 224);
        let world = self.worlds[slot];
        self.call.begin(world.pointer, null_mut(), FUEL);
        match choice % 32 {
            0..=7 if world.finely_stepped => {}
            0..=3 => self.play_from_a_lie(world.pointer),
            4 | 5 => self.compare_trace(world.pointer),
            6 => self.aim_with(world.pointer),
            7 => self.calibrate(world.pointer),
            8..=17 => self.add_object(world.pointer),
            18..=22 => self.set_course_values(world.pointer),
            23 => self.clone_world(slot),
            24 => self.ask(world.pointer),
            25 => self.strike(),
            _ => self.step(),
        }
    }

    /// Null if it is refused.
    pub(super) fn new_shape(&mut self) -> Pointer {
        let (input, mut shape) = (&mut self.input, null_mut());
        // SAFETY: see `Host`; and a mesh's counts are those of its arrays, or too many to be read.
        let made = ok(unsafe {
            match input.byte() % 4 {
                0 => {
                    let (a, b) = (input.floats([(-4.0, 4.0); 3]), input.floats([(-4.0, 4.0); 3]));
                    golf_shape_new_capsule(&a, &b, input.float(0.01, 4.0), &mut shape)
                }
                1 => golf_shape_new_box(&input.floats([(0.01, 16.0), (0.01, 16.0), (0.01, 2.0)]), &mut shape),
                kind => {
                    // Few distinct coordinates, so that triangles are often doubled, flat, or in one plane.
                    let (across, levels) = (input.floats([(-16.0, 16.0); 4]), input.floats([(0.0, 2.0); 4]));
                    let (seed, triangles) = (u32::from(input.byte()), u32::from(input.byte()));
                    let pick = |index, of: u32| (models::hash([seed, index]) % of) as usize;
                    let vertices: Vec<Vector> = (0..16)
                        .map(|index| match kind {
                            2 => [across[index as usize % 4], across[index as usize / 4], levels[pick(index, 4)]],
                            _ => [across[pick(index, 4)], across[pick(index + 16, 4)], levels[pick(index + 32, 4)]],
                        })
                        .collect();
                    let corner = |index: u32| match (kind, index / 6 % 9) {
                        (2, cell) => cell + cell / 3 + [0, 1, 4, 1, 5, 4][index as usize % 6],
                        _ => pick(index + 48, 16 + u32::from(seed == 255)) as u32,
                    };
                    let indices: Vec<u32> = (0..3 * 32).map(corner).collect();
                    let materials: Vec<u8> = (0..32).map(|index| pick(index, 4) as u8).collect();
                    let mesh = Mesh {
                        vertices: vertices.as_ptr(),
                        indices: indices.as_ptr(),
                        materials: if seed.is_multiple_of(2) { null() } else { materials.as_ptr() },
                        counts: [16, if triangles == 255 { u32::MAX } else { triangles % 33 }],
                        smooth_angle_deg: input.float(0.0, 45.0),
                    };
                    golf_shape_new_mesh(&mesh, &mut shape)
                }
            }
        });
        assert_eq!(made, !shape.is_null());
        self.shapes.push(shape);
        shape
    }

    /// Sets the objects so far, and one more, which is kept if it is accepted.
    fn add_object(&mut self, world: Pointer) {
        let choice = self.input.byte();
        let shape = if choice & 3 == 3 { self.shapes.last().copied().unwrap_or(null_mut()) } else { self.new_shape() };
        let object =
            Object { shape, id: self.objects.len() as u64, ..self.input.object(choice, [NEAR, NEAR, (-1.0, 3.0)]) };
        self.objects.push(object);
        // SAFETY: see `Host`.
        if !ok(unsafe { golf_world_set_objects(world, self.objects.as_ptr(), self.objects.len()) }) {
            self.objects.pop();
        }
    }

    /// Worlds and shots must not notice.
    pub(super) fn free_shapes(&mut self) {
        self.objects.clear();
        for shape in self.shapes.drain(..) {
            // SAFETY: see `Host`.
            assert!(ok(unsafe { golf_shape_free(shape) }));
        }
    }

    fn set_course_values(&mut self, world: Pointer) {
        let input = &mut self.input;
        // SAFETY: see `Host`.
        ok(unsafe {
            match input.byte() % 16 {
                0..=3 => {
                    let sizes = [(0.0, 2.0), (0.0, 2.0), (0.0, 0.1), (0.0, 8.0)];
                    let ([x, y, z], [radius, depth, stick, height]) = (input.floats([NEAR; 3]), input.floats(sizes));
                    let z = probe(world, [x, y, z]).map_or(z, |lie| lie.floats[3]);
                    golf_world_cut_cup(world, &[x, y, z, radius, depth, stick, height])
                }
                4 | 5 => golf_world_set_no_terrain(world, input.float(-32.0, 0.0)),
                6 => golf_world_set_clock(world, f64::from(input.float(-8.0, 400.0)) * f64::from(input.byte())),
                7 | 8 => {
                    let floats = input.floats([(0.0, 1.0), (0.0, 64.0), (0.0, 32.0), (0.0, 8.0)]);
                    golf_world_set_wind_profile(world, &WindProfile { floats, seed: input.byte().into() })
                }
                9 => golf_world_set_curve_scale(world, input.float(0.0, 3.0)),
                10 => golf_world_set_aero_law(world, input.constant(4)),
                11 => {
                    let mut surface = [0.0; 7];
                    ok(golf_surface_preset(input.constant(9), surface.as_mut_ptr()));
                    golf_world_set_material(world, input.constant(4), &surface, 0)
                }
                12 => golf_world_set_objects(world, null(), [0, 1, usize::MAX][usize::from(input.byte() % 3)]),
                13 => {
                    self.free_shapes();
                    OK
                }
                _ => [
                    golf_world_clear_cup,
                    golf_world_clear_collider,
                    golf_world_clear_roll_model,
                    golf_world_clear_integrator,
                ][usize::from(input.byte() % 4)](world),
            }
        });
    }

    fn clone_world(&mut self, slot: usize) {
        self.free_world(1 - slot);
        self.worlds[1 - slot].finely_stepped = self.worlds[slot].finely_stepped;
        // SAFETY: see `Host`.
        ok(unsafe { golf_world_clone(self.worlds[slot].pointer, &mut self.worlds[1 - slot].pointer) });
    }

    fn ask(&mut self, world: Pointer) {
        let input = &mut self.input;
        let ([height, seconds], rotation) = (input.floats([(-8.0, 200.0); 2]), input.floats([SIGNED; 4]));
        // SAFETY: see `Host`.
        let _ = unsafe {
            (
                probe(world, input.floats([NEAR; 3])),
                output(|out| golf_world_wind_at(world, height, seconds.into(), out)),
                output(|out| golf_frame_rotation_to_host(input.constant(3), &rotation, out)),
                output(|out| golf_frame_rotation_from_host(input.constant(3), &rotation, out)),
            )
        };
    }

    /// A putt or a chip from the surface under some point, so that it stays among the objects.
    fn launch_from_a_lie(&mut self, world: Pointer) -> Launch {
        let [speed, angle, direction, x, y] = self.input.floats([(0.0, 32.0), (0.0, 64.0), (0.0, 360.0), NEAR, NEAR]);
        // SAFETY: see `Host`.
        let start_z = unsafe { probe(world, [x, y, 32.0]) }.map_or(0.0, |lie| lie.floats[0]);
        [speed, if angle < 32.0 { 0.0 } else { angle - 32.0 }, direction, 0.0, 0.0, x, y, start_z]
    }

    fn play_from_a_lie(&mut self, world: Pointer) {
        let launch = self.launch_from_a_lie(world);
        match self.input.byte() % 4 {
            0 => self.compare_frames(world, launch),
            1 => self.compare_batch(world, vec![launch]),
            _ => _ = self.play(world, &launch, FUEL),
        }
    }

    fn compare_trace(&mut self, world: Pointer) {
        let (launch, interval) = (self.launch_from_a_lie(world), self.input.float(0.01, 2.0));
        let mut states = vec![[f32::NAN; 13]; usize::from(self.input.byte())];
        let (whole, mut count) = (self.play(world, &launch, FUEL), 0);
        self.call.begin(world, null_mut(), FUEL);
        // SAFETY: see `Host`; and the capacity is the array's.
        let traced = output(|out| unsafe {
            golf_trace(world, &launch, interval, states.as_mut_ptr(), states.len(), &mut count, out)
        });
        // As with frames, a trace may meet a failure of its own.
        if let (Ok(traced), Some(whole)) = (traced, whole) {
            assert_eq!(Ok(traced), whole, "a trace against one call");
            let (written, spare) = states.split_at(count.min(states.len()));
            assert_finite(written.as_flattened());
            assert!(count > 0 && written.is_sorted_by_key(|state| state[9]));
            assert!(spare.as_flattened().iter().all(|value| value.is_nan()));
        }
    }

    /// With few trials, since no callback runs out of fuel among objects.
    pub(super) fn aim_with(&mut self, world: Pointer) {
        self.call.begin(world, null_mut(), FUEL);
        let (guess, input) = (self.launch_from_a_lie(world), &mut self.input);
        let options = AimOptions {
            goal: input.constant(3),
            floats: input.floats([NEAR, NEAR, (0.0, 64.0), (0.0, 4.0), (0.0, 1.0)]),
            max_trials: 1 + u32::from(input.byte() % 16),
        };
        // SAFETY: see `Host`.
        let found = super::best_attempt(|out, miss| unsafe { golf_aim_with(world, &guess, &options, out, miss) });
        let limit = options.floats[2];
        assert!(found.is_none_or(|launch| limit == 0.0 || launch[0] <= limit), "over the speed limit");
    }

    fn strike(&mut self) {
        let input = &mut self.input;
        let (club, mut swing) = input.club_and_swing();
        // SAFETY: each pointer is to a local of the right layout.
        unsafe {
            swing.words = [input.constant(9), input.constant(2)];
            let mut launch = [0.0; 8];
            ok(golf_strike(&club, &swing, &mut launch));
            assert_finite(&launch);
            ok(golf_launch_set_spin(&mut launch, input.float(0.0, 12e3), input.float(-90.0, 90.0)));
            assert_finite(&launch);
        }
    }

    fn calibrate(&mut self, world: Pointer) {
        let input = &mut self.input;
        let outcome = [(0.0, 300.0), (-32.0, 32.0), (0.0, 128.0), (0.0, 64.0), (0.0, 8.0), (0.0, 300.0)];
        let distinct: Vec<MeasuredShot> = (0..=input.byte() % 3)
            .map(|_| MeasuredShot {
                launch: input.launch(),
                atmosphere: input.atmosphere(),
                outcome: input.floats(outcome),
            })
            .collect();
        let shots: Vec<_> = distinct.into_iter().cycle().take(usize::from(input.byte() % 8)).collect();
        let mut out = [f32::NAN; 23];
        // SAFETY: see `Host`; and the count is the array's.
        if ok(unsafe { golf_calibrate(world, shots.as_ptr(), shots.len(), &mut out) }) {
            // The scales and the ground, then the count. The errors are NaN for what was not measured.
            assert_finite(&out[..10]);
            assert!(out[10].to_bits() as usize <= shots.len() && !out.iter().any(|value| value.is_infinite()));
        } else {
            assert!(out.iter().all(|value| value.is_nan()));
        }
    }
}

/// # Safety
/// `world` is null or live.
pub(super) unsafe fn probe(world: Pointer, from: Vector) -> Result<Record<3, 7>, i32> {
    output(|out| {
        let mut lie = Lie(Record::UNWRITTEN);
        // SAFETY: the caller's promise; and `out` is a local of `output`.
        unsafe {
            let status = golf_world_probe(world, &from, &mut lie);
            *out = lie.0;
            status
        }
    })
}
