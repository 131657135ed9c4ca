//! Conservative advancement: the time of impact along a curved path.
//!
//! A convex thing lies wholly behind the plane at its nearest point. So the ball can safely be moved on to the
//! soonest time at which it could reach that plane, and the thing be looked at again from there.

use super::bvh::SweptBox;
use super::corral::Corral;
use super::locale::Locale;
use crate::data::tolerance::{GRAZING, PRESSED_IN, TOUCH};
use crate::math::polynomial::{Quintic, fall_time, fall_urgencies};
use crate::math::quad::{Quad, Triple};
use crate::math::{Path, Point, Real, Vec3};

/// A search that has looked this often stops where it is.
const MOST_LOOKS: u32 = 64;
/// A gap of less than this is closed, in feet. The time that is then found is exact to rounding.
const CLOSED: f32 = TOUCH / 128.0;
/// A ball that runs beside a plane is moved on to a little past [`PRESSED_IN`], so that it gets there.
const PAST_PRESSED_IN: f32 = 1.2 * PRESSED_IN;

/// How long the ball surely stays clear.
#[derive(Clone, Copy)]
pub struct Advance {
    pub seconds: f32,
    /// Whether it touches then.
    pub touches: bool,
}

impl Advance {
    pub fn clear_for(seconds: f32) -> Self {
        Self { seconds, touches: false }
    }

    /// Toward a plane, for a `gap` that grows at `rate`, which falls by at most `pull` a second.
    #[cfg_attr(native, inline(always))]
    pub fn toward(gap: f32, rate: f32, pull: f32, touch: f32) -> Self {
        let alongside = gap < touch && rate.abs() <= GRAZING;
        if alongside {
            let touches = gap <= -PRESSED_IN * touch;
            return Self {
                seconds: if touches { 0.0 } else { fall_time(gap + PAST_PRESSED_IN * touch, rate, pull) },
                touches,
            };
        }
        Self { seconds: fall_time(Real::max(gap, 0.0), rate, pull), touches: rate < 0.0 && gap < CLOSED }
    }

    #[inline]
    pub fn sooner(self, other: Self) -> Self {
        if (other.seconds, !other.touches) < (self.seconds, !self.touches) { other } else { self }
    }
}

/// Advances by what `look` allows at each time. It gives the time at which it stopped before `until`, and whether
/// that is a touch. If not, the search did not converge, but the path is clear up to there.
#[inline]
pub fn advance(from: f32, until: f32, look: impl FnMut(f32) -> Advance) -> Option<(f32, bool)> {
    advance_within(MOST_LOOKS, from, until, look)
}

#[inline]
pub fn advance_within(looks: u32, from: f32, until: f32, mut look: impl FnMut(f32) -> Advance) -> Option<(f32, bool)> {
    let mut time = from;
    for _ in 0..looks {
        let Advance { seconds, touches } = look(time);
        let next = time + seconds;
        if next > until {
            return None;
        }
        if touches || next == time {
            return Some((next, true));
        }
        time = next;
    }
    Some((time, false))
}

/// The ball's path through one step, as geometry sees it.
pub struct Track<'p> {
    /// Of the ball's lowest point, measured from its origin.
    pub path: &'p Path<f32>,
    /// The step's length, in seconds.
    pub end: f32,
    /// The course's time at the start.
    pub clock: f64,
    /// The ball's radius, and the distance within which it touches something here, in feet.
    pub radius: f32,
    pub touch: f32,
    /// How often something that moves may be looked at.
    pub looks: u32,
    /// Where the ball's centre starts, in the world.
    pub start: Point,
    /// The x, y and z of four vectors whose convex hull holds every acceleration on the way.
    pub accelerations: [Quad<f32>; 3],
    /// The middle of a chord of one second is within `spread` of this far from the path, along each axis, in feet.
    /// Both grow as the square of the time.
    pub sag: Vec3,
    pub spread: Vec3,
    /// The most that it accelerates either way along each axis.
    pub strongest_acceleration: Vec3,
}

impl<'p> Track<'p> {
    #[inline]
    pub fn new(locale: &Locale, path: &'p Path<f32>, end: f32, clock: f64) -> Self {
        let [a, b, c, d] = path.acceleration_hull(end);
        let (least, most) = (a.least(b).least(c.least(d)), a.greatest(b).greatest(c.greatest(d)));
        let along = |axis: usize| Quad([a.0[axis], b.0[axis], c.0[axis], d.0[axis]]);
        Self {
            path,
            end,
            clock,
            radius: locale.radius,
            touch: locale.touch(path.start()),
            looks: MOST_LOOKS,
            start: locale.centre(path.start().widened()),
            accelerations: [along(0), along(1), along(2)],
            sag: ((most + least) * -0.0625).vector(),
            spread: ((most - least) * 0.0625).vector(),
            strongest_acceleration: most.greatest(least * -1.0).vector(),
        }
    }

    /// In the world.
    #[inline]
    pub fn centre(&self, time: f32) -> Point {
        self.start + self.path.shift(time).widened()
    }

