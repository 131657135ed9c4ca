//! A curve through space, as a polynomial in time.

use super::polynomial::Quintic;
use super::quad::Triple;
use super::{Bounds, Lane, Real, Vec3, lanes};

/// Position against the time since a step began: the coefficients of 1, t, … t⁵.
#[derive(Clone, Copy, Debug, Default)]
pub struct Path<L> {
    c0: Triple<L>,
    c1: Triple<L>,
    c2: Triple<L>,
    c3: Triple<L>,
    c4: Triple<L>,
    c5: Triple<L>,
}
lanes!(Path { c0, c1, c2, c3, c4, c5 });

impl<L: Lane> Path<L> {
    /// The quintic with a given position, velocity and acceleration at both ends of a step of `h` seconds.
    ///
    /// The end is given by how it differs from constant acceleration, which keeps the precision: by `shift · h²` in
    /// position, `gain · h` in velocity, and `jerk` in acceleration.
    #[cfg_attr(native, inline(always))]
    pub fn hermite(
        [position, velocity, acceleration]: [Triple<L>; 3],
        [shift, gain, jerk]: [Triple<L>; 3],
        h: L,
    ) -> Self {
        let (per_second, half_jerk) = (Triple::all(h.one() / h), jerk * 0.5);
        Self {
            c0: position,
            c1: velocity,
            c2: acceleration * 0.5,
            c3: (shift * 10.0 - gain * 4.0 + half_jerk) * per_second,
            c4: (gain * 7.0 - shift * 15.0 - jerk) * (per_second * per_second),
            c5: (shift * 6.0 - gain * 3.0 + half_jerk) * (per_second * per_second * per_second),
        }
    }

    #[inline(always)]
    fn axes(&self) -> Quintic<Triple<L>> {
        let Self { c0, c1, c2, c3, c4, c5 } = *self;
        Quintic { c0, c1, c2, c3, c4, c5 }
    }

    /// The cubic from a position and a velocity, by `shift`, to a `last` velocity after `h` seconds.
    #[cfg_attr(native, inline(always))]
    pub fn cubic([position, first]: [Vec3<L>; 2], shift: Vec3<L>, last: Vec3<L>, h: L) -> Self {
        let per_second = h.one() / h;
        let (early, late) = (shift * per_second - first, last - shift * per_second);
        let (c2, c3) = ((early + early - late) * per_second, (late - early) * (per_second * per_second));
        let [c0, c1, c2, c3, none] = [position, first, c2, c3, first.zeroed()].map(Triple::of);
        Self { c0, c1, c2, c3, c4: none, c5: none }
    }

    /// The height alone.
    #[inline(always)]
    pub fn z(&self) -> Quintic<L> {
        let Self { c0, c1, c2, c3, c4, c5 } = self;
        Quintic { c0: c0.0[2], c1: c1.0[2], c2: c2.0[2], c3: c3.0[2], c4: c4.0[2], c5: c5.0[2] }
    }

    #[inline(always)]
    pub fn start(&self) -> Vec3<L> {
        self.c0.vector()
    }

    #[inline(always)]
    pub fn first_velocity(&self) -> Vec3<L> {
        self.c1.vector()
    }

    #[inline(always)]
    pub fn position(&self, t: L) -> Vec3<L> {
        self.axes().value(Triple::all(t)).vector()
    }

    /// From the start. Far from the origin it is more precise than the position.
    #[inline(always)]
    pub fn shift(&self, t: L) -> Vec3<L> {
        self.axes().change(Triple::all(t)).vector()
    }

    #[inline(always)]
    pub fn velocity(&self, t: L) -> Vec3<L> {
        self.axes().slope(Triple::all(t)).vector()
    }

    #[inline(always)]
    pub fn acceleration(&self, t: L) -> Vec3<L> {
        self.axes().bend(Triple::all(t)).vector()
    }

