//! A ball's track as one still body sees it, in that body's own axes.

use super::body::{Body, Proximity};
use super::bvh::SweptBox;
use super::contact::{Found, Touch};
use super::convex::Nearest;
use super::corral::Corral;
use super::search::Search;
use super::shape::Form;
use super::timeline::Placement;
use super::track::{Track, advance};
use crate::data::tolerance::FLUSH;
use crate::math::quad::Triple;
use crate::math::{Point, Real, Vec3};

pub struct Vantage<'a> {
    pub body: &'a Body,
    pub placement: &'a Placement,
    pub track: &'a Track<'a>,
    pub search: Search<'a>,
    /// The ball's centre at the start.
    pub start: Point,
    /// The track's own, in these axes.
    sag: Vec3,
    spread: Vec3,
}

/// The straight line between the ball's centre at two times, and how far it strays from that.
pub struct Chord {
    pub ends: [Point; 2],
    /// As [`Track::sag`] and [`Track::spread`], for this length of time.
    sag: Vec3,
    spread: Vec3,
}

impl Chord {
    /// The least that the centre is in front of a plane through `point`, in lengths of its `normal`.
    #[inline(always)]
    pub fn least_height(&self, point: Point, normal: Point) -> f64 {
        let bow = self.sag.widened().dot(normal) - self.spread.widened().dot(normal.magnitudes());
        Real::min((self.ends[0] - point).dot(normal), (self.ends[1] - point).dot(normal)) + bow.capped(0.0)
    }

    /// It holds all within `range` of the centre's way.
    #[inline(always)]
    pub fn swept(&self, range: f32) -> SweptBox {
        let line = [self.ends[0].narrowed(), (self.ends[1] - self.ends[0]).narrowed()];
        SweptBox::around_path(line, [Triple::of(self.sag), Triple::of(self.spread)], range)
    }
}

impl<'a> Vantage<'a> {
    #[cfg_attr(native, inline(always))]
    pub fn new(body: &'a Body, track: &'a Track<'a>, search: Search<'a>) -> Self {
        let placement = &body.still;
        let (sag, spread) = (placement.shift_to_local(track.sag), placement.half_size_to_local(track.spread));
        Self { body, start: placement.point_to_local(track.start), placement, track, search, sag, spread }
    }

    #[inline]
    pub fn centre(&self, time: f32) -> Point {
        if time == 0.0 { self.start } else { self.placement.point_to_local(self.track.centre(time)) }
    }

    #[inline(always)]
    pub fn feet(&self, local: f64) -> f32 {
        (local * self.placement.scale) as f32
    }

    /// From the ball's centre to what it touches.
    #[inline(always)]
    pub fn range(&self) -> f32 {
        (self.track.radius + self.track.touch) / self.placement.scale as f32
    }

    #[inline(always)]
    pub fn to_world(&self, direction: Point) -> Vec3 {
        self.placement.direction_to_world(direction).narrowed()
    }

    #[inline(always)]
    pub fn chord(&self, [from, to]: [f32; 2]) -> Chord {
        let square = (to - from) * (to - from);
        Chord { ends: [self.centre(from), self.centre(to)], sag: self.sag * square, spread: self.spread * square }
    }

    /// The edges of a face with these corners and this normal, in the world's axes and feet, from the ball's start.
    #[inline(always)]
    pub fn corral(&self, [a, b, c, d]: [Point; 4], normal: Point) -> Corral {
        let offset = |corner: Point| self.to_world((corner - self.start) * self.placement.scale);
        Corral::new([offset(a), offset(b), offset(c), offset(d)], self.to_world(normal))
    }

    /// Given how far a piece of a face reaches along a direction beyond the start.
    #[inline(always)]
    pub fn is_shielded(&self, face: u32, reach: impl Fn(Point) -> f64) -> bool {
        let reach = |up: Vec3| self.feet(reach(self.placement.direction_to_local(up.widened())));
        self.search.is_shielded(self.track, || self.body.material(face), reach)
    }

    /// When the ball meets a convex piece, between two times, and whether the search converged.
    #[inline]
    pub fn meets_piece(&self, [from, until]: [f32; 2], nearest: impl Fn(Point) -> Nearest) -> Option<(f32, bool)> {
        let mut allowed = None;
        advance(from, until, |time| {
            let Proximity { normal, gap } =
                Proximity::of(&nearest(self.centre(time)), self.placement, self.track.radius);
            let allowed = *allowed.get_or_insert(self.search.depth_allowed(gap, self.track.touch));
            self.track.toward(time, normal, gap + allowed)
        })
    }

    /// What a ball finds that has come to a face. Only its contacts can tell what a conveyor or a bumper does.
    pub fn on_face(&self, face: u32, time: f32) -> Touch {
        let (body, centre) = (self.body, self.centre(time));
        let nearest = match &body.shape.form {
            Form::Convex(convex) => convex.nearest(centre),
            Form::Faces { faces, .. } => {
                faces.prefetch_outline(face);
                let plane = faces.plane(face);
                Nearest::of_face(plane.facing(plane.height(centre)), plane.height(centre).abs())
            }
        };
        let Proximity { normal, gap } = Proximity::of(&nearest, self.placement, self.track.radius);
        let is_plain = body.effect.kick == 0.0 && body.effect.surface_velocity == Vec3::ZERO;
        if !(nearest.on_face && is_plain && gap.abs() <= FLUSH * self.track.touch) {
            return Touch::solids(time);
        }
        let (position, smooth_cos) = (self.track.path.position(time) - normal * gap, body.shape.smooth_cos);
        Touch { time, found: Found::Face { feature: body.feature(face), normal, position, smooth_cos } }
    }
}
