//! How a ball has turned: the integral of its spin.
//!
//! One step of the solver can turn the ball by hundreds of radians, so the work here goes with how far the spin's axis
//! moves, and not with the angle.

use std::ops::{Add, Mul};

use crate::math::{Quat, Rotation, Vec3};
use crate::solver::record::flushed;

type Vector = Vec3<f64>;

/// Turns about axes that differ by less than this many radians are added as vectors.
const SAME_AXIS: f64 = 1e-5;
/// The Magnus series serves while the spin across its own axis turns the ball by less than this many radians.
const SLIGHT_WOBBLE: f64 = 2e-3;
/// The coning formula serves while the axis moves by less than this many radians in each half of an interval.
const SLIGHT_CONING: f64 = 0.03;
/// Bounds the work for one step, at 2 to this power intervals.
const MOST_HALVINGS: u32 = 7;

/// A rotation, followed by a turn that is still growing. A whole flight is one turn, so it needs no sines.
#[derive(Clone, Copy)]
pub struct Orientation {
    earlier: Rotation,
    /// The axis times the angle.
    latest_turn: Vector,
}

impl Orientation {
    pub const UNTURNED: Self = Self { earlier: Rotation::IDENTITY, latest_turn: Vec3::new(0.0, 0.0, 0.0) };

    /// Turns by `spin_at(t)`, in rad/s, for t from 0 to `duration`. The spin must be close to a quintic in t.
    #[inline]
    pub fn integrate(&mut self, duration: f64, spin_at: &impl Fn(f64) -> Vector) {
        self.integrate_between([0.0, duration], [0.0, 0.5 * duration, duration].map(spin_at), spin_at, MOST_HALVINGS);
    }

    /// Takes the spin at the start, the middle and the end.
    fn integrate_between(
        &mut self,
        [from, to]: [f64; 2],
        [first, middle, last]: [Vector; 3],
        spin_at: &impl Fn(f64) -> Vector,
        halvings_left: u32,
    ) {
        let (duration, halfway) = (to - from, 0.5 * (from + to));
        let (early, late) = (spin_at(from + 0.25 * duration), spin_at(to - 0.25 * duration));
        let spins = [first, early, middle, late, last];
        let turn = boole(spins, duration);
        let wobble = (first.cross(turn).squared() + last.cross(turn).squared()) * duration * duration;
        if wobble <= SLIGHT_WOBBLE * SLIGHT_WOBBLE * turn.squared() || halvings_left == 0 {
            // The Magnus series, to fourth order. Its second term grows without limit, though the true effect fades.
            let commutator = last.cross(first) * (duration * duration / 12.0);
            self.turn_by(turn + commutator * (1.0 / (1.0 + turn.squared() / 60.0)));
        } else if are_aligned(first, middle, SLIGHT_CONING) && are_aligned(middle, last, SLIGHT_CONING) {
            self.cone(first.unit(), last.unit(), boole(spins.map(Vector::length), duration));
        } else {
            self.integrate_between([from, halfway], [first, early, middle], spin_at, halvings_left - 1);
            self.integrate_between([halfway, to], [middle, late, last], spin_at, halvings_left - 1);
        }
    }

    /// Turns by `angle` about an axis that swings between two directions. Seen from a frame that swings with the axis,
    /// the spin is steady: so turn in that frame, and then swing.
    fn cone(&mut self, from: Vector, to: Vector, angle: f64) {
        let sine = from.cross(to);
        let swing = sine * (1.0 + sine.squared() / 6.0);
        self.turn_by(from * angle - swing);
        self.turn_by(swing);
    }

    #[inline]
    fn turn_by(&mut self, turn: Vector) {
        if are_parallel(self.latest_turn, turn, SAME_AXIS) {
            self.latest_turn = self.latest_turn + turn;
        } else {
            (self.earlier, self.latest_turn) = (self.rotation(), turn);
        }
    }

    fn rotation(&self) -> Rotation {
        self.earlier.then(Rotation::about(self.latest_turn.unit(), self.latest_turn.length()))
    }

    pub fn quat(&self) -> Quat {
        <[f32; 4]>::from(Quat::from(self.rotation())).map(flushed).into()
    }
}

/// Boole's rule: the integral from evenly spaced samples, exact for a quintic.
#[inline]
fn boole<T: Add<Output = T> + Mul<f64, Output = T>>([a, b, c, d, e]: [T; 5], duration: f64) -> T {
    ((a + e) * 7.0 + (b + d) * 32.0 + c * 12.0) * (duration / 90.0)
}

/// Whether they lie along one line, to within a small angle. Zero is parallel to everything.
#[inline]
fn are_parallel(a: Vector, b: Vector, radians: f64) -> bool {
    a.cross(b).squared() <= radians * radians * a.squared() * b.squared()
}

/// Whether they point the same way, to within a small angle.
fn are_aligned(a: Vector, b: Vector, radians: f64) -> bool {
    a.dot(b) > 0.0 && are_parallel(a, b, radians)
}