    /// [`advance`] from the start, toward something that moves. Its speed sets how many looks that takes, so each adds
    /// to `work`.
    #[inline]
    pub fn advance_on_moving(
        &self,
        until: f32,
        work: &mut u32,
        mut look: impl FnMut(f32) -> Advance,
    ) -> Option<(f32, bool)> {
        advance_within(self.looks, 0.0, until, |time| {
            *work = work.saturating_add(1);
            look(time)
        })
    }

    /// The most that the ball accelerates against `normal`.
    #[cfg_attr(native, inline(always))]
    pub fn pull(&self, normal: Vec3) -> f32 {
        let [x, y, z] = self.accelerations;
        let Quad([a, b, c, d]) = x * normal.x + y * normal.y + z * normal.z;
        -Real::min(Real::min(a, b), Real::min(c, d))
    }

    /// A bound on its speed.
    pub fn top_speed(&self) -> f32 {
        self.path.first_velocity().length() + self.strongest_acceleration.length() * self.end
    }

    /// The seconds for which the path strays from its chord by no more than these `feet`.
    #[inline]
    pub fn straight_for(&self, feet: f32) -> f32 {
        (8.0 * feet / (self.strongest_acceleration.length() + 1e-3)).sqrt()
    }

    /// It holds the whole ball, up to `until`.
    #[inline(always)]
    pub fn way(&self, until: f32) -> SweptBox {
        let bow = [Triple::of(self.sag) * (until * until), Triple::of(self.spread) * (until * until)];
        SweptBox::around_path([self.start.narrowed(), self.path.shift(until)], bow, self.radius + self.touch)
    }

    /// Toward a still plane that is `gap` from the ball at `time`.
    #[inline]
    pub fn toward(&self, time: f32, normal: Vec3, gap: f32) -> Advance {
        Advance::toward(gap, self.path.velocity(time).dot(normal), self.pull(normal), self.touch)
    }

    /// When the ball has first passed an edge, as in [`Gap::passes`], and which. They are measured from its start.
    #[inline]
    pub fn first_exit(&self, corral: &Corral) -> Option<(f32, usize)> {
        let [x, y, z] = self.accelerations;
        let push = |hull: usize| corral.along(Vec3::new(x.0[hull], y.0[hull], z.0[hull]));
        let pulls = push(0).least(push(1)).least(push(2).least(push(3))) * -1.0;
        // A ball that starts a little outside an edge counts as on it.
        let distances = corral.distances.greatest(Quad::all(0.0)) + Quad::all(self.touch);
        let (gaps, mut time) = (self.path.seen_by(|shift| corral.along(shift), distances), 0.0);
        let (mut now, mut rates) = (gaps.c0, gaps.c1);
        for _ in 0..MOST_LOOKS {
            let Quad([a, b, c, d]) = fall_urgencies(now, rates, pulls);
            time += 1.0 / Real::max(Real::max(a, b), Real::max(c, d)).floored(1e-30);
            if time > self.end {
                return None;
            }
            now = gaps.value(Quad::all(time));
            if now.at_most(Quad::all(0.5 * self.touch)) != 0 {
                break;
            }
            rates = gaps.slope(Quad::all(time));
        }
        Some((time, (1..4).fold(0, |least, side| if now.0[side] < now.0[least] { side } else { least })))
    }

    /// To a still plane that is `gap` from the start.
    #[inline(always)]
    pub fn gap(&self, normal: Vec3, gap: f32) -> Gap {
        Gap { feet: self.path.seen_by(|shift| shift.dot(normal), gap), pull: self.pull(normal), touch: self.touch }
    }
}

/// The distance from a ball to a still plane, through a step.
pub struct Gap {
    feet: Quintic<f32>,
    /// The most that its rate falls per second.
    pull: f32,
    touch: f32,
}

impl Gap {
    #[inline]
    pub fn at(&self, time: f32) -> f32 {
        self.feet.value(time)
    }

    /// The same for a plane that is moved back, if the ball starts behind it.
    #[inline]
    pub fn starting_clear(self) -> Self {
        Self { feet: Quintic { c0: self.feet.c0.floored(0.0), ..self.feet }, ..self }
    }

    /// When the ball meets the plane, between two times, and whether the search converged.
    #[inline]
    pub fn closes(&self, from: f32, until: f32) -> Option<(f32, bool)> {
        advance(from, until, |time| Advance::toward(self.at(time), self.feet.slope(time), self.pull, self.touch))
    }

    /// When it is past the plane by half a touch to a whole one.
    #[inline]
    pub fn passes(&self, from: f32, until: f32) -> Option<f32> {
        let mut time = from;
        for _ in 0..MOST_LOOKS {
            let gap = self.at(time) + self.touch;
            if gap <= 0.5 * self.touch {
                break;
            }
            time += fall_time(gap, self.feet.slope(time), self.pull);
            if time > until {
                return None;
            }
        }
        Some(time)
    }
}