    /// Four vectors whose convex hull holds every acceleration from 0 to `end`: its Bézier points.
    #[cfg_attr(native, inline(always))]
    pub fn acceleration_hull(&self, end: L) -> [Triple<L>; 4] {
        let end = Triple::all(end);
        let (first, linear, square) = (self.c2 * 2.0, self.c3 * (end * 2.0), self.c4 * (end * end * 4.0));
        [first, first + linear, first + linear + linear + square, self.axes().bend(end)]
    }
}

impl Path<f32> {
    pub fn line(position: Vec3, velocity: Vec3) -> Self {
        Self { c0: Triple::of(position), c1: Triple::of(velocity), ..Self::default() }
    }

    /// A value that starts at `first`, and changes by a linear `measure` of the shift, as the distance from a plane does.
    #[inline(always)]
    pub fn seen_by<T>(&self, measure: impl Fn(Vec3) -> T, first: T) -> Quintic<T> {
        let (Self { c1, c2, c3, c4, c5, .. }, of) = (self, |c: &Triple<f32>| measure(c.vector()));
        Quintic { c0: first, c1: of(c1), c2: of(c2), c3: of(c3), c4: of(c4), c5: of(c5) }
    }

    /// Up to `end`, by Gauss's rule of three points.
    pub fn length(&self, end: f32) -> f32 {
        let speed = |fraction: f32| self.velocity(end * fraction).length();
        end * (5.0 * (speed(0.112_701_67) + speed(0.887_298_35)) + 8.0 * speed(0.5)) / 18.0
    }

    /// As much as it is ever below its start up to `end`, or more.
    #[inline]
    pub fn most_fall(&self, end: f32) -> f32 {
        let Quintic { c1, c2, c3, c4, c5, .. } = self.z();
        let with = |term: f32, later: f32| (later * end - term).floored(0.0);
        end * with(c1, with(c2, with(c3, with(c4, with(c5, 0.0)))))
    }

    pub fn raised(&self, rise: f32) -> Self {
        Self { c0: self.c0 + Triple::of(Vec3::UP * rise), ..*self }
    }
}

/// Bounds on a path from time 0 to `end`.
#[derive(Clone, Copy)]
pub struct Envelope<'p, L> {
    pub path: &'p Path<L>,
    pub end: L,
    /// Along each axis, the acceleration stays within `spread` of this.
    pub acceleration: Vec3<L>,
    pub spread: Vec3<L>,
    /// It holds every position.
    pub bounds: Bounds<L>,
}

impl<'p, L: Lane> Envelope<'p, L> {
    #[cfg_attr(native, inline(always))]
    pub fn new(path: &'p Path<L>, end: L) -> Self {
        let [a, b, c, d] = path.acceleration_hull(end);
        let (least, most) = (a.least(b).least(c.least(d)), a.greatest(b).greatest(c.greatest(d)));
        let bounds = around_chord([path.start(), path.position(end)], most.greatest(least * -1.0), end);
        Self {
            path,
            end,
            acceleration: ((most + least) * 0.5).vector(),
            spread: ((most - least) * 0.5).vector(),
            bounds,
        }
    }

    /// A box that holds the part between two times.
    #[inline(always)]
    pub fn between(&self, from: L, to: L) -> Bounds<L> {
        let ends = [self.path.position(from), self.path.position(to)];
        around_chord(ends, Triple::of(self.acceleration.magnitudes() + self.spread), to - from)
    }

    /// The most speed along each axis.
    #[inline(always)]
    pub fn top_speeds(&self) -> Vec3<L> {
        let (first, last) = (self.path.first_velocity(), self.path.velocity(self.end));
        first.magnitudes().greatest(last.magnitudes()) + self.spread * (self.end * 0.5)
    }
}

/// A box around a path that joins two points in `seconds`, with at most this `acceleration` along each axis.
#[inline(always)]
fn around_chord<L: Lane>([from, to]: [Vec3<L>; 2], acceleration: Triple<L>, seconds: L) -> Bounds<L> {
    let (from, to, bow) = (Triple::of(from), Triple::of(to), acceleration * Triple::all(seconds * seconds * 0.125));
    Bounds { low: (from.least(to) - bow).vector(), high: (from.greatest(to) + bow).vector() }
}
