//! The paint as balls see it. Each keeps a rectangle of one paint around it, so that most steps ask nothing.

use super::layers::{Coat, Paint};
use super::rect::{Place, Rect, between, place_of};
use super::sweep::Sweep;
use crate::data::tolerance;
use crate::math::{Bounds, Lane, Lanes, Mask, Path, Vec3, lanes, set_bits};

/// How far a clearing may reach from its ball, in feet. A wider one would take longer to find than it saves.
const REACH: f64 = 32.0;
/// A search that has looked this often ends the step where it is.
const MOST_LOOKS: u32 = 1000;

/// A paint as it is held in a lane: its material, or -1 for bare ground.
#[inline]
pub fn paint_code(material: Option<u8>) -> f32 {
    material.map_or(-1.0, f32::from)
}

/// It is measured from the ball's origin, and stops short of every edge by more than rounding. So what it held before
/// never changes an answer.
#[derive(Clone, Copy)]
pub struct Clearing<L> {
    west: L,
    east: L,
    south: L,
    north: L,
    /// A [`paint_code`].
    paint: L,
}
lanes!(Clearing { west, east, south, north, paint });

impl<L: Lane> Clearing<L> {
    /// One that holds no point.
    #[inline(always)]
    pub fn none(like: L) -> Self {
        let zero = like.zero();
        Self { west: like.one(), east: zero, south: zero, north: zero, paint: zero }
    }

    #[inline(always)]
    fn holds(&self, Bounds { low, high }: Bounds<L>) -> L::Mask {
        self.west.le(low.x) & high.x.le(self.east) & self.south.le(low.y) & high.y.le(self.north)
    }

    /// Whether all of a box is known to have a `paint`, which is a [`paint_code`].
    #[inline(always)]
    pub fn covers(&self, bounds: Bounds<L>, paint: L) -> L::Mask {
        self.holds(bounds) & self.paint.equals(paint)
    }

    /// The [`paint_code`] at `origin + at`, for each of `lanes`. A lane's origin may not change.
    #[cfg_attr(native, inline(always))]
    pub fn paint_at(&mut self, paint: &Paint, origin: &Vec3<L>, at: Vec3<L>, lanes: L::Mask) -> L {
        for lane in set_bits((lanes & !self.holds(Bounds { low: at, high: at })).bits()) {
            self.set_lane(lane, Clearing::find(paint, origin.lane(lane), at.lane(lane)).0);
        }
        self.paint
    }
}

fn absolute(origin: Vec3, at: Vec3) -> Place {
    [f64::from(origin.x) + f64::from(at.x), f64::from(origin.y) + f64::from(at.y)]
}

impl Clearing<f32> {
    #[inline(never)]
    fn find(paint: &Paint, origin: Vec3, at: Vec3) -> (Self, Coat) {
        let coat = paint.coat(absolute(origin, at), REACH);
        let Rect { low, high } = coat.clearing.padded(-f64::from(2.0 * tolerance::touch(tolerance::resolution(at))));
        let [[west, south], [east, north]] =
            [low, high].map(|corner| between(place_of(origin), corner).map(|feet| feet as f32));
        (Self { west, east, south, north, paint: paint_code(coat.material) }, coat)
    }

    /// When a ball has just run off the paint that it is `on`, if that is before `end`. It touches the ground at an
    /// `offset` from its `path`, which keeps that point within `bounds`.
    #[inline(never)]
    pub fn follow(
        &mut self,
        paint: &Paint,
        (origin, on): (Vec3, f32),
        (path, offset): (&Path<f32>, Vec3),
        (end, bounds): (f32, Bounds),
    ) -> Option<f32> {
        let coat;
        (*self, coat) = Self::find(paint, origin, path.start() + offset);
        if self.paint != on {
            return Some(0.0);
        }
        if self.holds(bounds) { None } else { first_change(paint, coat, origin, (path, offset), end) }
    }
}

/// When a `path` from `origin` has just run onto other paint or bare ground, if that is before `end`.
pub fn leaves_paint(paint: &Paint, origin: Vec3, path: &Path<f32>, end: f32) -> Option<f32> {
    first_change(paint, paint.coat(absolute(origin, path.start()), 0.0), origin, (path, Vec3::ZERO), end)
}

/// Goes on from the `coat` at the start, each time as far as the ball surely cannot be across an edge. So it closes in
/// on each, and passes no sliver.
fn first_change(
    paint: &Paint,
    mut coat: Coat,
    origin: Vec3,
    (path, offset): (&Path<f32>, Vec3),
    end: f32,
) -> Option<f32> {
    let accelerations = path.acceleration_hull(end).map(|acceleration| place_of(acceleration.vector()));
    let (first, last) = (coat.material, absolute(origin, path.position(end) + offset));
    let (mut time, mut at) = (0.0, path.start() + offset);
    for _ in 0..MOST_LOOKS {
        let (velocity, touch) = (place_of(path.velocity(time)), tolerance::touch(tolerance::resolution(at)));
        let sweep =
            Sweep::new([absolute(origin, at), last], (end - time).into(), velocity, accelerations, touch.into());
        time += paint.time_on(&coat, &sweep).max(time * (2.0 * f32::EPSILON));
        if time >= end {
            return None;
        }
        at = path.position(time) + offset;
        coat = paint.coat(absolute(origin, at), 0.0);
        if coat.material != first {
            break;
        }
    }
    Some(time)
}
