//! Values from a fuzzer's bytes: mostly plausible, and sometimes anything.

use super::abi::{Launch, Object, State, Surface, Swing, golf_club_preset};
use super::ok;

pub const SIGNED: (f32, f32) = (-1.0, 1.0);

const EDGES: [f32; 20] = [
    0.0,
    1e-45,
    1e-37,
    1e-20,
    1e-5,
    1e-3,
    0.1,
    1.0,
    10.0,
    90.0,
    100.0,
    500.0,
    1e3,
    5e4,
    1e6,
    1e12,
    1e20,
    f32::MAX,
    f32::INFINITY,
    f32::NAN,
];

/// The unread bytes. Past the end they are zeros.
pub struct Input<'a>(pub &'a [u8]);

impl Input<'_> {
    pub fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    /// Nearly always below `count`.
    pub fn constant(&mut self, count: u32) -> u32 {
        match self.byte() {
            254.. => u32::from_le_bytes([(); 4].map(|()| self.byte())),
            byte => u32::from(byte) % count,
        }
    }

    /// Mostly from `low` to `high`.
    pub fn float(&mut self, low: f32, high: f32) -> f32 {
        match self.byte() {
            255 => f32::from_le_bytes([(); 4].map(|()| self.byte())),
            byte @ 235.. => EDGES[usize::from(byte - 235)],
            byte @ 225.. => -EDGES[usize::from(byte - 225) * 2 + usize::from(self.byte() % 2)],
            byte => low + (high - low) * f32::from(byte) / 224.0,
        }
    }

    pub fn floats<const N: usize>(&mut self, ranges: [(f32, f32); N]) -> [f32; N] {
        ranges.map(|(low, high)| self.float(low, high))
    }

    /// The samples along a map's side: at most 33, or a number that is refused.
    pub fn side(&mut self) -> u32 {
        match self.byte() {
            byte @ 252.. => [0, 1, 16_386, u32::MAX][usize::from(byte % 4)],
            byte => 2 + u32::from(byte % 32),
        }
    }

    /// A preset, with up to three of its numbers changed.
    pub fn club_and_swing(&mut self) -> ([f32; 6], Swing) {
        let (mut club, mut swing) = ([0.0; 6], Swing::ZERO);
        // SAFETY: each pointer is to a local of the right layout.
        ok(unsafe { golf_club_preset(self.constant(16), &mut club, &mut swing) });
        for _ in 0..self.byte() % 4 {
            let number = club.iter_mut().chain(&mut swing.floats).nth(usize::from(self.byte() % 17)).unwrap();
            *number = *number * self.float(0.0, 2.0) + self.float(-1.0, 1.0);
        }
        (club, swing)
    }

    pub fn launch(&mut self) -> Launch {
        let near = (0.0, 16.0);
        self.floats([(2.0, 200.0), (0.0, 90.0), (0.0, 360.0), (0.0, 12e3), (0.0, 4e3), near, near, near])
    }

    pub fn state(&mut self) -> State {
        let (near, speed, spin) = ((0.0, 16.0), (-32.0, 32.0), (-500.0, 500.0));
        self.floats([near, near, near, speed, speed, speed, near, near, near, near, spin, spin, spin])
    }

    /// With no shape or id. The bits of `parts` say whether it has a rotation, a scale and a motion.
    pub fn object(&mut self, parts: u8, within: [(f32, f32); 3]) -> Object {
        let mut object = Object {
            role: [0, 0, 1, 1, 2, 3].get(self.constant(6) as usize).copied().unwrap_or(4),
            material: self.constant(4),
            position: self.floats(within),
            ..Object::ZERO
        };
        if parts & 4 != 0 {
            object.rotation = self.floats([SIGNED; 4]);
        }
        if parts & 8 != 0 {
            object.scale_and_twig_spacing = self.floats([(0.0, 4.0), (0.0, 16.0)]);
        }
        if parts & 48 == 48 {
            let (turn, travel) = ((-8.0, 8.0), (-4.0, 4.0));
            object.motion = self.floats([SIGNED, SIGNED, SIGNED, turn, turn, travel, travel, travel, (0.0, 8.0), turn]);
        }
        object
    }

    pub fn surface(&mut self) -> Surface {
        let part = (0.0, 1.0);
        self.floats([part, part, part, (0.05, 1.0), (0.0, 1.25), part, (0.0, 1.5)])
    }

    pub fn atmosphere(&mut self) -> [f32; 7] {
        self.floats([(30.0, 110.0), (0.0, 9e3), (0.0, 80.0), (0.0, 360.0), (0.0, 64.0), (0.0, 100.0), (28.0, 32.0)])
    }
}
