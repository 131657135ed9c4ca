//! Conservative advancement: the time of impact along a curved path.
//!
//! A convex thing lies wholly behind the plane at its nearest point. So the ball can safely be moved on to the
//! soonest time at which it could reach that plane, and the thing be looked at again from there.

use super::tree::SweptBox;
use crate::data::tolerance::{GRAZING, TOUCH};
use crate::math::polynomial::fall_time;
use crate::math::quad::Triple;
use crate::math::{Bounds, Path, Point, Real, Vec3};

/// A search that has looked this often stops where it is.
const MOST_LOOKS: u32 = 64;
/// A gap of less than this is closed, in feet. The time that is then found is exact to rounding.
const CLOSED: f32 = TOUCH / 128.0;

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
    #[inline]
    pub fn toward(gap: f32, rate: f32, pull: f32, touch: f32) -> Self {
        // A ball that runs along the plane has not met it until it is pressed a little way in.
        let alongside = gap < touch && rate.abs() <= GRAZING;
        if alongside {
            let touches = gap <= -0.5 * touch;
            return Self { seconds: if touches { 0.0 } else { fall_time(gap + 0.6 * touch, rate, pull) }, touches };
        }
        Self { seconds: fall_time(Real::max(gap, 0.0), rate, pull), touches: rate < 0.0 && gap < CLOSED }
    }

    pub fn sooner(self, other: Self) -> Self {
        if (other.seconds, !other.touches) < (self.seconds, !self.touches) { other } else { self }
    }
}

/// The ball's path through one step, as geometry sees it.
pub struct Track<'p> {
    /// Of the ball's lowest point, measured from the course's origin.
    pub path: &'p Path<f32>,
    /// The step's length, in seconds.
    pub end: f32,
    /// The course's time at the start.
    pub clock: f64,
    /// The distance within which the ball touches something here, in feet.
    pub touch: f32,
    /// Where the ball's centre starts, in the world.
    start: Point,
    /// Their convex hull holds every acceleration on the way.
    accelerations: [Vec3; 4],
    /// The most that it accelerates either way along each axis.
    pub strongest_acceleration: Vec3,
}

impl<'p> Track<'p> {
    #[inline]
    pub fn new(path: &'p Path<f32>, end: f32, start: Point, clock: f64, touch: f32) -> Self {
        let hull = path.acceleration_hull(end);
        let strongest = hull.into_iter().fold(Triple::all(0.0), |most, next| most.greatest(next.greatest(next * -1.0)));
        let (accelerations, strongest_acceleration) = (hull.map(Triple::vector), strongest.vector());
        Self { path, end, clock, touch, start, accelerations, strongest_acceleration }
    }

    /// In the world.
    #[inline]
    pub fn centre(&self, time: f32) -> Point {
        self.start + self.path.shift(time).widened()
    }

    /// The most that the ball accelerates against `normal`.
    #[inline]
    pub fn pull(&self, normal: Vec3) -> f32 {
        let [a, b, c, d] = self.accelerations.map(|acceleration| acceleration.dot(normal));
        -Real::min(Real::min(a, b), Real::min(c, d))
    }

    /// A bound on its speed.
    pub fn top_speed(&self) -> f32 {
        self.path.first_velocity().length() + self.strongest_acceleration.length() * self.end
    }

    /// The half size of a box that holds all within `radius` of the path, if it slides along a chord of `seconds`.
    #[inline]
    pub fn girth(&self, seconds: f32, radius: f32) -> Vec3 {
        let margin = radius + self.touch;
        self.strongest_acceleration * (0.125 * seconds * seconds) + Vec3::new(margin, margin, margin)
    }

    /// It holds all within `radius` of the centre's path, up to `until`.
    #[inline]
    pub fn swept_box(&self, until: f32, radius: f32) -> SweptBox {
        SweptBox::new(self.start.narrowed(), self.centre(until).narrowed(), self.girth(until, radius))
    }

    /// The same, as one box.
    #[inline]
    pub fn bounds(&self, until: f32, radius: f32) -> Bounds {
        let half_shift = self.path.shift(until) * 0.5;
        Bounds::around(self.start.narrowed() + half_shift, half_shift.magnitudes() + self.girth(until, radius))
    }

    /// Toward a still plane that is `gap` from the ball at `time`.
    #[inline]
    pub fn toward(&self, time: f32, normal: Vec3, gap: f32) -> Advance {
        Advance::toward(gap, self.path.velocity(time).dot(normal), self.pull(normal), self.touch)
    }

    /// When the ball meets a plane that is `gap` from the start, between two times.
    pub fn meets_plane(&self, [from, until]: [f32; 2], normal: Vec3, gap: f32) -> Option<f32> {
        advance(from, until, |time| self.toward(time, normal, gap + self.path.shift(time).dot(normal)))
            .map(|(time, _)| time)
    }

    /// When the ball is just past a line that it starts `distance` inside, if that is before `until`.
    #[inline]
    pub fn crosses(&self, inward: Vec3, distance: f32, until: f32) -> Option<f32> {
        let (pull, mut time) = (self.pull(inward), 0.0);
        let (mut gap, mut rate) = (distance + self.touch, self.path.first_velocity().dot(inward));
        for _ in 0..MOST_LOOKS {
            if gap <= 0.5 * self.touch {
                break;
            }
            time += fall_time(gap, rate, pull);
            if time > until {
                return None;
            }
            gap = distance + self.touch + self.path.shift(time).dot(inward);
            rate = self.path.velocity(time).dot(inward);
        }
        Some(time)
    }
}

/// Advances by what `look` allows at each time. It gives the time at which it stopped before `until`, and whether
/// that is a touch. If not, the search did not converge, but the path is clear up to there.
#[inline]
pub fn advance(from: f32, until: f32, mut look: impl FnMut(f32) -> Advance) -> Option<(f32, bool)> {
    let mut time = from;
    for _ in 0..MOST_LOOKS {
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
