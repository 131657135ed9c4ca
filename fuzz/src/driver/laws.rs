//! Direct calls of a law or a phase.

use std::ptr::null;

use super::abi::*;
use super::{Host, assert_finite, ok, output};

impl Host<'_> {
    pub(super) fn call_law(&mut self) {
        let input = &mut self.input;
        let (choice, law, surface, any) =
            (input.byte(), input.constant(3), input.surface(), input.floats([(0.0, 64.0); 21]));
        let (from, mut room) = (any.as_ptr(), [0.0; 21]);
        let out = room.as_mut_ptr();
        // SAFETY: no struct of floats here has more than 21, and the roll state is whole.
        ok(unsafe {
            match choice % 12 {
                0 => golf_resolve_bounce(law, from, &surface, out),
                1 => golf_compute_acceleration(law, from, any[0], any[1], out),
                2 => golf_compute_spin_decay_tau(law, from, any[0], out),
                3 => golf_libgolf_roll(
                    law,
                    &RollState { floats: *any.first_chunk().unwrap(), terrain: null() },
                    &surface,
                    out,
                ),
                4 => golf_libgolf_integrate(&mut input.state(), any[0]),
                5 => golf_libgolf_starts_rolling(from, from.add(3), any[6], &mut 0),
                6 => golf_launch_state(&input.launch(), out),
                7 => golf_surface_preset(input.constant(6), out),
                8 => output(|out| golf_frame_to_host(law, input.constant(3), from, out)).err().unwrap_or(OK),
                9 => output(|out| golf_frame_from_host(law, input.constant(3), from, out)).err().unwrap_or(OK),
                10 => {
                    golf_libgolf_drag_coefficient(any[0].into(), any[1].into());
                    golf_libgolf_lift_coefficient(any[0].into(), any[1].into());
                    OK
                }
                _ => {
                    let mut surface = surface;
                    let status = golf_surface_set_stimp(&mut surface, any[0]);
                    assert_finite(if status == OK { &surface } else { &[] });
                    status
                }
            }
        });
    }

    pub(super) fn call_phase(&mut self) {
        let (used, model) = (self.input.byte(), self.new_model());
        let tables: [&[Function]; 5] =
            [&model.terrain(), &model.aero(), &model.bounce(), &model.roll(), &model.integrator()];
        let input = &mut self.input;
        let mut setup = PhaseSetup {
            physics: input.constant(2),
            gravity: input.float(32.0, 64.0),
            air: [0.0; 16],
            ground: input.surface(),
            scales: [1.0; 3],
            tables: std::array::from_fn(|index| if used >> index & 1 == 1 { tables[index].as_ptr() } else { null() }),
        };
        let (mut phase, mut state) = (Record { words: [input.constant(4), 0, 0], floats: [0.0; 3] }, input.state());
        let (dt, steps) = (input.float(0.01, 0.5), 8 * u32::from(input.byte()));
        // SAFETY: each pointer is to a local of the right layout.
        unsafe {
            assert!(ok(golf_compute_air(
                &input.atmosphere(),
                &input.floats([(1.6, 4.0), (5.3, 12.0)]),
                &mut setup.air
            )));
            ok(golf_phase_initialize(&setup, &mut phase, &mut state));
            ok(golf_phase_step(&setup, &mut phase, &mut state, dt));
            ok(golf_phase_has_ended(&setup, &phase, &state, &mut 0));
            if ok(golf_phase_run(&setup, &mut phase, &mut state, dt, steps)) && phase.words[1] > 0 {
                assert_finite(&state);
            }
            assert!(phase.words[1] <= steps);
        }
    }
}
